name: Infant gastro-oesophageal reflux
lay: Reflux in a baby
aka: [posseting, infant regurgitation, physiological reflux of infancy, infantile reflux]
icd10: P78.83
about: Milk comes back up because the valve above the stomach is still weak. Most babies grow out of it.
incidence: {0: 8000, 0.15: 22000, 0.4: 13000, 0.8: 2500, 1.3: 300, 2.5: 0}
risks: {born_premature: 2}
duration: [5d, 4mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [spitting_up, vomiting, crying_excessively, arching_with_feeds]
findings:
  0.92: [spitting_up]
  0.85: [vomiting_after_meals]
  usual: [well_between_symptoms]
  common: [vomiting, irritable_child, arching_with_feeds, cough_after_eating]
  0.3: [crying_excessively]
  occasional: [hiccups, poor_feeding, acid_regurgitation, food_regurgitation, belching, symptoms_since_birth,
      symptoms_soon_after_eating, symptoms_recurrent]
  0.1: [cough, drawing_up_legs, insomnia]
  0.06: [flatulence, hoarse_voice]
  rare: [poor_growth, wheeze]
  against: [fever, vomiting_green, vomiting_projectile, diarrhoea, reduced_urine, blood_in_stool, weight_loss]
urgency: self_care
raises:
  - {when: {any: [poor_growth, poor_feeding]}, to: soon}
  - {when: {any: [vomiting_projectile, reduced_urine]}, to: today}
lasts: [3mo, 1y]
advice:
  - Give smaller feeds more often, and hold the baby upright afterwards.
  - Always lay the baby flat on their back to sleep.
watch: ['The vomit is green, bloody or forceful.', The baby is not gaining weight.]
