region: general
findings:
  duration:
    kind: number
    name: Duration
    lay: How long it has gone on
    ask: How long have you had this problem?
    help: Count from when the main problem began. A rough guess is fine.
    unit: days
    limits: [0, 44000]
  onset:
    kind: choice
    name: Onset
    lay: How it began
    ask: How did it begin?
    help: Think of how long it took to get as bad as it has been.
    options:
      sudden: Suddenly, within minutes
      hours: Over some hours
      days: Over some days
      gradual: Slowly, over weeks or more
  severity:
    kind: choice
    name: Severity
    lay: How bad it is
    ask: How bad is it at its worst?
    help: Mild lets normal life go on. Moderate makes it hard. Severe stops it.
    options:
      mild: Mild
      moderate: Moderate
      severe: Severe
  temperature:
    kind: number
    name: Temperature
    lay: Temperature
    ask: What is your temperature?
    help: Give the highest reading today. If there is no thermometer, say that you are not sure.
    unit: °C
    limits: [25, 45]
    after: fever
    normal: 36.7
    spread: 0.28
    marks:
      fever: {centre: 38.4, threshold: 38}
      high_fever: {centre: 39.6, threshold: 39}
      low_temperature: {centre: 34.5, threshold: 35}
  pulse:
    kind: number
    name: Pulse
    lay: Pulse
    ask: What is your pulse?
    help: Count the beats at the wrist for one minute, at rest.
    unit: /min
    limits: [15, 320]
    asked: false
    normal: 78
    spread: 7
    # Children's readings are divided by this, which puts them on the adult scale.
    age_scale: {0: 1.65, 1: 1.55, 3: 1.4, 5: 1.25, 12: 1.1, 16: 1}
    marks:
      fast_pulse: {centre: 114, threshold: 101}
      very_fast_pulse: {centre: 150, threshold: 131}
      slow_pulse: {centre: 36, threshold: 49}
  breathing_rate:
    kind: number
    name: Respiratory rate
    lay: Breaths a minute
    ask: How many breaths do you take in a minute?
    help: Count each rise of the chest for one minute, at rest.
    unit: /min
    limits: [2, 120]
    asked: false
    normal: 16
    spread: 1.8
    age_scale: {0: 2.9, 0.49: 2.9, 0.5: 2.42, 0.99: 2.42, 1: 1.95, 4.99: 1.95, 5: 1.5, 12: 1.1, 16: 1}
    marks:
      fast_breathing: {centre: 27, threshold: 21}
  systolic:
    kind: number
    name: Systolic pressure
    lay: Blood pressure, top number
    ask: What is the top number of your blood pressure?
    help: Measure it after sitting still for five minutes.
    unit: mmHg
    limits: [40, 300]
    asked: false
    normal: 122
    spread: 7
    age_scale: {0: 0.67, 1: 0.78, 10: 0.95, 16: 1}
    marks:
      high_blood_pressure_reading: {centre: 160, threshold: 140}
      very_high_blood_pressure: {centre: 200, threshold: 180}
      low_blood_pressure_reading: {centre: 76, threshold: 90}
  diastolic:
    kind: number
    name: Diastolic pressure
    lay: Blood pressure, bottom number
    ask: What is the bottom number of your blood pressure?
    help: Measure it after sitting still for five minutes.
    unit: mmHg
    limits: [20, 200]
    asked: false
  oxygen_saturation:
    kind: number
    name: Oxygen saturation
    lay: Oxygen level
    ask: What is your oxygen level?
    help: This is the percentage on a finger clip.
    unit: "%"
    limits: [40, 100]
    asked: false
    normal: 97
    spread: 1
    marks:
      low_oxygen: {centre: 90, threshold: 91.9}
  glucose:
    kind: number
    name: Blood glucose
    lay: Blood sugar
    ask: What is your blood sugar?
    help: Use a finger-prick meter or a sensor.
    unit: mmol/L
    limits: [0.3, 120]
    asked: false
    normal: 6
    spread: 0.6
    marks:
      high_blood_sugar: {centre: 14, threshold: 11.1}
      very_high_blood_sugar: {centre: 20, threshold: 15}
      low_blood_sugar: {centre: 2, threshold: 3.9}
  pain_score:
    kind: number
    name: Pain score
    lay: Pain out of 10
    ask: How bad is the pain, from 0 to 10?
    help: Zero is no pain. Ten is the worst pain there could be.
    unit: /10
    limits: [0, 10]
    asked: false
  weight:
    kind: number
    name: Weight
    lay: Body weight
    ask: How much do you weigh?
    unit: kg
    limits: [0.3, 650]
    asked: false
  capillary_refill:
    kind: number
    name: Capillary refill time
    lay: Seconds for colour to return to pressed skin
    ask: How many seconds does colour take to return to pressed skin?
    help: Press on the breastbone or a fingertip for five seconds, then let go.
    unit: seconds
    limits: [0, 20]
    asked: false
    normal: 1.6
    spread: 0.4
    marks:
      slow_capillary_refill: {centre: 4, threshold: 3}
  consciousness:
    kind: choice
    name: Consciousness (ACVPU)
    lay: How awake
    ask: How awake are you?
    asked: false
    options:
      alert: Alert
      confused: Newly confused
      voice: Responds to voice
      pain: Responds to pain
      unresponsive: Unresponsive
  coma_score:
    kind: number
    name: Glasgow Coma Scale
    lay: Coma score
    ask: What is the Glasgow Coma Scale score?
    unit: /15
    limits: [3, 15]
    asked: false
    normal: 15
    spread: 0.8
    marks:
      hard_to_wake: {centre: 9, threshold: 12}
  fall_height:
    kind: number
    name: Height fallen
    lay: Height of the fall
    ask: How far did you fall?
    unit: m
    limits: [0, 300]
    asked: false
  crash_speed:
    kind: number
    name: Speed of the crash
    lay: Speed at the crash
    ask: How fast was the crash?
    unit: km/h
    limits: [0, 400]
    asked: false
  burn_area:
    kind: number
    name: Body surface burnt
    lay: Share of the skin that is burnt
    ask: How much of your skin is burnt?
    unit: "%"
    limits: [0, 100]
    asked: false
  potassium:
    kind: number
    name: Serum potassium
    lay: Potassium level
    ask: What was your potassium level?
    unit: mEq/L
    limits: [1, 12]
    asked: false
  haemoglobin:
    kind: number
    name: Haemoglobin level
    lay: Haemoglobin in the blood
    ask: What was your haemoglobin level?
    unit: g/dL
    limits: [1, 25]
    asked: false
  gestation:
    kind: number
    name: Gestation
    lay: Weeks of pregnancy
    ask: How many weeks pregnant are you?
    help: Count from the first day of the last period.
    unit: weeks
    limits: [1, 45]
    asked: false
    after: pregnant
    normal: 20
    spread: 1
    marks:
      pregnancy_early: {centre: 14, threshold: 19.99}
      pregnancy_over_20_weeks: {centre: 26, threshold: 20}
      pregnancy_over_37_weeks: {centre: 48, threshold: 37}
  since_last_time:
    kind: choice
    name: Change since the last check
    lay: Compared with last time
    ask: Compared with the last check, how is it now?
    help: Think of the illness as a whole, and count anything new.
    asked: false
    options:
      gone: It has gone
      better: Better
      same: About the same
      worse: A little worse
      much_worse: Much worse
  new_since_last_time:
    kind: choice
    name: New symptoms since the last check
    lay: Anything new since last time
    ask: Has any new symptom started since the last check?
    help: Count anything that was not there before, in any part of the body.
    asked: false
    options:
      nothing: No, nothing new
      slight: Only something slight
      something: Yes, something more than slight
  seen_by_clinician:
    kind: choice
    name: Seen since the advice to get help
    lay: Seen by a doctor or nurse
    ask: Since Signpost said to get help, has a doctor or nurse examined you for this?
    help: Choose “Not yet” if it got worse after that visit, or if they did not hear about every symptom.
    asked: false
    options:
      not_yet: Not yet
      advice_only: Only advice by phone, online or at a pharmacy
      unfinished: Yes, but the urgent tests or care they advised have not happened
      sent_home: Yes, in person, and they said it was safe to be at home
