name: Devices, results and exposures that cannot wait
for: {any: [heart_device_problem, critical_result, dialysis_missed, tube_problem, needlestick]}
rules:
  - when: heart_device_problem
    level: emergency
    reason: A fault in a heart device must be checked now.
    ask: false
  - when: critical_result
    level: emergency
    reason: This test result needs action now, even if you feel well.
    ask: false
  - when: {any: [dialysis_missed, tube_problem]}
    level: today
    reason: Call the team that looks after this today, as it should not wait.
    ask: false
  - when: needlestick
    level: today
    reason: Get advice at once, as medicine to prevent infection works best within hours.
    ask: false
