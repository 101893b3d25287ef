name: Vestibular migraine
lay: Migraine with spinning dizziness
aka: [migrainous vertigo, migraine-associated vertigo, migraine-related vestibulopathy]
icd10: G43.809
about: Migraine can cause spells of spinning, with or without a headache.
incidence: {3: 0, 10: 35, 25: 110, 44: 200, 75: 45}
female: 0.78
risks: {migraine_history: 15, family_migraine: 3, recent_stress: 1.5}
duration: [3h, 2y]
choices: {onset: [hours, sudden], severity: [moderate]}
opens: [dizziness, vertigo, headache]
findings:
  always: [dizziness]
  0.9: [vertigo, blurred_vision]
  usual: [vertigo_episodes_hours, nausea, symptoms_recurrent, photophobia, headache_recurrent]
  0.6: [headache, phonophobia, headache_throbbing]
  common: [unsteady, vertigo_on_head_movement, headache_one_sided]
  occasional: [vomiting, visual_aura, fatigue, poor_concentration, symptoms_during_travel, lightheaded,
      symptoms_worse_with_stress, vision_change, headache_with_periods, headache_severe, vertigo_brief,
      headache_worse_activity]
  0.1: [tinnitus, ear_fullness, nystagmus, anxiety, neck_pain]
  against: [hearing_loss, fever, dix_hallpike_positive]
urgency: soon
lasts: [1h, 3d]
resources: [iv_fluids, injected_drugs]
care: [rest, no_driving]
advice: ['Lie still in a dark room during attacks, and keep a diary.']
watch: ['You get weakness, double vision or slurred speech, or cannot walk.']
