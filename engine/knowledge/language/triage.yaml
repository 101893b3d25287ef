# What a nurse or a crew describes without naming it. Only a triage note is read this way: see docs/acuity.md.
#
#   (a|b)  either     bleed*  any ending     pills?  the s or not     $kind  one of `kinds`
#   a .. b  with up to four words between                 $number  a number
#   a + b  near each other in a sentence, in any order       + !c     with no c near  a & b    b anywhere in the note
#
# Words match as they are typed. Articles, possessives and sides may stand between them.
kinds:
  cannot: cannot|can't|cant|can not|could not|couldn't|unable to|not able to|not been able to|won't|will not|would not|
        wouldn't|does not|doesn't|did not|didn't|no longer|fails to
  unable: cannot|can't|cant|can not|could not|couldn't|unable to|not able to|not been able to
  barely: barely|hardly|scarcely|minimally
  him: him|her|them|patient|child|baby|infant
  is: is|are|was|were|looks|look|looked|appears|appear|appeared|seems|seemed|became|becomes|becoming|turned|turning|
        went|gone|remains|getting|been|feels|felt
  very: very|extremely|increasingly|quite|markedly|profoundly|unusually|so|more|really|now|still|visibly|obviously
  crew: ems|emts?|paramedics?|medics?|ambulance|crew|rescue squad|squad|helicopter|life flight|medevac|(als|bls) (unit|
        crew)|firefighters?|fire department|first responders?
  police: police|officers?|deput(y|ies)|sheriff*|troopers?|law enforcement|cops?|pd
  partner: husband|wife|boyfriend|girlfriend|partner|spouse|ex|fiancee?|stepfather|stepdad|caregiver|carer
  trunk: chest|abdomen|belly|stomach|gut|neck|throat|head|face|skull|flank|back|torso|groin|sternum|ribs?|thorax|pelvis|
        temple|armpit|axilla|quadrant
  limb: arms?|forearms?|legs?|hands?|foot|feet|thighs?|calf|shin|wrists?|ankles?|elbows?|knees?|limbs?|extremit*|
        shoulders?
  digit: fingers?|thumbs?|toes?|digits?|fingertips?|pinky|pinkie
  eye: eyes?|eyeball|cornea|globe
  vehicle: cars?|trucks?|suv|van|bus|vehicles?|pickup|semi|train|taxi|lorry|tractor|forklift|automobile|auto|minivan
  ride: motorcycl*|motorbike|dirt bike|atv|four wheeler|quad|snowmobile|moped|horse|bull|jet ski
  crash: crash*|collision|collided|mvc|mva|mcc|rtc|accident|wreck*|hit|struck|slammed|driver|passenger|rider
  height: roof|rooftop|balcony|scaffold*|window|bridge|overpass|cliff|tree|tree stand|deer stand|loft|fire escape|
        bleachers|(second|third|fourth|2nd|3rd|4th) (floor|story|storey)|extension ladder|top of ladder|ski lift
  pills: pills?|tablets?|capsules?|medications?|medicines?|meds|prescriptions?|vitamins?|gummies|edibles?|pillbox|
        blister pack|patch|patches|syrup|tylenol|acetaminophen|aspirin|advil|motrin|ibuprofen|benadryl|iron|tabs|apap
  poison: bleach|lye|drano|drain (cleaner|opener)|(oven|toilet|bowl|glass|floor) cleaner|cleaning (fluid|product*|
        solution|supplies)|antifreeze|coolant|gasoline|petrol|kerosene|(lamp|torch|tiki) (oil|fuel)|lighter fluid|
        paint thinner|turpentine|pesticide|insecticide|weed ?killer|rat poison|poison|(laundry|detergent|dishwasher|
        tide) pods?|detergent|washer fluid|rubbing alcohol|(vape|nicotine) (juice|liquid)|furniture polish|mothballs?|
        camphor|wintergreen|wild mushrooms?|chemicals?|solvent|acid|ammonia|hand saniti(z|s)er|mouthwash|
        unknown (liquid|substance|berries|plant)|pine sol|fabuloso|windex|clorox|lysol|cleaner|degreaser|
        nail polish remover|essential oils?|(tea tree|eucalyptus|baby|motor) oil|visine|brake fluid|methanol|moonshine|
        oleander|foxglove
  caustic: $poison|cleaner|cleanser|alkali*|lime|cement|concrete|mortar|plaster|easy off|clorox|lysol|chlorine|
        degreaser|fertili(z|s)er|battery|super ?glue|pool shock|disinfectant|peroxide|mace|pepper spray
  swallowed: swallow*|ingest*|ate|eaten|eating|drank|drunk|drinking|chew*|gulp*|sip|sipped|swig|downed|took|taken
  bleeding: bleed*|bled|blood|ha?emorrhag*
  pouring: spurt*|pulsat*|pumping|gush*|pouring|squirt*|profuse*|brisk*|uncontroll*|massive*|soak* through|saturat*|
        $cannot (stop|be stopped|be controlled|get it to stop)|not (stopping|controlled)|despite .. pressure
  stopped: stopped|controlled|resolved|slowed|subsided
  pale: pale|pallor|ashen|gr(a|e)y|gr(a|e)yish|pasty|white as .. (sheet|ghost)|sallow|washed out
  sweaty: diaphore*|clammy|sweaty|sweating|drenched|(soaked|dripping) (in|with) sweat|moist
  blue: blue|bluish|cyanotic|cyanosis|dusky|purple
  breathing: breath*|respirations?|resps|respiratory effort
  pain_stimulus: pain|painful stimul*|noxious stimul*|sternal rub|rub* sternum|pinch*|nail ?bed pressure|deep pain|
        trapezius squeeze|needle stick|iv start
  rouse: wake|waken|awaken|awakened|woken|rouse|roused|arouse|aroused
  shaking: jerking|convulsing|seizing|twitching|fitting|tonic clonic (activity|movements?)|seizure activity
  psychiatric_drug: zyprexa|olanzapine|risperdal|risperidone|haldol|haloperidol|seroquel|abilify|clozaril|clozapine|
        geodon|invega|lithium|antipsychotics?|psych* (meds|medications?|medicines?)
  surgery: surgery|surgical|operation|incision|post ?op*|c section|laparotomy|staples|sutures
  asks: wants?|wanted|needs?|needed|request*|ask* for|would like|like to (get|have)|here for|came for|comes for|
        looking for|hoping for|is due for
  normal: normal|wnl|within normal (limits|range)|stable|unremarkable|fine|good|ok|okay|age appropriate|at baseline
  rated: rapid|fast|slow|weak|thready|irregular*|regular|bounding|labou?red|shallow|deep|elevated|racing|low|high|up|
        down
  about: at|of|to|about|around|near|over|in|only|is|was|and about|and around|at about|between
  violence: punched|kicked|beaten|beat up|struck|hit|assaulted|attacked|jumped by|head butted|stomped|slapped
  drug: $pills|$psychiatric_drug|xanax|valium|ativan|klonopin|ambien|benzo*|*azepam|*azolam|oxy|oxys|
        oxycodone|oxycontin|
        percocets?|vicodin|norco|methadone|suboxone|morphine|fentanyl|tramadol|elavil|*triptyline|wellbutrin|bupropion|
        prozac|zoloft|celexa|lexapro|effexor|trazodone|antidepressants?|adderall|ritalin|clonidine|*olol|cardizem|
        diltiazem|verapamil|norvasc|amlodipine|digoxin|lanoxin|coumadin|warfarin|glipizide|glyburide|metformin|insulin|
        lantus|humalog|novolog|depakote|tegretol|dilantin|gabapentin|flexeril|soma|aleve|excedrin|coricidin|nyquil|
        robitussin|unisom|paracetamol
  opioid: morphine|dilaudid|hydromorphone|oxy|oxycodone|oxycontin|percocets?|vicodin|norco|fentanyl|methadone|ms contin|
        opioids?|narcotics?|pain (pills?|meds|medications?|medicines?|regimen)
  gave: gave|given|giving|pushed|administered|received|got|started|placed|treated with|hung
  many: 1(0|1|2|3|4|5|6|7|8|9)|(2|3|4|5|6|7|8|9)(0|5)|100|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|hundred|
        dozens?
  cutter: chain ?saw|(table|circular|band|skill|miter|power) saw|saw blade|lawn ?mower|mower|snow ?blower|log splitter|
        (meat|angle) grinder|propeller|auger|(punch|hydraulic|printing) press|machete|axe
  relative: son|daughter|grandson|granddaughter|nephew|niece|father|mother|parents?|family|aide|$partner

background: [history, hx, pmh, pmhx, takes, taking, uses, carries, prescribed, tetanus, rabies, protocol, prophylaxis]

