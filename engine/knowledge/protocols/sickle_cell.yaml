name: Illness with sickle cell disease
for: sickle_cell
rules:
  - when:
      any:
        - {all: [chest_pain, {any: [breathlessness, fever]}]}
        - breathlessness_at_rest
        - drowsy
        - {all: [limb_weakness, onset = sudden]}
        - {all: [pallor, abdominal_swelling]}
    level: ambulance
    reason: With sickle cell, these signs can mean a crisis in the lungs, brain or spleen.
    ask: false
  - when:
      any:
        - limb_pain_severe
        - back_pain_severe
        - headache_severe
        - pain_score >= 7
        - severity = severe
        - vision_change
        - limb_weakness
        - vomiting_persistent
        - {all: [pallor, general_weakness]}
    level: emergency
    reason: With sickle cell, this needs hospital care now.
    ask: false
  - when:
      any: [bone_pain, back_pain, leg_pain, arm_pain, joint_pain, hand_swelling, foot_swelling, pallor, cough,
            vomiting, diarrhoea]
    level: today
    reason: With sickle cell, call the care team about this today.
    ask: false
