# Findings that the same words mean only in one setting.

# A diagnosis that the person has had: "had a stroke", "history of migraine", or any under "Past history".
diagnoses:
  pancreatitis_history: [pancreatitis]
  cold_sore_history: [cold sores, herpes labialis]
  previous_joint_injury: [meniscectomy, ankle sprain, acl tear, meniscal tear, shoulder dislocation, knee injury]
  recurrent_ear_infections: [otitis media, ear infections, grommets, tympanostomy]
  previous_shingles: [herpes zoster, zoster]
  irritable_bowel_history: [ibs, irritable bowel]
  previous_stroke: [stroke, mini stroke, tia, cva, transient ischaemic attack, cerebrovascular accident]
  coronary_disease: [heart attack, myocardial infarction, mi, stemi, nstemi, stent, bypass surgery, angioplasty, acute coronary syndrome,
      stent placement, coronary stent, pci, cardiac catheterization]
  heart_failure_history: [heart failure, cardiac failure, cardiomyopathy]
  atrial_fibrillation_history: [af, atrial flutter, abnormal heart rhythm, arrhythmia, irregular heart beat,
      irregular heartbeat, irregular heart rhythm]
  heart_valve_disease: [rheumatic heart disease, aortic stenosis, mitral valve prolapse, mitral stenosis,
      mitral regurgitation, aortic regurgitation, bicuspid aortic valve, valve replacement]
  previous_clot: [dvt, pe, blood clot, clot, pulmonary embolism, deep vein thrombosis, deep venous thrombosis, thrombosis]
  tuberculosis_history: [tuberculosis, tb]
  rheumatic_fever_history: [rheumatic fever]
  known_aneurysm: [aneurysm]
  cancer_history: [cancer, carcinoma, lymphoma, leukaemia, melanoma, malignancy, myeloma, tumour, sarcoma, mastectomy]
  epilepsy_history: [seizures, seizure disorder]
  migraine_history: [migraine, migraine headache]
  depression_history: [depression]
  anxiety_history: [anxiety, panic attacks, panic disorder]
  previous_self_harm: [suicide attempt, attempted suicide, self harm, overdose]
  ulcer_history: [peptic ulcer, stomach ulcer, duodenal ulcer, h pylori, gastric ulcer, pud, helicobacter]
  reflux_history: [reflux, acid reflux, hiatus hernia, hiatal hernia, heartburn]
  gallstone_history: [gallstones, cholelithiasis, biliary colic, cholecystitis, gall stones, gallbladder stones,
      gall bladder stones]
  kidney_stone_history: [kidney stones, renal colic, nephrolithiasis, renal calculi, urolithiasis, kidney stone,
      renal stone, renal stones, ureteric stone, ureteral stone, urinary stones]
  diverticular_history: [diverticulitis, diverticulosis]
  hernia_history: [hernia]
  previous_uti: [uti, urinary tract infection, urine infection, cystitis, bladder infection, kidney infection, pyelonephritis,
      urine infections]
  previous_sti: [sti, std, chlamydia, gonorrhoea, syphilis, genital herpes, pelvic inflammatory disease, pid]
  gout_history: [gout]
  arthritis_history: [arthritis, oa]
  anaemia_history: [anaemia, iron deficiency]
  liver_disease: [hepatitis, fatty liver]
  other_lung_disease: [pneumothorax, bronchiectasis, pulmonary fibrosis, sarcoidosis]
  hypertension: [high blood pressure, blood pressure]
  diabetes: [dm]
  atopy: [allergies, food allergy, allergic rhinitis, drug allergy]
  severe_allergy_history: [anaphylaxis]
  previous_ectopic: [ectopic]
  previous_abdominal_surgery: [abdominal surgery, bowel resection, colon resection, colectomy, hernia repair, caesarean,
                               laparotomy, hernioplasty, herniorrhaphy, gastrectomy, myomectomy, oophorectomy,
      salpingectomy, bowel surgery, pelvic surgery, tubal ligation, exploratory surgery, abdominal operation]
  psoriasis_history: [psoriasis]
  multiple_sclerosis_history: [ms]
  autoimmune_history: [ra, iritis, uveitis]
