name: Juvenile idiopathic arthritis
lay: Arthritis in a child
aka: [JIA, juvenile rheumatoid arthritis, Still's disease, juvenile chronic arthritis]
icd10: M08.90
about: The immune system inflames a child's joints for weeks or more. Early treatment protects the joints and eyes.
incidence: {0.4: 0, 2: 20, 7: 12, 13: 16, 16: 8, 19: 0}
female: 0.68
risks: {family_autoimmune: 2.5, psoriasis_history: 3}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [joint_pain, joint_swelling, limp, knee_swelling, knee_pain]
findings:
  0.88: [joint_swelling, joint_pain]
  usual: [joint_stiffness, morning_stiffness_long, raised_crp_or_esr, joint_effusion]
  0.6: [limp, knee_swelling, knee_pain]
  common: [joint_pain_several, joint_swelling_several, fatigue, rash_comes_and_goes, fever_over_5_days,
      fever_comes_in_cycles, rash_red, fever_prolonged, pain_worse_with_use, finger_joint_pain, finger_swelling]
  occasional: [fever, ankle_pain, wrist_pain, hand_pain, hand_swelling, joint_pain_symmetrical, irritable_child,
      appetite_loss, low_haemoglobin, leg_pain, malaise, reduced_mobility, symptoms_recurrent,
      autoantibodies_positive, wrist_swelling]
  0.12: [rash, weight_loss, swollen_glands, poor_growth, joint_hot_red]
  0.1: [foot_pain, foot_swelling, hip_pain, neck_pain, elbow_pain]
  rare: [red_eye, vision_change, splenomegaly, abdominal_pain, sore_throat, chest_pain, jaw_pain, pallor,
      elbow_swelling, neck_stiffness, hepatomegaly]
  against: [injury]
urgency: soon
raises:
  - {when: {any: [fever, red_eye]}, to: today}
lasts: ongoing
care: [pain_relief]
advice: ['Keep the child gently active, and take photos of swollen joints.']
watch: ['A joint is hot with a fever, or an eye is red or sore.']
