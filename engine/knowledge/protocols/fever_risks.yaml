name: Fever with weak immunity or after travel
for: {any: [fever, rigors]}
always_ask: true
rules:
  - when: weak_immunity
    level: emergency
    reason: With a weak immune system, a fever can turn serious within hours.
  - when: {all: [recent_travel, malaria_area_travel]}
    level: emergency
    reason: A fever after visiting a malaria area needs a blood test now.
  - when: {any: [sickle_cell, dialysis, antithyroid_drug, inherited_metabolic_disorder]}
    level: emergency
    reason: With this condition or medicine, a fever needs blood tests now.
    ask: false
  - when:
      any: [steroid_use, active_cancer, injecting_drugs, heart_valve_disease, urinary_catheter, recent_surgery,
             frailty]
    level: today
    reason: With this history, a fever should be checked today.
    ask: false
  - when:
      any: [mosquito_exposure, recent_spinal_procedure, recent_hospital_stay, congenital_heart_disease, liver_disease]
    level: today
    reason: After this exposure, or with this history, a fever should be checked today.
    ask: false