# These diagnoses count wherever they are named.
standing: [cancer_history, heart_failure_history, arthritis_history, anaemia_history, diabetes, psoriasis_history]
# A blood relative's illness.
family:
  family_same_problem: [same condition, same problem, same disease, same illness, same disorder, similar condition,
      similar problem, similar history, similar disease, similar presentation, same diagnosis]
  family_prostate_cancer: [prostate cancer, prostate ca, prostatic cancer]
  family_aneurysm: [aneurysm, aaa, aortic dissection]
  family_heart_disease: [heart attack, heart disease, heart problems, myocardial infarction, mi, angina, coronary artery disease, cad, ihd,
                         coronary disease, cardiac disease, bypass, ischaemic heart disease, cvd, cardiac problems,
                         cardiac illness, heart condition, heart failure, stent, cabg, coronary,
      cardiovascular disease, heart surgery]
  family_sudden_death: [sudden death, died suddenly, cardiac arrest, cardiomyopathy, sudden cardiac death, long qt,
      hocm, hcm, dropped dead, died unexpectedly, collapsed and died, unexplained death, brugada]
  family_stroke: [stroke, cva, tia, brain aneurysm, brain haemorrhage]
  family_clot: [clot, dvt, pulmonary embolism, thrombosis, factor v leiden, thrombophilia, venous thromboembolism,
      vte, clotting disorder, pe]
  family_diabetes: [diabetes, diabetic, dm, t2dm, t1dm]
  family_bowel_cancer: [bowel ca, colon ca, bowel cancer, colon cancer, colorectal cancer, rectal cancer, colon polyps,
      colorectal ca, colonic cancer, lynch syndrome, polyposis, cancer of the colon, colonic polyps]
  family_breast_ovarian_cancer: [breast ca, ovarian ca, breast cancer, ovarian cancer]
  family_atopy: [asthma, eczema, hay fever, allergies, atopy, allergic rhinitis, atopic dermatitis, allergy, atopic,
      asthmatic, allergic, excema]
  family_glaucoma: [glaucoma]
  family_seizures: [epilepsy, febrile convulsions, febrile seizures, seizures, seizure disorder, convulsions, fits]
  family_migraine: [migraine, similar headaches, headaches]
  family_autoimmune: [lupus, rheumatoid arthritis, thyroid disease, hypothyroidism, hyperthyroidism, graves, hashimoto, coeliac, celiac,
                      psoriasis, crohn, ulcerative colitis, autoimmune, multiple sclerosis, ankylosing spondylitis, vitiligo,
      sle, thyroid problems, thyroid disorder, thyroiditis, inflammatory bowel disease, ibd, sjogren, scleroderma,
      pernicious anaemia, goitre, thyroid condition, psoriatic arthritis]
  family_mental_illness: [depression, bipolar, schizophrenia, anxiety, mental illness, suicide, ocd, psychosis,
      psychiatric illness, psychiatric disorder, mood disorder, panic disorder, adhd, eating disorder]
  family_kidney_disease: [kidney disease, kidney failure, polycystic kidney, kidney stones, dialysis, renal stones,
                          nephrolithiasis, renal calculi, urolithiasis, kidney stone, renal stone, renal failure,
      renal disease, ckd, urinary stones, polycystic kidneys]
  family_blood_disorder: [sickle cell, thalassaemia, haemophilia, bleeding disorder, von willebrand, g6pd, spherocytosis,
                          sickle trait, sickler, mediterranean anaemia, haemolytic anaemia, favism, haemoglobinopathy,
                          blood disease]
