name: Shoulder dislocation
lay: Dislocated shoulder
aka: [anterior shoulder dislocation, glenohumeral dislocation, shoulder subluxation]
icd10: S43.006A
about: The top of the arm bone has come out of its socket. It needs to be put back by trained staff.
incidence: {5: 0, 13: 10, 21: 80, 45: 20, 80: 30}
female: 0.28
risks: {connective_tissue_disorder: 6, epilepsy_history: 2, previous_joint_injury: 4}
duration: [15min, 8h]
choices: {onset: [sudden], severity: [severe]}
opens: [shoulder_pain, injury, limb_deformity, joint_slipped_out, cannot_lift_arm]
findings:
  always: [shoulder_pain]
  0.92: [injury, joint_cannot_move]
  0.9: [numbness_arm, arm_weakness]
  usual: [limb_deformity, limb_pain_severe, shoulder_pain_on_raising_arm, not_using_limb, pop_at_onset,
      joint_slipped_out, cannot_lift_arm]
  common: [injury_fall, injury_fall_on_outstretched_hand, injury_during_sport, joint_pain, pain_worse_with_use,
      symptoms_recurrent, numbness_hands]
  occasional: [arm_pain, joint_swelling, injury_twisting, injury_direct_blow, injury_pulled_arm, muscle_spasms,
      shoulder_stiffness, bruising, shoulder_pain_front, numbness, limb_weakness, injury_sudden_stretch, arm_swelling,
      bony_tenderness]
  rare: [nausea, seizure, flexible_joints, injury_road_accident, shoulder_pain_top, assault]
  against: [fever]
urgency: emergency
lasts: [4w, 4mo]
resources: [ecg_xray, injected_drugs, procedure]
care: [no_driving]
advice: ['Support the arm as it lies, and do not try to push it back.', Do not eat until seen.]
watch: ['The hand goes cold, pale or numb.']
