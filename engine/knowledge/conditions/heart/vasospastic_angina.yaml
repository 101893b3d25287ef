name: Vasospastic angina
lay: Heart artery spasm
aka: [Prinzmetal angina, variant angina, coronary artery spasm, coronary vasospasm]
icd10: I20.1
about: A heart artery tightens for a few minutes. This causes chest pain at rest, often at night.
incidence: {15: 0, 28: 3, 50: 14, 80: 8}
female: 0.5
risks: {smoker: 3, stimulant_use: 8, migraine_history: 2, recent_stress: 1.5, cannabis_use: 1.6,
    recent_binge_drinking: 1.5}
duration: [1h, 4mo]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [chest_pain, chest_tightness]
findings:
  always: [chest_pain, chest_pain_at_rest]
  usual: [chest_pain_central, chest_pain_pressure, symptoms_recurrent, chest_tightness, chest_pain_at_night]
  common: [chest_pain_sudden, chest_pain_to_arm_or_jaw, ecg_st_elevation, chest_pain_severe]
  occasional: [sweating, cold_sweat, palpitations, breathlessness, nausea, dizziness, lightheaded, anxiety, insomnia,
      symptoms_worse_with_stress, ecg_ischaemia, chest_pain_over_15_minutes]
  rare: [fainting, fingers_change_colour, jaw_pain, arm_pain, cold_exposure, shoulder_pain, neck_pain,
      ecg_other_arrhythmia]
  against: [chest_pain_on_exertion, chest_pain_pleuritic, chest_pain_tender, fever]
urgency: emergency
raises:
  - {when: {any: [chest_pain_over_15_minutes, fainting]}, to: ambulance}
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Sit and rest. Avoid smoking and stimulant drugs.]
watch: ['The pain lasts over 15 minutes, or you faint.']
