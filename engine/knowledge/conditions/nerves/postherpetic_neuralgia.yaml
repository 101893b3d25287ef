name: Postherpetic neuralgia
lay: Nerve pain after shingles
aka: [post-herpetic neuralgia, PHN, post-shingles pain]
icd10: B02.29
about: Burning pain carries on where a shingles rash has healed. It often fades over months.
incidence: {15: 0, 40: 8, 60: 70, 80: 260}
female: 0.6
risks: {previous_shingles: 200, weak_immunity: 2, diabetes: 1.4}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [burning_nerve_pain, pain_from_light_touch, chest_pain, facial_pain, back_pain]
findings:
  0.93: [burning_nerve_pain]
  0.9: [abdominal_pain_burning, headache_one_sided]
  usual: [pain_from_light_touch, chest_pain_one_sided, chest_pain_burning, facial_pain_one_sided, rash_band_one_side]
  common: [insomnia, chest_pain_sharp, facial_pain_triggered_by_touch, facial_pain_electric]
  0.3: [itching, numbness, chest_pain]
  occasional: [back_pain, back_pain_upper, facial_pain, flank_pain, rash, rash_trunk, rash_painful, low_mood, fatigue]
  0.1: [appetite_loss, pale_patches, scalp_tenderness]
  0.08: [dark_patches, abdominal_pain, headache]
  against: [fever]
urgency: soon
lasts: [3mo, 2y]
care: [pain_relief]
advice: [Wear loose clothes and try a cool pack.]
watch: ['New blisters appear, or your eye becomes painful.']
