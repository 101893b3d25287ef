name: Pelvic fracture
lay: A broken pelvis
aka: [fractured pelvis, pelvic ring fracture, pubic ramus fracture]
icd10: S32.9XXA
about: The ring of bone between the hips is broken. It follows a hard impact, or a simple fall when bones are thin.
incidence: {1: 1, 20: 18, 50: 15, 70: 60, 88: 350}
female: 0.6
risks: {osteoporosis_history: 4, frailty: 2.5}
requires: [injury]
duration: [10min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [injury, hip_pain, groin_pain, cannot_bear_weight]
findings:
  always: [xray_fracture]
  usual: [hip_pain, cannot_bear_weight, injury_fall, limb_pain_severe, pain_worse_with_use, bony_tenderness,
      back_pain_lower]
  common: [groin_pain, hip_pain_groin, pubic_bone_pain, injury_high_energy]
  occasional: [buttock_pain, back_pain, bruising, injury_road_accident, fast_pulse, pallor, reduced_mobility, limp]
  rare: [blood_in_urine, urinary_retention, injury_crush, abdominal_pain, low_blood_pressure_reading, limb_deformity]
  against: [fever]
varies:
  - when: age < 60y
    findings:
      0.85: [injury_high_energy]
      common: [injury_road_accident, injury_fall]
  - when: age >= 60y
    findings:
      0.1: [injury_high_energy]
urgency: ambulance
lasts: [2mo, 4mo]
resources: [labs, scan, injected_drugs, specialist]
first_aid: keep_still
advice: [Lie still and keep warm., Do not try to stand.]
watch: ['You feel faint, cold or clammy.']
