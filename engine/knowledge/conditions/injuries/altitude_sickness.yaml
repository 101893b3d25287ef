name: Acute mountain sickness
lay: Altitude sickness
aka: [high altitude illness, high altitude pulmonary oedema, high altitude cerebral oedema, mountain sickness]
icd10: T70.29XA
about: The thin air high up is making you ill. It can turn dangerous if you keep climbing.
incidence: {0: 2, 12: 12, 30: 30, 60: 20, 85: 3}
risks: {recent_travel: 4, strenuous_exercise: 2}
requires: [high_altitude]
duration: [4h, 3d]
choices: {onset: [hours], severity: [moderate, mild]}
opens: [headache, breathlessness, nausea, dizziness, fatigue]
findings:
  0.92: [headache]
  usual: [fatigue, nausea, appetite_loss, dizziness, insomnia]
  common: [breathlessness, breathlessness_on_exertion, headache_throbbing, headache_both_sides,
      headache_worse_activity, lightheaded, general_weakness, malaise]
  0.3: [sputum_frothy_pink]
  occasional: [vomiting, cough, cough_dry, fast_pulse, low_oxygen, reduced_exercise_tolerance, palpitations,
      headache_worse_lying_or_morning, headache_forehead, headache_severe, fast_breathing, poor_concentration,
      irritability, unrefreshing_sleep]
  rare: [confusion, unsteady, breathlessness_at_rest, drowsy, chest_tightness, face_swelling, blue_lips,
      cough_productive, crackles, breathlessness_lying_flat, hand_swelling]
  against: [diarrhoea, sore_throat]
urgency: today
raises:
  - {when: {any: [unsteady, confusion, drowsy, breathlessness_at_rest]}, to: ambulance}
lasts: [1d, 4d]
care: [rest, fluids, pain_relief]
advice: ['Go no higher, and go down if it gets worse.', Do not stay alone or drink alcohol.]
watch: ['You stagger, get muddled or are breathless at rest.']
