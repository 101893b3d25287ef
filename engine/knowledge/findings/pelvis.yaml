region: pelvis
findings:
  bladder_irritation:
    kind: group
    name: Bladder irritation
    rate: 0.02
    details:
      dysuria:
        name: Dysuria
        lay: Pain or burning when peeing
        ask: Does it burn or hurt when you pee?
        help: A sting or burn as the pee comes out, or just after.
        rate: 0.25
        combine: [pain + urine, burning + urine, stinging + urine]
        phrases: [burning when i pee, burns when i pee, hurts to pee, painful urination, burning urination,
            stings when i wee, stinging when peeing, pain when peeing, pain on urination, burning on urination,
            burning when urinating, pain passing urine, burning when passing urine, burning micturition, hurts to wee,
            peeing razor blades, burning pee, stinging wee, painful to pee, burns to pee, hurts when i pee,
            cries when weeing, pain when urinating, burning with urination, pain with urination,
            discomfort when urinating, burning sensation when peeing, burning sensation when urinating, stings to pee,
            painful peeing, urine burns, burning while peeing, peeing glass, peeing fire, peeing acid, peeing needles,
            like razor blades when i pee, scalding urine, scalding when passing water, wee nips, smarts when i pee,
            screams when peeing, cries when passing urine, uncomfortable to pee, uncomfortable urination,
            pain at end of stream, burning at end of stream, strangury, dysuric, ouch when weeing, wee feels hot,
            hurts to go number one, burns when i go to the bathroom, stings when i go to the loo,
            irritation when peeing, burning on voiding, cries when wetting nappy, cries on passing urine,
            burning sensation during micturition, painful voiding, burning during voiding, stung when i had a wee,
            stung to wee, stung to pee, stung when i peed, nips when i wee, stingy wee, ouch when i pee,
            urethral burning, cries when she wees, cries when he wees, cries every time she wees,
            cries every time he wees, holds herself when weeing, burning when pus]
      urinary_frequency:
        name: Urinary frequency
        lay: Peeing more often than usual
        ask: Are you peeing more often than usual?
        help: Many more trips to the toilet, even if little comes out.
        rate: 0.55
        phrases: [frequent urination, peeing a lot, peeing all the time, weeing a lot, keep needing to pee,
            keep needing a wee, urinating frequently, peeing more often, peeing every hour, always need to pee,
            passing urine more often, frequency of micturition, peeing constantly, urinating more often,
            weeing more often, little and often, frequent peeing, have to pee all the time, need to pee often,
            frequency of urination, urinating a lot, peeing more than usual, increased urination, peeing frequently,
            need to wee all the time, frequency and urgency, urinating more, dysuria and frequency,
            frequency and dysuria, increased urinary frequency, pollakiuria, peeing every few minutes,
            peeing every half hour, peeing every 30 minutes, peeing every 20 minutes, can't stop peeing,
            forever needing a wee, in and out of the loo to wee, frequent trips to pee, frequent small voids,
            constantly need to urinate, keep having to pee, keep going for a wee, need to pee again, peeing nonstop,
            peeing twice as often, peeing all day, weeing loads of times, urgency and frequency, daytime frequency,
            spending a penny more, wee every half hour, need the loo to wee every hour, frequency,
            goes twenty times a day, goes to the bathroom very often, increased number of voids,
            frequent trips to the bathroom, urinating many times a day]
      urinary_urgency:
        name: Urinary urgency
        lay: A sudden, strong need to pee
        ask: Do you get a sudden, strong need to pee?
        help: It is hard to wait.
        rate: 0.3
        applies: {min_age: 3}
        phrases: [urgency, urgent need to pee, urge to pee, urge to urinate, rush to pee, desperate to wee,
            can't hold pee, bursting for a wee, urgent need to urinate, urgency to urinate, urge to wee,
            have to pee right away, can't wait to pee, can't hold my wee, dash to pee, run to the toilet to pee,
            busting for a wee, sudden need to pee, pressing need to urinate, need to pee immediately,
            need to wee urgently, compelling desire to void, desperate for a pee, can't hold bladder, bladder urgency,
            gotta pee right now]
  nocturia:
    name: Nocturia
    lay: Getting up at night to pee
    ask: Do you get up more than once a night to pee?
    help: The need to pee is what breaks sleep.
    rate: 0.025
    applies: {min_age: 5}
    phrases: [peeing at night, waking to pee, up at night to wee, night time urination, wake up to urinate,
        urinating at night, getting up to pee, up all night peeing, waking up at night to pee,
        getting up at night to urinate, bladder wakes me, up in the night for the loo, up at night to use bathroom,
        get up at night for toilet, wakes to void, nocturnal frequency, nightly trips to toilet,
        pee several times a night, pee three times a night, pee twice a night, pee 3 times a night, pee 4 times a night,
        pee four times a night, out of bed to wee, peeing through the night, nycturia, gets up to the bathroom at night,
        sleep interrupted by need to urinate, gets up to void, excessive urination at night]
  polyuria:
    name: Polyuria
    lay: Passing large amounts of pee
    ask: Are you passing much larger amounts of pee than usual?
    help: A full bladder each time, or much heavier nappies.
    rate: 0.003
    phrases: [excessive urination, large volumes of urine, passing lots of urine, peeing loads, peeing buckets,
        large amounts of urine, very heavy nappies, soaking through diapers, increased urine output,
        peeing like a racehorse, peeing gallons, peeing litres, peeing huge amounts, copious urine, high urine output,
        polyuric, peeing large amounts, flooding nappies, more wet nappies than usual, producing more urine,
        big volumes of pee, copious dilute urine]
    kind_of: urinary_frequency
  blood_in_urine:
    name: Haematuria
    lay: Blood in pee
    ask: Have you seen blood in your pee?
    help: It may look pink or red. Do not count period blood.
    rate: 0.002
    flag: today
    simpler: Is the pee red or pink?
    settled_by: {detail: blood_in_urine_after_beetroot, level: self_care}
    combine: [blood + urine, red + urine]
    phrases: [hematuria, blood in urine, peeing blood, bloody urine, red urine, pink urine, blood in wee, pink pee,
        red pee, urine is red, urine is pink, blood when i pee, weeing blood, gross hematuria, frank haematuria,
        blood tinged urine, urinating blood, pissing blood, pee is pink, pee is red, rose coloured urine,
        pinkish urine, urine like red wine, urine like cranberry juice, rusty urine, blood stained urine,
        macroscopic haematuria, visible haematuria, blood at end of stream, blood in my water, blood after peeing,
        pee tinged with pink, toilet water red after peeing, peed blood, peed red, peed bright red, weed blood,
        bright red water, red water when I pee, passing red water, urine like rose, urine like rosé, urine like ribena]
    details:
      blood_in_urine_painless:
        name: Painless haematuria
        lay: Blood in pee with no pain
        ask: Does the blood in your pee come with no pain at all?
        help: No burning, and no pain in the side or belly.
        rate: 0.25
        phrases: [painless hematuria, painless blood in urine, peeing blood without pain, painless gross hematuria,
            painless frank haematuria]
        cues: [painless, no pain, without pain, doesn't hurt, without discomfort, no burning, asymptomatic, not sore,
            pain free, not associated with pain, no pain at all]
      blood_in_urine_after_beetroot:
        name: Red urine only since eating beetroot
        lay: Pink pee only since eating beetroot
        ask: Did the colour only start within a day of eating beetroot?
        help: Beetroot can turn pee pink for a day or two. Say no if you had it before, or if there are clots.
        rate: 0.01
        phrases: [pink pee after beetroot, pink pee after eating beetroot, red pee after beetroot,
            pink pee after beets, pink pee after eating beets]
        cues: [beetroot, beets, beet juice, ate beetroot, beetroot juice, roasted beets]
      blood_in_urine_clots:
        name: Haematuria with clots
        lay: Blood clots in pee
        ask: Are there blood clots in your pee?
        help: Dark red lumps or strings.
        rate: 0.06
        phrases: [clots in urine, peeing clots, clots in wee, blood clots in urine, clot haematuria, peeing thick clots]
        cues: [clots, lumps, stringy bits, worm like, chunks, jelly bits]
  cloudy_smelly_urine:
    name: Cloudy or offensive urine
    lay: Cloudy or smelly pee
    ask: Is your pee cloudy, or does it smell bad?
    help: It looks milky or smells much stronger than usual.
    rate: 0.006
    phrases: [cloudy urine, smelly urine, foul smelling urine, strong smelling urine, cloudy pee, smelly wee,
        smelly pee, cloudy wee, urine smells, pee smells, urine is cloudy, pee is cloudy, malodorous urine,
        offensive urine, murky urine, turbid urine, pus in urine, wee smells, stinky pee, pee stinks, urine reeks,
        milky urine, fishy urine, pungent urine, strong urine, urine odour, foul urine, hazy urine, whiffy wee,
        urine smells of ammonia, sediment in urine, bits in urine, cloudiness of urine, funky smelling pee, wee pongs,
        nappies smell strong, smelly wet nappies, strong smelling nappies, urine has strong odour, bad odor of urine]
  dark_urine:
    name: Dark urine
    lay: Dark pee
    ask: Is your pee much darker than usual?
    help: Deep yellow, orange or amber.
    rate: 0.008
    phrases: [dark wee, urine is dark, pee is dark, concentrated urine, dark yellow urine, amber urine, darker urine,
        dark coloured urine, dark colored urine, deep yellow pee, darkening of urine, urine has darkened,
        pee like apple juice, honey coloured urine, dark orange pee, urine darker than usual, deep yellow urine,
        urine stains nappy, urine stains the diaper, dark yellow nappies, high coloured urine, discoloration of urine,
        discoloured urine, wee darker than normal, pee is darker than usual, choluria, change in urine colour]
  cola_urine:
    name: Cola-coloured urine
    lay: Pee that is brown like cola
    ask: Is your pee brown, like cola or black tea?
    help: Dark yellow does not count.
    rate: 0.0005
    flag: today
    simpler: Is the pee dark brown?
    phrases: [cola colored urine, tea coloured urine, tea colored urine, brown urine, brown pee, coke coloured urine,
        urine is brown, smoky urine, black urine, pee looks like coke, urine like tea, pee like cola, pee like coffee,
        pee like iced tea, urine like guinness, dark brown urine, brownish urine, reddish brown urine,
        pee like root beer, coca cola urine, port wine urine, muddy urine, pee like pepsi, urine the colour of coke,
        urine came out the colour of coke, urine like coke, urine like pepsi, urine like root beer,
        mahogany coloured urine, mahogany urine]
  frothy_urine:
    name: Frothy urine
    lay: Foamy pee
    ask: Is your pee very foamy?
    help: The froth is thick and stays in the toilet.
    rate: 0.001
    phrases: [foamy urine, bubbly urine, frothy pee, frothy wee, bubbles in urine, urine is foamy, urine is frothy,
        foam in toilet after peeing, froth on urine, pee foams, pee like beer foam, sudsy urine, soapy looking urine]
  weak_stream:
    name: Poor urinary stream
    lay: A weak or slow flow of pee
    ask: Is your pee slow to start, or is the flow weak?
    help: It may stop and start, or dribble at the end.
    rate: 0.008
    phrases: [weak stream, weak urine stream, poor flow, weak flow, hesitancy, slow stream, trouble starting to pee,
        straining to pee, dribbling after peeing, terminal dribbling, difficulty urinating, trouble peeing,
        stream stops and starts, poor stream, difficulty starting urination, takes ages to pee,
        difficulty passing urine, straining to urinate, stream is weak, post void dribbling, pee trickles,
        only a trickle, urine dribbles out, slow flow of urine, reduced urinary stream, decreased force of stream,
        weaker stream, thin stream, intermittent stream, interrupted stream, stop start flow, wait for pee to start,
        hard to start peeing, difficulty initiating urination, trouble starting stream, push to pee,
        slow to start peeing, takes a long time to urinate, poor urine flow, postmicturition dribble,
        no pressure when i pee, flow is weaker, feeble stream, only a dribble, comes out in dribbles,
        poor urinary stream, difficulty initiating micturition, straining to void, waterworks are slow, weak dribble,
        slow waterworks, diminished calibre of stream, diminished caliber of stream, reduced calibre of stream,
        strain to void, flow is feeble, flow stops and starts, waiting at the urinal]
  urine_spraying:
    name: Split urinary stream
    lay: Pee that sprays or splits
    ask: Does your pee spray or split into two streams?
    help: It happens most times you go.
    rate: 0.002
    phrases: [split stream, spraying urine, forked stream, pee goes sideways, pee goes in two directions,
        stream sprays, splayed stream, double stream]
  grit_in_urine:
    name: Passage of urinary gravel
    lay: Grit or small stones in the pee
    ask: Have you passed grit or small stones in your pee?
    help: They may look like sand.
    rate: 0.0005
    phrases: [gravel in urine, passed a stone, sand in urine, peed out a stone, crystals in urine, gritty urine,
        little stones in pee]
  incomplete_emptying:
    name: Incomplete bladder emptying
    lay: A bladder that does not feel empty
    ask: Does your bladder still feel full after you pee?
    help: It feels as if some is left behind.
    rate: 0.006
    applies: {min_age: 4}
    phrases: [incomplete emptying, bladder doesn't empty, can't empty bladder fully, bladder never feels empty,
        still need to pee after going, incomplete voiding, bladder still feels full, not emptying bladder,
        bladder doesn't feel empty, not finished after peeing, can't fully empty bladder, urine left behind,
        need to go again straight after peeing, double voiding, residual urine sensation,
        never fully empty after peeing, bladder not completely empty, incomplete bladder emptying, more pee left,
        never feel empty after peeing, not emptied bladder, not emptied properly, not emptying properly]
  urinary_retention:
    name: Urinary retention
    lay: Not able to pee, with a full bladder
    ask: Are you unable to pee, even though your bladder feels full?
    help: Nothing, or only drops, for hours despite trying hard.
    rate: 0.0004
    flag: emergency
    simpler: Do you need to pee, but none will come out?
    phrases: [can't pee, can't urinate, unable to urinate, unable to pass urine, can't pass urine, can't wee,
        unable to void, unable to pee, inability to urinate, in retention, can't pass water, pee won't come out,
        haven't been able to pee, not able to urinate, can't get any pee out, can't pass a drop,
        bladder full but nothing comes, bursting but can't go, retaining urine, bladder won't empty at all,
        failure to void, can't take a leak, nothing comes out when i try to pee, can't squeeze out any urine,
        retention of urine, no pee will come out, unable to pu, can't pu, acute retention,
        only a drip despite a full bladder, desperate to pass water but cannot, desperate to pee but nothing,
        only passing drops, bursting but nothing comes, desperate to pee but cannot, needs to pee but cannot,
        bladder is full and cannot go, bladder full and nothing comes, straining and not a drop, catheter blocked,
        catheter not draining, catheter stopped draining, catheter bag empty, trying to pee and nothing comes,
        drips despite urge, drops despite urge, dribbles despite urge, only drips despite trying,
        strong urge but nothing comes, bladder feels about to burst, not passed more than drops,
        not passed more than drips, cannot pass more than drops, cannot manage more than drops,
        not managed more than drops, not managed more than drips, not managed more than a dribble,
        not passed more than a dribble, only manages a few drops, cannot pee at all, bursting and cannot go,
        trying to pee for hours, clots and now it is blocked, clots and cannot urine, not able to pass his water,
        cannot pass his water]
  urinary_incontinence:
    name: Urinary incontinence
    lay: Leaking pee
    ask: Do you leak pee without meaning to?
    help: Anything from a few drops to a full wetting.
    rate: 0.01
    applies: {min_age: 4}
    phrases: [leaking urine, wetting myself, wet myself, peed myself, bladder leakage, incontinence, weak bladder,
        urine leakage, leaking wee, incontinent of urine, daytime wetting, wetting herself, wetting himself,
        bladder leaks, pee accidents, wet my pants, wetting pants, wets knickers, peed my pants, losing urine,
        involuntary urination, involuntary loss of urine, urine escapes, can't control pee, can't control bladder,
        wetting accidents, urinary accidents, leaky bladder, pee leaks out, poor bladder control, pads for leaks,
        daytime enuresis, accident after accident, having wee accidents]
    details:
      urinary_incontinence_stress:
        name: Stress incontinence
        lay: Leaking pee with a cough or sneeze
        ask: Does pee leak when you cough, sneeze, laugh or jump?
        help: It comes in a small spurt.
        rate: 0.35
        phrases: [leak when i cough, leak when i sneeze, pee when i sneeze, pee when i laugh, leak when i run,
            wee when i cough, leak when i laugh, leak when i jump, leak when lifting, leak on trampoline,
            stress leakage, leakage when lifting]
        cues: [cough, sneeze, laugh, jump, exercise, lifting, running, trampoline, straining, exertion, bending,
            standing up, valsalva]
      urinary_incontinence_urge:
        name: Urge incontinence
        lay: Leaking pee before reaching the toilet
        ask: Does pee leak before you can reach the toilet?
        help: A sudden strong need comes first.
        rate: 0.35
        phrases: [leak before reaching toilet, can't get to toilet in time to pee, urgency incontinence,
            wet myself on way to toilet, leak with urge, can't make it to toilet to wee, urge leakage,
            key in the door leak, cannot make it to the bathroom in time, cannot reach the toilet in time,
            leaks on the way to the bathroom, leaks before reaching the toilet, wets before reaching the toilet]
        cues: [in time, before reaching toilet, sudden urge, on way to toilet, don't make it, can't make it,
            before i get there, running water, no warning, strong urge]
      urinary_incontinence_new_unaware:
        name: New insensate incontinence
        lay: New leaking of pee without feeling it
        ask: Have you newly started leaking pee without feeling it?
        help: There is no warning, and no sense of the bladder filling.
        rate: 0.02
        phrases: [loss of bladder control, lost control of bladder, overflow incontinence, can't feel bladder,
            loss of bladder sensation, can't tell when bladder is full, can't feel urine passing,
            wet myself without knowing, don't know when i'm peeing, no sensation of bladder filling,
            insensate incontinence, cannot feel pee coming out, cannot tell when I pee]
        cues: [without feeling, without realising, without realizing, without noticing, unaware, can't feel,
            without knowing, didn't feel, didn't notice, didn't realise, no sensation]
      urinary_incontinence_dribbling:
        name: Continuous or overflow leakage
        lay: Pee that dribbles all the time
        ask: Does pee dribble out all the time?
        help: It comes without a cough or a strong urge.
        rate: 0.08
        phrases: [constant dribbling of urine, overflow urinary incontinence, always damp with urine,
            continuous urine leak, dribbling of urine, overflow dribbling]
        cues: [constant, continuous, all the time, dribbling, dripping, trickling, day and night]
  bladder_pain_on_filling:
    name: Pain on bladder filling
    lay: Pain as the bladder fills
    ask: Does your bladder hurt as it fills, then ease when you pee?
    help: The pain is low in the middle of the belly.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [pain when bladder is full, bladder pain relieved by peeing, pain as bladder fills,
        bladder hurts when full, pain relieved by voiding, pain eases after peeing,
        pain better after emptying bladder, pain with full bladder, hurts to hold pee, pain on bladder filling,
        as the bladder fills, eases after voiding, relieved by voiding, better after emptying bladder]
  flank_pain:
    name: Flank pain
    lay: Pain in the side of the back, below the ribs
    ask: Do you have pain in your side or back, just below the ribs?
    help: This is where the kidneys are.
    rate: 0.005
    region: back
    applies: {min_age: 3}
    combine: [pain + flank, pain + kidney]
    phrases: [loin pain, kidney pain, pain in side, side pain, kidneys hurt, pain in flank, side hurts,
        renal angle pain, pain over kidney, pain in kidney area, back pain below ribs, flank ache, loin ache,
        pain in side and back, sore kidneys, flank discomfort, pain in back and side, costovertebral angle pain,
        kidney ache, pain around kidneys, pain in my side, pain in side of back, pain in back under ribs,
        pain between ribs and hip, ache in my side, stabbing in my side, pain in love handle, cva pain,
        kicked in the kidneys feeling, pain where kidneys are, nephralgia, loin heaviness, flank heaviness,
        flank fullness, dragging in loin, started in the loin, pain in right lumbar region,
        pain in left lumbar region, left side pain, right side pain, lumbar region colic]
    details:
      flank_pain_severe:
        name: Severe flank pain
        lay: Very bad pain in the side
        ask: Is the pain in your side very bad?
        help: So bad that it is hard to do anything else.
        rate: 0.1
        phrases: [excruciating flank pain, severe loin pain, severe kidney pain, agonising pain in side,
            severe pain in side]
        cues: [severe, excruciating, agonising, agonizing, unbearable, worst, agony, intense, 10/10, 9/10,
            worse than childbirth, worse than labour, doubled over, 8/10, crippling, screaming, writhing, worst pain]
      flank_pain_to_groin:
        name: Loin to groin pain
        lay: Side pain that spreads to the groin
        ask: Does the pain in your side spread down to your groin?
        help: It may reach the testicle or vulva.
        rate: 0.04
        phrases: [flank pain radiating to groin, pain radiating to groin, loin to groin, side pain going to groin,
            pain from back to groin, back pain radiating to groin, pain shoots down to groin,
            pain spreads from side to groin, flank to groin, pain radiating to testicle,
            side round and down into testicle, down into the crown jewels, round and down into groin]
        cues: [to groin, into groin, to testicle, towards groin, to labia, to lower abdomen, down to groin,
            to scrotum, radiates to groin, round to groin, to genitals, to penis, to vulva, to bladder, to pelvis,
            round to front, inguinal, toward groin, radiating to the inner thigh, radiating anteriorly,
            goes to the groin]
      flank_pain_in_waves:
        name: Colicky flank pain
        lay: Side pain that comes in waves
        ask: Does the pain in your side come in waves?
        help: It builds to a peak, eases, then builds again.
        rate: 0.1
        phrases: [renal colic, ureteric colic, colicky loin pain, waves of pain in side, waves of flank pain]
        cues: [in waves, colicky, comes and goes, spasms, intermittent, cramping, surges, spasmodic, paroxysmal,
            waxing and waning, in bursts, like contractions, builds and eases, waves, waves of]
      flank_pain_one_sided:
        name: Unilateral flank pain
        lay: Pain in one side only, below the ribs
        ask: Is the pain in one side only?
        help: Just the left or just the right.
        rate: 0.55
        phrases: [left flank pain, right flank pain, left loin pain, right loin pain, pain in left flank,
            pain in right flank, left kidney pain, right kidney pain]
        cues: [left, right, one side, unilateral, one sided]
      flank_pain_cannot_keep_still:
        name: Restlessness with flank pain
        lay: Side pain that no position eases
        ask: Does the pain in your side make it impossible to keep still?
        help: People pace or roll about, and no position helps.
        rate: 0.04
        phrases: [writhing with flank pain, pacing with kidney pain, can't get comfortable with side pain,
            rolling around with loin pain, can't keep still with flank pain, no position helps the side pain,
            writhing in pain]
        cues: [can't keep still, can't get comfortable, writhing, pacing, can't sit still, no position helps,
            rolling around, can't find comfortable position, can't lie still, squirming, restless, thrashing,
            no comfortable position, can't stay still, constantly shifting, walking the floor, unable to settle,
            moving around constantly, cannot sit cannot lie, doing laps, rolling in pain,
            cannot find a comfortable position, pacing around, rolling about, no position relieves]
  perineal_pain:
    name: Perineal pain
    lay: Pain between the genitals and the back passage
    ask: Do you have pain between your genitals and your back passage?
    help: It may be worse when sitting.
    rate: 0.001
    applies: {min_age: 10}
    combine: [pain + perineum]
    phrases: [perineum pain, pain in perineum, pain between scrotum and anus, pain behind balls, prostate pain,
        perineal discomfort, taint pain, pain between testicles and anus, gooch hurts, sitting on a golf ball,
        pain behind scrotum, pain between vagina and anus, ache between balls and bum, prostate ache, perineal pressure,
        perineal heaviness]
  pubic_bone_pain:
    name: Symphysis pubis pain
    lay: Pain over the pubic bone
    ask: Do you have pain over the bone at the front of your pelvis?
    help: It may hurt on stairs or when turning in bed.
    rate: 0.003
    applies: {min_age: 10}
    phrases: [pubic pain, symphysis pain, pubic bone hurts, pain in pubis, pubic symphysis tenderness,
        pain at front of pelvis, grinding in pubic bone]
  testicular_pain:
    name: Testicular pain
    lay: Pain in a testicle
    ask: Do you have pain in a testicle?
    help: The testicles are the balls, in the bag of skin below the penis.
    rate: 0.002
    flag: today
    applies: {sex: male}
    simpler: Do the balls hurt?
    combine: [pain + testicle]
    phrases: [testicle pain, ball pain, balls hurt, sore testicle, testicle hurts, scrotal pain, pain in scrotum,
        painful testicle, sore balls, pain in balls, tender testicle, testicular tenderness, nuts hurt,
        pain in left testicle, pain in right testicle, testis pain, orchalgia, testicle is painful,
        testicle is tender, painful scrotum, testicular discomfort, bollocks hurt, sore nuts, nut pain,
        pain in ball sack, sore goolies, plums ache, nutsack hurts, orchialgia, hemiscrotal pain, painful hemiscrotum,
        epididymal pain, tender epididymis, gonad pain, family jewels hurt, knackers hurt, holding his nuts,
        holding his balls, clutching his balls, my nuts hurt, nut hurts, goolies hurt, nads hurt, walking like a cowboy]
    settled_by: {detail: testicular_pain_dull_ache, level: soon}
    details:
      testicular_pain_sudden_severe:
        name: Acute severe testicular pain
        lay: Sudden or very bad pain in a testicle
        ask: Did the testicle pain come on suddenly, or is it very bad?
        help: It came on within minutes, broke sleep, or makes walking hard.
        rate: 0.05
        flag: emergency
        simpler: Did the ball start to hurt fast, or does it hurt a lot?
        phrases: [sudden testicular pain, severe testicular pain, sudden testicle pain, severe testicle pain,
            acute scrotum, sudden scrotal pain, severe scrotal pain, twisted testicle, testicle has twisted,
            doubled over holding balls, screaming holding balls, sudden pain in nut, sudden pain in nuts]
        cues: [sudden, suddenly, severe, excruciating, woke, out of nowhere, unbearable, agony, abrupt, intense,
            all at once, acute onset, worst, doubled over, without warning, 10/10, 9/10, screaming, instantly,
            so much, threw up with the pain]
      testicular_pain_gradual:
        name: Gradual testicular pain
        lay: Testicle pain that built up over days
        ask: Did the testicle pain build up slowly, over a day or more?
        help: It began mild and grew.
        rate: 0.35
        phrases: [gradual testicle pain, gradual scrotal pain, testicle pain building over days,
            slowly worsening testicle pain, gradual onset testicular pain]
        cues: [gradual, gradually, slowly, over days, over few days, built up, crept up, insidious, little by little,
            progressively, building, over a week]
      testicular_pain_dull_ache:
        name: Dull testicular ache
        lay: A dull ache or heaviness in a testicle
        ask: Is the testicle pain a dull ache or a heavy feeling?
        help: It drags, and is not sharp.
        rate: 0.35
        phrases: [aching testicle, heavy scrotum, dragging in scrotum, testicle ache, aching balls,
            heaviness in scrotum, testicle feels heavy, dragging testicle, scrotal heaviness, heaviness of scrotum]
        cues: [dull, dragging, heavy, heaviness, nagging, pulling, weighty, niggling, aching pain, achy pain,
            aching in nature, aching in character, aching type]
  scrotal_swelling:
    name: Scrotal swelling
    lay: Swelling or a lump in the scrotum
    ask: Is there a swelling or lump in your scrotum?
    help: The scrotum is the bag of skin that holds the testicles.
    rate: 0.001
    applies: {sex: male}
    combine: [swelling + scrotum]
    phrases: [swollen testicle, swollen scrotum, swollen balls, testicular swelling, testicle is swollen,
        scrotum is swollen, enlarged testicle, one testicle bigger, lump in scrotum, scrotal mass, scrotal lump,
        swollen ball sack, swollen nuts, swollen bollock, testicle getting bigger, testicle twice the size,
        one ball larger, swollen hemiscrotum, big scrotum, swollen nutsack, testicle doubled in size, swollen sac,
        hydrocele]
    details:
      testicular_lump:
        name: Testicular mass
        lay: A firm lump on a testicle
        ask: Is there a firm lump on the testicle itself?
        help: Roll it gently between finger and thumb.
        rate: 0.15
        flag: soon
        simpler: Is there a hard lump on one ball?
        combine: [lump + testicle]
        phrases: [testicular lump, lump on testicle, lump in testicle, lump on ball, hard testicle, testicle lump,
            bump on testicle, testicular nodule, lump on left testicle, lump on right testicle, lump on my nut,
            pea on testicle, hard spot on testicle, firm testicle, growth on testicle, lump on bollock,
            marble in testicle, intratesticular mass, indurated testis, testis is enlarged and indurated,
            stony hard testis]
        cues: [hard lump, firm lump, pea sized, nodule, rock hard, firm, stony]
      scrotal_swelling_soft_painless:
        name: Soft painless scrotal swelling
        lay: A soft scrotum swelling that does not hurt
        ask: Is the swelling in the scrotum soft and painless?
        help: It may feel like a small water balloon.
        rate: 0.25
        phrases: [painless scrotal swelling, fluid around testicle, transilluminates, fluid filled scrotum,
            painless swollen testicle, scrotum like a water balloon, scrotum glows with torch]
        cues: [soft, painless, fluid, water balloon, squishy, doesn't hurt, not sore, non tender, nontender,
            fluctuant, cystic, no pain]
      scrotal_swelling_bag_of_worms:
        name: Dilated scrotal veins
        lay: A scrotum that feels like a bag of worms
        ask: Does the swelling in the scrotum feel like a bag of worms?
        help: Soft, twisted veins that shrink on lying down.
        rate: 0.05
        phrases: [bag of worms, veins in scrotum, enlarged veins above testicle, lumpy veins on testicle,
            twisted veins in scrotum, varicose veins in scrotum, wormy scrotum, spaghetti in scrotum,
            dilated scrotal veins, tangle above testicle, like spaghetti above testicle]
        cues: [worms, veins, spaghetti, wormy, ropey, squiggly, tangle, disappears when lying down]
      scrotal_swelling_red_hot:
        name: Inflamed scrotum
        lay: A red, hot, swollen scrotum
        ask: Is the swollen scrotum red or hot?
        help: On darker skin it may look darker and shiny.
        rate: 0.1
        phrases: [red scrotum, hot scrotum, scrotal erythema, red swollen testicle, scrotum is red, scrotal redness,
            warm scrotum, red hemiscrotum, red ball sack]
        cues: [red, hot, warm, inflamed, angry, shiny]
      scrotal_swelling_separate_lump:
        name: Extratesticular scrotal mass
        lay: A smooth lump apart from the testicle
        ask: Is there a smooth lump that is separate from the testicle?
        help: It sits above or behind it, like a pea or grape.
        rate: 0.12
        phrases: [lump above testicle, lump behind testicle, lump next to testicle, epididymal lump]
        cues: [separate from testicle, above testicle, behind testicle, apart from testicle, on top of testicle,
            next to testicle, third testicle]
  testicle_high:
    name: High-riding testis
    lay: A testicle that has newly pulled up high
    ask: Is one testicle newly sitting higher than usual, or lying sideways?
    help: Compare it with how it normally hangs.
    rate: 0.0002
    applies: {sex: male}
    phrases: [high riding testicle, testicle is higher, testicle pulled up, horizontal lie, testicle lying sideways,
        one testicle higher, elevated testicle, testicle sitting higher, testicle riding high, retracted testicle,
        testicle drawn up, transverse lie of testis, testicle at odd angle, testicle looks twisted]
  testicle_missing:
    name: Impalpable testis
    lay: A testicle that is not in the scrotum
    ask: Is a testicle missing from the scrotum?
    help: Check in a warm bath, when the skin is relaxed.
    rate: 0.0004
    applies: {sex: male}
    phrases: [empty scrotum, only one testicle, can't feel testicle, testicle hasn't dropped, missing testicle,
        testicle not descended, impalpable testis, nonpalpable testis, absent testis, can't find testicle,
        testicle hasn't come down]
  penile_discharge:
    name: Urethral discharge
    lay: Fluid or pus from the penis
    ask: Is fluid or pus coming from your penis?
    help: It may be clear, white, yellow or green, and stain underwear.
    rate: 0.0007
    applies: {sex: male}
    combine: [discharge + penis]
    phrases: [penile discharge, discharge from penis, pus from penis, penis discharge, dripping penis,
        penis is leaking, discharge from tip of penis, discharge from urethra, drip from penis, penis oozing,
        penis dripping pus, stuff leaking from penis, gleet, meatal discharge, discharge from my dick, goo from penis,
        fluid from tip of penis, milky fluid from penis, penis weeping, stuff coming out of penis,
        pus coming out of penis]
  penile_soreness:
    name: Penile soreness
    lay: A sore, red or swollen penis
    ask: Is the end of your penis sore, red or swollen?
    help: Look under the foreskin too, if it pulls back with ease.
    rate: 0.001
    applies: {sex: male}
    combine: [pain + penis, red + penis, swelling + penis]
    phrases: [sore penis, penis pain, penile pain, red penis, swollen foreskin, sore foreskin, inflamed glans,
        sore willy, penis hurts, head of penis is red, swollen penis, red foreskin, red glans, sore glans,
        swollen glans, irritated penis, raw penis, foreskin inflamed, dick hurts, sore bell end, irritated foreskin,
        tip of penis is sore, glans erythema, penile swelling]
  foreskin_tight:
    name: Non-retractile foreskin
    lay: A tight foreskin
    ask: Is your foreskin too tight to pull back?
    help: This is normal in young boys. Never force it.
    rate: 0.001
    applies: {sex: male}
    phrases: [foreskin won't pull back, can't retract foreskin, foreskin too tight, foreskin balloons,
        can't pull foreskin back, non retractile foreskin, foreskin won't retract, foreskin won't go back,
        tight prepuce, narrow foreskin, non retractile prepuce, ballooning of foreskin, prepuce cannot be retracted,
        prepuce balloons]
  foreskin_stuck:
    name: Trapped retracted foreskin
    lay: A foreskin stuck behind the head of the penis
    ask: Is your foreskin pulled back and stuck, with the tip swollen?
    help: It will not roll forward again.
    rate: 0.0001
    flag: emergency
    applies: {sex: male}
    simpler: Is the skin of the penis stuck back?
    phrases: [foreskin stuck, foreskin won't go forward, foreskin stuck back, foreskin trapped,
        can't pull foreskin forward, foreskin is stuck behind head, foreskin won't come back down,
        foreskin won't roll forward, can't reduce foreskin, retracted foreskin stuck, tight band behind glans,
        foreskin pulled back and won't go forward, foreskin pulled back and stuck, cannot get foreskin back,
        foreskin will not go back down, foreskin will not go back over, foreskin strangling,
        foreskin back and will not, skin on penis stuck back, stuck behind the glans,
        foreskin swollen like a doughnut, foreskin tight ring behind head, foreskin pulled back and swollen,
        foreskin left pulled back, foreskin pulled back now stuck, tight ring behind glans, foreskin stuck behind,
        tight puffy ring behind the head of the penis]
    combine: [foreskin + jammed]
  prolonged_erection:
    name: Prolonged erection
    lay: An erection that will not go down
    ask: Have you had an erection for more than two hours that will not go down?
    help: It is often painful.
    rate: 5.0e-05
    flag: emergency
    applies: {sex: male}
    simpler: Has the penis stayed hard for hours?
    phrases: [erection won't go away, erection won't go down, persistent erection, erection for hours,
        erection lasting hours, priapism, hard on won't go down, erection won't subside, unwanted erection,
        erect for hours, sustained erection, painful erection for hours, boner won't go away, painful erection,
        painful erection since, cannot get rid of erection, hard for hours and it hurts, penis stays hard,
        penis stiff since, penis hard for hours, penis will not go down, erection since, still erect,
        erection lasted all night, erection all day]
  erectile_dysfunction:
    name: Erectile difficulty
    lay: Trouble getting or keeping an erection
    ask: Do you have trouble getting or keeping an erection?
    help: It happens often, not just once.
    rate: 0.01
    applies: {sex: male, min_age: 16}
    phrases: [erectile dysfunction, impotence, can't get an erection, can't get hard, can't keep an erection,
        erection problems, weak erections, losing erection, can't maintain erection, impotent, can't stay hard,
        soft erections, go soft during sex, erections don't last, difficulty achieving erection,
        difficulty maintaining erection, can't sustain erection, poor erections, can't perform in bed,
        erectile difficulty, erections not firm, sexual dysfunction, sexual problems]
  morning_erections_lost:
    name: Loss of nocturnal erections
    lay: No more morning erections
    ask: Have you stopped getting erections on waking?
    help: Think about the past few months.
    rate: 0.01
    applies: {sex: male, min_age: 18}
    phrases: [loss of morning erections, morning erections have stopped, no morning wood, no morning erections,
        absent nocturnal erections, don't wake with erections]
  penile_curvature:
    name: Penile curvature
    lay: A new bend in the penis
    ask: Has your penis developed a new bend when erect?
    help: There may be a hard patch under the skin.
    rate: 0.0003
    applies: {sex: male, min_age: 16}
    phrases: [bent penis, curved penis, penis bends, curved erection, plaque in penis, crooked erection,
        erection bends, penile deviation, kink in penis, penile curvature]
  penile_lump:
    name: Penile mass or plaque
    lay: A lump, growth or hard patch on the penis
    ask: Is there a lump, growth or hard patch on your penis?
    help: Look under the foreskin too, if there is one.
    rate: 0.001
    applies: {sex: male}
    phrases: [lump on penis, growth on penis, penile plaque, penile lump, hard patch on penis, lump on foreskin,
        lump on glans, lump on shaft]
  small_testicles:
    name: Testicular atrophy
    lay: Small or shrinking testicles
    ask: Are your testicles small, or have they shrunk?
    help: Compare them with how they used to be.
    rate: 0.001
    applies: {sex: male, min_age: 14}
    phrases: [shrinking testicles, small testes, testicles have shrunk, testicular atrophy, testicles getting smaller,
        tiny testicles, atrophic testes, small firm testes]
  blood_in_semen:
    name: Haematospermia
    lay: Blood in semen
    ask: Have you seen blood in your semen?
    help: It may look pink, red or brown.
    rate: 0.0002
    applies: {sex: male, min_age: 14}
    phrases: [hematospermia, blood in sperm, bloody semen, blood in ejaculate, blood when i ejaculate, brown semen,
        pink semen, red semen, blood in cum, rusty semen, ejaculating blood, blood stained ejaculate]
  painful_ejaculation:
    name: Painful ejaculation
    lay: Pain when ejaculating
    ask: Does it hurt when you ejaculate?
    help: Pain as semen comes out, or just after.
    rate: 0.0005
    applies: {sex: male, min_age: 14}
    phrases: [hurts to ejaculate, pain on ejaculation, pain after ejaculation, burning ejaculation, hurts when i cum,
        dysorgasmia, ejaculatory pain, painful orgasm, stings when i ejaculate, odynorgasmia]
  genital_sores:
    name: Genital ulcers
    lay: Sores or blisters on the genitals
    ask: Do you have sores or blisters on your genitals?
    help: Look on and around the penis or vulva.
    rate: 0.0008
    combine: [ulcer + genitals]
    phrases: [genital sores, sore on penis, sores on vagina, sores on vulva, ulcer on penis, vulval ulcer,
        vulvar ulcer, penile ulcer, sores down there, genital lesions, sores on labia, open sore on genitals,
        sore on foreskin, ulcer on glans, ulcer on shaft, ulcer on scrotum, raw spots on vulva, lesion on penis,
        lesions on vulva, genital erosions, cuts on labia, scabs on penis, ulcer on foreskin, open sores down below,
        penile sore, sore on glans, vulvar erosions, penile erosions]
    details:
      genital_sores_painful:
        name: Painful genital ulcers
        lay: Genital sores that hurt
        ask: Are the genital sores painful?
        help: They may sting when pee touches them.
        rate: 0.45
        phrases: [painful genital sores, painful sores on penis, painful sores on vulva, painful sores down there,
            painful sores on labia, painful genital blisters, painful blisters on labia, painful blisters on penis]
        cues: [painful, sting, burn, tender, hurt, raw, agony, excruciating, sore to touch]
      genital_sores_painless:
        name: Painless genital ulcer
        lay: A genital sore that does not hurt
        ask: Is the genital sore painless?
        help: It is often single, round and firm.
        rate: 0.15
        phrases: [chancre, painless sore on penis, painless ulcer on penis, painless genital sore,
            painless vulval ulcer]
        cues: [painless, doesn't hurt, not painful, no pain, nontender, non tender, indurated, can't feel it]
      genital_sores_blisters:
        name: Genital vesicles
        lay: Small blisters on the genitals
        ask: Did the genital sores start as small blisters?
        help: Tiny bumps of fluid, often in a cluster.
        rate: 0.2
        combine: [blister + genitals]
        phrases: [genital blisters, blisters on penis, blisters on vulva, blisters on vagina, blisters down there,
            blisters on labia, blisters on foreskin, blisters on shaft, blisters on glans, blisters on scrotum,
            water bumps on genitals]
        cues: [blisters, vesicles, cluster, fluid filled, crops, grouped, water filled, burst]
  genital_warts:
    name: Warty genital growths
    lay: Small growths on the genitals
    ask: Are there small fleshy growths on your genitals?
    help: They may be flat, or rough like a tiny cauliflower.
    rate: 0.0006
    applies: {min_age: 12}
    phrases: [genital warts, warts on penis, warts on vulva, warts down there, bumps on penis, bumps on vulva,
        bumps on genitals, anal warts, condylomata, genital bumps, cauliflower growths on genitals,
        fleshy bumps down there, warty growths on vulva, skin tags on genitals, warts on shaft, warts around anus,
        verrucous genital lesions, vaginal warts, cauliflower like lesions on genitals, warty lesions on penis,
        condyloma, warty lesions on genitals]
  genital_itch:
    name: Genital itching
    lay: Itchy genitals
    ask: Are your genitals itchy?
    help: Itching on or around the vulva, vagina, penis or scrotum.
    rate: 0.005
    combine: [itch + genitals, itch + scrotum]
    phrases: [vaginal itching, itchy vagina, itchy vulva, vulval itch, vulvar itching, itchy down there,
        itching down below, pruritus vulvae, itchy penis, itchy balls, itchy scrotum, vagina itches, itchy privates,
        itchy private parts, vulvar pruritus, itchy labia, pubic itching, vaginal itch, itching around vagina,
        itchy fanny, vagina is itchy, vaginal pruritus, itchy vag, itchy lady parts, itchy lady bits, itchy vajayjay,
        itchy front bottom, scratching down there, scratching privates, itchy foreskin, itchy glans, itchy pubes,
        itchy pubic hair, vulvovaginal itching, itchy nether regions, itchy hoo ha, thrush again,
        thrush after antibiotics, thrush is back, thrush down below, itchy bits]
  vulval_soreness:
    name: Vulval soreness
    lay: A sore, red or burning vulva
    ask: Is the skin around your vagina sore, red or burning?
    help: This outer part is called the vulva.
    rate: 0.004
    applies: {sex: female}
    combine: [pain + vulva, pain + vagina, irritated + vulva, irritated + vagina, red + vulva]
    phrases: [sore vagina, sore vulva, vaginal soreness, vaginal burning, vaginal irritation, vulvar pain, vulval pain,
        vaginal pain, red vulva, swollen vulva, swollen labia, sore down there, vulvar burning, vulvar irritation,
        vulvar erythema, vagina hurts, vaginal redness, burning down there, raw vulva, raw down there, sore fanny,
        sore lady parts, sore front bottom, vulvovaginal irritation, vulvovaginal soreness, irritated down there,
        chafed labia, inflamed vagina, red down there, raw vagina, sore lady bits, vulvodynia, vulvar vestibulitis]
  vulval_lump:
    name: Vulval lump
    lay: A lump near the opening of the vagina
    ask: Is there a lump near the opening of your vagina?
    help: It may be on one of the lips of skin around it.
    rate: 0.0006
    applies: {sex: female}
    combine: [lump + vulva, swelling + vulva]
    phrases: [lump on labia, lump on vulva, vulvar lump, labial swelling, lump near vaginal opening, cyst on labia,
        vulvar mass, swelling at vaginal opening, boil on labia, one labia swollen, marble in labia,
        lump at introitus, bartholin swelling, growth on vulva]
  vulval_white_patches:
    name: White vulval patches
    lay: White patches on the vulva
    ask: Are there white patches on the skin around your vagina?
    help: The skin may look thin, shiny or crinkled.
    rate: 0.0003
    applies: {sex: female}
    phrases: [white skin on vulva, white patches on labia, white vulvar plaques, shiny white skin down there,
        white patches down there, pale skin on vulva, porcelain white vulva, whitening of labia,
        crinkly white skin on vulva, vulval leukoplakia]
  vaginal_discharge:
    name: Abnormal vaginal discharge
    lay: Unusual discharge from the vagina
    ask: Do you have unusual discharge from your vagina?
    help: A change in its colour, smell or amount.
    rate: 0.008
    applies: {sex: female}
    combine: [discharge + vagina]
    phrases: [vaginal discharge, discharge from vagina, discharge down there, pv discharge, abnormal discharge,
        unusual discharge, more discharge than usual, discharge in underwear, discharge in knickers, leukorrhea,
        leucorrhoea, increased discharge, discharge down below, weird discharge, cervical discharge,
        discharge on panty liner, discharge in panties, goo from vagina, vagina leaking,
        heavy discharge from down there, change in my discharge, discharge from fanny, vaginal mucus,
        vulvovaginal discharge, discharge from lady parts, discharge from cervix, smelly discharge, offensive discharge]
    details:
      vaginal_discharge_thick_white:
        name: Curd-like vaginal discharge
        lay: Thick white discharge from the vagina
        ask: Is the discharge thick and white?
        help: It may be lumpy like cottage cheese, with little smell.
        rate: 0.15
        phrases: [cottage cheese discharge, thick white discharge, curdy discharge, clumpy discharge,
            lumpy white discharge, white vaginal discharge, discharge like cottage cheese, curd like discharge,
            cheesy discharge, chunky discharge, discharge like ricotta, discharge like paste, cottage cheese stuff,
            like cottage cheese, like ricotta]
        cues: [thick, white, cottage cheese, curdy, clumpy, lumpy, creamy, curd like, cheesy, chunky, ricotta, pasty,
            yeasty]
      vaginal_discharge_fishy:
        name: Fishy vaginal discharge
        lay: Thin discharge with a fishy smell
        ask: Does the discharge smell fishy?
        help: It is often thin and grey, and smells more after sex.
        rate: 0.1
        phrases: [fishy discharge, fishy vaginal odour, fishy vaginal odor, fishy smell down there,
            thin grey discharge, thin gray discharge, vaginal odor, vaginal odour, vagina smells fishy, fishy odor,
            smell like fish down there, fishy smell after sex, amine odour, discharge smells of fish,
            greyish white discharge]
        cues: [fishy, fish, grey, gray, greyish, grayish, thin, amine, off white, homogeneous,
            smell worse after intercourse]
      vaginal_discharge_yellow_green:
        name: Purulent vaginal discharge
        lay: Yellow or green discharge from the vagina
        ask: Is the discharge yellow or green?
        help: It may be frothy or look like pus.
        rate: 0.12
        phrases: [yellow vaginal discharge, green vaginal discharge, frothy vaginal discharge,
            mucopurulent cervical discharge, pus from vagina, frothy discharge, foamy vaginal discharge,
            purulent cervical discharge]
        cues: [yellow, green, frothy, purulent, pus, yellowish, greenish, mucopurulent, foamy, bubbly, like snot]
      vaginal_discharge_foul:
        name: Offensive vaginal discharge
        lay: Foul-smelling discharge from the vagina
        ask: Does the discharge smell very bad?
        help: A strong, rotten smell.
        rate: 0.1
        phrases: [smelly vaginal discharge, foul vaginal discharge, malodorous vaginal discharge, offensive lochia,
            foul smelling lochia, bad smell from vagina, smelly down there, vagina stinks, bad odour down there,
            smelly lochia, rotten smell from vagina, foul lochia, malodorous lochia, purulent lochia]
        cues: [foul, smelly, offensive, rotten, bad smell, malodorous, smells bad, unpleasant, stinks, putrid, stinky,
            rancid, reeks, bad odour, strong odour]
  vaginal_dryness:
    name: Vaginal dryness
    lay: A dry vagina
    ask: Does your vagina feel dry?
    help: It may rub or feel sore, most of all during sex.
    rate: 0.005
    applies: {sex: female, min_age: 16}
    combine: [dry + vagina]
    phrases: [dry down there, vagina is dry, dryness down below, lack of lubrication, vagina feels dry,
        poor lubrication, dry during sex, dryness during intercourse, need lube, vulvovaginal dryness, dry vulva]
  vaginal_tightening:
    name: Involuntary vaginal spasm
    lay: A vagina that tightens when anything enters
    ask: Does your vagina tighten so that nothing can go in?
    help: It can happen with a tampon, sex or an exam.
    rate: 0.002
    applies: {sex: female, min_age: 14}
    phrases: [cannot insert tampon, penetration is impossible, vagina clamps shut, vagina closes up,
        like hitting a wall during sex, vaginal spasm, can't get a tampon in, too tight for sex]
  object_left_in_vagina:
    name: Retained vaginal foreign body
    lay: A tampon or condom that may be left inside
    ask: Could a tampon or condom have been left inside?
    help: You may not recall taking it out.
    rate: 0.0005
    applies: {sex: female, min_age: 10}
    phrases: [lost tampon, tampon stuck, condom stuck inside, forgot to take tampon out, can't find tampon,
        tampon left in, condom came off inside, can't get tampon out, vaginal foreign body]
  vaginal_bulge:
    name: Vaginal bulge
    lay: A bulge coming down in the vagina
    ask: Can you feel a bulge coming down in your vagina?
    help: It is often worse after standing or lifting.
    rate: 0.001
    applies: {sex: female, min_age: 18}
    phrases: [something coming down, bulge in vagina, something falling out of vagina, something coming out of vagina,
        sitting on a ball, vaginal protrusion, insides falling out, womb dropping, bladder has dropped,
        something protruding from vagina, ball in vagina, something hanging from vagina, bulge down below,
        cervix at opening, vaginal lump, vaginal mass, prolapse, uterine prolapse, vaginal prolapse,
        something descending, splint the vagina, vaginal splinting, mass per vaginam, introital bulge,
        mass at introitus, something coming out per vaginam, lump coming down below]
    combine: [lump + vagina]
  painful_sex:
    name: Dyspareunia
    lay: Pain during sex
    ask: Does sex hurt?
    help: Pain during sex, or just after it.
    rate: 0.005
    applies: {sex: female, min_age: 16}
    phrases: [painful sex, painful intercourse, sex hurts, pain with intercourse, pain during intercourse,
        hurts to have sex, pain after sex, sex is painful, pain with sex, discomfort during sex,
        intercourse is painful, hurts when we make love, lovemaking hurts, sex is uncomfortable,
        uncomfortable intercourse, intimacy is painful, hurts to be intimate, coital pain, sore after sex,
        avoid sex because of pain, pain with sexual activity]
    details:
      painful_sex_deep:
        name: Deep dyspareunia
        lay: Pain deep inside during sex
        ask: Is the pain during sex deep inside?
        help: It is felt low in the belly.
        rate: 0.3
        phrases: [deep pain during sex, pain with deep penetration, deep pain with intercourse,
            pelvic pain during sex, deep pelvic pain with sex, collision dyspareunia, pain on thrusting]
        cues: [deep, deep inside, thrusting, certain positions, hits something, high up, internal]
      painful_sex_at_entry:
        name: Superficial dyspareunia
        lay: Pain at the opening during sex
        ask: Is the pain during sex at the opening of the vagina?
        help: It may burn or sting, or feel too tight.
        rate: 0.35
        phrases: [pain on penetration, entry pain, painful penetration, burning during sex, introital pain,
            pain on insertion, stinging during sex]
        cues: [entry, opening, penetration, superficial, burning, entrance, insertion, going in, at the start,
            tearing, introitus]
  pelvic_pressure:
    name: Pelvic pressure
    lay: A heavy feeling low in the belly
    ask: Do you have a heavy or dragging feeling low in your belly?
    help: It feels like something pressing down.
    rate: 0.004
    applies: {min_age: 10}
    combine: [pressure + pelvis, pressure + vagina]
    phrases: [pelvic heaviness, pressure in pelvis, heaviness in pelvis, dragging in pelvis, bladder pressure,
        pressure in lower abdomen, pelvic fullness, vaginal pressure, suprapubic pressure, lower abdominal pressure,
        dragging down below, heaviness down there, bearing down sensation, weight in pelvis, heavy feeling in vagina,
        lower belly feels heavy, suprapubic fullness, dragging in vagina, pushing down in pelvis]
  vaginal_bleeding:
    name: Abnormal vaginal bleeding
    lay: Vaginal bleeding that is not a normal period
    ask: Do you have bleeding from your vagina that is not a normal period?
    help: Count spotting, and any bleeding in pregnancy or after the menopause.
    rate: 0.005
    applies: {sex: female}
    combine: [blood + vagina, blood + underwear]
    phrases: [vaginal bleeding, bleeding from vagina, pv bleeding, pv bleed, bleeding down there, bleeding down below,
        blood from vagina, abnormal uterine bleeding, bleeding vaginally, blood in knickers, blood in panties,
        bloody vaginal discharge, vaginal blood loss, uterine bleeding, bleeding like a period, bleeding from my fanny,
        blood on panty liner, bleeding from womb, bleeding from lady parts, pv loss, bleeding from the front passage,
        irregular bleeding, unscheduled bleeding, bleeding but not my period, antepartum bleeding,
        bleeding in early pregnancy, blood on my pad, bleeding in pregnancy, postpartum bleeding,
        bleeding after delivery, bleeding after birth, heavy lochia, changes pad every three hours,
        changes pad every four hours, changes pad every six hours, changes pad every few hours,
        changes pad every 3 hours, changes pad every 4 hours, changes pad every 6 hours, pregnant and bleeding,
        pregnant and losing blood, pregnant and passing blood, pregnant and passing clots, expecting and bleeding,
        bleeding and pregnant, weeks and bleeding, weeks gone and bleeding, weeks along and bleeding, miscarrying,
        having a miscarriage, losing the baby, blood between legs, bleeding between legs, bleeding since the birth,
        bleeding after giving birth, bleeding since having the baby, blood in her pants, blood in my pants,
        pregnant and blood when wipe, pregnant and there is blood, bleeding while pregnant, abnormal uterus bleeding,
        perimenopausal bleeding]
    details:
      vaginal_bleeding_heavy:
        name: Vaginal haemorrhage
        lay: Vaginal bleeding that soaks a pad every hour
        ask: Is the bleeding soaking a pad every hour, for two hours or more?
        help: Also say yes if blood is pouring out, or if pregnant and soaking any pad.
        rate: 0.03
        flag: emergency
        simpler: Is a lot of blood coming from the vagina, very fast?
        phrases: [heavy vaginal bleeding, soaking a pad an hour, soaking a pad every hour, vaginal hemorrhage,
            blood gushing from vagina, heavy pv bleeding, soaking through pads every hour,
            soaking a tampon every hour, pad every half hour, flooding through pads, two pads an hour,
            saturating pads, soaking a maternity pad, fist sized clots, profuse bleeding per vagina,
            massive vaginal bleeding, excessive vaginal bleeding, changing pads every hour,
            pregnant and bleeding heavily, pregnant and bleeding badly, pregnant and blood pouring,
            pregnant and pouring blood, pregnant and gushing blood, pregnant and lots of blood,
            weeks and bleeding heavily, birth and pouring blood, birth and bleeding heavily,
            baby and bleeding heavily, haemorrhaging after the birth, haemorrhaging after baby, is haemorrhaging,
            blood running down legs, blood gushing between legs, blood pouring between legs,
            bleeding through pads and clothes, pad every 20 minutes, pad every 30 minutes, pad every 15 minutes,
            pad every 10 minutes, clots like lemons, clots like oranges, clots size of a fist,
            clots size of an orange, clots size of a lemon, clots like tennis balls, sanitary pad every 20 minutes,
            sanitary pad every half hour, sanitary pad every hour, birth and losing loads of blood,
            baby last week and losing loads of blood, pregnant and losing loads of blood, i am flooding]
        cues: [heavy, heavily, gushing, pouring, soaking, profuse, haemorrhaging, hemorrhaging, flooding,
            soaked through, running down legs, massive, torrential, saturating, hourly]
        combine: [soaking + sanitary_pad, blood + vagina + gushing, blood + vagina + large_amount,
            blood + genitals + gushing]
      vaginal_bleeding_light:
        name: Vaginal spotting
        lay: Light bleeding or spotting from the vagina
        ask: Is the bleeding light, or just spotting?
        help: A few drops or a brown stain, less than a period.
        rate: 0.5
        phrases: [spotting, light vaginal bleeding, brown vaginal discharge, light spotting, pv spotting,
            brown spotting, pink vaginal discharge, spots of blood in underwear, smear of blood in knickers,
            serosanguineous vaginal discharge, blood tinged vaginal discharge, blood stained vaginal discharge,
            sanguineous vaginal discharge, prune juice discharge, brown bleeding, watery brown bleeding,
            bleeding like prune juice]
        cues: [light, slight, a little, few drops, scant, brown, small amount, spots, pink, smear, minimal, trace,
            when i wipe, lighter than period]
      vaginal_bleeding_between_periods:
        name: Intermenstrual bleeding
        lay: Bleeding between periods
        ask: Does the bleeding come between your periods?
        help: At a time when a period is not due.
        rate: 0.35
        applies: {min_age: 10, max_age: 56}
        phrases: [spotting between periods, breakthrough bleeding, mid cycle bleeding, metrorrhagia, imb,
            bleeding in between periods, bleeding outside of period, bleeding when not on period,
            intermenstrual spotting, bleeding midway through cycle, brown discharge between periods,
            brown spotting between periods, non menstrual bleeding, spotting in middle of cycle, mid cycle spotting,
            ovulation bleeding]
        cues: [between periods, mid cycle, between cycles, not on period, outside period, intermenstrual,
            middle of cycle, not due]
      vaginal_bleeding_after_sex:
        name: Postcoital bleeding
        lay: Bleeding after sex
        ask: Does the bleeding come after sex?
        help: Even a small amount counts.
        rate: 0.1
        applies: {min_age: 16}
        phrases: [bleeding after intercourse, spotting after sex, post coital bleeding, bleed during sex,
            blood after sex, spotting after intercourse, postcoital spotting, contact bleeding,
            bleeding after making love, sex makes me bleed, bleeding after being intimate, bleed after coitus]
        cues: [after sex, after intercourse, during sex, postcoital, post coital, after making love, with sex]
      vaginal_bleeding_after_menopause:
        name: Postmenopausal bleeding
        lay: Bleeding after the menopause
        ask: Has the bleeding come a year or more after your periods ended for good?
        help: Even one spot of blood counts.
        rate: 0.1
        flag: soon
        applies: {min_age: 40}
        simpler: Had your periods stopped for good before this bleeding?
        phrases: [post menopausal bleeding, spotting after menopause, pmb, period came back after menopause,
            postmenopausal spotting, bleeding years after periods stopped, bleeding since the change,
            bleeding again after menopause, bleeding years after the change, spotting years after the change,
            bleeding after the change]
        cues: [after menopause, postmenopausal, since menopause, post menopausal, after the change,
            years after last period, gone through menopause, past the menopause, menopause years ago,
            years after periods stopped, years after menopause]
      vaginal_bleeding_with_tissue:
        name: Passage of clots or tissue
        lay: Vaginal bleeding with clots or tissue
        ask: Have you passed clots or bits of tissue with the bleeding?
        help: Tissue may look grey or pink and more solid than blood.
        rate: 0.08
        applies: {min_age: 10}
        phrases: [passing tissue, passed tissue, products of conception, clots from vagina, passed clots and tissue,
            passed a sac, passed grey tissue, passed fleshy material, passed pregnancy tissue, vesicular tissue,
            grape like vesicles, grape like tissue, fleshy material per vaginam, passed products of conception,
            passage of tissue]
        cues: [clots, tissue, sac, lumps, fleshy, like liver, chunks, membranes, grape like]
      vaginal_bleeding_painless:
        name: Painless vaginal bleeding
        lay: Vaginal bleeding with no pain
        ask: Is the bleeding free of any pain or cramps?
        help: The belly feels soft and does not hurt.
        rate: 0.35
        phrases: [painless bleeding from vagina]
        cues: [painless, no pain, without pain, doesn't hurt, no cramps, unaccompanied by pain,
            not associated with pain, without contractions]
  heavy_periods:
    name: Menorrhagia
    lay: Heavy periods
    ask: Are your periods very heavy or long?
    help: Changing pads every two hours, passing big clots, or bleeding over a week.
    rate: 0.015
    applies: {sex: female, min_age: 9, max_age: 58}
    phrases: [heavy menstrual bleeding, periods are heavy, heavy flow, long periods, prolonged periods,
        flooding during period, period clots, heavier periods, heavy menses, period won't stop, periods have been heavy,
        periods are very heavy, bleed heavily on period, periods last ten days, clots with periods,
        soak through pads on period, bleed through tampons, doubling up on pads, hypermenorrhoea, hmb,
        excessive menstrual bleeding, heavy monthlies, periods like a flood, periods getting heavier,
        prolonged menstrual bleeding, heavy cycles, leak through at night on period, periods last eight days,
        periods last nine days, periods last longer than a week, periods last more than seven days, profuse menses,
        profuse menstrual flow, menometrorrhagia, increased menstrual flow, abundant periods, abundant menstruation,
        changes pads frequently, excessive menses, menses with clots, heavy menstruation,
        flooding through pads every month, flooding every month, leak through every period, flood every period,
        profuse flow, periods last longer than usual, 10 pads a day during cycle, many pads during period,
        changes pads hourly, prolonged menses]
    kind_of: vaginal_bleeding
  painful_periods:
    name: Dysmenorrhoea
    lay: Painful periods
    ask: Does the pain come with your periods?
    help: Cramps low in the belly, just before or during the bleeding.
    rate: 0.015
    applies: {sex: female, min_age: 9, max_age: 58}
    phrases: [dysmenorrhea, period pain, period cramps, menstrual cramps, menstrual pain, cramps with period,
        pain during period, periods are painful, cramps during period, painful menstruation, bad periods,
        pain with periods, cramps on period, painful menses, cramps every period, cramps when period starts,
        period hurts, agonising periods, crippling periods, periods are murder, cramps at time of the month,
        painful cycles, periods are agony, excruciating periods, cyclical pelvic pain, miss school with periods,
        periods put me in bed, catamenial pain, painful monthlies, periods heavy and painful,
        periods are heavy and painful, painful menstrual cycles, pain before onset of bleeding,
        pain starts before menses, colicky pain with menses, algomenorrhea, menstrual colic, pain with each cycle,
        periods have become unbearable, pain related to menses, pain related to her cycle, day one cramps,
        first day cramps, monthly cramps, time of the month cramps, cramps at that time of the month,
        on my period and cramping, on my period and curled up, usual cramps, cramps with my period,
        period is really sore, periods have always been bad, plan my life around my period, catamenial pelvic pain,
        catamenial dyschezia, cramps on first day of cycle, misses school due to cramps, misses school during periods,
        misses work during periods]
  irregular_periods:
    name: Irregular menstruation
    lay: Irregular periods
    ask: Are your periods irregular?
    help: The gap between them keeps changing, or is often over five weeks.
    rate: 0.015
    applies: {sex: female, min_age: 10, max_age: 58}
    phrases: [irregular cycles, periods are irregular, oligomenorrhoea, oligomenorrhea, infrequent periods,
        periods all over the place, erratic periods, irregular menses, skipping periods, unpredictable periods,
        irregular menstrual cycle, periods aren't regular, cycle is all over the place, periods every few months,
        never know when period is coming, sporadic periods, periods far apart, menstrual irregularity,
        cycle length varies, unpredictable cycles, haphazard periods, periods hit and miss, few periods a year,
        erratic cycles, periods closer together, menstrual problems, period problems, menstrual disturbance,
        menstrual irregularities, infrequent menses, cycles became irregular, menses comes every few months,
        disturbed menstrual cycle, periods are all over the shop, periods are erratic, periods are haywire,
        scanty menses, hypomenorrhoea, menstruates infrequently, menstruates irregularly, infrequent menstruation,
        menstruates four times a year, polymenorrhoea, long cycles, lighter periods, cycles became far apart,
        menstruates only few times a year, frequent menstruation]
  missed_period:
    name: Missed period
    lay: A late or missed period
    ask: Is your period late, or have you missed one?
    help: A week or more after it was due.
    rate: 0.008
    applies: {sex: female, min_age: 10, max_age: 55}
    phrases: [late period, period is late, missed last period, period hasn't come, overdue period, skipped a period,
        no period this month, last period was 6 weeks ago, last period was 7 weeks ago, last period was 8 weeks ago,
        delayed period, missed menses, period is overdue, period hasn't arrived, period didn't come,
        period hasn't started, period never came, haven't come on, period didn't show, period two weeks late,
        period a week late, period days late, period weeks late, missed two periods, missed my cycle,
        late on my period, missed monthly, lmp 6 weeks ago, lmp 7 weeks ago, lmp 8 weeks ago,
        last period two months ago, last period six weeks ago, last period seven weeks ago,
        last period eight weeks ago, i am a week late, i am two weeks late, i am days late, period has not come,
        period has not shown up]
  periods_absent:
    name: Amenorrhoea
    lay: No periods for three months or more
    ask: Have you had no period for three months or more?
    help: Do not count pregnancy, or birth control that stops periods.
    rate: 0.005
    applies: {sex: female, min_age: 13, max_age: 58}
    phrases: [amenorrhea, periods have stopped, periods stopped, no periods, absent periods, lost period,
        haven't had a period in months, never had a period, amenorrhoeic, cessation of menses, stopped menstruating,
        periods disappeared, periods dried up, not menstruated for months, no period for six months,
        no period for a year, periods never started, not reached menarche, don't get periods anymore,
        absence of menstruation, periods have ceased, not attained menarche]
  symptoms_before_periods:
    name: Premenstrual pattern
    lay: Symptoms that come before each period
    ask: Do the symptoms come in the days before each period?
    help: They ease soon after the bleeding starts.
    rate: 0.01
    applies: {sex: female, min_age: 10, max_age: 56}
    phrases: [premenstrual, before every period, week before period, before each period, pms, pmt, days before period,
        leading up to period, run up to period, luteal phase, week before i'm due on, premenstrually,
        goes once period starts, lifts when period comes, ahead of each period, before i am due on, before i come on,
        run up to my period, just before my period, days before i start my period, resolves with the onset of menses,
        disappears when period starts]
  symptoms_mid_cycle:
    name: Mid-cycle pattern
    lay: Symptoms halfway between periods
    ask: Do the symptoms come halfway between your periods?
    help: About two weeks before the next one is due.
    rate: 0.003
    applies: {sex: female, min_age: 10, max_age: 55}
    phrases: [around ovulation, middle of cycle, when i ovulate, two weeks after period, during ovulation, midcycle,
        halfway through cycle, day 14 of cycle, periovulatory, at ovulation, two weeks before period is due,
        pain mid cycle, happens mid cycle, always mid cycle, twinge mid cycle, every month mid cycle]
  infertility:
    name: Subfertility
    lay: Trouble getting pregnant
    ask: Have you been trying for a baby for a year or more without success?
    help: With regular sex and no birth control.
    rate: 0.004
    applies: {min_age: 18, max_age: 55}
    phrases: [infertility, can't get pregnant, trouble conceiving, unable to conceive, difficulty conceiving,
        fertility problems, struggling to conceive, difficulty getting pregnant, subfertility, can't fall pregnant,
        trying for a baby without success, failure to conceive, haven't conceived, can't have children,
        trying to conceive for a year, trying for a baby for years, infertile, no luck getting pregnant,
        failed to conceive, involuntary childlessness, delayed conception, trying to conceive without success,
        no pregnancy despite unprotected intercourse, failed to get pregnant, failure to become pregnant,
        decreased fertility, low sperm count, oligozoospermia, azoospermia]
  shoulder_tip_pain:
    name: Shoulder tip pain
    lay: An odd pain at the very tip of the shoulder
    ask: Do you have an odd pain at the very tip of your shoulder?
    help: Moving the arm does not change it. It may be worse lying down.
    rate: 0.0006
    region: arms
    applies: {min_age: 10}
    phrases: [pain in tip of shoulder, kehr sign, referred shoulder pain, tip of shoulder hurts, pain at shoulder tip,
        pain at point of shoulder, shoulder tip ache, pain at very end of shoulder, trapezius ridge, trapezial ridge]
  contractions:
    name: Uterine contractions
    lay: Regular tightenings of the womb
    ask: Are you having regular, painful tightenings of your bump?
    help: The bump goes hard, relaxes, then goes hard again.
    rate: 0.01
    applies: {sex: female, pregnant: true}
    phrases: [contractions, labour pains, labor pains, in labour, in labor, tightenings, bump keeps tightening,
        going into labour, going into labor, uterine contractions, womb tightening, bump goes hard then soft,
        labour has started, uterine tightenings, belly hardens then relaxes, regular tightening of the abdomen]
    details:
      contractions_regular:
        name: Regular strengthening contractions
        lay: Tightenings that are regular and getting stronger
        ask: Are the tightenings regular and getting stronger?
        help: They come closer together and do not stop with rest.
        rate: 0.3
        phrases: [regular contractions, in active labour]
        cues: [regular, closer together, getting stronger, minutes apart, every 5 minutes, every five minutes,
            every 3 minutes, every ten minutes, every 10 minutes, every few minutes, rhythmic, more frequent]
      contractions_ease_with_rest:
        name: Irregular self-limiting tightenings
        lay: Tightenings that fade with rest
        ask: Do the tightenings fade when you rest or change position?
        help: They are uneven and do not build up.
        rate: 0.3
        phrases: [irregular contractions]
        cues: [irregular, stop with rest, go away, fade, no pattern, when i lie down, change position, fizzle out,
            settle]
  mucus_show:
    name: Passage of the mucus plug
    lay: A show of sticky mucus in pregnancy
    ask: Have you passed a blob of sticky mucus from the vagina?
    help: It may be pink or have a streak of blood.
    rate: 0.02
    applies: {sex: female, pregnant: true}
    phrases: [bloody show, mucus plug, had a show, lost my plug, plug came away, blood tinged mucus plug]
  bump_larger_than_expected:
    name: Uterus large for dates
    lay: A bump bigger than expected
    ask: Is your bump much bigger than expected for your dates?
    help: A midwife may have said so.
    rate: 0.02
    applies: {sex: female, pregnant: true}
    phrases: [large for dates, measuring big, measuring ahead, uterus larger than dates, large for gestational age,
        fundal height greater than dates, bump is too big]
  waters_broken:
    name: Rupture of membranes
    lay: Waters have broken
    ask: Have your waters broken?
    help: A gush or steady trickle of fluid from the vagina that cannot be held.
    rate: 0.003
    flag: emergency
    applies: {sex: female, pregnant: true}
    simpler: Is water leaking from the vagina?
    phrases: [water broke, waters broke, waters have gone, leaking amniotic fluid, gush of fluid from vagina,
        ruptured membranes, srom, water has broken, waters went, waters are leaking, rupture of membranes, pprom,
        leaking liquor, trickle of fluid from vagina, bag of waters burst, amniotic fluid leak,
        gush of water between legs, leaking fluid, leakage of fluid, fluid leak from vagina, gush of clear fluid,
        trickle of clear fluid, pads soaked with clear fluid, water has burst, waters burst, waters popped,
        waters breaking, waters are going, pregnant and leaking water, pregnant and leaking fluid,
        pregnant and fluid gushing, weeks and fluid gushing, weeks and leaking, pop and a gush,
        soaked with clear fluid, fluid running down legs, water running down legs, gush of fluid]
  reduced_fetal_movement:
    name: Reduced fetal movements
    lay: The unborn baby is moving less
    ask: Is the baby moving less than usual, or not at all?
    help: Say no if it is too early to feel kicks. Do not wait until tomorrow to check.
    rate: 0.004
    flag: emergency
    applies: {sex: female, pregnant: true}
    simpler: Has the baby been kicking less?
    phrases: [decreased fetal movement, baby not kicking, baby stopped kicking, fewer kicks, can't feel baby move,
        haven't felt baby move, reduced foetal movements, baby kicking less, no fetal movement, baby moving less,
        baby movements decreased, decreased fetal movements, baby has gone quiet inside, no kicks, kicks have slowed,
        kicks are weaker, kick count is low, bump is quiet, absent fetal movements, rfm, fetus not moving,
        less fetal activity, baby not kicking as much, not felt baby kick, can't feel baby kick,
        weeks and baby not moving, pregnant and baby not moving, pregnant and no movements, baby stopped moving,
        baby hardly moving, baby barely moving, baby not moved all day, baby not moved since, bump gone still,
        bump not moving, baby movements slowed, not felt the baby since, not felt the baby today,
        not felt the baby all day, fetus is less active, fetus less active, diminished fetal activity,
        unborn baby not moving much, unborn baby not moving as much, unborn baby moved less,
        cannot feel unborn baby moving, not felt unborn baby move, unborn baby gone still, bump gone quiet,
        no baby kick today, no baby kick since, still no baby kick, not felt any baby kick,
        not felt a single baby kick, hardly any baby kick, barely any baby kick, only counted kicks,
        usually kicks but nothing, normally kicks but nothing, kicks loads but nothing, wriggler but nothing,
        weeks and not felt her since, weeks and not felt him since, weeks and not felt her move,
        weeks and felt nothing since, baby movements weaker, baby movements changed, baby movements reduced,
        less movement from baby, no movement from baby, no movement from bump, pregnant and less movement,
        pregnant and baby is quiet, cannot get baby to move, cannot get baby to kick, not moving in my belly,
        not kicking like normal, not kicking as usual, not felt any movements since, felt no movements since,
        baby not as active in the womb, fetal movements weaker, kicks feel weaker, movements feel weaker than usual,
        baby has not moved much today, pregnant baby quieter than usual, pregnant baby much quieter,
        baby quieter than usual in my belly, bump quieter than usual, not been moving like she normally does,
        not been moving like he normally does, weeks movements feel weaker than, only felt 2 kicks today,
        only felt 1 kick today, baby has not moved much, diminished fetal kicks, baby is kicking less]
  cord_visible:
    name: Visible umbilical cord
    lay: The baby's cord is showing at the vagina
    ask: Can you see or feel the baby's cord at your vagina?
    help: It is like a smooth, soft rope. Do not push it back.
    rate: 5.0e-05
    flag: ambulance
    applies: {sex: female, pregnant: true}
    simpler: Is the cord coming out before the baby?
    first_aid: labour
    phrases: [cord hanging out, cord coming out of vagina, can feel cord in vagina, prolapsed cord, cord is showing,
        umbilical cord hanging, cord between legs, cord at introitus, loop of cord, can see the cord,
        cord has come out, cord fell out, cord slipped out, cord sticking out, cord dangling,
        rope hanging out of vagina, cord came first, something like a rope hanging, rubbery loop hanging out,
        waters broke and something hanging out, waters went and something hanging out, pulsing loop in vagina,
        rubbery rope hanging out]
  hard_tender_womb:
    name: Tense, tender uterus
    lay: A bump that stays hard and very painful
    ask: Is your bump hard and very painful all the time?
    help: It does not go soft between pains.
    rate: 0.0005
    flag: ambulance
    applies: {sex: female, pregnant: true}
    simpler: Does the bump stay hard and hurt a lot?
    phrases: [woody uterus, rigid uterus, tense tender uterus, bump is rock hard and painful,
        hard painful bump that won't relax, firm tender uterus, hypertonic uterus, womb won't relax, bump stays hard,
        board like uterus, tetanic uterus, uterus hard and tender, womb feels rock hard, womb never softens,
        bump gone solid, womb is hard, belly hard and will not relax, bump will not relax, bump will not soften,
        contraction will not end, contraction will not stop, one long contraction,
        bump tight and painful with no break, bump hard and too sore to touch, bump rock hard and hurts,
        bump rock hard and agony, bump is solid, bump hard as a board, bump gone hard as a board,
        bump hard and will not relax, bump solid and will not relax]
  birth_imminent:
    name: Imminent or unplanned birth
    lay: The baby is being born now
    ask: Is the baby coming now?
    help: There is a strong urge to push, the head can be seen or felt, or the baby has just been born.
    rate: 5.0e-05
    asked: false
    applies: {sex: female, min_age: 10, max_age: 60}
    flag: ambulance
    first_aid: labour
    simpler: Do you need to push the baby out now?
    phrases: [baby is crowning, head is crowning, baby is coming now, baby is coming out, head is coming out,
        giving birth now, giving birth right now, contractions and need to push, labour and need to push,
        contractions and urge to push, head and need to push, head need to push, can see the baby's head,
        born before arrival, baby born in the car, baby born on the floor, baby came on the bathroom floor,
        cord still attached]
