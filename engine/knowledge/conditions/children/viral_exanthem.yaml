name: Viral exanthem
lay: A rash caused by a mild virus
aka: [viral rash, non-specific viral exanthem, enteroviral exanthem]
icd10: B09
about: Many mild viruses cause a pink rash that fades when pressed. It clears by itself in a few days.
incidence: {0: 1200, 1: 3500, 4: 1800, 10: 450, 20: 70, 50: 15}
risks: {recent_cold: 4, sick_contact: 2, nursery_or_school: 1.6}
duration: [12h, 5d]
choices: {onset: [days, hours], severity: [mild]}
opens: [rash, fever]
findings:
  0.99: [rash]
  0.85: [rash_red]
  usual: [rash_trunk, well_between_symptoms, swollen_glands_neck]
  0.55: [fever, rash_widespread]
  common: [rash_flat, rash_bumps, rash_arms, rash_legs, rash_spreading, runny_nose]
  0.3: [cough, rash_face, malaise]
  occasional: [sore_throat, rash_itchy, fatigue, appetite_loss, irritable_child, swollen_glands,
      rash_after_fever_ends, rash_neck, rash_began_on_face]
  0.1: [diarrhoea, headache, body_aches, blocked_nose, vomiting, itching, poor_feeding, red_throat, sneezing, red_eye]
  against: [rash_non_blanching, rash_blisters, fever_over_5_days, strawberry_tongue, rash_sandpaper, feels_very_ill]
urgency: self_care
lasts: [3d, 10d]
care: [fluids, fever_care]
advice: [Press a glass on the rash to check that it fades.]
watch: ['The rash does not fade, or the child is drowsy or very unwell.']
