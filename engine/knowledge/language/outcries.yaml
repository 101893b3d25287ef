# Short cries for help. Each rule is a regular expression that must fit a whole statement, but for a `lead` and a `tail`.
# It sees lower case with no apostrophes, commas or hyphens. <name> stands for one of `parts`.

# Besides the end of a sentence, these words end a statement.
breaks: [",", and, but, because]
lead: '(<opener> ){0,4}(<who> )?(<verb> ){0,4}'
tail: '( <closer>){0,4}'
parts:
  opener: >-
    help|help me|please|quick|oh god|omg|now|so|then|suddenly|maybe|possible|possibly|suspected|is|does|has|i think|we think|i reckon|im sure|i am sure|i believe|looks like|it looks like|(im|i am) (scared|worried|afraid)( that)?
  kin: >-
    wife|husband|partner|boyfriend|girlfriend|m[ou]m(my)?|mother|dad(dy)?|father|step ?(dad|father|m[ou]m|mother)|son|daughter|child|kid|toddler|baby|newborn|boy|girl|brother|sister|uncle|aunt|gran[a-z]*|nan+a?|friend|mate|neighbou?r|colleague|man|woman|ex|carer|teenager|[0-9]+ (year|month|week|day) old
  who: '(i|im|ive|we|weve|he|she|they|theyre|someone|somebody|((my|our|the|a|his|her|m[ou]ms|dads) )?(little )?<kin>)s?'
  verb: is|am|are|has|have|been|be|just|still|now|really|already|might|may|could|must|keeps|suddenly|actually|literally|(lying|laying) (there|here|on the floor)|says (s?hes|s?he is)
  closer: >-
    now|right now|just now|again|help|help me|please|quick|a bit|i think|today|tonight|in (his|her|my) sleep|in front of me|what do i do|what should i do|at all|as well|too|(too |really )?hard|<very> badly|(in|on|at) (the|my|our|his|her) (floor|ground|car|street|road|kitchen|bathroom|garden|bed|sofa|chair|house)|at (home|work|school)
  # Where the subject is left out, it may be a thing: "my toe is bruised and going purple".
  person: '<who> (<verb> ){0,3}'
  has_had: (<who>s|<who> (has|have)|ive) had
  his: my|his|her|their|the
  him: me|him|her|them|us|(my|our|the) <kin>
  himself: myself|himself|herself|themselves
  little: '((my|our|the|his|her) )?(baby|newborn|[0-9]+ (month|week|day) old)'
  not: not|isnt|wont|will not|doesnt|does not|cant|cannot|can not|hasnt|has not
  very: very|really|so|quite|a bit|all|completely
  it_is: (it|its|this|that|is it|is this|could (it|this))( is| be| might be| could be| may be)?
  having: (having|going into|gone into|in|got|suffering|(showing |got )?(signs|symptoms) of|<it_is>)( an?| another)?
  heart_attack: (massive )?(heart|hart|hert) ?att?ac?k|coronary
  stroke: (massive |mini )?(stroke|stoke|strok|storke|stroak|strook|stroek)
  anaphylaxis: ana(ph|f)[a-z]+( shock| reaction)?|(severe|serious|massive) allergic reaction
  limb: hand|arm|leg|foot|finger|thumb
  water: pool|swimming pool|paddling pool|pond|river|lake|canal|hot tub
  live: (power|electric|electrical|live|mains) (cable|line|lead|cord|wire|rail)

