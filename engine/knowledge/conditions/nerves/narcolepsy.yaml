name: Narcolepsy
lay: Sudden daytime sleep (narcolepsy)
aka: [narcolepsy with cataplexy, narcolepsy type 1, Gelineau syndrome]
icd10: G47.419
about: The brain cannot control sleep and waking well. You may drop off without warning.
incidence: {3: 0, 10: 2, 18: 6, 36: 3, 65: 0.5}
risks: {family_same_problem: 3, obesity: 1.8}
duration: [3mo, 8y]
choices: {onset: [gradual], severity: [moderate]}
opens: [daytime_sleepiness, sudden_sleep_attacks, cataplexy]
findings:
  always: [daytime_sleepiness]
  0.9: [sudden_sleep_attacks]
  usual: [seeing_things]
  0.65: [cataplexy]
  0.55: [sleep_paralysis]
  common: [fatigue, poor_concentration, fainting_recurrent]
  0.3: [hallucinations, insomnia]
  occasional: [nightmares, weight_gain, low_mood, unrefreshing_sleep, irritability, symptoms_recurrent]
  0.1: [memory_loss, recurrent_falls, acting_out_dreams, drowsy, headache, general_weakness, fainting]
  against: [breathing_pauses_asleep]
urgency: soon
lasts: ongoing
care: [no_driving]
advice: ['Plan short naps, and avoid heights and machinery.']
watch: [You are hurt in a fall or cannot be woken.]
