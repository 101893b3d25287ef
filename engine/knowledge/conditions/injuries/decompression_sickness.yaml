name: Decompression sickness
lay: The bends
aka: [decompression illness, caisson disease, arterial gas embolism after diving]
icd10: T70.3XXA
about: Gas bubbles have formed in the body after a dive. You need oxygen and perhaps a pressure chamber.
incidence: {9: 0, 22: 1.5, 45: 1.5, 75: 0.1}
female: 0.25
risks: {recent_flight: 4}
requires: [recent_dive]
duration: [20min, 2d]
choices: {onset: [hours, sudden], severity: [moderate, severe]}
opens: [joint_pain, numbness, dizziness, shoulder_pain, rash]
findings:
  usual: [joint_pain, fatigue]
  common: [shoulder_pain, elbow_pain, numbness, dizziness, headache]
  occasional: [knee_pain, joint_pain_several, limb_weakness, rash, itching, vertigo, nausea, unsteady, back_pain,
      body_aches, numbness_leg, numbness_arm, arm_pain, leg_pain, hip_pain, general_weakness, malaise, numbness_hands,
      numbness_feet, leg_weakness, rash_lacy, rash_trunk, rash_itchy, poor_concentration]
  rare: [breathlessness, chest_pain, cough, confusion, urinary_retention, vision_change, hearing_loss, mottled_skin,
      tinnitus, vomiting, speech_difficulty]
  against: [fever, joint_swelling]
urgency: ambulance
lasts: [1d, 4w]
resources: [iv_fluids, specialist, procedure]
advice: [Lie flat and breathe oxygen if there is any., Do not dive again or fly.]
watch: ['You get weak, muddled or short of breath.']
