name: Wilson's disease
lay: Too much copper in the body
aka: [Wilson disease, hepatolenticular degeneration, copper storage disease]
icd10: E83.01
about: Copper builds up in the liver and brain. It runs in families and can be treated.
incidence: {2: 0, 10: 0.6, 20: 0.9, 35: 0.3, 55: 0.03}
risks: {family_same_problem: 10, liver_disease: 15}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [tremor, jaundice, personality_change, speech_difficulty]
findings:
  usual: [kayser_fleischer_rings, raised_liver_enzymes, slurred_speech]
  0.6: [tremor, tremor_on_action, fatigue]
  0.42: [speech_difficulty, personality_change, jaundice, clumsiness]
  0.27: [unsteady, drooling, involuntary_movements, muscle_stiffness, low_mood, poor_concentration, irritability,
      mood_swings, speech_slowly_worsening, hepatomegaly]
  0.14: [difficulty_swallowing, slow_movement, abdominal_swelling, abdominal_pain, abdominal_pain_right_upper,
      small_handwriting, dark_urine, easy_bruising, nausea, appetite_loss, low_haemoglobin, raised_bilirubin,
      splenomegaly, anxiety, tremor_at_rest, tremor_head_or_voice]
  0.1: [weight_loss, insomnia]
  rare: [delusions, joint_pain, periods_absent, leg_swelling, pallor, bone_pain, seizure]
  occasional: [agitation, bruising]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for liver and copper tests., Avoid alcohol.]
watch: [You turn yellow or become confused.]
