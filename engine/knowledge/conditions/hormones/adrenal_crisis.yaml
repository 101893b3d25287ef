name: Adrenal crisis
lay: Sudden lack of the body's steroid hormone
aka: [Addisonian crisis, acute adrenal insufficiency, Addison's crisis]
icd10: E27.2
about: The body has run short of cortisol, a hormone that it needs to cope with illness. Blood pressure can fall dangerously.
incidence: {0: 1, 15: 1, 40: 2.5, 75: 4}
female: 0.58
risks: {adrenal_insufficiency_history: 800, steroid_use: 12, stopped_medicine: 5, autoimmune_history: 3,
    recent_gastroenteritis: 3, recent_surgery: 2, recent_cold: 1.8, anticoagulant: 1.5}
duration: [4h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [general_weakness, vomiting, dizziness, abdominal_pain]
findings:
  0.9: [general_weakness, fatigue, lightheaded, low_blood_pressure_reading]
  0.8: [essential_medicine_missed]
  usual: [nausea, vomiting, dizziness, malaise, appetite_loss, lightheaded_on_standing, low_sodium, postural_drop,
      fast_pulse]
  common: [abdominal_pain, confusion, drowsy, feels_very_ill, getting_worse_quickly, high_potassium,
      vomiting_persistent, dry_mouth, raised_creatinine]
  0.3: [fever, skin_darkening, weight_loss, diarrhoea, fainting, cannot_stand, pallor]
  occasional: [salt_craving, low_blood_sugar, muscle_cramps, body_aches, back_pain, headache, sweating,
      medicine_run_out, abdominal_pain_severe, abdominal_pain_all_over, reduced_urine, thirst, cold_sweat,
      slow_capillary_refill, limb_weakness]
  rare: [seizure, unresponsive, flank_pain, leg_pain, hard_to_wake, palpitations]
urgency: ambulance
lasts: [1d, 5d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
first_aid: steroid_crisis
advice:
  - If you have an emergency steroid injection, use it now.
  - Lie down with your legs raised.
  - Tell the call handler that it may be an adrenal crisis.
watch: [You become hard to wake or have a fit.]
