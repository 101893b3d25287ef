name: Laryngomalacia
lay: A floppy voice box in a baby
aka: [congenital laryngeal stridor, floppy larynx, infantile laryngomalacia]
icd10: Q31.5
about: Soft tissue above the voice box flops in as a baby breathes. Most grow out of it.
incidence: {0: 200, 0.15: 380, 0.6: 60, 1.5: 4, 3: 0}
female: 0.38
risks: {born_premature: 1.6}
duration: [1w, 4mo]
choices: {onset: [gradual], severity: [mild]}
opens: [stridor, poor_feeding]
findings:
  always: [stridor]
  usual: [symptoms_since_birth, well_between_symptoms]
  common: [spitting_up]
  occasional: [poor_feeding, snoring, poor_growth, cough, cough_after_eating, wheeze, breathlessness_breathing_in,
      arching_with_feeds]
  rare: [chest_indrawing, fast_breathing, breathlessness, vomiting]
  against: [fever, cough_barking, hoarse_voice]
urgency: today
lasts: [6mo, 2y]
resources: [specialist]
advice: [Film the noise for the doctor and hold your baby upright after feeds.]
watch: ['Your baby turns blue, pauses breathing or pulls in the chest.']
