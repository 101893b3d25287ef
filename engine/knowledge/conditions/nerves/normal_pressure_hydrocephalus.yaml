name: Normal pressure hydrocephalus
lay: Fluid build-up in the older brain
aka: [NPH, Hakim syndrome, idiopathic normal pressure hydrocephalus]
icd10: G91.2
about: Extra fluid in the brain affects walking, bladder control and memory. A drain can help.
incidence: {42: 0, 60: 3, 74: 22, 86: 42}
female: 0.45
risks: {past_head_injury: 2, hypertension: 1.5}
duration: [3mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [unsteady, memory_loss, urinary_incontinence]
findings:
  0.95: [unsteady]
  0.85: [shuffling_gait]
  usual: [memory_loss, urinary_incontinence, memory_loss_progressive]
  common: [urinary_urgency, recurrent_falls, slow_movement, poor_concentration, urinary_incontinence_urge,
      reduced_mobility]
  occasional: [confusion, urinary_frequency, loss_of_interest, personality_change, memory_loss_affects_daily_life]
  0.1: [dizziness, daytime_sleepiness, nocturia, fatigue, brisk_reflexes, low_mood]
  against: [tremor_at_rest, headache, hallucinations]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: ['Use a walking aid, and clear trip hazards.']
watch: [There is sudden drowsiness or a fall with a head injury.]
