# What a triage nurse or an ambulance crew records. None of it is asked in an interview.
region: general
findings:
  on_oxygen:
    kind: history
    name: On supplemental oxygen
    lay: Being given oxygen
    ask: Are you being given oxygen?
    rate: 0.003
    asked: false
    phrases: [on oxygen, supplemental oxygen, nasal cannula, nasal prongs, nasal specs, venturi mask, oxygen mask]
  hypercapnic_failure:
    kind: history
    name: Confirmed hypercapnic respiratory failure
    lay: Known to hold on to carbon dioxide
    ask: Has a blood test shown that your lungs hold on to carbon dioxide?
    rate: 0.002
    asked: false
    phrases: [hypercapnic respiratory failure, type 2 respiratory failure, t2rf, co2 retainer, chronic hypercapnia]
  arrived_by_ambulance:
    kind: history
    name: Conveyed by ambulance crew
    lay: Brought in by an ambulance crew
    ask: Did an ambulance bring {you|them} in?
    rate: 0.002
    asked: false
  brought_by_police:
    kind: history
    name: Conveyed by police
    lay: Brought in by the police
    ask: Did the police bring {you|them} in?
    rate: 0.002
    asked: false
  vitals_called_normal:
    kind: history
    name: Vital signs noted as in range
    lay: A nurse found the vital signs in range
    ask: Did a nurse find your vital signs in range?
    rate: 0.002
    asked: false
  distraught:
    kind: history
    name: Severe psychological distress at triage
    lay: Too upset to be calmed at the desk
    ask: Are you too upset to be calmed?
    rate: 0.002
    asked: false
  long_lie:
    kind: history
    name: Long lie on the floor
    lay: Lay on the floor for hours before help came
    ask: Did you lie on the floor for hours before help came?
    rate: 0.002
    asked: false
  swelling_expanding:
    kind: history
    name: Expanding haematoma
    lay: A swelling of blood that is growing fast
    ask: Is a swelling of blood growing fast?
    rate: 0.002
    asked: false
  wound_burst:
    kind: history
    name: Burst abdomen
    lay: An operation wound has opened to the bowel
    ask: Has an operation wound opened to the bowel?
    rate: 0.002
    asked: false
  object_in_rectum:
    kind: history
    name: Retained rectal or urethral object
    lay: An object is stuck in the back passage
    ask: Is an object stuck in your back passage?
    rate: 0.002
    asked: false
  alarming_words:
    kind: history
    name: Alarming account at triage
    lay: The account of what happened sounds grave
    ask: Does the account of what happened sound grave?
    rate: 0.002
    asked: false
  little_breathing_reserve:
    kind: history
    name: Illness that limits respiratory reserve
    lay: A nerve, muscle or lung illness that leaves little breath to spare
    ask: Does a nerve, muscle or lung illness leave little breath to spare?
    rate: 0.002
    asked: false
  rescue_treatment_given:
    kind: history
    name: Emergency treatment before arrival
    lay: Given emergency treatment on the way
    ask: Were you given emergency treatment on the way?
    rate: 0.002
    asked: false
  vital_device_failing:
    kind: history
    name: Fault in a device that sustains life
    lay: A pump, line or tube that the body depends on has failed
    ask: Has a pump, line or tube that your body depends on failed?
    rate: 0.002
    asked: false
  central_line:
    kind: history
    name: Central venous line or port
    lay: Has a long line or port for medicines
    ask: Do you have a long line or port for medicines?
    rate: 0.002
    asked: false
  pain_relief_failed:
    kind: history
    name: Pain not eased by a strong analgesic
    lay: Strong painkillers have not eased the pain
    ask: Have strong painkillers failed to ease the pain?
    rate: 0.002
    asked: false
  needs_isolation:
    kind: history
    name: Possible airborne or high-consequence infection
    lay: May have an infection that calls for a separate room
    ask: Might you have an infection that calls for a separate room?
    rate: 0.002
    asked: false
  dialysis_fluid_cloudy:
    kind: history
    name: Cloudy peritoneal dialysate
    lay: The drained dialysis fluid is cloudy
    ask: Is the drained dialysis fluid cloudy?
    rate: 0.002
    asked: false
