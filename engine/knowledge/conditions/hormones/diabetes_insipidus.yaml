name: Diabetes insipidus
lay: Water diabetes
aka: [arginine vasopressin deficiency, central diabetes insipidus, nephrogenic diabetes insipidus, AVP resistance]
icd10: E23.2
about: The kidneys cannot hold on to water. You pass lots of pale urine and are always thirsty.
incidence: {0: 1, 25: 2, 70: 2}
female: 0.5
risks: {lithium: 40, past_head_injury: 10, recent_surgery: 3, pregnant: 2, family_same_problem: 3}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [polyuria, thirst, urinary_frequency, nocturia]
findings:
  always: [polyuria, thirst]
  usual: [nocturia, urinary_frequency]
  common: [dry_mouth, fatigue]
  occasional: [insomnia, dizziness, headache, bedwetting, weight_loss, lightheaded, general_weakness,
      daytime_sleepiness, injury]
  rare: [constipation, dry_skin, irritability, vision_change, urinary_incontinence, poor_growth, reduced_skin_turgor,
      appetite_loss, head_injury]
  against: [high_blood_sugar, dysuria, dark_urine, raised_hba1c]
urgency: today
raises:
  - {when: {any: [vomiting, confusion]}, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Drink whenever you are thirsty. Ask for a blood sugar test today.]
watch: [You cannot keep drinks down or become confused.]
