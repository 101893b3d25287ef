# Model-labelled sentences, by kind. `id` is affirmed, `-id` denied, `!id` not affirmed, `~id` not denied, and
# `id=value` has that value.
negation:
  I have not vomited but I feel sick: -vomiting nausea
  No fever, No cough or chest pain: -fever -cough -chest_pain
  No ear pain or discharge: -ear_pain -ear_discharge
  no weight loss, belly pain, or fever: -weight_loss -abdominal_pain -fever
  headache without any neck stiffness: headache -neck_stiffness
  my throat is not sore, I just have a cough: -sore_throat cough
  no fever and my ear hurts: -fever ear_pain
  no rash, headache since yesterday: -rash headache
  she has neither a cough nor a fever: -cough -fever
  I don't think I have a fever: -fever
  "Cough: yes. Fever: none": cough -fever
  afebrile, nil SOB: -fever -breathlessness
  no urinary symptoms: -dysuria !no_urine_12_hours
  no breathing problems: -breathlessness !not_breathing
  I am not pregnant: -pregnant
  non-smoker: -smoker
  never had chest pain: -chest_pain
  I'm not short of breath and I'm not dizzy: -breathlessness -dizziness
a denied detail leaves its parent alone:
  no blood in the vomit: -vomiting_blood ~vomiting !vomiting
  no pain in my left knee, but my hip hurts: ~knee_pain hip_pain
  no chest pain on exertion: -chest_pain_on_exertion ~chest_pain
  chest pain. It does not spread to my arm: chest_pain -chest_pain_to_arm_or_jaw
  no cough at first, now coughing up green phlegm: cough sputum_coloured
false negation:
  I can't swallow without pain in my throat: sore_throat
  my headache is no better: headache
  no relief from the cough: cough
  I don't know why I feel dizzy: dizziness
  not only a fever but a rash: fever rash
  I have never had a headache like this: headache
  the vomiting hasn't stopped: vomiting
  paracetamol didn't help my headache: headache
  I have no appetite: appetite_loss
  not a day goes by without a headache: headache
  non-productive cough: cough_dry
  nothing helps my headache: headache
  the lump in my neck is not painful: neck_lump -neck_lump_painful
doubt and fear:
  can't rule out pregnancy: ~pregnant !pregnant
  not sure if I have a fever: fever=unsure
  I think I have a fever: fever
  I think I have diabetes: "!diabetes"
  I'm scared I will faint, my belly hurts: abdominal_pain !fainting
  I am worried about this cough: cough
  what should I do if I get chest pain: "!chest_pain"
  afraid of having a seizure: "!seizure"
  it hurts in my back when I cough: back_pain !cough
other people:
  my mother has diabetes and I am always thirsty: family_diabetes !diabetes thirst
  my wife has a cough and I have a headache: headache !cough sick_contact
  my daughter is vomiting. She has a rash: vomiting rash
  "Family history: stroke, asthma": family_stroke family_atopy !previous_stroke !asthma_history
  my sister had a seizure years ago. My knee hurts: knee_pain !seizure
  I have a cough, and my father has just collapsed: fainting
  Her mother reports that she has a fever: fever
the past:
  I used to get headaches, now my back hurts: back_pain !headache
  my cough has gone but my ear aches: ear_pain !cough
  I had a heart attack five years ago: coronary_disease
  "Past history: migraine, depression": migraine_history depression_history !headache !low_mood
  my cough started last month: cough
  my face drooped for an hour and it has resolved: face_droop
  knee operation ten days ago: recent_surgery
  surgery ten years ago: "!recent_surgery"
  I quit smoking: ex_smoker !smoker
  I had a rash last year. Today I have diarrhoea: diarrhoea !rash
spelling:
  diarhoea and vomitting: diarrhoea vomiting
  sorethroat and dizzyness: sore_throat dizziness
  swollen, ankle: ankle_swelling
  HEMATURIA AND ANKLE EDEMA: blood_in_urine ankle_swelling
  I never pull the lever with a couch on it: "!fever !cough"
  I am sobbing at a rational decision: "!breathlessness !rash !confusion"
sites and details:
  swelling of the left ankle: ankle_swelling !leg_swelling_both
  my throat is really very sore: sore_throat
  severe right lower abdominal pain: abdominal_pain_severe abdominal_pain_right_lower
  pain and swelling in my wrists and ankles: wrist_pain wrist_swelling ankle_pain ankle_swelling
  chest pain and leg swelling: chest_pain leg_swelling !leg_pain
  Belly pain. The pain is burning and worse after meals: abdominal_pain_burning abdominal_pain_after_meals
  Chest pain. It radiates to the left arm: chest_pain_to_arm_or_jaw !arm_pain
  My knee hurts. It is also swollen: knee_swelling
  the pain in the back of my head: headache_back_of_head !back_pain
  vomiting with bloody diarrhoea: vomiting bloody_diarrhoea !vomiting_blood
  mild sore throat: severity=mild
  my elbow and shoulder ache: elbow_pain shoulder_pain
time:
  a 40-year-old smoker for 20 years with a cough for 3 days: duration=3
  had surgery 2 weeks ago, breathless since yesterday: duration=1
  2/52 hx of headache: duration=14
  a rash for a few days: duration=3
  cough for two months: cough_over_3_weeks
  30 weeks pregnant, headache for 12 hours: gestation=30 duration=0.5
  the dizziness came on suddenly: onset=sudden
