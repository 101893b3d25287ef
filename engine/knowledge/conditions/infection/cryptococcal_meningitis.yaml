name: Cryptococcal meningitis
lay: A fungal infection of the brain's lining
aka: [cerebral cryptococcosis, cryptococcosis, fungal meningitis]
icd10: B45.1
about: A fungus infects the lining of the brain, mostly when the immune system is weak.
incidence: {5: 0.01, 40: 0.3, 80: 0.15}
female: 0.28
risks: {hiv: 250, organ_transplant: 40, steroid_use: 5, bird_contact: 3, weak_immunity: 8}
duration: [5d, 5w]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [headache, fever, confusion]
findings:
  always: [headache]
  usual: [headache_progressive, fever, malaise]
  common: [nausea, vomiting, confusion, neck_stiffness, fatigue, fever_over_5_days, headache_both_sides]
  occasional: [photophobia, vision_change, blurred_vision, double_vision, drowsy, personality_change, weight_loss,
      papilloedema, meningism, headache_severe, appetite_loss, headache_worse_lying_or_morning, headache_most_days,
      general_weakness, dizziness]
  rare: [seizure, cough, hearing_loss, unsteady, memory_loss]
urgency: emergency
lasts: [2mo, 1y]
resources: [labs, scan, injected_drugs, specialist]
advice: [Bring your medicines and do not drive.]
watch: [There is a fit or the person is hard to wake.]
