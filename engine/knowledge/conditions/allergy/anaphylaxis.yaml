name: Anaphylaxis
lay: Severe allergic reaction
aka: [anaphylactic shock, anaphylactic reaction, severe allergic reaction, systemic allergic reaction]
icd10: T78.2XXA
about: A sudden allergic reaction is affecting the breathing or blood flow. It needs adrenaline straight away.
incidence: {0: 50, 3: 75, 18: 55, 45: 42, 80: 25}
female: 0.54
risks: {allergen_exposure: 60, severe_allergy_history: 20, new_medicine: 4, recent_antibiotics: 2, asthma_history: 2,
    atopy: 2, fish_or_shellfish_eaten: 3, nsaid_use: 1.5}
duration: [5min, 3h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [breathlessness, rash, throat_tightness, lip_swelling, face_swelling]
findings:
  0.8: [rash, rash_hives, rash_itchy, breathlessness_sudden, bee_sting]
  usual: [puffy_eyes_both]
  0.7: [breathlessness, itching, rash_red, getting_worse_quickly, fast_pulse, lightheaded]
  0.6: [rash_widespread, breathlessness_at_rest]
  0.5: [abdominal_pain_cramping, numbness_around_mouth, feels_very_ill]
  common: [throat_tightness, lip_swelling, face_swelling, wheeze, rash_spreading, itching_all_over,
      wheeze_on_auscultation, rash_face, rash_trunk]
  0.35: [dizziness, facial_flushing, chest_tightness, fast_breathing, breathlessness_severe, nausea,
      symptoms_soon_after_eating]
  0.3: [rash_arms, rash_neck, rash_bumps, rash_legs]
  0.25: [tongue_swelling, vomiting, difficulty_swallowing, eyelid_swelling, itchy_throat, low_blood_pressure_reading,
      allergy_triggered, malaise]
  occasional: [adrenaline_pen_used, hoarse_voice, cough]
  0.17: [insect_bite, stridor, abdominal_pain, sense_of_doom, anxiety, palpitations, pallor]
  0.1: [fainting, diarrhoea, sweating, runny_nose, low_oxygen, numbness, lump_in_throat_feeling, general_weakness,
      itching_palms_soles, red_eye, watery_eyes, itchy_eyes, muffled_voice, blocked_nose]
  0.05: [blue_lips, confusion, drowsy, unresponsive, sneezing, chest_pain, general_swelling, drooling, hand_swelling,
      headache, sore_throat]
  against: [fever]
urgency: ambulance
lasts: [4h, 3d]
resources: [injected_drugs, iv_fluids]
first_aid: anaphylaxis
advice:
  - Use an adrenaline pen in the outer thigh now, if you have one.
  - Lie down with your legs raised, or sit if breathing is hard. Do not stand or walk.
watch: ['You are no better after five minutes, so use a second pen.', You become drowsy or collapse.]
