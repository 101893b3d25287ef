name: Calf muscle strain
lay: Pulled calf muscle
aka: [calf strain, gastrocnemius strain, pulled calf, calf muscle tear, tennis leg, leg muscle strain]
icd10: S86.119A
about: A muscle at the back of the lower leg has been overstretched or partly torn. It often happens while running or jumping.
incidence: {3: 0, 10: 80, 22: 300, 45: 450, 65: 220, 85: 70}
female: 0.38
risks: {strenuous_exercise: 8, repetitive_activity: 1.5, running_or_jumping_sport: 2.5}
duration: [2h, 10d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [leg_pain, calf_pain, injury]
findings:
  always: [leg_pain]
  0.93: [calf_pain, leg_pain_one_sided]
  0.85: [leg_swelling_one_sided, leg_swelling_one_sided_at_bite_or_knock]
  usual: [pain_worse_with_use, injury_during_sport, injury, knee_pain_back]
  0.6: [injury_sudden_stretch]
  0.55: [limp]
  common: [achilles_pain]
  0.25: [pop_at_onset, muscle_stiffness, muscle_cramps, leg_swelling]
  occasional: [ankle_swelling]
  0.15: [bruising, muscle_spasms]
  0.1: [cannot_stand_on_tiptoe, injury_twisting]
  rare: [cannot_bear_weight, limb_pain_severe, ankle_pain, knee_pain, limb_weakness]
  against: [fever, breathlessness, chest_pain, leg_swelling_both, bony_tenderness]
urgency: self_care
raises:
  - {when: {any: [previous_clot, recent_surgery, immobility, active_cancer, pregnant, pop_at_onset]}, to: today}
  - {when: duration >= 3w, to: soon}
lasts: [1w, 6w]
care: [sprain_care, pain_relief]
advice: ['Walk gently as the pain allows, and build back up to sport slowly.']
watch:
  - The calf becomes swollen, warm or red, or you cannot stand on tiptoe.
  - You become breathless or get chest pain.
