name: Dissociative seizures
lay: Fits that are not caused by epilepsy
aka: [psychogenic non-epileptic seizures, PNES, functional seizures, non-epileptic attack disorder, pseudoseizures]
icd10: F44.5
about: These attacks look like epilepsy but come from the brain being overloaded. They are real and can be treated.
incidence: {5: 0, 15: 18, 28: 24, 55: 8, 80: 1}
female: 0.77
risks: {traumatic_event: 5, recent_stress: 4, anxiety_history: 3, depression_history: 3, mental_illness_history: 2,
    epilepsy_history: 3}
duration: [1h, 2y]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [seizure, fainting]
findings:
  0.92: [seizure]
  0.85: [seizure_eyes_closed_long]
  usual: [symptoms_recurrent]
  common: [anxiety, symptoms_worse_with_stress, tearfulness, fainting_recurrent]
  occasional: [feeling_unreal, fainting, staring_spells, fatigue, headache, low_mood, tremor, involuntary_movements,
      fast_breathing, dizziness, seizure_repeated, unresponsive, seizure_first, panic_attacks, muscle_twitching,
      seizure_ongoing]
  0.1: [memory_loss, numbness, palpitations, poor_concentration, limb_weakness, confusion]
  against: [seizure_tongue_bite, fever, blue_lips]
urgency: soon
raises:
  - {when: seizure_first, to: emergency}
lasts: ongoing
care: [no_driving, talk_to_someone]
first_aid: seizure
advice: [Keep the person safe and speak calmly., A video helps the doctor.]
watch: ['It is a first attack, differs from usual or causes injury.']
