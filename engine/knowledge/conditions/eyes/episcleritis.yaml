name: Episcleritis
lay: Mild inflamed patch on the eye
aka: [simple episcleritis, nodular episcleritis, sectoral episcleritis]
icd10: H15.109
about: A patch on the white of the eye is mildly inflamed. It usually clears by itself.
incidence: {3: 0, 18: 25, 42: 65, 80: 25}
female: 0.65
risks: {autoimmune_history: 3, inflammatory_bowel_history: 5, arthritis_history: 2}
duration: [1d, 10d]
choices: {onset: [hours, days], severity: [mild]}
opens: [red_eye, eye_pain]
findings:
  always: [red_eye]
  usual: [red_eye_one, red_eye_one_section]
  common: [gritty_eye]
  0.3: [eye_pain, watery_eyes, symptoms_recurrent]
  occasional: [foreign_body_sensation_eye, red_eye_bright_patch]
  0.1: [red_eye_both, photophobia]
  rare: [joint_pain, growth_on_eye, dry_eyes]
  against: [vision_change, eye_discharge, eye_pain_severe]
urgency: soon
service: eye
lasts: [1w, 3w]
advice: [Use a cool cloth and leave out contact lenses.]
watch: ['The pain becomes deep or strong, or your sight changes.']
