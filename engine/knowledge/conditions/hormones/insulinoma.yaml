name: Insulinoma
lay: A growth that makes too much insulin
aka: [insulin-secreting tumour, pancreatic beta cell tumour, islet cell adenoma]
icd10: D13.7
about: A small growth in the pancreas makes insulin. Blood sugar drops when you have not eaten.
incidence: {8: 0, 45: 0.5, 80: 0.4}
female: 0.58
risks: {missed_meals: 6, diabetes: 0.1}
duration: [4w, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [low_blood_sugar, sweating, dizziness, palpitations, confusion]
findings:
  usual: [symptoms_eased_by_sugar, symptoms_recurrent, low_blood_sugar, sweating, dizziness, lightheaded,
      slurred_speech]
  common: [tremor, palpitations, confusion, increased_appetite, weight_gain, vision_change, blurred_vision,
      general_weakness]
  occasional: [anxiety, headache, fainting, fatigue, irritability, personality_change, double_vision,
      poor_concentration, cold_sweat, nausea, pallor, fast_pulse, agitation, clumsiness, hard_to_wake,
      excessive_sweating]
  rare: [seizure, memory_loss, unsteady, numbness, speech_difficulty, drowsy, unresponsive]
  against: [weight_loss]
urgency: today
raises:
  - {when: {any: [drowsy, fainting]}, to: emergency}
lasts: [1mo, 4mo]
resources: [labs, scan]
advice: ['Eat regularly, carry something sugary and do not drive.']
watch: ['There is a fit, or confusion that sugar does not fix.']
