name: Pain in the side
for: flank_pain
ask: [fever, flank_pain_severe, blood_in_urine, vomiting_persistent, no_urine_12_hours]
rules:
  - when: {any: [known_aneurysm, {all: [age >= 60y, flank_pain_severe, {any: [fainting, abdominal_lump_pulsating]}]}]}
    level: ambulance
    reason: This pain could come from the main blood vessel in the belly.
    ask: false
    first_aid: shock
  - when:
      all:
        - fever
        - {any: [flank_pain_in_waves, kidney_stone_history, pregnant, vomiting_persistent, feels_very_ill,
            weak_immunity]}
    level: emergency
    reason: This may be a kidney infection that needs hospital treatment.
    ask: false
  - when: {any: [flank_pain_severe, flank_pain_cannot_keep_still]}
    level: emergency
    reason: Severe pain in the side needs strong pain relief and often a scan.
    ask: false
  - when: {any: [fever, rigors, dysuria]}
    level: today
    reason: Pain in the side with fever or stinging urine can be a kidney infection.
    ask: false
