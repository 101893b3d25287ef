name: Intussusception
lay: Bowel folded into itself
aka: [telescoped bowel, ileocolic intussusception, telescoping of the bowel]
icd10: K56.1
about: Part of the bowel slides inside the next part and blocks it. It mostly affects babies and needs urgent treatment.
incidence: {0: 8, 0.3: 40, 0.6: 65, 1.5: 30, 3: 12, 6: 2, 15: 0.15, 80: 0.2}
female: 0.36
risks: {recent_gastroenteritis: 2.5, recent_cold: 1.8}
duration: [3h, 2d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain, crying_excessively, vomiting, blood_in_stool, drowsy, irritable_child]
findings:
  0.85: [abdominal_pain, abdominal_pain_cramping, vomiting]
  usual: [abdominal_pain_severe, abdominal_pain_sudden, blood_in_stool_jelly]
  0.6: [abdominal_pain_recurrent]
  common: [crying_excessively, blood_in_stool, pallor, fatigue, appetite_loss, abdominal_lump, abdominal_pain_tender,
      getting_worse_quickly, fast_pulse, vomiting_green]
  0.3: [mucus_in_stool, drowsy, abdominal_swelling, vomiting_persistent]
  occasional: [diarrhoea, fever, nausea, bowel_sounds_abnormal, reduced_urine, bloody_diarrhoea,
      abdominal_pain_central, abdominal_pain_right_upper, abdominal_pain_right_lower, abdominal_pain_lower,
      irritable_child]
  0.1: [constipation, abdominal_guarding, sweating, dry_mouth, runny_nose]
  against: [diarrhoea_profuse]
varies:
  - when: age < 5y
    findings:
      0.85: [crying_excessively]
      usual: [drawing_up_legs, irritable_child, poor_feeding]
      common: [less_responsive_child]
      0.3: [well_between_symptoms]
      rare: [floppy]
urgency: emergency
lasts: [1d, 1w]
resources: [labs, scan, iv_fluids, specialist, procedure]
advice:
  - Give nothing to eat or drink until seen.
  - Go even if the child seems fine between bouts of pain.
  - Take a photo of any bloody nappy.
watch: ['The child goes floppy, grey or hard to wake.', The belly becomes hard and swollen.]
