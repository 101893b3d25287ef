name: Panic attack
lay: Panic attack
aka: [panic disorder, anxiety attack, panic attacks]
icd10: F41.0
about: A sudden wave of fear with strong body symptoms. It is frightening, but passes and does no harm.
incidence: {5: 0, 10: 100, 17: 900, 28: 1200, 45: 750, 65: 220, 85: 80}
female: 0.68
risks: {anxiety_history: 6, recent_stress: 3, depression_history: 1.8, high_caffeine: 1.6, stimulant_use: 2,
    cannabis_use: 1.6, traumatic_event: 2}
duration: [10min, 6mo]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [anxiety, palpitations, breathlessness, chest_tightness]
findings:
  0.92: [anxiety]
  0.85: [panic_attacks, palpitations, lightheaded]
  usual: [blurred_vision]
  0.65: [breathlessness, dizziness, sweating, tremor, breathlessness_sudden, breathlessness_episodic, numbness_hands,
      numbness_both_sides]
  0.5: [sense_of_doom, chest_tightness, fast_pulse, symptoms_recurrent, numbness, fast_breathing]
  common: [breathlessness_air_hunger, palpitations_at_rest, symptoms_worse_with_stress]
  0.35: [chest_pain, nausea, feeling_unreal, numbness_around_mouth, on_edge, chest_pain_central, chest_pain_sudden,
      chest_pain_at_rest, breathlessness_at_rest]
  occasional: [hot_flushes, chills, dry_mouth, lump_in_throat_feeling, avoidance, fear_of_going_out, agitation,
      constant_worry, palpitations_sudden_start_stop, insomnia, health_worry, racing_thoughts, chest_pain_sharp,
      chest_pain_pressure, cold_sweat]
  0.08: [throat_tightness, muscle_spasms, general_weakness, vision_change, fatigue, headache, abdominal_pain,
      facial_flushing, tearfulness]
  against: [chest_pain_on_exertion, low_oxygen, fever]
urgency: soon
raises:
  - {when: {all: [{any: [chest_pain, breathlessness]}, no symptoms_recurrent, duration < 2w]}, to: today}
service: mental_health
lasts: [10min, 1h]
resources: [ecg_xray]
care: [talk_to_someone]
advice:
  - Breathe in gently through your nose, then out slowly. Do not breathe into a bag.
  - Cut down on caffeine and alcohol.
watch:
  - Chest pain or trouble breathing does not pass, or differs from past attacks.
  - You faint, or think about hurting yourself.
