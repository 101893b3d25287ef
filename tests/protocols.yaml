# Model-authored cases for test_protocols.py. A level is the floor alone; self_care means that there is none.
# An answer is `fever`, `no fever` or `temperature 38`. `protocol` counts only that protocol's floors.

# Each answer under `with` is added to the case on its own. Thresholds: NICE NG143, NEWS2 and ESI, 5th edition.
each:
  Vomiting with fast breathing needs one more sign:
    age: 12y
    protocol: vomiting
    has: [vomiting, fast_breathing]
    with:
      drowsy: emergency
      fruity_breath: emergency
      thirst: emergency
      diarrhoea: self_care
  Exactly 38.0 is a fever in a baby under three months:
    age: 89d
    with:
      temperature 37.9: self_care
      temperature 38: emergency
      fever: emergency
  From three months, fever alone sets no floor until 39:
    age: 3mo
    with:
      temperature 38: self_care
      temperature 38.9: self_care
      temperature 39: today
  A temperature of 39 is amber until six months:
    age: 25w
    with:
      temperature 39: today
      high_fever: today
  From six months the height of a fever is not amber:
    age: 6mo
    with:
      temperature 39: self_care
      high_fever: self_care
  Under 36 is red in an ill young child:
    age: 2y
    has: [vomiting]
    with:
      temperature 35.9: emergency
      temperature 36: self_care
  Under 36 is red in any young baby:
    age: 1mo
    has: [cough]
    protocol: cold_child
    with:
      temperature 35.9: emergency
      temperature 36: self_care
  Pink pee after beetroot is tested today if anything else is wrong:
    age: 30y
    has: [blood_in_urine_after_beetroot]
    protocol: red_urine
    with:
      no dysuria: self_care
      blood_in_urine_clots: today
      dysuria: today
      flank_pain: today
      abdominal_pain: today
      fever: today
      injury: today
      anticoagulant: today
      pregnant: today
  Beetroot explains pink pee for under three days, before the age of 45:
    age: 44y
    has: [blood_in_urine_after_beetroot]
    with:
      duration 2: self_care
      duration 3: soon
  From 45, pink pee is tested even after beetroot:
    age: 45y
    has: [blood_in_urine_after_beetroot]
    protocol: red_urine
    with:
      duration 1: soon
      dysuria: today
  Pink pee with no beetroot keeps its flag:
    age: 30y
    has: [blood_in_urine]
    with:
      no blood_in_urine_after_beetroot: today
      blood_in_urine_after_beetroot: self_care
  A nosebleed down the throat is an emergency when blood is slow to clot:
    age: 70y
    has: [nosebleed_down_throat]
    protocol: nosebleed
    with:
      no anticoagulant: self_care
      anticoagulant: emergency
      bleeding_disorder: emergency
  A faint during exercise with heart symptoms needs an ambulance:
    age: 16y
    has: [fainting_on_exertion]
    with:
      no chest_pain: emergency
      chest_pain: ambulance
      palpitations: ambulance
  Each amber feature means being seen today:
    age: 9mo
    has: [fever]
    with:
      runny_nose: self_care
      pallor: today
      less_responsive_child: today
      drowsy: today
      nasal_flaring: today
      fast_breathing: today
      crackles: today
      slow_capillary_refill: today
      dry_mouth: today
      poor_feeding: today
      reduced_urine: today
      fever_over_5_days: today
      rigors: today
      joint_swelling: today
      arm_swelling: today
      leg_swelling: today
      oxygen_saturation 95: today
      oxygen_saturation 96: self_care
  Each red feature means emergency care or an ambulance:
    age: 9mo
    has: [fever]
    with:
      crying_excessively_high_pitched: emergency
      chest_indrawing: emergency
      not_using_limb: emergency
      reduced_skin_turgor: emergency
      bulging_fontanelle: emergency
      neck_stiffness: emergency
      limb_weakness: emergency
      seizure: emergency
      mottled_skin: ambulance
      blue_lips: ambulance
      hard_to_wake: ambulance
      unresponsive: ambulance
      floppy: ambulance
      grunting: ambulance
      rash_non_blanching: ambulance
      seizure_ongoing: ambulance
      seizure_first: ambulance
      one_sided_weakness: ambulance
  A feverish baby's limits are 50 and 60 breaths and a pulse of 160:
    age: 6mo
    has: [fever]
    protocol: fever_under_five
    with:
      breathing_rate 50: self_care
      breathing_rate 51: today
      breathing_rate 60: today
      breathing_rate 61: emergency
      pulse 160: self_care
      pulse 161: today
  A feverish one-year-old's limits are 40 breaths and a pulse of 150:
    age: 1y
    has: [fever]
    protocol: fever_under_five
    with:
      breathing_rate 40: self_care
      breathing_rate 41: today
      pulse 150: self_care
      pulse 151: today
  A feverish two-year-old's pulse limit is 140:
    age: 2y
    has: [fever]
    protocol: fever_under_five
    with:
      pulse 140: self_care
      pulse 141: today
  The under-five table ends at five:
    age: 5y
    has: [fever]
    protocol: fever_under_five
    with:
      pallor: self_care
      dry_mouth: self_care
  An adult's readings that score 3 on NEWS2 are not left at home:
    age: 40y
    has: [cough]
    protocol: vital_signs
    with:
      breathing_rate 8: ambulance
      breathing_rate 9: self_care
      breathing_rate 24: self_care
      breathing_rate 25: emergency
      pulse 40: today
      pulse 41: self_care
      pulse 130: self_care
      pulse 131: emergency
      systolic 90: today
      systolic 91: self_care
      systolic 219: self_care
      systolic 220: emergency
      temperature 35: emergency
      temperature 35.1: self_care
  Oxygen levels step down from home to an ambulance:
    age: 40y
    has: [cough]
    protocol: vital_signs
    with:
      oxygen_saturation 94: self_care
      oxygen_saturation 93: today
      oxygen_saturation 92: today
      oxygen_saturation 91: emergency
      oxygen_saturation 86: emergency
      oxygen_saturation 85: ambulance
  Low pressure with a fast pulse is shock:
    age: 40y
    has: [systolic 90]
    protocol: vital_signs
    with:
      pulse 110: today
      pulse 111: ambulance
  Blood sugar is dangerous at both ends:
    age: 40y
    has: [fatigue]
    protocol: vital_signs
    with:
      glucose 2.7: emergency
      glucose 2.8: self_care
      glucose 27.9: self_care
      glucose 28: emergency
  A newborn's limits are a pulse of 190 and 60 breaths:
    age: 2w
    has: [cough]
    protocol: vital_signs
    with:
      pulse 190: self_care
      pulse 191: today
      breathing_rate 60: self_care
      breathing_rate 61: emergency
  A baby's limits are a pulse of 180 and 55 breaths:
    age: 6mo
    has: [cough]
    protocol: vital_signs
    with:
      pulse 180: self_care
      pulse 181: today
      breathing_rate 55: self_care
      breathing_rate 56: today
  A toddler's limits are a pulse of 140 and 40 breaths:
    age: 2y
    has: [cough]
    protocol: vital_signs
    with:
      pulse 140: self_care
      pulse 141: today
      breathing_rate 40: self_care
      breathing_rate 41: today
  A four-year-old's limits are a pulse of 120 and 35 breaths:
    age: 4y
    has: [cough]
    protocol: vital_signs
    with:
      pulse 120: self_care
      pulse 121: today
      breathing_rate 35: self_care
      breathing_rate 36: today
  A schoolchild's limits are a pulse of 120 and 30 breaths:
    age: 8y
    has: [cough]
    protocol: vital_signs
    with:
      pulse 120: self_care
      pulse 121: today
      breathing_rate 30: self_care
      breathing_rate 31: today
  Blood pressure in pregnancy has tighter limits:
    age: 30y
    has: [pregnant, fatigue]
    protocol: pregnancy
    with:
      systolic 89: emergency
      systolic 90: self_care
      systolic 139: self_care
      systolic 140: today
      systolic 150: today
      systolic 151: emergency
      diastolic 89: self_care
      diastolic 90: today
      diastolic 109: today
      diastolic 110: emergency
  The same limits hold after birth:
    age: 30y
    has: [postpartum, fatigue]
    protocol: after_birth
    with:
      systolic 89: emergency
      systolic 90: self_care
      systolic 139: self_care
      systolic 140: today
      systolic 150: today
      systolic 151: emergency
      diastolic 109: today
      diastolic 110: emergency
  Bleeding is an emergency from 20 weeks:
    age: 30y
    has: [vaginal_bleeding]
    with:
      gestation 19: today
      gestation 20: emergency
  Tightenings are an emergency unless they ease with rest:
    age: 30y
    has: [gestation 32, contractions]
    with:
      contractions_ease_with_rest: today
      no contractions_ease_with_rest: emergency
      contractions_regular: emergency
  Chemotherapy makes mild illness urgent:
    age: 55y
    has: [chemotherapy]
    with:
      sore_throat: today
      chills: emergency
      temperature 37.6: emergency
      fever: emergency

