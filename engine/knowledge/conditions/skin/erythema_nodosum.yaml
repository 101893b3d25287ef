name: Erythema nodosum
lay: Tender red lumps on the shins
aka: [septal panniculitis, nodular panniculitis of the shins, erythema contusiforme]
icd10: L52
about: The fat under the skin is inflamed, making tender lumps. A doctor will look for the trigger.
incidence: {1: 0, 12: 5, 28: 18, 55: 7, 85: 2}
female: 0.8
risks: {recent_sore_throat: 6, inflammatory_bowel_history: 12, oestrogen_use: 2.5, pregnant: 3, new_medicine: 2,
    recent_cold: 2, recent_antibiotics: 2, tb_contact: 3}
duration: [3d, 6w]
choices: {onset: [days], severity: [moderate]}
opens: [rash, skin_lump, leg_pain]
findings:
  always: [rash_legs]
  0.9: [rash, rash_painful, rash_red, skin_lump_painful_red, rash_tender_nodules]
  usual: [raised_crp_or_esr, shin_pain, leg_pain_both, leg_swelling_both, joint_pain_several]
  0.6: [skin_lump]
  common: [joint_pain, leg_pain, fatigue, malaise]
  0.3: [fever, ankle_pain, rash_bumps, rash_hot_swollen_area]
  occasional: [leg_swelling, ankle_swelling, bruising, knee_pain, body_aches, rash_over_6_weeks]
  0.1: [sore_throat, cough, diarrhoea, joint_swelling, xray_hilar_nodes, rash_arms, weight_loss, abdominal_pain, limp,
      rash_recurrent]
  against: [rash_itchy, skin_lump_pus, skin_ulcer, rash_scaly, rash_face, rash_trunk, rash_blisters]
urgency: soon
lasts: [3w, 8w]
care: [pain_relief, rest]
advice: [Rest with your legs raised.]
watch: ['You get a high fever, breathlessness or bloody diarrhoea.']
