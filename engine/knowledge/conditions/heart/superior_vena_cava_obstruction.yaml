name: Superior vena cava obstruction
lay: Blocked main vein in the chest
aka: [superior vena cava syndrome, SVC syndrome, SVCO]
icd10: I87.1
about: The big vein that drains the head and arms is squeezed or blocked. The face and neck swell.
incidence: {5: 0.1, 30: 0.8, 60: 6, 80: 9}
female: 0.42
risks: {active_cancer: 15, cancer_history: 4, smoker: 4, implanted_device: 5, ex_smoker: 2, pacemaker: 3}
duration: [4d, 6w]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [face_swelling, breathlessness, arm_swelling, swollen_neck_veins]
findings:
  0.88: [face_swelling]
  usual: [breathlessness, raised_jvp, xray_lung_mass, swollen_neck_veins]
  common: [arm_swelling, cough, facial_flushing, headache, headache_worse_bending, breathlessness_lying_flat,
      visible_small_vessels, weight_loss, breathlessness_progressive, breathlessness_on_exertion, cough_dry]
  occasional: [hoarse_voice, dizziness, chest_pain, difficulty_swallowing, eyelid_swelling, puffy_eyes_both, fatigue,
      hand_swelling, headache_worse_lying_or_morning, swollen_glands, ruddy_face, cough_over_3_weeks, neck_lump,
      blocked_nose, chest_tightness, appetite_loss]
  rare: [stridor, coughing_blood, vision_change, confusion, fainting, blue_lips, drowsy]
urgency: emergency
lasts: [1w, 6w]
resources: [labs, ecg_xray, scan, specialist]
advice: [Sit upright and loosen tight clothes.]
watch: ['Your breathing gets noisy, or you become confused.']
