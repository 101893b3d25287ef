name: Orthostatic hypotension
lay: Blood pressure drop on standing
aka: [postural hypotension, orthostatic syncope, postural drop in blood pressure]
icd10: I95.1
about: Your blood pressure dips when you stand up. Medicines and not drinking enough are common causes.
incidence: {5: 5, 16: 120, 40: 90, 65: 450, 85: 1800}
female: 0.53
risks: {diuretic: 2.5, new_medicine: 3, hypertension: 1.6, ace_inhibitor: 1.6, beta_blocker: 1.6,
    parkinsons_history: 5, diabetes: 1.7, antidepressant_use: 1.6, prostate_history: 1.6, low_fluid_intake: 2.5,
    calcium_blocker: 1.5, antipsychotic_use: 2, erection_medicine: 2, pregnant: 2, immobility: 2, frailty: 1.6}
duration: [6h, 6mo]
choices: {onset: [sudden, gradual], severity: [mild, moderate]}
opens: [dizziness, fainting, recurrent_falls]
findings:
  always: [lightheaded, lightheaded_on_standing, postural_drop, fainting_quick_recovery, fainting_on_standing]
  0.9: [dizziness]
  usual: [blurred_vision, injury_fall]
  common: [symptoms_recurrent, low_blood_pressure_reading]
  0.35: [fainting]
  occasional: [vision_change, general_weakness, fatigue, unsteady, recurrent_falls, fainting_recurrent,
      vision_greys_out_seconds, injury]
  rare: [nausea, palpitations, pallor, neck_pain, dry_mouth, headache, sweating, fast_pulse, poor_concentration,
      tinnitus]
  against: [vertigo, fever, chest_pain]
urgency: soon
lasts: [3d, 3mo]
resources: [labs, ecg_xray]
care: [fluids]
advice: [Stand up slowly and drink plenty. Ask for a review of your medicines.]
watch: ['You faint and hurt yourself, or have black stools or chest pain.']
