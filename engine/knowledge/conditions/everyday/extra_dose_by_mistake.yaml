name: Accidental extra dose
lay: An extra dose by mistake
aka: [therapeutic error, medication error, accidental double dose]
icd10: T50.901A
about: One extra dose of most medicines does no harm. It depends on the medicine, the amount and the person.
incidence: {0: 120, 6: 50, 20: 30, 50: 60, 80: 200}
requires: [extra_dose]
duration: [10min, 12h]
choices: {onset: [sudden], severity: [mild]}
opens: [extra_dose]
findings:
  common: [no_symptoms]
  0.1: [anxiety, nausea, extra_dose_risky]
  rare: [extra_dose_large, dizziness, drowsy, overdose]
  against: [fever, seizure, chest_pain]
urgency: today
service: poisons
lasts: [2h, 1d]
advice:
  - Note the name, the strength and when it was taken.
  - Ask a pharmacist or poisons line when to take the next dose.
  - Do not try to be sick.
watch: ['You feel faint, sleepy, muddled or short of breath.']
