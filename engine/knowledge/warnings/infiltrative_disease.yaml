name: Infiltrative disease
lay: A build-up of protein or cells in the organs
about: Protein or cells can build up in the heart, kidneys and nerves. Several problems then appear together.
incidence: {0: 0.2, 35: 0.3, 60: 1.5, 82: 2.5}
female: 0.35
risks: {family_same_problem: 3, autoimmune_history: 2}
duration: [2mo, 2y]
choices: {onset: [gradual]}
opens: [fatigue, leg_swelling, breathlessness, numbness]
findings:
  0.9: [lightheaded_on_standing, bruising_around_eye, lightheaded]
  usual: [fatigue, leg_swelling, leg_swelling_both, breathlessness, breathlessness_on_exertion, numbness_feet,
      numbness_hands]
  common: [weight_loss, frothy_urine, urine_protein, raised_bnp, numbness, dizziness]
  occasional: [easy_bruising, diarrhoea, early_fullness, hepatomegaly, palpitations, fainting, bruising]
  rare: [salivary_swelling, hoarse_voice]
trigger: {all: [frothy_urine, numbness_feet, lightheaded_on_standing, weight_loss]}
urgency: soon
raises:
  - {when: {any: [fainting, breathlessness_lying_flat]}, to: today}
resources: [labs, ecg_xray, specialist]
missing: [IgG4-related disease, Histiocytosis, Fabry and Gaucher disease]
check: [Urine protein and blood light chains, ECG and a heart scan, A tissue sample]
advice: ['List all your symptoms, even those that seem unrelated.']
watch: [You faint or are breathless at rest.]
