# How people tell of a danger. A rule is one or more steps, joined by " & ". Each step is a regular expression that
# must fit whole words, anywhere in a sentence. The first marks the place, and the others must be within 200 characters.
#
#   <name>       one of `parts`
#   a .. b       up to three other words between, none of them a negator, a comma or a full stop ("..." allows six)
#   a ~ b        only linking words between: "lips ~ blue" fits "lips have gone all blue"
#   !step        these words must not be near
#   anywhere step  these words may be at any distance
#   age < 7      the patient's age in years, also "age >= 7"
#   nothing bodily   no phrase in the text gave a symptom, but for those of the mind and those under `not_bodily`
#
# A step sees lower case with no apostrophes or hyphens, after `respelled`. It does not count if it is denied or long
# ago. Nor does it if it is supposed, feared or a likeness, but for a crisis and the findings under `count_if_feared`.

respelled: {
  im: i am, ive: i have, hes: he is, shes: she is, its: it is, theres: there is, theyre: they are, thats: that is,
  weve: we have, isnt: is not, arent: are not, aint: is not, wasnt: was not, werent: were not, hasnt: has not,
  havent: have not, hadnt: had not, dont: do not, doesnt: does not, didnt: did not, cant: can not, cannot: can not,
  couldnt: could not, wont: will not, wouldnt: would not, shouldnt: should not, wanna: want to, gonna: going to,
  "n": and, "&": and, r: are, u: you, w: with, ur: your, bc: because, cos: because, cuz: because, coz: because,
  rly: really, thru: through, abt: about, ppl: people, smth: something, tmrw: tomorrow, mom: mum, moms: mums,
  mam: mum, mommy: mum, mummy: mum, gray: grey, color: colour, anymore: any more, noone: no one, meself: myself,
  breathin: breathing, bleedin: bleeding, nothin: nothing, somethin: something, em: them, id: i would}

not_bodily: [fatigue, malaise, appetite_loss, symptoms_worse_with_stress, symptoms_recurrent]
count_if_feared: [abuse_at_home, threat_to_life, thoughts_of_harming_others, suspected_clot]

parts:
  # The reader itself uses these six.
  word: (?!(not|no|never|but|without|nor) )[a-z0-9]+
  gap: ( <word>){0,3}
  long_gap: ( <word>){0,6}
  links: >-
    ( (is|are|am|was|were|has|have|had|been|be|gone|went|go(ing|es)?|turn(ed|ing|s)?|becom(e|es|ing)|became|look(s|ed|ing)?|seems?|feel(s|ing)?|get(s|ting)?|got|keeps?|start(ed|ing)|to|all|very|really|so|just|now|still|completely|totally|a|bit|quite|rather|suddenly|kind of|sort of|like|literally|proper|fully)){0,5}
  denial: >-
    (no(?! can )|not|never|without|nor|denies|denied|nobody|no one)( (been|be|got|had|have|having|feel|feeling|felt|ever|really|actually|any|an?|the|<his>|going|to|think|thinking|thoughts|plans?|intention|about|of|i|he|she|it|is|am|was|has|signs?|seem|look|gone|want|would|that)){0,5}
  unreal: >-
    (?<!looks )(?<!look )(?<!seems )(?<!looked )(like (i|he|she|it|being|getting|someone|somebody|something|an?)|as if|as though|nearly|almost|dream(t|ed)|what if|in case|whether|prevent|avoid|risk of)( <word>){0,2}

  kin: >-
    wife|husband|hubby|partner|boyfriend|girlfriend|bf|gf|mum|mother|dad(dy)?|father|step ?(dad|father|mum|mother|brother)|son|daughter|child|kid|toddler|baby|bub|newborn|boy|girl|brother|bro|sister|uncle|aunt(ie|y)?|gran[a-z]*|nan+a?|friend|mate|buddy|room ?mate|flatmate|neighbou?r|colleague|man|woman|lady|guy|bloke|ex|carer|patient|resident|old
  his: my|his|her|their|the|your|<kin>s
  he: he|she|they|someone|<kin>s?
  him: him|her|them|((my|our|the) )?<kin>
  self: my ?self|himself|herself|themselves|themself
  cant: no can|no longer|not( (been|be|even|seem to|able to|really|properly)){0,3}|unable to
  barely: <cant>|barely|hardly|scarcely|struggling to
  little: baby|newborn|bub|infant|little one|(month|week|day)s? old
  limb: arm|leg|hand|foot|thigh|wrist|forearm|shin|calf
  trunk: chest|belly|stomach|tummy|abdomen|gut|neck|throat|back|side|ribs|groin|head|face
  privates: penis|willy|dick|scrotum|testicles?|balls|vagina|vulva|labia|genitals?|privates|private parts?|foreskin|crotch
  testicle: testicles?|testis|balls?|nuts?|bollocks?|scrotum
  stool: poos?|poops?|stools?|motions?|bowel movements?|shit|faeces|feces|number twos?|diarrh[a-z]+|potty|latrine
  vomit: vomit[a-z]*|(throw|throws|throwing|threw|thrown|bring|brings|bringing|brought|chucking|chucked|sicked) up|puk(e|ed|ing)|spew(ed|ing)?|(been|being|was|<his>) (a little )?sick
  pain: pains?|painful|hurts?|hurting|aches?|aching|agony|killing me|paining
  awful: severe|terrible|awful|horrendous|unbearable|excruciating|agonising|agonizing|extreme|intense|worst|(really|very|so) bad|massive|horrible|blinding
  sudden: sudden(ly)?|all at once|out of nowhere|out of the blue|just now|(minutes?|mins?|hour|hr|hours) ago|this morning|since (breakfast|lunch|dinner|tea)|woke( up)?
  habit: sometimes|often|usually|always|whenever|every (time|night|morning|day|winter|month)|for (months|years|weeks)|in (the cold|cold weather|winter)|on and off|now and (then|again)|occasionally
  over: (fine|ok|okay|alright|all right|better|normal|playing|happy|settled) (now|again|since)|now (fine|ok|okay|playing|seems fine)|back to normal|(has|it|now) stopped|stopped now|coughed it (up|out)|came out
  by_mistake: accident(al|ally|ly)?|mistake(nly)?|forgot|forgetting|mixed up|muddled|did not (realise|realize)|without (realising|realizing|thinking)|in error
  on_purpose: on purpose|deliberate(ly)?|intentional(ly)?|to (die|end it|cope|feel something|punish <self>)
  pregnant: pregnan(t|cy)|expecting|(2[0-9]|3[0-9]|4[0-2]) (weeks|wks)|in labou?r|due date|contractions|waters?|trimester
  expecting: (i am|she is|weeks|wks|months) pregnant|(i am|she is) (2[4-9]|3[0-9]|4[0-2]) (weeks|wks)(?! (post|after|into) )
  took: took|taken|take|swallow(ed)?|ate|eaten|downed|necked|popped|consumed|had
  drank: drank|drunk|drinks?|swallow(ed|s)?|ate|eaten|eat|consumed|ingested|sipped|swigged|gulped|licked|chewed|bit into|(sip|swig|mouthful|gulp) of
  pills: pills?|tablets?|tabs|capsules?|meds|medicines?|medications?|painkillers?|antidepressants?|sleepers|<drug>
  drug: >-
    paracetamols?|tylenol|panadol|acetaminophen|calpol|crocin|dolo|ibuprofens?|advil|nurofen|motrin|aspirins?|naproxen|codeine|co codamol|benadryl|antihistamines?|antibiotics?|statins?|warfarin|metformin|thyroxine|levothyroxine|sertraline|prozac|zoloft|xanax|valium|ambien|zopiclone|lithium|gabapentin|pregabalin|melatonin|[a-z]+(pril|sartan|olol|statin|azole|mycin|cillin|oxetine|opram|azepam|dipine|xaban|iptyline|apine|izine|adine)|<risky_drug>
  # One extra dose of these can do harm within hours.
  risky_drug: >-
    insulin|lantus|novorapid|humalog|novolog|levemir|tresiba|gliclazide|glipizide|glimepiride|glyburide|glibenclamide|morphine|oramorph|oxycodone|oxycontin|methadone|fentanyl|hydromorphone|methotrexate|chemo(therapy)?|colchicine|flecainide|verapamil|clozapine
  poison: >-
    bleach|(drain|oven|toilet|floor|window|bathroom|kitchen|pool) (cleaner|cleaning|unblocker|chemicals?)|cleaning (fluid|liquid|product|spray|stuff)|(liquid|product|stuff|chemical) (for|to) (clean|wash|kill)[a-z]*|detergent|disinfectant|phenyl|dettol|harpic|antifreeze|coolant|screen ?wash|petrol|gasoline|diesel|kerosene|paraffin|lighter fluid|lamp oil|white spirit|turps|turpentine|paint (thinner|stripper)|methanol|meths|weed ?killer|pesticide|insecticide|(rat|mouse|ant|slug|cockroach) (poison|killer|bait|pellets)|poison|moth ?balls?|camphor|(eucalyptus|essential|tea tree) oil|nail (polish|varnish) remover|(vape|e) (liquid|juice)|nicotine|(laundry|dishwasher|washing|tide) (pods?|tablets?|capsules?)|caustic soda|acid(?! reflux )|reed diffuser
  hot_liquid: (boiling|scalding) [a-z]+|hot (water|oil|fat|milk|tea|coffee|soup|drink|grease)|kettle|chip pan|pressure cooker|(deep |fat )?fryer|(pan|pot) of [a-z]+|saucepan|urn
  vehicle: car|van|bus|lorry|truck|ute|train|tram|motorbike|motorcycle|tractor|forklift|suv|taxi|auto|vehicle|quad( bike)?
  machine: machine(ry)?|auger|lathe|(lawn ?)?mower|chain ?saw|(table|circular|band) saw|grinder|conveyor|mincer|press|thresher
  height: roof|scaffold(ing)?|balcony|cliff|terrace|bridge|loft|(upstairs|bedroom|[a-z]+ (floor|storey|story)) window|(first|second|third|fourth|top|1st|2nd|3rd|4th) (floor|storey|story)|top of (a|the) (ladder|tree)|([3-9]|[1-9][0-9]|three|four|five|six|ten) (metres?|meters?|m)|([1-9][0-9]|ten|twelve|fifteen|twenty|thirty) (feet|foot|ft)
  fell: fell|fall(en|s)?|came off|come off|plunged|tumbled|jumped|thrown
  water: (swimming |paddling )?pool|pond|river|lake|canal|sea|dam|creek|hot tub|bath(tub)?|bucket|water tank|water
  cut: cut|cuts|gash(ed)?|slice[d]?|nick(ed)?|laceration|wound|split|graze[d]?|tore|slashed
  burn: burn(t|ed|s)?|scald(ed|s)?
  # What may stand between a cut or burn and its site.
  at: ( (on|to|in|across|over|above|under|open|of|<his>|an?|left|right|both|top|back|side|bottom|lower|upper|little|index|middle|ring|big)){0,5}
  abuser: he|she|they|(my|our|mums|her|his) (<kin>|nephew|niece|parents?|family|in laws|teacher|coach|boss|cousin|babysitter|caregiver|fiancee?)( in law)?|dad(dy)?|mum|husband|wife|stepdad|boyfriend|partner|carers?|staff
  close_adult: husband|wife|partner|boyfriend|girlfriend|bf|gf|ex|dad|father|daddy|step ?(dad|father|mum|mother)|mum|mother|parents?|uncle|carers?|babysitter|caregiver|in laws|fiancee?
  thinking: >-
    (think(ing|s)?|thought|thoughts|dream(ing)?|fantasi[sz](e|ing)|talk(s|ed|ing)?) (about|of|to)|urges? to|tempted to|feel like|want(s|ed|ing)? to|imagin(e|ing)|picturing|easy it would be to|(could|might|should|may as well|might as well) just|considering|contemplating|i should
  intending: going to|about to|ready to|plan(ning|s)? (to|on)|decided to|threaten(ing|s|ed) to|intend(s|ing)? to|(i|he|she) will|ill
  suicide: >-
    (kill(ing)?|top(ping)?|off(ing)?|hang(ing)?|drown(ing)?|gas(sing)?|shoot(ing)?|unaliv(e|ing)|end(ing)?|delet(e|ing)|do(ing)? away with) <self>|do(ing)? <self> in|(end(ing)?|finish(ing)?) (it all|things|everything|<his> life)|tak(e|ing) <his> (own )?life|kms|(jump(ing)?|step(ping)?|walk(ing)?|throw(ing)? <self>) (out )?(in front of|under|into) (an? |the )?(train|bus|lorry|truck|traffic|car)|(jump(ing)?|throw(ing)? <self>) (off|from) (an? |the |my )?(bridge|roof|building|cliff|balcony|car park|something)|(driv(e|ing)|crash(ing)?|swerv(e|ing)|steer(ing)?) (<his> car )?(into|off) (an? |the )?(wall|tree|bridge|cliff|river|road|oncoming|lorry|truck)|crash(ing)? <his> car|(tak(e|ing)|swallow(ing)?) (all (of )?<his> (pills|tablets|meds)|an overdose|the whole (bottle|lot))|overdos(e|ing)|od|oding|(tak|drink|consum)(e|ing)? (poison|bleach|pesticide)|(just )?end(ing)? it(?! (with|for) )|swallow(ing)? the whole (packet|pack|box)|slit(ting)? <his> wrists?|blow(ing)? <his> (brains|head) (out|off)|walk(ing)? into the (sea|river|lake)
  absent: (was|were|am) (not (here|around|alive)|gone|dead)|(just )?(died|disappeared|vanished)|did not (exist|wake up)
  means: rope|noose|gun|shotgun|rifle|pistol|pills|tablets|blades?|razor|knife|poison|hose|charcoal|ligature
  feared: afraid|scared|fear(ful|s)?|terrified|frightened|panic[a-z]*|worr[a-z]+|anxious|anxiety|phobia|(am i|will i|could i) (going to )?die|not want to die
  # Words that give talk of death or leaving another ground than despair.
  other_ground: >-
    <feared>|dying (of|for|to|from)|dead (tired|centre|center|lift[a-z]*|skin|weight|inside|leg|arm|skin|on my feet)|(<kin>|dog|cat|pet) (has |just |is )?(died|dying|dead|passed)|<kin>s( <word>)? death|(dropped|drop|is|found (him|her)) dead|eyes?|ears?|nose|tooth|teeth|toes?|nails?|knees?|death of|nearly died|lol|haha|<drug>|cancer|diabetes|asthma|eczema|migraines?|blood pressure|pregnan[a-z]+|holiday|appointment|prescription|insurance form
  hurt_badly: bleeding|blood|unconscious|not (moving|breathing|responding|waking|talking|getting up)|screaming|agony|<cant> (move|feel|stand|walk|breathe|get up)
  leaving: >-
    end (it|things|this|everything)|ending|over it|be over|gone|if i (went|go|left|leave|was not|were not)|vanish(ed)?|disappear(ed|ing)?|never come back|not (to )?(wake|come back|be here|be around|need (it|them|any))|worth (it|going|carrying|living|the)|carry(ing)? on|(did|do|doing|done) it|go through with|being alive|get out|escape|no more|peace|rest|(last|final) (time|day|night)|for ?ever|for good|give up|giving up|go away|not be
  musing: >-
    wish(ing)?|want(s|ed|ing)?|think(ing)? (about|of)|thoughts?|should|might|they would|i would|almost|nearly|plan(ning|ned)?|wonder(ing)?|imagin(e|ing)|tempted|decided|ready|rather|whether|(giving|given|gave) (away )?my
  body_part: >-
    head|face|eyes?|ears?|nose|mouth|lips?|tooth|teeth|throat|neck|chest|back|belly|stomach|tummy|arms?|hands?|fingers?|legs?|knees?|foot|feet|toes?|skin|hair|nails?|periods?|rash|cough|cold|lump|spots?|warts?|weight|smoking|poo|pee|wee
  for_good: for ?ever|for good|permanently|once and for all|for the last time
  violence: >-
    hits?|hitting|beats?|beating|beaten|batter(s|ed|ing)|bash(es|ed|ing)|punch(es|ed|ing)|slap(s|ped|ping)|smack(s|ed|ing)|kick(s|ed|ing)|hurts|hurting|whips?|whipped|belt(s|ed)|burns|burnt|burned|shoves|shoved|head ?butt(s|ed)|stamp(s|ed) on|threat(ens|ened|ening)|tortur(es|ed|ing)|abus(es|ed|ing)|attack(s|ed|ing)|starv(es|ing)|harass(es|ing)|knocks|laid into|lays into|(laid|lays|puts?) (his |her )?hands on
  innocent: <by_mistake>|football|soccer|rugby|tennis|match|game|karate|judo|boxing|hit me up|playing|sleep|asleep|in the night|snor[a-z]+|ball|sparring|training|toddler|during sex|tickl[a-z]+
  crash: accident|crash(ed)?|collision|smash|wreck|pile up|rta|rtc|mva|t boned
  head_blow: (hit|kicked|punched|struck|bang(ed)?|knock(ed)?|blow|smashed|cracked|whacked|fell|landed|bumped)( <word>){0,3} (head|skull|temple)|head injury
  trouble: >-
    (play(ing|s)?|act(ing|s)?|flar(ing|ed)) up|buggered|knackered|stuffed|busted|wrecked|messed up|dodgy|bad|gammy|troubl(e|ing)|bother(ing|s)|giving me (gyp|grief|trouble|hell|jip)|not right|problems?|issues?
  did_in: (did|done|tweaked|buggered|wrecked|busted|messed up|(problems?|trouble|issues?) (with|in)|(catch|twinge|niggle|crick) in) <his>( (left|right))?

