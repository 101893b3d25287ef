name: Listeriosis
lay: Listeria infection from food
aka: [listeria, Listeria monocytogenes infection, invasive listeriosis]
icd10: A32.9
about: Germs from chilled foods such as soft cheese cause fever and aches. It is serious in pregnancy, old age or weak immunity.
incidence: {0: 2, 0.3: 0.1, 15: 0.1, 30: 0.4, 55: 0.4, 80: 2.5}
female: 0.55
risks: {pregnant: 18, weak_immunity: 12, suspect_food: 8, active_cancer: 5, unpasteurised_dairy: 20, heavy_alcohol: 2,
    diabetes: 2}
duration: [1d, 7d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [fever, body_aches, diarrhoea, headache]
findings:
  0.93: [fever]
  usual: [body_aches, malaise]
  common: [chills, headache, fatigue, diarrhoea, nausea, raised_white_cells]
  occasional: [vomiting, back_pain, abdominal_pain, neck_stiffness, confusion, high_fever, rigors, appetite_loss,
      joint_pain]
  0.08: [unsteady, drowsy, reduced_fetal_movement, contractions, seizure, photophobia, sore_throat]
urgency: today
raises:
  - {when: {any: [pregnant, weak_immunity, neck_stiffness, age >= 65y]}, to: emergency}
lasts: [1w, 4w]
resources: [labs, injected_drugs]
care: [fluids]
advice: ['Tell the doctor what you have eaten, and if you are pregnant.']
watch: ['You get a stiff neck or confusion, or the baby moves less.']
