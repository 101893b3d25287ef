name: Acute bronchiolitis
lay: Bronchiolitis
aka: [RSV bronchiolitis, RSV infection, viral bronchiolitis]
icd10: J21.9
about: A virus that swells the smallest airways in babies. It starts like a cold and is worst on days three to five.
incidence: {0: 8000, 0.3: 18000, 0.8: 14000, 1.5: 4500, 2.5: 600, 4: 0}
female: 0.43
risks: {born_premature: 2, congenital_heart_disease: 2, sick_contact: 2, recent_cold: 2.5, nursery_or_school: 1.4}
duration: [2d, 6d]
choices: {onset: [days], severity: [moderate, mild]}
opens: [cough, wheeze, breathlessness, fast_breathing, poor_feeding]
findings:
  always: [cough]
  0.85: [runny_nose]
  usual: [wheeze, blocked_nose, fast_breathing, wheeze_on_auscultation, poor_feeding]
  common: [fever, breathlessness, crackles, irritable_child, cough_dry, appetite_loss, crackles_both_bases,
      runny_nose_clear]
  0.3: [chest_indrawing, sneezing, cough_productive, fast_pulse, well_between_symptoms, accessory_muscle_use]
  occasional: [nasal_flaring, vomiting, reduced_urine, fatigue, cough_fits, cough_at_night, crying_excessively,
      malaise, getting_worse_quickly]
  0.1: [cough_then_vomit, sputum_clear, insomnia, dry_mouth]
  0.06: [diarrhoea, ear_pulling, drowsy]
  rare: [grunting, low_oxygen, high_fever, less_responsive_child]
  0.02: [baby_stopped_breathing_episode, blue_lips]
  against: [cough_barking, stridor, cough_whoop]
urgency: today
raises:
  - {when: {all: [{any: [age < 3mo, born_premature, congenital_heart_disease]}, {any: [fast_breathing, poor_feeding]}]},
      to: emergency}
  - {when: {any: [nasal_flaring, reduced_urine]}, to: emergency}
lasts: [1w, 3w]
care: [fluids]
advice:
  - Give smaller feeds more often, and keep smoke away.
  - Ask a pharmacist about salt-water nose drops.
  - Always put a baby to sleep flat on their back.
watch:
  - The skin sucks in under the ribs, or there is grunting.
  - Breathing pauses or the lips go blue.
  - Feeds drop below half, or there is no wet nappy for 12 hours.
