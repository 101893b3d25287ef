name: HELLP syndrome
lay: Liver and blood problems in late pregnancy (HELLP)
aka: [HELLP, haemolysis elevated liver enzymes and low platelets, pre-eclampsia with HELLP]
icd10: O14.20
about: This severe form of pre-eclampsia harms the liver and blood. It can get worse within hours.
incidence: {11: 0, 16: 4, 24: 16, 32: 26, 41: 9, 48: 0.5, 55: 0}
female: 1
risks: {pregnant: 40, pregnancy_over_20_weeks: 12000, postpartum: 2000, hypertension: 3, hysterectomy: 0.01,
    postmenopausal: 0.001, pregnancy_early: 0.4, pregnancy_multiple: 100}
duration: [3h, 4d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [abdominal_pain, nausea, vomiting, headache]
findings:
  always: [raised_liver_enzymes, low_platelets]
  0.88: [abdominal_pain, leg_swelling_both]
  usual: [abdominal_pain_right_upper, abdominal_pain_tender, nausea, malaise, high_blood_pressure_reading,
      urine_protein, blurred_vision]
  common: [vomiting, headache, abdominal_pain_upper_middle, abdominal_pain_constant, fatigue, leg_swelling,
      raised_bilirubin, low_haemoglobin]
  occasional: [vision_change, abdominal_pain_severe, face_swelling, hand_swelling, weight_gain, headache_severe,
      very_high_blood_pressure, brisk_reflexes, raised_creatinine, general_swelling, appetite_loss]
  0.1: [easy_bruising, jaundice, dark_urine, shoulder_tip_pain, bleeding_easily, heartburn, indigestion,
      flashes_of_light, body_aches]
  rare: [gum_bleeding, nosebleed]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [seizure, confusion, fainting]}, to: ambulance}
service: maternity
lasts: [1w, 6w]
resources: [labs, injected_drugs, specialist]
care: [no_driving]
advice: [Call your maternity unit and go in now.]
watch: ['You have a fit, faint or bleed.']
