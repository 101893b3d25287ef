name: Back pain
for: back_pain
ask: [saddle_numbness, urinary_retention, urinary_incontinence_new_unaware, both_legs_weak, fever]
rules:
  - when: {all: [age >= 40y, cancer_history]}
    level: today
    reason: New back pain after cancer needs a prompt check of the spine.
  - when:
      any: [saddle_numbness, urinary_retention, urinary_incontinence_new_unaware, bowel_incontinence, both_legs_weak]
    level: emergency
    reason: Back pain with these signs can mean pressure on the nerves of the spine.
    ask: false
  - when: {all: [back_pain_down_both_legs, {any: [numbness, leg_weakness, incomplete_emptying]}]}
    level: emergency
    reason: Pain down both legs with these signs can mean pressure on the nerves of the spine.
    ask: false
  - when: {all: [cancer_history, {any: [leg_weakness, unsteady, numbness_leg]}]}
    level: emergency
    reason: After cancer, back pain with weak or numb legs needs an urgent scan.
    ask: false
  - when:
      all:
        - fever
        - {any: [injecting_drugs, weak_immunity, recent_spinal_procedure, back_pain_spine_tender, leg_weakness]}
    level: emergency
    reason: Back pain with fever like this can be an infection in the spine.
    ask: false
  - when:
      any:
        - {all: [known_aneurysm, {any: [back_pain_sudden, back_pain_severe]}]}
        - {all: [age >= 60y, back_pain_sudden, {any: [cold_sweat, abdominal_pain]}]}
    level: ambulance
    reason: This pain could come from the main blood vessel in the belly.
    ask: false
    first_aid: shock
  - when: {all: [fever, {any: [back_pain_severe, dysuria, flank_pain, rigors]}]}
    level: today
    reason: Back pain with fever can be an infection of a kidney or the spine.
    ask: false
  - when: {all: [{any: [injury_fall, back_pain_sudden]}, {any: [osteoporosis_history, steroid_use, age >= 75y]}]}
    level: today
    reason: With thin bones, sudden back pain can be a small break in the spine.
    ask: false
  - when: {any: [age < 10y, duration >= 6w, leg_weakness]}
    level: soon
    reason: Back pain in a young child, with weakness, or for many weeks needs a check-up.
    ask: false
