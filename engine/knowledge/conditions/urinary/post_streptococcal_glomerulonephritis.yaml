name: Post-streptococcal glomerulonephritis
lay: Inflamed kidneys after a throat or skin infection
aka: [PSGN, post-infectious glomerulonephritis, acute glomerulonephritis, acute nephritic syndrome]
icd10: N00.9
about: The kidneys are inflamed a few weeks after a strep infection. Urine turns brown and the face gets puffy.
incidence: {1: 0.3, 6: 8, 14: 3, 30: 0.7, 70: 1}
female: 0.37
risks: {recent_sore_throat: 35, recent_cold: 2, crowded_living: 2}
duration: [1d, 10d]
choices: {onset: [days], severity: [moderate]}
opens: [cola_urine, blood_in_urine, face_swelling, eyelid_swelling, dark_urine, headache]
findings:
  always: [urine_blood]
  usual: [cola_urine, eyelid_swelling, puffy_eyes_both, high_blood_pressure_reading, urine_protein,
      blood_in_urine_painless, leg_swelling_both, rash_golden_crust]
  0.55: [dark_urine, face_swelling, reduced_urine, blood_in_urine]
  common: [leg_swelling_pitting]
  0.35: [leg_swelling, ankle_swelling, fatigue, headache, malaise, raised_creatinine]
  0.15: [frothy_urine, weight_gain, nausea, appetite_loss, flank_pain, abdominal_pain, general_swelling, fever,
      foot_swelling, sore_throat, irritable_child]
  0.07: [rash, breathlessness, vomiting, pallor]
  against: [dysuria, blood_in_urine_clots]
urgency: today
raises:
  - {when: {any: [headache_severe, breathlessness]}, to: emergency}
lasts: [2w, 2mo]
resources: [labs, specialist]
advice: [Take a urine sample with you., Cut down on salt.]
watch: ['There is a bad headache, a fit, breathlessness or very little urine.']
