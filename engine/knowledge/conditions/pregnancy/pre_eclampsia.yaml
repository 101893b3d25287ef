name: Pre-eclampsia
lay: Pre-eclampsia, high blood pressure in pregnancy
aka: [preeclampsia, toxaemia of pregnancy, severe pre-eclampsia]
icd10: O14.90
about: Blood pressure has risen in later pregnancy or just after birth. It can harm both parent and baby, and can worsen fast.
incidence: {11: 0, 16: 40, 24: 170, 32: 250, 41: 80, 48: 5, 55: 0}
female: 1
risks: {pregnant: 100, pregnancy_over_20_weeks: 10000, postpartum: 1000, hypertension: 4, diabetes: 3,
    kidney_disease: 3, obesity: 2.5, autoimmune_history: 2, fertility_treatment: 1.7, hysterectomy: 0.01,
    postmenopausal: 0.001, pregnancy_early: 1, pregnancy_multiple: 300, previous_childbirth: 0.6}
duration: [4h, 2w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [headache, vision_change, abdominal_pain, high_blood_pressure_reading, face_swelling, leg_swelling,
    hand_swelling]
findings:
  0.9: [high_blood_pressure_reading, urine_protein, leg_swelling_both]
  usual: [headache, blurred_vision, ankle_swelling]
  0.55: [leg_swelling, abdominal_pain_right_upper, abdominal_pain_upper_middle]
  common: [vision_change, headache_severe, headache_throbbing, headache_forehead, headache_both_sides, face_swelling,
      hand_swelling, foot_swelling, malaise, very_high_blood_pressure, brisk_reflexes, leg_swelling_pitting]
  0.3: [abdominal_pain, nausea]
  occasional: [flashes_of_light, weight_gain, general_swelling, vomiting, dizziness, raised_liver_enzymes,
      low_platelets, clonus, raised_urate, raised_creatinine]
  0.15: [fatigue, puffy_eyes_both, eyelid_swelling]
  0.1: [floaters, breathlessness, reduced_urine, reduced_fetal_movement, frothy_urine, heartburn, photophobia,
      visual_aura]
  0.05: [no_symptoms]
  0.02: [seizure, confusion]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [seizure, confusion, breathlessness, vision_loss]}, to: ambulance}
service: maternity
lasts: [1w, 6w]
resources: [labs, injected_drugs, specialist]
care: [no_driving]
advice: [Call your maternity unit now and go in to be checked., Take your pregnancy notes with you.]
watch: ['You have a fit, become confused, or struggle to breathe.', 'You bleed, or the baby moves less.']
