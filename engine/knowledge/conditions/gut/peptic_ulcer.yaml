name: Peptic ulcer disease
lay: Stomach ulcer
aka: [peptic ulcer, PUD]
icd10: K27.9
about: There is a sore in the lining of the stomach or upper gut. A germ or some painkillers are the usual cause.
incidence: {0: 0, 8: 3, 20: 60, 45: 135, 75: 240}
female: 0.45
risks: {nsaid_use: 5, ulcer_history: 8, antiplatelet: 2.5, smoker: 2, heavy_alcohol: 1.8, steroid_use: 1.5,
    frequent_painkillers: 2, recent_stress: 1.3, acid_suppressant: 1.5, high_caffeine: 1.2}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [abdominal_pain, indigestion, nausea]
findings:
  0.92: [abdominal_pain, abdominal_pain_upper_middle]
  usual: [abdominal_pain_burning, abdominal_pain_recurrent, indigestion]
  common: [abdominal_pain_tender, nausea, bloating, symptoms_recurrent, abdominal_pain_dull, vomiting_after_meals,
      abdominal_pain_empty_stomach, abdominal_pain_eased_by_food_or_antacid, abdominal_pain_at_night,
      abdominal_pain_after_meals]
  0.3: [appetite_loss, early_fullness]
  occasional: [heartburn, belching, vomiting, fatigue, acid_regurgitation, low_haemoglobin]
  0.12: [abdominal_pain_to_back, abdominal_pain_left_upper, abdominal_pain_right_upper, weight_loss,
      abdominal_pain_sharp, abdominal_pain_constant, abdominal_pain_central, abdominal_pain_cramping,
      symptoms_worse_with_stress, symptoms_soon_after_eating]
  rare: [black_stool, abdominal_pain_severe, low_ferritin, pallor, dizziness, back_pain, chest_pain, insomnia,
      vomiting_blood, stool_test_positive, weight_gain]
  against: [fever, abdominal_pain_lower, abdominal_pain_eased_by_stool, diarrhoea]
urgency: soon
raises:
  - {when: {any: [anticoagulant, vomiting, lightheaded]}, to: today}
lasts: [4w, 8w]
resources: [labs, injected_drugs]
care: [antacid, stop_smoking]
advice:
  - Avoid alcohol, and do not buy ibuprofen or aspirin for the pain.
  - If a doctor prescribed them, ask that doctor what to do.
watch: ['You vomit blood or pass black, sticky poo.', The pain becomes sudden and very bad.]
