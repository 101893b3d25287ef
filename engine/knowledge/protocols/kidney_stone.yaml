name: Known kidney stone
for: kidney_stone_history
rules:
  - when: {all: [{any: [fever, rigors]}, {any: [flank_pain, back_pain_severe, blood_in_urine]}]}
    level: emergency
    reason: Fever with a kidney stone can mean an infected, blocked kidney.
    ask: false
