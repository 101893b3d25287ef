name: Ascariasis
lay: Roundworm infection
aka: [Ascaris infection, intestinal roundworm, Ascaris lumbricoides infection]
icd10: B77.9
about: Large worms live in the gut after their eggs are swallowed from soil or food.
incidence: {0: 0.2, 5: 2.5, 20: 0.6, 70: 0.2}
female: 0.5
risks: {recent_travel: 15, untreated_water: 6, crowded_living: 3}
duration: [1w, 4mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [abdominal_pain, worms_in_stool]
findings:
  usual: [abdominal_pain, stool_test_positive]
  common: [worms_in_stool, abdominal_pain_cramping, abdominal_pain_central, raised_eosinophils, nausea, appetite_loss,
      bloating]
  occasional: [cough, cough_dry, wheeze, weight_loss, diarrhoea, vomiting, poor_growth, abdominal_swelling, fatigue]
  rare: [fever, constipation]
  against: [anal_itch_at_night]
urgency: soon
lasts: [1w, 4w]
resources: [labs]
care: [hygiene]
advice: [Wash hands well and take a photo of any worm.]
watch: ['You get severe belly pain, vomiting or turn yellow.']
