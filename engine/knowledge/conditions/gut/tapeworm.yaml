name: Intestinal tapeworm infection
lay: Tapeworm
aka: [taeniasis, Taenia infection, cestode infection, diphyllobothriasis]
icd10: B68.9
about: A flat worm from undercooked meat or fish lives in the gut. Pieces may show in the poo.
incidence: {1: 0.3, 10: 1, 30: 2, 75: 1}
risks: {undercooked_meat_or_eggs: 15, recent_travel: 10, farm_animal_contact: 3, fish_or_shellfish_eaten: 2}
duration: [3d, 6mo]
choices: {onset: [gradual], severity: [mild]}
opens: [worms_in_stool, abdominal_pain, weight_loss]
findings:
  0.88: [worms_in_stool, stool_test_positive]
  0.86: [worms_in_stool_flat_pieces]
  common: [abdominal_pain, nausea, weight_loss, weight_loss_despite_eating, raised_eosinophils]
  occasional: [anal_itch, diarrhoea, bloating, increased_appetite, appetite_loss, fatigue,
      abdominal_pain_upper_middle, abdominal_pain_cramping, abdominal_pain_central]
  0.1: [indigestion, general_weakness, abdominal_pain_dull, dizziness, low_haemoglobin]
  rare: [constipation, low_b12, flatulence]
  against: [fever]
urgency: soon
lasts: [1w, 4w]
care: [hygiene]
advice: [Save a piece in a clean pot to show the doctor., Wash your hands well.]
watch: ['You have a fit, a bad headache or severe belly pain.']