numbers:
  BP 85/50, sats 89%, RR 30: systolic=85 diastolic=50 oxygen_saturation=89 breathing_rate=30 low_oxygen
  fever of 103.1F: temperature=39.5 high_fever
  he has a temperature of 37: temperature=37 !fever
  blood sugar 360 mg/dL: glucose=20
  headache, pain 9/10: pain_score=9 headache_severe
  WBC 15,000 and Hb 95: raised_white_cells low_haemoglobin
  I took 30 tablets: overdose
  I take 75 mg aspirin: "!overdose"
medicines:
  I take Eliquis: anticoagulant !unknown_medicine
  I take zorblaxin: unknown_medicine ~anticoagulant
  I take paracetamol: "!unknown_medicine"
  allergic to aspirin: "!antiplatelet"
everyday words:
  I have a cough and dropped a mug: cough !assault
  I cut bread with a knife and felt dizzy: dizziness !wound_stab_or_gunshot
  a red rash with a raised edge: rash !on_edge
  my throat has hurt since Tuesday: sore_throat !recent_sore_throat
  I didn't stumble or bang my head: -head_injury
  a rash on my arms, nothing on my face: rash_arms -rash_face
  I have a cough and nobody in the house is pregnant: cough !pregnant ~pregnant
  nobody knows I am pregnant: pregnant
  a pain at the side of my knee: knee_pain !flank_pain
  no cough or temperature: -cough -fever
  no rash or itching: -rash -itching
said to be fine:
  my ear hurts but my hearing is fine: ear_pain -hearing_loss
  I have a cough, breathing normally: cough -breathlessness
  my breathing was fine until lunch: ~breathlessness
  she is not feeding well: poor_feeding
  a rash on my leg the size of my hand. Face is normal: rash_legs !rash_hands !rash_face
site and sensation apart:
  a stabbing underneath my heel: heel_pain
  It really hurts. It is in my left elbow: elbow_pain
  there is a niggle whenever I use my wrist: wrist_pain
  itchy streaming eyes: itchy_eyes watery_eyes
  my lips are blowing up: lip_swelling
  20 weeks pregnant and there is blood: vaginal_bleeding
  a sharp knife was in my hand: "!hand_pain"
mechanisms:
  she tipped hot soup over her leg and it blistered: burn burn_blistered !rash
  I brushed my wrist against the grill: burn
  I spilled iced tea on my leg: "!burn"
  a stray puppy nipped my ankle: animal_bite
  my dog is a bit poorly: "!animal_bite"
  he downed a handful of his sertraline: overdose
  I swallowed 25 sertraline: overdose
  I took all my tablets as prescribed: "!overdose"
  I take all my tablets: "!overdose"
lay times:
  I'm 33 weeks with twins and itchy: gestation=33 pregnant
  28/40, headache: gestation=28 pregnant
  born at 30/40, now has a cough: "!pregnant"
  I'm 2 weeks late: "!pregnant"
  My ankle hurts. About two hours ago: duration=0.0833
  Sore throat for 2 days. I have also had dandruff for a year: duration=2
words that look like another finding:
  I can't go to the toilet: "!suicidal_thoughts"
  I can't go on like this: suicidal_thoughts
  the cough does not wake me: "!unresponsive"
  I stand for long periods at work: "!heavy_periods"
  a high school teacher with a fever: fever !high_fever
  I have severe knee pain: knee_pain
  she denies faecal or urinary incontinence: "!urinary_incontinence !constipation"
  my weight decreased by 6 kg: weight_loss
emergencies in lay words:
  my toddler ate some of grandma's tablets: overdose
  she swallowed two of her sister's magnets: swallowed_battery_or_magnet
  I took my mum's ibuprofen for a headache: "!overdose"
  I don't answer the phone these days: "!unresponsive"
  the finger clip shows 84: oxygen_saturation=84
  I have a barking cough and a harsh voice: "!stridor"
  she can't breathe: breathlessness_severe
  I feel like I can't breathe: breathlessness !breathlessness_severe
  he can't pee: urinary_retention
  she won't wake: unresponsive
  he's out cold: unresponsive
  the pain never wakes me up: "!unresponsive"
  a viper bit her: snake_bite
  he gulped some screenwash: swallowed_poison
  descaler splashed in my eye: chemical_in_eye
  she swallowed a little magnet: swallowed_battery_or_magnet
  he spilled hot soup: burn
  hot tea helps my throat: "!burn"
  his hernia is stuck: groin_lump_stuck_painful
  her hernia came out and won't go back in: groin_lump_stuck_painful
  she is pregnant and bleeding: pregnant vaginal_bleeding
  she has soaked three pads: vaginal_bleeding_heavy
  he took all his citalopram: overdose
  I feel like I got hit by a truck: body_aches !injury_high_energy
  I have cut down on coffee: "!suicide_attempt"
