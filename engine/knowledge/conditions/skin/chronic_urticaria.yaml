name: Chronic spontaneous urticaria
lay: Long-lasting hives
aka: [chronic urticaria, chronic idiopathic urticaria, chronic hives]
icd10: L50.1
about: Itchy raised patches have come and gone for over six weeks. It is rarely an allergy.
incidence: {0: 10, 10: 60, 35: 170, 80: 70}
female: 0.68
risks: {thyroid_history: 2.5, autoimmune_history: 2, nsaid_use: 1.5, recent_stress: 1.5, atopy: 1.4}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [rash, itching]
findings:
  always: [rash, rash_hives, rash_itchy]
  0.9: [rash_comes_and_goes, rash_over_6_weeks]
  usual: [itching, rash_red, rash_recurrent]
  0.6: [rash_widespread]
  common: [rash_trunk, rash_arms, rash_legs, symptoms_recurrent]
  0.3: [rash_bumps, itching_all_over]
  occasional: [lip_swelling, eyelid_swelling, face_swelling, insomnia, rash_after_heat, symptoms_worse_with_stress,
      itching_at_night, rash_face, rash_neck, rash_spreading, rash_hands]
  0.1: [hand_swelling, rash_ring, fatigue, itching_after_bath, puffy_eyes_both, rash_feet]
  against: [fever, rash_scaly, rash_blisters]
urgency: soon
lasts: [6mo, 5y]
care: [antihistamine]
advice: [Take photos of the rash to show the doctor.]
watch: ['Your tongue or throat swells, or breathing is hard.']
