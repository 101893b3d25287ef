name: Complication of spinal cord injury
lay: A problem linked to an old spinal injury
about: After a spinal injury, illness may not hurt in the usual way. A full bladder can send blood pressure dangerously high.
incidence: {0: 0.1, 25: 5, 60: 8, 85: 4}
female: 0.22
risks: {urinary_catheter: 3}
requires: [spinal_cord_injury_history]
duration: [15min, 3d]
choices: {onset: [sudden, hours]}
opens: [headache, sweating, muscle_spasms, facial_flushing]
findings:
  0.9: [blurred_vision]
  usual: [headache, sweating, high_blood_pressure_reading]
  common: [facial_flushing, headache_throbbing, muscle_spasms, headache_severe]
  occasional: [blocked_nose, slow_pulse, anxiety, fever, nausea, constipation, urinary_retention, cloudy_smelly_urine,
      malaise, vision_change]
  rare: [skin_ulcer, leg_swelling, breathlessness]
trigger: {all: [spinal_cord_injury_history, {any: [high_blood_pressure_reading, fever, breathlessness, headache_severe,
      headache_throbbing, {at_least: 2, of: [headache, sweating, facial_flushing]}]}]}
urgency: emergency
raises:
  - {when: {all: [headache, {any: [sweating, facial_flushing, high_blood_pressure_reading]}]}, to: ambulance}
resources: [labs, specialist]
missing: [Autonomic dysreflexia, Hidden infection or belly emergency, An unfelt fracture, Baclofen withdrawal]
check: [Blood pressure against the usual level, 'Bladder, catheter, bowel and skin', Any change in strength or feeling]
advice: [Sit upright and loosen tight clothes., 'Check the catheter, and follow your emergency plan.']
watch: [A pounding headache does not ease.]
