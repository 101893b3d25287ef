name: Rare complication of pregnancy
lay: An uncommon problem in pregnancy
about: Some rare problems can harm both parent and baby quickly. Twins or a past caesarean raise the risk of some.
incidence: {13: 0, 20: 1, 32: 3.5, 43: 1, 52: 0}
female: 1
risks: {pregnancy_multiple: 15, previous_caesarean: 4, fertility_treatment: 2}
requires: [pregnancy_over_20_weeks]
duration: [1h, 10d]
choices: {onset: [days, sudden]}
opens: [abdominal_pain, vomiting, abdominal_swelling]
findings:
  usual: [abdominal_pain]
  common: [nausea, vomiting, malaise, abdominal_pain_constant]
  occasional: [abdominal_swelling, bump_larger_than_expected, reduced_fetal_movement, vaginal_bleeding, jaundice,
      thirst, breathlessness, contractions, abdominal_pain_severe, raised_liver_enzymes, fatigue, appetite_loss]
  rare: [confusion, fainting, low_blood_sugar, shoulder_tip_pain]
trigger: {all: [pregnancy_over_20_weeks, {any: [{all: [jaundice, {any: [vomiting, abdominal_pain]}]}, {all:
      [pregnancy_multiple, bump_larger_than_expected, {any: [abdominal_pain, breathlessness]}]}, {all:
      [previous_caesarean, abdominal_pain_constant, {any: [abdominal_pain_severe, vaginal_bleeding, fainting]}]}]}]}
urgency: emergency
service: maternity
resources: [labs, scan, specialist]
missing: [Twin-to-twin transfusion, Placenta accreta and vasa praevia]
check: [The baby's heartbeat and a scan, Blood pressure and urine, 'Liver, clotting and sugar tests']
advice: ['Call your maternity unit now, and take your notes.']
watch: ['You bleed, faint or have severe pain.']
