name: Over-anticoagulation
lay: Bleeding from a blood thinner
aka: [warfarin toxicity, supratherapeutic INR, anticoagulant-related bleeding, warfarin overdose]
icd10: D68.32
about: Your blood thinner may be working too strongly. A new medicine or an illness can cause this.
incidence: {10: 0, 35: 6, 60: 60, 85: 380}
risks: {recent_antibiotics: 4, new_medicine: 3, nsaid_use: 2.5, antiplatelet: 2, kidney_disease: 2, heavy_alcohol: 2}
requires: [anticoagulant]
duration: [6h, 2w]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [easy_bruising, bleeding_easily, nosebleed, gum_bleeding, blood_in_urine, bruising]
findings:
  0.9: [red_eye_bright_patch, lightheaded, rash_non_blanching]
  usual: [easy_bruising, bleeding_easily, raised_inr]
  common: [bruising, gum_bleeding, nosebleed, rash_legs, rash_arms]
  occasional: [blood_in_urine, blood_in_urine_painless, nosebleed_recurrent, fatigue, low_haemoglobin, red_eye,
      wound_bleeding_heavily, nosebleed_wont_stop]
  0.12: [rash]
  rare: [black_stool, blood_in_stool, heavy_periods, pallor, coughing_blood, joint_swelling, dizziness, wound,
      vaginal_bleeding, general_weakness]
  against: [fever]
urgency: today
raises:
  - {when: {any: [headache, head_injury, lightheaded, abdominal_pain, back_pain]}, to: emergency}
lasts: [2d, 2w]
resources: [labs]
advice: [Ask your clinic today about the next dose., Ask a pharmacist before you take any painkiller.]
watch: ['Bleeding will not stop, or your poo turns black.', You hit your head or get a bad headache.]
