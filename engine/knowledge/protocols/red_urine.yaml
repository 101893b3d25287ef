name: Pink pee after beetroot
for: blood_in_urine_after_beetroot
always_ask: true
rules:
  - when: {any: [blood_in_urine_clots, dysuria, flank_pain, abdominal_pain, fever, injury, anticoagulant, pregnant]}
    level: today
    reason: Beetroot does not explain all of this. The pee should be tested for blood today.
  - when: {any: [age >= 45y, duration >= 3d]}
    level: soon
    reason: It may be the beetroot, but the pee should be tested for blood to be sure.
