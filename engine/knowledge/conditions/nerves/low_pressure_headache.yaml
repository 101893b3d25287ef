name: Low cerebrospinal fluid pressure headache
lay: Headache from a spinal fluid leak
aka: [post-dural puncture headache, spontaneous intracranial hypotension, post-lumbar puncture headache,
    spinal headache, CSF leak headache]
icd10: G96.810
about: Fluid around the spine is leaking. The headache comes when upright and eases lying flat.
incidence: {5: 0, 16: 4, 32: 14, 55: 7, 80: 2}
female: 0.68
risks: {recent_spinal_procedure: 300, postpartum: 8, connective_tissue_disorder: 8}
duration: [1d, 4w]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [headache]
findings:
  always: [headache]
  0.95: [headache_worse_upright]
  0.9: [double_vision]
  usual: [headache_both_sides]
  common: [nausea, neck_pain, neck_stiffness, headache_back_of_head, headache_forehead, headache_severe,
      headache_throbbing]
  occasional: [tinnitus, dizziness, photophobia, vomiting, hearing_loss, headache_worse_cough_strain, back_pain,
      ear_fullness, headache_worse_activity, headache_most_days, phonophobia]
  0.1: [fatigue, poor_concentration, shoulder_pain]
  rare: [blurred_vision, vision_change]
  against: [fever, headache_worse_lying_or_morning]
urgency: today
lasts: [4d, 1mo]
resources: [scan, specialist]
care: [fluids, pain_relief]
advice: [Lie flat., 'If you had a spinal injection, call the team that did it.']
watch: ['You get a fever, a fit, weakness or confusion.']
