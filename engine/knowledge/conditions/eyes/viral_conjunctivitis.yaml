name: Viral conjunctivitis
lay: Pink eye from a virus
aka: [pink eye, conjunctivitis, adenoviral conjunctivitis, acute conjunctivitis, infective conjunctivitis]
icd10: B30.9
about: A virus has made the eye red and watery. It is catching, and clears by itself.
incidence: {0: 1800, 3: 2000, 10: 1100, 25: 900, 70: 600}
female: 0.54
risks: {sick_contact: 3, recent_cold: 4, nursery_or_school: 1.6, swimming: 1.5}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [mild]}
opens: [red_eye, watery_eyes, gritty_eye, eye_discharge]
findings:
  always: [red_eye]
  0.9: [blurred_vision]
  usual: [watery_eyes, blurred_vision_clears_on_blinking, swollen_glands_neck, swollen_glands_tender, runny_nose_clear]
  0.6: [gritty_eye, red_eye_both]
  0.5: [puffy_eyes_both]
  common: [eye_discharge, red_eye_one, lids_stuck_together]
  0.3: [itchy_eyes, runny_nose, foreign_body_sensation_eye]
  occasional: [eyelid_swelling, eyelid_crusting, sore_throat, blocked_nose, cough, swollen_glands]
  0.1: [eye_pain, fever, eye_discharge_pus, photophobia, vision_change, malaise, fatigue]
  rare: [sneezing, headache]
  against: [eye_pain_severe, vision_loss, red_eye_around_iris, eyelid_lump]
urgency: self_care
raises:
  - {when: {any: [contact_lenses, photophobia, vision_change, eye_pain, age < 1mo]}, to: today}
  - {when: duration > 14d, to: soon}
service: pharmacy
lasts: [1w, 3w]
care: [hygiene]
advice: [Wipe the lids with cooled boiled water., Do not wear contact lenses or share towels.]
watch: ['The eye becomes painful, light hurts it, or your sight changes.']
