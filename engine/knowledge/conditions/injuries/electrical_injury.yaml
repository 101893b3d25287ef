name: Electrical injury
lay: Injury from an electric shock
aka: [electrocution, electrical burn, lightning injury, mains shock]
icd10: T75.4XXA
about: Electric current can burn deep inside and upset the heartbeat. The skin may show only a small mark.
incidence: {0: 4, 2: 18, 10: 7, 30: 20, 70: 4}
female: 0.25
requires: [electric_shock]
duration: [5min, 12h]
choices: {onset: [sudden], severity: [moderate, mild, severe]}
opens: [electric_shock, burn]
findings:
  usual: [injury]
  common: [burn, numbness, numbness_hands, numbness_arm, arm_pain, hand_pain]
  occasional: [burn_face_hands_genitals, burn_deep, palpitations, muscle_spasms, muscle_cramps, chest_pain, headache,
      dizziness, anxiety, body_aches, raised_ck, injury_fall, burn_blistered, lightheaded, fatigue, fast_pulse, tremor]
  rare: [fainting, confusion, breathlessness, limb_weakness, seizure, cola_urine, ecg_other_arrhythmia, unresponsive,
      wound, memory_loss, chest_tightness, tinnitus, head_injury, not_breathing]
urgency: emergency
raises:
  - {when: {any: [fainting, chest_pain, palpitations, breathlessness, confusion]}, to: ambulance}
lasts: [1d, 3w]
resources: [ecg_xray, labs]
care: [no_driving]
advice: [Turn off the power before you touch the person., Stay well away from fallen power lines.]
watch: [The person collapses or has chest pain.]