# An event that counts if it was recent: within the time given, or said to be.
events:
  recent_surgery:
    within: 6w
    words: [surgery, operated, hip replacement, knee replacement, caesarean, c section, appendectomy, cholecystectomy, hysterectomy,
            laparoscopy, laparotomy, resection, arthroplasty, tonsillectomy, thyroidectomy, gastric bypass]
  recent_hospital_stay: {within: 3mo, words: [hospitalised, hospitalisation, was in hospital, discharged from hospital, hospital admission]}
  postpartum: {within: 3mo, words: [give birth, had a baby, delivered, childbirth, delivery, caesarean, c section]}
  recent_cold:
    within: 6w
    words: [a cold, flu, uri, urti, upper respiratory infection, upper respiratory tract infection, upper respiratory symptoms,
            viral illness, viral infection, common cold, respiratory infection, chest infection, flu like illness, coryza,
            head cold, respiratory tract infection, upper respiratory tract symptoms, flu like symptoms, viral prodrome]
  recent_sore_throat: {within: 6w, words: [strep throat, throat infection, tonsillitis, pharyngitis]}
  recent_gastroenteritis: {within: 6w, words: [gastroenteritis, stomach bug, food poisoning, stomach flu, diarrhoeal illness]}
  recent_antibiotics: {within: 3mo, words: [antibiotics]}
  recent_vaccination: {within: 2w, words: [vaccine, vaccination, jab, immunisation, booster, flu shot]}
  recent_dental_work: {within: 6w, words: [tooth extraction, tooth pulled, tooth out, root canal, dental procedure, filling]}
  recent_flight: {within: 4w, words: [flight, flew]}
  recent_travel: {within: 3mo, words: [abroad, overseas]}
  sick_contact: {within: 4w, words: [exposed to someone]}
  chemotherapy: {within: 6w, words: [chemotherapy]}
# A symptom that is over, but was recent.
after_effects: {sore_throat: recent_sore_throat, diarrhoea: recent_gastroenteritis, runny_nose: recent_cold}
# What a state was, once the person has come out of it.
when_over: {unresponsive: fainting}
# What is added to a deficit that has gone.
when_over_add: {one_sided_weakness: neuro_symptoms_resolved, arm_weakness: neuro_symptoms_resolved, face_droop: neuro_symptoms_resolved,
                speech_difficulty: neuro_symptoms_resolved, one_sided_numbness: neuro_symptoms_resolved}
# Injuries that a pain is often likened to.
likened: [injury, assault, wound, chest_injury, head_injury, electric_shock]
# Other complaints that one is said to be "like".
compared: [sunburn, bruising, toothache, burn, bee_sting, insect_bite, electric_shock, wound]
# The colour of the whole person.
complexion: [pallor, jaundice, blue_lips]
# These cover one side of the body, not one side of a small part.
half_of_body: [one_sided_numbness, one_sided_weakness]
# These strike one limb, once.
one_limb: [cold_pale_limb]
# These are said of a whole part, not of a mark on it.
whole_part: [joint_hot_red]
# Near one of these terms, the words for a finding mean something else.
not_beside: {small_testicles: [stool], rash_red_streaks: [stool, vomit, urine, sputum], waters_broken: [lip, ear, nose, blister, rash],
             both_legs_weak: [vein], foreign_body_sensation_eye: [anus, vagina, ear, nose, throat, foot, finger]}
