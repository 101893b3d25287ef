name: Polymyalgia rheumatica
lay: Stiff, aching shoulders and hips (PMR)
aka: [PMR, polymyalgia, rhizomelic pseudopolyarthritis]
icd10: M35.3
about: Inflammation makes both shoulders and hips ache and stiffen, most of all in the morning. Treatment works fast.
incidence: {44: 0, 54: 20, 66: 140, 78: 320}
female: 0.68
duration: [2w, 5mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [shoulder_hip_girdle_ache, shoulder_pain, joint_stiffness, body_aches, muscle_stiffness, hip_pain,
    reduced_mobility]
findings:
  0.93: [raised_crp_or_esr, morning_stiffness_long]
  0.9: [thigh_pain, proximal_weakness, night_sweats]
  0.88: [shoulder_hip_girdle_ache, shoulder_pain, joint_stiffness]
  usual: [shoulder_stiffness, leg_pain_both]
  0.6: [hip_pain, fatigue, muscle_stiffness, shoulder_pain_on_raising_arm, hip_stiffness]
  common: [neck_pain, body_aches, shoulder_pain_at_night, malaise, joint_pain, joint_pain_symmetrical,
      joint_pain_several]
  occasional: [weight_loss, appetite_loss, fever, low_mood, arm_pain, neck_stiffness, reduced_mobility, insomnia,
      general_weakness, low_haemoglobin, leg_pain, limb_weakness, cannot_lift_arm, back_pain, back_stiffness,
      pain_starts_overnight, buttock_pain]
  0.1: [wrist_pain, knee_pain, hand_swelling]
  rare: [headache, sweating]
  against: [raised_ck, joint_hot_red]
urgency: soon
raises:
  - {when: {any: [headache, jaw_claudication, scalp_tenderness]}, to: today}
  - {when: vision_change, to: emergency}
lasts: [1y, 3y]
resources: [labs]
care: [keep_moving, pain_relief]
advice: [Ask for a blood test in the next few days.]
watch: ['You get a new headache, jaw pain on chewing or any change in sight.']
