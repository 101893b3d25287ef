name: Wernicke encephalopathy
lay: Brain illness from lack of vitamin B1
aka: [Wernicke's encephalopathy, Wernicke-Korsakoff syndrome, thiamine deficiency, Korsakoff syndrome]
icd10: E51.2
about: The brain is short of vitamin B1, often from heavy drinking or vomiting. Quick treatment prevents lasting harm.
incidence: {12: 0, 28: 1.5, 52: 7, 80: 3}
female: 0.33
risks: {heavy_alcohol: 50, weight_loss_surgery: 15, underweight: 4, restricted_diet: 3, missed_meals: 2,
    liver_disease: 2}
duration: [1d, 3w]
choices: {onset: [days], severity: [severe]}
opens: [confusion, unsteady, double_vision, memory_loss]
findings:
  0.9: [numbness_feet, slurred_speech]
  0.88: [confusion]
  usual: [unsteady, nystagmus, double_vision]
  0.55: [memory_loss, vision_change]
  common: [eye_movement_limited, weight_loss]
  occasional: [drowsy, vomiting, appetite_loss, self_neglect, recurrent_falls, dizziness, poor_concentration,
      blurred_vision, fatigue, numbness, general_weakness, personality_change, loss_of_interest, nausea, fast_pulse,
      raised_liver_enzymes, large_red_cells]
  0.1: [tremor, speech_difficulty, agitation, hallucinations]
  rare: [low_temperature, droopy_eyelid]
  against: [fever]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, injected_drugs, specialist]
care: [no_driving]
advice: ['Go with the person, and tell staff about drinking and diet.']
watch: [They are hard to wake or have a fit.]
