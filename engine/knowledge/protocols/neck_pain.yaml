name: Neck pain
for: {any: [neck_pain, neck_stiffness, neck_injury]}
ask: [neck_injury, limb_weakness, headache_thunderclap]
rules:
  - when: {all: [fever, neck_stiffness, {any: [headache, photophobia, vomiting, drowsy]}]}
    level: emergency
    reason: A stiff neck with fever and these signs can be meningitis.
  - when: {all: [neck_injury, {any: [limb_weakness, numbness, unsteady]}]}
    level: ambulance
    reason: A neck injury with weakness or numbness can involve the spinal cord.
    ask: false
    first_aid: keep_still
  - when: {all: [neck_injury, bony_tenderness, {any: [injury_fall, injury_road_accident]}]}
    level: ambulance
    reason: Pain on the neck bones after a fall or crash may be a break, so keep still.
    ask: false
    first_aid: keep_still
  - when: {all: [neck_injury, {any: [age >= 65y, bony_tenderness, cannot_bend_neck, osteoporosis_history]}]}
    level: emergency
    reason: This neck injury may need a scan.
    ask: false
    first_aid: keep_still
  - when: {all: [neck_pain, onset = sudden, {any: [vertigo, droopy_eyelid, unequal_pupils, double_vision]}]}
    level: emergency
    reason: Sudden neck pain with these signs can be a tear in a neck artery.
    ask: false
  - when: {any: [limb_weakness, unsteady, cancer_history]}
    level: today
    reason: Neck pain with weakness, poor balance or past cancer should be checked today.
    ask: false
