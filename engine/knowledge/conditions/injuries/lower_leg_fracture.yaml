name: Tibia or fibula fracture
lay: Broken lower leg
aka: [tibial shaft fracture, tibial fracture, broken shin, toddler's fracture, tibial plateau fracture]
icd10: S82.209A
about: A bone between the knee and ankle is broken. It is usually too painful to stand on.
incidence: {0: 5, 2: 90, 14: 80, 40: 35, 85: 65}
female: 0.38
risks: {osteoporosis_history: 2}
requires: [injury]
duration: [15min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [leg_pain, injury, cannot_bear_weight, limp, limb_deformity]
findings:
  always: [leg_pain, xray_fracture]
  0.9: [cannot_bear_weight, bony_tenderness, leg_pain_one_sided, numbness_feet]
  usual: [limb_pain_severe, leg_swelling, leg_swelling_one_sided, leg_swelling_one_sided_at_bite_or_knock, bruising]
  0.6: [shin_pain]
  common: [limb_deformity, injury_fall, injury_direct_blow, injury_during_sport, pop_at_onset, pain_worse_with_use]
  occasional: [injury_twisting, injury_road_accident, wound, knee_pain, ankle_pain, limp, not_using_limb,
      injury_high_energy, ankle_swelling, calf_pain, injury_crush, reduced_mobility, crying_excessively]
  rare: [knee_swelling, numbness, foot_pain, nausea, joint_cannot_move]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [limb_deformity, wound_deep]}, to: ambulance}
lasts: [6w, 6mo]
resources: [ecg_xray, injected_drugs, specialist, procedure]
first_aid: keep_still
advice: ['Do not stand on it, and pad it as it lies.']
watch: ['The foot goes cold or numb, or the pain keeps rising.']
