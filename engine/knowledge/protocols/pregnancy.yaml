name: Pregnancy
for: pregnant
always_ask: true
ask: [vaginal_bleeding, abdominal_pain]
rules:
  - when:
      all:
        - {any: [pregnancy_over_20_weeks, gestation >= 20]}
        - {any: [reduced_fetal_movement, waters_broken, headache_severe]}
    level: emergency
    reason: This needs a check of both mother and baby now.
    service: maternity
  - when:
      all:
        - vaginal_bleeding
        - {any: [{all: [{any: [pregnancy_over_20_weeks, gestation >= 20]}, abdominal_pain]}, fainting, lightheaded,
            abdominal_pain_severe, shoulder_tip_pain]}
    level: ambulance
    reason: Bleeding with pain or faintness in pregnancy can be dangerous.
    ask: false
    first_aid: shock
  - when:
      all:
        - {any: [pregnancy_over_20_weeks, gestation >= 20]}
        - abdominal_pain_severe
        - {any: [abdominal_pain_constant, abdominal_pain_sudden, reduced_fetal_movement]}
    level: ambulance
    reason: Severe, steady pain can mean the placenta is coming away.
    ask: false
  - when: {all: [{any: [pregnancy_over_20_weeks, gestation >= 20]}, vaginal_bleeding]}
    level: emergency
    reason: Any bleeding in the second half of pregnancy needs a check now.
    ask: false
    service: maternity
  - when:
      all:
        - {any: [pregnancy_over_20_weeks, gestation >= 20]}
        - {any: [vision_change, flashes_of_light, abdominal_pain_right_upper, face_swelling, {all: [headache,
            {any: [hand_swelling, high_blood_pressure_reading]}]}]}
    level: emergency
    reason: These can be signs of pre-eclampsia.
    service: maternity
  - when: {any: [systolic > 150, diastolic >= 110]}
    level: emergency
    reason: Blood pressure this high in pregnancy needs treatment now.
    ask: false
    service: maternity
  - when:
      all:
        - {any: [pregnancy_over_20_weeks, gestation >= 20]}
        - {any: [abdominal_pain_constant, abdominal_injury, injury_fall, injury_road_accident]}
    level: emergency
    reason: Steady pain or a knock at this stage needs the maternity unit now.
    ask: false
    service: maternity
  - when:
      any:
        - abdominal_pain_lower_one_side
        - shoulder_tip_pain
        - {all: [pregnancy_early, {any: [abdominal_pain_right_lower, abdominal_pain_left_lower]}]}
        - {all: [vaginal_bleeding, abdominal_pain]}
    level: emergency
    reason: Pain on one side, or with bleeding, needs an urgent scan in pregnancy.
    ask: false
  - when: {all: [fever, {any: [abdominal_pain, vaginal_discharge_foul, feels_very_ill]}]}
    level: emergency
    reason: An infection in pregnancy can turn serious quickly.
    ask: false
    service: maternity
  - when:
      all:
        - pregnancy_over_20_weeks
        - contractions
        - {any: [contractions_regular, no contractions_ease_with_rest, mucus_show, pelvic_pressure]}
    level: emergency
    reason: Tightenings like these can be labour, which needs the maternity unit now.
    service: maternity
  - when: systolic < 90
    level: emergency
    reason: Blood pressure this low in pregnancy needs a check now.
    ask: false
    service: maternity
  - when: {any: [vaginal_bleeding, abdominal_pain, contractions, fever, high_blood_pressure_reading, diastolic >= 90]}
    level: today
    reason: In pregnancy, this should be talked through with a midwife or doctor today.
    ask: false
    service: maternity
  - when:
      all:
        - {any: [pregnancy_over_20_weeks, gestation >= 20]}
        - {any: [headache, itching_palms_soles, itching_all_over]}
    level: today
    reason: A headache or marked itching in later pregnancy should be checked today.
    ask: false
    service: maternity
