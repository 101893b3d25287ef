name: Statin myopathy
lay: Muscle aches from a statin
aka: [statin-associated muscle symptoms, statin myalgia, statin-induced myopathy]
icd10: G72.0
about: Cholesterol tablets can make the large muscles ache on both sides. A doctor can check and adjust them.
incidence: {20: 0, 42: 40, 65: 280, 88: 200}
risks: {new_medicine: 5, high_cholesterol: 1.5, thyroid_history: 1.5, kidney_disease: 1.5}
requires: [statin]
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [body_aches, leg_pain, muscle_cramps, limb_weakness]
findings:
  0.9: [body_aches]
  usual: [leg_pain, leg_pain_both, leg_weakness]
  common: [thigh_pain, calf_pain, muscle_cramps, muscle_stiffness, fatigue, general_weakness, raised_ck,
      proximal_weakness]
  0.3: [limb_weakness]
  occasional: [shoulder_hip_girdle_ache, arm_pain, shoulder_pain, pain_worse_with_use, muscle_cramps_at_night,
      joint_pain, leg_pain_at_night]
  rare: [dark_urine, back_pain, reduced_exercise_tolerance, buttock_pain, hip_pain, malaise, widespread_pain]
  against: [fever, joint_swelling, numbness, rash, raised_crp_or_esr]
urgency: soon
raises:
  - {when: cola_urine, to: emergency}
  - {when: {any: [dark_urine, limb_weakness]}, to: today}
lasts: [2w, 2mo]
resources: [labs]
advice: [Ask your doctor or pharmacist to review your medicines.]
watch: ['Your wee turns brown, or your muscles get weak.']
