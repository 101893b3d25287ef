name: Endophthalmitis
lay: Infection inside the eye
aka: [postoperative endophthalmitis, bacterial endophthalmitis, intraocular infection]
icd10: H44.009
about: Germs have got inside the eye, often after an operation or injection. Hours matter for sight.
incidence: {0: 0.1, 35: 0.4, 62: 2, 82: 6}
female: 0.5
risks: {recent_surgery: 5, diabetes: 2.5, injecting_drugs: 10, weak_immunity: 3, recent_eye_procedure: 300}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [vision_change, red_eye, eye_pain, vision_loss]
findings:
  always: [vision_change, red_eye_one, vision_loss_one_eye]
  0.9: [red_eye]
  usual: [eye_pain, blurred_vision]
  0.6: [vision_loss, eye_pain_severe, getting_worse_quickly]
  common: [photophobia, eyelid_swelling, vision_loss_sudden, eye_pain_deep_ache]
  0.3: [floaters, eye_discharge, watery_eyes, red_eye_around_iris, eye_discharge_pus]
  occasional: [headache, white_spot_on_eye, injury]
  0.1: [fever, white_pupil, nausea, malaise, eye_injury]
urgency: emergency
service: eye
lasts: [2w, 3mo]
resources: [specialist, procedure, injected_drugs]
advice: [Go to an eye emergency unit now., Do not drive yourself.]
watch: [You get a fever or feel very ill.]
