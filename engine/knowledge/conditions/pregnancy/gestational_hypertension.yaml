name: Gestational hypertension
lay: High blood pressure in pregnancy
aka: [pregnancy-induced hypertension, transient hypertension of pregnancy, PIH]
icd10: O13.9
about: Blood pressure has risen in the second half of pregnancy. It needs watching for pre-eclampsia.
incidence: {12: 0, 19: 120, 30: 450, 40: 170, 50: 0}
female: 1
risks: {obesity: 2.5, pregnancy_multiple: 2.5, diabetes: 2, family_same_problem: 2}
requires: [pregnant, pregnancy_over_20_weeks]
duration: [1d, 3w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [high_blood_pressure_reading, headache, leg_swelling]
findings:
  always: [high_blood_pressure_reading]
  usual: [leg_swelling_both]
  common: [no_symptoms, leg_swelling_pitting, lightheaded]
  occasional: [headache, leg_swelling, ankle_swelling, fatigue, dizziness]
  rare: [foot_swelling, hand_swelling, weight_gain, nausea, nosebleed, very_high_blood_pressure, malaise,
      face_swelling, palpitations]
  against: [urine_protein, vision_change, seizure, low_platelets, abdominal_pain_right_upper]
urgency: today
raises:
  - {when: {any: [very_high_blood_pressure, headache_severe, vision_change]}, to: emergency}
service: maternity
lasts: [2w, 3mo]
resources: [labs, specialist]
advice: [Call your maternity unit for a blood pressure and urine check.]
watch: ['You get a bad headache, sight changes or pain under the ribs.']
