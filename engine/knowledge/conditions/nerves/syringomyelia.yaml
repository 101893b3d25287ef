name: Syringomyelia
lay: A fluid pocket in the spinal cord
aka: [syrinx, hydromyelia, Chiari-associated syringomyelia]
icd10: G95.0
about: A pocket of fluid forms in the spinal cord. The hands may weaken and stop feeling heat or pain.
incidence: {3: 0.1, 32: 0.8, 75: 0.2}
female: 0.52
risks: {spinal_cord_injury_history: 30}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [numbness, limb_weakness, neck_pain]
findings:
  usual: [numbness, numbness_hands, numbness_arm, numbness_both_sides, limb_weakness, arm_weakness, grip_weakness]
  common: [muscle_wasting, weakness_progressive, neck_pain, burning_nerve_pain, shoulder_pain, headache_back_of_head,
      headache_worse_cough_strain]
  occasional: [headache, burn, arm_pain, clumsiness, spine_curve, muscle_stiffness, unsteady, back_pain,
      back_pain_upper, absent_reflexes, wound, hand_pain]
  rare: [urinary_incontinence, leg_weakness]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Take care with hot water and avoid straining.]
watch: [Your legs weaken or you lose bladder control.]
