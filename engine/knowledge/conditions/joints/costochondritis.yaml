name: Costochondritis
lay: Chest wall pain
aka: [chest wall pain, musculoskeletal chest pain, Tietze syndrome, costosternal syndrome]
icd10: M94.0
about: The joints or muscles between the ribs and the breastbone are sore. It does not harm the heart or lungs.
incidence: {3: 0, 8: 200, 15: 700, 40: 800, 80: 500}
female: 0.6
risks: {strenuous_exercise: 4, recent_cold: 2, repetitive_activity: 2}
duration: [1d, 4w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [chest_pain]
findings:
  always: [chest_pain]
  0.85: [chest_pain_tender]
  usual: [chest_pain_worse_movement, chest_pain_sharp]
  0.6: [chest_pain_pleuritic, chest_pain_one_sided]
  0.35: [chest_pain_central, chest_pain_at_rest, chest_pain_over_15_minutes]
  occasional: [chest_pain_fleeting, chest_pain_worse_lying, bony_tenderness, symptoms_recurrent, chest_pain_dull]
  0.12: [chest_tightness, cough, anxiety, chest_pain_on_exertion, chest_pain_eased_by_rest, chest_pain_sudden,
      chest_pain_to_back, pain_worse_with_use, chest_pain_pressure]
  0.08: [symptoms_worse_with_stress]
  rare: [breathlessness, shoulder_pain, back_pain, breast_pain, chest_pain_severe, injury]
  against: [fever, cold_sweat, fainting, coughing_blood]
urgency: soon
raises:
  - {when: age >= 40y, to: today}
  - {when: {any: [breathlessness, fever, coronary_disease]}, to: today}
lasts: [1w, 2mo]
resources: [ecg_xray]
care: [pain_relief, anti_inflammatory]
advice: [Avoid lifting and other movements that bring it on., A warm pack may help.]
watch:
  - The pain feels heavy or tight, or spreads to an arm or the jaw.
  - You become breathless, sweaty or faint.
