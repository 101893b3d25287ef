name: Brief resolved unexplained event
lay: A short, frightening pause in a baby
aka: [BRUE, apparent life-threatening event, ALTE, infant apnoea]
icd10: R68.13
about: A baby briefly stopped breathing, changed colour or went limp, then recovered. A check is needed to find any cause.
incidence: {0: 700, 0.12: 900, 0.4: 200, 0.9: 30, 1.3: 0}
risks: {born_premature: 3}
duration: [2min, 6h]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [baby_stopped_breathing_episode, blue_lips, floppy]
findings:
  0.88: [baby_stopped_breathing_episode]
  usual: [well_between_symptoms]
  common: [blue_lips, floppy, pallor]
  occasional: [unresponsive, spitting_up, choking, less_responsive_child, muscle_stiffness]
  0.1: [not_breathing, staring_spells, arching_with_feeds]
  rare: [vomiting, breathing_pauses_asleep, snoring]
  against: [fever, cough, poor_feeding, seizure]
urgency: emergency
lasts: [1h, 2d]
resources: [labs, ecg_xray, specialist]
advice: ['Keep watching the baby, and never shake them.']
watch: ['It happens again, or the baby is not back to normal.']
