name: Tourette syndrome
lay: Tics (Tourette's)
aka: [Tourette's syndrome, tic disorder, Gilles de la Tourette syndrome, chronic motor tic disorder]
icd10: F95.2
about: Sudden movements or sounds keep happening and are hard to hold in. They often ease with age.
incidence: {2: 0, 7: 220, 12: 170, 20: 25, 45: 3}
female: 0.23
risks: {family_same_problem: 4, recent_stress: 1.5}
duration: [1mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [tics, involuntary_movements]
findings:
  always: [tics]
  0.9: [cough_dry]
  common: [involuntary_movements, symptoms_worse_with_stress, throat_clearing]
  occasional: [muscle_twitching, hyperactivity, poor_concentration, compulsions, obsessions, anxiety,
      repetitive_behaviour, symptoms_recurrent, inattention_since_childhood]
  0.1: [cough]
  rare: [irritability, neck_pain, insomnia]
  against: [staring_spells, fever]
urgency: soon
lasts: ongoing
advice: [Do not draw attention to tics or punish them., A video helps the doctor.]
watch: ['Tics cause injury, or come with blank spells.']
