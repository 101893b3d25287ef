name: Cryptorchidism
lay: An undescended testicle
aka: [undescended testis, maldescended testis, retractile testis]
icd10: Q53.9
about: A testicle has not moved down into the scrotum. If it stays up, a small operation brings it down.
incidence: {0: 2500, 0.5: 1200, 1.5: 250, 6: 100, 13: 20, 25: 1}
female: 0
risks: {born_premature: 5}
duration: [1w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [testicle_missing]
findings:
  0.98: [testicle_missing]
  usual: [well_between_symptoms]
  common: [symptoms_since_birth]
  occasional: [groin_lump, testicle_high]
  0.03: [groin_pain, infertility]
  against: [testicular_pain, fever, scrotal_swelling, vomiting]
urgency: soon
lasts: [3mo, 1y]
advice: [Book a check with a doctor.]
watch: [There is sudden pain or a tender lump in the groin.]
