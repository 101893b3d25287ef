name: Neuromyelitis optica
lay: Immune attack on the eye nerves and spinal cord
aka: [Devic's disease, NMOSD, neuromyelitis optica spectrum disorder]
icd10: G36.0
about: The immune system attacks the nerves of the eyes and the spinal cord.
incidence: {3: 0.03, 38: 0.35, 80: 0.1}
female: 0.87
risks: {autoimmune_history: 6, blood_disorder_ancestry: 2.5}
duration: [2d, 4w]
choices: {onset: [days], severity: [severe]}
opens: [vision_loss, limb_weakness, numbness, eye_pain]
findings:
  usual: [vision_change, vision_loss, limb_weakness, leg_weakness, both_legs_weak, numbness, autoantibodies_positive]
  common: [eye_pain, eye_pain_on_movement, colours_faded, blurred_vision, numbness_below_a_level, numbness_both_sides,
      symptoms_recurrent, brisk_reflexes]
  occasional: [urinary_retention, urinary_incontinence, hiccups, vomiting, nausea, back_pain, muscle_spasms,
      burning_nerve_pain, unsteady, fatigue, vision_loss_one_eye, vision_loss_central, vision_loss_sudden,
      numbness_leg, arm_weakness, weakness_progressive]
  against: [fever]
urgency: emergency
lasts: ongoing
resources: [labs, scan, injected_drugs, specialist]
advice: [Do not drive yourself.]
watch: [Breathing or swallowing becomes hard.]
