name: Omphalitis
lay: An infected belly button in a newborn
aka: [umbilical stump infection, umbilical cord infection, neonatal omphalitis]
icd10: P38.9
about: The skin around the cord stump is infected. In a newborn this can spread fast.
incidence: {0: 5000, 0.04: 4500, 0.1: 300, 0.25: 0}
risks: {born_premature: 2}
duration: [8h, 4d]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [umbilical_redness]
findings:
  always: [umbilical_redness]
  usual: [rash_red, rash_trunk, rash_hot_swollen_area]
  common: [rash_spreading, rash_weeping, rash_painful]
  0.3: [fever, irritable_child, rash]
  occasional: [poor_feeding, crying_excessively, raised_white_cells]
  0.1: [abdominal_pain, raised_crp_or_esr]
  0.08: [less_responsive_child, abdominal_swelling, drowsy, navel_bulge]
urgency: emergency
lasts: [1w, 2w]
resources: [labs, injected_drugs]
advice: ['Keep the area clean and dry, and put nothing on it.']
watch: ['The baby is floppy or hard to wake, or the skin turns dark.']
