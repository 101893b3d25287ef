name: "A gangrenous foot: operate, or try medicine?"
about: >-
  An older man has gangrene in one foot. An operation to remove the foot is fairly safe. Antibiotics may save the
  foot, but if they fail he could lose the leg, or his life. The better choice depends on how he feels about each result.
source: >-
  The case and most figures are from Peter Szolovits's MIT lecture on differential diagnosis. Its transcript gives no
  figures for removing the leg, so those two are illustrative.
outcomes:
  well: {name: Full health, utility: 1000}
  slow_recovery:
    name: Recovery after a long illness
    utility: 995
    imagine: You spend some hard weeks in hospital. Then you go home well, with both feet.
  without_foot:
    name: Life without the foot
    utility: 850
    imagine: You lose one foot. After some months you walk with an artificial one, and can do most things.
  without_leg:
    name: Life without the leg
    utility: 700
    imagine: You lose one leg above the knee. Walking is slow and tiring, and you often use a wheelchair.
  death: {name: Death, utility: 0}
chances:
  foot_operation_kills: {name: Dying from the foot operation, p: 0.01}
  medicine_cures: {name: Medicine curing the foot, p: 0.7}
  medicine_too_late: {name: Dying while medicine is tried, p: 0.05}
  leg_operation_kills: {name: Dying from the leg operation, p: 0.02}
  more_medicine_cures: {name: More medicine working after the spread, p: 0.6}
nodes:
  first_choice:
    choose:
      - {say: Remove the foot now, then: foot_operation}
      - {say: Try medicine first, then: medicine}
  foot_operation:
    chance:
      - {say: Lives without the foot, p: rest, then: without_foot}
      - {say: Dies, p: foot_operation_kills, then: death}
  medicine:
    chance:
      - {say: Recovers, p: medicine_cures, then: well}
      - {say: The gangrene spreads, p: rest, then: second_choice}
      - {say: Dies, p: medicine_too_late, then: death}
  second_choice:
    choose:
      - {say: Remove the leg, then: leg_operation}
      - {say: Go on with medicine, then: more_medicine}
  leg_operation:
    chance:
      - {say: Lives without the leg, p: rest, then: without_leg}
      - {say: Dies, p: leg_operation_kills, then: death}
  more_medicine:
    chance:
      - {say: Recovers slowly, p: more_medicine_cures, then: slow_recovery}
      - {say: Dies, p: rest, then: death}
