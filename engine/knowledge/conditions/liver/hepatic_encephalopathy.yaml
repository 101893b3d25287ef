name: Hepatic encephalopathy
lay: Confusion from a failing liver
aka: [portosystemic encephalopathy, hepatic coma, liver encephalopathy]
icd10: K76.82
about: The liver is not clearing waste from the blood, and this affects the brain.
incidence: {15: 0.1, 35: 3, 58: 22, 80: 15}
female: 0.38
risks: {liver_disease: 200, heavy_alcohol: 8, sedative_use: 2, diuretic: 2, opioid_use: 2, stopped_medicine: 2}
duration: [8h, 1w]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [confusion, drowsy, personality_change]
findings:
  0.93: [confusion]
  0.85: [slurred_speech]
  usual: [leg_swelling_both]
  0.7: [drowsy, asterixis, confusion_fluctuating, jaundice, raised_bilirubin, raised_inr]
  common: [abdominal_swelling, tremor, personality_change, poor_concentration, daytime_sleepiness, fatigue,
      memory_loss, ascites]
  0.27: [speech_difficulty, insomnia, constipation, irritability, agitation, unsteady, leg_swelling,
      visible_small_vessels, bad_breath]
  occasional: [raised_liver_enzymes, low_platelets, clumsiness, mood_swings]
  0.12: [hard_to_wake, black_stool, easy_bruising, fever, appetite_loss, general_weakness]
  0.1: [disorganised_behaviour, slow_movement, nausea, dark_urine, muscle_wasting, low_sodium]
urgency: emergency
raises:
  - {when: {any: [vomiting_blood, black_stool]}, to: ambulance}
lasts: [2d, 2w]
resources: [labs, scan, iv_fluids, specialist]
care: [no_driving]
advice: [Stay with the person and bring their medicines., Give no alcohol or sleeping tablets.]
watch: [They are hard to wake or vomit blood.]
