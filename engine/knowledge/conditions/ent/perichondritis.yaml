name: Auricular perichondritis
lay: Infected outer ear
aka: [perichondritis, pinna perichondritis, infected ear cartilage piercing]
icd10: H61.009
about: The firm part of the outer ear is infected, often after a piercing.
incidence: {2: 0, 10: 5, 19: 35, 40: 12, 80: 12}
female: 0.62
risks: {diabetes: 2.5, recent_piercing: 80, weak_immunity: 2}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate, severe]}
opens: [outer_ear_swelling, ear_pain]
findings:
  always: [outer_ear_swelling]
  0.9: [ear_pain, ear_pain_on_touching, rash_red, rash_hot_swollen_area]
  usual: [wound_infected, wound_puncture, rash_painful, swollen_glands_neck, swollen_glands_tender]
  common: [rash_spreading]
  0.3: [wound, ear_pain_severe, rash]
  occasional: [fever, ear_discharge]
  0.1: [malaise, swollen_glands, injury, getting_worse_quickly, swelling_behind_ear, chills, headache]
  against: [hearing_loss]
urgency: today
lasts: [1w, 3w]
care: [pain_relief]
advice: [Do not squeeze it or lie on that side.]
watch: ['The swelling turns soft, spreads, or comes with fever.']