scattered phrases:
  I have just brought up nearly a cupful of fresh blood: vomiting_blood
  some wet lime mortar went in my eye: chemical_in_eye
  the mole on my shoulder has gone darker: skin_spot_changing
  his pee has come out the shade of coke: cola_urine
  I never brought up even a spot of blood: "!vomiting_blood"
  I am scared I might get wet lime mortar in my eye: "!chemical_in_eye"
  I had a slice of lime. My eye is itchy: "!chemical_in_eye"
  I had a slice of lime but my eye is itchy: "!chemical_in_eye"
  cannot move my finger, I am holding it with my other hand: "!one_sided_weakness"
  my face is itchy and the plant is drooping: "!face_droop"
  I have a cough and my toe is bleeding: "!coughing_blood"
  I was sick and I have a blood disorder: "!vomiting_blood"
what has passed:
  she was unconscious for a few seconds and is fine now: fainting !unresponsive
  he was unconscious and has not come round: unresponsive
  he was unconscious when I came round: unresponsive
  she was unresponsive, woke up but is very drowsy: unresponsive
  he was unresponsive, woke up briefly and went again: unresponsive
  his face was drooping for five minutes, now back to normal: face_droop neuro_symptoms_resolved
  nothing is fun anymore: loss_of_interest
figures of speech:
  it feels like I have been punched in the chest: "!chest_injury"
  I have been punched in the chest: chest_injury
  back pain like I was stabbed: "!wound_stab_or_gunshot"
  my brother has been stabbed: wound_stab_or_gunshot
  he was jabbed with a blade in the belly: wound_stab_or_gunshot
  she cannot cough: "!cough"
  she cannot stop coughing: cough
  I cannot see the point of anything: "!vision_change"
  trying to cut down on coffee: "!wound"
  I have a banging head: headache_throbbing !head_injury
  headache after banging my head: head_injury !headache_throbbing
  I have type 2 herpes: "!diabetes"
  I left my inhaler at home and lost my inhaler spacer: "!breathlessness"
  he does not know where he picked it up: "!confusion"
  he does not know where he is: confusion
words that belong elsewhere:
  my eye is sore, yellow discharge: "!jaundice"
  my finger is red, hot and very sore: "!fever"
  I am pregnant and my nose is bleeding: pregnant !vaginal_bleeding
  an ache on the left side of my head: headache !flank_pain
  non-radiating chest pain: chest_pain
  my memory is bad, nothing sudden: "!memory_loss_sudden"
  a cough for six days, fever this morning: fever !fever_over_5_days
  fever for six days: fever_over_5_days
  a severe pain in mum's eye: eye_pain_severe
  my baby has gone limp: floppy !limp
  L sided weakness: one_sided_weakness
  no feeling in my toes: numbness
  severe ankle pain: limb_pain_severe
  shivery, 39.2: temperature=39.2
  I am pregnant and getting pains: abdominal_pain
  I am pregnant with a headache. The pain is dull: "!abdominal_pain"
notation, ellipsis and everyday senses:
  "I feel dizzy, at no point did I pass out": "dizziness -fainting"
  "Fever, cough, rash: none": "-fever -cough -rash"
  "I don't have any of these: fever, cough, wheeze": "-fever -cough -wheeze"
  "No dysphagia, dysarthria, no weakness": "-difficulty_swallowing -slurred_speech -general_weakness"
  "headache, nausea and dizziness all denied": "-headache -nausea -dizziness"
  "there's no let up in the vomiting": "vomiting"
  "Cough (+), fever (-), wheeze (-)": "cough -fever -wheeze"
  "pt endorses HA, no LOC": "headache -fainting"
  "Fever N, cough Y": "-fever cough"
  "Vomiting not reported. Diarrhoea x3": "-vomiting diarrhoea"
  "a guy at work had a seizure. I've got earache": "ear_pain !seizure"
  "our cat keeps sneezing and I have a rash": "rash !sneezing"
  "asking on behalf of a friend who has diarrhoea": "diarrhoea"
  "the rash cleared last week, now I have joint pain": "joint_pain !rash"
  "had diarrhoea in March, currently constipated": "constipation !diarrhoea"
  "I got over the cough, but my ear hurts": "ear_pain !cough"
  "I had a seizure when I was six. I have a cough": "cough !seizure"
  "the leaflet warns of dizziness. I have a dry mouth": "dry_mouth !dizziness"
  "will I get diarrhoea? I feel nauseous": "nausea !diarrhoea"
  "my knees ached all night": "knee_pain"
  "I'm tired of this cough": "cough !fatigue"
  "itchy rsah": "rash"
  "bad hedake": "headache"
  "my ear doesn't hurt but it is ringing": "tinnitus -ear_pain"
  "my back hurts and so does my neck": "back_pain neck_pain"
  "temp of thirty nine": "fever"
  "38.9°C this morning": "fever"
  "temperature was checked an hour ago and was 39.4": "fever"
  "I weigh 102 kg and my temp is 36.8": "!fever"
  "I've been sick all night": "vomiting"
  "been sick and got diarrhoea": "vomiting diarrhoea"
  "I was sick five times": "vomiting"
  "I've been sick for two weeks with a cough": "cough !vomiting"
  "Had my son 8 days ago": "postpartum"
  "D6 post C-section": "postpartum"
  "spotting at 8 weeks": "pregnant vaginal_bleeding"
  "the rash hardly itches": "rash !itching !rash_itchy"
  "I have a cough. Chest pain? No.": "cough -chest_pain"
  "feverish, I can't see any rash": "fever -rash"
  "no pain anywhere but my wrist": "wrist_pain"
  "no medicine helps my cough": "cough"
  "I don't think the rash is improving": "rash"
  "I caught this sore throat from my niece, who has a fever": "sore_throat !fever"
  "my brother's got toothache but mine is earache": "ear_pain !toothache"
  "sooo dizzzzy": "dizziness"
  "trouble swallowing and breathing": "difficulty_swallowing breathlessness"
  "a temp of a hundred and two": "fever"
  "I measured 39.5 in the ear": "fever"
  "I was sick last year. Now tummy ache": "!vomiting"
  "my dog has bitten me": "animal_bite"
  "my shoulder has been giving me a lot of pain": "shoulder_pain"
  "I had a migraine in 2021, today I've got diarrhoea": "diarrhoea !headache"
  "38+2, headache": "pregnant gestation=38"
  "my hip, knee and ankle all hurt": "hip_pain knee_pain ankle_pain"
  "didnt faint": "-fainting"
  "had a siezure, now confussed": "seizure confusion"
  "When I was pregnant ten years ago I had heartburn": "!pregnant"
  "I was jaundiced as a newborn. I now have heartburn": "heartburn !jaundice"
  "I read that chest pain is serious and I have it": "chest_pain"
  "my back pain dates from a crash in 2015": "back_pain"
  "no fever, chest pain, no cough": "chest_pain"
  "POD3, fever": "recent_surgery fever"
  "I had my son checked 2 days ago": "!postpartum"
  "38F with cough": "!fever"
  "fever of 101 point 5": "temperature=38.6"
  I have a lot of pain in my knee: knee_pain !joint_pain_several
  pain in lots of joints: joint_pain_several
  a lot of swelling in my knee: knee_swelling !joint_swelling_several
