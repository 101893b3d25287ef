name: Brucellosis
lay: An infection from raw milk or farm animals
aka: [undulant fever, Malta fever, Mediterranean fever, brucella infection]
icd10: A23.9
about: Germs from raw milk or animals cause weeks of fever, sweats and aches. It needs a long course of antibiotics.
incidence: {0: 0.03, 15: 0.1, 40: 0.2, 80: 0.08}
female: 0.38
risks: {farm_animal_contact: 60, recent_travel: 15, suspect_food: 10, unpasteurised_dairy: 150}
duration: [1w, 3mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [fever, sweating, joint_pain, back_pain, fatigue]
findings:
  0.93: [fever]
  usual: [sweating, night_sweats, fatigue, malaise, joint_pain, fever_over_5_days, back_pain_lower, fever_prolonged]
  common: [fever_comes_in_cycles, body_aches, back_pain, chills, headache, appetite_loss, weight_loss,
      joint_pain_several, raised_liver_enzymes, raised_crp_or_esr]
  occasional: [splenomegaly, hepatomegaly, swollen_glands, abdominal_pain, hip_pain, general_weakness, high_fever,
      rigors, nausea, low_haemoglobin, low_white_cells, buttock_pain, excessive_sweating]
  0.1: [knee_pain, diarrhoea]
  0.08: [testicular_pain, cough, low_mood, joint_swelling, constipation]
  rare: [rash, scrotal_swelling, dizziness, limp, neck_pain, jaundice]
urgency: today
lasts: [6w, 6mo]
resources: [labs]
advice: ['Tell the doctor about any raw milk, cheese or work with animals.']
watch: ['You get a stiff neck, weak legs or breathlessness.']
