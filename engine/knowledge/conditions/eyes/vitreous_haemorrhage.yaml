name: Vitreous haemorrhage
lay: Bleed inside the eye
aka: [vitreous hemorrhage, vitreous bleed, intravitreal haemorrhage]
icd10: H43.10
about: Blood has leaked into the jelly of the eye. It causes dark floaters or a red haze.
incidence: {0: 0.5, 25: 3, 58: 16, 82: 22}
female: 0.45
risks: {diabetes: 12, anticoagulant: 2, sickle_cell: 8, hypertension: 1.5, recent_eye_procedure: 3,
    short_sighted: 1.6, antiplatelet: 1.4}
duration: [1h, 4d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [vision_change, floaters, blurred_vision, vision_loss]
findings:
  always: [vision_change, vision_loss_one_eye]
  0.9: [floaters, vision_loss_sudden, blurred_vision]
  usual: [eye_injury]
  0.6: [vision_loss]
  common: [retinal_haemorrhages]
  0.1: [curtain_over_vision, injury, high_blood_sugar, flashes_of_light]
  against: [eye_pain, red_eye, vision_loss_side]
urgency: emergency
service: eye
lasts: [3w, 3mo]
resources: [specialist, scan]
advice: [Keep your head upright and do not drive.]
watch: [A curtain spreads over your sight.]
