# Acuity for a triage nurse. docs/acuity.md explains the keys and credits each standard.

# The first line that holds is used, so the last is for adults and for an unknown age.
# Children's upper pulse and breathing limits are the ESI's; the rest are model-authored.
vitals:
  pulse:
    - {when: age < 1mo, usual: [100, 190], safe: [80, 205]}
    - {when: age < 1y, usual: [100, 180], safe: [80, 200]}
    - {when: age < 3y, usual: [80, 140], safe: [60, 170]}
    - {when: age < 5y, usual: [70, 120], safe: [60, 150]}
    - {when: age < 12y, usual: [60, 120], safe: [50, 140]}
    - {usual: [51, 100], safe: [41, 130]}
  breathing_rate:
    - {when: age < 1mo, usual: [30, 60], safe: [20, 70]}
    - {when: age < 1y, usual: [25, 55], safe: [20, 60]}
    - {when: age < 3y, usual: [20, 40], safe: [15, 50]}
    - {when: age < 5y, usual: [20, 35], safe: [15, 40]}
    - {when: age < 12y, usual: [16, 30], safe: [12, 35]}
    - {usual: [12, 20], safe: [9, 24]}
  systolic:
    - {when: age < 1mo, usual: [65, 95], safe: [60, 110]}
    - {when: age < 1y, usual: [72, 105], safe: [70, 120]}
    - {when: age < 5y, usual: [82, 112], safe: [75, 130]}
    - {when: age < 10y, usual: [90, 120], safe: [82, 140]}
    - {when: age < 16y, usual: [95, 130], safe: [90, 160]}
    - {when: {any: [pregnant, postpartum]}, usual: [96, 139], safe: [90, 150]}
    - {usual: [101, 159], safe: [91, 219]}
  diastolic:
    - {when: age < 1y, usual: [30, 65], safe: [25, 80]}
    - {when: age < 12y, usual: [40, 80], safe: [35, 95]}
    - {when: {any: [pregnant, postpartum]}, usual: [50, 89], safe: [40, 109]}
    - {usual: [50, 99], safe: [40, 119]}
  oxygen_saturation:
    - {when: {all: [hypercapnic_failure, on_oxygen]}, usual: [88, 92], safe: [84, 96]}
    - {when: hypercapnic_failure, usual: [88, 100], safe: [84, 100]}
    - {usual: [96, 100], safe: [92, 100]}
  temperature:
    - {when: age < 3mo, usual: [36, 37.99], safe: [36, 37.99]}
    - {when: age < 6mo, usual: [36, 37.99], safe: [36, 38.99]}
    - {when: age < 5y, usual: [36, 37.99], safe: [36, 39.99]}
    - {usual: [36.05, 37.99], safe: [35.05, 39.99]}
  glucose:
    - {when: age < 1mo, usual: [2.6, 11], safe: [2.6, 14.9]}
    - {usual: [4, 11], safe: [3, 19.9]}
  capillary_refill:
    - {usual: [0, 2.99], safe: [0, 4.99]}
  coma_score:
    - {usual: [15, 15], safe: [13, 15]}
  pain_score:
    - {usual: [0, 6.99], safe: [0, 10]}

# Royal College of Physicians, 2017.
news2:
  not_for:
    - {when: age < 16y, reason: NEWS2 is not for children under 16.}
    - {when: pregnant, reason: NEWS2 is not for use in pregnancy.}
  scale_2: hypercapnic_failure
  parameters:
    breathing_rate:
      name: Respiratory rate
      scores: [{steps: {0: 3, 9: 1, 12: 0, 21: 2, 25: 3}}]
    oxygen_saturation:
      name: Oxygen saturation
      scores:
        - {when: {all: [hypercapnic_failure, on_oxygen]}, note: Scale 2,
           steps: {0: 3, 84: 2, 86: 1, 88: 0, 93: 1, 95: 2, 97: 3}}
        - {when: hypercapnic_failure, note: Scale 2, steps: {0: 3, 84: 2, 86: 1, 88: 0}}
        - {note: Scale 1, steps: {0: 3, 92: 2, 94: 1, 96: 0}}
    on_oxygen:
      name: Air or oxygen
      scores:
        - {when: on_oxygen, points: 2, note: On oxygen}
        - {when: no on_oxygen, points: 0, note: On air}
    systolic:
      name: Systolic pressure
      scores: [{steps: {0: 3, 91: 2, 101: 1, 111: 0, 220: 3}}]
    pulse:
      name: Pulse
      scores: [{steps: {0: 3, 41: 1, 51: 0, 91: 1, 111: 2, 131: 3}}]
    consciousness:
      name: Consciousness
      scores:
        - {when: {any: [consciousness = unresponsive, unresponsive]}, points: 3, note: Unresponsive}
        - {when: consciousness = pain, points: 3, note: Responds to pain}
        - {when: consciousness = voice, points: 3, note: Responds to voice}
        - {when: {any: [hard_to_wake, coma_score <= 13]}, points: 3, note: Not alert}
        - {when: {any: [consciousness = confused, confusion]}, points: 3, note: New confusion}
        - {when: {any: [consciousness = alert, coma_score >= 15]}, points: 0, note: Alert}
    temperature:
      name: Temperature
      decimals: 1
      scores: [{steps: {0: 3, 35.1: 1, 36.1: 0, 38.1: 1, 39.1: 2}}]
  bands:
    low: {name: Low, total: 0, response: Routine checks. A nurse decides whether to check more often.}
    low_medium: {name: Low to medium, single: 3, response: One reading is extreme. Urgent review by a clinician.}
    medium: {name: Medium, total: 5, response: Urgent review by a clinician. Repeat the readings at least hourly.}
    high: {name: High, total: 7, response: Emergency review by a critical care team. Monitor continuously.}

