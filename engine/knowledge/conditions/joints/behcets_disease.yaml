name: Behcet disease
lay: Repeated mouth and genital ulcers (Behcet's)
aka: [Behçet's disease, Behcet's syndrome, Silk Road disease]
icd10: M35.2
about: Inflamed blood vessels cause ulcers that keep returning. The eyes, skin and joints can be affected.
incidence: {5: 0, 17: 1, 30: 3, 50: 1.2, 75: 0.2}
risks: {family_autoimmune: 2, blood_disorder_ancestry: 4}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [mouth_ulcers, genital_sores, red_eye]
findings:
  always: [mouth_ulcers]
  0.9: [mouth_ulcers_recurrent, genital_sores_painful, blurred_vision]
  usual: [genital_sores, mouth_ulcers_multiple, symptoms_recurrent]
  common: [red_eye, eye_pain, joint_pain, rash, rash_tender_nodules, rash_legs, fatigue, mouth_pain,
      raised_crp_or_esr, vision_change, red_eye_both, joint_pain_several]
  occasional: [rash_pustules, acne_spots, photophobia, fever, headache, knee_pain, joint_swelling, floaters, malaise,
      painful_swallowing, rash_bumps]
  0.1: [ankle_pain, weight_loss]
  0.08: [swollen_glands, sore_throat, appetite_loss, leg_swelling, body_aches]
  rare: [abdominal_pain, diarrhoea, tender_vein, testicular_pain, skin_ulcer, blood_in_stool]
  against: [genital_sores_blisters]
urgency: soon
raises:
  - {when: {any: [eye_pain, vision_change]}, to: today}
lasts: ongoing
resources: [labs]
care: [pain_relief]
advice: [Take photos of ulcers and rashes to show the doctor.]
watch: [An eye hurts or your sight changes., 'A leg swells, or you get a bad headache.']
