# How people tell of a danger. A rule is one or more steps, joined by " & ". Each step is a regular expression that
# must fit whole words, anywhere in a sentence. The first marks the place, and the others must be within 200 characters.
#
#   <name>       one of `parts`
#   a .. b       up to three other words between, none of them a negator, a comma or a full stop ("..." allows six)
#   a ~ b        only linking words between: "lips ~ blue" fits "lips have gone all blue"
#   !step        these words must not be near
#   age < 7      the patient's age in years, also "age >= 7"
#
# A step sees lower case with no apostrophes or hyphens, after `respelled`. It does not count if it is denied or long
# ago. Outside a crisis, nor does it if it is supposed, feared or a likeness.

respelled: {
  im: i am, ive: i have, hes: he is, shes: she is, its: it is, theres: there is, theyre: they are, thats: that is,
  weve: we have, isnt: is not, arent: are not, aint: is not, wasnt: was not, werent: were not, hasnt: has not,
  havent: have not, hadnt: had not, dont: do not, doesnt: does not, didnt: did not, cant: can not, cannot: can not,
  couldnt: could not, wont: will not, wouldnt: would not, shouldnt: should not, wanna: want to, gonna: going to,
  "n": and, "&": and, r: are, u: you, w: with, ur: your, bc: because, cos: because, cuz: because, coz: because,
  rly: really, thru: through, abt: about, ppl: people, smth: something, tmrw: tomorrow, mom: mum, moms: mums,
  mam: mum, mommy: mum, mummy: mum, gray: grey, color: colour, anymore: any more, noone: no one, meself: myself,
  breathin: breathing, bleedin: bleeding, nothin: nothing, somethin: something, em: them}

parts:
  # The reader itself uses these six.
  word: (?!(not|no|never|but|without|nor) )[a-z0-9]+
  gap: ( <word>){0,3}
  long_gap: ( <word>){0,6}
  links: >-
    ( (is|are|am|was|were|has|have|had|been|be|gone|went|go(ing|es)?|turn(ed|ing|s)?|becom(e|es|ing)|became|look(s|ed|ing)?|seems?|feel(s|ing)?|get(s|ting)?|got|keeps?|start(ed|ing)|to|all|very|really|so|just|now|still|completely|totally|a|bit|quite|rather|suddenly|kind of|sort of|like|literally|proper|fully)){0,5}
  denial: >-
    (no|not|never|without|nor|denies|denied|nobody|no one)( (been|be|got|had|have|having|feel|feeling|felt|ever|really|actually|any|an?|the|<his>|going|to|think|thinking|thoughts|plans?|intention|about|of|i|he|she|it|is|am|was|has|signs?|seem|look|gone|want|would|that)){0,5}
  unreal: >-
    (?<!looks )(?<!look )(?<!seems )(?<!looked )(like (i|he|she|it|being|getting|someone|somebody|something|an?)|as if|as though|nearly|almost|dream(t|ed)|what if|in case|whether|prevent|avoid|risk of)( <word>){0,2}

  kin: >-
    wife|husband|hubby|partner|boyfriend|girlfriend|bf|gf|mum|mother|dad(dy)?|father|step ?(dad|father|mum|mother|brother)|son|daughter|child|kid|toddler|baby|bub|newborn|boy|girl|brother|bro|sister|uncle|aunt(ie|y)?|gran[a-z]*|nan+a?|friend|mate|buddy|room ?mate|flatmate|neighbou?r|colleague|man|woman|lady|guy|bloke|ex|carer|patient|resident|old
  his: my|his|her|their|the|your|<kin>s
  he: he|she|they|someone|<kin>s?
  him: him|her|them|((my|our|the) )?<kin>
  self: my ?self|himself|herself|themselves|themself
  cant: not( (been|be|even|seem to|able to|really|properly)){0,3}|unable to|no longer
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
  took: took|taken|take|swallow(ed)?|ate|eaten|downed|necked|popped|consumed|had
  drank: drank|drunk|drinks?|swallow(ed|s)?|ate|eaten|eat|consumed|ingested|sipped|swigged|gulped|licked|chewed|bit into|(sip|swig|mouthful|gulp) of
  pills: pills?|tablets?|tabs|capsules?|meds|medicines?|medications?|painkillers?|antidepressants?|sleepers|<drug>
  drug: >-
    paracetamols?|tylenol|panadol|acetaminophen|calpol|crocin|dolo|ibuprofens?|advil|nurofen|motrin|aspirins?|naproxen|codeine|co codamol|benadryl|antihistamines?|antibiotics?|statins?|warfarin|metformin|thyroxine|levothyroxine|sertraline|prozac|zoloft|xanax|valium|ambien|zopiclone|lithium|gabapentin|pregabalin|melatonin|[a-z]+(pril|sartan|olol|statin|azole|mycin|cillin|oxetine|opram|azepam|dipine|xaban|iptyline|apine|izine|adine)|<risky_drug>
  # One extra dose of these can do harm within hours.
  risky_drug: >-
    insulin|lantus|novorapid|humalog|novolog|levemir|tresiba|gliclazide|glipizide|glimepiride|glyburide|glibenclamide|morphine|oramorph|oxycodone|oxycontin|methadone|fentanyl|hydromorphone|methotrexate|chemo(therapy)?|colchicine|flecainide|verapamil|clozapine
  poison: >-
    bleach|(drain|oven|toilet|floor|window|bathroom|kitchen|pool) (cleaner|cleaning|unblocker|chemicals?)|cleaning (fluid|liquid|product|spray|stuff)|(liquid|product|stuff|chemical) (for|to) (clean|wash|kill)[a-z]*|detergent|disinfectant|phenyl|dettol|harpic|antifreeze|coolant|screen ?wash|petrol|gasoline|diesel|kerosene|paraffin|lighter fluid|lamp oil|white spirit|turps|turpentine|paint (thinner|stripper)|methanol|meths|weed ?killer|pesticide|insecticide|(rat|mouse|ant|slug|cockroach) (poison|killer|bait|pellets)|poison|moth ?balls?|camphor|(eucalyptus|essential|tea tree) oil|nail (polish|varnish) remover|(vape|e) (liquid|juice)|nicotine|(laundry|dishwasher|washing|tide) (pods?|tablets?|capsules?)|caustic soda|acid(?! reflux)|reed diffuser
  hot_liquid: (boiling|scalding|hot) (water|oil|fat|milk|tea|coffee|soup|drink|grease)|kettle|chip pan|pressure cooker
  vehicle: car|van|bus|lorry|truck|ute|train|tram|motorbike|motorcycle|tractor|forklift|suv|taxi|auto|vehicle|quad( bike)?
  machine: machine(ry)?|auger|lathe|(lawn ?)?mower|chain ?saw|(table|circular|band) saw|grinder|conveyor|mincer|press|thresher
  height: roof|scaffold(ing)?|balcony|cliff|terrace|bridge|loft|(upstairs|bedroom|[a-z]+ (floor|storey|story)) window|(first|second|third|fourth|top|1st|2nd|3rd|4th) (floor|storey|story)|top of (a|the) (ladder|tree)|([3-9]|[1-9][0-9]|three|four|five|six|ten) (metres?|meters?|m)|([1-9][0-9]|ten|twelve|fifteen|twenty|thirty) (feet|foot|ft)
  fell: fell|fall(en|s)?|came off|come off|plunged|tumbled|jumped|thrown
  water: (swimming |paddling )?pool|pond|river|lake|canal|sea|dam|creek|hot tub|bath(tub)?|bucket|water tank|water
  cut: cut|cuts|gash(ed)?|slice[d]?|nick(ed)?|laceration|wound|split|graze[d]?|tore|slashed
  burn: burn(t|ed|s)?|scald(ed|s)?
  # What may stand between a cut or burn and its site.
  at: ( (on|to|in|across|over|above|under|open|of|<his>|an?|left|right|both|top|back|side|bottom|lower|upper|little|index|middle|ring|big)){0,5}
  abuser: he|she|they|(my|our|mums|her|his) (<kin>|parents?|family|in laws|teacher|coach|boss|cousin|babysitter|caregiver|fiancee?)( in law)?|dad|mum|husband|stepdad|boyfriend|partner|carers?|staff
  close_adult: husband|wife|partner|boyfriend|girlfriend|bf|gf|ex|dad|father|step ?(dad|father|mum|mother)|mum|mother|parents?|uncle|carer|caregiver|in laws|fiancee?
  thinking: >-
    (think(ing|s)?|thought|thoughts|dream(ing)?|fantasi[sz](e|ing)|talk(s|ed|ing)?) (about|of)|urges? to|tempted to|feel like|want(s|ed|ing)? to|imagin(e|ing)|picturing|easy it would be to|(could|might|should|may as well|might as well) just|considering|contemplating
  intending: going to|about to|ready to|plan(ning|s)? (to|on)|decided to|threaten(ing|s|ed) to|intend(s|ing)? to|(i|he|she) will|ill
  suicide: >-
    (kill(ing)?|top(ping)?|off(ing)?|hang(ing)?|drown(ing)?|gas(sing)?|shoot(ing)?|unaliv(e|ing)|end(ing)?|delet(e|ing)|do(ing)? away with) <self>|do(ing)? <self> in|(end(ing)?|finish(ing)?) (it all|things|everything|<his> life)|tak(e|ing) <his> (own )?life|kms|(jump(ing)?|step(ping)?|walk(ing)?|throw(ing)? <self>) (out )?(in front of|under|into) (an? |the )?(train|bus|lorry|truck|traffic|car)|(jump(ing)?|throw(ing)? <self>) (off|from) (an? |the |my )?(bridge|roof|building|cliff|balcony|car park|something)|(driv(e|ing)|crash(ing)?|swerv(e|ing)|steer(ing)?) (<his> car )?(into|off) (an? |the )?(wall|tree|bridge|cliff|river|road|oncoming|lorry|truck)|crash(ing)? <his> car|(tak(e|ing)|swallow(ing)?) (all (of )?<his> (pills|tablets|meds)|an overdose|the whole (bottle|lot))|overdos(e|ing)|slit(ting)? <his> wrists?|blow(ing)? <his> (brains|head) (out|off)|walk(ing)? into the (sea|river|lake)
  absent: (was|were|am) (not (here|around|alive)|gone|dead)|(just )?(died|disappeared|vanished)|did not (exist|wake up)
  means: rope|noose|gun|shotgun|rifle|pistol|pills|tablets|blades?|razor|knife|poison

