name: Acute viral illness
lay: Short-lived viral illness
aka: [viral infection, viral syndrome, viral illness, viral fever, non-specific viral infection]
icd10: B34.9
about: A common virus that causes a few days of fever, aches and tiredness. The body clears it without treatment.
incidence: {0: 3000, 0.6: 16000, 2: 14000, 8: 5000, 20: 2200, 45: 1200, 80: 600}
risks: {sick_contact: 2.5, nursery_or_school: 1.5}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [fever, malaise, body_aches, chills]
findings:
  0.88: [fever]
  usual: [malaise, fatigue, lightheaded, cough_dry]
  0.6: [rash_red, rash_trunk, rash_widespread, rash_flat, swollen_glands_neck]
  common: [headache, body_aches, appetite_loss, chills]
  0.4: [headache_both_sides]
  0.28: [runny_nose, sore_throat, cough]
  occasional: [sweating, high_fever, nausea, blocked_nose, general_weakness, red_throat, fast_pulse]
  0.12: [rigors]
  0.1: [vomiting, diarrhoea, swollen_glands, rash, joint_pain, abdominal_pain, dizziness, facial_flushing]
  0.08: [sneezing, back_pain, eye_pain, leg_pain]
  against: [feels_very_ill, fever_over_5_days, neck_stiffness, dysuria]
varies:
  - when: age < 6y
    findings:
      usual: [well_between_symptoms, irritable_child]
      common: [poor_feeding]
      0.3: [high_fever]
      occasional: [rash, headache, body_aches]
urgency: self_care
raises:
  - {when: {any: [fever_over_5_days, age < 6mo, weak_immunity]}, to: today}
  - {when: {all: [age < 3mo, fever]}, to: emergency}
lasts: [2d, 1w]
care: [rest, fluids, fever_care]
advice: [Antibiotics do not help a virus., Check on a child with a fever during the night.]
watch:
  - The fever lasts five days.
  - You get a stiff neck, or a rash that does not fade when pressed.
  - You become very sleepy, short of breath or stop peeing.
