name: Neurosyphilis
lay: Syphilis of the brain and nerves
aka: [tertiary syphilis, tabes dorsalis, general paresis]
icd10: A52.3
about: Syphilis caught long ago is harming the brain or spinal cord. Antibiotics can stop it.
incidence: {18: 0, 48: 0.6, 80: 0.4}
female: 0.2
risks: {previous_sti: 20, hiv: 15, new_sexual_partner: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [unsteady, personality_change, memory_loss, numbness]
findings:
  always: [sti_test_positive]
  common: [unsteady, personality_change, memory_loss, memory_loss_progressive, numbness, numbness_feet, leg_pain,
      burning_nerve_pain, absent_reflexes]
  occasional: [headache, vision_change, blurred_vision, pinpoint_pupils, unequal_pupils, urinary_incontinence,
      delusions, tremor, hearing_loss, irritability, erectile_dysfunction, recurrent_falls, poor_concentration,
      low_mood]
  rare: [seizure, fatigue, dizziness, confusion]
  against: [fever]
urgency: today
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Tell the doctor about any past infection caught through sex.]
watch: ['There is a fit, new weakness or loss of sight.']