urgent things that have stopped:
  "The baby's movements stopped": reduced_fetal_movement
  "my baby's movements have stopped": reduced_fetal_movement
  my urine stopped: urinary_retention
  my urine has stopped: urinary_retention
  my urine stopped burning: "!urinary_retention"
  the blood in my urine stopped: "!urinary_retention"
  the burning when I pee stopped: "!urinary_retention"
  my urine stops and starts: "!urinary_retention"
  my urine stopped and started: "!urinary_retention"
  35 wks and baby not moving: reduced_fetal_movement gestation=35
  vomiting large volumes of food: vomiting !vomiting_blood
weeks told after a pregnancy:
  pregnant, 35 wks, headache: gestation=35 headache
  pregnant with twins, 35 wks and bleeding: gestation=35 vaginal_bleeding
  I am pregnant. 9 wks. Nausea: gestation=9
  pregnant, 6 weeks of nausea: duration=42
  not pregnant, headache, 30 weeks: duration=210
another person's illness, and when it was:
  My friend had chest pain last week, I have a cough: cough !chest_pain
  my friend had chest pain last week and I have a cough: cough !chest_pain
  My coworker fainted three days ago; my ear hurts: ear_pain !fainting
  I have a cough. My wife had a seizure ten minutes ago: seizure
  I have a cough. My wife had a seizure three days ago and she is fitting again: seizure
  I have a cough. My son overdosed three days ago: overdose
  My ex had a rash. I am dizzy: dizziness !rash
  A woman on the bus was coughing and now I have a fever: fever !cough
ended or only expected:
  I'm over the sore throat, but have a headache: headache !sore_throat
  My cough is a thing of the past, now I have toothache: toothache !cough
  The nausea has worn off but I have a headache: headache !nausea
  I have a fever and don't want to end up with a seizure: fever !seizure
  Itching, and I'm bracing myself for a rash: itching !rash
  Sore throat, I expect a fever will follow: sore_throat !fever
an age is no duration:
  baby is 6 weeks old with fever: fever !fever_prolonged
whose symptom it is:
  me and my partner both have headaches: headache household_same_headache
  my wife and I have been vomiting: vomiting sick_contact
  Friend dove in and hit his head: head_injury
  Wife is 14 weeks pregnant and keeps vomiting: pregnant vomiting
  I have a headache. My husband has chest pain: headache chest_pain
  I have a cough. My father had chest pain before his operation: cough !chest_pain
  A 40-year-old teacher has chest pain: chest_pain
  passenger seat, not breathing: not_breathing
  restrained passenger with neck pain: neck_pain
  I am a teacher with a sore throat: sore_throat
  She stroked her friend's rabbit and her eyes are itchy: itchy_eyes
  My mum has a cough. I noticed a rash as well: cough rash
  I have a cough. The teacher has a rash: cough !rash
what has and has not ended:
  she has been vomiting over and over: vomiting
  he has a limp and has stopped going out: limp
  I had a rash last year and now it is back: rash
  the nausea wore off: "!nausea"
