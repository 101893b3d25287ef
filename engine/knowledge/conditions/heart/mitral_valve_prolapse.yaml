name: Mitral valve prolapse
lay: Floppy mitral valve
aka: [MVP, Barlow syndrome, click-murmur syndrome]
icd10: I34.1
about: A heart valve bulges a little as it closes. It is usually harmless, but can cause flutters.
incidence: {5: 1, 20: 18, 45: 16, 80: 8}
female: 0.62
risks: {connective_tissue_disorder: 20, heart_valve_disease: 6, tall_thin_build: 3, family_same_problem: 2}
duration: [1w, 2y]
choices: {onset: [gradual, sudden], severity: [mild]}
opens: [palpitations, chest_pain]
findings:
  usual: [palpitations, heart_murmur, symptoms_recurrent, systolic_click]
  common: [chest_pain, chest_pain_sharp, chest_pain_fleeting, palpitations_skipped_beats, fatigue, anxiety, dizziness,
      lightheaded]
  occasional: [chest_pain_one_sided, breathlessness, lightheaded_on_standing, reduced_exercise_tolerance,
      flexible_joints, fast_pulse, palpitations_at_rest, chest_pain_at_rest, breathlessness_on_exertion, no_symptoms,
      symptoms_worse_with_stress, chest_tightness]
  rare: [fainting, panic_attacks]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
advice: ['Cut down on caffeine, and note when the flutters come.']
watch: [You faint or become breathless.]