# Told as a habit of sleep, past infancy, these are pauses and no emergency.
not_in_sleep: [not_breathing, breathlessness]
# "Stopped breathing in his sleep" is no such habit.
only_as_habit: [breathing_pauses_asleep]
# The phrases of these hold "a sore", which no other word for pain stands for.
sores: [skin_ulcer, mouth_ulcers, genital_sores, lip_blisters]
# What "been sick" means in British use.
been_sick: vomiting
# What a severe pain is in each region.
severe_in: {arms: limb_pain_severe, legs: limb_pain_severe}
# What a word most often means as the whole complaint. The first finding that can apply is taken.
bare:
  pain: [body_aches]
  cold: [runny_nose]
  cramps: [muscle_cramps]
  discharge: [vaginal_discharge, penile_discharge]
  bleeding: [vaginal_bleeding, bleeding_easily]
  swelling: [general_swelling]
  lump: [skin_lump]
  bump: [skin_lump]
  ulcer: [skin_ulcer]
  redness: [rash_red]
  plaques: [rash_scaly]
  scaling: [rash_scaly]
  fall: [injury_fall]
  spells: [dizziness]
  hernia: [groin_lump]
  wind: [flatulence]
  colic: [crying_excessively, abdominal_pain]
  crying: [crying_excessively, tearfulness]
  a sting: [insect_bite]
  ingestion: [swallowed_poison]
  poisoning: [swallowed_poison]
  retention: [urinary_retention]
  urinary symptoms: [dysuria]
  bowel problems: [change_in_bowel_habit]
  allergic reaction: [rash_hives]
  drug use: [cannot_cut_down]
  stress: [anxiety]
  hypertension: [high_blood_pressure_reading]
  angina: [chest_pain]
  obesity: [weight_gain]
  goitre: [neck_lump]
  ascites: [abdominal_swelling]
  temperature: [fever]
  gastro: [diarrhoea]
  pain after eating: [abdominal_pain]
  thyroid: [fatigue]
  thyroid problem: [fatigue]
  thyroid trouble: [fatigue]
  underactive thyroid: [fatigue]
  overactive thyroid: [heat_intolerance]
  anaemia: [fatigue]
  low iron: [fatigue]
  blood pressure: [high_blood_pressure_reading]
  cataracts: [blurred_vision]
  belly button oozing: [umbilical_redness, wound_infected]
  side effects from medication: [new_medicine]
  dentures hurt: [mouth_pain]
  braces hurt: [mouth_pain]
  not okay: [malaise]
  drunk: [intoxicated]
  fibromyalgia: [widespread_pain]
  fibroids: [heavy_periods]
  low testosterone: [low_libido]
  stitches came out: [wound_check]
  nail came off: [nail_change]
  nail fell off: [nail_change]
  strep: [sore_throat]
  sinuses: [facial_pain]
  sinus problems: [facial_pain]
  sinus trouble: [facial_pain]
  bunged up: [blocked_nose]
  stuffed up: [blocked_nose]
  chest infection: [cough_productive]
  mucus: [cough_productive]
  rsv: [cough]
  virus: [malaise]
  a bug: [malaise]
  viral infection: [malaise]
  hay fever: [runny_nose]
  hayfever: [runny_nose]
  allergies: [runny_nose]
  seasonal allergies: [runny_nose]
  kidney stones: [flank_pain]
  prostate problems: [weak_stream]
  prostate trouble: [weak_stream]
  lactose intolerant: [diarrhoea]
  lactose intolerance: [diarrhoea]
  gas: [flatulence]
  gerd: [heartburn]
  gord: [heartburn]
  ibs: [abdominal_pain]
  irritable bowel: [abdominal_pain]
  appendix: [abdominal_pain]
  gallstones: [abdominal_pain]
  gallbladder: [abdominal_pain]
  stomach problems: [abdominal_pain]
  stomach issues: [abdominal_pain]
  tummy trouble: [abdominal_pain]
  gut problems: [abdominal_pain]
  piles: [anal_lump]
  haemorrhoids: [anal_lump]
  worms: [worms_in_stool]
  wisdom tooth: [toothache]
  cavity: [toothache]
  tooth decay: [toothache]
  dental problem: [toothache]
  need a dentist: [toothache]
  gum infection: [gum_pain]
  gum disease: [gum_pain]
  tmj: [jaw_pain]
  fell: [injury_fall]
  fell over: [injury_fall]
  pinched nerve: [burning_nerve_pain]
  trapped nerve: [burning_nerve_pain]
  pulled a muscle: [body_aches]
  muscle strain: [body_aches]
  arthritis: [joint_pain]
  tendonitis: [joint_pain]
  tendinitis: [joint_pain]
  bursitis: [joint_pain]
  rotator cuff: [shoulder_pain]
  eczema: [rash_itchy]
  dermatitis: [rash_itchy]
  fungal infection: [rash_itchy]
  psoriasis: [rash_scaly]
  skin infection: [rash_red]
  staph infection: [rash_red]
  rosacea: [facial_flushing]
  cyst: [skin_lump]
  skin cancer: [skin_spot]
  afib: [palpitations]
  lonely: [low_mood]
  loneliness: [low_mood]
  mental health: [low_mood]
  mental health problems: [low_mood]
  stressed: [anxiety]
  stressed out: [anxiety]
  cannot cope: [anxiety]
  not coping: [anxiety]
  mental breakdown: [anxiety]
  nervous breakdown: [anxiety]
  ocd: [obsessions]
  ptsd: [flashbacks]
  bipolar: [mood_swings]
  eating disorder: [restricting_food]
  paranoid: [paranoia]
  alcoholic: [cannot_cut_down]
  drinking problem: [cannot_cut_down]
  addiction: [cannot_cut_down]
  withdrawal: [craving_substance]
  pcos: [irregular_periods]
  endometriosis: [painful_periods]
  thrush: [genital_itch]
  herpes: [genital_sores]
  sti: [test_request]
  std: [test_request]
  plan b: [contraception_failed]
  condom broke: [contraception_failed]
  condom split: [contraception_failed]
  condom came off: [contraception_failed]
  unprotected sex: [contraception_failed]
  drank too much: [recent_binge_drinking]
  missed a dose: [medicine_run_out]
  forgot a dose: [medicine_run_out]
  side effects: [new_medicine]
  medication side effects: [new_medicine]
  medicine side effects: [new_medicine]
  reaction to medication: [new_medicine]
  reaction to antibiotics: [new_medicine]
  vaccine reaction: [recent_vaccination]
  vaccine side effects: [recent_vaccination]
  pelvic mass: [abdominal_lump]
