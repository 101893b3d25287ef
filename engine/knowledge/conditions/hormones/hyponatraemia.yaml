name: Hyponatraemia
lay: Low salt in the blood
aka: [hyponatremia, water intoxication, low sodium]
icd10: E87.1
about: The blood has too little salt for its water. Medicines are a common cause.
incidence: {0: 1.7, 25: 3.1, 60: 23, 85: 210}
female: 0.62
risks: {diuretic: 5, antidepressant_use: 3, antiepileptic_use: 3, new_medicine: 3, active_cancer: 3, heavy_alcohol: 2,
    heart_failure_history: 2, strenuous_exercise: 1.8, liver_disease: 2.5, recent_gastroenteritis: 2,
    antipsychotic_use: 2, frailty: 1.6}
duration: [1d, 3w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [confusion, nausea, general_weakness, headache, drowsy]
findings:
  always: [low_sodium]
  usual: [fatigue, leg_swelling_both]
  common: [confusion, nausea, headache, general_weakness, drowsy, malaise]
  occasional: [vomiting, muscle_cramps, unsteady, dizziness, appetite_loss, recurrent_falls, poor_concentration,
      irritability, confusion_fluctuating, lightheaded, reduced_mobility]
  0.12: [diarrhoea, leg_swelling, thirst, dry_mouth]
  rare: [seizure, agitation, memory_loss, hard_to_wake, muscle_twitching, personality_change, cough, dark_urine,
      reduced_urine, tremor, weight_gain, weight_loss, polyuria, postural_drop]
  against: [fever]
urgency: today
raises:
  - {when: {any: [drowsy, vomiting]}, to: emergency}
lasts: [2d, 2w]
resources: [labs, iv_fluids]
advice: [Bring all your medicines. Do not force extra water.]
watch: ['You become confused or drowsy, or have a fit.']
