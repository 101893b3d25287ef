name: Pyogenic flexor tenosynovitis
lay: Deep infection of a finger tendon
aka: [flexor sheath infection, infectious flexor tenosynovitis, septic tenosynovitis]
icd10: M65.149
about: Germs have entered the tunnel around a finger tendon. It needs urgent treatment to save movement.
incidence: {1: 1, 20: 5, 50: 7, 80: 4}
female: 0.33
risks: {diabetes: 3, injecting_drugs: 6, weak_immunity: 2}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [severe]}
opens: [hand_pain, hand_swelling, wound]
findings:
  always: [hand_pain, hand_swelling, finger_swelling]
  0.9: [rash_hot_swollen_area, swollen_glands_armpit, finger_swelling_whole_finger, finger_pain_on_straightening]
  usual: [finger_bent_fixed, wound, wound_puncture, limb_pain_severe, pain_worse_with_use, raised_crp_or_esr,
      rash_red, rash_hands, rash_painful]
  common: [joint_hot_red, joint_cannot_move, finger_joint_pain, getting_worse_quickly, wound_infected, injury,
      raised_white_cells, rash]
  occasional: [fever, animal_bite, malaise, chills, pain_on_gripping, joint_swelling, joint_pain, joint_stiffness,
      wound_dirty]
  rare: [rash_red_streaks, human_bite, swollen_glands]
urgency: emergency
lasts: [2w, 6w]
resources: [labs, injected_drugs, specialist, procedure]
advice: [Take off rings and keep the hand raised., Do not eat until you are seen.]
watch: ['Redness spreads up the arm, or you feel very ill.']
