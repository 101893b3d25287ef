name: Herpes simplex encephalitis
lay: Brain infection by the cold sore virus
aka: [HSV encephalitis, herpes encephalitis, herpesviral encephalitis]
icd10: B00.4
about: The cold sore virus has infected the brain. Quick treatment saves lives.
incidence: {0: 0.6, 20: 0.2, 70: 0.7}
female: 0.5
risks: {cold_sore_history: 2, weak_immunity: 1.5}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [severe]}
opens: [fever, confusion, headache, personality_change, seizure]
findings:
  always: [fever]
  usual: [confusion, headache, personality_change, drowsy]
  common: [seizure, seizure_first, memory_loss, speech_difficulty, word_finding_difficulty, vomiting, nausea, malaise,
      high_fever, getting_worse_quickly]
  occasional: [hallucinations, deja_vu_spells, agitation, disorganised_behaviour, one_sided_weakness, neck_stiffness,
      photophobia, hard_to_wake, irritability, fatigue, headache_severe]
  rare: [lip_blisters, unsteady, chills, smell_loss, appetite_loss, confusion_fluctuating, fast_pulse, feels_very_ill,
      general_weakness, headache_progressive, poor_concentration, raised_white_cells, seizure_one_part]
urgency: ambulance
lasts: [3w, 6mo]
resources: [labs, scan, injected_drugs, specialist]
advice: [Stay with the person until help comes.]
watch: [There is a fit or the person will not wake.]
