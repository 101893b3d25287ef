name: Upper limb deep vein thrombosis
lay: Blood clot in the arm
aka: [upper extremity DVT, Paget-Schroetter syndrome, axillary vein thrombosis, subclavian vein thrombosis]
icd10: I82.629
about: A clot is blocking a deep vein of the arm. It needs a scan and blood-thinning treatment.
incidence: {5: 0.2, 22: 4, 55: 9, 80: 18}
female: 0.45
risks: {implanted_device: 12, active_cancer: 10, strenuous_exercise: 4, repetitive_activity: 2, previous_clot: 4,
    oestrogen_use: 2, pacemaker: 4, injecting_drugs: 4, recent_hospital_stay: 3, recent_surgery: 3, family_clot: 2}
duration: [12h, 10d]
choices: {onset: [hours, days], severity: [moderate]}
opens: [arm_swelling, arm_pain]
findings:
  always: [arm_swelling]
  usual: [arm_pain, raised_d_dimer, rash_arms, rash_red]
  common: [hand_swelling, one_limb_colour_change, rash_hot_swollen_area]
  occasional: [shoulder_pain, tender_vein, fingers_change_colour, numbness, numbness_arm, rash, neck_pain,
      visible_small_vessels, pain_worse_with_use, skin_tightening, finger_swelling]
  rare: [fever, breathlessness, chest_pain, limb_weakness, swollen_neck_veins, elbow_pain]
urgency: emergency
raises:
  - {when: {any: [breathlessness, chest_pain]}, to: ambulance}
lasts: [2w, 3mo]
resources: [labs, scan, injected_drugs]
advice: ['Rest the arm on a pillow, and do not rub it.']
watch: ['You get chest pain, breathlessness or cough blood.']
