name: Labyrinthitis
lay: Inflamed inner ear
aka: [viral labyrinthitis, acute labyrinthitis, otitis interna]
icd10: H83.09
about: The inner ear is inflamed, often after a virus. It causes spinning with changed hearing.
incidence: {2: 0, 12: 10, 25: 45, 50: 90, 80: 60}
female: 0.58
risks: {recent_cold: 6, recent_sore_throat: 2}
duration: [8h, 2w]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [dizziness, vertigo, hearing_loss, tinnitus]
findings:
  always: [dizziness, vertigo]
  0.9: [nausea, hearing_loss_one_side]
  usual: [hearing_loss, vertigo_constant, unsteady, nystagmus, tinnitus_one_side]
  0.6: [tinnitus, vomiting, vertigo_on_head_movement]
  common: [hearing_loss_sudden]
  0.3: [ear_fullness, malaise]
  occasional: [ear_pain, fatigue, headache, lightheaded, pallor, unsteady_sudden, vomiting_persistent]
  0.1: [fever, runny_nose, blocked_nose, sweating, blurred_vision, vision_change, anxiety, appetite_loss]
  rare: [ear_discharge, sore_throat, cough]
  against: [vertigo_brief, one_sided_weakness, speech_difficulty, double_vision]
urgency: today
lasts: [1w, 6w]
resources: [iv_fluids, injected_drugs]
care: [no_driving, fluids]
advice: ['Lie still, sip water and get up slowly.']
watch: ['You get weakness, double vision, slurred speech or cannot walk.']
