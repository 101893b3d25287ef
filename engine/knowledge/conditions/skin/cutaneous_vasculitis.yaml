name: Cutaneous small-vessel vasculitis
lay: Inflamed skin blood vessels
aka: [leukocytoclastic vasculitis, hypersensitivity vasculitis, cutaneous vasculitis]
icd10: M31.0
about: Small blood vessels are inflamed, making raised purple spots on the legs.
incidence: {5: 0, 20: 2.5, 55: 6, 85: 8}
female: 0.54
risks: {new_medicine: 5, recent_antibiotics: 4, autoimmune_history: 4, recent_cold: 2, nsaid_use: 1.5,
    recent_sore_throat: 2}
duration: [2d, 4w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [rash]
findings:
  always: [rash, rash_legs]
  0.9: [rash_non_blanching]
  usual: [rash_red, rash_bumps, rash_non_blanching_tiny_spots_legs_well, leg_swelling_both, skin_ulcer_leg,
      joint_pain_several]
  common: [rash_painful, raised_crp_or_esr, rash_feet, rash_spreading]
  0.3: [rash_itchy, joint_pain]
  occasional: [leg_swelling, ankle_swelling, malaise, fatigue, rash_buttocks, bruising, rash_arms, rash_flat, leg_pain,
      itching, rash_hives]
  0.1: [fever, rash_blisters, skin_ulcer, body_aches, urine_blood, rash_trunk, rash_recurrent, abdominal_pain,
      ankle_pain, urine_protein]
  against: [low_platelets]
urgency: today
lasts: [2w, 8w]
resources: [labs]
advice: [Rest with your legs raised., Bring a urine sample and your medicine list.]
watch: ['You get a fever, belly pain or blood in your wee.']
