name: Biceps tendon rupture
lay: A torn biceps tendon
aka: [ruptured biceps, distal biceps rupture, Popeye deformity]
icd10: S46.219A
about: The cord that holds the biceps has snapped, often while lifting. The muscle bunches up.
incidence: {15: 0, 45: 8, 65: 14, 88: 8}
female: 0.12
risks: {strenuous_exercise: 5, anabolic_steroid_use: 8, smoker: 2, quinolone_use: 3}
duration: [1h, 2w]
choices: {onset: [sudden], severity: [moderate]}
opens: [arm_pain, arm_swelling, shoulder_pain, elbow_pain]
findings:
  usual: [arm_pain, pop_at_onset, injury, injury_sudden_stretch, limb_weakness, arm_weakness]
  common: [bruising, arm_swelling, shoulder_pain, shoulder_pain_front, elbow_pain, pain_worse_with_use]
  occasional: [limb_deformity, skin_lump, elbow_swelling, muscle_cramps, injury_during_sport]
  against: [numbness, fever]
urgency: today
lasts: [6w, 4mo]
resources: [scan, specialist]
advice: [Rest the arm and use ice wrapped in a towel.]
watch: [The hand goes numb or cold.]
