name: Alcohol dependence
lay: Alcohol addiction
aka: [alcohol use disorder, alcoholism, alcohol abuse, alcohol misuse, harmful drinking]
icd10: F10.20
about: Drinking has become hard to control and is causing harm. Treatment makes it safer and easier to stop.
incidence: {11: 0, 18: 150, 35: 500, 55: 450, 80: 90}
female: 0.32
risks: {heavy_alcohol: 100, recent_binge_drinking: 3, depression_history: 2, smoker: 1.5, liver_disease: 2,
    family_same_problem: 2, gout_history: 2, hypertension: 1.5, pancreatitis_history: 4}
duration: [3mo, 15y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [cannot_cut_down, craving_substance, insomnia, tremor, anxiety]
findings:
  0.9: [vomiting_morning, numbness_feet]
  0.85: [cannot_cut_down]
  usual: [craving_substance, tremor_on_action]
  common: [insomnia, tremor, anxiety, low_mood, irritability, fatigue]
  occasional: [sweating, nausea, memory_loss, guilt_worthlessness, appetite_loss, raised_liver_enzymes, self_neglect,
      poor_concentration, unstable_relationships, tremor_eased_by_alcohol, large_red_cells, social_withdrawal,
      mood_swings]
  0.15: [heartburn]
  0.1: [abdominal_pain, reckless_behaviour, headache, hepatomegaly, facial_flushing, high_blood_pressure_reading,
      vomiting, personality_change, indigestion, palpitations, unsteady]
  rare: [weight_loss, recurrent_falls, erectile_dysfunction, diarrhoea, numbness]
urgency: soon
service: mental_health
lasts: ongoing
resources: [labs, specialist]
care: [talk_to_someone, no_driving]
advice: [Do not stop suddenly if you drink heavily each day., Ask a doctor or alcohol service for a safe plan.]
watch: ['You have a fit, become confused or see things.', You vomit blood or turn yellow.]
