name: Red or painful eye, or changed sight
for: {any: [red_eye, eye_pain, vision_change, floaters, flashes_of_light, something_in_eye]}
ask: [vision_loss_sudden, eye_pain_severe, eye_injury]
rules:
  - when: {all: [red_eye, {any: [photophobia, vision_change]}]}
    level: today
    reason: A red eye with dislike of light or changed sight needs an eye check today.
    service: eye
  - when: {all: [contact_lenses, {any: [red_eye, eye_pain]}]}
    level: today
    reason: A sore or red eye in a contact lens wearer can be an ulcer.
    service: eye
  - when: {all: [red_eye, eye_pain, {any: [halos, vomiting, vision_loss]}]}
    level: emergency
    reason: A painful red eye with these signs can threaten sight.
    ask: false
    service: eye
  - when: {all: [swelling_around_eye_red, {any: [eye_pain_on_movement, double_vision, bulging_eye, vision_loss]}]}
    level: emergency
    reason: Infection may have spread behind the eye.
    ask: false
  - when: {all: [double_vision, {any: [unequal_pupils, headache_severe, onset = sudden]}]}
    level: emergency
    reason: Double vision like this can come from a blood vessel in the brain.
    ask: false
  - when: {all: [flashes_of_light, floaters, vision_loss]}
    level: emergency
    reason: Flashes, floaters and lost sight can mean the back of the eye is coming away.
    ask: false
    service: eye
  - when: {all: [recent_surgery, eye_pain, vision_change]}
    level: emergency
    reason: Eye pain with changed sight after an operation needs an eye check now.
    ask: false
    service: eye
  - when:
      any:
        - {all: [recent_eye_procedure, {any: [eye_pain, vision_loss]}, {any: [red_eye, vision_change]}]}
        - {all: [white_spot_on_eye, {any: [eye_pain, contact_lenses]}]}
    level: emergency
    reason: This can be an infection in the eye, which threatens sight.
    ask: false
    service: eye
  - when: {all: [age >= 50y, {any: [vision_loss, double_vision]}, {any: [jaw_claudication, scalp_tenderness]}]}
    level: emergency
    reason: An inflamed artery at the temple can threaten sight.
    ask: false
  - when: {all: [floaters, {any: [onset = sudden, duration < 1w]}]}
    level: today
    reason: New floaters need a look at the back of the eye.
    ask: false
    service: eye
  - when: {any: [{all: [red_eye, age < 1mo]}, {all: [rash_band_one_side, rash_face]}, distorted_vision]}
    level: today
    reason: This eye problem can harm sight if it waits.
    ask: false
    service: eye
  - when: {all: [flashes_of_light, {any: [no visual_aura, floaters, vision_loss, age >= 50y, short_sighted]}]}
    level: today
    reason: New flashes that are not a migraine aura need a look at the back of the eye.
    service: eye
  - when: {all: [vision_loss, {any: [duration < 1w, eye_pain]}, no visual_aura]}
    level: today
    reason: Sight that has got worse over days needs an eye check today.
    ask: false
    service: eye
  - when: vision_loss_gradual
    level: soon
    reason: Sight that is slowly getting worse needs an eye test.
    ask: false
    service: eye
