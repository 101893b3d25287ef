name: Psoriatic arthritis
lay: Arthritis linked to psoriasis
aka: [psoriatic arthropathy, PsA, arthropathic psoriasis]
icd10: L40.50
about: The immune system inflames joints as well as skin. A whole finger or toe may swell.
incidence: {6: 0, 20: 12, 42: 45, 60: 38, 85: 10}
risks: {psoriasis_history: 60, family_autoimmune: 2, obesity: 1.5, family_same_problem: 2}
duration: [6w, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [joint_pain, joint_swelling, hand_pain, joint_stiffness, hand_swelling]
findings:
  0.93: [joint_pain]
  0.9: [heel_pain, achilles_pain, back_pain_lower]
  usual: [joint_swelling, joint_stiffness, morning_stiffness_long, joint_pain_several, hand_pain, finger_joint_pain,
      rash_scaly, rash_silvery_plaques, nail_pitting, finger_swelling_whole_finger]
  0.6: [nail_change, rash, finger_swelling]
  common: [hand_swelling, fatigue, rash_elbows_knees, rash_scalp, rash_red, joint_swelling_several, raised_crp_or_esr,
      nail_lifting]
  occasional: [toe_pain, back_pain_worse_rest_better_activity, knee_pain, knee_swelling, wrist_pain, foot_swelling,
      rash_itchy, nail_thick_discoloured, joint_pain_symmetrical, back_stiffness, foot_pain, ankle_pain, back_pain,
      symptoms_recurrent, pain_on_gripping, itching, pain_worse_with_use]
  0.1: [shoulder_pain, elbow_pain, neck_pain, buttock_pain, eye_pain, hip_pain, wrist_swelling]
  rare: [red_eye, dandruff, joint_hot_red, neck_stiffness, chest_pain, jaw_pain]
  against: [autoantibodies_positive]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
care: [keep_moving, anti_inflammatory]
advice: [Take photos of swollen joints and skin patches., Early treatment protects the joints.]
watch: [One joint turns hot and red with a fever., An eye becomes red and painful.]
