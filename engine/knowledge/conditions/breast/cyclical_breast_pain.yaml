name: Cyclical mastalgia
lay: Breast pain linked to periods
aka: [cyclical breast pain, mastalgia, mastodynia, cyclic mastalgia]
icd10: N64.4
about: Hormones make both breasts sore and heavy before a period. It eases once bleeding starts.
incidence: {9: 0, 16: 400, 35: 1000, 48: 800, 56: 40, 70: 5}
female: 1
risks: {oestrogen_use: 1.6, progestogen_contraception: 1.4, recent_stress: 1.3, high_caffeine: 1.3,
    antidepressant_use: 1.2}
duration: [3d, 1y]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [breast_pain]
findings:
  always: [breast_pain]
  0.88: [breast_pain_cyclical, breast_swelling_both]
  0.85: [breast_lump_changes_with_cycle, breast_lump_tender]
  0.55: [symptoms_before_periods, symptoms_recurrent]
  0.4: [breast_swelling]
  0.13: [sore_nipples, bloating, breast_pain_one_sided, irritability, mood_swings]
  0.1: [breast_lump, fatigue, headache]
  against: [breast_redness, fever, nipple_discharge, missed_period, breast_lump_hard_fixed, breast_skin_dimpling]
urgency: self_care
raises:
  - {when: {any: [postmenopausal, breast_redness]}, to: soon}
lasts: [3d, 2w]
care: [pain_relief]
advice: [Wear a supportive bra., Keep a diary of the pain and your periods.]
watch: ['You find a lump, or the pain stays in one spot.']
