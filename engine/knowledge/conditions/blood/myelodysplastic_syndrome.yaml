name: Myelodysplastic syndrome
lay: Faulty bone marrow (MDS)
aka: [MDS, myelodysplasia, refractory anaemia]
icd10: D46.9
about: The bone marrow makes faulty blood cells. This slowly causes anaemia, bruising and infections.
incidence: {20: 0, 50: 1.5, 70: 18, 85: 55}
female: 0.38
risks: {cancer_history: 3, radiation_exposure: 3, anaemia_history: 3, chemotherapy: 3}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, breathlessness, easy_bruising]
findings:
  always: [low_haemoglobin, breathlessness_on_exertion]
  usual: [fatigue, pallor, large_red_cells]
  common: [breathlessness, general_weakness, easy_bruising, low_platelets, low_white_cells]
  occasional: [frequent_infections, dizziness, nosebleed, bleeding_easily, weight_loss, palpitations,
      reduced_exercise_tolerance, lightheaded, no_symptoms, appetite_loss, malaise]
  rare: [fever, gum_bleeding, rash, rash_non_blanching, chest_pain, bruising]
  against: [swollen_glands]
urgency: soon
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Ask for a blood count this week.]
watch: [You get a fever or bleeding that will not stop.]
