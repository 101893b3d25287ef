name: Orthostatic hypotension
lay: Blood pressure drop on standing
aka: [postural hypotension, orthostatic syncope, postural drop in blood pressure]
icd10: I95.1
about: Your blood pressure dips when you stand up. Medicines and not drinking enough are common causes.
incidence: {5: 5, 16: 120, 40: 90, 65: 450, 85: 1800}
female: 0.53
risks: {diuretic: 2.5, new_medicine: 3, hypertension: 1.6, ace_inhibitor: 1.6, beta_blocker: 1.6, parkinsons_history: 5,
  diabetes: 1.7, antidepressant_use: 1.6, prostate_history: 1.6, low_fluid_intake: 2.5}
duration: [2d, 6mo]
choices:
  onset: [sudden, gradual]
  severity: [mild, moderate]
opens: [dizziness, fainting, recurrent_falls]
findings:
  always: [dizziness, lightheaded, lightheaded_on_standing, postural_drop, fainting_quick_recovery, fainting_on_standing]
  common: [symptoms_recurrent, low_blood_pressure_reading]
  usual: [blurred_vision]
  occasional: [fainting, vision_change, general_weakness, fatigue, unsteady, recurrent_falls, fainting_recurrent]
  rare: [nausea, palpitations, pallor, neck_pain, dry_mouth, headache]
  against: [vertigo, fever, chest_pain]
urgency: soon
lasts: [3d, 3mo]
resources: [labs, ecg_xray]
care: [fluids]
advice: [Stand up slowly and drink plenty. Ask for a review of your medicines.]
watch: ['You faint and hurt yourself, or have black stools or chest pain.']