other senses:
  my pee is pale: "!pallor"
  she is pale: pallor
  my snot turned yellowish: "!jaundice"
  my 3 week old has yellow flaky patches: "!jaundice"
  his eyes have turned yellow: jaundice
  cut my finger and one side of it is numb: numbness !one_sided_numbness
  my face feels odd and one side of it is numb: one_sided_numbness
  my arm hurts like sunburn: "!sunburn"
  it looks like a bruise: bruising
  tight round my forehead: "!round_face_central_weight"
  my feet get cold and white: "!cold_pale_limb"
  my foot is cold and white: cold_pale_limb
  the pain is back: "!back_pain"
  my back is sore: back_pain
  is it the baby blues: "!blue_lips"
  a sore inside my bottom lip: "!anal_pain"
  she screams when she swallows: "!crying_excessively"
  some pain which goes after the toilet: "!self_harm"
  I am going to hurt myself: self_harm
  I cannot stand the noise: "!cannot_bear_weight"
  hurt my ankle and cannot stand on it: cannot_bear_weight
  grandad is not with it today: confusion
lay numbers and times:
  my watch says 145 to 165: pulse=165
  my watch says 94% oxygen: "!very_fast_pulse"
  her heart is going 115: pulse=115
  cuff says 228 over 130: systolic=228 diastolic=130
  it came up as 190 over 110: systolic=190 diastolic=110
  his INR meter read 6.3: very_high_inr
  my appointment is not for 10 days. Cough since yesterday: duration=1 !constipation
  on tablets for a week along with a cream: "!pregnant"
dangers told by how they came about:
  my toddler got hold of the tablets: overdose
  my toddler had the remote and the battery is gone: swallowed_battery_or_magnet
  my hearing aid battery is gone: "!swallowed_battery_or_magnet"
  He has epilepsy. It stopped and now he is jerking again: seizure_repeated
  Headache all week. The heater has soot round it: fumes_exposure
  Had my tonsils out five days ago. Now I am spitting blood: bleeding_after_throat_surgery
  Had my tonsils out as a child. Today I am spitting blood: "!bleeding_after_throat_surgery"
  I have a hernia. It is hard and it will not go in: groin_lump_stuck_painful
  I have a painful hernia and a cough that will not go away: "!groin_lump_stuck_painful"
  My asthma is bad. I can only say two words at a time: breathlessness_severe
  dived into the shallow end: neck_injury
  an open sore on the ball of my foot: skin_ulcer_foot
words that are easily lost:
  I want to kill my self: suicidal_thoughts
  the wheeze has gone quieter: wheeze
  the rash has gone purple: rash
  the rash has gone now: "!rash"
  my eyelid flutters but you can barely see it: "!vision_change"
  a red patch behind my knee: "!joint_hot_red"
  my knee is red: joint_hot_red
  my stool is like small balls: "!small_testicles"
  I caught my toddler with my pregnancy iron tablets: overdose
  My arm is in a cast. The pain is far worse tonight: pain_out_of_proportion
  I have had an erection since dawn and it has not gone down: prolonged_erection
  I slipped on the step. My ankle is at a funny angle: limb_deformity
  Lots of floaters this week. Now there is a black shadow: curtain_over_vision
  me and my wife have a cold and a headache: headache sick_contact !household_same_headache
  my wife has a cough, fever and headache and is vomiting. I have chest pain: chest_pain !headache
ward shorthand:
  22F OD 24 x paracetamol 2h ago: overdose
  takes ramipril 5 mg od and paracetamol: "!overdose"
  81F mech fall, L hip pain: injury hip_pain
  48M nosebleed stopped, on warfarin: nosebleed anticoagulant
  72M FAST +ve, R facial droop, slurred speech, LKW 45 min: face_droop !neuro_symptoms_resolved
  19M inverted R ankle playing football: injury
clinical notes:
  "Cough 3/7.\nPlan\nAmoxicillin\nIf rash or vomiting stop and call": cough !rash !vomiting
  "Sore throat.\nPlan: gargles\nFor bloods if no better: crp, monospot": sore_throat !raised_crp_or_esr !monospot_positive
  "Plan: ECG\nPatient now has chest pain and is sweating": chest_pain
  Plan to fly tomorrow but I have chest pain: chest_pain
  Cough. Safety netted re chest pain, haemoptysis, confusion: cough !chest_pain !coughing_blood !confusion
  Safety netted yesterday, back today vomiting blood: vomiting_blood
  "Ankle pain\nPMH migraine headaches": migraine_history !headache
  "HPC: 5/7 hx earache": ear_pain duration=5
  "Vomiting: no blood": vomiting
  Headache - nil radiation: headache
  "Fever: no Cough: yes": -fever cough
  "Nil: fever, cough, SOB": -fever -cough -breathlessness
  Smoker, FH of IHD: smoker family_heart_disease
  "PMH: stroke with residual left sided weakness": previous_stroke !one_sided_weakness
  "PMH: diabetes (type 2)": diabetes !type_1_diabetes
  "DH: allergies codeine": "!opioid_use"
  took paracetamol 3 hours ago: "!opioid_use"
  loose stools with urgency: bowel_urgency !urinary_urgency
  stinging on urination with urgency, and diarrhoea: urinary_urgency
  "Fell, cut knee. Alert and oriented": "!confusion"
  Known AF, palpitations: atrial_fibrillation_history !hypertension
  Attends for wound check: wound_check !injury
words cut short:
  L leg shortened + ext rotated: limb_deformity
  3/7 prod cough: cough_productive
  c/o haemop, diaph and naus: coughing_blood sweating nausea
  bilat ankle oed: ankle_swelling
  signs of hypoperfusion: "!low_blood_sugar"
