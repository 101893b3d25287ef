name: Cutaneous abscess
lay: Boil or skin abscess
aka: [skin abscess, boil, furuncle, carbuncle, infected cyst, infected sebaceous cyst]
icd10: L02.91
about: Pus has collected under the skin, making a sore lump. It may need to be drained.
incidence: {0: 200, 3: 350, 10: 300, 25: 900, 50: 700, 80: 400}
risks: {injecting_drugs: 8, diabetes: 2, obesity: 1.7, weak_immunity: 2, crowded_living: 1.5, shaving_or_waxing: 2,
    eczema_history: 1.4}
duration: [2d, 12d]
choices: {onset: [days], severity: [moderate, mild]}
opens: [skin_lump]
findings:
  always: [skin_lump]
  0.93: [skin_lump_painful_red]
  0.85: [rash_red, rash_painful]
  usual: [wound_infected]
  0.7: [skin_lump_pus, skin_lump_growing, swollen_glands_tender]
  0.65: [rash_hot_swollen_area]
  0.35: [rash]
  0.3: [rash_legs, rash_arms]
  occasional: [skin_lump_central_pore, rash_pustules, rash_groin_folds, rash_spreading, raised_white_cells,
      raised_crp_or_esr, rash_buttocks, rash_face, rash_trunk, rash_neck, rash_weeping]
  0.12: [fever, malaise, swollen_glands, symptoms_recurrent]
  0.1: [skin_lump_large, getting_worse_quickly]
  0.06: [chills, insect_bite, wound, buttock_pain, leg_pain, arm_pain, itching, skin_lump_recurrent_in_folds,
      groin_lump, face_swelling]
  0.04: [neck_lump, rash_red_streaks, arm_swelling]
  against: [rash_widespread]
urgency: today
raises:
  - {when: {any: [high_fever, rigors]}, to: emergency}
  - {when: {all: [fever, weak_immunity]}, to: emergency}
lasts: [1w, 3w]
resources: [procedure]
care: [pain_relief, hygiene]
advice: ['Hold a warm, damp cloth on it for ten minutes, a few times a day.', Do not squeeze or pierce it.]
watch: ['Redness spreads from the lump, or you get a fever.', It is near your eye or nose and is growing.]
