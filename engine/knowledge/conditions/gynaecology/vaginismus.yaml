name: Vaginismus
lay: Tightening of the vagina with sex
aka: [genito-pelvic pain penetration disorder, vaginal spasm, pelvic floor hypertonicity]
icd10: N94.2
about: The muscles of the vagina tighten by themselves when anything is put in. Therapy helps most people.
incidence: {12: 0, 21: 130, 32: 80, 50: 20, 80: 2}
female: 1
risks: {anxiety_history: 2.2, traumatic_event: 3}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [painful_sex, vaginal_tightening]
findings:
  always: [painful_sex, painful_sex_at_entry]
  0.88: [vaginal_tightening]
  common: [anxiety, symptoms_recurrent]
  occasional: [vulval_soreness, low_libido, muscle_spasms, avoidance]
  0.08: [specific_fear, infertility, vaginal_dryness, perineal_pain, low_mood, pelvic_pressure]
  against: [vaginal_discharge, vaginal_bleeding, fever, genital_itch, painful_sex_deep]
urgency: soon
service: sexual_health
lasts: [2mo, 1y]
care: [talk_to_someone]
advice: [Do not push through pain., Ask about pelvic floor therapy.]
watch: ['You have bleeding, sores or unusual discharge.']
