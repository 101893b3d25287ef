name: Dermatitis herpetiformis
lay: Gluten rash
aka: [Duhring disease, coeliac rash, Duhring-Brocq disease]
icd10: L13.0
about: A reaction to gluten causes very itchy blisters on the elbows, knees and buttocks.
incidence: {3: 0, 20: 1.5, 45: 3.5, 80: 2}
female: 0.42
risks: {coeliac_history: 60, autoimmune_history: 2, family_autoimmune: 2, thyroid_history: 2, type_1_diabetes: 2}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [rash, itching]
findings:
  always: [rash, rash_itchy]
  0.9: [itching, rash_elbows_knees]
  usual: [rash_blisters, rash_blisters_clustered, rash_bumps, rash_red, autoantibodies_positive]
  0.6: [rash_buttocks, rash_over_6_weeks, diarrhoea_after_wheat]
  common: [rash_recurrent, rash_comes_and_goes]
  0.3: [rash_scalp, rash_painful, rash_trunk, rash_arms, rash_legs, itching_at_night, symptoms_recurrent]
  occasional: [diarrhoea, bloating, fatigue, insomnia, rash_weeping, rash_neck]
  0.1: [abdominal_pain, weight_loss, low_ferritin, flatulence, mouth_ulcers, rash_hives, low_haemoglobin, rash_face]
  against: [fever]
urgency: soon
lasts: ongoing
advice: [Keep eating as usual until you have been tested.]
watch: [The skin becomes hot or leaks pus.]
