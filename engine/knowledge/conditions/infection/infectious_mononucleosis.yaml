name: Infectious mononucleosis
lay: Glandular fever
aka: [mono, mononucleosis, Epstein-Barr virus infection, EBV infection, kissing disease]
icd10: B27.90
about: A virus that causes a bad sore throat, swollen glands and weeks of tiredness. It is most common in teenagers and young adults.
incidence: {0: 5, 5: 50, 12: 130, 18: 600, 24: 280, 32: 45, 45: 8, 70: 1}
risks: {sick_contact: 1.5, crowded_living: 2, new_sexual_partner: 2}
duration: [3d, 4w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [sore_throat, fatigue, fever, swollen_glands, rash]
findings:
  0.88: [sore_throat, fatigue, swollen_glands, swollen_glands_neck, monospot_positive]
  usual: [fever, malaise, tonsils_swollen, red_throat, raised_liver_enzymes]
  0.6: [abdominal_pain_left_upper, rash_widespread, rash_red]
  common: [tonsil_pus, painful_swallowing, headache, appetite_loss, body_aches, swollen_glands_tender, splenomegaly,
      sore_throat_severe, raised_white_cells, fever_over_5_days, chills, puffy_eyes_both, rash_trunk, rash_flat]
  occasional: [sweating, night_sweats, nausea, swollen_glands_widespread, swollen_glands_armpit, swollen_glands_groin,
      difficulty_swallowing, bad_breath, general_weakness, abdominal_pain, high_fever, neck_lump, daytime_sleepiness,
      fever_prolonged, swollen_glands_behind_ears, swollen_glands_persistent]
  0.1: [rash, eyelid_swelling, hepatomegaly, cough, blocked_nose, neck_pain, white_patches_mouth, joint_pain,
      hoarse_voice]
  rare: [jaundice, vomiting, weight_loss, diarrhoea, dark_urine, dizziness, photophobia, snoring]
  against: [strep_test_positive]
varies:
  - when: recent_antibiotics
    findings:
      common: [rash]
urgency: soon
raises:
  - {when: {any: [difficulty_swallowing, sore_throat_severe, abdominal_pain_left_upper]}, to: today}
  - {when: {any: [shoulder_tip_pain, {all: [abdominal_pain_left_upper, {any: [abdominal_pain_sudden,
        abdominal_pain_sharp, lightheaded]}]}]}, to: emergency}
lasts: [2w, 2mo]
resources: [labs]
care: [rest, fluids, sore_throat_care, pain_relief]
advice:
  - Avoid contact sport and heavy lifting for a month, as the spleen can swell and tear.
  - Do not drink alcohol, kiss or share cups.
watch:
  - You cannot swallow drinks or find it hard to breathe.
  - You get a bad belly pain, above all on the upper left.
