name: Status epilepticus
lay: A fit that will not stop
aka: [prolonged seizure, convulsive status epilepticus, continuous seizure]
icd10: G40.901
about: A fit has lasted five minutes or more, or fits keep coming without recovery.
incidence: {0: 60, 5: 20, 25: 10, 55: 18, 80: 50}
risks: {epilepsy_history: 30, antiepileptic_use: 3, stopped_medicine: 4, previous_stroke: 3, stopped_alcohol: 4}
duration: [5min, 1h]
choices: {onset: [sudden], severity: [severe]}
opens: [seizure, unresponsive]
findings:
  always: [seizure]
  0.9: [essential_medicine_missed]
  0.85: [seizure_ongoing]
  usual: [unresponsive]
  common: [seizure_repeated, seizure_tongue_bite, urinary_incontinence, fast_pulse, drowsy]
  occasional: [blue_lips, drooling, confusion, muscle_stiffness, seizure_first, fever, low_oxygen, muscle_twitching,
      raised_lactate, medicine_run_out, involuntary_movements, hard_to_wake]
  0.1: [vomiting, sweating, staring_spells, seizure_one_part]
  against: [seizure_usual_and_recovered]
urgency: ambulance
lasts: [1d, 1w]
resources: [labs, scan, injected_drugs, specialist]
first_aid: seizure
advice: [Time the fit., Give rescue medicine if it is prescribed and you are trained.]
watch: [They stop breathing normally.]
