name: Radial head subluxation
lay: Pulled elbow
aka: [nursemaid's elbow, nursemaid elbow, annular ligament displacement]
icd10: S53.033A
about: A tug on the arm has slipped a bone at the elbow out of place. It is quick to put back.
incidence: {0: 20, 1: 500, 2.2: 900, 4: 300, 6: 40, 9: 0}
female: 0.58
duration: [20min, 12h]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [not_using_limb, arm_pain, elbow_pain, injury]
findings:
  0.95: [not_using_limb]
  0.85: [injury, injury_pulled_arm]
  0.6: [arm_pain, elbow_pain]
  occasional: [crying_excessively, irritable_child, wrist_pain, joint_cannot_move, well_between_symptoms]
  0.1: [pop_at_onset, injury_fall, arm_weakness, limb_weakness, cannot_lift_arm, shoulder_pain]
  against: [elbow_swelling, bruising, limb_deformity, fever, arm_swelling, bony_tenderness]
urgency: emergency
lasts: [1h, 2d]
resources: [procedure]
advice: [Let the child hold the arm as they like., Do not try to put it back.]
watch: ['The arm swells, or the hand is cold or pale.']
