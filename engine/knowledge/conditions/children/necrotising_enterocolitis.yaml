name: Necrotising enterocolitis
lay: A badly inflamed bowel in a newborn
aka: [NEC, necrotizing enterocolitis, neonatal necrotising enterocolitis]
icd10: P77.9
about: Part of a baby's bowel is badly inflamed. It mostly affects babies born early.
incidence: {0: 60, 0.06: 60, 0.17: 6, 0.4: 0}
female: 0.45
risks: {born_premature: 40, formula_fed: 3, congenital_heart_disease: 5}
duration: [4h, 2d]
choices: {onset: [hours, days], severity: [severe]}
opens: [abdominal_swelling, poor_feeding, vomiting, blood_in_stool]
findings:
  usual: [abdominal_swelling, poor_feeding, vomiting, less_responsive_child]
  common: [vomiting_green, blood_in_stool, abdominal_pain, abdominal_pain_tender, drowsy]
  occasional: [low_temperature, fever, diarrhoea, baby_stopped_breathing_episode, mottled_skin, floppy,
      fast_breathing, irritable_child, low_platelets, metabolic_acidosis, bloating, pallor, crying_excessively,
      not_feeding_at_all, slow_pulse]
  against: [well_between_symptoms]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
advice: [Stop feeds and keep your baby warm.]
watch: [Your baby goes floppy or stops breathing.]
