name: Hip fracture
lay: Broken hip
aka: [broken hip, fractured neck of femur, femoral neck fracture, proximal femur fracture, intertrochanteric fracture]
icd10: S72.009A
about: The top of the thigh bone may be broken, most often after a fall in later life. It usually needs an operation.
incidence: {2: 0, 15: 2, 45: 12, 60: 80, 72: 400, 82: 1500, 92: 3000}
female: 0.7
risks: {osteoporosis_history: 4, frailty: 3, dementia_history: 2.5, steroid_use: 2, parkinsons_history: 2.5,
    sedative_use: 1.5}
duration: [20min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [hip_pain, injury, cannot_bear_weight, groin_pain, leg_pain, limb_deformity, cannot_stand]
findings:
  always: [xray_fracture]
  0.93: [injury, injury_fall]
  0.92: [hip_pain]
  0.9: [leg_weakness]
  0.88: [cannot_bear_weight]
  0.65: [hip_pain_groin, limb_pain_severe, pain_worse_with_use, thigh_pain, leg_pain_one_sided]
  0.6: [cannot_stand]
  common: [limb_deformity, joint_cannot_move, bony_tenderness, joint_pain, reduced_mobility, leg_pain]
  0.3: [groin_pain, bruising, hip_pain_outer, not_using_limb]
  occasional: [hip_stiffness, injury_direct_blow, limb_weakness, joint_stiffness]
  0.15: [recurrent_falls, buttock_pain, limp, fast_pulse, general_weakness]
  0.07: [knee_pain, confusion, pop_at_onset, head_injury]
  rare: [injury_twisting, injury_road_accident, leg_swelling, back_pain]
  against: [fever]
urgency: ambulance
lasts: [3mo, 1y]
resources: [labs, ecg_xray, injected_drugs, specialist, procedure]
first_aid: keep_still
advice: ['Stay still and keep warm, and do not try to stand.', Do not eat or drink until you have been seen.]
watch: ['You become confused, faint or breathless.', The foot goes cold or numb.]
