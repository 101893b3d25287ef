name: Alcoholic hepatitis
lay: Liver inflamed by alcohol
aka: [alcohol-related hepatitis, alcohol-associated hepatitis, alcoholic liver disease, alcoholic steatohepatitis]
icd10: K70.10
about: Heavy drinking has inflamed the liver. It can be life-threatening.
incidence: {16: 0, 28: 6, 48: 25, 70: 8, 85: 2}
female: 0.35
risks: {heavy_alcohol: 100, recent_binge_drinking: 4, liver_disease: 6, stopped_alcohol: 4}
duration: [4d, 6w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [jaundice, abdominal_pain, nausea, abdominal_swelling]
findings:
  0.92: [jaundice, raised_liver_enzymes, raised_bilirubin]
  usual: [leg_swelling_both, itching_all_over]
  0.7: [appetite_loss, fatigue, abdominal_pain, abdominal_pain_right_upper, abdominal_pain_tender, hepatomegaly,
      dark_urine, nausea, malaise]
  0.4: [fever, abdominal_swelling, vomiting, weight_loss, general_weakness, raised_inr, raised_white_cells, ascites,
      abdominal_pain_dull, large_red_cells]
  occasional: [tremor, visible_small_vessels, easy_bruising, leg_swelling, fast_pulse, cannot_cut_down,
      abdominal_pain_upper_middle, itching, low_platelets, abdominal_pain_constant, ankle_swelling, craving_substance,
      splenomegaly]
  0.1: [confusion, muscle_wasting, pale_stool, bloating, asterixis, bleeding_easily, drowsy, diarrhoea, sweating]
urgency: emergency
raises:
  - {when: {any: [confusion, vomiting_blood]}, to: ambulance}
lasts: [4w, 6mo]
resources: [labs, scan, iv_fluids, specialist]
advice: [Tell the team how much you drink., Stopping suddenly without help can cause fits.]
watch: ['You get confused, vomit blood or pass black poo.']
