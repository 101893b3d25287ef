name: Scrub typhus
lay: A fever from mite bites abroad
aka: [tsutsugamushi disease, Orientia tsutsugamushi infection, bush typhus, mite-borne typhus]
icd10: A75.3
about: A mite bite in Asia or the Pacific causes fever and often a black scab. Antibiotics work quickly.
incidence: {0: 0.02, 30: 0.1, 80: 0.05}
risks: {recent_travel: 120, malaria_area_travel: 200, outdoor_exposure: 10}
duration: [3d, 2w]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [fever, headache, black_scab, rash]
findings:
  0.99: [fever]
  usual: [headache, high_fever, body_aches, chills, malaise, raised_liver_enzymes, rash_trunk, rash_red, red_eye_both]
  0.6: [black_scab]
  common: [swollen_glands, rash, fever_over_5_days, fatigue, headache_severe, low_platelets, rash_flat, rash_bumps]
  0.3: [rigors]
  occasional: [cough, nausea, vomiting, red_eye, abdominal_pain, insect_bite, breathlessness, appetite_loss,
      splenomegaly, sweating, hepatomegaly, joint_pain, diarrhoea, photophobia]
  0.08: [confusion, hearing_loss, jaundice, skin_ulcer]
urgency: emergency
lasts: [1w, 3w]
resources: [labs, injected_drugs]
advice: ['Say where you travelled, and show any scab.', Ask for a malaria test too.]
watch: [You get short of breath or confused.]
