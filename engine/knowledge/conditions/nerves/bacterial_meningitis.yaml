name: Bacterial meningitis
lay: Meningitis
aka: [meningitis, acute bacterial meningitis, meningococcal meningitis, pneumococcal meningitis]
icd10: G00.9
about: A serious infection of the lining of the brain. It can worsen within hours and needs antibiotics at once.
incidence: {0: 50, 1: 9, 5: 2, 12: 1.5, 19: 3.5, 30: 1.5, 70: 3}
risks: {weak_immunity: 4, no_spleen: 8, unvaccinated: 4, crowded_living: 3, brain_shunt: 15, heavy_alcohol: 2,
    recent_spinal_procedure: 5, recent_cold: 1.5, sick_contact: 1.5, recurrent_ear_infections: 2}
duration: [5h, 3d]
choices: {onset: [hours, days], severity: [severe]}
opens: [headache, fever, neck_stiffness, confusion]
findings:
  0.88: [fever, headache, malaise]
  usual: [neck_stiffness, cannot_bend_neck, headache_severe, headache_both_sides, feels_very_ill,
      getting_worse_quickly, raised_white_cells, raised_crp_or_esr, meningism, rash_non_blanching, seizure_first]
  0.7: [photophobia]
  0.6: [high_fever, nausea, drowsy, fast_pulse]
  common: [vomiting, confusion, chills, neck_pain, fatigue, appetite_loss, headache_worse_activity,
      headache_progressive, rigors, rash_legs, rash_trunk, rash_spreading, rash_red]
  0.3: [hard_to_wake, body_aches, general_weakness, rash]
  occasional: [cold_hands_feet, pallor, fast_breathing, agitation, irritability, phonophobia, headache_throbbing,
      headache_back_of_head, neck_pain_worse_movement, sweating, personality_change, raised_lactate,
      vomiting_projectile]
  0.12: [seizure, mottled_skin]
  0.1: [sore_throat, cough, back_pain, joint_pain]
  rare: [unresponsive, ear_pain, leg_pain, low_blood_pressure_reading, papilloedema]
  against: [headache_recurrent]
varies:
  - when: age < 2y
    findings:
      usual: [irritable_child, poor_feeding, less_responsive_child]
      common: [crying_excessively, crying_excessively_high_pitched, bulging_fontanelle]
      occasional: [floppy, neck_stiffness, meningism, seizure, grunting, photophobia]
      rare: [headache, neck_pain]
  - when: {all: [age >= 2y, age < 6y]}
    findings:
      usual: [irritable_child, less_responsive_child]
      common: [poor_feeding]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist, procedure]
advice:
  - Do not wait for a rash to appear.
  - Have someone stay with you, and tell the crew that it may be meningitis.
watch: [A rash appears that does not fade under a pressed glass., You become hard to wake or have a fit.]
