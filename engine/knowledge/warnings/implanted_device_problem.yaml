name: Complication of an implanted device
lay: A problem with a medical device in the body
about: A shunt, pacemaker, line, tube or artificial joint can block, move, fail or become infected.
incidence: {0: 0.5, 30: 0.5, 60: 2, 85: 4}
risks: {implanted_device: 300, pacemaker: 200, brain_shunt: 1000, urinary_catheter: 20}
duration: [4h, 2w]
choices: {onset: [hours, days, sudden]}
opens: [fever, rash, dizziness, headache, joint_pain]
findings:
  usual: [rash_hot_swollen_area, wound_infected]
  common: [malaise, fever, fatigue, raised_crp_or_esr]
  occasional: [chills, rash, dizziness, headache, nausea, vomiting, joint_pain, joint_swelling, wound, skin_lump,
      rigors, joint_hot_red]
  rare: [palpitations, fainting, breathlessness, chest_pain, drowsy, confusion, arm_swelling, hiccups, abdominal_pain,
      reduced_urine, muscle_spasms, slow_pulse]
varies:
  - when: brain_shunt
    findings:
      usual: [headache, vomiting]
      common: [drowsy, nausea]
      occasional: [seizure, vision_change]
  - when: pacemaker
    findings:
      common: [dizziness, palpitations]
      occasional: [fainting, breathlessness, chest_pain, slow_pulse]
trigger: {any: [{all: [brain_shunt, {any: [headache, vomiting, drowsy, seizure, irritable_child]}]}, {all: [pacemaker,
      {any: [fainting, slow_pulse, electric_shock, rigors, palpitations_ongoing]}]}, {all: [implanted_device, {any:
      [rigors, {all: [fever, {any: [joint_hot_red, wound_infected, arm_swelling]}]}]}]}]}
urgency: today
raises:
  - {when: {any: [fever, fainting, drowsy, brain_shunt, breathlessness]}, to: emergency}
resources: [labs, ecg_xray, scan, specialist]
missing: [Blocked or infected brain shunt, Pacemaker or defibrillator fault, Infected or clotted line,
    Infected or loose artificial joint, Blocked or displaced tube, Drug pump failure]
check: [The skin over the device, A test of whether the device is working, An X-ray or scan of its position,
    Blood cultures]
advice:
  - Call the team that looks after the device.
  - Do not try to adjust or remove it yourself.
  - Take your device card with you.
watch: [You get a fever or the skin over it turns hot., You faint or become drowsy.]
