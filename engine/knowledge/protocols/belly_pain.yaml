name: Belly pain
for: abdominal_pain
ask: [abdominal_pain_severe, rigid_abdomen, black_stool, drowsy, lightheaded]
rules:
  - when: {all: [could_be_pregnant, {any: [abdominal_pain_lower, vaginal_bleeding]}]}
    level: emergency
    reason: Low belly pain when pregnancy is possible can be a pregnancy outside the womb.
  - when:
      all:
        - {any: [pregnant, could_be_pregnant, missed_period]}
        - {any: [fainting, shoulder_tip_pain, {all: [lightheaded, {any: [vaginal_bleeding,
            abdominal_pain_lower_one_side, abdominal_pain_severe]}]}]}
    level: ambulance
    reason: These signs can mean a pregnancy outside the womb is bleeding.
    ask: false
    first_aid: shock
  - when:
      all:
        - missed_period
        - {any: [abdominal_pain_lower_one_side, abdominal_pain_right_lower, abdominal_pain_left_lower,
            vaginal_bleeding]}
    level: emergency
    reason: Belly pain with a late period can be a pregnancy outside the womb.
    ask: false
  - when:
      any:
        - known_aneurysm
        - abdominal_lump_pulsating
        - {all: [age >= 60y, abdominal_pain_sudden, abdominal_pain_to_back]}
    level: ambulance
    reason: This pain could come from the main blood vessel in the belly.
    ask: false
    first_aid: shock
  - when:
      all:
        - abdominal_pain_severe
        - {any: [{all: [cold_sweat, age >= 50y]}, atrial_fibrillation_history, confusion]}
    level: ambulance
    reason: Severe belly pain with these signs can mean a blocked or leaking blood vessel.
    ask: false
  - when: {all: [abdominal_pain_severe, abdominal_pain_sudden, {any: [age >= 60y, cold_sweat, ulcer_history]}]}
    level: ambulance
    reason: Sudden, severe belly pain like this can mean that something inside has burst.
    ask: false
    first_aid: shock
  - when:
      all:
        - abdominal_pain_right_lower
        - {any: [abdominal_pain_worse_movement, abdominal_pain_moved_to_right_lower, fever]}
    level: emergency
    reason: Pain low on the right with these signs can be appendicitis.
  - when: abdominal_pain_moved_to_right_lower
    level: emergency
    reason: Pain that moves to the lower right of the belly can be appendicitis.
    ask: false
  - when: {any: [jaundice, {all: [abdominal_pain_right_upper, fever]}]}
    level: emergency
    reason: Belly pain with yellow skin, or under the right ribs with fever, can be a bile infection.
    ask: false
  - when: {all: [vomiting, abdominal_swelling, constipation]}
    level: emergency
    reason: Pain, swelling and vomiting without passing poo can be a blocked bowel.
    ask: false
  - when: {any: [abdominal_injury, testicular_pain, sickle_cell]}
    level: emergency
    reason: Belly pain with an injury, testicle pain or sickle cell needs a hospital check.
    ask: false
  - when: {all: [age < 3y, drawing_up_legs, {any: [pallor, drowsy, blood_in_stool]}]}
    level: emergency
    reason: Bouts of pain with these signs can mean the bowel has folded into itself.
    ask: false
  - when: {all: [liver_disease, abdominal_swelling, fever]}
    level: emergency
    reason: With liver disease, fluid in the belly can become infected.
    ask: false
  - when: {all: [age >= 60y, abdominal_pain_lower, urinary_retention]}
    level: emergency
    reason: Low belly pain with no pee coming means the bladder needs draining.
  - when: {all: [abdominal_pain_constant, {any: [fever, abdominal_pain_worse_movement, age >= 65y]}, duration < 2w]}
    level: today
    reason: Steady belly pain like this should be examined today.
    ask: false
  - when: {any: [weak_immunity, weight_loss_surgery, {all: [inflammatory_bowel_history, fever]}]}
    level: today
    reason: With this history, belly pain should be examined today.
    ask: false
  - when: duration >= 3w
    level: soon
    reason: Belly pain that goes on for weeks needs a check-up.
    ask: false
  - when: {all: [missed_period, {any: [dizziness, intrauterine_device, previous_ectopic]}, duration < 2w]}
    level: emergency
    reason: Belly pain with a late period can be a pregnancy outside the womb.
    ask: false
  - when: {all: [abdominal_pain_to_back, abdominal_pain_better_leaning_forward, {any: [vomiting, nausea]}, duration < 1w]}
    level: emergency
    reason: This pattern of pain can mean an inflamed pancreas.
    ask: false
