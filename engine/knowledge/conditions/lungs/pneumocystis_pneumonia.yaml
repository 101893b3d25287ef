name: Pneumocystis pneumonia
lay: Fungal lung infection in weak immunity
aka: [PCP, PJP, Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia]
icd10: B59
about: A fungus has infected the lungs. It mostly affects people whose immune system is weak.
incidence: {0: 0.3, 12: 0.1, 35: 2.5, 70: 3}
female: 0.33
risks: {weak_immunity: 30, hiv: 15, steroid_use: 5, injecting_drugs: 4, new_sexual_partner: 2, immunosuppressant: 2,
    organ_transplant: 3, active_cancer: 3}
duration: [1w, 6w]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [breathlessness, cough, fever]
findings:
  0.9: [breathlessness]
  usual: [cough, cough_dry, fever, breathlessness_on_exertion, breathlessness_progressive, fatigue, low_oxygen,
      xray_interstitial]
  common: [weight_loss, fast_breathing, sweating, night_sweats, malaise, fast_pulse, reduced_exercise_tolerance]
  occasional: [white_patches_mouth, chest_tightness, chest_pain, chills, breathlessness_at_rest, crackles,
      swollen_glands, frequent_infections, diarrhoea, appetite_loss, xray_consolidation, cough_over_3_weeks,
      fever_over_5_days, general_weakness, white_patches_mouth_wipe_off, low_white_cells]
  rare: [blue_lips]
urgency: emergency
lasts: [3w, 2mo]
resources: [labs, ecg_xray, scan, injected_drugs]
advice: [Tell staff about any immune problem or medicine.]
watch: [You are breathless at rest or your lips turn blue.]
