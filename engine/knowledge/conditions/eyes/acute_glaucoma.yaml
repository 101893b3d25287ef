name: Acute angle-closure glaucoma
lay: Sudden high pressure in the eye
aka: [acute glaucoma, angle closure glaucoma, closed angle glaucoma, acute angle closure]
icd10: H40.219
about: Fluid cannot drain from the eye, so the pressure rises fast. It needs treatment within hours to save sight.
incidence: {15: 0, 30: 0.4, 50: 5, 70: 22, 85: 25}
female: 0.72
risks: {anticholinergic_use: 3, antidepressant_use: 1.5, short_sighted: 0.4, long_sighted: 4, family_glaucoma: 3}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [eye_pain, red_eye, vision_change, headache, blurred_vision, vomiting]
findings:
  always: [raised_eye_pressure]
  0.92: [eye_pain, red_eye, red_eye_one, vision_change]
  usual: [eye_pain_severe, blurred_vision, headache, headache_around_eye, headache_one_sided, fixed_pupil,
      vision_loss_one_eye, vision_loss_sudden, eye_pain_deep_ache]
  0.6: [halos, nausea, headache_severe]
  common: [vomiting, watery_eyes, photophobia, unequal_pupils, headache_forehead, getting_worse_quickly]
  0.3: [vision_loss, red_eye_around_iris]
  occasional: [facial_pain, glare, malaise, headache_throbbing, large_pupils]
  0.1: [symptoms_recurrent, headache_temple, sweating]
  rare: [abdominal_pain]
  against: [eye_discharge_pus, fever]
urgency: emergency
service: eye
lasts: [1d, 2w]
resources: [injected_drugs, specialist, procedure]
care: [no_driving]
advice: [Do not cover the eye or sit in the dark., Take a list of your medicines with you.]
watch: [Call an ambulance if you cannot get to hospital quickly.]
