name: Botulism
lay: Paralysis from a toxin in food or a wound
aka: [foodborne botulism, infant botulism, wound botulism, Clostridium botulinum poisoning]
icd10: A05.1
about: A toxin weakens the muscles, starting with the eyes and throat. It can stop breathing, and needs an antidote.
incidence: {0: 2, 0.4: 2.5, 1: 0.05, 10: 0.01, 40: 0.04, 80: 0.03}
female: 0.45
risks: {suspect_food: 25, injecting_drugs: 60, home_preserved_food: 150}
duration: [8h, 5d]
choices: {onset: [hours, days], severity: [severe]}
opens: [vision_change, difficulty_swallowing, limb_weakness, floppy, droopy_eyelid]
findings:
  0.85: [vision_change, difficulty_swallowing]
  usual: [double_vision, blurred_vision, droopy_eyelid, dry_mouth, speech_difficulty, slurred_speech,
      general_weakness, arm_weakness, weakness_progressive]
  common: [limb_weakness, constipation, nausea, breathlessness, large_pupils, fatigue, dizziness]
  occasional: [vomiting, abdominal_pain, hoarse_voice, face_droop, absent_reflexes, leg_weakness,
      difficulty_swallowing_liquids, eye_movement_limited, fixed_pupil, getting_worse_quickly, drooling]
  0.1: [urinary_retention, diarrhoea, sore_throat]
  rare: [floppy]
  against: [fever, numbness, confusion]
varies:
  - when: age < 1y
    findings:
      always: [poor_feeding]
      usual: [floppy, constipation, less_responsive_child]
      common: [drooling]
      rare: [vision_change, speech_difficulty, nausea, dizziness]
urgency: ambulance
lasts: [1mo, 6mo]
resources: [labs, injected_drugs, specialist]
advice: [Do not eat or drink., Keep any suspect food sealed for testing.]
watch: [Breathing gets weak or shallow.]
