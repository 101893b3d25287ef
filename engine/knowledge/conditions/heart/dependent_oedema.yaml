name: Dependent oedema
lay: Puffy ankles from sitting or standing
aka: [dependent edema, gravitational oedema, benign peripheral oedema, ankle oedema]
icd10: R60.0
about: Fluid has settled in the ankles. Long sitting, heat, pregnancy and some medicines can cause it.
incidence: {10: 0, 25: 120, 55: 400, 85: 1400}
female: 0.68
risks: {calcium_blocker: 4, long_journey: 4, immobility: 3, pregnant: 6, obesity: 2, new_medicine: 1.6,
    recent_flight: 3, nsaid_use: 1.5, steroid_use: 1.8}
duration: [1d, 3mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [leg_swelling, foot_swelling]
findings:
  always: [leg_swelling, leg_swelling_both, ankle_swelling]
  usual: [foot_swelling, leg_swelling_worse_evening, leg_swelling_pitting, leg_pain_both]
  occasional: [symptoms_recurrent, leg_pain, leg_pain_aching_on_standing, heat_exposure, symptoms_during_travel]
  rare: [weight_gain, skin_tightening, hand_swelling, varicose_veins, nocturia, symptoms_seasonal,
      symptoms_before_periods, fatigue]
  against: [breathlessness, leg_swelling_one_sided, fever, frothy_urine, raised_jvp, abdominal_swelling]
urgency: self_care
raises:
  - {when: {any: [heart_disease, kidney_disease, liver_disease, calcium_blocker, pregnant]}, to: soon}
lasts: [2d, 4w]
advice: [Raise your feet and walk often. Book a visit if it lasts over a few days.]
watch: ['One leg swells more than the other, or you get breathless.']
