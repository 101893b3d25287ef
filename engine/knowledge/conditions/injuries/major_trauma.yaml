name: Major trauma
lay: Serious injuries
aka: [polytrauma, multiple injuries, multiple trauma, traumatic haemorrhagic shock]
icd10: T07.XXXA
about: A crash, long fall or attack can injure several parts of the body. There may be bleeding inside.
incidence: {0: 8, 10: 12, 22: 60, 50: 35, 85: 70}
female: 0.28
risks: {recent_binge_drinking: 3}
requires: [injury]
duration: [5min, 3h]
choices: {onset: [sudden], severity: [severe]}
opens: [injury, wound]
findings:
  0.9: [cold_sweat, lightheaded]
  usual: [injury_high_energy, bruising, wound, fast_pulse, xray_fracture]
  common: [injury_road_accident, head_injury, chest_injury, chest_pain, breathlessness, pallor, limb_pain_severe,
      limb_deformity, leg_pain, cannot_bear_weight, bony_tenderness, low_blood_pressure_reading]
  occasional: [injury_fall, injury_crush, abdominal_injury, abdominal_pain, wound_bleeding_heavily, wound_deep,
      wound_stab_or_gunshot, confusion, drowsy, head_injury_knocked_out, neck_pain, back_pain, hip_pain, arm_pain,
      headache, assault, fast_breathing, sweating, dizziness, neck_injury, back_injury, face_injury,
      injury_direct_blow, shoulder_pain, numbness, limb_weakness, abdominal_pain_severe, low_oxygen, nausea, agitation]
  rare: [unresponsive, blood_in_urine, coughing_blood, vomiting, hard_to_wake, fainting, rigid_abdomen]
urgency: ambulance
lasts: [6w, 1y]
resources: [labs, scan, iv_fluids, specialist, procedure]
first_aid: keep_still
advice: ['Press hard on any bleeding, and keep the person warm.']
watch: [The person stops responding or breathing.]
