name: Acute intermittent porphyria
lay: Porphyria attack
aka: [acute porphyria, AIP, acute hepatic porphyria]
icd10: E80.21
about: An inherited fault lets chemicals build up and harm nerves. Attacks bring severe belly pain.
incidence: {8: 0, 18: 0.4, 32: 0.9, 60: 0.15}
female: 0.82
risks: {new_medicine: 6, missed_meals: 4, recent_binge_drinking: 3, family_same_problem: 8,
    inherited_metabolic_disorder: 50, antiepileptic_use: 3, oestrogen_use: 2}
duration: [12h, 1w]
choices: {onset: [hours, days], severity: [severe]}
opens: [abdominal_pain, vomiting, limb_weakness]
findings:
  always: [abdominal_pain]
  usual: [abdominal_pain_severe, abdominal_pain_all_over, abdominal_pain_recurrent, nausea, fast_pulse, dark_urine]
  common: [vomiting, constipation, anxiety, limb_weakness, high_blood_pressure_reading, low_sodium, symptoms_recurrent]
  occasional: [confusion, numbness, hallucinations, agitation, back_pain, insomnia, leg_pain, symptoms_before_periods,
      cola_urine, abdominal_pain_cramping, abdominal_pain_constant, abdominal_pain_lower, palpitations,
      general_weakness, fatigue, proximal_weakness, odd_coloured_urine_or_stool, low_mood, body_aches, dysuria]
  rare: [seizure, sweating, delusions, bloating, tremor, urinary_retention]
  against: [abdominal_guarding, fever]
urgency: emergency
lasts: [4d, 3w]
resources: [labs, iv_fluids, injected_drugs, specialist]
advice: ['Bring all your medicines, and avoid alcohol and fasting.']
watch: ['You get weak, confused or short of breath.']
