name: Acute viral pharyngitis
lay: Sore throat from a virus
aka: [viral sore throat, acute pharyngitis, viral tonsillitis, viral throat infection]
icd10: J02.9
about: A virus has inflamed the throat. It usually clears within a week without antibiotics.
incidence: {0: 1000, 3: 8000, 10: 11000, 22: 8000, 45: 3500, 75: 1200}
female: 0.56
risks: {sick_contact: 2, nursery_or_school: 1.3}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [sore_throat, painful_swallowing]
findings:
  always: [sore_throat]
  0.95: [swollen_glands_neck]
  usual: [red_throat]
  0.6: [painful_swallowing]
  common: [cough, cough_dry, malaise, fatigue, headache, swollen_glands_tender]
  0.35: [fever, runny_nose, blocked_nose, swollen_glands]
  occasional: [hoarse_voice, tonsils_swollen, body_aches, sneezing, appetite_loss, itchy_throat]
  0.1: [tonsil_pus, chills, ear_pain, difficulty_swallowing, sore_throat_severe, postnasal_drip, bad_breath]
  rare: [red_eye, mouth_ulcers, nausea, diarrhoea]
  against: [strep_test_positive, high_fever, cannot_swallow_fluids]
varies:
- {when: age < 5y, findings: {0.6: [fever], common: [poor_feeding, irritable_child]}}
urgency: self_care
raises:
- {when: {any: [weak_immunity, antithyroid_drug, {all: [fever, tonsil_pus]}]}, to: today}
- {when: duration > 10d, to: soon}
service: pharmacy
lasts: [3d, 8d]
care: [sore_throat_care, pain_relief, fluids, rest]
advice: [Cool drinks and soft food are easier to swallow.]
watch: [You cannot swallow drinks or open your mouth fully., It gets much worse on one side.,
  It is no better after a week.]
