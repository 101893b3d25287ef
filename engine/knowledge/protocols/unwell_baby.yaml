name: Unwell baby
for:
  all:
    - age < 1y
    - {any: [poor_feeding, crying_excessively, irritable_child, vomiting, drowsy, jaundice, less_responsive_child]}
ask: [fever, floppy, less_responsive_child, not_feeding_at_all, grunting, reduced_urine]
rules:
  - when:
      all:
        - age < 3mo
        - {any: [drowsy, less_responsive_child, {all: [poor_feeding, {any: [fast_breathing, reduced_urine, pallor,
            jaundice]}]}]}
    level: emergency
    reason: Young babies can become very ill with few signs.
    ask: false
  - when: {all: [jaundice, {any: [age < 1d, pale_stool, dark_urine]}]}
    level: emergency
    reason: Yellow skin on the first day, or with pale poo or dark urine, needs tests now.
    ask: false
  - when: {all: [sweaty_breathless_feeding, {any: [fast_breathing, pallor]}]}
    level: emergency
    reason: Struggling to feed like this can come from the heart.
    ask: false
  - when: {any: [{all: [poor_feeding, age < 3mo]}, reduced_urine, sunken_fontanelle, sweaty_breathless_feeding]}
    level: today
    reason: A baby who is not taking enough milk should be seen today.
    ask: false
