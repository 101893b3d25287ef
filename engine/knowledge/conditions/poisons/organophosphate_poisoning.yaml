name: Organophosphate poisoning
lay: Pesticide poisoning
aka: [cholinergic toxidrome, insecticide poisoning, carbamate poisoning, cholinergic toxicity]
icd10: T60.0X1A
about: Some insect sprays overdrive the nerves. The body pours out sweat, spit and tears, and breathing can fail.
incidence: {0: 0.5, 2: 2, 10: 0.5, 30: 2.5, 85: 0.8}
female: 0.3
risks: {farm_animal_contact: 5}
duration: [20min, 12h]
choices: {onset: [hours, sudden], severity: [severe]}
opens: [chemical_exposure, vomiting, breathlessness, drooling, sweating]
findings:
  0.9: [chemical_exposure, pesticide_exposure, blurred_vision]
  usual: [drooling, sweating, pinpoint_pupils, vomiting, nausea, watery_eyes]
  common: [diarrhoea, abdominal_pain, abdominal_pain_cramping, breathlessness, wheeze, muscle_twitching,
      general_weakness, slow_pulse, excessive_sweating, vision_change]
  occasional: [confusion, headache, dizziness, urinary_incontinence, runny_nose, cough, chest_tightness,
      swallowed_poison, muscle_cramps, drowsy, urinary_frequency, cough_productive, crackles, anxiety, fatigue,
      tremor, limb_weakness, low_oxygen, fast_breathing]
  rare: [seizure, bowel_incontinence, suicide_attempt, unresponsive, agitation]
  against: [dry_mouth, large_pupils]
urgency: ambulance
lasts: [2d, 3w]
resources: [labs, ecg_xray, injected_drugs, specialist]
first_aid: poisoning
advice: [Take off soiled clothes and wash the skin., Helpers should wear gloves.]
watch: [Breathing gets hard or there is a fit.]
