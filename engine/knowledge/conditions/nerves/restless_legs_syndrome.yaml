name: Restless legs syndrome
lay: Restless legs at night
aka: [Willis-Ekbom disease, RLS, Ekbom syndrome]
icd10: G25.81
about: A creeping feeling makes you need to move your legs at rest. Low iron can cause it.
incidence: {4: 5, 20: 70, 45: 240, 75: 360}
female: 0.65
risks: {pregnant: 5, anaemia_history: 3, kidney_disease: 3, antidepressant_use: 2, family_same_problem: 3,
    high_caffeine: 1.5}
duration: [1mo, 8y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [restless_legs, insomnia, leg_pain]
findings:
  always: [restless_legs]
  0.9: [numbness_leg]
  usual: [insomnia, leg_pain_at_night, leg_pain_both]
  common: [daytime_sleepiness, fatigue, unrefreshing_sleep, symptoms_recurrent]
  0.3: [leg_pain, low_ferritin]
  occasional: [numbness_at_night, muscle_twitching, irritability, poor_concentration, numbness, involuntary_movements,
      calf_pain]
  0.1: [itching, agitation, anxiety, burning_nerve_pain]
  rare: [muscle_cramps, low_mood]
  against: [limb_weakness, leg_swelling]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Cut down on caffeine and alcohol., Ask for a blood test for iron.]
watch: [Your legs become weak or swollen.]
