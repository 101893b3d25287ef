name: Chronic kidney disease
lay: Long-term kidney damage
aka: [CKD, chronic renal failure, uraemia, end-stage renal disease, chronic kidney failure]
icd10: N18.9
about: The kidneys have slowly lost power. Waste and fluid build up in the body.
incidence: {1: 1, 25: 8, 50: 36, 70: 195, 88: 410}
risks: {kidney_disease: 25, diabetes: 5, hypertension: 4, family_kidney_disease: 3, nsaid_use: 1.6,
    heart_disease: 1.7, gout_history: 2, obesity: 1.4, lithium: 3, autoimmune_history: 1.5}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [fatigue, leg_swelling, itching, nausea, frothy_urine]
findings:
  always: [raised_creatinine]
  0.82: [fatigue, leg_swelling_both, leg_swelling_pitting, urine_protein]
  usual: [puffy_eyes_both]
  0.55: [leg_swelling, ankle_swelling, appetite_loss, high_blood_pressure_reading, low_haemoglobin, itching_all_over,
      breathlessness_on_exertion]
  common: [muscle_cramps_at_night]
  0.38: [itching, nausea, nocturia, frothy_urine, general_weakness]
  0.22: [muscle_cramps, breathlessness, taste_change, reduced_urine, poor_concentration, malaise, weight_loss,
      eyelid_swelling, foot_swelling, high_potassium, pallor]
  occasional: [blurred_vision, high_blood_sugar, raised_hba1c]
  0.1: [vomiting, restless_legs, insomnia, dry_skin, polyuria, bad_breath, hiccups, easy_bruising, headache,
      weight_gain, face_swelling, general_swelling, metabolic_acidosis, low_calcium, numbness, bone_pain,
      daytime_sleepiness, no_symptoms, urine_blood]
  0.07: [dizziness, abdominal_pain, joint_pain, poor_growth, erectile_dysfunction]
  rare: [chest_pain, confusion, nosebleed, skin_darkening, blood_in_urine, flank_pain, irregular_periods,
      blood_in_urine_painless, cola_urine, dark_urine, numbness_feet, vision_change]
urgency: soon
raises:
  - {when: {any: [breathlessness, reduced_urine]}, to: today}
lasts: ongoing
resources: [labs]
advice: [Ask for blood and urine tests., 'Cut down on salt, and ask before taking painkillers.']
watch: ['You pass much less urine, or get breathless or drowsy.']
