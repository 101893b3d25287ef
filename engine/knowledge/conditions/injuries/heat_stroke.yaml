name: Heat stroke
lay: Dangerous overheating
aka: [heatstroke, sunstroke, exertional heat stroke, environmental hyperthermia]
icd10: T67.01XA
about: The body is so hot that the brain and other organs are being harmed. Cooling must start now.
incidence: {0: 2, 8: 0.6, 20: 5, 55: 4, 85: 25}
female: 0.35
risks: {strenuous_exercise: 6, sun_exposure: 15, frailty: 3, antipsychotic_use: 3, anticholinergic_use: 3,
    diuretic: 2, stimulant_use: 3, low_fluid_intake: 3}
duration: [15min, 12h]
choices: {onset: [hours, sudden], severity: [severe]}
opens: [heat_exposure, confusion, fever, fainting, unresponsive]
findings:
  0.9: [fever, high_fever, confusion, slurred_speech, heat_exposure]
  usual: [fast_pulse]
  common: [headache, dizziness, drowsy, vomiting, nausea, facial_flushing, dry_skin, fast_breathing, general_weakness,
      fainting, raised_ck, raised_creatinine]
  occasional: [sweating, agitation, unsteady, seizure, unresponsive, muscle_cramps, thirst, dry_mouth, reduced_urine,
      low_blood_pressure_reading, fatigue, dark_urine, speech_difficulty, hard_to_wake, lightheaded, malaise,
      feels_very_ill, raised_liver_enzymes, raised_lactate, personality_change, headache_throbbing, palpitations,
      breathlessness]
  rare: [hallucinations, diarrhoea, cola_urine, sunburn, bounding_pulse]
urgency: ambulance
lasts: [2d, 4w]
resources: [labs, iv_fluids, ecg_xray, specialist]
first_aid: cool_down
advice: [Soak the person with cold water while you wait., Give no drink unless they are fully awake.]
watch: [They have a fit or stop responding.]
