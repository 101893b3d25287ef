name: Transient global amnesia
lay: Sudden short-lived memory loss
aka: [TGA, transient amnesia, amnesic episode]
icd10: G45.4
about: For some hours no new memories form. It passes, but a stroke must be ruled out.
incidence: {30: 0, 48: 5, 64: 28, 85: 20}
risks: {migraine_history: 2.5, strenuous_exercise: 3, recent_stress: 2.5, swimming: 3}
duration: [1h, 20h]
choices: {onset: [sudden], severity: [moderate]}
opens: [memory_loss, confusion]
findings:
  always: [memory_loss]
  0.95: [memory_loss_sudden]
  0.9: [memory_loss_repeating_questions]
  common: [confusion, anxiety]
  occasional: [headache, neuro_symptoms_resolved]
  0.1: [nausea, dizziness, agitation]
  against: [one_sided_weakness, speech_difficulty, drowsy, seizure, fever, memory_loss_progressive,
      personality_change, face_droop, unsteady]
urgency: emergency
lasts: [2h, 1d]
resources: [labs, scan]
care: [no_driving]
advice: [Stay with the person and note when it began.]
watch: ['The face droops, or speech or strength changes.']
