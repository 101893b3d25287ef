name: Brain metastases
lay: Cancer that has spread to the brain
aka: [cerebral metastases, secondary brain tumour, metastatic brain disease]
icd10: C79.31
about: Cancer from another part of the body has spread to the brain.
incidence: {15: 0, 42: 2.5, 65: 16, 85: 18}
female: 0.52
risks: {cancer_history: 35, active_cancer: 5, smoker: 2.5, skin_cancer_history: 3}
duration: [5d, 2mo]
choices:
  onset: [gradual, days]
  severity: [moderate, severe]
opens: [headache, confusion, seizure, one_sided_weakness, unsteady]
findings:
  usual: [headache, headache_progressive]
  common: [headache_worse_lying_or_morning, nausea, vomiting, fatigue, confusion, weight_loss]
  occasional: [seizure, seizure_first, one_sided_weakness, unsteady, personality_change, memory_loss, speech_difficulty,
    vision_change, blurred_vision, drowsy, limb_weakness, papilloedema, dizziness, appetite_loss, cough]
  rare: [double_vision, numbness]
  against: [fever]
urgency: emergency
lasts: ongoing
resources: [labs, scan, injected_drugs, specialist]
advice: [Call your cancer team and do not drive.]
watch: [There is a fit or the person is hard to wake.]
