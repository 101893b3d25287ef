name: After giving birth
for: postpartum
ask: [vaginal_bleeding_heavy, fever, headache_severe, breathlessness, leg_swelling_one_sided, suicidal_thoughts]
rules:
  - when:
      any:
        - headache_severe
        - {all: [headache, {any: [vision_change, high_blood_pressure_reading]}]}
        - systolic > 150
        - diastolic >= 110
    level: emergency
    reason: Pre-eclampsia and clots can still happen in the weeks after birth.
    ask: false
    service: maternity
  - when: {all: [fever, {any: [abdominal_pain, vaginal_discharge_foul, wound_infected, feels_very_ill]}]}
    level: emergency
    reason: An infection after birth can turn serious quickly.
    ask: false
    service: maternity
  - when: {any: [hallucinations, delusions, elevated_mood, disorganised_behaviour, suicidal_thoughts]}
    level: emergency
    reason: A change in the mind like this after birth needs specialist help now.
    ask: false
    crisis: true
    service: mental_health
  - when: chest_pain
    level: emergency
    reason: Chest pain after birth can be a clot or a heart problem.
    ask: false
  - when: systolic < 90
    level: emergency
    reason: Blood pressure this low after birth can mean bleeding or infection.
    ask: false
    service: maternity
  - when: {any: [fever, vaginal_discharge_foul, calf_pain]}
    level: today
    reason: In the weeks after birth, this should be checked today.
    ask: false
    service: maternity
  - when: {any: [high_blood_pressure_reading, diastolic >= 90]}
    level: today
    reason: Raised blood pressure after birth should be checked today.
    ask: false
    service: maternity
