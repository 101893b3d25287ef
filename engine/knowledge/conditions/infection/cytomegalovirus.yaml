name: Cytomegalovirus infection
lay: CMV, a virus like glandular fever
aka: [CMV infection, CMV mononucleosis, cytomegaloviral disease]
icd10: B25.9
about: A common virus can cause weeks of fever and tiredness. It matters most in pregnancy or with weak immunity.
incidence: {0: 5, 15: 10, 30: 20, 55: 7, 80: 3}
risks: {organ_transplant: 60, weak_immunity: 6, nursery_or_school: 1.5, hiv: 15}
duration: [6d, 5w]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [fever, fatigue]
findings:
  0.88: [fever, fatigue]
  usual: [malaise, fever_over_5_days, raised_liver_enzymes, night_sweats, swollen_glands_neck]
  common: [body_aches, headache, sweating, appetite_loss, fever_prolonged]
  0.3: [sore_throat, swollen_glands, chills, splenomegaly]
  occasional: [general_weakness, high_fever]
  0.12: [rash, cough, nausea, diarrhoea, joint_pain, weight_loss, abdominal_pain]
  0.1: [hepatomegaly, low_platelets]
  rare: [jaundice, vision_change, floaters]
  against: [monospot_positive, tonsil_pus]
urgency: soon
raises:
  - {when: {any: [pregnant, weak_immunity]}, to: today}
lasts: [2w, 8w]
care: [rest, fluids, hygiene]
advice: ['Wash your hands often, and avoid kissing or sharing cups.']
watch: ['Your sight changes, or you turn yellow or get short of breath.']
