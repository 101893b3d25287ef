name: Alopecia areata
lay: Smooth bald patches
aka: [spot baldness, autoimmune alopecia, alopecia totalis]
icd10: L63.9
about: The immune system has caused smooth, round bald patches. Hair often grows back.
incidence: {0: 3, 8: 45, 28: 75, 55: 40, 85: 10}
female: 0.54
risks: {autoimmune_history: 3, thyroid_history: 2.5, recent_stress: 2, atopy: 1.6, family_autoimmune: 2,
    family_same_problem: 2.5, type_1_diabetes: 2}
duration: [1w, 1y]
choices: {onset: [days, gradual], severity: [mild]}
opens: [hair_loss]
findings:
  always: [hair_loss]
  0.9: [hair_loss_patchy]
  usual: [nail_pitting, itching_scalp]
  occasional: [hair_loss_body, nail_change, symptoms_recurrent]
  0.1: [anxiety, symptoms_worse_with_stress]
  rare: [low_mood, pale_patches, itching, hair_loss_diffuse, social_withdrawal]
  against: [hair_loss_scaly_scalp, rash, hair_loss_pattern]
urgency: soon
lasts: [3mo, 2y]
advice: [Protect bare patches from the sun.]
watch: ['Hair falls quickly, or the scalp is sore or scarred.']
