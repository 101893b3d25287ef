name: Brain metastases
lay: Cancer that has spread to the brain
aka: [cerebral metastases, secondary brain tumour, metastatic brain disease]
icd10: C79.31
about: Cancer from another part of the body has spread to the brain.
incidence: {15: 0, 42: 2.5, 65: 16, 85: 18}
female: 0.52
risks: {cancer_history: 35, active_cancer: 5, smoker: 2.5, skin_cancer_history: 3}
duration: [5d, 2mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [headache, confusion, seizure, one_sided_weakness, unsteady]
findings:
  usual: [headache, headache_progressive]
  common: [headache_worse_lying_or_morning, nausea, vomiting, fatigue, confusion, weight_loss, weakness_progressive]
  occasional: [seizure, seizure_first, one_sided_weakness, unsteady, personality_change, memory_loss,
      speech_difficulty, vision_change, blurred_vision, drowsy, limb_weakness, papilloedema, dizziness, appetite_loss,
      cough, arm_weakness, headache_both_sides, headache_most_days, headache_one_sided, headache_severe,
      headache_wakes_from_sleep, headache_worse_bending, headache_worse_cough_strain, leg_weakness,
      memory_loss_progressive, seizure_one_part, vision_loss, vision_loss_gradual, vision_loss_side, vomiting_morning,
      word_finding_difficulty]
  rare: [double_vision, numbness, brisk_reflexes, clumsiness, headache_back_of_head, headache_forehead,
      headache_throbbing, irritability, poor_concentration]
  against: [fever]
urgency: emergency
lasts: ongoing
resources: [labs, scan, injected_drugs, specialist]
advice: [Call your cancer team and do not drive.]
watch: [There is a fit or the person is hard to wake.]
