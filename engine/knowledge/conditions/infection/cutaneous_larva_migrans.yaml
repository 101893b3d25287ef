name: Cutaneous larva migrans
lay: A winding, itchy track from a hookworm
aka: [creeping eruption, larva migrans, sandworm disease]
icd10: B76.9
about: A tiny worm from warm sand or soil is moving under the skin. Tablets clear it quickly.
incidence: {0: 0.3, 6: 0.8, 28: 1.5, 75: 0.3}
risks: {recent_travel: 80, malaria_area_travel: 100, swimming: 3, animal_contact: 1.5, barefoot_exposure: 25}
duration: [3d, 5w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [rash, itching]
findings:
  always: [rash, rash_itchy]
  0.92: [rash_winding_track]
  usual: [rash_red, rash_feet, rash_spreading, itching]
  common: [rash_bumps, itching_at_night]
  occasional: [rash_legs, rash_blisters, rash_palms_soles, rash_between_toes, rash_buttocks, rash_lines_or_clusters,
      rash_trunk]
  0.1: [insomnia, foot_swelling, rash_hands, raised_eosinophils]
  against: [fever, rash_widespread, rash_scaly]
urgency: soon
lasts: [1w, 6w]
care: [antihistamine]
advice: ['Try not to scratch, and say where you walked barefoot.']
watch: ['The skin gets hot, swollen or oozes pus.']
