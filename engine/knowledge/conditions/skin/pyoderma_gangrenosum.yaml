name: Pyoderma gangrenosum
lay: Painful spreading skin ulcer
aka: [ulcerative pyoderma gangrenosum, peristomal pyoderma, neutrophilic skin ulcer]
icd10: L88
about: The immune system has caused a painful sore that grows quickly. It is not catching.
incidence: {5: 0, 25: 0.6, 55: 1.6, 85: 1.6}
female: 0.6
risks: {inflammatory_bowel_history: 50, arthritis_history: 4, autoimmune_history: 4, recent_surgery: 3,
    recent_antibiotics: 3, active_cancer: 3}
duration: [5d, 3mo]
choices: {onset: [days], severity: [severe]}
opens: [skin_ulcer]
findings:
  always: [skin_ulcer]
  0.9: [skin_ulcer_painful]
  usual: [skin_ulcer_purple_edge, skin_ulcer_leg, skin_ulcer_not_healing, raised_crp_or_esr, rash_pustules, rash_legs,
      rash_painful, leg_pain_one_sided, skin_lump_painful_red]
  common: [getting_worse_quickly, leg_pain, slow_healing, rash_spreading, rash_red, rash_weeping]
  occasional: [rash, wound, malaise, joint_pain, fever, diarrhoea, rash_bumps]
  0.1: [skin_lump, injury, abdominal_pain, fatigue, symptoms_recurrent, blood_in_stool, leg_swelling]
  against: [skin_ulcer_painless]
urgency: today
lasts: [2mo, 1y]
care: [pain_relief]
advice: [Cover it gently and avoid knocks.]
watch: [You get a fever or the skin turns black.]
