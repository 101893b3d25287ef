name: Situational stress
lay: Everyday stress
aka: [exam stress, work stress, situational anxiety, normal stress response]
icd10: Z73.3
about: Pressure such as exams or deadlines can leave you tense and sleeping badly. It eases when the pressure does.
incidence: {4: 0, 10: 300, 19: 1600, 45: 1200, 80: 300}
female: 0.57
risks: {high_caffeine: 1.5, short_sleep: 2}
requires: [recent_stress]
duration: [1d, 2w]
choices: {onset: [days], severity: [mild]}
opens: [anxiety, insomnia, irritability]
findings:
  usual: [anxiety, symptoms_worse_with_stress, headache_tight_band]
  common: [insomnia, irritability, fatigue]
  occasional: [poor_concentration, headache, racing_thoughts, on_edge, constant_worry, nausea, tearfulness]
  rare: [appetite_loss, neck_pain, low_mood, palpitations, teeth_grinding, sweating]
  against: [suicidal_thoughts, self_harm, hopelessness, loss_of_interest, panic_attacks, weight_loss]
urgency: self_care
raises:
  - {when: {any: [duration >= 3w, severity = severe, panic_attacks, hopelessness, loss_of_interest, low_mood]},
      to: soon}
lasts: [2d, 3w]
care: [talk_to_someone]
advice: ['Keep regular sleep and meals, and take a walk each day.', Go easy on caffeine and alcohol.]
watch: ['You cannot cope with daily life, or you think of harming yourself.']
