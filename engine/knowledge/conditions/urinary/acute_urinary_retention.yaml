name: Acute urinary retention
lay: A full bladder that will not empty
aka: [urinary retention, retention of urine, bladder outlet obstruction]
icd10: R33.9
about: The bladder is full but cannot empty. It needs to be drained with a thin tube straight away.
incidence: {0: 2, 20: 6, 45: 25, 62: 160, 82: 700}
female: 0.1
risks: {prostate_history: 8, anticholinergic_use: 3, opioid_use: 2.5, recent_surgery: 5, urinary_catheter: 8,
    multiple_sclerosis_history: 5, postpartum: 5, spinal_cord_injury_history: 5, recent_binge_drinking: 2,
    new_medicine: 2, antidepressant_use: 1.5, decongestant_spray_use: 1.5, parkinsons_history: 2}
duration: [4h, 36h]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [urinary_retention, abdominal_pain]
findings:
  always: [urinary_retention]
  0.95: [abdominal_pain_lower]
  0.85: [abdominal_pain, abdominal_pain_lower_middle, palpable_bladder]
  0.8: [urinary_incontinence_dribbling]
  usual: [abdominal_pain_constant, abdominal_pain_tender, prostate_enlarged]
  0.6: [weak_stream, urinary_urgency]
  common: [incomplete_emptying, pelvic_pressure, abdominal_pain_severe, reduced_urine, no_urine_12_hours]
  0.3: [abdominal_swelling, nocturia]
  occasional: [urinary_frequency, agitation, constipation, bloating, abdominal_lump, raised_creatinine, sweating,
      fast_pulse, bladder_pain_on_filling, abdominal_pain_dull, abdominal_pain_sudden, getting_worse_quickly, anxiety]
  0.1: [dysuria, urinary_incontinence, nausea]
  0.08: [perineal_pain, penile_soreness, high_blood_pressure_reading]
  rare: [confusion, blood_in_urine]
urgency: emergency
lasts: [1d, 2w]
resources: [labs, procedure]
advice: [Do not drink extra to try to force it., Take a list of your medicines with you.]
watch: [You have a fever or become confused., You have back pain with weak legs or a numb bottom.]
