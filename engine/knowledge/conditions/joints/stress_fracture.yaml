name: Stress fracture of the foot or shin
lay: Hairline crack from overuse
aka: [stress fracture, march fracture, metatarsal stress fracture, tibial stress fracture, fatigue fracture]
icd10: M84.30XA
about: Repeated impact has made a tiny crack in a bone. One spot hurts more and more with use.
incidence: {7: 0, 18: 130, 32: 90, 60: 50, 85: 35}
female: 0.62
risks: {strenuous_exercise: 5, repetitive_activity: 3, osteoporosis_history: 4, restricted_diet: 2,
    running_or_jumping_sport: 10, underweight: 3}
duration: [5d, 2mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [foot_pain, leg_pain]
findings:
  0.93: [pain_worse_with_use]
  0.9: [hip_pain_groin]
  0.85: [bony_tenderness, shin_pain, leg_pain_one_sided]
  0.6: [foot_pain, forefoot_pain, limp]
  0.5: [ankle_pain_outer]
  common: [leg_pain, foot_pain_midfoot]
  0.3: [foot_swelling, bone_pain, xray_fracture]
  occasional: [leg_pain_at_night]
  0.1: [groin_pain]
  0.08: [cannot_bear_weight, heel_pain, periods_absent, bruising, ankle_pain, leg_swelling, hip_pain]
  against: [fever, numbness]
urgency: soon
raises:
  - {when: {any: [hip_pain, groin_pain]}, to: today}
lasts: [6w, 3mo]
resources: [ecg_xray]
care: [pain_relief]
advice: [Stop running and keep weight off it until you are seen.]
watch: ['You cannot stand on it, or the pain is in the groin.']
