name: Androgenetic alopecia
lay: Pattern baldness
aka: [male pattern baldness, female pattern hair loss, androgenic alopecia]
icd10: L64.9
about: Hair slowly thins at the temples, crown or parting. It runs in families.
incidence: {13: 0, 22: 250, 35: 330, 60: 220, 85: 60}
female: 0.36
risks: {family_same_problem: 5, polycystic_ovary_history: 3, anabolic_steroid_use: 3, postmenopausal: 1.6}
duration: [5mo, 10y]
choices: {onset: [gradual], severity: [mild]}
opens: [hair_loss]
findings:
  always: [hair_loss]
  0.9: [hair_loss_pattern]
  occasional: [hair_loss_diffuse]
  rare: [low_mood, anxiety, dandruff, excess_hair, acne_spots]
  against: [hair_loss_patchy, hair_loss_scaly_scalp, hair_loss_body, rash]
urgency: self_care
service: pharmacy
lasts: ongoing
advice: [Ask a pharmacist about treatment if it bothers you.]
watch: ['Hair falls in patches, or the scalp is sore.']
