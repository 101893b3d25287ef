name: Spinal tuberculosis
lay: TB of the spine
aka: [Pott disease, tuberculous spondylitis, vertebral tuberculosis]
icd10: A18.01
about: TB germs slowly damage the bones of the back. It needs a scan and months of antibiotics.
incidence: {0: 0.1, 10: 0.2, 30: 0.9, 75: 0.9}
female: 0.45
risks: {tb_contact: 25, tuberculosis_history: 25, hiv: 10, weak_immunity: 3, crowded_living: 5, recent_travel: 5,
    blood_disorder_ancestry: 5, diabetes: 2}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [back_pain, limb_weakness, fever]
findings:
  0.93: [back_pain]
  0.85: [night_sweats, leg_weakness, raised_crp_or_esr]
  usual: [back_pain_spine_tender, fever_over_5_days, numbness_leg, cough_over_3_weeks]
  common: [back_pain_upper, back_pain_lower, back_pain_at_night, back_pain_over_3_months, back_pain_worse_movement,
      back_stiffness, fever, fever_prolonged, weight_loss, sweating, fatigue, malaise, appetite_loss, both_legs_weak]
  occasional: [limb_weakness, numbness, spine_curve, back_pain_down_leg, back_pain_severe, unsteady, cough,
      low_haemoglobin, leg_pain]
  rare: [neck_pain, groin_lump, hip_pain, limp, swollen_glands, urinary_retention, urinary_incontinence, height_loss]
urgency: today
raises:
  - {when: {any: [limb_weakness, numbness, urinary_incontinence]}, to: emergency}
lasts: [6mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid lifting until your back has been checked.]
watch: ['Your legs go weak or numb, or you lose control of your bladder.']
