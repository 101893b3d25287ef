name: Acute HIV infection
lay: A new HIV infection
aka: [HIV seroconversion illness, acute retroviral syndrome, primary HIV infection, HIV initial infection]
icd10: B20
about: A flu-like illness can come a few weeks after catching HIV. With treatment, people live long and healthy lives.
incidence: {12: 0, 19: 6, 28: 14, 45: 6, 70: 0.7}
female: 0.2
risks: {new_sexual_partner: 20, injecting_drugs: 15, previous_sti: 4, anal_sex: 8, blood_exposure: 5}
duration: [3d, 4w]
choices: {onset: [days], severity: [moderate]}
opens: [fever, rash, sore_throat, swollen_glands, fatigue]
findings:
  0.88: [fever]
  usual: [fatigue, malaise, swollen_glands_neck, rash_trunk, rash_red, night_sweats]
  0.6: [swollen_glands, sore_throat, rash, body_aches]
  common: [headache, sweating, swollen_glands_widespread, joint_pain, rash_flat, rash_widespread, appetite_loss,
      fever_over_5_days, red_throat, joint_pain_several]
  0.3: [diarrhoea, mouth_ulcers, weight_loss, nausea]
  occasional: [chills, rash_face, rash_bumps, low_white_cells, low_platelets, raised_liver_enzymes, high_fever,
      general_weakness, painful_swallowing, swollen_glands_armpit, swollen_glands_groin]
  0.1: [genital_sores, vomiting, white_patches_mouth, cough, neck_stiffness, abdominal_pain, photophobia]
  against: [monospot_positive, rash_itchy, runny_nose]
urgency: soon
service: sexual_health
lasts: [1w, 4w]
care: [no_sex_until_seen]
advice:
  - Ask for an HIV test in the next day or two.
  - If a risk was in the last three days, get emergency prevention medicine now.
watch: ['You get a bad headache, a stiff neck or confusion.']
