name: Vesicoureteric reflux
lay: Urine flowing back towards the kidneys
aka: [vesicoureteral reflux, VUR, reflux nephropathy]
icd10: N13.70
about: Urine flows back up from the bladder. This leads to repeated kidney infections in children.
incidence: {0: 60, 2: 35, 6: 10, 14: 1, 35: 0.1}
female: 0.7
risks: {previous_uti: 40, family_kidney_disease: 5}
duration: [2d, 2y]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [fever, frequent_infections, dysuria]
findings:
  usual: [symptoms_recurrent, fever, urine_nitrites_or_leukocytes, frequent_infections]
  common: [dysuria, urinary_frequency, cloudy_smelly_urine]
  occasional: [flank_pain, abdominal_pain, bedwetting, urinary_urgency, urinary_incontinence, vomiting, constipation,
      poor_growth, irritable_child, poor_feeding, high_fever, incomplete_emptying]
  rare: [high_blood_pressure_reading, blood_in_urine, malaise, back_pain, nausea]
urgency: today
raises:
  - {when: {all: [fever, age < 3mo]}, to: emergency}
lasts: [1y, 5y]
resources: [labs, scan]
advice: [Take a urine sample to the appointment.]
watch: ['Your child has a high fever, keeps vomiting or is hard to wake.']
