name: Rare lung disease
lay: An uncommon illness of the lungs
about: Lasting breathlessness that usual care does not help can have a rare cause. A scan often shows it.
incidence: {0: 0.8, 30: 1.5, 62: 4, 85: 3}
risks: {family_same_problem: 4, autoimmune_history: 2, smoker: 1.5}
duration: [1mo, 3y]
choices: {onset: [gradual]}
opens: [breathlessness, cough]
findings:
  0.92: [breathlessness, breathlessness_on_exertion]
  usual: [cough, breathlessness_progressive, fatigue, xray_interstitial]
  common: [cough_dry, cough_over_3_weeks, reduced_exercise_tolerance]
  occasional: [weight_loss, wheeze, chest_pain, fever, low_oxygen, finger_clubbing, frequent_infections, crackles]
  rare: [coughing_blood, xray_pneumothorax]
urgency: soon
resources: [ecg_xray, scan, specialist]
missing: [Lymphangioleiomyomatosis, Alveolar proteinosis, Eosinophilic pneumonia, Organising pneumonia,
    Primary ciliary dyskinesia]
check: [Oxygen level on walking, Breathing tests, A detailed chest scan]
care: [stop_smoking]
advice: ['List your jobs, hobbies and medicines for the doctor.']
watch: [You get sudden chest pain or are breathless at rest.]
