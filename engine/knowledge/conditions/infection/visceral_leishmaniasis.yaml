name: Visceral leishmaniasis
lay: Kala-azar, a long fever from sandfly bites
aka: [kala-azar, black fever, Leishmania donovani infection]
icd10: B55.0
about: A parasite from sandfly bites abroad causes weeks of fever and a swollen spleen. It needs hospital treatment.
incidence: {0: 0.02, 30: 0.03, 80: 0.015}
female: 0.35
risks: {recent_travel: 50, malaria_area_travel: 100, hiv: 20, mosquito_exposure: 8}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [fever, weight_loss, abdominal_swelling]
findings:
  always: [fever, splenomegaly]
  0.88: [fever_over_5_days, fever_prolonged, low_haemoglobin, night_sweats]
  usual: [weight_loss, fatigue, hepatomegaly, low_white_cells, low_platelets, abdominal_pain_left_upper]
  common: [abdominal_swelling, pallor, appetite_loss, general_weakness, sweating, chills, fever_comes_in_cycles,
      malaise]
  occasional: [skin_darkening, abdominal_pain, abdominal_lump, swollen_glands, early_fullness, high_fever,
      frequent_infections]
  0.12: [cough, diarrhoea, nosebleed]
  0.1: [easy_bruising]
urgency: today
lasts: [1mo, 6mo]
resources: [labs, specialist]
advice: [Say where you have lived or travelled in the past two years.]
watch: ['You bleed, faint or get short of breath.']
