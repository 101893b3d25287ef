name: Malaria
lay: Malaria
aka: [falciparum malaria, vivax malaria, plasmodium infection]
icd10: B54
about: A parasite spread by mosquitoes in the tropics. It can start up to a year after a trip, and can turn serious fast.
incidence: {0: 0.5, 10: 1.5, 30: 3.5, 55: 2.8, 80: 0.5}
female: 0.4
risks: {malaria_area_travel: 2000, recent_travel: 15, mosquito_exposure: 8}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [fever, chills, headache, diarrhoea, vomiting]
findings:
  always: [fever, malaria_test_positive]
  usual: [chills, sweating, headache, malaise, fatigue, body_aches, high_fever, low_platelets, raised_crp_or_esr,
      cough_dry]
  0.6: [rigors]
  common: [fever_comes_in_cycles, nausea, appetite_loss, general_weakness, fast_pulse, low_haemoglobin,
      raised_bilirubin, night_sweats, headache_severe]
  0.3: [vomiting, splenomegaly, insect_bite, fever_over_5_days]
  occasional: [diarrhoea, abdominal_pain, joint_pain, back_pain, dark_urine, dizziness, raised_liver_enzymes,
      feels_very_ill, raised_creatinine, low_white_cells, fever_returned_after_improving]
  0.15: [pallor, cough]
  0.12: [hepatomegaly]
  0.1: [jaundice]
  0.08: [fever_prolonged, weight_loss]
  rare: [confusion, drowsy, breathlessness, seizure, hard_to_wake]
  against: [rash, swollen_glands]
varies:
  - when: age < 6y
    findings:
      common: [vomiting, poor_feeding, irritable_child, pallor]
      occasional: [drowsy, cough, hepatomegaly, less_responsive_child]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, seizure]}, to: ambulance}
lasts: [1w, 3w]
resources: [labs, iv_fluids, injected_drugs, specialist]
care: [fluids]
advice:
  - Say where and when you travelled, and ask for a malaria blood test today.
  - You can have malaria even if you took tablets to prevent it.
watch: ['You become confused, very sleepy or have a fit.', Your eyes turn yellow or your pee is very dark.]
