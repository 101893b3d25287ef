name: Acute otitis media
lay: Middle ear infection
aka: [otitis media, ear infection, middle ear infection, aom]
icd10: H66.90
about: The space behind the eardrum is infected, often after a cold. Many clear in three days, but some need antibiotics.
incidence: {0: 8000, 1: 32000, 4: 17000, 9: 4500, 18: 1300, 45: 650, 80: 250}
risks: {recent_cold: 4, nursery_or_school: 1.5, recurrent_ear_infections: 3, sick_contact: 1.3, formula_fed: 1.3}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [ear_pain, ear_pulling, fever, ear_discharge]
findings:
  0.92: [ear_pain]
  0.85: [eardrum_bulging]
  usual: [hearing_loss_one_side, swollen_glands_neck]
  0.5: [runny_nose_thick_coloured]
  common: [fever, ear_fullness, hearing_loss, runny_nose, blocked_nose, eardrum_dull, irritable_child]
  0.3: [cough, ear_pain_severe, malaise]
  occasional: [headache, appetite_loss, insomnia, sore_throat, high_fever]
  0.2: [raised_white_cells, symptoms_recurrent]
  0.13: [ear_discharge, eardrum_perforated, tinnitus, fatigue, worse_after_improving, ear_popping, chills]
  0.07: [dizziness, vomiting, swollen_glands, ear_pulling, sneezing, nausea, fast_pulse, jaw_pain]
  0.04: [eye_discharge, unsteady]
  against: [ear_pain_on_touching, hearing_loss_gradual]
varies:
  - when: age < 4y
    findings:
      0.65: [fever, ear_pulling, irritable_child, runny_nose, ear_pain]
      common: [crying_excessively, poor_feeding, insomnia, cough, appetite_loss]
      0.12: [vomiting, diarrhoea, hearing_loss]
urgency: soon
raises:
  - {when: {any: [age < 2y, ear_discharge, high_fever, ear_pain_severe, weak_immunity, {all: [fever, duration >= 2d]}]},
      to: today}
lasts: [3d, 10d]
care: [pain_relief, fever_care, fluids]
advice:
  - A warm flannel held on the ear may ease the pain.
  - Do not put anything in the ear, including drops or cotton buds.
watch:
  - There is swelling or redness behind the ear.
  - Fluid comes from the ear.
  - You get a stiff neck, a bad headache or a drooping face.
