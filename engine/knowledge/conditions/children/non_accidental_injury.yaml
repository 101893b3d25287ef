name: Suspected child physical abuse
lay: An injury that someone may have caused to a child
aka: [non-accidental injury, child abuse, abusive head trauma, shaken baby syndrome, child maltreatment]
icd10: T76.12XA
about: Some injuries do not fit the story or the child's age. The child needs a full check, which also looks for illness.
incidence: {0: 120, 1: 60, 4: 30, 12: 18, 18: 0}
female: 0.47
risks: {born_premature: 1.6}
duration: [2h, 4w]
choices: {onset: [sudden, days], severity: [moderate, severe]}
opens: [bruising, injury, not_using_limb, abuse_at_home]
findings:
  usual: [bruising, injury_unexplained]
  common: [injury, irritable_child, abuse_at_home]
  occasional: [easy_bruising, not_using_limb, crying_excessively, assault, xray_fracture, bony_tenderness,
      poor_feeding, vomiting, less_responsive_child, head_injury, injury_fall, symptoms_recurrent]
  0.1: [burn, drowsy, poor_growth, social_withdrawal, limp, arm_pain, leg_pain, wound, developmental_delay,
      bruising_behind_ear, bruising_around_eye]
  0.08: [arm_swelling, leg_swelling, retinal_haemorrhages, cannot_bear_weight, anxiety, face_injury]
  rare: [seizure, bulging_fontanelle, floppy, limb_deformity]
  against: [fever]
urgency: emergency
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice:
  - Take the child to hospital, and tell the staff what worries you.
  - Call the police if anyone is in danger now.
watch: ['The child is drowsy, vomits or has a fit.']
