name: Major burn
lay: Large or deep burn
aka: [severe burn, full-thickness burn, third-degree burn, deep partial-thickness burn, severe scald]
icd10: T30.0
about: The burn is large, deep or in a risky place. It needs hospital care, even if it hurts little.
incidence: {0: 25, 1.5: 70, 7: 12, 30: 15, 85: 20}
female: 0.4
risks: {epilepsy_history: 2}
requires: [burn]
duration: [5min, 8h]
choices: {onset: [sudden], severity: [severe]}
opens: [burn]
findings:
  0.9: [lightheaded]
  usual: [burn_blistered, burn_large, rash_red, rash_blisters, rash_painful, injury]
  common: [burn_deep, burn_face_hands_genitals, limb_pain_severe, fast_pulse, rash]
  occasional: [hand_pain, arm_pain, leg_pain, numbness, smoke_inhalation, face_swelling, chills, thirst,
      hand_swelling, rash_peeling, rash_trunk, rash_arms, rash_legs, rash_hands, rash_face, wound, crying_excessively,
      facial_pain, foot_pain, arm_swelling]
  rare: [breathlessness, hoarse_voice, skin_turning_black, skin_peeling_sheets, dizziness, chest_pain, cough, anxiety,
      pallor]
urgency: emergency
raises:
  - {when: {any: [burn_large, smoke_inhalation, breathlessness, hoarse_voice]}, to: ambulance}
lasts: [3w, 6mo]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
first_aid: burn
advice: ['Cool the burn, but keep the rest of the body warm.']
watch: [Breathing gets hard or the voice goes hoarse.]