# History that becomes another finding when it has been given up.
given_up: {smoker: ex_smoker, heavy_alcohol: stopped_alcohol}
# Symptoms that matter even when they have passed. So does every red flag.
lasting: [chest_pain, fainting, palpitations, injury, wound, burn, tick_bite, insect_bite, weight_gain, missed_period, visual_aura,
          nosebleed]
# Each of these, with its details, tells of an accident.
accidents: [injury, head_injury]
# Only a phrase may give these, and never the learned pass. The first five reassure. The rest share their words with
# a harmless opposite, such as a rash that does fade under a glass.
never_guessed: [neuro_symptoms_resolved, well_between_symptoms, no_symptoms, swallowed_low_risk_substance,
                colouring_food_eaten, rash_non_blanching, inhaler_not_helping, adrenaline_pen_used, wound_deep]
# The learned pass adds neither of a pair when the rules have read the other.
opposites:
  vision_loss_sudden: vision_loss_gradual
  hearing_loss_sudden: hearing_loss_gradual
  memory_loss_sudden: memory_loss_progressive
  breast_lump_hard_fixed: breast_lump_smooth_mobile
  skin_lump_hard_deep: skin_lump_soft_mobile
  morning_stiffness_long: morning_stiffness_brief
  headache_one_sided: headache_both_sides
  leg_swelling_one_sided: leg_swelling_both
  genital_sores_painful: genital_sores_painless
  skin_ulcer_painful: skin_ulcer_painless
  vaginal_bleeding_heavy: vaginal_bleeding_light
  vertigo_brief: vertigo_constant
  testicular_pain_sudden_severe: testicular_pain_gradual
  weight_loss: weight_gain
  smoker: ex_smoker
