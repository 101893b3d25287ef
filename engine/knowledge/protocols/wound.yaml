name: Cut or wound
for: wound
ask: [wound_bleeding_heavily, wound_deep, wound_infected, wound_dirty, wound_puncture, numbness]
rules:
  - when: {all: [wound_infected, {any: [fever, rigors, rash_red_streaks, feels_very_ill]}]}
    level: emergency
    reason: Infection may be spreading from the wound.
    ask: false
  - when: {any: [jaw_stiffness, {all: [muscle_spasms, unvaccinated]}]}
    level: emergency
    reason: A stiff jaw or spasms after a wound can be tetanus.
    ask: false
  - when: {any: [numbness, limb_weakness]}
    level: today
    reason: A nerve or tendon near the wound may be damaged.
    ask: false
  - when:
      any:
        - {all: [wound_dirty, {any: [wound_puncture, unvaccinated]}]}
        - {all: [wound_puncture, {any: [diabetes, weak_immunity, unvaccinated]}]}
    level: today
    reason: This wound may need cleaning, antibiotics or a tetanus jab.
    ask: false
