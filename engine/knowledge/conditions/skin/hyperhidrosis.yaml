name: Primary focal hyperhidrosis
lay: Heavy sweating
aka: [hyperhidrosis, palmar hyperhidrosis, axillary hyperhidrosis]
icd10: L74.519
about: The sweat glands of the hands, feet or armpits are overactive.
incidence: {3: 0, 12: 70, 20: 200, 40: 70, 75: 10}
female: 0.54
risks: {family_same_problem: 4, anxiety_history: 1.6, obesity: 1.5}
duration: [5mo, 15y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [excessive_sweating, sweating]
findings:
  always: [excessive_sweating]
  0.9: [excessive_sweating_palms_armpits]
  0.6: [sweating]
  common: [symptoms_worse_with_stress, social_fear]
  occasional: [anxiety, symptoms_recurrent]
  0.1: [social_withdrawal, facial_flushing, low_mood]
  rare: [cold_hands_feet]
  against: [night_sweats, weight_loss, fever, palpitations]
urgency: self_care
service: pharmacy
lasts: ongoing
advice: [Ask a pharmacist about a strong antiperspirant.]
watch: ['You sweat at night, lose weight or get a fever.']
