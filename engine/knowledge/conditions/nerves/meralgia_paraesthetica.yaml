name: Meralgia paraesthetica
lay: Trapped nerve of the outer thigh
aka: [meralgia paresthetica, lateral femoral cutaneous nerve entrapment, Bernhardt-Roth syndrome]
icd10: G57.10
about: A skin nerve is pinched at the groin. The outer thigh burns or feels numb.
incidence: {10: 0, 25: 20, 52: 65, 80: 35}
risks: {obesity: 5, pregnant: 6, diabetes: 3, limb_pressure: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [numbness, burning_nerve_pain, leg_pain]
findings:
  0.95: [numbness, numbness_outer_thigh, thigh_pain]
  0.9: [hip_pain_outer]
  usual: [burning_nerve_pain]
  common: [leg_pain, numbness_leg, leg_pain_one_sided]
  0.3: [pain_from_light_touch, leg_pain_aching_on_standing]
  occasional: [weight_gain, hip_pain, leg_pain_on_walking_eased_by_rest, pain_worse_with_use]
  0.1: [groin_pain]
  against: [limb_weakness, back_pain, numbness_feet, back_pain_down_leg]
urgency: self_care
raises:
  - {when: duration>=6w, to: soon}
lasts: [1mo, 6mo]
care: [pain_relief]
advice: [Wear loose clothes and avoid tight belts.]
watch: ['The leg gets weak, or numbness spreads.']
