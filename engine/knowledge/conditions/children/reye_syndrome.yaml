name: Reye syndrome
lay: Brain and liver swelling after a virus
aka: [Reye's syndrome, Reye encephalopathy, aspirin-associated encephalopathy]
icd10: G93.7
about: The brain and liver swell as a child gets over a virus. It is very rare and is linked to aspirin.
incidence: {0: 0.02, 7: 0.05, 14: 0.03, 22: 0}
risks: {antiplatelet: 100, nsaid_use: 8, recent_cold: 10}
duration: [6h, 3d]
choices: {onset: [hours], severity: [severe]}
opens: [vomiting, confusion, drowsy]
findings:
  0.95: [vomiting, raised_liver_enzymes]
  usual: [vomiting_persistent, drowsy, confusion]
  common: [irritability, agitation, personality_change, hepatomegaly, low_blood_sugar, worse_after_improving, fatigue,
      raised_inr, less_responsive_child]
  occasional: [seizure, fast_breathing, headache, hard_to_wake, fever, nausea, irritable_child, hallucinations,
      brisk_reflexes]
  against: [jaundice, neck_stiffness]
urgency: ambulance
lasts: [1w, 2mo]
resources: [labs, scan, iv_fluids, specialist]
advice: [Take any medicine packets with you.]
watch: [The child has a fit or cannot be woken.]
