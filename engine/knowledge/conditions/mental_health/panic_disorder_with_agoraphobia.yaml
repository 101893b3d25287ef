name: Agoraphobia with panic disorder
lay: Fear of going out (agoraphobia)
aka: [agoraphobia, panic disorder with agoraphobia, fear of open spaces]
icd10: F40.01
about: Fear of panic leads you to avoid crowds, travel or leaving home. Talking therapy works well.
incidence: {7: 0, 15: 90, 28: 230, 50: 130, 80: 30}
female: 0.7
risks: {anxiety_history: 5, recent_stress: 2, depression_history: 2, family_mental_illness: 2}
duration: [1mo, 5y]
choices: {onset: [gradual, sudden], severity: [moderate, severe]}
opens: [anxiety, fear_of_going_out, panic_attacks, avoidance]
findings:
  always: [anxiety]
  0.9: [fear_of_going_out]
  usual: [panic_attacks, avoidance, numbness_hands]
  common: [palpitations, breathlessness, breathlessness_episodic, sweating, dizziness, lightheaded, social_withdrawal,
      sense_of_doom, symptoms_recurrent, fast_pulse]
  occasional: [tremor, chest_tightness, chest_pain, nausea, constant_worry, feeling_unreal, low_mood, insomnia,
      on_edge, numbness, health_worry, specific_fear, fast_breathing, breathlessness_air_hunger,
      symptoms_worse_with_stress, lump_in_throat_feeling]
  0.1: [fatigue, chills, poor_concentration]
  rare: [dry_mouth, hot_flushes, diarrhoea, social_fear]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: ['Breathe slowly when fear rises, and let it pass.', Ask about talking therapy by phone or online.]
watch: [You think about harming yourself., You get chest pain unlike your usual panic.]
