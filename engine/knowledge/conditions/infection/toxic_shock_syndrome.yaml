name: Toxic shock syndrome
lay: Toxic shock
aka: [TSS, staphylococcal toxic shock syndrome, streptococcal toxic shock syndrome, menstrual toxic shock]
icd10: A48.3
about: Toxins from germs cause sudden fever, a rash like sunburn and low blood pressure. It can follow tampon use or a wound.
incidence: {0: 0.5, 8: 0.4, 18: 1.6, 35: 0.8, 70: 0.6}
female: 0.72
risks: {tampon_use: 25, recent_surgery: 6, postpartum: 8}
duration: [6h, 3d]
choices: {onset: [hours], severity: [severe]}
opens: [fever, rash, dizziness, vomiting]
findings:
  always: [fever]
  0.85: [high_fever, rash, rash_red, low_blood_pressure_reading, fast_pulse, lightheaded]
  usual: [rash_widespread, malaise, feels_very_ill, body_aches, vomiting, dizziness, rash_flat, red_eye_both]
  common: [diarrhoea, confusion, headache, chills, nausea, red_eye, getting_worse_quickly, general_weakness,
      rash_palms_soles, raised_creatinine, raised_lactate, fatigue, diarrhoea_watery, rash_trunk]
  occasional: [sore_throat, rash_peeling, fainting, strawberry_tongue, abdominal_pain, reduced_urine, drowsy, wound,
      vaginal_discharge, fast_breathing, rigors, raised_ck, raised_liver_enzymes, low_platelets, hand_swelling,
      object_left_in_vagina, very_fast_pulse]
  against: [rash_itchy]
urgency: ambulance
lasts: [1w, 4w]
resources: [labs, iv_fluids, injected_drugs, specialist]
first_aid: shock
advice: [Take out any tampon or cup now.]
watch: [The person gets hard to wake.]