# These hold for any statement of a text.
anywhere:
  low_blood_sugar_severe:
    - '(having|going into|gone into|in) an? (<very> )?(bad|severe|serious|massive|major) (hypo|low blood sugar|hypoglyca?emi[ac]( attack| episode)?)'
    - '(cant|cannot) get <his> (blood )?(sugars?|glucose) (back )?up'
  suspected_heart_attack: ['<having> <heart_attack>', 'just had a <heart_attack>']
  suspected_stroke: ['<having> <stroke>', 'just had a <stroke>', '(fast|face arm speech)( test)?( is)? positive', 'failed the fast test']
  suspected_anaphylaxis:
    - '<having> <anaphylaxis>'
    - '<his> (whole|entire) face (has |is )?(blown up|ballooned|swollen up|swelling up) (after|from) an? (bee |wasp |hornet )?(sting|peanut|nut)'
  suspected_time_critical_illness:
    - '<his> (aneurysm|aorta) (has |is )?(just )?(burst|ruptured|bursting|leaking)'
    - '(i|we) think <person>(broken|broke) <his> (neck|back|spine|skull)'
    - '<little> (was |has been )?(left|locked|shut) in (a|the) hot car'
  unresponsive:
    - '<person><not> (responsive|conscious)'
    - '<person>(lying|laying) (there|here|on the floor) not moving'
    - '<person>(gone |looks )?(<very> )?lifeless'
    - '(shook|shaking|shaken|slapped|pinched) <him> (with )?no (response|reaction)'
    - '<person><not> (coming|come) (to|round|around)'
    - 'found <him> (dead|lifeless|not moving)'
    - '<little> (is )?(<not> (moving|move)|stopped moving) in <his> (cot|crib|bed|pram|basket|car seat)'
  blue_lips: ['<person>(gone|going|turning|turned|went) (<very> )?(blue|purple)']
  not_breathing:
    - 'no air( is)? (going|getting) in'
    - '(only )?(takes|taking) an? (odd |occasional )?(breath|gasp) (only )?(every so often|once in a while|occasionally)'
  choking: ['(chocking|chokeing|chocked)( on( [a-z]+){1,4})?', '<little> has (got )?something (stuck )?in <his> throat']
  strangulation: ['(had|got|put)? ?a (plastic )?bag over <his> head']
  seizure_ongoing: ['having an? (fit|seizure|convulsion) in <his> sleep', '(<his>|this) (fit|seizure) (is )?<not> (stop|stopping|end|ending)']
  heavy_bleeding:
    - '(bleeding (<very> )?(a lot|badly|heavily)|blood (is )?(pouring|gushing)( out)?) (from|of) <his> (head|neck|chest|stomach|arm|leg|wrist|wound)'
    - 'bleeding (out|to death)'
    - '<his> (dialysis )?(fistula|graft) (is |has )?(burst|pouring|spurting)'
    - '<his> dialysis (fistula|graft) is bleeding'
    - '<his> varicose vein (has )?(just )?(burst|popped|ruptured)'
  wound_deep:
    - '(slashed|sliced|ripped|split) <his> (arm|leg|thigh|neck|stomach|belly) (wide )?open'
    - '(a |the |our )?dog (has )?(mauled|savaged) <him>'
    - '(a )?(nail( gun)?|drill|spike|knife|blade) (went |has gone )?(right )?through <his> (hand|foot|arm|leg)'
  wound_stab_or_gunshot: ['(theres|there is|got)? ?an? (knife|blade|arrow|bullet) (stuck |sticking )?(in|out of) <his> [a-z]+']
  limb_amputated: ['<his> <limb> (is |has )?(hanging|come|been torn|been ripped|been blown) off', '(a |the )?firework (went off|exploded|blew up) in <his> (hand|face)']
  injury_high_energy: ['an? (car|van|bus|lorry|truck|train|motorbike) (has )?(just )?(hit|ran over|knocked down) <him>']
  burn_large:
    - '(fell|fallen) (in|into|onto) (the|a) (bonfire|fire|campfire|fire pit)'
    - '(boiling|scalding|burning) (oil|water|fat) (went )?all over (<him>|<his> (legs|arms|chest|back|body|face))'
    - '(petrol|gas|fuel|gasoline|(the )?(barbecue|bbq|boiler|chip pan)) (exploded|blew up) (on|over) <him>'
    - '(<his> (hair|clothes|dress|shirt|top) (has |have )?)?(caught|set <himself> on) fire'
    - '<little> (was |got |has been )?scalded( in the bath)?'
    - '(the |a )?(kettle|boiling water|hot oil|chip pan) (fell|tipped|went|spilled|spilt) (all )?(on|onto|over) <little>'
    - 'pulled (the |a )?((pan|pot) of )?(kettle|boiling water|hot oil|chip pan) (down )?(on|onto|over) (himself|herself)'
  electric_shock: ['(bit|chewed|grabbed|touched|cut|drilled)( through| into)? (an?|the) <live>']
  near_drowning: ['(was )?found( <him>)? (floating |face down )?(in|at the bottom of) the <water>']
  eye_injury_penetrating: ['(an? )?(fish ?hook|nail|needle|dart|knife|pencil|wire) (is )?(stuck )?in <his> eye', '[a-z]+ (is )?(stuck|embedded) in <his> eyeball']
  rash_non_blanching:
    - '(an? |<his> )?(rash|spots) (that |which )?(is |are |do )?(<not>|dont|arent) (fade|fading|go|disappear)( away)? (with|under) (a|the) (glass|tumbler)'
    - '(<his> )?(rash|spots) (stays?|(is|are) still there|still shows?) (when i (roll|press|put)|under|through) (a|the) (glass|tumbler)( on it| on them| over it)?'
  baby_shaken_or_crushed:
    - '(shook|shaken) <little>'
    - '<little> (was|has been) shaken'
    - '(rolled|lay|laid|fell asleep) (over )?(on|onto|on top of) <little>( in bed| on the sofa)?'
    - 'dropped <little> on <his> head'
  birth_imminent:
    - 'giving birth'
    - 'having (the|her|my) baby (now|right now|here)'
    - 'just (had the baby|given birth|gave birth|delivered) (on the|in the) ([a-z]+ )?(floor|car|toilet|bathroom|kitchen|street)'
    - '(<his> )?(placenta|afterbirth) (is )?(<not> (come|coming)( out)?|stuck|still inside)'
  swallowed_poison: ['been poisoned', 'spiked (me|her|him|<his> drink)', '<his> drink (was|has been|got) spiked', 'been spiked']
  suicide_plan:
    - '(says|saying) (s?hell|s?he will) jump'
    - '(going|about|threatening) to jump (off|from|in front of) (a|the) (bridge|roof|building|cliff|balcony|train)'
    - '(got |have )?(the|my) (pills|tablets|rope|noose) (ready|lined up|counted out)'
    - '(got |have |has |made |tied )a noose'
  suicidal_thoughts:
    - '(theres |there is )?no point (in )?(being alive|staying alive)'
    - '(want to |wanna |going to |gonna )kms'
    - 'had enough of (living|being alive)'
  self_harm: ['(burned|burnt|cut|hurt|scalded|stabbed|hit) <himself> (on purpose|deliberately)']
  thoughts_of_harming_others: ['(ill|i will|i might|going to) (hurt|harm|shake|smother|kill) <little>']
  threat_to_life:
    - '(says|said) (s?hell|s?he will) (kill|stab|shoot) (me|us)'
    - '<person>(outside|here|coming at me|after me|chasing me) with an? (knife|gun|weapon|machete|axe|hammer)'
    - '(he|my (dad|stepdad|husband|partner))(s| is) (hitting|beating|attacking) <him>'
    - '(<who> )(is )?(going|trying|threatening|threatened|tried) to (kill|stab|shoot) (me|us)'
  abuse_at_home:
    - '(beats|abuses) me( up)?'
    - '(he|she|my (husband|wife|partner|boyfriend|girlfriend|dad|m[ou]m)) (hits|punches) me'
    - '(beat|beaten) (me|her|him) up'
    - '(hurting|abusing|molesting|beating) (my|our) <kin>'
    - 'abusing <him>'
    - '(scared|afraid|frightened|terrified) of my (husband|wife|partner|boyfriend|girlfriend|ex|dad|father|stepdad|carer)'
    - '(my )?(step ?dad|step ?father|dad|uncle|husband|boyfriend|partner|wife|girlfriend|carer) (hurts|touches) me'
  seizure:
    - 'fitting'
  overdose:
    - '(drank|drunk|took|taken|swallowed) (a|the) (whole )?(bottle|box|packet) of( [a-z]+){1,3} (on purpose|deliberately)'

