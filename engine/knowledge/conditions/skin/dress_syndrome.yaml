name: Drug reaction with eosinophilia and systemic symptoms
lay: Severe whole-body medicine reaction
aka: [dress syndrome, drug hypersensitivity syndrome, anticonvulsant hypersensitivity syndrome]
icd10: D72.12
about: A medicine started weeks ago has caused a rash, fever and inflamed organs.
incidence: {0: 0.1, 15: 0.5, 50: 1.3, 80: 1.8}
female: 0.54
risks: {new_medicine: 50, antiepileptic_use: 15, recent_antibiotics: 4, gout_history: 4}
duration: [2d, 3w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [rash, fever, face_swelling]
findings:
  always: [rash]
  0.9: [fever, rash_widespread, rash_red]
  usual: [raised_eosinophils, raised_liver_enzymes, malaise, rash_itchy, rash_trunk, rash_spreading]
  0.6: [face_swelling, swollen_glands, swollen_glands_widespread, high_fever, rash_face]
  common: [fatigue, itching, rash_arms, rash_legs, rash_bumps, rash_flat]
  0.3: [rash_peeling, raised_creatinine, feels_very_ill, chills, swollen_glands_neck, eyelid_swelling,
      fever_over_5_days, raised_white_cells, raised_crp_or_esr]
  occasional: [sore_throat, appetite_loss, nausea, body_aches, itching_all_over, rash_scaly, hepatomegaly, fast_pulse,
      rash_painful, headache]
  0.1: [jaundice, dark_urine, cough, breathlessness, joint_pain, mouth_ulcers, abdominal_pain, rash_pustules,
      rash_blisters, vomiting]
  rare: [weight_loss]
urgency: emergency
lasts: [5w, 4mo]
resources: [labs, iv_fluids, specialist]
advice: ['Bring all your medicines, and ask the team before taking another dose.']
watch: ['You get breathless, confused or yellow.']