# These are acts of swallowing, so "food" does not stand for their "ate".
ingested: [swallowed_poison, swallowed_object, overdose]
# What the words for a finding mean of someone too young for it.
in_infancy: {tearfulness: crying_excessively}
# These are total, so "not feeding as usual" and "cannot walk far" fall short of them.
total: [not_feeding_at_all, cannot_bear_weight]
# One word for the first means the last, beside the second and with no other symptom of its own region.
read_as: {urinary_urgency: [diarrhoea, bowel_urgency]}
# These turn on an amount, as vital signs, recent events and long-lasting symptoms do. The learned pass leaves them
# to the rules in a sentence with a figure.
by_amount: [heavy_alcohol, missed_period, diarrhoea_profuse, low_peak_flow, limb_pain_severe, rash_over_6_weeks, morning_stiffness_long,
            previous_childbirth, cervical_screening_missed, stopped_alcohol, blocked_nose_over_3_months, back_pain_over_3_months]
# Another person's symptoms that make them a sick contact.
catching: [fever, cough, vomiting, diarrhoea, sore_throat, runny_nose, malaise, rash, red_eye, sick_contact]
contact: sick_contact
# History that is about other people by its nature.
shared: [household_itching, household_same_headache, bereavement, recent_stress, suspect_food, recent_travel, malaria_area_travel]
# Findings that count only beside a symptom in one of these regions.
needs_region:
  pain_worse_with_use: [arms, legs]
  pain_starts_overnight: [arms, legs]
  limb_pain_severe: [arms, legs]
  pop_at_onset: [arms, legs, back]
# The first is dropped when the second is affirmed.
unless: {limp: floppy, pregnant: postpartum, joint_hot_red: sunburn, rash_band_one_side: poison_ivy_contact}
# Beside the second, words for the first only describe it.
explained_by: {rash: burn, tremor: burn}
# What is denied when one of these is said to be fine.
normal: {vision: vision_change, see: vision_change, hearing: hearing_loss, breathing: breathlessness, swallowing: difficulty_swallowing,
         appetite: appetite_loss, feeding: poor_feeding, speech: speech_difficulty}
# Where a sensation with no site is taken to be, given a finding.
implied_sites:
  pregnant: {blood: vagina, haemorrhage: vagina, discharge: vagina, cramp: belly, pain: belly}
  postpartum: {blood: vagina, haemorrhage: vagina, discharge: vagina, cramp: belly}
  missed_period: {blood: vagina, cramp: belly, pain: belly}
  vaginal_bleeding: {cramp: belly, discharge: vagina}
  diarrhoea: {cramp: belly}
  vomiting: {cramp: belly}
