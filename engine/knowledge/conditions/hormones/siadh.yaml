name: Syndrome of inappropriate antidiuretic hormone secretion
lay: Holding on to too much water
aka: [SIADH, inappropriate ADH secretion, Schwartz-Bartter syndrome]
icd10: E22.2
about: A hormone makes the kidneys keep too much water. The salt level in the blood falls.
incidence: {0: 0.2, 30: 0.7, 60: 7, 85: 40}
female: 0.55
risks: {active_cancer: 10, antidepressant_use: 5, antiepileptic_use: 5, smoker: 2, past_head_injury: 5,
    new_medicine: 3, recent_surgery: 3, antipsychotic_use: 3, diuretic: 0.5}
duration: [2d, 6w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [fatigue, nausea, headache, confusion, general_weakness]
findings:
  always: [low_sodium]
  usual: [fatigue]
  common: [nausea, headache, confusion, general_weakness, appetite_loss, malaise]
  0.3: [reduced_urine, dark_urine, cough]
  occasional: [vomiting, muscle_cramps, drowsy, unsteady, dizziness, irritability, poor_concentration, memory_loss,
      recurrent_falls]
  0.15: [weight_loss, weight_gain]
  rare: [seizure, tremor, confusion_fluctuating, lightheaded, reduced_mobility]
  against: [leg_swelling, diarrhoea, postural_drop, polyuria, thirst, dry_mouth, reduced_skin_turgor]
urgency: today
raises:
  - {when: {any: [drowsy, vomiting]}, to: emergency}
lasts: [3d, 4w]
resources: [labs, ecg_xray, specialist]
advice: ['Do not force extra drinks, and bring your medicines.']
watch: [There is a fit or the person is hard to wake.]
