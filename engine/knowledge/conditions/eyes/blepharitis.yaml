name: Blepharitis
lay: Sore crusty eyelids
aka: [chronic blepharitis, meibomian gland dysfunction, lid margin disease]
icd10: H01.009
about: The edges of the eyelids are inflamed and flaky. It tends to come and go.
incidence: {0: 10, 8: 100, 30: 300, 60: 700, 85: 850}
female: 0.55
risks: {eczema_history: 2, contact_lenses: 1.4}
duration: [1w, 2y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [eyelid_crusting, gritty_eye, itchy_eyes, red_eye, eyelid_swelling, eyelid_edges_sore]
findings:
  0.9: [eyelid_crusting, blurred_vision, eyelid_edges_sore]
  usual: [gritty_eye, red_eye_both, blurred_vision_clears_on_blinking, rash_eyelids, rash_face, rash_scaly, rash_red]
  0.6: [itchy_eyes, lids_stuck_together]
  common: [red_eye, eyelid_swelling, dry_eyes, symptoms_recurrent]
  0.3: [watery_eyes, foreign_body_sensation_eye, eye_discharge]
  occasional: [dandruff]
  0.1: [eye_pain, photophobia, vision_change, eyelid_lump, facial_flushing, rash, eye_strain]
  against: [vision_loss, fever, eye_pain_severe]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: ongoing
advice: ['Hold a warm cloth on the lids, then clean their edges each day.']
watch: [The eye becomes painful or your sight changes.]
