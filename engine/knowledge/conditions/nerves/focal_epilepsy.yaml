name: Focal epilepsy
lay: Fits that start in one part of the brain
aka: [temporal lobe epilepsy, focal seizure, complex partial seizure, partial seizure, focal impaired awareness seizure]
icd10: G40.209
about: Bursts of activity in one part of the brain cause brief, repeated spells. You may stare, fumble or twitch.
incidence: {0: 25, 10: 35, 35: 28, 75: 65}
risks: {epilepsy_history: 10, past_head_injury: 4, previous_stroke: 4, family_seizures: 2, antiepileptic_use: 3}
duration: [1d, 2y]
choices: {onset: [sudden], severity: [moderate]}
opens: [staring_spells, seizure, deja_vu_spells, automatisms, dizziness]
findings:
  usual: [staring_spells, automatisms, symptoms_recurrent, seizure_one_part]
  0.55: [seizure, deja_vu_spells]
  common: [confusion, memory_loss, fainting_without_warning, lightheaded]
  occasional: [muscle_twitching, involuntary_movements, fatigue, drowsy, nausea, feeling_unreal, taste_change,
      headache, neuro_symptoms_resolved, sense_of_doom, seizure_first, seizure_usual_and_recovered, anxiety,
      poor_concentration, dizziness]
  0.1: [numbness, hallucinations, speech_difficulty, fainting, palpitations, muscle_stiffness]
  against: [fever]
urgency: soon
raises:
  - {when: seizure_first, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray]
care: [no_driving]
first_aid: seizure
advice: [Ask someone to film a spell., 'Avoid swimming, baths and heights until you are seen.']
watch: ['A fit lasts five minutes, or one follows another.']
