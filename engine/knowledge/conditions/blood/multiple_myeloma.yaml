name: Multiple myeloma
lay: Myeloma (bone marrow cancer)
aka: [myeloma, plasma cell myeloma, Kahler disease]
icd10: C90.00
about: This marrow cancer weakens bones and can harm the kidneys. Treatment can control it for years.
incidence: {25: 0, 45: 3, 65: 22, 82: 50}
female: 0.42
risks: {obesity: 1.3, osteoporosis_history: 1.8, blood_disorder_ancestry: 1.8}
duration: [1mo, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [back_pain, bone_pain, fatigue, constipation]
findings:
  usual: [bone_pain, back_pain, fatigue, low_haemoglobin, raised_crp_or_esr, breathlessness_on_exertion, leg_weakness]
  common: [back_pain_at_night, back_pain_lower, back_pain_upper, back_pain_spine_tender, bone_pain_at_night,
      weight_loss, raised_creatinine, high_calcium, general_weakness, pallor, urine_protein, back_pain_over_3_months]
  0.3: [constipation]
  occasional: [frequent_infections, thirst, polyuria, chest_pain, height_loss, breathlessness, xray_fracture, nausea,
      appetite_loss, hip_pain, frothy_urine, back_pain_severe, back_pain_worse_movement, bony_tenderness, malaise]
  0.07: [headache, abdominal_pain, leg_pain, arm_pain, neck_pain, joint_pain]
  rare: [confusion, numbness, easy_bruising, leg_swelling, dizziness, nosebleed, shoulder_pain, sweating,
      limb_weakness, vision_change]
urgency: soon
raises:
  - {when: {any: [leg_weakness, confusion]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Drink plenty. Ask before taking ibuprofen.]
watch: ['Your legs go weak, or you lose bladder control.']
