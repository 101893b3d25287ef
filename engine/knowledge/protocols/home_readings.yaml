name: Readings that need care with no symptom
source: Model-authored. These fill the gaps that vital_signs.yaml leaves when a reading is all that is known.
rules:
  - when: systolic < 55
    level: ambulance
    reason: Blood pressure this low can mean shock.
    ask: false
    first_aid: shock
  - when:
      any:
        - systolic < 60
        - {all: [age >= 1mo, systolic < 70]}
        - {all: [age >= 3y, systolic < 76]}
        - {all: [age >= 5y, systolic <= 80]}
        - {all: [age >= 10y, age < 16y, systolic < 86]}
    level: emergency
    reason: Blood pressure this low needs a hospital check now.
    ask: false
  - when: {any: [diastolic >= 130, systolic >= 220, {all: [age < 16y, {any: [systolic >= 180, diastolic >= 110]}]}]}
    level: emergency
    reason: Blood pressure this high needs a hospital check now.
    ask: false
  - when: pulse <= 30
    level: emergency
    reason: A pulse this slow needs a hospital check now.
    ask: false
  - when: {all: [type_1_diabetes, pregnant, glucose >= 15]}
    level: emergency
    reason: With type 1 diabetes in pregnancy, high sugar can turn to a build-up of acid within hours.
    ask: false
    service: maternity
  - when: {any: [diastolic >= 120, {all: [age < 16y, {any: [systolic >= 150, diastolic >= 100]}]}]}
    level: today
    reason: Blood pressure this high should be checked today.
    ask: false
  - when: {all: [pregnant, {any: [systolic >= 140, diastolic >= 90]}]}
    level: today
    reason: High blood pressure in pregnancy can be pre-eclampsia.
      Go to hospital now for a bad headache, changes in sight, pain under the ribs or sudden swelling.
    ask: false
    service: maternity
  - when: {all: [age >= 16y, diastolic < 40]}
    level: today
    reason: The bottom number is very low, and should be checked today.
    ask: false
  - when: {all: [age >= 16y, pulse > 120]}
    level: today
    reason: A pulse this fast at rest should be checked today.
    ask: false
  - when: {all: [age >= 16y, temperature >= 40]}
    level: today
    reason: A fever this high in an adult should be checked today.
    ask: false
  - when: {all: [glucose >= 11.1, {any: [pregnant, {all: [age < 16y, no diabetes]}]}]}
    level: today
    reason: Blood sugar this high in pregnancy, or in a child, should be checked today.
    ask: false
  - when: {any: [systolic >= 160, diastolic >= 100, {all: [age < 16y, {any: [systolic >= 140, diastolic >= 90]}]}]}
    level: soon
    reason: This blood pressure is high. Measure it again after a rest, and have it checked.
    ask: false
  - when: {all: [glucose >= 11.1, no diabetes]}
    level: soon
    reason: Blood sugar this high can be a sign of diabetes.
    ask: false
