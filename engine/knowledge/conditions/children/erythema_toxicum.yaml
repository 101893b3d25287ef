name: Erythema toxicum neonatorum
lay: A harmless newborn rash
aka: [erythema toxicum, toxic erythema of the newborn, neonatal erythema]
icd10: P83.1
about: Red blotches with tiny pale bumps come and go on a well newborn. They need no treatment.
incidence: {0: 30000, 0.025: 20000, 0.06: 1500, 0.13: 0}
duration: [6h, 6d]
choices: {onset: [days, hours], severity: [mild]}
opens: [rash]
findings:
  0.99: [rash]
  0.88: [rash_red, well_between_symptoms]
  usual: [rash_trunk, rash_bumps]
  common: [rash_face, rash_pustules, rash_comes_and_goes, rash_flat]
  0.3: [acne_spots]
  occasional: [rash_arms, rash_legs, rash_widespread, rash_spreading, rash_buttocks]
  against: [fever, poor_feeding, rash_palms_soles, rash_blisters, less_responsive_child, irritable_child,
      rash_non_blanching]
urgency: self_care
raises:
  - {when: {any: [fever, poor_feeding, rash_blisters]}, to: emergency}
lasts: [3d, 2w]
advice: ['Leave the spots alone, and show your midwife at the next visit.']
watch: ['The baby has a fever or blisters, or feeds badly.']
