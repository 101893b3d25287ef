name: Histoplasmosis
lay: A lung fungus from bat or bird droppings
aka: [pulmonary histoplasmosis, Darling's disease, cave disease]
icd10: B39.9
about: A fungus breathed in from bat or bird droppings infects the lungs.
incidence: {1: 0.1, 40: 0.6, 80: 0.6}
female: 0.38
risks: {bird_contact: 20, recent_travel: 6, weak_immunity: 6, animal_contact: 3, outdoor_exposure: 3}
duration: [5d, 2mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [fever, cough, chest_pain, breathlessness]
findings:
  usual: [fever, cough, cough_dry, fatigue]
  common: [chills, headache, body_aches, chest_pain, breathlessness, malaise, xray_hilar_nodes]
  occasional: [weight_loss, sweating, night_sweats, joint_pain, chest_pain_pleuritic, xray_consolidation,
      appetite_loss, swollen_glands, chest_tightness, general_weakness, fever_over_5_days, cough_over_3_weeks,
      breathlessness_on_exertion, xray_interstitial]
  rare: [mouth_ulcers, splenomegaly, cough_productive, coughing_blood, rash]
  against: [runny_nose]
urgency: today
lasts: [3w, 3mo]
resources: [labs, ecg_xray]
advice: ['Tell the doctor about caves, barns and travel.']
watch: [You are breathless at rest or confused.]
