name: Iron deficiency anaemia
lay: Low iron (anaemia)
aka: [iron deficiency anemia, iron deficiency, anaemia, anemia, microcytic anaemia]
icd10: D50.9
about: Too little iron leaves the blood less able to carry oxygen. Heavy periods, diet and slow bleeding in the gut are common causes.
incidence: {0: 50, 1.5: 400, 7: 100, 16: 450, 35: 750, 55: 400, 82: 1000}
female: 0.76
risks: {anaemia_history: 5, pregnant: 3, postpartum: 3, restricted_diet: 2.5, nsaid_use: 1.5, anticoagulant: 2,
    inflammatory_bowel_history: 3, weight_loss_surgery: 4, ulcer_history: 2, coeliac_history: 4, antiplatelet: 1.5,
    acid_suppressant: 1.3, high_juice_or_milk_intake: 4}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, breathlessness, pallor, dizziness, sore_tongue, pica, palpitations]
findings:
  always: [low_haemoglobin, low_ferritin]
  0.9: [fatigue, breathlessness_on_exertion, lightheaded]
  0.8: [hair_loss_diffuse]
  usual: [nail_brittle_spooned, difficulty_swallowing_solids]
  0.55: [pallor, general_weakness]
  common: [breathlessness, dizziness, reduced_exercise_tolerance, lightheaded_on_standing]
  0.3: [palpitations, headache, poor_concentration, cold_hands_feet]
  occasional: [hair_loss, nail_change, pica, restless_legs, cold_intolerance, fast_pulse, daytime_sleepiness, malaise,
      irritability, dizziness_on_exertion, palpitations_on_exertion]
  0.1: [sore_tongue, mouth_corner_cracks, dry_skin, appetite_loss, heavy_periods]
  rare: [tinnitus, fainting, heart_murmur, chest_pain, black_stool, blood_in_stool, itching, chest_tightness,
      low_mood, difficulty_swallowing, mouth_ulcers, muscle_cramps, leg_swelling, poor_growth]
varies:
  - when: {all: [age >= 12y, age < 55y]}
    findings:
      0.55: [heavy_periods]
  - when: age < 5y
    findings:
      usual: [pallor]
      common: [irritable_child, appetite_loss]
      occasional: [poor_feeding]
urgency: soon
raises:
  - {when: {any: [fainting, chest_pain]}, to: emergency}
  - {when: {all: [breathlessness, {any: [pregnant, heart_disease, fast_pulse]}]}, to: today}
lasts: [1mo, 4mo]
resources: [labs]
advice:
  - Ask for a blood test before starting iron, so that the cause is found.
  - Eat foods rich in iron, such as beans, greens and meat.
watch: ['You faint, get chest pain or are short of breath at rest.', Your poo is black or bloody.]
