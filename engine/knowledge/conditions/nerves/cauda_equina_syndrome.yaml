name: Cauda equina syndrome
lay: Squeezed nerves at the base of the spine
aka: [cauda equina, cauda equina compression]
icd10: G83.4
about: The nerves to the legs, bladder and bowel are being squeezed. A quick operation can prevent lasting damage.
incidence: {5: 0, 15: 0.4, 30: 4, 45: 6, 70: 4}
risks: {cancer_history: 3, recent_spinal_procedure: 12, obesity: 1.5, anticoagulant: 1.5}
duration: [6h, 2w]
choices: {onset: [days, hours, sudden], severity: [severe]}
opens: [back_pain, saddle_numbness, urinary_retention, limb_weakness, urinary_incontinence, numbness]
findings:
  0.94: [back_pain, back_pain_lower, leg_weakness]
  usual: [saddle_numbness, back_pain_down_leg, back_pain_severe, numbness, numbness_leg,
      urinary_incontinence_new_unaware, back_injury]
  0.6: [back_pain_down_both_legs, limb_weakness, both_legs_weak, leg_pain, numbness_both_sides, absent_reflexes,
      back_pain_worse_movement]
  common: [urinary_retention, urinary_incontinence, incomplete_emptying, numbness_feet, straight_leg_raise_positive,
      getting_worse_quickly, palpable_bladder, leg_pain_both, back_pain_sudden, thigh_pain]
  0.3: [bowel_incontinence, weak_stream, buttock_pain, back_pain_after_lifting, back_pain_worse_cough,
      weakness_progressive]
  occasional: [constipation, erectile_dysfunction, foot_drop, unsteady, reduced_mobility, burning_nerve_pain,
      cannot_stand, leg_pain_one_sided, calf_pain, general_weakness]
  0.1: [perineal_pain, injury, urinary_frequency]
  against: [brisk_reflexes]
urgency: emergency
lasts: [1mo, 1y]
resources: [labs, scan, injected_drugs, specialist, procedure]
care: [no_driving]
advice:
  - Do not eat or drink until you have been seen.
  - Tell the staff at once about any numbness, or changes in your bladder or bowel.
watch: [You cannot stand or get to hospital safely. Call an ambulance.]
