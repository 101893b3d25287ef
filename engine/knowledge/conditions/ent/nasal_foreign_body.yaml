name: Nasal foreign body
lay: Object stuck in the nose
aka: [foreign body in nose, foreign body in nostril, intranasal foreign body]
icd10: T17.1XXA
about: Something is stuck in a nostril. It often causes smelly discharge from one side.
incidence: {0: 10, 1: 200, 3: 550, 6: 130, 12: 8, 25: 1}
female: 0.54
duration: [1h, 6w]
choices: {onset: [sudden, days], severity: [mild]}
opens: [runny_nose, object_in_ear_or_nose, blocked_nose, bad_breath]
findings:
  0.9: [runny_nose_one_side_foul, blocked_nose_one_side]
  usual: [runny_nose]
  0.6: [object_in_ear_or_nose, blocked_nose, runny_nose_thick_coloured]
  0.3: [bad_breath, nosebleed, well_between_symptoms]
  occasional: [sneezing]
  0.1: [facial_pain, irritable_child, itchy_nose, snoring, mouth_breathing, nasal_crusting]
  against: [fever, cough]
urgency: today
lasts: [1h, 3d]
resources: [procedure]
advice: [Do not poke at it., 'If it could be a battery or magnet, go to an emergency department now.']
watch: [There is choking or trouble breathing.]
