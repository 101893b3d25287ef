name: Meningococcal sepsis
lay: Meningococcal blood infection
aka: [meningococcaemia, meningococcemia, meningococcal septicaemia, meningococcal disease]
icd10: A39.4
about: Bacteria in the blood cause fever and often a rash that does not fade when pressed. It can kill within hours.
incidence: {0: 8, 2: 4, 8: 0.8, 18: 2, 30: 0.4, 80: 0.6}
risks: {unvaccinated: 3, crowded_living: 3, no_spleen: 15, weak_immunity: 2}
duration: [4h, 2d]
choices: {onset: [hours], severity: [severe]}
opens: [fever, rash, malaise, drowsy]
findings:
  always: [fever, malaise]
  0.85: [rash, rash_non_blanching, getting_worse_quickly, fast_pulse]
  usual: [high_fever, feels_very_ill, drowsy, fatigue, rash_spreading, raised_crp_or_esr, raised_lactate,
      slow_capillary_refill]
  common: [vomiting, nausea, headache, chills, rigors, cold_hands_feet, leg_pain, body_aches, pallor, fast_breathing,
      confusion, general_weakness, mottled_skin, rash_legs, rash_trunk, rash_widespread, rash_red, rash_flat,
      low_blood_pressure_reading, low_platelets, raised_white_cells, appetite_loss]
  occasional: [neck_stiffness, photophobia, joint_pain, hard_to_wake, sore_throat, abdominal_pain, diarrhoea, thirst,
      reduced_urine, meningism, rash_arms, breathlessness, dizziness, sweating, agitation, cannot_stand,
      limb_pain_severe, headache_severe]
  0.1: [bruising, cannot_bend_neck]
  rare: [seizure, easy_bruising]
  against: [rash_itchy, well_between_symptoms]
varies:
  - when: age < 4y
    findings:
      usual: [irritable_child, poor_feeding, less_responsive_child]
      occasional: [floppy, crying_excessively, grunting]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, iv_fluids, injected_drugs, specialist]
first_aid: shock
advice:
  - Do not wait for a rash to appear or spread.
  - Tell the call handler that you are worried about meningitis or sepsis.
watch: [You become hard to wake or have a fit., Purple marks spread quickly.]
