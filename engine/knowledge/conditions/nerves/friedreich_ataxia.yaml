name: Friedreich ataxia
lay: Inherited loss of balance
aka: [Friedreich's ataxia, hereditary spinal ataxia, frataxin deficiency]
icd10: G11.11
about: An inherited illness slowly damages balance and speech. It can also affect the heart.
incidence: {2: 0.03, 12: 0.35, 25: 0.08, 55: 0}
female: 0.5
risks: {family_same_problem: 10, diabetes: 3}
duration: [6mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [unsteady, clumsiness, recurrent_falls]
findings:
  always: [unsteady]
  usual: [clumsiness, recurrent_falls, absent_reflexes]
  common: [speech_slowly_worsening, spine_curve, limb_weakness, leg_weakness, weakness_progressive, numbness,
      numbness_feet, fatigue, slurred_speech]
  occasional: [tremor, tremor_on_action, nystagmus, palpitations, breathlessness, muscle_wasting, difficulty_swallowing,
      reduced_mobility, speech_difficulty, urinary_urgency, muscle_spasms]
  rare: [hearing_loss, vision_change, foot_drop, fainting, heart_murmur]
  against: [fever, headache]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan, specialist]
advice: [Guard against falls and ask for a heart check.]
watch: ['You faint, have chest pain or are short of breath.']
