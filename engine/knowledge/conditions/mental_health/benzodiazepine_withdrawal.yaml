name: Benzodiazepine withdrawal
lay: Withdrawal from sleeping or calming pills
aka: [sedative withdrawal, benzo withdrawal, hypnotic withdrawal, diazepam withdrawal]
icd10: F13.239
about: The body is reacting to having less of a calming drug. Stopping suddenly can cause fits.
incidence: {12: 0, 22: 15, 45: 35, 75: 30}
female: 0.58
risks: {sedative_use: 60, stopped_medicine: 25, stopped_drugs: 20, anxiety_history: 3}
duration: [1d, 3w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [anxiety, insomnia, tremor, agitation]
findings:
  0.85: [anxiety, insomnia]
  usual: [tremor_on_action]
  0.6: [tremor, sweating, agitation, irritability]
  common: [palpitations, nausea, headache, poor_concentration, fast_pulse]
  occasional: [panic_attacks, medicine_run_out, muscle_twitching, feeling_unreal, phonophobia, photophobia, dizziness,
      numbness, body_aches, nightmares, craving_substance, on_edge, muscle_spasms, low_mood, appetite_loss, fatigue,
      sensory_sensitivity, cannot_cut_down]
  0.1: [brain_zaps, memory_loss, unsteady]
  0.08: [seizure, hallucinations, confusion, tinnitus, vomiting, muscle_stiffness]
urgency: today
raises:
  - {when: {any: [hallucinations, pregnant]}, to: emergency}
service: mental_health
lasts: [1w, 2mo]
resources: [labs, injected_drugs]
care: [no_driving]
advice: [Speak to a prescriber today about cutting down slowly., Do not use alcohol to cope.]
watch: ['You have a fit, get confused or see things.']
