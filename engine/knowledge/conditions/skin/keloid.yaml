name: Keloid scar
lay: Overgrown scar
aka: [keloid, hypertrophic scar, keloid scarring]
icd10: L91.0
about: A scar has grown thick and spread beyond the old wound. It is harmless.
incidence: {2: 0, 14: 55, 25: 85, 50: 30, 80: 8}
female: 0.57
risks: {recent_piercing: 10, recent_surgery: 3, family_same_problem: 3, blood_disorder_ancestry: 4}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [raised_scar, skin_lump]
findings:
  always: [raised_scar]
  usual: [skin_lump_growing]
  common: [skin_lump, itching, skin_spot_changing, skin_spot_red]
  occasional: [skin_spot]
  0.1: [pain_from_light_touch, outer_ear_swelling, acne_spots, dark_patches, wound]
  against: [fever, skin_lump_pus, skin_ulcer]
urgency: soon
lasts: ongoing
advice: ['Avoid new piercings, and ask a pharmacist about silicone gel.']
watch: ['It breaks open, bleeds or grows quickly.']
