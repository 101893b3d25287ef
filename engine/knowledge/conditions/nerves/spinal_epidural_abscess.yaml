name: Spinal epidural abscess
lay: Infection in the spine
aka: [epidural abscess, spinal infection, epidural abscess of the spine]
icd10: G06.1
about: Infection in the spine can form pus that presses on nerves. It needs an urgent scan.
incidence: {1: 0.4, 25: 1.5, 55: 7, 78: 14}
female: 0.37
risks: {injecting_drugs: 40, diabetes: 4, recent_spinal_procedure: 20, weak_immunity: 4, dialysis: 8,
    heavy_alcohol: 2, recent_surgery: 3, implanted_device: 2}
duration: [2d, 4w]
choices: {onset: [days], severity: [severe]}
opens: [back_pain, fever]
findings:
  0.95: [back_pain, raised_crp_or_esr]
  0.9: [leg_weakness, numbness_leg, night_sweats]
  usual: [fever, back_pain_severe, back_pain_spine_tender, back_pain_at_night]
  0.6: [back_pain_lower, malaise, raised_white_cells]
  common: [chills, back_pain_worse_movement]
  0.35: [limb_weakness]
  occasional: [both_legs_weak, back_pain_upper, back_pain_down_leg, urinary_retention, neck_pain, fatigue, rigors,
      numbness, sweating, getting_worse_quickly, high_fever, fast_pulse, appetite_loss, reduced_mobility,
      weakness_progressive, feels_very_ill]
  0.1: [weight_loss, urinary_incontinence, saddle_numbness, bowel_incontinence, unsteady, leg_pain, neck_stiffness]
urgency: emergency
lasts: [6w, 6mo]
resources: [labs, scan, injected_drugs, specialist]
care: [no_driving]
advice: [Have someone take you to hospital now.]
watch: ['Your legs weaken, or you cannot pass urine.']
