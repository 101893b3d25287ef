name: Multiple myeloma
lay: Myeloma (bone marrow cancer)
aka: [myeloma, plasma cell myeloma, Kahler disease]
icd10: C90.00
about: This marrow cancer weakens bones and can harm the kidneys. Treatment can control it for years.
incidence: {25: 0, 45: 3, 65: 22, 82: 50}
female: 0.42
risks: {obesity: 1.3}
duration: [1mo, 9mo]
choices:
  onset: [gradual]
  severity: [moderate]
opens: [back_pain, bone_pain, fatigue]
findings:
  usual: [bone_pain, back_pain, fatigue, low_haemoglobin, raised_crp_or_esr]
  common: [back_pain_at_night, back_pain_lower, back_pain_upper, back_pain_spine_tender, bone_pain_at_night, weight_loss,
    raised_creatinine, high_calcium, general_weakness, pallor, urine_protein, back_pain_over_3_months]
  occasional: [frequent_infections, thirst, constipation, polyuria, chest_pain, height_loss, breathlessness, xray_fracture,
    nausea, appetite_loss, hip_pain, frothy_urine]
  rare: [confusion, numbness, easy_bruising]
urgency: soon
raises:
- when:
    any: [leg_weakness, confusion]
  to: emergency
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Drink plenty. Ask before taking ibuprofen.]
watch: ['Your legs go weak, or you lose bladder control.']
