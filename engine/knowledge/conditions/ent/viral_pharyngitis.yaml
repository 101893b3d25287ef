name: Acute viral pharyngitis
lay: Sore throat from a virus
aka: [viral sore throat, acute pharyngitis, viral throat infection]
icd10: J02.9
about: A virus has inflamed the throat. It usually clears within a week without antibiotics.
incidence: {0: 850, 3: 6000, 10: 8300, 22: 6400, 45: 3100, 75: 1130}
female: 0.56
risks: {sick_contact: 2, nursery_or_school: 1.3}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [sore_throat, painful_swallowing]
findings:
  always: [sore_throat]
  0.95: [swollen_glands_neck]
  usual: [red_throat]
  0.6: [painful_swallowing, cough_dry, runny_nose_clear]
  0.55: [swollen_glands_tender]
  common: [cough, malaise, fatigue, headache]
  0.4: [swollen_glands]
  0.35: [fever, runny_nose, blocked_nose]
  occasional: [hoarse_voice, body_aches, sneezing, appetite_loss, itchy_throat]
  0.18: [tonsils_swollen]
  0.1: [chills, ear_pain, difficulty_swallowing, sore_throat_severe, postnasal_drip, bad_breath]
  0.08: [throat_clearing, neck_pain]
  0.07: [tonsil_pus]
  rare: [red_eye, mouth_ulcers, nausea, diarrhoea, dry_mouth, lump_in_throat_feeling, watery_eyes, abdominal_pain,
      vomiting]
  against: [strep_test_positive, high_fever, cannot_swallow_fluids]
varies:
  - when: age < 5y
    findings:
      0.6: [fever]
      common: [poor_feeding, irritable_child]
urgency: self_care
raises:
  - {when: {any: [weak_immunity, antithyroid_drug, {all: [fever, tonsil_pus]}]}, to: today}
  - {when: duration > 10d, to: soon}
service: pharmacy
lasts: [3d, 8d]
care: [sore_throat_care, pain_relief, fluids, rest]
advice: [Cool drinks and soft food are easier to swallow.]
watch:
  - You cannot swallow drinks or open your mouth fully.
  - It gets much worse on one side.
  - It is no better after a week.
