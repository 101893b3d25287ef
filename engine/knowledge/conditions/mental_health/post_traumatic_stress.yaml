name: Post-traumatic stress disorder
lay: PTSD (lasting stress after trauma)
aka: [PTSD, posttraumatic stress disorder, complex PTSD, combat stress]
icd10: F43.10
about: A frightening event keeps coming back as memories or dreams, over a month later. Therapy helps most people.
incidence: {3: 0, 8: 80, 20: 450, 45: 380, 75: 90}
female: 0.62
risks: {traumatic_event: 60, depression_history: 2, anxiety_history: 2, heavy_alcohol: 1.5}
duration: [5w, 8y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [flashbacks, nightmares, anxiety, insomnia, on_edge, irritability]
findings:
  0.85: [flashbacks]
  usual: [nightmares, avoidance, on_edge, insomnia, anxiety]
  common: [irritability, poor_concentration, low_mood, social_withdrawal, loss_of_interest]
  occasional: [guilt_worthlessness, panic_attacks, feeling_unreal, palpitations, sweating, fatigue, tearfulness,
      mood_swings, agitation, specific_fear, personality_change, constant_worry, unrefreshing_sleep,
      symptoms_worse_with_stress, racing_thoughts]
  0.1: [suicidal_thoughts, headache, injury, assault, injury_road_accident, hopelessness, fear_of_going_out, tremor,
      cannot_cut_down, unstable_relationships, low_libido, appetite_loss]
  rare: [reckless_behaviour, memory_loss, self_harm, night_sweats]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: ['Keep a routine, and avoid using alcohol to cope.', Ask about therapy for trauma.]
watch: [You think about harming yourself or someone else.]