wider denials:
  no non-blanching rash: "!rash_non_blanching"
  no fever, non-blanching rash on legs: rash_non_blanching
  No history of smoking: -smoker
  no signs of life: not_breathing
  No alarm features e.g. dysphagia, weight loss: -difficulty_swallowing -weight_loss
  No urinary symptoms including dysuria, frequency and urgency: -dysuria !urinary_frequency !urinary_urgency
  No other symptoms (just the chest pain): chest_pain
  No symptoms like these before, chest pain since noon: chest_pain
  has a headache, fever and cough are absent: headache -fever -cough
  No heat or cold intolerance: -heat_intolerance -cold_intolerance
  I don't have a bug or a headache: -headache
  Examination does not reveal any jaundice: -jaundice
other senses in a doctor's prose:
  my baby stopped breathing in her sleep: baby_stopped_breathing_episode
  he was snoring and stopped breathing in his sleep: not_breathing
  he snores and stops breathing during sleep: breathing_pauses_asleep !not_breathing
  The pain never wakes her up: "!unresponsive"
  I shook him and it did not wake him up: unresponsive
  dizzy when I roll over: vertigo_on_head_movement
  she no longer enjoys the things she used to like: loss_of_interest
  she has a fear of germs: obsessions
  I am worried about cancer: "!cancer_history"
  I am worried about my diabetes: diabetes
  Back pain. It increases with cough: back_pain_worse_cough !cough
  bright red blood per rectum: blood_in_stool !rash
  I have pain under my foot: foot_pain !skin_ulcer
  tingling in the left third and fourth fingers: "!one_sided_numbness"
  diabetic on oral hypoglycaemic agents: diabetes !low_blood_sugar
  he is not taking his milk as usual: poor_feeding !not_feeding_at_all
  he smoked two packs a day for forty years and stopped last year: ex_smoker
  he has not been able to pass his water: urinary_retention
  she had anaemia in her last pregnancy: "!pregnant"
  chest pain on climbing a flight of stairs: chest_pain_on_exertion !recent_flight
  His wife feels he has lost weight: weight_loss
  passing eight loose stools a day for a week: duration=7
  A plumber with a 2-week history of cough: duration=14
  started sertraline three weeks ago: new_medicine
  She had a head cold 10 days ago and is now dizzy: recent_cold !runny_nose
  His breath is awful: "!not_breathing"
  I am not ill, it is only a cough: "!feels_very_ill"
  he cannot raise the arm: cannot_lift_arm !numbness
  I cannot feel my arm: numbness_arm
  the nipple is newly retracted: "!chest_indrawing"
  my boyfriend is type 1 and I cannot rouse him properly: hard_to_wake
  BP 80/52, dizzy: systolic=80 diastolic=52
  cough for 3/52: duration=21
  A 48-year-old man with a family history of heart disease has left-sided chest pain: chest_pain family_heart_disease
  A 3-year-old who had heart surgery last month is pale and breathing fast: pallor fast_breathing
  my 5 month old son keeps crying: crying_excessively
  I keep crying: tearfulness !crying_excessively
  I feel hopeless and have been thinking about ending it: suicidal_thoughts !suicide_plan
outcries:
  I think I'm having a heart attack: suspected_heart_attack
  dad is having a heart attack: suspected_heart_attack !family_heart_disease
  my dad had a heart attack: "!suspected_heart_attack"
  I'm not having a heart attack, it's heartburn: "!suspected_heart_attack"
  I think he's having a stoke: suspected_stroke
  she's had a stroke: suspected_stroke !previous_stroke
  I had a stroke in 2015 and my knee hurts: previous_stroke !suspected_stroke
  "PMH: diabetes, stroke, asthma. Sore throat": "!suspected_stroke"
  I think it's anaphylaxis: suspected_anaphylaxis
  I think my son has meningitus: suspected_time_critical_illness
  I have a cough. No fever, sepsis or meningitis: "!suspected_time_critical_illness"
  he's gone blue: blue_lips
  my toe is bruised and going purple: "!blue_lips"
  she's lifeless: unresponsive
  I feel tired and lifeless: "!unresponsive"
  he is dying: seems_to_be_dying
  my mum is dying and I can't sleep: "!seems_to_be_dying"
  the bleeding won't stop: heavy_bleeding
  my gums are bleeding a lot: "!heavy_bleeding"
  she's having a fit in her sleep: seizure
  rash that doesn't fade with a glass: rash_non_blanching
  my partner shook the baby: baby_shaken_or_crushed
  the baby is coming: birth_imminent
  the baby is coming next month: "!birth_imminent"
  he's on fire: burn_large
  my feet are on fire: "!burn_large"
  I took the whole packet: overdose
  I have the pills ready: suicide_plan
  I burned myself on purpose: self_harm
  my partner is going to kill me: threat_to_life
  my dad beats me: abuse_at_home
  it beats me why my ear itches: "!abuse_at_home"
  he hit his head and now he's sleepy: head_injury drowsy
  he dived in and can't feel his legs: both_legs_weak
  his ball is swollen and he's in agony: testicular_pain_sudden_severe
  swollen ball of my foot, agony to walk on: "!testicular_pain_sudden_severe"
  ketones are 4.5: very_high_ketones
  ketones are 0.2: "!very_high_ketones"
  glucose of 650: glucose=36.1
  pulse is irregular and about 160: irregular_pulse pulse=160
  A 35-year-old at 38 weeks is seizing: gestation=38 seizure
  caught his palm with a knife: wound !injury_fall
  only groans when I rub his sternum: hard_to_wake !pericardial_rub
  Slept funny and it pulls when I look left: neck_pain
  my 8 month old has been hot since yesterday: fever
  I cut my finger and the bleeding has stopped: wound !wound_bleeding_heavily
  my baby has a blue birthmark: "!blue_lips"
  he's blue: blue_lips
  baby not moving at 39 weeks: reduced_fetal_movement gestation=39
  baby has gone stiff and her eyes rolled: seizure
  he's got a knife and says he'll kill me: threat_to_life
  she's been badly scalded: burn_large
