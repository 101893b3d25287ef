name: Acute cholecystitis
lay: Inflamed gallbladder
aka: [cholecystitis, gallbladder infection, infected gallbladder]
icd10: K81.0
about: The gallbladder is swollen and may be infected, usually because a stone is stuck. It needs hospital care.
incidence: {0: 0, 10: 1, 25: 40, 50: 110, 80: 280}
female: 0.62
risks: {gallstone_history: 12, obesity: 2.2, gallbladder_removed: 0.005, diabetes: 1.6, sickle_cell: 3, postpartum: 2,
    pregnant: 1.5, previous_childbirth: 1.3}
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [abdominal_pain, fever, vomiting]
findings:
  always: [abdominal_pain]
  0.88: [abdominal_pain_right_upper, abdominal_pain_tender]
  usual: [abdominal_pain_constant, nausea, appetite_loss, murphy_sign, raised_white_cells, raised_crp_or_esr,
      back_pain_upper]
  0.58: [fever, vomiting]
  common: [abdominal_pain_severe, abdominal_pain_upper_middle, abdominal_pain_to_shoulder,
      abdominal_pain_after_fatty_food, abdominal_pain_after_meals, abdominal_pain_worse_movement, malaise,
      abdominal_guarding, fast_pulse]
  0.35: [abdominal_pain_sharp]
  0.3: [abdominal_pain_to_back, chills, abdominal_pain_recurrent, raised_liver_enzymes]
  occasional: [sweating, high_fever, bloating, abdominal_pain_at_night, abdominal_pain_sudden, getting_worse_quickly,
      fatigue, raised_bilirubin, indigestion, feels_very_ill, abdominal_pain_dull, abdominal_pain_cramping,
      symptoms_recurrent, raised_alkaline_phosphatase, rebound_tenderness]
  0.08: [jaundice, shoulder_pain, back_pain, dark_urine, shoulder_tip_pain, rigors, vomiting_persistent, belching,
      flank_pain, chest_pain, general_weakness, abdominal_lump]
  against: [abdominal_pain_lower, abdominal_pain_eased_by_food_or_antacid, abdominal_pain_eased_by_stool]
urgency: emergency
raises:
  - {when: {any: [confusion, fainting]}, to: ambulance}
lasts: [1w, 4w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat until you have been seen., Take a list of your medicines with you.]
watch: ['Your skin or eyes turn yellow, or you shake with fever.', You feel faint or confused.]
