name: Rare vasculitis
lay: Uncommon swelling of the blood vessels
about: Inflamed blood vessels can harm the kidneys, lungs, skin and nerves together. Early care protects them.
incidence: {0: 0.03, 25: 0.3, 65: 2, 88: 1.7}
risks: {asthma_history: 3, autoimmune_history: 2}
duration: [1w, 4mo]
choices: {onset: [gradual, days]}
opens: [fatigue, rash, coughing_blood, numbness]
findings:
  0.9: [numbness_feet, foot_drop]
  usual: [fatigue, malaise, raised_crp_or_esr, urine_blood]
  common: [fever, weight_loss, joint_pain, body_aches, rash, rash_legs, breathlessness, raised_creatinine,
      autoantibodies_positive, numbness]
  occasional: [rash_non_blanching, coughing_blood, blood_in_urine, cough, wheeze, raised_eosinophils, abdominal_pain,
      leg_swelling, skin_ulcer, limb_weakness]
trigger: {all: [age >= 16y, {at_least: 2, of: [coughing_blood, blood_in_urine, foot_drop, rash_non_blanching]},
      duration >= 1w, {any: [fever, weight_loss, joint_pain, breathlessness]}]}
urgency: today
raises:
  - {when: {any: [coughing_blood, reduced_urine, breathlessness]}, to: emergency}
resources: [labs, ecg_xray, specialist]
missing: [Microscopic polyangiitis, Cryoglobulinaemia, Cogan syndrome]
check: [Urine for blood and protein, 'Kidney tests, eosinophils and ANCA', A chest X-ray]
advice: ['Take photos of any rash, and bring a urine sample.']
watch: [You cough blood or pass much less wee.]
