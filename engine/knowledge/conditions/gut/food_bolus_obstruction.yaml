name: Oesophageal food bolus obstruction
lay: Food stuck in the food pipe
aka: [food bolus impaction, esophageal food impaction, steakhouse syndrome, food bolus]
icd10: T18.128A
about: A lump of food is stuck on its way to the stomach. It may need to be taken out.
incidence: {1: 1, 20: 8, 50: 15, 80: 40}
female: 0.35
risks: {dentures: 2, reflux_history: 3, atopy: 2, dementia_history: 2}
duration: [20min, 12h]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [difficulty_swallowing, chest_pain, drooling]
findings:
  always: [difficulty_swallowing]
  0.88: [food_stuck_now]
  usual: [abdominal_pain_upper_middle]
  0.6: [cannot_swallow_fluids, difficulty_swallowing_solids, difficulty_swallowing_liquids, drooling,
      food_regurgitation, chest_pain, chest_pain_central, chest_pain_after_meals, chest_pain_sudden]
  0.56: [chest_pain_on_swallowing, symptoms_soon_after_eating]
  common: [lump_in_throat_feeling, painful_swallowing, drooling_cannot_swallow_saliva, vomiting_after_meals]
  0.3: [difficulty_swallowing_intermittent]
  0.25: [vomiting, chest_tightness, chest_pain_pressure, symptoms_recurrent, anxiety]
  0.1: [cough, hiccups, sore_throat, neck_pain, nausea, heartburn, abdominal_pain, belching]
  against: [fever, stridor]
urgency: emergency
raises:
  - {when: breathlessness, to: ambulance}
lasts: [2h, 2d]
resources: [specialist, procedure]
advice: [Sit upright and spit out your saliva., Do not try to push it down with more food.]
watch: ['You find it hard to breathe, or get severe chest pain.']
