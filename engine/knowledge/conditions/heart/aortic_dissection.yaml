name: Acute aortic dissection
lay: Tear in the main artery
aka: [aortic dissection, dissecting aneurysm, acute aortic syndrome, thoracic aortic dissection]
icd10: I71.00
about: The wall of the main artery from the heart has torn. It needs hospital treatment at once.
incidence: {8: 0, 20: 0.4, 45: 3, 65: 13, 80: 25}
female: 0.35
risks: {hypertension: 5, connective_tissue_disorder: 60, known_aneurysm: 20, heart_valve_disease: 3, smoker: 2,
    stimulant_use: 5, pregnant: 3, family_sudden_death: 2, family_aneurysm: 4, tall_thin_build: 2,
    congenital_heart_disease: 3, high_cholesterol: 1.3}
duration: [15min, 12h]
choices: {onset: [sudden], severity: [severe]}
opens: [chest_pain, back_pain]
findings:
  0.85: [chest_pain, chest_pain_severe, chest_pain_sudden, chest_pain_at_rest, chest_pain_over_15_minutes,
      back_pain_severe, back_pain_sudden, raised_d_dimer]
  usual: [back_pain_upper, chest_pain_central, cold_sweat, lightheaded, abdominal_pain_sudden, abdominal_pain_severe]
  0.7: [heart_murmur_diastolic]
  0.55: [chest_pain_to_back, chest_pain_sharp, back_pain]
  common: [sweating, high_blood_pressure_reading, very_high_blood_pressure, fast_pulse, abdominal_pain_to_back]
  0.45: [chest_pain_tearing]
  0.3: [heart_murmur, breathlessness, pallor]
  occasional: [abdominal_pain, nausea, dizziness, chest_pain_to_arm_or_jaw, chest_pain_pressure, sense_of_doom,
      anxiety, back_pain_lower, leg_weakness, numbness_leg, breathlessness_sudden, feels_very_ill]
  0.2: [pulse_deficit]
  0.12: [fainting, low_blood_pressure_reading, vomiting, neck_pain, limb_weakness, numbness]
  rare: [one_sided_weakness, cold_pale_limb, confusion, leg_pain, jaw_pain, flank_pain, arm_pain, shoulder_pain,
      speech_difficulty, hoarse_voice, muffled_heart_sounds, raised_troponin, malaise, general_weakness, palpitations]
  against: [chest_pain_tender, chest_pain_fleeting, chest_pain_eased_by_rest]
urgency: ambulance
lasts: [6w, 6mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist, procedure]
care: [no_driving]
advice: ['Keep still, and do not eat or drink.', Do not take aspirin unless the ambulance service tells you to.]
watch: ['If the person collapses and is not breathing normally, start CPR.']
