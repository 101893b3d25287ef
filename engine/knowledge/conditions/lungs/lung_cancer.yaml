name: Lung cancer
lay: Lung cancer
aka: [bronchogenic carcinoma, lung carcinoma, lung tumour, pulmonary neoplasm, non-small cell lung cancer,
    small cell lung cancer]
icd10: C34.90
about: A growth in the lung. Other causes of these symptoms are more common, but a chest X-ray is needed to check.
incidence: {15: 0, 30: 1, 45: 20, 60: 140, 75: 380}
female: 0.47
risks: {smoker: 14, ex_smoker: 6, copd_history: 2.5, dust_or_asbestos_work: 3, cancer_history: 1.5,
    asbestos_work: 1.6, radiation_exposure: 2, other_lung_disease: 2, family_same_problem: 1.6}
duration: [4w, 8mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [cough, coughing_blood, breathlessness, weight_loss, chest_pain]
findings:
  0.85: [xray_lung_mass, cough_over_3_weeks, coughing_blood_streaks_only]
  usual: [cough, breathlessness_on_exertion, breathlessness_progressive, hoarse_voice_over_3_weeks]
  0.6: [swollen_glands_neck, swollen_glands_hard_fixed, night_sweats]
  0.55: [weight_loss, breathlessness, fatigue]
  common: [appetite_loss, cough_productive, cough_dry, chest_pain_one_sided, chest_pain_dull,
      swollen_glands_above_collarbone, swollen_glands_persistent]
  0.3: [coughing_blood, chest_pain, chest_pain_pleuritic, reduced_exercise_tolerance]
  occasional: [general_weakness, malaise, reduced_breath_sounds, xray_effusion, dull_percussion, low_haemoglobin,
      sputum_daily, xray_hilar_nodes, cough_at_night]
  0.12: [hoarse_voice, wheeze, finger_clubbing, frequent_infections, bone_pain, shoulder_pain, back_pain,
      swollen_glands, sweating]
  rare: [difficulty_swallowing, high_calcium, low_sodium, fever, headache, arm_pain, chest_tightness, neck_lump,
      pallor, joint_pain, numbness, limb_weakness, dizziness, constipation, confusion]
  0.02: [face_swelling, droopy_eyelid]
urgency: soon
raises:
  - {when: {any: [coughing_blood, face_swelling]}, to: today}
lasts: ongoing
resources: [labs, ecg_xray, scan]
care: [stop_smoking]
advice:
  - Ask for an appointment this week, and say how long the symptoms have lasted.
  - Mention any smoking, weight loss or work with asbestos.
watch: [You cough up more than streaks of blood., 'Your face or neck swells, or it is hard to breathe at rest.']
