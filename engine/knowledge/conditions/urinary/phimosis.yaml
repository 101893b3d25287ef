name: Phimosis
lay: Tight foreskin
aka: [non-retractile foreskin, preputial stenosis, unretractable foreskin]
icd10: N47.1
about: The foreskin is too tight to pull back. This is normal in young boys.
incidence: {0: 80, 5: 350, 15: 200, 30: 70, 70: 80}
female: 0
risks: {diabetes: 3, previous_uti: 1.5}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [foreskin_tight, penile_soreness]
findings:
  always: [foreskin_tight]
  0.3: [penile_soreness, painful_sex]
  occasional: [weak_stream, urine_spraying, dysuria, symptoms_recurrent]
  0.07: [genital_itch, penile_discharge, pale_patches, incomplete_emptying, erectile_dysfunction]
  against: [fever, foreskin_stuck]
urgency: soon
lasts: [4w, 6mo]
advice: [Do not force it back., Wash gently with water.]
watch: ['It gets stuck behind the head of the penis, or you cannot pass urine.']
