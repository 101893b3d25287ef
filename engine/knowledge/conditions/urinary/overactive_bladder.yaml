name: Overactive bladder
lay: A bladder that squeezes too soon
aka: [urge incontinence, OAB, detrusor overactivity, urgency urinary incontinence, irritable bladder]
icd10: N32.81
about: The bladder squeezes before it is full. You need to go often and in a hurry.
incidence: {3: 0, 6: 150, 25: 130, 50: 380, 78: 900}
female: 0.68
risks: {high_caffeine: 2, obesity: 1.6, postmenopausal: 1.5, previous_stroke: 2.5, multiple_sclerosis_history: 5,
    parkinsons_history: 3, diabetes: 1.4, previous_childbirth: 1.4, prostate_history: 1.5, diuretic: 1.5,
    anxiety_history: 1.4}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [urinary_urgency, urinary_frequency, urinary_incontinence, nocturia]
findings:
  0.93: [urinary_urgency, urinary_incontinence_urge]
  0.85: [urinary_frequency]
  0.62: [nocturia, urinary_incontinence]
  0.12: [insomnia, urinary_incontinence_stress, anxiety, bedwetting, symptoms_worse_with_stress, fatigue]
  0.08: [incomplete_emptying, constipation]
  against: [dysuria, fever, blood_in_urine, thirst, bladder_pain_on_filling, polyuria, cloudy_smelly_urine,
      urine_nitrites_or_leukocytes]
urgency: soon
lasts: ongoing
advice: [Cut down on caffeine and alcohol., Practise waiting a little longer each time.]
watch: ['It stings, you see blood, or your legs go weak or numb.']
