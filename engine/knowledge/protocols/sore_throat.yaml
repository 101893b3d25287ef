name: Sore throat
for: sore_throat
source: Adapted from the Centor criteria, as a patient can report them.
ask: [drooling_cannot_swallow_saliva, muffled_voice, cannot_swallow_fluids, stridor]
rules:
  - when:
      all:
        - age >= 3y
        - {at_least: 3, of: [tonsil_pus, fever, {all: [swollen_glands_neck, swollen_glands_tender]}, no cough]}
    level: soon
    reason: These signs together make a bacterial throat infection more likely.
  - when: {all: [tonsil_pus, fever, swollen_glands_neck, no cough]}
    level: today
    reason: Fever, pus and swollen glands without a cough may need antibiotics.
    ask: false
  - when: {all: [muffled_voice, {any: [drooling, breathlessness]}]}
    level: ambulance
    reason: The throat may be swelling enough to block the airway.
    ask: false
  - when: {any: [{all: [sore_throat_one_sided, jaw_stiffness]}, {all: [neck_swelling_under_jaw, fever]}]}
    level: emergency
    reason: These signs can mean an abscess in the throat or neck.
    ask: false
  - when: {all: [antithyroid_drug, fever]}
    level: emergency
    reason: This thyroid medicine can lower the white blood cells, so a blood test is needed now.
    ask: false
  - when: {all: [grey_throat_membrane, {any: [unvaccinated, recent_travel]}]}
    level: emergency
    reason: A grey coating in the throat can be diphtheria.
    ask: false
  - when: {any: [antithyroid_drug, weak_immunity]}
    level: today
    reason: With this medicine or a weak immune system, a sore throat may need a blood test.
    ask: false
  - when: {any: [rash_sandpaper, strawberry_tongue]}
    level: today
    reason: A sore throat with this rash or tongue can be scarlet fever.
    ask: false
  - when: duration >= 3w
    level: soon
    reason: A sore throat that lasts three weeks needs a check-up.
    ask: false
  - when: {all: [{any: [antithyroid_drug, clozapine]}, {any: [mouth_ulcers, chills, feels_very_ill]}]}
    level: emergency
    reason: This medicine can lower the white blood cells, so a blood test is needed now.
    ask: false
