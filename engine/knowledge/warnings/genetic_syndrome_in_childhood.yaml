name: Genetic syndrome in childhood
lay: An inborn condition that affects growth or learning
about: A change in the genes can affect growth, learning and organs together. Finding it helps to plan support.
incidence: {0: 36, 3: 24, 10: 5, 18: 0.6, 35: 0}
risks: {family_same_problem: 5}
duration: [2mo, 5y]
choices: {onset: [gradual]}
opens: [developmental_delay, poor_growth, delayed_puberty]
findings:
  usual: [developmental_delay]
  common: [poor_growth, symptoms_since_birth, social_communication_difficulty]
  occasional: [poor_feeding, hyperactivity, clumsiness, heart_murmur, frequent_infections, repetitive_behaviour, squint]
  rare: [seizure, delayed_puberty, loss_of_skills, hearing_loss, increased_appetite, pale_patches, flexible_joints]
trigger: {all: [developmental_delay, poor_growth, symptoms_since_birth]}
urgency: soon
resources: [specialist]
missing: [Fragile X syndrome, Prader-Willi syndrome, Noonan syndrome, Rett syndrome, 22q11 deletion, Tuberous sclerosis]
check: ['Growth, head size and milestones', 'Hearing, sight and the heart', Family history and gene tests]
advice: [Bring the child's growth record and a list of milestones.]
watch: ['The child loses skills, has a fit or stops feeding.']
