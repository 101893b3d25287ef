name: Congenital nasolacrimal duct obstruction
lay: A blocked tear duct
aka: [dacryostenosis, nasolacrimal duct obstruction, sticky eye of infancy]
icd10: H04.539
about: The tiny tube that drains tears has not opened yet. It usually opens by the first birthday.
incidence: {0: 8000, 0.12: 11000, 0.5: 2000, 1.2: 300, 3: 20, 6: 0}
duration: [4d, 5mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [watery_eyes, eye_discharge]
findings:
  0.92: [watery_eyes]
  usual: [eye_discharge, well_between_symptoms]
  common: [lids_stuck_together, eyelid_crusting, symptoms_recurrent, symptoms_since_birth]
  occasional: [eye_discharge_pus]
  rare: [inner_eye_corner_swelling]
  against: [red_eye, fever, eyelid_swelling, photophobia, poor_feeding, itchy_eyes]
urgency: self_care
raises:
  - {when: {any: [red_eye, eyelid_swelling, inner_eye_corner_swelling, photophobia]}, to: today}
lasts: [2mo, 1y]
advice: [Wipe the eye with cooled boiled water., Gently massage the side of the nose with a clean finger.]
watch: ['The eye gets red, swollen or cloudy.', It still waters at one year old.]
