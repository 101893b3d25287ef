name: Ruptured abdominal aortic aneurysm
lay: A leak in the belly's main artery
aka: [ruptured AAA, leaking aortic aneurysm, triple A]
icd10: I71.30
about: A bulge in the main artery of the belly has started to leak. It needs an operation at once.
incidence: {30: 0, 45: 0.4, 58: 6, 70: 35, 85: 80}
female: 0.22
risks: {known_aneurysm: 60, smoker: 4, ex_smoker: 2, hypertension: 2, peripheral_artery_history: 2.5,
    coronary_disease: 1.7, connective_tissue_disorder: 6, family_aneurysm: 3, high_cholesterol: 1.4}
duration: [15min, 12h]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain, back_pain, flank_pain, fainting]
findings:
  0.9: [lightheaded, abdominal_lump_pulsating]
  usual: [abdominal_pain, abdominal_pain_severe, abdominal_pain_sudden, abdominal_pain_constant,
      abdominal_pain_to_back, back_pain_severe, back_pain_sudden, back_pain_lower, pallor, fast_pulse, cold_sweat,
      flank_pain_severe, malaise, feels_very_ill, abdominal_pain_tender]
  0.6: [back_pain, sweating]
  common: [dizziness, low_blood_pressure_reading, abdominal_pain_central, general_weakness, getting_worse_quickly,
      low_haemoglobin, raised_lactate]
  0.3: [fainting, abdominal_lump, flank_pain, nausea]
  occasional: [vomiting, groin_pain, flank_pain_to_groin, abdominal_swelling, abdominal_pain_all_over,
      abdominal_pain_lower, breathlessness, slow_capillary_refill, sense_of_doom, abdominal_guarding,
      abdominal_pain_upper_middle, cannot_stand, fast_breathing, flank_pain_one_sided]
  0.08: [confusion, mottled_skin, absent_foot_pulses, leg_pain]
  rare: [unresponsive, cold_hands_feet, testicular_pain]
urgency: ambulance
lasts: [4w, 3mo]
resources: [labs, scan, iv_fluids, specialist, procedure]
first_aid: shock
advice:
  - Lie down and keep still.
  - Do not eat, drink or drive.
  - Tell the call handler if you have a known aneurysm.
watch: [You become drowsy or pass out.]
