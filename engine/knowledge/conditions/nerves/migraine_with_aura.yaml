name: Migraine with aura
lay: Migraine with warning signs (aura)
aka: [classic migraine, classical migraine, ocular migraine, migraine aura, acephalgic migraine]
icd10: G43.109
about: Zigzags, blind spots or tingling spread over minutes and fade within an hour. A headache often follows.
incidence: {3: 0, 8: 110, 16: 450, 35: 580, 55: 320, 80: 70}
female: 0.72
risks: {migraine_history: 10, family_migraine: 3, oestrogen_use: 1.5, recent_stress: 1.5}
duration: [30min, 1y]
choices: {onset: [hours, sudden], severity: [moderate, severe]}
opens: [visual_aura, headache, vision_change, flashes_of_light]
findings:
  0.93: [visual_aura]
  0.9: [vision_loss_temporary, word_finding_difficulty]
  0.88: [headache]
  usual: [headache_throbbing, headache_one_sided, headache_recurrent, photophobia, nausea, blurred_vision, arm_weakness]
  0.6: [vision_change, headache_severe, headache_worse_activity, phonophobia, symptoms_recurrent]
  common: [flashes_of_light, neuro_symptoms_resolved, headache_temple, headache_around_eye, fatigue]
  occasional: [vomiting, numbness, numbness_hands, numbness_face, numbness_arm, dizziness, headache_forehead,
      headache_with_periods, distorted_vision, poor_concentration, numbness_spreading_up, vision_loss,
      headache_both_sides, numbness_around_mouth, symptoms_worse_with_stress, vision_loss_side]
  0.1: [irritability, appetite_loss, pallor, limb_weakness]
  rare: [one_sided_numbness, neck_pain, speech_difficulty]
  against: [fever, headache_thunderclap]
urgency: self_care
raises:
  - {when: oestrogen_use, to: soon}
  - {when: {all: [no migraine_history, no symptoms_recurrent, no headache_recurrent]}, to: today}
service: pharmacy
lasts: [1h, 3d]
resources: [iv_fluids, injected_drugs]
care: [pain_relief, rest, no_driving]
advice: ['Rest in a dark, quiet room.', 'See a doctor about a first attack, or if you take the combined pill.']
watch: [The aura lasts over an hour or affects only one eye., You get weakness or trouble speaking.]
