name: Hereditary haemorrhagic telangiectasia
lay: Inherited fragile blood vessels
aka: [HHT, Osler-Weber-Rendu syndrome, hereditary hemorrhagic telangiectasia]
icd10: I78.0
about: Tiny blood vessels form badly and bleed. It causes frequent nosebleeds and red spots on the lips.
incidence: {2: 0.1, 18: 0.8, 50: 0.8, 85: 0.3}
female: 0.53
risks: {family_same_problem: 25, family_blood_disorder: 6, anaemia_history: 5}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [nosebleed, visible_small_vessels, fatigue]
findings:
  always: [nosebleed, nosebleed_recurrent]
  usual: [visible_small_vessels, symptoms_recurrent]
  common: [fatigue, low_haemoglobin, low_ferritin]
  occasional: [pallor, breathlessness, breathlessness_on_exertion, skin_spot, skin_spot_red, black_stool, headache,
      dizziness, bleeding_easily, general_weakness]
  rare: [coughing_blood, finger_clubbing, blood_in_stool, palpitations, gum_bleeding, nosebleed_wont_stop, rash,
      mouth_lump, reduced_exercise_tolerance]
  against: [low_platelets]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Keep the nose moist, and tell the doctor about relatives who bleed.']
watch: ['Bleeding will not stop, or you cough blood.']
