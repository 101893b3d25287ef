name: Industrial or environmental poisoning
lay: Harm from a chemical, metal or radiation
about: Chemicals at work or at home can harm the skin, lungs, nerves or blood. Some effects start hours later.
incidence: {0: 2, 3: 4, 12: 2, 25: 10, 55: 8, 80: 2}
female: 0.3
risks: {lead_or_metal_exposure: 150, dust_or_asbestos_work: 3}
duration: [1h, 4w]
choices: {onset: [hours, sudden, gradual]}
opens: [chemical_exposure, fumes_exposure, headache, breathlessness, rash]
findings:
  usual: [chemical_exposure]
  common: [headache, nausea, dizziness, malaise, fatigue, fumes_exposure]
  occasional: [cough, breathlessness, chest_tightness, sore_throat, vomiting, abdominal_pain, rash, itching, red_eye,
      watery_eyes, numbness, general_weakness, poor_concentration, taste_change, pesticide_exposure]
  rare: [confusion, drowsy, tremor, unsteady, wheeze, palpitations, diarrhoea, constipation, hair_loss, burn, seizure,
      blue_lips, metabolic_acidosis, low_haemoglobin, raised_liver_enzymes, personality_change, jaundice]
trigger: {any: [{all: [chemical_exposure, {any: [breathlessness, confusion, drowsy, seizure, blue_lips, palpitations,
      unsteady, jaundice, rash, burn, vomiting, dizziness, headache, cough, numbness]}]}, {all:
      [lead_or_metal_exposure, {at_least: 2, of: [tremor, hair_loss, numbness, personality_change, unsteady,
      taste_change]}]}]}
urgency: today
raises:
  - {when: {any: [breathlessness, vomiting, drowsy, palpitations, burn]}, to: emergency}
service: poisons
resources: [labs, ecg_xray, specialist]
missing: [Solvent poisoning, Hydrofluoric acid injury, Cyanide and hydrogen sulphide poisoning, Heavy metal poisoning,
    Metal fume fever, Methaemoglobinaemia, Radiation sickness]
check: [The product's label or safety data sheet, Advice from a poisons centre, Oxygen level and a heart tracing,
    Blood and urine tests for the substance]
advice:
  - Move away from the source and take off any clothes it has touched.
  - Rinse skin or eyes with plenty of running water.
  - Take the label or a photo of it with you.
watch: [You cough or find it hard to breathe., You feel drowsy or muddled., The skin blisters or the pain grows.]
