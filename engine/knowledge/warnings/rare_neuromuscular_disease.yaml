name: Rare neuromuscular disease
lay: An uncommon illness of the nerves or muscles
about: Weakness that keeps growing or coming back can come from the nerves or muscles. A specialist can find the cause.
incidence: {0: 7, 5: 3, 25: 1.5, 60: 3, 85: 2.5}
female: 0.42
risks: {autoimmune_history: 2, cancer_history: 2, family_same_problem: 8}
duration: [3w, 3y]
choices: {onset: [gradual]}
opens: [limb_weakness, general_weakness, recurrent_falls, muscle_wasting, muscle_stiffness]
findings:
  0.9: [limb_weakness]
  usual: [weakness_progressive, leg_weakness, fatigue]
  common: [proximal_weakness, arm_weakness, general_weakness, muscle_wasting, muscle_cramps, unsteady, clumsiness,
      reduced_mobility, reduced_exercise_tolerance, raised_ck, absent_reflexes]
  occasional: [both_legs_weak, grip_weakness, foot_drop, weakness_fatigable, recurrent_falls, muscle_twitching,
      muscle_stiffness, numbness, body_aches, difficulty_swallowing, droopy_eyelid, breathlessness]
  rare: [speech_slowly_worsening, spine_curve, palpitations, cola_urine, tremor, symptoms_since_birth]
varies:
  - when: age < 5y
    findings:
      usual: [developmental_delay]
      occasional: [floppy, poor_feeding, loss_of_skills]
trigger: {all: [weakness_progressive, {any: [family_same_problem, symptoms_since_birth, developmental_delay]}, {any:
      [muscle_wasting, muscle_twitching, difficulty_swallowing, droopy_eyelid]}]}
urgency: soon
raises:
  - {when: {any: [difficulty_swallowing, getting_worse_quickly]}, to: today}
  - {when: breathlessness_lying_flat, to: emergency}
resources: [labs, specialist]
missing: [Muscular dystrophies, Spinal muscular atrophy, Periodic paralysis, Stiff person syndrome]
check: [Strength and reflexes, Breathing capacity and swallowing, A muscle enzyme blood test,
    Nerve and muscle studies, Family history]
advice: [Note which tasks have become harder and when., Take care on stairs until you have been seen.]
watch: [It gets hard to breathe or swallow., The weakness spreads over hours or days.]
