name: Acute chest syndrome
lay: A lung crisis in sickle cell disease
aka: [sickle chest syndrome, sickle cell chest crisis, sickle lung crisis]
icd10: D57.01
about: Sickled blood cells block vessels in the lungs, often with an infection. It can get worse within hours.
incidence: {0: 2, 3: 8, 22: 6, 45: 2, 70: 0.2}
risks: {recent_cold: 2, asthma_history: 2, recent_surgery: 3, smoker: 1.5}
requires: [sickle_cell]
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [chest_pain, breathlessness, fever, cough]
findings:
  always: [xray_consolidation, low_haemoglobin]
  usual: [fever, cough, chest_pain, chest_pain_pleuritic, breathlessness, fast_breathing, low_oxygen, fast_pulse,
      crackles]
  common: [bone_pain, chest_pain_sharp, chest_pain_severe, chest_pain_over_15_minutes, breathlessness_at_rest,
      fatigue, malaise, getting_worse_quickly, raised_white_cells, high_fever]
  occasional: [wheeze, cough_productive, chills, back_pain, arm_pain, leg_pain, abdominal_pain, pallor, jaundice,
      chest_pain_central, chest_pain_one_sided, chest_pain_tender, breathlessness_severe, chest_tightness]
  rare: [coughing_blood, confusion, drowsy, blue_lips]
urgency: ambulance
lasts: [5d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
first_aid: breathing
advice: [Sit upright and keep warm., Tell the crew that you have sickle cell disease.]
watch: [Breathing gets harder., You become drowsy or your lips turn blue.]
