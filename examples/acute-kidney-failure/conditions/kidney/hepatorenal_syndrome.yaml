name: Hepatorenal syndrome
lay: Kidney failure from liver disease
icd10: K76.7
about: A very sick liver makes the blood vessels of the kidneys tighten.
incidence: {0: 0.1, 55: 4, 80: 3}
female: 0.35
risks: {liver_disease: 600}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [ascites, low_urine_sodium]
  0.85: [jaundice, clotting_disturbed]
  0.7: [concentrated_urine, leg_swelling]
  0.2: [vomiting]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
