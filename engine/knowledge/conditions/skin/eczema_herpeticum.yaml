name: Eczema herpeticum
lay: Cold sore virus spreading on eczema
aka: [Kaposi varicelliform eruption, herpes-infected eczema, herpetic eczema]
icd10: B00.0
about: The cold sore virus is spreading over eczema. It needs antiviral medicine quickly.
incidence: {0: 20, 3: 20, 15: 6, 35: 3, 75: 0.8}
female: 0.5
risks: {eczema_history: 80, cold_sore_history: 3, weak_immunity: 3, atopy: 2, steroid_cream: 3, sick_contact: 1.5}
duration: [1d, 6d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [rash, fever]
findings:
  always: [rash]
  usual: [rash_painful, rash_blisters, rash_blisters_clustered, rash_punched_out, rash_spreading, rash_face, rash_red,
      swollen_glands_neck]
  0.6: [fever, malaise]
  common: [rash_itchy, rash_weeping, rash_neck, getting_worse_quickly]
  0.3: [swollen_glands, rash_crops, rash_arms, rash_trunk, rash_creases, itching, rash_golden_crust]
  occasional: [lip_blisters, rash_widespread, rash_pustules, irritable_child, fatigue, high_fever, dry_skin,
      rash_hands, rash_around_mouth, rash_cheeks, rash_eyelids, chills]
  0.1: [red_eye, eyelid_swelling, poor_feeding, appetite_loss, eye_pain, skin_ulcer]
urgency: emergency
lasts: [2w, 5w]
resources: [labs, injected_drugs, specialist]
advice: [Do not touch your eyes., Keep away from babies.]
watch: ['An eye turns red, or you become drowsy.']
