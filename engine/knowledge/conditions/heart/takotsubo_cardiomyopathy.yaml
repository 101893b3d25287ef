name: Takotsubo cardiomyopathy
lay: Broken heart syndrome
aka: [stress cardiomyopathy, apical ballooning syndrome, takotsubo syndrome]
icd10: I51.81
about: A great shock has stunned the heart muscle. It feels like a heart attack and needs the same urgent tests.
incidence: {20: 0, 45: 1.5, 70: 14}
female: 0.9
risks: {bereavement: 15, recent_stress: 8, traumatic_event: 8, postmenopausal: 2, anxiety_history: 1.6}
duration: [30min, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [chest_pain, breathlessness, palpitations, chest_tightness]
findings:
  always: [raised_troponin]
  usual: [chest_pain, chest_pain_central, chest_pain_pressure, chest_pain_sudden, chest_pain_at_rest,
      chest_pain_over_15_minutes, raised_bnp]
  common: [breathlessness, breathlessness_sudden, chest_tightness, sweating, anxiety, ecg_st_elevation,
      chest_pain_severe]
  occasional: [chest_pain_to_arm_or_jaw, palpitations, nausea, dizziness, lightheaded, fast_pulse, general_weakness,
      ecg_ischaemia, pallor, fatigue, sense_of_doom, breathlessness_at_rest, malaise, arm_pain, chest_pain_to_back]
  rare: [fainting, vomiting, low_blood_pressure_reading, cold_sweat, ecg_long_qt, jaw_pain, shoulder_pain, crackles]
  against: [fever]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, ecg_xray, scan, specialist]
advice: [Sit down and rest until help arrives.]
watch: [The person collapses or stops breathing normally.]
