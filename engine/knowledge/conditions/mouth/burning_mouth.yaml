name: Burning mouth syndrome
lay: Burning mouth
aka: [glossodynia, stomatodynia, oral dysaesthesia]
icd10: K14.6
about: The tongue or mouth burns every day although it looks normal.
incidence: {20: 0, 40: 8, 60: 45, 85: 40}
female: 0.84
risks: {postmenopausal: 3, anxiety_history: 2.5, depression_history: 2, recent_stress: 1.6, dentures: 1.5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [sore_tongue, mouth_pain, taste_change, mouth_burning]
findings:
  always: [mouth_burning]
  0.9: [sore_tongue]
  usual: [mouth_pain]
  common: [dry_mouth, taste_change]
  0.3: [anxiety, burning_nerve_pain]
  occasional: [low_mood, insomnia, thirst, symptoms_worse_with_stress]
  0.1: [gum_pain, numbness, numbness_around_mouth, health_worry]
  against: [mouth_ulcers, white_patches_mouth, fever]
urgency: soon
lasts: ongoing
advice: [Sip cool water and avoid spicy food.]
watch: ['You see a sore, patch or lump that does not heal.']
