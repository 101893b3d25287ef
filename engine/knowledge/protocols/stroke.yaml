name: Signs of a stroke or mini-stroke
for: {any: [face_droop, one_sided_numbness, unsteady_sudden, vision_loss_sudden, neuro_symptoms_resolved]}
rules:
  - when:
      all:
        - {any: [face_droop, one_sided_numbness]}
        - {any: [age >= 60y, atrial_fibrillation_history, previous_stroke, limb_weakness, unsteady, double_vision,
            headache_severe]}
    level: ambulance
    reason: At this age, or with these signs, this must be treated as a stroke.
    ask: false
    first_aid: stroke
  - when:
      any:
        - {all: [unsteady_sudden, {any: [double_vision, difficulty_swallowing, clumsiness, vision_loss_sudden]}]}
        - {all: [vision_loss_sudden, {any: [confusion, {all: [headache_severe, vision_loss_side]}]}]}
    level: ambulance
    reason: Sudden trouble with balance or sight like this can be a stroke.
    ask: false
    first_aid: stroke
  - when:
      all:
        - neuro_symptoms_resolved
        - {any: [age >= 50y, atrial_fibrillation_history, previous_stroke, sickle_cell]}
    level: emergency
    reason: Signs that came and went can be a mini-stroke, and a full stroke may follow.
    ask: false
    first_aid: stroke
