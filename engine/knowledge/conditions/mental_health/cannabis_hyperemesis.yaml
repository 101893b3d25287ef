name: Cannabinoid hyperemesis syndrome
lay: Vomiting from regular cannabis use
aka: [cannabis hyperemesis syndrome, CHS, cannabis-induced vomiting]
icd10: R11.16
about: Regular cannabis use is causing bouts of vomiting. They end only when cannabis is stopped for good.
incidence: {11: 0, 17: 25, 25: 70, 40: 30, 65: 3}
female: 0.42
risks: {cannabis_use: 200}
duration: [12h, 1y]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [vomiting, nausea, abdominal_pain]
findings:
  always: [vomiting]
  0.9: [nausea, lightheaded]
  usual: [vomiting_recurrent_bouts, vomiting_eased_by_hot_shower, abdominal_pain]
  common: [vomiting_persistent, vomiting_morning, abdominal_pain_upper_middle, abdominal_pain_cramping,
      abdominal_pain_recurrent, appetite_loss, symptoms_recurrent, abdominal_pain_severe]
  occasional: [sweating, weight_loss, dry_mouth, thirst, abdominal_pain_central, abdominal_pain_all_over, anxiety,
      fatigue, reduced_urine, low_potassium, dizziness, fast_pulse, general_weakness, malaise]
  0.1: [agitation, abdominal_pain_tender]
  rare: [diarrhoea]
  against: [fever]
urgency: today
lasts: [1d, 1w]
resources: [labs, iv_fluids, injected_drugs]
care: [rehydration]
advice: ['Stop using cannabis, and take small sips often.', Take care not to scald yourself in the shower.]
watch: [You cannot keep fluids down or stop passing urine., You vomit blood.]
