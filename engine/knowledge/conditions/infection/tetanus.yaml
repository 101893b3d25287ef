name: Tetanus
lay: Tetanus
aka: [lockjaw, generalised tetanus, Clostridium tetani infection]
icd10: A35
about: Germs in a wound make a poison that causes a stiff jaw and painful spasms. It is rare in people who are vaccinated.
incidence: {0: 0.005, 20: 0.015, 50: 0.025, 80: 0.07}
risks: {unvaccinated: 60, injecting_drugs: 20, diabetes: 2, outdoor_exposure: 3, farm_animal_contact: 3}
duration: [12h, 10d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [jaw_stiffness, muscle_spasms, muscle_stiffness, difficulty_swallowing, back_pain]
findings:
  always: [jaw_stiffness]
  0.85: [muscle_stiffness, muscle_spasms]
  usual: [cannot_open_mouth, wound, neck_stiffness, difficulty_swallowing]
  common: [muscle_spasms_whole_body, wound_puncture, wound_dirty, jaw_pain, back_pain, back_stiffness, sweating,
      fast_pulse, muscle_cramps, injury, getting_worse_quickly, neck_pain]
  0.3: [fever, rigid_abdomen, irritability, agitation]
  occasional: [headache, drooling, breathlessness, high_blood_pressure_reading, wound_infected, sore_throat,
      body_aches, brisk_reflexes, malaise, muscle_twitching, abdominal_pain, raised_ck, painful_swallowing]
  0.1: [palpitations, facial_pain]
  rare: [seizure, animal_bite, phonophobia]
  against: [confusion]
urgency: ambulance
lasts: [4w, 4mo]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
advice:
  - Stay somewhere quiet and dim, as noise and light can set off spasms.
  - Do not eat or drink.
  - Tell the crew about any recent wound.
watch: [Spasms make it hard to breathe or swallow.]
