name: Osteomyelitis
lay: A bone infection
aka: [acute osteomyelitis, chronic osteomyelitis, haematogenous osteomyelitis, infection of bone]
icd10: M86.9
about: Germs have infected a bone, causing deep, steady pain. It needs weeks of antibiotics.
incidence: {0: 14, 8: 13, 22: 6, 50: 18, 78: 55}
female: 0.38
risks: {diabetes: 5, injecting_drugs: 8, sickle_cell: 12, recent_surgery: 4, implanted_device: 4, weak_immunity: 2.5,
    peripheral_artery_history: 3}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [severe, moderate]}
opens: [bone_pain, leg_pain, fever, limp, foot_pain, cannot_bear_weight, knee_pain]
findings:
  0.9: [raised_crp_or_esr, bony_tenderness]
  usual: [bone_pain, leg_pain_one_sided, rash_hot_swollen_area, rash_red]
  0.6: [fever]
  common: [leg_pain, limp, malaise, bone_pain_at_night, limb_pain_severe, pain_worse_with_use, raised_white_cells,
      fatigue, shin_pain, leg_swelling_one_sided, skin_ulcer_foot, skin_ulcer_not_healing, knee_pain_below_kneecap]
  occasional: [chills, cannot_bear_weight, foot_pain, leg_swelling, rash, skin_ulcer, wound, knee_pain,
      not_using_limb, slow_healing, joint_pain, joint_swelling, wound_infected, rigors, high_fever, thigh_pain,
      fever_over_5_days]
  0.1: [back_pain, arm_pain, foot_swelling, hip_pain, sweating, irritable_child, appetite_loss, injury, ankle_pain,
      knee_swelling, weight_loss, reduced_mobility, swollen_glands, poor_feeding]
urgency: emergency
lasts: [6w, 3mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
care: [pain_relief]
advice: [Rest the limb and keep weight off it.]
watch: ['You get shivers, confusion or fast-spreading redness.']
