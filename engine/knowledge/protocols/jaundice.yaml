name: Yellow skin or eyes
for: jaundice
ask: [fever, drowsy, confusion]
rules:
  - when: {all: [age >= 1y, {any: [confusion, vomiting_blood]}]}
    level: ambulance
    reason: Yellow skin with confusion or vomiting blood can mean the liver is failing.
    ask: false
  - when: {any: [jaundice_first_day, {all: [age < 3mo, {any: [irritable_child, muscle_stiffness, reduced_urine]}]}]}
    level: emergency
    reason: Yellow skin on the first day, or in a baby who is unwell, needs a blood test now.
    ask: false
  - when:
      any:
        - drowsy
        - rigors
        - high_fever
        - black_stool
        - bleeding_easily
        - vomiting_persistent
        - pregnant
        - wild_mushrooms_eaten
        - {all: [fever, liver_disease]}
    level: emergency
    reason: Yellow skin with these signs needs blood tests now.
    ask: false
  - when: {all: [pallor, {any: [cola_urine, breathlessness, broad_beans_eaten]}]}
    level: emergency
    reason: Looking both pale and yellow can mean red blood cells are breaking down.
    ask: false