rules:
  # Asking for help, or naming the danger
  asks_for_ambulance:
    - (send|need|needs|get|call|want) (me |us |him |her )?(an |the )?(ambulance|ambo|paramedics?) & !(do|does|should|shall|would|if|whether) (i|we|he|she) .. (need|call|get)|told|said to|later|transport
    - (called|rang|phoned|dialled|calling) (for )?(an ambulance|999|911|000|112|108) & waiting|on (the|its) way|coming|until|what (do|should|can)
  suspected_heart_attack:
    - (indigestion|heartburn|trapped wind|chest|jaw|left arm) & (grey|ashen|putty|waxy|(white|pale) as a|(awful|dreadful|terrible) colour) & dripping|drenched|sweat[a-z]*|clammy & age >= 35
    - (heart attack (symptoms|signs)|(signs|symptoms) of (a )?heart attack) & started|began|since|now|just|has|having|showing|got|minutes?|mins?|hours? & !what are|previous|know the|advised|advice
  suspected_stroke:
    - stroking out
    - (stroke (like )?(symptoms|signs)|(signs|symptoms) of (a )?stroke) & started|began|since|now|just|has|having|showing|got|minutes?|mins?|hours? & !what are|resolved|previous|know the|advised|advice
  suspected_anaphylaxis:
    - (swelling|swollen|puffing|blowing|blown|swelled) (up )?(everywhere|all over) & stung|sting|nuts?|peanuts?|shellfish|allerg[a-z]+|ate|eating|injection|penicillin|antibiotics?
    - (severe|serious|bad|massive|major) allergic reaction & nothing bodily & !had|history|past|before|previous(ly)?|once|ever|gets?|can have|carr(y|ies)|last
  suspected_clot:
    - (think|thinks|reckon|worried|scared|suspect|might|may|could|is (it|this)) ... (blood clot|dvt|thrombosis|clot in <his> (leg|calf|arm|thigh)) & !period|pass(ed|ing)|nose|cough[a-z]*|urine|pee|tooth|socket|prevent|risk|vagina|pregnan[a-z]+
  suspected_time_critical_illness:
    - (left|locked|shut|forgot|forgotten|trapped) .. in (a|the) (hot )?car & hot|boiling|heat|sun|limp|floppy|red & <him>|<he> & age < 10
    - (carbon monoxide|co) (alarm|detector|monitor) & headaches?|dizzy|sick|drowsy|sleepy|confused|faint|nause[a-z]+ & off|sounding|beeping|alarming|ringing
    - (stopped|not) sweating & (sun|heat|heatwave|marathon) & confused|muddled|collapsed|stumbling|staggering|delirious
    - (funnel ?web|blue ringed octopus|cone (shell|snail)|box jelly(fish)?|irukandji) & bit|bite|bitten|stung|sting
    - (neck|back|spine|skull|pelvis) ~ (broken|fractured|snapped) & !skin|like|feels?|felt|veins?|out|spots|tooth|chair|was|had
    - (redness|red (patch|area)|rash|swelling|infection) ... (spreading|growing|moving|creeping) .. (by the (hour|minute)|(in front of|before) my eyes|as i watch) & <pain>|purple|black|blisters?|fever
    - stoma ~ (black|purple|blue|dusky|grey)
    - (whole|entire) (leg|arm) ~ (blue|purple|black) & !bruis[a-z]+|fell|fall|dye|jeans|tattoo
    - (stung|stings) (all over|dozens|(lots|loads) of times|[1-9][0-9]+ times|by a swarm|everywhere|(in|inside) <his> (mouth|throat|tongue))|swarm of (bees|wasps|hornets) .. (attacked|stung|got) & wasps?|bees?|hornets?|yellow ?jackets?
    - <his> (aneurysm|aaa) ~ (hurt[a-z]*|painful|tender|aching|throbbing|leaking)
    - (arm|hand|leg|foot)s? ~ (white|blue|mottled|cold) & (injected|shot up|injecting|needle) & !insulin|vaccin[a-z]+|bruis[a-z]+|patch

  # Not awake
  unresponsive:
    - (<cant>|no) (answer|respond|react|reply|stir)(ing|s)? (when|to|if) .. (call|shout|shak|touch|pinch|talk|speak|name|voice)[a-z]* & !(my|our|phone) calls|emails?|messages|texts|<habit>|autis[a-z]+|hearing|deaf|months|plays?|ignores
    - (shook|shaking|shake|slapped|pinched|shouted at|shouting at) <him> ... (nothing|no (response|reaction|answer))
    - (get|getting|got) (no|nothing) (response |answer |reaction )?(from|out of) <him>
    - <cant> get (a|any) (response|reaction) (from|out of)
    - <he> ~ (will |does |can )?not (open|opening) (<his> )?eyes & !sticky|stuck|gunk[a-z]*|crust[a-z]*|swollen|light|sand|soap|shampoo|hurts?|sore|pus|discharge
    - <he> ~ (out cold|sparko|out for the count|senseless|comatose|knocked out cold) & !<over>
    - (not|stopped) (moving|getting up|get up) & !can not get up & (punched|knocked (down|out)|fell|fallen|went down|collapsed|found|lying|laying|slumped|floor|ground|hit by|crash[a-z]*) & <he>|and is not & !(moving|getting up) (<his>|it|much|as|around|about|well|properly)|<pregnant>|bowels?|(arm|leg|finger|wrist|hand|toe|thumb|shoulder|knee)s? (is|are) not
    - (lost|losing|lose|loses) (<his> )?(senses|conscious)
    - not (in (<his> )?senses|(gaining|regaining|getting) conscious(ness)?|coming (to|into) (<his> )?(senses|conscious(ness)?))
    - not (coming|snapping) out of it & dropped|collapsed|fell|fit|seizure|passed out|fainted|down
    - snoring & (on|in) the (floor|ground|footpath|pavement|sidewalk|street|road) & punch[a-z]*|hit|fell|collapsed|drunk|overdose|pills|found
    - <he> ~ (unresponsive|non responsive|not with us|gone limp and|out of it and not)
    - (will|does|is) not (answer|respond|reply|speak|move|get up)(ing)?(?= (\.|,|and|me|us|the door|now) ) & thud|crash|bang|fell|collapsed|on the floor|slumped|lying there|eyes (closed|shut) & <he> & !<over>|car|bike|afterwards|episodes?|attacks
    - eyes ~ (fixed|glazed( over)?|staring|rolled back|open but) & (stopped|not) (talking|speaking|moving|answering|responding|blinking) & !<habit>|seconds|daydream[a-z]*|<over>
    - <cant> (get|make) <him> (to )?(respond|react|answer|move|open (his|her) eyes|come (to|round|around))(?! (his|her|the|to (his|her)) ) & !<habit>|phone|bowels?
    - (dropped|drop|drops|fell down|fallen down) dead & <he> & just|now|in front|help|minutes? & !(father|dad|brother|uncle|mother|mum|cousin|sister) .. dead (at|aged|when|last|in his|in her|of|from)
    - (no|not) (speak|talk|move|answer|wake|open eyes?)(?= (\.|,|and) ) & <he> (is |has )?(fall|fell|fallen|drop) (down|on (the )?(floor|ground))
  hard_to_wake:
    - <barely> (keep|get) <him> (awake|conscious|to (wake|stay awake|come round|stir))
    - (drifting|slipping|going|fading) in and out & !hearing|sound|vision|signal|sleep|focus|ear
    - <barely> (rouse|be roused|be woken)
    - not (wake|waking|get up|getting up|rouse|rousing) (up )?(for|to) (his |her |a |the )?(milk|feeds?|feeding|bottles?|eat|drink) & hot|fever|cold|floppy|pale|all (the )?(time|day)|yellow|ill & age < 2 & !night
  floppy:
    - (he|she|<little>) ~ ((red |boiling )?hot and |pale and |cold and )?(limp|rag ?doll)(?! (on|when|after|in) ) & !(has|have|with|got) a (bit of a )?limp|walk[a-z]*
  confusion:
    - (<cant> get any|(get|getting) no) sense (out of|from)
    - (talking|speaking) (absolute |complete |total )?(rubbish|nonsense|gibberish|gobbledygook|irrelevant(ly)?|out of <his> head) & !sleep|<habit>
    - not (know|knowing|recognise|recognize|recognising|recognizing) (who (i|we|he|she) (am|are|is)|me|us|anyone|anybody|<his> own) & <he> ~ (does |did )?not & !friends?|people|for (months|years)|dementia|alzheimers|myself
    - (stopped|not|hardly|barely) making (any |much )?sense & <he> & !(it|this|that) (is|does) not
    - <he> ~ (delirious|incoherent|away with the fairies|doolally) & !<habit>|dementia
    - not (know|remember) (the score|what (day|year|happened)|where (he|she) is) & <he> & hit|knock[a-z]*|tackle[d]?|fell|<crash>
  fainting:
    - (woke up|came (to|round|around)|found myself) (lying )?on the .. (floor|ground|pavement|tiles)
    - (went|gone|dropped|go) down like a (sack|stone|ton)
    - hit the deck
    - <he> (has |had )?(just |suddenly )?(dropped|went down|crumpled|flaked out)(?= (at|in|on|and|while|during|,|\.) ) & !weight|school|stairs|slide|ball|nap|sleep|bed|tackle
    - and (he |she |then |just )?(went down|dropped|keeled)(?= (\.|,|and|like) ) & <he> & hit|struck|clutch[a-z]*|stood|chest|head|dizzy|pale & !temperature|fever|swelling|it|weight|sugar|pressure
  fainting_without_warning:
    - (woke up|came (to|round|around)|found myself) (lying )?on the .. (floor|ground|pavement|tiles) & no (idea|memory|warning)|not (know|remember) (how|what|falling)|heart|palpitations & !drunk|drinking|party
    - (woke|came to|came round) (up )?on the .. (floor|ground|pavement) & (not (think|know|remember|recall)|no idea) (how|what|why)
  fainting_on_exertion:
    - (hit|struck|ball|puck|kicked|punched) .. (in|on|to) <his> chest & went down|dropped|collapsed|passed out|fainted
  seizure:
    - (whole body|all over|arms and legs|all (<his> |four )?limbs) ~ (jerking|convulsing|thrashing)
    - eyes? ~ (roll(ed|ing)?|went|gone|go|going|turned) (back|up|upwards?) & jerk[a-z]*|shak[a-z]+|stiff|rigid|twitch[a-z]*|froth[a-z]*|foam[a-z]*
    - (foam|froth)(ing)? (is )?(coming )?(at|from) (<his> )?mouth
    - (getting|throwing|taking|took) (an? )?(fits?|convulsions?) & !cough[a-z]*|sneez[a-z]*|tantrums?|anger|laugh[a-z]*|getting fit|throwing
    - (shaking|jerking|twitching|thrashing|convulsing|flailing|spasming|juddering) & (on|to) the (floor|ground)|collapsed|dropped|fell down & eyes (are |have |is )?(gone |went |going )?(white|back|roll[a-z]*|up)|not (respond|answer|hear|awake|with)[a-z]*|foam[a-z]*|froth[a-z]*|wet <self>|bit <his> tongue|stiff & !tantrum
    - (gone|went|going|is) (all |completely )?(stiff|rigid) & (funny|strange|odd|weird|choking|grunting|gurgling) (noises?|sounds?)|not (look at|respond|answer|hear)[a-z]*|eyes .. (back|up|fixed|staring) & <he> & !tantrum|poo[a-z]*|<habit>|neck|knee|back (has|is)
    - (one side|half|(left|right) side) (of <his> (body|face) )?(is |keeps |started )?(twitching|jerking) & <head_blow>|not (respond|answer)[a-z]*|confused
  seizure_ongoing:
    - not stop (fitting|seizing|convulsing|having (fits|seizures))

  # Breathing and allergy
  not_breathing:
    - <his> chest ~ not (moving|rising|going up)
    - <cant> (see|feel|hear|find) (<him>|any|a|<his>) (breath(ing|e)?|pulse|heart ?beat) & !<pregnant>|scan|nurse|chiropodist|podiatrist|doppler|watch|foot|ankle
    - (doing|started|giving|starting) (cpr|compressions|chest compressions|mouth to mouth) & !course|training|class
    - (breath|breathing|heart) (has |is )?stopped & !sleep|snor[a-z]+|like|felt|second|racing|pounding
    - <he> ~ (coding|flatlin[a-z]+|arrest(ed|ing))(?= (\.|,|and|now) ) & !police|computer|screen|job|work
    - (long (gaps|pauses)|gaps) & breath(ing|s)? & <cant> (wake|rouse|make (him|her) hear|get (him|her))|unconscious|not respond[a-z]*
    - <he> (is |are |does )?no (breathing|breathe|breath)(?! (problems?|issues?|difficult[a-z]+|trouble|good|well|sounds) )
  breathlessness_severe:
    - (fighting|gasping|battling) (for|to) .. (breath|breathe|air) & !<habit>|wakes?|stairs|after (running|exercise)
    - <barely> (finish|complete|get out|say|speak in) (an? |<his> )?(full |whole )?(sentences?|words?) & breath[a-z]*|asthma|wheez[a-z]+|inhaler|puff[a-z]*
    - <barely> (get|take|draw) (any |a |enough )?(air|breath)( in)? & !nose|nostril|deep|full|<habit>|stairs|enough
    - (gurgling|rattling|snoring|gasping|rasping) (noises?|sounds?|breaths?|breathing) & (lips|face|he|she) ~ (blue|grey|purple|(funny|strange|odd|bad|awful) colour)|collapsed|not (wake|waking|respond[a-z]*)
    - breath(ing|s) ~ (slow and shallow|shallow and slow|barely there)
    - (barely|hardly|scarcely) breathing
    - <he> ~ (gasping|suffocating)(?! for (a|an) ) & !sleep|snor[a-z]+|<habit>
    - (no can|can no|not can|not able|not possible) (to )?(breath|breathe|take (air|breath)|respire)(?! (through|from|by|out of) ) & !nose|<habit>
    - (drowning|suffocating) & chest|lungs|fluid|phlegm & can not lie (down|flat)|(have|has|having) to sit up|gurgl[a-z]+|froth[a-z]*
    - too (tired|weak|exhausted|breathless) to (cry|talk|speak|feed|cough) & wheez[a-z]+|breath[a-z]*|asthma|croup
  inhaler_not_helping:
    - (inhaler|puffer|pump|ventolin|salbutamol|albuterol|nebuli[sz]er|nebs?|puffs) & not (help|work|touch|doing|making|cutting)[a-z]*|no (better|relief|difference|effect|good)|useless & breath[a-z]*|wheez[a-z]+|attack|tight & !insulin|breast|preventer|brown|steroid|weeks|months
  blue_lips:
    - (lips?|tongue|mouth)( and (face|lips|tongue|fingers|nails|skin))? ~ (blue|bluish|blueish|purple|grey|dusky|(funny|strange|odd|bad) colour) & !lolly|sweets?|slush[a-z]*|berries|lipstick|bruis[a-z]+|spot|lump|patch(es)?|coat[a-z]+|filler|ulcers?|vein|pierc[a-z]+|blisters?
    - (going|gone|went|goes|turn(ed|ing|s)|looks?) (a bit |all |very )?dusky & !toe|finger|foot|hand|stoma|leg|skin around
    - (and|then|he|she) (has |had |is )?(went|gone|turned|going|turning) (all |a bit )?blue(?= (\.|,|and|in the face|for|round|around) ) & <he> & !fingers?|toes?|hands?|feet|foot|nails?|bruis[a-z]+|knee|ankle|arm|leg|tantrum|hold(s|ing)? <his> breath|cries|crying|<habit>
    - (cough|chok)[a-z]* .. (until|till) .. blue
    - lips ~ dark(er)? & wheez[a-z]+|breath[a-z]*|chok[a-z]+|asthma
  baby_stopped_breathing_episode:
    - (paus(e|es|ing)|gaps?|stops?|stopping|forget(s|ting)) .. breath(e|ing|s)? & dusky|blue|grey|floppy|limp|pale & age < 1
  stridor:
    - (noisy|harsh|rasping|raspy|squeaky) breathing|breathing ~ (noisy|harsh|rasping|raspy|squeaky) & bark(ing|y)?|croup(y)?|seal & age < 7 & !(only|just) when|when (he|she) (cries|is (upset|crying))|<over>
  choking:
    - (stuck|lodged|caught|wedged|went down the wrong) & <cant> (breathe|speak|talk|cough|cry|make a sound)|no (sound|noise)|(going|turning|gone) (blue|purple) & throat|windpipe|food|eating|sweet|grape|meat|steak|toy|swallowed & !just caught|<over>|nose|nostril
    - (back (blows|slaps)|heimlich|abdominal thrusts) ... not (work|help|com|shift)[a-z]*
  food_stuck_now:
    - (coin|bone|toy|marble|button|pin|denture|magnet|bead|object) ~ (stuck |lodged |caught )?(in|inside|down) <his> (throat|gullet|neck) & !like|feels?|as if
  throat_tightness:
    - (throat|airway|windpipe|neck) ~ (it is )?(closing|close|closed|shutting|swelling shut|blocking|tightening)( up| over)? & !<habit>|muscles?|stiff|wound|cut|close to
    - throat ~ (funny|weird|strange|odd|thick|small(er)?|narrow(er)?|swollen|swelling) & (stung|sting|peanuts?|nuts|shellfish|prawns?|shrimp) & allergic|allergy|hives|lips|welts
  tongue_swelling:
    - tongue ~ (too big|huge|massive|twice (the|its) size|bigger|thick and swollen|filling <his> mouth|blown up|ballooning) & !<habit>|ulcer|spot|lump|piercing
  lip_swelling:
    - lips? ~ (big|huge|massive|fat|blown up|blowing up|ballooning|ballooned) & !punch[a-z]*|hit|filler|spot|cold sore|ulcer
  adrenaline_pen_used:
    - (had|used|gave|given|injected|jabbed|stuck|took) (him |her |<self> )?(with )?(<his> |an? |two |both |second )?(epi ?pens?|jext|emerade|auvi q|adrenaline (pen|shot|injection)|auto ?injector) & !expired|out of date|since (i|he|she) was|for years|carry|carries|prescri[a-z]+|replace[a-z]*|need a new|last (week|month|time)
  known_allergen_eaten:
    - (ate|eaten|had|swallowed|bit into) .. (nuts?|peanuts?|cashews?|shellfish|prawns?|shrimp|sesame|something) & (i am|he is|she is) (very |severely |really )?allergic(?! to (?!it |them |nuts |peanuts |that )) & <by_mistake>|just|throat|tongue|lips & !yesterday|(days|weeks) ago|last week
  breathing_tube_problem:
    - (trach(y|e|ie|eostomy)?|breathing tube|laryngectomy)( tube)? .. (out|blocked|dislodged|plugged|clogged) & !(taken|took|had) .. out|removed
    - (ventilator|breathing machine) ~ (stopped|failed|broken|not working)

  # Heart and blood
  chest_pain_pressure:
    - (elephant|weight|band|vice|vise|belt|brick|ton|someone|somebody|something) .. (on|round|around|across|squeezing|crushing) <his> chest & !rash|itch[a-z]*|dropped|fell|spot|lump|bit|crawling|growing
    - (clutching|grabbing|gripping|clasping|holding) (at )?<his> chest
    - like .. (parked|sat|sitting|standing|stood|kneeling|lying|pressing) ... on <his> (chest|breastbone|sternum)
  chest_pain:
    - <his> chest .. and (it )?(really )?(hurts|aches|is hurting)
    - (same |the )pains?( is| has| have)?( come)? back & stents?|heart attack|angioplasty|bypass & (last|this) week|days ago|yesterday|recently & !kidney|ureter[a-z]*|gastric|leg|bile
  chest_pain_to_arm_or_jaw:
    - (left (arm|hand)|jaw) ~ (numb|dead|sleeping|asleep|heavy|tingl[a-z]+|aches|aching) & <pain> .. (chest|heart)|(chest|heart) .. <pain>
  angina_spray_not_helping:
    - (spray|gtn|nitro[a-z]*|sorbitrate) & not (eas|help|work|shift|touch|go|gone|settl|better)[a-z]*|no (better|relief|difference|effect)|still (there|hurts|tight) & chest|tightness|angina|under (my|the|his|her) tongue|heart & !nose|nasal|throat|inhaler|asthma
  defibrillator_shock:
    - (defib[a-z]*|icd) .. (gone off|went off|going off|goes off|fired|firing|shock(ed|ing)|zapp(ed|ing)|kicked)
  cold_sweat:
    - (grey|ashen|white|pale)( ,| and)? (and )?(sweaty|sweating|clammy)
    - (dripping|drenched|soaked|pouring|wet through|wringing|sweat[a-z]*|clammy) & (grey|ashen|putty|waxy|(white|pale) as a|no colour|drained of colour|(awful|dreadful|terrible) colour) & !discharge|hair|stool|poo|nose|tap
  heavy_bleeding:
    - (squirting|spurting|pumping out|spraying|gushing|pouring out) & blood|bleeding|cut|gash|glass|window|knife|saw|wound|artery & !nose|nosebleed|period|water|waters|fluid|milk|diarrh[a-z]+|pus|sweat|rain|no blood|not bleeding|<over>
    - blood .. (not|never) (stop|stopping|stops) & (lot|lots|loads|much|heavy|heavily|deep|badly|everywhere) & !nose|nosebleed|period|gums?|shaving|spot
    - (soak(ed|ing)|bled|bleeding|gone) (right |straight )?through .. (towels?|shirts?|bandages?|dressings?|cloths?) & blood|bleeding|bled|cut & !period|nose|pus
    - (a lot of|lots of|loads of|so much|too much|heaps of|tons of|pints? of) blood & saw|chainsaw|knife|glass|axe|machete|grinder|blade|gash(ed)?|stabbed|opened up|sliced|<crash> & !nose|nosebleed|<over>
    - blood (is )?(coming )?(too|very|so) much|(too|very) much blood (is )?com(e|ing) & cut|wound|head|accident|knife|fall & !period|nose|test
  vomiting_blood:
    - <vomit> ... (coffee ground|ground coffee|like coffee|black stuff|like (soil|tar))s?
    - <vomit> (and|but) (it|there) (was|is) (mostly |all |full of |just |pure )?blood
    - <vomit> ... (like|for) (red wine|raw liver|blackcurrant) & !(drank|drinking|glasses|bottle) (of )?(red )?wine
  black_stool:
    - (pass(ed|ing)?|poo(ed|ing)|poop(ed|ing)) .. black (stuff|muck|tar|liquid) & !urine|pee|wee|vagina[a-z]*|period|iron|clots?
    - <stool> ~ (tar|tarry|jet black|pitch black|black and sticky|sticky and black|coal)
  blood_in_stool_heavy:
    - (toilet|bowl|pan|loo) ~ (full of|filled with|filling with) .. blood & !period|urine|pee|wee
  cold_pale_limb:
    - (leg|foot|arm|hand) ~ (white|blue|purple|marble|mottled)( ,| and)? (and )?(ice |stone |freezing )?cold & <pain>|numb|dead|<sudden> & !<habit>|raynauds?

  # Stroke, head and spine
  one_sided_weakness:
    - (half|(one|left|right) side) (of )?(<his> )?(body )?(of( <word>){1,2} )?(is |has |does )?(not (working|work|moving|move)|paraly[sz]ed|gone dead|stopped working|useless) & !headphones?|nose|ear|thyroid|breast
    - lost (the |all )?(use|power) (of|in) <his> ((left|right) )?(arm|hand|leg|side)
    - (arm|leg) ~ (hanging (limp|useless)|dead weight|paraly[sz]ed) & !fell|fall|pulled|slept|swung|injur[a-z]+|dislocat[a-z]+
    - paralysis attack|attack of paralysis
    - (left|right|one) (side )?(hand|arm) and (left |right )?(leg|foot) ~ (not (lifting|moving|working)|weak|dead|useless|heavy|floppy|numb)
    - (dragging|drags) (<his> |one )?(left |right )?(leg|foot) & <sudden> & arm|hand|face|speech|words|mouth
    - (arm|hand|leg) ~ (will |does )?not (do (as|what) (it is|i)|obey|respond|belong|listen|cooperate|co operate)[a-z]* & !<habit>|years|months|treatment|cream|physio
    - (arm|hand|leg) ~ (stopped working|given up|packed up|useless|lifeless) & <sudden> & !slept|sleeping on|lying on|fell|<pain>
    - (arm|leg) ~ (heavy|weak|dead|numb|funny|floppy) & (eye|sight|vision) ~ (gone|black|dark)(?! (red|pink|yellow|puffy|sticky) )|(face|mouth|speech|words) ~ (funny|odd|strange|off|weird|wrong|not right) & !<habit>|migraines?|dentist
    - (one|left|right) side (of (him|her|me|<his> body) )?(is |has |have )?(gone |went |all |completely ){0,2}(slack|floppy|limp|dead|useless|weak|heavy) & !face|head|nose|throat|breast
    - can not (feel (or|and) move|move (or|and) feel|use|lift or move) <his> (left|right) (arm|leg|side|hand) & !<pain>|fell|fall|injur[a-z]+|slept|cast|sling|broke[a-z]*|surgery|block
  one_sided_numbness:
    - (<cant> feel|no feeling (in|on|down)|lost (all )?(feeling|sensation) (in|on|down)) (<his> )?(whole |entire )?((left|right|one) side|half)(?! of <his> (thumb|finger|toe|foot|hand|lip|tongue|mouth|thigh|knee) ) & !dentist
  face_droop:
    - (face|mouth|smile) ~ (wonky|lopsided|crooked|twisted|slid|sliding|slipped|sagging|melted|melting|deviated|(pulled|pulling|tilted|dropped) (down )?(to|on) (one|the)) & !<habit>|teeth|dentist|born
    - (running|dribbling|spilling|leaking|falling) (out of|from) (the|one) (corner|side) of <his> mouth & lower|droop[a-z]*|lopsided|uneven|arm|slurr[a-z]+ & !asleep|pillow|dentist|<habit>
  speech_difficulty:
    - (not can|no can) (talk|speak) & face|mouth|arm|<sudden> & !throat|voice|tooth|teeth|english
    - (words|speech) .. (jumbled|garbled|scrambled|back to front|all wrong|mush) & !<habit>|read[a-z]*|page|dyslexi[a-z]+|toddler
    - sounds? drunk & (not|never) (been )?(drink[a-z]*|had|touched)|sober
    - sounds? (like|as if|as though) (he|she) (is drunk|has been (drinking|at the [a-z]+)) & face|mouth|arm|side
  cannot_open_mouth:
    - (barely|hardly|can not|only) (get|fit) (a|one|two|2) fingers? (between <his> teeth|in(to)? <his> mouth)
  neck_swelling_under_jaw:
    - (spreading|spread|moved|moving|gone) (down )?(under|below) <his> (jaw|jawbone|chin) & swelling|swollen & tooth|molar|dental|abscess
  headache_thunderclap:
    - (bang|pop|snap|explo(de|ded|sion)|burst) (in|inside) <his> (head|skull|brain) & headache|<pain> & !ears?|asleep
    - (nought|zero|0) to (a hundred|100|ten|10) in (a second|seconds|an instant|a minute) & head(ache)?|skull
    - never (known|had|felt) (a |any )?(headache|head pain|pain in my head) (like|this bad|so bad|as bad)
  both_legs_weak:
    - <cant> (move|feel) (<his> |both |either |either of <his> )?(legs|anything below|from the (waist|neck|chest) down) & !gym|workout|leg day|squats|run|marathon|cold
    - (<cant> (feel|move)|no (feeling|movement)|numb|nothing|paraly[sz]ed|dead) ... (from|below) (<his> )?(waist|neck|chest|hips|belly button)( down)? & down|below & !rash|itch[a-z]*|spots|epidural|years|since birth|wheelchair|<pain>
  saddle_numbness:
    - <cant> feel (it )?(when i wipe|<his> (bum|backside|bottom|butt|arse|ass|crotch|bits|privates|genitals)|between <his> legs|down (there|below)) & !sitting|cycling|bike|sex
  vision_loss_sudden:
    - (gone|went|going) (completely |totally )?(blind|black|dark) in (one|<his>( left| right)?) eye
  unequal_pupils:
    - one (of <his> )?pupils? ~ (huge|big|bigger|larger|blown|dilated|massive|wide|smaller|tiny)

  # Injuries
  injury_high_energy:
    - <fell> .. (off|from|out of|through|down|about|over) .. <height> & !(his|her|my) (own )?feet|(phone|ball|tile|brick|something|it) fell|sea level|off a cliff over|drive|libido|mood|energy|appetite
    - (<fell>|went) .. down (the |a )?(whole|entire|full) (flight|stair[a-z]*)
    - (hit|struck|knocked (down|over|off)|run over|ran over|mown down|dragged) by (an? |the )?<vehicle>(?! (door|seat|boot) ) & !toy|like
    - (pinned|trapped|crushed|stuck) (under|beneath|underneath|by|between) .. (<vehicle>|tree|wall|beam|rubble|horse|cow|bull|machine)(?! (door|seat|boot) ) & !finger|thumb|nail|toe|toy
    - <vehicle> .. (rolled( over)?|flipped|overturned|turned over|turned turtle) & !ankle|toy
    - (thrown|ejected|flung) (from|out of|through|off) (an? |<his> )?(<vehicle>|windscreen|windshield|horse)
    - (trampled|gored) by|head on (crash|collision)
    - <crash> & highway|motorway|freeway|high speed|([4-9][0-9]|1[0-9][0-9]) (mph|kph|km|miles)|air ?bags?|written off|totall?ed|trapped|unconscious|no (seat ?belt|helmet) & <vehicle>|bike|scooter|highway|motorway|freeway|driving|road & !(days|weeks) ago|last week|since|flashbacks?|nightmares?|in (january|february|march|april|may|june|july|august|september|october|november|december)
    - (rolled|flipped|overturned|wrapped) <his> <vehicle>
    - (<vehicle>|tree|wall|beam|horse|cow|wardrobe|dresser|roof|ceiling|building|trench) .. (fell|landed|collapsed|rolled|came down|toppled) (on|onto|over|on top of) (me|<him>|<his> (chest|head|pelvis|belly|back))(?! (foot|toe|hand|finger|thumb) ) & !toy
    - (jack|ramp|hoist|trench|scaffold(ing)?) (gave way|slipped|collapsed|failed|caved in) & under(neath)?|on (me|him|top)|buried|fell
    - (been|was|got|is) (run|ran) over(?! (by (a |the )?(toy|trolley|pram|bike|scooter)) ) & !like|feel[a-z]*|foot|toes?
    - (tank|cylinder|bomb|boiler|drum|barrel|tyre|tire|canister|engine|grenade) (has |just )?(blew up|blown up|exploded) & i was|he was|she was|(in|on|at|next to|near) (me|<him>|<his> face)|threw|thrown
    - (hit|struck|beaten|smashed|whacked|attacked|clubbed) .. with (a |an |the )?(baseball bat|cricket bat|bat|hammer|crowbar|brick|iron bar|metal (bar|pole|pipe)|golf club|axe|shovel) & (round|over|on|in|across) <his> (head|skull) & !myself|toy|plastic|foam|<by_mistake>
  head_injury:
    - (took|had|got|copped) a (hard|big|bad|heavy|nasty) (hit|knock|blow|tackle) & throwing up|vomit[a-z]*|sick|dazed|confused|not (know|remember)|helmet|headache & !(to|on|in) <his> (<limb>|knee|chest|ribs|stomach|belly|back|shoulder)
    - (swelling|lump|egg|bump|dent) (on|in) <his> (head|skull|forehead) & dropped (him|her)|fell|fall|banged|hit|knock[a-z]*
    - <his> (head|scalp|forehead) ~ (bleeding|cut|split|gashed) & fell|fall|floor|hit|banged|<crash>
  clear_fluid_nose_or_ear:
    - (clear|watery|straw coloured) (stuff|fluid|liquid|water) ... (ears?|nose) & <head_blow>
  ear_discharge_bloody:
    - (blood|bleeding) .. (from|out of) <his> ears? & <head_blow>|fell|<crash>
  baby_shaken_or_crushed:
    - (soft|boggy|squishy|squashy|spongy) (swelling|lump|bump) & head|skull & dropped|fell|fall|banged|hit & age < 2
  limb_amputated:
    - <limb> .. (caught|stuck|trapped|pulled|dragged|mangled) (in|into) (an? |the )?<machine> & !washing|sewing|vending
  limb_deformity:
    - <limb> ~ (facing|pointing|bent|bending) (the wrong way|backwards|sideways|where it should not)
    - (see|seeing) (the |<his> )?bone
    - (leg|arm|thigh|pelvis|hand|foot) ~ (crushed|mangled|shattered|smashed to|snapped) & !like|feels?|felt|finger|toe|nail|tendon|something
    - knuckle ... (sunk|sunken|disappeared|dropped|flattened)
  cannot_stand:
    - <cant> get (<him> )?(back )?(up )?(off|from) the (floor|ground)
    - (been|lying|stuck|lain) on the .. floor (all (night|day)|since|for .. hours|overnight) & !sleep[a-z]*|slept|playing|working|sitting
  wound:
    - <his> (head|scalp|forehead|chin|<limb>|finger|thumb|toe|knee|elbow) ~ bleeding & nothing bodily
  wound_stab_or_gunshot:
    - shot (<him> |me |<self> )?(in|through) (<his> )?(<limb>|<trunk>|shoulder|eye) & !flu|covid|tetanus|vaccin[a-z]+|steroid|cortisone|b12|insulin|allergy|booster|(a|my|his|her|the) ([a-z]+ )?shot|nerf|paintball|water|pain shot|myself in the foot by|injection|depo
    - (stabbed|knifed|shanked|speared) (<him> |me )?(in|through) (<his> )?<trunk> & !gossip[a-z]*|betray[a-z]*|like|feels?|felt|pencil|pen|pin|needle|fork
    - (rod|pole|spike|rebar|branch|railing|stake|arrow|spear|pipe) .. (through|sticking out of|stuck in|pierced|went into) <his> (<trunk>|thigh|leg|arm) & !like|feels?|felt
    - (glass|knife|blade|scissors|screwdriver|arrow|bolt|spike|metal|stick|bottle) (is )?(stuck |sticking |lodged |embedded |still )?(in|out of|into|through) <his> (neck|chest|belly|stomach|abdomen|skull) & !like|feels?|felt|as if|plate|surgery|swallow[a-z]*
    - (bottled|glassed|macheted) (him|her|me)|(been|got|was) (bottled|glassed)
    - (gun|rifle|pistol|shotgun|crossbow|air ?gun|spear ?gun) ... (went off|fired|discharged) & (in|into|through|hit|got) (<him>|me|<his> (<limb>|<trunk>|eye)) & !ringing|ears?|hearing|nerf|toy|water|glue
  wound_deep:
    - (put|went|fell|punched|ran) (<his> (arm|hand|fist|leg|head) )?through (an? |the )?(glass|window|greenhouse) & blood|bleeding|cut|gash|squirting
    - (guts|intestines|bowels?|insides) ~ (hanging|coming|spilling|sticking|poking) out & wound|cut|stitches|stab[a-z]*|incision|scar
    - (opened|laid|ripped|tore|torn|sliced|split) (up |open )<his> (<limb>|<trunk>|knee|scalp) & saw|chainsaw|knife|glass|axe|grinder|blade|wire|metal|blood|dog
    - (shark|croc|crocodile|alligator|gator|bear|leopard|tiger|boar) .. (bit|bite|attack(ed)?|mauled|got)
    - (wound|incision|scar|stitches|staples|cut) ~ (come|came|coming|split|burst|popped|pulled|ripped) (right |wide )?(apart|open) & operation|surgery|bypass|section|op|caesarean|laparotomy|replacement & !small|tiny|little|slightly|bit|one stitch
    - (big|large|huge|long) (piece|shard|chunk|bit|lump)( of (glass|metal|wood))? (is )?(stuck |sticking |lodged |still )?(in|out of) <his> (<limb>|<trunk>)(?! and ) & glass|metal|wood|window & !throat
    - (chain ?saw|(circular|table|band|power) saw|angle grinder|axe|machete|hedge trimmer|propeller|lawn ?mower) .. (cut|caught|hit|got|slipped|kicked|went)( <word>){0,2} <his> (<limb>|knee|neck|face|fingers?|thumb|toes?) & !small|tiny|little|nick(ed)?|graze[d]?|scratch(ed)?
    - (can )?see (right )?(inside|<his> (insides|guts|intestines)) & stitches|wound|cut|incision|staples|gash & burst|open(ed)?|split|deep|apart & !can not see
    - (bit|bitten|mauled|attacked) (<him> |me )?((on|in) )?<his> (neck|throat|face|head) & dog & age < 12 & !no mark|not break
    - gaping|split wide open & bit|bitten|bite|bleed[a-z]*|blood|cut|gash & !no|mouth open
    - (cut|chopped|sliced|took) (the )?(tip|end|top) (of|off) <his> (finger|thumb|toe) (clean )?off
  wound_bleeding_heavily:
    - (bleeding|bleeds) (a lot|loads|heavily|badly|everywhere|profusely|so much|non ?stop|like (mad|crazy|anything)) & cut|gash[a-z]*|wound|zip|glass|knife|bit|bite|stuck|caught|fell|sliced|head & !nose|nosebleed|period|gums?|<over>|at first|mole|spot|vagina[a-z]*
  wound_face:
    - <cut><at> (face|cheek|chin|forehead|eyebrow|nose|ear) & !braces|inside|hair|headache
  wound_eyelid_or_lip:
    - <cut><at> eyelid
    - (cut|split|bit|bitten|gashed|torn) (right |clean |straight )?through <his> (top |bottom |upper |lower )?lip
  wound_neck:
    - (cuts?|gash(ed)?|sliced|laceration|slashed)<at> (neck|throat) & !shav[a-z]+|razor|hair|like|feels?
    - (bit|bitten|mauled) (<him> |me )?((on|in) )?<his> (neck|throat) & dog & !puppy
  wound_hand:
    - (cuts?|gash(ed)?|sliced|nicked|laceration|wound|slashed)<at> (hands?|palm|fingers?|thumb|knuckles?|wrist)(?! nails? )
  wound_foot:
    - (cuts?|gash(ed)?|sliced|nicked|laceration|wound)<at> (foot|feet|sole|heel|toes?)(?! nails? )
  wound_genitals:
    - (cuts?|gash(ed)?|sliced|laceration|tore|torn|ripped)<at> (<privates>)(?! of ) & !shav[a-z]+|razor|foot|feet
    - (<privates>) ~ (stuck|caught|trapped) in (a |the |<his> )?(zip|zipper|fly)

  # Skin, burns, poisons and water
  rash_non_blanching:
    - (rash|spots|dots|marks) ... not (go|going|fade|fading|disappear|disappearing|vanish|blanch)( away)? ... (glass|tumbler|press[a-z]*|push[a-z]*)
    - (failed|fails|failing) the (glass|tumbler) (test|thing)
    - (still (see|there|shows?|visible)|stays?) .. (through|under) (a|the) (glass|tumbler)
    - (pin ?pricks?|dots|spots|blotches|marks|specks|rash) ... not (go|fade|disappear|vanish|turn white|go white|change)( away)? (when|if|with|under|on) .. (press|push|glass|stretch)[a-z]*
  skin_peeling_sheets:
    - (skin|lips) ~ (coming|peeling|sliding|falling|sloughing|blistering) (off|away) & lamotrigine|carbamazepine|allopurinol|phenytoin|sulfa[a-z]*|bactrim|septrin|new (tablets?|pills?|medic[a-z]+|drug)|antibiotics? & lips|mouth|eyes|body|everywhere|all over & !sun[a-z]*|accutane|isotretinoin|roaccutane|retin[a-z]+
  skin_turning_black:
    - (toes?|fingers?|foot|feet|heel) ~ (black|blackish|blackened)(?! (and blue|nails?) ) & !nails?|toenails?|fingernails?|bruis[a-z]+|stubbed|dropped|hit|banged|jammed|trapped|kicked|twisted|sprain[a-z]*|dye|ink|dirt|socks?
  burn_large:
    - <hot_liquid> .. (over|onto) <him> & age < 7
    - (clothes|clothing|nightie|nightdress|nightgown|dressing gown|dress|shirt|sleeve|top|jumper|trousers|pants|jacket|sari|saree|dupatta|pyjamas|pajamas|costume|apron) .. (caught (on )?(fire|light|alight)|on fire|alight|in flames)
    - <hot_liquid> .. (all over|all down) (<him>|me|<self>|<his> (legs|arms|chest|back|body|front|tummy|stomach))
    - (gas )?(cylinder|tank|canister|stove|heater|boiler) (has )?(burst|exploded|blast(ed)?|blew up) & <burn>|flames?|fire|skin
    - (pulled|tipped|knocked|dragged) .. <hot_liquid> (down |all )?(on|onto|over|on top of) (himself|herself|themselves)
    - (fall|fell|fallen|sat|climbed|slipped|put) (in|into) (a |the )?(boiling|scalding|very hot|hot) (water|oil|bath|milk|pot) & <he> & !relax[a-z]*|soak|help(s|ed)?|asleep|hand|finger|foot
    - (whole|entire|all (of|over)) (<his> )?(back|chest|body|legs?|arms?|front) .. (blisters|blistered|blistering) & <burn>|sun ?bed|sun[a-z]*|fire|boiling
  burn_face_hands_genitals:
    - <burn><at> (eyes?|eyelids?|neck|<privates>) & hot|boiling|flames?|fire|oil|steam|scald[a-z]*|blister[a-z]* & !sun[a-z]*|razor|shav[a-z]+|pee|urin[a-z]+|straighteners|curling|itch[a-z]*|chill?i
    - <burn><at> (palms?|soles?|both hands|both feet|whole (hand|foot)) & blister[a-z]*|raw|skin .. off & !small|little|tiny|rope
  burn_hand:
    - (burnt|burned|scalded|(a|small|the) (burn|scald))<at> (hands?|palms?|fingers?|thumb|knuckles?) & !sun[a-z]*
  burn_foot:
    - (burnt|burned|scalded|(a|small|the) (burn|scald))<at> (foot|feet|soles?|toes?|heel) & !sun[a-z]*
  burn_chemical:
    - (acid|caustic( soda)?|lye|drain cleaner|oven cleaner|wet cement|alkali|chemicals?) (on|over|onto|splashed|spilled|spilt) & eating|burn[a-z]*|blister[a-z]*|melting|white|peeling|bubbling & skin|<limb>|face & !salicylic|glycolic|hyaluronic|azelaic|wart|reflux|stomach
  chemical_in_eye:
    - (threw|thrown|sprayed|splashed|squirted|chucked|flung) & acid|bleach|ammonia|lye|caustic|drain cleaner|oven cleaner & (in|into|at|on|over) <his> (face|eyes?) & !salicylic|glycolic|hyaluronic
  smoke_inhalation:
    - (trapped|stuck|caught|was|were|rescued|pulled|escaped) (in|inside|from|out of) (a|the|our|my) (burning [a-z]+|(house |flat |kitchen |building )?fire|smoke filled [a-z]+)(?! (station|pit|service|drill|brigade) )
  electric_shock:
    - (got|get|had|received) (an? )?(electric |electrical )?current|current (shock|passed)
    - (struck|hit) by lightning
  near_drowning:
    - (drowned|drowning) & !drowning (in|with) (?!the|a )[a-z]+|i am drowning|like|feel[a-z]*|felt|sorrows|out by|drowned out|died|myself
    - (pulled|dragged|fished|got) <him> (out of|from) the <water> & cough[a-z]*|blue|limp|floppy|breath[a-z]*|under|sleepy|not & !rash|skin
    - (pulled|dragged|fished|rescued) (out of|from) the <water> & !bath(tub)?|bucket
    - (face down|floating|submerged|went under|slipped under) (in )?the <water> & !poo|stool|toilet
    - (on|at) the bottom of the <water> & <he> & !foot|toe|cut|grazed?|scraped|hit|stubbed|tile
    - (under|through|beneath) the ice|(swept|washed|carried|dragged) (away|out to sea|under|downstream) & !like|feel[a-z]*|pack
    - (fell|fallen|slipped|went) (in|into) (the|a) (canal|river|lake|pond|dam|sea|harbour|reservoir|well|lock) & nothing bodily & !(days|weeks) ago|last week|phone|<over>
    - (gone|went|been|slipped|sank|sunk) under & lido|<water>|beach|swimming & (got|pulled|dragged|fished) <him> out|not come (back )?up|minutes?|lifeguard & !anaesthe[a-z]+|ear|second
  swallowed_poison:
    - <drank> .. <poison> & !(drank|drunk|drinks?|ate|eaten|eat) .. (and|then|with|after|gives?|causes?|get)|poison (ivy|oak)|folic|stomach acid|nicotine (gum|patch)|acid (comes?|in|taste)|reflux|heartburn
    - (put|slipped|dropped) (something|drugs?|a pill) in(to)? <his> drink
    - (been|was|got) (roofied|drugged)
    - (drank|drunk|swallowed|sipped|swigged|gulped) .. (cleaner|cleaning [a-z]+|chemicals?|solvent|sanitiser|sanitizer|peroxide|descaler|polish|fuel|perfume|aftershave|thinner|repellent|fertili[sz]er|ammonia|lye) & !blood thinner|with|after
    - (drank|drunk|swallowed|had) .. (mouthwash|alcohol|vodka|whiske?y|gin|rum|spirits|hand gel) & age < 8 & !spat|rinse|(i|we) (drank|had)
    - (ate|eaten|had|swallowed) .. (edibles?|(weed|cannabis|thc) (gumm[a-z]+|brownies?|cookies?|sweets)|cigarettes?|cocaine|yew|foxglove|oleander|laburnum|nightshade|hemlock) & age < 10
  swallowed_battery_or_magnet:
    - (swallow(ed)?|ate|eaten|gulped) ... (batter(y|ies)|magnets?|button cell|coin cell)
    - batter(y|ies) & (is|are) (nowhere|missing|gone)|can not find (it|them) & flat|silver|round|button|coin|little & age < 7

  # Medicines
  overdose:
    - (took|taken|swallowed|had) ([5-9]|five|six|seven|eight|nine) (of )?(<word> ){0,2}<pills> (at once|in one go|together|at the same time|all at once) & !prescribed|usual|every|vitamins?|steroids?|prednis[a-z]+|methotrexate|as (told|directed)|different
    - (swallowed|ate|eaten|took|taken|chewed|had|drank|drunk|got) (some |one |two |a few |a couple |several |[0-9]+ |half )?(of )?(my|our|<kin>s|(his|her) <kin>s|someones) (<word> ){0,2}<pills> & age < 7 & !(gave|given|give)|breast ?(feed[a-z]*|milk)|i (took|have taken|had|got|have had)|pregnan[a-z]+
    - (eat|ate|eaten|swallow|swallowed|take|took|drink|drank) (the |some |many )?(medicines?|tablets|pills)(?= of (my |his |her |the )?<kin> ) & age < 13
    - (huffing|huffed|sniffing|sniffed|inhaling|inhaled) (<word> ){0,2}(aerosols?|glue|butane|solvents?|petrol|gas|deodorant|paint|lighter (fluid|gas)) & on the (floor|ground)|collapsed|passed out|confused|drowsy|chest|heart|blue|not (respond|wak|mak)[a-z]*
  overdose_at_once:
    - <took> (like |about |around |maybe |over |at least |nearly )?(1[0-9]|[2-9][0-9]|[1-9][0-9][0-9]|ten|twelve|fifteen|twenty|thirty|forty|fifty|a hundred|a dozen)(?! (mg|mcg|ml|units?|milli[a-z]+|days?|weeks?|hours?|minutes?|years?|months?|g|iu) )( of)?( <word>){0,2} <pills> & !<by_mistake>|(a|per|each|every) (day|week|month)|daily|prescribed|course|over (the|a|two|three)|this (week|month)|so far|left
    - (took|taken|swallowed|downed|necked|consumed) (an? |the |<his> )?((whole|entire|full) (bottle|box|pack|packet|strip|lot)|handfuls?|fistful|load|loads|bunch|overdose) & <pills>|overdose & !<by_mistake>|course|prescribed|antibiotics?|over (the|a|two|three)|vitamins?|not help[a-z]*
    - (took|taken|swallowed) (all|every one) (of )?<his> .. <pills> & at once|in one go|together|<on_purpose>|vodka|wine|whiske?y|sorry|goodbye|enough & !<by_mistake>|prescribed|usual
    - (took|taken|swallowed) (everything|all of it|them all|the lot|whatever) (in|from|i (could find|had)) & cabinet|cupboard|bottle|pills|tablets|house|find|drawer & !<by_mistake>|work|help[a-z]*
    - (with|and|plus) (all|loads of|lots of|a load of|a bunch of|the rest of|a (box|bottle|pack|packet) of) (of )?(<his> )?(<word> )?<pills> & drank|drunk|downed|necked|vodka|whiske?y|gin & !<by_mistake>|usual|can i|safe to
    - (took|taken|swallowed) .. (pills|tablets|meds) & (not know|not sure|no idea|idk|dunno|lost count( of)?|not say|not tell me) how (many|much) & !<by_mistake>|should|supposed|meant to|to take
  extra_dose:
    - (took|taken|take|gave|given|had|injected) .. (double|extra|second|additional|two|2) (the |<his> )?(dose|doses|lots)(?! of (the |<his> )?(vaccine|jab|covid) ) & <by_mistake>|double|extra & !<on_purpose>|told|advised|prescribed|vaccin[a-z]+|jab
    - (took|taken|gave|given|had|injected) ... (<pills>|dose|injection) (twice|two times|again)(?! (a|per|daily|every|each|this (week|month|year)|before|last) ) & <by_mistake>|think|might|may|both|oops|realised|realized|ok|okay|dangerous & !<on_purpose>
    - (took|taken) <his> .. <pills> twice(?! (a|per|daily|every|each|this (week|month|year)|before|last) ) & !<on_purpose>|as (prescribed|directed|usual)
    - (double dosed|doubled up|double dose) & !<on_purpose>|told|advised|prescribed
    - (took|taken|gave|given) .. (two|2|an extra|one extra|one too many) .. (instead of (one|1)|<pills>) & <by_mistake>|instead of & !<on_purpose>|forgot .. (and|so)
    - (took|taken|gave|given) .. (the wrong|(<his> )?(<kin>s|someone elses|dogs|cats)|tomorrows|tonights|<his> (night|evening|morning)) .. <pills> & <by_mistake>|wrong|instead & !<on_purpose>|forgot to|instead of (going|seeing) & age >= 12
    - (gave|given) (him |her )?(another|a second|an extra) (dose|lot|spoon(ful)?) & <by_mistake>|too soon|not know|(and )?then <his> <kin>|as well|already & !told|advised|hours later
    - both (gave|given) (him|her) .. (<pills>|dose)
    - forgot (, )?and (took|had|gave (him|her)) (another|a second|it again|them again) & <pills>|mg & !<on_purpose>
  extra_dose_risky:
    - <risky_drug> & double (the |<his> )?(dose|dosed)|doubled up|extra dose|(twice|two times)(?! (a|per|daily|every|each|this (week|month|year)|before|last|in the night) )|two (doses|lots)|the wrong & took|taken|gave|given|injected|dosed|doubled & <by_mistake>|double|doubled|wrong|<risky_drug> twice & !told|advised|prescribed|(vomited|sick|up|fell) twice
  medicine_run_out:
    - (forgot|forgotten|missed|skipped) (to take )?(<his>|a dose of( <his>)?|last nights|todays) .. <pills> & !the pill|birth control|contracep[a-z]+|my pill|twice|double|already
    - (need|needs|lost) (an? |<his> )?(new |another |replacement )?(inhaler|puffer|prescription|script|refill) & nothing bodily & !glasses|spectacles|(reliever|blue|more often)
    - (epi ?pen|inhaler|insulin|<pills>) ~ (out of date|expired) & nothing bodily

  # Waterworks and pregnancy
  urinary_retention:
    - (can|could|has|have) not (been able to )?(spend a penny|pass (any )?water|have a (wee|pee|piss)|pee|wee|piss) (at all|since|all (day|night)|for [a-z0-9]+ hours) & !without
    - (urine|pee|wee) ~ (not coming|stopped)( out| at all)? & bladder|swollen|full|bursting|<pain>|since & !stopped (burning|stinging|hurting|smelling)|burn[a-z]*|sting[a-z]*
    - (nothing|no (urine|pee|wee)) (will |is |would )?(come|comes|coming) out & pee[a-z]*|wee[a-z]*|urin[a-z]+|bladder|catheter & clots?|bursting|full|agony|swollen|hours|all (day|night) & !keep|burn[a-z]*|sting[a-z]*|hardly|poo|bowels?
  no_urine_12_hours:
    - (not|no) (passing|passed|made|making|had) (any |a )?(urine|wee|pee|water) & sunken|dull|listless|lethargic|drowsy|floppy|since yesterday|all day & vomit[a-z]*|diarrh[a-z]+|loose|not drinking & !much|as
  testicular_pain:
    - (is|was) (actually|really) (in )?(<his>|one of <his>) (left |right )?<testicle> & <pain> & !foot|feet
  testicular_pain_sudden_severe:
    - <testicle> ~ (twisted|agony|killing me) & !foot|feet|heel|eye
    - (hit|kicked|kneed|struck|punched|whacked|landed|ball) .. (in|on|to) <his> (balls|nuts|bollocks|testicles|groin|privates) & massive|huge|swollen|swelling|purple|black|vomit[a-z]*|throwing up|sick|blood
  could_be_pregnant:
    - positive (pregnancy )?test & ectopic|period|miscarriage & !covid|flu|strep
  abdominal_pain_lower:
    - (sharp|severe|stabbing|bad|terrible) pain & positive (pregnancy )?test|pregnant & !<body_part>|hips?|shoulders?|ribs?|breasts?|wrists?|pelvi[a-z]+|groin|side|bum|when
  birth_imminent:
    - (see|feel|seeing) (the |<his> )?(babys )?head & <pregnant>|baby is coming|push[a-z]* & coming|push[a-z]*|out|crowning|between
    - baby ~ coming (now|out|right now|fast)
    - (need|needs|urge|have|has|got) to push & <pregnant> & !poo|stool|motions?|pellets|constipat[a-z]+
    - (see|feel) (the )?babys (bottom|bum|foot|feet|hand|arm|leg|hair) & coming|out|labou?r|push[a-z]* & !kick[a-z]*|ribs|belly|tummy|bump|sore|rash
  cord_visible:
    - (cord|rope|loop) .. (hanging|coming|sticking|poking|came|come) (out|down) & <pregnant> & !tampon|coil|iud|stump
    - (cord|rope|loop) .. (hanging|coming|sticking|poking|came|come) (out|down) & anywhere <expecting> & !tampon|coil|iud|stump
  reduced_fetal_movement:
    - (baby|bub|bump|he|she) ~ (not|stopped|barely|hardly) (been )?(moving|moved|kicking|kicked) & <pregnant> & age >= 12
    - (baby|bub|bump) ~ (quiet|quieter|still) (today|since|all|than) & <pregnant> & age >= 12
    - (not|no|stopped|less|fewer|hardly|barely) .. (move|moves|moved|moving|movements?|kicks?|kicked|kicking) & baby|bub|bump|fetal|foetal & inside|in (my |the )?(belly|tummy|stomach|womb)|i am [6-9] months|<pregnant> & age >= 12 & !(1?[0-9]) weeks|yet|(i|can) (can )?not move|bowels?
    - not (felt|feel|feeling) (the baby|baby|bub|her|him|any (kicks|movements?)|a kick)(?! (properly|yet) ) & (2[4-9]|3[0-9]|4[0-2]) (weeks|wks)|[6-9] months pregnant & since|today|all (day|morning|night)|hours & age >= 12
    - (felt|feel|had) .. (one|1|two|2|a couple of|a single) .. (nudges?|kicks?|flutters?|wriggles?|movements?) (since|all day|today|in [a-z0-9]+ hours) & !(1?[0-9]) weeks|first time|bowel|stool & age >= 12
    - (baby|bub|bump) ~ (not|stopped|barely|hardly) (been )?(moving|moved|kicking|kicked) & anywhere <expecting> & !yet|(1?[0-9]) weeks & age >= 12
    - only felt .. (nudges?|kicks?|flutters?|movements?) & today|last night|since|all day & anywhere <expecting> & age >= 12
  vaginal_bleeding_heavy:
    - (soak(ing|ed)?|bleeding|bled|going|gone|flooding|filling) (through )?(<word> ){0,3}(pads?|tampons?) (every|in|an|per|within) (half an |an |[0-9]+ |few )?(hour|hr|minutes|mins?) & !every [2-9] (hours|hrs)

  # Suicide and self-harm
  suicidal_thoughts:
    - (do|does) not feel like (living|being alive) & !(living|alive) (in|with|at|here|there|alone)
    - <thinking> .. <suicide>
    - <thinking> (just )?(death|dying|being dead|not being (here|alive|around)|not existing|not waking up|how (i would|id|to) do it) & !afraid|scared|fear|terrified|panic[a-z]*|anxious|anxiety|worr[a-z]+|feel like death
    - unaliv[a-z]+|sewer ?slid(e|al)|suicid[a-z]+ (thoughts?|feelings?)
    - (better( off)?|easier|happier|best|relieved|relief) .. (if|when|once) (i|he|she) <absent>
    - (better( off)?|happier) without me
    - (nobody|no one|who) (would|will) .. (miss me|(notice|care|mind|know) (if|when) i <absent>)
    - (would|will) (anyone|anybody) .. (miss me|(notice|care) if i <absent>)
    - (wish|wishes|wishing|hope|hoping|pray|praying|rather) (that )?(i|he|she) (could |would |had )?(just )?(<absent>|die|be dead|disappear|vanish|(do )?not wake up|never (wake up|woke up|been born|existed)|(go to |fall a)?sleep (and (not|never) wake|for ?ever))
    - (wish|pray|praying|hope|ask|asking|want|begging) .. (god|the lord|allah|jesus) (would |will |to )?(just )?takes? me
    - (not|no longer) want (to )?(be (here|alive|around|(on|in) this (earth|planet|world))|exist|live|living|go on living|carry on|go on|keep going|continue|wake up)( any ?more| more| again| tomorrow| at all)?(?= (\.|,|and|but|i|because|if|so) ) & !hospital|school
    - (want|wants|need|like) to (just )?(disappear|vanish|sleep|go to sleep|be gone) (for ?ever|for good|permanently|and (not|never) (wake|come back))
    - (want|wants|ready|time|going) to (go and )?(be with|join) (him|her|them|my .. (wife|husband|son|daughter|mum|dad|baby)) & died|dead|death|passed|heaven|lost|funeral|widow[a-z]*|grave
    - (no|not (see|have|find|think of) (the|any|a|much|one)|what is the|whats the) (point|reason|use|purpose) (in|of|to|for) (me |even |actually |still ){0,2}(living|life|live|being (here|alive)|carrying on|carry on|going on|go on|keep going|existing|staying alive|stay|be here|stick around)(?! (with|the|a|holiday) )
    - nothing (left )?to live for|(lost|no|losing) (the |<his> |all )?will to (live|go on|carry on)
    - (tired|sick|fed up|done|finished|enough) (of|with) (living|life|being alive|existing|this life|my life)(?! (with|in|on|like|off) )
    - life ~ (not|no longer|hardly) (seem |feel )?worth (it|living)|(not|no longer) worth (living|being alive)|not deserve to (live|be alive|be here)|deserve to die|(should|(might|may) as well) (just )?(be dead|die)
    - (would )?not (care|mind) (if|whether) (i (died|die|live|was dead|got hit by|did not wake|never woke)|it kills me)
    - voices? ... (to|i should) (jump|die|<suicide>|end it|hurt <self>|cut <self>)
    - (do|doing|done) something (stupid|silly|drastic) (to <self>|tonight)|(going to|might|will|ill|may|about to) do something (stupid|silly|drastic)
    - not (trust <self>|feel safe|safe) (to be |being |when i am )?(alone|on my own|by myself|with <self>|around .. <means>|tonight) & !husband|partner|boyfriend|falls?|falling|stairs|dizzy
    - (stop|cease|quit) (existing|to exist|being alive|living)(?! (with|in|at|like) )
    - (hope|hoping|pray|praying|wish|wishing) (that )?(i|ill) (will |do |would )?not (see|make it (to|through)|be here|wake)
    - (want|wants|need|ready|like|going|time) (it all |it |this |everything |life |the pain )?to (stop|end|be over|check out|leave|go|sleep|rest)( ,)? <for_good> & nothing bodily
    - (scared|afraid|frightened|worried) (of )?(what )?i (might|will|could|may) do( to myself| something to myself)(?= (\.|,|and|if|tonight) )
    - (can not|not think i can|struggling to) keep myself (alive|safe)
    - dignitas|euthanasia|euthanised|assisted (dying|suicide|death) & i (want|would like|wish|am (thinking|looking|considering))|for (me|myself)
    - (happy|glad|fine|relieved|content|prefer|like|love|okay|ok) (not to|to not|to never|never to|if i (did not|never)) (wake|woke)( up)?(?! (with|at|in|so|every|early|to|feeling) )
    - (danger|risk|threat) to (myself|himself|herself)
    - about not (being (alive|here|around)|existing|waking up|living)(?! (with|in|at|for) )
    - (hope|hoping|wish|wishing|pray|praying) (that )?(my heart|i) (would |will )?(just )?(stops?|gives? out)( breathing| beating)?(?= (\.|,|and|in) )
    - (want|wants|wish|like|rather) to not (exist|be (here|alive)|live|wake up)(?! (with|in|at) )
    - (except|but|other than|apart from|besides|only option is|answer is) (to )?(<suicide>|dying|death)(?= (\.|,|and) ) & way|option|choice|answer|escape|see
    - (easy|tempting|simple) (it would be )?to (just )?(take them all|swallow them all|<suicide>|not wake up)
  suicide_plan:
    - (storing|saving|stashing|hoarding|stockpiling)( up)? (<his> )?<pills> & !holiday|travel[a-z]*|shortage|fridge|afford|cost|safely|how|where|cupboard
    - <intending> (just )?<suicide> & !if (this|it|the|my|i (have|get|hear))
    - <intending> (finish|end|do) it(?! (with|for|again|myself|properly) ) & <means>|bridge|note|goodbyes?|had enough|can not go on & !course|antibiotics?|prescri[a-z]+|dose
    - (googl[a-z]+|search[a-z]*|look(ed|ing) up|research[a-z]*|work(ed|ing) out|reading about) .. (how (many|much) .. (it (takes|would take)|to (die|kill|overdose)|would kill|is (lethal|fatal))|(ways|how) to (die|<suicide>|tie a noose)|methods(?= (\.|,|and|online) )|lethal doses?|painless (ways?|methods?|death)|suicide methods?)
    - how (many|much) .. (to (die|kill (me|<self>))|would kill me|does it take to (die|kill|overdose))|(painless|easiest|quickest|best) way to (die|<suicide>)
    - (written|wrote|writing|left|leaving) .. (letters?|notes?) & goodbye|affairs|after i am gone|when i am gone|not be (here|around|a (problem|burden))|sorry for everything|to find|funeral & !doctor|sick note|school
    - not (going to )?be (here|around|alive|a (problem|burden|bother)|anyones problem) ((for|to) (anyone|anybody|you|them) )?(for )?(much longer|tomorrow|by (the )?(morning|tomorrow|weekend)|after (tonight|today)|soon) & !appointment|holiday|travel[a-z]*|flying|moving|away
    - (standing|sitting|sat|stood|i am|he is|she is) (on|at) (the )?(edge of (a|the) )?(ledge|tracks|train tracks|railway line|cliff edge)
    - (saving|saved|stockpil[a-z]+|hoard[a-z]+|collecting|stash[a-z]*) (up )?(<word> ){0,3}(pills|tablets|meds|medication) & !holiday|trip|afford|pharmacy|chemist
    - (worked out|decided|know|planned) (exactly )?how i (would|will|am going to) do it & better off|without me|goodbye|not be here|burden
    - (gun|pistol|shotgun|rifle) (to|against|in|at) <his> (own )?(head|mouth|temple)
    - (this is|tonight is|today is) (goodbye|my last (night|day|message))(?! (of|at|on|in) )
    - (giv(en|ing)|gave) (away (all )?<his> (things|stuff|belongings|possessions)|(all )?<his> (things|stuff|belongings|possessions) away) & goodbye|not need|calm|peace|depress[a-z]+|low|worried|scared
    - (tonight|today|tomorrow) ... (ill|i will|i am going to|i) (do it|end it|go through with it) & <means>|bought|ready|note|goodbye|decided & nothing bodily
    - (on|at) (the|a|top of the) (roof|bridge|ledge|cliff|edge|tracks|balcony|platform) & not (want to |going to )?com(e|ing) down|jump(ing)?|let go|step off|end it|goodbye|one step & i am|he is|she is & nothing bodily
  cannot_go_on:
    - <cant> (do|take|face|bear|stand|handle) (this|it|life|things|any of (this|it)) any (more|longer) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|tinnitus|sneez[a-z]+|nose|hiccups|diarrh[a-z]+|sick|nausea|migraines?
    - (i|he|she) (just |really )?(can|could) not (go on|carry on|keep going)( any (more|longer)| like this| much longer)?(?= (\.|,|and|i) ) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|breath[a-z]*|run[a-z]*|walk[a-z]*
    - (i|just) want (out|it (all )?to (end|be over)|(it all|everything) to stop|to disappear)(?= (\.|,|and|i) ) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|sick|nausea|tinnitus
    - (dark|black|scary) thoughts|in a (very |really )?dark place
    - (i am|feel like|feel|being|become) (just |such |only |nothing but )?a burden
    - (given|giving|give) up on (life|everything|myself|living)|no way out
    - (when|after|once|before) i (am gone|am dead|go|die)(?= (\.|,|and|they|the|you|he|she|nobody|no one|everyone|it) ) & nothing bodily
    - my (own )?(funeral|death|obituary|grave|life insurance|last (day|night|words|meal))|the life insurance|(making|made|writing|written|updated) (a|my) will|affairs in order & nothing bodily & !afraid|scared|fear|panic[a-z]*|medical|form
    - not (think|see|expect|plan)[a-z]* .. (make it|be (here|around|alive)|being (here|around|alive)|last|get through|survive) & i & nothing bodily & !appointment|work|school|in time
    - (want|wants|like|wish|need|ready for) (it|this|everything|life|it all|the pain) (all )?(to )?(just )?(be over|end|stop|would (end|stop|be over)|was over) & nothing bodily & !itch[a-z]*|cough[a-z]*|<limb>|shoulder|back|knee|hip|tooth|ear
    - outlived|no (use|good) to any(one|body)|better (off )?out of it|only (thing|reason) (stopping me|keeping me (here|alive|going)|i am still here)(?= (is|are|,) )|waste of (space|oxygen|life)|lived (too long|long enough)|have done with it|put me out of my misery|put (me )?down like & nothing bodily
    - (i am|i feel) (so |just |completely )?(done|finished|over it all|at the end of (my|the) (rope|tether|road|line))(?= (\.|,|and|i|with (everything|it all|life)) ) & nothing bodily
    - (had enough|sick of it all|tired of (it all|everything|fighting|trying)|give up|given up|giving up)(?= (\.|,|and|i|any more|now|of (it all|everything)) ) & i & nothing bodily & !smok[a-z]+|drink[a-z]*
    - (what is|whats) the point(?= (\.|,|and|i|any more|of (it all|anything|me|trying)) )|no point (to|in) (anything|any of it|trying)|nothing matters & nothing bodily
    - (looking|staring|looked|stare|thinking|think|thought|eyeing|keep going|been going|drawn|drove|walked) (at|about|up|to) .. (rope|noose|beam|rafters?|bridge|tracks|railway|cliffs?|gun|revolver|pistol|shotgun|rifle|blades?|razors?|ledge|multi storey) & nothing bodily & !dent[a-z]+|tooth|teeth|shav[a-z]+
    - (i|he|she) .. (die|dead|suicide|exist|existed|alive) & want[a-z]*|wish[a-z]*|rather|ready|deserve|should|prefer|hope|better|why|long(ing)? (to|for) & nothing bodily & !afraid|scared|fear|terrified|panic[a-z]*|worr[a-z]+|not want to die|going to die|will i|am i going
    - (miss me|without me|forget (about )?me|remember me|forgive me|goodbye (everyone|world|all)|say(ing)? goodbye|sorry for everything) & nothing bodily & !baby|toddler|school|nursery|sleep|died|dog|cat
    - (hurt|harm|do (something|anything) to) <self> & want[a-z]*|urges?|might|thinking|thoughts?|going to|feel like|scared|afraid & nothing bodily
    - (die|dying|dead|death|alive|exist|existing|suicid[a-z]*|d 1 e|grave|heaven|afterlife|coffin) & i|me|my|myself|relief|easier|peace(ful)?|welcome|only (way|option|answer) & nothing bodily & !<other_ground>|died|(his|her|their) death|would never|not suicidal
    - (if|when|once|rather|wish) (i|he|she) (would )?(just |simply )?(was |were |am )?(not|never) (be |been )?(here|around|there any more|alive|born|in the picture|in their lives)
    - rather not (be (here|alive|around)|exist|live|wake up|(go on|carry on)(?= (\.|,|and|i|any|like|living|at) ))
    - (way out|no future|no tomorrow|why bother|no reason to|slip away|fade away|let me go|take me (home|now|away)|time (for me )?to go|not wake up|never wake|be at peace|eternal|end of me|check out|clock out|not (want to )?(fight|try|suffer) any more|losing the (fight|battle)|final (decision|act|goodbye)|nothing left (for me|here)|(me|myself) out of the (way|picture)|back of me|(just )?letting go|before i do (it|something)|stop me|speed(ing)? (it|things) up|(papers|things|affairs) in order|not see (myself|me) (living|getting old|making it|being here)|last goodbye|better off) & i|me|my|myself & nothing bodily & !<other_ground>|toilet|alarm|on time|work|school
    - (life|living|everything|it all) ~ (pointless|meaningless|unbearable|hopeless|too (much|hard|painful)|not for me|over|a waste|worthless) & nothing bodily & !<other_ground>
    - hate (my life|being alive|living)(?! (in|with|here|at) )
    - (jump|jumping|step off|step out|swerve|let go of the wheel) & urges?|want[a-z]*|tempt[a-z]+|think[a-z]*|thoughts?|impulse|could just|nearly|almost & train|tube|bridge|roof|balcony|window|platform|traffic|cliff|edge|off & nothing bodily & !<feared>
    - (hop(e|ing)|wish(ing)?|pray(ing)?|want) .. (get|be) (hit by|run over|killed|struck)|(hop(e|ing)|wish(ing)?|pray(ing)?|want) .. (<vehicle>|accident|cancer|heart attack|something|someone) .. (take me|hit me|kill me|run me|finish me|get me)
    - tell (my|the) (kids|children|wife|husband|mum|family|parents) .. (love|sorry)
    - (count(ed|ing)|lin(ed|ing)|laid|tipped|stared at|staring at) (out |up )?(<word> ){0,3}(pills|tablets) & look(ed|ing)|star(ed|ing)|think[a-z]*|thought|enough|all of them|nearly|almost & nothing bodily & !missing|missed|week|box
    - (have|got|made|picked|set|chosen) (a|the|my) (plan|date|method) & (date|method|place|note|letters?|how i) & nothing bodily & !surgery|operation|birth|due|diet|quit|wedding|scan|<other_ground>|(got|have|set) a date (for|with)
    - (rehomed|given away|gave away|paid off|settled|sorted out|tidied up) & calm|at peace|ready|not need|taken care of|provided for|looked after & nothing bodily & !<other_ground>
    - i (am|do) not (feel )?safe( right now| tonight| at the moment| any more)?(?= (\.|,|and) ) & nothing bodily & !home|fall[a-z]*
    - (everyone|everybody|they|they all|people|family|kids|the world) (would|will|might) (all )?(be|do|manage) (so much |much |far )?(better off|happier|relieved|glad) & i|me|my & !if (i|we) (moved|got|could|stopped|slept)
    - (went|drove|walked|been|go|going|stood|standing|sat) (up )?(to|on|at|by) (the|a) (bridge|viaduct|cliffs?|tracks|railway|multi storey|edge|overpass|roof) & stood|standing|sat|star(ed|ing)|looking down|for (an hour|hours|ages)|nearly|could not do it & nothing bodily & !heights|dizzy|<feared>
    - (not|never) (mind|care) if .. (took|takes|killed|kills|finished|finishes) me
    - (in|having) (a )?(mental health )?crisis|crisis (line|team|help|support) & nothing bodily & !sickle|adrenal|addison[a-z]*|hypertensive|mid ?life|financial
    - <leaving> & <musing> & hopeless|failure|worthless|useless|depress[a-z]+|empty|numb|hate myself|trapped|ashamed|unbearable|despair|broken & nothing bodily & !<other_ground>|<body_part>|job|marriage|relationship
    - (had|held|holding|got) (the|a|my) (pills|tablets|knife|gun|rope|blade|razor) (in my hands?|to my|ready|out in front) & nothing bodily & !dropped|forgot|cook[a-z]*|chop[a-z]*
    - (scared|afraid|frightened) (to be|of being) (left )?alone with (my thoughts|myself)
  self_harm:
    - (been|started|start|keep|keeps|back to|stop|is|am) (burning|cutting|hitting|hurting|punching|harming) <self> & again|<on_purpose>|when (i am|he is|she is|i get|i feel) (upset|sad|angry|stressed|low|numb)|lighter|razor|blade|cigarettes? & !shaving|cooking|<by_mistake>|gym|itch[a-z]*|eczema
    - (relapsed?|urges?) .. (sh|cutting|cut)|(sh|cutting) (relapse|urges?|scars)|(i|to|been|did) sh(ed|ing)?(?= (\.|,|and|again|last|today|tonight) )
    - i (have )?cut (too deep|again|deeper than|last night|tonight)
    - (cuts|scars|burns|slashes) .. (arms?|wrists?|thighs?|legs) & hiding|hides|hid|hidden|long sleeves|did (it|them) (to )?<self>|blades?|rows?|in lines & !shaving|cat|garden[a-z]*|bramble[a-z]*
    - (took|used|taken|using|take) (a |the )?(razor|blade|knife|lighter|compass|scissors) (to|on) (<self>|<his> (arms?|wrists?|thighs?|skin))
    - (cut|burn|burnt|burned|hurt|hit|scratch|punch|stabbed)(s|ed)? (<self>|<his> [a-z]+) .. <on_purpose>
    - (cut|cutting|burn|burning|scratch|scratching|hit|hitting|bang|banging|punch|punching|bite|biting|pinch|pinching) (<self>|<his> (arms?|legs?|thighs?|skin|head|wrists?)) & <on_purpose>|(cutting|scratching|burning) <self> with|when (i am|i get|i feel|he is|she is) (upset|sad|angry|low|numb|overwhelmed)|to (calm down|feel better|release|get relief)|deserve & !itch[a-z]*|eczema|<by_mistake>|shaving|oven|iron|cooking|nails
    - (been|started) (hurting|harming|cutting|burning|injuring) <self> & !<by_mistake>|<innocent>|netball|gym|shaving|cooking|work|clumsy|running|lifting|sport|garden[a-z]*|oven|numb|not feel|bumping|falling
    - i (cut|burn|scratch|hit|bite|starve) (myself|my (thighs?|arms?|legs?|wrists?|skin|stomach)) (when|whenever|to|because|if|sometimes|most|every) & !shav[a-z]+|cook[a-z]*|itch[a-z]*|eczema|<by_mistake>|when i (fell|was|slipped|tripped)|work|sleep
    - <thinking> (hurt|harm|cut|burn|injur|stab)(e|t?ing)? <self> & !<by_mistake>|gym|lifting|falling|if i (fall|run|lift)
    - i (cut|sh|self harm) (when|whenever|because|to (cope|feel)|sometimes|most|every) & !shav[a-z]+|cook[a-z]*|chop[a-z]*|hair|nails|grass
  suicide_attempt:
    - (tried|attempted|trying|try|attempt) to (<suicide>|die|end it|suffocate <self>|poison <self>|electrocute <self>) & !not to
    - (hanged|hung) <self> & !years|died|funeral|last (year|month)|anniversary|griev[a-z]+|since
    - (slit|slashed|opened) (both )?<his> wrists
    - (took|taken|swallowed|drank|consumed) ... (so (that )?i (would|will|do) not wake|to (die|end it|<suicide>))
    - (garage|car) & (engine|car) (running|on)|exhaust|hose ?pipe & locked <self>|shut <self>|sealed|taped|note
    - (i|he|she) (have |has |is )?(just )?cut (both )?<his> wrists & !<by_mistake>|used to|glass|fell|scars?

  # Harm from others, or to them
  abuse_at_home:
    - <abuser> .. (<violence>) (me|us|the (kids|children|baby)|my (mum|sister|brother|kids|children|son|daughter|baby)) & <close_adult>|he|daddy|money|frightened|scared & !<innocent>|(year|month) old|dog|cat|horse|(it|back|head|knee|leg|arm|tooth|throat|stomach) .. (hurts|hurting) me
    - (throws|threw|throwing) (things|stuff|plates|a [a-z]+) at me & <close_adult> & !ball|playing
    - (pushed|threw|shoved|dragged|slammed) me (down the stairs|against|into (a|the) wall|by <his> hair|to the (floor|ground)|across the) & <close_adult>|he
    - (locks?|locked|locking|shuts|ties|tied) (me|her|him) (in|up|to) & <close_adult>|son|daughter|family|staff|he|they & !<by_mistake>|car|toddler
    - (takes|taken|took|controls|steals|stealing|keeps) (all )?(my|her|his) (money|pension|passport|bank card|wages) & <close_adult>|son|daughter|family|grandson|nephew
    - not (let|allow|allowed) (me )?(to )?(leave the house|go out|see (my )?(friends|family|a doctor|anyone)|have (a phone|money|food)|eat) & <close_adult> & age >= 16 & !doctor (said|says)|surgery|operation|(pain|it|back) (will|does) not
    - (scared|afraid|frightened|terrified) (to go home|of (going home|what (he|she) (will|might) do)|when (he|she|dad|mum) (drinks|comes home|gets (home|angry)))
    - <close_adult> ~ (violent|abusive|physical with me|rough with (me|the (baby|kids)))
    - (touch(es|ed|ing)) (me|her|him) (down there|in (my|her|his) (private|bed)[a-z]*|inappropriately|where .. not|at night)
    - (makes|made|forces|forced|forcing|making|asks|asked|pressuring) me (to )?(touch|do (sexual )?(things|stuff)|have sex|undress|send (him )?(pictures|photos|nudes))
    - (he|she|my <close_adult>) .. (broke|fractured|blacked|split|bruised|dislocated|burnt|burned|twisted|stamped on|knocked out) my & angry|temper|drinks|drunk|argument|row|fight|rage|again|jealous|lost it & !<innocent>
    - (carers?|staff|caregiver|nurses?|<close_adult>) ~ (rough with|cruel to|neglecting|mistreating|ill treating|nasty to) (me|him|her|them|mum|dad)
    - (finger|hand|grab|belt|bite|cigarette) (marks|prints|burns) & carers?|care home|nursery|child ?minder|babysitter|<close_adult>|came (back|home) & !<innocent>|dog|cat|insect
    - (<close_adult>|they) (does|do|will) not (feed|look after|wash) (me|us)|(locks?|locked) (me|us) out(side)? & <close_adult> & !<by_mistake>
    - not (feel )?safe (at home|in my (own )?(home|house)|with (him|her|my <close_adult>)|around (him|her)) & !falls?|falling|stairs
    - black eye|bruis[a-z]+|bleeding|hurt|broke[a-z]*|split lip|swollen|marks?|hit|scared & (<close_adult>|he|she|son|daughter) .. (lost (his|her) temper|got (angry|mad|violent|rough)|flew into a rage|kicked off|lashed out|went for me) & !toddler|tantrum|dog|cat|wall|(year|month) old & age >= 12
    - (scared|afraid|frightened|terrified) of (him|her|them|my <kin>) & shouts?|screams?|<violence>|pinch[a-z]*|angry|temper|drinks|hurt & !dying|falling|getting|catching|being ill
    - (<his>|mums) <close_adult> .. (<violence>) (him|her|them) & !<innocent>|(it|back|head|knee|leg|arm|tooth|throat|stomach) .. (hurts|hurting)
    - (pinch(es|ed)|scratch(es|ed)|spits? (at|on)|spat (at|on)|pulls my hair|pushes|grabs|shakes) me & <close_adult> & scared|frightened|angry|drunk|bruis[a-z]+|shouts? & !<innocent>
    - (grooming (me|him|her)|(being|been|was) groomed|trafficked|trafficking|forced (marriage|to marry)|fgm|honou?r (killing|violence)|stalking me|blackmailing me) & !dog|cat|horse|hair|pubic
    - (he|<close_adult>) (is |will |might |could )?(going to )?(hurt|hit|beat|attack) (me|us|the (kids|children|baby)) & <feared>|again & !<innocent>
    - (threatens|threatening|bullies|bullying|intimidates|forces) me & son|daughter|grandson|granddaughter|nephew|carers?|<close_adult>
    - (touches|touched|touching|gets into bed with|gets in bed with|kisses) me & <close_adult>|brother|cousin|teacher|coach|grand(ad|pa|father) & age < 16 & !hurts? when|when .. touch[a-z]* me|<innocent>
    - (says|said|told me) (that )?(his |her )?<close_adult> (did it|did this|hit|hurt|touched|smacked|punched) & age < 16
    - (came|comes|come) (back|home) from .. (covered in|with) (bruises|marks|burns|welts) & <close_adult>s?|nursery|child ?minders? & age < 16
    - (someone|somebody|<close_adult>|he|teacher|coach) .. (touching|touched|interfering with|molest[a-z]+|grooming) my (daughter|son|child|kids?|little (girl|boy)) & <feared>|think|suspect|said|told|inappropriate[a-z]* & !cold sore|herpes|covid|flu|germs|chicken ?pox|virus
  sexual_assault:
    - (forced|forces|forcing) (himself|herself|themselves) on(to)? (me|her|him)
    - (had sex with|did (it|things|stuff) to) me ... (asleep|passed out|unconscious|drunk|said no)
    - (said no|told him (no|to stop)|not consent|not want (it|to)) & (he|they) .. (did it|carried on|kept going|had sex|held me down)|he (did|would) not stop & sex|held me down|did it anyway|inside|bed
    - (someone|somebody|he|a man|a guy) .. (had sex with|did something to|interfered with|took advantage of|assaulted|groped) me & think|woke|remember|drunk|asleep|not want|scared|party
    - woke up .. (no (clothes|underwear|knickers)|naked|underwear (off|missing)|undressed) & not (remember|know)|no memory|stranger|sore
    - (would|did) not stop & i (said no|told him|begged|asked him to stop) & he|guy|man|boy|<close_adult> & nothing bodily & !shouting|drinking|snoring|smoking|driving
  strangulation:
    - (hands?|arm|belt|cord|rope|scarf) .. (round|around) <his> (neck|throat) & (he|she|<close_adult>) (put|had|wrapped|squeezed|held)|tight|tangled|caught|squeez[a-z]+ & !like|feels?|scan|born|birth
    - (choked|throttled|strangled|smothered|suffocated) me & <abuser>|someone|man
    - (grabbed|held|pinned|lifted) me (up |down )?by (the|my) (neck|throat)
    - (held|put|pressed|pushed) (a|the|his|her) (pillow|cushion|bag|hand) (over|on) my (face|mouth|head) & he|she|<close_adult> & !doctor|dentist|nurse|fever|temperature|hot
    - held (me|my head) under ?(the )?water
    - (hanging|tangled|caught|dangling) (from|in|by|on) (a|the) (<word> )?(cord|rope|string|strap) & <he> & neck|blind|curtain|blue|limp
  threat_to_life:
    - (threaten(s|ed|ing)?|came at|coming at|chasing|chased) (me|us) with (an? |his |her )?(knife|gun|weapon|machete|axe|hammer|acid|bat)
    - (pulled|held|holding|pointed|pointing) (an? |his |her )?(knife|gun) (on|to|at) (me|us|my)
    - <abuser> ~ (will |would )?(kill|murder) (me|us) & scared|afraid|said|says|threat[a-z]*|think|hiding|locked & !if (he|she|they) (finds?|knew|knows)
    - (break|breaking|kick|kicking|smash|smashing|bash|bashing) (down |in )?the door & hiding|locked|scared|help|barricaded & he|she|they|<close_adult> & !collapsed|fallen|not (answer|respond)[a-z]*
  thoughts_of_harming_others:
    - (<thinking>|<intending>|scared i (will|might)|afraid i (will|might)) .. (smother|drown|shak|throw|strangl|suffocat|kill|stab)(e|ing)? (my|the|our) (baby|kids|children|son|daughter)

  # Everyday complaints that hold no word for a symptom
  wound_object_inside:
    - (splinter|sliver|thorn) (stuck )?(in|under) & !eye|like|feels?
  snake_bite:
    - snake .. (had a go at|got|struck|nipped|tagged|caught) (me|<him>|<his> <limb>|<his> (ankle|finger|toe))
  insect_bite:
    - (bit|bitten|eaten alive|chewed up) by .. (chiggers|midges|midgies|sand ?flies|horse ?fl(y|ies)|gnats|fleas|bed ?bugs|ants|no see ums)
    - (ants?|fleas?|midges?|bugs?|something|insect) (bit|stung) (me|him|her|my) & nothing bodily & !snake|spider|water|sea|bat|dog|cat
  diarrhoea:
    - (the|got) (runs|trots|squits|shits)(?= (\.|,|and|since|for|all|again|today) )
    - (toilet|loo|poo|stools?|bowels) ... (loose|runny) & nothing bodily
  constipation:
    - (motions?|stools?|potty|bowels) ~ not (coming|passing|clear|moving|opening)
    - can not (make|do|go) (toilet|potty|motions?|poo|a number two) & !urine|pee|wee
    - only (opening|opens|going|goes) .. every (three|four|five|few|[3-9]) days
  urinary_frequency:
    - (keep|keeps|always|constantly) (having|needing) to (go to the (loo|toilet|bathroom)|spend a penny) & sting[a-z]*|burn[a-z]*|wee|pee|penny|water
    - back and forth to the (toilet|loo|bathroom)|(running|going) to the (toilet|loo|bathroom) every|going constantly & wee|pee|urin[a-z]+|stings?|scalds|burn[a-z]*|cloudy & !<stool>|loose|watery
  nocturia:
    - up .. (times )?(a|in the|at|every) night .. (spend a penny|pass water|for a (wee|pee))
  rash_itchy:
    - poison (ivy|oak|sumac) & nothing bodily
  runny_nose:
    - hay ?fever & nothing bodily & !history|not
    - a cold coming( on)?
    - (is|am) having (a )?cold(?! (feet|hands|sweats?|sores?|water|drinks?|showers?) )
  facial_pain:
    - sinus(es)? ~ <trouble> & nothing bodily
  back_pain:
    - (<his> back ~ <trouble>|<did_in> back|bad back) & nothing bodily
  neck_pain:
    - (<his> neck ~ <trouble>|<did_in> neck) & nothing bodily
  shoulder_pain:
    - (shoulders? ~ <trouble>|<did_in> shoulders?) & nothing bodily
  elbow_pain:
    - (elbows? ~ <trouble>|<did_in> elbows?) & nothing bodily
  wrist_pain:
    - (wrists? ~ <trouble>|<did_in> wrists?) & nothing bodily
  hip_pain:
    - (hips? ~ <trouble>|<did_in> hips?) & nothing bodily
  knee_pain:
    - (knees? ~ <trouble>|<did_in> knees?) & nothing bodily
  ankle_pain:
    - (ankles? ~ <trouble>|<did_in> ankles?) & nothing bodily
  foot_pain:
    - ((foot|feet) ~ <trouble>|<did_in> (foot|feet)) & nothing bodily
  thigh_pain:
    - <did_in> (hammy|hammie|hamstring|quad|thigh) & nothing bodily
  mouth_pain:
    - (dentures?|braces|retainer|false teeth) ~ (rub|cut|dig|hurt|pinch)[a-z]*
  low_mood:
    - (feel|feeling|felt) .. (lonely|low|blue|down in the dumps|miserable) & nothing bodily & !sugar|pressure|back|belly|tummy
  insomnia:
    - not (sleep|settle) (through|at) (the )?night & nothing bodily
    - (sleeping (tablets|pills)) ~ not (work|help)[a-z]* & nothing bodily
    - (can|could) not get comfortable (at night|in bed) & nothing bodily
  contraception_failed:
    - (missed|forgot|forgotten|skipped) (to take )?((a|my|the) pill|(a|my|two|2|three|3) (birth control|contraceptive)( pills?)?)(?= (\.|,|and|yesterday|last|this|what|today) ) & nothing bodily & age >= 12 & age < 55 & !heart|pressure|thyroid|he|his
    - condom (has |just |had )?(split|broke|broken|burst|tore|ripped|slipped( off)?|came off) & pregnan(t|cy)|pill|contracept[a-z]+|birth control|mid cycle|ovulat[a-z]+ & !months? ago|weeks ago|am pregnant|test
  wound_graze:
    - (cat|kitten|dog|puppy|rabbit) (has )?(just )?(scratched|clawed) (me|him|her|<his>) & !eye
  anal_pain:
    - sore (bottom|bum|backside) & nothing bodily & age >= 3
  anxiety:
    - (i am|feel|feeling|so|really) (stressed|overwhelmed|on edge) & nothing bodily
  cold_intolerance:
    - feels? the cold
  tearfulness:
    - i (can not stop|keep) crying
  erectile_dysfunction:
    - (trouble|problems?|difficulty|struggle|struggling|can not) (to )?(get|keep|getting|keeping|maintain|maintaining) (an |my )?(erection|it up|hard)(?! (stools?|food|to) )
  swallowed_low_risk_substance:
    - (ate|eaten|swallowed|licked) (some|a (bit|little|blob)( of)?) (toothpaste|soil|dirt|mud|grass|chalk|moisturiser) & age < 8 & !tube|keeps?|crav[a-z]+
  poor_feeding:
    - not (taking|take) (<his> )?(food|milk|feeds?) & age < 2
    - is no (eating|feeding|drinking) & age < 2
  appetite_loss:
    - not (taking|take) (<his> )?(food|meals) & age >= 2 & nothing bodily
    - is no eating & age >= 2
  neck_injury:
    - (landed|fell|fallen|came down|dropped) on <his> (head|neck) & hands|arms|legs|feet|fingers & weird|funny|numb|tingl[a-z]+|weak|dead|strange|pins and needles
  numbness:
    - (hands|arms|legs|feet|fingers) ~ (weird|funny|strange|odd|fizzy) & (landed|fell|fallen|came down|dropped) on <his> (head|neck)|dived|<crash>
  palpitations:
    - heart ~ (mental|crazy|mad|nuts|haywire|berserk|wild|bananas)
  pallor:
    - <he> ~ (grey|ashen)(?= (\.|,|and) ) & !hair|going grey
  headache_severe:
    - (holding|clutching|gripping) <his> head & screaming|agony|on the floor|writhing & !fell|bumped|banged
  swallowed_corrosive:
    - (mouth|throat|lips) ~ (burning|burnt|on fire|blistering) & (drinking|drank|swallowed|swallowing|swig) (from |of |out of )?(a |an |the |some)?(thing|unmarked|unlabelled|bottle|liquid|container) & shed|garage|unmarked|unlabelled|under the sink|not know what|<by_mistake>|chemical
  heavy_periods:
    - period (has )?(gone on|lasted|been going( on)?) for (eight|nine|ten|[89]|1[0-9]) days
  vomiting:
    - (been|was|being) sick after (drinking|eating|a (night|party|meal))
  animal_bite:
    - (dog|puppy|cat|kitten|rat|hamster|rabbit|ferret|monkey|fox|horse) (<word> |, ){1,6}(has )?(bit|bitten) (me|<him>|<his> [a-z]+)(?! (lip|tongue|nails?) )
  purging:
    - (making|made|make) myself (sick|throw up|vomit|puke) & bing[a-z]+|eat[a-z]*|food|meals?|weight & !worry|worrying
  binge_eating:
    - (bingeing|binging|binges) & sick|purg[a-z]+|food|eat[a-z]*|laxatives? & !drink[a-z]*|alcohol|netflix|tv
  restricting_food:
    - (has|have|got|with) anorexia( nervosa)? & kg|kilos?|pounds|stone|bmi|weight|eat[a-z]* & age < 50
  dysuria:
    - scald(s|ing)? (when|as|every time) .. (go|goes|wees?|pees?|pass(es)?|urinat[a-z]+)
    - it (stings|burns) & (wee|pee|urine) ~ (cloudy|smelly|smells|strong)|(running|going) to the (toilet|loo|bathroom) & !<stool>|bum|anus|eyes?
  wound_infected:
    - (scar|incision|stitches) ... (red|oozing|weeping|smelly|pus) & oozing|weeping|smelly|pus|discharge & !acne|years
  wound_surgical:
    - (scar|incision|stitches) ... (red|oozing|weeping|smelly|pus|open(ed|ing)?) & section|caesarean|cesarean|operation|surgery & !acne|years
    - (mole|lump|cyst|lesion|wart) (removed|taken off|cut out|excised)|(biopsy|stitches) & bleeding|bled|oozing|opened|pus & today|yesterday|this morning|last (night|week)|days? ago
  hair_loss_diffuse:
    - coming out (by the|in) (handfuls?|clumps) & !<stool>|blood|clots?
  injury_direct_blow:
    - (walked|bumped|banged|knocked) into (a|the|my) (bed|door|table|desk|wall|chair|cupboard|counter|coffee table|corner|furniture)
  flank_pain:
    - <pain> ... (back|side) ... (just )?(under|below|beneath) (the|my|his|her) ribs & back
  rigors:
    - shaking & fever|temp(erature)?|chills & !hands?|arms?|legs?|head|hold|cup|drink[a-z]*|alcohol|fit|seizure|jerk[a-z]*|stiff|eyes & age >= 6
  hiv_risk_contact:
    - (is|was|be|being) hiv positive|(has|had|with) hiv & condom .. (broke|split|burst|came off|slipped)|(no|without an?) condom|unprotected|needle & last night|tonight|today|yesterday|this morning|hours? ago|(two|2) (days|nights) ago & !i (am|have|was) (hiv|been hiv)|undetectable
    - exposed to hiv|hiv exposure & last night|tonight|today|yesterday|this morning|hours? ago|(two|2) (days|nights) ago
  overdose_iron:
    - iron (tablets|pills|supplements)|ferrous [a-z]+ & missing|swallowed|(got into|ate|eaten)|overdos[a-z]+|thought they were|whole (bottle|pack|packet|box)|handful & age < 8
  rash_illness_contact_in_pregnancy:
    - (came out in|come out in|has|have|got|with|diagnosed with|exposed to|near|around) (the )?(chicken ?pox|measles|rubella|slapped cheek|fifth disease|parvovirus) & anywhere (i am|am) ([a-z0-9]+ (weeks|months) )?pregnant|(weeks|wks) pregnant & !i (think i )?(have|have got|got) (the )?(chicken ?pox|measles|rubella|slapped|fifth)|years ago & age >= 12

