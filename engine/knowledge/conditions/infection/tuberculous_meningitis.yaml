name: Tuberculous meningitis
lay: Tuberculosis of the brain's lining
aka: [TB meningitis, meningeal tuberculosis, tubercular meningitis]
icd10: A17.0
about: Tuberculosis has reached the lining of the brain. It builds up over weeks.
incidence: {0: 0.3, 10: 0.08, 35: 0.2, 80: 0.2}
female: 0.45
risks: {tb_contact: 30, tuberculosis_history: 30, hiv: 25, recent_travel: 3, crowded_living: 3}
duration: [1w, 6w]
choices:
  onset: [gradual, days]
  severity: [severe]
opens: [headache, fever, neck_stiffness, confusion]
findings:
  usual: [headache, headache_progressive, fever, fever_over_5_days, neck_stiffness, malaise, meningism]
  common: [vomiting, confusion, drowsy, weight_loss, sweating, night_sweats, appetite_loss, fatigue]
  occasional: [photophobia, vision_change, double_vision, personality_change, cough, low_sodium, irritability]
  rare: [seizure, one_sided_weakness]
urgency: emergency
lasts: [6mo, 1y]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
advice: [Tell staff about any contact with tuberculosis.]
watch: [There is a fit or the person is hard to wake.]
