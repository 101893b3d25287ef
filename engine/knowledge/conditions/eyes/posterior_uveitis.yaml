name: Posterior uveitis
lay: Inflammation at the back of the eye
aka: [chorioretinitis, retinochoroiditis, ocular toxoplasmosis, CMV retinitis]
icd10: H30.90
about: The back of the eye is inflamed by an infection or the immune system.
incidence: {2: 0.5, 30: 4, 75: 3}
female: 0.52
risks: {hiv: 20, weak_immunity: 5, autoimmune_history: 4, cat_litter_contact: 3, tuberculosis_history: 4}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [floaters, blurred_vision, vision_loss]
findings:
  always: [vision_change]
  usual: [floaters, blurred_vision]
  common: [vision_loss, vision_loss_one_eye, vision_loss_gradual]
  occasional: [vision_loss_central, flashes_of_light, photophobia, distorted_vision, red_eye, eye_pain,
      retinal_haemorrhages, symptoms_recurrent]
  rare: [headache, colours_faded, poor_night_vision, glare]
  against: [eye_discharge]
urgency: today
service: eye
lasts: [4w, 6mo]
resources: [labs, specialist]
advice: [Do not drive until your eye has been checked.]
watch: [Sight drops suddenly or a shadow appears.]
