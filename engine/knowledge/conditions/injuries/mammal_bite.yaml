name: Animal or human bite
lay: Bite from a dog, cat or person
aka: [dog bite, cat bite, bite wound, human bite wound, fight bite]
icd10: W54.0XXA
about: Bites that break the skin often get infected. You may need antibiotics, or jabs for tetanus or rabies.
incidence: {0: 80, 6: 550, 20: 320, 55: 260, 85: 130}
risks: {animal_contact: 8, cat_scratch: 3}
duration: [20min, 2d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [animal_bite, human_bite, wound]
findings:
  0.92: [animal_bite]
  0.9: [wound]
  usual: [rash_red, injury]
  0.55: [wound_puncture]
  common: [hand_pain, bruising, rash_painful, rash_hands]
  occasional: [hand_swelling, arm_pain, leg_pain, wound_deep, wound_dirty, wound_infected, animal_bite_rabies_risk,
      rash_hot_swollen_area, rash, finger_swelling, rash_arms, rash_legs]
  0.08: [human_bite, face_injury]
  rare: [arm_swelling, fever, numbness, anxiety, foot_pain, facial_pain, leg_swelling, wound_bleeding_heavily,
      swollen_glands, rash_red_streaks, assault, pain_worse_with_use]
urgency: today
raises:
  - {when: {any: [face_injury, fever, numbness]}, to: emergency}
lasts: [1w, 3w]
resources: [procedure]
care: [wound_care, pain_relief]
advice: [Wash it with soap and running water for 15 minutes.]
watch: ['Redness spreads, pus appears or you get a fever.']
