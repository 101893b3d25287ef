name: Phaeochromocytoma
lay: Adrenaline-making tumour
aka: [pheochromocytoma, paraganglioma, catecholamine-secreting tumour]
icd10: D35.00
about: A small growth releases bursts of adrenaline. These cause attacks of headache, sweating and a pounding heart.
incidence: {3: 0.1, 25: 0.8, 50: 2, 80: 1.2}
female: 0.53
risks: {hypertension: 6, family_same_problem: 4}
duration: [1d, 3y]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [headache, palpitations, sweating, high_blood_pressure_reading, anxiety]
findings:
  usual: [headache, palpitations, sweating, high_blood_pressure_reading, symptoms_recurrent, headache_recurrent,
      headache_throbbing]
  common: [anxiety, pallor, tremor, fast_pulse, very_high_blood_pressure, headache_severe, excessive_sweating,
      palpitations_sudden_start_stop]
  occasional: [sense_of_doom, panic_attacks, weight_loss, nausea, chest_pain, facial_flushing, dizziness,
      breathlessness, fatigue, postural_drop, high_blood_sugar, cold_sweat, chest_tightness, lightheaded,
      lightheaded_on_standing, general_weakness, headache_both_sides, palpitations_at_rest]
  rare: [abdominal_pain, constipation, vision_change, heat_intolerance, vomiting, hot_flushes, flank_pain]
urgency: soon
raises:
  - {when: {any: [chest_pain, very_high_blood_pressure]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Check your blood pressure in an attack. Avoid decongestants.]
watch: ['You get chest pain, a severe headache or weakness.']
