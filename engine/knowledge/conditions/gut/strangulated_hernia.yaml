name: Strangulated hernia
lay: Trapped hernia
aka: [incarcerated hernia, strangulated inguinal hernia, obstructed hernia, irreducible hernia,
    incarcerated inguinal hernia]
icd10: K40.30
about: A loop of bowel is trapped in a hernia and is losing its blood supply. It needs an urgent operation.
incidence: {0: 35, 3: 4, 25: 4, 55: 15, 82: 70}
female: 0.3
risks: {hernia_history: 30, previous_abdominal_surgery: 1.7, obesity: 1.4, strenuous_exercise: 1.5}
duration: [2h, 2d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [groin_lump, groin_pain, abdominal_pain, vomiting, navel_bulge]
findings:
  0.94: [groin_lump_stuck_painful]
  0.85: [groin_lump, groin_pain]
  usual: [rash_red]
  0.7: [abdominal_pain, nausea, vomiting]
  common: [abdominal_pain_lower, abdominal_pain_severe, abdominal_pain_cramping, abdominal_pain_tender,
      abdominal_pain_constant, abdominal_pain_sudden, abdominal_swelling, constipation, no_stool_or_wind, fast_pulse,
      raised_white_cells, getting_worse_quickly, scrotal_swelling_red_hot]
  occasional: [fever, bloating, appetite_loss, scrotal_swelling, abdominal_lump, bowel_sounds_abnormal,
      groin_lump_below_crease, vomiting_green, abdominal_pain_lower_one_side, abdominal_pain_all_over,
      abdominal_pain_central, abdominal_pain_sharp, vomiting_persistent, malaise, raised_lactate, abdominal_guarding,
      sweating]
  0.1: [navel_bulge, scar_bulge, testicular_pain, crying_excessively, rash]
  against: [groin_lump_reducible]
varies:
  - when: age < 2y
    findings:
      usual: [crying_excessively, irritable_child]
      common: [poor_feeding]
urgency: emergency
raises:
  - {when: {any: [fainting, confusion]}, to: ambulance}
lasts: [1w, 6w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Do not eat or drink., Do not force the lump back in.]
watch: [You feel faint or your belly goes hard.]
