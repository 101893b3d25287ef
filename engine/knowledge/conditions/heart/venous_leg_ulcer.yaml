name: Venous leg ulcer
lay: Leg ulcer from poor veins
aka: [venous ulcer, stasis ulcer, varicose ulcer, venous stasis ulcer]
icd10: I83.009
about: A sore above the ankle is slow to heal because the veins drain badly. Firm bandaging helps it close.
incidence: {20: 0, 40: 15, 62: 110, 85: 600}
female: 0.6
risks: {previous_clot: 4, obesity: 2.2, immobility: 2, injecting_drugs: 3}
duration: [2w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [skin_ulcer, wound, leg_swelling]
findings:
  always: [skin_ulcer, skin_ulcer_leg]
  usual: [slow_healing, leg_swelling, ankle_swelling, leg_skin_staining]
  common: [varicose_veins, leg_pain, leg_pain_aching_on_standing, leg_swelling_both, skin_ulcer_painful, itching,
      skin_ulcer_not_healing, leg_swelling_worse_evening, leg_swelling_pitting]
  occasional: [wound, skin_ulcer_painless, rash, rash_legs, rash_weeping, dry_skin, ankle_pain,
      leg_swelling_one_sided, skin_tightening, dark_patches, rash_itchy, rash_red, rash_scaly, foot_swelling,
      leg_pain_one_sided, symptoms_recurrent]
  rare: [wound_infected, reduced_mobility]
  against: [absent_foot_pulses, fever]
urgency: soon
raises:
  - {when: {any: [fever, rash_hot_swollen_area]}, to: today}
lasts: [6w, 6mo]
advice: ['Cover it with a clean dressing, and raise the leg.']
watch: ['Redness spreads, the pain rises, or you get a fever.']
