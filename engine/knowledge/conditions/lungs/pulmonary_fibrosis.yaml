name: Idiopathic pulmonary fibrosis
lay: Scarring of the lungs
aka: [pulmonary fibrosis, IPF, interstitial lung disease, fibrosing alveolitis, usual interstitial pneumonia]
icd10: J84.112
about: The lungs are slowly becoming scarred and stiff. Treatment can slow this down.
incidence: {25: 0, 45: 3, 62: 28, 78: 90}
female: 0.35
risks: {ex_smoker: 2, smoker: 1.5, dust_or_asbestos_work: 2, autoimmune_history: 3, reflux_history: 1.5,
    other_lung_disease: 5, family_same_problem: 3, radiation_exposure: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, cough]
findings:
  always: [breathlessness_on_exertion, xray_interstitial]
  0.92: [breathlessness]
  usual: [breathlessness_progressive, cough, cough_dry, cough_over_3_weeks, crackles, crackles_both_bases,
      reduced_exercise_tolerance]
  common: [fatigue, finger_clubbing]
  occasional: [weight_loss, low_oxygen, malaise, appetite_loss, chest_tightness, fast_breathing, heartburn,
      general_weakness, cough_fits, inhaler_not_helping]
  rare: [joint_pain, breathlessness_at_rest, leg_swelling, blue_lips, cough_productive, chest_pain]
  against: [fever, wheeze, breathlessness_lying_flat]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
care: [stop_smoking]
advice: [Pace yourself and keep gently active.]
watch: [Your breathing gets much worse over days.]
