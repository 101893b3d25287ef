name: Telogen effluvium
lay: Hair shedding after stress or illness
aka: [postpartum hair loss, diffuse hair shedding, stress hair loss]
icd10: L65.0
about: Extra hair is shed a few months after illness, stress or giving birth. It grows back.
incidence: {4: 0, 16: 70, 32: 260, 60: 130, 85: 50}
female: 0.87
risks: {postpartum: 10, recent_stress: 4, recent_surgery: 3, restricted_diet: 3, recent_covid: 3,
    recent_hospital_stay: 3, anaemia_history: 2, new_medicine: 2, thyroid_history: 2, weight_loss_surgery: 4,
    glp1_agonist: 3, bereavement: 2, stopped_medicine: 1.5}
duration: [2w, 6mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [hair_loss]
findings:
  always: [hair_loss]
  0.9: [hair_loss_diffuse]
  occasional: [anxiety, fatigue, low_ferritin]
  rare: [scalp_tenderness, nail_change, low_mood]
  against: [hair_loss_patchy, hair_loss_scaly_scalp, hair_loss_pattern, rash]
urgency: self_care
lasts: [3mo, 9mo]
advice: [Eat well and handle your hair gently.]
watch: ['It lasts over six months, or you feel tired or cold.']
