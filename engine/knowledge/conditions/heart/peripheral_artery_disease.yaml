name: Peripheral artery disease
lay: Narrowed leg arteries
aka: [intermittent claudication, peripheral arterial disease, peripheral vascular disease, PAD]
icd10: I73.9
about: Narrow arteries starve the leg muscles of blood. Walking brings on pain, and rest eases it.
incidence: {28: 0, 42: 25, 60: 300, 80: 650}
female: 0.4
risks: {smoker: 4, ex_smoker: 2, diabetes: 2.8, hypertension: 1.7, high_cholesterol: 1.8, coronary_disease: 2.5,
    peripheral_artery_history: 8, kidney_disease: 1.8, previous_stroke: 2, family_heart_disease: 1.3}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [leg_pain, muscle_cramps]
findings:
  always: [leg_pain]
  0.9: [leg_pain_on_walking_eased_by_rest]
  usual: [calf_pain, absent_foot_pulses, hair_loss_body]
  common: [muscle_cramps, leg_pain_one_sided, cold_hands_feet, pain_worse_with_use, symptoms_recurrent, leg_pain_both,
      arterial_bruit]
  occasional: [thigh_pain, buttock_pain, numbness, numbness_feet, erectile_dysfunction, reduced_exercise_tolerance,
      slow_healing, hair_loss, foot_pain, reduced_mobility, slow_capillary_refill]
  rare: [limp, limb_weakness, leg_weakness, nail_change, hip_pain, skin_ulcer, one_limb_colour_change, dry_skin,
      leg_pain_at_night, toe_pain]
  against: [leg_pain_eased_bending_forward, leg_swelling, fever]
urgency: soon
raises:
  - {when: {any: [skin_ulcer, foot_pain_eased_hanging_down]}, to: today}
lasts: ongoing
care: [stop_smoking]
advice: ['Keep walking each day, and check your feet for sores.']
watch: ['A foot turns cold, pale or numb, or hurts at rest.']
