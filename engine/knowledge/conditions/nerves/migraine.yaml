name: Migraine
lay: Migraine
aka: [migraine headache, migraine without aura, migraine attack]
icd10: G43.909
about: Attacks of throbbing headache, often with sickness and a dislike of light. They are painful but do no lasting harm.
incidence: {2: 0, 5: 250, 12: 1100, 25: 2100, 40: 2100, 55: 1100, 70: 350, 85: 120}
female: 0.75
risks: {migraine_history: 10, family_migraine: 2.5, recent_stress: 1.5, oestrogen_use: 1.3, missed_meals: 1.5,
    short_sleep: 1.5, family_same_problem: 2}
duration: [3h, 2y]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [headache, visual_aura, vomiting]
findings:
  always: [headache]
  0.8: [blurred_vision]
  usual: [headache_throbbing, headache_recurrent, headache_worse_activity, nausea, photophobia,
      abdominal_pain_recurrent]
  0.6: [headache_one_sided, headache_severe, phonophobia, symptoms_recurrent]
  common: [headache_temple, headache_forehead, headache_around_eye, fatigue, headache_worse_bending, lightheaded,
      vomiting_recurrent_bouts]
  0.3: [vomiting, headache_both_sides, vision_change, dizziness, appetite_loss, symptoms_worse_with_stress]
  occasional: [headache_with_periods, headache_back_of_head, headache_stabbing, headache_worse_cough_strain,
      poor_concentration, neck_pain, malaise, pallor, irritability, vertigo]
  0.15: [visual_aura]
  0.12: [scalp_tenderness, sensory_sensitivity, headache_most_days, headache_tight_band]
  0.1: [flashes_of_light, numbness, neck_stiffness, eye_pain, headache_wakes_from_sleep]
  rare: [facial_pain, abdominal_pain, headache_with_tearing_eye, blocked_nose, watery_eyes, daytime_sleepiness]
  against: [fever, headache_progressive, headache_thunderclap]
varies:
  - when: age < 12y
    findings:
      usual: [headache_both_sides]
      common: [vomiting, pallor]
      0.3: [abdominal_pain]
      occasional: [headache_one_sided]
urgency: self_care
raises:
  - {when: {all: [headache_severe, no headache_recurrent, no migraine_history]}, to: today}
  - {when: {all: [no headache_recurrent, no migraine_history]}, to: soon}
  - {when: {any: [headache_most_days, age < 12y, frequent_painkillers, {all: [visual_aura, oestrogen_use]}]}, to: soon}
service: pharmacy
lasts: [4h, 3d]
resources: [iv_fluids, injected_drugs]
care: [pain_relief, fluids, rest]
advice:
  - Rest in a dark, quiet room.
  - Keep a diary of attacks, and book an appointment if they are frequent or hard to control.
watch:
  - The headache is sudden and extreme, or unlike your usual attacks.
  - You get weakness, trouble speaking, confusion, or a fever with a stiff neck.
  - The headache lasts over three days, or changes in your sight last over an hour.
