name: Borderline personality disorder
lay: Intense, fast-changing emotions (BPD)
aka: [emotionally unstable personality disorder, EUPD, BPD]
icd10: F60.3
about: Feelings and relationships are intense and change fast. Long-term talking therapy helps.
incidence: {11: 0, 16: 80, 23: 220, 40: 100, 70: 10}
female: 0.72
risks: {previous_self_harm: 12, traumatic_event: 3, depression_history: 3, recent_stress: 2, heavy_alcohol: 2}
duration: [6mo, 15y]
choices: {onset: [gradual], severity: [severe, moderate]}
opens: [mood_swings, unstable_relationships, self_harm, reckless_behaviour]
findings:
  0.9: [paranoia, hearing_voices]
  0.85: [unstable_relationships, mood_swings]
  0.6: [self_harm, irritability, reckless_behaviour, low_mood]
  common: [suicidal_thoughts, anxiety, guilt_worthlessness, symptoms_recurrent, symptoms_worse_with_stress]
  occasional: [feeling_unreal, hopelessness, tearfulness, insomnia, agitation, binge_eating, on_edge,
      poor_concentration, social_withdrawal]
  0.1: [wound, panic_attacks, delusions, flashbacks, cannot_cut_down]
  rare: [suicide_attempt, hallucinations, overdose]
  against: [reduced_need_for_sleep]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Follow your crisis plan if you have one., Wait for strong feelings to pass before acting.]
watch: [You feel unable to keep yourself safe.]
