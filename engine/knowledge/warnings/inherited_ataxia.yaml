name: Inherited or degenerative ataxia
lay: A slow loss of balance and control
about: Balance and speech can slowly worsen when the back of the brain is affected. It may run in families.
incidence: {0: 0.15, 12: 0.35, 45: 0.7, 80: 0.6}
risks: {family_same_problem: 15}
duration: [4mo, 6y]
choices: {onset: [gradual]}
opens: [unsteady, clumsiness, recurrent_falls, speech_slowly_worsening]
findings:
  always: [unsteady]
  0.9: [tremor_on_action, numbness_feet, leg_weakness, double_vision]
  usual: [clumsiness, speech_slowly_worsening, nystagmus]
  common: [recurrent_falls, fatigue, tremor]
  occasional: [muscle_stiffness, difficulty_swallowing, spine_curve, absent_reflexes, urinary_urgency, numbness,
      limb_weakness]
  rare: [hearing_loss, palpitations, vision_change]
trigger: {all: [unsteady, speech_slowly_worsening, family_same_problem]}
urgency: soon
resources: [specialist]
missing: [Spinocerebellar ataxias, Ataxia-telangiectasia, Episodic ataxia, Hereditary spastic paraplegia]
check: ['Walking, eye movements and reflexes', Family history, 'Brain MRI, vitamin levels and gene tests']
advice: ['Take care on stairs, and ask if relatives had the same.']
watch: [Balance gets worse over hours or days.]
