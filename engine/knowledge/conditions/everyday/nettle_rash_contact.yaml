name: Stinging nettle contact urticaria
lay: Nettle sting
aka: [nettle dermatitis, contact urticaria from nettles]
icd10: L50.6
about: Tiny hairs on nettles sting the skin and raise itchy bumps. They fade within a day.
incidence: {0: 10, 4: 250, 14: 100, 40: 50, 85: 15}
risks: {outdoor_exposure: 4}
requires: [nettle_contact]
duration: [5min, 1d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [nettle_contact, rash, itching]
findings:
  usual: [rash, rash_itchy, rash_red, rash_bumps, rash_where_touched, itching]
  common: [rash_hives, rash_painful, rash_legs, rash_arms, rash_hands]
  occasional: [numbness, injury, injury_fall, leg_pain, arm_pain, hand_pain]
  against: [fever, breathlessness, lip_swelling]
urgency: self_care
raises:
  - {when: {any: [breathlessness, wheeze, lip_swelling, fainting]}, to: ambulance}
lasts: [1h, 1d]
care: [antihistamine]
advice: [Wash the skin with soap and cool water. Try not to rub it.]
watch: ['Your lips or face swell, or it is hard to breathe.']
