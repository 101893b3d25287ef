name: Malrotation with midgut volvulus
lay: A twisted bowel in a baby
aka: [midgut volvulus, intestinal malrotation, volvulus neonatorum]
icd10: Q43.3
about: The bowel has twisted and cut off its own blood supply. Green vomit in a baby needs a surgeon at once.
incidence: {0: 250, 0.08: 50, 0.5: 7, 2: 1, 10: 0.2, 25: 0}
female: 0.4
duration: [1h, 1d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [vomiting, abdominal_pain, crying_excessively]
findings:
  always: [vomiting]
  0.92: [vomiting_green]
  usual: [poor_feeding, irritable_child]
  common: [abdominal_swelling, abdominal_pain, crying_excessively, vomiting_persistent, abdominal_pain_sudden,
      abdominal_pain_severe, abdominal_pain_tender, drawing_up_legs, fast_pulse]
  occasional: [blood_in_stool, less_responsive_child, pallor, constipation, reduced_urine, getting_worse_quickly,
      raised_lactate, abdominal_guarding, no_stool_or_wind, bloating, drowsy]
  0.1: [slow_capillary_refill, sunken_fontanelle]
  rare: [floppy, mottled_skin, rigid_abdomen, fever]
  against: [well_between_symptoms]
urgency: emergency
raises:
  - {when: {any: [less_responsive_child, pallor, blood_in_stool]}, to: ambulance}
lasts: [1w, 4w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Give nothing to eat or drink.]
watch: ['The child goes pale, floppy or hard to wake.']
