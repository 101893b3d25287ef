name: Plant or herbal poisoning
lay: Poisoning from a plant or remedy
about: Some plants and remedies upset the heart, nerves or liver. A small amount can be enough.
incidence: {0: 1, 2: 6, 8: 0.8, 45: 1, 85: 0.8}
risks: {herbal_supplement_use: 8, outdoor_exposure: 3}
duration: [20min, 2d]
choices: {onset: [hours, sudden]}
opens: [swallowed_poison, vomiting]
findings:
  0.9: [numbness_around_mouth, blurred_vision]
  usual: [swallowed_poison, nausea, vomiting]
  common: [abdominal_pain, diarrhoea, dizziness]
  occasional: [palpitations, slow_pulse, mouth_burning, drooling, general_weakness, confusion, ecg_other_arrhythmia,
      numbness]
  rare: [seizure, jaundice, fainting, vision_change]
trigger: {all: [herbal_supplement_use, vomiting, {any: [slow_pulse, numbness_around_mouth, vision_yellow_tinge]}]}
urgency: emergency
service: poisons
resources: [labs, ecg_xray, iv_fluids]
missing: [Foxglove and oleander poisoning, Aconite poisoning, Hemlock poisoning, Yew poisoning, Castor bean poisoning,
    Toxic herbal mixtures]
check: ['What was taken, how much and when', An ECG, 'Salts, liver and kidney tests', Advice from a poisons centre]
first_aid: poisoning
advice: ['Take the plant, a photo or the packet with you.']
watch: ['You faint, have a fit or your pulse turns slow.']
