name: Cataract
lay: Cloudy lens
aka: [age-related cataract, senile cataract, nuclear sclerotic cataract, cataracts]
icd10: H25.9
about: The lens of the eye has slowly turned cloudy. A short operation can restore sight.
incidence: {20: 0, 42: 40, 58: 450, 72: 2000, 85: 2500}
female: 0.57
risks: {diabetes: 2, steroid_use: 3, smoker: 1.6, heavy_alcohol: 1.3, short_sighted: 1.4, sun_damage_history: 1.3}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vision_change, blurred_vision, glare, poor_night_vision, vision_loss]
findings:
  always: [vision_change, vision_loss_gradual]
  0.9: [blurred_vision]
  usual: [glare]
  common: [poor_night_vision, halos]
  0.3: [colours_faded, vision_loss]
  occasional: [vision_loss_one_eye, eye_strain, blurred_vision_near_or_far, vision_yellow_tinge]
  0.1: [photophobia, white_pupil]
  rare: [double_vision, recurrent_falls]
  against: [eye_pain, red_eye, vision_loss_sudden, distorted_vision]
urgency: soon
service: eye
lasts: ongoing
advice: ['Book an eye test, and do not drive if your sight is poor.']
watch: [Sight drops suddenly or the eye hurts.]