plain openings:
  I think I have a chest infection: cough_productive
  do I have strep: sore_throat
  my son has worms: worms_in_stool
  no worms: "!worms_in_stool"
  piles: anal_lump !blood_in_stool
  hay fever: runny_nose
  I have a temperature and a cough: fever cough
  I do not have a temperature: -fever
  I have a temperature of 36.8: "!fever"
  I think I have an sti: test_request
  side effects from my medication: new_medicine
  the runs: diarrhoea
  he runs: "!diarrhoea"
  choking: choking
  am I pregnant: could_be_pregnant !pregnant
  want to quit smoking: smoker !ex_smoker
  hiv exposure: "!hiv"
  I'm 50, sleep apnea: breathing_pauses_asleep !baby_stopped_breathing_episode
  took my tablets twice: extra_dose !overdose
  I take my tablets twice a day: "!overdose"
a limb injury and its site:
  I hit my thumb with a hammer: injury hand_pain
  I think I broke my wrist: injury wrist_pain
  I may have broken my ankle: injury ankle_pain
  my 5 year old broke his arm: injury arm_pain
  dropped a weight on my foot: injury foot_pain !weight_loss
  hit my head with my hand: head_injury !hand_pain
  I broke my wrist 10 years ago, now have a cough: cough !injury !wrist_pain
  broken skin on my hand: "!hand_pain"
a bad hypo or a known allergen:
  he's having a bad hypo: low_blood_sugar_severe
  sugar won't come up after juice: low_blood_sugar_severe
  gave him glucose tablets and his sugar is still low: low_blood_sugar_severe
  my sugar was low but came up after juice: "!low_blood_sugar_severe"
  I had a bad hypo last month: "!low_blood_sugar_severe"
  he has a nut allergy and just ate a cashew: known_allergen_eaten
  allergic to penicillin and just took amoxicillin: known_allergen_eaten
  allergic to penicillin, I took amoxicillin years ago: "!known_allergen_eaten"
  my 3 year old is allergic to shellfish and has eaten a prawn: known_allergen_eaten
  nut allergy but I have not eaten any nuts: "!known_allergen_eaten"
  I have a nut allergy, ate a curry and have diarrhoea: "!known_allergen_eaten"
  she's allergic to peanuts and just swallowed one: known_allergen_eaten
one attack is not the length of the illness:
  Headache. The headaches last 4 hours and have come weekly over the past 3 months: duration=91.3125
  Leg pain. Walking for 10 minutes causes heaviness in both legs. It began 2 years ago: duration=730.5
  Vertigo. She has attacks in which the room spins for 2 hours. They started 10 days ago: duration=10
  Belly pain. Her last menstrual period was 7 weeks ago. The pain began 2 days ago: duration=2 missed_period
  Chest pain for the last 2 hours: duration=0.0833
  Dizzy for the past few hours: dizziness !vertigo
other ways to date an illness:
  Cough. He was in good health until 3 weeks prior to presentation: duration=21
  Headache. Her problem dates back to 12 days ago: duration=12
  Vomiting for 2 days after eating chicken: duration=2
  Sore throat. Today is the third day of her illness: duration=3
  Breathless for 6 weeks along with a dry cough: duration=42 !pregnant
  I am 34 weeks along with twins and have a headache: pregnant gestation=34
what brings a symptom on:
  Back pain. Sneezing and driving increase it: back_pain_worse_cough !sneezing
  She leaks urine on laughing, coughing or sneezing: urinary_incontinence_stress !cough !sneezing
  Belly pain. Food and antacids relieve it: abdominal_pain_eased_by_food_or_antacid
  Chest pain. It is unrelated to exertion: "!chest_pain_on_exertion !chest_pain_over_15_minutes"
  Chest pain. It does not change with respiration: "!chest_pain_pleuritic"
  He keeps on coughing: cough
  There is blood on coughing: coughing_blood
a side belongs to its own site:
  Pain in the right lower chest: chest_pain !abdominal_pain
  Pain in the right upper arm: arm_pain !abdominal_pain
  Swollen right knee and left ankle with heel pain, red eyes: heel_pain red_eye !eye_pain !red_eye_one
  Weakness of the left arm and leg: one_sided_weakness
clinicians' denials:
  Cough. There is no associated fever, wheeze, night sweats: -fever -wheeze -night_sweats
  Cough. It is not accompanied by fever, chills: -fever -chills
  Fever. Examination fails to reveal lymphadenopathy: -swollen_glands
  No meningeal signs (neck stiffness, photophobia): -neck_stiffness -photophobia
