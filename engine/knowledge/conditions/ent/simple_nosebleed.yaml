name: Anterior epistaxis
lay: Nosebleed
aka: [nosebleed, epistaxis, nose bleed]
icd10: R04.0
about: A small blood vessel just inside the nose has burst. Firm pinching nearly always stops it.
incidence: {0: 10, 2: 300, 7: 1200, 25: 400, 50: 450, 80: 1300}
female: 0.46
risks: {anticoagulant: 4, antiplatelet: 2, hypertension: 1.3, recent_cold: 2, hay_fever_history: 1.6,
    bleeding_disorder: 5, decongestant_spray_use: 2, nsaid_use: 1.3, stimulant_use: 3}
duration: [10min, 1mo]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [nosebleed]
findings:
  0.99: [nosebleed]
  0.85: [nose_injury]
  common: [nosebleed_recurrent]
  occasional: [blocked_nose, symptoms_recurrent, nasal_crusting]
  0.1: [nosebleed_wont_stop, runny_nose, sneezing, itchy_nose, injury, nosebleed_down_throat]
  rare: [dizziness, nausea, high_blood_pressure_reading, anxiety, headache]
urgency: self_care
raises:
  - {when: {any: [anticoagulant, bleeding_disorder, easy_bruising, age < 2y]}, to: today}
  - {when: nosebleed_recurrent, to: soon}
lasts: [5min, 30min]
first_aid: nosebleed
advice:
  - Sit, lean forward and pinch the soft part of the nose for 15 minutes.
  - For a day afterwards, avoid blowing or picking the nose, hot drinks and heavy lifting.
watch: [It still bleeds after 15 minutes of pinching., You feel faint or swallow a lot of blood.]
