name: Encephalitis
lay: Inflamed brain
aka: [viral encephalitis, meningoencephalitis, autoimmune encephalitis]
icd10: G04.90
about: The brain is inflamed, often by a virus. Early treatment protects it.
incidence: {0: 9.4, 6: 3.5, 30: 2.7, 72: 6.3}
risks: {weak_immunity: 3, mosquito_exposure: 2, recent_travel: 2, cold_sore_history: 1.3}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [severe]}
opens: [confusion, fever, headache, seizure, personality_change]
findings:
  0.88: [confusion]
  0.85: [fever, seizure_first]
  usual: [headache]
  0.6: [personality_change, drowsy]
  common: [seizure, disorganised_behaviour, memory_loss, malaise, nausea, vomiting, headache_severe, high_fever,
      word_finding_difficulty]
  occasional: [hallucinations, agitation, neck_stiffness, photophobia, one_sided_weakness, hard_to_wake, irritability,
      fatigue, seizure_one_part, getting_worse_quickly, confusion_fluctuating, headache_progressive, feels_very_ill,
      chills, fast_pulse, raised_white_cells, appetite_loss, general_weakness, poor_concentration, speech_difficulty]
  0.1: [unsteady, involuntary_movements, delusions, body_aches, meningism, tremor, limb_weakness, unresponsive,
      low_sodium]
  rare: [deja_vu_spells, lip_blisters, smell_loss]
varies:
  - when: age < 2y
    findings:
      usual: [irritable_child, poor_feeding, less_responsive_child]
      occasional: [bulging_fontanelle, confusion]
      rare: [headache]
urgency: ambulance
lasts: [3w, 6mo]
resources: [labs, scan, injected_drugs, specialist, procedure]
advice: [Stay with the person and keep them safe.]
watch: [They have a fit or stop responding.]
