name: Complex regional pain syndrome
lay: Lasting severe limb pain after an injury
aka: [CRPS, reflex sympathetic dystrophy, causalgia, Sudeck's atrophy]
icd10: G90.50
about: Nerves stay on high alert after an injury. The limb burns, swells and changes colour.
incidence: {5: 0, 13: 7, 35: 14, 60: 30, 85: 12}
female: 0.76
risks: {previous_joint_injury: 12, recent_surgery: 6, immobility: 4}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [severe]}
opens: [burning_nerve_pain, hand_pain, foot_pain, arm_pain, pain_from_light_touch, leg_pain]
findings:
  0.88: [burning_nerve_pain, pain_from_light_touch]
  usual: [one_limb_colour_change, limb_pain_severe, leg_pain_one_sided, leg_swelling_one_sided]
  common: [hand_pain, foot_pain, joint_stiffness, injury, pain_worse_with_use, grip_weakness, numbness_hands,
      numbness_feet, injury_fall]
  0.3: [hand_swelling, foot_swelling, arm_pain, wrist_pain, limb_weakness]
  occasional: [leg_pain, ankle_pain, excessive_sweating, nail_change, insomnia, numbness, cold_hands_feet, leg_swelling,
      arm_swelling, joint_pain, muscle_spasms, limp, joint_swelling, rash_red, rash, dry_skin]
  0.1: [tremor, low_mood, muscle_wasting, anxiety]
  0.05: [pain_out_of_proportion]
  against: [fever]
urgency: soon
lasts: [6mo, 2y]
care: [keep_moving, pain_relief]
advice: [Keep using the limb gently., Early physiotherapy helps.]
watch: ['You get a fever, or the limb suddenly turns cold and pale.']
