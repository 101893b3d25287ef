name: Typhoid fever
lay: Typhoid
aka: [enteric fever, paratyphoid fever, Salmonella Typhi infection]
icd10: A01.00
about: Germs from food or water abroad cause a fever that climbs day by day. It needs antibiotics.
incidence: {0: 0.4, 8: 1.3, 28: 1.4, 60: 0.4}
risks: {recent_travel: 120, malaria_area_travel: 250, untreated_water: 6, suspect_food: 3}
duration: [3d, 4w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fever, abdominal_pain, headache]
findings:
  0.99: [fever]
  usual: [high_fever, fever_over_5_days, headache, malaise, fatigue, appetite_loss, rash_trunk, rash_red]
  0.6: [abdominal_pain]
  common: [chills, diarrhoea, body_aches, nausea, general_weakness, abdominal_pain_all_over, abdominal_pain_tender,
      cough_dry, raised_liver_enzymes, raised_crp_or_esr]
  0.3: [constipation, cough, splenomegaly, hepatomegaly]
  0.25: [rigors]
  occasional: [rash, vomiting, slow_pulse, sweating, bloating, weight_loss, low_white_cells, fever_prolonged,
      low_platelets, low_haemoglobin, abdominal_swelling, abdominal_pain_dull, rash_flat, headache_forehead]
  0.1: [sore_throat, joint_pain, pallor, dizziness]
  rare: [confusion, blood_in_stool, drowsy, nosebleed, swollen_glands, black_stool, dark_urine]
  0.03: [jaundice]
varies:
  - when: age < 6y
    findings:
      common: [diarrhoea, vomiting]
      occasional: [poor_feeding, irritable_child]
urgency: emergency
lasts: [2w, 4w]
resources: [labs, iv_fluids, injected_drugs]
care: [fluids, hygiene]
advice: ['Say where you travelled, and ask for a malaria test too.', Do not cook for others.]
watch: ['You get sudden belly pain, black poo or confusion.']
