name: Medication-overuse headache
lay: Headache from frequent painkillers
aka: [rebound headache, analgesic overuse headache, medication overuse headache]
icd10: G44.40
about: Taking painkillers on many days each month can itself keep a headache going. It usually improves after cutting back.
incidence: {6: 0, 14: 40, 25: 150, 45: 260, 65: 110, 85: 30}
female: 0.75
risks: {frequent_painkillers: 150, migraine_history: 4, opioid_use: 2, anxiety_history: 1.5, depression_history: 1.5,
    nsaid_use: 2}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [headache]
findings:
  0.99: [headache]
  0.9: [headache_most_days, headache_recurrent]
  usual: [headache_both_sides]
  common: [headache_worse_lying_or_morning, headache_tight_band, headache_forehead, fatigue, symptoms_recurrent]
  0.3: [headache_throbbing, headache_progressive, nausea, poor_concentration, insomnia, irritability, neck_pain]
  occasional: [headache_one_sided, headache_back_of_head, headache_temple, headache_severe, photophobia, phonophobia,
      anxiety, low_mood]
  0.1: [dizziness, headache_wakes_from_sleep, symptoms_worse_with_stress]
  rare: [memory_loss, agitation]
  against: [fever, headache_thunderclap]
urgency: soon
lasts: [2w, 3mo]
advice:
  - Write down each headache and every painkiller you take.
  - Ask a doctor or pharmacist how to cut back safely. Do not suddenly stop a prescribed medicine.
watch: [The headache becomes sudden or very bad., 'You get vomiting, weakness, confusion or trouble seeing.']
