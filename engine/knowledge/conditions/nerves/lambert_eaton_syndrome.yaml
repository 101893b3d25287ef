name: Lambert-Eaton myasthenic syndrome
lay: Immune weakness of the hips and thighs
aka: [Lambert-Eaton syndrome, LEMS, Eaton-Lambert syndrome]
icd10: G70.80
about: Nerve signals reach the muscles poorly. It can be linked to lung cancer, so a chest scan is needed.
incidence: {18: 0, 60: 0.25, 85: 0.15}
female: 0.42
risks: {smoker: 6, active_cancer: 15, ex_smoker: 2, autoimmune_history: 2}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, dry_mouth, fatigue]
findings:
  always: [limb_weakness]
  usual: [proximal_weakness, leg_weakness, dry_mouth, fatigue, absent_reflexes, autoantibodies_positive]
  common: [weakness_progressive, arm_weakness, general_weakness, constipation, erectile_dysfunction]
  occasional: [droopy_eyelid, weight_loss, cough, dizziness, lightheaded, lightheaded_on_standing, dry_eyes,
      body_aches, weakness_fatigable, reduced_mobility, unsteady]
  rare: [difficulty_swallowing, vision_change]
  against: [numbness]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Take care on stairs and ask for an urgent appointment.]
watch: [Breathing or swallowing becomes hard.]
