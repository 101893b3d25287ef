name: Nocturnal leg cramps
lay: Leg cramps at night
aka: [night cramps, charley horse, idiopathic muscle cramps]
icd10: G47.62
about: A calf or foot muscle suddenly knots for a few minutes. It hurts but is usually harmless.
incidence: {5: 20, 25: 150, 50: 400, 75: 900}
female: 0.56
risks: {pregnant: 6, diuretic: 2, dialysis: 5, strenuous_exercise: 2, statin: 1.3, low_fluid_intake: 2}
duration: [1d, 1y]
choices: {onset: [sudden], severity: [moderate]}
opens: [muscle_cramps, leg_pain, muscle_spasms]
findings:
  0.95: [muscle_cramps, muscle_cramps_at_night]
  0.9: [leg_pain_at_night, calf_pain]
  usual: [leg_pain]
  common: [muscle_spasms, symptoms_recurrent, leg_pain_both]
  occasional: [insomnia, foot_pain, leg_pain_one_sided]
  0.1: [muscle_stiffness]
  rare: [thigh_pain, muscle_twitching]
  against: [leg_swelling, limb_weakness, numbness]
urgency: self_care
service: pharmacy
lasts: [1min, 1d]
care: [fluids]
advice: [Pull your toes towards you during a cramp., Stretch your calves before bed.]
watch: ['The leg swells, or becomes weak or numb.']
