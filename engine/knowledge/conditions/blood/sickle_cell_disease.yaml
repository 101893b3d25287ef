name: Sickle cell disease
lay: Sickle cell disease
aka: [sickle cell anaemia, sickle cell disorder, haemoglobin SS disease, homozygous sickle cell disease]
icd10: D57.1
about: In this inherited illness, red blood cells bend and break early. It causes tiredness, pain and infections.
incidence: {0: 4, 0.7: 14, 3: 10, 12: 4, 30: 2, 60: 0.3}
risks: {sickle_cell: 300, family_blood_disorder: 30, blood_disorder_ancestry: 15, anaemia_history: 5,
    family_same_problem: 3, gallstone_history: 2}
duration: [2d, 1y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [jaundice, pallor, fatigue, fever, hand_swelling]
findings:
  always: [low_haemoglobin]
  usual: [pallor, fatigue, raised_bilirubin, breathlessness_on_exertion, skin_ulcer_leg]
  common: [jaundice, bone_pain, symptoms_recurrent, frequent_infections, jaundice_comes_and_goes, finger_swelling,
      joint_pain_several, cough_productive, abdominal_pain_left_upper, abdominal_pain_recurrent]
  0.3: [fever, high_fever, joint_pain, leg_pain, abdominal_pain, breathlessness, general_weakness, splenomegaly,
      poor_growth]
  occasional: [hand_swelling, foot_swelling, hand_pain, foot_pain, back_pain, chest_pain, cough, dark_urine,
      dizziness, headache, appetite_loss, nausea, hip_pain, arm_pain, malaise, heart_murmur, abdominal_pain_right_upper]
  0.1: [joint_swelling, abdominal_swelling, vomiting, bedwetting, delayed_puberty, palpitations, hepatomegaly]
  rare: [skin_ulcer, blood_in_urine, prolonged_erection, vision_change, swollen_glands, limp]
varies:
  - when: age < 5y
    findings:
      common: [fever, hand_swelling, foot_swelling, hand_pain, foot_pain, poor_feeding, poor_growth, irritable_child]
      occasional: [crying_excessively]
urgency: today
raises:
  - {when: {any: [fever, chest_pain, breathlessness, abdominal_swelling, limb_pain_severe]}, to: emergency}
lasts: ongoing
resources: [labs, specialist]
care: [fluids]
advice: ['Keep warm, and tell the doctor about any blood disorder in the family.']
watch:
  - There is a fever, chest pain, bad pain or trouble breathing.
  - The belly swells or the skin suddenly goes pale.
