name: Diabetic ketoacidosis
lay: Dangerous acid build-up from diabetes
aka: [DKA, ketoacidosis, diabetic acidosis]
icd10: E10.10
about: Too little insulin makes acids build up in the blood. It can be the first sign of diabetes, and is life-threatening.
incidence: {0: 3, 4: 15, 13: 45, 22: 55, 45: 30, 80: 15}
risks: {diabetes: 8, type_1_diabetes: 25, sglt2_inhibitor: 3, recent_gastroenteritis: 2, heavy_alcohol: 1.5,
    insulin_or_sulfonylurea: 4, stopped_medicine: 4, recent_cold: 1.5}
duration: [8h, 2w]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [vomiting, thirst, high_blood_sugar, abdominal_pain, drowsy, breathlessness, polyuria]
findings:
  always: [urine_ketones, metabolic_acidosis]
  0.85: [thirst, very_high_blood_sugar, fatigue]
  0.8: [blurred_vision, essential_medicine_missed, lightheaded]
  usual: [polyuria, nausea, vomiting, dry_mouth, general_weakness, malaise, fast_pulse, raised_hba1c]
  0.75: [high_blood_sugar]
  0.55: [fast_breathing, abdominal_pain, urinary_frequency]
  common: [fruity_breath, drowsy, weight_loss, appetite_loss, vomiting_persistent, getting_worse_quickly, nocturia,
      reduced_skin_turgor, abdominal_pain_all_over, raised_white_cells]
  0.3: [confusion, breathlessness, dizziness, feels_very_ill]
  occasional: [vision_change, headache, sunken_eyes, medicine_run_out, raised_creatinine, high_potassium,
      facial_flushing, breathlessness_air_hunger, abdominal_pain_tender, abdominal_pain_upper_middle,
      abdominal_pain_severe, weight_loss_despite_eating, low_sodium, daytime_sleepiness]
  0.1: [fever, muscle_cramps, hard_to_wake, low_blood_pressure_reading, increased_appetite]
  rare: [palpitations, reduced_urine, body_aches, vomiting_recurrent_bouts]
varies:
  - when: age < 14y
    findings:
      occasional: [bedwetting, irritable_child, less_responsive_child]
urgency: emergency
raises:
  - {when: {any: [drowsy, confusion, fast_breathing]}, to: ambulance}
lasts: [1d, 5d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
care: [no_driving]
advice:
  - Sip water if you are fully awake.
  - If you use insulin, do not stop it, and follow your sick-day plan.
  - Check your sugar and ketones if you can, but do not delay.
watch: [You become sleepy or confused., Your breathing is deep or fast.]
