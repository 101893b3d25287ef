name: Angioedema
lay: Sudden swelling of lips or face
aka: [angio-oedema, ACE inhibitor angioedema, allergic angioedema, Quincke's oedema]
icd10: T78.3XXA
about: The deep layers of skin swell, often at the lips or eyes. An allergy or a blood pressure medicine may cause it.
incidence: {0: 15, 20: 45, 55: 80, 80: 80}
female: 0.57
risks: {ace_inhibitor: 7, allergen_exposure: 4, new_medicine: 3, nsaid_use: 2, atopy: 1.5, hypertension: 1.8,
    severe_allergy_history: 3, blood_disorder_ancestry: 1.6, recent_antibiotics: 1.5, fish_or_shellfish_eaten: 2}
duration: [30min, 2d]
choices: {onset: [hours, sudden], severity: [moderate, mild]}
opens: [lip_swelling, face_swelling, tongue_swelling, eyelid_swelling]
findings:
  usual: [lip_swelling, face_swelling, rash_hives, rash_itchy, numbness_around_mouth, rash_red]
  common: [eyelid_swelling, puffy_eyes_both, rash_face]
  occasional: [tongue_swelling, rash, itching, symptoms_recurrent, hand_swelling, face_swelling_one_side,
      symptoms_soon_after_eating]
  0.1: [getting_worse_quickly, allergy_triggered]
  rare: [throat_tightness, difficulty_swallowing, hoarse_voice, foot_swelling, numbness, breathlessness, drooling,
      muffled_voice, abdominal_pain, lump_in_throat_feeling, scrotal_swelling]
  against: [fever, toothache]
urgency: emergency
raises:
  - {when: {any: [breathlessness, hoarse_voice, difficulty_swallowing]}, to: ambulance}
lasts: [1d, 3d]
resources: [labs, injected_drugs]
care: [antihistamine]
advice: ['Bring your medicines, and ask before taking the next blood pressure tablet.']
watch: ['Your tongue or throat swells, or breathing is hard.']
