name: Poisoning or chemical exposure
for: {any: [overdose, swallowed_poison, chemical_exposure, fumes_exposure, smoke_inhalation, swallowed_object]}
ask: [drowsy, breathlessness, confusion, vomiting]
rules:
  - when: {any: [drowsy, confusion, fainting, seizure, breathlessness_at_rest]}
    level: ambulance
    reason: These signs mean the poison or object may be affecting the brain or breathing.
    ask: false
    first_aid: poisoning
  - when: {any: [overdose_antidepressant, {all: [overdose, {any: [palpitations, chest_pain, breathlessness]}]}]}
    level: ambulance
    reason: This overdose can upset the heart without warning.
    ask: false
    first_aid: poisoning
  - when: {all: [pesticide_exposure, {any: [pinpoint_pupils, drooling, muscle_twitching]}]}
    level: ambulance
    reason: Some pesticides can stop the breathing muscles from working.
    ask: false
  - when: {all: [swallowed_corrosive, {any: [drooling, difficulty_swallowing, hoarse_voice, breathlessness]}]}
    level: ambulance
    reason: The chemical may be burning the throat and airway.
    ask: false
    first_aid: poisoning
  - when: {all: [overdose_sedative, {any: [recent_binge_drinking, unsteady, opioid_use]}]}
    level: ambulance
    reason: This overdose can slow the breathing.
    ask: false
    first_aid: recovery_position
  - when:
      all:
        - swallowed_object
        - {any: [drooling, difficulty_swallowing, vomiting, chest_pain, abdominal_pain, wheeze, breathlessness]}
    level: emergency
    reason: The swallowed object may be stuck.
    ask: false
  - when:
      all:
        - {any: [chemical_exposure, fumes_exposure]}
        - {any: [breathlessness, wheeze, chest_pain, vomiting, dizziness, vision_change, pregnant]}
    level: emergency
    reason: The chemical may be affecting the lungs or the rest of the body.
    ask: false
    first_aid: fresh_air
  - when: {any: [chemical_exposure, fumes_exposure]}
    level: today
    reason: Some chemicals cause harm hours later, so get advice on this one now.
    ask: false
    service: poisons
  - when: {all: [overdose_at_once, age >= 10y]}
    level: emergency
    reason: This many tablets need hospital care now. If it was on purpose, support is there too.
    ask: false
    crisis: true
    first_aid: poisoning
