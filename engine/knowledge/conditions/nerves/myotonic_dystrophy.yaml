name: Myotonic dystrophy
lay: Inherited muscle weakness with slow relaxing
aka: [Steinert disease, dystrophia myotonica, myotonic muscular dystrophy]
icd10: G71.11
about: An inherited illness weakens muscles and makes it hard to let go of a grip. It can affect the heart.
incidence: {0: 0.2, 28: 0.9, 50: 0.6, 80: 0.1}
female: 0.5
risks: {family_same_problem: 25, family_sudden_death: 3, diabetes: 1.5}
duration: [6mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [muscle_stiffness, limb_weakness, fatigue]
findings:
  usual: [muscle_stiffness, limb_weakness, grip_weakness, weakness_progressive, fatigue]
  common: [muscle_wasting, daytime_sleepiness, droopy_eyelid, foot_drop, raised_ck]
  occasional: [hair_loss, hair_loss_pattern, vision_change, blurred_vision, difficulty_swallowing, muscle_cramps,
      body_aches, palpitations, infertility, recurrent_falls, constipation, speech_slowly_worsening, clumsiness,
      leg_weakness, general_weakness]
  rare: [breathlessness, fainting]
  against: [numbness]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: ['Ask for a heart tracing, and mention this before any operation.']
watch: ['You faint, choke or are short of breath.']
