name: Oesophageal rupture
lay: A burst food pipe
aka: [Boerhaave syndrome, Boerhaave's syndrome, esophageal perforation, spontaneous esophageal rupture]
icd10: K22.3
about: The food pipe has split, most often after violent vomiting. It needs treatment at once.
incidence: {10: 0, 25: 0.3, 55: 1.3, 80: 1.5}
female: 0.2
risks: {recent_binge_drinking: 12, heavy_alcohol: 6, recent_surgery: 4}
duration: [30min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [chest_pain, vomiting, abdominal_pain]
findings:
  0.92: [chest_pain, chest_pain_severe, chest_pain_sudden, vomiting]
  0.86: [chest_pain_after_vomiting]
  usual: [back_pain_upper]
  0.65: [chest_pain_central, breathlessness, fast_pulse, abdominal_pain_upper_middle, abdominal_pain_severe,
      abdominal_pain_sudden, skin_crepitus, malaise, feels_very_ill]
  common: [chest_pain_to_back, chest_pain_pleuritic, chest_pain_sharp, chest_pain_over_15_minutes, chest_pain_at_rest,
      painful_swallowing, abdominal_pain, nausea, sweating, fast_breathing, vomiting_persistent, xray_effusion,
      raised_white_cells, breathlessness_sudden]
  0.36: [chest_pain_on_swallowing, vomiting_blood_after_retching]
  0.25: [fever, chest_pain_tearing, chest_pain_burning, chest_pain_one_sided, difficulty_swallowing, neck_pain,
      vomiting_blood, cold_sweat, low_blood_pressure_reading, getting_worse_quickly, pallor]
  occasional: [reduced_breath_sounds, abdominal_guarding, abdominal_pain_to_back, low_oxygen, abdominal_pain_tender]
  0.1: [hoarse_voice, back_pain, shoulder_pain, cough]
urgency: ambulance
lasts: [3w, 3mo]
resources: [labs, ecg_xray, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat or drink anything., Sit up while you wait.]
watch: [You become drowsy or struggle to breathe.]
