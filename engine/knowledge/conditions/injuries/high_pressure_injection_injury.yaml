name: High-pressure injection injury
lay: Paint, oil or water forced under the skin
aka: [paint gun injury, grease gun injury, hydraulic injection injury]
icd10: T70.4XXA
about: A jet has forced fluid deep under the skin. The hole looks small, but it often needs an operation within hours.
incidence: {0: 0, 12: 0.05, 20: 1.5, 45: 1.5, 75: 0.2}
female: 0.08
requires: [wound]
duration: [15min, 1d]
choices: {onset: [sudden], severity: [mild, moderate, severe]}
opens: [wound, injury, hand_pain]
findings:
  always: [wound_puncture, high_pressure_injection, injury]
  usual: [hand_pain, hand_swelling, finger_swelling]
  common: [fingertip_pain, numbness, numbness_hands, getting_worse_quickly]
  occasional: [pallor, joint_stiffness, limb_pain_severe, finger_swelling_whole_finger, pain_out_of_proportion]
  rare: [arm_pain, foot_pain, cold_pale_limb]
urgency: emergency
lasts: [3w, 6mo]
resources: [ecg_xray, injected_drugs, specialist, procedure]
advice: [Do not squeeze the wound or put ice on it., Take the label of the fluid with you.]
watch: [The skin turns white or numb., The pain or swelling spreads.]
