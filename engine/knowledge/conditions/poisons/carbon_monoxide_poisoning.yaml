name: Carbon monoxide poisoning
lay: Carbon monoxide poisoning
aka: [CO poisoning, carbon monoxide toxicity, carbon monoxide exposure]
icd10: T58.91XA
about: A gas with no smell, from faulty heaters, stoves or engines, stops the blood from carrying oxygen.
incidence: {0: 8, 30: 9, 80: 7}
risks: {household_same_headache: 80}
duration: [1h, 2w]
choices: {onset: [hours, days, gradual], severity: [moderate, mild, severe]}
opens: [headache, dizziness, nausea, fumes_exposure]
findings:
  0.88: [headache]
  usual: [fumes_exposure, dizziness, fatigue, lightheaded]
  0.55: [nausea, headache_better_away_from_home]
  common: [general_weakness, malaise, poor_concentration, headache_both_sides, headache_forehead]
  0.3: [confusion, drowsy, vomiting, headache_throbbing, fast_pulse]
  occasional: [breathlessness, unsteady, vision_change, headache_tight_band, headache_worse_lying_or_morning,
               symptoms_recurrent]
  0.8: [blurred_vision]
  0.1: [fainting, chest_pain, palpitations, memory_loss, irritability, fast_breathing, raised_lactate]
  rare: [smoke_inhalation, facial_flushing, unresponsive, seizure, abdominal_pain]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, fainting, chest_pain, breathlessness, pregnant]}, to: ambulance}
service: poisons
first_aid: fresh_air
lasts: [1d, 4w]
resources: [labs, ecg_xray]
care: [no_driving]
advice:
  - Get everyone into fresh air now.
  - Do not go back in until the gas or fire service says it is safe.
  - A finger oxygen monitor can look normal with this poison.
watch:
  - Anyone is confused, very sleepy or faints.
  - You have chest pain or are short of breath.
