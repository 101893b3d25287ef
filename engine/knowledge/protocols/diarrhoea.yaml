name: Diarrhoea
for: diarrhoea
ask: [fever, blood_in_stool, no_urine_12_hours, abdominal_pain_severe, feels_very_ill, drowsy]
rules:
  - when: {all: [blood_in_stool, age < 12y, {any: [abdominal_pain, vomiting, duration >= 5d]}]}
    level: emergency
    reason: In a child, bloody diarrhoea like this needs blood tests, as it can harm the kidneys.
    ask: false
  - when: {all: [recent_antibiotics, {any: [diarrhoea_profuse, fever, recent_hospital_stay, age >= 65y]}]}
    level: today
    reason: Diarrhoea like this after antibiotics can be a bowel infection that needs a test.
  - when: {all: [blood_in_stool, {any: [reduced_urine, easy_bruising, {all: [age < 16y, pallor]}]}]}
    level: emergency
    reason: Bloody diarrhoea with these signs can affect the kidneys.
    ask: false
  - when:
      all:
        - {any: [sunken_eyes, sunken_fontanelle, reduced_urine]}
        - {any: [drowsy, less_responsive_child, {all: [cold_hands_feet, fast_breathing]}]}
    level: emergency
    reason: These are signs of serious fluid loss.
    ask: false
  - when: {all: [inflammatory_bowel_history, blood_in_stool, {any: [fever, diarrhoea_profuse]}]}
    level: emergency
    reason: This can be a severe flare of bowel disease.
    ask: false
  - when:
      any:
        - sunken_eyes
        - sunken_fontanelle
        - no_tears
        - {all: [reduced_urine, {any: [dry_mouth, age < 5y, age >= 75y]}]}
    level: today
    reason: These are signs that the body is running short of fluid.
    ask: false
  - when:
      any:
        - age < 3mo
        - weak_immunity
        - lithium
        - {all: [diarrhoea_profuse, {any: [age < 1y, age >= 75y, kidney_disease]}]}
    level: today
    reason: Diarrhoea is riskier at this age or with this history.
    ask: false
  - when: {all: [fever, undercooked_meat_or_eggs]}
    level: today
    reason: Diarrhoea with a fever after undercooked food can be a bacterial infection that needs a test.
  - when: {any: [duration > 7d, diarrhoea_over_4_weeks]}
    level: soon
    reason: Diarrhoea that lasts more than a week needs a check-up.
    ask: false
  - when:
      all:
        - abdominal_pain_right_lower
        - {any: [abdominal_pain_worse_movement, abdominal_pain_moved_to_right_lower, fever]}
    level: emergency
    reason: Appendicitis can look like a tummy bug.
