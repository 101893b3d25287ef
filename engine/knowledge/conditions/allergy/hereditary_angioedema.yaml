name: Hereditary angioedema
lay: Inherited swelling attacks
aka: [HAE, C1 esterase inhibitor deficiency, C1 inhibitor deficiency]
icd10: D84.1
about: An inherited fault causes attacks of swelling with no itch. It can affect the skin, gut or throat.
incidence: {0: 0.2, 12: 2, 35: 2, 75: 0.5}
female: 0.58
risks: {oestrogen_use: 3, recent_dental_work: 6, ace_inhibitor: 3, recent_stress: 1.5, family_same_problem: 20}
duration: [3h, 3d]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [face_swelling, lip_swelling, abdominal_pain, hand_swelling]
findings:
  always: [symptoms_recurrent]
  usual: [face_swelling, abdominal_pain_recurrent, abdominal_pain_cramping]
  common: [lip_swelling, hand_swelling, abdominal_pain, rash_ring, rash_red]
  occasional: [vomiting, nausea, foot_swelling, eyelid_swelling, tongue_swelling, throat_tightness, diarrhoea,
      abdominal_pain_severe, arm_swelling, abdominal_swelling, bloating, leg_swelling, symptoms_worse_with_stress,
      fatigue]
  0.1: [rash, injury, stridor]
  rare: [hoarse_voice, difficulty_swallowing, breathlessness, scrotal_swelling]
  against: [rash_hives, itching, fever]
urgency: emergency
raises:
  - {when: {any: [hoarse_voice, breathlessness]}, to: ambulance}
lasts: [2d, 5d]
resources: [labs, injected_drugs, specialist]
advice: [Use your own attack medicine if you have it. Allergy tablets will not work.]
watch: ['Your voice changes, or your tongue or throat swells.']