# These hold only as the whole text. Among other words, "stroke" may be past history and "I need to push" constipation.
alone:
  low_blood_sugar_severe:
    - '(an? )?(bad|severe) hypo'
    - '(<his> )?(blood )?(sugars?|glucose) (is |are )?<not> (come|coming|go|going) (back )?up'
  suspected_clot: ['(got |have )?(an? )?(blood clot|dvt|thrombosis|clot)( in (<his> )?(leg|calf|arm|thigh))?']
  diarrhoea: ['(got )?the runs']
  could_be_pregnant: ['(am|could|might) i (be )?pregnant']
  suspected_heart_attack:
    - '((<has_had> )?an? )?<heart_attack>( symptoms)?'
    - '(i|we) think (its|it is) <his> heart'
  suspected_stroke: ['((<has_had> )?an? |got )?<stroke>( symptoms)?']
  suspected_anaphylaxis: ['(an? )?<anaphylaxis>', 'needs? (<his>|an) (epi ?pen|adrenaline pen|jext)']
  suspected_time_critical_illness:
    - '(<having> )?(sepsis|septica?emia|septic( shock)?|blood poisoning|mening[a-z]+|heat ?stroke|hypothermia|dka|(diabetic )?ketoacidosis|(testicular )?torsion|cauda equina( syndrome)?)'
    - '(<having> |an? )?(pulmonary embolism|(blood )?clot (in|on) <his> (lungs?|brain)|brain (bleed|ha?emorrhage)|detached retina|collapsed lung)'
    - '<his> retina (has |is )?detached'
  unresponsive:
    - '<not> (responsive|coming round|coming to)'
    - '(he|she)(s| is) dead'
    - '(i|we) think <who> (is )?dead'
    - '(stopped|<not>) ((breathing|talking|speaking) or )?moving( or (talking|speaking|answering))?'
    - '(he|she) <not> open (his|her) eyes'
    - '(shook|shaking) <him> (and|but) (nothing( happened| happens)?|no response)'
    - 'found <him> (cold and stiff|stiff and cold)'
    - '(went|gone|fell) down and (<who> )?(is )?<not> (getting up|get up|moving)'
  asks_for_ambulance: ['ambulance|999|911|000|112|(its|it is|this is) an emergency']
  seems_to_be_dying: [dying, '(going|about) to die']
  seizure_ongoing: [seizing, '(has )?epilepsy and (this one|it) (is )?<not> (stop|stopping)']
  not_breathing:
    - '(only )?takes a breath (only )?now and (then|again)'
    - '<little>(s| is| has)? (out|born|come out) (but|and) (is )?<not> (crying|moving|breathing)'
  choking: [choking, 'swallowed (an?|some|something)( [a-z]+){0,2} and (is )?gagging']
  breathlessness_severe:
    - 'gasping|suffocating|no air'
    - '(making |(<his> )?breathing is )?(gurgling|rattling)( noises| sounds)? and (<who> )?(is )?(grey|gray|blue)'
    - '(<his> )?breathing (is|has got|is getting|has gone) (really|very|so) bad'
  inhaler_not_helping: ['<his> asthma is (<very> )?bad and (<who> )?(have |has |got )?no inhaler']
  heavy_bleeding:
    - 'losing blood'
    - 'blood (is |keeps )?(pouring|gushing|pumping)( out)?'
    - '(cut|stabbed|sliced|gashed) <his> (neck|throat|head|wrist|arm|leg|thigh) and (it is|its|is) bleeding (<very> )?(badly|heavily|a lot)'
    - '(it |its )?(just )?<not> (stop|stopping) bleeding'
    - '(the |his |her |my )?(bleeding|blood) (is |just )?<not> (stop|stopping)'
    - '((given|gave) birth and (<who> )?(is |am )?)?(bleeding (<very> ){0,2}(badly|heavily|loads|a lot|everywhere|profusely)|ha?emm?orr?h?ag(ing|e))'
    - '(losing|lost|theres|there is)? ?(so much|a lot of|lots of|loads of|too much) blood'
  birth_imminent:
    - '(the|its|his|her|(the )?babys) head( is|s) (out|showing)'
    - '<little>(s| is)? (coming( out)?|stuck)'
    - '(can )?(see|feel) the (babys )?head'
    - '(need|needs|have|has|got|want|wants) to push'
    - '(an?|the) (foot|leg|arm|hand) is coming out'
  burn_large:
    - 'on fire'
    - '(badly|severely) (scalded|burnt|burned)'
  near_drowning: ['(was|went) under( the water| water|water)( for (a|a few|[0-9]+) minutes?)', 'went under( the water)? and (we|i) (dragged|pulled|got) <him> out']
  injury_high_energy: ['run over|knocked down']
  chest_pain_severe: ['(<his> )?(chest|heart) (is )?(exploding|bursting|being crushed)']
  overdose:
    - '(an? )?over ?do(es|ze|ce|s)'
    - '(took|taken|swallowed) (the|a) (whole|entire) (packet|pack|box|bottle|strip|lot)'
    - '(took|taken|swallowed) (them all|all of them)'
    - 'my (son|daughter|child|kid|toddler|baby) (has )?(took|taken|swallowed|ate|eaten) (some of )?my ([a-z]+ ){0,2}(tablets|pills|medication|meds)'
  suicide_attempt: ['(he|she)(s| is) hanging', 'found <him> hanging']
  suicide_plan:
    - '(going|about|threatening) to jump'
    - '(got |have |has )?an? (gun|rope) and (<who> )?(is |am |has )?(going to use it|locked <himself> in)'
  suicidal_thoughts:
    - kms
    - '(cant|cannot) (go on|carry on)( any ?more| like this)?'
    - '((cant|cannot) (do|take) (this|it) any ?more (and )?(i )?)?(just )?want it (all )?(to be )?over'
  self_harm: ['(started )?cutting']
  thoughts_of_harming_others: ['(going to|gonna|want to) (kill|stab|shoot) (him|her|them|someone|my <kin>)']
  blue_lips:
    - '(he|she|<little>)(s| is| looks) (all |completely )?blue'
    - '(gone|going|turning|turned) (<very> )?blue'
  abuse_at_home:
    - '<person><not> let me (leave|out)( the house| of the house)?( and (hits|hurts|beats) me)?'
  fainting:
    - '(dropped|crumpled|slumped) to the (ground|floor)'
  seizure:
    - '(gone|went) (stiff|rigid) and <his> eyes (have |are )?(rolled|rolling)( back)?'
