name: Multifactorial falls
lay: Falls in later life
aka: [recurrent falls in the elderly, mechanical falls, age-related gait and balance disorder]
icd10: R29.6
about: Weak legs, poor balance, eyesight and medicines can add up to falls. A falls check can prevent more.
incidence: {50: 0, 65: 250, 80: 1500, 92: 3500}
female: 0.62
risks: {frailty: 3, sedative_use: 2.2, arthritis_history: 1.7, dementia_history: 2, previous_stroke: 2,
    antidepressant_use: 1.5, diuretic: 1.4, new_medicine: 1.6, parkinsons_history: 2.5, diabetes: 1.3,
    anticholinergic_use: 1.6, opioid_use: 1.6}
duration: [2d, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [recurrent_falls, unsteady, injury]
findings:
  always: [injury_fall]
  0.9: [recurrent_falls]
  usual: [unsteady]
  common: [reduced_mobility, general_weakness, injury]
  occasional: [bruising, dizziness, lightheaded, lightheaded_on_standing, anxiety, fatigue, joint_pain, postural_drop,
      limb_weakness, leg_weakness, knee_pain, clumsiness, slow_movement]
  rare: [vision_change, numbness, memory_loss, nocturia, muscle_wasting, hip_pain, back_pain, wound, shuffling_gait,
      urinary_incontinence, head_injury]
  against: [fainting, fever]
urgency: soon
raises:
  - {when: head_injury, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray]
advice: ['Clear trip hazards, use good lights, and ask for a medicine review.']
watch: ['You hit your head, black out, or cannot get up.']
