name: G6PD deficiency with haemolysis
lay: Favism (G6PD deficiency)
aka: [G6PD deficiency, favism, glucose-6-phosphate dehydrogenase deficiency]
icd10: D55.0
about: Broad beans, some medicines or infection make fragile red cells burst. The tendency is inherited.
incidence: {0: 4, 5: 3, 25: 1.5, 70: 0.4}
female: 0.12
risks: {broad_beans_eaten: 60, new_medicine: 8, recent_antibiotics: 6, blood_disorder_ancestry: 8,
    family_blood_disorder: 6, recent_cold: 2, malaria_area_travel: 3}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [jaundice, dark_urine, fatigue, back_pain, cola_urine]
findings:
  always: [low_haemoglobin, raised_bilirubin]
  usual: [jaundice, dark_urine, fatigue, pallor, breathlessness_on_exertion, back_pain_lower]
  common: [cola_urine, back_pain, fast_pulse, breathlessness, general_weakness, malaise]
  occasional: [abdominal_pain, dizziness, fever, nausea, palpitations, splenomegaly, symptoms_recurrent,
      blood_in_urine, headache, lightheaded, vomiting, urine_blood]
  0.1: [poor_feeding]
  rare: [chills, flank_pain, irritable_child]
  against: [pale_stool, itching]
urgency: emergency
lasts: [1w, 4w]
resources: [labs, iv_fluids]
advice: ['Avoid broad beans, and bring all recent medicines with you.']
watch: [You faint or pass little urine.]
