name: Penetrating injury
lay: Stab or gunshot wound
aka: [stab wound, gunshot wound, penetrating trauma, knife wound]
icd10: T14.8XXA
about: A small hole can hide deep damage to a lung, the gut or a blood vessel. There may be bleeding inside.
incidence: {0: 0.5, 10: 2, 20: 70, 35: 40, 60: 8, 85: 3}
female: 0.14
risks: {recent_binge_drinking: 3}
requires: [wound_stab_or_gunshot]
duration: [3min, 2h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [wound, injury]
findings:
  0.9: [lightheaded, cold_sweat]
  usual: [injury, assault, wound_deep]
  common: [wound_bleeding_heavily, wound_puncture, pallor, fast_pulse]
  0.3: [chest_pain, abdominal_pain, breathlessness, chest_injury, abdominal_injury, heavy_bleeding, dizziness, sweating]
  occasional: [leg_pain, arm_pain, back_pain, low_blood_pressure_reading, fast_breathing, wound_object_inside]
  rare: [drowsy, confusion, fainting, unresponsive, coughing_blood, numbness, wound_neck, rigid_abdomen]
urgency: ambulance
lasts: [2w, 3mo]
resources: [labs, scan, iv_fluids, specialist, procedure]
first_aid: bleeding
advice: [Make sure that you are safe first., Press hard on the wound. Leave anything stuck in it where it is.]
watch: [The person stops responding or breathing.]
