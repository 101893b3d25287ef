name: Injury
for: injury
ask: [head_injury, limb_deformity, cannot_bear_weight, bony_tenderness]
rules:
  - when: {all: [injury_fall, hip_pain, cannot_bear_weight, age >= 60y]}
    level: ambulance
    reason: Being unable to stand after a fall can mean a broken hip.
    ask: false
    first_aid: keep_still
  - when: {all: [limb_deformity, {any: [wound, thigh_pain, hip_pain]}]}
    level: ambulance
    reason: This may be a serious break that should not be moved without help.
    ask: false
    first_aid: keep_still
  - when:
      all:
        - {any: [chest_injury, abdominal_injury]}
        - {any: [fainting, lightheaded, breathlessness_at_rest, coughing_blood]}
    level: ambulance
    reason: This injury may have caused damage inside the body.
    ask: false
    first_aid: shock
  - when: {all: [back_injury, {any: [leg_weakness, saddle_numbness, urinary_retention]}]}
    level: ambulance
    reason: A back injury with these signs can involve the spinal cord.
    ask: false
    first_aid: keep_still
  - when:
      any:
        - {all: [limb_pain_severe, {any: [numbness, injury_crush]}]}
        - {all: [joint_cannot_move, {any: [no injury_stubbed_or_jammed, limb_pain_severe, shoulder_pain, elbow_pain,
            hip_pain, knee_pain, wrist_pain, ankle_pain]}]}
        - blood_in_urine
    level: emergency
    reason: This injury needs an X-ray or other tests now.
    ask: false
  - when: {all: [{any: [chest_injury, abdominal_injury, back_injury]}, {any: [anticoagulant, bleeding_disorder]}]}
    level: emergency
    reason: With a bleeding risk, this injury can bleed inside the body.
    ask: false
  - when: {all: [{any: [face_injury, eye_injury]}, vision_change]}
    level: emergency
    reason: Changed sight after an injury needs an urgent check.
    ask: false
  - when: {any: [bony_tenderness, limb_pain_severe, {all: [pop_at_onset, {any: [knee_swelling, achilles_pain]}]}]}
    level: today
    reason: This injury may be a break or a torn tendon or ligament.
    ask: false
  - when: {any: [joint_cannot_move, joint_slipped_out]}
    level: today
    reason: A joint that will not move, or slipped out, should be examined today.
    ask: false
  - when: {all: [age < 6mo, injury_fall]}
    level: emergency
    reason: A young baby can be badly hurt by a fall and still look well.
    ask: false
