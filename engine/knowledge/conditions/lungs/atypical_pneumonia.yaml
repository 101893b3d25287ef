name: Atypical pneumonia
lay: Walking pneumonia
aka: [mycoplasma pneumonia, Mycoplasma pneumoniae infection, chlamydial pneumonia, primary atypical pneumonia]
icd10: J15.7
about: This milder lung infection builds slowly, with a nagging dry cough. Antibiotics usually help.
incidence: {0: 20, 7: 350, 18: 220, 40: 100, 75: 70}
female: 0.5
risks: {sick_contact: 2.5, crowded_living: 3, nursery_or_school: 1.6, bird_contact: 3, recent_cold: 2}
duration: [4d, 3w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [cough, fever, fatigue, headache]
findings:
  always: [cough]
  usual: [cough_dry, fever, fatigue, malaise, xray_consolidation, breathlessness_on_exertion]
  common: [headache, sore_throat, body_aches, crackles, chills, raised_crp_or_esr, chest_pain_pleuritic, crackles_focal]
  0.3: [breathlessness]
  occasional: [chest_pain, cough_productive, cough_fits, cough_at_night, wheeze, appetite_loss, runny_nose,
      fever_over_5_days, chest_tightness, sweating, cough_over_3_weeks, sputum_clear, sputum_coloured,
      general_weakness, blocked_nose, fast_pulse, high_fever, headache_severe]
  rare: [ear_pain, rash, rash_target, diarrhoea, joint_pain, nausea, hoarse_voice, swollen_glands,
      swollen_glands_neck, fast_breathing, vomiting, low_oxygen, confusion, nosebleed, photophobia,
      raised_liver_enzymes, rigors]
urgency: today
raises:
  - {when: {all: [age >= 65y, {any: [fast_breathing, confusion, low_oxygen]}]}, to: emergency}
lasts: [2w, 6w]
resources: [labs, ecg_xray]
care: [fluids, fever_care, cough_care]
advice: ['Rest, and keep drinking.']
watch: [It is hard to breathe while resting.]
