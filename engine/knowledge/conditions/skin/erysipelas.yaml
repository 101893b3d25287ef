name: Erysipelas
lay: Bright red raised skin infection
aka: [St Anthony's fire, facial erysipelas, superficial cellulitis]
icd10: A46
about: Germs have infected the top layer of skin. The patch is hot and raised, with a sharp edge.
incidence: {0: 15, 15: 12, 45: 60, 80: 230}
female: 0.54
risks: {diabetes: 2, obesity: 2, lymph_nodes_removed: 5, weak_immunity: 2, recent_sore_throat: 2, heavy_alcohol: 1.5}
duration: [10h, 4d]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [rash, fever, face_swelling]
findings:
  always: [rash, rash_red]
  0.9: [rash_sharp_edge, rash_hot_swollen_area]
  usual: [rash_painful, fever, rash_spreading, raised_white_cells, raised_crp_or_esr, face_swelling_one_side,
      leg_swelling_one_sided, swollen_glands_tender, leg_pain_one_sided, facial_pain_one_sided]
  0.6: [chills, malaise, rash_legs]
  common: [rash_face, rash_cheeks, high_fever]
  0.3: [face_swelling, rigors, headache, leg_swelling, leg_pain, swollen_glands, getting_worse_quickly]
  occasional: [facial_pain, fatigue, rash_feet, rash_butterfly, nausea, body_aches, fast_pulse]
  0.1: [rash_red_streaks, rash_blisters, wound, eyelid_swelling, vomiting, rash_arms, rash_between_toes,
      symptoms_recurrent, appetite_loss, swelling_around_eye_red]
  against: [rash_itchy, rash_widespread]
urgency: today
raises:
  - {when: {any: [rigors, weak_immunity, swelling_around_eye_red]}, to: emergency}
lasts: [1w, 2w]
resources: [labs, injected_drugs]
care: [pain_relief, fluids]
advice: ['Draw round the edge with a pen, and raise the area.']
watch: ['It spreads fast, nears an eye, or you feel very ill.']
