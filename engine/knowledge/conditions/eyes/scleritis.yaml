name: Scleritis
lay: Inflamed wall of the eye
aka: [anterior scleritis, necrotising scleritis, nodular scleritis]
icd10: H15.009
about: The tough white wall of the eye is inflamed. It causes a deep ache and can harm sight.
incidence: {8: 0, 25: 2, 52: 8, 85: 6}
female: 0.65
risks: {autoimmune_history: 15, arthritis_history: 5, inflammatory_bowel_history: 5}
duration: [2d, 4w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [eye_pain, red_eye]
findings:
  always: [eye_pain]
  0.9: [red_eye, blurred_vision, eye_pain_deep_ache]
  usual: [eye_pain_severe, red_eye_one, headache_around_eye, facial_pain_one_sided, joint_pain_several]
  0.6: [eye_pain_on_movement]
  common: [watery_eyes, photophobia, headache, vision_change, headache_wakes_from_sleep]
  0.3: [insomnia, facial_pain, raised_crp_or_esr, red_eye_one_section]
  occasional: [joint_pain, red_eye_both, symptoms_recurrent]
  0.1: [jaw_pain, fatigue, vision_loss, eyelid_swelling, joint_swelling, joint_stiffness, nausea]
  against: [eye_discharge, itchy_eyes]
urgency: emergency
service: eye
lasts: [4w, 6mo]
resources: [specialist]
advice: [Leave out contact lenses and do not drive yourself.]
watch: [Your sight gets worse.]
