name: Cutaneous leishmaniasis
lay: A slow sore from a sandfly bite
aka: [oriental sore, leishmaniasis, Baghdad boil, chiclero ulcer]
icd10: B55.1
about: A sandfly bite abroad has left a sore that grows slowly and does not heal. It needs a specialist.
incidence: {0: 0.05, 28: 0.25, 80: 0.08}
female: 0.35
risks: {recent_travel: 80, malaria_area_travel: 120, outdoor_exposure: 4, mosquito_exposure: 10}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_ulcer, skin_lump, skin_spot]
findings:
  0.9: [skin_ulcer_not_healing]
  0.85: [skin_ulcer, skin_ulcer_painless]
  usual: [skin_spot_bleeding_crusting, skin_lump_growing]
  common: [slow_healing, insect_bite, skin_spot, skin_lump, rash_arms, rash_face, rash_legs]
  occasional: [skin_ulcer_leg, swollen_glands, rash, rash_bumps, rash_scaly]
  rare: [itching, blocked_nose, nosebleed]
  against: [fever, skin_ulcer_painful]
urgency: soon
lasts: [3mo, 1y]
care: [wound_care]
advice: ['Keep it clean and covered, and say where you travelled.']
watch: ['Redness spreads, or you get sores in the nose or mouth.']