# Symptoms that can be at any site.
anywhere: [rash, itching, injury, wound, burn, sunburn, bruising, insect_bite, tick_bite, animal_bite, skin_spot, skin_lump, skin_ulcer, numbness]
# Symptoms that only say how an illness behaves.
qualifiers: [symptoms_recurrent, symptoms_seasonal, symptoms_worse_with_stress, getting_worse_quickly, worse_after_improving]
# What weeks of gestation affirm.
pregnancy: pregnant
# Denials that cover several findings.
blankets:
  urinary symptoms: [dysuria, urinary_frequency, urinary_urgency, blood_in_urine]
  urinary problems: [dysuria, urinary_frequency, urinary_urgency, blood_in_urine]
  urinary complaints: [dysuria, urinary_frequency, urinary_urgency, blood_in_urine]
  frequency: [urinary_frequency]
  retention: [urinary_retention]
  bowel or urinary symptoms: [diarrhoea, constipation, change_in_bowel_habit, dysuria, urinary_frequency, urinary_urgency, blood_in_urine]
  urinary or bowel symptoms: [diarrhoea, constipation, change_in_bowel_habit, dysuria, urinary_frequency, urinary_urgency, blood_in_urine]
  lower urinary tract symptoms: [dysuria, urinary_frequency, urinary_urgency, weak_stream]
  systemic symptoms: [fever, weight_loss, night_sweats, malaise]
  upper respiratory symptoms: [runny_nose, blocked_nose, sore_throat]
  mood symptoms: [low_mood, elevated_mood]
  bowel symptoms: [diarrhoea, constipation, change_in_bowel_habit]
  bowel problems: [diarrhoea, constipation, change_in_bowel_habit]
  gastrointestinal symptoms: [nausea, vomiting, diarrhoea, abdominal_pain]
  gi symptoms: [nausea, vomiting, diarrhoea, abdominal_pain]
  respiratory symptoms: [cough, breathlessness, wheeze]
  visual symptoms: [vision_change]
  neurological symptoms: [one_sided_weakness, face_droop, speech_difficulty, numbness]
  arm or leg weakness: [arm_weakness, leg_weakness]
  focal weakness: [one_sided_weakness, limb_weakness]
  weight change: [weight_loss, weight_gain]
  appetite change: [appetite_loss, increased_appetite]
  cold symptoms: [runny_nose, blocked_nose, sneezing]
  smoke: [smoker]
  alcohol: [heavy_alcohol]
  travel: [recent_travel]
  oedema: [leg_swelling]
  otological symptoms: [ear_pain, hearing_loss, tinnitus, ear_discharge]
  faecal or urinary incontinence: [bowel_incontinence, urinary_incontinence]
  sphincter disturbance: [bowel_incontinence, urinary_incontinence, urinary_retention]
  bladder dysfunction: [urinary_incontinence, urinary_retention]
  ear problems: [ear_pain, hearing_loss, ear_discharge]
  ear symptoms: [ear_pain, hearing_loss, ear_discharge]
  eye symptoms: [red_eye, eye_pain, vision_change]
  visual defects: [vision_change]
  nasal symptoms: [runny_nose, blocked_nose, sneezing]
  cardiac symptoms: [chest_pain, palpitations, fainting]
  chest symptoms: [cough, breathlessness, chest_pain]
  joint symptoms: [joint_pain, joint_swelling]
  b symptoms: [fever, weight_loss, night_sweats]
  neurological deficit: [one_sided_weakness, limb_weakness, speech_difficulty, numbness]
  meningeal signs: [neck_stiffness, photophobia]
  bleeding tendency: [easy_bruising, bleeding_easily]
  recent infection: [recent_cold, recent_sore_throat, recent_gastroenteritis]
  constitutional symptoms: [fever, weight_loss, night_sweats]
# Findings that a symptom's own duration settles.
long_lasting:
  cough_over_3_weeks: 3w
  fever_over_5_days: 5d
  diarrhoea_over_4_weeks: 4w
  chest_pain_over_15_minutes: 15min
  low_mood_most_days_two_weeks: 2w
  bloating_persistent: 3w
  mouth_ulcers_not_healing: 3w
# Episodes whose own length is not the duration of the illness.
brief: [fainting, seizure, head_injury, staring_spells]
# Besides red flags, these are an emergency when they are happening to someone close.
alarming: [fainting, abuse_at_home]
# These are too, unless they are told in the past tense.
alarming_now: [chest_pain, chest_tightness]
# What it means when someone else has the writer's symptom too.
together: {headache: household_same_headache}
crisis: [suicidal_thoughts, self_harm, suicide_attempt, cannot_go_on]
unknown_medicine: unknown_medicine
# A medicine is new for this long after it was started.
new_medicine: new_medicine
new_within: 8w
# Endings that make an unknown word look like a medicine, or like a medical term.
medicine_endings: [mab, nib, pril, sartan, olol, statin, azole, mycin, cillin, cycline, floxacin, oxetine, azepam, dipine, gliptin, gliflozin,
                   parin, xaban, gatran, triptan, tidine, semide, thiazide, vir, glutide, afil, osin, idone, apine, grel, sone]
medical_endings: [algia, dynia, rrhoea, rrhea, rrhage, rrhagia, plegia, paresis, pnoea, pnea, uria, phagia, phasia, opsia, opia, ptysis,
                  emesis, arthria]
