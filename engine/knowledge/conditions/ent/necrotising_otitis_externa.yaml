name: Necrotising otitis externa
lay: Ear infection spreading into bone
aka: [malignant otitis externa, necrotizing external otitis, skull base osteomyelitis]
icd10: H60.20
about: An ear canal infection has spread into the skull bone. It mostly affects older people with diabetes.
incidence: {20: 0, 45: 0.3, 65: 2.5, 85: 9}
female: 0.3
risks: {diabetes: 30, weak_immunity: 10, recent_antibiotics: 3, ear_poking: 2, swimming: 1.5}
duration: [1w, 2mo]
choices: {onset: [days, gradual], severity: [severe]}
opens: [ear_pain, ear_discharge]
findings:
  always: [ear_pain]
  0.9: [ear_pain_severe, ear_discharge, ear_canal_swollen, raised_crp_or_esr, hearing_loss_one_side]
  usual: [headache_one_sided, jaw_pain_on_chewing]
  0.6: [ear_pain_on_touching]
  common: [headache, hearing_loss, insomnia, ear_fullness, headache_temple, ear_discharge_long_lasting]
  0.3: [jaw_pain, outer_ear_swelling, pain_out_of_proportion, high_blood_sugar]
  occasional: [face_droop, fever, malaise, facial_pain, ear_discharge_bloody]
  0.1: [swelling_behind_ear, hoarse_voice, difficulty_swallowing, ear_itch, tinnitus, fatigue]
urgency: emergency
lasts: [6w, 3mo]
resources: [labs, scan, injected_drugs, specialist]
advice: [Keep the ear dry and bring your medicine list.]
watch: [Your face droops or you become confused.]
