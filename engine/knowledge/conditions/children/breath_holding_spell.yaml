name: Breath-holding spell
lay: Breath-holding in a young child
aka: [breath-holding attack, cyanotic breath-holding spell, reflex anoxic seizure, pallid breath-holding spell]
icd10: R06.89
about: An upset or hurt child stops breathing for a moment and may faint. It is not on purpose, and they grow out of it.
incidence: {0.2: 0, 0.7: 500, 1.5: 900, 3: 350, 5: 50, 8: 0}
risks: {anaemia_history: 2.5, family_same_problem: 2}
duration: [1min, 3mo]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [fainting, blue_lips, baby_stopped_breathing_episode, turning_blue_when_upset]
findings:
  0.9: [fainting_with_trigger, fainting_quick_recovery]
  0.85: [turning_blue_when_upset]
  usual: [fainting, well_between_symptoms]
  0.6: [blue_lips]
  common: [crying_excessively, floppy, symptoms_recurrent, fainting_recurrent, baby_stopped_breathing_episode]
  occasional: [pallor, muscle_stiffness, unresponsive, irritable_child, muscle_twitching, fainting_on_startle]
  0.1: [seizure, injury, low_ferritin, drowsy, not_breathing]
  against: [fever, seizure_tongue_bite, heart_murmur]
urgency: today
lasts: [1y, 4y]
resources: [ecg_xray]
advice: ['Lay the child on their side, and put nothing in the mouth.', See a doctor after a first spell.]
watch: ['A spell lasts over a minute, or the child does not wake fully.']
