name: Osteoporosis
lay: Thinning bones
aka: [postmenopausal osteoporosis, senile osteoporosis, low bone density, osteopenia]
icd10: M81.0
about: The bones have become thin and break easily. You may lose height or stoop.
incidence: {30: 0, 50: 30, 65: 140, 82: 260}
female: 0.82
risks: {postmenopausal: 3, steroid_use: 4, underweight: 3, smoker: 1.7, family_same_problem: 2.5, heavy_alcohol: 1.7,
    little_sunlight: 1.5, osteoporosis_history: 4, frailty: 2}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [height_loss, spine_curve, back_pain]
findings:
  usual: [height_loss, injury_fall]
  common: [spine_curve, back_pain, back_pain_upper, back_pain_lower, back_pain_over_3_months, back_pain_worse_movement]
  occasional: [back_pain_spine_tender, no_symptoms, bone_pain, xray_fracture, low_vitamin_d, reduced_mobility,
      back_stiffness, pain_worse_with_use]
  rare: [hip_pain, wrist_pain, recurrent_falls, fatigue, back_pain_sudden, unsteady, general_weakness, injury]
  against: [fever, weight_loss, high_calcium]
urgency: soon
lasts: ongoing
resources: [ecg_xray]
advice: ['Ask about a bone scan, keep walking and guard against falls.']
watch: [You get sudden bad back pain or cannot stand after a fall.]
