name: Hydronephrosis
lay: A swollen kidney from blocked urine flow
aka: [obstructive uropathy, pelviureteric junction obstruction, ureteropelvic junction obstruction]
icd10: N13.30
about: Urine cannot drain well, so the kidney swells.
incidence: {0: 8, 10: 4, 35: 7, 75: 25}
female: 0.47
risks: {kidney_stone_history: 4, prostate_history: 4, pregnant: 4, active_cancer: 5, previous_uti: 2}
duration: [2d, 6mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [flank_pain, back_pain, abdominal_pain, reduced_urine]
findings:
  usual: [flank_pain, flank_pain_one_sided]
  common: [nausea, renal_angle_tenderness, symptoms_recurrent, raised_creatinine]
  occasional: [back_pain, abdominal_pain, abdominal_pain_dull, vomiting, reduced_urine, flank_pain_in_waves,
      flank_pain_to_groin, blood_in_urine, urinary_frequency, weak_stream, incomplete_emptying, nocturia, urine_blood,
      dark_urine, appetite_loss, flank_pain_severe]
  rare: [abdominal_lump, fever, dysuria, leg_swelling, high_blood_pressure_reading, fatigue, groin_pain,
      urinary_urgency, cloudy_smelly_urine, abdominal_swelling]
urgency: today
raises:
  - {when: {any: [fever, no_urine_12_hours]}, to: emergency}
lasts: [2w, 3mo]
resources: [labs, scan]
advice: [Ask for a kidney scan and do not force extra drinks.]
watch: [You get a fever or stop passing urine.]
