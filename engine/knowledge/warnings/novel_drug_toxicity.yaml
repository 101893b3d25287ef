name: Harm from a new recreational drug
lay: A bad reaction to a party drug
about: Street drugs often hold unknown mixtures. Their effects are hard to predict.
incidence: {10: 0, 20: 22, 35: 10, 60: 0.7, 80: 0}
female: 0.28
risks: {cannabis_use: 2, stimulant_use: 3}
requires: [novel_drug_use]
duration: [20min, 2w]
choices: {onset: [sudden, hours]}
opens: [agitation, confusion, palpitations, drowsy, numbness]
findings:
  0.9: [paranoia, leg_weakness]
  usual: [numbness_feet, numbness_hands]
  common: [agitation, confusion, fast_pulse, anxiety, palpitations, vomiting]
  occasional: [drowsy, hallucinations, sweating, chest_pain, large_pupils, dizziness, numbness, unsteady, tremor,
      nausea, delusions, headache, insomnia, feeling_unreal]
  rare: [seizure, fever, blue_lips, dysuria, urinary_frequency, unresponsive, limb_weakness]
trigger: {all: [novel_drug_use, {any: [confusion, drowsy, hallucinations, seizure, high_fever, unsteady,
      blood_in_urine, {all: [agitation, {any: [chest_pain, fast_pulse]}]}, {all: [numbness, limb_weakness]}]}]}
urgency: emergency
raises:
  - {when: {any: [drowsy, high_fever, chest_pain]}, to: ambulance}
service: poisons
resources: [labs, ecg_xray, iv_fluids]
missing: [Synthetic cannabinoid toxicity, GHB overdose and withdrawal, Nitrous oxide nerve damage, Ketamine bladder,
    Methaemoglobinaemia from poppers]
check: [What was taken and when, 'Temperature, sugar and an ECG', 'Salts, muscle enzymes and vitamin B12']
care: [no_driving]
advice: ['Take no more, and stay with someone sober.', 'Tell staff what it was, so they can help.']
watch: ['You get very hot, very sleepy or have a fit.']
