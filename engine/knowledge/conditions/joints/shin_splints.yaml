name: Medial tibial stress syndrome
lay: Shin splints
aka: [tibial periostitis, MTSS, exercise-related shin pain]
icd10: S86.899A
about: The edge of the shin is sore from running or jumping. It settles with less impact.
incidence: {7: 0, 17: 400, 30: 280, 50: 70, 75: 5}
female: 0.55
risks: {strenuous_exercise: 4, repetitive_activity: 3, running_or_jumping_sport: 15}
duration: [5d, 3mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [leg_pain]
findings:
  always: [leg_pain]
  0.95: [shin_pain]
  0.9: [pain_worse_with_use]
  0.6: [leg_pain_both]
  occasional: [bony_tenderness, leg_pain_one_sided, leg_pain_on_walking_eased_by_rest, bone_pain]
  0.1: [symptoms_recurrent]
  rare: [calf_pain, limp, leg_swelling]
  against: [fever, numbness, leg_pain_at_night]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, leg_pain_at_night]}, to: soon}
lasts: [2w, 2mo]
care: [anti_inflammatory]
advice: ['Swap running for swimming or cycling, then build up slowly.']
watch: [One spot on the bone hurts at rest or at night., The leg swells or goes numb.]
