region: general
findings:
  muscle_twitching_eyelid:
    parent: muscle_twitching
    region: eyes
    name: Eyelid myokymia
    lay: A flickering eyelid
    ask: Is the twitch only in an eyelid?
    help: The lid flutters for seconds or minutes, and the rest of the face is still.
    rate: 0.15
    phrases: [twitching eyelid, eyelid keeps twitching, eye keeps twitching, eyelid flutters, eyelid is jumping,
        eyelid flickers, eyelid quivers, eyelid spasm, myokymia, twitchy eye, eyelid twitch, eye twitch,
        eyelid will not stop flickering, eyelid will not stop twitching, eye will not stop twitching, eye is jumping,
        eyelid jumping, eyelid pulsing, blepharospasm]
    cues: [eyelid, lid, eye, under eye]
  odd_coloured_urine_or_stool:
    region: belly
    name: Discoloured urine or stool
    lay: Wee or poo of an odd colour
    ask: Has your wee or poo turned an odd colour?
    help: Such as orange, green, blue or purple.
    rate: 0.002
    phrases: [green poo, green poop, green stool, blue poop, purple poop, orange poop, orange urine, orange pee,
        bright yellow urine, neon yellow pee, green urine, beeturia, blue urine, fluorescent urine, purple stool,
        orange stool, neon urine, blue green urine, poo is a funny colour, pee is a funny colour,
        poo is a weird colour, purply poo]
  colouring_food_eaten:
    kind: history
    name: Pigmented food intake
    lay: Ate beetroot or strongly coloured food
    ask: In the last two days, have you eaten beetroot or strongly coloured food?
    help: Blackberries, liquorice, dragon fruit and bright icing count too.
    rate: 0.03
    phrases: [blackberries, blueberries, black liquorice, black licorice, dragon fruit, food colouring, food coloring,
        food dye, red velvet cake, blue icing, blue frosting, red jello, hot cheetos, borscht, red slushie,
        coloured icing, ate red jelly, poo after beetroot, poo after eating beets, beetroot salad last night]
  swallowed_low_risk_substance:
    name: Low-toxicity ingestion
    lay: Swallowed a little crayon, chalk, soap or the like
    ask: Have you swallowed a small bit of crayon, chalk, play dough or hand soap?
    help: Silica gel counts too. Medicines, cleaners, laundry pods, batteries and water beads do not.
    rate: 0.0005
    phrases: [ate a crayon, ate play dough, ate playdoh, ate silica gel, swallowed silica gel, ate soap,
        swallowed bubble mixture, swallowed chewing gum, swallowed gum, ate paper, swallowed shampoo, chewed a crayon,
        ate plasticine, drank bubble bath, licked soap, ate lipstick, ate sand, ate glue stick, drank shampoo,
        ate chapstick, do not eat packet, silica gel, ate silica packet, mouthful of play doh, ate play doh,
        silica packet, silica sachet, silica beads, do not eat sachet, packet that says do not eat, ate dog food,
        ate cat food, ate a sticker, ate finger paint, ate nappy cream, ate sudocrem, ate vaseline, ate lip balm,
        ate a bit of candle, sucked a felt tip, drank bath water, licked deodorant, silica gel packet,
        silica gel beads, silica gel sachet]
  contraception_failed:
    region: pelvis
    name: Unprotected sex with a risk of unwanted pregnancy
    lay: Worried about pregnancy after unprotected sex
    ask: In the last five days, have you had sex that could lead to an unwanted pregnancy?
    help: A split condom or missed pills count.
    rate: 0.001
    asked: false
    applies: {sex: female, min_age: 10, max_age: 58}
    phrases: [morning after pill, emergency contraception, emergency contraceptive, need plan b, take plan b, ellaone,
        levonelle, condom split last night, condom broke last night, condom came off last night,
        condom burst last night, condom split yesterday, condom broke yesterday, condom just broke, condom just split,
        forgot to use a condom, unprotected sex last night, unprotected sex yesterday, did not pull out]
  nettle_contact:
    region: skin
    name: Nettle sting
    lay: Stung by nettles
    ask: Have you brushed against stinging nettles?
    help: The skin stings at once, then comes up in small itchy bumps.
    rate: 0.0005
    asked: false
    phrases: [stung by nettles, nettle sting, stinging nettles, fell in nettles, fell into nettles,
        walked through nettles, brushed against nettles, patch of nettles]
  stopped_caffeine:
    kind: history
    name: Recent caffeine cessation
    lay: Cut out coffee or energy drinks this week
    ask: In the last week, have you stopped or cut down coffee, tea or energy drinks?
    rate: 0.01
    phrases: [gave up coffee, quit coffee, cut out coffee, stopped drinking coffee, gave up caffeine, quit caffeine,
        cut out caffeine, switched to decaf, caffeine withdrawal, skipped my coffee, missed my coffee,
        quit energy drinks, gave up energy drinks]
  short_sleep:
    kind: history
    name: Insufficient sleep
    lay: Late or broken nights
    ask: Have late nights, work or caring for someone cut your sleep short?
    help: Most adults need seven hours or more.
    rate: 0.15
    phrases: [sleep deprived, sleep deprivation, late nights, staying up late, all nighter, lack of sleep,
        not getting enough sleep, up all night with the baby, few hours of sleep, only five hours sleep,
        only four hours sleep, burning the candle, stayed up all night, skimping on sleep, short on sleep,
        going to bed late, baby keeps me up]
  abdominal_pain_during_exercise:
    parent: abdominal_pain
    region: belly
    name: Exercise-related abdominal pain
    lay: Pain in the side only while exercising
    ask: Does the pain come only while you exercise, and go within minutes of stopping?
    help: Runners call this a stitch.
    rate: 0.01
    phrases: [side stitch, stitch in my side, stitch when running, stitch when exercising, runner's stitch,
        side cramp when running]
    cues: [when running, while running, when i run, while jogging, during exercise, when cycling, when swimming,
        during sport]
  poison_ivy_contact:
    kind: history
    name: Toxicodendron contact
    lay: Touched poison ivy, oak or sumac
    ask: In the last two weeks, could you have touched poison ivy, oak or sumac?
    help: These plants grow in North America and East Asia. Their oil also clings to pets and clothes.
    rate: 0.003
    phrases: [poison sumac, touched poison ivy, brushed against poison ivy, exposed to poison ivy, touched poison oak,
        urushiol, clearing brush, pulling weeds, brushed poison oak, walked through poison ivy, cleared vines,
        toxicodendron, poison oak, poison ivy, three leaves, three leaf plant, three leaved vine, pulling vines,
        clearing vines]
  cosmetic_procedure:
    kind: history
    name: Recent cosmetic procedure
    lay: A recent beauty injection or operation
    ask: Have you had a beauty injection or operation in the last month?
    help: Fillers, wrinkle jabs, implants and fat removal all count.
    rate: 0.004
    phrases: [botox, dermal filler, lip filler, liposuction, tummy tuck, butt lift, cosmetic surgery, facelift,
        breast augmentation, boob job, nose job, rhinoplasty, cheek filler, filler injections, chemical peel,
        abdominoplasty]
  novel_drug_use:
    kind: history
    name: Novel psychoactive substance use
    lay: Took a party drug or an unknown street drug
    ask: Have you lately taken a party drug, or a street drug that you did not know?
    help: Laughing gas, ketamine and man-made cannabis count.
    rate: 0.004
    phrases: [synthetic cannabis, synthetic cannabinoid, legal high, laughing gas, nitrous oxide, whippets, ghb,
        ketamine, poppers, kratom, unknown pill, smoked spice, smoked k2, party pills, designer drug, nangs,
        nos balloons, research chemical, synthetic weed]
