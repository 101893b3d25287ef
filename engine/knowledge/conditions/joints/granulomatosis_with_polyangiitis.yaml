name: Granulomatosis with polyangiitis
lay: Inflamed vessels in the nose, lungs and kidneys
aka: [Wegener's granulomatosis, GPA, ANCA-associated vasculitis]
icd10: M31.30
about: The immune system inflames small blood vessels. It can harm the sinuses, lungs and kidneys.
incidence: {6: 0, 22: 0.7, 48: 2.5, 68: 5, 85: 3}
risks: {autoimmune_history: 2}
duration: [3w, 9mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [nosebleed, coughing_blood, blocked_nose, blood_in_urine, cough]
findings:
  0.9: [raised_crp_or_esr, night_sweats, rash_non_blanching, numbness_feet, leg_swelling_both, foot_drop]
  0.88: [autoantibodies_positive]
  usual: [fatigue, blocked_nose, urine_blood, joint_pain_several]
  0.6: [nosebleed, cough, nosebleed_recurrent, malaise, nasal_crusting]
  common: [runny_nose, facial_pain, facial_pain_cheeks_forehead, coughing_blood, fever, weight_loss, joint_pain,
      breathlessness, urine_protein, raised_creatinine, blocked_nose_over_3_months]
  0.3: [blood_in_urine, hearing_loss, sweating]
  occasional: [red_eye, ear_pain, body_aches, appetite_loss, chest_pain, xray_lung_mass, runny_nose_thick_coloured,
      cola_urine, rash, nose_misshapen, xray_cavity, headache, eye_pain, ear_fullness, low_haemoglobin,
      general_weakness, dark_urine]
  0.1: [mouth_ulcers, hoarse_voice, smell_loss, numbness, leg_swelling, limb_weakness, frothy_urine, skin_ulcer,
      wheeze, sore_throat, vision_change, ear_discharge]
  rare: [abdominal_pain, gum_swelling, swollen_glands, bulging_eye, joint_swelling]
urgency: today
raises:
  - {when: {any: [breathlessness, reduced_urine]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Ask for blood and urine tests today.]
watch: ['You cough up blood, get breathless or pass much less urine.']
