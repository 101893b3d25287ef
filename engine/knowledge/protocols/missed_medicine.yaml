name: Missed essential medicine
for: {any: [medicine_run_out, stopped_medicine]}
ask: [essential_medicine_missed]
rules:
  - when:
      all:
        - medicine_run_out
        - {any: [{all: [type_1_diabetes, insulin_or_sulfonylurea]}, {all: [adrenal_insufficiency_history,
            steroid_use]}]}
    level: emergency
    reason: Going without insulin or replacement steroids can be dangerous within hours.
    ask: false
  - when:
      all:
        - medicine_run_out
        - {any: [antiepileptic_use, epilepsy_history, insulin_or_sulfonylurea, anticoagulant, steroid_use,
            immunosuppressant, lithium, antipsychotic_use, parkinsons_history, hiv, sedative_use, beta_blocker]}
    level: today
    reason: Some medicines are not safe to miss, so get a supply today.
    ask: false
    service: pharmacy
