name: Acute epiglottitis
lay: Swollen flap above the windpipe
aka: [epiglottitis, supraglottitis]
icd10: J05.10
about: The flap that covers the windpipe is infected and swollen. It can block breathing quickly.
incidence: {0: 0.5, 3: 1.2, 12: 0.5, 45: 3, 80: 3}
female: 0.4
risks: {unvaccinated: 12, diabetes: 2, weak_immunity: 3, smoker: 1.5}
duration: [4h, 3d]
choices: {onset: [hours], severity: [severe]}
opens: [sore_throat, difficulty_swallowing, drooling, stridor, fever, breathlessness]
findings:
  0.92: [sore_throat, painful_swallowing]
  usual: [sore_throat_severe, difficulty_swallowing, fever, getting_worse_quickly, malaise,
      drooling_cannot_swallow_saliva, raised_white_cells, raised_crp_or_esr, neck_pain_front, swollen_glands_neck,
      swollen_glands_tender]
  0.55: [muffled_voice, drooling, breathlessness]
  common: [high_fever, feels_very_ill, cannot_swallow_fluids, fast_pulse, breathlessness_at_rest]
  0.3: [stridor, hoarse_voice, fast_breathing, neck_pain, breathlessness_severe, breathlessness_lying_flat,
      breathlessness_breathing_in]
  occasional: [throat_tightness, anxiety, agitation, chills, swollen_glands, appetite_loss, accessory_muscle_use,
      pallor]
  0.1: [cough, low_oxygen, ear_pain, fatigue]
  rare: [blue_lips]
  against: [cough_barking]
varies:
  - when: age < 10y
    findings:
      usual: [stridor, drooling, high_fever, breathlessness, fast_breathing]
      common: [chest_indrawing, irritable_child, poor_feeding]
urgency: ambulance
lasts: [5d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist, procedure]
first_aid: breathing
advice:
  - Stay sitting up, and do not lie down.
  - Do not look in the throat or put anything in the mouth.
  - Keep a child calm on your lap.
watch: ['If the person collapses and is not breathing normally, start CPR.']
