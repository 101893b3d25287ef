name: Patent ductus arteriosus
lay: A heart vessel that stayed open after birth
aka: [PDA, persistent ductus arteriosus, persistent arterial duct]
icd10: Q25.0
about: A blood vessel that should close at birth has stayed open. Extra blood flows to the lungs.
incidence: {0: 90, 0.15: 90, 0.5: 15, 2: 2, 15: 0.2, 60: 0.05}
female: 0.65
risks: {born_premature: 12}
duration: [1w, 6mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fast_breathing, poor_feeding, poor_growth, breathlessness]
findings:
  always: [heart_murmur]
  usual: [bounding_pulse]
  common: [fast_breathing, poor_feeding, sweaty_breathless_feeding, poor_growth, breathlessness,
      breathlessness_on_exertion, fast_pulse]
  occasional: [fatigue, frequent_infections, sweating, symptoms_since_birth, irritable_child, cough,
      reduced_exercise_tolerance, no_symptoms]
  rare: [chest_indrawing, palpitations, hepatomegaly, pallor, wheeze, crackles]
  against: [fever, blue_lips]
urgency: today
lasts: [1mo, 6mo]
resources: [ecg_xray, scan, specialist]
advice: [Offer a baby small feeds more often.]
watch: [The child turns blue or struggles to breathe.]
