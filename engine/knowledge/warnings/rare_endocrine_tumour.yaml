name: Rare hormone-making tumour
lay: An uncommon growth that makes hormones
about: A small growth can pour out a hormone. It may cause attacks of low sugar, stubborn ulcers or watery poo.
incidence: {0: 0.03, 22: 0.2, 55: 0.55, 85: 0.4}
female: 0.55
risks: {family_same_problem: 5, ulcer_history: 3}
duration: [2mo, 3y]
choices: {onset: [gradual]}
opens: [low_blood_sugar, diarrhoea, sweating]
findings:
  0.9: [blurred_vision]
  usual: [symptoms_recurrent, fatigue]
  common: [low_blood_sugar, symptoms_eased_by_sugar, sweating, tremor, diarrhoea]
  occasional: [palpitations, confusion, weight_gain, weight_loss, abdominal_pain, heartburn, diarrhoea_over_4_weeks,
      diarrhoea_watery, facial_flushing, fainting, vision_change]
  rare: [rash, seizure, excess_hair]
trigger: {all: [low_blood_sugar, symptoms_recurrent, no diabetes, no insulin_or_sulfonylurea]}
urgency: soon
resources: [labs, scan, specialist]
missing: [VIPoma, Glucagonoma, Adrenal cortex cancer, Multiple endocrine neoplasia]
check: [Sugar and hormone levels during an attack, Medicines and family history, A scan of the belly]
care: [no_driving]
advice: ['Note when attacks come, and carry a sugary snack.']
watch: ['You get muddled, faint or have a fit.']
