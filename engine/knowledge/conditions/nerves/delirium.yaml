name: Delirium
lay: Sudden confusion (delirium)
aka: [acute confusional state, acute confusion, acute delirium]
icd10: R41.0
about: The brain is upset by another problem, such as an infection or a medicine. The cause needs to be found quickly.
incidence: {1: 0, 4: 3, 30: 6, 55: 40, 70: 300, 82: 1400, 92: 3200}
risks: {dementia_history: 5, frailty: 3, recent_surgery: 5, recent_hospital_stay: 3, new_medicine: 2.5,
    anticholinergic_use: 2.5, sedative_use: 2, opioid_use: 2, urinary_catheter: 2, parkinsons_history: 2,
    heavy_alcohol: 2, previous_stroke: 1.5, kidney_disease: 1.5, low_fluid_intake: 2, active_cancer: 2}
duration: [4h, 5d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [confusion, drowsy, agitation, hallucinations]
findings:
  always: [confusion]
  0.85: [seeing_things, paranoia]
  usual: [confusion_fluctuating, poor_concentration]
  common: [drowsy, agitation, memory_loss, personality_change, insomnia, appetite_loss, memory_loss_sudden]
  0.3: [hallucinations, disorganised_behaviour, general_weakness, fatigue, reduced_mobility, daytime_sleepiness,
      malaise, raised_crp_or_esr]
  occasional: [delusions, fever, unsteady, urinary_incontinence, irritability, anxiety, recurrent_falls, dry_mouth,
      constipation, fast_pulse, getting_worse_quickly, raised_white_cells, mood_swings, slurred_speech, hearing_voices]
  0.1: [reduced_urine, speech_difficulty, tremor, low_sodium, raised_creatinine, self_neglect, urinary_frequency,
      cough, nausea, hard_to_wake, asterixis]
  against: [memory_loss_progressive, one_sided_weakness]
urgency: emergency
lasts: [3d, 1mo]
resources: [labs, ecg_xray, scan, iv_fluids]
care: [no_driving]
advice:
  - Have someone calm and familiar stay with you.
  - Take all your medicines, glasses and hearing aids to the hospital.
watch: [You become hard to wake or short of breath., 'Your face droops, or an arm or leg goes weak.']
