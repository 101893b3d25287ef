name: Snake envenomation
lay: Venomous snake bite
aka: [snakebite, adder bite, rattlesnake bite, viper bite, snake venom poisoning]
icd10: T63.001A
about: Snake venom can harm the limb, blood and nerves. The effects may take hours to show.
incidence: {0: 0.3, 8: 3, 30: 4, 80: 1}
female: 0.3
risks: {outdoor_exposure: 10, recent_travel: 2}
requires: [snake_bite]
duration: [5min, 8h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [snake_bite]
findings:
  0.9: [leg_swelling_one_sided, lightheaded, blurred_vision]
  usual: [wound, wound_puncture, limb_pain_severe, rash_red, injury]
  common: [bruising, leg_pain, foot_swelling, nausea, fast_pulse, anxiety, getting_worse_quickly, animal_bite,
      leg_swelling]
  0.4: [leg_swelling_one_sided_at_bite_or_knock]
  occasional: [hand_pain, hand_swelling, arm_swelling, foot_pain, vomiting, sweating, numbness, abdominal_pain,
      general_weakness, raised_inr, rash_blisters, dizziness, rash, arm_pain, ankle_pain, ankle_swelling, headache,
      burning_nerve_pain, numbness_around_mouth, swollen_glands, low_blood_pressure_reading]
  rare: [droopy_eyelid, bleeding_easily, gum_bleeding, breathlessness, difficulty_swallowing, fainting, vision_change,
      taste_change, muscle_twitching, diarrhoea, skin_turning_black, limb_weakness]
urgency: ambulance
lasts: [3d, 6w]
resources: [labs, iv_fluids, injected_drugs, specialist]
first_aid: snake_bite
advice: ['Move away from the snake, and do not try to catch it.']
watch: [It gets hard to breathe or swallow.]
