name: Brain tumour
lay: Growth in the brain
aka: [brain tumor, intracranial tumour, brain cancer, space-occupying lesion]
icd10: D49.6
about: A growth that presses on the brain. It is a rare cause of headache, and a scan is needed to find it.
incidence: {0: 4, 8: 5, 25: 6, 45: 11, 65: 28, 80: 33}
risks: {cancer_history: 6, active_cancer: 3, radiation_exposure: 3, weak_immunity: 1.5}
duration: [2w, 6mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [headache, seizure, personality_change, limb_weakness, unsteady, confusion, vision_change, one_sided_weakness,
    memory_loss]
findings:
  0.85: [headache_progressive]
  usual: [seizure_first, weakness_progressive]
  0.7: [headache]
  0.6: [blurred_vision]
  common: [headache_worse_lying_or_morning, headache_worse_cough_strain, headache_worse_bending, headache_most_days,
      vomiting_morning, fatigue, seizure_one_part, arm_weakness, leg_weakness, memory_loss_progressive,
      word_finding_difficulty, vision_loss_side, vision_loss_gradual, headache_both_sides]
  0.3: [headache_wakes_from_sleep, headache_severe, headache_one_sided, nausea, vomiting, vision_change,
      double_vision, vision_loss, personality_change, memory_loss, seizure, limb_weakness, unsteady,
      poor_concentration, papilloedema, one_sided_weakness]
  occasional: [clumsiness, dizziness, confusion, drowsy, speech_difficulty, irritability, brisk_reflexes,
      headache_forehead, headache_back_of_head, headache_throbbing]
  0.1: [numbness, weight_loss, speech_slowly_worsening, recurrent_falls, appetite_loss, daytime_sleepiness, low_mood,
      general_weakness, loss_of_interest]
  rare: [face_droop, squint, hearing_loss, nystagmus, staring_spells, deja_vu_spells, tinnitus, loss_of_inhibition,
      smell_loss, urinary_incontinence, one_sided_numbness, bulging_eye, cough]
  against: [fever]
varies:
  - when: age < 12y
    findings:
      0.6: [vomiting]
      common: [unsteady]
      occasional: [squint, loss_of_skills]
      rare: [memory_loss]
  - when: age < 2y
    findings:
      common: [head_growing_fast, irritable_child]
      occasional: [bulging_fontanelle, poor_feeding]
urgency: today
raises:
  - {when: {any: [drowsy, papilloedema, vomiting_persistent]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
care: [no_driving]
advice: [Write down what has changed and when it began., Take someone who knows you well to the appointment.]
watch:
  - You have a fit, become drowsy or keep vomiting.
  - You get sudden weakness, loss of sight or a much worse headache.
