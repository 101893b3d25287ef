# How single words are put into one form. Phrases and the person's text pass through the same steps.
expand:
  od'd: overdosed
  posteriorly: posterior
  anteriorly: anterior
  medially: medial
  laterally: lateral
  premenstrually: premenstrual
  postprandially: postprandial
  nocturnally: nocturnal
  suckle: suck
  suckles: sucks
  suckling: sucking
  periumbilic: periumbilical
  vulvae: vulva
  scroti: scrotum
  heamoptysis: haemoptysis
  nycturia: nocturia
  hungover: hung over
  can't: cannot
  cant: cannot
  couldn't: cannot
  couldnt: cannot
  don't: do not
  dont: do not
  doesn't: does not
  doesnt: does not
  didn't: did not
  didnt: did not
  isn't: is not
  isnt: is not
  aren't: are not
  arent: are not
  ain't: is not
  aint: is not
  wasn't: was not
  wasnt: was not
  weren't: were not
  werent: were not
  hasn't: has not
  hasnt: has not
  haven't: have not
  havent: have not
  hadn't: had not
  hadnt: had not
  won't: will not
  wont: will not
  wouldn't: will not
  wouldnt: will not
  shouldn't: should not
  i'm: i am
  im: i am
  i've: i have
  ive: i have
  i'll: i will
  i'd: i had
  he's: he is
  hes: he is
  she's: she is
  shes: she is
  he'd: he had
  she'd: she had
  he'll: he will
  she'll: she will
  we'll: we will
  it's: it is
  that's: that is
  there's: there is
  theres: there is
  they're: they are
  they've: they have
  we're: we are
  we've: we have
  you're: you are
  wanna: want to
  gonna: going to
  cos: because
  cuz: because
  coz: because
  '&': and
  '+': and
  '/': or
  c/o: complains of
  h/o: history of
  w/o: without
  w/: with
  s/p: after
  y/o: year old
  b/l: both
  n/v: nausea or vomiting
  n/v/d: nausea or vomiting or diarrhoea
  n&v: nausea and vomiting
  d&v: diarrhoea and vomiting
  d+v: diarrhoea and vomiting
  n+v: nausea and vomiting
  o/e: examination
  r/o: rule out
  yo: year old
  hx: history
  prev: previous
  sx: symptoms
  dx: diagnosis
  pt: patient
  assoc: associated
  approx: about
  neg: negative
  pos: positive
  -ve: negative
  +ve: positive
  lt: left
  rt: right
  bilat: both
  ruq: right upper belly
  luq: left upper belly
  rlq: right lower belly
  llq: left lower belly
  rif: right lower belly
  lif: left lower belly
  abx: antibiotics
  etoh: alcohol
  meds: medicines
  backache: back ache
  backaches: back ache
  stomachache: stomach ache
  stomachaches: stomach ache
  bellyache: belly ache
  tummyache: belly ache
  earache: ear ache
  earaches: ear ache
  neckache: neck ache
  nonproductive: non productive
  nontender: painless
  nonbloody: non bloody
  nonbilious: non bilious
  nonpruritic: non itchy
  nonpainful: painless
  afebrile: no fever
  apyrexial: no fever
  apyrexic: no fever
  nonsmoker: not smoker
  atraumatic: no injury
  anicteric: no jaundice
  sobar: breathless at rest
  puing: passing urine
  pu'ing: passing urine
  emw: early morning waking
  jt: joint
  jts: joints
  oed: oedema
  naus: nausea
  urg: urgency
  pleur: pleuritic
  prod: productive
  unproductive: non productive
  occ: occasional
  intermit: intermittent
  sig: significant
  sev: severe
  abdom: abdominal
  epig: epigastric
  palps: palpitations
  constip: constipation
  diarr: diarrhoea
  vom: vomiting
  vomitted: vomited
  vomitting: vomiting
  inj: injury
  lac: laceration
  sens: sensation
  decr: decreased
  incr: increased
  dec'd: decreased
  inc'd: increased
  radn: radiation
  sympt: symptoms
  sxs: symptoms
  symps: symptoms
  ssx: symptoms
  phx: pmh
  fmh: fh
  fmhx: fh
  nill: nil
  bh: bowel habit
  b/g: background
  d/t: due to
  a/w: associated with
  u/l: unilateral
  f/u: follow up
  s/e: side effects
  e+d: eating and drinking
  e&d: eating and drinking
  p&n: pins and needles
  p+n: pins and needles
  freq: frequency
  ocps: oral contraceptives
  nonradiating: localised
  # Irregular forms, which a stemmer leaves apart.
  inhalers: inhaler
  cries: crying
  cried: crying
  faints: fainting
  rang: ringing
  threw: throw
  thrown: throw
  woke: wake
  woken: wake
  awoke: wake
  awaken: wake
  awakens: wake
  awakened: wake
  awakening: waking
  ate: eat
  eaten: eat
  slept: sleep
  came: come
  went: go
  goes: go
  began: begin
  begun: begin
  kept: keep
  brought: bring
  took: take
  taken: take
  gave: give
  fallen: fell
  grew: grow
  grown: grow
  bent: bend
  stood: stand
  sat: sit
  lying: lie
  laying: lie
  lay: lie
  one: "1"
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  eleven: "11"
  twelve: "12"
  thirteen: "13"
  fourteen: "14"
  fifteen: "15"
  sixteen: "16"
  seventeen: "17"
  eighteen: "18"
  nineteen: "19"
  twenty: "20"
  thirty: "30"
  forty: "40"
  fifty: "50"
  sixty: "60"
  seventy: "70"
  eighty: "80"
  ninety: "90"
  twice: 2 times
  # Slips that are themselves English words, or too far off for the typo matcher.
  apatite: appetite
  mensuration: menstruation
  soar: sore
  throught: throat
  troat: throat
  caugh: cough
  coff: cough
  cof: cough
  couph: cough
  feaver: fever
  fevr: fever
  nausia: nausea
  naseous: nauseous
  stomache: stomach
  stomac: stomach
  tierd: tired
  dizy: dizzy
  pian: pain
  bak: back
  hed: head
  nee: knee
  ake: ache
  akes: aches
  nek: neck
  rist: wrist
  hart: heart
  brething: breathing
  weeze: wheeze
  weezing: wheezing
  athralgia: arthralgia
  athralgias: arthralgia
  odema: oedema
  puss: pus
  appatite: appetite
  stength: strength
  loosing: losing
