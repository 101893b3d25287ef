name: Antidepressant discontinuation syndrome
lay: Effects of stopping an antidepressant
aka: [SSRI withdrawal, antidepressant withdrawal, SSRI discontinuation syndrome, venlafaxine withdrawal]
icd10: T43.205A
about: Stopping or missing an antidepressant can cause dizziness and odd shock feelings. A slower plan usually helps.
incidence: {10: 0, 22: 130, 50: 130, 85: 40}
female: 0.68
risks: {stopped_medicine: 60, antidepressant_use: 20, depression_history: 3, anxiety_history: 2, stopped_drugs: 3}
duration: [1d, 3w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [dizziness, brain_zaps, nausea, anxiety, irritability, medicine_run_out]
findings:
  usual: [dizziness, irritability]
  0.55: [brain_zaps]
  common: [nausea, anxiety, insomnia, headache, fatigue, lightheaded, nightmares, medicine_run_out]
  occasional: [sweating, body_aches, mood_swings, tearfulness, low_mood, numbness, tremor, agitation, vertigo,
      poor_concentration, chills, unsteady, malaise, on_edge]
  rare: [diarrhoea, feeling_unreal, palpitations, suicidal_thoughts, vomiting, vision_change, tinnitus, panic_attacks,
      appetite_loss, general_weakness]
  against: [fever, essential_medicine_missed]
urgency: soon
lasts: [1w, 6w]
care: [talk_to_someone]
advice: [Talk to the prescriber or a pharmacist in the next day or two.]
watch: [You have thoughts of harming yourself.]
