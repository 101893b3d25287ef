name: Gastric outlet obstruction
lay: Blocked stomach outlet
aka: [pyloric obstruction, adult pyloric stenosis, duodenal obstruction]
icd10: K31.1
about: The way out of the stomach is blocked by a scar or growth. Old food is vomited back.
incidence: {10: 0, 30: 1, 60: 5, 80: 10}
female: 0.38
risks: {ulcer_history: 15, nsaid_use: 2.5, cancer_history: 3, pancreatitis_history: 3, smoker: 1.5}
duration: [4d, 2mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [vomiting, early_fullness, abdominal_pain]
findings:
  always: [vomiting]
  usual: [vomiting_after_meals, early_fullness, nausea, abdominal_pain, abdominal_pain_upper_middle]
  0.72: [vomiting_old_food]
  0.55: [weight_loss, bloating, vomiting_projectile, vomiting_persistent, abdominal_pain_after_meals, low_potassium]
  0.36: [abdominal_pain_dull]
  0.35: [abdominal_swelling, appetite_loss, food_regurgitation, belching, indigestion, fatigue]
  occasional: [dry_mouth, thirst, reduced_urine, general_weakness, constipation, heartburn, abdominal_pain_tender,
      bad_breath, dizziness, abdominal_pain_burning, abdominal_pain_recurrent, acid_regurgitation, raised_creatinine,
      fast_pulse, reduced_skin_turgor, malaise]
  0.08: [abdominal_lump, belching_eggy, sunken_eyes]
  against: [vomiting_green, diarrhoea]
urgency: emergency
lasts: [1w, 6w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Do not eat until you have been seen.]
watch: [You feel faint or stop passing urine.]
