name: Complication of a transplant
lay: A problem linked to a transplant
about: After a transplant, mild symptoms can be the first sign of rejection, infection or a medicine problem.
incidence: {0: 3, 20: 15, 55: 70, 85: 25}
female: 0.4
requires: [organ_transplant]
duration: [1d, 3w]
choices: {onset: [days, hours, gradual]}
opens: [fatigue, fever, diarrhoea, breathlessness, malaise]
findings:
  usual: [fatigue, malaise, leg_swelling_both]
  common: [fever, appetite_loss, nausea, raised_creatinine, raised_crp_or_esr]
  occasional: [chills, body_aches, general_weakness, vomiting, diarrhoea, abdominal_pain, cough, breathlessness,
      headache, reduced_urine, leg_swelling, weight_gain, weight_loss, tremor, rash, itching, dark_urine,
      high_blood_pressure_reading, raised_liver_enzymes, low_white_cells]
  rare: [jaundice, confusion, swollen_glands, mouth_ulcers, palpitations, dysuria, flank_pain]
trigger: {all: [organ_transplant, {any: [fever, rigors, breathlessness, chest_pain, confusion, jaundice, reduced_urine,
      vomiting, diarrhoea_profuse, {at_least: 3, of: [fatigue, malaise, appetite_loss, diarrhoea, abdominal_pain,
      cough, rash, itching, leg_swelling, tremor]}]}]}
urgency: today
raises:
  - {when: {any: [fever, breathlessness, reduced_urine, jaundice]}, to: emergency}
resources: [labs, scan, specialist]
missing: [Organ rejection, Graft-versus-host disease, Cytomegalovirus and other opportunistic infections,
    Toxicity of anti-rejection medicines, Post-transplant lymphoma]
check: [Blood tests of the transplanted organ, Levels of anti-rejection medicines, Cultures and virus tests,
    A scan of the organ]
advice:
  - Call your transplant team now on their urgent number.
  - Keep taking your transplant medicines unless they say otherwise.
watch: [You get a fever or feel short of breath., You pass less urine or cannot keep your medicines down.]
