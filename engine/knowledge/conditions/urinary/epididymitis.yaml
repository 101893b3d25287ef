name: Epididymitis
lay: Infection behind the testicle
aka: [epididymo-orchitis, acute epididymitis]
icd10: N45.1
about: The coiled tube behind a testicle is swollen, usually from an infection. It needs a check the same day to rule out a twisted testicle.
incidence: {0: 5, 10: 70, 25: 350, 45: 300, 75: 280}
female: 0
risks: {new_sexual_partner: 4, previous_sti: 2.5, prostate_history: 2.5, urinary_catheter: 5, previous_uti: 2.5,
    anal_sex: 2, strenuous_exercise: 1.3}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [moderate, mild, severe]}
opens: [testicular_pain, scrotal_swelling]
findings:
  always: [testicular_pain]
  0.8: [testicular_pain_gradual, scrotal_swelling, abdominal_pain_lower]
  usual: [swollen_glands_groin]
  common: [scrotal_swelling_red_hot, testicular_pain_dull_ache, urine_nitrites_or_leukocytes, raised_crp_or_esr,
      raised_white_cells]
  0.33: [dysuria, fever, groin_pain, urinary_frequency]
  occasional: [penile_discharge, urinary_urgency, malaise, chills, abdominal_pain, cloudy_smelly_urine,
      sti_test_positive, testicular_lump, scrotal_swelling_separate_lump]
  0.1: [high_fever, fatigue, swollen_glands, flank_pain]
  0.08: [painful_ejaculation, testicular_pain_sudden_severe, nausea]
  rare: [blood_in_semen, blood_in_urine, perineal_pain, prostate_tender]
  against: [scrotal_swelling_soft_painless, testicle_high, absent_cremasteric_reflex]
urgency: today
raises:
  - {when: {any: [age < 18y, feels_very_ill, high_fever]}, to: emergency}
lasts: [1w, 6w]
resources: [labs, scan]
care: [pain_relief, rest, no_sex_until_seen]
advice: [Wear snug underwear for support., A cold pack wrapped in a cloth can ease the pain.]
watch: [The pain becomes sudden or very bad., 'Redness spreads, the skin darkens, or you feel very ill.']
