name: Orbital cellulitis
lay: Infection behind the eye
aka: [postseptal cellulitis, orbital abscess, eye socket infection]
icd10: H05.019
about: An infection has spread behind the eye, often from the sinuses. It can threaten sight.
incidence: {0: 3, 7: 6, 18: 2, 45: 1, 80: 1.3}
female: 0.38
risks: {recent_cold: 5, diabetes: 2, weak_immunity: 3, recent_dental_work: 2}
duration: [1d, 5d]
choices: {onset: [days, hours], severity: [severe]}
opens: [eyelid_swelling, swelling_around_eye_red, eye_pain, fever]
findings:
  always: [eyelid_swelling]
  0.9: [swelling_around_eye_red, eye_pain, eye_pain_on_movement, red_eye_one, face_swelling_one_side,
      raised_white_cells]
  usual: [fever, eye_movement_limited, runny_nose_thick_coloured, raised_crp_or_esr, headache_around_eye]
  0.6: [bulging_eye, red_eye, vision_change, double_vision, blurred_vision, malaise]
  common: [headache, eye_pain_severe, high_fever, getting_worse_quickly, eye_pain_deep_ache]
  0.3: [blocked_nose, runny_nose, facial_pain, face_swelling]
  occasional: [vision_loss, colours_faded, droopy_eyelid, eye_discharge, afferent_pupil_defect, chills, fatigue,
      feels_very_ill, watery_eyes, worse_after_improving, photophobia, nausea, irritable_child]
  0.1: [vomiting, toothache]
urgency: emergency
lasts: [1w, 4w]
resources: [labs, scan, injected_drugs, specialist]
advice: [Do not eat or drink until you are seen.]
watch: [You become drowsy or get a stiff neck.]
