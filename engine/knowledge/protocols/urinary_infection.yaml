name: Urinary symptoms
for: {any: [dysuria, urinary_frequency, urinary_urgency, cloudy_smelly_urine]}
ask: [fever, flank_pain, blood_in_urine, urinary_retention]
rules:
  - when: {all: [pregnant, {any: [dysuria, cloudy_smelly_urine, urinary_urgency]}]}
    level: today
    reason: A urine infection in pregnancy needs treatment today.
  - when:
      all:
        - {any: [fever, rigors]}
        - {any: [vomiting_persistent, feels_very_ill, pregnant, low_blood_pressure_reading]}
    level: emergency
    reason: A urine infection with these signs may be spreading to the blood.
    ask: false
  - when: {any: [fever, rigors]}
    level: today
    reason: Urine symptoms with a fever can mean the infection has reached a kidney.
    ask: false
  - when: {all: [dysuria, {any: [age < 12y, diabetes, weak_immunity, urinary_catheter, kidney_disease]}]}
    level: today
    reason: A urine infection is riskier at this age or with this history.
    ask: false
  - when: {all: [dysuria, urinary_frequency]}
    level: soon
    reason: Stinging and frequent urine often mean an infection that needs treatment.
    ask: false
