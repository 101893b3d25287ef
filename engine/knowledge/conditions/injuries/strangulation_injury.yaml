name: Non-fatal strangulation
lay: Injury from being strangled
aka: [strangulation injury, manual strangulation]
icd10: T71.193A
about: Pressure on the neck can harm the airway and the arteries to the brain. This can show days later, even with no mark.
incidence: {0: 0.5, 12: 3, 25: 45, 45: 20, 75: 2}
female: 0.85
requires: [strangulation]
duration: [15min, 3d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [assault, neck_pain, hoarse_voice]
findings:
  usual: [neck_pain, injury]
  common: [hoarse_voice, sore_throat, painful_swallowing, bruising, neck_injury, headache, anxiety, abuse_at_home]
  occasional: [difficulty_swallowing, fainting, dizziness, breathlessness, red_eye, rash, cough, memory_loss, head_injury]
  rare: [vision_change, confusion, vomiting, stridor, numbness, seizure]
urgency: emergency
raises:
  - {when: {any: [breathlessness, stridor, confusion]}, to: ambulance}
lasts: [3d, 4w]
resources: [labs, scan]
advice: [Tell the staff that your neck was squeezed. It was not your fault., Stay with someone you trust.]
watch: ['It gets hard to breathe or swallow, or your face, speech or an arm goes weak.']
