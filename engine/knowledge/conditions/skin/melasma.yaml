name: Melasma
lay: Brown patches on the face
aka: [chloasma, mask of pregnancy, facial melanosis]
icd10: L81.1
about: Sun and hormones have caused harmless brown patches on the face.
incidence: {12: 0, 24: 70, 36: 170, 55: 45, 80: 4}
female: 0.92
risks: {pregnant: 7, oestrogen_use: 4, sun_exposure: 3, postpartum: 3, progestogen_contraception: 1.6,
    family_same_problem: 2, sun_damage_history: 1.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [dark_patches]
findings:
  always: [dark_patches, dark_patches_face, rash_face]
  usual: [rash_cheeks, rash_flat]
  common: [rash_sun_exposed, rash_over_6_weeks, rash_butterfly, rash_around_mouth]
  occasional: [rash]
  0.1: [skin_darkening, symptoms_seasonal, skin_spot]
  against: [itching, rash_scaly, rash_red, rash_painful, rash_legs, rash_trunk, rash_bumps]
urgency: self_care
service: pharmacy
lasts: ongoing
advice: [Wear strong sun cream and a hat each day.]
watch: ['One patch changes shape, thickens or bleeds.']
