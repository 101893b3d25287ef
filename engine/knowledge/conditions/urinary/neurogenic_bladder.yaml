name: Neurogenic bladder
lay: Bladder trouble from nerve damage
aka: [neuropathic bladder, neurogenic lower urinary tract dysfunction, diabetic cystopathy]
icd10: N31.9
about: Damaged nerves stop the bladder filling or emptying properly.
incidence: {0: 1, 30: 5, 75: 25}
female: 0.5
risks: {spinal_cord_injury_history: 80, multiple_sclerosis_history: 50, parkinsons_history: 10, diabetes: 3,
    previous_stroke: 4, previous_uti: 2}
duration: [4w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [urinary_incontinence, incomplete_emptying, urinary_frequency, weak_stream]
findings:
  usual: [urinary_incontinence, incomplete_emptying]
  common: [urinary_incontinence_dribbling, urinary_incontinence_urge, urinary_frequency, urinary_urgency, weak_stream,
      nocturia]
  occasional: [palpable_bladder, constipation, frequent_infections, numbness, erectile_dysfunction,
      cloudy_smelly_urine, urinary_retention, urinary_incontinence_new_unaware, urine_nitrites_or_leukocytes]
  rare: [limb_weakness, bowel_incontinence, dysuria]
  against: [fever]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs]
advice: [Go to the toilet at set times and keep a diary.]
watch: ['You cannot pass urine, get a fever or go numb between the legs.']
