name: Acute appendicitis
lay: Appendicitis
aka: [inflamed appendix, burst appendix, ruptured appendix]
icd10: K35.80
about: The appendix, a small pouch on the bowel, is swollen and infected. It usually needs an operation.
incidence: {0: 1, 4: 30, 15: 220, 40: 90, 80: 50}
female: 0.45
risks: {appendix_removed: 0.01}
duration: [6h, 3d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [abdominal_pain, vomiting]
findings:
  always: [abdominal_pain]
  0.9: [abdominal_pain_right_lower]
  0.88: [abdominal_pain_lower]
  usual: [abdominal_pain_worse_movement, abdominal_pain_tender, abdominal_pain_constant, appetite_loss, nausea,
      mcburney_tenderness, raised_white_cells, raised_crp_or_esr]
  0.6: [fever, vomiting]
  common: [abdominal_pain_moved_to_right_lower, abdominal_pain_lower_one_side, abdominal_pain_severe,
      abdominal_pain_central, malaise, getting_worse_quickly, abdominal_guarding, rebound_tenderness]
  0.4: [abdominal_pain_sharp]
  occasional: [diarrhoea, constipation, fast_pulse, high_fever, chills, abdominal_pain_cramping,
      abdominal_pain_at_night, fatigue, feels_very_ill, sweating, abdominal_pain_dull, abdominal_pain_sudden,
      bowel_sounds_abnormal]
  0.1: [abdominal_pain_upper_middle, abdominal_pain_all_over, abdominal_pain_lower_middle, pallor, general_weakness,
      abdominal_pain_on_tensing]
  rare: [rigid_abdomen, urinary_frequency, flank_pain, bloating, limp, dysuria, indigestion, groin_pain,
      vomiting_persistent, dry_mouth]
  against: [abdominal_pain_recurrent, diarrhoea_profuse, abdominal_pain_left_lower, abdominal_pain_eased_by_stool,
      abdominal_pain_eased_by_wind, vaginal_discharge]
varies:
  - when: age < 5y
    findings:
      usual: [fever, vomiting, irritable_child]
      common: [diarrhoea, abdominal_pain_all_over, poor_feeding]
urgency: emergency
raises:
  - {when: {any: [rigid_abdomen, fainting]}, to: ambulance}
lasts: [1w, 4w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Do not eat or drink until you have been seen.]
watch: [The pain spreads over the whole belly., You feel faint or very ill.]
