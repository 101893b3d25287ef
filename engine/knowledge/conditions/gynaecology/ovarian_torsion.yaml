name: Ovarian torsion
lay: Twisted ovary
aka: [adnexal torsion, torsion of ovary, twisted ovarian cyst]
icd10: N83.519
about: An ovary has twisted and cut off its own blood supply. It needs an operation quickly to save it.
incidence: {0: 1.5, 6: 3, 14: 10, 28: 16, 45: 8, 70: 2}
female: 1
risks: {fertility_treatment: 10, pregnant: 3, polycystic_ovary_history: 2.5, strenuous_exercise: 2}
duration: [1h, 3d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain, vomiting]
findings:
  always: [abdominal_pain, abdominal_pain_lower]
  0.88: [abdominal_pain_lower_one_side, abdominal_pain_tender]
  usual: [abdominal_pain_severe, abdominal_pain_sudden, nausea, adnexal_mass, abdominal_pain_sharp,
      flank_pain_one_sided, lightheaded, back_pain_lower]
  0.7: [vomiting]
  common: [abdominal_pain_right_lower, abdominal_pain_constant, abdominal_pain_cramping, appetite_loss,
      getting_worse_quickly]
  0.35: [abdominal_pain_left_lower]
  occasional: [flank_pain, abdominal_pain_to_back, groin_pain, back_pain, sweating, pallor, fast_pulse,
      abdominal_guarding, rebound_tenderness, raised_white_cells, abdominal_pain_worse_movement, pelvic_pressure,
      cervical_motion_tenderness, dizziness, symptoms_recurrent, abdominal_pain_recurrent, vomiting_persistent,
      abdominal_pain_during_exercise]
  0.08: [fever, bloating, abdominal_lump, vaginal_bleeding]
  against: [vaginal_discharge, diarrhoea]
urgency: emergency
raises:
  - {when: fainting, to: ambulance}
lasts: [1w, 4w]
resources: [labs, scan, injected_drugs, specialist, procedure]
care: [no_driving]
advice: ['Go now, even if the pain comes and goes.', Do not eat or drink.]
watch: [You feel faint or get a fever.]
