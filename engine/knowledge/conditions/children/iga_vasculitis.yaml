name: IgA vasculitis
lay: Henoch-Schonlein purpura
aka: [HSP, anaphylactoid purpura, Henoch-Schönlein purpura, immunoglobulin A vasculitis]
icd10: D69.0
about: Small blood vessels are inflamed, causing purple spots on the legs with joint or belly pain. The kidneys need checking.
incidence: {0.5: 0, 2: 12, 5: 45, 10: 18, 17: 4, 40: 1.2, 80: 1}
female: 0.42
risks: {recent_cold: 5, recent_sore_throat: 5}
duration: [1d, 3w]
choices: {onset: [days], severity: [moderate]}
opens: [rash, abdominal_pain, joint_pain]
findings:
  always: [rash]
  0.92: [rash_non_blanching, rash_legs]
  usual: [joint_pain, abdominal_pain_cramping, rash_buttocks]
  0.6: [abdominal_pain, rash_bumps, rash_red, rash_non_blanching_tiny_spots_legs_well]
  common: [knee_pain, ankle_pain, joint_swelling, joint_pain_several, rash_feet, abdominal_pain_central, urine_blood]
  0.3: [well_between_symptoms, raised_crp_or_esr]
  occasional: [nausea, vomiting, fever, blood_in_urine, limp, rash_arms, rash_spreading, foot_swelling, leg_swelling,
      leg_pain, malaise, fatigue, easy_bruising, urine_protein, ankle_swelling, rash_widespread, abdominal_pain_tender,
      joint_swelling_several, body_aches]
  0.1: [blood_in_stool, knee_swelling, scrotal_swelling, appetite_loss, diarrhoea, bruising]
  0.08: [runny_nose, sore_throat, cough, hand_swelling, cannot_bear_weight, cola_urine, frothy_urine,
      high_blood_pressure_reading, testicular_pain, headache, elbow_pain, wrist_pain, hip_pain]
  rare: [face_swelling, black_stool]
  against: [low_platelets, high_fever, rash_itchy]
urgency: emergency
lasts: [3w, 8w]
resources: [labs]
advice: [Any rash that does not fade under a glass needs checking at once.]
watch: ['There is a fever, bad belly pain or blood in the poo.']
