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
  assumed_age: 40
  terms:
    # The index's danger zone.
    - &fast_pulse
      any: [pulse > 190, {all: [age >= 1mo, pulse > 180]}, {all: [age >= 1y, pulse > 140]},
            {all: [age >= 3y, pulse > 120]}, {all: [age >= 12y, pulse > 100]}]
    - &fast_breathing
      any: [breathing_rate > 60, {all: [age >= 1mo, breathing_rate > 55]}, {all: [age >= 1y, breathing_rate > 40]},
            {all: [age >= 3y, breathing_rate > 35]}, {all: [age >= 5y, breathing_rate > 30]},
            {all: [age >= 12y, breathing_rate > 20]}]
    - &racing_pulse
      any: [pulse > 200, {all: [age >= 1y, pulse > 180]}, {all: [age >= 3y, pulse > 160]},
            {all: [age >= 5y, pulse > 145]}, {all: [age >= 12y, pulse >= 130]}]
    - &racing_breathing
      any: [breathing_rate > 66, {all: [age >= 1y, breathing_rate > 50]}, {all: [age >= 5y, breathing_rate >= 40]},
            {all: [age >= 12y, breathing_rate >= 30]}]
    - &low_pressure
      any: [systolic < 60, {all: [age >= 1mo, systolic < 70]}, {all: [age >= 3y, systolic < 76]},
            {all: [age >= 6y, systolic < 82]}, {all: [age >= 12y, systolic < 90]}]
    - &not_alert
      any: [confusion, hard_to_wake, listless, consciousness = confused, consciousness = voice, coma_score <= 14]
    - &poor_perfusion
      any: [cold_sweat, mottled_skin, slow_capillary_refill, cold_hands_feet, {all: [pallor, sweating]}]
    - &bleeding
      any: [vomiting_blood, black_stool, blood_in_stool_heavy, vaginal_bleeding_heavy, wound_bleeding_heavily,
            coughing_blood_large, {all: [vaginal_bleeding, {any: [pregnant, postpartum]}]}]
    - &thin_blood {any: [anticoagulant, bleeding_disorder, raised_inr, low_platelets]}
    - &low_immunity {any: [weak_immunity, active_cancer, {all: [cancer_history, age < 18y]}, sickle_cell,
       low_white_cells, dialysis]}
    - &heart_risk {any: [age >= 35y, heart_disease, diabetes, stimulant_use, previous_clot, connective_tissue_disorder]}
    - &allergic
      any: [allergen_exposure, bee_sting, severe_allergy_history, rash_hives, lip_swelling, tongue_swelling,
            adrenaline_pen_used]
    - &working_to_breathe
      any: [breathlessness_severe, laboured_breathing, accessory_muscle_use, chest_indrawing, grunting, stridor]
    - &struck_head {any: [head_injury, face_injury]}
    - &severe_pain {any: [pain_score >= 7, severity = severe]}
    - &limb_hurts
      any: [shoulder_pain, collarbone_pain, arm_pain, elbow_pain, wrist_pain, hand_pain, knee_pain, leg_pain,
            ankle_pain,
            foot_pain, joint_pain, wrist_swelling, hand_swelling, elbow_swelling, knee_swelling, ankle_swelling,
            foot_swelling, arm_swelling, joint_swelling, limp, cannot_bear_weight, bony_tenderness]
    - &planned {any: [suture_removal, wound_check, paperwork_request, refill_request]}
    - &urinary {any: [dysuria, urinary_frequency, urinary_urgency, cloudy_smelly_urine]}
    - &cold {any: [runny_nose, blocked_nose, cough, ear_pain, ear_pulling]}
    # General signs that someone is ill, whatever the complaint.
    - &looks_ill {any: [feels_very_ill, pallor, cold_sweat, severe_distress, drowsy, lethargic]}
    - &abnormal_vitals
      any: [*fast_pulse, *fast_breathing, oxygen_saturation <= 93,
            {all: [age >= 12y, {any: [systolic < 100, pulse < 50]}]}]
    - &vulnerable {any: [age < 3mo, age >= 75y, *low_immunity]}
    - &two_concerns
      at_least: 2
      of: &concerns [{any: [arrived_by_ambulance, alarming_words]}, *looks_ill, *abnormal_vitals, *vulnerable,
                     {any: [onset = sudden, pain_score >= 8]}]

  life_saving:
    - when: {any: [not_breathing, resuscitated]}
      reason: Cardiac or respiratory arrest, or just resuscitated.
    - when: {any: [airway_supported, airway_at_risk]}
      reason: The airway needs support.
    - when: choking
      unless: {any: [looks_well, well_between_symptoms]}
      reason: The airway needs support.
    - when: intubated
      unless: {any: [asthma_history, copd_history, wheeze, recent_surgery, recent_hospital_stay,
            severe_allergy_history]}
      reason: The airway needs support.
    - when: {any: [unresponsive, responds_to_pain_only, brain_herniating, consciousness = pain,
                   consciousness = unresponsive, coma_score <= 8]}
      reason: Unresponsive, or responds only to pain.
    - when: {all: [hard_to_wake, {any: [fixed_pupil, unequal_pupils, pinpoint_pupils, low_blood_sugar, blue_lips,
                                        mottled_skin, breathing_rate <= 10, oxygen_saturation < 90,
                                          temperature <= 32]}]}
      reason: Barely conscious, with a cause that needs treating now.
    - when: {any: [seizure_ongoing, {all: [seizure_repeated, {any: [hard_to_wake, oxygen_saturation < 90]}]}]}
      reason: Seizing now, or not waking between seizures.
    - when: {any: [breathing_failing, chest_wall_unstable, breathing_rate <= 8, {all: [age < 1y, breathing_rate < 16]}]}
      reason: Breathing is failing.
    - when: {any: [oxygen_saturation <= 80, {all: [oxygen_saturation <= 85, {any: [breathlessness, on_oxygen,
       *fast_breathing]}]}]}
      reason: Oxygen saturation is critically low.
    - when: {all: [oxygen_saturation < 90, {any: [breathlessness_severe, *racing_breathing, *not_alert, drowsy, stridor,
                                                  grunting, blue_lips, sputum_frothy_pink]}]}
      reason: Severe respiratory distress with a low oxygen saturation.
    - when: {all: [blue_lips, {any: [*working_to_breathe, floppy, drowsy, near_drowning, *not_alert]}]}
      unless: {any: [looks_well, well_between_symptoms, mental_state_usual, oxygen_saturation >= 94]}
      reason: Blue, and struggling or not alert.
    - when: {all: [{any: [airway_burn, smoke_inhalation]}, {any: [stridor, *working_to_breathe, *racing_breathing]}]}
      reason: A burnt airway may close.
    - when: {all: [*working_to_breathe, *racing_breathing, {any: [hoarse_voice, drowsy, *not_alert]}]}
      reason: Severe respiratory distress with a threat to the airway.
    - when: {all: [stridor, {any: [*allergic, face_swelling, drooling, drowsy, *not_alert]}]}
      reason: The upper airway is closing.
    - when: {all: [*allergic, {any: [*low_pressure, {all: [oxygen_saturation < 92, {any: [wheeze, throat_tightness]}]},
                                     {all: [tongue_swelling, {any: [*working_to_breathe, drooling]}]}]}]}
      reason: Anaphylaxis with shock or a threatened airway.
    - when: {any: [circulation_failing, systolic < 50, {all: [age >= 12y, systolic < 80]}]}
      reason: Shock.
    - when: {all: [*low_pressure, {any: [age < 12y, pulse >= 115, pulse <= 50, *poor_perfusion, *not_alert, *bleeding,
                                         injury_high_energy, wound_stab_or_gunshot, chest_pain]}]}
      reason: Low blood pressure with signs of shock.
    - when: {all: [{any: [*bleeding, injury_high_energy, pelvis_or_femur_injury, wound_stab_or_gunshot]}, age >= 12y,
                   pulse >= 120, systolic < 100]}
      reason: Bleeding with signs of shock.
    - when: {all: [*low_pressure, {any: [dangerous_rhythm, very_fast_pulse, {all: [sweating, {any: [fainting,
                   dizziness]}]}]}]}
      reason: Low blood pressure with signs of shock.
    - when: {all: [age < 3mo, *racing_pulse, {any: [*racing_breathing, temperature < 36]}]}
      reason: A child with signs of shock.
    - when: {all: [age >= 12y, pulse >= 130, systolic <= 90]}
      reason: Low blood pressure with signs of shock.
    - when: {all: [age < 12y, {any: [mottled_skin, rash_non_blanching, capillary_refill >= 4]},
                   {any: [floppy, hard_to_wake, *racing_pulse, oxygen_saturation < 92, capillary_refill >= 5,
                          {all: [*fast_pulse, {any: [listless, drowsy]}]}]}]}
      reason: A child with signs of shock.
    - when: {all: [floppy, {any: [hard_to_wake, grunting, baby_stopped_breathing_episode, near_drowning]}]}
      unless: {any: [looks_well, well_between_symptoms, mental_state_usual]}
      reason: A floppy child who is not recovering.
    - when: {any: [pulse < 30, {all: [age < 5y, pulse < 60]},
                   {all: [{any: [pulse <= 35, {all: [age >= 12y, pulse >= 200]}]},
                          {any: [dizziness, general_weakness, fainting, chest_pain, breathlessness]}]},
                   {all: [{any: [pulse <= 40, {all: [age >= 12y, pulse >= 170]}, dangerous_rhythm]},
                          {any: [*not_alert, *poor_perfusion, systolic <= 90]}]}]}
      reason: An unstable heart rhythm.
    - when: {any: [{all: [glucose < 2.8, {any: [*not_alert, drowsy, seizure, floppy, violent_behaviour]}]},
       glucose < 1.7, {all: [low_blood_sugar, {any: [*not_alert, seizure]}]}]}
      unless: glucose >= 2.8
      reason: Severe hypoglycaemia.
    - when: {all: [{any: [temperature >= 40.5, temperature <= 30]}, *not_alert]}
      reason: An extreme temperature with an altered mental state.
    - when: {all: [{any: [low_blood_pressure_reading, very_fast_pulse]}, {any: [*bleeding, injury_high_energy]},
                   {any: [*poor_perfusion, *not_alert]}]}
      reason: Bleeding with signs of shock.
    - when: {all: [{any: [injury_high_energy, near_drowning, strangulation, overdose]}, hard_to_wake]}
      reason: Barely conscious, with a cause that needs treating now.
    - when: {all: [just_born, {any: [blue_lips, floppy, grunting]}]}
      reason: A newborn who needs help to breathe.
    - when: {any: [trunk_penetrated, limb_amputated, burn_area >= 40, {all: [burn, stridor]}]}
      reason: An injury that threatens life.
    - when: {any: [cord_visible, {all: [pregnant, seizure, *not_alert]}]}
      reason: An obstetric emergency that needs action now.

  high_risk:
    # Mind and behaviour
    - when: *not_alert
      unless: {all: [dementia_history, mental_state_usual]}
      reason: Newly confused, lethargic or disoriented.
    - when: {all: [{any: [drowsy, lethargic]},
                   {any: [age < 16y, age >= 65y, fever, injury, diabetes, vomiting, headache, liver_disease]}]}
      reason: Newly confused, lethargic or disoriented.
    - when: {any: [suicidal_thoughts, suicide_attempt, self_harm, thoughts_of_harming_others, detained_for_safety]}
      reason: At risk of harming themselves or others.
    - when: {any: [violent_behaviour, delusions, hallucinations, disorganised_behaviour,
                   {at_least: 2, of: [elevated_mood, racing_thoughts, reckless_behaviour, reduced_need_for_sleep,
                                      bipolar_or_psychosis_history]},
                   {all: [agitation, {any: [stimulant_use, intoxicated, mental_illness_history, novel_drug_use]}]}]}
      reason: Acute psychosis, mania or violent behaviour.
    - when: {any: [sexual_assault, attacked_with_weapon, strangulation, abuse_at_home, {all: [injury_unexplained,
       age < 5y]},
                   {all: [bruising, age < 9mo]}]}
      reason: "Sexual or armed assault, strangulation or abuse."
    - when: {all: [{any: [stopped_alcohol, heavy_alcohol]}, {any: [tremor, agitation, seizure]},
                   {any: [*fast_pulse, sweating, systolic >= 160, seizure]}]}
      reason: Alcohol withdrawal, which can lead to seizures.
    - when: {all: [stopped_alcohol, {any: [epilepsy_history, hallucinations, *fast_pulse]}]}
      reason: Alcohol withdrawal, which can lead to seizures.
    - when: {all: [intoxicated, {any: [cannot_stand, {all: [vomiting, age < 21y]}]}]}
      reason: Drink or drugs have dulled them, so the airway needs watching.
    # Brain and spine
    - when: {any: [face_droop, one_sided_weakness, speech_difficulty, one_sided_numbness, unsteady_sudden,
                   memory_loss_sudden, {all: [vertigo, {any: [double_vision, headache_severe]}]}]}
      reason: Possible stroke, even if the signs have passed.
    - when: {any: [headache_thunderclap, {all: [headache, {any: [{all: [onset = sudden, *severe_pain]}, brain_shunt,
                                                                systolic >= 200, {all: [fever, neck_stiffness]}]}]},
                   {all: [fever, {any: [cannot_bend_neck, meningism, bulging_fontanelle, rash_non_blanching]}]},
                   {all: [fever, headache_severe, photophobia]}, {all: [brain_shunt, vomiting]},
                   {all: [headache, injury, age >= 65y]}]}
      reason: Possible bleeding, infection or pressure in the head.
    - when: seizure
      unless: {any: [epilepsy_history, antiepileptic_use, seizure_usual_and_recovered,
                     {all: [fever, age >= 6mo, age < 6y, {any: [mental_state_usual, looks_well,
                       well_between_symptoms]}]}]}
      reason: A seizure, which may come again.
    - when: {any: [postictal, seizure_repeated, {all: [seizure, {any: [drowsy, head_injury, pregnant, postpartum]}]}]}
      reason: A seizure, which may come again.
    - when: {any: [saddle_numbness, both_legs_weak, weakness_ascending, numbness_below_a_level,
                   {all: [back_pain, {any: [urinary_retention, urinary_incontinence, bowel_incontinence,
                                            {all: [fever, injecting_drugs]}, {all: [active_cancer, limb_weakness]}]}]}]}
      reason: The spinal cord or its nerves may be at risk.
    - when: {all: [double_vision, age >= 50y]}
      unless: duration >= 1w
      reason: Possible stroke, even if the signs have passed.
    - when: {all: [{any: [numbness_spreading_up, numbness_both_sides]},
                   {any: [leg_weakness, breathlessness, difficulty_swallowing]}]}
      unless: {any: [anxiety, panic_attacks, duration >= 1mo]}
      reason: The spinal cord or its nerves may be at risk.
    # Heart and lungs
    - when: {all: [{any: [chest_pain, chest_tightness]}, *heart_risk]}
      unless: {all: [{any: [chest_pain_tender, chest_injury, injury_direct_blow, {all: [injury_fall, age < 60y]},
                            {all: [cough, {any: [fever, runny_nose, blocked_nose, cough_productive]}]},
                            {all: [asthma_history, wheeze]}]}, age < 80y]}
      reason: Chest pain that may be from the heart.
    - when: {all: [{any: [chest_pain, breathlessness]},
                   {any: [breathlessness_sudden, fainting, cold_sweat, chest_pain_to_arm_or_jaw, leg_swelling_one_sided,
                          calf_pain, recent_surgery, long_journey, active_cancer, chemotherapy, postpartum,
                            previous_clot,
                          sickle_cell, coughing_blood, dialysis, {all: [oestrogen_use, chest_pain_pleuritic]},
                          {all: [chest_pain_sudden, breathlessness]}]}]}
      reason: Chest symptoms with a risk of a clot, a collapsed lung or heart strain.
    - when: {all: [{any: [age >= 60y, {all: [age >= 45y, {any: [diabetes, coronary_disease]}]}]},
                   {any: [{all: [{any: [abdominal_pain_upper_middle, indigestion, jaw_pain, nausea]}, sweating]},
                          {all: [{any: [abdominal_pain_upper_middle, indigestion, jaw_pain]},
                                 {any: [breathlessness, {all: [diabetes, nausea]}]}]}]}]}
      reason: A heart attack can present this way, without chest pain.
    - when: {any: [defibrillator_shock, heart_device_problem, dangerous_rhythm, ecg_st_elevation, ecg_ischaemia,
                   raised_troponin, pulse <= 40, {all: [age >= 12y, pulse < 50, {any: [dizziness, fainting,
                     general_weakness]}]},
                   {all: [palpitations, {any: [fainting, {all: [age >= 12y, pulse >= 120]}]}]}]}
      reason: A dangerous heart rhythm or heart injury is possible.
    - when: {all: [fainting, {any: [age >= 60y, fainting_on_exertion, fainting_without_warning, heart_disease,
                                    family_sudden_death, abdominal_pain, pregnant, *bleeding]}]}
      reason: A faint with high-risk features.
    - when: {any: [*working_to_breathe, blue_lips, baby_stopped_breathing_episode, near_drowning, smoke_inhalation,
                   {all: [intubated, {any: [wheeze, breathlessness]}]}]}
      reason: Respiratory distress, or a risk of it.
    - when: {any: [tongue_swelling, throat_tightness, muffled_voice, drooling_cannot_swallow_saliva,
       neck_swelling_under_jaw,
                   {all: [drooling, {any: [high_fever, sore_throat, swallowed_object, food_stuck_now,
                   difficulty_swallowing]}]},
                   {all: [swallowed_object, {any: [wheeze, cough, breathlessness]}]}, cough_after_choking,
                   {all: [lip_swelling, ace_inhibitor]}, {all: [throat_surgery, {any: [*bleeding, coughing_blood,
                     bleeding_easily]}]}]}
      reason: The airway may be at risk.
    - when: {any: [adrenaline_pen_used, {all: [{any: [rash_hives, lip_swelling, face_swelling, allergen_exposure,
       bee_sting]},
                                               {any: [wheeze, wheeze_on_auscultation, breathlessness, hoarse_voice,
                                            fainting,
                                                      difficulty_swallowing, {all: [rash_hives, vomiting]}]}]}]}
      reason: Possible anaphylaxis.
    - when: {all: [age >= 40y, {any: [indigestion, heartburn, jaw_pain]}, sweating]}
      unless: {any: [fever, toothache]}
      reason: A heart attack can present this way, without chest pain.
    - when: {all: [age >= 50y, back_pain_upper, systolic >= 180]}
      reason: Back pain that may be from the aorta.
    - when: {all: [back_pain, {any: [known_aneurysm, abdominal_lump_pulsating]}]}
      reason: Back pain that may be from the aorta.
    - when: {all: [breathlessness, {any: [age >= 70y, central_line]}]}
      unless: {any: [looks_well, vitals_called_normal, oxygen_saturation >= 94, duration >= 2w]}
      reason: Breathless, with little in reserve.
    - when: rescue_treatment_given
      reason: They needed emergency treatment before arrival, and it may wear off.
    - when: vital_device_failing
      reason: A device that they depend on may be failing.
    - when: {all: [age >= 45y, {any: [abdominal_pain_upper_middle, back_pain_upper]}, nausea,
                   {any: [pallor, sweating, diabetes, coronary_disease]}]}
      unless: {any: [injury, diarrhoea, fever, duration >= 3d]}
      reason: A heart attack can present this way, without chest pain.
    - when: {all: [chest_injury, fainting]}
      reason: A faint with high-risk features.
    - when: {all: [little_breathing_reserve, {any: [difficulty_swallowing, muffled_voice, fever]}]}
      reason: Breathless, with little in reserve.
    - when: {all: [low_oxygen, breathlessness]}
      reason: Respiratory distress, or a risk of it.
    # Circulation and belly
    - when: {any: [vomiting_blood, black_stool, blood_in_stool_heavy, coughing_blood_large, wound_bleeding_heavily,
                   {all: [{any: [blood_in_stool, vaginal_bleeding_heavy, nosebleed_wont_stop, coughing_blood]},
                          {any: [*thin_blood, pulse >= 110, lightheaded]}]}]}
      unless: {any: [black_stool_from_iron_or_bismuth, vomiting_blood_streaks_only]}
      reason: Bleeding that may be serious.
    - when: {all: [{any: [abdominal_pain, flank_pain]},
                   {any: [{all: [age >= 65y, {any: [pain_score >= 8, abdominal_pain_severe, severe_distress]}]},
                          rigid_abdomen, known_aneurysm, abdominal_lump_pulsating, pain_out_of_proportion]}]}
      reason: Abdominal pain that may be a surgical or vascular emergency.
    - when: {any: [testicular_pain_sudden_severe, prolonged_erection, foreskin_stuck, groin_lump_stuck_painful,
                   {all: [testicular_pain, {any: [age < 20y, onset = sudden, pain_score >= 8, vomiting,
                     testicle_high]}]}]}
      reason: An organ may be losing its blood supply.
    - when: {any: [cold_pale_limb, limb_circulation_lost, pain_out_of_proportion, high_pressure_injection,
       skin_crepitus,
                   skin_turning_black, {all: [fever, pain_score >= 9, {any: [rash_red, rash_hot_swollen_area]}]},
                   {all: [absent_foot_pulses, {any: [injury, onset = sudden]}]},
                   {all: [{any: [cast_in_place, limb_pressure, limb_deformity, injury_crush]},
                          {any: [slow_capillary_refill, {all: [numbness, *severe_pain]}]}]},
                   {all: [cast_tight, {any: [numbness, *severe_pain]}]}]}
      reason: A limb may be at risk.
    - when: {any: [{all: [{any: [severe_distress, flank_pain_cannot_keep_still]}, {any: [pain_score >= 8,
       *fast_pulse]}]},
                   {all: [*severe_pain, {any: [sickle_cell, active_cancer, urinary_retention]}]},
                   {all: [pain_score >= 9, {any: [flank_pain, abdominal_pain]}, {any: [sweating, pallor]}]}]}
      reason: Severe pain or distress that needs treating now.
    - when: {all: [pain_relief_failed, {any: [sickle_cell, cancer_history, cast_in_place]}]}
      reason: Severe pain or distress that needs treating now.
    - when: {all: [sickle_cell, {any: [body_aches, bone_pain, back_pain, abdominal_pain, headache, *limb_hurts]}]}
      unless: {any: [pain_score < 7, injury, looks_well]}
      reason: Possible sickle cell crisis.
    - when: {all: [{any: [severe_distress, flank_pain_cannot_keep_still]},
                   {any: [sweating, pallor, vomiting, arrived_by_ambulance]}]}
      unless: {any: [pain_score < 7, migraine_history, looks_well]}
      reason: Severe pain or distress that needs treating now.
    - when: {all: [recent_surgery, age >= 12y, pulse >= 120]}
      reason: A fast pulse after surgery can mean a leak, a bleed or a clot.
    - when: {all: [{any: [wound, injury_crush]}, fingers_change_colour, numbness]}
      reason: A limb may be at risk.
    - when: frozen_skin
      reason: A limb may be at risk.
    - when: {all: [age >= 65y, no_stool_or_wind, vomiting, *fast_pulse]}
      reason: Abdominal pain that may be a surgical or vascular emergency.
    - when: {all: [burn_chemical, {any: [*severe_pain, limb_pain_severe]}]}
      reason: A chemical burn goes on until it is washed off.
    - when: {all: [{any: [joint_slipped_out, limb_deformity]}, limb_pain_severe]}
      unless: {any: [pain_score < 8, looks_well]}
      reason: Severe pain or distress that needs treating now.
    # Pregnancy
    - when: {all: [{any: [pregnant, postpartum]}, {any: [systolic < 90, systolic > 150, diastolic >= 110]}]}
      reason: Pregnant or just delivered, with a systolic pressure under 90 or over 150.
    - when: {all: [{any: [pregnant, pregnancy_test_positive, missed_period]},
                   {any: [abdominal_pain_lower_one_side, abdominal_pain_right_lower, abdominal_pain_left_lower,
                          abdominal_pain_severe, shoulder_tip_pain, vaginal_bleeding_heavy, {all: [vaginal_bleeding,
                            pulse >= 110]},
                          {all: [abdominal_pain, {any: [pain_score >= 7, lightheaded]}]}]}]}
      reason: Possible ectopic pregnancy, or serious bleeding in pregnancy.
    - when: {any: [birth_imminent, just_born, waters_broken, reduced_fetal_movement, hard_tender_womb,
       contractions_regular,
                   {all: [pregnancy_over_20_weeks, {any: [vaginal_bleeding, abdominal_pain, contractions, injury,
                     headache,
                                                          vision_change]}]},
                   {all: [postpartum, {any: [vaginal_bleeding_heavy, {all: [headache, vision_change]}]}]}]}
      reason: Labour, or a complication of late pregnancy or birth.
    - when: {all: [{any: [fertility_treatment, previous_ectopic]}, lightheaded]}
      reason: Possible ectopic pregnancy, or serious bleeding in pregnancy.
    # Infection and metabolism
    - when: {all: [age < 90d, {any: [fever, temperature < 36]}]}
      reason: Under 90 days old with a fever or a low temperature.
    - when: {any: [floppy, not_feeding_at_all, crying_excessively_high_pitched, bulging_fontanelle,
                   {all: [fever, less_responsive_child, age < 5y]}, {all: [age < 5y, {any: [vomiting_green,
                     blood_in_stool_jelly]}]},
                   {all: [age < 1mo, {any: [poor_feeding, less_responsive_child, umbilical_redness, rash_blisters]}]},
                   {all: [less_responsive_child, {any: [sunken_eyes, sunken_fontanelle, no_tears, pallor,
                     age < 3mo]}]}]}
      reason: A baby or young child who may be seriously ill.
    - when: {all: [{any: [fever, rigors]}, *low_immunity]}
      reason: Fever with weak immunity.
    - when: {all: [{any: [fever, rigors, low_temperature]}, age >= 12y,
                   {at_least: 2, of: [pulse > 110, breathing_rate >= 22, systolic <= 100, oxygen_saturation <= 93]}]}
      reason: Possible sepsis.
    - when: {any: [glucose < 3, fruity_breath, glucose >= 28,
                   {all: [{any: [very_high_blood_sugar, type_1_diabetes, urine_ketones]}, vomiting,
                          {any: [diabetes, high_blood_sugar]}]},
                   {all: [age < 18y, vomiting, {at_least: 2, of: [thirst, polyuria, urinary_frequency, weight_loss]}]},
                   {all: [very_high_blood_sugar, {any: [fast_breathing, age < 16y, urine_ketones]}]},
                   {all: [adrenal_insufficiency_history, {any: [vomiting, fever, diarrhoea]}]}]}
      reason: Possible ketoacidosis, hypoglycaemia or adrenal crisis.
    - when: {any: [dialysis_missed, critical_result, potassium >= 6, potassium < 2.6, haemoglobin < 6.5,
                   {all: [dialysis, general_weakness]}, {all: [organ_transplant, {any: [reduced_urine, vomiting,
                     leg_swelling]}]}]}
      reason: A critical result, or a risk of a dangerous potassium level.
    - when: {any: [{all: [{any: [fever, rigors]}, central_line]}, dialysis_fluid_cloudy]}
      reason: A line or catheter may be infected.
    - when: {all: [organ_transplant, diarrhoea]}
      reason: A transplant may be failing or infected.
    - when: needs_isolation
      reason: Possibly a dangerous infection, which needs isolation now.
    - when: {all: [age < 1y, no_urine_12_hours]}
      reason: A young child who may be badly dehydrated.
    - when: {all: [age < 18y, weight_loss, {any: [thirst, polyuria, urinary_frequency]},
                   {any: [abdominal_pain, fast_breathing]}]}
      reason: Possible ketoacidosis, hypoglycaemia or adrenal crisis.
    - when: {all: [fever, age >= 12y, {any: [pulse > 120, {all: [heart_valve_disease, numbness]}]}]}
      unless: looks_well
      reason: Possible sepsis.
    - when: {all: [cancer_history, age < 18y, {any: [referred_for_tests, pallor, bleeding_easily]}]}
      reason: A child with cancer can worsen quickly.
    - when: {all: [age < 12y, bloody_diarrhoea, {any: [pallor, reduced_urine]}]}
      reason: Bloody diarrhoea can be followed by kidney failure.
    # Injury and poisoning
    - when: {any: [injury_high_energy, wound_stab_or_gunshot, pelvis_or_femur_injury, digit_amputated, fall_height >= 3,
                   crash_speed >= 65, {all: [age < 2y, fall_height >= 1]}]}
      reason: A high-risk mechanism or injury.
    - when: {all: [*struck_head, {any: [head_injury_knocked_out, head_injury_amnesia, fainting, *thin_blood,
       intoxicated,
                                        recent_binge_drinking, vomiting_persistent, unequal_pupils, bruising_behind_ear,
                                        clear_fluid_nose_or_ear, memory_loss_repeating_questions, age < 3mo]}]}
      reason: A head injury with a risk of bleeding inside the skull.
    - when: {all: [injury, {any: [bleeding_disorder, {all: [injury_crush, numbness]},
                                  {all: [fainting, {any: [vomiting, headache, age < 12y, injury_road_accident,
                                                                               injury_direct_blow, assault]}]},
                                 
                                  {all: [{any: [neck_injury, neck_pain, back_injury, spine_precautions]},
                                    {any: [limb_weakness, numbness]}]},
                                  {all: [{any: [abdominal_injury, chest_injury]},
                                         {any: [pulse >= 110, breathlessness, shoulder_tip_pain, *thin_blood]}]}]}]}
      reason: "An injury that may involve the brain, the spine or internal bleeding."
    - when: {any: [burn_large, burn_area >= 10, airway_burn, electric_shock, snake_bite, skin_peeling_sheets]}
      reason: A major burn, an electric shock or a venomous bite.
    - when: {any: [chemical_in_eye, eye_injury_penetrating, vision_loss_sudden, curtain_over_vision,
       vision_loss_temporary,
                   vision_loss_one_eye, {all: [eye_injury, vision_change]},
                   {all: [eye_hazard_work, {any: [eye_pain, red_eye, something_in_eye, foreign_body_sensation_eye]}]},
                   {all: [eye_pain, {any: [halos, vomiting, fixed_pupil]}]}]}
      reason: Sight may be at risk.
    - when: {any: [overdose, pills_unaccounted, swallowed_poison, swallowed_battery_or_magnet, naloxone_given,
       pesticide_exposure,
                   {all: [{any: [fumes_exposure, household_same_headache]}, {any: [headache, dizziness, nausea,
                     breathlessness]}]},
                   {all: [chemical_exposure, {any: [breathlessness, wheeze, cough, eye_pain]}]}]}
      reason: An overdose or a toxic exposure.
    - when: {any: [needlestick, tooth_knocked_out]}
      unless: {any: [age < 6y, test_request]}
      reason: Treatment works only if it starts soon.
    - when: {any: [{all: [head_injury, {any: [vomiting, drowsy, age >= 80y]}]},
                   {all: [{any: [neck_pain, neck_injury]}, {any: [spine_precautions, {all: [injury, age >= 65y]}]}]}]}
      reason: The head or neck may be seriously hurt.
    - when: {all: [eye_injury, {any: [*severe_pain, eye_pain_severe, unequal_pupils, eye_movement_limited]}]}
      reason: Sight may be at risk.
    - when: {all: [pain_score >= 8, {any: [limb_deformity, joint_slipped_out, burn_blistered, burn_deep,
       burn_face_hands_genitals,
                                           flank_pain, testicular_pain, eye_pain,
                                           {all: [abdominal_pain, {any: [*fast_pulse, age >= 55y, onset = sudden,
                                            recent_surgery]}]}]}]}
      unless: looks_well
      reason: Severe pain or distress that needs treating now.
    - when: {all: [anticoagulant, age >= 65y, {any: [injury_fall, injury_road_accident]}]}
      unless: no head_injury
      reason: A head injury with a risk of bleeding inside the skull.
    - when: {all: [burn_chemical, burn_face_hands_genitals, {any: [face_injury, eye_pain, *severe_pain]}]}
      reason: A chemical burn goes on until it is washed off.
    - when: {all: [flashes_of_light, floaters]}
      unless: {any: [migraine_history, duration >= 1w]}
      reason: Sight may be at risk.
    # Frail or vulnerable patients
    - when: {all: [age >= 75y, abdominal_pain,
                   {any: [vomiting, back_pain, fever, *fast_pulse, pain_score >= 7, steroid_use]}]}
      reason: Abdominal pain in old age is often serious.
    - when: {all: [breathlessness, {any: [age >= 65y, heart_disease, copd_history, pregnant]},
                   {any: [breathing_rate >= 24, pulse >= 110, breathlessness_at_rest, breathlessness_lying_flat]}]}
      reason: Breathless, with little in reserve.
    - when: {all: [{any: [wheeze, wheeze_on_auscultation, inhaler_not_helping]}, *fast_breathing,
                   {any: [oxygen_saturation <= 93, breathing_rate >= 28]}]}
      reason: Respiratory distress, or a risk of it.
    - when: {all: [{any: [dizziness, general_weakness, palpitations]}, age >= 60y,
                   {any: [pulse >= 115, systolic <= 100, cold_sweat, {all: [dizziness, pacemaker]}]}]}
      reason: Dizzy or weak in older age, with signs of a failing circulation.
    - when: {all: [{any: [chemotherapy, organ_transplant, immunosuppressant, no_spleen, steroid_use]},
                   {any: [chills, temperature >= 37.8, wound_infected, rash_hot_swollen_area, feels_very_ill]}]}
      reason: Possible infection with weak immunity.
    - when: {all: [age < 1mo, {any: [vomiting, irritable_child, cough, breathlessness, diarrhoea]}]}
      unless: {any: [looks_well, well_between_symptoms]}
      reason: A newborn can be seriously ill with few signs.
    - when: {all: [age < 5y, {any: [vomiting, diarrhoea]}, {any: [sunken_eyes, sunken_fontanelle, no_tears,
       slow_capillary_refill]},
                   *fast_pulse]}
      reason: A young child who may be badly dehydrated.
    - when: {all: [headache, {any: [{all: [*severe_pain, age >= 50y]}, {all: [systolic >= 180, {any: [vomiting,
       vision_change, *severe_pain]}]},
                                    {all: [onset = sudden, vomiting]}, *thin_blood, postpartum, cannot_bend_neck]}]}
      unless: migraine_history
      reason: Possible bleeding, infection or pressure in the head.
    - when: {all: [nosebleed, {any: [nosebleed_down_throat, systolic >= 180, {all: [*thin_blood, *fast_pulse]}]}]}
      reason: Bleeding that may be serious.
    - when: {all: [{any: [low_blood_sugar, very_high_blood_sugar]}, {any: [drowsy, lethargic, cold_sweat,
       pulse >= 110]}]}
      reason: Possible ketoacidosis, hypoglycaemia or adrenal crisis.
    - when: {any: [swelling_expanding, wound_burst, bleeding_after_throat_surgery,
                   {all: [{any: [*thin_blood, chemotherapy, active_cancer]},
                          {any: [nosebleed_wont_stop, {all: [age < 18y, {any: [nosebleed, gum_bleeding]}]}]}]}]}
      reason: Bleeding or a wound that may need surgery or blood.
    - when: {all: [*severe_pain, severe_distress]}
      unless: {any: [looks_well, toothache, ear_pain, migraine_history]}
      reason: Severe pain or distress that needs treating now.
    - when: {all: [age >= 12y, very_fast_pulse]}
      reason: A vital sign is far outside the range for the age.
    - when: {all: [crash_speed >= 30, {any: [injury_fall, head_injury_knocked_out]}]}
      reason: A high-risk mechanism or injury.
    - when: {all: [{any: [neck_injury, neck_pain_front]}, injury,
                   {any: [hoarse_voice, painful_swallowing, difficulty_swallowing, breathlessness]}]}
      reason: The airway may be at risk.
    - when: {all: [age >= 40y, {any: [arm_pain, jaw_pain, shoulder_pain, back_pain_upper]},
                   {any: [breathlessness, cold_sweat, {all: [sweating, nausea]}]}]}
      unless: {any: [injury, fever, cough]}
      reason: A heart attack can present this way, without chest pain.
    - when: {all: [dialysis, {any: [pulse < 56, palpitations, nausea, fatigue, leg_weakness]}]}
      reason: A critical result, or a risk of a dangerous potassium level.
    - when: {all: [age < 6mo, {any: [head_injury, injury_fall]},
                   {any: [age < 3mo, irritable_child, vomiting, bruising, skin_lump, head_injury]}]}
      reason: A young baby can be badly hurt by a small fall.
    - when: {all: [{any: [rash_hives, lip_swelling, face_swelling]},
                   {any: [itchy_throat, lump_in_throat_feeling, chest_tightness, lightheaded,
                          {all: [{any: [bee_sting, allergen_exposure]}, {any: [cough, dizziness, abdominal_pain]}]}]}]}
      reason: Possible anaphylaxis.
    - when: {all: [{any: [intoxicated, recent_binge_drinking, novel_drug_use, opioid_use, injecting_drugs]},
                   {any: [fainting, drowsy, breathing_rate <= 10]}]}
      reason: Drink or drugs have dulled them, so the airway needs watching.
    - when: {all: [breathlessness, age >= 12y, {any: [breathing_rate >= 28, pulse >= 120, onset = sudden]}]}
      reason: Respiratory distress, or a risk of it.
    - when: {all: [chest_pain, {any: [*looks_ill, *low_immunity, pregnant, lightheaded, palpitations]}]}
      unless: {any: [cough, chest_pain_tender]}
      reason: Chest pain that may be from the heart.
    - when: {all: [abdominal_pain, {any: [cold_sweat, feels_very_ill, {all: [pallor, *fast_pulse]}]}]}
      reason: Abdominal pain that may be a surgical or vascular emergency.
    - when: {all: [bleeding_disorder, {any: [bleeding_easily, nosebleed, gum_bleeding, joint_swelling, headache,
                                             blood_in_urine, blood_in_stool]}]}
      reason: Bleeding that may be serious.
    - when: {all: [{any: [fever, rigors]}, {any: [age >= 65y, recent_surgery, postpartum]}, pulse > 110]}
      reason: Possible sepsis.
    - when: {all: [self_neglect, {any: [appetite_loss, low_mood, social_withdrawal, mental_illness_history]}]}
      reason: Too unwell in mind to look after themselves.
    - when: {all: [head_injury, antiplatelet, age >= 65y]}
      reason: A head injury with a risk of bleeding inside the skull.
    - when: {all: [breathlessness, {any: [little_breathing_reserve, fertility_treatment, food_stuck_now,
                   swallowed_object, neck_lump,
                                          face_swelling, organ_transplant, drowsy]}]}
      reason: Breathless, with little in reserve.
    - when: {all: [coughing_blood, {any: [calf_pain, leg_swelling_one_sided, active_cancer, night_sweats]}]}
      reason: Blood coughed up may mean a clot, a tumour or tuberculosis, which needs isolation.
    - when: {all: [allergen_exposure, {any: [lip_swelling, {all: [{any: [itching_all_over, facial_flushing]},
                                                                 {any: [lightheaded, vomiting]}]}]}]}
      reason: Possible anaphylaxis.
    - when: {all: [age >= 50y, {any: [abdominal_pain_upper_middle, indigestion, heartburn]},
                   {any: [abdominal_pain_to_shoulder, arm_pain, jaw_pain, coronary_disease]}]}
      reason: A heart attack can present this way, without chest pain.
    - when: {all: [abdominal_pain, age >= 12y, pulse >= 120]}
      reason: Abdominal pain that may be a surgical or vascular emergency.
    - when: {all: [severe_distress, {any: [flank_pain, urinary_retention, abdominal_pain, testicular_pain, burn,
                                           limb_deformity, joint_slipped_out]}]}
      unless: pain_score < 7
      reason: Severe pain or distress that needs treating now.
    - when: {any: [{all: [injury_crush, limb_pain_severe, {any: [arm_pain, leg_pain]}]},
                   {all: [eye_injury, bulging_eye]}]}
      reason: Swelling in a closed space can cost a limb or sight.
    - when: {all: [fever, {any: [gum_bleeding, bleeding_easily, jaundice]}]}
      unless: {any: [mouth_ulcers, toothache]}
      reason: Possible sepsis.
    - when: {all: [headache, cancer_history, {any: [vomiting, vision_change, unsteady]}]}
      reason: Possible bleeding, infection or pressure in the head.
    - when: {all: [{any: [spider_or_scorpion_bite, marine_sting]},
                   {any: [sweating, muscle_cramps, muscle_spasms, vomiting, abdominal_pain, drooling]}]}
      reason: A major burn, an electric shock or a venomous bite.
    - when: {all: [spinal_cord_injury_history, {any: [{all: [headache, {any: [sweating, facial_flushing]}]},
                                                      systolic >= 160]}]}
      reason: Possible autonomic dysreflexia.
    - when: {all: [inherited_metabolic_disorder, {any: [vomiting, poor_feeding, fever]}]}
      reason: With this inherited disorder, a short illness can cause a metabolic crisis.
    - when: {all: [{any: [fever, swelling_around_eye_red]}, {any: [bulging_eye, eye_movement_limited]}]}
      reason: Sight may be at risk.
    - when: {all: [headache, {any: [unsteady, double_vision, limb_weakness]}]}
      unless: {any: [migraine_history, duration >= 1w]}
      reason: Possible bleeding, infection or pressure in the head.
    - when: {all: [age < 12y, congenital_heart_disease, {any: [fast_breathing, breathlessness, pallor, poor_feeding]}]}
      reason: A baby or young child who may be seriously ill.
    - when: {all: [age < 5y, pallor, fast_breathing]}
      reason: A baby or young child who may be seriously ill.
    - when: {any: [unequal_pupils, {all: [rash_non_blanching, {any: [pallor, easy_bruising]}]}]}
      unless: {any: [looks_well, eye_discharge]}
      reason: A sign that can mean pressure in the head, or a disease of the blood.
    - when: {all: [age < 1y, fast_breathing, {any: [poor_feeding, pallor]}]}
      reason: A baby or young child who may be seriously ill.
    - when: {all: [bee_sting, {any: [dizziness, vomiting, chest_tightness]}]}
      reason: Possible anaphylaxis.
    - when: {all: [stopped_drugs, tremor, sweating]}
      unless: {any: [opioid_use, injecting_drugs]}
      reason: Withdrawal from a sedative, which can lead to seizures.
    - when: {all: [{any: [active_cancer, sickle_cell]}, severe_distress]}
      reason: Severe pain or distress that needs treating now.
    - when: distraught
      reason: Severe psychological distress.
    - when: {all: [long_lie, age >= 65y]}
      reason: A long lie can cause kidney failure and hypothermia.
    - when: {all: [brought_by_police, {any: [agitation, paranoia, mental_illness_history, self_neglect]}]}
      reason: Brought by police in a disturbed state.
    - when: {all: [{any: [limb_deformity, joint_slipped_out]}, {any: [numbness, cold_hands_feet]}]}
      reason: A limb may be at risk.
    - when: {all: [headache, vision_loss]}
      unless: migraine_history
      reason: Sight may be at risk.
    - when: {all: [onset = sudden, {any: [double_vision, limb_weakness, {all: [age >= 60y, {any: [unsteady,
                   numbness]}]}]}]}
      reason: Possible stroke, even if the signs have passed.
    - when: {all: [age < 9mo, injury, {any: [leg_swelling, arm_swelling, not_using_limb, limb_deformity, burn]}]}
      reason: An injury in a baby who cannot yet move about may be abuse.
    - when: {all: [organ_transplant, {any: [abdominal_pain, breathlessness, jaundice, headache_severe]}]}
      reason: A transplant may be failing or infected.
    - when: {all: [{at_least: 3, of: *concerns}, {any: [*looks_ill, *vulnerable]},
                   {any: [*looks_ill, *abnormal_vitals]}]}
      unless: looks_well
      reason: Several general signs of serious illness, in arrival, appearance, vital signs, pain or frailty.
    - when: {all: [age >= 80y, abdominal_pain]}
      unless: {any: [looks_well, pain_score < 7, constipation, vitals_called_normal]}
      reason: Abdominal pain in old age is often serious.
    # Vital signs
    - when: {all: [age >= 12y, pulse >= 105, systolic <= 95]}
      reason: A fast pulse with a low blood pressure can be early shock.
    - when: {all: [oxygen_saturation < 92, {any: [oxygen_saturation < 88, *fast_breathing]}]}
      reason: Oxygen saturation is under 92%.
    - when: oxygen_saturation < 92
      unless: {any: [copd_history, hypercapnic_failure]}
      reason: Oxygen saturation is under 92%.
    - when: {any: [*low_pressure, *racing_pulse, *racing_breathing, systolic >= 220, diastolic >= 130,
       temperature <= 35,
                   temperature >= 41]}
      reason: A vital sign is far outside the range for the age.
    - when: {all: [*fast_pulse, *fast_breathing, {any: [age < 12y, pulse >= 120, breathing_rate >= 26]}]}
      reason: Both pulse and breathing are in the danger zone for the age.

  prompts:
    - {when: *fast_pulse, reason: The pulse is in the danger zone for the age. Reassess for a higher level.}
    - {when: *fast_breathing, reason: Breathing is in the danger zone for the age. Reassess for a higher level.}
    - {when: oxygen_saturation < 92, reason: Oxygen saturation is under 92%. Compare it with their usual level.}
    - {when: pain_score >= 7, reason: Pain is 7 or more. Consider level 2 if it cannot be eased at triage.}

  workups:
    # Two or more kinds
    - when: {all: [{any: [indigestion, jaw_pain]},
                   {any: [{all: [*heart_risk, {any: [sweating, breathlessness]}]},
                          {all: [indigestion, age >= 50y, {any: [heart_disease, diabetes, hypertension, smoker]}]}]}]}
      unless: {any: [injury, fever, duration >= 1mo]}
      needs: [labs, ecg_xray]
      reason: Indigestion or jaw pain can come from the heart, so this needs an ECG and a troponin.
    - {when: abdominal_pain, unless: {any: [{all: [*urinary, abdominal_pain_lower_middle]}, {all: [dysuria, age < 50y]},
                                          {all: [age < 16y, {any: [constipation, sore_throat, looks_well]}]}]},
       needs: [labs, scan], reason: Abdominal pain usually needs tests and imaging.}
    - {when: {any: [flank_pain, renal_angle_tenderness, {all: [*urinary, {any: [fever, vomiting]}]}]},
       needs: [labs, scan, injected_drugs], reason: A kidney stone or infection needs tests and treatment.}
    - when: {all: [{any: [vomiting, diarrhoea]},
                   {any: [dry_mouth, reduced_urine, sunken_eyes, no_tears, vomiting_persistent, diarrhoea_profuse,
                     cannot_swallow_fluids, *fast_pulse, lightheaded,
                          cracked_lips, pregnant, diabetes, age >= 65y, age < 3mo, bloody_diarrhoea,
                            inflammatory_bowel_history,
                          {all: [vomiting, age >= 16y]}]}]}
      needs: [labs, iv_fluids]
      reason: Fluid loss usually needs tests and a drip.
    - {when: {all: [headache, {any: [vomiting, migraine_history, photophobia, headache_severe, pain_score >= 7,
       age >= 60y]}]},
       unless: {any: [runny_nose, blocked_nose, sore_throat, refill_request]},
       needs: [injected_drugs, iv_fluids], reason: A bad headache usually needs injected drugs and fluids or a scan.}
    - {when: {any: [fainting, vertigo, seizure, {all: [{any: [dizziness, palpitations, general_weakness]},
       age >= 12y]}]},
       needs: [labs, ecg_xray], reason: "A faint, fit, dizziness, weakness or palpitations need tests and an ECG."}
    - {when: {any: [chest_pain, breathlessness, coughing_blood, crackles, oxygen_saturation <= 94]},
       unless: {all: [{any: [chest_injury, chest_pain_tender, injury_direct_blow]}, age < 60y]},
       needs: [labs, ecg_xray], reason: Chest symptoms usually need tests and an X-ray or ECG.}
    - {when: {all: [{any: [wheeze, wheeze_on_auscultation, inhaler_not_helping]}, {any: [fever, age >= 50y,
       *fast_breathing]}]},
       needs: [injected_drugs, ecg_xray], reason: This wheeze needs a nebuliser and an X-ray.}
    - {when: {all: [fever, {any: [age >= 65y, age < 6mo, diabetes, cancer_history, recent_surgery, recent_travel,
                   injecting_drugs,
       pregnant,
                                  postpartum, urinary_catheter, fever_over_5_days, face_swelling, breast_pain,
                                    breast_redness,
                                  {all: [cough_productive, age >= 16y]}]}]},
       needs: [labs, ecg_xray], reason: This fever needs a search for its source.}
    - {when: {any: [joint_hot_red, rash_red_streaks, swelling_around_eye_red, swelling_behind_ear, cannot_open_mouth,
                    {all: [{any: [skin_ulcer, wound_infected, rash_hot_swollen_area]}, {any: [diabetes,
                      rash_spreading, *low_immunity]}]},
                    {all: [fever, {any: [rash_hot_swollen_area, wound, skin_ulcer, skin_lump_painful_red, animal_bite,
                      human_bite,
                                         cat_scratch, hand_swelling, arm_swelling, leg_swelling, joint_swelling, limp,
                                         anal_pain, tailbone_pain, buttock_cleft_swelling]}]},
                    {all: [{any: [animal_bite, human_bite, cat_scratch]}, {any: [rash_red, wound_infected,
                      hand_swelling]}]},
                    {all: [face_swelling, {any: [toothache, rash_spreading]}]}]},
       needs: [labs, injected_drugs], reason: A deep or spreading infection needs tests and IV antibiotics.}
    - {when: {any: [leg_swelling_one_sided, calf_pain, leg_swelling_both, {all: [leg_pain, {any: [long_journey,
       leg_swelling]}]}]},
       unless: {any: [injury, insect_bite]}, needs: [labs, scan],
             reason: A swollen or painful leg needs tests for a clot.}
    - {when: {any: [vaginal_bleeding, testicular_pain, scrotal_swelling, blood_in_urine_clots, jaundice,
       abdominal_swelling,
                    {all: [blood_in_urine, age >= 50y]}]},
       needs: [labs, scan], reason: This usually needs tests and an ultrasound.}
    - {when: {any: [blood_in_stool, very_high_blood_sugar, low_blood_sugar, low_haemoglobin, low_sodium, high_potassium,
                    raised_creatinine, rash_non_blanching, sickle_cell]},
       unless: {any: [blood_in_stool_on_paper, *planned]}, needs: [labs, iv_fluids],
             reason: This needs blood tests and treatment.}
    - {when: urinary_retention, unless: urinary_catheter, needs: [procedure, labs],
       reason: Retention needs a catheter and tests.}
    - {when: {any: [limb_deformity, open_fracture, joint_slipped_out,
                    {all: [{any: [injury, cannot_bear_weight]}, hip_pain, age >= 60y]}]},
       needs: [ecg_xray, injected_drugs, procedure],
       reason: "A displaced fracture or joint needs X-rays, pain relief and reduction."}
    - {when: {all: [{any: [injury_fall, head_injury, injury_road_accident]}, age >= 70y, {any: [head_injury,
       back_pain, neck_pain,
                                                                                             chest_injury,
                                            cannot_stand]}]},
       needs: [scan, labs], reason: An older person's injury needs a scan and tests.}
    - {when: {any: [food_stuck_now, needs_sedation, burn_deep, abdominal_injury, object_in_rectum,
                    {all: [wound, joint_cannot_move]}, {all: [wound_deep, {any: [numbness,
       joint_cannot_move]}]}]},
       needs: [specialist, injected_drugs], reason: This needs a specialist and injected drugs.}
    - {when: referred_for_tests, unless: {any: [*planned, xray_request, test_request, tube_problem]},
       needs: [labs, specialist], reason: Sent in for tests or treatment.}
    - {when: {any: [psychiatric_review_request, hopelessness, low_mood]},
       needs: [labs, specialist], reason: A mental health review needs tests and a specialist.}
    - {when: {all: [age >= 12y, pulse >= 112]}, unless: {any: [injury, anxiety, *planned]},
       needs: [labs, iv_fluids], reason: A pulse this fast needs tests and fluids.}
    - {when: {any: [limb_weakness, double_vision, unsteady, cannot_stand, recurrent_falls, memory_loss]},
       unless: injury,
       needs: [labs, scan], reason: New neurological symptoms need tests and a scan.}
    - {when: {all: [{any: [fatigue, malaise, appetite_loss, weight_loss, nausea, constipation, dark_urine]},
       age >= 65y]},
       needs: [labs, ecg_xray], reason: Vague symptoms in an older person need tests.}
    - {when: {all: [{any: [intoxicated, stopped_alcohol, stopped_drugs, heat_exposure]}, {any: [vomiting, tremor,
       muscle_cramps, injury]}]},
       needs: [labs, iv_fluids], reason: This needs blood tests and treatment.}
    - {when: {any: [animal_bite_rabies_risk, burn_face_hands_genitals, bite_changed]},
       needs: [specialist, injected_drugs], reason: This needs a specialist and injected drugs.}
    - {when: {all: [age < 3.1y, high_fever]}, unless: {any: [*cold, looks_well, well_between_symptoms]},
       needs: [labs, ecg_xray], reason: A high fever with no source in a young child needs tests.}
    - {when: {all: [injury, {any: [back_pain, neck_pain, chest_pain]}, *limb_hurts]}, unless: *planned,
       needs: [ecg_xray, scan], reason: Injuries in several places need more than one kind of image.}
    - when: {all: [age < 5y, fever, {any: [reduced_urine, dry_mouth, sunken_eyes, pallor, rigors, nasal_flaring,
                                           slow_capillary_refill, oxygen_saturation <= 95,
                                           {all: [poor_feeding, {any: [age < 1y, *fast_pulse]}]}]}]}
      needs: [labs, iv_fluids]
      reason: A feverish young child with an amber sign needs tests, and may need fluids.
    - {when: {all: [headache, {any: [pain_score >= 5, duration >= 3d]}, age >= 16y]},
       unless: {any: [*cold, sore_throat, toothache, injury, *planned]},
       needs: [injected_drugs, scan], reason: A bad headache usually needs injected drugs and fluids or a scan.}
    - {when: {any: [{all: [difficulty_swallowing, weight_loss]}, numbness_both_sides, numbness_face, long_lie,
                    {all: [blood_in_stool, age >= 50y]}, {all: [groin_lump, {any: [groin_pain, vomiting]}]},
                    {all: [{any: [fever, chills]}, {any: [skin_lump_pus, vulval_lump, anal_lump]}]}]},
       needs: [labs, scan], reason: This usually needs tests and imaging.}
    - {when: {all: [{any: [intoxicated, recent_binge_drinking]}, {any: [arrived_by_ambulance, brought_by_police]}]},
       needs: [labs, iv_fluids], reason: This needs blood tests and treatment.}
    - {when: {all: [diarrhoea, age >= 16y, {any: [recent_travel, weight_loss, fever, duration >= 3d,
                   recent_antibiotics]}]},
       needs: [labs, iv_fluids], reason: Fluid loss usually needs tests and a drip.}
    - {when: {all: [{any: [animal_bite, face_injury]}, wound_deep, age < 12y]},
       needs: [specialist, injected_drugs], reason: This needs a specialist and injected drugs.}
    - {when: {all: [injury, {any: [headache, chest_pain, abdominal_pain]},
                    {any: [injury_road_accident, assault, crash_speed > 0]}]},
       needs: [scan, injected_drugs], reason: This injury may need a scan.}
    - {when: {all: [thirst, {any: [polyuria, urinary_frequency, weight_loss]}]},
       needs: [labs, iv_fluids], reason: This needs blood tests and treatment.}
    - {when: {all: [{any: [diabetes, *low_immunity, temperature >= 37.8]}, rash_red,
                    {any: [foot_swelling, leg_swelling, hand_swelling, arm_swelling]}]},
       needs: [labs, injected_drugs], reason: A deep or spreading infection needs tests and IV antibiotics.}
    - {when: {all: [sore_throat, {any: [dark_urine, reduced_urine, cannot_swallow_fluids]}]},
       needs: [labs, iv_fluids], reason: Fluid loss usually needs tests and a drip.}
    # One kind
    - {when: {all: [chest_pain_tender, {any: [cough, injury]}]}, needs: [ecg_xray],
       reason: Sore ribs usually need an X-ray.}
    - {when: {all: [cough, duration >= 2w, age >= 40y]}, needs: [ecg_xray], reason: This cough needs a chest X-ray.}
    - {when: {all: [injury_road_accident, neck_stiffness]}, needs: [ecg_xray],
       reason: This injury usually needs an X-ray.}
    - {when: {any: [*fast_pulse, *fast_breathing]}, unless: {any: [injury, wheeze, *planned]},
       needs: [labs], reason: A vital sign in the danger zone needs a cause found.}
    - {when: {all: [{any: [injury_fall, fall_height > 0, injury_road_accident, assault]},
                    {any: [*limb_hurts, neck_pain, back_pain, hip_pain]}]},
       unless: {any: [wound_graze, *planned]}, needs: [ecg_xray], reason: This injury usually needs an X-ray.}
    - {when: {any: [nose_injury, {all: [head_injury, {any: [headache, vomiting, age >= 65y]}]}, {all: [face_injury,
       face_swelling]}]},
       needs: [scan], reason: This injury may need a scan.}
    - {when: {all: [injury, *limb_hurts]}, unless: {any: [wound, burn, injury_pulled_arm, nail_blood_under, *planned]},
       needs: [ecg_xray], reason: An injured limb usually needs an X-ray.}
    - {when: {any: [injury_twisting, injury_fall_on_outstretched_hand, injury_stubbed_or_jammed, injury_crush,
       chest_injury,
                    swallowed_object, neck_injury, spine_precautions, xray_request]},
       unless: {any: [nail_blood_under, *planned]},
       needs: [ecg_xray], reason: This injury usually needs an X-ray.}
    - {when: wound, unless: {any: [wound_graze, wound_surgical, wound_puncture, *planned,
                                   {all: [wound_infected, {any: [duration >= 2d, rash_red, fever]}]}]},
       needs: [procedure], reason: A cut usually needs closing.}
    - {when: {any: [skin_lump_pus, skin_lump_painful_red]}, unless: {any: [injury, insect_bite, *planned]},
       needs: [procedure], reason: An abscess usually needs draining.}
    - {when: {any: [nail_fold_swelling, nail_blood_under, wound_object_inside, object_in_ear_or_nose,
                    object_left_in_vagina, ring_stuck, tube_problem, injury_pulled_arm, nosebleed_wont_stop,
                      something_in_eye,
                    foreign_body_sensation_eye, {all: [urinary_retention, urinary_catheter]}]}, unless: *planned,
       needs: [procedure], reason: This usually needs a simple procedure.}
    - {when: {any: [*urinary, blood_in_urine, vaginal_discharge, penile_discharge, genital_sores, test_request]},
       needs: [labs], reason: "This needs a urine test, a swab or a blood test."}
    - {when: sore_throat, unless: {any: [cough, runny_nose, blocked_nose]},
       needs: [labs], reason: A sore throat with no cold needs a swab.}
    - {when: {all: [cough, {any: [fever, cough_over_3_weeks]}, age >= 16y]},
       needs: [ecg_xray], reason: This cough needs a chest X-ray.}
    - {when: {any: [wheeze, inhaler_not_helping]}, unless: {any: [refill_request, medicine_run_out]},
       needs: [injected_drugs], reason: A wheeze usually needs a nebuliser.}
    - {when: {all: [sore_throat_severe, {any: [fever, sore_throat_one_sided]}]},
       needs: [labs, injected_drugs], reason: A severe sore throat needs a swab and injected drugs.}
    - {when: essential_medicine_missed, unless: {any: [looks_well, no_symptoms, medicine_run_out]},
       needs: [labs], reason: Missing this medicine calls for a blood test.}
    - {when: {all: [back_pain, {any: [pain_score >= 6, back_pain_severe]}]}, unless: {any: [back_pain_over_3_months,
       injury, *planned]},
       needs: [injected_drugs], reason: Bad back pain usually needs an injection.}
    - {when: detox_request, needs: [specialist], reason: Help with drink or drugs needs a specialist.}
    # None
    - {when: {all: [injury_fall, age >= 1y, age < 65y, looks_well]},
       reason: A minor knock or a nosebleed that has stopped usually needs only an examination.}
    - {when: {any: [teething_signs, recent_piercing, ear_fullness, ear_itch, ear_discharge, white_patches_mouth,
                   sneezing,
                    itchy_eyes, lip_blisters, gum_pain, skin_spot, friction_blister,
                    swallowed_low_risk_substance, cat_scratch, animal_bite, heel_pain, anal_lump,
                    {all: [{any: [back_pain_lower, neck_pain, neck_stiffness, insomnia]}, age >= 16y, age < 55y]}]},
       unless: {any: [numbness, limb_weakness, fever, chills, dizziness, mental_illness_history, anal_lump_painful]},
       reason: This usually needs only an examination and a prescription.}
    - {when: {all: [high_blood_pressure_reading, {any: [looks_well, no_symptoms, {all: [no headache,
                   no chest_pain]}]}]},
       unless: {any: [heart_disease, previous_stroke, dialysis]},
       reason: Raised blood pressure with no symptoms needs only follow-up.}
    - {when: {all: [{any: [back_pain, *limb_hurts]}, {any: [duration >= 1mo, back_pain_after_lifting,
       back_pain_over_3_months]}]},
       reason: A strain or a long-standing ache usually needs only an examination.}
    - {when: {all: [{any: [head_injury, injury_road_accident, nosebleed]}, age < 65y]}, unless: {any: [vomiting,
       headache_severe]},
       reason: A minor knock or a nosebleed that has stopped usually needs only an examination.}
    - {when: {any: [*planned, vaccine_request, medicine_run_out, cast_damaged, social_need, contraception_failed]},
       reason: "A prescription, form, dressing or planned check is not a resource."}
    - {when: {any: [*cold, sore_throat, toothache, broken_tooth, red_eye, eye_discharge, eyelid_lump, mouth_ulcers]},
       reason: This usually needs only an examination and a prescription.}
    - {when: {any: [rash, itching, anal_itch, burn, insect_bite, tick_bite, sunburn, wound_graze, wound_puncture,
                    lice_seen, poison_ivy_contact, nettle_contact, nail_change]},
       reason: A minor skin problem usually needs only an examination.}

  # What keeps a patient who may be ill from level 4 or 5. A complaint is `unexplained` if no work-up fits it and no
  # illness is named, or if part of the note was not understood.
  safeguards:
    - {when: alarming_words, unless: {any: [looks_well, *limb_hurts, *planned]}, unexplained: true, level: 2,
       reason: "The account sounds grave, and what was coded does not explain it."}
    - {when: {any: [arrived_by_ambulance, brought_by_police]}, unexplained: true, level: 3,
       reason: "Brought by ambulance or police, for a reason that is not clear."}
    - {when: {any: [*looks_ill, *abnormal_vitals, *severe_pain]}, unexplained: true, level: 3,
       reason: "Their appearance, pain or vital signs are not explained by a minor complaint."}
    - {when: {any: [*vulnerable, age >= 65y, pregnant, postpartum, recent_surgery, heart_disease, previous_stroke,
                    *thin_blood]}, unless: *planned,
       unexplained: true, level: 3, reason: "An unclear complaint needs tests at this age, or with this history."}
    - {when: *two_concerns, unless: {any: [looks_well, *planned, tube_problem]}, level: 3,
       reason: "Two general signs of illness, in arrival, appearance, vital signs, pain or frailty."}
    - {when: *vulnerable, unless: {any: [looks_well, no_symptoms, vitals_called_normal, *planned]}, level: 4,
       reason: "At this age, or with weak immunity, even a minor complaint may need a test."}
    - {when: age >= 0y, unless: {any: [looks_well, no_symptoms, *planned]}, unexplained: true, level: 4,
       reason: "The complaint is not known to be a minor one, so a test may be needed."}

  # For a red flag that needs emergency care, where nothing above gives a resource.
  # Also for any ambulance urgency that would otherwise be level 4 or 5.
  red_flag_needs: [labs, specialist]

  outlook:
    # How much likelier an illness of each level is to bring someone here. Model-authored.
    attendance: {self_care: 1, soon: 1.5, today: 3, emergency: 6, ambulance: 6}
    # Besides every condition that needs an ambulance.
    high_risk:
      [acute_glaucoma, acute_liver_failure, angioedema, anticholinergic_toxicity, ascending_cholangitis, bipolar_mania,
       brain_abscess,
       brief_resolved_unexplained_event, button_battery_ingestion, carbon_monoxide_poisoning, cauda_equina_syndrome,
       caustic_ingestion, cavernous_sinus_thrombosis, cerebral_venous_thrombosis, chemical_eye_injury,
       chronic_subdural_haematoma, compartment_syndrome, congenital_heart_failure_in_infancy, delirium,
             diabetic_ketoacidosis,
       digoxin_toxicity, ectopic_pregnancy, endophthalmitis, fetal_compromise, guillain_barre_syndrome, hellp_syndrome,
       hepatic_encephalopathy, hydrocephalus, hyperkalaemia, hypertensive_emergency, inhaled_foreign_body,
             intussusception,
       ischaemic_optic_neuropathy, lithium_toxicity, long_qt_syndrome, major_burn, midgut_volvulus, myocarditis,
       neonatal_sepsis, neutropenic_sepsis, non_accidental_injury, ovarian_torsion, paracetamol_overdose,
       penetrating_eye_injury, peripartum_cardiomyopathy, placenta_praevia, pneumothorax, postpartum_psychosis,
             pre_eclampsia,
       preterm_labour, priapism, retinal_detachment, salicylate_poisoning, serotonin_syndrome, sickle_cell_crisis,
       skull_fracture, smoke_inhalation_injury, spinal_cord_compression, spinal_epidural_abscess,
             stimulant_intoxication,
       strangulated_hernia, substance_induced_psychosis, suicidal_crisis, superior_vena_cava_obstruction,
             testicular_torsion,
       transient_ischaemic_attack, upper_gi_bleed, viral_meningitis, wernickes_encephalopathy]
    # These need an ambulance to be moved, and can then wait.
    can_wait: [hip_fracture]
    stretcher_case:
      when: {all: [injury_fall, {any: [hip_pain, groin_pain]}]}
      unless: {any: [head_injury, neck_pain, fainting, drowsy, chest_pain, breathlessness, abdominal_pain, *looks_ill,
                     *abnormal_vitals, *thin_blood]}
    # Alone, these are no complaint, and the posterior says nothing.
    incidental: [high_blood_pressure_reading]
    high_risk_share: 0.3
    overruling_risk_share: 0.5
    worrying:
      - {when: {any: *concerns}, risk_share: 0.35}
      - {when: *two_concerns, risk_share: 0.2}
    resource_share: 0.5
    overruling_share: 0.7
    grave_chance: 0.6
