name: Low temperature in a young child
for: {all: [age < 5y, temperature < 36]}
source: Threshold from NICE sepsis guidance.
rules:
  - when:
      any: [age < 3mo, fever, pallor, vomiting, crying_excessively, poor_feeding, drowsy, less_responsive_child,
             malaise, fast_breathing, irritable_child, diarrhoea, breathlessness, cough, rash, reduced_urine]
    level: emergency
    reason: A low temperature in a young baby or an ill child can be a sign of sepsis.
    ask: false
