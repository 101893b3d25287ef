name: Heat exhaustion
lay: Illness from getting too hot
aka: [heat prostration, heat stress, heat cramps, heat illness]
icd10: T67.5XXA
about: The body has got too hot and lost water and salt. It should ease within 30 minutes of cooling down.
incidence: {0: 20, 15: 110, 40: 80, 85: 160}
female: 0.4
risks: {strenuous_exercise: 5, sun_exposure: 15, diuretic: 2, frailty: 2, low_fluid_intake: 4, outdoor_exposure: 1.5}
duration: [30min, 1d]
choices: {onset: [hours], severity: [moderate, mild]}
opens: [heat_exposure, dizziness, headache, fatigue, muscle_cramps, nausea]
findings:
  0.93: [heat_exposure]
  0.9: [blurred_vision]
  usual: [sweating, dizziness, lightheaded, fatigue, headache, thirst, general_weakness]
  common: [nausea, muscle_cramps, fast_pulse, dry_mouth, malaise, lightheaded_on_standing, fainting_on_standing,
      fainting_quick_recovery]
  0.3: [fever]
  occasional: [vomiting, pallor, cold_sweat, dark_urine, reduced_urine, fainting, facial_flushing, excessive_sweating,
      sunburn, body_aches, appetite_loss, chills, headache_throbbing, headache_both_sides, poor_concentration,
      dry_skin, postural_drop, low_blood_pressure_reading]
  rare: [palpitations, irritability, fast_breathing, vision_change, abdominal_pain, breathlessness, drowsy, unsteady,
      irritable_child]
  against: [confusion, seizure, neck_stiffness]
urgency: today
raises:
  - {when: {any: [confusion, drowsy, seizure]}, to: ambulance}
  - {when: {any: [high_fever, fainting, vomiting_persistent]}, to: emergency}
lasts: [1h, 2d]
resources: [labs, iv_fluids]
care: [fluids, rest]
first_aid: cool_down
advice: [Lie down somewhere cool and sip cold drinks.]
watch: [You are no better after 30 minutes of cooling., You get muddled or very hot.]
