name: Rare childhood cancer
lay: An uncommon growth in a child
about: Most lumps and aches in children are harmless. One that grows, or comes with weight loss, needs a quick check.
incidence: {0: 4, 3: 2.5, 10: 1, 17: 1.3, 25: 0}
female: 0.46
duration: [2w, 4mo]
choices: {onset: [gradual]}
opens: [abdominal_lump, abdominal_swelling, skin_lump, bone_pain]
findings:
  0.9: [bruising_around_eye, leg_weakness, night_sweats]
  usual: [skin_lump_growing, skin_lump_hard_deep]
  common: [abdominal_lump, abdominal_swelling, weight_loss, fatigue, appetite_loss, pallor]
  occasional: [bone_pain, bone_pain_at_night, limp, fever, irritable_child, abdominal_pain, poor_growth, constipation,
      low_haemoglobin, skin_lump]
  rare: [bulging_eye, bruising, limb_weakness, sweating]
trigger: {all: [age < 16y, {any: [abdominal_lump, skin_lump_hard_deep]}, {any: [weight_loss, pallor]}, duration >= 1w]}
urgency: today
resources: [labs, scan, specialist]
missing: [Rhabdomyosarcoma, Hepatoblastoma, Germ cell tumours]
check: [A full examination and growth chart, A blood count, An ultrasound within two days]
advice: [Note when you first saw it and how it has changed.]
watch: ['The legs get weak, or breathing gets hard.']
