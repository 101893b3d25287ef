name: Mallory-Weiss tear
lay: A small tear in the food pipe from vomiting
aka: [Mallory-Weiss syndrome, gastro-oesophageal laceration, oesophageal mucosal tear]
icd10: K22.6
about: Hard retching has torn the lining of the food pipe. Blood shows up after several vomits.
incidence: {1: 1, 18: 20, 40: 22, 80: 12}
female: 0.35
risks: {recent_binge_drinking: 10, heavy_alcohol: 4, pregnant: 3, recent_gastroenteritis: 3, nsaid_use: 1.5,
    reflux_history: 1.5, anticoagulant: 2}
requires: [vomiting_blood]
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [vomiting, vomiting_blood]
findings:
  always: [vomiting]
  0.9: [vomiting_blood_after_retching]
  usual: [nausea, abdominal_pain_upper_middle, lightheaded]
  0.56: [chest_pain_after_vomiting]
  0.55: [vomiting_blood_streaks_only, vomiting_persistent]
  0.35: [abdominal_pain, chest_pain_central, chest_pain_burning]
  occasional: [chest_pain, dizziness, fast_pulse, abdominal_pain_tender, abdominal_pain_burning, abdominal_pain_sharp]
  0.1: [black_stool, heartburn, sore_throat, painful_swallowing, vomiting_blood_large, purging, headache, diarrhoea,
      malaise, low_haemoglobin]
  0.08: [pallor, general_weakness, fatigue]
  against: [jaundice, weight_loss, skin_crepitus]
urgency: emergency
raises:
  - {when: {any: [fainting, chest_pain_severe, breathlessness]}, to: ambulance}
lasts: [2d, 1w]
resources: [labs, iv_fluids]
advice: [Avoid alcohol., Take only sips of water until you are seen.]
watch: ['You bring up more blood, feel faint or get chest pain.']
