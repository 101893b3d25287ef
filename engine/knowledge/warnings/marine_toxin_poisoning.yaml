name: Marine toxin poisoning
lay: Nerve poison from seafood or a sting
about: Some fish, shellfish and sea creatures carry nerve poisons. Cooking does not destroy them.
incidence: {0: 0.05, 30: 0.6, 80: 0.3}
risks: {fish_or_shellfish_eaten: 150, recent_travel: 8}
duration: [20min, 5d]
choices: {onset: [hours, sudden]}
opens: [numbness, vomiting, diarrhoea]
findings:
  0.9: [numbness, slurred_speech]
  usual: [numbness_around_mouth, nausea]
  common: [numbness_hands, numbness_feet, vomiting, diarrhoea, general_weakness, abdominal_pain, dizziness]
  occasional: [itching, body_aches, burning_nerve_pain, headache, unsteady, slow_pulse, taste_change, limb_weakness,
      symptoms_soon_after_eating]
  rare: [breathlessness, difficulty_swallowing, marine_sting, speech_difficulty]
trigger: {all: [{any: [fish_or_shellfish_eaten, marine_sting]}, numbness_around_mouth, {any: [vomiting, diarrhoea,
      limb_weakness, unsteady]}, duration < 1w]}
urgency: emergency
raises:
  - {when: {any: [breathlessness, limb_weakness, difficulty_swallowing]}, to: ambulance}
service: poisons
resources: [labs, ecg_xray, iv_fluids]
missing: [Ciguatera, Paralytic shellfish poisoning, Pufferfish poisoning, Irukandji syndrome,
    Cone snail and blue-ringed octopus stings]
check: ['The seafood or sting, and who else is ill', Breathing strength, Pulse and blood pressure]
care: [no_driving]
advice: ['Keep any leftovers, and warn those who shared the meal.']
watch: ['You get weak, or it is hard to breathe or swallow.']