# Patterns in the person's text, and the words that each stands for.
notation:
  '\bweight (?:has )?(?:went down|gone down|dropped|fell|fallen|decreased|declined) from [0-9]{2,3}(?: ?(?:kg|lbs?))? to [0-9]{2,3}\b': weight loss
  '\b(?:cycles?|periods?|menses) (?:ranges?|ranging|vary|varies|varying) (?:from|between) [0-9]{2} (?:to|and) (?:[4-9][0-9]|1[0-9]{2}) days': irregular periods
  '\b(?:only )?[1-8](?: (?:or|to) [1-8])? (?:cycles|periods|menses) (?:a|per|each|in a) year': irregular periods
  '\b(?:defecates|(?:has a )?bowel (?:movements?|motions?)|passes stools?|opens (?:his|her) bowels) (?:only )?(?:once )?every (?:[3-9]|three|four|five|six|seven)(?:(?: to |-)[a-z0-9]{1,5})? days': constipation
  '\b(?:died|collapsed and died) (?:suddenly )?(?:at|aged) (?:the )?(?:age (?:of )?)?[1-3][0-9] (?:while|during) (?=play|runn|swim|exerc|sport|sleep|a match|train)': 'died suddenly while '
  '\bback (?:part|side|aspect|portion) of\b': back of
  # What pasting leaves behind: markup, tick boxes, and a line that was wrapped inside a phrase.
  '</?(?:p|div|li|ul|ol|br|tr|td|h[1-6]) ?/?>': '.'
  '</?(?:b|i|u|em|strong|span)>|&nbsp;': ' '
  '\b([a-z]{1,12})&(?:#0?39|#x27|#8217|apos|rsquo);([a-z]{1,2})\b': '\1''\2'
  '\[ \]|☐': '. no '
  '\[[x✓]\]|[☑☒]': '.'
  '\b(of|and|or|the|my|his) ?\r?\n(?=(?-i:[a-z]))': '\1 '
  '\b(chest|abdominal|belly|stomach) ?\r?\n(?-i:(pain|ache|tightness))\b(?! in\b)': '\1 \2'
  '\b((?:for|of|over|since|past|last) [a-z0-9]{1,8} (?:weeks?|months?)) along with\b': '\1 with'
  # Obstetric shorthand for someone who has given birth.
  '\bg ?[0-9]{1,2},? ?p ?[1-9][0-9]?\b': multipara
  '\b(?:unrelated to|regardless of|irrespective of|independent of|unaffected by|unchanged (?:by|with)|(?:does ?n[o''’]t|not) (?:change[ds]?|var(?:y|ies)|affected|influenced) (?:with|by))\b': not related to
  '\b(?:today is the )?(?:second|2nd) day of (?:his |her |the )?(?:illness|symptoms)': symptoms for 2 days
  '\b(?:today is the )?(?:third|3rd) day of (?:his |her |the )?(?:illness|symptoms)': symptoms for 3 days
  '\bday ([0-9]{1,2}) of (?:his |her |the )?(?:illness|symptoms)': 'symptoms for \1 days'
  '\b(?:menses|periods|menstruation) (?:ceased|stopped|ended) (?:[2-9]|[1-4][0-9]) years ago': postmenopausal
  '\b(?:half an?|an?|one|two|[1-3]) (?:bottles?|pints?|lit(?:re|er)s?|fifth) of (?:whiske?y|vodka|gin|rum|brandy|spirits|liquor) (?:daily|a day|per day|every (?:day|night))': heavy alcohol use
  # The owner of what was swallowed is not the patient. Phrases of `overdose` hold the stand-in word.
  ? '\b(swallowed|ate|eaten|chewed|got into) (?:(?:a|one|two|three|or|some|few|couple|of|his|her|my) ){0,6}(?:gran[a-z]*|nan+a?|m[ou]m(?:my)?|dad(?:dy)?|mother|father|brother|sister)[''’]s\b'
  : '\1 misappropriated'
  '\( ?(?:\+{1,3}|\+ve) ?\)': ': present'
  '\( ?(?:-|-ve) ?\)': ': no'
  '(?<=[a-z:] )(?-i:N)(?= ?(?:[,;.\n]|$))': ': no'
  '\b(?-i:HA)\b(?<!HA HA)(?! HA)': headache
  '(?<![\w.+/])(1[2-9]|[23][0-9]|4[0-2])\+[0-6](?![\w+]|\.[0-9])(?:/40)?(?: (?:weeks?|wks?))?(?: (?:gestation|pregnant))?': '\1 weeks gestation'
  '(?<=[0-9]) ?wks\b': ' weeks'
  '(?<=[1-4][0-9][- ]year[- ]old )at ([1-4][0-9]) weeks(?= (?:is|has|with|who|presents)\b|[,.])': 'at \1 weeks gestation'
  '(?:(?<=[hkr][- ]old )|(?<=baby )|(?<=toddler ))(?:has been|is|feels|has felt) (?:very |really |so |a bit )?hot(?= (?:since|all|for|and|today)\b|[,.]|$)': has a fever
  '(?:(?<=[hkr][- ]old )|(?<=baby ))is (3[89]\.[0-9]|4[01]\.[0-9]|10[0-5]\.[0-9])(?= and\b|[,.]|$)': 'has a temperature of \1'
  '\bit (?:pulls|catches|twinges) (?:when i|to) (?:look|turn my head) (?:to the )?(?:left|right|round|sideways|over my shoulder)\b': neck pain
  '\b(?:caught|nicked) (my|his|her) (palm|hand|finger|thumb|arm|leg) (?:with|on) (?:a|the|some) (?:knife|blade|saw|razor|broken glass)\b': 'cut \1 \2'
  '\bpulled a muscle (?:in|at) the (?:swimming )?(?:pool|sea)\b': pulled a muscle
  '\barch(?:es)? (?:has|have) collapsed\b': flat feet
  '\bfloppy (ears?|eyelids?|hair|skin)\b': '\1'
  '\bblue (birthmarks?|moles?)\b': '\1'
  '\b((?:cut|nicked|grazed) (?:my|his|her) [a-z]+)(?:,? and|,? but|,) the bleeding has (?:now )?stopped(?=[.]?$)': '\1'
  '\bbaby (?:is )?(?:not|isn[''’]?t) (?:moving|kicking) at ([2-4][0-9]) weeks\b': 'no fetal movement, \1 weeks gestation'
  '\bmy ex\b(?![- ](?:wife|husband|partner|boyfriend|girlfriend))': my partner
  # "Stopped" ends most symptoms, but of these it is the symptom.
  '\b(?:baby(?:[''’]?s)?|fo?etal) (?:movements?|kicks|kicking) (?:ha(?:ve|s) )?(?:suddenly |just |completely )?(?:stopped|ceased)\b': no fetal movement
  '(?:^|(?<=[.,;] )|(?<= and )|(?<= but )|(?<= now ))(?:my|his|her|the) (?:urine|pee|wee) (?:flow )?(?:has )?(?:suddenly |just |completely )?stopped(?! (?:and|then) (?:re)?start)(?! (?!coming|flowing)[a-z]+ing\b)': cannot urinate
  '\b(?:d|day) ?([0-9]{1,2}) (?:post|after|s/p)\b(?![- ]?(?:partum|natal|op))': '\1 days after'
  '\b(?:did ?n.?t|did not) (?:actually |quite )?faint\b': have not fainted
  '\b(no|nil|denies|without) loc\b': '\1 loss of consciousness'
  '\b(?:hardly|barely|scarcely) (?:ever |even )?(itch(?:es|y|ing|ed)?)\b': 'not \1'
  '\? {0,2}(?:no|nope|none)(?= ?(?:[,;.\n]|$))': ': no'
  '\b(trouble|difficulty) (swallowing|breathing|speaking|talking|walking|sleeping|hearing|seeing|concentrating) (and|or) (swallowing|breathing|speaking|talking|walking|sleeping|hearing|seeing|concentrating)': '\1 \2 \3 \1 \4'
  '\bno pain (?:anywhere )?(?:but|except|apart from|other than) (?:in |for )?(my|his|her)\b': 'pain in \1'
  '\b(?:a|one) hundred and one\b': '101'
  '\b(?:a|one) hundred and two\b': '102'
  '\b(?:a|one) hundred and three\b': '103'
  '\b(?:a|one) hundred and four\b': '104'
  '\b(?:on )?room air\b|(?<=%) ?(?:on )?(?:ra|air)\b': ', no supplemental oxygen,'
  '\bon [0-9]{1,2} ?(?:l|lpm|litres?|liters?)\b(?! of (?!o))': ', on supplemental oxygen,'
  '\bin the (?:low |mid |high )?([0-9]{1,2}0)[''’]?s\b': 'at \1'
  '\b(?:km/hr?|kilomet(?:re|er)s (?:an|per) hour)': kph
  '\bmiles (?:an|per) hour\b': mph
  '\b(?:breathing|breathes) (?:only |about |at )?([0-9]{1,2}) (?:times )?(?:a|per) minute\b': 'respiratory rate \1'
  '(?<=[0-9]) ?(?:/|over |by )? ?\bpalp?\b|(?<=[0-9])/p\b': ''
  '\bt\.(?=[0-9]{2})': 'T '
  '[;:] (?=(?:an? )?[0-9]+-year-old (?:man|woman|male|female|boy|girl)\b)': '. '
  '\b(eating|chewing|swallowing) (?:his|her|their) (?:gran[a-z]*|m[ou]m|dad|mother|father)[''’]s (?:[a-z]+ ){0,2}(?:pills|tablets|medicine|medication)': '\1 pills'
  '\b(took|taken) ((?:a handful|a bottle|all|some|most|several|[0-9]+) of) (?:his|her|my) (?:gran[a-z]*|m[ou]m|dad|mother|father|brother|sister|wife|husband|roommate)[''’]s\b': 'swallowed \2 the'
  '\bnot (?:really |quite )?with it\b(?= ?[.,;]|$| at all| today| and| since)': confused
  '\b(my|him|her|your)[- ]self\b(?![- ](?:esteem|harm|care|worth|confidence|image|control|injur))': '\1self'
  '\b(?:barely|hardly) see it\b': hard to notice
  '(?:(?<=[0-9])|(?<=mg)|(?<=mcg)|(?<=units)) od\b': ' once daily'
  '(?<![0-9] )(?<!mg )\bod(?= (?:on |of |with )?(?:[0-9]+ ?x? )?(?:paracetamol|acetaminophen|tylenol|tablets|pills))': overdose of
  '\b(?:intentional|deliberate|mixed|staggered|accidental|took an|taken an) od\b': overdose
  '\bmech(?:anical)? fall\b': had a fall
  '\buti (?:sx|symptoms)\b': burning urination
  '\b(?:inverted|everted) (?=(?:[lr] |left |right )?ankle)': 'twisted '
  '\bpod ?#?([0-9]{1,2})\b': '\1 days after surgery'
  '\bhad (?:my|our) (?:little |baby |first |second |third )?(?:son|daughter|boy|girl|baby|twins|child)(?= (?:just |only |about )?(?:[0-9]+|a|a few|a couple of|one|two|three|four|five|six|seven|eight|nine|ten) (?:days?|weeks?) ago| yesterday)': delivered
  '\bthirty[- ]five\b': '35'
  '\bthirty[- ]six\b': '36'
  '\bthirty[- ]seven\b': '37'
  '\bthirty[- ]eight\b': '38'
  '\bthirty[- ]nine\b': '39'
  '\b([0-9]{2,3}) point ([0-9])\b': '\1.\2'
  '\b(?:back )?in (?:19[0-9]{2}|20[01][0-9]|202[0-5])\b(?! ?(?:m|steps|feet))': in that year
  '\bwhen (?:i|he|she) was (?:[0-9]{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen)(?: years old)?(?= ?[,.;]|$| (?:i|he|she|and|but)\b)': in that year
  '\bin (?:[0-9]{1,2}(?:st|nd|rd|th)|fifth|sixth|seventh|eighth|ninth|tenth) (?:grade|standard)(?= ?[,.;]|$)': in that year
  '\boxygen on (?:my|the|his|her|our) (?:meter|monitor|oximeter|machine|gadget)': oxygen
  '(?<!inr )(?<!ketone )\bmeter (?:says|reads|shows) (?=[0-3]\.[0-9]\b)': 'glucose '
  '\bmy (?=(?:thumb|finger) leaves)': 'a '
  '(?<=weeks) (?=with (?:my|our) (?:first|second|third|fourth|twins)(?: baby| child)?(?:[,.]| and))': ' pregnant '
  '\bext(?:\.|l|ern)? (?=rot)': 'externally '
  '\bint(?:\.|l|ern)? (?=rot)': 'internally '
  '(?<=(?:ext|int) )rot(?:\.|n|d)?(?![a-z])': rotated
  '\b(?:diabetes(?: mellitus)?|dm)[ ,:(-]{1,3}(?:type )?(?:2|ii)\b(?! ?(?:x|y|mo|w|d(?:ay)?s?\b|[-/.][0-9]))|\bt2 dm\b': type 2 diabetes
  # "Frequency" alone is of urine.
  '\b(?:increas(?:ed|ing) )?frequency(?= of (?!urin|mict|pee|wee\b|void|pass|pu\b))|\bwith increasing frequency\b': more often
  '(?:^|(?<=[.;\n] )|(?<=\n)|(?<=pain )|(?<=ache ))(?:has |does )?not woken (?:her|him|them|pt|patient)(?: up)?\b': never wakes me
  '\b(exposure|exposed|contact) (to|with) an? (?:person|individual|patient|child|man|woman)\b': '\1 \2 someone'
  '\bheart burn\b': heartburn
  '\b(?:(?:hard|difficult) to see|(?:problems?|trouble|difficulty|difficulties)(?: in)? seeing) things\b': difficulty seeing
  '\b(?:feels?|feeling) (?:very |so )?cold (?:even )?when (?:others|other people|everyone else|everybody else) (?:is|are|feels?) (?:hot|warm|comfortable|fine)\b': cold intolerance
  '\b(feels?|felt|feeling|am|is|so|very) week\b': '\1 weak'
  '\bi fell (?=(?:an? )?(?:pain|stiff|sick|dizzy|weak|tired|cold|hot|numb|sharp|burning))': 'i feel '
  '\bworsening (?=dyspn|breathless|shortness of|sob\b)': 'progressive '
  '\bperiod (?:stopped|finished|ended)(?= (?:last week|yesterday|today|this week|(?:[0-9]|a few|two|three) days? ago))': last period
  '\b(?:do not|don.?t|does not|doesn.?t) walk (?:a lot|much|far)\b': walk little
  '\b(abdo?|abdominal) dist\b': abdominal distension
  '\binc\.?(?= (?:sob|wob|freq|thirst|pain|confus|cough|sputum|swell|wheez))': increased
  '\bdec\.?(?= (?:app|po\b|oral|urin|uo\b|rom\b|sens|power|mobil|energy|hear|vis|intake))': decreased
  '\b(?:dec(?:reased)?|poor|reduced) app\b': poor appetite
  '\bas (?:if|though) there (?:is|was|were) (sand|grit)\b': 'like \1'
  '\b(?:cut|slit|slashed) (?:both )?(?:of )?(?:her|his|my) wrists\b': self harm, laceration
  '\b(pain|ache|headache|cough|itch|itching|symptoms?) (?:never|do(?:es)? ?n[o''’]t|did ?n[o''’]t) (?:wakes?|woke|awakens?) (?:her|him|them)(?: up)?\b': '\1 never wakes me'
  '\bit (?:never wakes (?:her|him)(?: up)?|does ?n[o''’]t wake (?:her|him)(?: up)? (?:at night|from sleep))\b': it never wakes me
  '\b(?:in )?(?:her|my|the) ([0-9]{1,2})(?:st|nd|rd|th) week of (?:gestation|pregnancy)': '\1 weeks gestation'
  '\b(drinking|drinks) and (?:urinat|pee|wee)[a-z]* (?:a lot|more|excessively|too much)': 'excessive thirst and excessive urination'
  '\be\.g\.?,?|\beg\b|(?<=symptoms )\(|(?<=signs )\(|(?<=features )\(|(?<=flags )\(|(?<=sx )\(': ' such as '
  '\bincl\b\.?': including
  '\b(heat|cold) ?(or|and|/) ?(heat|cold) intolerance\b': '\1 intolerance \2 \3 intolerance'
  '\b(?:settles|resolves|subsides|eases|disappears|relieved|stops|goes away) (?:in |within |after |< ?)*(?:[0-9]+|a few|few|five|ten) ?min[a-z]* (?:with|of|w/|on|by) rest': relieved by rest
  '\brad\.?(?= (?:to|down|into)\b)': radiating
  '\b(pv|vaginal|ear|eye|nasal|penile|urethral|nipple) d/c\b': '\1 discharge'
  '\b(?:conc (?:is )?poor|poor conc)\b': poor concentration
  '\butis? ?x ?[2-9]\b': recurrent utis
  '\bthumping head\b': throbbing headache
  '\bnever (?:been|felt) this (ill|sick|unwell|poorly)\b': 'never felt so \1'
  '\b(?:looks?|like i.?m|like i am) (?:about )?(?:[3-9]|three|four|five|six|seven|eight|nine) months pregnant': bloated
  # A week's drinking, well past any guideline.
  '\b(?:(?:1[5-9]|[2-9][0-9]|[1-9][0-9]{2}) ?(?:units?|u)(?: of (?:alcohol|etoh))?|> ?14 units|(?:2[0-9]|[3-9][0-9]) (?:beers|pints))(?: ?/ ?| (?:a|per|each|every) )(?:week|wk)\b': heavy alcohol use
  '\b(?<=he was )born at (?:2[2-9]|3[0-6]) weeks(?: of)?(?: gestation)?': born premature
  '\b(?:periods?|cycles?|menses|menstruation) (?:(?:usually|now|only) )?(?:comes?|occurs?|are|is) every (?:(?:3[6-9]|[4-9][0-9])(?:(?: to |-)[0-9]{2})? days|[2-6](?:(?: to |-)[3-6])? months)': irregular periods
