name: Corneal abrasion
lay: Scratched eye
aka: [scratched cornea, scratched eye, eye scratch, corneal scratch]
icd10: S05.00XA
about: The clear front of the eye has been scratched. It hurts a lot, but most heal in a few days with care.
incidence: {0: 120, 5: 220, 28: 450, 55: 260, 80: 110}
female: 0.37
risks: {contact_lenses: 3}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [eye_pain, foreign_body_sensation_eye, eye_injury, red_eye]
findings:
  always: [corneal_staining, red_eye_one]
  0.9: [eye_pain, eye_injury, blurred_vision]
  usual: [foreign_body_sensation_eye, watery_eyes, red_eye]
  0.6: [injury, photophobia]
  common: [gritty_eye, something_in_eye]
  0.3: [vision_change]
  occasional: [eyelid_swelling, eye_pain_severe, eye_pain_on_movement, injury_direct_blow]
  0.08: [headache, eye_discharge]
  rare: [symptoms_recurrent, face_injury, red_eye_around_iris]
  against: [fever, eye_injury_penetrating]
varies:
  - when: age < 2y
    findings:
      usual: [crying_excessively]
      common: [irritable_child]
urgency: today
raises:
  - {when: {any: [vision_loss, {all: [contact_lenses, eye_discharge_pus]}]}, to: emergency}
service: eye
lasts: [1d, 5d]
care: [pain_relief, no_driving]
advice:
  - Rinse out any dust with clean water, but do not rub or patch the eye.
  - Leave contact lenses out until you are told it has healed.
watch: ['Your sight gets worse, or the pain grows.', You see a white spot on the front of the eye.]
