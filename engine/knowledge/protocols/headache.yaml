name: Headache
for: headache
ask: [headache_thunderclap, confusion, one_sided_weakness, vision_loss_sudden, fumes_exposure]
rules:
  - when: {all: [fever, neck_stiffness]}
    level: emergency
    reason: A headache with fever and a stiff neck can be meningitis.
  - when: {all: [fever, neck_stiffness, {any: [photophobia, drowsy, confusion, cannot_bend_neck]}]}
    level: ambulance
    reason: These signs together can be meningitis, which needs treatment at once.
    ask: false
  - when: {any: [confusion, seizure_first]}
    level: ambulance
    reason: A headache with confusion or a first fit can mean a problem in the brain.
    ask: false
  - when:
      all:
        - onset = sudden
        - {any: [headache_severe, severity = severe]}
        - {any: [neck_stiffness, vomiting, headache_during_exertion_or_sex]}
    level: emergency
    reason: A sudden, severe headache like this can be a bleed around the brain.
    ask: false
  - when: {all: [fever, photophobia, headache_severe]}
    level: emergency
    reason: A severe headache with fever and dislike of light can be meningitis.
    ask: false
  - when: {all: [red_eye, {any: [halos, vision_loss, {all: [blurred_vision, eye_pain, vomiting]}]}]}
    level: emergency
    reason: A headache with a red eye and changed sight can mean high pressure in the eye.
    ask: false
    service: eye
  - when: {all: [age >= 50y, {any: [jaw_claudication, scalp_tenderness]}, vision_change]}
    level: emergency
    reason: An inflamed artery at the temple can threaten sight.
    ask: false
  - when: {any: [household_same_headache, fumes_exposure]}
    level: emergency
    reason: A headache shared by others, or after fumes, can be carbon monoxide poisoning.
    ask: false
    first_aid: fresh_air
  - when: {any: [brain_shunt, {all: [anticoagulant, headache_severe]}]}
    level: emergency
    reason: With a shunt or a blood thinner, this headache may need a brain scan.
    ask: false
  - when:
      all:
        - {any: [headache_worse_lying_or_morning, headache_progressive]}
        - {any: [double_vision, drowsy, {all: [unsteady, vomiting]}]}
    level: emergency
    reason: This headache can mean raised pressure inside the head.
    ask: false
  - when: {all: [age >= 50y, jaw_claudication]}
    level: today
    reason: A headache with jaw ache on chewing can be an inflamed artery.
  - when: {all: [age >= 50y, scalp_tenderness]}
    level: today
    reason: A new headache with a tender scalp can be an inflamed artery.
    ask: false
  - when: {all: [headache_progressive, {any: [vomiting, cancer_history, weak_immunity, personality_change]}]}
    level: today
    reason: A headache that keeps getting worse with these signs should be checked today.
    ask: false
  - when: {any: [headache_progressive, {all: [headache_worse_cough_strain, duration >= 2w]}]}
    level: soon
    reason: A headache that builds over time, or with straining, needs a check-up.
    ask: false
  - when: {all: [headache_severe, {any: [postpartum, anticoagulant]}]}
    level: emergency
    reason: A severe headache after giving birth, or on a blood thinner, needs checking now.
