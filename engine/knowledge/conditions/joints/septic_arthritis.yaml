name: Septic arthritis
lay: Infected joint
aka: [joint infection, infectious arthritis, pyogenic arthritis, bacterial arthritis, septic joint, septic hip,
    septic knee]
icd10: M00.9
about: Germs have got into a joint. It needs hospital treatment quickly to stop lasting damage.
incidence: {0: 14, 3: 12, 12: 5, 35: 7, 60: 18, 80: 50}
female: 0.42
risks: {injecting_drugs: 15, implanted_device: 8, recent_surgery: 5, arthritis_history: 4, weak_immunity: 4,
    diabetes: 2.7, new_sexual_partner: 2, gout_history: 1.5, steroid_use: 2, autoimmune_history: 2.5,
    immunosuppressant: 1.5}
duration: [12h, 8d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [joint_pain, joint_hot_red, knee_pain, hip_pain, limp, joint_swelling, knee_swelling, fever]
findings:
  0.92: [joint_pain, raised_crp_or_esr]
  0.85: [joint_swelling, joint_hot_red]
  0.8: [rash_red, rash_hot_swollen_area]
  usual: [joint_cannot_move, joint_effusion, limb_pain_severe]
  0.62: [fever, malaise, raised_white_cells, pain_worse_with_use]
  0.55: [knee_pain, knee_swelling]
  common: [cannot_bear_weight, limp, getting_worse_quickly, joint_stiffness]
  0.4: [chills]
  0.3: [fast_pulse, high_fever, rigors, fatigue, feels_very_ill, hip_pain_groin]
  occasional: [hip_pain, sweating, appetite_loss, not_using_limb, leg_pain, rash, pain_starts_overnight,
      reduced_mobility]
  0.07: [shoulder_pain, ankle_pain, wrist_pain, elbow_pain, wound, joint_pain_several, wrist_swelling, elbow_swelling,
      groin_pain, nausea]
  rare: [crying_excessively]
  against: [joint_pain_symmetrical]
varies:
  - when: age < 6y
    findings:
      usual: [fever, cannot_bear_weight, irritable_child]
      common: [hip_pain, not_using_limb, poor_feeding]
urgency: emergency
lasts: [3w, 2mo]
resources: [labs, ecg_xray, injected_drugs, specialist, procedure]
care: [pain_relief]
advice: [Keep the joint still and keep your weight off it., Do not eat until you have been seen.]
watch: ['You become confused, drowsy or faint.', You breathe fast or your skin turns blotchy.]
