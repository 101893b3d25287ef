name: Presbycusis
lay: Age-related hearing loss
aka: [presbyacusis, age-related sensorineural hearing loss, senile deafness]
icd10: H91.10
about: Hearing fades slowly in both ears with age. Speech is hardest to follow in noisy places.
incidence: {35: 0, 50: 200, 65: 1100, 80: 2400}
female: 0.46
risks: {loud_noise_exposure: 1.5, diabetes: 1.4, smoker: 1.3, family_same_problem: 1.6, hypertension: 1.2}
duration: [5mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [hearing_loss, tinnitus]
findings:
  always: [hearing_loss, hearing_loss_gradual]
  usual: [hearing_loss_in_noise]
  common: [tinnitus]
  0.1: [social_withdrawal, ear_fullness, low_mood]
  rare: [phonophobia, irritability, poor_concentration, unsteady]
  against: [hearing_loss_one_side, hearing_loss_sudden, ear_pain, ear_discharge, vertigo, tinnitus_one_side]
urgency: soon
lasts: ongoing
advice: ['Book a hearing test, as hearing aids help most people.']
watch: [Hearing drops suddenly or in one ear only.]
