name: Vestibular neuritis
lay: Inflamed balance nerve
aka: [vestibular neuronitis, acute peripheral vestibulopathy, inner ear infection]
icd10: H81.20
about: The balance nerve of the inner ear is inflamed, often after a virus. It causes days of spinning, and needs telling apart from a stroke.
incidence: {2: 0, 12: 15, 25: 90, 50: 180, 80: 130}
female: 0.55
risks: {recent_cold: 4, recent_sore_throat: 1.6}
duration: [8h, 10d]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [dizziness, vertigo]
findings:
  0.99: [dizziness]
  always: [vertigo]
  0.85: [vertigo_constant, nausea, nystagmus]
  usual: [unsteady, blurred_vision, hearing_loss_one_side, tinnitus_one_side]
  0.6: [vomiting, vertigo_on_head_movement]
  occasional: [fatigue, malaise, sweating, pallor, unsteady_sudden, vomiting_persistent, appetite_loss, lightheaded]
  0.12: [ear_fullness, headache, vision_change, anxiety]
  0.08: [tinnitus]
  0.06: [runny_nose, sore_throat, general_weakness]
  0.05: [hearing_loss]
  against: [vertigo_brief, double_vision]
urgency: today
raises:
  - {when: {any: [headache_severe, previous_stroke, atrial_fibrillation_history, {all: [age >= 60y, {any:
        [hypertension, diabetes]}]}]}, to: emergency}
lasts: [1w, 6w]
resources: [iv_fluids, injected_drugs]
care: [no_driving, fluids, rest]
advice:
  - Lie still while the spinning is bad, and sip drinks.
  - Get help with stairs, and start moving gently as it eases.
watch:
  - You cannot stand or walk.
  - You get weakness, slurred speech, double vision or a bad headache.
  - Your hearing drops suddenly.
