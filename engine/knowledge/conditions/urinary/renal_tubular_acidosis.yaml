name: Renal tubular acidosis
lay: Kidneys that cannot clear acid
aka: [distal renal tubular acidosis, type 1 RTA, proximal renal tubular acidosis]
icd10: N25.89
about: The kidneys do not clear acid well. This can cause weakness, stones and poor growth.
incidence: {0: 1, 8: 0.2, 40: 0.5, 80: 0.3}
female: 0.65
risks: {kidney_stone_history: 10, autoimmune_history: 8, lithium: 4, family_kidney_disease: 3}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, general_weakness, polyuria, flank_pain, poor_growth]
findings:
  always: [metabolic_acidosis]
  usual: [low_potassium, fatigue, general_weakness]
  common: [polyuria, thirst, muscle_cramps]
  occasional: [limb_weakness, flank_pain, bone_pain, constipation, nausea, vomiting, poor_growth, nocturia, dry_eyes,
      dry_mouth]
  rare: [fast_breathing, palpitations]
  against: [high_blood_sugar]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Drink enough and ask for blood tests.]
watch: [You become very weak or your heartbeat is uneven.]
