name: Limp in a child
for: {all: [age < 16y, {any: [limp, not_using_limb, cannot_bear_weight]}]}
ask: [fever]
rules:
  - when: {any: [fever, {all: [pallor, easy_bruising]}]}
    level: emergency
    reason: A child who limps and is unwell needs blood tests now.
    ask: false
  - when: {all: [age >= 9y, cannot_bear_weight, {any: [hip_pain, thigh_pain, groin_pain]}]}
    level: emergency
    reason: At this age the top of the thigh bone can slip, so stay off the leg.
    ask: false
  - when:
      any:
        - bone_pain_at_night
        - easy_bruising
        - weight_loss
        - joint_swelling
        - {all: [age >= 9y, {any: [thigh_pain, groin_pain]}]}
    level: today
    reason: A limp with these signs should be examined today.
    ask: false
  - when: duration >= 1w
    level: soon
    reason: A limp that lasts a week needs a check-up.
    ask: false
