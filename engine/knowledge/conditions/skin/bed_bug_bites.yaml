name: Bed bug bites
lay: Bites from bed bugs
aka: [bedbug bites, cimicosis, bed bug infestation]
icd10: B88.8
about: Bed bugs bite uncovered skin at night, often in rows.
incidence: {0: 50, 8: 90, 25: 170, 80: 60}
female: 0.53
risks: {bed_bug_signs: 150, recent_travel: 4, household_itching: 5, crowded_living: 3, water_mist_exposure: 3}
duration: [1d, 3w]
choices: {onset: [hours, days], severity: [mild]}
opens: [rash, itching, insect_bite]
findings:
  0.9: [rash, rash_itchy, rash_bumps, rash_red]
  usual: [rash_lines_or_clusters, itching]
  0.6: [rash_arms]
  common: [insect_bite, rash_legs]
  0.3: [rash_neck, rash_trunk, itching_at_night]
  occasional: [rash_face, rash_hives, rash_recurrent, insomnia, rash_hands, rash_feet, rash_spreading,
      insect_bite_local_swelling, symptoms_recurrent]
  rare: [rash_blisters, skin_spot, anxiety]
  against: [fever, rash_finger_webs]
urgency: self_care
service: pharmacy
lasts: [1w, 3w]
care: [antihistamine]
advice: [Wash bedding hot and contact pest control.]
watch: ['A bite becomes hot, swollen or full of pus.']
