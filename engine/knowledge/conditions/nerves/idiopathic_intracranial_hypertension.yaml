name: Idiopathic intracranial hypertension
lay: Raised pressure around the brain
aka: [pseudotumor cerebri, benign intracranial hypertension, IIH]
icd10: G93.2
about: Fluid pressure around the brain is too high. It causes headaches and can damage sight.
incidence: {3: 0, 12: 2, 26: 12, 42: 6, 65: 0.3}
female: 0.92
risks: {obesity: 15, polycystic_ovary_history: 3, oestrogen_use: 1.5, new_medicine: 2, recent_antibiotics: 1.5}
duration: [2w, 8mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [headache, vision_change, tinnitus]
findings:
  0.95: [headache, papilloedema]
  0.9: [tinnitus_pulsing, vision_loss_temporary]
  usual: [headache_most_days, headache_worse_lying_or_morning, vision_change, blurred_vision, headache_both_sides]
  0.6: [tinnitus, vision_greys_out_seconds]
  common: [nausea, headache_worse_cough_strain, headache_worse_bending, headache_throbbing, headache_progressive,
      headache_around_eye, weight_gain, headache_severe]
  0.3: [double_vision, vision_loss]
  occasional: [vomiting, neck_pain, photophobia, dizziness, vision_loss_side, headache_wakes_from_sleep,
      headache_recurrent, headache_forehead, headache_back_of_head, fatigue]
  0.1: [eye_pain, back_pain, flashes_of_light]
  against: [fever, confusion]
urgency: today
raises:
  - {when: vision_loss, to: emergency}
lasts: ongoing
resources: [scan, specialist, procedure]
care: [no_driving]
advice: [Have the backs of your eyes checked today.]
watch: ['Your sight gets worse, or you become drowsy.']
