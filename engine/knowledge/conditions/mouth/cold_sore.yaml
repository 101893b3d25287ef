name: Herpes labialis
lay: Cold sore
aka: [cold sore, fever blister, oral herpes, herpes simplex labialis]
icd10: B00.1
about: A virus causes small blisters on the lip that scab over. They heal in about ten days, but can come back.
incidence: {0: 15, 5: 400, 20: 1300, 50: 900, 80: 450}
female: 0.58
risks: {sun_exposure: 2.2, recent_cold: 2, recent_stress: 1.6, weak_immunity: 2, cold_sore_history: 8}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [mild]}
opens: [lip_blisters]
findings:
  always: [lip_blisters]
  0.9: [rash_face, rash_around_mouth, numbness_around_mouth]
  usual: [rash_blisters, rash_blisters_clustered, rash_red]
  0.6: [symptoms_recurrent]
  common: [rash_painful, rash_recurrent, rash_pain_came_first, rash_itchy]
  0.3: [rash, numbness]
  occasional: [lip_swelling, mouth_pain, itching, rash_weeping, rash_golden_crust]
  0.1: [cracked_lips, swollen_glands, mouth_ulcers, burning_nerve_pain, symptoms_worse_with_stress]
  rare: [fever, malaise]
  against: [rash_widespread, rash_legs, rash_arms, rash_trunk]
urgency: self_care
raises:
  - {when: age < 2mo, to: emergency}
  - {when: {any: [red_eye, eye_pain, weak_immunity, rash_spreading, age < 1y]}, to: today}
service: pharmacy
lasts: [1w, 2w]
care: [pain_relief, hygiene]
advice:
  - Ask a pharmacist about a cold sore cream, which works best early.
  - Do not kiss anyone until it heals, above all a baby.
  - Wash your hands after touching it, and keep them from your eyes.
watch: [An eye becomes red or painful., 'The blisters spread, or have not started to heal in 10 days.']
