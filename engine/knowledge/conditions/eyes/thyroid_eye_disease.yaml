name: Thyroid eye disease
lay: Bulging eyes from thyroid trouble
aka: [Graves ophthalmopathy, Graves orbitopathy, thyroid-associated orbitopathy]
icd10: E05.00
about: The tissues behind the eyes are swollen, usually with an overactive thyroid.
incidence: {8: 0, 25: 6, 48: 18, 80: 6}
female: 0.8
risks: {thyroid_history: 40, smoker: 4, antithyroid_drug: 5, autoimmune_history: 2}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [bulging_eye, eyelid_swelling, double_vision, eye_pain]
findings:
  0.9: [bulging_eye, red_eye_both]
  usual: [puffy_eyes_both]
  0.6: [gritty_eye, eyelid_swelling, double_vision, low_tsh]
  common: [vision_change, dry_eyes, watery_eyes, red_eye, eye_pain, eye_pain_on_movement, blurred_vision,
      eye_movement_limited, eye_pain_deep_ache]
  0.3: [photophobia, cannot_close_eye, goitre]
  occasional: [weight_loss, heat_intolerance, palpitations, tremor, anxiety, foreign_body_sensation_eye, eye_strain,
      fast_pulse]
  0.1: [sweating, neck_lump, squint, headache, insomnia, fatigue, irritability]
  rare: [colours_faded, vision_loss]
urgency: soon
raises:
  - {when: {any: [colours_faded, vision_loss]}, to: emergency}
service: eye
lasts: [6mo, 3y]
care: [stop_smoking]
advice: [Sleep propped up and ask a pharmacist about moisturising drops.]
watch: ['Colours fade, sight dims or the eyes will not close.']
