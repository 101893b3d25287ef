name: Enterobiasis
lay: Threadworms
aka: [pinworms, pinworm infection, threadworm infection, Enterobius vermicularis]
icd10: B80
about: Tiny white worms live in the gut. They lay eggs around the bottom at night, which itches.
incidence: {0: 30, 2: 1200, 6: 3000, 13: 600, 30: 200, 70: 25}
risks: {nursery_or_school: 2.5, household_itching: 5, sick_contact: 1.5, crowded_living: 2}
duration: [3d, 5w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [anal_itch, worms_in_stool]
findings:
  0.93: [anal_itch]
  0.85: [anal_itch_at_night]
  usual: [itching_at_night]
  0.4: [worms_in_stool, insomnia, itching]
  occasional: [irritable_child, genital_itch, irritability, well_between_symptoms]
  0.07: [abdominal_pain, bedwetting, vulval_soreness, appetite_loss, anal_pain, teeth_grinding, rash, fatigue,
      symptoms_recurrent]
  rare: [vaginal_discharge, dysuria, nausea, poor_concentration]
  against: [fever, blood_in_stool, weight_loss]
urgency: self_care
raises:
  - {when: age < 2y, to: soon}
  - {when: pregnant, to: soon}
service: pharmacy
lasts: [1w, 3w]
care: [hygiene]
advice: [Ask a pharmacist about treating everyone at home., 'Keep nails short, and wash bedding and towels.']
watch: [It has not cleared two weeks after treatment.]
