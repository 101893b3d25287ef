name: Gallbladder cancer
lay: Cancer of the gallbladder
aka: [gallbladder carcinoma, gallbladder adenocarcinoma, malignant gallbladder tumour]
icd10: C23
about: A rare cancer of the gallbladder. Most people with it have had gallstones for years.
incidence: {28: 0, 55: 1.2, 80: 8}
female: 0.7
risks: {gallstone_history: 8, obesity: 1.7, gallbladder_removed: 0.02}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_pain, weight_loss, jaundice]
findings:
  usual: [abdominal_pain, abdominal_pain_right_upper, abdominal_pain_dull, abdominal_pain_constant, weight_loss,
      appetite_loss, fatigue]
  common: [jaundice, nausea, raised_alkaline_phosphatase, raised_bilirubin]
  occasional: [abdominal_lump, vomiting, itching, dark_urine, pale_stool, bloating, hepatomegaly, early_fullness,
      malaise, indigestion]
  rare: [fever, abdominal_swelling, abdominal_pain_to_back, abdominal_pain_after_fatty_food]
urgency: soon
raises:
  - {when: {all: [jaundice, fever]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Ask for an urgent scan.]
watch: [You turn yellow or get a fever with shivers.]
