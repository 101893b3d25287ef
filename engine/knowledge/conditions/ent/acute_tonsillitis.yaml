name: Acute tonsillitis
lay: Tonsillitis
aka: [exudative tonsillitis, follicular tonsillitis, recurrent tonsillitis, tonsil infection]
icd10: J03.90
about: The tonsils at the back of the throat are infected and swollen.
incidence: {0: 50, 2: 1200, 7: 3000, 17: 2400, 30: 700, 50: 150, 75: 25}
female: 0.56
risks: {sick_contact: 2, nursery_or_school: 1.5}
duration: [1d, 6d]
choices:
  onset: [days, hours]
  severity: [moderate, severe]
opens: [sore_throat, tonsils_swollen, painful_swallowing, fever]
findings:
  always: [sore_throat]
  0.9: [tonsils_swollen, red_throat, swollen_glands_neck]
  usual: [painful_swallowing, fever, swollen_glands_tender]
  0.6: [tonsil_pus, swollen_glands, malaise]
  common: [sore_throat_severe, fatigue, headache, appetite_loss]
  0.3: [difficulty_swallowing, bad_breath, high_fever, chills, symptoms_recurrent, raised_white_cells]
  occasional: [ear_pain, cough, body_aches]
  0.1: [hoarse_voice, runny_nose, nausea, neck_pain, white_patches_mouth, poor_feeding]
  rare: [vomiting, abdominal_pain, snoring, neck_lump]
  against: [stridor, cannot_open_mouth]
urgency: soon
raises:
- when:
    any: [high_fever, weak_immunity, sore_throat_one_sided]
  to: today
lasts: [4d, 10d]
care: [pain_relief, fluids, sore_throat_care]
advice: [Take cool drinks and soft food.]
watch: [You cannot swallow drinks or open your mouth fully., Breathing is hard or noisy.]
