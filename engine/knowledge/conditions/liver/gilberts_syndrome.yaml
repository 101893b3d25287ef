name: Gilbert's syndrome
lay: Harmless mild yellowing of the eyes
aka: [Gilbert syndrome, benign unconjugated hyperbilirubinaemia, familial non-haemolytic jaundice,
    Meulengracht syndrome]
icd10: E80.4
about: The liver is a little slow to clear a yellow pigment. It shows with fasting, stress or illness and is harmless.
incidence: {6: 0, 14: 20, 22: 45, 40: 12, 70: 2}
female: 0.3
risks: {missed_meals: 6, recent_cold: 3, recent_stress: 2.5, strenuous_exercise: 3, family_same_problem: 4,
    recent_gastroenteritis: 2, recent_binge_drinking: 2, low_fluid_intake: 2, short_sleep: 1.5}
duration: [1d, 3y]
choices: {onset: [days], severity: [mild]}
opens: [jaundice]
findings:
  always: [jaundice, raised_bilirubin]
  0.65: [jaundice_comes_and_goes]
  common: [symptoms_recurrent, symptoms_worse_with_stress]
  occasional: [fatigue]
  0.1: [no_symptoms]
  0.07: [nausea, malaise, abdominal_pain, appetite_loss]
  against: [dark_urine, pale_stool, itching, fever, weight_loss, raised_liver_enzymes, hepatomegaly, low_haemoglobin,
      raised_alkaline_phosphatase]
urgency: soon
lasts: [2d, 2w]
resources: [labs]
care: [fluids]
advice: [A blood test can confirm it., Eat regular meals.]
watch: ['Your urine turns dark, your poo turns pale or you get pain.']