readings:
  # What the note itself takes back
  - finding: breathlessness_severe
    withdraws: true
    says:
      - (speak*|talk*) in (full|complete|whole) sentences + !$cannot|not|$barely|trouble|difficulty|struggl*|was|
        earlier|until
  - finding: wound_bleeding_heavily
    withdraws: true
    says:
      - bleeding .. $stopped|stopped bleeding
        + !(not|$cannot|hasn't|isn't|poorly|$barely|never) .. $stopped|tourniquet|again|restart*|until
  - finding: drooling_cannot_swallow_saliva
    withdraws: true
    says:
      - (is|are|able to) (handl*|manag*|swallow*|control*|tolerat*) (saliva|secretions)
        + !$cannot|not|$barely|trouble|difficulty
  - finding: injury_high_energy
    withdraws: true
    when: suture_removal
    says:
      - (days|weeks?) ago|last week
  - finding: memory_loss
    withdraws: true
    says:
      - $cannot (remember|recall) .. (tetanus|name of|last period)

  - finding: unresponsive
    withdraws: true
    when: {any: [head_injury_knocked_out, seizure, fainting]}
    says:
      - (was|were) (unconscious|unresponsive|out) for .. (seconds|minutes?) + !still|remains|again
  - finding: seizure_ongoing
    withdraws: true
    says:
      - seizures?|convulsions?|fit + lasted|lasting & (now|currently) .. (alert|awake|sleepy|drowsy|postictal|
        post ictal|oriented|crying) + !again|another|still
  - finding: wound_stab_or_gunshot
    withdraws: true
    when: {any: [suture_removal, wound_check]}
    says:
      - (days|weeks?) ago|last week
  - finding: drooling
    withdraws: true
    says:
      - (is|are|able to) (handl*|manag*|swallow*|control*|tolerat*) (saliva|secretions) + !$cannot|not|$barely|trouble|
        difficulty|drool*
  - finding: injury_fall
    withdraws: true
    says:
      - (stump|tube|catheter|scab|tooth|filling|crown|stitch*|staples?|dressing|bandage|nail|trach) fell (off|out)
        + !when|after|and (fell|hit)
  - finding: sickle_cell
    withdraws: true
    says:
      - sickle (cell trait|trait)
  - finding: drowsy
    withdraws: true
    when: needs_sedation
    says:
      - (need*|requir*) .. sedat* & $cannot lose consciousness|no loc|alert
  - finding: nosebleed_wont_stop
    withdraws: true
    says:
      - (has|had|now|since|that|which) $stopped + !not|again|restart*|never
  - finding: not_breathing
    withdraws: true
    when: {any: [pregnant, vaginal_bleeding]}
    unless: {any: [unresponsive, resuscitated]}
    says:
      - no (heartbeat|heart beat|heart tones|cardiac activity) + seen|ultrasound|scan|doppler|obstetric*|midwife|fetal
  - finding: seeing_things
    withdraws: true
    says:
      - seeing (other (people|women|men)|someone else)
  - finding: resuscitated
    withdraws: true
    when: defibrillator_shock
    unless: {any: [unresponsive, not_breathing, fainting]}
    says:
      - icd|aicd|(his|her|my|implanted|internal|*'s) defibrillator + !cpr|compressions|arrest*|rosc|$crew

  # Vital signs in prose
  - finding: systolic
    within: [40, 300]
    says:
      - (bp|blood pressure) ($number/|$about $number/)(24|52)
      - (bp|pressure) .. $about $number (over|by palp*|palp*|systolic)
  - finding: pulse
    within: [20, 300]
    says:
      - (hr|heart rate|pulse|heartbeat) ($is $rated|$rated|$is $rated and $rated|drops?|dropp*|climb*|jump*|
        rose) $about $number
      - (sinus tach*|sinus brady*|svt|a ?fib|flutter|rhythm|v ?tach|rvr|tachy|brady) ($about|with rate $about|
        rate $about) $number
      - (monitor|strip|ekg|ecg) .. rate $about $number
  - finding: breathing_rate
    within: [4, 90]
    says:
      - (rr|respirations|resps|respiratory rate|breathing) ($is $rated|$rated|$is $rated and $rated) $about $number
        + !(am|pm|o'clock|hours?|days?)
      - breathing at rate of $number|tachypn* $about $number
  - finding: oxygen_saturation
    within: [40, 100]
    says:
      - (spo2|sats?|satting|saturat*|oximet*|pulse ox|o2) .. ($number|$number percent) + !lit*|l|lpm
      - "$number% on (room air|ra|(1|2|3|4|5|6|10|15) ?(l|lit*)|oxygen|nasal|mask|non ?rebreather)"
      - (spo2|sats?|saturations?|pulse ox) on .. (air|ra|oxygen|l|liters|arrival) $about $number
      - $number% on (nrb|nc|usual|home|bipap|cpap|baseline)
      - "$number% (ra|room air|(1|2|3|4|5|6|10|15) ?(l|lpm)|nc|nrb)"
  - finding: glucose
    within: [35, 2000]
    scale: 0.0555
    says:
      - (glucose|sugars?|bg|bgl|bs|fsbs|finger ?stick|accu ?chec?k|glucometer|meter|d ?stick) ($number|($about|
        $is $about|reads?) $number)
  - finding: coma_score
    within: [3, 15]
    says:
      - glasgow ($number|$about $number|score $about $number)
  - finding: pain_score
    within: [0, 10]
    says:
      - (rat(es?|ed|ing) (pain|it)|pain (level|score|scale|rating)) ($number|(as|at|of|is) $number)
      - pain .. $number of 10
  - finding: crash_speed
    within: [5, 200]
    scale: 1.609
    says:
      - "$number ?(mph|miles (an|per) hour) + fell|thrown|jumped|lost control|rolled|wiped out|rear ended|t boned|
        traveling|going"
      - $number ?(mph|miles (an|per) hour) + $ride|$crash|versus|vs

  # How they came, and how they look
  - finding: arrived_by_ambulance
    says:
      - (by|via|per|with|from|in) ($crew|stretcher|gurney)
      - $crew (arriv*|bring*|brought|present*|report*|radio*|call*|transport*|roll*|wheel*|found|state*|say*|said|gave|
        deliver*|tell*)
      - (call*|dial*|phoned|activated) (911|999|9 1 1|$crew)
      - biba|en route|on (stretcher|gurney)|prehospital|ems|paramedics?|medics
  - finding: brought_by_police
    says:
      - (by|with|via) .. $police + brought|arriv*|present*|escort*|accompanied|picked up|found|bib
      - $police (arriv*|bring*|brought|escort*|present*|found|picked|were called|was called)
  - finding: vitals_called_normal
    says:
      - (vitals?|vitals? signs|vs|obs|observations) .. $normal
      - $normal (vitals|vital signs|obs)
      - vss|avss
      - no abnormal vital*
  - finding: pallor
    says:
      - ($is|$very) (pale|ashen|pasty|gr(a|e)y|white as .. (sheet|ghost))
        + !stool*|discharge|hair|urine|tonsil*|nail*|$digit|$limb|vision
      - (skin|colou?r|face|complexion) .. (pale|ashen|pasty|gr(a|e)y|poor)
  - finding: cold_sweat
    says:
      - $sweaty + $pale|cool|cold + !night*|lesions?|mucous|membranes
  - finding: sweating
    says:
      - (drenched|soaked|dripping|covered|bathed|beaded) (in|with) (sweat|perspiration)
      - perspiring|diaphoretic
  - finding: feels_very_ill
    says:
      - (looks?|appears?|looking|appearing) .. (toxic|septic|shocky|deathly|moribund)
      - (looks?|appears?) ($very|acutely|critically|seriously) (ill|sick|unwell|bad)
      - (sick|ill|unwell|toxic) (looking|appearing)
      - (looks?|appears?) (ill|sick|unwell|poorly)
  - finding: severe_distress
    says:
      - (scream*|moan*|groan*|howl*|wail*|sobbing|thrash*|rolling|rocking|crying|in tears)
        + pain|agony|clutching|holding + !ear*|tooth|shot*
      - $unable (sit|lie|keep|stay|hold) still|$unable (get|find) comfortable + pain|holding|clutching
      - (curled|lying) .. (fetal position|in ball)|bent (over|double) (in|with) pain
      - (begs?|begging|pleads?|pleading) + pain|do something|help|make it stop|relief
      - (paces|pacing|kneels?|kneeling|on all fours|on (hands and knees|floor)|hunched|squirm*) + holding|clutching|
        gripping|grabbing + side|flank|belly|abdomen|stomach|back|groin|head
      - $unable (sit|stand|speak|talk|answer|walk) + (because of|from|due to|through) pain + !knee|ankle|foot|hip|toe|
        back|leg|tooth|throat
      - (excruciating|unbearable|intractable|agoni(z|s)ing) + tearful|crying|sweat*|diaphor*|pale|vomit*|shaking|grimac*
  - finding: distraught
    says:
      - distraught|hysterical*|(sobbing|crying|screaming|weeping|shaking) uncontrollably|$unable (be calmed|calm down|
        stop crying)
      - (severe*|extreme*|acute*) (emotional|psychological) distress|acute grief
    unless: age < 12y

  # Airway and breathing
  - finding: resuscitated
    says:
      - (push*|pump*|press*) on chest + $crew|bystander*|nurse|lifeguard + !pain*|hurt*|tender*
      - (doing|did|giving|gave|began|begun|start*|perform*|continu*|receiv*|ongoing|initiated|needed|required) .. (cpr|
        compressions)
      - (cpr|compressions) .. (in progress|started|begun|initiated|ongoing|given|done|performed|continu*)
      - (shocked|defibrillated) + aed|$crew|(in|at) (field|scene)
      - (in|into|suffered) (full|cardiac|cardiopulmonary|respiratory) arrest|(has|had|just|then) (coded|arrested)
        + !$police|for|jail
      - (got|get|regained|restored) (pulses?|heartbeat) back|lost pulses
  - finding: airway_supported
    says:
      - (squeez*|using|with) .. (bag|ambu) + face|mask|breath*|ventilat*
      - bagging|being bagged|rescue (breaths|breathing)|mouth to mouth|breathing for $him|jaw thrust
      - (on|attached to) (ventilator|vent) + transfer*|arriv*|$crew + !home|chronic*|dependent
      - (breathing|et) tube .. (placed|in place|inserted)|(placed|inserted) (breathing tube|advanced airway)
      - intubated + $crew|scene|field|arriv*|transfer*|flown + !never|previous*|last|before|past|prior
      - (needs?|requir*) .. (intubation|airway support|ventilat*) + !never|previous*|last|before|past|prior
      - (on|placed on|started on|started) (cpap|bipap|niv) + $crew|arriv*|edema|distress|fail* + !home|night*|sleep*|
        uses
      - (are|is|were) ventilating|sedated and paraly(z|s)ed
  - finding: choking
    says:
      - (clutching|grabbing|grasping) .. (throat|neck) & $cannot (speak|talk|cough|breathe|make .. sound)
      - heimlich|abdominal thrusts|back blows & $cannot (speak|talk|cough|breathe|cry|make .. sound)|unsuccessful*|
        without success
  - finding: breathing_failing
    says:
      - $barely (breathing|moving .. air|taking .. breath*)|chest .. $barely (moving|rising|moves|rises)
      - (takes|taking|only) .. breath .. every .. seconds
      - (occasional|infrequent|irregular|agonal|gasping|slow|weak|ineffective|snoring) (gasps|breaths|respirations)
      - $breathing ($is|$is $very) (slow and|irregular and|agonal|ineffective|shallow and (slow|irregular))|
        breathing irregularly
      - (tiring|tired) out|wearing out|exhausted|fatiguing|too tired to + $breathing|wheez*|asthma*|retract*
        + !exertion|walk*|stairs
      - (periods?|spells?|episodes?) of apno?ea + triage|now|arrival|here
      - (silent|quiet) chest|no (audible breath sounds|air entry)
      - $barely any air|(little|poor|minimal) air (movement|exchange|entry) + drowsy|sleepy|tir*|exhaust*|confus*|speak|
        silent
      - (tiring|fatiguing) + cpap|bipap|mask|sats?|spo2
  - finding: breathing_failing
    when: {all: [{any: [asthma_history, copd_history]}, {any: [drowsy, confusion, lethargic]}]}
    says:
      - no longer wheezing|wheez* .. (stopped|quiet*|disappeared)
  - finding: breathlessness_severe
    says:
      - (one|two|single|1|2|1 2|one or two|one to two) words? (at time|sentences|answers|responses|dyspno?ea|per breath|
        between breaths)
      - $unable (speak|talk|finish|complete) .. sentences?
      - (gasping|fighting|struggling|starving) (for|to) (air|breath*|get air)|air hunger
      - (severe|bad|life threatening) (asthma|copd) (attack|exacerbation|flare)|status asthmaticus
  - finding: laboured_breathing
    says:
      - tripod*|pursed lip*|bolt upright|accessory muscles?|retracting|retractions|belly breathing|tracheal tug|
        sniffing position
      - (skin|ribs|chest|neck) .. (pull*|suck*|sink*|tug*|caving) in + !cough*
      - (working|works|laboring|labouring) .. (to breathe|breathing)|(labou?red|distressed) $breathing|
        $breathing .. labou?red + !non|unlabou?red
      - (speak*|talk*) .. (short|broken|few word|two word|three word|3 word) (phrases|sentences|bursts)|
        between (breaths|gasps)
      - (in|acute|obvious|significant|some) respiratory distress
      - (incr*|inc|marked|mod*) wob|resp distress|(subcostal|intercostal|sternal|supraclavicular) (rtx|recession*)
      - (stops?|stopping|paus*) .. (for breath|to breathe|every few words|between words|mid sentence)
  - finding: stridor
    says:
      - stridor*|crowing
      - (high pitched|harsh|squeak*|whistling|rasping) (noise|sound)s? + inhal*|breath* in|inspir*|(each|every) breath
      - (harsh|high pitched|squeak*|crowing|barking|raspy) (noise|sound)s? + breath*
  - finding: blue_lips
    says:
      - (lips|face|mouth|colou?r|skin|he|she|baby|infant|child|patient) .. $is $blue
        + !black and|bruis*|$limb|$digit|spots?|rash
      - (turn*|going) $blue + !$limb|$digit|bruis*|toilet|urine
      - (dusky|cyanotic) + !$limb|$digit|stoma|flap
      - blue (and|around) (limp|floppy|not|lips|mouth)
  - finding: throat_tightness
    says:
      - (throat|airway) .. (closing|close up|swelling|swollen shut|tight*|constrict*) + !sore|strep|glands?|tonsil*
      - throat .. (feels?|felt|feeling) (funny|strange|weird|thick|fuzzy|like .. closing)
      - (swollen|swelling of|edematous) (uvula|palate|epiglottis)|uvula .. (swollen|swelling|edema*)
  - finding: tongue_swelling
    says:
      - tongue .. (swollen|swelling|twice|thick|huge|enlarged|protrud*|too big)
  - finding: drooling_cannot_swallow_saliva
    says:
      - $unable (swallow|handle|manage|control) .. (saliva|spit|secretions)
      - spitting .. into (cup|basin|bag) + !blood*
  - finding: cough_after_choking
    when: {any: [cough, wheeze, stridor, breathlessness]}
    says:
      - (choked|gagged|choking|aspirated|inhaled) + peanuts?|nuts?|popcorn|toy|bead|coin|carrot|grape|seeds?|hot dog|
        candy|pin|lego
  - finding: smoke_inhalation
    says:
      - (house|apartment|building|structure|kitchen|trailer|car) fire
        + pulled|rescued|trapped|escaped|inside|found|smoke|cough*|from
      - burning (house|building|apartment|car|home)|smoke filled|(breathed|inhaled|breathing) .. smoke
      - (in|from|fighting|during|escap*) (fire|blaze) + cough*|headache|breath*|hoarse|dizzy|mask
      - overcome by|(manhole|silo|sewer|confined space|septic tank|manure pit) + fumes|gas|collapsed|found
      - blaze|wildfire|(house|structure|building) fire + cough*|headache|breath*|hoarse|dizzy|wheez* + !years?|months?
  - finding: airway_burn
    says:
      - soot*|singed|carbonaceous|charred + nose|nasal|nostrils?|nares|mouth|face|eyebrows?|beard|mustache|sputum|
        tongue|lips
      - burn*|black*|soot* + nostrils?|nose|lips|mouth & flash*|flames?|fire|ignit*|smoke|explo*
      - eyebrows?|eyelashes|beard|mustache|nose hairs?|nasal hairs? + gone|burn*|singed|scorched & gasoline|fire|
        flames?|flash*|lit|grill|propane|ignit*|explo*
  - finding: near_drowning
    says:
      - pulled|found|rescued|fished + pool|lake|pond|river|bathtub|tub|ocean|surf|water|bucket
        + bottom|under*|face down|floating|limp|blue|submerged
      - submer(ged|sion)|(was|went) underwater for

  # Circulation
  - finding: circulation_failing
    says:
      - $unable (get|obtain|measure|palpate|hear|find|record) (blood pressure|bp|pressure)
      - (blood pressure|bp|pressure) .. (unobtainable|undetectable|unreadable|unmeasurable|not palpable|won't register)
      - (weak|faint|feeble) .. (rapid|fast) pulse|(rapid|fast) .. (weak|faint|feeble) pulse|pulses? .. (weak and (rapid|
        fast)|(rapid|fast) and (weak|faint))
      - pulses? .. $barely (palpable|felt|there) + !$limb|pedal|distal
      - (anaphylactic|septic|cardiogenic|neurogenic|hypovola?emic|ha?emorrhagic|decompensated|signs of) shock|shocky
      - hypoperfus*|poorly perfused|poor perfusion + !$limb|$digit
      - (fluid|volume|blood) resuscitation|(fluids?|ivs?|saline) .. wide open|(uncrossmatched|o negative) blood|
        levophed|epi* drip
      - no (blood pressure|bp) (obtain*|record*|measur*|could)
      - (pacing|paced) + external*|transcutaneous*|pads + !room|floor|hall*
  - finding: wound_bleeding_heavily
    says:
      - $bleeding + $pouring + wound|cut|lacerat*|gash|fistula|graft|shunt|stump|incision|varicose|artery|dressings?|
        towels?|$limb + !$stopped|vagina*|nose*
      - arterial (bleed*|spray)|pool of blood|lost .. lot of blood
      - graft|fistula|stoma site|arter*|aortic|dialysis (access|site|shunt) + bleeding|ha?emorrhag* + !$stopped|anal|no
  - finding: nosebleed_wont_stop
    when: nosebleed
    says:
      - $pouring
      - (still|actively|continues to) bleed*|for .. hours
  - finding: swelling_expanding
    says:
      - (rapidly|quickly|fast|visibly) (enlarging|expanding|growing|swelling)|expanding|pulsatile|getting bigger by
        + ha?ematoma|swelling|lump|mass|bulge + groin|neck|throat|cath*|puncture|$surgery|thigh
      - growing|enlarging|getting (bigger|larger)|expanding|throbbing|pulsing + lump|swelling|bulge|bruise|mass + groin|
        wrist|site & stent|cath|catheteri*|angio*|ablation|tavr
      - neck + fuller|bulging|tight*|swelling|swollen|bigger & (carotid|thyroid|neck) (operation|procedure|surgery)
  - finding: wound_burst
    says:
      - $surgery|wound + (burst|split|popped|came|ripped|tore|broke) (open|apart)|dehisc*
        & bowel|intestines?|organs?|insides|omentum|guts
      - (bowel|intestines?|organs|omentum) .. (visible|protruding|showing|exposed|hanging out|coming out)
      - (belly|abdominal|stomach|chest|sternal|laparotomy|c section) (incision|wound) .. (opened|split|burst|popped|
        gave way|came apart) + !small|little|slight*|edge|corner|cm
      - eviscerat*
  - finding: vomiting_blood
    says:
      - (vomit*|thr(ew|ow*) up|emesis|puk*) .. (blood|bloody|coffee grounds?|clots)
      - coffee grounds? (emesis|vomit*|material)
  - finding: black_stool
    says:
      - stools?|bowel movements?|bms?|poop|diarrh* + tar|tarry|black|melanotic
      - (gi|gastrointestinal) (bleed*|ha?emorrhage) + !lower
      - stools?|bowel movements?|bms?|poop + (like|looks?|looked) .. (jam|coffee|motor oil|licorice|molasses)
  - finding: blood_in_stool_heavy
    says:
      - stools?|bowel movements?|rectum|rectal*|toilet|diarrh*|commode
        + maroon|clots|(full of|filled with|large amounts? of|lot of|cups? of) .. blood + !vagina*|period|urin*|pregnan*
  - finding: chest_pain
    says:
      - (elephant|weight|vise|vice|band|brick|someone|something|truck) .. (on|around|across) chest
        + !fell|dropped|hit|rash|struck|landed
      - heav*|squeez*|pressure|crushing|discomfort|aching|ache|fullness
        + (under|behind|beneath|below) (breastbone|sternum)|substernal*|midsternal|retrosternal
      - (clutching|clutches|grabbing|fist (to|over|on)) chest|angina + !stable
      - (took|taken|used|tried|after|despite) .. (nitro|nitros|nitroglycerine?|ntg|gtn)
      - $gave .. (nitro*|ntg|gtn)|(asa|aspirin) and .. (nitro*|ntg|gtn)|(sprays?|doses?|tabs?) of (nitro*|ntg|gtn)
      - (rubs?|rubbing|holding|holds|points? to|pointing to|hand on) .. (breastbone|sternum|(middle|center|
        centre) of chest) + !hit|fell|struck|rash|unrespon*|respon*
      - burn*|pain|tight* + (under|behind|beneath) (breastbone|sternum)
  - finding: dangerous_rhythm
    says:
      - wide complex|torsades?|(runs? of|sustained) (vt|v tach)|mobitz (ii|2)|(3rd|third) degree .. block
      - (in|shows?|showing) (vt|vf)|vt on (monitor|ekg|ecg)
  - finding: very_fast_pulse
    says:
      - svt|rvr|rapid (a ?fib|af|atrial (fib*|flutter)|ventricular (rate|response))|too fast to count
  - finding: defibrillator_shock
    says:
      - icd|aicd|defibrillator|defib + fired|firing|went off|gone off|going off|shock*|discharg*|zapped|kicked|jolt*
  - finding: limb_circulation_lost
    says:
      - ($unable (find|feel|palpate|doppler|detect|get)|no|absent|without|diminished|weak|faint) .. pulses?
        + $limb|$digit|pedal|distal|dorsalis|popliteal
      - $limb|$digit + $is (cold|cool) + $pale|$blue|white|mottled + !skin|sweat*|diaphor*|outside|weather
      - skin + tent*|stretched (white|tight)|blanch* + bone|fractur*|broken|deform*
      - (cold|cool) + $blue|pale|white|mottled + hand|foot|leg|arm|extremity + pain*|numb
        + !outside|weather|skin|sweat*|hands|feet|fingers
      - fractur*|dislocat*|deform* + (weak|faint|no|absent|diminished|decreased) pulses?
      - $limb|$digit + (paler|whiter|colder|cooler|bluer|darker) than + other|left|right|opposite
      - (foot|hand|leg|arm|toes|fingers) (is|are|was|turned|went|looks?|has turned|have turned) ($blue|white|waxy|
        mottled|gr(a|e)y) + pain*|numb*|cold|cool|cast|splint|cut|deform*|sudden* + !bruis*|black and|outside|weather|
        raynaud*|warm*
      - cast|splint + $digit|hand|foot + $blue|cold|white|pale + !warm|pink|wet|bruis*
      - (no|absent|without) (dp|pt|radial|distal) (pulses?|signal)
      - (foot|leg|hand|arm) (went|turned|became|has gone) (cold|white|blue|dead) + pain*|numb*|sudden* + !outside|
        weather|asleep

  # Brain and mind
  - finding: unresponsive
    says:
      - $cannot (be $rouse|$rouse) + !sleep apnea|on time|alarm|night|pain
      - $cannot (respond|react|stir|move|flinch|withdraw) (to|when|with|at) .. ($pain_stimulus|voice|name|shak*|shout*|
        anything|stimul*)
      - no (response|reaction) (to|when|with) .. ($pain_stimulus|voice|name|shak*|stimul*)
      - $cannot open eyes (or|and) (speak|talk|respond|move)|lifeless|(remains|still) (unconscious|out)
      - $cannot (respond|react|cry|flinch) (to|with|during) .. (stick|needle|iv|io)
  - finding: responds_to_pain_only
    says:
      - (respon*|react*|moan*|groan*|grimac*|withdraw*|rous*|arous*|stir*|open* eyes|locali(z|s)*) .. (to|with|from|
        when|on) .. $pain_stimulus + only|just|but|$barely + !medic*|pills?
      - (respon*|moan*|groan*|grimac*|withdraw*|rous*|arous*) (to|from) (pain|painful stimul*|noxious|sternal rub|
        deep pain) + !medic*|pills?|meds|relie*
  - finding: hard_to_wake
    says:
      - (hard|harder|difficult|difficulty|trouble|tough) .. ($rouse|waking|rousing|arousing|keep* .. awake|
        stay* awake) + !morning*|school|work
      - somnolent|$barely (awake|arousable|rousable|conscious|responds?)|$unable (stay|keep $him) awake|(falls?|falling|
        drifts?|nods?) .. (mid sentence|while talking|between questions)
      - (keeps?|kept) (dozing|nodding|drifting|falling asleep|falling back)|only (grunts?|moans?|groans?|mumbles?)
  - finding: listless
    says:
      - ($is|$very) (listless|sluggish|groggy|dazed|lethargic) + !morning*|bowel*|pupils?|refill
      - slow to (respond|answer|react)|(sleepier|more (sleepy|drowsy)|less (alert|responsive|awake)) than
      - $cannot (make eye contact|track|interact|cry|react|fuss|protest)
        + iv|needle|stick|exam*|parents?|mother|mom|weighed|undressed
      - eyes (half (open|closed|shut)|glazed|glassy|rolling)|(too weak|no energy) to (cry|stand|sit|hold head)
      - $cannot (object|resist|protest|flinch|fight|struggle|notice|mind) + thermometer|exam*|needle|stick|iv|cuff|swab
        & age|old|toddler|baby|infant
      - (answers?|responds?|responding|answering) (slowly|sluggishly)|closes eyes between
  - finding: confusion
    unless: {any: [mental_state_usual, age < 3y]}
    says:
      - (not|isn't|wasn't|hasn't been) (acting|behaving) (right|normally|like (him|her)self|(him|her)self|
        appropriately) + !sleep*
      - $cannot (know|recogni(z|s)e|remember|tell you|say|state) (who|where|address|what (day|year|month)|name|date|
        year|family|wife|husband|daughter|son)
      - (acting|behaving|talking) (strange*|odd*|funny|bizarre*|weird*|crazy|out of head)|(is|seems|seemed|appears|
        found|more) altered
      - oriented (only to|to (person|self|name) only|x ?(1|2|one|two))|(a&o|ao|a/o) ?x ?(1|2)
      - (thinks|believes|says) (it is|it's) (19*|year)|(change|decline|decrease) in (mental status|mentation|alertness|
        level of consciousness|loc)
      - (ask*|repeat*) .. same questions?|repetitive question*|perseverat*
      - (seems?|seemed|appears?|looks?) (lost|out of it|spaced out|bewildered|foggy|vacant)|(is|was|been) out of it
      - (decreas*|diminish*|reduc*|alter*|depress*|declin*|fluctuat*) (loc|responsiveness|alertness|mentation|sensorium|
        level of (consciousness|alertness))|aloc
      - $cannot (seem to|even) (know|recogni(z|s)e)|$cannot know how .. got (there|here|home)|(no idea|not sure|
        unsure) where (he|she) (is|was)
      - (off|not at|not back to|below|far from) (baseline|mental baseline)|picking at (air|sheets|clothes|things)|
        deliri*|encephalopath*
      - (gives?|gave|giving|states?|stating) wrong (name|date|birthday|year|age|address|answers?)|(calls?|called|
        calling) .. by .. name + !nick*
      - (acting|behaving|talking|seems?) (goofy|loopy|silly|drunk|off|different*|spacey)|repeat* (him|her)self|
        (inappropriate|nonsensical) (answers|responses|words)
      - $cannot (follow|answer|understand) (simple|basic) (commands|questions|directions|instructions)|
        days and nights (mixed|reversed|backwards)
      - $cannot (know|say|tell) (what|which) (city|town|place|hospital|happened to)|(asks?|asking) .. what happened
        + every|again|repeatedly|over and over|keeps
      - (asking|looking|calling|talking) (for|to) .. (mother|father|husband|wife|brother|sister) + died|dead|deceased|
        passed away
      - (little|bit|seems?|is|getting|more) (fuzzy|muddled|mixed up|addled) + !vision|sight|eyes?|tongue|throat|rash|
        hearing
  - finding: confusion
    when: age >= 65y
    unless: mental_state_usual
    says:
      - (not|isn't|wasn't|hasn't been|not been) (him|her)self
  - finding: floppy
    when: age < 12y
    says:
      - flaccid|floppy|rag ?doll|hypotonic|(poor|no|decreased) (muscle tone|tone)|limply
      - ($is|$very|and|lies|lying|hangs|hanging) limp|limp (in|infant|baby|child|toddler|and ($pale|$blue|quiet|still|
        lethargic|listless|unresponsive|not|silent|mottled)) + !a limp
  - finding: seizure_ongoing
    says:
      - (is|are|still|actively|currently|continues?|continuously|arrives|begins|starts) $shaking
        + !eye*|eyelids?|muscles?|sleep
      - $shaking + rhythmic*|eyes rolled + carried|stretcher|triage|waiting room|arrival|now
        + !stopped|lasted|lasting|resolved
      - (begins?|starts?|continues) to (seize|convulse)|in status + !asthmaticus|migr*
      - seizure|seizing|convuls* + (has|have) not stopped|hasn't stopped|won't stop|still going|despite .. (versed|
        midazolam|ativan|lorazepam|diastat|valium|diazepam)
      - eyes (deviated|rolled|fixed) + $shaking + !stopped|lasted|lasting|resolved|was|were|had|earlier|ago
  - finding: seizure
    says:
      - (shook|shaking|jerk*|stiff*|twitch*|thrash*) + eyes roll*|foam*|froth*|bit tongue
      - grand mal|tonic clonic
      - (been|was|started|began|found) (seizing|convulsing)
      - (had|having|has had|witnessed|new onset|s/p|first) sz|sz (x|activity|today|lasting)
  - finding: speech_difficulty
    says:
      - (words?|speech|talking|speaking) .. (gibberish|garbled|jumbled|slurr*|mixed up|nonsense|wrong|backwards|
        unintelligible)
      - ($unable|trouble|difficulty|struggl* to) (get|getting|find|finding|form|forming) .. words|word salad|aphasi*|
        dysarthri*
      - $unable (think of|come up with|say|get out|find) .. words?|$unable (speak|talk) + sudden*|spell|episode
        + !breath*|pain|throat|sentences?
      - (hard|difficult|impossible) to understand + !english|accent|language|instructions|why
      - $cannot (follow|understand|make out) what .. (saying|said|says) + !hear*|english|doctor|phone
  - finding: one_sided_weakness
    says:
      - $unable (move|lift|raise|use|feel) .. (side|arm and leg) + !pain*|hurt*|fell|fall|injur*
      - (arm|leg|hand|side) .. (went|gone|is|was|became) (dead|limp|useless|flaccid|paraly*)
        + !fell|fall|injur*|asleep|sleep*
      - dragging (leg|foot)|(arm|pronator) drift|(unequal|uneven) (grips?|grasps?|hand grasps?)|(grips?|
        grasps?) .. (unequal|weaker)
      - (positive|failed) (fast|cincinnati|stroke) (exam|scale|screen|test)|(fast|cincinnati) positive|last (known|
        seen) (well|normal)|stroke like
      - $unable (make|get) .. (arm|hand|leg|fingers|fork|pen) (to work|work|move|to move)|(arm|hand|
        leg) .. $cannot (work|obey|do what) + !pain*|hurt*|fell|injur*|cut|cast
      - (keeps?|kept|began|started) (dropping things|veering|leaning to|listing to|falling to)|(hand|arm) clums*|
        clumsy (hand|arm) + !months?|years?|weeks
  - finding: face_droop
    says:
      - (face|mouth|smile|lip) .. (droop*|crooked|lopsided|sagg*|uneven|twisted|asymmetr*)
      - (crooked|lopsided|uneven|asymmetric*) (smile|face|mouth)
      - side of (face|mouth) .. (funny|odd|strange|different|wrong|not moving) + !swollen|tooth|rash
  - finding: headache_thunderclap
    says:
      - headaches?|head + worst .. (ever|life)|explo*|thunder*|like .. (bomb|gun|lightning|hammer|bat)|(pop|popped|snap|
        burst) in + !injur*|fell|hit head|struck
      - headache + (sudden*|abrupt*|instant*) + lifting|intercourse|sex|orgasm|straining|toilet|exercis*|weights
      - something (went off|popped|burst|exploded|snapped|let go) (in|inside) .. head
  - finding: cannot_bend_neck
    says:
      - $cannot (touch|put|bring|get) chin .. chest|nuchal rigidity
  - finding: head_injury_knocked_out
    when: {any: [head_injury, face_injury, injury_fall, injury_direct_blow, injury_road_accident, assault,
                 injury_during_sport]}
    says:
      - knocked (out|unconscious|cold) + !tooth|teeth|wind
      - (was|been) (out|unconscious|unresponsive) for|(positive|brief|with|had) loc
      - $cannot (remember|recall) (what happened|accident|crash|fall|event|play|hit|being|how)
      - (*|*,|*.) +loc
  - finding: numbness_below_a_level
    says:
      - $unable (move|feel) (legs|arms or legs|anything below|from .. down|lower body) + !pain*
      - (numb|paraly*|no (feeling|sensation)) (from|below) .. (waist|chest|neck|nipples?)
  - finding: suicidal_thoughts
    says:
      - (want*|wish*|plan*|going|threat*|think*|thought*|intend*|ready|tried|trying|talk*) .. (to die|(was|were) dead|
        kill* (him|her|my)self|end* (it|life|things)|(take|taking) life|(hurt*|harm*) (him|her|my)self)
        + !feels? like|felt like|afraid|scared|going to die
      - better off (dead|without (me|him|her))|(no|any) (reason|point) (to|in) (live|living|go* on)|nothing to live for|
        not worth living
      - $cannot want to (live|be here|be alive|wake up|go on)|don't want to (live|be here|be alive|wake up|go on)|
        $unable go on
      - (suicide|goodbye|farewell) (note|letter|text*|message*|post)|giving away .. (belongings|possessions|things)
      - (jump*|ledge|railing) + bridge|overpass|garage|in front of
        + threat*|going to|talked down|want*|plan*|standing|pulled
      - gun (to|in) (head|mouth)|noose
      - (deserves?|rather|should|wish*|ready to) .. (be dead|die|never been born)|(thinking|thinks|thoughts|talking|
        talks|dwelling) (about|of|on) (death|dying|suicide) + !afraid|scared|fear*
      - (tried|trying|attempted|threaten*|going|plans?|planning|about|wanted) to (jump|hang|shoot|drown|stab|suffocate|
        gas|poison|overdose|walk into traffic|run into traffic)
        + !rope|over|trampoline|up|pool|picture|deer|basket|ball|out with|curtains?|lights
      - (think*|thought*|urges?|plan*) (of|about|to) (driv*|crash*|jump*|walk*|step*|tak*|swallow*|hang*|shoot*|cutt*|
        overdos*) .. (into|off|in front of|all|pills|(him|her|my)self|wrists)
      - (has|have|got) nothing left|(written|wrote|left) .. (letters?|notes?) (to|for) .. (kids|children|family|
        $partner|parents)|affairs in order
      - (want*|wish*|going|ready) to (join|be with) .. $partner & widow*|died|dead|death|passed|late|heaven
      - (do|does|doing) something (stupid|drastic|bad|to (him|her|my)self)|danger to (him|her|my)self
      - si + !joint|pain|units?|dysfunction|injection
      - better off + insurance|if (he|she|i) (was|were|died|wasn't|weren't)|without (him|her|me)
      - (search*|googl*|look* up|research*|ask*) .. (how many (pills|tablets)|how to (die|kill|overdose|hang|tie)|
        lethal|ways to die|painless way)
      - (plan*|wrote|writing|essay|poem|journal|diary|post*) + own (funeral|death|obituary)|(her|his|my) funeral
        + !attend*|after|since
      - (will|insurance papers|life insurance) .. (laid out|on table|in order) & gun|shotgun|pistol|rifle|pills|rope
      - (given|gave|giving) away .. (cat|dog|pets?|jewelry|savings|everything)|(free|rid) of (her|him|me) (soon|
        for good)
  - finding: self_harm
    says:
      - (cut|cuts|cutting|slit|slash*|sliced|carved|burned) (wrists|(him|her|my)self)
        + !accident*|while|shaving|cooking|(on|with) .. (glass|can|tin|knife|saw|metal)
      - self (inflicted|injur*|mutilat*)
      - (cuts?|cutting|lacerations?|burn*|scratches) + on purpose|deliberate*|intentional*|to feel (something|better)
      - (cuts|cutting|lacerations) + razor|multiple|parallel|superficial + wrists?|forearms?
        & upset|break* up|broke up|argument|fight|depress*|tearful
      - (fresh|new|recent|multiple|rows of|parallel) (cuts|cut marks|slashes) .. (thighs?|wrists?|forearms?|arms)
        + !glass|fell|window|thorn*|cat|bush*|accident*|crash
  - finding: thoughts_of_harming_others
    says:
      - (want*|plan*|going|threat*|think*|thought*|urges?|telling $him) .. (kill*|shoot*|stab*|hurt*|harm*|murder*|
        strangl*|smother*) (someone|somebody|people|others|everyone|them|$partner|boss|baby|family|neighbou?rs?|mother|
        father|parents|teachers?|classmates?|roommate|children|kids|sister|brother)
      - (afraid|scared|fears?|worried) .. (will|might|may|could|going to) (hurt|harm|kill|shake|smother) (baby|child|
        children|kids|someone|somebody|others|$partner)
      - hi (towards?|against|with)|(positive|endorses?|reports?|with|admits?|and) hi + !reads?|reading|meter|glucose|
        sugar|says?|said|fever|temp*
      - (thoughts?|urges?|images?|thinking) (of|about|to) (drop*|throw*|shak*|drown*|smother*|suffocat*) (baby|infant|
        child|son|daughter)
      - (somebody|someone|people) (is|are) going to (get hurt|die|pay)|hit list|shoot up school
  - finding: delusions
    says:
      - fbi|cia|government|aliens?|demons?|devil|satan|spies|mafia|illuminati
        + chip|implant*|after (him|her|me)|watch*|follow*|spy*|control*|poison*|bugg*|inside|tell*|track*|messages?|
        thoughts
      - (believes|convinced|insists|claims|thinks|says) .. (is|are|am) (jesus|god|messiah|prophet|president|possessed|
        being (followed|watched|poisoned|controlled|tracked))
      - (believes|convinced|insists|claims|thinks) + poisoning|spying|plotting|reading (mind|thoughts)|cameras|
        out to get|trying to kill
      - (tv|television|radio) .. (talk*|send*|speak*) .. (to (him|her|me)|messages)
      - (food|water|medicine|phone|house|room) .. (tampered|bugged|tapped|wired|poisoned) + !food poison*|dog|cat
      - foil + windows?|head|hat|walls
      - (says?|said|told|believes?|thinks?|insists?|convinced) + (baby|child|son|daughter|wife|husband|mother|
        father) .. (evil|possessed|impost(e|o)r|replaced|demon|devil)|not really (hers|his|theirs)
      - cameras?|satellites?|phones?|computers?|microchips?|wifi + (reading|watching|controlling|tracking|following|
        spying on|talking to) (him|her|me|mind|thoughts)
      - (has been|is|was|am) (chosen|anointed)|special (powers|mission) + !for|team|to play
  - finding: hallucinations
    says:
      - (talking|shouting|yelling|responding|arguing|muttering) (to|at|with) .. (not there|aren't there|isn't there|
        unseen|internal stimuli|voices)
      - voices .. (tell*|say*|command*)
      - voices (want|are|keep|won't|in head|told|ordered)|command (hallucinations|voices)|avh|ah/vh
  - finding: disorganised_behaviour
    unless: age < 12y
    says:
      - naked|nude|in underwear|undress*|barefoot + street|traffic|highway|public|park|outside|snow|store|mall|road|
        neighbou?rhood
      - (wander*|walking|standing|running|lying|directing|dancing) (in|into|through|down) (traffic|highway|freeway|
        middle of .. (road|street))
      - (bizarre|erratic|psychotic|irrational) behaviou?r|rambling|ranting|flight of ideas|pressured speech|catatoni*|
        mute and
      - (off|stopped|not been taking|not taking|quit|refus*) .. $psychiatric_drug
        & $police|pacing|agitated|yelling|not (slept|sleeping)|strange*|muttering
      - (talking|muttering|laughing|arguing|mumbling) (to|with) (him|her)self
  - finding: violent_behaviour
    unless: age < 6y
    says:
      - combative|belligerent|out of control + !sugars?|diabetes|pain|pressure|car|bike|vehicle|asthma
      - (swing*|swung|spit*|spat|lung(ed|ing|es)|kick*|punch*|threw|throwing|threaten*|scream*|yell*|curs*) .. (at|
        to hit) (staff|nurses?|security|$police|$crew|you|other patients|everyone|teachers?)
      - (threaten*|chas*|came at|went after|attacked) + with .. (knife|gun|bat|scissors|weapon)
        + mother|father|family|parents|sister|brother|staff|teacher|neighbou?r
      - (hitting|biting|kicking|punching|attacking|head banging|scratching) ((him|her)self|parents|staff|others|people|
        teachers?|family|caregivers?)|banging head
      - $unable be (redirected|controlled|restrained|managed|de escalated)|(yelling|screaming|shouting) at (people|
        strangers|no one)
      - (overturn*|flipp*|throw*|threw|smash*|break*|kick*|punch*|tear*|ripp*) .. (chairs?|tables?|furniture|windows|
        doors|equipment) + yell*|scream*|shout*|angry|rage|waiting room|lobby|$police
      - (set|setting|started) fires? + threat*|purpose|angry|deliberate*
      - (threaten*) (sister|brother|mother|father|parents|wife|husband|family|teacher|coworkers?|boss|neighbou?rs?|
        roommate) + !was threatened|been threatened
      - code (gr(a|e)y|white|violet)|security .. (called|escort*|restrain*|holding)|spit (hood|mask)
      - (he|she|patient) threatened .. with .. (knife|gun|bat|pipe|hammer|weapon) + $police|security
      - (strain*|fight*|struggl*|pulling) against (cuffs|handcuffs|restraints|$police)

  # Injury
  - finding: trunk_penetrated
    says:
      - (shot|stabbed|knifed|impaled|gored) .. (in|through|to) .. $trunk
        + !pain*|like|flu|tetanus|steroid|cortisone|bb|paintball|nerf
      - (knife|stab|bullet|gunshot|penetrating|entrance|entry) (wounds?|holes?|injury) .. $trunk
      - (knife|arrow|rebar|pole|rod|spike|screwdriver|branch) .. (sticking out|protruding|embedded|lodged) .. $trunk
      - (sw|gsw|stab|hole) .. (to|in|below|under|above) .. (chest|abdomen|belly|neck|flank|nipple|sternum|ribs)
        + !stoma|tube|surgery|incision|pain*|heart|shirt|like
  - finding: wound_stab_or_gunshot
    says:
      - shot (in|through) .. ($limb|buttocks?|hip) + !pain*|flu|tetanus|steroid|cortisone|bb|paintball|nerf|got shot|
        allergy|vaccin*|had shot
      - (gun|pistol|rifle|shotgun|handgun|firearm) .. (went off|discharged|fired) + !nail|bb|staple
      - drive by|bullet + !journal|blender
      - punctur*|impal*|pierced|penetrat* + (in|to|of|through) (side|chest|abdomen|belly|neck|flank|back)
        + !ear|lumbar|small|superficial|of (hand|foot|leg|arm|finger)
  - finding: injury_high_energy
    says:
      - (ejected|thrown|flung|launched|bucked|catapulted) .. (from|off|out of|through|over) .. ($vehicle|$ride|
        windshield|hood)
      - (hit|struck|clipped|run over|ran over|backed over|dragged|pinned|crushed|mowed down) (by|under|between|
        beneath) .. $vehicle + !like|door|mirror|toy|driver|driving|passenger|rear*|parked
      - pedestrian|cyclist|bicyclist|crossing .. (street|road)|crosswalk + hit|struck|versus|vs + $vehicle
      - $crash + (high|highway|freeway|interstate|full) (rate of speed|speeds?)|head on (crash|collision|mvc|mva|impact|
        at)|(hit|struck|collided) head on (with|by)|roll* over|rollover|flipped|overturned|extricat*|jaws of life|
        entrap*|intrusion + !low speed|player|helmet to
      - (windshield|windscreen) .. (starred|spider*|shattered)|(starred|spider*) (windshield|windscreen)|
        steering (wheel|column) .. (bent|deformed|broken)|(bent|deformed) steering|seat ?belt (sign|mark|bruis*)
      - (unrestrained|unbelted|not wearing .. (seat ?belt|helmet)|no (seat ?belt|helmet)|unhelmeted) + $crash
        + $vehicle|$ride|driver|passenger + !low speed|parking|bicycle
      - (driver|passenger|occupant|another person) .. (died|killed|dead|pronounced)|(fatality|death) (at|in) (scene|
        same)
      - $ride + $crash|laid down|lost control|rolled|flipped + mph|guardrail|tree|pole|$vehicle|ditch|highway|wall
        + !low speed|parked|parking
      - (fell|fall|fallen|jumped|plunged|thrown|pushed|tumbled) .. (from|off|out of|through) .. $height
        + !low|branch fell|onto
      - (fell|fall|tumbled|pushed|thrown) down .. (flight|(10|11|12|13|14|15|ten|twelve|dozen) .. (steps|stairs)|
        elevator shaft|embankment|ravine)
      - (kicked|stepped on|trampled|stomped|gored|crushed|rolled on) + horse|cow|bull|steer + $trunk
      - (tree|beam|wall|trench|pallet|dresser|television|tv|machine*|$vehicle|jack|safe|load) .. (fell|collapsed|
        toppled|tipped|slipped|came down) .. (on|onto|across) ($him|$trunk)
      - explosion|blast|blew up|exploded + gas|propane|tank|bomb|boiler|lab|grill|furnace|thrown|burn*
      - (kicked|stomped|beaten|punched) (repeatedly|multiple times|many times|severely|badly)
        + head|chest|abdomen|belly|men|group|assailants
      - trauma (alert|activation|team|code)|(multiple|multi system|multisystem|poly) ?trauma
      - parachut*|skydiv*|paraglid*|hang glid*|(plane|helicopter|boat|train) crash
      - $vehicle .. (caught (on fire|fire)|burst into flames|totall?ed|submerged|wrapped around) + !toy|low speed
      - (flew|thrown|went|flipped|launched) over handlebars & helmet .. (cracked|broke*|split)|head|neck|abdomen|belly
      - (bitten|attacked|mauled) by (shark|alligator|bear|crocodile|cougar|mountain lion)
      - firework*|firecracker|m 80|grenade + (go|went) off|explod*|blew
      - $vehicle|$ride|mower + (overturned|rolled|flipped|tipped) .. (on|onto|over) $him
      - dislocat* (hip|knee) + crash|collision|mvc
      - motorcycl*|motorbike & slid|thrown|ejected|laid .. down|struck by|hit by|t boned|pulled out in front|
        lost control + !parking|low speed|parked
      - (auto|car|mv|vehicle|truck|bike|bicycle|motorcycle|atv) (vs|versus|v) (ped|peds|pedestrian|tree|pole|wall|train|
        semi|deer|bike|bicycle|cyclist|motorcycle|guardrail) + !low speed|parking
      - mcc + !low speed|parking|parked
      - (buried|engulfed) + trench|cave in|collapse|avalanche|grain|rubble|dirt|debris + !splinter|nail|earring
      - (cleaning|painting|working|fixing|hanging) + (two|three|2|3|second|third) (story|storey|floor)|roof
        + ladder .. (slid|slipped|gave|tipped|kicked|collapsed|fell)
      - (fell|fall|thrown|bucked) .. (off|from|by) (horse|bull) & neck|head|back|belly|abdom*|chest|pelvi*
      - $cutter + kick* back|into .. (leg|thigh|neck|face|arm|hand|foot)|hand into|ran over|caught + !small|nick*|
        superficial|minor|dust|chip*
      - (caught|crushed|pinned|trapped|pulled) .. (in|between|into|under) .. (press|rollers?|gears|conveyor|auger|
        machine*) + hand|arm|forearm|leg|foot + !washing|sewing|vending|finger*
      - (mauled|savaged) + neck|face|head|throat|chest|abdomen|multiple
      - (heavy|major|significant|extensive|severe) .. (damage|deformity) + $vehicle|front end|driver|passenger|$crash
        + !minor|no
      - bruis*|abrasion|ecchymosis|mark + across .. (abdomen|belly|chest|neck) & driver|passenger|restrained|belted|mvc|
        mva
      - (went|dragged|pulled|trapped|fell) under .. $vehicle|(tire|tyre) (marks?|tracks?)
      - (skier|snowboarder|skiing|snowboarding|sledding|cyclist|rider) + (hit|struck|into) (tree|pole|wall|rock)
      - $ride|$vehicle + (rolled|flipped|landed|came down|tipped) on top of $him
      - grain (bin|silo|elevator) + pulled|trapped|engulfed|rescued|fell
  - finding: attacked_with_weapon
    says:
      - (hit|struck|beaten|attacked|assaulted|clubbed) + with .. (bat|pipe|crowbar|hammer|brick|tire iron|club|bottle|
        two by four|gun) + head|face|skull|neck|chest|abdomen + !accident*
  - finding: strangulation
    says:
      - (hands?|arm|belt|cord|rope|scarf) (around|round|on|across) (neck|throat)
        + put|had|wrapped|squeez*|held|tight*|pressed|found|tied
      - choked (her|him|me|by|until|out)|chokehold|(grabbed|held|pinned) .. by (neck|throat)|ligature|found hanging|
        (hang|hanged|hung) (him|her)self|clotheslined
      - (sheet|shoelace|towel|shirt|cable|wire|strap) .. (around|round|at) (neck|throat) + knotted|tied|wrapped|found|
        tight*
      - (pillow|bag|hand) over (face|mouth|head|nose) + held|put|pressed|forced + !(her|his) own|paper bag|light|
        to breathe
      - smothered|suffocated
  - finding: sexual_assault
    says:
      - (forced|made|coerced|pressured) .. (sex|intercourse|oral sex)|rape kit|sane (exam|nurse)|forensic exam*|
        taken advantage of
      - (woke|awoke|came to) + underwear .. (off|missing|inside out|gone)|(no|without) (clothes|underwear|pants)|naked|
        undressed
      - (touch*|fondl*) + private*|inappropriate*|genitals|down there|where .. pees
        + uncle|stepfather|stepdad|father|cousin|babysitter|coach|neighbou?r|boyfriend|man|someone|teacher
      - roofied|(slipped|put) (something|drug*) in* .. drink|something was (slipped|put) in* .. drink|drink .. (spiked|
        drugged)|date rape
      - (told (him|them)|said|saying) (no|to stop) + $cannot stop|anyway|kept going|held (her|me|him) down
      - (without|did not|didn't|$unable) (consent*|giving consent) + sex*|intercourse|touch*|party|happened|him|man|
        date|condom
      - (sex|intercourse) .. $cannot want|non ?consensual|unwanted (sex*|intercourse|touching)|molest*|sodomi*
      - (made|forced) (me|her|him) (do|to do) (things|it|stuff) + !work|boss|coach|doctor|therap*|wife|mother|mom
  - finding: abuse_at_home
    says:
      - $partner .. (hit|hits|beat|beats|punched|kicked|slapped|shoved|pushed|threw|attacked|assaulted|threatened|
        burned|touches|hurts) (her|him|me)
      - (hit|beaten|punched|kicked|slapped|shoved|pushed|thrown|attacked|assaulted|threatened|abused) .. by $partner
      - (afraid|scared|terrified|frightened) .. (of $partner|he will (kill|find|hurt)|for life)|child protective|cps|
        (suspect*|concern* for|possible) .. (abuse|neglect|trafficking) + !drug|alcohol|substance
      - $relative .. (locks?|locked|ties|tied|starves|withholds|hits|beats|hurts|threatens) (her|him|me)
      - (flinch*|cower*|cring*|fearful|goes (quiet|silent)|looks (scared|frightened)) + when|around|of + $relative
        + !touch*|exam*|light|noise
      - bruis* + (different|various|varying|multiple) (ages|stages|colou?rs)
  - finding: injury_unexplained
    when: age < 5y
    says:
      - (story|history|explanation|account) .. (chang*|inconsistent|does not (fit|match)|doesn't (fit|match))
      - (bruis*|burns?|marks?) + (different|various|varying) (ages|stages)|cigarette|hand ?print|belt|loop|stocking|
        pattern*|shaped like
      - (shook|shaken) (baby|infant|him|her)|(was|been) shaken
  - finding: digit_amputated
    says:
      - $digit + amputat*|severed|(cut|sawed|sliced|chopped|torn|ripped|bitten|blown|taken|took|blew) .. off|
        hanging (by|on|off)|dangling|(on|in) ice + !nail|ring|skin off|callus|bandage|tip of
      - $digit + in .. (bag|baggie|cooler|cup|jar|ziploc) & saw|blade|mower|machine|axe|knife|splitter|door|slicer
  - finding: limb_amputated
    says:
      - (arm|leg|hand|foot|forearm) .. (severed|(cut|torn|ripped|blown|sheared) off|mangled)|(severed|mangled) (arm|leg|
        hand|foot)
      - (applied|placed|put on|tightened|with) tourniquet|tourniquet .. (applied|placed|on)
  - finding: burn_large
    when: burn
    says:
      - (clothes|clothing|shirt|pants|nightgown|robe|sleeve|hair) .. (caught fire|caught on fire|on fire|ignited|
        in flames)|engulfed|circumferential
      - (burn*|scald*|blister*) + (entire|whole|most of|all over|all down|covering) .. (chest|back|arm|leg|body|torso|
        abdomen|face|front) + !sun*
      - (burn*|scald*) + (face|neck|chest|abdomen|back) .. (chest|arms|abdomen|legs|neck|thighs) + !sun*|pain*
      - (scald*|burn*) .. (over|to|on) both (legs|arms|thighs) + !sun*|rope|rug|razor|pain|sensation
  - finding: electric_shock
    says:
      - (live|high voltage|power|downed) (wires?|lines?)|electrocut*|(struck|hit) by lightning|high voltage|(220|240|
        440|480) ?(v|volts?)
      - (was|got|been) (shocked|zapped) + line|wire|outlet|socket|panel|current|volts?|cord + !static
      - lightning + hit|struck|strike + !like|streaks?|flash*|pain
  - finding: snake_bite
    says:
      - rattler|rattlesnake|copperhead|cottonmouth|moccasin|viper|adder|coral snake|fang marks
      - slither*|snake|serpent & punctures?|bite|bit|bitten|fang*
  - finding: high_pressure_injection
    says:
      - (paint|grease|hydraulic|pressure|airless) (gun|sprayer|washer|line|hose|injector|fluid) + $digit|hand|palm
  - finding: chemical_in_eye
    says:
      - $caustic + $eye + splash*|spray*|squirt*|got|went|flew|blew|splatter*|dripp*|in $eye|into $eye|exposure
      - splash*|spray*|squirt*|splatter* + (in|into) $eye + !water|shampoo|soap|blood|urine|saliva|juice|perfume|
        sunscreen
      - $caustic + splash*|spray*|bubbl*|blew|splatter*|squirt* + face & eyes?|see|vision
  - finding: eye_injury_penetrating
    says:
      - $eye + bb|pellet|dart|arrow|nail|wire|knife|scissors|pencil|fish ?hook|glass|firework*|bottle rocket|bungee
        + stuck|hit|struck|shot|poked|pierced|punctur*|embedded|flew|went|stabbed
        + !above|below|near|beside|eyebrow|finger ?nail
      - hypha?ema|(teardrop|peaked|irregular|misshapen) pupil|pupil .. (teardrop|peaked|misshapen|irregular)|(ruptured|
        open) globe
  - finding: vision_loss_sudden
    says:
      - $unable see (out of|from|with|anything)|(went|gone|going) blind|(vision|sight|eye) .. (went|gone|turned) (black|
        dark|out|blank)|lost .. (vision|sight) + !stand*|stood|faint*|swollen|glasses|pass* out|gradual*|years?
  - finding: curtain_over_vision
    says:
      - curtain|shade|veil|shadow|shutter + $eye|vision|sight + down|over|across|cover*
      - (part|half|piece|corner|side|bottom|top) of .. (vision|sight|view|room|page|field) .. (missing|gone|dark|black*|
        blocked|gr(a|e)y)|(dark|black|gr(a|e)y) (area|patch|wedge|wall) .. (vision|sight)|field (cut|loss|
        defect)
  - finding: long_lie
    says:
      - (on|to) (floor|ground) + (for|since|after) .. (hours|days?|yesterday|night)|all night|overnight|
        unknown .. time + found|lay|lying|been|spent
      - (found|discovered) .. (on|lying on) .. (floor|ground)
        & (last seen|not (been seen|heard from|answer*)|welfare check|urine|feces|soiled)

  # Poisons
  - finding: overdose
    says:
      - $swallowed .. (whole|entire|half|full|rest of|all of|most of|handfuls?|bunch|fistful) .. (bottle|box|pack*|
        $pills|supply) + !drunk|water|wine|beer|vodka|whiske?y|liquor|milk|formula|juice|soda|prescribed|course|
        antibiotics?|directed|half (pill|tablet)
      - empty .. (bottles?|containers?|vials?|packets?|packs?) + $pills|pharmacy|found|next to|beside
        + !beer|wine|vodka|liquor|whiske?y|refill*|needs?|formula
      - (double|triple|extra|wrong|too much|too many|ten times|10 times) .. (doses?|insulin|$pills)
        + took|taken|gave|given|injected + !strength|pain
      - od'd|overdos*|(needle|syringe) .. (in arm|next to|beside|nearby)|drug paraphernalia
      - (took|taken|gave|given|swallowed|ingested) .. ($relative's|someone else's|roommate's|wrong) .. ($pills|insulin|
        methadone) + !pain|relie*|help*
      - (accidentally|mistakenly|by mistake|in error) + took|taken|given|injected + $pills|insulin|doses?
        + twice|extra|double|instead|as well|too
      - (took|taken|swallowed|ingested|had|downed|popped) ($many|(about|around|over|maybe|approximately|
        at least) $many) ($drug|of .. $drug|extra strength) + !mg|milligrams|units|ml|mcg|days? of|minutes|prescribed|
        refill*|left
      - (took|taken|swallowed|ingested) .. (month's|week's|months|weeks|day) (worth|supply)
      - od (on|of|with)|(possible|suspected|intentional|accidental|drug|heroin|opioid|opiate|tylenol) od|(has|have|
        had) od'?e?d
      - (took|taken|swallowed|ingested|got into) .. of ($relative's|grand*|friend's|roommate's|sister's|brother's|mom's|
        dad's) $drug + !pain|relie*|help*|headache|for
      - (accidentally|mistakenly|by mistake|by accident|in error|mixed up) + insulin|lantus|humalog|novolog|levemir
        + took|taken|gave|given|inject*|units
      - (double|triple|extra|too much|too many|doubling up|handful) .. $drug + took|taken|taking|gave|given|been
        + !strength|coffee
      - tylenol|acetaminophen|paracetamol|aspirin + every (hour|(one|two|1|2|couple) .. hours)
      - (took|taken|swallowed) (everything|all|whatever) .. (cabinet|(could|can) find|house|had)
      - (took|taken|swallowed|ingested) .. $many (tabs|tablets|pills|caps|capsules) + !mg|prescribed|over .. (days|
        week)|refill*
  - finding: pills_unaccounted
    when: age < 7y
    says:
      - $pills|ointment|paste|drops|nitro* + found|caught|got into|gotten into|playing with|spilled|scattered|open|
        opened|missing|gone|chewing|purse + !prescribed|fever|gave|given|refill
      - $swallowed .. (grand*|mother's|mom's|father's|dad's|sister's|brother's|aunt's|uncle's) .. $pills
      - patch|pills?|tablets? + in mouth
      - found|caught|got into|gotten into|got hold|opened + bottle|container|organi(z|s)er|cabinet|purse|pillbox
        + !formula|milk|water|juice|baby bottle|taking bottle|shampoo|bubbles|glue|paint
      - (found|caught|seen) (sucking|chewing|eating|licking|drinking) + grand*|bottle|tube|can|container|jar|patch
        + !milk|formula|juice|water|crayon|play ?doh|dirt|sand|food
      - $drug + in mouth|got into|chew*|suck* on|ate|swallowed + !gave|given|prescribed|fever|dose|refus*|spit*
      - pill ?(box|case|bottle|organi(z|s)er|minder|planner) + had|holding|empty|missing|open*|found|playing
  - finding: swallowed_poison
    says:
      - (swallow*|ingest*|ate|eaten|drank|drunk|drinking|chew*|gulp*|sip|sipped|swig|bit into|got into) .. $poison
        + !reflux|folic|ivy|oak
      - (swallow*|ingest*|ate) .. (razors?|blades?|glass|needles?|nails|screws|pins?|knife) + !feel*|like|felt
      - (swallow*|ingest*|drank|drunk|sip|sipped|swig) .. (stuff|liquid|fluid|something) + torch*|lamp|sink|garage|
        clean*|car|shed|pool
  - finding: swallowed_battery_or_magnet
    says:
      - batter(y|ies)|magnets?|magnetic + swallow*|ingest*|ate|(in|up|into) (mouth|nose|nostril|ear)
      - bucky ?balls?|neodymium|magnet* (balls?|beads?|toys?) & swallow*|ate|eaten|missing|mouth
  - finding: fumes_exposure
    says:
      - generator|charcoal|grill|(space|kerosene|propane|gas) heater|furnace|(car|engine|truck) running
        + garage|basement|indoors?|inside|tent|closed|camper|faulty|broken|malfunction*
      - (co|carbon monoxide) (alarm|detector|level|monitor)|gas leak
      - (closed|enclosed|shut) .. (garage|car|room) + engine|motor|running|exhaust|exhaust fumes
  - finding: chemical_exposure
    says:
      - (mix*|combined) .. (bleach|ammonia|chemicals|cleaners)
      - (inhal*|breath*|exposed|exposure|cloud|leak|spill|overcome)
        + chlorine|ammonia|fumes|vapou?rs?|chemicals?|cyanide|hydrogen sulfide|hydrofluoric
      - (exposed|exposure) to .. (powder|substance|gas|spray|smoke|liquid|agent|dust) + !second ?hand|cigarette
  - finding: low_blood_sugar
    says:
      - (glucometer|meter|glucose|sugar|fingerstick|accu ?chec?k) .. (reads?|reading|read|shows?|showed|
        registers?) .. (lo|low)
  - finding: very_high_blood_sugar
    says:
      - (glucometer|meter|glucose|sugar|fingerstick|accu ?chec?k) .. (reads?|reading|read|shows?|showed|
        registers?) .. (hi|high)

  # Pregnancy, and the groin
  - finding: pregnant
    says:
      - (weeks?|months?) (along|gestation)|(due|due date is) (in .. (days?|weeks?|months?)|next (week|month)|tomorrow|
        any day) + !period|shot|vaccine|dialysis|refill|for
      - (first|second|third) trimester|gravid|(is|am|she's|i'm) expecting + !if|whether|call|to
  - finding: pregnancy_over_20_weeks
    when: pregnant
    unless: gestation < 20
    says:
      - third trimester|full term|at term|near term|(five|six|seven|eight|nine|5|6|7|8|9) months|due (in .. (days?|
        weeks?)|next|tomorrow|any day)
  - finding: postpartum
    says:
      - (had baby|gave birth|delivered|c section|cesarean|caesarean|giving birth|delivery|delivering)
        + (days?|weeks?) (ago|after|earlier)|last week|yesterday + !pizza|package*|truck
    unless: age < 12y
  - finding: contractions_regular
    says:
      - (in|active|preterm|premature|early) labou?r
      - contractions|pains + minutes? apart|every .. minutes + contractions|pregnan*|weeks
  - finding: birth_imminent
    says:
      - crowning|(urge|needs?|has|have|wants?) to (push|bear down)|baby is coming|head .. (visible|showing|
        coming out) & pregnan*|labou?r|contractions|baby|weeks
  - finding: vaginal_bleeding_heavy
    says:
      - (soak*|saturat*|going through|changing|fill*) .. (pads?|tampons?) + hour|hourly|minutes
      - bleeding heavily|heavy bleeding|ha?emorrhag*|gushing|large clots
        & miscarr*|abortion|pregnan*|post ?partum|deliver*|birth|d&c|hysterectomy
      - (five|six|seven|eight|ten|5|6|7|8|10) (pads|tampons) (in|over|within) .. (hour|(two|three|2|3) hours)
  - finding: testicular_pain
    says:
      - testic*|testis|scrot*|balls?|nuts + pain*|hurt*|ach*|tender|swollen|sore
        + !foot|feet|hit by|soccer|tennis|base*|basket*|eat*|ate|thumb|hand|$digit|playing|catch*
  - finding: urinary_retention
    says:
      - $unable (urinate|void|pee|pass .. (urine|water)|empty bladder)|(has|have) not (urinated|voided|peed)
        + !diaper*|toddler|baby
    unless: age < 12y
  - finding: skin_turning_black
    says:
      - (black|necrotic|gangren*|dusky|crackl*) + scrot*|perine*|wound|ulcer|stump|$digit
        + !black and blue|bruis*|nail|male|female|man|woman|scab|dots?|marker

  # Lesser complaints
  - finding: object_in_rectum
    says:
      - (rectal|anal) foreign (body|object)|(stuck|lodged|inserted|foreign body|object|lost) .. (in|into|up|
        inside) (rectum|anus|urethra)
  - finding: limb_deformity
    when: {any: [injury, injury_fall]}
    says:
      - deform*|angulat*|(shortened|shorter) and .. (rotated|turned)|bent (like|at|in|the wrong|backwards?)|crooked
        + !$digit|nose|smile|steering
      - (shortened|externally rotated|turned out) + leg|foot|hip
  - finding: injury
    says:
      - (after|while|when|since|from) .. (skiing|snowboarding|skating|skateboarding|tackled?|stepping (in|off)|landing|
        jumping|wrestling|bumping|colliding|tripping|slipping) + $limb|$digit|ribs?|hip
      - (dropped|fell on|landed on|ran over|stepped on|smashed|jammed|stubbed|kicked|banged|rolled|twisted|turned|hurt|
        injured) .. ($digit|foot|ankle|hand|wrist|knee) + !blue|red|cold|purple|white|black|numb|nail
      - (after|during|from|in) .. (flip|tackle|somersault|dive|collision|pile ?up|wipeout|fight)|(was|been|being|got|
        gets) $violence + !by .. (wave of|fatigue)|like
      - (was|got|been) (crushed|pinned|trapped|jammed|smashed)
  - finding: xray_request
    says:
      - (know|see|check|make sure|wonder*|thinks?|thought|afraid|worried|sure) .. (broken|broke|fractured?|cracked)
        + !tooth|teeth|water|condom|glasses|cast|fever
      - (need*|order*|predict*|expect*|anticipat*|get|wants?) .. (x ?rays?|radiographs?|films)
  - finding: wound
    says:
      - (needs?|need*|requir*|wants?) .. (stitches|sutures|suturing|staples|glue) + !out|remov*
      - (split|sliced|gashed|laid) .. open + !$surgery
  - finding: ring_stuck
    says:
      - hook|lure|barb|splinter|sliver|thorn|needle|staple|earring|piercing|toothpick|glass|pencil lead|bb
        + stuck|embedded|lodged|buried|under skin|hanging from|$unable (get|pull) .. out
        + !$eye|throat|swallow*|used|dirty|patient's
      - ring + $cannot (get|come|remove|take|slide)|stuck|cut off + !worm|rash
  - finding: something_in_eye
    says:
      - (contact|lens|sand|sawdust|dust|dirt|eyelash|bug|speck) .. (stuck|lost|blew|flew|got|lodged) .. $eye
      - (fb|foreign body) (sensation|in) + os|od|ou|$eye
  - finding: test_request
    says:
      - $asks .. (tested|testing|test|swab*|cultures?|screen*|blood ?work|labs|level checked)
        + !school|driving|hearing|eye
      - (find out|know|see|check|wonder*) (if|whether) .. (pregnant|expecting)
  - finding: suture_removal
    says:
      - stitches|sutures|staples + (taken|take|come|taking|get|have) .. out|remov*
        + !came out|fell out|popped|pulled|early|pus|red
  - finding: refill_request
    says:
      - $asks .. (refills?|prescriptions?|scripts?|rx|renewal)
      - $pills|inhalers?|insulin|birth control + (ran|run|running|is|am|been) out|(left|forgot*|sitting) .. (home|
        behind|hotel|counter|plane)|lost|stolen|misplaced|expired + !weight|consciousness|appetite|balance
      - (left|forgot) .. $pills + $asks
      - needs .. (days|days'|week's) (worth|supply)
      - (med|meds|medication|rx) (refill|renewal)
  - finding: paperwork_request
    says:
      - (boss|employer|work|job|school|daycare|coach|shelter|camp)
        + note|letter|form|in writing|clearance|cleared|excuse|slip + $asks|requir*|without|before|said|says|told
        + !suicide|goodbye|wrote
      - $asks .. (physical|check ?up|clearance|note|form|letter|excuse) + !therapy|suicide
  - finding: wound_check
    says:
      - (told|asked|instructed|advised|scheduled) to (return|come back) + check*|look*|dressing|packing|today
        + !if|worse
  - finding: referred_for_tests
    says:
      - (doctor|physician|pcp|pediatrician|surgeon|clinic|office|urgent care|provider|*ologist|midwife|
        nurse practitioner) .. (sent|referred|told .. to (come|go)) + !school|back|home|return|if
      - (needs?|for|due for|requir*) .. (paracentesis|thoracentesis|transfusion|lumbar puncture|mri|ct|cat scan|
        ultrasound|admission|iv (fluids|antibiotics|hydration))
      - (not (improving|better|helping|working)|no better|worse|spreading)
        + (on|despite|after|taking) .. (antibiotics?|keflex|cephalexin|bactrim|augmentin|amoxicillin|clindamycin|cipro|
        doxycycline|z pak)
      - doctor|physician|pcp|surgeon + wants .. (scan|ct|mri|ultrasound|admitted)
  - finding: dysuria
    says:
      - burn*|sting*|hurts?|painful|pain + when .. (go|goes|pee*|urinat*|void*|wets?)|(with|on|during) (urinat*|voiding|
        peeing) + !walk*|up|down|outside|bed|sleep|bowel|goes (to|out)|go (to|out)
  - finding: object_in_ear_or_nose
    says:
      - beads?|lego|toy|rock|pebble|bean|pea|corn|eraser|crayon|bug|insect|roach|moth|cotton|q tip|paper|tissue|raisin|
        something|foreign body + (in|up|into|inside) (ear|nose|nostril)
  - finding: tube_problem
    says:
      - (g|j|gj|ng|peg|feeding|gastrostomy|nephrostomy|suprapubic) (tube|button|catheter)|foley|picc|catheter
        + out|dislodged|clogged|blocked|plugged|leaking|found in|not (draining|working|flushing)|$cannot (flush|drain)|
        replac*|chang*
      - foley|catheter + (stopped|quit|isn't|hasn't been) (draining|working|flowing)
  - finding: medicine_run_out
    says:
      - down to last|(took|used|taken) last (pill|tablet|dose|one)|(about|going) to run out|running (low|out)|
        $unable (fill|refill|afford) .. ($pills|it|them)
      - (is|am|are|been|she's|he's|i'm) out of .. $drug|out of (synthroid|levothyroxine|lisinopril|*statin|inhalers?|
        refills)
  - finding: wound_check
    says:
      - (returns?|returning|back|here) (as (told|instructed|directed|advised|scheduled)|for .. (recheck|re check|
        follow up)) + !worse|fever|pus
  - finding: foot_pain
    when: injury
    says:
      - (land*|fell|dropped|rolled|ran|stepped) (on|onto|over) foot
  - finding: no_symptoms
    unless: injury
    says:
      - (no|denies|without|denies any|offers no|has no) complaints

  # Further circumstances, some of which rest on the findings above
  - finding: chest_pain
    when: heart_disease
    says:
      - (same|like|similar|reminds) .. (feeling|pain|symptoms|way|felt|before|when) + stents?|heart attack|bypass|mi
      - same (feeling|pain|symptoms|pressure) + before|when|as with|last time + !gout|back|knee|stone|kidney|gall*
  - finding: dialysis_missed
    when: dialysis
    says:
      - (miss*|skip*|$cannot (go|make|get|attend)|not been|refus*) .. (dialysis|treatments?|sessions?|runs?|
        appointments?)
      - (miss*|skip*) .. hd|(no|without) dialysis (for|since|in)
  - finding: suicidal_thoughts
    says:
      - (don't|do not|doesn't|does not|$unable) (trust (him|her|my)self|keep (him|her|my)self safe|contract for safety)
      - gun|shotgun|pistol|rifle|rope|(saving|stockpil*|hoard*|count* out) .. pills
        & depress*|hopeless*|lost .. (job|everything)|divorce*|despondent|giv* up|$unable take it
      - $unable take (it|this) any ?more + depress*|hopeless*|tearful|crying|life
  - finding: confusion
    when: age >= 60y
    unless: {any: [mental_state_usual, dementia_history]}
    says:
      - (found|was|seen) .. wandering|looking for .. (dead|late|deceased)|(more|increasingly|suddenly) (forgetful|
        agitated|withdrawn)
      - (normally|usually|ordinarily) .. (sharp|alert|oriented|lucid|with it|
        clear headed) + !and (is|remains)|as (she|he) is
      - (put|putting|left|wearing|wore) .. (in (oven|freezer|fridge|microwave|toilet)|inside out|backwards) + !burn*|
        hand|finger*
      - (got|gets|getting|became) lost|$cannot (find way|work .. (phone|remote|stove)|figure out how)
      - talking (in circles|nonsense|gibberish)|(left|leaving|leaves) (stove|oven|gas|water|tap) (on|running)
  - finding: sexual_assault
    says:
      - (woke|awoke|came to) .. (stranger*|strange|unfamiliar|unknown)
        & $cannot (remember|recall)|no (memory|recollection)
  - finding: airway_at_risk
    says:
      - trach|tracheostomy|trache + $bleeding|plug*|blocked|obstruct*|dislodged|came out|pulled out|$unable suction
      - gurgling|snoring|sonorous + $breathing|airway + unrespon*|unconscious|obtunded|gcs|found|overdose|vomit*|blood
      - trach|tracheostomy|trache + fell out|decannulat*|$unable .. (pass|reinsert|replace|clear|get .. back)|clogg*|
        occlu*
  - finding: limb_amputated
    says:
      - arm|leg|hand|foot|sleeve + (pulled|caught|dragged|sucked|trapped) (in|into|under) .. (auger|machine*|conveyor|
        press|grinder|chipper|baler|combine|propeller|pto|rollers?)
  - finding: mottled_skin
    when: age < 5y
    says:
      - blotchy|lacy|marbled + cool|cold
  - finding: resuscitated
    says:
      - (used|applied|using|shock* (from|by|with)) aed|aed .. (used|shock*|advised|fired)
  - finding: unresponsive
    says:
      - (but|still|is|remains) not (awake|conscious|responsive|responding)
        + !medic*|treatment|antibiotics|to .. (tylenol|motrin)
      - (has|have) not (woken|awakened|come to|regained consciousness)|hasn't (woken|come to)|never (woke|
        regained consciousness)
  - finding: hard_to_wake
    says:
      - (mumbl*|moan*|groan*|mutter*|stirs?|opens? eyes|wakes?|rouses?|responds?) .. (when|if|to) .. (shaken|shake|
        shouted|shout|loud|yell*|stimulated|stimulation)
  - finding: seizure_ongoing
    says:
      - (is|are) (stiff|rigid|staring|unresponsive|blue) + and $shaking
  - finding: dangerous_rhythm
    says:
      - wide + (fast|rapid) rhythm|tachycardia
  - finding: strangulation
    says:
      - (marks?|bruis*|abrasions?|line|ring|burns?) (around|round|encircling) (neck|throat) + !rash|itch*|necklace
  - finding: suicidal_thoughts
    says:
      - ($cannot|wasn't going to|not going to|won't have to) .. (problem|burden|worry about (me|him|her)|be around|
        be here) .. (any ?more|much longer|again|soon)
      - (said|saying|texted|texting|posted) goodbye|si with|(positive|endorses?) si|(crisis|suicide) (line|hotline|team|
        counselor)
  - finding: injury_fall
    when: age < 2y
    says:
      - (was|been|got) dropped|dropped (him|her|baby|infant)|(rolled|slid|slipped|tumbled) (off|out of|from)
  - finding: head_injury
    when: {any: [injury, injury_fall]}
    says:
      - swelling|bump|lump|knot|goose egg|ha?ematoma|boggy|dent + head|scalp|skull|forehead|temple|(above|behind) ear
  - finding: bee_sting
    says:
      - (was|got|been|being) stung + !jelly*|ray|scorpion|nettle*|eyes?
  - finding: allergen_exposure
    says:
      - allerg* + peanuts?|nuts?|shellfish|shrimp|eggs?|sesame|fish & (ate|eating|eaten|bite of|contained|exposed)
      - (after|since) .. (eating|ate|taking|first dose|injection|shot|contrast|infusion)
        & hives|welts|(lips?|face|tongue|eyes) .. (swell*|swollen|puff*)
      - (injection|shot|dose|infusion) of .. (penicillin|antibiotic*|rocephin|ceftriaxone|contrast|iron)
        + minutes|just|hour
  - finding: overdose
    says:
      - $swallowed .. (balloons?|baggies|baggy|bags?|packets?|condoms?|rocks?)
        + cocaine|heroin|meth*|crack|fentanyl|drugs
      - (took|taken|swallowed|ingested) .. (unknown|unidentified|several|many|multiple|lot of|bunch of|
        number of) .. (pills|tablets|medications|drugs|substances?) + !daily|prescribed|for|relief|help*|without
      - (intentional|deliberate|possible|suspected|unknown|polypharmacy|drug) ingestion
  - finding: swallowed_poison
    when: age < 7y
    says:
      - $poison + found|caught|playing with|got into|open|spilled|(on|around|in) (mouth|lips|breath) + !ivy|oak
  - finding: breathlessness
    says:
      - $unable (take|get|draw|catch) .. (breath|air)|winded|(hard|difficult) to breathe
      - (trouble|difficulty|hard time) .. (getting|taking|catching) .. breath + !pain*|hurt*
  - finding: chest_pain_sudden
    says:
      - (felt|feeling) .. (pop|snap|tear|rip) .. chest
  - finding: vaginal_bleeding
    says:
      - bleeding|spotting|clots + pads?|tampons? + !nose*|wound|cut|gauze|rect*|finger|thumb
      - bleeding & (pads|tampons) (a|per|each|every|an) (day|hour)
  - finding: knee_pain
    when: {any: [injury, injury_fall]}
    says:
      - (land*|fell|came down) (on|onto) knees?
  - finding: wrist_pain
    when: {any: [injury, injury_fall]}
    says:
      - (holding|guarding|cradling|protecting) (wrist|forearm)
  - finding: refill_request
    when: {any: [looks_well, no_symptoms, vitals_called_normal]}
    says:
      - bag|luggage|suitcase|vacation|visiting|out of town|travel*
        + lost|left|forgot*|went to|behind|without|counter|stolen
  - finding: looks_well
    says:
      - (feels|feeling|looks|appears) (well|fine|great|good) + !but|until|was|earlier|yesterday|before|when|except
      - (is|now|and) (playful|playing|babbling|laughing|climbing|skipping|coloring|smiling) + !was|while|when
  - finding: fever
    says:
      - (skin|he|she|baby|child|forehead) .. (hot to touch|burning up)
  - finding: chemotherapy
    says:
      - (round|cycle|dose|infusion|course) of (treatment|therapy)
        & cancer|leuka?emia|lymphoma|aml|myeloma|tumou?r|oncolog*
      - (port|portacath|mediport|broviac|hickman) + infusions?|oncolog*|head ?scarf|bald|cycle + !antibiotics?|iron|tpn
      - folfox|folfiri|folfirinox|r chop|taxol|taxotere|*platin|*rubicin|adriamycin|cytoxan|gemzar|xeloda|keytruda|
        opdivo|neulasta|car t
  - finding: neck_swelling_under_jaw
    says:
      - floor of mouth + swollen|swelling|raised|firm|hard
      - neck + swollen|swelling + $unable (swallow|breathe)|voice
  - finding: intoxicated
    says:
      - intoxicated|(is|was|appears|seems|very) drunk
      - drank .. (bottle|fifth|pint|handle|liter|case) of (vodka|whiske?y|rum|tequila|gin|liquor)
  - finding: waters_broken
    when: pregnant
    says:
      - (gush|trickle|leak*) .. (fluid|water|liquid)|(water|membranes?) .. (broke|broken|ruptured)
  - finding: wound_deep
    when: wound
    says:
      - (bone|tendon|muscle|fat) .. (visible|exposed|showing)|down to bone
  - finding: not_breathing
    says:
      - ($cannot (feel|find|get|detect|palpate)|do not (feel|find)|don't (feel|find)|has no|without|no) (pulse|
        heartbeat) + !$limb|$digit|pedal|distal|radial|dorsalis|popliteal|deficit|ox*|fetal|baby's|ultrasound|doppler|
        obstetric*|midwife|scan
      - $cannot (see|feel|hear) .. (chest (rise|mov*)|breathing)|no chest rise
  - finding: breathing_failing
    when: age < 2y
    says:
      - (is|keeps) .. (pausing|stopping) .. breathing|is having .. (apno?ea*|apneic|pauses)
  - finding: neck_injury
    says:
      - kick*|punch*|struck|hit|blow|elbowed|chop*|puck|ball|stick|handlebars?|cable|wire
        + (in|to|across) (throat|neck|windpipe|adam's apple)
  - finding: wound_stab_or_gunshot
    says:
      - (cut|slashed|stuck|sliced|attacked|stabbed) ((him|her|me) (with|using)|by .. with) (knife|box ?cutter|razor|
        machete|blade|broken bottle|screwdriver|ice pick)
      - (cut|lacerat*|slash*|gash|wound|punctur*) .. (to|on|in|across|of) (neck|throat)
        + !shav*|superficial|scratch*|back of|small|minor
  - finding: swelling_expanding
    says:
      - neck + (getting|growing) (bigger|larger)|swelling|swollen
        & thyroidectomy|endarterectomy|(neck|thyroid|carotid|cervical|spine) (surgery|fusion|operation)
  - finding: injury_high_energy
    says:
      - (fell|jumped|thrown|pushed) (out|off|from) + moving|bed of|mph + $vehicle|$ride|mph
  - finding: suicidal_thoughts
    when: {any: [depression_history, low_mood, hopelessness, mental_illness_history, previous_self_harm, tearfulness]}
    says:
      - (has|have|with) plan|(want*|wish*) .. (to (stop|end|be over|disappear)|sleep forever|never wake)|(giv*|gave) up|
        not safe|unsafe
      - (will|going to|gonna|might) do it|(afraid|scared|frightened) of what .. (might|will|may|could) do
  - finding: confusion
    when: age >= 65y
    unless: mental_state_usual
    says:
      - not right|mumbl*|babbl*|staring|stares|less (talkative|interactive)|(not|no longer|stopped) (talking|speaking|
        answering|responding)|(change|different) from .. (baseline|usual|normal)
  - finding: recent_surgery
    says:
      - "*ectomy|*otomy|*plasty|*oscopy|cath|catheterization|ablation|biopsy|bypass
        + yesterday|(days?|hours?) ago|last week|this morning"
  - finding: bleeding_easily
    when: bleeding_disorder
    says:
      - bleeding|bled|oozing
  - finding: cough_after_choking
    when: age < 6y
    says:
      - (sudden*|since|after|while) .. (playing with|eating) + cough*|wheez*|noisy breathing|gagg* + !cold|cat|dog|fever
      - (was|while) (eating|playing with|chewing) + coughing (fit|spell)|chok*|gagg* & wheez*|whistl*|cough* since|
        ever since|noisy
  - finding: active_cancer
    when: cancer_history
    says:
      - (last|recent|undergoing|getting|receiving|on|in|started|finished|completed) .. (treatments?|radiation|therapy|
        infusions?)|metasta*|stage (3|4|iii|iv)|oncolog*|hospice
  - finding: self_neglect
    says:
      - (not|hasn't|stopped) .. (bathed|bathing|showered|washing)|unkempt|dishevell?ed
  - finding: ear_pulling
    when: age < 6y
    says:
      - (pull*|tugg*|grabb*|rubb*|batting) (on|at) ears?
  - finding: drowsy
    says:
      - ($is|$very|and|now|acting) (sleepy|drowsy|groggy) + !daytime|during day|months|meals
  - finding: clear_fluid_nose_or_ear
    when: {any: [injury, injury_road_accident, injury_fall, assault]}
    says:
      - (clear|watery|straw colored) (fluid|liquid|drainage) + nose|nostril|ears?
  - finding: overdose
    when: age < 10y
    says:
      - $swallowed .. (marijuana|cannabis|thc|pot|weed|edibles?|cocaine|alcohol|vodka|beer|wine|liquor|cigarettes?|
        nicotine)|(marijuana|cannabis|thc|pot) (brownies?|gumm*|cookies?|candy)
  - finding: pregnant
    unless: age < 12y
    says:
      - (at|is|she's|am) $number weeks + !weeks (old|of age|post*|after|out|ago|since|from|overdue|late|into|away|
        pregnant)|born|visit|check*
  - finding: gestation
    when: pregnant
    within: [4, 43]
    says:
      - (at|is|she's|am) $number weeks + !weeks (old|of age|post*|after|out|ago|since|from|overdue|late)
  - finding: vaginal_bleeding
    when: pregnant
    says:
      - bleeding|spotting + !nose*|gums?|cut|wound|rect*|hemorrhoid*
  - finding: just_born
    says:
      - gave birth|delivered|(was|been) born|had baby + (in|at|on) (taxi|car|cab|home|bathroom|toilet|ambulance|
        parking lot|way|elevator|lobby) + !(days?|weeks?|months?|years?) ago
  - finding: lip_swelling
    says:
      - lips? .. (big|bigger|fat|puffy|puffing|huge|ballooning|blown up) + !hit|punch*|fell|split
  - finding: injury_crush
    says:
      - $limb + (was|got|been) (crushed|pinned|trapped|run over)
  - finding: assault
    says:
      - (was|been|being|got) (beaten|beat up|assaulted|attacked|mugged|jumped by) + !dog|cat|bees?|animal
      - (was|been|got) (shoved|pushed|thrown|slammed) + argument|fight|$partner
      - (man|men|stranger|someone|guy) .. (attacked|assaulted|grabbed|jumped) (her|him|me)
  - finding: head_injury_amnesia
    when: {any: [assault, head_injury, injury_road_accident]}
    says:
      - $cannot (remember|recall)|no (memory|recollection)|amnes* + !tetanus|name of|medic*|whether|if
  - finding: burn_large
    says:
      - hydrofluoric|hf acid|white phosphorus
      - (clothes|clothing|shirt|pants|pajamas|pyjamas|dress|nightgown|robe) (caught|ignited|went up|lit) + fire|flames?|
        candle|stove|heater|burner
  - finding: sexual_assault
    when: age < 12y
    says:
      - (blood|bleeding|bruis*|tear*|discharge) + underwear|panties|genital*|vagina*|private*
        & $cannot (say|tell|explain)|babysitter|boyfriend|secret|touch*
  - finding: eye_injury
    when: injury
    says:
      - $eye + $violence|poked|jabbed|scratched
  - finding: little_breathing_reserve
    says:
      - als|lou gehrig*|myastheni*|muscular dystrophy|guillain|motor neuron*|quadripleg*|tetrapleg*|cystic fibrosis|
        pulmonary (fibrosis|hypertension) + !unit|crew
  - finding: face_droop
    unless: age < 12y
    says:
      - drool*|dribbl* + (from|out of|on) (one|left|right) side|corner of mouth
  - finding: less_responsive_child
    when: age < 5y
    says:
      - not (moving|doing) much|just (lies|lays|lying|laying)|(very|unusually|too) (quiet|still)|no interest in
  - finding: abuse_at_home
    unless: age < 12y
    says:
      - $partner .. (answers|speaks for|refuses to leave|$cannot (leave|let)) & bruis*|black eye|injur*
      - $partner + lost temper|got (angry|mad|rough|physical|violent)|did (it|this)
        & bruis*|black eye|injur*|swollen|cut|marks?
  - finding: pelvis_or_femur_injury
    says:
      - (fractur*|broken|broke) .. (femur|pelvis|thigh)|(femur|femoral shaft|pelvic) fracture + !neck of|hip
  - finding: novel_drug_use
    says:
      - huff*|sniff* (glue|paint|gas*)|whippets?|inhalants?|bath salts|k2|spice|pcp use|ketamine|ghb|molly|ecstasy
        + !food|spice rack|puff*
  - finding: drowsy
    when: {any: [opioid_use, injecting_drugs, overdose, sedative_use, intoxicated, head_injury]}
    says:
      - nod* off|nodding out|on nod
  - finding: joint_slipped_out
    says:
      - (hip|shoulder|kneecap|knee|elbow|jaw|patella) .. (popped|came|slipped|went|is) out + !of (it|nowhere)
      - shoulder|kneecap|elbow|hip|jaw + out of (place|socket|joint)|squared off
      - knee .. (bent backwards?|hyperextended) + back in|out of place|deform*
  - finding: ecg_ischaemia
    says:
      - (ekg|ecg) changes|abnormal (ekg|ecg)|st (depression|changes)|(positive|abnormal|failed) stress test
  - finding: head_injury
    says:
      - (cut|gash|lacerat*|bump|lump|bruis*|ha?ematoma|blood) (on|to|over) .. (head|forehead|scalp|temple)
        + found|fell|fall|intoxicated|drunk|alcohol|assault*
      - (hit|struck|kicked|punched) (above|behind|on|in|to) (temple|forehead|skull|scalp)|(hit|struck|kicked|
        punched) (above|behind) ear
  - finding: suicidal_thoughts
    unless: age < 12y
    says:
      - found|sitting|holding|locked|standing + (with|holding) (knife|razor|gun|rope|blade)
        + !cut*|wound|cook*|stab*|accident*
  - finding: listless
    when: {any: [age >= 65y, liver_disease, diabetes, head_injury]}
    says:
      - (answers?|responds?|responding|answering|speaks?) slowly|sleeping (all day|all the time|most of)|slept all day
  - finding: limb_amputated
    when: injury
    says:
      - amputat* (of|at|below|above) .. (arm|leg|foot|hand|knee|elbow) + !diabet*|old|previous*|prior|stump|post|s/p
  - finding: human_bite
    says:
      - punch*|hit + (someone|man|guy|person) in (mouth|teeth)|fight bite
  - finding: wound_infected
    says:
      - pus|purulent + wound|cut|knuckle|bite|incision|stitches|scrape
  - finding: chest_pain_on_exertion
    when: age >= 35y
    says:
      - squeez*|pressure|tight*|heaviness|crushing + chest|upper back|neck|jaw|throat|between shoulder blades
        + (while|when|with|on) .. (climbing|walking|shovell?ing|mowing|exertion|exercis*|running)
  - finding: unequal_pupils
    says:
      - pupil .. (larger|bigger|smaller|wider) than|pupils .. (different|unequal|uneven)|one pupil
  - finding: seizure_repeated
    says:
      - seizing (on and off|off and on|repeatedly|all)|(two|three|four|five|2|3|4|5|several|multiple|back to back|
        cluster of) seizures + !(a|per) (year|month)
      - (seizures?|sz) x ?(2|3|4|5)
  - finding: hearing_voices
    unless: age < 6y
    says:
      - (hearing|hears|heard) (voice|voices|people talking|things)
  - finding: rigid_abdomen
    says:
      - (rigid|board like|rock hard|hard as) + abdomen|belly
  - finding: rash_non_blanching
    says:
      - (tiny|pinpoint|small) (red|purple) (dots|spots) & bruis*|purple (spots|blotches|dots) & fever
  - finding: critical_result
    says:
      - (sodium|na) .. (10|11)(0|1|2|3|4|5|6|7|8|9)|(critical*|dangerous*) (low|high)
        + lab*|level|count|sodium|potassium|calcium|platelets?|hemoglobin
  - finding: severe_distress
    when: {any: [active_cancer, sickle_cell]}
    says:
      - (severe|uncontroll*|intractable|unbearable|excruciating|breakthrough) .. pain|pain .. (uncontroll*|
        out of control|not controlled)
  - finding: abuse_at_home
    when: age < 16y
    says:
      - welts?|marks?|bruis*|burns? + shape of|shaped|cord|belt|buckle|cigarette|hand ?print|bite marks?
        + !umbilical|seat|ring
  - finding: reduced_need_for_sleep
    when: bipolar_or_psychosis_history
    says:
      - (not|hasn't|$barely) (slept|sleeping) .. (days|nights|week)|(up|awake) for .. (days|nights)
  - finding: baby_stopped_breathing_episode
    when: age < 1y
    says:
      - (went|turned|became|was|got) .. ($blue|gr(a|e)y|limp|white) + seconds|minute*|episode|spell|briefly|moment
        + !$limb|$digit|stool*|tongue
      - (rub*|pat*|shak*|stimulat*|blow*|blew) .. to (get|make) $him .. (breath*|going|respond*)|brue|alte
  - finding: seizure
    when: age < 3mo
    says:
      - lip smacking|bicycling|pedall?ing|rhythmic*|twitch*|jerking + !sleep*|startle*|hiccup*
  - finding: both_legs_weak
    when: {any: [recent_surgery, recent_spinal_procedure, cancer_history, back_pain, injecting_drugs]}
    says:
      - legs .. (weak|wobbly|giving (out|way)|buckl*|like (jelly|jello|rubber))
  - finding: numbness_below_a_level
    when: injury
    says:
      - tingl*|numb*|burning|buzzing|electric*|pins and needles|weak* + (both|all four|all 4|bilateral) (arms|hands|
        legs|extremities|limbs)
  - finding: chest_pain_tearing
    says:
      - (ripping|tearing) (pain|sensation|feeling)|pain .. (ripping|tearing)|(being|something) (ripped|torn) + chest|
        back|shoulder blades|belly|abdom* + !eye*|muscle|lift*
      - between shoulder blades|interscapular + sudden*|abrupt*|(hit|struck) like|worst + !fell|fall|injur*
  - finding: stridor
    when: {any: [cough_barking, drooling, swallowed_object, bee_sting, allergen_exposure]}
    says:
      - noisy breathing|breathing .. noisy|squeak* + !when (crying|upset|agitated)|resolved|last night
  - finding: fruity_breath
    when: {any: [diabetes, thirst, polyuria, urinary_frequency, high_blood_sugar]}
    says:
      - kussmaul*|breathing (deeply|deep and|hard and deep)|deep .. (sighing|rapid|fast) (breath*|respirations)|acetone|
        nail polish + !pain* (when|with|on)
  - finding: bleeding_after_throat_surgery
    says:
      - $bleeding|spitting .. red|clots?|keeps swallowing & (tonsils?|adenoids?) .. (out|removed)|tonsillectomy|
        adenoidectomy|t&a + !years?|as child|history
  - finding: limb_circulation_lost
    when: {any: [limb_deformity, joint_slipped_out, injury_crush, cast_in_place]}
    says:
      - (foot|hand|toes|fingers) .. (cool|cold|pale|dusky|blue|white|asleep)|no (feeling|sensation) + !warm|pink|ice|
        pack|good|intact
  - finding: pain_out_of_proportion
    says:
      - (yells?|screams?|cries|pain*|hurts?|agony) (when|with|on) .. (passive*|(move|moving|stretch*|extend*|
        straighten*|wiggl*) (toes|fingers)) & cast|splint*|crush*|fractur*|tight|tense|hard
      - (calf|forearm|shin|compartments?|thigh) .. (tense|hard and (shiny|swollen|tight)|rock hard|woody|
        tight and (swollen|shiny|hard)) & cast|splint*|crush*|fractur*|caught|pinned|kick*|injur*
      - redness|infection|cellulitis|rash + spreading .. (by hour|by minute|before .. eyes|within hours) & (severe|
        terrible|excruciating|extreme|worst) pain|bullae|purple|crepitus
  - finding: limb_deformity
    says:
      - (bent|crooked|deformed|angulated) (arm|forearm|leg|wrist|ankle|elbow|thigh)|(arm|forearm|leg|wrist|ankle|
        thigh) (is|looks) (bent|crooked) + !when|keeps?|with .. bent
  - finding: flank_pain
    says:
      - (holding|clutching|gripping|grabbing) (side|flank) + !of|ribs?|fell|hit
  - finding: pain_relief_failed
    says:
      - $opioid + not (touching|helping|working|controlling|relieving|holding|cutting)|$cannot (touch|help|work|control|
        relieve|hold)|(does|did|do|doing) nothing|no relief|without relief|stopped working
      - (not (relieved|controlled|helped|eased)|unrelieved|uncontrolled|no relief) (by|with|on|from|despite) .. $opioid|
        despite .. $opioid
  - finding: sickle_cell
    says:
      - (hgb|hb|hemoglobin) (ss|sc)|hbss|scd|ss disease|vaso ?occlusive + !trait|sudden cardiac|family|device*
  - finding: active_cancer
    says:
      - (with|has|hx|dx|diagnosed with|treated for) (aml|cml|cll|nhl|(b|t) cell all|mets)|(with|has|for) all + broviac|
        hickman|port|chemo*|oncolog*|induction|maintenance|remission
  - finding: central_line
    says:
      - picc|broviac|hickman|port a cath|portacath|mediport|central (line|catheter)|(chest|chemo|implanted) port|
        port in chest|perm ?a?cath|tunnell?ed (line|catheter)|tpn
  - finding: organ_transplant
    says:
      - (new|donor|donated|transplanted) (liver|kidney|heart|lungs?|pancreas) + !(doctor|specialist|medic*|pills?|
        stones?|valve|problems?|murmur|failure|disease|infection|cancer|attack|mass|diagnosis|monitor)
      - txp|prograf|tacrolimus|cellcept|myfortic|anti rejection|bmt|stem cell transplant
  - finding: weak_immunity
    says:
      - (with|has|advanced|hx|of) aids|cd4|neutropeni*|anc .. $number + !hearing|walking
  - finding: dialysis
    says:
      - (on|skipped|missed|gets|due for|last|after|during) (hd|capd)|peritoneal exchanges?|esrd + !not on|tv
  - finding: dialysis_fluid_cloudy
    when: dialysis
    says:
      - cloudy|milky|murky|turbid + bags?|fluid|effluent|dialysate|drain*
  - finding: urinary_retention
    when: age >= 12y
    says:
      - (only|just) .. (drops|dribbl*) + pass*|urin*|pee*|void* & bladder|lower (belly|abdomen)|suprapubic
  - finding: postpartum
    when: age >= 12y
    says:
      - since .. (baby|son|daughter|twins) (was|were) born + days?|weeks? + !years?
      - (baby|newborn|twins) (is|are) .. (days?|weeks?) old + whose|her|my|their
  - finding: sexual_assault
    when: age < 16y
    says:
      - uncle|stepfather|stepdad|cousin|babysitter|coach|neighbou?r|boyfriend|man + (touch*|fondl*) (her|him|me) + told|
        says|said|disclos* + !when|pain|hurts?
  - finding: injury_unexplained
    when: age < 1y
    says:
      - (cries|screams|crying|fuss*) (when|if|with) .. (leg|arm|thigh|diaper) .. (moved|touched|chang*|lifted)|
        $cannot (move|use) (arm|leg)
  - finding: eye_hazard_work
    says:
      - grinding|hammering|chisel*|drilling|metal on metal|weed (whack*|eat*|trimm*) + metal|steel|concrete|stone|
        goggles|eye*
  - finding: overdose
    when: age < 25y
    says:
      - (took|swallowed|ingested) .. ($relative's|grand*|mom's|dad's) $drug + !pain|relie*|help*|headache|for
  - finding: rescue_treatment_given
    says:
      - $gave .. (adenosine|adenocard|atropine|amiodarone|cardizem|diltiazem|glucagon|d50|d10|dextrose|txa|mag|
        magnesium|bicarb*|calcium (chloride|gluconate)|racemic epi*|epi|epinephrine|diastat|versed|midazolam|haldol|
        droperidol) + $crew|en route|field|scene|prior to arrival|pta
      - (duonebs?|nebs?|albuterol) + solu medrol|mag|magnesium|epi|continuous|back to back + $crew|en route
      - cardiover* + $crew|en route|field|scene|twice|just + !scheduled|last (week|month|year)|ago
      - (on|placed on|arrives on) (bipap|non ?rebreather|high flow) + !home|night*|sleep*|uses
      - (stemi|stroke|sepsis|cardiac|trauma) (alert|activation)|code (stemi|stroke|sepsis)
  - finding: vital_device_failing
    says:
      - lvad|vad|heart ?mate|heartware|heart pump|ventricular assist|life ?vest + alarm*|beep*|low flow|fault*|stopp*|
        fail*|batter*|driveline|went off|fired|shock*|dizzy|bleed*|fever|weak
      - (flolan|veletri|remodulin|epoprostenol|milrinone|dobutamine|baclofen|intrathecal) .. (pump|infusion|drip|line)
        + alarm*|beep*|stopp*|fail*|empty|ran out|malfunction*|disconnect*|out|not working
      - (ventilator|vent) + alarm*|fail*|malfunction*|not working|broke*|high pressure + !air vent|heating|dryer
      - chest tube|pleural (drain|catheter) + (fell|came|pulled|slipped) out|dislodged|disconnect*
      - central line|hickman|broviac|dialysis catheter|perm ?a?cath + crack*|snapp*|broke*|cut|(fell|came|pulled) out
        & breath*|bleed*|chest pain|dizzy
  - finding: needs_isolation
    when: {any: [fever, rash, cough]}
    says:
      - (expos*|contact) + measles|ebola|meningitis|meningococc*|active (tb|tuberculosis) + !vaccin* against
      - (suspect*|possible|rule out|r/o|concern* for) (measles|ebola|active tb|tuberculosis|tb)
  - finding: testicular_pain
    when: {all: [age < 20y, {any: [abdominal_pain, vomiting, nausea]}]}
    says:
      - down there|privates|private (area|parts) + hurt*|pain*|sore & boy|male|he|his
  - finding: mental_state_usual
    when: {all: [seizure, age < 6y]}
    says:
      - now .. (alert|awake and|playful|playing|smiling) + !not|but
  - finding: wound_object_inside
    when: wound
    says:
      - glass|splinter|gravel|wood|metal|piece|some|something + still (in|inside|there)|left (in|inside)|broke off
  - finding: cancer_history
    says:
      - (breast|lung|colon|prostate|ovarian|pancreatic|bladder|renal|gastric|rectal|metastatic) ca + !family|mother|
        father|sister|brother
  - finding: chemotherapy
    when: cancer_history
    says:
      - cycles?|infusions?|port
  - finding: rigors
    when: {any: [cancer_history, central_line, weak_immunity, dialysis]}
    says:
      - (got|has|have|having|with) shakes|teeth chattering
  - finding: stopped_alcohol
    says:
      - (etoh|alcohol) (w/d|wd|withdrawal)|last drink .. (ago|yesterday|(sun|mon|tues|wednes|thurs|fri|satur)day)
        + !(an|one|1) hour|minutes
  - finding: ecg_st_elevation
    says:
      - (ekg|ecg|(12|twelve) lead|monitor) + elevations?|tombston*|acute mi + !no|without|leg|rate|pressure
  - finding: fall_height
    within: [4, 200]
    scale: 0.3048
    says:
      - $number (feet|foot|ft) + ladder|roof|tree|scaffold*|fell|fall|dropped|knocked|swept|thrown + !tall|away|long|
        slid|skid*|deep
  - finding: bruising_behind_ear
    when: {any: [injury, wound, head_injury]}
    says:
      - $bleeding .. (from|out of) .. ears? + !q tip|swab|pierc*|earring|lobe|scratch*|cut
  - finding: head_injury
    when: bruising_behind_ear
    says:
      - $bleeding .. (from|out of) .. ears?
  - finding: airway_burn
    when: burn
    says:
      - oxygen|o2|cannula + lit|smok*|cigarette|ignit*|flash*
  - finding: reduced_fetal_movement
    when: pregnant
    says:
      - (don't|do not|$cannot|hasn't|haven't|not) (feel|felt|feeling) baby
  - finding: pregnancy_over_20_weeks
    says:
      - in (sixth|seventh|eighth|ninth|6th|7th|8th|9th) month + !of
  - finding: vision_loss_temporary
    says:
      - (half|side|part) of .. (page|newspaper|screen|vision|room|faces?|world) + disappeared|vanished|went (missing|
        blank|dark|black)
  - finding: throat_tightness
    when: {any: [rash_red, rash_hives, itching, facial_flushing, allergen_exposure, bee_sting]}
    says:
      - (wrong|funny|odd|lump) (with|in) throat + !sore
  - finding: blue_lips
    when: age < 5y
    says:
      - turns? .. $blue + !$limb|$digit|bruis*
  - finding: wound_bleeding_heavily
    when: dialysis
    says:
      - graft|fistula|access|shunt + burst|ruptured|blew|opened|dripping|spurt*
  - finding: black_stool
    when: {any: [liver_disease, anticoagulant, ulcer_history]}
    says:
      - dark (stools?|bowel movements?) + !iron|pepto|green|brown
  - finding: fainting
    says:
      - (gr(a|e)ying|blacking|browning) out|(dropped|collapsed|crumpled) to (ground|floor) + !phone|knees
  - finding: reduced_urine
    when: age < 12y
    says:
      - (has|have) not (urinated|voided|peed)|hasn't (urinated|peed)
  - finding: sexual_assault
    when: assault
    says:
      - (clothes|clothing|underwear|dress) .. (torn|ripped|removed|pulled off) & (woman|female|girl|she)
  - finding: drowsy
    when: head_injury
    says:
      - (wants?|trying|keeps wanting) to (sleep|go to sleep)
  - finding: object_in_ear_or_nose
    when: age < 12y
    says:
      - (has|put|stuck|pushed|shoved) .. up (nose|nostril)
  - finding: drowsy
    when: age >= 65y
    says:
      - dozing|nodding off|falling asleep + at (meals|table)|mid (meal|conversation)|while (eating|talking)
  # Words that nearly always mean danger. They count only where nothing else explains the visit.
  - finding: alarming_words
    says:
      - collapsed?|slumped|went out|went down|crumpled|keeled over|lifeless|gasp*|gurgl*|frothing|foaming|
        thrashing|convuls*|aed|cpr
      - (found|discovered) (down|lying|slumped|on (floor|ground|sidewalk|street))|(carried|rushed|dragged) (in|into|
        through)|(screaming|yelling|shouting|calling) for help
      - gun|handgun|pistol|shotgun|rifle|weapon|stabbed|hanging by|explosion|trapped|pinned|crushed|mauled|impaled|
        drown*|poisoned|toxic|unconscious + !(glue|staple|heat|caulk*|water|toy|nerf) gun
      - (soaked|covered|drenched) (in|with) blood|blood soaked|bloody towel|blood everywhere|(going|about) to die|
        dying + !hair
