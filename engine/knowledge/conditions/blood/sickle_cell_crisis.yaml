name: Sickle cell crisis
lay: Sickle cell pain attack
aka: [vaso-occlusive crisis, sickle cell pain crisis, sickling crisis]
icd10: D57.00
about: Sickle-shaped blood cells are blocking small vessels. This causes severe pain and needs quick care.
incidence: {0: 8, 3: 25, 22: 40, 45: 14, 70: 1}
female: 0.5
risks: {sickle_cell: 1000, blood_disorder_ancestry: 4, family_blood_disorder: 4, recent_cold: 1.6,
    low_fluid_intake: 2, strenuous_exercise: 1.5, high_altitude: 2, anaemia_history: 4, gallbladder_removed: 2,
    gallstone_history: 2, opioid_use: 2}
duration: [3h, 6d]
choices: {onset: [hours, sudden], severity: [severe]}
opens: [bone_pain, back_pain, leg_pain, chest_pain, abdominal_pain, hand_swelling, joint_pain, fever]
findings:
  always: [low_haemoglobin]
  usual: [bone_pain, limb_pain_severe, symptoms_recurrent, leg_pain_both, back_pain_lower, back_pain_severe]
  common: [back_pain, leg_pain, arm_pain, fatigue, joint_pain, thigh_pain, finger_swelling, cough_productive,
      skin_ulcer_leg, chest_pain_pleuritic, joint_swelling_several, abdominal_pain_left_upper]
  occasional: [chest_pain, abdominal_pain, fever, jaundice, pallor, breathlessness, hand_swelling, foot_swelling,
      hand_pain, hip_pain, fast_pulse, body_aches, cold_exposure, knee_pain, shoulder_pain, shin_pain,
      joint_pain_several, abdominal_pain_severe, bony_tenderness, general_weakness, malaise, raised_bilirubin,
      raised_white_cells]
  0.12: [appetite_loss, joint_swelling, foot_pain, cough, headache]
  0.08: [limp, fast_breathing, dizziness, elbow_pain]
  rare: [prolonged_erection, low_oxygen, splenomegaly, dark_urine, abdominal_swelling, cannot_bear_weight,
      blood_in_urine, skin_ulcer, poor_growth, frequent_infections, ankle_pain, knee_swelling]
varies:
  - when: age < 7y
    findings:
      common: [fever, hand_swelling, foot_swelling, hand_pain, foot_pain, crying_excessively, irritable_child, pallor]
      occasional: [poor_feeding, joint_swelling, not_using_limb, splenomegaly, poor_growth, back_pain]
urgency: emergency
raises:
  - {when: {any: [chest_pain, breathlessness]}, to: ambulance}
lasts: [3d, 10d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
advice: ['Follow your pain plan, keep warm and drink plenty.']
watch: ['You get chest pain, fever or weakness on one side.']
