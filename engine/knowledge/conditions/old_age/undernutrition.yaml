name: Undernutrition
lay: Not getting enough food
aka: [malnutrition, protein-energy malnutrition, protein-calorie malnutrition]
icd10: E46
about: The body is not getting enough food for its needs. A doctor can look for the reason and help.
incidence: {0: 8, 20: 8, 60: 35, 85: 400}
female: 0.58
risks: {restricted_diet: 8, frailty: 4, dementia_history: 3, heavy_alcohol: 3, missed_meals: 4, bereavement: 2,
    underweight: 8, dentures: 1.6, depression_history: 2, weight_loss_surgery: 3}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [weight_loss, appetite_loss, general_weakness]
findings:
  0.9: [weight_loss]
  usual: [appetite_loss, fatigue, general_weakness]
  common: [muscle_wasting]
  occasional: [cold_intolerance, low_mood, slow_healing, frequent_infections, dry_skin, hair_loss, dizziness, pallor,
      reduced_mobility, constipation, low_haemoglobin, self_neglect, lightheaded, nail_change, cold_hands_feet,
      early_fullness, irritability]
  rare: [leg_swelling, mouth_corner_cracks, poor_concentration, poor_growth, recurrent_falls, easy_bruising,
      periods_absent, sore_tongue]
  against: [fever]
urgency: soon
lasts: [1mo, 6mo]
resources: [labs]
advice: ['Eat small, rich meals often, and build up slowly.']
watch: ['You cannot eat or drink, or become confused.']
