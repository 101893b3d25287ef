name: Central retinal artery occlusion
lay: Eye stroke
aka: [retinal artery occlusion, crao, branch retinal artery occlusion]
icd10: H34.10
about: A clot has blocked the artery to the eye. It is a kind of stroke.
incidence: {15: 0, 40: 0.6, 62: 5, 82: 14}
female: 0.42
risks: {hypertension: 2.5, atrial_fibrillation_history: 4, smoker: 2, diabetes: 2, high_cholesterol: 2,
    previous_stroke: 3, coronary_disease: 2, heart_valve_disease: 2, peripheral_artery_history: 2, ex_smoker: 1.4}
duration: [20min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [vision_change, vision_loss]
findings:
  always: [vision_change, vision_loss, vision_loss_sudden, vision_loss_one_eye]
  0.9: [afferent_pupil_defect]
  occasional: [curtain_over_vision, blurred_vision, vision_loss_central, arterial_bruit]
  0.1: [vision_loss_temporary, unequal_pupils, high_blood_pressure_reading, irregular_pulse]
  rare: [heart_murmur, neuro_symptoms_resolved]
  against: [eye_pain, red_eye, floaters, flashes_of_light]
urgency: ambulance
lasts: ongoing
resources: [labs, scan, specialist, ecg_xray]
advice: [Note the time it began., Do not drive.]
watch: ['Your face droops, an arm goes weak or speech changes.']
