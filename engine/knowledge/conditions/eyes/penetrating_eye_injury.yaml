name: Open globe injury
lay: Pierced or burst eye
aka: [penetrating eye injury, globe rupture, ruptured globe, intraocular foreign body]
icd10: S05.60XA
about: Something has cut or burst the wall of the eye. It needs an urgent operation.
incidence: {0: 1, 8: 4, 28: 7, 60: 3, 85: 4}
female: 0.2
duration: [10min, 12h]
choices: {onset: [sudden], severity: [severe]}
opens: [injury, eye_injury, eye_pain, vision_change]
findings:
  always: [injury, eye_injury, red_eye_one]
  0.9: [eye_pain, vision_change]
  usual: [eye_injury_penetrating, red_eye, vision_loss_one_eye, vision_loss_sudden]
  0.6: [vision_loss, blurred_vision, eye_pain_severe]
  common: [watery_eyes, something_in_eye, unequal_pupils, injury_direct_blow]
  0.3: [foreign_body_sensation_eye, eyelid_swelling, photophobia, red_eye_bright_patch]
  occasional: [nausea, floaters, wound, face_injury]
  0.1: [vomiting, headache, bruising, assault, injury_during_sport, injury_fall]
urgency: emergency
service: eye
lasts: [4w, 6mo]
resources: [scan, specialist, injected_drugs]
advice: ['Do not press, rinse or pull anything out.', 'Shield the eye with a cup, and do not eat or drink.']
watch: [You become drowsy or keep being sick.]
