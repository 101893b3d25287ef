name: Pressure ulcer
lay: Bedsore
aka: [pressure sore, decubitus ulcer, pressure injury]
icd10: L89.90
about: Lying or sitting in one position has damaged the skin. Taking the pressure off lets it heal.
incidence: {0: 1, 30: 6, 65: 70, 88: 1100}
female: 0.53
risks: {immobility: 20, frailty: 5, spinal_cord_injury_history: 40, dementia_history: 3, recent_hospital_stay: 3, diabetes: 1.6}
duration: [3d, 2mo]
choices:
  onset: [days, gradual]
  severity: [moderate, mild]
opens: [skin_ulcer, rash, buttock_pain, wound]
findings:
  always: [skin_ulcer, skin_ulcer_pressure_area]
  usual: [reduced_mobility, rash_red]
  common: [slow_healing, skin_ulcer_painful]
  occasional: [buttock_pain, tailbone_pain, rash, wound, foot_pain, heel_pain, skin_ulcer_foot, urinary_incontinence,
    black_scab]
  rare: [bowel_incontinence, fever, hip_pain, weight_loss]
urgency: soon
raises:
- when:
    any: [fever, wound_infected, black_scab]
  to: today
lasts: [2w, 6mo]
advice: ['Keep weight off the sore, and change position every two hours.']
watch: ['There is pus, spreading redness or a fever.']
