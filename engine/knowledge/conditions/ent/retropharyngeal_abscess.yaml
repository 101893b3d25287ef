name: Retropharyngeal abscess
lay: Abscess behind the throat
aka: [deep neck space infection, parapharyngeal abscess, deep neck abscess]
icd10: J39.0
about: Pus has collected deep behind the throat. It can block the airway.
incidence: {0: 4, 3: 8, 8: 2.5, 18: 1, 60: 1.2}
female: 0.38
risks: {recent_cold: 3, recent_sore_throat: 4, diabetes: 2, weak_immunity: 3, recent_dental_work: 3}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [severe]}
opens: [fever, sore_throat, neck_pain, neck_stiffness, difficulty_swallowing]
findings:
  0.9: [fever, raised_white_cells, raised_crp_or_esr, swollen_glands_neck]
  usual: [sore_throat, neck_pain, neck_stiffness, painful_swallowing, difficulty_swallowing, malaise, high_fever,
      neck_pain_worse_movement, swollen_glands_tender]
  0.6: [drooling, sore_throat_severe, swollen_glands]
  common: [muffled_voice, neck_twisted, neck_lump, neck_lump_painful, poor_feeding, appetite_loss, irritable_child,
      feels_very_ill, red_throat]
  0.3: [drooling_cannot_swallow_saliva, getting_worse_quickly, cannot_bend_neck]
  occasional: [jaw_stiffness, neck_swelling_under_jaw, breathlessness, chills, fast_pulse, fatigue,
      cannot_swallow_fluids]
  0.1: [stridor, snoring, cough, runny_nose, headache, vomiting, fast_breathing, bad_breath, hoarse_voice,
      swallowed_object]
urgency: ambulance
lasts: [1w, 3w]
resources: [labs, scan, injected_drugs, specialist]
advice: [Stay upright and do not eat or drink., Do not put anything in the throat.]
watch: [Breathing becomes noisy or hard.]
