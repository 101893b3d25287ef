name: Ludwig's angina
lay: Severe infection under the tongue
aka: [Ludwig angina, submandibular space infection, cellulitis of the floor of the mouth]
icd10: K12.2
about: A tooth infection has spread under the tongue and jaw. It can close the airway.
incidence: {2: 0.1, 20: 0.8, 45: 1.5, 80: 1.2}
female: 0.36
risks: {recent_dental_work: 12, diabetes: 4, weak_immunity: 3, heavy_alcohol: 2, poor_dental_care: 5, smoker: 1.5}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [severe]}
opens: [neck_swelling_under_jaw, fever, difficulty_swallowing, toothache, face_swelling, neck_lump]
findings:
  always: [neck_swelling_under_jaw]
  0.9: [fever, raised_white_cells]
  usual: [difficulty_swallowing, painful_swallowing, toothache, malaise, neck_pain_front, swollen_glands_neck,
      swollen_glands_tender, neck_lump_painful, raised_crp_or_esr]
  0.6: [drooling, tongue_swelling, mouth_pain, neck_pain, muffled_voice, getting_worse_quickly]
  common: [jaw_stiffness, face_swelling, jaw_pain, breathlessness, high_fever, feels_very_ill, cannot_open_mouth,
      drooling_cannot_swallow_saliva, fast_pulse, neck_lump]
  0.3: [chills, sore_throat, bad_breath]
  occasional: [stridor, gum_swelling, throat_tightness, swollen_glands, fast_breathing, hoarse_voice, neck_stiffness,
      cannot_swallow_fluids, fatigue, broken_tooth]
urgency: ambulance
lasts: [1w, 4w]
resources: [labs, scan, injected_drugs, specialist]
advice: [Sit upright and do not eat or drink.]
watch: [Breathing becomes noisy or hard.]
