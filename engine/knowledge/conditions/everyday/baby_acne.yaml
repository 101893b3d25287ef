name: Neonatal acne
lay: Baby acne or milk spots
aka: [neonatal cephalic pustulosis, newborn acne, milia, milk spots]
icd10: L70.4
about: Many young babies get small spots on the face. They do no harm and clear without treatment.
incidence: {0: 5000, 0.06: 14000, 0.2: 4000, 0.5: 200, 1: 0}
duration: [2d, 4w]
choices: {onset: [days], severity: [mild]}
opens: [rash, acne_spots]
findings:
  0.9: [rash, rash_face]
  usual: [rash_bumps, rash_cheeks, well_between_symptoms]
  0.6: [acne_spots, rash_red]
  0.3: [rash_pustules, blackheads]
  occasional: [rash_comes_and_goes, rash_neck]
  rare: [rash_scalp, rash_trunk]
  against: [fever, poor_feeding, rash_blisters, rash_itchy, less_responsive_child, rash_non_blanching]
urgency: self_care
raises:
  - {when: {all: [age < 3mo, {any: [fever, poor_feeding, rash_blisters]}]}, to: emergency}
  - {when: age >= 4mo, to: soon}
lasts: [2w, 3mo]
advice: [Wash the face with plain water. Do not squeeze the spots or use acne creams.]
watch: ['Your baby has a fever, blisters or feeds poorly.']
