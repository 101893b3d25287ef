name: Mesenteric adenitis
lay: Swollen glands in the belly
aka: [mesenteric lymphadenitis, acute mesenteric adenitis, non-specific mesenteric lymphadenitis]
icd10: I88.0
about: Glands in the belly swell with a virus and ache. It clears by itself, but can look like appendicitis.
incidence: {0.5: 0, 3: 250, 8: 450, 14: 200, 22: 15, 45: 1}
risks: {recent_cold: 6, recent_sore_throat: 5, sick_contact: 1.5}
duration: [12h, 6d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [abdominal_pain]
findings:
  0.99: [abdominal_pain]
  usual: [fever, abdominal_pain_tender, swollen_glands_neck]
  0.6: [abdominal_pain_lower, abdominal_pain_right_lower]
  common: [abdominal_pain_central, abdominal_pain_cramping, nausea, appetite_loss, sore_throat, malaise,
      swollen_glands, well_between_symptoms]
  occasional: [vomiting, diarrhoea, runny_nose, cough, headache, fatigue, high_fever, red_throat, raised_white_cells,
      abdominal_pain_all_over, abdominal_pain_dull, raised_crp_or_esr]
  0.1: [blocked_nose, tonsils_swollen]
  against: [rigid_abdomen, rebound_tenderness, abdominal_pain_moved_to_right_lower, abdominal_guarding, dysuria]
urgency: today
raises:
  - {when: {any: [abdominal_pain_worse_movement, abdominal_pain_moved_to_right_lower]}, to: emergency}
lasts: [4d, 2w]
resources: [labs, scan]
care: [fluids, rest, pain_relief]
advice: [Have a doctor feel the belly today.]
watch: [The pain gets worse or settles low on the right.]
