name: Eosinophilic granulomatosis with polyangiitis
lay: Inflamed blood vessels with asthma
aka: [Churg-Strauss syndrome, EGPA, allergic granulomatosis]
icd10: M30.1
about: Small blood vessels are inflamed in someone with asthma. It can harm the lungs, nerves and skin.
incidence: {8: 0, 48: 0.4, 80: 0.3}
female: 0.5
risks: {asthma_history: 60, hay_fever_history: 3}
duration: [3w, 1y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [wheeze, breathlessness, numbness, rash]
findings:
  always: [raised_eosinophils]
  usual: [wheeze, breathlessness, cough, fatigue, blocked_nose, raised_crp_or_esr]
  common: [numbness, numbness_feet, rash, rash_legs, rash_non_blanching, weight_loss, fever, joint_pain, body_aches,
      blocked_nose_over_3_months, nasal_polyps_seen, foot_drop, wheeze_recurrent]
  occasional: [limb_weakness, burning_nerve_pain, facial_pain, abdominal_pain, smell_loss, autoantibodies_positive,
      malaise, chest_tightness, runny_nose, wrist_drop, numbness_hands, rash_bumps, skin_lump, sweating, rash_hives]
  rare: [coughing_blood, chest_pain, blood_in_urine]
urgency: today
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Keep taking your asthma medicines.]
watch: ['You have chest pain, new weakness or severe breathlessness.']