floors:
  Numbness under a cast needs emergency care:
    {age: 27y, has: [cast_in_place, numbness], level: emergency}
  A small child who may have taken tablets needs emergency care:
    {age: 2y, has: [pills_unaccounted], level: emergency}
  A known stone with rigors needs emergency care:
    {age: 45y, has: [kidney_stone_history, flank_pain, rigors], level: emergency}
  Blood after throat surgery needs emergency care:
    {age: 9y, has: [throat_surgery, gum_bleeding], level: emergency}
  A bleed after throat surgery with faintness needs an ambulance:
    {age: 19y, has: [bleeding_after_throat_surgery, lightheaded], level: ambulance}
  A headache that the household shares needs emergency care:
    {age: 35y, has: [household_same_headache, headache], level: emergency}
  An INR over 5 needs advice today:
    {age: 78y, has: [very_high_inr], level: today}
  A blistered foot with diabetes needs care today:
    {age: 60y, has: [diabetes, foot_pain, rash_blisters], level: today}
  Weak legs after a blow to the head need an ambulance:
    {age: 21y, has: [head_injury, both_legs_weak], level: ambulance}
  A cold has no floor:
    {age: 30y, has: [runny_nose, sore_throat, cough], level: self_care}
  A hangover has no floor:
    {age: 25y, has: [recent_binge_drinking, headache, vomiting], level: self_care}
  Heavy chest pain that lasts needs an ambulance:
    {age: 55y, has: [chest_pain_pressure, chest_pain_over_15_minutes], level: ambulance}
  Jaw pain with a cold sweat needs an ambulance:
    {age: 65y, has: [jaw_pain, cold_sweat], level: ambulance}
  A drooping face needs an ambulance:
    {age: 35y, has: [face_droop], level: ambulance}
  A young adult's droop that takes in the forehead needs emergency care:
    {age: 35y, has: [face_droop_includes_forehead], level: emergency}
  An older person's droop needs an ambulance, forehead or not:
    {age: 70y, has: [face_droop_includes_forehead], level: ambulance}
  Stroke signs that have gone still need emergency care:
    {age: 68y, has: [neuro_symptoms_resolved], level: emergency}
  Fever with confusion needs an ambulance:
    {age: 75y, has: [fever, confusion], level: ambulance}
  Shaking chills with a collapse need an ambulance:
    {age: 50y, has: [rigors, fainting], level: ambulance}
  Hives with a wheeze need an ambulance:
    {age: 8y, has: [rash_hives, wheeze], level: ambulance}
  A drowsy child with a wheeze needs an ambulance:
    {age: 8y, has: [wheeze, drowsy], level: ambulance}
  Low sugar in someone who cannot swallow needs an ambulance:
    {age: 60y, has: [glucose 3.2, difficulty_swallowing], level: ambulance}
  A drowsy overdose needs an ambulance:
    {age: 20y, has: [overdose, drowsy], level: ambulance}
  An older person who cannot stand after a fall needs an ambulance:
    {age: 82y, has: [injury_fall, cannot_stand], level: ambulance}
  Severe, steady pain in late pregnancy needs an ambulance:
    {age: 30y, has: [gestation 34, abdominal_pain_severe, abdominal_pain_constant], level: ambulance}
  Confusion after stopping alcohol needs an ambulance:
    {age: 50y, has: [stopped_alcohol, confusion], level: ambulance}
  A temperature of 40 in the heat needs an ambulance:
    {age: 25y, has: [heat_exposure, temperature 40], level: ambulance}
  Chest pain and fever with sickle cell need an ambulance:
    {age: 20y, has: [sickle_cell, chest_pain, fever], level: ambulance}
  Breathlessness on dialysis needs emergency care:
    {age: 60y, has: [dialysis, breathlessness], level: emergency}
  Jaundice on the first day needs emergency care:
    {age: 2d, has: [jaundice_first_day], level: emergency}
  Later jaundice in a newborn is seen today:
    {age: 4d, has: [jaundice], level: today}
  A limping child with a fever needs emergency care:
    {age: 6y, has: [limp, fever], level: emergency}
  A groin lump with pain and vomiting needs emergency care:
    {age: 60y, has: [groin_lump, groin_pain, vomiting], level: emergency}
  A faint with an eating disorder needs emergency care:
    {age: 19y, has: [restricting_food, fainting], level: emergency}

