name: Gastroparesis
lay: A stomach that empties too slowly
aka: [diabetic gastroparesis, delayed gastric emptying, gastric stasis]
icd10: K31.84
about: The stomach muscles work too slowly, often from diabetes. Food sits there for hours.
incidence: {5: 0, 20: 8, 45: 18, 75: 20}
female: 0.72
risks: {diabetes: 10, type_1_diabetes: 4, glp1_agonist: 8, opioid_use: 3, parkinsons_history: 3,
    previous_abdominal_surgery: 1.5, insulin_or_sulfonylurea: 2}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [nausea, vomiting, early_fullness, bloating]
findings:
  0.88: [nausea, early_fullness]
  usual: [vomiting, vomiting_after_meals, bloating, abdominal_pain_upper_middle, abdominal_pain_after_meals,
      numbness_feet]
  0.46: [vomiting_old_food, abdominal_pain_dull]
  common: [abdominal_pain, appetite_loss, symptoms_recurrent, weight_loss, indigestion, vomiting_recurrent_bouts,
      raised_hba1c]
  0.25: [belching, food_regurgitation, heartburn, high_blood_sugar, fatigue, abdominal_pain_recurrent,
      abdominal_swelling]
  occasional: [symptoms_soon_after_eating, bloating_persistent]
  0.12: [acid_regurgitation, constipation, numbness, low_blood_sugar, vomiting_persistent, abdominal_pain_cramping]
  0.08: [general_weakness, dizziness, bad_breath, abdominal_pain_burning]
  against: [fever, vomiting_green]
urgency: soon
raises:
  - {when: {any: [vomiting_persistent, reduced_urine]}, to: today}
lasts: ongoing
resources: [labs, iv_fluids]
care: [fluids]
advice: ['Eat small, soft, low-fat meals.', Check your sugar more often if you have diabetes.]
watch: ['You cannot keep drinks down, or your sugar is very high or low.']
