name: Allergic conjunctivitis
lay: Eye allergy
aka: [eye allergy, allergic eyes, seasonal conjunctivitis, hay fever eyes]
icd10: H10.10
about: The eyes are reacting to something such as pollen, dust or pet fur. It is not catching and does not harm sight.
incidence: {0: 0, 1: 100, 7: 1300, 20: 1400, 50: 800, 80: 400}
risks: {hay_fever_history: 6, atopy: 2.5, asthma_history: 1.6, allergen_exposure: 4, family_atopy: 1.6,
    eczema_history: 1.6, animal_contact: 1.5}
duration: [1d, 2mo]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [itchy_eyes, red_eye, watery_eyes]
findings:
  0.95: [itchy_eyes, red_eye_both]
  0.9: [blurred_vision, blurred_vision_clears_on_blinking]
  0.8: [red_eye, watery_eyes, puffy_eyes_both, runny_nose_clear]
  0.55: [allergy_triggered, symptoms_seasonal]
  common: [sneezing, runny_nose, symptoms_recurrent, eyelid_swelling, gritty_eye]
  0.3: [itchy_nose, blocked_nose]
  0.12: [eye_discharge, itchy_throat, dry_eyes, foreign_body_sensation_eye]
  0.1: [vision_change, postnasal_drip, lids_stuck_together]
  rare: [photophobia, itching, cough]
  against: [fever, eye_discharge_pus, red_eye_one, eye_pain_severe, vision_loss]
urgency: self_care
raises:
  - {when: {any: [eye_pain, photophobia, vision_loss]}, to: today}
service: pharmacy
lasts: [1d, 2mo]
care: [antihistamine]
advice:
  - Hold a cool, damp flannel over your closed eyes, and try not to rub.
  - Leave contact lenses out.
  - Ask a pharmacist about allergy eye drops.
watch: ['An eye becomes painful, or your sight changes.']
