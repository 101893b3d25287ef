name: Seborrhoeic keratosis
lay: Harmless stuck-on age wart
aka: [seborrheic keratosis, seborrhoeic wart, basal cell papilloma, senile wart]
icd10: L82.1
about: A harmless brown, waxy growth looks stuck on to the skin.
incidence: {18: 0, 38: 130, 58: 800, 80: 1400}
female: 0.5
risks: {family_same_problem: 1.6, sun_damage_history: 1.4}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot]
findings:
  always: [skin_spot]
  0.9: [skin_spot_stuck_on]
  0.6: [skin_spot_warty]
  common: [skin_spot_rough_scaly, skin_spot_unchanged]
  0.3: [skin_spot_mole]
  occasional: [itching, skin_spot_changing, dark_patches]
  0.1: [skin_spot_irregular, skin_lump]
  rare: [skin_spot_bleeding_crusting, hard_skin]
  against: [skin_spot_pearly, skin_spot_fast_growing]
urgency: soon
lasts: ongoing
advice: [Do not pick it., Have any new dark growth checked once.]
watch: ['It bleeds, grows quickly or changes colour.']
