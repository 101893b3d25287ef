name: Deep fungal infection
lay: A fungal infection inside the body
about: Some fungi from soil or bird droppings infect the lungs, sinuses or brain. A weak immune system raises the risk.
incidence: {0: 0.3, 30: 0.9, 65: 2.5}
female: 0.4
risks: {weak_immunity: 15, hiv: 4, bird_contact: 4, mould_exposure: 3, diabetes: 2, steroid_use: 3, recent_travel: 2}
duration: [1w, 3mo]
choices: {onset: [gradual, days]}
opens: [cough, fever, headache, weight_loss]
findings:
  0.9: [night_sweats, rash_tender_nodules, fever_prolonged]
  usual: [fever, cough, fatigue]
  common: [weight_loss, breathlessness, chest_pain, headache, xray_consolidation, sweating]
  occasional: [coughing_blood, joint_pain, swollen_glands, cough_over_3_weeks, xray_cavity, rash, fever_over_5_days,
      malaise, chills, appetite_loss, cough_productive, chest_pain_pleuritic, body_aches]
  rare: [skin_ulcer, facial_pain, black_scab, confusion, neck_stiffness, mouth_ulcers]
trigger: {all: [weak_immunity, fever, duration >= 2w, {any: [cough, headache, facial_pain]}]}
urgency: today
raises:
  - {when: {any: [confusion, breathlessness_at_rest, black_scab, swelling_around_eye_red]}, to: emergency}
resources: [labs, scan, specialist]
missing: [Blastomycosis, Invasive aspergillosis, Cryptococcosis, Mucormycosis]
check: [Immune health and places lived, A chest scan, Fungal antigen tests and cultures]
advice: ['Tell the doctor about travel, caves, birds and dusty work.']
watch: ['You get short of breath, muddled or swollen around an eye.']
