name: Eclampsia
lay: A fit caused by high blood pressure in pregnancy
aka: [eclamptic seizure, eclamptic fit, postpartum eclampsia]
icd10: O15.9
about: Very high blood pressure in pregnancy or after birth has caused a fit. It needs hospital care at once.
incidence: {11: 0, 16: 2, 24: 3, 32: 3.5, 41: 1.2, 48: 0.1, 55: 0}
female: 1
risks: {pregnant: 40, pregnancy_over_20_weeks: 16000, postpartum: 5000, hypertension: 4, diabetes: 2, obesity: 2,
    hysterectomy: 0.01, postmenopausal: 0.001, pregnancy_early: 0.4, pregnancy_multiple: 100}
duration: [5min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [seizure]
findings:
  always: [seizure]
  0.88: [seizure_first, high_blood_pressure_reading, urine_protein, leg_swelling_both]
  usual: [headache, headache_severe, blurred_vision, abdominal_pain_right_upper, brisk_reflexes, ankle_swelling]
  common: [vision_change, confusion, drowsy, leg_swelling, very_high_blood_pressure, clonus,
      abdominal_pain_upper_middle]
  0.3: [abdominal_pain, face_swelling, hand_swelling, nausea, unresponsive]
  occasional: [vomiting, flashes_of_light, seizure_repeated, seizure_tongue_bite, agitation, low_platelets,
      weight_gain, general_swelling, foot_swelling, raised_liver_enzymes, muscle_twitching]
  against: [fever]
urgency: ambulance
service: maternity
lasts: [1w, 6w]
resources: [labs, injected_drugs, specialist]
first_aid: seizure
advice: ['After the fit, lie on the left side.']
watch: ['Another fit starts, or breathing is not normal.']
