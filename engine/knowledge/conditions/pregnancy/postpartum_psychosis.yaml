name: Postpartum psychosis
lay: Losing touch with reality after giving birth
aka: [puerperal psychosis, postnatal psychosis, postpartum mania]
icd10: F53.1
about: This sudden, serious mental illness starts soon after a birth. With urgent care, most people recover fully.
incidence: {11: 0, 16: 2, 24: 8, 32: 12, 41: 4, 48: 0.1, 55: 0}
female: 1
risks: {bipolar_or_psychosis_history: 40, family_mental_illness: 3, depression_history: 3}
requires: [postpartum]
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [severe]}
opens: [delusions, hallucinations, confusion, disorganised_behaviour, insomnia]
findings:
  0.85: [delusions, insomnia]
  usual: [agitation, disorganised_behaviour, paranoia, hearing_voices, reduced_need_for_sleep]
  0.6: [hallucinations, mood_swings]
  common: [confusion, anxiety, racing_thoughts, irritability, personality_change]
  0.3: [elevated_mood, low_mood, not_bonding_with_baby, thoughts_of_harming_others]
  occasional: [suicidal_thoughts, tearfulness, seeing_things, self_neglect, social_withdrawal, reckless_behaviour,
      appetite_loss, poor_concentration, guilt_worthlessness, confusion_fluctuating]
  against: [fever]
urgency: emergency
service: mental_health
lasts: [3w, 1y]
resources: [labs, specialist]
care: [no_driving]
advice: [Another adult should stay with you and the baby at all times.]
watch: [Anyone is in danger of being hurt.]
