name: Varicose veins of the leg
lay: Varicose veins
aka: [varicosities, symptomatic varicose veins, saphenous varices]
icd10: I83.90
about: Leg veins have become swollen and twisted. They can ache, but are rarely serious.
incidence: {12: 0, 25: 150, 50: 600, 80: 600}
female: 0.68
risks: {pregnant: 3, obesity: 1.6, previous_clot: 1.8, family_same_problem: 2.5, previous_childbirth: 1.6}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [varicose_veins, leg_pain]
findings:
  always: [varicose_veins]
  0.85: [leg_pain_aching_on_standing]
  usual: [leg_pain, ankle_swelling, leg_swelling_both]
  common: [calf_pain, visible_small_vessels, leg_pain_both, leg_swelling_worse_evening, muscle_cramps_at_night]
  occasional: [leg_swelling, itching, muscle_cramps, restless_legs, leg_pain_one_sided, dark_patches, leg_skin_staining]
  rare: [leg_pain_at_night, dry_skin, skin_lump, thigh_pain, burning_nerve_pain, tender_vein, foot_swelling]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [skin_ulcer, leg_skin_staining, tender_vein]}, to: soon}
lasts: ongoing
advice: [Walk often and put your feet up when resting., Book a visit if they keep aching.]
watch: ['A vein bleeds, or one leg swells and hurts.']
