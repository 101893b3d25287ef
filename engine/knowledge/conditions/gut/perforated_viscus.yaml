name: Gastrointestinal perforation
lay: A hole in the stomach or bowel
aka: [perforated viscus, perforated ulcer, perforated peptic ulcer, bowel perforation, perforated bowel]
icd10: K63.1
about: A hole has formed in the stomach or bowel, and its contents are leaking into the belly. It needs surgery quickly.
incidence: {0: 1, 15: 1.5, 35: 7, 60: 22, 85: 60}
risks: {ulcer_history: 8, nsaid_use: 4, steroid_use: 3, diverticular_history: 4, smoker: 2, heavy_alcohol: 2,
    inflammatory_bowel_history: 4, recent_surgery: 4, active_cancer: 3, frequent_painkillers: 2, antiplatelet: 1.5}
duration: [45min, 36h]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain, abdominal_pain_tender]
  0.9: [abdominal_pain_severe, abdominal_pain_constant, abdominal_guarding]
  usual: [abdominal_pain_sudden, abdominal_pain_worse_movement, rebound_tenderness, fast_pulse, malaise,
      feels_very_ill, appetite_loss, raised_white_cells, raised_crp_or_esr, getting_worse_quickly]
  0.6: [rigid_abdomen, abdominal_pain_all_over, nausea]
  common: [abdominal_pain_upper_middle, vomiting, fever, sweating, cold_sweat, pallor, fast_breathing,
      bowel_sounds_abnormal, raised_lactate, abdominal_pain_sharp]
  occasional: [abdominal_pain_to_shoulder, shoulder_tip_pain, abdominal_pain_to_back, abdominal_pain_lower,
      abdominal_swelling, bloating, low_blood_pressure_reading, general_weakness, constipation, chills,
      breathlessness, abdominal_pain_left_lower, abdominal_pain_burning, indigestion]
  0.1: [abdominal_pain_right_upper, abdominal_pain_central, no_stool_or_wind, dizziness, shoulder_pain, reduced_urine,
      chest_pain]
  rare: [fainting, confusion]
urgency: ambulance
lasts: [2w, 8w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist, procedure]
advice: [Do not eat or drink anything., Lie still in the position that hurts least.]
watch: ['You become faint, drowsy or confused.']
