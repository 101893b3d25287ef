name: Acute interstitial nephritis
lay: Kidney inflammation from a medicine
aka: [interstitial nephritis, tubulointerstitial nephritis, allergic interstitial nephritis]
icd10: N12
about: The kidneys are inflamed, most often as a reaction to a medicine.
incidence: {3: 0.2, 30: 1.5, 75: 9}
female: 0.53
risks: {new_medicine: 10, recent_antibiotics: 8, nsaid_use: 5, acid_suppressant: 3, diuretic: 2}
duration: [3d, 4w]
choices: {onset: [days], severity: [moderate]}
opens: [reduced_urine, fever, rash, nausea, flank_pain]
findings:
  always: [raised_creatinine]
  usual: [malaise, fatigue, leg_swelling_both]
  common: [reduced_urine, fever, rash, rash_red, rash_widespread, rash_trunk, nausea, raised_eosinophils, urine_protein]
  occasional: [joint_pain, flank_pain, blood_in_urine, vomiting, appetite_loss, leg_swelling, itching, rash_itchy,
      urine_blood, polyuria, general_weakness, dark_urine, ankle_swelling, rash_flat, rash_bumps, cloudy_smelly_urine]
  rare: [nocturia, high_blood_pressure_reading, confusion, breathlessness]
  against: [dysuria]
urgency: today
lasts: [2w, 3mo]
resources: [labs, specialist]
advice: [Ask a doctor today about any new medicine before the next dose.]
watch: [You pass very little urine or become breathless.]
