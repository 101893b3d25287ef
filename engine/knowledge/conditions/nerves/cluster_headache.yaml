name: Cluster headache
lay: Cluster headache
aka: [cluster headaches, episodic cluster headache]
icd10: G44.009
about: Short attacks of extreme pain around one eye. They come daily for weeks and need prescription treatment.
incidence: {8: 0, 15: 8, 25: 45, 45: 55, 65: 20, 85: 5}
female: 0.27
risks: {smoker: 3, heavy_alcohol: 1.5, family_same_problem: 3, recent_binge_drinking: 1.5}
duration: [1h, 1y]
choices: {onset: [sudden], severity: [severe]}
opens: [headache, eye_pain]
findings:
  always: [headache, headache_one_sided]
  0.95: [facial_pain_one_sided]
  0.9: [headache_severe, headache_around_eye, headache_with_tearing_eye, headache_recurrent, red_eye_one]
  usual: [headache_daily_clusters, headache_stabbing, watery_eyes, runny_nose_clear]
  0.6: [agitation, eye_pain, red_eye, headache_wakes_from_sleep, headache_temple, symptoms_recurrent,
      blocked_nose_one_side, eye_pain_severe]
  common: [runny_nose, blocked_nose, droopy_eyelid, headache_forehead]
  0.3: [photophobia, facial_pain, sweating, headache_throbbing]
  occasional: [eyelid_swelling, nausea, facial_flushing, phonophobia, symptoms_seasonal, insomnia, irritability]
  rare: [unequal_pupils, toothache, vomiting, pinpoint_pupils]
  against: [headache_both_sides, fever, headache_worse_activity, visual_aura, headache_tight_band]
urgency: soon
raises:
  - {when: no headache_recurrent, to: today}
lasts: [2w, 3mo]
resources: [injected_drugs]
advice:
  - Avoid alcohol and smoke during a run of attacks.
  - Note the time and length of each attack. Ordinary painkillers work too slowly to help.
watch:
  - An attack lasts over three hours, or your sight changes.
  - You get weakness or confusion, or the pain makes you think of ending your life.
