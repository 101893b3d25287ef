name: Cystic fibrosis
lay: Cystic fibrosis
aka: [CF, mucoviscidosis, fibrocystic disease of the pancreas]
icd10: E84.9
about: This inherited illness makes mucus thick. It causes chest infections and poor growth.
incidence: {0: 12, 3: 4, 15: 1.5, 35: 0.4, 60: 0.02}
female: 0.48
risks: {other_lung_disease: 10, family_same_problem: 5, underweight: 4}
duration: [1mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [cough, poor_growth, frequent_infections, diarrhoea]
findings:
  always: [anal_lump_prolapsing]
  usual: [cough, cough_productive, cough_over_3_weeks, frequent_infections, poor_growth, diarrhoea_greasy,
      diarrhoea_over_4_weeks, sputum_coloured]
  common: [diarrhoea, sputum_daily, wheeze, breathlessness, finger_clubbing, crackles, weight_loss,
      weight_loss_despite_eating, symptoms_recurrent, salty_skin]
  occasional: [bloating, abdominal_pain, blocked_nose, nasal_polyps_seen, fatigue, increased_appetite, constipation,
      pale_stool, flatulence, fever, delayed_meconium, symptoms_since_birth, sputum_increased,
      breathlessness_on_exertion, reduced_exercise_tolerance, wheeze_recurrent, abdominal_swelling,
      blocked_nose_over_3_months, cough_at_night]
  0.08: [appetite_loss, poor_feeding, fast_breathing, pallor]
  rare: [infertility, coughing_blood, delayed_puberty, facial_pain, jaundice, chest_pain, joint_pain, anal_lump]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Keep away from smoke. Bring any growth records to the visit.]
watch: ['Breathing becomes hard, or there is a fever.']
