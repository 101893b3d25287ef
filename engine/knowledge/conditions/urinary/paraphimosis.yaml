name: Paraphimosis
lay: Foreskin stuck pulled back
aka: [trapped foreskin, retracted foreskin constriction, irreducible foreskin]
icd10: N47.2
about: The foreskin is stuck behind the head of the penis and is squeezing it. It must be freed quickly.
incidence: {0: 3, 5: 12, 17: 18, 45: 7, 82: 30}
female: 0
risks: {urinary_catheter: 12, diabetes: 1.5, new_sexual_partner: 1.5, recent_piercing: 3}
duration: [1h, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [foreskin_stuck, penile_soreness]
findings:
  always: [foreskin_stuck]
  0.9: [penile_soreness]
  common: [foreskin_tight, getting_worse_quickly]
  0.12: [weak_stream, dysuria, urinary_retention, crying_excessively]
  0.1: [anxiety]
  against: [fever]
urgency: emergency
lasts: [1h, 3d]
resources: [injected_drugs, procedure]
advice: [Hold a wrapped cold pack on it on the way.]
watch: [The tip turns dark or you cannot pass urine.]
