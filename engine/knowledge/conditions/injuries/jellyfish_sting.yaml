name: Jellyfish sting
lay: Sting from a sea creature
aka: [marine sting, Portuguese man-of-war sting, bluebottle sting, weever fish sting]
icd10: T63.621A
about: A sea creature has stung the skin. It burns and leaves red lines, but most stings settle in a day.
incidence: {0: 2, 9: 50, 30: 30, 80: 4}
risks: {swimming: 40, recent_travel: 4}
requires: [marine_sting]
duration: [10min, 2d]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [marine_sting, rash]
findings:
  0.9: [wound_puncture]
  usual: [rash, rash_red, rash_painful, rash_where_touched, rash_lines_or_clusters]
  common: [rash_itchy, itching, rash_legs, rash_arms, rash_hives, leg_pain, injury]
  occasional: [burning_nerve_pain, arm_pain, foot_pain, rash_bumps, rash_blisters, rash_trunk, numbness, rash_feet,
      rash_hands, hand_pain, burn]
  rare: [nausea, muscle_cramps, headache, foot_swelling, wound, limb_pain_severe, arm_swelling, hand_swelling,
      leg_swelling, vomiting]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [breathlessness, chest_pain, fainting]}, to: ambulance}
  - {when: {any: [vomiting, muscle_cramps, limb_pain_severe, wound_puncture]}, to: emergency}
lasts: [1d, 2w]
care: [pain_relief, antihistamine]
advice:
  - Rinse with sea water and lift off any threads with tweezers.
  - Soak in warm water that does not scald.
  - In the tropics, get a lifeguard at once.
watch: ['You get chest pain, cramps or trouble breathing.']
