name: Herpes zoster
lay: Shingles
aka: [shingles, zoster, varicella zoster reactivation]
icd10: B02.9
about: The chickenpox virus has woken up in one nerve. It causes pain, then a strip of blisters on one side.
incidence: {0: 10, 8: 80, 25: 180, 45: 330, 60: 700, 80: 1150}
female: 0.58
risks: {weak_immunity: 4, steroid_use: 2, active_cancer: 2, recent_stress: 1.4, diabetes: 1.3, previous_shingles: 2,
    immunosuppressant: 2}
duration: [1d, 9d]
choices: {onset: [days], severity: [moderate, severe, mild]}
opens: [rash, burning_nerve_pain]
findings:
  0.94: [rash]
  0.88: [rash_band_one_side, rash_painful]
  0.85: [chest_pain_one_sided, facial_pain_one_sided, flank_pain_one_sided]
  usual: [rash_blisters, rash_red, rash_pain_came_first]
  0.6: [chest_pain_burning, rash_blisters_clustered]
  0.58: [rash_trunk, burning_nerve_pain]
  common: [rash_itchy, back_pain_upper, headache_one_sided, chest_pain_sharp, abdominal_pain_burning,
      swollen_glands_tender]
  0.3: [rash_bumps, itching, malaise, fatigue, rash_spreading, pain_from_light_touch]
  occasional: [headache, numbness, rash_face, rash_crops, rash_weeping]
  0.13: [chest_pain, back_pain, fever, rash_legs, rash_arms, flank_pain, insomnia]
  0.08: [rash_neck, rash_buttocks, body_aches]
  0.07: [abdominal_pain, facial_pain, swollen_glands, rash_scalp, rash_pustules, chills, leg_pain, scalp_tenderness]
  0.04: [eye_pain, red_eye, eyelid_swelling, ear_pain, arm_pain, shoulder_pain, neck_pain, nausea]
  against: [rash_widespread, rash_comes_and_goes]
urgency: today
raises:
  - {when: {all: [rash_face, {any: [eye_pain, red_eye, vision_change]}]}, to: emergency}
  - {when: {all: [weak_immunity, rash_widespread]}, to: emergency}
lasts: [2w, 5w]
care: [pain_relief, hygiene]
advice:
  - Treatment works best within three days of the rash starting.
  - Keep it covered, and avoid babies, pregnant people and anyone with weak immunity.
watch:
  - The rash is near your eye or on your nose, or your sight changes.
  - Your face droops, or you get a bad headache or become confused.
