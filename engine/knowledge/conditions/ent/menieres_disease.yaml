name: Meniere's disease
lay: Inner ear disorder with spinning attacks
aka: [Ménière's disease, Meniere disease, Meniere syndrome, endolymphatic hydrops]
icd10: H81.09
about: Fluid builds up in the inner ear. It causes attacks of spinning, ringing and muffled hearing.
incidence: {10: 0, 25: 15, 50: 65, 70: 55, 88: 25}
female: 0.6
risks: {migraine_history: 2, autoimmune_history: 1.6, family_same_problem: 2.5, recent_stress: 1.4}
duration: [3h, 3y]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [dizziness, vertigo, tinnitus, hearing_loss]
findings:
  always: [dizziness, vertigo]
  0.9: [vertigo_episodes_hours]
  usual: [tinnitus, hearing_loss, ear_fullness, nausea, hearing_loss_one_side, tinnitus_one_side, symptoms_recurrent,
      hearing_loss_fluctuating]
  0.6: [vomiting]
  common: [unsteady]
  0.3: [hearing_loss_gradual, nystagmus]
  occasional: [sweating, fatigue, vertigo_on_head_movement, anxiety, phonophobia]
  0.1: [headache, pallor, hearing_loss_sudden, lightheaded]
  rare: [recurrent_falls]
  against: [fever, vertigo_brief, fainting, ear_discharge]
urgency: soon
lasts: ongoing
care: [no_driving]
advice: [Lie still during an attack.]
watch: ['You get weakness, slurred speech or sudden deafness.']
