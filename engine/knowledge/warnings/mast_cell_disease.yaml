name: Mast cell disease
lay: Repeated allergy-like attacks with no clear cause
about: Allergy cells can be too many or too active. They cause attacks of flushing, itching and gut upset.
incidence: {0: 2, 10: 0.5, 45: 1.5, 85: 0.8}
female: 0.6
risks: {severe_allergy_history: 6}
duration: [2mo, 5y]
choices: {onset: [sudden, gradual]}
opens: [facial_flushing, itching, rash]
findings:
  0.9: [abdominal_pain_cramping, lightheaded]
  usual: [facial_flushing, itching, symptoms_recurrent, rash]
  common: [rash_hives, diarrhoea, palpitations, fatigue, dark_patches, abdominal_pain, dizziness]
  occasional: [fainting, headache, nausea, heartburn, bone_pain, wheeze, poor_concentration]
trigger: {all: [facial_flushing, rash_hives, fainting_recurrent]}
urgency: soon
raises:
  - {when: {any: [fainting, wheeze]}, to: emergency}
resources: [labs, specialist]
missing: [Systemic mastocytosis, Urticaria pigmentosa, Mast cell activation syndrome, Idiopathic anaphylaxis,
    Hypereosinophilic syndrome]
check: ['The skin, for brown spots that swell when rubbed', Tryptase during and between attacks, A blood count]
advice: [Note what sets off each attack., Carry your adrenaline pen if you have one.]
watch: ['Your throat swells, or you wheeze or feel faint.']
