# Findings that follow from others, in the rule language of docs/authoring.md. List only what anyone who said the one
# would answer "yes" to. What merely tends to go with it belongs in a condition.

# What it means that a blood relative has the patient's complaint.
in_relative: family_same_problem

# These hold only for a detail of the first symptom named, since that is what duration, onset and severity describe.
of_complaint:
  abdominal_pain_recurrent: duration >= 6w
  abdominal_pain_sudden: onset = sudden
  back_pain_over_3_months: duration >= 3mo
  back_pain_sudden: onset = sudden
  blocked_nose_over_3_months: duration >= 3mo
  breathlessness_sudden: onset = sudden
  breathlessness_progressive: onset = gradual
  chest_pain_sudden: onset = sudden
  cough_over_3_weeks: {all: [cough, duration >= 25d]}
  diarrhoea_over_4_weeks: duration >= 4w
  ear_discharge_long_lasting: duration >= 4w
  fever_over_5_days: duration >= 6d
  fever_prolonged: duration >= 16d
  headache_recurrent: duration >= 3mo
  hearing_loss_gradual: {any: [onset = gradual, duration >= 3mo]}
  hiccups_over_2_days: duration >= 3d
  hoarse_voice_over_3_weeks: duration >= 25d
  memory_loss_progressive: {any: [onset = gradual, duration >= 6mo]}
  rash_over_6_weeks: duration >= 7w
  skin_ulcer_not_healing: duration >= 16d
  swollen_glands_persistent: duration >= 25d
  testicular_pain_gradual: {any: [onset = days, onset = gradual]}
  vision_loss_gradual: {all: [vision_loss, {any: [onset = gradual, duration >= 3mo]}]}
  weakness_progressive: {all: [limb_weakness, onset = gradual]}
  wheeze_recurrent: duration >= 3mo

always:
  # What a sign is to the person who has it.
  abdominal_pain_right_lower: mcburney_tenderness
  abdominal_pain_right_upper: murphy_sign
  abdominal_pain_tender: {any: [mcburney_tenderness, murphy_sign, rebound_tenderness, abdominal_guarding]}
  abdominal_swelling: ascites
  flank_pain: renal_angle_tenderness
  joint_swelling: joint_effusion
  neck_lump: goitre
  neck_stiffness: meningism
  swollen_neck_veins: raised_jvp
  wheeze: wheeze_on_auscultation

  # Several of a kind.
  joint_pain_several:
    any:
      - joint_pain_symmetrical
      - joint_pain_migrating
      - {at_least: 2, of: [shoulder_pain, elbow_pain, wrist_pain, finger_joint_pain, hip_pain, knee_pain, ankle_pain]}
  joint_swelling_several: {at_least: 2, of: [elbow_swelling, wrist_swelling, finger_swelling, knee_swelling]}
  swollen_glands_widespread: {at_least: 2, of: [swollen_glands_neck, swollen_glands_armpit, swollen_glands_groin]}
  rash_face: {any: [rash_cheeks, rash_butterfly, rash_around_mouth, rash_began_on_face]}
  rash_cheeks: rash_butterfly
  rash_feet: rash_between_toes
  rash_hands: {any: [rash_finger_webs, rash_knuckles]}
  rash_widespread: {at_least: 3, of: [rash_face, rash_trunk, rash_arms, rash_legs]}

  # One thing under two names, or a narrow one within a broad one.
  rash_scaly: {any: [rash_silvery_plaques, rash_greasy_scale]}
  rash_red: {any: [rash_hot_swollen_area, rash_butterfly]}
  rash_bumps: rash_purple_flat_bumps
  rash_spreading: {any: [rash_expanding_bullseye, rash_began_on_face]}
  rash_ring: rash_expanding_bullseye
  leg_pain: {any: [back_pain_down_leg, leg_pain_eased_bending_forward]}
  back_pain_lower: back_pain_down_leg
  arm_pain: neck_pain_down_arm
  pain_worse_with_use: {any: [knee_pain_on_stairs, pain_on_gripping, arm_pain_with_use_eased_by_rest]}
  joint_stiffness: hip_stiffness
  body_aches: widespread_pain
  breathlessness_on_exertion: {all: [breathlessness, reduced_exercise_tolerance]}
  reduced_exercise_tolerance: {all: [breathlessness_on_exertion, {any: [breathlessness_progressive, duration >= 4w]}]}
  chest_pain_on_exertion: chest_pain_eased_by_rest
  wheeze_recurrent: {all: [wheeze, {any: [symptoms_recurrent, symptoms_seasonal]}]}
  headache_recurrent: {any: [headache_daily_clusters, headache_with_periods]}
  headache_severe: headache_thunderclap
  headache_with_tearing_eye: {all: [headache_one_sided, headache_around_eye, watery_eyes]}
  watery_eyes: headache_with_tearing_eye
  lightheaded: {all: [dizziness, no vertigo]}
  numbness_both_sides: numbness_below_a_level
  weakness_progressive: weakness_ascending
  daytime_sleepiness: sudden_sleep_attacks
  dark_urine: cola_urine
  flank_pain_one_sided: flank_pain_to_groin
  abdominal_pain_after_meals: abdominal_pain_after_fatty_food
  change_in_bowel_habit: {all: [{any: [alternating_bowel_habit, narrow_stools]}, duration >= 3w]}
  weight_loss_despite_eating: {all: [weight_loss, increased_appetite]}
  easy_bruising: {all: [bruising, no injury]}
  missed_period: periods_absent
  symptoms_recurrent:
    any: [symptoms_seasonal, vomiting_recurrent_bouts, wheeze_recurrent, fainting_recurrent, mouth_ulcers_recurrent]

  # What age or history makes of a symptom.
  postmenopausal: vaginal_bleeding_after_menopause
  vaginal_bleeding_after_menopause: {all: [vaginal_bleeding, age >= 60y]}
  previous_abdominal_surgery:
    any: [appendix_removed, gallbladder_removed, hysterectomy, previous_caesarean, weight_loss_surgery]
  previous_childbirth: previous_caesarean
