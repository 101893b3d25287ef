name: Acute stroke
lay: Stroke
aka: [stroke, ischaemic stroke, ischemic stroke, cerebrovascular accident, CVA, cerebral infarction]
icd10: I63.9
about: The blood supply to part of the brain has been cut off. Treatment works best in the first few hours.
incidence: {0: 3, 15: 3, 30: 15, 45: 80, 60: 280, 75: 850, 88: 1900}
female: 0.48
risks: {hypertension: 2.5, atrial_fibrillation_history: 4, previous_stroke: 5, diabetes: 1.8, smoker: 2,
    high_cholesterol: 1.3, coronary_disease: 1.6, sickle_cell: 10, heavy_alcohol: 1.5, stimulant_use: 2,
    family_stroke: 1.3, obesity: 1.3, oestrogen_use: 1.5, heart_valve_disease: 2}
duration: [20min, 1d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [one_sided_weakness, face_droop, speech_difficulty, one_sided_numbness, unsteady, limb_weakness, confusion,
    vision_change]
findings:
  0.9: [injury_fall]
  0.72: [one_sided_weakness, arm_weakness, slurred_speech]
  0.6: [speech_difficulty, limb_weakness, leg_weakness, high_blood_pressure_reading, unsteady_sudden, vision_loss,
      vision_loss_sudden]
  0.5: [face_droop, word_finding_difficulty]
  common: [vertigo, vertigo_constant]
  0.35: [one_sided_numbness, numbness, numbness_arm, numbness_face, grip_weakness, unsteady, clumsiness,
      vision_loss_side]
  occasional: [headache, confusion, dizziness, vision_change, double_vision, general_weakness, cannot_stand,
      difficulty_swallowing, irregular_pulse, ecg_atrial_fibrillation, brisk_reflexes, numbness_leg, numbness_hands,
      vision_loss_one_eye, very_high_blood_pressure]
  0.1: [drowsy, nausea, vomiting, drooling, nystagmus, injury, arterial_bruit, memory_loss]
  0.03: [seizure, unresponsive, urinary_incontinence, neuro_symptoms_resolved, face_droop_includes_forehead]
  against: [fever]
urgency: ambulance
lasts: [1mo, 1y]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
care: [no_driving]
first_aid: stroke
advice: [Have a list of your medicines ready for the crew.]
watch: ['You become drowsy, vomit or have a fit.']
