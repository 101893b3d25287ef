name: Acute asthma exacerbation
lay: Asthma attack
aka: [asthma attack, asthma exacerbation, acute asthma, asthma flare, acute severe asthma, status asthmaticus]
icd10: J45.901
about: The airways have tightened and swollen, so it is hard to breathe. It needs quick treatment.
incidence: {0: 0, 1: 500, 4: 1400, 12: 900, 30: 550, 75: 350}
female: 0.54
risks: {asthma_history: 60, atopy: 1.5, recent_cold: 3, allergen_exposure: 3, smoker: 1.3, inhaled_steroid: 2,
    family_atopy: 1.4}
duration: [1h, 4d]
choices: {onset: [hours, days, sudden], severity: [moderate, severe]}
opens: [breathlessness, wheeze, chest_tightness, cough]
findings:
  0.92: [breathlessness, wheeze, wheeze_on_auscultation, low_peak_flow]
  usual: [cough, chest_tightness, wheeze_recurrent]
  common: [cough_dry, cough_at_night, breathlessness_at_rest, inhaler_not_helping, fast_breathing, fast_pulse,
      getting_worse_quickly, symptoms_recurrent, accessory_muscle_use]
  0.3: [runny_nose, allergy_triggered, breathlessness_sudden, breathlessness_episodic, breathlessness_waking_at_night,
      inhaler_helps, breathlessness_on_exertion, irritant_triggered, breathlessness_progressive]
  occasional: [breathlessness_severe, cough_productive, cough_fits, cough_with_exercise_or_cold, blocked_nose,
      anxiety, fatigue, low_oxygen, reduced_breath_sounds, reduced_exercise_tolerance, wheeze_with_exercise,
      sputum_clear]
  0.1: [chest_pain, sore_throat, sneezing, palpitations, fever, breathlessness_lying_flat, insomnia, agitation,
      sweating, symptoms_seasonal]
  rare: [medicine_run_out, pulsus_paradoxus, hyperresonance, cold_exposure]
  0.02: [blue_lips, drowsy]
varies:
  - when: age < 8y
    findings:
      common: [chest_indrawing]
      occasional: [nasal_flaring, poor_feeding]
urgency: emergency
raises:
  - {when: {any: [breathlessness_severe, blue_lips, drowsy, oxygen_saturation < 92, {all: [inhaler_not_helping,
        breathlessness_at_rest]}]}, to: ambulance}
lasts: [2d, 2w]
resources: [ecg_xray, injected_drugs]
first_aid: asthma
advice:
  - Sit upright and try to keep calm.
  - Use your reliever inhaler as your asthma plan says, with a spacer if you have one.
watch:
  - You cannot speak a full sentence.
  - The inhaler does not help.
  - Your lips turn blue, or you become sleepy.
