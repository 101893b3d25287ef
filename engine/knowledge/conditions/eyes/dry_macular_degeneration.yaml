name: Dry age-related macular degeneration
lay: Slow wear of central sight
aka: [dry amd, macular degeneration, age-related macular degeneration, geographic atrophy]
icd10: H35.3190
about: The centre of the back of the eye is slowly wearing. Reading and seeing faces become harder.
incidence: {42: 0, 58: 35, 72: 250, 86: 750}
female: 0.6
risks: {smoker: 3, ex_smoker: 1.7, family_same_problem: 3, hypertension: 1.3}
duration: [4mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vision_change, blurred_vision, vision_loss, distorted_vision]
findings:
  always: [vision_change, vision_loss_central]
  0.9: [vision_loss_gradual]
  usual: [blurred_vision, vision_loss]
  common: [poor_night_vision, distorted_vision]
  0.3: [colours_faded]
  occasional: [vision_loss_one_eye, blurred_vision_near_or_far]
  0.1: [eye_strain, glare]
  rare: [low_mood]
  against: [eye_pain, red_eye, vision_loss_sudden, vision_loss_side, halos]
urgency: soon
raises:
  - {when: distorted_vision, to: today}
service: eye
lasts: ongoing
care: [stop_smoking]
advice: [Book an eye test and use bright light for reading.]
watch: ['Straight lines turn wavy, or sight drops over days.']
