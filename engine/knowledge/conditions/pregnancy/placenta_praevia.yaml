name: Placenta praevia
lay: A low-lying placenta
aka: [placenta previa, low placenta, bleeding placenta praevia]
icd10: O44.10
about: The placenta lies over the way out of the womb. It can bleed heavily without any pain.
incidence: {11: 0, 16: 4, 24: 22, 33: 50, 41: 22, 48: 1, 55: 0}
female: 1
risks: {previous_abdominal_surgery: 2.5, fertility_treatment: 3, smoker: 1.6, previous_caesarean: 3,
    pregnancy_multiple: 1.5, pregnancy_early: 0.02, previous_childbirth: 1.5}
requires: [pregnancy_over_20_weeks]
duration: [15min, 3d]
choices: {onset: [sudden, hours], severity: [moderate, mild, severe]}
opens: [vaginal_bleeding]
findings:
  always: [vaginal_bleeding]
  0.92: [vaginal_bleeding_painless]
  usual: [lightheaded]
  0.35: [vaginal_bleeding_heavy, vaginal_bleeding_light]
  occasional: [vaginal_bleeding_after_sex, symptoms_recurrent, low_haemoglobin]
  0.1: [contractions, dizziness, fast_pulse, pallor, anxiety]
  0.06: [low_blood_pressure_reading]
  against: [abdominal_pain, hard_tender_womb, fever]
urgency: emergency
raises:
  - {when: {any: [vaginal_bleeding_heavy, dizziness, fainting]}, to: ambulance}
service: maternity
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
care: [no_driving]
advice: [Call your maternity unit and go in now., Put nothing in the vagina.]
watch: [The bleeding is heavy or you feel faint.]
