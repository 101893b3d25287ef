name: Chronic myeloid leukaemia
lay: Slow leukaemia of the marrow
aka: [CML, chronic myeloid leukemia, chronic myelogenous leukaemia, chronic granulocytic leukaemia]
icd10: C92.10
about: This slow marrow cancer makes too many white cells and swells the spleen. Tablets control it well.
incidence: {3: 0.05, 30: 1, 58: 2.8, 80: 7}
female: 0.42
risks: {radiation_exposure: 4, gout_history: 2}
duration: [1mo, 9mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, early_fullness, weight_loss, abdominal_pain, bloating, abdominal_swelling]
findings:
  always: [raised_white_cells]
  usual: [fatigue, splenomegaly, abdominal_pain_left_upper, night_sweats, breathlessness_on_exertion]
  common: [weight_loss, early_fullness, sweating, abdominal_pain, low_haemoglobin, abdominal_pain_dull]
  occasional: [abdominal_swelling, bloating, pallor, easy_bruising, appetite_loss, fever, bone_pain, malaise,
      abdominal_lump, breathlessness, raised_urate, no_symptoms, general_weakness, hepatomegaly]
  0.1: [indigestion]
  0.07: [swollen_glands]
  rare: [vision_change, headache, bleeding_easily, joint_pain, dizziness, prolonged_erection, gum_bleeding, nosebleed,
      itching, frequent_infections]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs, scan]
advice: [Ask for a blood count this week. Avoid contact sport.]
watch: ['You get sudden belly pain, bleeding or changes in sight.']
