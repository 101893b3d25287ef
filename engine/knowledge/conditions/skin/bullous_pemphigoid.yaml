name: Bullous pemphigoid
lay: Large itchy blisters in later life
aka: [pemphigoid, senile pemphigoid, subepidermal autoimmune blistering disease]
icd10: L12.0
about: The immune system is causing large, firm, itchy blisters.
incidence: {30: 0, 55: 1.5, 72: 14, 88: 60}
female: 0.54
risks: {dementia_history: 3, parkinsons_history: 3, previous_stroke: 2, diuretic: 1.6, new_medicine: 2}
duration: [1w, 4mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_blisters, rash_blisters_large_tense, rash_itchy]
  usual: [itching, rash_red, rash_legs, rash_trunk]
  0.6: [rash_arms, autoantibodies_positive]
  common: [rash_widespread, rash_spreading]
  0.3: [rash_hives, rash_groin_folds, rash_over_6_weeks, rash_weeping, itching_all_over, raised_eosinophils]
  occasional: [rash_painful, insomnia, itching_at_night, rash_creases, rash_bumps, rash_hands, rash_feet]
  0.1: [mouth_ulcers, skin_ulcer, rash_recurrent, rash_neck]
  against: [fever, nikolsky_sign, rash_band_one_side]
urgency: today
lasts: [6mo, 4y]
advice: [Do not burst them., Cover raw skin with a non-stick dressing.]
watch: ['You get a fever, or large areas become raw.']
