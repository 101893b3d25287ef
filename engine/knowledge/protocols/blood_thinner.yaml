name: Blood thinner
for: {any: [anticoagulant, very_high_inr]}
rules:
  - when: {all: [very_high_inr, {any: [nosebleed, blood_in_urine, blood_in_stool, gum_bleeding, headache, injury]}]}
    level: emergency
    reason: With blood this thin, a bleed can be serious.
    ask: false
  - when: very_high_inr
    level: today
    reason: Your blood is too thin. Call whoever manages your dose before you take the next one.
    ask: false
