name: Hordeolum
lay: Stye
aka: [stye, sty, external hordeolum, internal hordeolum]
icd10: H00.019
about: A tiny gland at the edge of the eyelid is infected. It makes a sore lump that usually clears in a week or two.
incidence: {0: 100, 6: 700, 30: 800, 60: 550, 85: 300}
female: 0.55
risks: {diabetes: 1.4, contact_lenses: 1.3}
duration: [1d, 8d]
choices: {onset: [days], severity: [mild]}
opens: [eyelid_lump, eyelid_swelling]
findings:
  0.99: [eyelid_swelling]
  0.92: [eyelid_lump, eyelid_lump_painful]
  0.9: [red_eye_one]
  usual: [skin_lump_painful_red, skin_lump_pus]
  0.3: [eye_pain, watery_eyes, eyelid_edges_sore]
  occasional: [eyelid_crusting, gritty_eye, foreign_body_sensation_eye]
  0.12: [eye_discharge, red_eye, itchy_eyes, symptoms_recurrent]
  0.1: [skin_lump]
  rare: [photophobia, lids_stuck_together]
  against: [fever, puffy_eyes_both, eye_pain_severe, eye_pain_on_movement, vision_loss]
urgency: self_care
raises:
  - {when: {any: [fever, vision_change]}, to: today}
  - {when: duration > 2w, to: soon}
service: pharmacy
lasts: [5d, 2w]
care: [pain_relief]
advice:
  - Hold a warm, clean flannel on the closed eye for 10 minutes, four times a day.
  - Do not squeeze it, or wear eye make-up or contact lenses.
watch: [Redness and swelling spread round the eye., Your sight changes or you get a fever.]
