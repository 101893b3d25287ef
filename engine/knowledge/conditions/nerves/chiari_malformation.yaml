name: Chiari malformation
lay: The brain sitting low in the skull
aka: [Arnold-Chiari malformation, Chiari type 1, cerebellar tonsillar ectopia]
icd10: G93.5
about: The lowest part of the brain presses into the top of the spine. Coughing or straining brings on a headache.
incidence: {1: 0.6, 28: 2, 65: 0.4}
female: 0.7
risks: {connective_tissue_disorder: 5}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [headache, neck_pain, dizziness]
findings:
  always: [headache]
  usual: [headache_back_of_head, headache_worse_cough_strain, headache_recurrent, neck_pain]
  common: [dizziness, unsteady, numbness, numbness_hands, headache_worse_activity, headache_worse_bending]
  occasional: [vision_change, blurred_vision, tinnitus, clumsiness, limb_weakness, nausea, difficulty_swallowing,
      fatigue, nystagmus, headache_from_neck, vertigo]
  rare: [double_vision, hoarse_voice, snoring, grip_weakness, insomnia]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [scan]
advice: [Avoid heavy lifting and ask about a scan.]
watch: ['You get weakness, trouble swallowing or a sudden severe headache.']
