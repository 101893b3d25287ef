name: Congenital adrenal hyperplasia
lay: An inherited adrenal gland problem
aka: [non-classic congenital adrenal hyperplasia, 21-hydroxylase deficiency, adrenogenital syndrome]
icd10: E25.0
about: The adrenal glands make too much male hormone. It can cause early puberty, spots and extra hair.
incidence: {0: 1, 7: 2, 18: 3, 40: 0.2, 55: 0}
female: 0.8
risks: {family_same_problem: 6}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [excess_hair, acne_spots, irregular_periods, early_puberty]
findings:
  usual: [excess_hair]
  common: [acne_spots, irregular_periods]
  occasional: [early_puberty, periods_absent, infertility, hair_loss, hair_loss_pattern, missed_period, fatigue]
  rare: [skin_darkening, salt_craving, hoarse_voice, poor_growth, vomiting, poor_feeding, low_sodium, high_potassium,
      weight_loss, low_blood_pressure_reading]
  against: [purple_stretch_marks]
varies:
  - when: age < 1y
    findings:
      usual: [vomiting, poor_feeding, poor_growth, low_sodium, high_potassium]
      rare: [excess_hair, acne_spots]
urgency: soon
raises:
  - {when: {any: [age < 1y, vomiting]}, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Ask for hormone blood tests.]
watch: ['A baby feeds poorly, vomits or becomes floppy.']
