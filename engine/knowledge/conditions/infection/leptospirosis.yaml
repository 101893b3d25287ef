name: Leptospirosis
lay: An infection from water or animal wee
aka: [Weil's disease, Weil disease, leptospira infection]
icd10: A27.9
about: Germs from animal wee get in through cuts or fresh water. They can harm the liver and kidneys.
incidence: {0: 0.02, 14: 0.25, 35: 0.6, 75: 0.15}
female: 0.25
risks: {swimming: 15, untreated_water: 20, animal_contact: 6, farm_animal_contact: 15, recent_travel: 10,
    outdoor_exposure: 3, fresh_water_exposure: 30, rodent_contact: 40}
duration: [2d, 10d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [fever, body_aches, headache, jaundice]
findings:
  always: [fever]
  0.85: [body_aches, headache, calf_pain, red_eye_both]
  usual: [high_fever, chills, malaise]
  common: [red_eye, leg_pain, nausea, vomiting, rigors, fatigue, headache_severe, raised_creatinine,
      raised_liver_enzymes, low_platelets, raised_white_cells, raised_crp_or_esr, leg_pain_both]
  0.3: [jaundice, abdominal_pain, dark_urine, diarrhoea]
  occasional: [cough, reduced_urine, back_pain, appetite_loss, photophobia, raised_ck, sweating, joint_pain,
      general_weakness, raised_bilirubin, hepatomegaly, fever_returned_after_improving, fever_over_5_days, eye_pain]
  0.1: [swollen_glands, sore_throat]
  0.08: [rash, neck_stiffness, coughing_blood, breathlessness]
urgency: today
raises:
  - {when: {any: [jaundice, reduced_urine, breathlessness, neck_stiffness]}, to: emergency}
lasts: [1w, 4w]
resources: [labs, injected_drugs]
care: [fluids]
advice: ['Tell the doctor about any contact with fresh water, floods or animals.']
watch: ['You turn yellow, pass little urine or cough blood.']
