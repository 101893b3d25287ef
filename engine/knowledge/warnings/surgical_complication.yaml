name: Complication of recent surgery
lay: A problem after an operation
about: New or growing symptoms after an operation can mean bleeding, a leak or a deep infection.
incidence: {0: 15, 20: 50, 50: 110, 75: 220}
risks: {diabetes: 1.5, obesity: 1.5, anticoagulant: 2, weak_immunity: 2}
requires: [recent_surgery]
duration: [4h, 1w]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [abdominal_pain, fever, vomiting, wound, malaise]
findings:
  usual: [malaise, wound_surgical]
  common: [fever, abdominal_pain, nausea, fatigue, appetite_loss, wound, raised_crp_or_esr, raised_white_cells]
  occasional: [vomiting, chills, abdominal_swelling, bloating, constipation, bruising, dizziness, fast_pulse, pallor,
      getting_worse_quickly, abdominal_pain_severe, wound_infected, breathlessness, low_haemoglobin, rigors,
      abdominal_pain_constant, abdominal_pain_tender, general_weakness]
  rare: [reduced_urine, urinary_retention, confusion, jaundice, fainting, chest_pain, limb_pain_severe, numbness]
trigger: {all: [recent_surgery, {any: [rigors, abdominal_pain_severe, jaundice, confusion, vomiting_green, {all:
      [abdominal_swelling, vomiting]}, {all: [fever, {any: [abdominal_pain, limb_pain_severe,
      getting_worse_quickly]}]}]}]}
urgency: today
raises:
  - {when: {all: [abdominal_pain, {any: [fever, vomiting, abdominal_swelling]}]}, to: emergency}
  - {when: {any: [fainting, breathlessness]}, to: emergency}
resources: [labs, scan, iv_fluids, specialist]
missing: [Internal bleeding, A leak from a join in the bowel, A deep abscess, A bile leak, A wound that opens inside,
    Injury to a nearby organ or nerve]
check: [What operation was done and when, Vital signs, The wound, Blood tests and a scan]
advice: [Call the ward or team that did the operation., Have your discharge letter and medicine list to hand.]
watch:
  - The pain grows or the wound opens or bleeds.
  - You feel faint or short of breath.
  - You get a fever or keep being sick.
