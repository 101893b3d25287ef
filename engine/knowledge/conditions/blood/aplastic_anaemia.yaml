name: Aplastic anaemia
lay: Bone marrow failure
aka: [aplastic anemia, pancytopenia, hypoplastic anaemia]
icd10: D61.9
about: The bone marrow is making too few blood cells. This causes tiredness, bleeding and infections.
incidence: {0: 0.3, 20: 0.7, 45: 0.4, 75: 1.3}
female: 0.5
risks: {new_medicine: 3, radiation_exposure: 5, antiepileptic_use: 3, antithyroid_drug: 6, autoimmune_history: 2}
duration: [2w, 3mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, easy_bruising, bleeding_easily]
findings:
  always: [low_haemoglobin, low_platelets, low_white_cells]
  usual: [fatigue, pallor, easy_bruising, breathlessness_on_exertion, rash_non_blanching]
  common: [bleeding_easily, gum_bleeding, nosebleed, frequent_infections, breathlessness, general_weakness, rash,
      rash_legs]
  occasional: [fever, heavy_periods, dizziness, palpitations, mouth_ulcers, sore_throat, headache, bruising,
      lightheaded, fast_pulse, reduced_exercise_tolerance, nosebleed_recurrent, malaise]
  rare: [blood_in_urine, retinal_haemorrhages, vision_change]
  against: [splenomegaly, swollen_glands, bone_pain]
urgency: today
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs, specialist]
advice: ['Avoid knocks, and ask before taking aspirin or ibuprofen.']
watch: [You get a fever or bleeding that will not stop.]
