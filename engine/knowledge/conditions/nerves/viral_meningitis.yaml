name: Viral meningitis
lay: Meningitis from a virus
aka: [aseptic meningitis, enteroviral meningitis, lymphocytic meningitis]
icd10: A87.9
about: A virus has inflamed the lining of the brain. Only hospital tests can rule out the dangerous kind.
incidence: {0: 60, 2: 14, 12: 11, 28: 16, 50: 5, 80: 2}
risks: {sick_contact: 2, recent_cold: 2, recent_gastroenteritis: 2}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [headache, fever, neck_stiffness]
findings:
  0.95: [headache]
  0.9: [eye_pain_on_movement]
  0.85: [fever]
  usual: [neck_stiffness, photophobia, headache_severe, nausea, malaise, headache_both_sides]
  common: [vomiting, meningism, fatigue, body_aches, neck_pain, cannot_bend_neck]
  occasional: [chills, appetite_loss, sore_throat, high_fever, headache_forehead, phonophobia, irritability,
      headache_worse_activity, headache_throbbing, headache_progressive, neck_pain_worse_movement, general_weakness,
      fast_pulse]
  0.1: [rash, diarrhoea, runny_nose, drowsy, back_pain, eye_pain, cough, abdominal_pain]
  against: [confusion, rash_non_blanching, seizure]
varies:
  - when: age < 2y
    findings:
      usual: [irritable_child, poor_feeding]
      common: [crying_excessively]
      occasional: [bulging_fontanelle, neck_stiffness, photophobia]
      rare: [headache]
urgency: emergency
lasts: [1w, 2w]
resources: [labs, iv_fluids, procedure]
care: [fluids]
advice: [Have someone take you to hospital now.]
watch: [A rash does not fade under a glass., You become confused or drowsy.]
