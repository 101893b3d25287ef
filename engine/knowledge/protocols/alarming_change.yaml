name: Something seems badly wrong
for: sudden_alarming_change
ask: [unresponsive, hard_to_wake, breathlessness_severe, blue_lips, throat_tightness, face_droop, one_sided_weakness,
      speech_difficulty, seizure, confusion, wound_bleeding_heavily, injury_high_energy, overdose, cannot_stand,
      cold_pale_limb, vision_loss_sudden, abdominal_pain_severe]
rules:
  - when: {any: [chest_pain, fainting, drowsy, breathlessness]}
    level: emergency
    reason: A frightening change with this sign needs checking now.
