name: After tonsil or throat surgery
for: {any: [throat_surgery, bleeding_after_throat_surgery]}
rules:
  - when: {all: [bleeding_after_throat_surgery, {any: [fainting, lightheaded, breathlessness, vomiting_blood]}]}
    level: ambulance
    reason: This bleed may be heavy, or may block the airway.
    ask: false
  - when: {any: [coughing_blood, vomiting_blood, nosebleed, gum_bleeding]}
    level: emergency
    reason: Any bleed after throat surgery can suddenly become heavy.
    ask: false
  - when: {any: [fever, reduced_urine]}
    level: today
    reason: Call the surgical team or a doctor about this today.
    ask: false
