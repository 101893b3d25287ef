name: Polycythaemia vera
lay: Too many red blood cells
aka: [polycythemia vera, polycythaemia rubra vera, primary polycythaemia, erythrocytosis]
icd10: D45
about: The bone marrow makes too many red cells. The blood is thick and can clot.
incidence: {15: 0, 40: 1, 62: 5, 80: 8}
female: 0.43
risks: {previous_clot: 4, gout_history: 2, hypertension: 1.6, previous_stroke: 2}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [itching, headache, dizziness, fatigue, ruddy_face]
findings:
  always: [high_haemoglobin]
  usual: [itching, itching_after_bath, fatigue, ruddy_face, night_sweats, blurred_vision, rash_red]
  common: [headache, dizziness, splenomegaly, itching_all_over, facial_flushing, rash_feet]
  0.3: [vision_change]
  occasional: [tinnitus, burning_nerve_pain, sweating, early_fullness, numbness, high_blood_pressure_reading,
      raised_white_cells, weight_loss, foot_pain, poor_concentration, no_symptoms, general_weakness, lightheaded,
      raised_urate, hand_pain, abdominal_pain_left_upper, vertigo]
  0.1: [rash]
  rare: [nosebleed, abdominal_pain, easy_bruising, breathlessness, red_eye, gum_bleeding, big_toe_pain, bone_pain,
      chest_pain, joint_pain, bloating, leg_pain]
  against: [pallor]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Drink plenty and keep moving.]
watch: ['You get chest pain, a swollen leg or signs of a stroke.']
