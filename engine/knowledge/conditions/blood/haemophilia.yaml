name: Haemophilia
lay: Inherited bleeding (haemophilia)
aka: [hemophilia, haemophilia A, haemophilia B, factor VIII deficiency, Christmas disease]
icd10: D66
about: The blood lacks a clotting factor. Bleeding lasts longer and can happen inside joints.
incidence: {0: 6, 2: 6, 12: 2.5, 40: 1}
female: 0.02
risks: {bleeding_disorder: 150, family_blood_disorder: 25, recent_dental_work: 3, family_same_problem: 5,
    recent_surgery: 2}
duration: [4h, 2y]
choices: {onset: [hours, gradual], severity: [moderate]}
opens: [easy_bruising, bleeding_easily, joint_swelling, knee_swelling, limp, joint_pain]
findings:
  usual: [easy_bruising, bleeding_easily, joint_swelling, joint_pain, symptoms_recurrent]
  common: [knee_swelling, knee_pain, bruising, joint_effusion]
  0.35: [joint_hot_red]
  occasional: [limp, joint_cannot_move, ankle_pain, elbow_swelling, nosebleed, gum_bleeding, injury, joint_stiffness,
      knee_swelling_within_hours, elbow_pain, not_using_limb, cannot_bear_weight, nosebleed_wont_stop,
      symptoms_since_birth, thigh_pain]
  0.08: [hip_pain, leg_pain, arm_pain, pallor]
  rare: [blood_in_urine, arm_swelling, leg_swelling, skin_lump, low_haemoglobin, abdominal_pain, black_stool]
  against: [low_platelets, fever, rash_non_blanching]
varies:
  - when: age < 3y
    findings:
      occasional: [crying_excessively, irritable_child]
urgency: today
raises:
  - {when: {any: [joint_swelling, head_injury, headache]}, to: emergency}
lasts: ongoing
resources: [labs, injected_drugs, specialist]
advice: [Follow your bleed plan if you have one. Avoid aspirin and ibuprofen.]
watch: ['You hit your head, or bleeding will not stop.']
