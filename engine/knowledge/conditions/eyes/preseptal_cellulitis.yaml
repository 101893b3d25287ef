name: Preseptal cellulitis
lay: Infected eyelid skin
aka: [periorbital cellulitis, eyelid cellulitis, pre-septal cellulitis]
icd10: L03.213
about: The skin round one eye is infected. The eye itself moves and sees normally.
incidence: {0: 90, 3: 160, 10: 50, 30: 25, 80: 25}
female: 0.47
risks: {recent_cold: 2.5, eczema_history: 1.5, diabetes: 1.4}
duration: [12h, 5d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [eyelid_swelling, swelling_around_eye_red]
findings:
  always: [eyelid_swelling]
  0.9: [swelling_around_eye_red, rash_face, rash_red, face_swelling_one_side, red_eye_one]
  usual: [rash_hot_swollen_area, rash_eyelids, eyelid_lump_painful]
  common: [rash_painful, rash_spreading]
  0.3: [fever, eye_pain, face_swelling]
  occasional: [rash, insect_bite, runny_nose, eye_discharge, watery_eyes, malaise, facial_pain, red_eye]
  0.1: [eyelid_lump, wound, irritable_child, blocked_nose, injury, getting_worse_quickly, droopy_eyelid, headache]
  against: [eye_pain_on_movement, double_vision, bulging_eye, vision_loss, puffy_eyes_both, eye_movement_limited]
urgency: today
raises:
  - {when: {any: [eye_pain_on_movement, bulging_eye, vision_change, age < 1y]}, to: emergency}
lasts: [5d, 2w]
resources: [labs, injected_drugs]
care: [pain_relief]
advice: [Do not squeeze or rub it.]
watch: ['Moving the eye hurts, it bulges, or sight changes.']
