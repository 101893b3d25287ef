name: Subacute thyroiditis
lay: Painful inflamed thyroid
aka: [de Quervain's thyroiditis, granulomatous thyroiditis, viral thyroiditis]
icd10: E06.1
about: The thyroid is sore and leaking hormone, often after a virus. It usually recovers in a few months.
incidence: {8: 0, 22: 4, 45: 13, 75: 3}
female: 0.78
risks: {recent_cold: 6, recent_sore_throat: 3, recent_covid: 3}
duration: [4d, 5w]
choices: {onset: [days], severity: [moderate]}
opens: [neck_pain, neck_lump, palpitations, sore_throat]
findings:
  always: [neck_pain_front]
  0.9: [neck_pain]
  usual: [low_tsh, raised_crp_or_esr, fatigue, goitre, neck_lump_painful, neck_lump_front_moves_on_swallowing]
  common: [fever, neck_lump, palpitations, malaise, painful_swallowing, heat_intolerance, sweating, fast_pulse,
      body_aches]
  occasional: [sore_throat, jaw_pain, ear_pain, tremor, weight_loss, anxiety, insomnia, irritability,
      difficulty_swallowing, neck_pain_one_sided, neck_pain_worse_movement, chills, excessive_sweating]
  rare: [diarrhoea, hoarse_voice, headache, appetite_loss]
  against: [bulging_eye]
urgency: soon
raises:
  - {when: high_fever, to: today}
lasts: [6w, 6mo]
resources: [labs]
care: [anti_inflammatory]
advice: ['Rest, and ask for a thyroid blood test.']
watch: ['You get a high fever, or trouble swallowing or breathing.']