what follows from the rest:
  Pain in the left knee and the right wrist: joint_pain_several
  Pain in both knees: joint_pain_symmetrical
  Pain in the left knee: "!joint_pain_several !joint_pain_symmetrical"
  Low back pain. It began 5 months ago: back_pain_over_3_months
  Cough for 5 months. Low back pain since yesterday: "!back_pain_over_3_months"
  Sudden hearing loss 6 months ago: "!hearing_loss_gradual"
  Headache and nuchal rigidity: neck_stiffness
  Positive Murphy's sign. No belly pain: -abdominal_pain !abdominal_pain_right_upper
  Pelvic pain. G3P2: previous_childbirth
  Pelvic pain. G1P0: "!previous_childbirth"
a relative with the same complaint:
  Nosebleed. Her father also has frequent nosebleeds: family_same_problem
  Cough. Her father also has a cough: "!family_same_problem"
  Nosebleed. Her husband also has nosebleeds: "!family_same_problem"
  Nosebleed. Her father has no nosebleeds: "!family_same_problem"
pasted text:
  "<p>No fever</p><p>Chest pain</p>": -fever chest_pain
  "no&nbsp;fever and I don&#39;t have a cough": -fever -cough
  "[x] cough [ ] fever": cough -fever
  "☐ fever ☑ cough": cough -fever
  "diar\u00adrhoea": diarrhoea
  "chest\npain and short of\nbreath": chest_pain breathlessness
  "no fever\ncough": -fever cough
a denial that comes last or stands apart:
  His lips, tongue and eyes are not swollen: -lip_swelling -tongue_swelling
  wheezy but his lips have not gone blue: wheeze -blue_lips
  my waters haven't gone: -waters_broken
  my headache has not gone and now I am vomiting: headache vomiting
  chest pain for an hour that has not gone with sitting: chest_pain ~chest_pain_at_rest
  no rash, aches or temperature: -rash !fever
  I'm not thinking about harming myself: "!self_harm !suicidal_thoughts"
  Nothing else on my face twitches or droops: "!face_droop"
  nothing in my stomach and vomiting blood: vomiting_blood
  I'm nowhere near a hospital and bleeding heavily from my leg: wound_bleeding_heavily
  took two aspirin, none of them helped my chest pain: chest_pain
when all is well:
  I am breathless. Fine sitting down: breathlessness !breathlessness_at_rest
  I am breathless, not fine sitting down: breathlessness_at_rest
  I am breathless. I was ok at rest yesterday but not now: breathlessness_at_rest
  Deep cut, bleeding stopped but can't bend my finger: wound_deep !wound_bleeding_heavily
  Heel pain, worst for the first few steps: heel_pain !limb_pain_severe
a life story:
  I have a cough. I had a broken arm at twelve and take folic acid: cough !injury
  I have a cough. I had a mole taken off my back: cough !skin_spot_mole
  Five months ago a truck hit my car. I have nightmares: nightmares !injury_high_energy
  She had a convulsion when she was one, never again since: "!seizure"
  My calf is swollen. I had a broken leg: injury
  Bad headache. I fell and broke my nose at four: nose_injury
  I've had a broken tooth for a year. My face is swollen: broken_tooth
idle words:
  I don't know where to start, I am so tired: fatigue !confusion
  mum doesn't know where she is: confusion
  had bloods done for life insurance: "!suicidal_thoughts"
  I'd rather not go on hormones: "!cannot_go_on"
  I'd rather not go on.: cannot_go_on
  I am spotting. I carried some heavy shopping: "!vaginal_bleeding_heavy"
  the balls of my feet are sore: "!testicular_pain"
exposure:
  The condom broke last night and he is HIV positive: hiv_risk_contact
  I'm 22 weeks pregnant. I spent Sunday with family, and on Monday a toddler there came out in chickenpox: rash_illness_contact_in_pregnancy
plain statements:
  I cannot pass any urine: urinary_retention
  I can't manage to swallow: difficulty_swallowing
  he felt hot so I did under the arm and its 38.4: fever temperature=38.4
  I have never had any thoughts of harming myself: -self_harm
  I have had thoughts of harming myself: self_harm
  I can't stop the thoughts of harming myself: self_harm
  Back pain, nothing down the legs: back_pain !back_pain_down_leg
  My belly is swollen and hard like a ball: abdominal_swelling !testicular_lump
  I have a lump on my testicle, hard like a ball: testicular_lump
  Toothache. My brother says there's no point going to hospital: toothache !suicidal_thoughts
  There's no point going on: suicidal_thoughts
  I have earache and don't want to wake my mum up: ear_pain !suicidal_thoughts
dangers played down:
  It is like someone is kneeling on my breastbone: chest_pain_pressure
  His drink keeps spilling from one side of his mouth and he can't use that arm: face_droop
  The pain in my head went from zero to ten in seconds: headache_thunderclap
  I can only get one finger between my teeth: cannot_open_mouth
  My tooth is bad and the swelling has spread under my chin: neck_swelling_under_jaw
  They would be better off without me and I know how I would do it: suicide_plan
  He said he had tummy ache but it is really his right testicle: testicular_pain
  I have told him to rest until I am blue in the face: "!blue_lips"
  I'm telling you, he coughed until he was blue in the face: blue_lips
