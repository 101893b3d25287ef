name: Deep laceration
lay: Deep cut
aka: [laceration needing stitches, gaping wound, deep wound, tendon laceration]
icd10: T14.8XXA
about: The cut goes through the skin and may need closing. Nerves and tendons under it need checking.
incidence: {0: 100, 3: 1000, 22: 900, 55: 500, 85: 700}
female: 0.33
risks: {anticoagulant: 1.5}
requires: [wound_deep]
duration: [10min, 8h]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [wound, injury]
findings:
  0.9: [lightheaded, grip_weakness]
  0.88: [injury]
  common: [fingertip_pain, numbness_hands]
  occasional: [wound_bleeding_heavily, wound_dirty, hand_pain, injury_fall, injury_direct_blow, bruising]
  0.1: [arm_pain, leg_pain, face_injury, head_injury, numbness, foot_pain, dizziness, injury_crush, wound_puncture,
      heavy_bleeding, knee_pain, facial_pain, hand_swelling, limb_pain_severe]
  rare: [joint_cannot_move, assault, injury_during_sport, pallor, wound_object_inside, limb_weakness,
      injury_road_accident, wound_stab_or_gunshot, wrist_pain, headache, fainting]
  against: [fever, wound_infected]
urgency: emergency
lasts: [1w, 3w]
resources: [procedure]
first_aid: bleeding
advice: [Press on it with a clean cloth and raise it., Leave anything stuck in it where it is.]
watch: [Blood spurts or soaks through., You feel faint.]
