name: Urinary tract obstruction
lay: Blocked flow of pee
icd10: N13.9
about: Something blocks the way out, so pee backs up into the kidneys.
incidence: {0: 2, 40: 6, 80: 55}
female: 0.25
risks: {prostate_history: 12}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.97: [pyelogram_blocked]
  0.7: [weak_stream, large_kidneys]
  0.55: [anuria, palpable_bladder]
  0.35: [flank_pain, urine_blood]
  0.15: [pyuria, blood_in_urine]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
