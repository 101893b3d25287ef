name: Smoke inhalation injury
lay: Harm from breathing smoke
aka: [inhalation injury, airway burn, toxic smoke inhalation]
icd10: T59.811A
about: Hot smoke can burn the airway and poison the blood. The throat may swell over the next few hours.
incidence: {0: 5, 30: 8, 85: 12}
female: 0.42
requires: [smoke_inhalation]
duration: [10min, 12h]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [smoke_inhalation, cough, breathlessness]
findings:
  usual: [cough, breathlessness]
  common: [sore_throat, hoarse_voice, headache, chest_tightness, fumes_exposure]
  occasional: [wheeze, cough_productive, dizziness, nausea, burn, burn_face_hands_genitals, red_eye, watery_eyes,
      confusion, fast_breathing, low_oxygen, chest_pain, cough_dry, breathlessness_at_rest, eye_pain, fast_pulse,
      fatigue, lightheaded, wheeze_on_auscultation, injury]
  rare: [stridor, drowsy, vomiting, fainting, painful_swallowing, throat_tightness, unresponsive]
urgency: emergency
raises:
  - {when: {any: [hoarse_voice, breathlessness, confusion, drowsy, burn]}, to: ambulance}
lasts: [1d, 3w]
resources: [labs, ecg_xray, specialist]
first_aid: fresh_air
advice: [Sit upright in fresh air.]
watch: [The voice changes or breathing gets noisy.]
