name: Mushroom poisoning
lay: Poisoning from wild mushrooms
aka: [amatoxin poisoning, death cap poisoning, Amanita poisoning, mycetism]
icd10: T62.0X1A
about: Some wild mushrooms destroy the liver. Sickness that starts hours later and then eases can be the worst kind.
incidence: {0: 1, 2: 6, 10: 1, 45: 1.5, 85: 1}
risks: {outdoor_exposure: 4, suspect_food: 4}
duration: [2h, 3d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [swallowed_poison, vomiting, diarrhoea, abdominal_pain]
findings:
  0.95: [swallowed_poison, wild_mushrooms_eaten]
  usual: [vomiting, nausea, diarrhoea, diarrhoea_watery, abdominal_pain, abdominal_pain_cramping]
  common: [diarrhoea_profuse, general_weakness, raised_liver_enzymes]
  0.3: [bloody_diarrhoea]
  occasional: [jaundice, sweating, dizziness, confusion, reduced_urine, vomiting_persistent, thirst, raised_inr,
      malaise, fatigue, headache, fast_pulse, muscle_cramps, abdominal_pain_right_upper, raised_bilirubin,
      raised_creatinine, dark_urine]
  rare: [hallucinations, drooling, drowsy, seizure, blood_in_stool, agitation, low_blood_sugar]
urgency: emergency
service: poisons
lasts: [1d, 3w]
resources: [labs, iv_fluids, specialist]
first_aid: poisoning
advice: ['Go now, even if you feel better.', Take a piece of the mushroom or a photo.]
watch: ['You turn yellow, sleepy or muddled.']
