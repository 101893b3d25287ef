name: Tricuspid regurgitation
lay: A leaky valve on the right of the heart
aka: [tricuspid insufficiency, tricuspid incompetence, leaky tricuspid valve]
icd10: I36.1
about: A valve on the right of the heart leaks. Fluid builds up in the legs and belly.
incidence: {15: 0.1, 50: 1.5, 82: 25}
female: 0.6
risks: {heart_valve_disease: 6, atrial_fibrillation_history: 4, pacemaker: 4, injecting_drugs: 6,
    rheumatic_fever_history: 5, heart_failure_history: 3}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [leg_swelling, fatigue, breathlessness, abdominal_swelling]
findings:
  usual: [leg_swelling, leg_swelling_both, leg_swelling_pitting, fatigue, raised_jvp, heart_murmur,
      heart_murmur_pansystolic, breathlessness_on_exertion]
  common: [swollen_neck_veins, breathlessness, abdominal_swelling, hepatomegaly, ankle_swelling,
      reduced_exercise_tolerance]
  occasional: [abdominal_pain, abdominal_pain_right_upper, ascites, palpitations, appetite_loss, bloating,
      weight_gain, general_weakness, early_fullness, raised_bnp, breathlessness_progressive, foot_swelling,
      palpitations_irregular]
  rare: [jaundice, nausea, weight_loss, irregular_pulse, dizziness, nocturia, cough]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan]
advice: [Cut down on salt and weigh yourself each day.]
watch: [You are breathless at rest or turn yellow.]
