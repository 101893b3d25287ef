name: Ear problems
for: {any: [ear_pain, ear_discharge, hearing_loss]}
ask: [swelling_behind_ear, hearing_loss_sudden, face_droop, feels_very_ill]
rules:
  - when: {all: [{any: [ear_pain, ear_discharge]}, fever, {any: [neck_stiffness, drowsy]}]}
    level: emergency
    reason: An ear infection with these signs may be spreading.
    ask: false
  - when: {all: [hearing_loss_sudden, {any: [numbness_face, unsteady, head_injury]}]}
    level: emergency
    reason: Sudden deafness with these signs needs a check of the ear and brain now.
    ask: false
  - when: {all: [{any: [diabetes, weak_immunity]}, {any: [ear_pain_severe, ear_discharge]}]}
    level: today
    reason: Ear infections can spread to bone with diabetes or a weak immune system.
  - when: {all: [{any: [ear_pain, ear_discharge]}, {any: [vertigo, outer_ear_swelling, age < 6mo]}]}
    level: today
    reason: An ear problem like this should be examined today.
    ask: false
  - when: {any: [ear_discharge, {all: [hearing_loss_one_side, duration >= 3w]}]}
    level: soon
    reason: Fluid from an ear, or lasting deafness on one side, needs a check-up.
    ask: false
  - when: {any: [{all: [hearing_loss_gradual, duration >= 3w]}, tinnitus_pulsing]}
    level: soon
    reason: Hearing that is slowly fading, or a pulsing noise, needs a check-up.
    ask: false
