name: Cavernous sinus thrombosis
lay: An infected clot behind the eye
aka: [septic cavernous sinus thrombosis, cavernous sinus thrombophlebitis, cavernous sinus clot]
icd10: G08
about: An infection of the face or sinuses has caused a clot behind the eye.
incidence: {0: 0.15, 25: 0.2, 80: 0.15}
female: 0.48
risks: {recent_cold: 3, recent_dental_work: 5, diabetes: 3, weak_immunity: 3}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [severe]}
opens: [headache, fever, eyelid_swelling, double_vision]
findings:
  usual: [headache, headache_severe, headache_around_eye, fever, eyelid_swelling, bulging_eye, eye_movement_limited,
      vision_change, double_vision, eye_pain, raised_white_cells]
  common: [droopy_eyelid, red_eye, swelling_around_eye_red, high_fever, malaise, facial_pain]
  occasional: [numbness, numbness_face, vision_loss, confusion, drowsy, vomiting, skin_lump, skin_lump_painful_red,
      blocked_nose, papilloedema, chills, nausea, photophobia, face_swelling, runny_nose, blurred_vision,
      feels_very_ill]
  rare: [neck_stiffness, seizure]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, seizure, vision_loss]}, to: ambulance}
lasts: [3w, 3mo]
resources: [labs, scan, injected_drugs, specialist]
advice: [Do not squeeze any spot on the face.]
watch: [There is a fit or the person is hard to wake.]
