name: Acute tonsillitis
lay: Tonsillitis
aka: [tonsillitis, viral tonsillitis, inflamed tonsils, infected tonsils, tonsillopharyngitis]
icd10: J03.90
about: The tonsils at the back of the throat are swollen and infected. A virus is the usual cause, and most cases clear in a week.
incidence: {0: 300, 2: 3200, 5: 4200, 10: 3200, 20: 2200, 30: 1100, 45: 420, 75: 80}
female: 0.55
risks: {sick_contact: 2, nursery_or_school: 1.5, recent_cold: 1.5}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [moderate, mild, severe]}
opens: [sore_throat, painful_swallowing, fever, tonsils_swollen]
findings:
  always: [sore_throat, swollen_glands_neck]
  0.9: [red_throat]
  0.85: [tonsils_swollen]
  usual: [painful_swallowing, fever, neck_lump_painful, neck_pain_front]
  0.65: [swollen_glands, swollen_glands_tender, cough_dry]
  common: [malaise, fatigue, headache, appetite_loss, cough, runny_nose]
  0.35: [blocked_nose]
  0.3: [sore_throat_severe, difficulty_swallowing, bad_breath, chills, body_aches, high_fever, symptoms_recurrent,
      tonsil_pus]
  occasional: [ear_pain, hoarse_voice, raised_white_cells, raised_crp_or_esr, sneezing]
  0.1: [neck_pain, nausea, snoring, mouth_breathing, general_weakness, postnasal_drip, itchy_throat]
  rare: [vomiting, abdominal_pain, neck_lump, white_patches_mouth, red_eye, sweating, fast_pulse, mouth_ulcers,
      diarrhoea]
  against: [strep_test_positive, monospot_positive, uvula_deviated]
varies:
  - when: age < 6y
    findings:
      usual: [sore_throat]
      common: [poor_feeding, irritable_child]
      occasional: [vomiting, abdominal_pain, drooling]
urgency: self_care
raises:
  - {when: {any: [weak_immunity, antithyroid_drug, sore_throat_severe, {all: [fever, tonsil_pus]}]}, to: today}
  - {when: duration > 4d, to: soon}
lasts: [3d, 10d]
resources: [labs]
care: [sore_throat_care, pain_relief, fever_care, fluids, rest, hygiene]
advice: ['Keep drinking, even if it hurts.', Stay off school or work while you have a fever.]
watch:
  - You drool, or cannot swallow or open your mouth.
  - It gets hard to breathe or much worse on one side.
  - It is no better after four days.