# NICE NG143, with the low temperature of NICE's sepsis guidance.
traffic_light:
  for: age < 5y
  feverish: fever
  measure: [temperature, pulse, breathing_rate, capillary_refill]
  red:
    action: Emergency care now. Any threat to life needs resuscitation or an ambulance.
    features:
      - {when: {any: [mottled_skin, blue_lips]}, reason: "Mottled, ashen or blue"}
      - {when: feels_very_ill, reason: Looks ill to a professional}
      - when: {any: [unresponsive, hard_to_wake, floppy, consciousness = voice, consciousness = pain,
                     consciousness = unresponsive, consciousness = confused, confusion, coma_score <= 14]}
        reason: Does not respond normally or stay awake
      - {when: crying_excessively_high_pitched, reason: "Weak, high-pitched or continuous cry"}
      - {when: grunting, reason: Grunting}
      - {when: breathing_rate > 60, reason: Over 60 breaths a minute}
      - {when: chest_indrawing, reason: Chest indrawing}
      - {when: reduced_skin_turgor, reason: Reduced skin turgor}
      - {when: {all: [age < 3mo, fever]}, reason: Fever under three months old}
      - {when: temperature < 36, reason: Temperature under 36 °C}
      - {when: rash_non_blanching, reason: Non-blanching rash}
      - {when: bulging_fontanelle, reason: Bulging fontanelle}
      - {when: {any: [neck_stiffness, meningism]}, reason: Stiff neck}
      - {when: seizure, reason: Seizure}
      - {when: {any: [one_sided_weakness, face_droop, limb_weakness, unequal_pupils]}, reason: Focal neurological signs}
  amber:
    action: A clinician should see the child today, face to face.
    features:
      - {when: pallor, reason: Pallor}
      - {when: {any: [less_responsive_child, drowsy]}, reason: Less responsive or less active}
      - {when: nasal_flaring, reason: Nasal flaring}
      - when: {any: [{all: [age >= 6mo, breathing_rate > 50]}, {all: [age >= 1y, breathing_rate > 40]}]}
        unless: breathing_rate > 60
        reason: Fast breathing for the age
      - {when: oxygen_saturation <= 95, reason: Oxygen saturation of 95% or less}
      - {when: crackles, reason: Crackles in the chest}
      - when: {any: [pulse > 160, {all: [age >= 1y, pulse > 150]}, {all: [age >= 2y, pulse > 140]}]}
        reason: Fast pulse for the age
      - {when: slow_capillary_refill, reason: Capillary refill of 3 seconds or more}
      - {when: dry_mouth, reason: Dry mouth}
      - {when: poor_feeding, reason: Poor feeding}
      - {when: reduced_urine, reason: Less urine}
      - {when: {all: [age >= 3mo, age < 6mo, high_fever]}, reason: 39 °C or more at three to six months old}
      - {when: fever_over_5_days, reason: Fever for five days or more}
      - {when: rigors, reason: Rigors}
      - {when: {any: [joint_swelling, arm_swelling, leg_swelling]}, reason: Swollen limb or joint}
      - {when: {any: [not_using_limb, cannot_bear_weight]}, reason: Not using a limb}
  green:
    action: No amber or red feature is recorded. Care at home may do, with advice on when to come back.

# Emergency Severity Index, 5th edition. It sets no waits below level 2: those are for a site to choose.
esi:
  levels:
    1: {name: Immediate, wait: 0min}
    2: {name: High risk, wait: 10min}
    3: {name: Urgent, wait: 30min}
    4: {name: Less urgent, wait: 60min}
    5: {name: Not urgent, wait: 120min}
  resource_names:
    labs: Laboratory tests
    ecg_xray: ECG or X-ray
    scan: CT, MRI or ultrasound
    iv_fluids: IV fluids
    injected_drugs: IV, IM or nebulised drugs
    specialist: Specialist
    procedure: Procedure
  life_saving:
    - when: {any: [unresponsive, consciousness = pain, consciousness = unresponsive, coma_score <= 8]}
      reason: Unresponsive, or responds only to pain.
    - {when: {any: [not_breathing, choking, blue_lips, breathing_rate <= 8]}, reason: The airway or breathing is failing.}
    - {when: seizure_ongoing, reason: Seizing now.}
  high_risk:
    - {when: {any: [confusion, hard_to_wake, consciousness = confused, consciousness = voice]}, reason: Newly confused or lethargic.}
    - {when: {any: [suicidal_thoughts, suicide_attempt]}, reason: Risk of suicide.}
    - {when: sexual_assault, reason: Sexual assault.}
    - {when: {all: [fever, {any: [weak_immunity, age < 90d]}]}, reason: Fever with weak immunity or under 90 days old.}
  high_risk_share: 0.25
  danger_zone:
    - {when: oxygen_saturation < 92, reason: Oxygen saturation is under 92%.}
