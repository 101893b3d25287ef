name: Inherited metabolic disease
lay: An inherited problem with how the body uses food
about: Some people are born unable to break down parts of their food. Illness or fasting can then make them very unwell.
incidence: {0: 30, 1: 12, 5: 3, 20: 0.8, 60: 0.2}
risks: {inherited_metabolic_disorder: 1000, missed_meals: 3, recent_gastroenteritis: 2}
duration: [6h, 8w]
choices: {onset: [hours, days, gradual]}
opens: [vomiting, drowsy, poor_feeding, seizure, developmental_delay]
findings:
  usual: [vomiting]
  common: [drowsy, fatigue, appetite_loss, nausea, symptoms_recurrent, metabolic_acidosis]
  occasional: [vomiting_recurrent_bouts, vomiting_persistent, confusion, seizure, fast_breathing, low_blood_sugar,
      general_weakness, abdominal_pain, unsteady, fever, poor_feeding, developmental_delay, hepatomegaly,
      raised_lactate, raised_liver_enzymes]
  rare: [jaundice, cola_urine, muscle_cramps, involuntary_movements, personality_change]
varies:
  - when: age < 5y
    findings:
      common: [poor_feeding, poor_growth, less_responsive_child, developmental_delay]
      occasional: [floppy, irritable_child, loss_of_skills]
trigger: {any: [{all: [inherited_metabolic_disorder, {any: [vomiting, diarrhoea, fever, drowsy, confusion,
      poor_feeding, appetite_loss, abdominal_pain, seizure]}]}, {all: [loss_of_skills, {any: [seizure,
      vomiting_recurrent_bouts, poor_growth]}]}]}
urgency: emergency
resources: [labs, iv_fluids, specialist]
missing: [Urea cycle disorders, Fatty acid oxidation disorders, Organic acidaemias, Glycogen storage diseases,
    Mitochondrial diseases]
check: ['Blood sugar, ketones, ammonia, lactate and blood gas', Newborn screening results and family history,
    Advice from a metabolic specialist]
advice:
  - If you have an emergency plan, start it now and take it with you.
  - Call your specialist team if you have one.
watch: [You become drowsy or confused., You have a fit or start to breathe fast.]
