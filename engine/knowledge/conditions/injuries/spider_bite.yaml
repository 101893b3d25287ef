name: Spider bite or scorpion sting
lay: Bite from a spider or sting from a scorpion
aka: [black widow bite, brown recluse bite, latrodectism, loxoscelism, scorpion envenomation]
icd10: T63.301A
about: Most of these cause only pain and swelling at the spot. A few kinds cause cramps, sweating or a deep sore.
incidence: {0: 8, 8: 35, 35: 50, 80: 20}
risks: {outdoor_exposure: 3, recent_travel: 2}
duration: [30min, 4d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [spider_or_scorpion_bite, insect_bite]
findings:
  0.9: [spider_or_scorpion_bite, skin_lump_painful_red, wound_puncture]
  usual: [rash, rash_red, rash_painful]
  common: [insect_bite, insect_bite_local_swelling, itching, injury]
  occasional: [rash_blisters, hand_pain, leg_pain, arm_pain, muscle_cramps, sweating, numbness, nausea,
      rash_hot_swollen_area, skin_lump, wound, rash_itchy, rash_bumps, rash_arms, rash_legs, rash_hands,
      burning_nerve_pain, hand_swelling, foot_pain]
  rare: [abdominal_pain, muscle_spasms, black_scab, skin_ulcer, headache, vomiting, fast_pulse, fever, agitation,
      rash_target, foot_swelling, arm_swelling, leg_swelling, limb_pain_severe, muscle_twitching, chest_pain,
      back_pain, anxiety, body_aches, skin_turning_black, chills]
urgency: today
raises:
  - {when: {any: [muscle_cramps, muscle_spasms, sweating, abdominal_pain, vomiting, breathlessness]}, to: emergency}
service: poisons
lasts: [2d, 3w]
care: [wound_care, pain_relief]
advice: [Wash it and hold a wrapped cold pack on it., A poisons centre can say if the kind near you is harmful.]
watch: ['You get cramps, sweats or trouble breathing.', The skin turns dark.]
