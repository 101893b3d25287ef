name: Achilles tendon rupture
lay: Torn Achilles tendon
aka: [ruptured Achilles, Achilles tear, calcaneal tendon rupture]
icd10: S86.019A
about: The cord at the back of the ankle has snapped. It often feels like a kick, and you cannot stand on tiptoe.
incidence: {12: 0, 25: 20, 42: 50, 65: 28, 88: 8}
female: 0.22
risks: {strenuous_exercise: 5, recent_antibiotics: 2.5, steroid_use: 3, quinolone_use: 4, running_or_jumping_sport: 3}
duration: [30min, 4d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [ankle_pain, leg_pain, injury, pop_at_onset]
findings:
  0.9: [ankle_pain, achilles_pain, pop_at_onset, limp, heel_pain, leg_weakness, cannot_stand_on_tiptoe]
  usual: [injury, injury_during_sport, pain_worse_with_use, ankle_swelling]
  common: [calf_pain, leg_pain, leg_pain_one_sided, cannot_bear_weight, bruising, leg_swelling_one_sided,
           injury_sudden_stretch, foot_pain, leg_swelling, limb_weakness]
  occasional: [limb_pain_severe, injury_fall, foot_swelling]
  against: [fever, xray_fracture]
urgency: today
lasts: [3mo, 9mo]
resources: [scan, specialist, procedure]
care: [sprain_care, pain_relief, no_driving]
advice:
  - "Keep weight off the leg, and do not stretch the calf."
  - Be seen today.
watch:
  - "The calf swells more, or you get short of breath."
