name: "A sore throat: test, treat or neither?"
about: >-
  Antibiotics help a sore throat only if strep bacteria cause it, and they can do harm. A swab helps to tell, but it is
  a bother and is sometimes wrong. The better choice depends on how likely strep is.
source: The chance of strep and the swab's accuracy come from the knowledge base. The other figures are model-authored illustrations.
for: sore_throat
# For these people a sore throat is another decision, with far more at stake.
unless: {any: [age < 3y, weak_immunity, chemotherapy, organ_transplant, rheumatic_fever_history]}
up_to: today
states:
  strep: {name: Strep, conditions: [strep_throat, scarlet_fever]}
  not_strep: {name: Another cause}
outcomes:
  quick: {name: Better in a few days, utility: 1000}
  slow:
    name: A week of sore throat
    utility: 950
    imagine: Your throat hurts for a full week. You sleep badly and miss some work or school. Then you are well.
  side_effects:
    name: Side effects
    utility: 900
    imagine: As well as the sore throat, you have a week of runny poo or an itchy rash. Then you are well.
  hospital: {name: A serious illness in hospital, utility: 0}
chances:
  complication: {name: Untreated strep leading to hospital, p: 0.015}
  slow_untreated: {name: Untreated strep lasting a week, p: 0.65}
  slow_treated: {name: Treated strep lasting a week, p: 0.2}
  side_effect: {name: Side effects from antibiotics, p: 0.1}
  bad_reaction: {name: A severe reaction to antibiotics, p: 0.0005}
tolls:
  swab_bother: {name: The bother of a swab, points: 3}
  course_bother: {name: "Taking antibiotics, and breeding resistance", points: 8}
nodes:
  first_choice:
    choose:
      - {say: No antibiotics, then: waiting}
      - {say: Swab first, then: swab, toll: swab_bother}
      - {say: Take antibiotics, then: antibiotics, toll: course_bother}
  swab: {test: strep_test_positive, then: after_swab}
  after_swab:
    choose:
      - {say: No antibiotics, then: waiting}
      - {say: Take antibiotics, then: antibiotics, toll: course_bother}
  waiting:
    chance:
      - {say: Better in a few days, p: rest, then: quick}
      - {say: Sore for a week, p: {strep: slow_untreated, else: 0.35}, then: slow}
      - {say: Ill in hospital, p: {strep: complication, else: 0.001}, then: hospital}
  antibiotics:
    chance:
      - {say: Better in a few days, p: rest, then: quick}
      - {say: Sore for a week, p: {strep: slow_treated, else: 0.32}, then: slow}
      - {say: Side effects, p: side_effect, then: side_effects}
      - {say: Ill in hospital, p: {strep: 0.003, else: 0.001}, then: hospital}
      - {say: A severe reaction, p: bad_reaction, then: hospital}
