name: Infective conjunctivitis
lay: Pink eye
aka: [conjunctivitis, pink eye, acute conjunctivitis, viral conjunctivitis, bacterial conjunctivitis]
icd10: H10.30
about: The thin layer over the white of the eye is infected. It is catching, and usually clears by itself.
incidence: {0: 6500, 3: 6000, 10: 2200, 25: 1300, 70: 1000}
female: 0.54
risks: {sick_contact: 2, recent_cold: 2.5, nursery_or_school: 1.6, contact_lenses: 1.5}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [mild]}
opens: [red_eye, eye_discharge]
findings:
  0.94: [red_eye]
  0.9: [blurred_vision]
  0.8: [eye_discharge]
  0.6: [eye_discharge_pus, lids_stuck_together, gritty_eye]
  common: [red_eye_both, red_eye_one, watery_eyes]
  0.3: [itchy_eyes, eyelid_crusting]
  occasional: [eyelid_swelling, foreign_body_sensation_eye, runny_nose, blocked_nose]
  0.12: [eye_pain, sore_throat, cough]
  0.07: [fever, swollen_glands, vision_change, photophobia]
  against: [eye_pain_severe, vision_loss, red_eye_around_iris, eyelid_lump]
urgency: self_care
raises:
- {when: {any: [contact_lenses, photophobia, vision_change, eye_pain, age < 1mo]}, to: today}
- {when: duration > 10d, to: soon}
service: pharmacy
lasts: [5d, 2w]
care: [hygiene]
advice: ['Wipe the lids with clean cotton wool and cooled boiled water, using a new piece for each eye.',
  Do not wear contact lenses or share towels.]
watch: ['The eye becomes painful, or light hurts it.', Your sight changes.,
  The skin round the eye turns red and swollen.]