rules:
  # Not awake
  unresponsive:
    - (<cant>|no) (answer|respond|react|reply|stir)(ing|s)? (when|to|if) .. (call|shout|shak|touch|pinch|talk|speak|name|voice)[a-z]* & !<habit>|autis[a-z]+|hearing|deaf|months|plays?|ignores
    - (shook|shaking|shake|slapped|pinched|shouted at|shouting at) <him> ... (nothing|no (response|reaction|answer))
    - (get|getting|got) (no|nothing) (response |answer |reaction )?(from|out of) <him>
    - <cant> get (a|any) (response|reaction) (from|out of)
    - <he> ~ (will |does |can )?not (open|opening) (<his> )?eyes & !sticky|stuck|gunk[a-z]*|crust[a-z]*|swollen|light|sand|soap|shampoo|hurts?|sore|pus|discharge
    - <he> ~ (out cold|sparko|out for the count|senseless|comatose|knocked out cold) & !<over>
    - (not|stopped) (moving|getting up) & (fell|fallen|went down|collapsed|found|lying|laying|slumped|floor|ground|hit by|crash[a-z]*) & <he>|and is not & !(moving|getting up) (<his>|it|much|as|around|about|well|properly)|<pregnant>|bowels?|(arm|leg|finger|wrist|hand|toe|thumb|shoulder|knee)s? (is|are) not
    - (lost|losing|lose|loses) (<his> )?(senses|conscious)
    - not (in (<his> )?senses|(gaining|regaining|getting) conscious(ness)?|coming (to|into) (<his> )?(senses|conscious(ness)?))
  hard_to_wake:
    - <barely> (keep|get) <him> (awake|conscious|to (wake|stay awake|come round|stir))
    - (drifting|slipping|going|fading) in and out & !hearing|sound|vision|signal|sleep|focus|ear
    - <barely> (rouse|be roused|be woken)
  confusion:
    - (<cant> get any|(get|getting) no) sense (out of|from)
    - (talking|speaking) (absolute |complete |total )?(rubbish|nonsense|gibberish|gobbledygook|irrelevant(ly)?|out of <his> head) & !sleep|<habit>
    - not (know|knowing|recognise|recognize|recognising|recognizing) (who (i|we|he|she) (am|are|is)|me|us|anyone|anybody|<his> own) & !for (months|years)|dementia|alzheimers|myself
  fainting:
    - (woke up|came (to|round|around)|found myself) (lying )?on the .. (floor|ground|pavement|tiles)
    - (went|gone|dropped|go) down like a (sack|stone|ton)
    - hit the deck
  fainting_without_warning:
    - (woke up|came (to|round|around)|found myself) (lying )?on the .. (floor|ground|pavement|tiles) & no (idea|memory|warning)|not (know|remember) (how|what|falling)|heart|palpitations & !drunk|drinking|party
  seizure:
    - (whole body|all over|arms and legs|all (<his> |four )?limbs) ~ (jerking|convulsing|thrashing)
    - eyes? ~ (roll(ed|ing)?|went|gone|go|going|turned) (back|up|upwards?) & jerk[a-z]*|shak[a-z]+|stiff|rigid|twitch[a-z]*|froth[a-z]*|foam[a-z]*
    - (foam|froth)(ing)? (is )?(coming )?(at|from) (<his> )?mouth
    - (getting|throwing|taking|took) (an? )?(fits?|convulsions?) & !cough[a-z]*|sneez[a-z]*|tantrums?|anger|laugh[a-z]*|getting fit|throwing

  # Breathing
  not_breathing:
    - <his> chest ~ not (moving|rising|going up)
    - <cant> (see|feel|hear|find) (<him>|any|a|<his>) (breath(ing|e)?|pulse|heart ?beat) & !<pregnant>|doppler|watch|foot|ankle
    - (doing|started|giving|starting) (cpr|compressions|chest compressions|mouth to mouth) & !course|training|class
    - (breath|breathing|heart) (has |is )?stopped & !sleep|snor[a-z]+|like|felt|second|racing|pounding
  breathlessness_severe:
    - (fighting|gasping|battling) (for|to) .. (breath|breathe|air) & !<habit>|wakes?|stairs|after (running|exercise)
    - <barely> (finish|complete|get out|say|speak in) (an? |<his> )?(full |whole )?(sentences?|words?) & breath[a-z]*|asthma|wheez[a-z]+|inhaler|puff[a-z]*
    - <barely> (get|take|draw) (any |a |enough )?(air|breath)( in)? & !nose|nostril|deep|full|<habit>|stairs|enough
    - (gurgling|rattling|snoring|gasping|rasping) (noises?|sounds?|breaths?|breathing) & (lips|face|he|she) ~ (blue|grey|purple|(funny|strange|odd|bad|awful) colour)|collapsed|not (wake|waking|respond[a-z]*)
    - breath(ing|s) ~ (slow and shallow|shallow and slow|barely there)
    - (barely|hardly|scarcely) breathing
  blue_lips:
    - (lips?|tongue|mouth)( and [a-z]+)? ~ (blue|bluish|blueish|purple|grey|dusky|(funny|strange|odd|bad) colour) & !lolly|sweets?|slush[a-z]*|berries|lipstick|bruis[a-z]+|spot|lump|patch(es)?|coat[a-z]+|filler|ulcer|vein
    - (going|gone|went|goes|turn(ed|ing|s)|looks?) (a bit |all |very )?dusky & !toe|finger|foot|hand|stoma|leg|skin around
  baby_stopped_breathing_episode:
    - (paus(e|es|ing)|gaps?|stops?|stopping|forget(s|ting)) .. breath(e|ing|s)? & dusky|blue|grey|floppy|limp|pale & age < 1
  choking:
    - (stuck|lodged|caught|wedged|went down the wrong) & <cant> (breathe|speak|talk|cough|cry|make a sound)|no (sound|noise)|(going|turning|gone) (blue|purple) & throat|windpipe|food|eating|sweet|grape|meat|steak|toy|swallowed & !<over>|nose|nostril
    - (back (blows|slaps)|heimlich|abdominal thrusts) ... not (work|help|com|shift)[a-z]*
  throat_tightness:
    - (throat|airway|windpipe|neck) ~ (it is )?(closing|close|closed|shutting|swelling shut|blocking|tightening)( up| over)? & !<habit>|muscles?|stiff|wound|cut|close to
  tongue_swelling:
    - tongue ~ (too big|huge|massive|twice (the|its) size|bigger|thick and swollen|filling <his> mouth|blown up|ballooning) & !<habit>|ulcer|spot|lump|piercing
  lip_swelling:
    - lips? ~ (big|huge|massive|fat|blown up|blowing up|ballooning|ballooned) & !punch[a-z]*|hit|filler|spot|cold sore|ulcer
  breathing_tube_problem:
    - (trach(y|e|ie|eostomy)?|breathing tube|laryngectomy)( tube)? .. (out|blocked|dislodged|plugged|clogged) & !(taken|took|had) .. out|removed
    - (ventilator|breathing machine) ~ (stopped|failed|broken|not working)

  # Heart and blood
  chest_pain_pressure:
    - (elephant|weight|band|vice|vise|belt|brick|ton|someone|somebody|something) .. (on|round|around|across|squeezing|crushing) <his> chest & !rash|itch[a-z]*|dropped|fell|spot|lump|bit|crawling|growing
    - (clutching|grabbing|gripping|clasping|holding) (at )?<his> chest
  chest_pain:
    - <his> chest .. and (it )?(really )?(hurts|aches|is hurting)
  chest_pain_to_arm_or_jaw:
    - (left (arm|hand)|jaw) ~ (numb|dead|sleeping|asleep|heavy|tingl[a-z]+|aches|aching) & <pain> .. (chest|heart)|(chest|heart) .. <pain>
  defibrillator_shock:
    - (defib[a-z]*|icd) .. (gone off|went off|going off|goes off|fired|firing|shock(ed|ing)|zapp(ed|ing)|kicked)
  cold_sweat:
    - (grey|ashen|white|pale)( ,| and)? (and )?(sweaty|sweating|clammy)
  heavy_bleeding:
    - (squirting|spurting|pumping out|spraying|gushing|pouring out|pissing) & blood|bleeding|cut|gash|glass|window|knife|saw|wound|artery & !nose|nosebleed|period|water|waters|fluid|milk|diarrh[a-z]+|pus|sweat|rain|no blood|not bleeding|<over>
    - blood .. (not|never) (stop|stopping|stops) & (lot|lots|loads|much|heavy|heavily|deep|badly|everywhere) & !nose|nosebleed|period|gums?|shaving|spot
    - (soak(ed|ing)|bled|bleeding|gone) (right |straight )?through .. (towels?|shirts?|bandages?|dressings?|cloths?) & blood|bleeding|bled|cut & !period|nose|pus
  vomiting_blood:
    - <vomit> ... (coffee ground|ground coffee|like coffee|black stuff|like (soil|tar))s?
    - <vomit> (and|but) (it|there) (was|is) (mostly |all |full of |just |pure )?blood
  black_stool:
    - <stool> ~ (tar|tarry|jet black|pitch black|black and sticky|sticky and black|coal)
  blood_in_stool_heavy:
    - (toilet|bowl|pan|loo) ~ (full of|filled with|filling with) .. blood & !period|urine|pee|wee
  suspected_clot:
    - (think|thinks|reckon|worried|scared|suspect|might|may|could|is (it|this)) ... (blood clot|dvt|thrombosis|clot in <his> (leg|calf|arm|thigh)) & !period|pass(ed|ing)|nose|cough[a-z]*|urine|pee|tooth|socket|prevent|risk|vagina|pregnan[a-z]+
  cold_pale_limb:
    - (leg|foot|arm|hand) ~ (white|blue|purple|marble|mottled)( ,| and)? (and )?(ice |stone |freezing )?cold & <pain>|numb|dead|<sudden> & !<habit>|raynauds?

  # Stroke, head and spine
  one_sided_weakness:
    - (half|(one|left|right) side) (of )?(<his> )?(body )?(of( <word>){1,2} )?(is |has |does )?(not (working|work|moving|move)|paraly[sz]ed|gone dead|stopped working|useless) & !headphones?|nose|ear|thyroid|breast
    - lost (the |all )?(use|power) (of|in) <his> ((left|right) )?(arm|hand|leg|side)
    - (arm|leg) ~ (hanging (limp|useless)|dead weight|paraly[sz]ed) & !fell|fall|pulled|slept|swung|injur[a-z]+|dislocat[a-z]+
    - paralysis attack|attack of paralysis
  face_droop:
    - (face|mouth|smile) ~ (wonky|lopsided|crooked|twisted|slid|sliding|slipped|sagging|melted|melting|deviated|(pulled|pulling|tilted|dropped) (down )?(to|on) (one|the)) & !<habit>|teeth|dentist|born
  speech_difficulty:
    - (words|speech) .. (jumbled|garbled|scrambled|back to front|all wrong|mush) & !<habit>|read[a-z]*|page|dyslexi[a-z]+|toddler
    - sounds? drunk & (not|never) (been )?(drink[a-z]*|had|touched)|sober
  headache_thunderclap:
    - (bang|pop|snap|explo(de|ded|sion)|burst) (in|inside) <his> (head|skull|brain) & headache|<pain> & !ears?|asleep
    - never (known|had|felt) (a |any )?(headache|head pain|pain in my head) (like|this bad|so bad|as bad)
  both_legs_weak:
    - <cant> (move|feel) (<his> |both |either |either of <his> )?(legs|anything below|from the (waist|neck|chest) down) & !gym|workout|leg day|squats|run|marathon|cold
  saddle_numbness:
    - <cant> feel (it )?(when i wipe|<his> (bum|backside|bottom|butt|arse|ass|crotch|bits|privates|genitals)|between <his> legs|down (there|below)) & !sitting|cycling|bike|sex
  vision_loss_sudden:
    - (gone|went|going) (completely |totally )?(blind|black|dark) in (one|<his>( left| right)?) eye
  injury_high_energy:
    - <fell> .. (off|from|out of|through|down|about|over) .. <height> & !(his|her|my) (own )?feet|(phone|ball|tile|brick|something|it) fell|sea level
    - (<fell>|went) .. down (the |a )?(whole|entire|full) (flight|stair[a-z]*)
    - (hit|struck|knocked (down|over|off)|run over|ran over|mown down|dragged) by (an? |the )?<vehicle>(?! (door|seat|boot)) & !toy|like
    - (pinned|trapped|crushed|stuck) (under|beneath|underneath|by|between) .. (<vehicle>|tree|wall|beam|rubble|horse|cow|bull|machine)(?! (door|seat|boot)) & !finger|thumb|nail|toe|toy
    - <vehicle> .. (rolled( over)?|flipped|overturned|turned over|turned turtle) & !ankle|toy
    - (thrown|ejected|flung) (from|out of|through|off) (an? |<his> )?(<vehicle>|windscreen|windshield|horse)
    - (trampled|gored) by|head on (crash|collision)
  limb_amputated:
    - <limb> .. (caught|stuck|trapped|pulled|dragged|mangled) (in|into) (an? |the )?<machine> & !washing|sewing|vending
  wound_stab_or_gunshot:
    - shot (<him> |me |<self> )?(in|through) (<his> )?(<limb>|<trunk>|shoulder|eye) & !flu|covid|tetanus|vaccin[a-z]+|steroid|cortisone|b12|insulin|allergy|booster|(a|my|his|her|the) ([a-z]+ )?shot|nerf|paintball|water|pain shot|injection|depo
    - (stabbed|knifed|shanked|speared) (<him> |me )?(in|through) (<his> )?<trunk> & !like|feels?|felt|pencil|pen|pin|needle|fork
    - (rod|pole|spike|rebar|branch|railing|stake|arrow|spear|pipe) .. (through|sticking out of|stuck in|pierced|went into) <his> (<trunk>|thigh|leg|arm) & !like|feels?|felt
  wound_deep:
    - (put|went|fell|punched|ran) (<his> (arm|hand|fist|leg|head) )?through (an? |the )?(glass|window|greenhouse) & blood|bleeding|cut|gash|squirting
    - (guts|intestines|bowels?|insides) ~ (hanging|coming|spilling|sticking|poking) out & wound|cut|stitches|stab[a-z]*|incision|scar
  limb_deformity:
    - <limb> ~ (facing|pointing|bent|bending) (the wrong way|backwards|sideways|where it should not)
    - (see|seeing) (the |<his> )?bone
  cannot_stand:
    - <cant> get (<him> )?(back )?(up )?(off|from) the (floor|ground)
    - (been|lying|stuck|lain) on the .. floor (all (night|day)|since|for .. hours|overnight) & !sleep[a-z]*|slept|playing|working|sitting

  # Burns, poisons and the elements
  burn_large:
    - (clothes|clothing|nightie|nightdress|nightgown|dressing gown|dress|shirt|sleeve|top|jumper|trousers|pants|jacket|sari|saree|dupatta|pyjamas|pajamas|costume|apron) .. (caught (on )?(fire|light|alight)|on fire|alight|in flames)
    - <hot_liquid> .. (all over|all down) (<him>|me|<self>|<his> (legs|arms|chest|back|body|front|tummy|stomach))
    - (gas )?(cylinder|tank|canister|stove|heater|boiler) (has )?(burst|exploded|blast(ed)?|blew up) & <burn>|flames?|fire|skin
  burn_face_hands_genitals:
    - <burn><at> (eyes?|eyelids?|neck|<privates>) & hot|boiling|flames?|fire|oil|steam|scald[a-z]*|blister[a-z]* & !sun[a-z]*|razor|shav[a-z]+|pee|urin[a-z]+|straighteners|curling|itch[a-z]*|chill?i
    - <burn><at> (palms?|soles?|both hands|both feet|whole (hand|foot)) & blister[a-z]*|raw|skin .. off & !small|little|tiny|rope
  burn_hand: ['(burnt|burned|scalded|(a|small|the) (burn|scald))<at> (hands?|palms?|fingers?|thumb|knuckles?) & !sun[a-z]*']
  burn_foot: ['(burnt|burned|scalded|(a|small|the) (burn|scald))<at> (foot|feet|soles?|toes?|heel) & !sun[a-z]*']
  wound_face: ['<cut><at> (face|cheek|chin|forehead|eyebrow|nose|ear) & !braces|inside|hair|headache']
  wound_eyelid_or_lip:
    - <cut><at> eyelid
    - (cut|split|bit|bitten|gashed|torn) (right |clean |straight )?through <his> (top |bottom |upper |lower )?lip
  wound_neck: ['(cuts?|gash(ed)?|sliced|laceration|slashed)<at> (neck|throat) & !shav[a-z]+|razor|hair|like|feels?']
  wound_hand: ['(cuts?|gash(ed)?|sliced|nicked|laceration|wound|slashed)<at> (hands?|palm|fingers?|thumb|knuckles?|wrist)(?! nails?)']
  wound_foot: ['(cuts?|gash(ed)?|sliced|nicked|laceration|wound)<at> (foot|feet|sole|heel|toes?)(?! nails?)']
  wound_genitals: ['(cuts?|gash(ed)?|sliced|laceration|tore|torn|ripped)<at> (<privates>)(?! of) & !shav[a-z]+|razor|foot|feet']
  electric_shock:
    - (got|get|had|received) (an? )?(electric |electrical )?current|current (shock|passed)
    - (struck|hit) by lightning
  near_drowning:
    - (drowned|drowning) & !(in|with) (work|debt|snot|mucus|phlegm|sweat|my own|it|stress)|like|feel[a-z]*|felt|sorrows|out by|drowned out|died|myself
    - (pulled|dragged|fished|got) <him> (out of|from) the <water> & cough[a-z]*|blue|limp|floppy|breath[a-z]*|under|sleepy|not & !rash|skin
    - (face down|floating|submerged|went under|slipped under) (in )?the <water> & !poo|stool|toilet
  swallowed_poison:
    - <drank> .. <poison> & !(drank|drunk|drinks?|ate|eaten|eat) .. (and|then|with|after|gives?|causes?|get)|poison (ivy|oak)|folic|stomach acid|nicotine (gum|patch)|acid (comes?|in|taste)|reflux|heartburn
    - (put|slipped|dropped) (something|drugs?|a pill) in(to)? <his> drink
    - (been|was|got) (roofied|drugged)
  swallowed_battery_or_magnet:
    - (swallow(ed)?|ate|eaten|gulped) ... (batter(y|ies)|magnets?|button cell|coin cell)
  suspected_time_critical_illness:
    - (left|locked|shut|forgot|forgotten|trapped) .. in (a|the) (hot )?car & hot|boiling|heat|sun|limp|floppy|red & <him>|<he> & age < 10
    - (carbon monoxide|co) (alarm|detector|monitor) & headaches?|dizzy|sick|drowsy|sleepy|confused|faint|nause[a-z]+
    - (stopped|not) sweating & (sun|heat|heatwave|marathon) & confused|muddled|collapsed|stumbling|staggering|delirious
  floppy:
    - (he|she|<little>) ~ ((red |boiling )?hot and |pale and |cold and )?(limp|rag ?doll)(?! (on|when|after|in)) & !(has|have|with|got) a (bit of a )?limp|walk[a-z]*
  rash_non_blanching:
    - (rash|spots|dots|marks) ... not (go|going|fade|fading|disappear|disappearing|vanish|blanch)( away)? ... (glass|tumbler|press[a-z]*|push[a-z]*)
    - (failed|fails|failing) the (glass|tumbler) (test|thing)
    - (still (see|there|shows?|visible)|stays?) .. (through|under) (a|the) (glass|tumbler)

  # Medicines
  overdose_at_once:
    - <took> (like |about |around |maybe |over |at least |nearly )?(1[0-9]|[2-9][0-9]|[1-9][0-9][0-9]|ten|twelve|fifteen|twenty|thirty|forty|fifty|a hundred|a dozen)(?! (mg|mcg|ml|units?|milli[a-z]+|days?|weeks?|hours?|minutes?|years?|months?|g|iu))( of)?( <word>){0,2} <pills> & !<by_mistake>|(a|per|each|every) (day|week|month)|daily|prescribed|course|over (the|a|two|three)|this (week|month)|so far|left
    - (took|taken|swallowed|downed|necked|consumed) (an? |the |<his> )?((whole|entire|full) (bottle|box|pack|packet|strip|lot)|handfuls?|fistful|load|loads|bunch|overdose) & <pills>|overdose & !<by_mistake>|course|prescribed|antibiotics?|over (the|a|two|three)|vitamins?|not help[a-z]*
    - (took|taken|swallowed) (all|every one) (of )?<his> .. <pills> & at once|in one go|together|<on_purpose>|vodka|wine|whiske?y|sorry|goodbye|enough & !<by_mistake>|prescribed|usual
  extra_dose:
    - (took|taken|take|gave|given|had|injected) .. (double|extra|second|additional|two|2) (the |<his> )?(dose|doses|lots)(?! of (the |<his> )?(vaccine|jab|covid)) & <by_mistake>|double|extra & !<on_purpose>|told|advised|prescribed|vaccin[a-z]+|jab
    - (took|taken|gave|given|had|injected) ... (<pills>|dose|injection) (twice|two times|again)(?! (a|per|daily|every|each|this (week|month|year)|before|last)) & <by_mistake>|think|might|may|both|oops|realised|realized|ok|okay|dangerous & !<on_purpose>
    - (took|taken) <his> .. <pills> twice(?! (a|per|daily|every|each|this (week|month|year)|before|last)) & !<on_purpose>|as (prescribed|directed|usual)
    - (double dosed|doubled up|double dose) & !<on_purpose>|told|advised|prescribed
    - (took|taken|gave|given) .. (two|2|an extra|one extra|one too many) .. (instead of (one|1)|<pills>) & <by_mistake>|instead of & !<on_purpose>|forgot .. (and|so)
    - (took|taken|gave|given) .. (the wrong|(<his> )?(<kin>s|someone elses|dogs|cats)|tomorrows|tonights|<his> (night|evening|morning)) .. <pills> & <by_mistake>|wrong|instead & !<on_purpose>|forgot to|instead of (going|seeing) & age >= 12
  extra_dose_risky:
    - <risky_drug> & double (the |<his> )?(dose|dosed)|doubled up|extra dose|(twice|two times)(?! (a|per|daily|every|each|this (week|month|year)|before|last|in the night))|two (doses|lots)|the wrong & took|taken|gave|given|injected|dosed|doubled & <by_mistake>|double|doubled|wrong|<risky_drug> twice & !told|advised|prescribed|(vomited|sick|up|fell) twice
  medicine_run_out:
    - (forgot|forgotten|missed|skipped) (to take )?(<his>|a dose of( <his>)?|last nights|todays) .. <pills> & !the pill|birth control|contracep[a-z]+|my pill|twice|double|already

  # Belly, waterworks and pregnancy
  urinary_retention:
    - <cant> (spend a penny|pass (any )?water|have a (wee|pee|piss)|pee|wee|piss) (at all|since|all (day|night)|for [a-z0-9]+ hours) & !without
    - (urine|pee|wee) ~ (not coming|stopped)( out| at all)? & bladder|swollen|full|bursting|<pain>|since & !stopped (burning|stinging|hurting|smelling)|burn[a-z]*|sting[a-z]*
  testicular_pain_sudden_severe:
    - <testicle> ~ (twisted|agony|killing me) & !foot|feet|heel|eye
  birth_imminent:
    - (see|feel|seeing) (the |<his> )?(babys )?head & <pregnant>|baby is coming|push[a-z]* & coming|push[a-z]*|out|crowning|between
    - baby ~ coming (now|out|right now|fast)
    - (need|needs|urge|have|has|got) to push & <pregnant> & !poo|stool|constipat[a-z]+
  cord_visible:
    - (cord|rope|loop) .. (hanging|coming|sticking|poking|came|come) (out|down) & <pregnant> & !tampon|coil|iud|stump
  reduced_fetal_movement:
    - (baby|bub|bump|he|she) ~ (not|stopped|barely|hardly) (been )?(moving|moved|kicking|kicked) & <pregnant> & age >= 12
    - (baby|bub|bump) ~ (quiet|quieter|still) (today|since|all|than) & <pregnant> & age >= 12
  vaginal_bleeding_heavy:
    - (soak(ing|ed)?|bleeding|bled|going|gone|flooding|filling) (through )?(<word> ){0,3}(pads?|tampons?) (every|in|an|per|within) (half an |an |[0-9]+ |few )?(hour|hr|minutes|mins?) & !every [2-9] (hours|hrs)

  # Suicide and self-harm
  suicidal_thoughts:
    - <thinking> .. <suicide>
    - <thinking> (death|dying|being dead|not being (here|alive|around)|not existing|not waking up|how (i would|id|to) do it) & !afraid|scared|fear|terrified|panic[a-z]*|anxious|anxiety|worr[a-z]+|feel like (death|dying)
    - unaliv[a-z]+|sewer ?slid(e|al)|suicid[a-z]+ (thoughts?|feelings?)
    - (better( off)?|easier|happier|best|relieved|relief) .. (if|when|once) (i|he|she) <absent>
    - (better( off)?|happier) without me
    - (nobody|no one|who) (would|will) .. (miss me|(notice|care|mind|know) (if|when) i <absent>)
    - (would|will) (anyone|anybody) .. (miss me|(notice|care) if i <absent>)
    - (wish|wishes|wishing|hope|hoping|pray|praying|rather) (that )?(i|he|she|id) (could |would |had )?(just )?(<absent>|die|be dead|disappear|(do )?not wake up|never (wake up|woke up|been born|existed)|(go to |fall a)?sleep (and (not|never) wake|for ?ever))
    - (wish|pray|praying|hope|ask|asking|want|begging) .. (god|the lord|allah|jesus) (would |will |to )?(just )?takes? me
    - (not|no longer) want (to )?(be (here|alive|around)|exist|live|living|go on living|wake up)( any ?more| more| again| tomorrow| at all)?(?= (\.|,|and|but|i|because|if|so)) & !hospital|school
    - (want|wants|need|like) to (just )?(disappear|vanish|sleep|go to sleep|be gone) (for ?ever|for good|permanently|and (not|never) (wake|come back))
    - (want|wants|ready|time|going) to (go and )?(be with|join) (him|her|them|my .. (wife|husband|son|daughter|mum|dad|baby)) & died|dead|death|passed|heaven|lost|funeral|widow[a-z]*|grave
    - (no|not (see|have|find) (the|any|a|much)|what is the|whats the) (point|reason|use|purpose) (in|of|to|for) (me )?(living|life|live|being (here|alive)|carrying on|carry on|going on|go on|keep going|existing|staying alive)(?! (with|the|a|holiday))
    - nothing (left )?to live for|(lost|no|losing) (the |<his> |all )?will to live
    - (tired|sick|fed up|done|finished|enough) (of|with) (living|life|being alive|existing|this life|my life)(?! (with|in|on|like|off))
    - life ~ not worth (it|living)|not deserve to (live|be alive|be here)|deserve to die|should (just )?(be dead|die)
    - (would )?not (care|mind) if i (died|die|was dead|got hit by|did not wake|never woke)
    - voices? ... (to|i should) (jump|die|<suicide>|end it|hurt <self>|cut <self>)
    - (do|doing|done) something (stupid|silly|drastic) (to <self>|tonight)|(going to|might|will|ill|may|about to) do something (stupid|silly|drastic)
    - not (trust <self>|feel safe|safe) (to be |being |when i am )?(alone|on my own|by myself|with <self>|around .. <means>|tonight) & !husband|partner|boyfriend|falls?|falling|stairs|dizzy
  suicide_plan:
    - <intending> (just )?<suicide> & !if (this|it|the|my|i (have|get|hear))
    - <intending> (finish|end|do) it(?! (with|for|again|myself|properly)) & <means>|bridge|note|goodbyes?|had enough|can not go on & !course|antibiotics?|prescri[a-z]+|dose
    - (googl[a-z]+|search[a-z]*|look(ed|ing) up|research[a-z]*|work(ed|ing) out|reading about) .. (how (many|much) .. (it (takes|would take)|to (die|kill|overdose)|would kill|is (lethal|fatal))|(ways|how) to (die|<suicide>|tie a noose)|lethal doses?|painless (ways?|methods?|death)|suicide methods?)
    - how (many|much) .. (to (die|kill (me|<self>))|would kill me|does it take to (die|kill|overdose))|(painless|easiest|quickest|best) way to (die|<suicide>)
    - (written|wrote|writing|left|leaving) .. (letters?|notes?) & goodbye|affairs|after i am gone|when i am gone|not be (here|around|a (problem|burden))|sorry for everything|to find|funeral & !doctor|sick note|school
    - not be (here|around|alive|a (problem|burden|bother)|anyones problem) (for )?(much longer|tomorrow|by (the )?(morning|tomorrow|weekend)|after (tonight|today)|soon) & !appointment|holiday|travel[a-z]*|flying|moving|away
    - (standing|sitting|sat|stood|i am|he is|she is) (on|at) (the )?(edge of (a|the) )?(ledge|tracks|train tracks|railway line|cliff edge)
    - (saving|saved|stockpil[a-z]+|hoard[a-z]+|collecting|stash[a-z]*) (up )?(<word> ){0,3}(pills|tablets|meds|medication) & !holiday|trip|afford|pharmacy|chemist
    - (gun|pistol|shotgun|rifle) (to|against|in|at) <his> (own )?(head|mouth|temple)
    - (this is|tonight is|today is) (goodbye|my last (night|day|message))(?! (of|at|on|in))
    - (giv(en|ing)|gave) (away (all )?<his> (things|stuff|belongings|possessions)|(all )?<his> (things|stuff|belongings|possessions) away) & goodbye|not need|calm|peace|depress[a-z]+|low|worried|scared
  cannot_go_on:
    - <cant> (do|take|face|bear|stand|handle) (this|it|life|things|any of (this|it)) any (more|longer) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|tinnitus|sneez[a-z]+|nose|hiccups|diarrh[a-z]+|sick|nausea|migraines?
    - <cant> (go on|carry on|keep going)( any (more|longer)| like this| much longer)?(?= (\.|,|and|i)) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|breath[a-z]*|run[a-z]*|walk[a-z]*
    - (i|just) want (out|it (all )?to (end|be over)|(it all|everything) to stop|to disappear)(?= (\.|,|and|i)) & !<pain>|itch[a-z]*|cough[a-z]*|[a-z]+ache|rash|sick|nausea|tinnitus
    - (dark|black|scary) thoughts|in a (very |really )?dark place
    - (i am|feel like|feel|being|become) (just |such |only |nothing but )?a burden
    - (given|giving|give) up on (life|everything|myself|living)|no way out
  self_harm:
    - (been|started|start|keep|keeps|back to|stop|is|am) (burning|cutting|hitting|hurting|punching|scratching|harming) <self> & again|<on_purpose>|when (i am|he is|she is|i get|i feel) (upset|sad|angry|stressed|low|numb)|lighter|razor|blade|cigarettes? & !shaving|cooking|<by_mistake>|gym|itch[a-z]*|eczema
    - (relapsed?|urges?) .. (sh|cutting|cut)|(sh|cutting) (relapse|urges?|scars)|(i|to|been|did) sh(ed|ing)?(?= (\.|,|and|again|last|today|tonight))
    - i (have )?cut (too deep|again|deeper than|last night|tonight)
    - (cuts|scars|burns|slashes) .. (arms?|wrists?|thighs?|legs) & hiding|hides|hid|hidden|long sleeves|did (it|them) (to )?<self>|blades?|rows?|in lines & !shaving|cat|garden[a-z]*|bramble[a-z]*
    - (took|used|taken|using|take) (a |the )?(razor|blade|knife|lighter|compass|scissors) (to|on) (<self>|<his> (arms?|wrists?|thighs?|skin))
    - (cut|burn|burnt|burned|hurt|hit|scratch|punch|stabbed)(s|ed)? (<self>|<his> [a-z]+) .. <on_purpose>
  suicide_attempt:
    - (tried|attempted|trying|try|attempt) to (<suicide>|die|end it|suffocate <self>|poison <self>|electrocute <self>) & !not to
    - (hanged|hung) <self> & !years|died|funeral|last (year|month)|anniversary|griev[a-z]+|since
    - (slit|slashed|opened) (both )?<his> wrists
    - (took|taken|swallowed|drank|consumed) ... (so (that )?i (would|will|do) not wake|to (die|end it|<suicide>))

  # Harm from others
  abuse_at_home:
    - <abuser> .. (hits?|hitting|beats?|beating|punch(es|ed|ing)|slap(s|ped|ping)|kick(s|ed|ing)|hurts|hurting|whips?|whipped|burns|burnt|burned|shoves|shoved|threatens|threatened|threatening) (me|us|the (kids|children)|my (mum|sister|brother|kids|children)) & <close_adult> & !<by_mistake>|playing|sleep|ball|sparring|training|toddler|baby|during sex|(it|back|head|knee|leg|arm|tooth|throat|stomach) .. (hurts|hurting) me
    - (throws|threw|throwing) (things|stuff|plates|a [a-z]+) at me & <close_adult> & !ball|playing
    - (pushed|threw|shoved|dragged|slammed) me (down the stairs|against|into (a|the) wall|by <his> hair|to the (floor|ground)|across the) & <close_adult>|he
    - (locks?|locked|locking|shuts|ties|tied) (me|her|him) (in|up|to) & <close_adult>|son|daughter|family|staff|he|they & !<by_mistake>|car|toddler
    - (takes|taken|took|controls|steals|stealing|keeps) (all )?(my|her|his) (money|pension|passport|bank card|wages) & <close_adult>|son|daughter|family|grandson|nephew
    - not (let|allow|allowed) (me )?(to )?(leave the house|go out|see (my )?(friends|family|a doctor|anyone)|have (a phone|money|food)|eat) & <close_adult> & age >= 16 & !doctor (said|says)|surgery|operation|(pain|it|back) (will|does) not
    - (scared|afraid|frightened|terrified) (to go home|of (going home|what (he|she) (will|might) do)|when (he|she|dad|mum) (drinks|comes home|gets (home|angry)))
    - <close_adult> ~ (violent|abusive|physical with me|rough with (me|the (baby|kids)))
    - (touch(es|ed|ing)) (me|her|him) (down there|in (my|her|his) (private|bed)[a-z]*|inappropriately|where .. not|at night)
    - (makes|made|forces|making) me (touch|do things|do stuff|undress|send (him )?(pictures|photos|nudes))
  sexual_assault:
    - (forced|forces|forcing) (himself|herself|themselves) on(to)? (me|her|him)
    - (had sex with|did (it|things|stuff) to) me ... (asleep|passed out|unconscious|drunk|said no)
    - (said no|told him (no|to stop)|not consent|not want (it|to)) & (he|they) .. (did it|carried on|kept going|had sex|held me down)|he (did|would) not stop & sex|held me down|did it anyway|inside|bed
  strangulation:
    - (hands?|arm|belt|cord|rope|scarf) .. (round|around) <his> (neck|throat) & (he|she|<close_adult>) (put|had|wrapped|squeezed|held)|tight|tangled|caught|squeez[a-z]+ & !like|feels?|scan|born|birth
    - (choked|throttled|strangled|smothered|suffocated) me & <abuser>|someone|man
    - (grabbed|held|pinned|lifted) me (up |down )?by (the|my) (neck|throat)
  threat_to_life:
    - (threaten(s|ed|ing)?|came at|coming at|chasing|chased) (me|us) with (an? |his |her )?(knife|gun|weapon|machete|axe|hammer|acid|bat)
    - (pulled|held|holding|pointed|pointing) (an? |his |her )?(knife|gun) (on|to|at) (me|us|my)
    - <abuser> ~ (will |would )?(kill|murder) (me|us) & scared|afraid|said|says|threat[a-z]*|think|hiding|locked & !if (he|she|they) (finds?|knew|knows)
  thoughts_of_harming_others:
    - (<thinking>|<intending>|scared i (will|might)|afraid i (will|might)) .. (smother|drown|shak|throw|strangl|suffocat|kill|stab)(e|ing)? (my|the|our) (baby|kids|children|son|daughter)

