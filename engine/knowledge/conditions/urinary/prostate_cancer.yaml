name: Prostate cancer
lay: Cancer of the prostate gland
aka: [prostatic adenocarcinoma, prostate carcinoma, carcinoma of the prostate, metastatic prostate cancer]
icd10: C61
about: A growth has formed in the prostate. It often grows slowly, but can spread to the bones.
incidence: {35: 0, 48: 20, 62: 200, 78: 450}
female: 0
risks: {family_prostate_cancer: 3.5, family_breast_ovarian_cancer: 1.6, prostate_history: 2}
duration: [6w, 18mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [weak_stream, nocturia, urinary_frequency, back_pain, blood_in_urine]
findings:
  0.92: [raised_psa]
  usual: [blood_in_urine_painless, abdominal_pain_lower]
  0.68: [weak_stream, nocturia, prostate_hard, back_pain_lower]
  0.5: [urinary_frequency, incomplete_emptying, back_pain_at_night]
  common: [urinary_incontinence_dribbling, bone_pain_at_night, back_pain_over_3_months]
  0.3: [back_pain, weight_loss, bone_pain, fatigue, urinary_urgency, erectile_dysfunction]
  occasional: [blood_in_urine, urinary_incontinence, prostate_enlarged]
  0.1: [general_weakness, urine_blood, low_haemoglobin, raised_alkaline_phosphatase, no_symptoms, pelvic_pressure,
      abdominal_pain]
  0.09: [blood_in_semen, hip_pain, appetite_loss, urinary_retention, perineal_pain, dysuria]
  rare: [leg_swelling, swollen_glands, constipation]
  against: [fever]
urgency: soon
raises:
  - {when: leg_weakness, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Ask for a prostate check and blood test.]
watch: ['You cannot pass urine, or get back pain with weak or numb legs.']
