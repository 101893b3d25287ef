name: Gestational diabetes mellitus
lay: Diabetes in pregnancy
aka: [gestational diabetes, GDM, pregnancy-induced diabetes]
icd10: O24.419
about: Pregnancy hormones have pushed your blood sugar up. Treating it protects you and the baby.
incidence: {11: 0, 16: 8, 24: 60, 33: 140, 41: 55, 48: 2, 55: 0}
female: 1
risks: {pregnancy_over_20_weeks: 8, obesity: 3, family_diabetes: 2.5, polycystic_ovary_history: 2.5,
    pregnancy_early: 0.15, pregnancy_multiple: 1.5, blood_disorder_ancestry: 2}
requires: [pregnant]
duration: [1w, 2mo]
choices: {onset: [gradual], severity: [mild]}
opens: [thirst, high_blood_sugar, polyuria, urinary_frequency]
findings:
  usual: [high_blood_sugar, blurred_vision]
  0.65: [thirst, fatigue]
  common: [polyuria, urinary_frequency]
  0.3: [dry_mouth, nocturia, weight_gain]
  occasional: [vision_change, increased_appetite, raised_hba1c, bump_larger_than_expected, no_symptoms]
  0.1: [genital_itch, frequent_infections, nausea]
  against: [fever, dysuria, weight_loss]
urgency: soon
raises:
  - {when: vomiting, to: today}
service: maternity
lasts: [1mo, 4mo]
advice: [Ask your midwife for a sugar test this week., Swap sweet drinks for water.]
watch: ['You vomit or get drowsy, or the baby moves less.']
