name: Lymphoedema
lay: Swelling from poor lymph drainage
aka: [lymphedema, secondary lymphoedema, lymphatic obstruction]
icd10: I89.0
about: Tissue fluid cannot drain, so a limb stays swollen and heavy. It often follows cancer treatment.
incidence: {0: 1, 20: 6, 50: 50, 80: 130}
female: 0.75
risks: {cancer_history: 12, radiation_exposure: 8, obesity: 2.5, recent_surgery: 2, lymph_nodes_removed: 40,
    mosquito_exposure: 2, family_same_problem: 2}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [arm_swelling, leg_swelling]
findings:
  usual: [limb_swelling_firm]
  common: [arm_swelling, leg_swelling, foot_swelling, skin_tightening, ankle_swelling, leg_swelling_one_sided,
      leg_swelling_both]
  occasional: [hand_swelling, finger_swelling, arm_pain, leg_pain, dry_skin, hard_skin, joint_stiffness,
      reduced_mobility, leg_swelling_pitting, leg_pain_aching_on_standing, leg_swelling_worse_evening]
  rare: [frequent_infections, numbness, itching, rash, rash_thickened, rash_weeping, weight_gain]
  against: [breathlessness, fever]
urgency: soon
raises:
  - {when: {any: [fever, rash_hot_swollen_area]}, to: today}
lasts: ongoing
care: [moisturiser]
advice: ['Keep the limb moving, and protect the skin from cuts.']
watch: ['The limb turns red, hot or suddenly more swollen.']
