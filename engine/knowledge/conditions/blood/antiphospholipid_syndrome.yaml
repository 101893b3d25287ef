name: Antiphospholipid syndrome
lay: Sticky blood syndrome
aka: [Hughes syndrome, antiphospholipid antibody syndrome, lupus anticoagulant syndrome]
icd10: D68.61
about: The immune system makes the blood clot too easily. It can also cause repeated miscarriages.
incidence: {8: 0, 30: 3, 55: 2.5, 85: 1}
female: 0.75
risks: {previous_clot: 20, autoimmune_history: 10, previous_stroke: 5, oestrogen_use: 2, family_autoimmune: 2}
duration: [2d, 1y]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [leg_swelling, leg_pain, rash, headache, infertility]
findings:
  always: [autoantibodies_positive]
  usual: [leg_swelling_one_sided, calf_pain, rash_lacy, rash_legs, leg_pain_one_sided]
  common: [leg_swelling, leg_pain, symptoms_recurrent, rash, headache, headache_recurrent, fatigue]
  occasional: [infertility, low_platelets, joint_pain, breathlessness, chest_pain, chest_pain_pleuritic,
      easy_bruising, raised_d_dimer]
  rare: [neuro_symptoms_resolved, one_sided_weakness, memory_loss, skin_ulcer, fingers_change_colour, heart_murmur,
      speech_difficulty, vision_change, seizure, dizziness]
urgency: today
lasts: ongoing
resources: [labs, scan]
advice: [Tell the doctor about any past clots or lost pregnancies.]
watch: ['You have chest pain, trouble breathing or signs of a stroke.']
