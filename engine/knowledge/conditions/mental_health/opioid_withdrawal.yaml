name: Opioid withdrawal
lay: Withdrawal from heroin or strong painkillers
aka: [opiate withdrawal, heroin withdrawal, opioid withdrawal syndrome]
icd10: F11.23
about: The body is reacting to having less of an opioid. It feels like bad flu, and treatment eases it.
incidence: {12: 0, 20: 40, 35: 100, 55: 50, 80: 12}
female: 0.4
risks: {stopped_drugs: 100, opioid_use: 30, injecting_drugs: 15, stopped_medicine: 6}
duration: [8h, 5d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [body_aches, craving_substance, sweating, diarrhoea, agitation]
findings:
  usual: [body_aches, sweating, anxiety, nausea, insomnia, runny_nose_clear]
  0.6: [runny_nose, craving_substance, agitation, diarrhoea, watery_eyes, large_pupils, chills, abdominal_pain_cramping]
  common: [abdominal_pain, vomiting, irritability, muscle_cramps, restless_legs, fast_pulse, malaise]
  occasional: [tremor, sneezing, joint_pain, bone_pain, fatigue, cannot_cut_down, medicine_run_out, diarrhoea_watery,
      appetite_loss, low_mood, hot_flushes, back_pain, headache, palpitations, cold_sweat,
      high_blood_pressure_reading, on_edge, leg_pain, general_weakness]
  against: [confusion, pinpoint_pupils, high_fever]
urgency: today
raises:
  - {when: pregnant, to: emergency}
service: mental_health
lasts: [4d, 2w]
resources: [iv_fluids, injected_drugs]
care: [rehydration]
advice: [Ask your prescriber or a drug service for help today., 'After a break, your old dose could kill you.']
watch: [You cannot keep fluids down., You think about harming yourself.]
