name: Primary myelofibrosis
lay: Scarring of the bone marrow
aka: [myelofibrosis, myeloid metaplasia, chronic idiopathic myelofibrosis]
icd10: D47.1
about: Scar tissue fills the bone marrow. The spleen grows large as it tries to make blood.
incidence: {25: 0, 50: 0.7, 75: 4}
female: 0.42
risks: {radiation_exposure: 3}
duration: [6w, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, weight_loss, early_fullness, abdominal_pain]
findings:
  usual: [fatigue, splenomegaly, low_haemoglobin, sweating, night_sweats, abdominal_pain_left_upper,
      breathlessness_on_exertion]
  common: [weight_loss, early_fullness, abdominal_pain, abdominal_pain_dull, pallor, general_weakness, hepatomegaly,
      breathlessness]
  occasional: [abdominal_swelling, abdominal_lump, bone_pain, itching, fever, easy_bruising, appetite_loss, bloating,
      low_platelets, raised_white_cells, raised_urate, malaise, reduced_exercise_tolerance, dizziness, bruising,
      abdominal_pain_constant]
  0.1: [indigestion]
  rare: [frequent_infections, nosebleed, joint_pain, leg_swelling, bleeding_easily, gum_bleeding, palpitations,
      headache]
urgency: soon
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Avoid contact sports until you are seen.]
watch: ['You get a fever, bleeding or sudden belly pain.']
