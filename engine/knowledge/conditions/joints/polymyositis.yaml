name: Polymyositis
lay: Inflamed, weak muscles
aka: [inflammatory myopathy, idiopathic inflammatory myositis, autoimmune myositis]
icd10: M33.20
about: The immune system inflames the hip and shoulder muscles. Stairs and lifting the arms get hard.
incidence: {12: 0, 28: 0.8, 55: 3, 80: 2.5}
female: 0.65
risks: {autoimmune_history: 3, statin: 1.5, cancer_history: 2}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, general_weakness]
findings:
  always: [limb_weakness]
  0.95: [proximal_weakness, raised_ck]
  0.9: [breathlessness_on_exertion, thigh_pain, cough_dry]
  usual: [weakness_progressive, leg_weakness, arm_weakness, fatigue]
  0.6: [autoantibodies_positive]
  common: [general_weakness, body_aches, raised_crp_or_esr, both_legs_weak]
  occasional: [difficulty_swallowing, shoulder_hip_girdle_ache, joint_pain, weight_loss, recurrent_falls,
      muscle_wasting, reduced_mobility, breathlessness, leg_pain, cannot_lift_arm, malaise, muscle_stiffness,
      reduced_exercise_tolerance, raised_liver_enzymes]
  0.1: [fever, fingers_change_colour, cough, hoarse_voice, shoulder_pain]
  against: [numbness, rash, droopy_eyelid, weakness_fatigable]
urgency: soon
raises:
  - {when: {any: [difficulty_swallowing, breathlessness]}, to: today}
lasts: ongoing
resources: [labs]
advice: ['Take care on stairs, and avoid hard exercise until you are seen.']
watch: ['You have trouble swallowing or breathing, or dark brown urine.']
