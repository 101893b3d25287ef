name: Herpes zoster ophthalmicus
lay: Shingles near the eye
aka: [ophthalmic shingles, ophthalmic zoster, ocular shingles]
icd10: B02.30
about: Shingles has affected the nerve to the forehead and eye. Early treatment protects sight.
incidence: {0: 0.5, 20: 7, 45: 22, 62: 65, 82: 130}
female: 0.56
risks: {weak_immunity: 4, steroid_use: 2, active_cancer: 2, diabetes: 1.3}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [rash, eye_pain, red_eye, facial_pain]
findings:
  always: [rash, rash_face]
  0.9: [rash_painful, rash_blisters, facial_pain_one_sided, red_eye_one, blurred_vision]
  usual: [rash_band_one_side, rash_red, rash_pain_came_first, headache_one_sided, face_swelling_one_side]
  0.6: [eye_pain, eyelid_swelling, red_eye, headache_forehead, rash_blisters_clustered]
  common: [facial_pain, burning_nerve_pain, headache, rash_scalp, watery_eyes, rash_eyelids, headache_around_eye]
  0.3: [photophobia, vision_change, malaise, scalp_tenderness]
  occasional: [fever, fatigue, numbness, numbness_face, rash_itchy, rash_crops, swelling_around_eye_red,
      pain_from_light_touch, gritty_eye, foreign_body_sensation_eye, face_swelling, rash_weeping, itching, rash_bumps]
  0.1: [eye_discharge, vision_loss, swollen_glands, droopy_eyelid]
  against: [rash_widespread, rash_legs, rash_arms, rash_trunk, red_eye_both]
urgency: emergency
service: eye
lasts: [2w, 6w]
resources: [specialist]
care: [pain_relief]
advice: [Leave out contact lenses., 'Avoid babies, pregnant people and anyone with weak immunity.']
watch: [Your sight changes or you become confused.]
