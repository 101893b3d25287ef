name: Vitamin D deficiency
lay: Low vitamin D
aka: [hypovitaminosis D]
icd10: E55.9
about: Too little vitamin D makes bones ache and muscles weak. Supplements put it right.
incidence: {2: 10, 18: 89, 45: 150, 85: 210}
female: 0.68
risks: {little_sunlight: 8, restricted_diet: 2.5, coeliac_history: 3, weight_loss_surgery: 4, obesity: 1.5,
    antiepileptic_use: 2, blood_disorder_ancestry: 2.5, inflammatory_bowel_history: 2, kidney_disease: 2, frailty: 2}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [bone_pain, body_aches, fatigue, general_weakness]
findings:
  always: [low_vitamin_d]
  usual: [fatigue, bone_pain, proximal_weakness, back_pain_lower]
  common: [body_aches, general_weakness, back_pain, raised_alkaline_phosphatase, leg_pain_both]
  occasional: [limb_weakness, leg_pain, hip_pain, muscle_cramps, low_mood, widespread_pain, bony_tenderness,
      low_calcium, joint_pain, leg_weakness, no_symptoms, reduced_mobility]
  rare: [recurrent_falls, hair_loss, limp, unsteady, frequent_infections, bowed_legs, poor_concentration, height_loss,
      numbness, pain_worse_with_use, thigh_pain, toe_walking, xray_fracture]
  against: [fever, joint_swelling, weight_loss]
urgency: soon
lasts: [2mo, 6mo]
resources: [labs]
advice: ['Ask a pharmacist about vitamin D, and get outdoors each day.']
watch: [You get sudden bone pain or muscle spasms.]
