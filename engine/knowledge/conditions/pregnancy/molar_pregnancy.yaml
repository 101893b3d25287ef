name: Hydatidiform mole
lay: Molar pregnancy
aka: [gestational trophoblastic disease, complete mole, partial mole, vesicular mole]
icd10: O01.9
about: The placenta has grown abnormally, and a baby cannot develop. It needs a scan and treatment.
incidence: {11: 0, 16: 3, 24: 7, 32: 8, 42: 6, 50: 1, 56: 0}
female: 1
risks: {pregnant: 80, pregnancy_over_20_weeks: 3, could_be_pregnant: 10, hysterectomy: 0.001, postmenopausal: 0.001,
    pregnancy_early: 800}
duration: [1d, 4w]
choices: {onset: [days], severity: [moderate]}
opens: [vaginal_bleeding, vomiting]
findings:
  always: [pregnancy_test_positive]
  0.8: [vaginal_bleeding]
  usual: [nausea, missed_period, enlarged_uterus, abdominal_pain_lower]
  0.6: [vomiting]
  common: [vomiting_persistent, vaginal_bleeding_light, abdominal_swelling, bump_larger_than_expected,
      vaginal_bleeding_painless, abdominal_pain_cramping]
  0.3: [vaginal_bleeding_with_tissue, pelvic_pressure, abdominal_pain, fatigue]
  0.15: [high_blood_pressure_reading, palpitations, heat_intolerance, tremor, fast_pulse, low_tsh, low_haemoglobin,
      vaginal_discharge]
  0.1: [adnexal_mass, urine_protein, dizziness, pallor, anxiety, breast_pain]
  rare: [headache, vaginal_bleeding_heavy, sweating, weight_loss]
urgency: today
service: maternity
lasts: [2w, 6mo]
resources: [labs, scan, specialist]
advice: [Call your early pregnancy unit today.]
watch: ['You bleed heavily, feel faint or get a bad headache.']
