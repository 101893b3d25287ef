name: Familial Mediterranean fever
lay: Inherited attacks of fever and belly pain
aka: [FMF, familial paroxysmal polyserositis, periodic peritonitis]
icd10: M04.1
about: An inherited illness causes attacks of fever with belly, chest or joint pain. Each lasts a few days.
incidence: {0: 0.2, 6: 1, 20: 0.5, 55: 0.02}
female: 0.46
risks: {blood_disorder_ancestry: 20, family_same_problem: 15, appendix_removed: 3}
duration: [1d, 5y]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [fever, abdominal_pain, joint_pain, chest_pain]
findings:
  always: [fever, symptoms_recurrent]
  usual: [abdominal_pain, abdominal_pain_recurrent, abdominal_pain_all_over, abdominal_pain_tender,
      fever_comes_in_cycles, raised_crp_or_esr]
  common: [abdominal_pain_severe, joint_pain, chest_pain, chest_pain_pleuritic, high_fever, raised_white_cells]
  occasional: [joint_swelling, knee_pain, ankle_pain, rash, rash_legs, rash_red, body_aches, nausea, vomiting,
      constipation, chills, fatigue]
  rare: [testicular_pain, diarrhoea]
  against: [cough, sore_throat]
urgency: today
lasts: ongoing
resources: [labs]
advice: [Keep a diary of the attacks.]
watch: [The belly pain is worse or lasts longer than usual.]
