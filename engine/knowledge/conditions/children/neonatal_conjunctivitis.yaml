name: Neonatal conjunctivitis
lay: An eye infection in a newborn
aka: [ophthalmia neonatorum, gonococcal ophthalmia, chlamydial conjunctivitis of newborn]
icd10: P39.1
about: A newborn's eye is infected, sometimes with germs picked up at birth. Quick treatment protects sight.
incidence: {0: 9000, 0.04: 9000, 0.09: 1000, 0.17: 0}
duration: [8h, 5d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [eye_discharge, red_eye, eyelid_swelling]
findings:
  always: [eye_discharge]
  0.85: [red_eye, eye_discharge_pus]
  usual: [eyelid_swelling, lids_stuck_together]
  common: [red_eye_both, eyelid_crusting, watery_eyes]
  occasional: [red_eye_one, irritable_child, swelling_around_eye_red]
  rare: [fever, cough, blocked_nose, poor_feeding]
urgency: emergency
lasts: [5d, 2w]
resources: [labs, specialist]
care: [hygiene]
advice: [Wipe the eye with cooled boiled water., The mother may need tests too.]
watch: [The baby has a fever or feeds badly.]
