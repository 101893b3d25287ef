name: Inherited kidney tubule disease
lay: Kidneys that leak salts or water
about: The kidneys may lose too much salt or water. This can cause thirst, cramps, stones or slow growth.
incidence: {0: 1.5, 8: 0.5, 28: 0.4, 70: 0.05}
risks: {family_kidney_disease: 10, family_same_problem: 5, kidney_stone_history: 4}
duration: [2mo, 5y]
choices: {onset: [gradual]}
opens: [polyuria, thirst, muscle_cramps, poor_growth]
findings:
  0.9: [lightheaded, hand_foot_spasm]
  usual: [polyuria, thirst, fatigue, low_potassium]
  common: [muscle_cramps, general_weakness, salt_craving, nocturia]
  occasional: [poor_growth, vomiting, constipation, metabolic_acidosis, flank_pain, numbness, bedwetting, dizziness]
  rare: [bone_pain, palpitations, hearing_loss, muscle_spasms]
  against: [high_blood_sugar]
urgency: soon
raises:
  - {when: {any: [vomiting, palpitations, thirst]}, to: today}
resources: [labs, specialist]
missing: [Bartter and Gitelman syndromes, Fanconi syndrome, Cystinuria, Nephronophthisis]
check: ['Blood salts, acid level and sugar', Urine tests, A kidney ultrasound]
advice: [Drink when you are thirsty., Have your blood sugar checked first.]
watch: [You get very weak or cannot keep drinks down.]
