name: Cushing's syndrome
lay: Too much steroid hormone
aka: [Cushing's disease, hypercortisolism, Cushing syndrome]
icd10: E24.9
about: The body has too much steroid hormone, from medicine or a gland. It changes body shape, skin and strength.
incidence: {2: 0.2, 20: 1.5, 40: 3.5, 75: 2.5}
female: 0.75
risks: {steroid_use: 25, hypertension: 3, diabetes: 2.5, osteoporosis_history: 2.5, obesity: 2, steroid_cream: 1.5,
    inhaled_steroid: 1.5}
duration: [3mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [weight_gain, round_face_central_weight, easy_bruising, fatigue, purple_stretch_marks, general_weakness,
    limb_weakness]
findings:
  0.9: [weight_gain]
  usual: [round_face_central_weight, purple_stretch_marks, fatigue, high_blood_pressure_reading, proximal_weakness,
      leg_swelling_both]
  common: [easy_bruising, limb_weakness, general_weakness, irregular_periods, excess_hair, low_mood, acne_spots,
      ruddy_face, high_blood_sugar, leg_weakness]
  occasional: [face_swelling, slow_healing, insomnia, irritability, low_libido, back_pain, headache, thirst, polyuria,
      muscle_wasting, leg_swelling, frequent_infections, periods_absent, low_potassium, mood_swings, anxiety,
      poor_concentration, abdominal_swelling, increased_appetite, bruising, excessive_sweating, erectile_dysfunction,
      facial_flushing, raised_hba1c]
  rare: [hair_loss, skin_darkening, poor_growth, height_loss, memory_loss, infertility, bone_pain, hip_pain,
      vision_change, nocturia]
  against: [weight_loss]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Do not stop steroid medicine suddenly. Bring older photos to the visit.]
watch: ['You get a fever, chest pain or a swollen leg.']
