name: Thromboangiitis obliterans
lay: Buerger's disease
aka: [Buerger disease, Winiwarter-Buerger disease, smoker's arteritis]
icd10: I73.1
about: Tobacco has inflamed and blocked small arteries in the hands and feet. Stopping fully is the key treatment.
incidence: {15: 0, 25: 0.8, 38: 2, 55: 0.5, 70: 0.05}
female: 0.22
risks: {smoker: 50, cannabis_use: 2, chews_tobacco: 4}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [foot_pain, hand_pain, leg_pain, skin_ulcer, fingers_change_colour]
findings:
  usual: [foot_pain, cold_hands_feet, absent_foot_pulses, leg_pain_on_walking_eased_by_rest, skin_ulcer_painful]
  common: [leg_pain, hand_pain, fingertip_pain, toe_pain, fingers_change_colour, skin_ulcer, skin_ulcer_foot,
      numbness, numbness_feet, numbness_hands, calf_pain]
  occasional: [skin_turning_black, tender_vein, slow_healing, burning_nerve_pain, leg_pain_at_night, limb_pain_severe,
      one_limb_colour_change, leg_pain_both, foot_pain_midfoot, foot_pain_eased_hanging_down, skin_ulcer_not_healing,
      black_scab, cold_intolerance, arm_pain, symptoms_recurrent]
  against: [fever]
urgency: soon
raises:
  - {when: skin_ulcer, to: today}
lasts: ongoing
resources: [labs, scan, specialist]
care: [stop_smoking]
advice: ['Stop all tobacco, and keep your hands and feet warm.']
watch: [A finger or toe turns black.]
