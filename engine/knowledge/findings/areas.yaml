# Broad questions, as in a review of systems. Each stands for "any of these".
kind: area
findings:
  area_run_down:
    name: 'Review: energy'
    region: general
    lay: Feeling tired, weak or generally unwell
    lay_infant: More tired or weak than usual, or not themselves
    ask: Do you feel tired, weak, achy or generally unwell?
    rate: 0.01
    covers: [fatigue, malaise, general_weakness, body_aches, daytime_sleepiness, unrefreshing_sleep,
        reduced_exercise_tolerance]
  area_temperature:
    name: 'Review: temperature'
    region: general
    lay: Fever, shivers or sweats, or feeling too hot or cold
    ask: Have you had fever, shivers or sweats, or felt too hot or too cold?
    rate: 0.01
    covers: [fever, chills, sweating, heat_intolerance, cold_intolerance, hot_flushes, facial_flushing,
        excessive_sweating]
  area_appetite:
    name: 'Review: appetite and weight'
    region: general
    lay: A change in weight, appetite or thirst
    ask: Has your weight, appetite or thirst changed?
    rate: 0.01
    covers: [appetite_loss, weight_loss, weight_gain, increased_appetite, thirst, salt_craving, early_fullness, pica,
        poor_feeding, poor_growth]
  area_colour:
    name: 'Review: skin colour'
    region: skin
    lay: A change in skin colour, such as pale, yellow or darker
    ask: Has the colour of your skin changed?
    rate: 0.01
    covers: [pallor, jaundice, blue_lips, mottled_skin, skin_darkening, pale_patches, dark_patches, ruddy_face,
        fingers_change_colour, one_limb_colour_change, leg_skin_staining, purple_stretch_marks]
  area_bleeding:
    name: 'Review: bleeding'
    region: general
    lay: Bruising or bleeding easily, such as from the gums or nose
    ask: Do you bruise or bleed easily?
    rate: 0.01
    covers: [easy_bruising, bleeding_easily, gum_bleeding, nosebleed, bruising]
  area_lumps:
    name: 'Review: lumps'
    region: general
    lay: A lump or swollen gland anywhere
    ask: Do you have a lump or a swollen gland anywhere?
    rate: 0.01
    covers: [swollen_glands, neck_lump, abdominal_lump, groin_lump, skin_lump, breast_lump, salivary_swelling,
        neck_swelling_under_jaw, navel_bulge, scar_bulge, joint_nodules]
  area_swelling:
    name: 'Review: fluid'
    region: general
    lay: Swelling or puffiness of the face, hands, belly or legs
    ask: Are your face, hands, belly or legs swollen or puffy?
    rate: 0.01
    covers: [leg_swelling, foot_swelling, hand_swelling, arm_swelling, face_swelling, general_swelling,
        abdominal_swelling, eyelid_swelling, lip_swelling, round_face_central_weight, enlarging_hands_feet]
  area_skin:
    name: 'Review: skin'
    region: skin
    lay: A rash, itch, sore or other skin problem
    ask: Do you have a rash, an itch, a sore or another skin problem?
    rate: 0.01
    covers: [rash, itching, dry_skin, acne_spots, skin_spot, skin_ulcer, skin_tightening, visible_small_vessels,
        black_scab, slow_healing, hard_skin]
  area_hair_nails:
    name: 'Review: hair and nails'
    region: skin
    lay: A change in hair or nails
    ask: Have your hair or nails changed?
    rate: 0.01
    covers: [hair_loss, excess_hair, dandruff, nail_change, nail_fold_swelling, finger_clubbing, ingrown_nail,
        lice_seen]
  area_eye_surface:
    name: 'Review: eye surface'
    region: eyes
    lay: Red, sore, itchy, dry or runny eyes
    ask: Are your eyes red, sore, itchy, dry or runny?
    rate: 0.01
    covers: [red_eye, eye_pain, gritty_eye, itchy_eyes, watery_eyes, dry_eyes, eye_discharge,
        foreign_body_sensation_eye, eyelid_crusting, eyelid_edges_sore]
  area_sight:
    name: 'Review: sight'
    region: eyes
    lay: Any trouble with sight, or with bright light
    lay_infant: Not seeming to see well, or upset by bright light
    ask: Do you have any trouble with your sight, or with bright light?
    rate: 0.01
    covers: [vision_change, floaters, flashes_of_light, visual_aura, photophobia, eye_strain]
  area_eye_look:
    name: 'Review: look of the eyes'
    region: eyes
    lay: An eye or eyelid that looks different
    ask: Does an eye or an eyelid look different?
    rate: 0.01
    covers: [droopy_eyelid, bulging_eye, squint, unequal_pupils, eye_movement_limited, cannot_close_eye, white_pupil,
        white_spot_on_eye, growth_on_eye, sunken_eyes]
  area_ears:
    name: 'Review: ears'
    region: ears
    lay: Any trouble with ears or hearing
    ask: Do you have any trouble with your ears or hearing?
    rate: 0.01
    covers: [ear_pain, ear_discharge, ear_itch, ear_fullness, ear_popping, ear_blisters, hearing_loss, tinnitus,
        swelling_behind_ear, outer_ear_swelling, ear_pulling, phonophobia]
  area_nose:
    name: 'Review: nose'
    region: nose
    lay: Any trouble with the nose, sinuses or sense of smell
    lay_infant: A runny or blocked nose, or sneezing
    ask: Do you have any trouble with your nose, sinuses or sense of smell?
    rate: 0.01
    covers: [runny_nose, blocked_nose, sneezing, itchy_nose, postnasal_drip, nasal_crusting, mouth_breathing,
        smell_loss, snoring, facial_pain]
  area_mouth:
    name: 'Review: mouth'
    region: mouth
    lay: Any trouble with the mouth, tongue or lips
    ask: Do you have any trouble with your mouth, tongue or lips?
    rate: 0.01
    covers: [mouth_ulcers, mouth_pain, white_patches_mouth, sore_tongue, mouth_burning, mouth_lump, strawberry_tongue,
        lip_blisters, cracked_lips, mouth_corner_cracks, dry_mouth, taste_change, bad_breath, drooling,
        tongue_map_patches]
  area_teeth:
    name: 'Review: teeth and jaw'
    region: mouth
    lay: Any trouble with teeth, gums or jaw
    lay_infant: Any trouble with teeth or gums
    ask: Do you have any trouble with your teeth, gums or jaw?
    asked_from: 0.25
    rate: 0.01
    covers: [toothache, broken_tooth, loose_tooth, gum_swelling, gum_pain, receding_gums, jaw_pain, jaw_clicking,
        jaw_stiffness, teeth_grinding, jaw_claudication, bite_changed]
  area_throat:
    name: 'Review: throat'
    region: throat
    lay: Any trouble with the throat, voice or swallowing
    lay_infant: A hoarse cry, or any trouble swallowing
    ask: Do you have any trouble with your throat, voice or swallowing?
    rate: 0.01
    covers: [sore_throat, tonsils_swollen, tonsil_pus, painful_swallowing, difficulty_swallowing, hoarse_voice,
        muffled_voice, lump_in_throat_feeling, throat_clearing, itchy_throat, throat_tightness]
  area_breathing:
    name: 'Review: respiratory'
    region: chest
    lay: A cough, or any trouble breathing
    ask: Do you have a cough, or any trouble breathing?
    rate: 0.01
    covers: [cough, breathlessness, wheeze, fast_breathing, coughing_blood, stridor, chest_indrawing, grunting,
        nasal_flaring]
  area_heart:
    name: 'Review: cardiac'
    region: chest
    lay: Chest discomfort, or an odd heartbeat
    lay_infant: A heartbeat that seems very fast or very slow
    ask: Do you have any chest discomfort, or an odd heartbeat?
    rate: 0.01
    covers: [chest_pain, chest_tightness, palpitations, fast_pulse, slow_pulse, bounding_pulse]
  area_breasts:
    name: 'Review: breasts'
    region: chest
    lay: Any change in a breast or nipple
    ask: Has a breast or nipple changed in any way?
    rate: 0.01
    covers: [breast_pain, breast_redness, breast_swelling, nipple_discharge, nipple_inversion, breast_skin_dimpling,
        nipple_rash, sore_nipples, male_breast_growth]
  area_stomach:
    name: 'Review: upper digestive'
    region: belly
    lay: Sickness, indigestion, bloating or belly pain
    lay_infant: Being sick, a swollen belly, or seeming to have belly pain
    ask: Do you have sickness, indigestion, bloating or belly pain?
    rate: 0.01
    covers: [abdominal_pain, nausea, vomiting, heartburn, acid_regurgitation, indigestion, belching,
        food_regurgitation, bloating, flatulence, spitting_up]
  area_bowels:
    name: 'Review: lower digestive'
    region: belly
    lay: Any change in poo, or in how often
    ask: Has your poo changed, or how often you go?
    rate: 0.01
    covers: [diarrhoea, constipation, alternating_bowel_habit, change_in_bowel_habit, blood_in_stool, black_stool,
        mucus_in_stool, pale_stool, bowel_urgency, tenesmus, bowel_incontinence, worms_in_stool, soiling]
  area_bottom:
    name: 'Review: anal'
    region: pelvis
    lay: Pain, itching or a lump around the bottom
    ask: Do you have pain, itching or a lump around your bottom?
    rate: 0.01
    covers: [anal_pain, anal_itch, anal_lump, anal_discharge, anal_skin_opening, buttock_cleft_swelling, perineal_pain]
  area_peeing:
    name: 'Review: voiding'
    region: pelvis
    lay: Any trouble peeing, or going more or less than usual
    ask: Do you have any trouble peeing, or go more or less than usual?
    rate: 0.01
    covers: [dysuria, urinary_frequency, urinary_urgency, nocturia, polyuria, weak_stream, incomplete_emptying,
        urinary_retention, urinary_incontinence, bladder_pain_on_filling, reduced_urine, bedwetting, urine_spraying]
  area_urine:
    name: 'Review: urine'
    region: pelvis
    lay: Pee that looks or smells different
    ask: Does your pee look or smell different?
    rate: 0.01
    covers: [blood_in_urine, cloudy_smelly_urine, dark_urine, cola_urine, frothy_urine, grit_in_urine]
  area_male:
    name: 'Review: male genital'
    region: pelvis
    lay: Any trouble with the penis or testicles
    ask: Do you have any trouble with your penis or testicles?
    rate: 0.01
    applies: {sex: male}
    covers: [testicular_pain, scrotal_swelling, penile_discharge, penile_soreness, foreskin_tight,
        erectile_dysfunction, penile_curvature, penile_lump, small_testicles, blood_in_semen, painful_ejaculation]
  area_female:
    name: 'Review: female genital'
    region: pelvis
    lay: Vaginal discharge, soreness, dryness or pressure
    ask: Do you have any vaginal discharge, soreness, dryness or pressure?
    rate: 0.01
    applies: {sex: female, min_age: 12}
    covers: [vaginal_discharge, vulval_soreness, vulval_lump, vulval_white_patches, vaginal_dryness, vaginal_bulge,
        painful_sex, pelvic_pressure]
  area_periods:
    name: 'Review: menstrual'
    region: pelvis
    lay: Any trouble with periods, or other vaginal bleeding
    ask: Do you have any trouble with periods, or other vaginal bleeding?
    rate: 0.01
    applies: {sex: female, min_age: 10}
    covers: [vaginal_bleeding, heavy_periods, painful_periods, irregular_periods, missed_period, periods_absent,
        symptoms_before_periods, symptoms_mid_cycle]
  area_spine:
    name: 'Review: spine'
    region: back
    lay: Pain or stiffness in the neck, back or side
    lay_infant: A stiff neck or back
    ask: Do you have pain or stiffness in your neck, back or side?
    rate: 0.01
    covers: [back_pain, back_stiffness, neck_pain, neck_stiffness, flank_pain, buttock_pain, tailbone_pain]
  area_joints:
    name: 'Review: joints'
    region: general
    lay: A painful, swollen or stiff joint
    ask: Do you have a painful, swollen or stiff joint?
    rate: 0.01
    covers: [joint_pain, joint_swelling, joint_stiffness, joint_hot_red, hip_pain, hip_stiffness, knee_pain,
        knee_swelling, ankle_pain, shoulder_pain, shoulder_stiffness, elbow_pain, elbow_swelling, wrist_pain,
        wrist_swelling, hand_pain]
  area_limbs:
    name: 'Review: limbs'
    region: general
    lay: Pain or cramp in the arms, legs, feet or bones
    lay_infant: An arm or leg that seems to hurt, or goes into spasm
    ask: Do you have pain or cramp in your arms, legs, feet or bones?
    rate: 0.01
    covers: [leg_pain, foot_pain, arm_pain, bone_pain, muscle_cramps, muscle_spasms, widespread_pain,
        shoulder_hip_girdle_ache, restless_legs, limp]
  area_nerves:
    name: 'Review: sensation and power'
    region: general
    lay: Numbness, tingling or a weak limb
    lay_infant: An arm or leg that seems weak
    ask: Do you have any numbness, tingling or a weak limb?
    rate: 0.01
    covers: [numbness, burning_nerve_pain, limb_weakness, one_sided_weakness, one_sided_numbness, muscle_wasting,
        pain_from_light_touch]
  area_movement:
    name: 'Review: movement'
    region: general
    lay: Shaking, twitching, stiffness, clumsiness or falls
    lay_infant: Shaking, twitching, stiffness or odd movements
    ask: Do you have any shaking, twitching, stiffness, clumsiness or falls?
    rate: 0.01
    covers: [tremor, unsteady, clumsiness, slow_movement, muscle_stiffness, muscle_twitching, involuntary_movements,
        tics, recurrent_falls, small_handwriting]
  area_turns:
    name: 'Review: head'
    region: head
    lay: Headaches, dizziness, faints or fits
    lay_infant: A fit, a faint or a staring spell
    ask: Have you had headaches, dizziness, faints or fits?
    rate: 0.01
    covers: [headache, dizziness, fainting, seizure, staring_spells, scalp_tenderness]
  area_thinking:
    name: 'Review: cognition'
    region: mind
    lay: Trouble with memory, focus, speech or alertness
    ask: Do you have any trouble with memory, focus, speech or alertness?
    rate: 0.01
    applies: {min_age: 3}
    covers: [memory_loss, poor_concentration, confusion, drowsy, personality_change, speech_difficulty,
        speech_slowly_worsening, inattention_since_childhood]
  area_mood:
    name: 'Review: mood'
    region: mind
    lay: Any trouble with mood, worry or sleep
    ask: Do you have any trouble with your mood, worry or sleep?
    rate: 0.01
    applies: {min_age: 5}
    covers: [low_mood, loss_of_interest, hopelessness, guilt_worthlessness, tearfulness, social_withdrawal, anxiety,
        insomnia, irritability, agitation, mood_swings, elevated_mood, racing_thoughts, nightmares, on_edge]
  area_heart_history:
    name: 'Review: cardiovascular history'
    region: general
    lay: A heart, blood pressure or circulation condition
    ask: Do you have a heart, blood pressure or circulation condition?
    rate: 0.01
    covers: [hypertension, high_cholesterol, heart_disease, rheumatic_fever_history, previous_stroke,
        peripheral_artery_history, previous_clot, known_aneurysm]
  area_lung_history:
    name: 'Review: respiratory history'
    region: general
    lay: A lung condition or allergies
    ask: Do you have a lung condition or allergies?
    rate: 0.01
    covers: [asthma_history, copd_history, tuberculosis_history, other_lung_disease, atopy, severe_allergy_history]
  area_gut_history:
    name: 'Review: digestive history'
    region: general
    lay: A past stomach, bowel, liver or gallbladder problem
    ask: Have you had a stomach, bowel, liver or gallbladder problem before?
    rate: 0.01
    covers: [liver_disease, inflammatory_bowel_history, ulcer_history, reflux_history, gallstone_history,
        pancreatitis_history, coeliac_history, irritable_bowel_history, diverticular_history, hernia_history,
        previous_abdominal_surgery]
  area_other_history:
    name: 'Review: other history'
    region: general
    lay: A long-term thyroid, kidney, joint or immune condition
    ask: Do you have a long-term thyroid, kidney, joint or immune condition?
    rate: 0.01
    covers: [thyroid_history, kidney_disease, kidney_stone_history, autoimmune_history, psoriasis_history,
        gout_history, arthritis_history, osteoporosis_history, weak_immunity]
  area_habits:
    name: 'Review: substances'
    region: general
    lay: Smoking (now or before), heavy drinking or drugs
    ask: Have you been a smoker, a heavy drinker or a drug user?
    rate: 0.01
    applies: {min_age: 12}
    covers: [smoker, ex_smoker, chews_tobacco, heavy_alcohol, recent_binge_drinking, cannabis_use, stimulant_use,
        injecting_drugs]
  area_infection:
    name: 'Review: recent infection'
    region: general
    lay: A recent infection, or contact with someone ill
    ask: Have you had a recent infection, or been near someone ill?
    rate: 0.01
    covers: [sick_contact, recent_cold, recent_covid, recent_sore_throat, recent_gastroenteritis, recent_antibiotics]
  area_family:
    name: 'Review: family history'
    region: general
    lay: An illness that runs in the family
    ask: Does any illness run in your family?
    rate: 0.01
    covers: [family_heart_disease, family_sudden_death, family_stroke, family_clot, family_diabetes,
        family_bowel_cancer, family_breast_ovarian_cancer, family_atopy, family_migraine, family_autoimmune,
        family_mental_illness, family_kidney_disease, family_blood_disorder, family_same_problem, family_aneurysm,
        family_glaucoma, family_prostate_cancer, family_seizures]
