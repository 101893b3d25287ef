name: Chronic venous insufficiency
lay: Poor drainage of the leg veins
aka: [venous insufficiency, venous stasis, chronic venous disease, post-thrombotic syndrome]
icd10: I87.2
about: Weak valves let blood pool in the legs. They swell and ache by evening, and the skin may darken.
incidence: {15: 0, 30: 40, 55: 350, 80: 900}
female: 0.62
risks: {obesity: 2.5, previous_clot: 4, immobility: 1.6, previous_childbirth: 1.4, family_same_problem: 2}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [leg_swelling, leg_pain, leg_skin_staining]
findings:
  always: [leg_swelling]
  usual: [ankle_swelling, leg_swelling_both, leg_pain, leg_pain_aching_on_standing, varicose_veins,
      leg_swelling_worse_evening, leg_skin_staining, rash_legs]
  common: [itching, foot_swelling, leg_swelling_pitting, leg_pain_both, muscle_cramps_at_night]
  occasional: [calf_pain, muscle_cramps, dry_skin, rash, skin_tightening, restless_legs, visible_small_vessels,
      leg_swelling_one_sided, dark_patches, rash_itchy, rash_scaly, rash_red, ankle_pain, leg_pain_one_sided,
      leg_pain_at_night, limb_swelling_firm, symptoms_recurrent, hard_skin]
  rare: [skin_ulcer, skin_ulcer_leg, slow_healing, fatigue, burning_nerve_pain, tender_vein]
  against: [breathlessness, fever]
urgency: soon
lasts: ongoing
care: [moisturiser]
advice: [Walk daily and raise your legs when sitting.]
watch: ['One leg suddenly swells, or the skin breaks or turns hot.']
