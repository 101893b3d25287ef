name: Hypoglycaemia
lay: Low blood sugar
aka: [hypoglycemia, hypo, insulin reaction, diabetic hypoglycaemia]
icd10: E16.2
about: The sugar in the blood has dropped too low. It mostly happens with diabetes medicines, and needs sugar straight away.
incidence: {0: 15, 10: 25, 30: 60, 55: 130, 80: 350}
risks: {insulin_or_sulfonylurea: 40, diabetes: 5, missed_meals: 5, recent_binge_drinking: 2, strenuous_exercise: 2,
    kidney_disease: 1.5, weight_loss_surgery: 4, heavy_alcohol: 2, new_medicine: 1.6, adrenal_insufficiency_history: 4}
duration: [10min, 2d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [low_blood_sugar, tremor, sweating, dizziness, confusion]
findings:
  0.85: [low_blood_sugar]
  0.8: [blurred_vision, slurred_speech]
  usual: [sweating, tremor, dizziness, lightheaded, symptoms_eased_by_sugar]
  0.6: [numbness_around_mouth]
  common: [cold_sweat, increased_appetite, palpitations, confusion, general_weakness, anxiety, pallor, fatigue,
      poor_concentration, fast_pulse, irritability, symptoms_recurrent]
  0.3: [drowsy, headache, vision_change]
  occasional: [nausea, unsteady, agitation, malaise, clumsiness]
  0.12: [speech_difficulty, numbness, fainting, personality_change]
  rare: [seizure, unresponsive, night_sweats, nightmares, hard_to_wake, double_vision, one_sided_weakness,
      muscle_twitching]
urgency: today
raises:
  - {when: {any: [confusion, drowsy, seizure, speech_difficulty]}, to: ambulance}
  - {when: {any: [vomiting, age < 5y]}, to: emergency}
lasts: [15min, 1d]
resources: [labs, injected_drugs]
care: [no_driving]
first_aid: low_sugar
advice:
  - If you are awake and can swallow, have a sugary drink or sweets now.
  - Check again in 15 minutes, repeat if still low, then eat a snack.
  - Tell your diabetes team or doctor today.
watch:
  - Your sugar is still low after two lots of sugar, or drops again.
  - You become confused, very sleepy or have a fit.
