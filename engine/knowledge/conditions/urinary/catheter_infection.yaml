name: Catheter-associated urinary tract infection
lay: Urine infection with a catheter
aka: [CAUTI, catheter-associated UTI, catheter UTI]
icd10: T83.511A
about: Germs have travelled along the catheter into the bladder. The tube may need changing.
incidence: {0: 1, 30: 8, 60: 50, 85: 500}
female: 0.4
risks: {previous_uti: 2, diabetes: 1.5, frailty: 1.5, spinal_cord_injury_history: 2, recent_hospital_stay: 2}
requires: [urinary_catheter]
duration: [12h, 5d]
choices: {onset: [days, hours], severity: [moderate]}
opens: [cloudy_smelly_urine, fever, abdominal_pain, confusion]
findings:
  0.9: [urine_nitrites_or_leukocytes, abdominal_pain_lower, abdominal_pain_lower_middle]
  0.7: [cloudy_smelly_urine, fever]
  common: [abdominal_pain, malaise, chills, raised_white_cells]
  0.25: [confusion, blood_in_urine, flank_pain, fatigue, urinary_incontinence, dysuria, appetite_loss, rigors,
      urinary_urgency]
  occasional: [raised_crp_or_esr, fast_pulse, high_fever, sweating, pelvic_pressure, abdominal_pain_tender, urine_blood]
  0.12: [nausea, vomiting, drowsy, agitation, reduced_urine, dark_urine, back_pain, general_weakness]
  0.08: [renal_angle_tenderness, grit_in_urine, feels_very_ill]
urgency: today
raises:
  - {when: {any: [rigors, flank_pain, urinary_retention]}, to: emergency}
lasts: [3d, 2w]
resources: [labs, procedure]
care: [fluids]
advice: [Check the tube is not kinked., Keep the bag below your bladder.]
watch: ['No urine drains, or you get shivers or confusion.']
