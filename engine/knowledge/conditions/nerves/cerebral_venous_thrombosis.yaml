name: Cerebral venous sinus thrombosis
lay: Clot in a vein of the brain
aka: [cerebral venous thrombosis, CVST, dural sinus thrombosis, sagittal sinus thrombosis]
icd10: I67.6
about: A clot is blocking a vein that drains the brain. Pressure builds and can cause fits or a stroke.
incidence: {0: 1, 12: 0.7, 30: 2.8, 60: 1.4}
female: 0.72
risks: {oestrogen_use: 7, postpartum: 20, pregnant: 5, previous_clot: 6, family_clot: 3, active_cancer: 4, obesity: 2,
    recent_surgery: 2, inflammatory_bowel_history: 3}
duration: [1d, 3w]
choices: {onset: [days, hours], severity: [severe]}
opens: [headache, seizure]
findings:
  0.93: [headache]
  0.9: [tinnitus_pulsing]
  usual: [headache_severe, headache_progressive, seizure_first]
  common: [headache_worse_lying_or_morning, nausea, vomiting, vision_change, blurred_vision, papilloedema,
      headache_worse_cough_strain, raised_d_dimer, headache_both_sides, headache_one_sided, headache_most_days,
      seizure_one_part]
  0.35: [seizure]
  occasional: [one_sided_weakness, confusion, drowsy, double_vision, speech_difficulty, photophobia,
      headache_wakes_from_sleep, headache_throbbing, headache_back_of_head, headache_worse_bending, vision_loss,
      dizziness]
  0.1: [headache_thunderclap, one_sided_numbness, neck_pain, tinnitus, limb_weakness, numbness, fatigue]
  against: [headache_recurrent]
urgency: emergency
lasts: [1mo, 6mo]
resources: [labs, scan, injected_drugs, specialist]
care: [no_driving]
advice: [Have someone take you to hospital now.]
watch: ['You have a fit, weakness or drowsiness.']