# Letters that stand for a side before a part of the body.
initials: {r: right, l: left}
# Patterns that make British spellings American, and "wheezier" "wheezy", before stemming.
spelling:
  '(?<=[a-z]{3}[zhfts])ier$': 'y'
  '(?<=[a-z])ae(?=[a-z])': e
  '^oe(?=[a-z])': e
  '(?<=[hnfc])oe(?=[a-rt-z])': e
  '(?<=[a-z]{2})our(?=s?$|ed$|ing$|ation$|less$)': or
  '(?<=[a-z]{4})is(?=e[ds]?$|ing$|ation$)': iz
  '(?<=[a-z]{2}[tb])re(?=s?$)': er
# Words whose stem is another word with another meaning.
unstemmed: [agonal, retractions, inhaler, chilling, banging, fuming, stroking, elbowed, unreality, testes, streaming,
    armful, armfuls, handful, handfuls, mouthful, mouthfuls, earful, teething, biology, irritable, irritability, burned,
    burnt, severity, intensity, travels, localised, running, cutting, extremely, extremity, extremities, awfully,
    terribly, increasingly, sores, burning, tearing, tears, winded, fitting, fits, straining, positive, spotting, spots,
    hives, tired, fainted, fainting, smoking, clubbing, typing, pacing, swelling, shaking, guarding, grunting, soiling,
    hacking, drained, stressed, flushed, flushing, jarred, wrenched, tripped, hunting, sedated, acidity, generally,
    generalised, generalized, being, evening, evenings, lately, hardly, shortly, nearly, lightly, periodic,
    periodically, bowels, gassy, boil, blinding, heading, backed, backing, handed, facing, faced, sided, armed, footing,
    news, animal, organic, lower, lowered, runs, aids, piles, shingles, patient, missing, glasses, contacts, coldness,
    stuffed, wheals, mania, rambling, balding, addicted, slowness, urgency, frequency, depressed, hurling, numbers,
    number, stones, productive, operation, personality, waters, nursery, miner, trots, burrows, tingles, constitutional,
    edgy, passing, useless, weekly, daily, several, pregnancies, fasting, tinge, tinged, meningitis, filling, panting,
    glassed, knifed, seasonal, voices, stiffness, falls, worry, sleepiness, aggression, monthlies, hourly, rested,
    tensing, faintness, prematurity, answering, bits, bloods, forgetful, forgetfulness, boiling, boiled, chilli,
    chillies, chili, exhaust, blues, aroused, tear, scraping, scrapes, pasty, unrelated, meningismus]
# Words that alone never mean a finding, though a phrase list may hold them.
vague: [duration, onset, severity, rambling, pacing, playful, nickel, edibles, hacking, alte, dib, pem, jarred,
        seems to be having a heart attack, seems to be having a stroke, seems to be having a dangerous allergic reaction,
        suspects an illness that cannot wait, seems close to death, dangerous ketone reading]
