name: Streptococcal pharyngitis
lay: Strep throat
aka: [strep throat, bacterial tonsillitis, streptococcal tonsillitis, bacterial pharyngitis, group a strep pharyngitis]
icd10: J02.0
about: Bacteria have infected the throat and tonsils. A check or swab shows whether antibiotics would help.
incidence: {0: 50, 2: 1200, 7: 7000, 15: 4000, 30: 1600, 50: 450, 75: 100}
female: 0.53
risks: {sick_contact: 2.2, nursery_or_school: 1.5, crowded_living: 1.5}
duration: [1d, 5d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [sore_throat, fever, painful_swallowing]
findings:
  always: [sore_throat, swollen_glands_neck]
  0.9: [strep_test_positive, red_throat]
  0.8: [fever, painful_swallowing]
  usual: [rash_sandpaper, rash_red, neck_lump_painful, neck_pain_front, rash_trunk]
  0.7: [tonsils_swollen, swollen_glands_tender, swollen_glands]
  0.55: [tonsil_pus]
  common: [headache, malaise, sore_throat_severe, appetite_loss, fatigue, raised_white_cells]
  0.3: [chills, high_fever, bad_breath, body_aches, difficulty_swallowing, raised_crp_or_esr]
  0.12: [ear_pain, nausea, abdominal_pain, vomiting, neck_pain]
  0.1: [cough]
  0.06: [neck_lump, sweating, general_weakness, fast_pulse]
  rare: [rash, strawberry_tongue, hoarse_voice, white_patches_mouth, runny_nose, blocked_nose]
varies:
  - when: age < 13y
    findings:
      0.28: [abdominal_pain, nausea, vomiting]
      0.1: [rash]
  - when: age < 5y
    findings:
      common: [poor_feeding, irritable_child]
urgency: today
lasts: [3d, 10d]
resources: [labs]
care: [sore_throat_care, pain_relief, fluids, rest, hygiene]
advice:
  - Keep drinking, even if it hurts.
  - Stay off school or work while you have a fever, and do not share cups.
watch: ['You drool, or cannot swallow or open your mouth.', It gets hard to breathe., A rash appears.]
