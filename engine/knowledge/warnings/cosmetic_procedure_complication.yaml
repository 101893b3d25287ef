name: Complication of a cosmetic procedure
lay: A problem after a beauty treatment
about: Beauty injections and operations can block blood flow, get infected or weaken muscles. Some need care within hours.
incidence: {14: 0, 28: 9, 50: 7, 80: 0.5}
female: 0.9
risks: {recent_travel: 3}
requires: [cosmetic_procedure]
duration: [1h, 3w]
choices: {onset: [hours, days]}
opens: [face_swelling, facial_pain, skin_lump, droopy_eyelid]
findings:
  0.9: [wound_infected]
  usual: [rash_red, vision_loss, double_vision, rash_face]
  common: [face_swelling, facial_pain, bruising, rash_lacy, rash_painful, rash]
  occasional: [skin_lump, skin_lump_painful_red, lip_swelling, fever, droopy_eyelid, breast_pain, wound,
      getting_worse_quickly, headache]
  rare: [difficulty_swallowing, breathlessness, skin_turning_black, general_weakness, vision_change]
trigger: {all: [cosmetic_procedure, {any: [rash_lacy, vision_change, droopy_eyelid, difficulty_swallowing,
      breathlessness, skin_turning_black, {all: [facial_pain, {any: [fever, getting_worse_quickly, severity =
      severe]}]}]}]}
urgency: today
raises:
  - {when: {any: [vision_change, rash_lacy, difficulty_swallowing, breathlessness, fever]}, to: emergency}
resources: [labs, specialist]
missing: [A blood vessel blocked by filler, Spread of botulinum toxin, Fat embolism, Implant infection or rupture,
    Unusual infection at an injection site]
check: ['What was used, where and when', Skin colour and blood flow, 'Sight, swallowing and breathing']
advice: ['Call whoever treated you now, and ask what product was used.']
watch: ['The skin turns white, blotchy or very painful.', 'Your sight changes, or it is hard to swallow.']
