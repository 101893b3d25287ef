name: Inherited skin disease
lay: A skin condition that runs in families
about: Some people are born with skin that blisters, scales or burns very easily. A skin specialist can help.
incidence: {0: 14, 3: 2.5, 20: 1, 65: 0.15}
risks: {family_same_problem: 20}
duration: [2mo, 10y]
choices: {onset: [gradual]}
opens: [rash, dry_skin]
findings:
  usual: [rash, symptoms_since_birth]
  common: [dry_skin, rash_scaly, rash_widespread, itching, rash_over_6_weeks]
  occasional: [rash_blisters, rash_blisters_fragile, rash_thickened, hard_skin, nail_change, rash_sun_exposed,
      rash_painful, dark_patches, slow_healing, rash_palms_soles]
  rare: [hair_loss, skin_lump, mouth_ulcers]
trigger: {all: [symptoms_since_birth, rash_blisters_fragile]}
urgency: soon
raises:
  - {when: {all: [age < 3mo, rash_blisters]}, to: emergency}
resources: [specialist]
missing: [Epidermolysis bullosa, Ichthyosis, Darier and Hailey-Hailey disease, Xeroderma pigmentosum, Skin porphyrias]
check: ['All the skin, hair and nails', Family history, A skin sample or gene test]
care: [moisturiser]
advice: ['Handle the skin gently, and avoid sticky plasters.']
watch: ['The skin oozes or peels widely, or there is a fever.']
