name: Anal fissure
lay: A small tear in the back passage
aka: [fissure in ano, anal tear]
icd10: K60.2
about: There is a small tear in the skin of the back passage, often from a hard poo. It hurts sharply and may bleed a little.
incidence: {0: 250, 2: 350, 10: 100, 28: 300, 50: 220, 80: 90}
risks: {low_fibre_diet: 2, postpartum: 5, pregnant: 2, inflammatory_bowel_history: 4, opioid_use: 2,
    low_fluid_intake: 1.5, anal_sex: 2}
duration: [2d, 3mo]
choices: {onset: [days, sudden, gradual], severity: [moderate, mild, severe]}
opens: [anal_pain, blood_in_stool, constipation]
findings:
  always: [anal_pain, anal_pain_on_passing_stool, blood_in_stool_on_paper]
  0.9: [hard_stools]
  usual: [blood_in_stool, straining]
  0.6: [constipation]
  occasional: [anal_itch, symptoms_recurrent, anal_pain_brief_spasms, anal_pain_constant_throbbing]
  0.15: [anal_lump_painful]
  0.12: [anal_lump]
  rare: [anal_discharge, diarrhoea]
  against: [fever, blood_in_stool_mixed, bloody_diarrhoea, weight_loss, blood_in_stool_heavy]
varies:
  - when: age < 3y
    findings:
      occasional: [crying_excessively, irritable_child]
      common: [stool_withholding]
  - when: {all: [age >= 3y, age < 12y]}
    findings:
      common: [stool_withholding]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [2w, 8w]
care: [fibre, fluids, pain_relief]
advice: ['Keep poo soft, and do not put off going.', Sit in a warm bath after a poo.]
watch: ['The pain becomes constant and throbbing, or there is swelling or fever.', The bleeding is heavy.]
