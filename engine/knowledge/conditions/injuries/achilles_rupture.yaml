name: Achilles tendon rupture
lay: Torn Achilles tendon
aka: [ruptured Achilles, Achilles tear, calcaneal tendon rupture]
icd10: S86.019A
about: The cord at the back of the ankle has snapped. It often feels like a kick, and you cannot stand on tiptoe.
incidence: {12: 0, 25: 20, 42: 45, 65: 25, 88: 8}
female: 0.22
risks: {strenuous_exercise: 5, recent_antibiotics: 1.3, steroid_use: 3, quinolone_use: 5, running_or_jumping_sport: 3}
duration: [30min, 4d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [ankle_pain, leg_pain, injury, pop_at_onset]
findings:
  0.9: [ankle_pain, achilles_pain, limp, leg_weakness, cannot_stand_on_tiptoe]
  0.85: [leg_swelling_one_sided_at_bite_or_knock]
  0.8: [pop_at_onset]
  usual: [injury, injury_during_sport, pain_worse_with_use, ankle_swelling, leg_pain, calf_pain,
      injury_sudden_stretch, foot_pain, leg_pain_one_sided]
  0.6: [heel_pain]
  common: [cannot_bear_weight, bruising, leg_swelling_one_sided, leg_swelling, limb_weakness]
  occasional: [limb_pain_severe, injury_fall, foot_swelling, injury_direct_blow, injury_twisting, joint_pain,
      joint_swelling, reduced_mobility]
  rare: [joint_cannot_move, muscle_cramps]
  against: [fever, xray_fracture, bony_tenderness]
urgency: today
lasts: [3mo, 9mo]
resources: [scan, specialist]
care: [sprain_care, pain_relief, no_driving]
advice: ['Keep weight off the leg, and do not stretch the calf.', Be seen today.]
watch: ['The calf swells more, or you get short of breath.']
