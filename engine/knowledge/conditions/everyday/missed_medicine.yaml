name: Interrupted regular medicine
lay: A regular medicine has run out
aka: [medication refill request, missed medication doses, out of medication, prescription renewal]
icd10: Z76.0
about: Some medicines are not safe to miss, even for a day. A pharmacist can often give an urgent supply.
incidence: {0: 30, 15: 200, 45: 600, 80: 900}
risks: {diabetes: 2, epilepsy_history: 3, hypertension: 1.5, recent_travel: 2, stopped_medicine: 4}
requires: [medicine_run_out]
duration: [6h, 5d]
choices: {onset: [hours, days], severity: [mild]}
opens: [medicine_run_out]
findings:
  common: [essential_medicine_missed, no_symptoms]
  rare: [anxiety, headache, insomnia, dizziness, high_blood_pressure_reading, high_blood_sugar, fatigue, nausea,
      malaise, palpitations]
  against: [fever, vomiting, confusion, seizure, chest_pain, breathlessness]
urgency: today
raises:
  - {when: {all: [essential_medicine_missed, {any: [vomiting, drowsy, very_high_blood_sugar]}]}, to: emergency}
service: pharmacy
lasts: [1d, 3d]
advice:
  - Take the packet to a pharmacy or call the prescriber today.
  - Do not double up on doses.
  - If it is insulin or a steroid, call now.
watch: ['You are sick, very thirsty, faint or have a fit.']
