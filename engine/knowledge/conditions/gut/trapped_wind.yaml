name: Intestinal gas pain
lay: Trapped wind
aka: [gas pain, excess gas, flatulence, functional bloating, aerophagia]
icd10: R14.1
about: Gas has built up in the gut. It can hurt, but it is harmless and passes.
incidence: {0: 0, 2: 400, 15: 1000, 45: 1200, 80: 1000}
female: 0.58
duration: [1h, 2w]
choices: {onset: [hours, sudden, days], severity: [mild, moderate]}
opens: [bloating, flatulence, abdominal_pain, belching]
findings:
  0.85: [bloating]
  0.76: [abdominal_pain_eased_by_wind]
  0.7: [flatulence, abdominal_pain, abdominal_pain_cramping]
  common: [belching, abdominal_pain_after_meals, abdominal_pain_eased_by_stool]
  0.21: [abdominal_pain_sharp, abdominal_pain_dull, symptoms_soon_after_eating]
  occasional: [abdominal_swelling, abdominal_pain_all_over, abdominal_pain_central, abdominal_pain_lower,
      abdominal_pain_left_upper, abdominal_pain_upper_middle, abdominal_pain_recurrent, indigestion, symptoms_recurrent]
  0.1: [constipation, nausea, early_fullness, abdominal_pain_sudden, abdominal_pain_right_upper,
      abdominal_pain_left_lower, well_between_symptoms, symptoms_worse_with_stress]
  rare: [chest_pain, heartburn]
  against: [fever, vomiting, weight_loss, blood_in_stool, abdominal_pain_severe, abdominal_pain_worse_movement,
      bloating_persistent, abdominal_pain_constant]
urgency: self_care
raises:
  - {when: {any: [bloating_persistent, duration >= 3w]}, to: soon}
service: pharmacy
lasts: [2h, 3d]
advice: [Take a walk and eat slowly., Cut down on fizzy drinks and beans.]
watch: [The pain gets severe or stays in one place., You are bloated most days for three weeks.]
