name: Developmental dysplasia of the hip
lay: A loose or shallow hip joint in a baby
aka: [DDH, congenital dislocation of the hip, hip dysplasia, clicky hip]
icd10: Q65.89
about: The hip socket is too shallow to hold the thigh bone firmly. Early treatment works best.
incidence: {0: 700, 0.4: 200, 1.3: 50, 3: 6, 8: 0}
female: 0.82
risks: {family_same_problem: 8, difficult_birth: 3}
duration: [1w, 8mo]
choices: {onset: [gradual], severity: [mild]}
opens: [limp, hip_stiffness, joint_grinding]
findings:
  usual: [hip_stiffness, well_between_symptoms]
  0.6: [limp]
  common: [symptoms_since_birth, joint_grinding]
  occasional: [toe_walking, developmental_delay, unsteady]
  0.1: [joint_stiffness]
  rare: [hip_pain, joint_slipped_out]
  against: [fever, injury, joint_swelling]
urgency: soon
lasts: [3mo, 2y]
advice: [Do not wrap the legs tightly or force them apart.]
watch: ['There is a fever, or the leg seems painful.']
