name: Chronic subdural haematoma
lay: Slow bleed on the surface of the brain
aka: [chronic subdural hematoma, subdural haematoma in old age, subacute subdural haematoma]
icd10: I62.03
about: Blood has slowly pooled under the skull, often weeks after a small knock.
incidence: {25: 0.2, 50: 3, 70: 28, 88: 110}
female: 0.33
risks: {anticoagulant: 6, antiplatelet: 2, heavy_alcohol: 4, past_head_injury: 12, frailty: 2, dementia_history: 1.5}
duration: [4d, 2mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [confusion, headache, unsteady, drowsy, memory_loss, one_sided_weakness, personality_change]
findings:
  0.9: [head_injury, injury_fall]
  usual: [confusion, headache]
  0.6: [unsteady, confusion_fluctuating, headache_progressive]
  common: [drowsy, memory_loss, personality_change, recurrent_falls, injury, headache_most_days, headache_one_sided,
      memory_loss_progressive, arm_weakness, leg_weakness, slurred_speech, word_finding_difficulty]
  0.3: [one_sided_weakness]
  occasional: [speech_difficulty, nausea, poor_concentration, fatigue, limb_weakness, reduced_mobility,
      daytime_sleepiness, headache_worse_lying_or_morning, general_weakness, clumsiness, irritability]
  0.1: [vomiting, urinary_incontinence, dizziness]
  rare: [seizure, face_droop, papilloedema, vision_change, bruising]
  against: [fever]
urgency: emergency
lasts: [1mo, 3mo]
resources: [labs, scan, specialist]
care: [no_driving]
advice: ['Bring a list of medicines, above all any blood thinners.']
watch: [They are hard to wake or have a fit.]
