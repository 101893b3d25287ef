name: Testicular torsion
lay: Twisted testicle
aka: [torsion of testis, twisted testis, torsion of spermatic cord]
icd10: N44.00
about: A testicle has twisted and cut off its own blood supply. It needs an operation within hours to save it.
incidence: {0: 10, 5: 4, 14: 35, 22: 12, 35: 2.5, 60: 0.3}
female: 0
risks: {strenuous_exercise: 1.5, undescended_testicle_history: 5}
duration: [30min, 16h]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [testicular_pain, abdominal_pain, scrotal_swelling]
findings:
  0.95: [testicular_pain]
  0.88: [testicular_pain_sudden_severe, abdominal_pain_lower]
  usual: [scrotal_swelling, nausea, absent_cremasteric_reflex, abdominal_pain_sudden]
  common: [vomiting, testicle_high, abdominal_pain_severe, abdominal_pain_lower_one_side, getting_worse_quickly]
  0.3: [abdominal_pain, groin_pain, scrotal_swelling_red_hot]
  occasional: [sweating, pallor, fast_pulse, appetite_loss, abdominal_pain_sharp, abdominal_pain_constant]
  0.1: [symptoms_recurrent, agitation]
  rare: [limp, flank_pain, fever, injury]
  against: [testicular_pain_gradual, testicular_pain_dull_ache, dysuria, penile_discharge,
      scrotal_swelling_soft_painless, urinary_frequency, urine_nitrites_or_leukocytes]
varies:
  - when: age < 2y
    findings:
      usual: [crying_excessively, irritable_child]
      common: [testicular_pain]
urgency: emergency
lasts: [1w, 4w]
resources: [scan, injected_drugs, specialist, procedure]
care: [no_driving]
advice: ['Go now, even if the pain eases, because every hour counts.', Do not eat or drink.]
watch: [Call an ambulance if nobody can take you straight away.]
