name: Spondylodiscitis
lay: An infection of the spine
aka: [discitis, vertebral osteomyelitis, pyogenic spondylitis]
icd10: M46.40
about: Germs have infected a disc and the bones beside it. The back hurts all the time, even at rest.
incidence: {0: 0.5, 3: 1.5, 20: 0.5, 50: 3, 78: 14}
female: 0.38
risks: {injecting_drugs: 20, recent_spinal_procedure: 20, diabetes: 3, weak_immunity: 4, dialysis: 8, previous_uti: 2}
duration: [1w, 3mo]
choices: {onset: [gradual, days], severity: [severe, moderate]}
opens: [back_pain, fever]
findings:
  always: [back_pain, raised_crp_or_esr]
  usual: [back_pain_spine_tender, back_pain_at_night, back_pain_lower, back_pain_severe, back_pain_worse_movement,
      leg_weakness, numbness_leg]
  common: [fever, malaise, back_stiffness, fatigue, raised_white_cells]
  occasional: [chills, sweating, night_sweats, weight_loss, appetite_loss, back_pain_upper, back_pain_down_leg,
      reduced_mobility, numbness, rigors, insomnia, muscle_spasms]
  rare: [neck_pain, limp, limb_weakness, abdominal_pain, hip_pain, buttock_pain, leg_pain]
urgency: emergency
lasts: [6w, 6mo]
resources: [labs, scan, injected_drugs, specialist]
advice: [Avoid lifting and do not drive yourself.]
watch: [Your legs go weak or you lose bladder control.]
