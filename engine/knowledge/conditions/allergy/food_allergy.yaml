name: Food allergy
lay: Mild allergic reaction to food
aka: [IgE-mediated food allergy, peanut allergy, egg allergy, food hypersensitivity]
icd10: T78.19XA
about: The body reacts soon after a certain food, with itching, hives or a sick tummy.
incidence: {0: 500, 2: 600, 10: 200, 30: 90, 75: 30}
female: 0.5
risks: {allergen_exposure: 30, eczema_history: 3, atopy: 2, severe_allergy_history: 3, family_atopy: 1.8,
    fish_or_shellfish_eaten: 3, asthma_history: 1.6}
duration: [15min, 1d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [rash, lip_swelling, itching, vomiting]
findings:
  usual: [rash, rash_hives, rash_itchy, itching, rash_red, symptoms_soon_after_eating, numbness_around_mouth,
      vomiting_after_meals]
  common: [lip_swelling, itchy_throat, rash_face, symptoms_recurrent, rash_around_mouth]
  occasional: [vomiting, nausea, abdominal_pain, abdominal_pain_cramping, abdominal_pain_after_meals, face_swelling,
      facial_flushing, eyelid_swelling, rash_widespread, rash_trunk, diarrhoea, rash_comes_and_goes, rash_recurrent,
      rash_bumps, rash_arms, rash_neck, allergy_triggered, itching_all_over, rash_spreading]
  0.1: [numbness, irritable_child]
  rare: [sneezing, runny_nose, itchy_eyes, cough, watery_eyes, blocked_nose]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [wheeze, breathlessness, fainting, hoarse_voice, difficulty_swallowing]}, to: ambulance}
  - {when: lip_swelling, to: today}
  - {when: vomiting, to: today}
lasts: [1h, 2d]
care: [antihistamine]
advice: [Avoid the food until you have been seen. Stay with someone for a few hours.]
watch: ['You wheeze, feel faint, or your tongue or throat swells.']
