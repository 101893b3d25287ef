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
  - when: {all: [wound_neck, {any: [wound_deep, wound_puncture, breathlessness, hoarse_voice]}]}
    level: ambulance
    reason: A wound in the neck can reach the windpipe or a large blood vessel.
    first_aid: bleeding
  - when: {all: [wound_hand, {any: [joint_cannot_move, numbness_hands]}]}
    level: emergency
    reason: A cut on the hand can go through a tendon or nerve, even if it looks small.
  - when: wound_eyelid_or_lip
    level: emergency
    reason: A cut on the eyelid or through the lip needs careful repair.
    ask: false
  - when: {any: [wound_neck, wound_genitals]}
    level: today
    reason: A cut in this place should be looked at today.
    ask: false
  - when: {all: [wound_face, {any: [wound_dirty, anticoagulant]}]}
    level: today
    reason: This cut on the face should be cleaned and checked today.
    ask: false
  - when: {all: [wound_foot, diabetes]}
    level: today
    reason: With diabetes, even a small cut on the foot can get worse quickly.
