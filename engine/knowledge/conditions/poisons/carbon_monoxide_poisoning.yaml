name: Carbon monoxide poisoning
lay: Carbon monoxide poisoning
aka: [CO poisoning, carbon monoxide toxicity, carbon monoxide exposure]
icd10: T58.91XA
about: A gas with no smell, from faulty heaters, stoves or engines, stops the blood from carrying oxygen.
incidence: {0: 8, 30: 9, 80: 7}
risks: {household_same_headache: 80}
duration: [1h, 4w]
choices: {onset: [hours, days, gradual], severity: [moderate, mild, severe]}
opens: [headache, dizziness, nausea, fumes_exposure, fatigue]
findings:
  0.88: [headache]
  0.8: [blurred_vision]
  usual: [dizziness, fatigue, lightheaded]
  0.6: [fumes_exposure]
  0.55: [nausea, headache_better_away_from_home]
  common: [general_weakness, malaise, poor_concentration, headache_both_sides, headache_forehead]
  0.3: [confusion, drowsy, vomiting, headache_throbbing, fast_pulse]
  occasional: [breathlessness, unsteady, vision_change, headache_tight_band, headache_worse_lying_or_morning,
      symptoms_recurrent, headache_most_days, headache_recurrent, daytime_sleepiness, symptoms_seasonal, body_aches]
  0.1: [fainting, chest_pain, palpitations, memory_loss, irritability, fast_breathing, raised_lactate]
  rare: [smoke_inhalation, facial_flushing, unresponsive, seizure, abdominal_pain, chest_tightness, clumsiness,
      hard_to_wake, metabolic_acidosis]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, fainting, chest_pain, breathlessness, pregnant]}, to: ambulance}
service: poisons
lasts: [1d, 4w]
resources: [labs, ecg_xray]
care: [no_driving]
first_aid: fresh_air
advice:
  - Get everyone into fresh air now.
  - Do not go back in until the gas or fire service says it is safe.
  - A finger oxygen monitor can look normal with this poison.
watch: ['Anyone is confused, very sleepy or faints.', You have chest pain or are short of breath.]
