name: Scombroid poisoning
lay: Reaction to spoiled fish
aka: [histamine fish poisoning, scombrotoxin poisoning, scombroid fish poisoning]
icd10: T61.11XA
about: Fish such as tuna that was not kept cold can cause flushing within an hour. It looks like an allergy.
incidence: {1: 0.2, 25: 4, 60: 4, 85: 1}
risks: {suspect_food: 5}
requires: [fish_or_shellfish_eaten]
duration: [10min, 6h]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [facial_flushing, rash, headache, palpitations, diarrhoea]
findings:
  0.92: [facial_flushing, symptoms_soon_after_eating]
  0.9: [blurred_vision]
  usual: [headache, rash, rash_red, rash_face]
  0.6: [numbness_around_mouth]
  common: [palpitations, nausea, diarrhoea, headache_throbbing, rash_trunk, rash_neck, sweating, fast_pulse,
      dizziness, abdominal_pain, abdominal_pain_cramping]
  occasional: [itching, mouth_burning, taste_change, vomiting, rash_hives, red_eye, numbness, rash_itchy, rash_flat,
      lightheaded, anxiety]
  rare: [wheeze, breathlessness, chest_tightness, lip_swelling, vision_change, face_swelling, fever]
urgency: today
raises:
  - {when: {any: [breathlessness, wheeze, fainting]}, to: ambulance}
  - {when: {any: [lip_swelling, chest_tightness]}, to: emergency}
service: poisons
lasts: [3h, 2d]
resources: [injected_drugs]
care: [antihistamine, fluids]
advice: ['Stop eating the fish, and warn anyone who shared it.']
watch: ['Your throat swells, or you wheeze or feel faint.']
