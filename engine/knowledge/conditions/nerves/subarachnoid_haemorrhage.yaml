name: Subarachnoid haemorrhage
lay: Bleed around the brain
aka: [subarachnoid hemorrhage, SAH, ruptured brain aneurysm, ruptured cerebral aneurysm]
icd10: I60.9
about: A blood vessel has burst on the surface of the brain. It needs emergency treatment in hospital.
incidence: {0: 0.2, 15: 0.8, 30: 5, 50: 14, 70: 20}
female: 0.6
risks: {hypertension: 2.5, smoker: 2.5, heavy_alcohol: 2, known_aneurysm: 10, stimulant_use: 3, family_stroke: 1.8,
    anticoagulant: 2, connective_tissue_disorder: 3, family_aneurysm: 4, family_kidney_disease: 2,
    strenuous_exercise: 1.5}
duration: [15min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [headache, unresponsive, vomiting, neck_pain]
findings:
  0.95: [headache, headache_severe]
  0.88: [headache_thunderclap]
  usual: [seizure_first]
  0.65: [nausea, vomiting, headache_both_sides]
  common: [headache_back_of_head, neck_stiffness, neck_pain, photophobia, cannot_bend_neck, meningism,
      high_blood_pressure_reading, headache_worse_activity, malaise, feels_very_ill, getting_worse_quickly,
      fainting_without_warning, blurred_vision]
  0.25: [drowsy, hard_to_wake, confusion, fainting, dizziness, vision_change, double_vision, headache_throbbing]
  occasional: [headache_one_sided, very_high_blood_pressure]
  0.15: [headache_during_exertion_or_sex, sweating]
  0.1: [phonophobia]
  0.08: [unresponsive, seizure, one_sided_weakness, speech_difficulty, agitation]
  rare: [droopy_eyelid, unequal_pupils, papilloedema]
  against: [headache_recurrent, headache_most_days]
urgency: ambulance
lasts: [3w, 6mo]
resources: [labs, scan, injected_drugs, specialist, procedure]
advice: [Lie still with someone beside you until help comes., 'Do not eat, drink or take painkillers.']
watch: ['You become drowsy, have a fit or pass out.']
