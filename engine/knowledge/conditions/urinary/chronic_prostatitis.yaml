name: Chronic prostatitis
lay: Long-term pelvic pain in men
aka: [chronic pelvic pain syndrome, CP/CPPS, prostatodynia, chronic bacterial prostatitis]
icd10: N41.1
about: There is lasting pain around the prostate, often with no infection. It flares and settles.
incidence: {14: 0, 25: 180, 45: 300, 78: 150}
female: 0
risks: {previous_uti: 2.5, recent_stress: 1.7, anxiety_history: 1.7, irritable_bowel_history: 2, prostate_history: 2,
    previous_sti: 1.5}
duration: [6w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [perineal_pain, painful_ejaculation, dysuria, urinary_frequency, testicular_pain]
findings:
  0.85: [perineal_pain, abdominal_pain_lower, abdominal_pain_lower_middle, back_pain_lower, testicular_pain_dull_ache]
  usual: [urinary_incontinence_dribbling]
  0.55: [painful_ejaculation, urinary_frequency, symptoms_recurrent]
  0.36: [dysuria, testicular_pain, abdominal_pain, abdominal_pain_dull, weak_stream, urinary_urgency, back_pain,
      incomplete_emptying, pelvic_pressure, prostate_tender]
  occasional: [erectile_dysfunction, nocturia, groin_pain, penile_soreness, anal_pain, symptoms_worse_with_stress,
      abdominal_pain_recurrent, bladder_pain_on_filling, pubic_bone_pain]
  0.08: [blood_in_semen, low_libido, anxiety, fatigue, low_mood, buttock_pain, painful_sex, urinary_incontinence,
      insomnia]
  against: [fever, scrotal_swelling]
urgency: soon
lasts: ongoing
care: [pain_relief]
advice: [Warm baths can help., Avoid long spells of sitting or cycling.]
watch: [You get a fever or cannot pass urine.]
