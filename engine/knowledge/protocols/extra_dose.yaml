name: An extra dose by mistake
for: extra_dose
ask: [extra_dose_risky, extra_dose_large]
rules:
  - when: {any: [drowsy, fainting, confusion, breathlessness, slow_pulse, lightheaded, palpitations]}
    level: emergency
    reason: These signs after an extra dose mean that the medicine may be doing harm.
    first_aid: poisoning
  - when: age < 3mo
    level: emergency
    reason: A baby this young should be checked after any extra dose.
    ask: false
  - when: extra_dose
    level: today
    reason: One extra dose is rarely harmful, but ask a pharmacist or poisons line before the next one.
    ask: false
    service: poisons
