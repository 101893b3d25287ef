name: Marfan syndrome
lay: Marfan's syndrome
aka: [Marfan disease, fibrillin-1 disorder, Marfan connective tissue disorder]
icd10: Q87.40
about: An inherited condition makes people tall with loose joints. It can weaken the main artery and the eyes.
incidence: {0: 0.3, 14: 1.2, 35: 0.4, 70: 0.03}
female: 0.5
risks: {tall_thin_build: 80, short_sighted: 4, family_aneurysm: 10, family_sudden_death: 6, family_same_problem: 8,
    connective_tissue_disorder: 20}
duration: [2mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [flexible_joints, spine_curve, vision_change, joint_pain, palpitations]
findings:
  usual: [flexible_joints]
  common: [spine_curve, vision_change, blurred_vision, heart_murmur, joint_pain, back_pain, fatigue]
  occasional: [palpitations, breathlessness, breathlessness_on_exertion, chest_pain, systolic_click,
      joint_slipped_out, purple_stretch_marks, foot_pain, reduced_exercise_tolerance]
  rare: [double_vision, headache, dizziness, heart_murmur_diastolic, fainting, floaters]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
advice: [Avoid heavy lifting until your heart has been scanned.]
watch: ['You get sudden chest or back pain, or lose sight.']
