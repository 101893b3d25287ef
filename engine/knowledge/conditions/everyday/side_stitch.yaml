name: Exercise-related transient abdominal pain
lay: Stitch
aka: [runner's stitch, side cramp, exercise stitch, ETAP]
icd10: R10.9
about: This is a sharp pain under the ribs during exercise. It goes within minutes of slowing down.
incidence: {3: 5, 13: 220, 28: 130, 55: 25, 80: 2}
risks: {strenuous_exercise: 10, running_or_jumping_sport: 6}
duration: [5min, 4w]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain, abdominal_pain_during_exercise]
  usual: [abdominal_pain_sharp]
  common: [abdominal_pain_right_upper, abdominal_pain_cramping, abdominal_pain_recurrent, symptoms_recurrent]
  occasional: [abdominal_pain_left_upper, abdominal_pain_sudden, abdominal_pain_worse_movement,
      abdominal_pain_after_meals, flank_pain, abdominal_pain_to_shoulder, abdominal_pain_lower]
  rare: [shoulder_tip_pain, nausea, chest_pain, abdominal_pain_right_lower]
  against: [fever, vomiting, abdominal_pain_constant, abdominal_pain_tender, abdominal_pain_at_night, injury]
urgency: self_care
raises:
  - {when: {any: [coronary_disease, pregnant]}, to: today}
  - {when: age >= 50y, to: soon}
lasts: [2min, 1h]
advice: [Slow down and breathe deeply., Leave two hours between a big meal and exercise.]
watch: ['The pain stays after rest, or is in your chest.']
