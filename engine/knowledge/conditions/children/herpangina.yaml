name: Herpangina
lay: A virus with blisters in the throat
aka: [enteroviral vesicular pharyngitis, coxsackie pharyngitis, vesicular pharyngitis]
icd10: B08.5
about: A virus causes fever and small sores at the back of the mouth. It clears in about a week.
incidence: {0: 150, 1.5: 1200, 4: 900, 9: 200, 16: 25, 40: 4}
risks: {nursery_or_school: 2, sick_contact: 2.5}
duration: [1d, 4d]
choices: {onset: [hours, days], severity: [moderate]}
opens: [fever, sore_throat, mouth_ulcers]
findings:
  0.92: [fever]
  0.9: [mouth_ulcers_back_of_mouth]
  usual: [sore_throat, mouth_ulcers, mouth_ulcers_multiple, painful_swallowing, appetite_loss, red_throat,
      swollen_glands_neck]
  common: [high_fever, mouth_pain, drooling, poor_feeding, irritable_child, malaise]
  occasional: [headache, vomiting, swollen_glands, abdominal_pain, fatigue, difficulty_swallowing, crying_excessively]
  0.08: [body_aches, diarrhoea, nausea]
  rare: [neck_pain, reduced_urine, runny_nose]
  against: [rash, gum_swelling, gum_bleeding, tonsil_pus, lip_blisters]
urgency: self_care
raises:
  - {when: {any: [reduced_urine, no_tears]}, to: today}
lasts: [4d, 10d]
care: [fluids, fever_care, hygiene]
advice: [Offer cold drinks and soft food.]
watch: [The child will not drink or has few wet nappies.]
