name: Digital eye strain
lay: Tired eyes from screens
aka: [asthenopia, computer vision syndrome, eye fatigue]
icd10: H53.149
about: Long spells of close work have tired the eyes. It does no lasting harm.
incidence: {4: 0, 14: 250, 30: 500, 55: 300, 80: 30}
female: 0.56
risks: {short_sighted: 1.6, contact_lenses: 1.5, long_screen_use: 12}
duration: [3d, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [eye_strain, headache, dry_eyes]
findings:
  always: [eye_strain, blurred_vision]
  usual: [headache_forehead, red_eye_both]
  0.6: [headache]
  common: [dry_eyes, vision_change, headache_around_eye, blurred_vision_clears_on_blinking, headache_both_sides]
  0.3: [eye_pain, gritty_eye, blurred_vision_near_or_far]
  occasional: [neck_pain, watery_eyes, red_eye, fatigue, symptoms_better_away_from_work, symptoms_recurrent,
      headache_recurrent, headache_tight_band]
  0.1: [photophobia, poor_concentration, shoulder_pain, itchy_eyes, glare]
  against: [vision_loss, eye_pain_severe, vomiting]
urgency: self_care
lasts: [2d, 3w]
advice: ['Look into the distance every 20 minutes, and blink often.']
watch: ['Blurring stays after rest, or an eye is red and painful.']
