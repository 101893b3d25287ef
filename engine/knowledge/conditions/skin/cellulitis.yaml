name: Cellulitis
lay: Cellulitis (skin infection)
aka: [bacterial skin infection, soft tissue infection, leg cellulitis, infected insect bite]
icd10: L03.90
about: Germs have got into the deeper layers of the skin. The area turns hot, swollen and sore, and needs antibiotics.
incidence: {0: 300, 4: 500, 25: 750, 55: 1300, 80: 2800}
female: 0.48
risks: {diabetes: 2, obesity: 2, weak_immunity: 2, injecting_drugs: 5, heart_failure_history: 1.6,
    eczema_history: 1.5, recent_surgery: 2, lymph_nodes_removed: 5, peripheral_artery_history: 1.6, heavy_alcohol: 1.5}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [rash, leg_swelling, leg_pain, fever]
findings:
  always: [rash, rash_red]
  0.88: [rash_hot_swollen_area, rash_painful, leg_pain_one_sided, leg_swelling_one_sided]
  usual: [rash_spreading, raised_crp_or_esr]
  0.62: [rash_legs, swollen_glands_tender, insect_bite_local_swelling]
  0.5: [leg_swelling, leg_pain, wound_infected, swollen_glands_groin]
  0.35: [fever, malaise, raised_white_cells, rash_flat]
  0.3: [leg_swelling_one_sided_at_bite_or_knock]
  occasional: [chills, wound, fatigue, rash_feet, rash_arms, rash_sharp_edge, foot_swelling, getting_worse_quickly,
      ankle_swelling, calf_pain, shin_pain]
  0.12: [insect_bite, swollen_glands, limp, foot_pain, rash_red_streaks, injury, rash_itchy, fast_pulse, high_fever,
      body_aches, appetite_loss, headache, rash_trunk]
  0.1: [leg_swelling_pitting, rigors]
  0.07: [rash_face, rash_hands, rash_blisters, rash_weeping, arm_swelling, arm_pain, hand_swelling, hand_pain,
      face_swelling, skin_ulcer, nausea, itching]
  0.06: [rash_between_toes, joint_pain, ankle_pain, symptoms_recurrent, rash_peeling, limb_pain_severe, skin_lump,
      cannot_bear_weight]
  rare: [groin_pain]
  against: [rash_widespread, leg_swelling_both, rash_comes_and_goes]
urgency: today
raises:
  - {when: {any: [high_fever, rigors, feels_very_ill, swelling_around_eye_red]}, to: emergency}
  - {when: {all: [fever, {any: [weak_immunity, age < 1y]}]}, to: emergency}
lasts: [1w, 2w]
resources: [labs, injected_drugs]
care: [pain_relief, fluids]
advice: ['Draw round the edge with a pen, so that you can see if it spreads.', Keep the area raised.]
watch:
  - It spreads fast, blisters or turns purple, or the pain becomes extreme.
  - You get a high fever, or feel faint or confused.
