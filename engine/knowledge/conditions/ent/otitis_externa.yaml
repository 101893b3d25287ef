name: Acute otitis externa
lay: Ear canal infection (swimmer's ear)
aka: [otitis externa, swimmer's ear, outer ear infection, ear canal infection]
icd10: H60.90
about: The skin of the ear canal is inflamed or infected. Ear drops usually clear it.
incidence: {0: 100, 4: 900, 10: 1900, 25: 1100, 70: 1000}
risks: {swimming: 6, eczema_history: 2, psoriasis_history: 1.8, diabetes: 1.4, ear_poking: 4, fresh_water_exposure: 2}
duration: [1d, 10d]
choices: {onset: [days], severity: [moderate, mild]}
opens: [ear_pain, ear_itch, ear_discharge]
findings:
  0.9: [ear_pain, ear_canal_swollen]
  0.8: [ear_pain_on_touching, hearing_loss_one_side]
  usual: [jaw_pain_on_chewing, swollen_glands_neck, swollen_glands_tender]
  0.6: [ear_itch]
  common: [ear_discharge, ear_fullness]
  0.3: [hearing_loss]
  occasional: [outer_ear_swelling, ear_pain_severe]
  0.2: [symptoms_recurrent]
  0.1: [jaw_pain, swollen_glands, tinnitus, insomnia]
  rare: [fever, headache, malaise, facial_pain, itching, dizziness]
  against: [high_fever, eardrum_bulging]
varies:
  - when: age < 5y
    findings:
      common: [ear_pulling, irritable_child]
urgency: soon
raises:
  - {when: {any: [diabetes, weak_immunity, fever, outer_ear_swelling, ear_pain_severe]}, to: today}
lasts: [5d, 2w]
care: [pain_relief]
advice: ['Keep the ear dry, and do not swim.', 'Do not use cotton buds, earplugs or earphones.']
watch: [Redness spreads to the outer ear or face., You get a fever or very bad pain.]
