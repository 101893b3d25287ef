name: Cholera
lay: Cholera
aka: [Vibrio cholerae infection, cholera gravis, Asiatic cholera]
icd10: A00.9
about: Germs from dirty water cause floods of watery diarrhoea. The body can dry out within hours.
incidence: {0: 0.03, 30: 0.04, 80: 0.03}
risks: {recent_travel: 150, malaria_area_travel: 400, untreated_water: 30, suspect_food: 3, fish_or_shellfish_eaten: 3}
duration: [4h, 3d]
choices: {onset: [hours, sudden], severity: [severe]}
opens: [diarrhoea, vomiting]
findings:
  0.99: [diarrhoea, diarrhoea_watery]
  0.92: [diarrhoea_profuse]
  usual: [vomiting, thirst, dry_mouth, general_weakness, reduced_urine, reduced_skin_turgor, stool_test_positive,
      diarrhoea_rice_water, lightheaded]
  common: [muscle_cramps, sunken_eyes, dizziness, fast_pulse, nausea, low_blood_pressure_reading, low_potassium,
      pale_stool]
  occasional: [drowsy, cold_hands_feet, abdominal_pain, fatigue, getting_worse_quickly, malaise, no_urine_12_hours,
      raised_creatinine, metabolic_acidosis, weight_loss, muscle_spasms]
  against: [fever, blood_in_stool]
urgency: emergency
lasts: [3d, 1w]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: ['Start drinking rehydration fluid now, and keep going on the way.']
watch: ['You faint, get drowsy or stop passing urine.']
