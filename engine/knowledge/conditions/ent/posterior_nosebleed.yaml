name: Posterior epistaxis
lay: Heavy nosebleed from the back of the nose
aka: [posterior nosebleed, severe epistaxis, uncontrolled epistaxis]
icd10: R04.0
about: A blood vessel deep in the nose is bleeding. Pinching often does not stop it.
incidence: {5: 0, 25: 4, 50: 20, 70: 80, 85: 150}
female: 0.4
risks: {anticoagulant: 6, antiplatelet: 2.5, hypertension: 2.5, bleeding_disorder: 8, heavy_alcohol: 1.7,
    liver_disease: 2, recent_surgery: 2, nsaid_use: 1.4}
duration: [20min, 10h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [nosebleed]
findings:
  always: [nosebleed]
  0.9: [nosebleed_wont_stop, nosebleed_down_throat]
  usual: [lightheaded]
  0.3: [postnasal_drip, dizziness, nausea, high_blood_pressure_reading, nosebleed_recurrent]
  occasional: [blocked_nose, pallor, fast_pulse, anxiety, low_haemoglobin]
  0.1: [coughing_blood, vomiting, vomiting_blood, general_weakness, bleeding_easily, headache, easy_bruising,
      black_stool, low_blood_pressure_reading]
  rare: [fainting]
urgency: emergency
raises:
  - {when: {any: [fainting, breathlessness]}, to: ambulance}
lasts: [1d, 5d]
resources: [labs, procedure, specialist]
first_aid: nosebleed
advice: ['Lean forward, pinch the soft part of the nose and spit out the blood.']
watch: [You feel faint or short of breath.]
