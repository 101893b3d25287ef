name: Rare systemic autoimmune disease
lay: An uncommon illness where the immune system attacks the body
about: Symptoms in several parts of the body over weeks can come from the immune system. Blood and urine tests help to tell.
incidence: {0: 0.2, 10: 0.8, 30: 2, 60: 4.5, 85: 3}
female: 0.62
risks: {autoimmune_history: 5, family_autoimmune: 2}
duration: [2w, 1y]
choices: {onset: [gradual, days]}
opens: [fatigue, joint_pain, rash, fever, weight_loss]
findings:
  usual: [fatigue, malaise, raised_crp_or_esr, joint_pain_several]
  common: [joint_pain, body_aches, fever, weight_loss, rash, appetite_loss, symptoms_recurrent, low_haemoglobin]
  occasional: [sweating, joint_swelling, mouth_ulcers, red_eye, numbness, limb_weakness, breathlessness, cough,
      headache, fingers_change_colour, swollen_glands, abdominal_pain, nosebleed, blocked_nose, urine_protein,
      urine_blood]
  rare: [coughing_blood, blood_in_urine, frothy_urine, genital_sores, skin_ulcer, skin_tightening, hearing_loss,
      eye_pain, outer_ear_swelling, chest_pain, hair_loss, dry_eyes, raised_creatinine, foot_drop]
trigger: {all: [duration >= 3w, {any: [fever, weight_loss]}, {any: [foot_drop, outer_ear_swelling, coughing_blood,
      blood_in_urine]}, {at_least: 3, of: [joint_pain, rash, mouth_ulcers, genital_sores, red_eye, nosebleed,
      hearing_loss, fingers_change_colour]}]}
urgency: soon
raises:
  - {when: {any: [breathlessness, eye_pain, limb_weakness, reduced_urine]}, to: today}
resources: [labs, ecg_xray, specialist]
missing: [Small-vessel vasculitis, Relapsing polychondritis]
check: [Blood pressure and a urine test, Inflammation markers and kidney function, Antibody tests, A chest X-ray]
advice: [Write down each symptom and when it began., Take photos of any rash or swelling.]
watch:
  - You cough up blood or become short of breath.
  - Your urine turns red or brown.
  - Your sight changes or a limb goes weak.
