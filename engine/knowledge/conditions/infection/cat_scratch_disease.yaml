name: Cat scratch disease
lay: Swollen glands after a cat scratch
aka: [cat scratch fever, Bartonella henselae infection, bartonella lymphadenitis]
icd10: A28.1
about: Germs from a cat's scratch make the nearby glands swell a few weeks later. It usually clears by itself.
incidence: {0: 1, 7: 10, 16: 6, 40: 3.5, 75: 1.5}
risks: {cat_scratch: 150, animal_contact: 6}
duration: [4d, 5w]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [swollen_glands, neck_lump, fever]
findings:
  0.95: [swollen_glands]
  usual: [swollen_glands_tender]
  0.6: [swollen_glands_armpit]
  common: [fever, fatigue, malaise, rash_bumps, rash_red, rash_hands, rash_arms, skin_spot_red]
  0.3: [swollen_glands_neck, wound, headache, skin_lump]
  occasional: [skin_spot, swollen_glands_groin, appetite_loss, rash, neck_lump, arm_pain, animal_bite, body_aches,
      swollen_glands_persistent, swollen_glands_behind_ears]
  0.1: [chills, sweating, abdominal_pain, splenomegaly]
  rare: [sore_throat, red_eye, joint_pain, groin_lump, weight_loss]
  against: [swollen_glands_widespread]
urgency: soon
raises:
  - {when: {any: [weak_immunity, vision_change]}, to: today}
lasts: [1mo, 4mo]
care: [pain_relief]
advice: ['Put a warm cloth on the gland, and do not squeeze it.']
watch: ['The gland turns red, or you get a high fever or sight changes.']
