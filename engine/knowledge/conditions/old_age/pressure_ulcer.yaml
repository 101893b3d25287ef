name: Pressure ulcer
lay: Bedsore
aka: [pressure sore, decubitus ulcer, pressure injury]
icd10: L89.90
about: Lying or sitting in one position has damaged the skin. Taking the pressure off lets it heal.
incidence: {0: 1, 30: 6, 65: 70, 88: 1100}
female: 0.53
risks: {immobility: 20, frailty: 5, spinal_cord_injury_history: 40, dementia_history: 3, recent_hospital_stay: 3,
    diabetes: 1.6, underweight: 2, previous_stroke: 2, multiple_sclerosis_history: 3}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [skin_ulcer, rash, buttock_pain, wound]
findings:
  always: [skin_ulcer_pressure_area]
  0.88: [skin_ulcer]
  usual: [reduced_mobility, rash_red]
  common: [slow_healing, skin_ulcer_painful, skin_ulcer_not_healing, rash_buttocks]
  occasional: [buttock_pain, tailbone_pain, rash, wound, foot_pain, heel_pain, skin_ulcer_foot, urinary_incontinence,
      black_scab, skin_ulcer_painless, wound_infected, rash_blisters]
  rare: [bowel_incontinence, fever, hip_pain, weight_loss, back_pain, back_pain_lower]
urgency: soon
raises:
  - {when: {any: [wound_infected, black_scab]}, to: today}
  - {when: fever, to: emergency}
lasts: [2w, 6mo]
advice: ['Keep weight off the sore, and change position every two hours.']
watch: ['There is pus, spreading redness or a fever.']
