name: Pleurisy
lay: Inflamed lining of the lung
aka: [pleuritis, viral pleurisy, pleurodynia, Bornholm disease]
icd10: R09.1
about: The lining of the lung is inflamed, often from a virus. Breathing in causes a sharp pain.
incidence: {2: 2, 18: 70, 45: 80, 80: 60}
female: 0.52
risks: {recent_cold: 5, autoimmune_history: 3, sick_contact: 1.5, recent_covid: 2, recent_sore_throat: 1.6}
duration: [8h, 10d]
choices: {onset: [hours, days, sudden], severity: [moderate]}
opens: [chest_pain]
findings:
  always: [chest_pain, chest_pain_pleuritic]
  usual: [chest_pain_sharp, chest_pain_one_sided, cough_dry, back_pain_upper]
  common: [cough, chest_pain_worse_movement, chest_pain_at_rest, pleural_rub, chest_pain_over_15_minutes]
  occasional: [fever, breathlessness, malaise, body_aches, fatigue, shoulder_pain, chest_pain_to_back,
      chest_pain_sudden, raised_crp_or_esr, chest_pain_worse_lying, chest_pain_severe]
  rare: [sore_throat, runny_nose, chills, headache, back_pain, chest_tightness, fast_breathing, anxiety,
      shoulder_tip_pain]
  against: [chest_pain_pressure, leg_swelling, coughing_blood, low_oxygen]
urgency: today
raises:
  - {when: {any: [breathlessness, previous_clot]}, to: emergency}
lasts: [3d, 2w]
resources: [labs, ecg_xray]
care: [anti_inflammatory]
advice: ['Rest, and take a few deep breaths each hour.']
watch: ['You get breathless, cough blood, or have a swollen leg.']
