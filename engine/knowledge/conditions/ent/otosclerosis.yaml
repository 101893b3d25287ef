name: Otosclerosis
lay: Stiff hearing bone
aka: [otospongiosis, stapes fixation, stapedial otosclerosis]
icd10: H80.90
about: A tiny bone in the ear has stiffened, so hearing slowly fades. It often runs in families.
incidence: {10: 0, 20: 7, 35: 20, 50: 15, 75: 2}
female: 0.66
risks: {pregnant: 3, postpartum: 3, family_same_problem: 8}
duration: [4mo, 10y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [hearing_loss, tinnitus]
findings:
  always: [hearing_loss, hearing_loss_gradual]
  0.6: [tinnitus]
  0.3: [hearing_loss_one_side, tinnitus_one_side, vertigo]
  0.1: [dizziness, ear_fullness]
  rare: [unsteady]
  against: [ear_pain, ear_discharge, fever, hearing_loss_sudden, eardrum_dull]
urgency: soon
lasts: ongoing
advice: [Book a hearing test.]
watch: [Hearing drops suddenly.]
