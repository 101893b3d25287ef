name: Tuberculous meningitis
lay: TB of the brain lining
aka: [TB meningitis, meningeal tuberculosis]
icd10: A17.0
about: TB germs inflame the lining of the brain over days or weeks. It needs hospital treatment.
incidence: {0: 0.3, 3: 0.3, 10: 0.1, 30: 0.3, 75: 0.25}
risks: {tb_contact: 40, tuberculosis_history: 20, hiv: 30, weak_immunity: 4, crowded_living: 5, recent_travel: 5,
    heavy_alcohol: 2}
duration: [6d, 6w]
choices: {onset: [gradual, days], severity: [severe, moderate]}
opens: [headache, fever, confusion, vomiting]
findings:
  0.85: [headache, fever, night_sweats]
  usual: [fever_over_5_days, headache_progressive, malaise, fatigue, meningism, double_vision, cough_over_3_weeks]
  common: [neck_stiffness, vomiting, nausea, confusion, drowsy, appetite_loss, weight_loss, headache_severe,
      fever_prolonged, low_sodium]
  occasional: [photophobia, sweating, personality_change, vision_change, cough, irritability, seizure,
      general_weakness, papilloedema]
  rare: [one_sided_weakness, face_droop, droopy_eyelid, swollen_glands]
varies:
  - when: age < 3y
    findings:
      common: [irritable_child, poor_feeding, seizure]
      occasional: [bulging_fontanelle, poor_growth, headache]
urgency: emergency
lasts: [9mo, 1y]
resources: [labs, scan, injected_drugs, specialist, procedure]
advice: [Tell the staff about any contact with TB. Do not drive yourself.]
watch: [There is a fit or it is hard to stay awake.]
