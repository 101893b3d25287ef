name: Neonatal sepsis
lay: A serious infection in a young baby
aka: [sepsis of newborn, group B streptococcal sepsis, late-onset neonatal sepsis,
    serious bacterial infection of infancy]
icd10: P36.9
about: An infection has spread in a young baby's body. The signs can be slight, and antibiotics are needed at once.
incidence: {0: 3000, 0.06: 1200, 0.17: 300, 0.3: 0}
female: 0.45
risks: {born_premature: 5, difficult_birth: 2.5}
duration: [2h, 2d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [fever, poor_feeding, less_responsive_child, drowsy, irritable_child, low_temperature]
findings:
  0.85: [poor_feeding]
  usual: [less_responsive_child, raised_crp_or_esr]
  0.6: [fever, drowsy]
  common: [irritable_child, fast_breathing, fast_pulse, slow_capillary_refill, raised_white_cells,
      crying_excessively_high_pitched]
  0.3: [floppy, vomiting, pallor, reduced_urine, not_feeding_at_all]
  occasional: [low_temperature, jaundice, grunting, mottled_skin, crying_excessively, breathlessness, cold_hands_feet,
      hard_to_wake, getting_worse_quickly, high_fever, nasal_flaring, fatigue]
  0.1: [baby_stopped_breathing_episode, abdominal_swelling, diarrhoea, chest_indrawing, blue_lips]
  0.08: [low_blood_sugar, umbilical_redness, sunken_fontanelle]
  rare: [seizure, bulging_fontanelle, rash]
  against: [well_between_symptoms]
urgency: emergency
raises:
  - {when: {any: [drowsy, less_responsive_child, low_temperature, fast_breathing, not_feeding_at_all, pallor]},
      to: ambulance}
lasts: [1w, 3w]
resources: [labs, iv_fluids, injected_drugs, specialist]
advice: [Keep the baby with you and watch their breathing.]
watch: ['The baby goes blue or limp, or stops breathing.']