support:
  Low mood alone shows no crisis contacts:
    {age: 30y, has: [low_mood], level: self_care, shows: []}
  Thoughts of suicide show crisis contacts:
    {age: 30y, has: [suicidal_thoughts], level: today, shows: [crisis]}
  Self-harm shows crisis contacts:
    {age: 15y, has: [self_harm], level: today, shows: [crisis]}
  A plan for suicide needs emergency care:
    {age: 30y, has: [suicide_plan], level: emergency, shows: [crisis]}
  An attempt needs an ambulance:
    {age: 30y, has: [suicide_attempt], level: ambulance, shows: [crisis]}
  Thoughts of suicide after birth need emergency care:
    {age: 30y, has: [postpartum, suicidal_thoughts], level: emergency, shows: [crisis]}
  A bruise on a baby who cannot move needs emergency care:
    {age: 5mo, has: [bruising], level: emergency, shows: [safeguarding]}
  A bruise on a baby who may not yet crawl is seen today:
    {age: 8mo, has: [bruising], level: today, shows: [safeguarding]}
  A toddler's bruise raises no concern:
    {age: 2y, has: [bruising], level: self_care, shows: []}
  A child's injury with no clear cause is safeguarded:
    {age: 6y, has: [injury_unexplained], level: today, shows: [safeguarding]}
  Abuse in pregnancy needs emergency care:
    {age: 28y, has: [abuse_at_home, pregnant], level: emergency, shows: [safeguarding]}

