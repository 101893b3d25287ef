name: Puncture wound
lay: Wound from a nail or spike
aka: [plantar puncture wound, nail puncture, penetrating wound of the foot, stepped on a nail]
icd10: S91.339A
about: A sharp point has gone deep through a small hole. It can carry germs in, and you may need a tetanus jab.
incidence: {0: 10, 6: 260, 25: 220, 60: 110, 85: 40}
female: 0.35
risks: {barefoot_exposure: 3}
requires: [wound]
duration: [20min, 2d]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [wound, injury, foot_pain]
findings:
  always: [wound_puncture]
  0.9: [rash_red]
  usual: [injury]
  common: [foot_pain, wound_dirty, pain_worse_with_use]
  occasional: [hand_pain, limp, forefoot_pain, heel_pain, foot_swelling, bruising, wound_object_inside,
      fingertip_pain, toe_pain, foot_pain_midfoot]
  rare: [hand_swelling, wound_deep, wound_infected, leg_pain, numbness, rash, finger_swelling, injury_direct_blow,
      arm_pain, cannot_bear_weight]
  against: [fever, animal_bite]
urgency: today
lasts: [5d, 2w]
care: [wound_care, pain_relief]
advice: [Rinse it well under the tap., Check when you last had a tetanus jab.]
watch: ['Redness spreads, pus appears or you get a fever.']
