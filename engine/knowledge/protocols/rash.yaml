name: Rash
for: rash
ask: [rash_non_blanching, skin_peeling_sheets, fever, feels_very_ill]
rules:
  - when: {all: [rash_non_blanching, {any: [fever, drowsy, neck_stiffness, feels_very_ill]}]}
    level: ambulance
    reason: A rash that does not fade, in someone unwell, can be meningitis or sepsis.
    ask: false
  - when:
      all:
        - new_medicine
        - {any: [mouth_ulcers, {all: [rash_blisters, rash_widespread]}, {all: [fever, face_swelling]}]}
    level: emergency
    reason: This rash can be a serious reaction to a medicine.
  - when: {all: [fever, {any: [feels_very_ill, fainting, {all: [tampon_use, lightheaded]}]}]}
    level: emergency
    reason: A rash with fever in someone this unwell can be a serious infection.
    ask: false
  - when: {all: [rash_hot_swollen_area, {any: [rigors, feels_very_ill, {all: [rash_blisters, fever]}]}]}
    level: emergency
    reason: This skin infection may be spreading deeper or into the blood.
    ask: false
  - when: {all: [fever, {any: [rash_began_wrists_ankles, {all: [tick_bite, headache_severe]}]}]}
    level: emergency
    reason: Some infections from ticks need treatment without delay.
    ask: false
  - when:
      all:
        - rash_blisters
        - {any: [age < 1mo, {all: [eczema_history, rash_painful, fever]}, {all: [weak_immunity, rash_widespread]}]}
    level: emergency
    reason: Blisters like these can be a virus that needs hospital treatment.
    ask: false
  - when: {all: [rash_punched_out, eczema_history]}
    level: emergency
    reason: Small, punched-out sores on eczema can be a virus that spreads fast.
    ask: false
  - when: {all: [rash_hot_swollen_area, {any: [fever, rash_spreading, diabetes]}]}
    level: today
    reason: Hot, swollen skin like this can be an infection that needs antibiotics.
    ask: false
  - when: {all: [rash_band_one_side, {any: [rash_blisters, rash_painful]}]}
    level: today
    reason: Shingles medicine works best when it is started early.
    ask: false
  - when:
      any:
        - {all: [fever, {any: [new_medicine, {all: [unvaccinated, red_eye]}]}]}
        - {all: [rash_blisters, {any: [pregnant, weak_immunity]}]}
    level: today
    reason: With this history, a rash should be checked today.
    ask: false