# Words that all the shared care advice together must, and must not, hold.
care:
  A healthy adult is offered the usual remedies:
    age: 30y
    says: [Paracetamol (acetaminophen) can help, if ibuprofen is safe, drink with honey]
    never: [baby, Do not start ibuprofen]
  A young baby is offered no medicine, honey or extra water:
    age: 2mo
    says: [Give no medicine, Never give honey, usual milk feeds]
    never: [acetaminophen, if ibuprofen is safe, drink with honey, Drink often, More water, antihistamine, antacid]
  An older baby gets children's paracetamol, and still no honey:
    age: 9mo
    says: [Children's paracetamol, Never give a child aspirin, Never give honey]
    never: [Follow the packet, drink with honey, Gargling]
  Pregnancy rules out ibuprofen and unchecked antihistamines:
    age: 30y
    has: [pregnant]
    says: [Paracetamol (acetaminophen) can help, Do not start ibuprofen, before using any allergy medicine]
    never: [if ibuprofen is safe, about an antihistamine]
  A blood thinner rules out ibuprofen and adds advice on bleeding:
    age: 70y
    has: [anticoagulant]
    says: [Do not start ibuprofen or aspirin, bruising keeps growing, Press on any bleeding]
    never: [if ibuprofen is safe]
  Chemotherapy rules out medicines that would hide a fever:
    age: 55y
    has: [chemotherapy]
    says: [before taking any painkiller]
    never: [acetaminophen, if ibuprofen is safe]
