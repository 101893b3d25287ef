name: Greater trochanteric pain syndrome
lay: Pain on the outer hip
aka: [trochanteric bursitis, gluteal tendinopathy, hip bursitis]
icd10: M70.60
about: Tendons on the outer hip are sore. It hurts to lie on that side or climb stairs.
incidence: {12: 0, 28: 90, 55: 520, 80: 380}
female: 0.78
risks: {obesity: 2, strenuous_exercise: 2, repetitive_activity: 2, running_or_jumping_sport: 2}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [hip_pain, leg_pain]
findings:
  always: [hip_pain]
  0.93: [hip_pain_outer]
  0.9: [back_pain_lower]
  0.85: [hip_pain_lying_on_side]
  usual: [pain_worse_with_use]
  common: [thigh_pain]
  0.3: [leg_pain, insomnia, bony_tenderness, leg_pain_at_night, leg_pain_one_sided]
  occasional: [limp, buttock_pain, joint_pain]
  0.1: [hip_stiffness, symptoms_recurrent]
  rare: [back_pain]
  against: [hip_pain_groin, fever, numbness, joint_grinding]
urgency: self_care
raises:
  - {when: duration>=4w, to: soon}
lasts: [6w, 9mo]
care: [keep_moving, anti_inflammatory]
advice: ['Sleep with a pillow between your knees, and avoid crossing your legs.']
watch: ['You cannot stand on the leg, or you get a fever.']