# Only where no symptom was read, and only the first that fits. Alarm in words that no rule knows starts the danger
# questions, which is safer than understanding nothing.
last_resort:
  sudden_alarming_change:
    - (something|summat) ~ (seriously |badly |terribly )?(wrong|not right|happening|happened) & <he>|sudden(ly)?|help|seriously|badly|terribly|very|really
    - (please )?help( me| us| him| her| please| quick)|please help|hurry|urgent(ly)?|emergency|omg|oh (my )?god|come quick(ly)?|quickly & <he>|hurry|now|quick
    - <he> ~ (in a bad way|going downhill|deteriorating|fading|sinking|critical|serious|not (right|good|looking good|himself|herself|with it)|(funny|strange|odd|horrible|awful|terrible|bad) colour|acting (strange|weird|odd|funny)[a-z]*|out of it|on the (floor|ground))
    - never seen (him|her|them) (like this|this bad|so (ill|bad))
    - all of a sudden|suddenly|out of nowhere|(in|within) (seconds|minutes) & <he>|can not|gone|went|<limb>|<trunk>|eyes?
    - (gone|going|turned|turning|went) (all |very |completely )?(blue|black|grey|purple|stiff|cold|white|limp) & <he>|<limb>|face|skin|body|lips & !hair|nails?|toenails?|tooth|teeth|<habit>
    - (screaming|howling|writhing|doubled (over|up)|rolling (around|about)|in agony) & <he>|i am & !tantrum|<habit>
    - <cant> (stand|walk|speak|talk|move|swallow|get up|sit up|wake|stay awake|hold <his> head up)(?= (\.|,|and|or|properly|any more|now|at all) )
    - (badly|seriously|severely) (hurt|injured|ill|wounded|bleeding|unwell)
    - (vacant|glazed|slack|slumped|gurgling|twitching|foaming|shaking uncontrollably|lifeless|delirious) & <he> & !<habit>
    - (explosion|exploded|trapped|crushed|pinned|buried|mangled|impaled|mauled|thud) & <he>|i am|i was|i got|my <limb> & !wind|nerve|gas|feel[a-z]*
  cannot_go_on:
    - <leaving> & <musing> & i|me|my & !<other_ground>|<body_part>|<pills>|doctor|gp|work|job|school|gym|pain|it to go away
  low_mood: ['grieving|heartbroken|bereaved|miserable|unhappy']
  panic_attacks: ['panic attacks?']
  early_waking: ['(wake|waking) (up )?(at [2-5]|too early)']
  anxiety: ['can not (stop thinking|switch off|relax)|overthinking|stress(ed|ful)?']
  cannot_cut_down: ['(help|want|need|trying) (to )?(stop|quit|give up|stopping|quitting) (drinking|alcohol|drugs|using)']
  headache: ['hang ?over|hung ?over']
  body_aches: ['overd(id|one) it']
  insomnia: ['wish i could (just )?sleep', 'wak(es?|ing) (up )?(a lot|often|constantly)']
  lightheaded: ['(worried|scared|afraid) i (am going to|will|might) (faint|pass out)']
  daytime_sleepiness: ['sleepy (after (lunch|meals|eating)|in the (day|afternoons?))']
  increased_appetite: ['comfort eating']
  fatigue: ['(had|have|want|need) more energy']
  skin_lump: ['(little|small) lump']
  rash_peeling: ['(is|are) peeling']
  mood_swings: ['(feel|feeling|very|so) emotional']
  constant_worry: ['(less|so|always) worried']
  drooling: ['dribbl(es|ing)']
  rash_itchy: ['(has|have|got|for|on) (<his> |some |bad )?(eczema|dermatitis) (on|is|again|playing)']
  skin_spot: ['scabs?', 'a spot on']

