name: Febrile seizure
lay: Fit caused by a fever
aka: [febrile convulsion, fever fit, simple febrile seizure, febrile fit]
icd10: R56.00
about: A short fit in a young child who has a fever. It is frightening, but most children recover fully.
incidence: {0: 0, 0.3: 40, 0.6: 700, 1.5: 1600, 3: 600, 5: 120, 7: 0}
female: 0.43
risks: {recent_cold: 2, sick_contact: 1.5, recent_vaccination: 1.5, family_seizures: 3, epilepsy_history: 0.5}
requires: [seizure]
duration: [10min, 1d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [fever, seizure]
findings:
  always: [fever]
  usual: [high_fever, seizure_first, drowsy]
  common: [runny_nose, irritable_child, fatigue, malaise, fast_pulse]
  0.3: [cough, involuntary_movements, muscle_stiffness, muscle_twitching, well_between_symptoms]
  occasional: [unresponsive, confusion, poor_feeding, appetite_loss, vomiting, pallor, drooling, floppy,
      facial_flushing, crying_excessively, staring_spells, red_throat]
  0.1: [blue_lips, ear_pulling, ear_pain, sore_throat, diarrhoea, seizure_repeated, chills, blocked_nose,
      urinary_incontinence, less_responsive_child]
  rare: [seizure_ongoing, seizure_one_part, rash]
  against: [neck_stiffness, bulging_fontanelle, rash_non_blanching]
urgency: emergency
raises:
  - {when: {any: [seizure_one_part, neck_stiffness, age < 6mo]}, to: ambulance}
lasts: [1h, 3d]
resources: [labs]
first_aid: seizure
advice:
  - Lay the child on their side and time the fit.
  - Put nothing in their mouth, and do not hold them down or put them in a bath.
watch:
  - The fit lasts five minutes or happens again.
  - The child is hard to wake or struggles to breathe.
  - There is a stiff neck, or a rash that does not fade when pressed.
