name: Sigmoid volvulus
lay: Twisted large bowel
aka: [colonic volvulus, caecal volvulus, volvulus of the sigmoid colon]
icd10: K56.2
about: A loop of the large bowel has twisted and is blocked. The belly swells up a lot.
incidence: {10: 0.1, 40: 1, 65: 6, 85: 35}
female: 0.38
risks: {frailty: 4, parkinsons_history: 5, dementia_history: 4, antipsychotic_use: 4, immobility: 3, laxative_use: 3,
    anticholinergic_use: 2}
duration: [8h, 4d]
choices: {onset: [hours, days, sudden], severity: [severe, moderate]}
opens: [abdominal_swelling, abdominal_pain, constipation]
findings:
  0.93: [abdominal_swelling, abdominal_pain, constipation]
  0.8: [no_stool_or_wind, bowel_sounds_abnormal]
  0.55: [bloating, abdominal_pain_cramping, abdominal_pain_lower, nausea]
  0.35: [vomiting, abdominal_pain_severe, abdominal_pain_all_over, abdominal_pain_tender, abdominal_pain_sudden,
      abdominal_pain_left_lower, abdominal_pain_constant, appetite_loss]
  occasional: [symptoms_recurrent, fast_pulse, getting_worse_quickly, malaise, raised_white_cells, vomiting_green]
  0.1: [abdominal_guarding, dry_mouth, belching, feels_very_ill]
  rare: [breathlessness, fever, confusion]
  against: [diarrhoea, flatulence]
urgency: emergency
raises:
  - {when: {any: [fainting, confusion]}, to: ambulance}
lasts: [3d, 3w]
resources: [labs, ecg_xray, scan, iv_fluids, specialist, procedure]
advice: ['Do not eat, drink or take laxatives.']
watch: [Your belly goes hard or you feel faint.]
