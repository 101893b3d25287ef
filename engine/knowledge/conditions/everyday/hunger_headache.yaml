name: Headache attributed to fasting
lay: Headache from missed meals
aka: [fasting headache, hunger headache]
icd10: G44.89
about: Going a long time without food or drink can cause a dull headache. It eases soon after you eat.
incidence: {3: 0, 10: 200, 25: 350, 55: 180, 85: 50}
risks: {low_fluid_intake: 4, short_sleep: 1.5}
requires: [missed_meals]
duration: [1h, 1d]
choices: {onset: [hours], severity: [mild, moderate]}
opens: [headache]
findings:
  always: [headache]
  usual: [headache_both_sides, lightheaded]
  common: [headache_forehead, fatigue, symptoms_eased_by_sugar]
  occasional: [dizziness, irritability, poor_concentration, nausea, thirst, tremor, general_weakness,
      headache_tight_band, headache_temple]
  against: [fever, vomiting, headache_severe, neck_stiffness, vision_change]
urgency: self_care
raises:
  - {when: insulin_or_sulfonylurea, to: today}
  - {when: duration >= 3d, to: soon}
lasts: [1h, 1d]
care: [fluids, pain_relief]
advice: ['Have a meal and a drink, then rest.']
watch: [The headache does not ease after food and rest.]
