name: Von Willebrand disease
lay: Common inherited bleeding tendency
aka: [VWD, von Willebrand's disease, von Willebrand factor deficiency]
icd10: D68.00
about: The blood lacks a protein that helps it clot. Nosebleeds, bruises and heavy periods are common.
incidence: {0: 2, 14: 12, 30: 7, 65: 1}
female: 0.7
risks: {family_blood_disorder: 15, bleeding_disorder: 30, recent_dental_work: 3, anaemia_history: 2,
    family_same_problem: 4, postpartum: 2, recent_surgery: 2, iron_tablets: 2.5}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [easy_bruising, heavy_periods, nosebleed, bleeding_easily, gum_bleeding]
findings:
  usual: [easy_bruising, bleeding_easily, heavy_periods, nosebleed, nosebleed_recurrent]
  common: [gum_bleeding, symptoms_recurrent, nosebleed_wont_stop]
  occasional: [fatigue, low_haemoglobin, low_ferritin, pallor, bruising]
  rare: [blood_in_stool, dizziness, blood_in_urine, symptoms_since_birth, breathlessness]
  against: [low_platelets, fever, joint_swelling, weight_loss, swollen_glands]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask before taking aspirin or ibuprofen. Tell any dentist or surgeon.]
watch: ['Bleeding will not stop, or you hit your head.']