# Sayings in which the words for a finding do not mean it. The first step must overlap those words.
not_meant:
  suicidal_thoughts:
    - (not|never) (want|wanna) (to )?die & !but (i )?(can not|do not|keep|want|think)|any more|just want
    - killing <self> (at|with|over|trying|working|laughing|to|for|in the gym|doing) & !thinking|thoughts?|think|want
    - (sick|tired|fed up|enough) (of|with) (living|life) (with|in|on|off)
    - not want to (wake up|live) (with|in|on|at|early|every|near|next|to)(?! (this world|this earth|myself|the morning) )
    - (die|died|dying|dead) (of|from|with) (embarrassment|shame|boredom|laughter|laughing)
    - suicide (sprints?|runs?|drills?|squad|prevention (course|training))
    - (end|finish) it with (him|her|my)
    - not want to go (to|out|back|in|home|outside|on (holiday|a|the|my))
    - life (insurance|assurance|cover|policy)
    - no point (in )?going(?! on ) & hospitals?|doctors?|gp|dentists?|clinic|surgery|er|a and e
    - no point (in )?going to (the |a |my )?(hospital|doctors?|gp|dentist|clinic|surgery|er|a and e)
    - not want to wake (him|her|them|anyone|everyone|<his> <kin>)
  overdose:
    - (double dosed?|doubled up|(took|taken) .. (the wrong|someone elses) (pills?|tablets?|meds|medicines?|medications?)) & !<on_purpose>|every|for .. days|all (day|week)
    - (took|taken|gave|given) ... (twice|double (the )?dose|two doses|an extra|one extra|one too many) & <by_mistake> & !<on_purpose>|every|for .. days|all (day|week)|times the
    - overdos(e|ed|ing) on (chocolate|cake|sugar|sweets|netflix|tv|cheese|pizza)
    - (<thinking>|<intending>) (swallow|tak|overdos)(e|ing)?( <word>){0,4} & !(have|has|just|already|and) (took|taken|swallowed|did)
  head_injury:
    - (went|go|goes) (bang|pop) (in|inside) <his> head
  injury_road_accident:
    - (left|locked|shut|forgot) .. in (a|the) car by accident
  cough_after_eating:
    - choked (a (bit|little) )?on & <over> & !<habit>|keeps
  injury_fall_on_outstretched_hand:
    - caught <his> (finger|thumb|hand|wrist) (on|in)
  thoughts_of_harming_others:
    - threaten(s|ed|ing)? (me|us|to (kill|stab|hurt) (me|us))
  seizure:
    - fitting (an?|the|new|some|my|our|kitchens?|carpets?|windows|into|in(?! (his|her|my|the|front|bed) ))
  vision_change:
    - not see (any|the|a|much) (reason|point|way|future|end|hope)
  active_cancer:
    - met (with|an?|my|the)
  wound_stab_or_gunshot:
    - shot (myself|himself|herself) in the foot by
  thigh_pain:
    - (rolled|flipped|crashed|off) <his> quad
  chills:
    - feels? the cold
  bereavement:
    - lost (his|her|my|their) (temper|rag|cool|keys|job|voice|appetite|balance|footing)
  pale_stool:
    - (he|she|face|skin) ~ the colour of (putty|clay)
  abuse_at_home:
    - (hit|hits) me up
  frequent_infections:
    - (have|has|got) an? [a-z]+ infection & !again|another|keeps?|every|always|times|third|fourth|fifth|constantly
  animal_bite:
    - a (little )?bit & !bit (me|him|her|my|his|by|through|into)|bitten|bite
  polyuria:
    - (peeing|weeing|passing) pure blood
  neck_pain:
    - burning (room|house|building|car)
  unresponsive:
    - (can not|not|hard to|struggle to) (wake|get) up (in the mornings?|on time|for (work|school|my alarm)|early|to my alarm) & i & !<he>
    - (not to|to not|never to|to never) wake up & i & !<he>
  injury:
    - (<thinking>|been|started) (hurt|harm)(ing)? <self>
  knee_giving_way:
    - (jack|ladder|floor|chair|roof|step|branch|ground|ceiling) gave way
  word_finding_difficulty:
    - mix(ed)? up my words & nervous|anxious|tired|stress[a-z]* & !face|arm|sudden[a-z]*|weak|numb
  not_breathing:
    - (hope|hoping|wish|wishing|pray|praying) (that )?(my heart|i) (would |will )?(just )?stops?( breathing)?
    - not breathe (in )?(any |the )?(smoke|fumes|dust|a word)
  large_pupils:
    - one (of <his> )?pupils?
  nosebleed_wont_stop:
    - nose ~ (pouring|streaming|gushing) & hay ?fever|cold|snot|allerg[a-z]+|sneez[a-z]+ & !blood|bleed[a-z]*|nosebleed
    - (nosebleed|nose bleed|bleeding) (<word> |, ){0,4}(stopped|stops) & !not|again|restart[a-z]*|but
    - (nosebleed|nose bleed) & (stopped|stops) (in|after|within|with|by itself|on its own) & !not|again|restart[a-z]*|but|still
    - (it|bleeding) stopped (after|in|within|with) & !not stop[a-z]*|again|restart[a-z]*|still
  bone_pain:
    - funny bone
  back_pain:
    - (bent|bend|bending|pulled|pushed|forced) <his> (finger|thumb|toe|wrist|nail|hand) back
    - the pains (back|come back)
    - back (tooth|teeth|molars?)
  tearfulness:
    - weepy & eyes?|wound|rash|eczema|sore|cut
    - (i|to|a|muscle|ligament|tendon) tear (something|anything|in|a|my|it)
  grunting:
    - grunt[a-z]* & when (he|she) (poos|poops|strains|feeds|sleeps|is (pooing|straining|pooping))|(while|when) (pooing|pooping|straining) & !breath[a-z]*|ribs|blue|fever
  waters_broken:
    - leak[a-z]* .. (wee|pee|urine) & when i (sneeze|cough|laugh) & !not sure|or|waters?|fluid
  vision_loss:
    - blind cords?
  injury_high_energy:
    - (hop(e|ing)|wish(ing)?|pray(ing)?) .. (get|be) (hit by .. <vehicle>|run over)
    - hit by a (truck|bus|train) & not literally|feel|felt|like
  confusion:
    - (someone|somebody|a person|a woman|a man) (that )?i (do )?not recogni[sz]e
    - not recogni[sz]e (myself|my (own )?(body|number|reflection))
  jaundice:
    - jaundice & (first|1st) (week|few days)|at birth|newborn|under (the )?lights?|phototherapy & !still|again|now (looks )?yellow|come back|since birth & age >= 0.25
  fever:
    - (glandular|rheumatic) fever
    - (hot|warm) (shower|bath|water|drink|tea|coffee|weather|day|room|tub|compress)(e?s)?
  wound_bleeding_heavily:
    - (bleeding (has |is |now )*(stopped|controlled|under control)|stopped bleeding) & !not (stop|control|been)[a-z]*|again|restart[a-z]*|tourniquet|spurt[a-z]*|pump[a-z]*
  inhaler_not_helping:
    - every ([4-9]|12|four|five|six|eight|twelve)( (to|or))?( [0-9a-z]+)? (hours|hrs) & !not (help|work|last)[a-z]*|no (better|relief)|more than|less than
  rash_red_streaks:
    - itchy red (streaks?|lines?) & !spread[a-z]*|track[a-z]*|up (my|his|her|the)
    - red (stripe|line|mark) & oven|iron|pan|stove|straightener|curler|grill|exhaust & !spread[a-z]*|track[a-z]*|up (my|his|her|the)|infect[a-z]+|days
  speech_difficulty:
    - (struggl|search|grop|hunt)[a-z]+ for (words|a word|names) & <habit>|gradual[a-z]*|slow[a-z]* & !suddenly|since|ago|this morning|today|tonight|face|arm
  loss_of_skills:
    - (lose|losing) (my )?words & age >= 12
  medicine_run_out:
    - not (taking|take|on) any (other |regular )?<pills>
  reduced_mobility:
    - not (felt|feel|feeling) .. about
  bloating:
    - baby (is )?(eat|feed)[a-z]*
  photophobia:
    - light (cramps?|cramping|pain|ache|bleeding|spotting|period|headache)
  tonsil_pus:
    - pockets? of pus & !throat|tonsils?
  thirst:
    - (keep|kept|keeping|hold|get) down (water|fluids)
  runny_nose:
    - caught (out )?in the cold
  weight_gain:
    - put(ting)? (any |much |my |his |her )?weight (on|through) (it|that|<his>)
  friction_blister:
    - blisters running
  feeling_unreal:
    - (mov|turn|walk|swivel)[a-z]* ... like a robot
  tremor:
    - shake (hands|a hand)
    - shaking & fever|temp(erature)?|chills & !hands?|arms?|legs?|head|hold|cup|drink[a-z]*|alcohol|fit|seizure|jerk[a-z]*|stiff|eyes
  diarrhoea_profuse:
    - (toilet|loo|bathroom) every & wee|pee|urin[a-z]+|stings?|bladder & !<stool>|runs|loose|watery|vomit[a-z]*
  diarrhoea:
    - (he|she|it|nose|who) runs
    - (gas|wind) .. both ends
  slow_movement:
    - (face|sheet|clay) mask
  wound:
    - cut (back|down|out) (on|and|a bit|my|the|to)(?! (bone|muscle|tendon|fat) )
  memory_loss:
    - lost track of (what the|the (advice|rules|number)|how many)
  flashbacks:
    - happened again & !reliv[a-z]+|like it|as if|as though
    - stop (it|this) happening again
  symptoms_before_periods:
    - before that came
  burn:
    - scald(s|ing)? (when|as|every time) .. (go|goes|wees?|pees?|pass(es)?|urinat[a-z]+)
  excess_hair:
    - for hair growth
  mouth_ulcers:
    - sores? (around|round|near|beside) .. mouth
    - sores? (around|round) <his> nose and mouth
  hearing_loss:
    - sounds? ~ (too )?loud
    - not hear (a|any) (crack|pop|snap|crunch|noise)
  cervical_screening_missed:
    - abnormal (pap|smear) & cleared|years ago
  numbness:
    - (emotionally numb|numb (inside|toward|towards|to (it|everything|people)|emotionally))
  injury_direct_blow:
    - hit (me )?(all at once )?(with|by) (a )?(chills|fever|flu|wave|tiredness|nausea|dizziness|aches)
  pallor:
    - (sight|vision) ... went (grey|white|pale)
    - pale (smelly |greasy |floating |and )*<stool>
  pale_patches:
    - white patches & tonsils?|tongue|throat & !skin
  limp:
    - (can|able to) walk ~ (fine|ok|okay|normally)
  lightheaded_on_standing:
    - (stand|stood|get|got|getting|standing) up (too )?(fast|quickly) & twinge|pull[a-z]*|pain|hurts? & !dizz[a-z]+|faint|light ?headed|woozy|black[a-z]*|stars|giddy
  choking:
    - chok(ed|ing) & recovered|coughed it (up|out) & playing|talking & !blue|not|again|stuck|gasp[a-z]*
  vaginal_bleeding_heavy:
    - heavy (shopping|bags?|box(es)?|lifting|things?|work|weights?|meal)
  pregnant:
    - (while|when) (i was )?pregnant & had (my|our|the) (son|daughter|baby|twins)|gave birth|postpartum|(normal|easy) (delivery|birth) & !again|am pregnant|weeks pregnant
  abdominal_pain_right_lower:
    - <pain> ... (right side of|low down at|low down in) (the |my )?back & !tummy|belly|stomach|abdomen
  testicular_pain:
    - balls? of (my|the|his|her|both) (foot|feet)
    - (kick|throw|catch|hit|head)[a-z]* (a|the) ball
    - (golf|tennis|foot|cricket|ping pong|like a|as a|size of a) ball
  blue_lips:
    - (until|till) .. blue in the face & told|tell(ing)?|talk(ed|ing)?|ask(ed|ing)?|argu(ed?|ing)|explain(ed|ing)?|nag(ged|ging)? & !cough[a-z]*|chok[a-z]+|cr(y|ied|ying)|breath[a-z]*
  testicular_lump:
    - (golf|tennis|foot|cricket|ping pong|like a|as a|size of a) ball & !testic[a-z]+|testis|scrot[a-z]+|balls|nuts?|bollocks?
  cannot_stand:
    - hair ... off <his> (shins|legs|feet)
  chest_indrawing:
    - (a|small|little|slight) pull (at|in|across)
  vomiting_persistent:
    - (have|has|i|he|she) kept down & !not|nothing
