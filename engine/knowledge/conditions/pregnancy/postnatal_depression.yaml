name: Postpartum depression
lay: Postnatal depression
aka: [perinatal depression, PND, puerperal depression]
icd10: F53.0
about: Low mood has lasted for weeks after having a baby. It is common, not your fault, and treatable.
incidence: {11: 0, 16: 90, 24: 380, 32: 500, 41: 140, 48: 5, 55: 0}
female: 1
risks: {postpartum: 200, breastfeeding: 15, depression_history: 3.5, anxiety_history: 2, recent_stress: 1.7,
    postmenopausal: 0.001, family_mental_illness: 1.7, difficult_birth: 1.4}
duration: [2w, 5mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [low_mood, tearfulness, not_bonding_with_baby, anxiety, fatigue]
findings:
  0.93: [low_mood]
  usual: [low_mood_most_days_two_weeks, tearfulness, fatigue, loss_of_interest]
  0.6: [guilt_worthlessness, not_bonding_with_baby, insomnia, anxiety]
  common: [irritability, appetite_loss, poor_concentration, hopelessness, social_withdrawal, constant_worry]
  occasional: [mood_swings, low_libido, suicidal_thoughts, agitation, unrefreshing_sleep, early_waking]
  0.07: [panic_attacks, obsessions, weight_loss, self_neglect, headache, increased_appetite, self_harm]
  0.03: [thoughts_of_harming_others]
  against: [hallucinations, delusions, elevated_mood]
urgency: soon
raises:
  - {when: {any: [hopelessness, self_neglect]}, to: today}
service: mental_health
lasts: [2mo, 1y]
care: [talk_to_someone]
advice: [Tell your doctor or health visitor how you feel this week., Accept help so that you can sleep.]
watch: [You think of harming yourself or the baby., You hear voices or feel confused.]
