name: Joint hypermobility syndrome
lay: Over-flexible, painful joints
aka: [hypermobility spectrum disorder, hypermobile Ehlers-Danlos syndrome, Ehlers-Danlos syndrome]
icd10: M35.7
about: Joints bend further than usual, so they ache and sprain easily. Strong muscles help protect them.
incidence: {2: 5, 12: 80, 24: 90, 45: 35, 75: 4}
female: 0.8
risks: {connective_tissue_disorder: 25, family_same_problem: 3, previous_joint_injury: 2}
duration: [4mo, 15y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [joint_pain, flexible_joints]
findings:
  0.95: [flexible_joints]
  0.9: [joint_pain, lightheaded_on_standing, lightheaded]
  usual: [joint_pain_several]
  common: [fatigue, pain_worse_with_use, knee_pain, joint_grinding, symptoms_recurrent, joint_slipped_out]
  0.3: [easy_bruising, back_pain, shoulder_pain]
  occasional: [knee_giving_way, widespread_pain, clumsiness, ankle_pain, hip_pain, ligament_laxity, dizziness,
      body_aches, neck_pain, wrist_pain, hand_pain, foot_pain]
  0.1: [slow_healing, constipation, bloating, palpitations, anxiety, headache, joint_swelling, abdominal_pain,
      insomnia, jaw_clicking]
  against: [fever, raised_crp_or_esr]
urgency: soon
lasts: ongoing
care: [keep_moving, pain_relief]
advice: ['Build strength gently, and avoid overstretching.']
watch: [A joint comes out and will not go back., You get sudden chest or belly pain.]
