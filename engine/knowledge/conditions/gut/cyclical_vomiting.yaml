name: Cyclical vomiting syndrome
lay: Repeated attacks of vomiting
aka: [cyclic vomiting syndrome, CVS, periodic vomiting]
icd10: R11.15
about: Attacks of hard vomiting come back again and again. The person is well in between.
incidence: {1: 2, 6: 35, 18: 22, 40: 12, 70: 2}
female: 0.57
risks: {migraine_history: 4, family_migraine: 4, cannabis_use: 3, recent_stress: 2, anxiety_history: 2}
duration: [8h, 2y]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [vomiting, nausea]
findings:
  always: [vomiting, nausea]
  0.88: [vomiting_recurrent_bouts, symptoms_recurrent]
  usual: [lightheaded]
  0.6: [vomiting_persistent, abdominal_pain, abdominal_pain_recurrent, pallor, fatigue, appetite_loss]
  0.36: [symptoms_worse_with_stress]
  0.35: [vomiting_morning, headache, abdominal_pain_central, abdominal_pain_upper_middle, abdominal_pain_cramping,
      well_between_symptoms, sweating]
  occasional: [photophobia, dry_mouth, thirst, dizziness, vomiting_eased_by_hot_shower, reduced_urine, drowsy,
      malaise, general_weakness, urine_ketones, fast_pulse]
  0.1: [diarrhoea, phonophobia, anxiety, vomiting_green, abdominal_pain_severe, drooling, abdominal_pain_all_over]
  against: [fever]
urgency: today
raises:
  - {when: {all: [vomiting_persistent, reduced_urine]}, to: emergency}
lasts: [1d, 5d]
resources: [labs, iv_fluids, injected_drugs]
care: [rehydration, rest]
advice: ['Rest in a dark, quiet room.', Take small sips often.]
watch: ['No drink stays down, or the vomit is green or bloody.']
