name: Nocturnal enuresis
lay: Bedwetting in a child
aka: [primary nocturnal enuresis, enuresis, monosymptomatic enuresis]
icd10: N39.44
about: The bladder and brain have not yet learned to work together at night. It is common and not the child's fault.
incidence: {3: 0, 5: 1500, 7: 1800, 11: 600, 16: 100, 22: 0}
female: 0.35
risks: {recent_stress: 1.8, family_same_problem: 4}
duration: [1mo, 6y]
choices: {onset: [gradual], severity: [mild]}
opens: [bedwetting]
findings:
  0.99: [bedwetting]
  usual: [well_between_symptoms]
  common: [symptoms_recurrent]
  occasional: [constipation, urinary_incontinence]
  0.08: [snoring, urinary_urgency, urinary_frequency, anxiety, nocturia]
  against: [thirst, weight_loss, dysuria, fever, polyuria, cloudy_smelly_urine]
urgency: self_care
raises:
  - {when: {any: [thirst, dysuria, fever]}, to: today}
  - {when: {any: [duration < 3mo, age >= 7y]}, to: soon}
lasts: [6mo, 4y]
advice: ['Give plenty to drink by day, and use the toilet before bed.', Praise effort and never punish.]
watch: [It starts again after dry months., 'There is thirst, weight loss or pain on weeing.']
