name: Urinary tract infection in an older adult
lay: Urine infection in a frail person
aka: [UTI in the elderly, urinary tract infection with delirium, complicated UTI in old age]
icd10: N39.0
about: In frail people a urine infection may show as confusion, falls or wetting. It needs checking today.
incidence: {55: 0, 68: 120, 80: 800, 92: 2500}
female: 0.66
risks: {frailty: 3, dementia_history: 3, previous_uti: 3, diabetes: 1.6, prostate_history: 2, urinary_catheter: 5,
    low_fluid_intake: 1.8, immobility: 1.6}
duration: [12h, 6d]
choices: {onset: [days, hours], severity: [moderate]}
opens: [confusion, urinary_incontinence, cloudy_smelly_urine, fever, general_weakness]
findings:
  always: [urine_nitrites_or_leukocytes]
  usual: [confusion, urinary_frequency, abdominal_pain_lower]
  common: [cloudy_smelly_urine, urinary_incontinence, dysuria, urinary_urgency, fever, general_weakness, malaise,
      appetite_loss, confusion_fluctuating, fatigue, raised_white_cells, abdominal_pain_lower_middle]
  occasional: [abdominal_pain, drowsy, agitation, recurrent_falls, reduced_mobility, chills, nocturia, unsteady,
      urinary_incontinence_urge, dark_urine, fast_pulse, raised_crp_or_esr, urine_blood]
  rare: [nausea, blood_in_urine, flank_pain, hallucinations, vomiting, rigors, back_pain, incomplete_emptying,
      dizziness, dry_mouth]
  against: [cough]
urgency: today
raises:
  - {when: {any: [rigors, vomiting]}, to: emergency}
lasts: [3d, 2w]
resources: [labs, iv_fluids]
care: [fluids]
advice: ['Offer drinks often, and have someone stay close.']
watch: ['There is new confusion, shivering or drowsiness.']
