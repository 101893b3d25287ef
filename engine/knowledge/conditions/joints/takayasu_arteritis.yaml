name: Takayasu arteritis
lay: Inflamed large arteries
aka: [pulseless disease, Takayasu's arteritis, aortic arch syndrome]
icd10: M31.4
about: The largest arteries are inflamed and narrowed. An arm may tire fast or have a weak pulse.
incidence: {4: 0, 16: 0.4, 28: 0.8, 48: 0.2, 70: 0.02}
female: 0.88
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [arm_pain, fatigue, dizziness, fever]
findings:
  0.9: [night_sweats, numbness_arm, arm_weakness, neck_pain_front, blurred_vision, leg_pain_on_walking_eased_by_rest]
  0.88: [arm_pain_with_use_eased_by_rest]
  0.85: [raised_crp_or_esr]
  usual: [fatigue, arm_pain, pulse_deficit, arterial_bruit]
  0.6: [pain_worse_with_use]
  common: [fever, weight_loss, malaise, dizziness, lightheaded, high_blood_pressure_reading, headache, joint_pain]
  occasional: [body_aches, cold_hands_feet, fainting, chest_pain, heart_murmur, breathlessness, low_haemoglobin,
      sweating, numbness, limb_weakness, neck_pain, vision_change, leg_pain, appetite_loss, general_weakness]
  0.1: [palpitations, absent_foot_pulses, abdominal_pain]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [stop_smoking]
advice: [Ask for your blood pressure to be taken in both arms.]
watch: ['You get chest pain, weakness on one side or loss of sight.']
