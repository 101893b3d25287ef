name: Systemic amyloidosis
lay: Amyloid protein build-up
aka: [amyloidosis, AL amyloidosis, cardiac amyloidosis, transthyretin amyloidosis]
icd10: E85.9
about: An abnormal protein builds up in the heart, kidneys and nerves.
incidence: {25: 0, 50: 1, 78: 8}
female: 0.36
risks: {autoimmune_history: 3, dialysis: 5, arthritis_history: 2, family_same_problem: 2}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, leg_swelling, breathlessness, weight_loss, numbness]
findings:
  usual: [fatigue, leg_swelling, leg_swelling_both, leg_swelling_pitting, urine_protein, breathlessness_on_exertion]
  common: [breathlessness, weight_loss, frothy_urine, numbness, numbness_hands, numbness_feet, dizziness, lightheaded,
      lightheaded_on_standing, ankle_swelling, general_weakness, raised_bnp, numbness_both_sides]
  occasional: [easy_bruising, breathlessness_lying_flat, hepatomegaly, diarrhoea, constipation, early_fullness,
      postural_drop, raised_jvp, appetite_loss, abdominal_swelling, general_swelling, reduced_exercise_tolerance,
      raised_creatinine, burning_nerve_pain, breathlessness_progressive, swollen_neck_veins]
  rare: [tongue_swelling, hoarse_voice, fainting, palpitations, difficulty_swallowing, erectile_dysfunction, bruising,
      bruising_around_eye, low_blood_pressure_reading]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Stand up slowly and note your weight each day.]
watch: [You faint or are breathless at rest.]
