name: Hyperventilation syndrome
lay: Over-breathing
aka: [dysfunctional breathing, breathing pattern disorder, psychogenic hyperventilation]
icd10: F45.8
about: Breathing too fast or deep causes tingling, dizziness and air hunger. Breathing exercises help.
incidence: {5: 0, 15: 120, 30: 140, 60: 50, 85: 15}
female: 0.72
risks: {anxiety_history: 4, recent_stress: 3.5, asthma_history: 1.8}
duration: [20min, 6mo]
choices: {onset: [sudden, gradual], severity: [moderate, mild]}
opens: [breathlessness, fast_breathing, dizziness, numbness]
findings:
  0.9: [breathlessness]
  usual: [fast_breathing, dizziness, lightheaded, numbness, numbness_hands, numbness_both_sides, anxiety,
      breathlessness_episodic, breathlessness_air_hunger]
  common: [numbness_around_mouth, chest_tightness, palpitations, symptoms_recurrent, breathlessness_at_rest,
      symptoms_worse_with_stress, hand_foot_spasm]
  occasional: [muscle_spasms, muscle_cramps, chest_pain, feeling_unreal, numbness_feet, tremor, fatigue, dry_mouth,
      fast_pulse, breathlessness_sudden, panic_attacks, sense_of_doom, lump_in_throat_feeling, poor_concentration,
      general_weakness, numbness_face, breathlessness_on_exertion, chest_pain_sharp, chest_pain_fleeting]
  rare: [belching, fainting, headache, sweating, vision_change, blurred_vision, bloating, throat_tightness]
  against: [fever, low_oxygen, cough, wheeze]
urgency: soon
lasts: [20min, 3mo]
resources: [ecg_xray]
advice: [Breathe slowly and gently through your nose. Do not use a paper bag.]
watch: ['It does not settle, or you have chest pain or faint.']
