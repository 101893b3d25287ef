name: Neonatal jaundice
lay: Jaundice in a newborn
aka: [physiological jaundice, neonatal hyperbilirubinaemia, breast milk jaundice, newborn jaundice]
icd10: P59.9
about: Many newborns turn a little yellow while the liver matures. A test shows whether light treatment is needed.
incidence: {0: 90000, 0.03: 70000, 0.08: 9000, 0.17: 600, 0.3: 0}
risks: {born_premature: 2.5, family_blood_disorder: 2, breastfed_baby: 1.8, difficult_birth: 1.6,
    family_same_problem: 2}
duration: [12h, 2w]
choices: {onset: [days], severity: [mild]}
opens: [jaundice, drowsy, poor_feeding]
findings:
  0.99: [jaundice, raised_bilirubin]
  common: [well_between_symptoms]
  occasional: [poor_feeding, drowsy]
  rare: [poor_growth, weight_loss, irritable_child, reduced_urine, jaundice_first_day]
  against: [fever, pale_stool, dark_urine, vomiting, hepatomegaly]
urgency: today
raises:
  - {when: {any: [age < 2d, jaundice_first_day, poor_feeding, drowsy, fever]}, to: emergency}
service: maternity
lasts: [1w, 4w]
resources: [labs]
advice: [Call the midwife today for a jaundice test., 'Feed often, waking the baby if needed.']
watch: [The baby is hard to wake or feeds badly., The poo is pale or the wee is dark.]
