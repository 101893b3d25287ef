name: Vasovagal syncope
lay: Simple faint
aka: [simple faint, reflex syncope, neurocardiogenic syncope, vasovagal episode, vasovagal attack]
icd10: R55
about: Blood pressure dropped for a moment, often after heat, pain or long standing. Recovery is quick once lying down.
incidence: {1: 10, 6: 120, 15: 900, 25: 600, 45: 350, 75: 550}
female: 0.62
risks: {missed_meals: 2.5, pregnant: 2, recent_stress: 1.3, low_fluid_intake: 2, recent_vaccination: 2}
duration: [2min, 1d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [fainting, dizziness]
findings:
  0.93: [fainting_quick_recovery, lightheaded]
  0.88: [fainting]
  0.85: [blurred_vision]
  0.8: [fainting_with_trigger, dizziness]
  0.55: [pallor, nausea, sweating, cold_sweat]
  common: [injury_fall]
  0.33: [vision_change, fatigue, fainting_recurrent, general_weakness, lightheaded_on_standing]
  occasional: [fainting_on_standing, symptoms_recurrent, vision_greys_out_seconds]
  0.12: [tinnitus, hot_flushes, palpitations, slow_pulse, low_blood_pressure_reading, anxiety, heat_exposure, tremor]
  0.1: [facial_flushing]
  rare: [vomiting, muscle_twitching, injury, headache, abdominal_pain]
  against: [fainting_on_exertion, fainting_without_warning, chest_pain, confusion, seizure_tongue_bite]
urgency: self_care
raises:
  - {when: {all: [fainting, {any: [heart_disease, family_sudden_death, pregnant, age >= 60y]}]}, to: today}
  - {when: {all: [fainting, no fainting_with_trigger]}, to: soon}
  - {when: fainting_recurrent, to: soon}
lasts: [1min, 2h]
resources: [labs, ecg_xray]
care: [fluids]
advice:
  - If you feel faint, lie down and raise your legs. In late pregnancy, lie on your side.
  - Get up slowly, and have a drink and a snack.
  - Book a check-up if this was your first faint.
watch:
  - You faint during exercise, while lying down or with no warning.
  - You have chest pain, a racing heart or a head injury, or do not recover quickly.
