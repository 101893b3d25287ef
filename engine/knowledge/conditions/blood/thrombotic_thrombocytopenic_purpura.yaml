name: Thrombotic thrombocytopenic purpura
lay: Tiny clots through the body (TTP)
aka: [TTP, Moschcowitz syndrome, ADAMTS13 deficiency]
icd10: M31.19
about: Tiny clots form all over the body and use up platelets. It needs treatment within hours.
incidence: {5: 0.02, 20: 0.3, 40: 0.7, 80: 0.3}
female: 0.7
risks: {autoimmune_history: 5, pregnant: 5, hiv: 6, antiplatelet: 2, postpartum: 3, new_medicine: 2}
duration: [1d, 10d]
choices: {onset: [days], severity: [severe]}
opens: [confusion, easy_bruising, headache, rash, fever]
findings:
  always: [low_platelets, low_haemoglobin]
  usual: [fatigue, rash_non_blanching, raised_bilirubin]
  common: [confusion, headache, easy_bruising, rash, fever, pallor, raised_creatinine, general_weakness,
      confusion_fluctuating, malaise, rash_legs]
  occasional: [jaundice, dark_urine, abdominal_pain, nausea, vomiting, speech_difficulty, one_sided_weakness, seizure,
      vision_change, blood_in_urine, drowsy, dizziness, bruising, urine_blood, urine_protein, limb_weakness]
  rare: [reduced_urine, nosebleed, chest_pain, numbness, gum_bleeding, breathlessness, diarrhoea, heavy_periods]
  against: [raised_inr]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, scan, specialist, procedure]
advice: ['Lie down, and bring your medicines.']
watch: [The person has a fit or is hard to wake.]
