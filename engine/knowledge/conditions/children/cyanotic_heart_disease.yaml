name: Cyanotic congenital heart disease
lay: A heart fault that turns a baby blue
aka: [tetralogy of Fallot, transposition of the great arteries, tet spell, hypercyanotic spell]
icd10: Q21.3
about: A heart fault from birth lets blood skip the lungs. The lips and tongue turn blue, often with crying or feeding.
incidence: {0: 500, 0.08: 100, 0.4: 35, 1.5: 4, 5: 0.4, 14: 0}
female: 0.45
risks: {congenital_heart_disease: 50}
duration: [20min, 2mo]
choices: {onset: [sudden, gradual], severity: [severe, moderate]}
opens: [blue_lips, breathlessness, poor_feeding, turning_blue_when_upset]
findings:
  always: [blue_lips]
  0.85: [low_oxygen, heart_murmur]
  usual: [fast_breathing, sweaty_breathless_feeding]
  0.6: [turning_blue_when_upset, heart_murmur_ejection_systolic]
  common: [breathlessness, poor_feeding, poor_growth, irritable_child, symptoms_recurrent, breathlessness_on_exertion,
      breathlessness_episodic]
  occasional: [crying_excessively, fatigue, fainting, floppy, finger_clubbing, fast_pulse, reduced_exercise_tolerance,
      less_responsive_child, symptoms_since_birth]
  0.1: [high_haemoglobin, developmental_delay, fainting_on_exertion]
  rare: [seizure, sweating]
  against: [fever, cough, runny_nose]
urgency: ambulance
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: ['Keep the child calm, and hold their knees up to their chest.']
watch: [The child goes limp or stops breathing.]
