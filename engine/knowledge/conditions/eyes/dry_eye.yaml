name: Dry eye disease
lay: Dry eye
aka: [dry eye syndrome, keratoconjunctivitis sicca, evaporative dry eye]
icd10: H04.129
about: The eyes do not stay moist enough, so they feel gritty or burn.
incidence: {4: 0, 20: 300, 45: 750, 70: 1400}
female: 0.67
risks: {contact_lenses: 2.5, postmenopausal: 1.6, anticholinergic_use: 2, autoimmune_history: 2, long_screen_use: 2.5,
    recent_eye_procedure: 3, antidepressant_use: 1.4, thyroid_history: 1.5}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [dry_eyes, gritty_eye, red_eye, watery_eyes]
findings:
  0.9: [blurred_vision, red_eye_both]
  usual: [dry_eyes, gritty_eye, blurred_vision_clears_on_blinking]
  common: [red_eye, foreign_body_sensation_eye, eye_strain]
  0.3: [watery_eyes, vision_change, itchy_eyes]
  occasional: [eye_pain, photophobia, symptoms_recurrent]
  0.1: [eyelid_crusting, glare, eye_discharge, eyelid_edges_sore, irritant_triggered]
  rare: [headache, dry_mouth]
  against: [eye_discharge_pus, vision_loss, eye_pain_severe]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: ongoing
advice: [Take screen breaks and ask a pharmacist about moisturising drops.]
watch: [An eye becomes painful or your sight gets worse.]
