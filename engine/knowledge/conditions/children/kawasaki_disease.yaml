name: Kawasaki disease
lay: Kawasaki disease
aka: [Kawasaki syndrome, mucocutaneous lymph node syndrome]
icd10: M30.3
about: Swollen blood vessels in a young child cause days of fever, red eyes and a rash. Early treatment protects the heart.
incidence: {0: 8, 0.8: 28, 2: 24, 5: 9, 9: 2, 16: 0.2, 22: 0}
female: 0.4
risks: {blood_disorder_ancestry: 1.5}
duration: [3d, 12d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [fever, rash, red_eye]
findings:
  always: [fever, raised_crp_or_esr, red_eye_both]
  0.85: [fever_over_5_days, high_fever, red_eye, rash, rash_red, swollen_glands_neck]
  usual: [cracked_lips, irritable_child, malaise, rash_widespread, rash_trunk, raised_white_cells]
  0.55: [strawberry_tongue, hand_swelling, foot_swelling, swollen_glands]
  common: [appetite_loss, fatigue, rash_palms_soles, rash_flat, red_throat, fast_pulse, poor_feeding, rash_hands,
      rash_feet, rash_bumps, rash_arms, rash_legs]
  occasional: [rash_peeling, rash_nappy_area, lip_swelling, vomiting, diarrhoea, abdominal_pain, joint_pain, cough,
      runny_nose, neck_lump, raised_liver_enzymes, crying_excessively, sore_throat, fever_prolonged, rash_groin_folds,
      rash_face, sore_tongue, mouth_pain, low_haemoglobin, less_responsive_child, leg_swelling]
  0.08: [limp, joint_swelling, photophobia, headache, neck_pain]
  0.03: [jaundice, neck_stiffness]
  against: [eye_discharge, rash_blisters, tonsil_pus, well_between_symptoms]
urgency: emergency
lasts: [2w, 2mo]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
care: [fluids]
advice:
  - Tell the doctor how many days the fever has lasted.
  - Take photos of the rash, eyes and lips, as they can come and go.
watch: ['The child is hard to wake, very pale or short of breath.']
