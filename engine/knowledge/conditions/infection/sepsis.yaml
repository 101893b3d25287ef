name: Sepsis
lay: Sepsis
aka: [septicaemia, septicemia, blood poisoning, septic shock, bloodstream infection, urosepsis]
icd10: A41.9
about: The body is reacting so strongly to an infection that organs start to fail. It needs hospital treatment at once.
incidence: {0: 60, 0.3: 120, 2: 30, 10: 12, 30: 40, 50: 120, 70: 500, 88: 1600}
risks: {weak_immunity: 4, diabetes: 2, cancer_history: 2, urinary_catheter: 5, recent_surgery: 4,
    recent_hospital_stay: 3, frailty: 2.5, kidney_disease: 2, liver_disease: 2.5, injecting_drugs: 5, postpartum: 4,
    no_spleen: 3, sickle_cell: 3, born_premature: 2, chemotherapy: 8, dialysis: 6, implanted_device: 2,
    heavy_alcohol: 2, dementia_history: 1.5, steroid_use: 2}
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [fever, confusion, malaise, chills, drowsy]
findings:
  0.88: [malaise, fast_pulse, raised_crp_or_esr]
  usual: [fever, fast_breathing, general_weakness, fatigue, getting_worse_quickly, feels_very_ill, raised_white_cells,
      raised_lactate, appetite_loss, slurred_speech]
  0.55: [chills, rigors, high_fever]
  common: [confusion, drowsy, low_blood_pressure_reading, breathlessness, reduced_urine, sweating, pallor,
      slow_capillary_refill, raised_creatinine, dizziness, lightheaded, cold_sweat]
  occasional: [mottled_skin, cold_hands_feet, nausea, vomiting, body_aches, cough, dysuria, abdominal_pain, diarrhoea,
      cannot_stand, low_oxygen, very_fast_pulse, hard_to_wake, dry_mouth, low_platelets, metabolic_acidosis,
      no_urine_12_hours, breathlessness_at_rest, thirst, unsteady, dark_urine, raised_bilirubin, cough_productive]
  0.1: [low_temperature, headache, flank_pain, cloudy_smelly_urine, rash, sense_of_doom, palpitations, agitation,
      back_pain, urinary_frequency, recurrent_falls, speech_difficulty]
  rare: [fainting, blue_lips, jaundice, wound]
varies:
  - when: age < 3y
    findings:
      usual: [poor_feeding, less_responsive_child, drowsy]
      common: [irritable_child, mottled_skin]
      occasional: [floppy, grunting, crying_excessively, not_feeding_at_all]
      against: [well_between_symptoms]
  - when: age >= 75y
    findings:
      usual: [confusion]
      common: [reduced_mobility]
      0.6: [fever]
urgency: ambulance
lasts: [2w, 3mo]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
first_aid: shock
advice:
  - Tell the call handler that you are worried about sepsis.
  - Have someone stay with you, and gather your medicines.
watch: [You become hard to wake., 'Your skin turns blue, grey or blotchy.']
