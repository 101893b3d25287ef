name: Periodic fever syndrome
lay: Fevers that keep coming back
about: Some people get repeated fevers with no infection. They feel well between attacks.
incidence: {0: 1.8, 3: 9, 12: 1.2, 30: 0.15, 65: 0.02}
risks: {family_same_problem: 8}
duration: [3mo, 5y]
choices: {onset: [hours]}
opens: [fever, abdominal_pain]
findings:
  always: [fever, symptoms_recurrent]
  0.9: [swollen_glands_neck, chest_pain_pleuritic]
  usual: [fever_comes_in_cycles, high_fever, raised_crp_or_esr]
  common: [abdominal_pain, abdominal_pain_recurrent, joint_pain, sore_throat, mouth_ulcers, well_between_symptoms,
      swollen_glands]
  occasional: [rash, joint_swelling, headache, body_aches, vomiting, chest_pain]
  against: [cough, runny_nose]
trigger: {all: [fever_comes_in_cycles, symptoms_recurrent, duration >= 3mo]}
urgency: soon
raises:
  - {when: {any: [malaria_area_travel, abdominal_pain]}, to: today}
resources: [labs, specialist]
missing: [PFAPA syndrome, TRAPS, Cryopyrin-associated syndromes, Cyclic neutropenia]
check: [A fever diary, Family history and ancestry, Blood tests during and between attacks, Urine protein]
care: [fever_care]
advice: [Write down the dates and height of each fever.]
watch: [An attack is worse than usual or feels different.]
