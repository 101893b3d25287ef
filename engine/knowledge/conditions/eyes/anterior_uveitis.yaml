name: Acute anterior uveitis
lay: Inflamed iris
aka: [iritis, anterior uveitis, iridocyclitis, uveitis]
icd10: H20.00
about: The coloured part of the eye is inflamed. It needs prompt drops to protect sight.
incidence: {1: 0, 10: 5, 35: 40, 60: 40, 85: 25}
female: 0.5
risks: {autoimmune_history: 6, inflammatory_bowel_history: 7, psoriasis_history: 3, arthritis_history: 2}
duration: [1d, 8d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [eye_pain, red_eye, photophobia, vision_change, blurred_vision]
findings:
  0.9: [eye_pain, red_eye, photophobia, red_eye_one, blurred_vision]
  usual: [vision_loss_one_eye]
  0.6: [vision_change, red_eye_around_iris, watery_eyes, back_pain_worse_rest_better_activity, headache_around_eye,
      back_pain_lower, eye_pain_deep_ache]
  0.3: [symptoms_recurrent, headache, eye_pain_severe, unequal_pupils]
  occasional: [floaters, back_pain, eye_pain_on_movement, vision_loss, injury]
  0.1: [joint_pain, back_stiffness, pinpoint_pupils, red_eye_both, glare, joint_stiffness]
  rare: [diarrhoea, eye_injury, fatigue]
  against: [eye_discharge_pus, itchy_eyes]
urgency: emergency
service: eye
lasts: [3w, 8w]
resources: [specialist]
care: [no_driving]
advice: [Wear dark glasses and leave out contact lenses.]
watch: [Your sight gets worse.]
