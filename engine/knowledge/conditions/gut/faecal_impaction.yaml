name: Faecal impaction
lay: Hard poo stuck in the bowel
aka: [fecal impaction, impacted stool, overflow diarrhoea, faecal loading]
icd10: K56.41
about: A mass of hard poo is stuck in the lower bowel. Runny poo may leak around it.
incidence: {0: 10, 5: 150, 18: 15, 55: 35, 75: 220, 90: 900}
risks: {low_fluid_intake: 2, opioid_use: 5, immobility: 4, frailty: 3, dementia_history: 3, anticholinergic_use: 2.5,
    parkinsons_history: 3, low_fibre_diet: 2, laxative_use: 3, spinal_cord_injury_history: 6, iron_tablets: 1.5,
    recent_surgery: 2}
duration: [5d, 4w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [constipation, abdominal_pain, bowel_incontinence, diarrhoea]
findings:
  0.94: [constipation]
  usual: [blood_in_stool_on_paper]
  0.7: [hard_stools, straining, abdominal_pain, abdominal_pain_lower]
  common: [bloating, abdominal_swelling, tenesmus, appetite_loss, bowel_incontinence, abdominal_pain_cramping,
      diarrhoea_watery]
  0.3: [diarrhoea, soiling, anal_pain, nausea, abdominal_pain_left_lower]
  0.21: [abdominal_pain_dull, stool_withholding]
  occasional: [abdominal_pain_tender, abdominal_pain_all_over, change_in_bowel_habit, malaise]
  0.12: [abdominal_lump, vomiting, confusion, urinary_incontinence, incomplete_emptying, urinary_frequency, agitation,
      no_stool_or_wind]
  0.08: [urinary_retention, back_pain, pelvic_pressure, fatigue, blood_in_stool, early_fullness]
  against: [fever]
varies:
  - when: age < 12y
    findings:
      usual: [soiling, stool_withholding]
      occasional: [bedwetting, irritable_child]
urgency: today
raises:
  - {when: {any: [vomiting, urinary_retention]}, to: emergency}
lasts: [3d, 2w]
resources: [ecg_xray, procedure]
care: [fluids]
advice: [You may need a strong laxative or an enema., Do not take medicine to stop diarrhoea.]
watch: ['You vomit, get severe pain or cannot pass urine.']
