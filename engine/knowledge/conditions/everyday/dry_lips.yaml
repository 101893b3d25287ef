name: Chapped lips
lay: Dry, cracked lips
aka: [cheilitis simplex, lip licker's dermatitis, common cheilitis, cheilitis sicca]
icd10: K13.0
about: Cold, wind, sun and licking dry out the lips. They heal with a plain balm.
incidence: {0: 40, 8: 300, 25: 220, 80: 120}
risks: {eczema_history: 2.5, low_fluid_intake: 2, sun_exposure: 1.5, new_skin_product: 2}
duration: [2d, 4w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [cracked_lips]
findings:
  always: [cracked_lips]
  0.9: [rash_around_mouth, rash_face]
  usual: [rash_dry_cracked]
  occasional: [dry_skin, cold_exposure, symptoms_seasonal, symptoms_recurrent, mouth_corner_cracks, mouth_breathing]
  0.1: [mouth_pain, dry_mouth, rash]
  rare: [lip_swelling, itching, thirst, mouth_burning]
  against: [fever, lip_blisters, red_eye, strawberry_tongue]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
lasts: [3d, 2w]
advice: ['Use a plain lip balm often, and try not to lick or pick.']
watch: [A sore on the lip does not heal in three weeks.]
