name: Bone metastases
lay: Cancer spread to bone
aka: [metastatic bone disease, secondary bone cancer, spinal metastases, bony metastasis]
icd10: C79.51
about: A cancer has spread to bone. Treatment can ease pain and protect the bone.
incidence: {10: 0, 35: 4, 60: 45, 80: 130}
female: 0.48
risks: {cancer_history: 35, active_cancer: 4, smoker: 1.5, prostate_history: 2}
duration: [2w, 5mo]
choices: {onset: [gradual], severity: [severe, moderate]}
opens: [back_pain, bone_pain, hip_pain]
findings:
  usual: [bone_pain, bone_pain_at_night, back_pain, back_pain_at_night, back_pain_spine_tender, fatigue,
      raised_alkaline_phosphatase]
  common: [weight_loss, back_pain_lower, back_pain_upper, back_pain_severe, appetite_loss, bony_tenderness]
  occasional: [hip_pain, leg_pain, chest_pain, high_calcium, low_haemoglobin, general_weakness, reduced_mobility,
      xray_fracture, constipation, raised_psa, back_pain_over_3_months, back_pain_worse_movement,
      back_pain_worse_cough, thigh_pain, limb_pain_severe, insomnia, malaise]
  rare: [shoulder_pain, neck_pain, limp, thirst, nausea, arm_pain, height_loss, numbness, limb_weakness, leg_weakness]
urgency: today
raises:
  - {when: {any: [leg_weakness, urinary_incontinence, confusion]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Call your cancer team if you have one. Avoid lifting.]
watch: ['Your legs go weak or numb, or you lose bladder control.']
