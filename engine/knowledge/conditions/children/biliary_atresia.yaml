name: Biliary atresia
lay: Blocked bile tubes in a baby
aka: [extrahepatic biliary atresia, atresia of bile ducts, neonatal cholestasis]
icd10: Q44.2
about: The tubes that drain the liver are blocked. An operation works best when it is done early.
incidence: {0: 15, 0.1: 50, 0.22: 15, 0.5: 0.5, 1: 0}
female: 0.55
duration: [1w, 2mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [jaundice, pale_stool]
findings:
  0.99: [jaundice, raised_bilirubin]
  0.88: [pale_stool, dark_urine, raised_liver_enzymes]
  usual: [hepatomegaly]
  common: [poor_growth, well_between_symptoms, raised_alkaline_phosphatase]
  occasional: [abdominal_swelling, irritable_child, poor_feeding, splenomegaly, symptoms_since_birth]
  rare: [easy_bruising, itching, weight_loss, vomiting, bloating]
  against: [fever, jaundice_first_day]
urgency: today
lasts: ongoing
resources: [labs, scan, specialist]
advice: ['Have the baby seen today, and take a dirty nappy with you.']
watch: ['The baby bleeds, bruises or is hard to wake.']
