name: Ankylosing spondylitis
lay: Inflamed, stiff spine
aka: [axial spondyloarthritis, inflammatory back pain, Bechterew disease, axial spondyloarthropathy]
icd10: M45.9
about: The joints of the spine are inflamed. Pain and stiffness are worst after rest and ease with movement.
incidence: {8: 0, 16: 20, 26: 55, 42: 28, 65: 5}
female: 0.33
risks: {family_autoimmune: 3, psoriasis_history: 3, inflammatory_bowel_history: 6, family_same_problem: 3,
    autoimmune_history: 2}
duration: [3mo, 8y]
choices: {onset: [gradual], severity: [moderate]}
opens: [back_pain, back_stiffness, buttock_pain, joint_stiffness, hip_pain]
findings:
  always: [back_pain]
  0.9: [back_pain_lower, morning_stiffness_long, heel_pain, achilles_pain, blurred_vision]
  0.88: [back_pain_over_3_months]
  0.85: [back_pain_worse_rest_better_activity, back_stiffness]
  usual: [joint_stiffness, red_eye_one, chest_pain_pleuritic]
  0.6: [back_pain_at_night, buttock_pain, raised_crp_or_esr]
  common: [fatigue]
  0.35: [hip_pain]
  0.3: [back_pain_severe]
  occasional: [joint_pain, neck_pain, neck_stiffness, back_pain_upper, insomnia, symptoms_recurrent, foot_pain,
      hip_stiffness, back_pain_spine_tender, reduced_mobility]
  0.12: [red_eye, eye_pain, chest_pain, knee_pain, shoulder_pain, joint_swelling, spine_curve, ankle_pain]
  0.1: [malaise, knee_swelling, low_haemoglobin]
  rare: [photophobia, weight_loss, fever, breathlessness, vision_change, diarrhoea, appetite_loss, groin_pain, jaw_pain]
  against: [back_pain_after_lifting]
urgency: soon
raises:
  - {when: eye_pain, to: today}
lasts: ongoing
resources: [labs, ecg_xray]
care: [keep_moving, anti_inflammatory, stop_smoking]
advice: [Stretch and exercise each day.]
watch: [An eye becomes red and painful., You have new spine pain after a fall.]
