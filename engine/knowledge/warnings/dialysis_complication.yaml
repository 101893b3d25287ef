name: Complication of dialysis
lay: A problem linked to dialysis
about: On dialysis, fluid and salts can build up quickly. The line, fistula or belly fluid can also become infected.
incidence: {0: 0.5, 20: 10, 50: 70, 75: 200}
female: 0.4
requires: [dialysis]
duration: [3h, 5d]
choices: {onset: [hours, days]}
opens: [breathlessness, general_weakness, fever, abdominal_pain, dizziness]
findings:
  always: [raised_creatinine]
  usual: [fatigue, malaise, leg_swelling_both, lightheaded]
  common: [general_weakness, breathlessness, nausea, leg_swelling, high_potassium]
  occasional: [fever, chills, vomiting, abdominal_pain, dizziness, muscle_cramps, headache, palpitations, chest_pain,
      weight_gain, itching, appetite_loss, breathlessness_lying_flat, high_blood_pressure_reading,
      low_blood_pressure_reading]
  rare: [confusion, drowsy, fainting, arm_swelling, arm_pain, bleeding_easily, slow_pulse, seizure]
trigger: {all: [dialysis, {any: [fever, chills, general_weakness, breathlessness, chest_pain, palpitations, slow_pulse,
      abdominal_pain, vomiting, diarrhoea_profuse, fainting, confusion, arm_swelling, bleeding_easily]}]}
urgency: today
raises:
  - {when: {any: [breathlessness, chest_pain, palpitations, general_weakness, fever, abdominal_pain]}, to: emergency}
resources: [labs, ecg_xray, specialist]
missing: [Fluid overload, High potassium after a missed session, Peritoneal dialysis peritonitis,
    An infected dialysis line, A clotted or bleeding fistula, Dialysis disequilibrium]
check: [When the last session was, Potassium and a heart tracing, Weight and fluid on the lungs,
    The fistula or line and any drained fluid]
advice: [Call your dialysis unit now., Keep to your fluid limit and say if you have missed a session.]
watch:
  - You become breathless or very weak.
  - Your fistula bleeds or stops buzzing.
  - You get a fever or your drained fluid is cloudy.
