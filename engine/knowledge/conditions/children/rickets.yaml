name: Rickets
lay: Soft bones in a child
aka: [nutritional rickets, vitamin D deficiency rickets, active rickets]
icd10: E55.0
about: A lack of vitamin D or calcium has left the bones soft. The legs may bow, and supplements cure it.
incidence: {0: 4, 1.3: 22, 4: 5, 13: 3, 18: 0}
female: 0.45
risks: {restricted_diet: 6, born_premature: 3, kidney_disease: 4, little_sunlight: 8, breastfed_baby: 3,
    blood_disorder_ancestry: 4}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [bone_pain, leg_pain, poor_growth, developmental_delay, bowed_legs]
findings:
  always: [low_vitamin_d, raised_alkaline_phosphatase]
  usual: [poor_growth, bowed_legs]
  common: [bone_pain, leg_pain, developmental_delay, irritable_child, limp, wrist_swelling, low_calcium,
      bony_tenderness, leg_pain_both]
  occasional: [general_weakness, unsteady, limb_deformity, limb_weakness, fatigue, muscle_cramps, recurrent_falls]
  0.1: [toe_walking, joint_pain, floppy]
  0.08: [spine_curve, muscle_spasms, frequent_infections, head_growing_fast]
  0.03: [seizure]
  against: [fever]
urgency: soon
lasts: [3mo, 1y]
advice: [Ask for a vitamin D blood test.]
watch: [The child has a fit or muscle spasms.]
