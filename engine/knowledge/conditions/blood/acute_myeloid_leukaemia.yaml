name: Acute myeloid leukaemia
lay: Adult-type acute leukaemia
aka: [AML, acute myeloid leukemia, acute myelogenous leukaemia, acute promyelocytic leukaemia]
icd10: C92.00
about: This fast cancer of the bone marrow crowds out normal blood. It needs prompt hospital care.
incidence: {0: 1, 25: 1.2, 55: 5, 80: 25}
female: 0.44
risks: {cancer_history: 3, radiation_exposure: 4, smoker: 1.4, chemotherapy: 3}
duration: [1w, 2mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [fatigue, easy_bruising, fever, gum_bleeding, breathlessness, gum_swelling]
findings:
  always: [low_haemoglobin]
  0.9: [fatigue]
  usual: [pallor, low_platelets, easy_bruising, breathlessness_on_exertion, rash_non_blanching]
  common: [fever, gum_bleeding, breathlessness, frequent_infections, raised_white_cells, general_weakness,
      bleeding_easily, weight_loss, rash_legs]
  occasional: [nosebleed, rash, gum_swelling, bone_pain, sweating, night_sweats, appetite_loss, sore_throat,
      dizziness, splenomegaly, heavy_periods, mouth_ulcers, malaise, bruising, low_white_cells,
      reduced_exercise_tolerance, lightheaded, fast_pulse, chills, fever_over_5_days]
  0.1: [cough, swollen_glands]
  rare: [headache, palpitations, hepatomegaly, joint_pain, early_fullness, abdominal_pain, vision_change, skin_lump,
      chest_pain]
urgency: today
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs, specialist]
advice: [Ask for a blood count today.]
watch: ['You get a fever, bleeding or a bad headache.']
