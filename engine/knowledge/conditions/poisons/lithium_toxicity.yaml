name: Lithium toxicity
lay: Too much lithium in the blood
aka: [lithium poisoning, lithium intoxication, lithium overdose]
icd10: T56.891A
about: Lithium builds up when you are dry or start certain medicines. It causes shaking, sickness and unsteadiness.
incidence: {10: 0, 25: 1.5, 55: 4, 85: 4}
female: 0.6
risks: {diuretic: 3, ace_inhibitor: 2.5, nsaid_use: 2.5, kidney_disease: 3, recent_gastroenteritis: 3,
    new_medicine: 3, low_fluid_intake: 2}
requires: [lithium]
duration: [12h, 2w]
choices: {onset: [days], severity: [moderate, severe]}
opens: [tremor, confusion, vomiting, unsteady, diarrhoea]
findings:
  0.9: [slurred_speech, blurred_vision]
  0.88: [tremor]
  usual: [nausea, unsteady, confusion]
  common: [vomiting, diarrhoea, drowsy, general_weakness, muscle_twitching, tremor_on_action, raised_creatinine,
      brisk_reflexes, speech_difficulty]
  occasional: [thirst, polyuria, dizziness, clumsiness, fatigue, nystagmus, agitation, appetite_loss, vision_change,
      poor_concentration, involuntary_movements, muscle_stiffness, malaise, dry_mouth]
  rare: [seizure, overdose, abdominal_pain, slow_pulse, tinnitus, memory_loss, recurrent_falls, ecg_other_arrhythmia]
urgency: emergency
lasts: [2d, 2w]
resources: [labs, ecg_xray, iv_fluids, specialist]
care: [no_driving]
advice: [Get a blood test before the next dose., Sip water if you are fully awake.]
watch: [You get very sleepy or have a fit.]
