name: Congenital malformation in a newborn
lay: A body part that did not form fully before birth
about: A baby can be born with a narrow or blocked gut, airway or bladder outlet. It often shows in the first days.
incidence: {0: 50, 0.2: 11, 1: 0.8, 3: 0}
female: 0.42
risks: {born_premature: 2}
duration: [3h, 3w]
choices: {onset: [hours, days]}
opens: [poor_feeding, vomiting, fast_breathing, abdominal_swelling]
findings:
  0.9: [cough_after_eating]
  usual: [symptoms_since_birth, poor_feeding]
  common: [vomiting, fast_breathing]
  occasional: [abdominal_swelling, vomiting_green, delayed_meconium, drooling, blue_lips, chest_indrawing, stridor,
      poor_growth, cough]
  rare: [weak_stream, constipation, reduced_urine]
trigger: {all: [age < 1mo, symptoms_since_birth, {any: [vomiting_green, abdominal_swelling, blue_lips, stridor,
      cough_after_eating]}]}
urgency: emergency
resources: [ecg_xray, scan, specialist]
missing: [Oesophageal atresia and fistula, Bowel atresia, Anorectal malformation, Diaphragmatic hernia,
    Posterior urethral valves, Airway malformations]
check: [A full newborn examination, Oxygen level and a watched feed, X-ray or ultrasound]
advice: ['Keep the baby warm, and stop a feed if they choke.']
watch: ['The baby turns blue or floppy, or vomits green.']
