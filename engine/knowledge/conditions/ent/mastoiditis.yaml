name: Acute mastoiditis
lay: Infected bone behind the ear
aka: [mastoiditis, mastoid abscess, mastoid infection]
icd10: H70.009
about: An ear infection has spread into the bone behind the ear.
incidence: {0: 10, 1.5: 20, 6: 9, 15: 2, 70: 1.2}
female: 0.44
risks: {recent_cold: 3, recent_antibiotics: 4, weak_immunity: 3, recurrent_ear_infections: 4, diabetes: 1.5}
duration: [2d, 2w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [swelling_behind_ear, ear_pain, fever]
findings:
  0.9: [swelling_behind_ear, ear_pain]
  usual: [fever, eardrum_bulging, raised_white_cells, raised_crp_or_esr, hearing_loss_one_side, swollen_glands_neck,
      swollen_glands_tender]
  0.6: [ear_pain_severe, malaise]
  common: [ear_discharge, hearing_loss, headache, irritable_child, high_fever, ear_pain_on_touching]
  0.3: [outer_ear_swelling, ear_pulling, worse_after_improving, appetite_loss, fatigue]
  occasional: [poor_feeding, ear_fullness, runny_nose, getting_worse_quickly, crying_excessively, chills,
      eardrum_perforated, fever_over_5_days, feels_very_ill, insomnia]
  0.1: [vomiting, swollen_glands, neck_pain, dizziness, tinnitus, cough, nausea]
urgency: emergency
lasts: [1w, 4w]
resources: [labs, scan, injected_drugs, specialist]
advice: [Do not put drops in the ear.]
watch: ['There is drowsiness, a stiff neck or a fit.']
