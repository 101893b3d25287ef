name: Viral-induced wheeze
lay: Wheezing with a cold in a young child
aka: [episodic viral wheeze, preschool wheeze, wheezy bronchitis, viral-associated wheeze]
icd10: R06.2
about: A cold has narrowed the small airways of a young child. An inhaler usually helps.
incidence: {0.4: 0, 1: 4000, 2: 5500, 4: 3000, 6: 700, 9: 0}
female: 0.42
risks: {recent_cold: 4, born_premature: 1.8, nursery_or_school: 1.4, sick_contact: 1.5}
duration: [8h, 4d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [wheeze, cough, breathlessness]
findings:
  always: [wheeze]
  0.9: [cough, wheeze_on_auscultation]
  usual: [runny_nose]
  common: [breathlessness, fast_breathing, fever, blocked_nose, wheeze_recurrent, cough_at_night, cough_dry,
      symptoms_recurrent, inhaler_helps, runny_nose_clear]
  occasional: [chest_indrawing, poor_feeding, irritable_child, sneezing, chest_tightness, fatigue, appetite_loss,
      well_between_symptoms, cough_productive, accessory_muscle_use, fast_pulse, malaise]
  rare: [vomiting, sore_throat, nasal_flaring, low_oxygen]
  against: [stridor, cough_barking, cough_after_choking]
urgency: today
raises:
  - {when: {any: [breathlessness_at_rest, nasal_flaring]}, to: emergency}
lasts: [3d, 10d]
resources: [injected_drugs]
care: [fluids]
advice:
  - Keep the child upright and away from smoke.
  - If an inhaler is prescribed, use it with a spacer as directed.
watch: ['The ribs suck in, or the child cannot talk or drink.']
