name: Complication of congenital heart disease
lay: A problem linked to a heart defect from birth
about: A heart defect can cause new problems years after repair. Your own heart team knows what is normal for you.
incidence: {0: 8, 12: 4, 35: 9, 75: 4}
requires: [congenital_heart_disease]
duration: [3h, 2mo]
choices: {onset: [days, gradual]}
opens: [breathlessness, palpitations, fatigue, fainting]
findings:
  usual: [breathlessness, breathlessness_on_exertion, fatigue, reduced_exercise_tolerance, leg_swelling_both,
      lightheaded]
  common: [palpitations, ecg_other_arrhythmia, heart_murmur, breathlessness_progressive]
  occasional: [leg_swelling, blue_lips, dizziness, chest_pain, fainting, low_oxygen, finger_clubbing,
      abdominal_swelling]
  rare: [coughing_blood, fever, headache]
trigger: {all: [congenital_heart_disease, {any: [fainting, blue_lips, coughing_blood, palpitations_ongoing,
      fever_over_5_days, breathlessness_progressive, breathlessness_at_rest, {all: [breathlessness, {any:
      [palpitations, chest_pain, leg_swelling]}]}]}]}
urgency: today
raises:
  - {when: {any: [fainting, chest_pain, palpitations_ongoing, pregnant]}, to: emergency}
resources: [labs, ecg_xray, specialist]
missing: [Failing Fontan circulation, Eisenmenger syndrome, Rhythm problems from old repairs,
    A blocked shunt or conduit, Recurrent coarctation]
check: [The defect and past operations, Oxygen against the usual level, ECG and a heart scan,
    Blood cultures before antibiotics]
advice: ['Call your heart team today, and bring your last clinic letter.']
watch: ['You faint, turn bluer or your heart keeps racing.']
