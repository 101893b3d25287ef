name: Infantile colic
lay: Colic
aka: [baby colic, infant colic, three-month colic, colicky baby]
icd10: R10.83
about: Long spells of crying in a young baby who is otherwise well. It usually stops by four to six months of age.
incidence: {0: 9000, 0.1: 35000, 0.25: 18000, 0.4: 3000, 0.6: 200, 1: 0}
duration: [4d, 6w]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [crying_excessively, irritable_child]
findings:
  always: [crying_excessively]
  0.88: [well_between_symptoms]
  usual: [crying_excessively_evenings, irritable_child, symptoms_recurrent]
  0.6: [abdominal_pain_cramping]
  common: [drawing_up_legs, flatulence, facial_flushing]
  occasional: [spitting_up, bloating, abdominal_pain, insomnia, belching, weight_gain]
  0.1: [arching_with_feeds]
  against: [fever, vomiting, poor_growth, less_responsive_child, blood_in_stool, diarrhoea, poor_feeding, rash,
      crying_excessively_high_pitched, reduced_urine]
urgency: self_care
raises:
  - {when: {any: [poor_feeding, vomiting, duration < 1d, age < 1mo]}, to: today}
  - {when: fever, to: emergency}
  - {when: {any: [poor_growth, age >= 5mo]}, to: soon}
lasts: [1mo, 4mo]
advice:
  - Hold and gently rock the baby, and wind them after feeds.
  - If it gets too much, put them safely in the cot and take a short break.
  - Never shake a baby.
watch:
  - The cry is weak or high-pitched, or does not stop.
  - There is fever, green vomit or blood in the poo.
  - You feel that you cannot cope.
