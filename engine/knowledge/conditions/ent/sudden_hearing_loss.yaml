name: Sudden sensorineural hearing loss
lay: Sudden deafness
aka: [idiopathic sudden hearing loss, sudden nerve deafness, ssnhl]
icd10: H91.20
about: The inner ear has suddenly stopped working well. Early treatment gives the best chance of recovery.
incidence: {3: 0, 15: 6, 40: 20, 65: 55, 85: 55}
female: 0.48
risks: {recent_cold: 2, diabetes: 1.5, autoimmune_history: 2, hypertension: 1.3}
duration: [3h, 10d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [hearing_loss, tinnitus, ear_fullness]
findings:
  always: [hearing_loss, hearing_loss_sudden, hearing_loss_one_side]
  0.9: [tinnitus_one_side]
  usual: [tinnitus]
  0.6: [ear_fullness]
  0.3: [dizziness, vertigo]
  0.1: [unsteady, nausea, anxiety, phonophobia, pop_at_onset]
  rare: [headache, hearing_loss_in_noise]
  against: [ear_pain, ear_discharge, fever, ear_wax_seen, hearing_loss_gradual]
urgency: emergency
lasts: [2w, 3mo]
resources: [specialist]
advice: [Do not wait for it to clear or treat it as wax.]
watch: ['Your face droops, or you become weak or unsteady.']
