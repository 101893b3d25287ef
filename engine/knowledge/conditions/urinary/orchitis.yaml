name: Orchitis
lay: Inflamed testicle
aka: [mumps orchitis, viral orchitis, acute orchitis]
icd10: N45.2
about: A testicle is inflamed, often from a virus such as mumps. It is swollen and sore.
incidence: {2: 1, 12: 6, 21: 22, 45: 8, 80: 6}
female: 0
risks: {unvaccinated: 8, sick_contact: 2.5, recent_cold: 2, new_sexual_partner: 1.5}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [testicular_pain, scrotal_swelling]
findings:
  always: [testicular_pain]
  0.9: [scrotal_swelling]
  usual: [abdominal_pain_lower]
  0.7: [testicular_pain_gradual, fever, scrotal_swelling_red_hot, malaise]
  0.4: [salivary_swelling, body_aches, headache, fatigue, chills]
  occasional: [nausea, face_swelling, high_fever, jaw_pain, groin_pain, testicular_pain_dull_ache]
  0.1: [appetite_loss, swollen_glands, raised_crp_or_esr, testicular_pain_sudden_severe, sore_throat]
  0.08: [vomiting, abdominal_pain, dysuria]
  against: [absent_cremasteric_reflex]
urgency: today
raises:
  - {when: {any: [feels_very_ill, neck_stiffness]}, to: emergency}
lasts: [1w, 3w]
resources: [labs, scan]
care: [pain_relief, rest]
advice: [Wear snug underwear and use a wrapped cold pack.]
watch: ['The pain is sudden or severe, as a twisted testicle feels the same.']
