name: Acute compartment syndrome
lay: Dangerous pressure in a limb
aka: [compartment syndrome, Volkmann ischaemia, limb compartment syndrome]
icd10: T79.A0XA
about: Swelling inside an injured limb is cutting off its blood. It needs an operation within hours.
incidence: {1: 0.5, 20: 9, 45: 4, 85: 2}
female: 0.18
risks: {anticoagulant: 3, recent_surgery: 4, strenuous_exercise: 2, limb_pressure: 5}
duration: [2h, 2d]
choices: {onset: [hours], severity: [severe]}
opens: [leg_pain, arm_pain, pain_out_of_proportion, limb_pain_severe]
findings:
  0.92: [limb_pain_severe, pain_out_of_proportion, injury]
  usual: [leg_pain, leg_pain_one_sided, leg_swelling, leg_swelling_one_sided, numbness, getting_worse_quickly,
      pain_worse_with_use, raised_ck, limb_swelling_firm, leg_swelling_one_sided_at_bite_or_knock]
  common: [calf_pain, shin_pain, numbness_feet, numbness_leg, injury_crush, cannot_bear_weight, bruising,
      xray_fracture, limb_weakness, leg_weakness]
  occasional: [arm_pain, arm_swelling, numbness_hands, cold_pale_limb, injury_road_accident, injury_direct_blow,
      injury_during_sport, injury_fall, skin_tightening, burning_nerve_pain, fast_pulse, foot_pain, foot_swelling,
      hand_pain, hand_swelling, finger_pain_on_straightening, numbness_arm, limp, muscle_stiffness, thigh_pain]
  rare: [foot_drop, cola_urine, absent_foot_pulses, pallor]
urgency: emergency
lasts: [4w, 6mo]
resources: [labs, injected_drugs, specialist, procedure]
advice: ['Loosen any bandage, and keep the limb level with the heart.', Do not eat or drink.]
watch: ['The limb goes pale, cold or weak.']
