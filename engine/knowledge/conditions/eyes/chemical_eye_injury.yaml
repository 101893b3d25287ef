name: Chemical eye injury
lay: Chemical splash in the eye
aka: [ocular chemical burn, alkali eye injury, chemical burn of the eye]
icd10: T26.90XA
about: A chemical has burnt the eye. Rinsing at once can save sight.
incidence: {0: 10, 2: 45, 8: 10, 25: 50, 55: 30, 85: 10}
female: 0.4
duration: [5min, 8h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [chemical_in_eye, eye_pain, red_eye]
findings:
  always: [chemical_in_eye]
  0.9: [eye_pain, red_eye, blurred_vision]
  usual: [watery_eyes, corneal_staining, eye_injury, burn_chemical]
  0.6: [red_eye_one]
  common: [vision_change, eye_pain_severe, photophobia, chemical_exposure]
  0.3: [eyelid_swelling, gritty_eye, injury, foreign_body_sensation_eye, red_eye_both]
  occasional: [vision_loss_sudden, face_injury]
  0.1: [vision_loss, burn, something_in_eye]
  rare: [white_spot_on_eye, headache]
urgency: emergency
service: eye
lasts: [3d, 6w]
resources: [procedure, specialist]
first_aid: eye_rinse
advice: [Rinse with running water for at least 20 minutes., Bring the container.]
watch: [Your sight gets worse.]