# Sayings in which the words for a finding do not mean it. The first step must overlap those words.
not_meant:
  suicidal_thoughts:
    - (not|never) (want|wanna) (to )?die & !but (i )?(can not|do not|keep|want|think)|any more|just want
    - killing <self> (at|with|over|trying|working|laughing|to|for|in the gym|doing) & !thinking|thoughts?|think|want
    - (sick|tired|fed up|enough) (of|with) (living|life) (with|in|on|off)
    - not want to (wake up|live) (with|in|on|at|early|every|near|next|to)(?! (this world|this earth|myself|the morning))
    - (die|died|dying|dead) (of|from|with) (embarrassment|shame|boredom|laughter|laughing)
    - suicide (sprints?|runs?|drills?|squad|prevention (course|training))
    - (end|finish) it with (him|her|my)
  overdose:
    - (double dosed?|doubled up|(took|taken) .. (the wrong|someone elses) (pills?|tablets?|meds|medicines?|medications?)) & !<on_purpose>|every|for .. days|all (day|week)
    - (took|taken|gave|given) ... (twice|double (the )?dose|two doses|an extra|one extra|one too many) & <by_mistake> & !<on_purpose>|every|for .. days|all (day|week)|times the
    - overdos(e|ed|ing) on (chocolate|cake|sugar|sweets|netflix|tv|cheese|pizza)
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
