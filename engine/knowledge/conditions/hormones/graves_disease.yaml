name: Graves' disease
lay: Graves' overactive thyroid
aka: [Graves disease, Basedow disease, diffuse toxic goitre, autoimmune hyperthyroidism]
icd10: E05.00
about: The immune system is driving the thyroid too hard. It can also make the eyes bulge.
incidence: {2: 0, 12: 5, 25: 35, 45: 45, 80: 18}
female: 0.82
risks: {family_autoimmune: 3, autoimmune_history: 3, smoker: 1.8, postpartum: 3, thyroid_history: 3}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [palpitations, weight_loss, heat_intolerance, bulging_eye, anxiety, tremor]
findings:
  always: [low_tsh]
  usual: [weight_loss, weight_loss_despite_eating, palpitations, heat_intolerance, tremor, anxiety, fast_pulse,
      goitre, fatigue, autoantibodies_positive, neck_lump_front_moves_on_swallowing, hair_loss_diffuse]
  0.55: [bulging_eye]
  common: [sweating, excessive_sweating, increased_appetite, insomnia, irritability, neck_lump, tremor_on_action,
      breathlessness_on_exertion]
  0.3: [gritty_eye]
  occasional: [diarrhoea, irregular_periods, watery_eyes, hair_loss, general_weakness, breathlessness, mood_swings,
      agitation, eyelid_swelling, bounding_pulse, brisk_reflexes, poor_concentration, change_in_bowel_habit,
      hot_flushes, on_edge, red_eye_both, dry_eyes, palpitations_irregular, palpitations_at_rest, thirst]
  rare: [vision_change, double_vision, itching, limb_weakness, proximal_weakness, eye_pain, photophobia,
      missed_period, periods_absent, facial_flushing, leg_swelling, muscle_wasting, ecg_atrial_fibrillation,
      eye_movement_limited, red_eye, abdominal_pain, chest_pain, male_breast_growth, difficulty_swallowing,
      hyperactivity, rash]
  against: [cold_intolerance, weight_gain]
urgency: soon
raises:
  - {when: {any: [pregnant, palpitations_irregular, eye_pain, double_vision]}, to: today}
  - {when: {all: [fever, {any: [fast_pulse, agitation, antithyroid_drug]}]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Avoid caffeine and smoking until you have had a blood test.]
watch: ['You get a fever, confusion or changes in sight.']
