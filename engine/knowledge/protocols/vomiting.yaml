name: Vomiting
for: vomiting
ask: [vomiting_green, vomiting_persistent, no_urine_12_hours, abdominal_pain_severe, drowsy, fast_breathing]
rules:
  - when: {all: [fast_breathing, {any: [drowsy, fruity_breath, thirst]}]}
    level: emergency
    reason: Vomiting with fast breathing and these signs can mean acid in the blood, as in new diabetes.
  - when: {all: [diabetes, {any: [type_1_diabetes, insulin_or_sulfonylurea, sglt2_inhibitor, vomiting_persistent]}]}
    level: today
    reason: Vomiting can quickly upset diabetes and its treatment.
  - when: {all: [vomiting_blood, {any: [fainting, lightheaded, liver_disease, black_stool, confusion]}]}
    level: ambulance
    reason: Vomiting blood with these signs can mean heavy bleeding.
    ask: false
    first_aid: shock
  - when: {all: [vomiting_persistent, {any: [drowsy, age < 1y, sunken_eyes, kidney_disease]}]}
    level: emergency
    reason: Keeping nothing down can quickly cause serious fluid loss.
    ask: false
  - when: {all: [vomiting_projectile, age < 4mo]}
    level: emergency
    reason: Forceful vomiting in a young baby can mean the stomach outlet is blocked.
    ask: false
  - when: {any: [inherited_metabolic_disorder, brain_shunt]}
    level: emergency
    reason: With this condition, vomiting can be the start of a crisis.
    ask: false
  - when: {all: [reduced_urine, {any: [dry_mouth, sunken_eyes, no_tears, age < 5y, age >= 75y]}]}
    level: today
    reason: These are signs that the body is running short of fluid.
    ask: false
  - when: {any: [lithium, digoxin, {all: [age < 3mo, poor_feeding]}]}
    level: today
    reason: Vomiting is riskier with these medicines, or in a young baby who feeds poorly.
    ask: false
  - when:
      all:
        - abdominal_pain_right_lower
        - {any: [abdominal_pain_worse_movement, abdominal_pain_moved_to_right_lower, fever]}
    level: emergency
    reason: Appendicitis can look like a tummy bug.
