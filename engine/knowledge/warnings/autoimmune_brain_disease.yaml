name: Autoimmune brain disease
lay: The immune system attacking the brain
about: The immune system can inflame the brain. Behaviour and memory change over days or weeks, often with fits.
incidence: {0: 0.3, 18: 1.2, 40: 0.7, 68: 1.3}
female: 0.6
risks: {autoimmune_history: 2, cancer_history: 3}
duration: [4d, 2mo]
choices: {onset: [days, gradual]}
opens: [personality_change, confusion, seizure, hallucinations, memory_loss]
findings:
  usual: [personality_change, memory_loss, confusion, seizure]
  common: [hallucinations, agitation, insomnia, involuntary_movements, delusions, headache, seizure_first]
  0.3: [vision_loss]
  occasional: [fever, speech_difficulty, drowsy, anxiety, disorganised_behaviour, unsteady, fast_pulse, low_sodium,
      paranoia, mood_swings, irritability, poor_concentration, confusion_fluctuating, muscle_stiffness]
  rare: [limb_weakness, vision_change]
trigger: {all: [{any: [personality_change, hallucinations, delusions]}, {any: [seizure_first, involuntary_movements]},
      memory_loss, duration >= 4d, duration < 3mo]}
urgency: emergency
resources: [labs, scan, specialist]
missing: [Anti-NMDA receptor encephalitis, Limbic encephalitis, Acute disseminated encephalomyelitis,
    Opsoclonus-myoclonus syndrome]
check: [Brain MRI and EEG, Spinal fluid and nerve antibodies, A search for infection or a tumour]
care: [no_driving]
advice: ['Stay with the person, and film any odd movements.']
watch: ['A fit lasts five minutes, or they are hard to wake.']
