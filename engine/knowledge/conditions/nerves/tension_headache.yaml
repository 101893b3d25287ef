name: Tension-type headache
lay: Tension headache
aka: [tension headache, stress headache, muscle contraction headache]
icd10: G44.209
about: The common, everyday headache. It feels like pressure on both sides and is often linked to stress or tiredness.
incidence: {2: 0, 5: 400, 12: 1800, 25: 3000, 45: 2800, 65: 1400, 85: 700}
female: 0.58
risks: {recent_stress: 3, anxiety_history: 1.5, depression_history: 1.4, missed_meals: 1.5, high_caffeine: 1.3,
    long_screen_use: 1.8, short_sleep: 1.8, low_fluid_intake: 1.3}
duration: [3h, 1y]
choices: {onset: [hours, days, gradual], severity: [mild, moderate]}
opens: [headache]
findings:
  0.99: [headache]
  0.88: [headache_both_sides]
  usual: [headache_tight_band]
  0.55: [headache_recurrent, headache_forehead]
  common: [symptoms_worse_with_stress]
  0.35: [headache_temple, headache_back_of_head, fatigue, symptoms_recurrent]
  0.28: [neck_pain]
  occasional: [insomnia, anxiety, muscle_stiffness, neck_stiffness]
  0.15: [headache_most_days]
  0.12: [scalp_tenderness, poor_concentration, irritability, shoulder_pain, eye_strain, headache_around_eye,
      headache_throbbing]
  0.08: [headache_one_sided, photophobia, phonophobia, dizziness, teeth_grinding, headache_from_neck, low_mood,
      appetite_loss, shoulder_stiffness]
  against: [headache_severe, headache_worse_activity, headache_wakes_from_sleep, headache_thunderclap, vomiting,
      fever, visual_aura]
urgency: self_care
raises:
  - {when: {any: [headache_most_days, headache_progressive]}, to: soon}
service: pharmacy
lasts: [30min, 1w]
care: [pain_relief, fluids, rest]
advice:
  - Eat and sleep at regular times, and take breaks from screens.
  - Try not to use painkillers on more than two days a week.
watch:
  - The headache becomes sudden or very bad, or wakes you at night.
  - You get vomiting, weakness, confusion or trouble seeing.
