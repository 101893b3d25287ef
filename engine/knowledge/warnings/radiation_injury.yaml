name: Radiation injury
lay: Harm from a large dose of radiation
about: A large dose of radiation causes sickness, then harms the skin and blood. Normal X-rays do not do this.
incidence: {0: 0.001, 30: 0.02, 80: 0.005}
female: 0.25
requires: [radiation_exposure]
duration: [1h, 3w]
choices: {onset: [hours, days]}
opens: [vomiting, burn, fatigue]
findings:
  usual: [nausea, vomiting, fatigue, low_white_cells, rash_red]
  common: [diarrhoea, headache, appetite_loss, rash_blisters, rash]
  occasional: [burn, fever, hair_loss, easy_bruising, mouth_ulcers, skin_ulcer, low_platelets]
trigger: {all: [radiation_exposure, vomiting, {any: [burn, hair_loss, bleeding_easily]}]}
urgency: emergency
service: poisons
resources: [labs, iv_fluids, specialist]
missing: [Acute radiation syndrome, Radiation skin injury, Internal contamination with radioactive material]
check: ['The source, time and distance', How soon vomiting began, Repeated white cell counts]
advice: ['Move away from the source, bag your outer clothes and shower.', Phone ahead before you go.]
watch: ['You bleed, faint or get a fever.']
