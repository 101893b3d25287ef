name: Caffeine excess
lay: Too much caffeine
aka: [caffeine intoxication, caffeinism, coffee jitters, energy drink side effects]
icd10: F15.929
about: Too much coffee or energy drink can make you shaky and your heart race. It wears off over some hours.
incidence: {6: 0, 17: 180, 28: 180, 55: 70, 85: 15}
risks: {recent_stress: 1.5, short_sleep: 2}
requires: [high_caffeine]
duration: [1h, 3w]
choices: {onset: [hours], severity: [mild, moderate]}
opens: [palpitations, tremor, anxiety, insomnia]
findings:
  usual: [palpitations, tremor, anxiety]
  common: [insomnia, agitation, fast_pulse, on_edge]
  occasional: [headache, nausea, palpitations_skipped_beats, irritability, urinary_frequency, sweating,
      muscle_twitching, dizziness, tremor_on_action, racing_thoughts, lightheaded, palpitations_at_rest,
      poor_concentration, muscle_twitching_eyelid]
  rare: [diarrhoea, heartburn, chest_tightness, facial_flushing, abdominal_pain, indigestion, panic_attacks,
      breathlessness, high_blood_pressure_reading, polyuria, fatigue]
  against: [fever, weight_loss, fainting, heat_intolerance]
urgency: self_care
raises:
  - {when: {any: [chest_pain, fainting, vomiting_persistent, palpitations_ongoing]}, to: emergency}
lasts: [4h, 3d]
care: [fluids]
advice:
  - Have no more today, then cut down over a week.
  - Call a poisons centre if you took caffeine pills or powder.
watch: ['You get chest pain, faint or keep being sick.']
