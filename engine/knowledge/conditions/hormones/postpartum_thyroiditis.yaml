name: Postpartum thyroiditis
lay: Thyroid upset after having a baby
aka: [postnatal thyroiditis, postpartum thyroid dysfunction, thyroiditis after childbirth]
icd10: O90.5
about: The thyroid is inflamed after a birth. It runs fast for a while, then slow, and usually recovers.
incidence: {15: 0, 21: 15, 31: 45, 42: 8, 50: 0}
female: 1
risks: {postpartum: 25, breastfeeding: 5, previous_childbirth: 5, type_1_diabetes: 3, family_autoimmune: 2.5}
duration: [2w, 4mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [fatigue, palpitations, anxiety, weight_loss, low_mood]
findings:
  usual: [fatigue, autoantibodies_positive, hair_loss_diffuse, tremor_on_action]
  common: [palpitations, anxiety, irritability, heat_intolerance, weight_loss, insomnia, low_tsh, goitre]
  occasional: [tremor, sweating, fast_pulse, neck_lump, neck_lump_front_moves_on_swallowing, low_mood, weight_gain,
      cold_intolerance, dry_skin, hair_loss, constipation, poor_concentration, high_tsh, mood_swings,
      general_weakness, weight_loss_despite_eating, excessive_sweating, on_edge, palpitations_at_rest]
  rare: [memory_loss, body_aches, increased_appetite, diarrhoea, irregular_periods, tearfulness]
  against: [bulging_eye, neck_pain, fever]
urgency: soon
lasts: [3mo, 1y]
resources: [labs]
advice: [Ask for a thyroid blood test.]
watch: [Your heart races at rest or you feel unable to cope.]
