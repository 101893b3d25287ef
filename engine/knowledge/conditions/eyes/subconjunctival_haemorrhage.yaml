name: Subconjunctival haemorrhage
lay: Burst blood vessel in the eye
aka: [subconjunctival hemorrhage, subconjunctival bleed, conjunctival haemorrhage]
icd10: H11.30
about: A tiny vessel has leaked on the white of the eye. It looks alarming but fades like a bruise.
incidence: {0: 60, 8: 40, 30: 170, 60: 450, 85: 550}
female: 0.52
risks: {anticoagulant: 4, antiplatelet: 2, hypertension: 2, strenuous_exercise: 2, contact_lenses: 1.5,
    recent_cold: 1.6, diabetes: 1.3}
duration: [1h, 1w]
choices: {onset: [sudden], severity: [mild]}
opens: [red_eye]
findings:
  always: [red_eye, red_eye_one]
  0.9: [red_eye_bright_patch]
  usual: [straining]
  0.3: [red_eye_one_section]
  occasional: [injury, rash]
  0.1: [cough, gritty_eye, foreign_body_sensation_eye, sneezing, symptoms_recurrent]
  rare: [vomiting, high_blood_pressure_reading, constipation, easy_bruising, eye_injury, rash_red]
  against: [eye_pain, vision_change, eye_discharge, photophobia]
urgency: self_care
raises:
  - {when: {any: [anticoagulant, easy_bruising]}, to: soon}
lasts: [1w, 3w]
advice: [Do not rub it., Have your blood pressure checked.]
watch: ['You get pain, changed sight or bruises elsewhere.']
