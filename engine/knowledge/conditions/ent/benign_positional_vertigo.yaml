name: Benign paroxysmal positional vertigo
lay: Brief spinning on moving the head (BPPV)
aka: [bppv, benign positional vertigo, positional vertigo]
icd10: H81.10
about: Tiny crystals have come loose in the inner ear, so head movements cause brief spinning. Simple head exercises often cure it.
incidence: {5: 0, 18: 60, 40: 400, 60: 1000, 80: 1500}
female: 0.67
risks: {migraine_history: 1.7, osteoporosis_history: 1.5, past_head_injury: 4}
duration: [1d, 2mo]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [dizziness, vertigo]
findings:
  0.99: [dizziness]
  0.93: [vertigo, vertigo_on_head_movement, vertigo_brief]
  usual: [dix_hallpike_positive]
  common: [nausea, symptoms_recurrent, nystagmus]
  0.3: [unsteady]
  occasional: [lightheaded]
  0.1: [vomiting, anxiety]
  rare: [sweating, recurrent_falls, pallor, vision_change]
  against: [vertigo_constant, vertigo_episodes_hours, unsteady_sudden, hearing_loss_sudden, double_vision]
urgency: soon
lasts: [1w, 6w]
care: [no_driving]
advice:
  - Get up slowly, and sit down when the spinning starts.
  - Keep off ladders.
  - Ask about the Epley manoeuvre, a set of head movements that often cures it.
watch:
  - The spinning does not stop when you keep still.
  - You get weakness, slurred speech, double vision or a bad headache.
  - Your hearing drops suddenly.
