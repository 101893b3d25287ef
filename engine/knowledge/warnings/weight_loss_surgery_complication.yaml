name: Complication of weight-loss surgery
lay: A problem after weight-loss surgery
about: The bowel can twist, narrow or ulcerate, even years after this surgery. Vitamins can also run low.
incidence: {14: 0, 30: 7, 50: 12, 78: 1}
female: 0.78
risks: {nsaid_use: 2, smoker: 2, recent_surgery: 4}
requires: [weight_loss_surgery]
duration: [3h, 3w]
choices: {onset: [hours, days]}
opens: [abdominal_pain, vomiting, difficulty_swallowing]
findings:
  usual: [abdominal_pain, nausea]
  common: [vomiting, abdominal_pain_upper_middle, abdominal_pain_after_meals, abdominal_pain_cramping,
      vomiting_persistent]
  occasional: [difficulty_swallowing, food_regurgitation, heartburn, bloating, fast_pulse, abdominal_pain_severe,
      fatigue, abdominal_pain_to_back, abdominal_pain_recurrent, abdominal_pain_constant]
  rare: [fever, black_stool, numbness, unsteady, confusion, shoulder_tip_pain]
trigger: {all: [weight_loss_surgery, {any: [abdominal_pain_severe, vomiting_persistent, difficulty_swallowing,
      confusion, {all: [vomiting, {any: [abdominal_pain, unsteady]}]}, {all: [abdominal_pain, {any: [fever,
      fast_pulse]}]}]}]}
urgency: today
raises:
  - {when: {any: [vomiting_persistent, fast_pulse, fever, unsteady, abdominal_pain_constant]}, to: emergency}
resources: [labs, scan, iv_fluids, specialist]
missing: [Internal hernia, A leak or narrowing at a join, Marginal ulcer, A slipped gastric band,
    Thiamine or copper deficiency]
check: [Which operation and when, Pulse and a scan of the belly, Vitamin levels, Advice from the surgical team]
advice: ['Call your surgical team, and tell any doctor which operation you had.']
watch: ['The pain is severe, or you cannot keep drinks down.']
