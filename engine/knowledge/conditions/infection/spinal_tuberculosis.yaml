name: Spinal tuberculosis
lay: Tuberculosis of the spine
aka: [Pott's disease, tuberculous spondylitis, Pott disease of the spine]
icd10: A18.01
about: Tuberculosis has infected the bones of the back.
incidence: {1: 0.05, 32: 0.4, 80: 0.4}
female: 0.45
risks: {tb_contact: 25, tuberculosis_history: 30, hiv: 12, recent_travel: 4, crowded_living: 3}
duration: [6w, 1y]
choices:
  onset: [gradual]
  severity: [moderate, severe]
opens: [back_pain, weight_loss, fever]
findings:
  always: [back_pain]
  usual: [back_pain_spine_tender, back_pain_at_night, back_pain_over_3_months, raised_crp_or_esr, weight_loss]
  common: [back_pain_upper, back_pain_lower, fever, sweating, night_sweats, fatigue, appetite_loss, back_stiffness]
  occasional: [spine_curve, limb_weakness, leg_weakness, numbness, numbness_leg, cough, malaise]
  rare: [groin_lump]
urgency: today
lasts: [6mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid lifting and tell the doctor about any contact with tuberculosis.]
watch: [Your legs go weak or you lose bladder control.]
