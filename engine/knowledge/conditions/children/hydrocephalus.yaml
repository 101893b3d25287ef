name: Infantile hydrocephalus
lay: Fluid building up in a child's head
aka: [hydrocephalus, congenital hydrocephalus, water on the brain, shunt malfunction]
icd10: G91.9
about: Fluid is building up inside the brain and raising the pressure. An operation can drain it.
incidence: {0: 90, 0.4: 50, 1: 12, 3: 3, 12: 1, 25: 0.3}
female: 0.45
risks: {born_premature: 6, brain_shunt: 300}
duration: [2d, 2mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [head_growing_fast, vomiting, bulging_fontanelle, headache]
findings:
  0.85: [head_growing_fast]
  usual: [vomiting, irritable_child]
  0.6: [bulging_fontanelle]
  common: [poor_feeding, drowsy, less_responsive_child, developmental_delay, crying_excessively,
      crying_excessively_high_pitched]
  occasional: [squint, headache, vomiting_projectile, vomiting_morning, poor_growth]
  0.1: [seizure, muscle_stiffness, unsteady, eye_movement_limited, loss_of_skills, fatigue, brisk_reflexes, floppy]
  against: [fever, diarrhoea, sunken_fontanelle]
varies:
  - when: age >= 2y
    findings:
      usual: [headache, drowsy, headache_worse_lying_or_morning]
      common: [nausea, papilloedema, vision_change, unsteady]
      rare: [head_growing_fast, bulging_fontanelle]
urgency: emergency
lasts: ongoing
resources: [scan, specialist]
advice: [Take the child's growth record with you.]
watch: [The child has a fit or is hard to wake.]
