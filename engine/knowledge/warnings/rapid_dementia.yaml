name: Rapidly progressive dementia
lay: Memory and thinking that fail over weeks
about: Thinking that fails over weeks or months needs quick tests. Some causes can be treated.
incidence: {20: 0, 45: 0.07, 68: 0.6, 88: 0.5}
risks: {weak_immunity: 3, cancer_history: 2}
duration: [3w, 6mo]
choices: {onset: [gradual]}
opens: [memory_loss, personality_change, unsteady, confusion]
findings:
  always: [memory_loss]
  0.9: [word_finding_difficulty]
  usual: [memory_loss_progressive, memory_loss_affects_daily_life, unsteady, personality_change]
  common: [muscle_twitching, involuntary_movements, confusion, clumsiness, getting_worse_quickly, speech_difficulty]
  occasional: [vision_change, hallucinations, insomnia, muscle_stiffness, low_mood, tremor, recurrent_falls]
  rare: [seizure, difficulty_swallowing]
trigger: {all: [memory_loss_progressive, {any: [muscle_twitching, involuntary_movements]}, duration >= 2w, duration < 6mo]}
urgency: today
resources: [labs, scan, specialist]
missing: [Inherited prion diseases, Brain vasculitis, Progressive multifocal leukoencephalopathy]
check: [A history from someone close, Medicines and blood tests for causes of delirium,
    'Brain MRI, EEG and spinal fluid']
care: [no_driving]
advice: [Bring someone who has seen the change.]
watch: ['There is a fit, fever or sudden sleepiness.']
