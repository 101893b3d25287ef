name: Braxton Hicks contractions
lay: Practice contractions
aka: [false labour, false labor, Braxton Hicks, prodromal labour]
icd10: O47.9
about: The womb tightens now and then to get ready for birth. The tightenings are uneven and ease with rest.
incidence: {11: 0, 16: 90, 24: 420, 32: 560, 41: 130, 48: 4, 55: 0}
female: 1
risks: {pregnancy_over_37_weeks: 2, strenuous_exercise: 1.5, pregnancy_early: 0.02, low_fluid_intake: 1.5}
requires: [pregnancy_over_20_weeks]
duration: [1h, 2w]
choices: {onset: [hours, days], severity: [mild]}
opens: [contractions, abdominal_pain]
findings:
  0.9: [contractions_ease_with_rest]
  0.88: [abdominal_pain_cramping]
  0.7: [abdominal_pain]
  0.6: [contractions]
  common: [abdominal_pain_lower, abdominal_pain_recurrent, symptoms_recurrent]
  occasional: [pelvic_pressure]
  0.1: [back_pain, anxiety]
  against: [vaginal_bleeding, waters_broken, abdominal_pain_severe, reduced_fetal_movement, getting_worse_quickly,
      fever, abdominal_pain_constant, contractions_regular, mucus_show, vaginal_discharge]
urgency: self_care
raises:
  - {when: contractions_regular, to: emergency}
  - {when: {any: [pelvic_pressure, back_pain, mucus_show]}, to: today}
service: maternity
lasts: [1h, 2mo]
care: [fluids, rest]
advice: ['Change position, rest and have a drink.', Call your midwife if you are not sure.]
watch: [The tightenings get regular or painful., 'You bleed, leak fluid or the baby moves less.']
