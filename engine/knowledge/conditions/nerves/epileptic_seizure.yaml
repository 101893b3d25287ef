name: Epileptic seizure
lay: Epileptic fit
aka: [epilepsy, seizure disorder, tonic-clonic seizure, absence seizure]
icd10: G40.909
about: A burst of faulty signals in the brain. It can cause a blackout with jerking, or a blank spell.
incidence: {0: 220, 5: 200, 20: 170, 45: 140, 75: 220}
risks: {epilepsy_history: 100, previous_stroke: 4, heavy_alcohol: 2.5, dementia_history: 2.5, stimulant_use: 2.5,
    brain_shunt: 4, stopped_medicine: 2, antiepileptic_use: 5, family_seizures: 2.5, short_sleep: 2,
    past_head_injury: 2}
duration: [3min, 2d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [seizure, staring_spells, fainting]
findings:
  0.88: [seizure]
  0.5: [drowsy, confusion, fatigue, fainting_without_warning]
  common: [injury_fall, head_injury, automatisms]
  0.35: [fainting, headache, seizure_first, seizure_tongue_bite, symptoms_recurrent, fainting_recurrent]
  0.3: [urinary_incontinence, muscle_stiffness, involuntary_movements]
  occasional: [staring_spells, body_aches, memory_loss, seizure_one_part, seizure_usual_and_recovered, muscle_twitching]
  0.12: [fainting_quick_recovery]
  0.1: [drooling, injury, nausea, feeling_unreal, deja_vu_spells, muscle_spasms]
  rare: [unresponsive, blue_lips, vomiting, agitation, seizure_ongoing, seizure_repeated, one_sided_weakness,
      raised_lactate, raised_ck, speech_difficulty, shoulder_pain]
  against: [fainting_with_trigger, seizure_eyes_closed_long]
varies:
  - when: epilepsy_history
    findings:
      0.01: [seizure_first]
      0.6: [seizure_usual_and_recovered]
urgency: soon
raises:
  - {when: {all: [seizure, no seizure_usual_and_recovered]}, to: emergency}
  - {when: fainting, to: today}
  - {when: seizure_first, to: ambulance}
  - {when: {all: [seizure, pregnant]}, to: ambulance}
lasts: [1min, 1d]
resources: [labs, ecg_xray, scan]
care: [no_driving]
first_aid: seizure
advice:
  - Do not swim, bathe alone or climb until you have had advice.
  - Keep taking any epilepsy medicine. Ask anyone who saw it to write down what happened.
watch:
  - A fit lasts over five minutes, or another one follows.
  - You do not wake fully, are hurt or have trouble breathing.
