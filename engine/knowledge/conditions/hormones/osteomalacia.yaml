name: Osteomalacia
lay: Soft bones
aka: [adult osteomalacia, adult rickets, nutritional osteomalacia]
icd10: M83.9
about: The bones have softened, usually from a long lack of vitamin D. They ache and the hips feel weak.
incidence: {12: 0, 25: 3, 55: 5, 85: 12}
female: 0.7
risks: {little_sunlight: 8, coeliac_history: 6, weight_loss_surgery: 6, kidney_disease: 4, antiepileptic_use: 3,
    restricted_diet: 3, blood_disorder_ancestry: 2.5, inflammatory_bowel_history: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [bone_pain, limb_weakness, back_pain, hip_pain, leg_pain]
findings:
  usual: [bone_pain, low_vitamin_d, raised_alkaline_phosphatase, proximal_weakness, back_pain_lower, fatigue]
  common: [limb_weakness, back_pain, hip_pain, leg_pain, leg_pain_both, bony_tenderness, body_aches, general_weakness,
      low_calcium]
  occasional: [toe_walking, thigh_pain, muscle_cramps, reduced_mobility, widespread_pain, pain_worse_with_use,
      recurrent_falls, xray_fracture]
  rare: [numbness, height_loss, joint_pain, leg_weakness, low_mood, no_symptoms]
  against: [fever, joint_swelling]
urgency: soon
lasts: [3mo, 1y]
resources: [labs, ecg_xray]
advice: [Ask for blood tests and take care on stairs.]
watch: [You suddenly cannot put weight on a leg.]
