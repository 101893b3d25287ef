name: Bacterial conjunctivitis
lay: Sticky eye infection
aka: [mucopurulent conjunctivitis, purulent conjunctivitis, acute bacterial conjunctivitis]
icd10: H10.029
about: Germs have made the eye red and sticky with pus. It is catching, and often clears by itself.
incidence: {0: 4700, 3: 4000, 10: 1100, 25: 500, 70: 450}
female: 0.54
risks: {sick_contact: 2, recent_cold: 1.5, nursery_or_school: 1.8, contact_lenses: 2}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [mild]}
opens: [eye_discharge, red_eye]
findings:
  always: [eye_discharge]
  0.9: [red_eye, eye_discharge_pus, blurred_vision]
  usual: [lids_stuck_together, blurred_vision_clears_on_blinking]
  0.6: [red_eye_one]
  common: [gritty_eye, eyelid_crusting, red_eye_both]
  occasional: [watery_eyes, eyelid_swelling, foreign_body_sensation_eye, itchy_eyes]
  0.1: [eye_pain, runny_nose, vision_change, eyelid_edges_sore]
  rare: [ear_pain, fever, cough, photophobia, blocked_nose, sore_throat]
  against: [eye_pain_severe, vision_loss, red_eye_around_iris, eyelid_lump]
urgency: self_care
raises:
  - {when: {any: [contact_lenses, photophobia, vision_change, eye_pain, age < 1mo]}, to: today}
  - {when: duration > 10d, to: soon}
service: pharmacy
lasts: [5d, 10d]
care: [hygiene]
advice: [Wipe the lids with cooled boiled water., Do not wear contact lenses or share towels.]
watch: ['The eye becomes painful, light hurts it, or your sight changes.']
