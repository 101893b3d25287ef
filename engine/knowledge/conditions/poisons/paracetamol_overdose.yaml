name: Paracetamol poisoning
lay: Paracetamol overdose
aka: [acetaminophen overdose, acetaminophen poisoning, acetaminophen toxicity, Tylenol overdose, paracetamol toxicity]
icd10: T39.1X1A
about: Too much paracetamol can badly damage the liver, even if you feel well at first. The antidote works best within eight hours.
incidence: {0: 10, 2: 90, 7: 5, 16: 200, 25: 130, 50: 50, 80: 15}
female: 0.66
risks: {previous_self_harm: 8, depression_history: 4, frequent_painkillers: 4, recent_stress: 2, heavy_alcohol: 2}
requires: [overdose]
duration: [20min, 3d]
choices: {onset: [hours, sudden], severity: [mild, moderate, severe]}
opens: [overdose, nausea, vomiting, abdominal_pain]
findings:
  always: [overdose_paracetamol]
  0.55: [nausea]
  common: [vomiting, low_mood, suicide_attempt, suicidal_thoughts, malaise, abdominal_pain_right_upper]
  0.3: [abdominal_pain, appetite_loss, self_harm, raised_liver_enzymes, hopelessness, abdominal_pain_upper_middle,
      abdominal_pain_tender]
  occasional: [sweating, pallor, fatigue, anxiety, tearfulness, raised_inr]
  0.1: [drowsy, dizziness, raised_bilirubin, no_symptoms]
  rare: [jaundice, confusion, toothache, dark_urine, metabolic_acidosis, raised_creatinine, headache,
      general_weakness, low_blood_sugar, swallowed_poison]
varies:
  - when: age < 10y
    findings:
      against: [low_mood, suicide_attempt, suicidal_thoughts, self_harm, hopelessness]
urgency: emergency
raises:
  - {when: {any: [drowsy, confusion, jaundice]}, to: ambulance}
service: poisons
lasts: [1d, 2w]
resources: [labs, iv_fluids, injected_drugs, specialist]
care: [no_driving]
first_aid: poisoning
advice:
  - Go now even if you feel well, and take the packets with you.
  - Note how much was taken and when.
  - Do not make yourself sick.
watch: ['You become sleepy or confused, or your eyes turn yellow.', You feel that you may harm yourself.]
