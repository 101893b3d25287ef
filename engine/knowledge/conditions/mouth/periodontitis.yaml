name: Periodontitis
lay: Advanced gum disease
aka: [chronic periodontitis, periodontal disease, pyorrhoea]
icd10: K05.30
about: Gum disease is wearing away the support of the teeth. Gums shrink and teeth may loosen.
incidence: {12: 0, 28: 120, 50: 550, 80: 600}
female: 0.44
risks: {smoker: 3.5, diabetes: 3, poor_dental_care: 4, ex_smoker: 1.4, chews_tobacco: 2}
duration: [1mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [gum_bleeding, bad_breath, gum_swelling, gum_pain, receding_gums, loose_tooth]
findings:
  usual: [gum_bleeding, bad_breath, gum_swelling, toothache_on_biting, receding_gums]
  0.6: [loose_tooth]
  common: [gum_pain, toothache_hot_cold]
  0.3: [toothache, taste_change]
  occasional: [mouth_pain, symptoms_recurrent, bite_changed]
  0.1: [broken_tooth, jaw_pain]
  rare: [mouth_lump]
  against: [fever, easy_bruising]
urgency: soon
service: dental
lasts: ongoing
care: [stop_smoking]
advice: ['See a dentist, and clean between the teeth daily.']
watch: [Your face swells or you get a fever.]
