name: Upper gastrointestinal haemorrhage
lay: Bleeding in the stomach or food pipe
aka: [upper GI bleed, gastrointestinal bleeding, bleeding ulcer, bleeding peptic ulcer]
icd10: K92.2
about: The stomach, food pipe or upper gut is bleeding. A lot of blood can be lost before it shows.
incidence: {0: 2, 15: 6, 30: 30, 55: 90, 80: 400}
female: 0.4
risks: {nsaid_use: 4, anticoagulant: 5, antiplatelet: 3, ulcer_history: 8, liver_disease: 10, heavy_alcohol: 4,
    steroid_use: 1.5, bleeding_disorder: 4, frequent_painkillers: 2, recent_binge_drinking: 2, reflux_history: 1.5,
    antidepressant_use: 1.3, smoker: 1.3}
duration: [1h, 5d]
choices: {onset: [hours, sudden, days], severity: [severe, moderate]}
opens: [black_stool, vomiting_blood, dizziness]
findings:
  0.9: [vomiting_blood, lightheaded]
  usual: [black_stool, low_haemoglobin, abdominal_pain_upper_middle, blood_in_stool_heavy]
  0.55: [vomiting]
  common: [nausea, abdominal_pain, dizziness, lightheaded_on_standing, pallor, fatigue, general_weakness, fast_pulse,
      malaise, postural_drop, abdominal_pain_burning, breathlessness_on_exertion, fainting_on_standing]
  0.35: [vomiting_blood_large]
  occasional: [breathlessness, sweating, cold_sweat, indigestion, low_blood_pressure_reading, palpitations,
      appetite_loss, feels_very_ill, abdominal_pain_tender, abdominal_pain_recurrent, abdominal_pain_dull,
      abdominal_pain_empty_stomach, abdominal_pain_eased_by_food_or_antacid, abdominal_pain_at_night, low_ferritin]
  0.12: [fainting, heartburn, diarrhoea]
  0.08: [vomiting_blood_streaks_only, reduced_exercise_tolerance, thirst, weight_loss, cold_hands_feet, raised_inr]
  rare: [blood_in_stool, confusion, jaundice]
  0.02: [black_stool_from_iron_or_bismuth]
urgency: emergency
raises:
  - {when: {any: [fainting, lightheaded, cold_sweat, confusion]}, to: ambulance}
  - {when: {all: [vomiting_blood, liver_disease]}, to: ambulance}
lasts: [3d, 4w]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
care: [no_driving]
advice: [Do not eat or drink until you have been seen., Take all your medicines with you to show the staff.]
watch: ['You feel faint, cold, sweaty or confused.', More blood comes up.]
