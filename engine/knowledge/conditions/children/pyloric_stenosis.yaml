name: Hypertrophic pyloric stenosis
lay: A narrowed stomach outlet in a baby
aka: [pyloric stenosis, infantile hypertrophic pyloric stenosis, congenital pyloric stenosis]
icd10: Q40.0
about: The way out of the stomach has become too tight for milk to pass. A small operation cures it.
incidence: {0: 200, 0.06: 1500, 0.11: 2000, 0.2: 500, 0.35: 30, 0.7: 0}
female: 0.2
risks: {formula_fed: 2, family_same_problem: 5, born_premature: 1.3}
duration: [2d, 3w]
choices: {onset: [days], severity: [moderate, severe]}
opens: [vomiting]
findings:
  0.99: [vomiting]
  0.9: [vomiting_projectile, vomiting_after_meals]
  0.8: [hungry_after_vomiting]
  usual: [vomiting_blood_streaks_only]
  0.6: [increased_appetite]
  common: [poor_growth, weight_loss, reduced_urine, vomiting_persistent, irritable_child]
  0.3: [constipation, spitting_up, abdominal_lump]
  occasional: [crying_excessively, dry_mouth, sunken_fontanelle, less_responsive_child, no_tears, low_potassium,
      reduced_skin_turgor, getting_worse_quickly, fatigue]
  rare: [jaundice, sunken_eyes, drowsy, poor_feeding]
  0.04: [vomiting_blood]
  against: [fever, diarrhoea, vomiting_green]
urgency: emergency
lasts: [1w, 2w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Take the baby to hospital now.]
watch: [The baby is floppy or hard to wake.]
