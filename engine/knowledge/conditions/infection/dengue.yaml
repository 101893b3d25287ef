name: Dengue fever
lay: Dengue
aka: [breakbone fever, dengue virus infection, dengue haemorrhagic fever]
icd10: A90
about: A virus from mosquito bites causes high fever and bad aches. The risky time is when the fever drops.
incidence: {0: 0.5, 12: 2.2, 30: 4.5, 60: 2.2, 85: 0.5}
risks: {recent_travel: 150, malaria_area_travel: 300, mosquito_exposure: 8}
duration: [1d, 7d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [fever, headache, body_aches, rash, joint_pain, gum_bleeding]
findings:
  always: [fever]
  usual: [high_fever, headache, body_aches, fatigue, malaise, rash_red, low_platelets, low_white_cells]
  0.6: [joint_pain]
  common: [eye_pain, headache_around_eye, headache_severe, rash, nausea, appetite_loss, chills, rash_widespread,
      rash_trunk, rash_flat, joint_pain_several, insect_bite, raised_liver_enzymes, eye_pain_on_movement,
      headache_forehead, back_pain_lower]
  0.35: [rigors]
  occasional: [vomiting, abdominal_pain, back_pain, bone_pain, facial_flushing, general_weakness, sweating, dizziness,
      rash_itchy, rash_arms, rash_legs, rash_bumps, fever_returned_after_improving, fever_over_5_days, fast_pulse,
      limb_pain_severe, leg_pain]
  0.12: [gum_bleeding, nosebleed, easy_bruising, rash_non_blanching, diarrhoea, red_eye, swollen_glands, sore_throat,
      taste_change, hepatomegaly, itching, cough, photophobia, bleeding_easily]
  0.05: [splenomegaly]
  against: [runny_nose]
urgency: today
raises:
  - {when: {any: [abdominal_pain, gum_bleeding, nosebleed, vomiting_persistent, malaria_area_travel]}, to: emergency}
lasts: [1w, 2w]
resources: [labs]
care: [fluids, rest]
advice:
  - Do not take ibuprofen or aspirin for the pain, as they can cause bleeding.
  - Say where you travelled, and ask for a malaria test.
watch: ['You bleed, keep vomiting, get belly pain or feel faint.']
