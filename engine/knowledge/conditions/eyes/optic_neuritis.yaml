name: Optic neuritis
lay: Inflamed eye nerve
aka: [retrobulbar neuritis, demyelinating optic neuritis, papillitis]
icd10: H46.9
about: The nerve behind one eye is inflamed. Sight and colours dim, and moving the eye hurts.
incidence: {3: 0, 12: 2, 30: 12, 48: 6, 72: 0.8}
female: 0.74
risks: {multiple_sclerosis_history: 40, autoimmune_history: 2, recent_cold: 1.5}
duration: [1d, 3w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [vision_change, eye_pain, vision_loss, blurred_vision]
findings:
  always: [vision_change]
  0.9: [eye_pain, eye_pain_on_movement, vision_loss_one_eye, afferent_pupil_defect]
  usual: [vision_loss, blurred_vision, colours_faded]
  0.6: [vision_loss_central, headache_around_eye]
  common: [vision_loss_sudden, eye_pain_deep_ache]
  occasional: [headache, symptoms_worse_in_heat, vision_loss_gradual]
  0.1: [flashes_of_light, fatigue, numbness, unequal_pupils, photophobia, limb_weakness, symptoms_recurrent,
      getting_worse_quickly, neuro_symptoms_resolved]
  rare: [unsteady, electric_shock_on_neck_bending, vision_loss_side]
  against: [red_eye, eye_discharge]
urgency: emergency
service: eye
lasts: [3w, 3mo]
resources: [specialist, scan]
advice: [Do not drive yourself.]
watch: ['You get weakness, or the other eye is affected.']
