name: Sunburn
lay: Sunburnt skin
aka: [solar erythema, solar dermatitis, ultraviolet burn]
icd10: L55.9
about: Too much sun has made the skin red, hot and sore. It may peel after a few days.
incidence: {0: 60, 6: 350, 20: 900, 45: 350, 80: 60}
risks: {sun_exposure: 60, swimming: 2, recent_travel: 2, fair_skin: 3}
duration: [3h, 4d]
choices: {onset: [hours], severity: [mild, moderate]}
opens: [sunburn, rash, burn]
findings:
  0.92: [sunburn]
  usual: [rash, rash_red, rash_painful, rash_sun_exposed]
  common: [rash_trunk, rash_face, rash_arms, rash_flat, heat_exposure, burn]
  occasional: [rash_legs, rash_peeling, rash_itchy, itching, rash_sharp_edge, rash_blisters, headache, fatigue,
      dry_skin, rash_neck, rash_widespread, rash_hot_swollen_area, burn_blistered, burn_large, pain_from_light_touch,
      facial_flushing]
  0.1: [fever, chills]
  rare: [nausea, thirst, face_swelling, dizziness, insomnia, malaise, shoulder_pain, back_pain, facial_pain,
      leg_swelling, injury]
urgency: self_care
raises:
  - {when: {any: [rash_blisters, burn_blistered, fever, vomiting, dizziness]}, to: today}
  - {when: age < 1y, to: today}
lasts: [3d, 10d]
care: [fluids, moisturiser, pain_relief]
advice: [Cool the skin with a shower or damp towel., Cover up until it has healed.]
watch: ['The skin blisters, or you feel shivery, sick or dizzy.']
