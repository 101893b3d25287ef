name: Rare bone marrow disorder
lay: An uncommon problem with making blood
about: The marrow may not be making healthy blood cells. This can cause tiredness, bruises and infections.
incidence: {0: 0.6, 35: 0.4, 62: 0.8, 84: 1.2}
female: 0.42
risks: {cancer_history: 3, radiation_exposure: 4}
duration: [3w, 1y]
choices: {onset: [gradual]}
opens: [fatigue, easy_bruising, pallor, frequent_infections]
findings:
  0.9: [fatigue, low_haemoglobin, breathlessness_on_exertion, night_sweats]
  common: [pallor, easy_bruising, low_platelets, low_white_cells, general_weakness, breathlessness]
  occasional: [frequent_infections, weight_loss, early_fullness, splenomegaly, fever, bleeding_easily, bone_pain,
      large_red_cells, dizziness, sweating]
  rare: [cola_urine, itching, jaundice]
urgency: soon
raises:
  - {when: {any: [fever, bleeding_easily]}, to: emergency}
resources: [labs, specialist]
missing: [Paroxysmal nocturnal haemoglobinuria, Haemophagocytic lymphohistiocytosis, Inherited marrow failure]
check: [A full blood count and film, The spleen and glands, A marrow sample]
advice: [Ask for a blood count in the next two days.]
watch: [You get a fever or bleeding that will not stop.]
