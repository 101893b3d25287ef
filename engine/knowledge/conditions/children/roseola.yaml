name: Roseola infantum
lay: Roseola
aka: [exanthem subitum, sixth disease, three-day fever, HHV-6 infection]
icd10: B08.20
about: A mild virus of babies and toddlers. A high fever lasts about three days, and a pink rash appears as it ends.
incidence: {0: 100, 0.4: 1200, 0.8: 5000, 1.4: 3800, 2.2: 900, 4: 60, 7: 0}
risks: {nursery_or_school: 1.4, sick_contact: 1.5}
duration: [12h, 6d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [fever, rash]
findings:
  0.9: [fever, rash_red, rash_trunk]
  0.8: [swollen_glands_neck]
  usual: [high_fever, rash, irritable_child, rash_flat, well_between_symptoms, rash_after_fever_ends]
  common: [rash_bumps, rash_spreading, rash_widespread, appetite_loss, rash_face, rash_neck, swollen_glands_behind_ears]
  0.3: [runny_nose, poor_feeding, swollen_glands, fatigue]
  occasional: [diarrhoea, cough, eyelid_swelling, red_throat, malaise, rash_arms, rash_legs]
  0.1: [crying_excessively, blocked_nose, red_eye]
  rare: [seizure, vomiting, ear_pulling]
  against: [rash_itchy, rash_blisters, rash_began_on_face, fever_over_5_days, rash_palms_soles, rash_sandpaper]
urgency: self_care
raises:
  - {when: {any: [fever_over_5_days, age < 6mo, reduced_urine]}, to: today}
lasts: [4d, 1w]
care: [fever_care, fluids]
advice: [The rash needs no treatment and fades in a day or two., Check that it fades when pressed with a glass.]
watch: [The child has a fit or is hard to wake., The rash does not fade when pressed., The fever lasts five days.]
