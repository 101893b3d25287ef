name: Disseminated intravascular coagulation
lay: Clotting and bleeding all over the body
aka: [DIC, consumptive coagulopathy, defibrination syndrome]
icd10: D65
about: A serious illness has used up the blood's power to clot. Bleeding starts in many places.
incidence: {0: 0.4, 30: 0.6, 80: 3}
female: 0.5
risks: {active_cancer: 12, postpartum: 12, recent_surgery: 6, recent_hospital_stay: 6, pregnant: 3}
duration: [3h, 3d]
choices: {onset: [hours, days], severity: [severe]}
opens: [bleeding_easily, easy_bruising, rash, gum_bleeding, nosebleed]
findings:
  always: [low_platelets]
  usual: [bleeding_easily, easy_bruising, rash, rash_non_blanching, raised_inr, raised_d_dimer, malaise,
      feels_very_ill, fast_pulse]
  common: [gum_bleeding, nosebleed, fever, low_blood_pressure_reading, confusion, breathlessness, pallor,
      general_weakness, wound_surgical]
  occasional: [blood_in_urine, black_stool, vaginal_bleeding, reduced_urine, drowsy, mottled_skin, chills, bruising,
      low_haemoglobin, fast_breathing, rash_widespread, rash_legs, blood_in_stool, wound, vomiting_blood, dizziness,
      cold_hands_feet]
  rare: [jaundice, skin_turning_black, coughing_blood, vomiting, abdominal_pain]
urgency: ambulance
lasts: [1w, 4w]
resources: [labs, iv_fluids, injected_drugs, specialist]
advice: [Lie down and press on anything that bleeds.]
watch: [The person becomes hard to wake.]
