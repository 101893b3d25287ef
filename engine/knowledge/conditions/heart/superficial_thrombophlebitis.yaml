name: Superficial thrombophlebitis
lay: Inflamed surface vein
aka: [phlebitis, superficial vein thrombosis, superficial phlebitis]
icd10: I80.00
about: A vein just under the skin is inflamed and holds a small clot. It feels like a sore cord.
incidence: {10: 0, 25: 35, 55: 110, 80: 200}
female: 0.62
risks: {previous_clot: 3, pregnant: 2.5, recent_hospital_stay: 3, obesity: 1.6, injecting_drugs: 4,
    oestrogen_use: 1.5, active_cancer: 2.5, immobility: 1.8, long_journey: 1.6, postpartum: 3, recent_surgery: 2}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [tender_vein, leg_pain, rash]
findings:
  always: [leg_pain_one_sided]
  0.9: [tender_vein]
  0.85: [rash_red, rash_legs]
  usual: [leg_pain, rash_painful]
  0.7: [rash]
  0.6: [rash_hot_swollen_area]
  common: [varicose_veins, calf_pain, skin_lump_painful_red]
  occasional: [skin_lump, thigh_pain, leg_swelling, leg_swelling_one_sided, arm_pain, rash_red_streaks, itching,
      shin_pain, thigh_pain_inner, pain_worse_with_use, ankle_swelling, rash_arms, rash_band_one_side]
  rare: [fever, arm_swelling]
  against: [high_fever]
urgency: soon
raises:
  - {when: {any: [thigh_pain, leg_swelling, fever]}, to: today}
  - {when: {any: [breathlessness, chest_pain]}, to: emergency}
lasts: [1w, 6w]
resources: [scan]
care: [pain_relief]
advice: ['Keep moving, raise the limb and use a warm cloth.']
watch: ['The whole limb swells, or you get chest pain or breathlessness.']
