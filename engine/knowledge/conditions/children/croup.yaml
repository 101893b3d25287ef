name: Croup
lay: Croup
aka: [laryngotracheitis, laryngotracheobronchitis, viral croup, acute obstructive laryngitis]
icd10: J05.0
about: A virus that swells a young child's voice box. It causes a barking cough that is worse at night.
incidence: {0: 400, 0.6: 3500, 1.5: 5500, 3: 3000, 6: 700, 10: 80, 15: 0}
female: 0.4
risks: {recent_cold: 3, sick_contact: 1.8, nursery_or_school: 1.4}
duration: [4h, 3d]
choices: {onset: [hours, days, sudden], severity: [mild, moderate]}
opens: [cough, hoarse_voice, stridor, breathlessness]
findings:
  always: [cough]
  0.92: [cough_barking]
  usual: [hoarse_voice, runny_nose, cough_at_night, cough_dry, breathlessness_breathing_in, runny_nose_clear]
  0.55: [fever]
  common: [blocked_nose, irritable_child, well_between_symptoms]
  0.35: [stridor]
  occasional: [breathlessness, sore_throat, fast_breathing, poor_feeding, appetite_loss, sneezing, malaise, fatigue,
      cough_fits, crying_excessively, wheeze, red_throat]
  0.1: [chest_indrawing, high_fever, agitation, fast_pulse, accessory_muscle_use, insomnia]
  0.08: [sputum_clear, cough_productive, symptoms_recurrent]
  rare: [nasal_flaring, vomiting]
  against: [drooling, muffled_voice, cough_after_choking]
urgency: today
raises:
  - {when: {any: [breathlessness, drooling, age < 3mo]}, to: emergency}
lasts: [2d, 1w]
care: [fluids, fever_care]
advice:
  - Keep the child calm and sitting upright, as crying makes it worse.
  - Do not use steam or cough medicine.
  - Check on them during the night.
watch:
  - There is a harsh noise on breathing in while calm.
  - The chest sucks in, or the lips go blue.
  - The child drools, cannot swallow or is very sleepy.
