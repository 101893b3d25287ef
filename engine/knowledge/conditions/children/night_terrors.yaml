name: Sleep terrors
lay: Night terrors
aka: [pavor nocturnus, sleep terror disorder, non-REM parasomnia]
icd10: F51.4
about: A child screams and seems terrified while still asleep. They do not remember it, and grow out of it.
incidence: {0.8: 0, 2: 500, 5: 700, 9: 250, 14: 40, 30: 8, 60: 2}
risks: {recent_stress: 2, family_same_problem: 2.5, short_sleep: 2.5}
duration: [3d, 8mo]
choices: {onset: [sudden, gradual], severity: [moderate, mild]}
opens: [nightmares, crying_excessively, acting_out_dreams, screaming_in_sleep]
findings:
  0.93: [screaming_in_sleep]
  usual: [symptoms_recurrent, well_between_symptoms]
  common: [sweating, crying_excessively]
  0.4: [nightmares]
  0.3: [agitation, fast_pulse, fast_breathing, acting_out_dreams, insomnia]
  0.1: [anxiety, confusion, snoring, daytime_sleepiness, palpitations, facial_flushing]
  against: [fever, seizure]
urgency: self_care
lasts: [2mo, 3y]
advice: ['Stay close and keep the child safe, without waking them.', Keep a regular bedtime.]
watch: ['It happens most nights, or with stiffening or jerking.']
