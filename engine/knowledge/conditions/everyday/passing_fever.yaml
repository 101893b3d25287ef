name: Self-limiting fever without a source
lay: A passing fever
aka: [non-specific fever, isolated fever]
icd10: R50.9
about: A fever for a day or two in someone who is otherwise well. It is usually a slight virus, or the first sign of a cold.
incidence: {0: 0, 0.3: 0, 1: 3000, 8: 2000, 20: 900, 50: 400, 80: 80}
duration: [4h, 2d]
choices: {onset: [hours], severity: [mild]}
opens: [fever]
findings:
  always: [fever]
  occasional: [fatigue, chills, malaise]
  rare: [sweating, appetite_loss, body_aches, facial_flushing]
  against: [high_fever, rigors, fever_over_5_days, feels_very_ill, neck_stiffness, drowsy, rash, dysuria]
varies:
  - when: age < 6y
    findings:
      usual: [well_between_symptoms]
urgency: self_care
raises:
  - {when: {any: [duration >= 3d, severity = severe, age < 1y, age >= 75y, frailty, weak_immunity, steroid_use,
      recent_travel, recent_surgery, pregnant, postpartum]}, to: today}
lasts: [1d, 3d]
resources: []
care: [rest, fluids, fever_care]
advice: ['Check again if a new symptom starts, as it may show the cause.']
watch:
  - The fever lasts three days with no clear cause.
  - Get emergency help for a stiff neck, a rash that does not fade when pressed, confusion or trouble breathing.
