name: Inhaled foreign body
lay: Something breathed into the airway
aka: [foreign body aspiration, airway foreign body, choking on an object, bronchial foreign body]
icd10: T17.908A
about: Food or a small object has gone into the windpipe or lung. It needs to be taken out.
incidence: {0: 15, 1.5: 60, 5: 10, 15: 1, 55: 2, 85: 12}
female: 0.4
risks: {previous_stroke: 2, dementia_history: 3, dentures: 2, parkinsons_history: 2, recent_dental_work: 2}
duration: [5min, 2w]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [choking, cough, wheeze, breathlessness, stridor]
findings:
  usual: [cough, choking, breathlessness_sudden, cough_after_choking]
  common: [wheeze, breathlessness, cough_fits, cough_dry, cough_after_eating, reduced_breath_sounds,
      wheeze_on_auscultation, swallowed_object]
  occasional: [stridor, fast_breathing, hoarse_voice, drooling, blue_lips, chest_indrawing, breathlessness_severe,
      cough_productive, accessory_muscle_use, low_oxygen, hyperresonance, chest_tightness]
  rare: [fever, chest_pain, vomiting, coughing_blood, cough_over_3_weeks, frequent_infections, cough_barking,
      difficulty_swallowing, throat_tightness, sore_throat]
  against: [runny_nose]
urgency: emergency
lasts: [1d, 1w]
resources: [ecg_xray, specialist, procedure]
first_aid: choking
advice: [Let the person cough. Give nothing to eat or drink.]
watch: ['They cannot cough, speak or breathe.']
