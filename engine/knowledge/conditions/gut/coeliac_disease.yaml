name: Coeliac disease
lay: Gut damage from gluten
aka: [celiac disease, celiac sprue, gluten-sensitive enteropathy, gluten intolerance]
icd10: K90.0
about: The body reacts to gluten in wheat, barley and rye. This harms the gut, so food is poorly absorbed.
incidence: {0: 0, 1: 50, 8: 45, 30: 50, 75: 30}
female: 0.64
risks: {family_same_problem: 3, coeliac_history: 40, family_autoimmune: 3, type_1_diabetes: 5, thyroid_history: 3,
    autoimmune_history: 2.5, anaemia_history: 3, osteoporosis_history: 2}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [diarrhoea, bloating, fatigue, abdominal_pain, weight_loss]
findings:
  usual: [diarrhoea, diarrhoea_over_4_weeks, bloating, fatigue, low_ferritin]
  0.55: [abdominal_pain, abdominal_pain_cramping, abdominal_pain_after_meals, abdominal_pain_recurrent, weight_loss,
      flatulence, diarrhoea_greasy, diarrhoea_after_wheat, low_haemoglobin, rash_itchy, rash_blisters,
      rash_elbows_knees, autoantibodies_positive]
  0.25: [abdominal_swelling, pallor, pale_stool, diarrhoea_watery, abdominal_pain_all_over, abdominal_pain_central,
      symptoms_recurrent, poor_growth, mouth_ulcers, mouth_ulcers_recurrent, nausea]
  0.21: [diarrhoea_after_meals, symptoms_soon_after_eating, abdominal_pain_dull]
  occasional: [low_folate, low_vitamin_d, bloating_persistent]
  0.12: [rash, constipation, appetite_loss, alternating_bowel_habit, change_in_bowel_habit, irritable_child,
      general_weakness, joint_pain, headache, weight_loss_despite_eating, low_b12]
  0.1: [irritability, poor_concentration, indigestion, bowel_urgency, malaise, abdominal_pain_lower,
      abdominal_pain_eased_by_stool]
  rare: [numbness, bone_pain, vomiting, sore_tongue, mouth_corner_cracks, easy_bruising, infertility, delayed_puberty,
      low_mood, itching, dizziness, breathlessness, muscle_wasting, irregular_periods, hair_loss]
  against: [fever, blood_in_stool]
varies:
  - when: age < 6y
    findings:
      common: [poor_growth, abdominal_swelling, irritable_child]
      occasional: [appetite_loss, vomiting, muscle_wasting]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Keep eating gluten until you have had the blood test., Stopping early can hide the result.]
watch: [You lose weight fast or see blood in your poo.]
