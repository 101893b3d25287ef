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
            painful peeing, urine burns, burning while peeing]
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
            frequency and dysuria]
      urinary_urgency:
        name: Urinary urgency
        lay: A sudden, strong need to pee
        ask: Do you get a sudden, strong need to pee?
        help: It is hard to wait.
        rate: 0.3
        applies: {min_age: 3}
        phrases: [urgency, urgent need to pee, urge to pee, urge to urinate, rush to pee, desperate to wee,
            can't hold pee, bursting for a wee, urgent need to urinate, urgency to urinate, urge to wee,
            have to pee right away]
  nocturia:
    name: Nocturia
    lay: Getting up at night to pee
    ask: Do you get up more than once a night to pee?
    help: The need to pee is what breaks sleep.
    rate: 0.025
    applies: {min_age: 5}
    phrases: [peeing at night, waking to pee, up at night to wee, night time urination, wake up to urinate,
        urinating at night, getting up to pee, up all night peeing, waking up at night to pee,
        getting up at night to urinate]
  polyuria:
    name: Polyuria
    lay: Passing large amounts of pee
    ask: Are you passing much larger amounts of pee than usual?
    help: A full bladder each time, or much heavier nappies.
    rate: 0.003
    phrases: [excessive urination, large volumes of urine, passing lots of urine, peeing loads, peeing buckets,
        large amounts of urine, very heavy nappies, soaking through diapers, increased urine output]
    kind_of: urinary_frequency
  blood_in_urine:
    name: Haematuria
    lay: Blood in pee
    ask: Have you seen blood in your pee?
    help: It may look pink or red. Do not count period blood.
    rate: 0.002
    flag: today
    simpler: Is the pee red or pink?
    combine: [blood + urine, red + urine]
    phrases: [hematuria, blood in urine, peeing blood, bloody urine, red urine, pink urine, blood in wee, pink pee,
        red pee, urine is red, urine is pink, blood when i pee, weeing blood, gross hematuria, frank haematuria,
        blood tinged urine, urinating blood, pissing blood, pee is pink, pee is red]
    details:
      blood_in_urine_painless:
        name: Painless haematuria
        lay: Blood in pee with no pain
        ask: Does the blood in your pee come with no pain at all?
        help: No burning, and no pain in the side or belly.
        rate: 0.25
        phrases: [painless hematuria, painless blood in urine, peeing blood without pain, painless gross hematuria,
            painless frank haematuria]
        cues: [painless, no pain, without pain, doesn't hurt]
      blood_in_urine_clots:
        name: Haematuria with clots
        lay: Blood clots in pee
        ask: Are there blood clots in your pee?
        help: Dark red lumps or strings.
        rate: 0.06
        phrases: [clots in urine, peeing clots, clots in wee, blood clots in urine, clot haematuria]
        cues: [clots, lumps]
  cloudy_smelly_urine:
    name: Cloudy or offensive urine
    lay: Cloudy or smelly pee
    ask: Is your pee cloudy, or does it smell bad?
    help: It looks milky or smells much stronger than usual.
    rate: 0.006
    phrases: [cloudy urine, smelly urine, foul smelling urine, strong smelling urine, cloudy pee, smelly wee,
        smelly pee, cloudy wee, urine smells, pee smells, urine is cloudy, pee is cloudy, malodorous urine,
        offensive urine, murky urine, turbid urine, pus in urine, wee smells]
  dark_urine:
    name: Dark urine
    lay: Dark pee
    ask: Is your pee much darker than usual?
    help: Deep yellow, orange or amber.
    rate: 0.008
    phrases: [dark wee, urine is dark, pee is dark, concentrated urine, dark yellow urine, amber urine, darker urine,
        dark coloured urine, dark colored urine]
  cola_urine:
    name: Cola-coloured urine
    lay: Pee that is brown like cola
    ask: Is your pee brown, like cola or black tea?
    help: Dark yellow does not count.
    rate: 0.0005
    flag: today
    simpler: Is the pee dark brown?
    phrases: [cola colored urine, tea coloured urine, tea colored urine, brown urine, brown pee, coke coloured urine,
        urine is brown, smoky urine, black urine, pee looks like coke, urine like tea]
  frothy_urine:
    name: Frothy urine
    lay: Foamy pee
    ask: Is your pee very foamy?
    help: The froth is thick and stays in the toilet.
    rate: 0.001
    phrases: [foamy urine, bubbly urine, frothy pee, frothy wee, bubbles in urine, urine is foamy, urine is frothy]
  weak_stream:
    name: Poor urinary stream
    lay: A weak or slow flow of pee
    ask: Is your pee slow to start, or is the flow weak?
    help: It may stop and start, or dribble at the end.
    rate: 0.008
    phrases: [weak stream, weak urine stream, poor flow, weak flow, hesitancy, slow stream, trouble starting to pee,
        straining to pee, dribbling after peeing, terminal dribbling, difficulty urinating, trouble peeing,
        stream stops and starts, poor stream, difficulty starting urination, takes ages to pee,
        difficulty passing urine, straining to urinate, stream is weak, post void dribbling]
  urine_spraying:
    name: Split urinary stream
    lay: Pee that sprays or splits
    ask: Does your pee spray or split into two streams?
    help: It happens most times you go.
    rate: 0.002
    phrases: [split stream, spraying urine, forked stream]
  grit_in_urine:
    name: Passage of urinary gravel
    lay: Grit or small stones in the pee
    ask: Have you passed grit or small stones in your pee?
    help: They may look like sand.
    rate: 0.0005
    phrases: [gravel in urine, passed a stone, sand in urine]
  incomplete_emptying:
    name: Incomplete bladder emptying
    lay: A bladder that does not feel empty
    ask: Does your bladder still feel full after you pee?
    help: It feels as if some is left behind.
    rate: 0.006
    applies: {min_age: 4}
    phrases: [incomplete emptying, bladder doesn't empty, can't empty bladder fully, bladder never feels empty,
        still need to pee after going, incomplete voiding, bladder still feels full, not emptying bladder,
        bladder doesn't feel empty]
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
        haven't been able to pee, not able to urinate]
  urinary_incontinence:
    name: Urinary incontinence
    lay: Leaking pee
    ask: Do you leak pee without meaning to?
    help: Anything from a few drops to a full wetting.
    rate: 0.01
    applies: {min_age: 4}
    phrases: [leaking urine, wetting myself, wet myself, peed myself, bladder leakage, incontinence, weak bladder,
        urine leakage, leaking wee, incontinent of urine, daytime wetting, wetting herself, wetting himself,
        bladder leaks, pee accidents]
    details:
      urinary_incontinence_stress:
        name: Stress incontinence
        lay: Leaking pee with a cough or sneeze
        ask: Does pee leak when you cough, sneeze, laugh or jump?
        help: It comes in a small spurt.
        rate: 0.35
        phrases: [leak when i cough, leak when i sneeze, pee when i sneeze, pee when i laugh, leak when i run,
            wee when i cough]
        cues: [cough, sneeze, laugh, jump, exercise, lifting, running]
      urinary_incontinence_urge:
        name: Urge incontinence
        lay: Leaking pee before reaching the toilet
        ask: Does pee leak before you can reach the toilet?
        help: A sudden strong need comes first.
        rate: 0.35
        phrases: [leak before reaching toilet, can't get to toilet in time to pee, urgency incontinence,
            wet myself on way to toilet, leak with urge]
        cues: [in time, before reaching toilet, sudden urge, on way to toilet]
      urinary_incontinence_new_unaware:
        name: New insensate incontinence
        lay: New leaking of pee without feeling it
        ask: Have you newly started leaking pee without feeling it?
        help: There is no warning, and no sense of the bladder filling.
        rate: 0.02
        phrases: [can't feel when i pee, loss of bladder control, lost control of bladder, overflow incontinence,
            can't feel bladder, loss of bladder sensation]
        cues: [without feeling, without realising, without realizing, without noticing, unaware, can't feel]
      urinary_incontinence_dribbling:
        name: Continuous or overflow leakage
        lay: Pee that dribbles all the time
        ask: Does pee dribble out all the time?
        help: It comes without a cough or a strong urge.
        rate: 0.08
        phrases: [constant dribbling of urine, overflow urinary incontinence]
        cues: [constant, continuous, all the time]
  bladder_pain_on_filling:
    name: Pain on bladder filling
    lay: Pain as the bladder fills
    ask: Does your bladder hurt as it fills, then ease when you pee?
    help: The pain is low in the middle of the belly.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [pain when bladder is full, bladder pain relieved by peeing, pain as bladder fills,
        bladder hurts when full, pain relieved by voiding]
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
        kidney ache, pain around kidneys, pain in my side, left sided pain, right sided pain]
    details:
      flank_pain_severe:
        name: Severe flank pain
        lay: Very bad pain in the side
        ask: Is the pain in your side very bad?
        help: So bad that it is hard to do anything else.
        rate: 0.1
        phrases: [excruciating flank pain, severe loin pain, severe kidney pain, agonising pain in side,
            severe pain in side]
        cues: [severe, excruciating, agonising, agonizing, unbearable, worst, agony, intense, 10/10, 9/10]
      flank_pain_to_groin:
        name: Loin to groin pain
        lay: Side pain that spreads to the groin
        ask: Does the pain in your side spread down to your groin?
        help: It may reach the testicle or vulva.
        rate: 0.04
        phrases: [flank pain radiating to groin, pain radiating to groin, loin to groin, side pain going to groin,
            pain from back to groin, back pain radiating to groin]
        cues: [to groin, into groin, to testicle, towards groin, to labia, to lower abdomen, down to groin,
            to scrotum, radiates to groin]
      flank_pain_in_waves:
        name: Colicky flank pain
        lay: Side pain that comes in waves
        ask: Does the pain in your side come in waves?
        help: It builds to a peak, eases, then builds again.
        rate: 0.1
        phrases: [renal colic, ureteric colic, colicky loin pain, waves of pain in side, waves of flank pain]
        cues: [in waves, colicky, comes and goes, spasms, intermittent, cramping]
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
            rolling around with loin pain, can't keep still with flank pain]
        cues: [can't keep still, can't get comfortable, writhing, pacing, can't sit still, no position helps,
            rolling around, can't find comfortable position, can't lie still, squirming]
  perineal_pain:
    name: Perineal pain
    lay: Pain between the genitals and the back passage
    ask: Do you have pain between your genitals and your back passage?
    help: It may be worse when sitting.
    rate: 0.001
    applies: {min_age: 10}
    combine: [pain + perineum]
    phrases: [perineum pain, pain in perineum, pain between scrotum and anus, pain behind balls, prostate pain,
        perineal discomfort, taint pain, pain between testicles and anus]
  pubic_bone_pain:
    name: Symphysis pubis pain
    lay: Pain over the pubic bone
    ask: Do you have pain over the bone at the front of your pelvis?
    help: It may hurt on stairs or when turning in bed.
    rate: 0.003
    applies: {min_age: 10}
    phrases: [pubic pain, symphysis pain, pubic bone hurts]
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
        testicle is tender, painful scrotum, testicular discomfort]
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
            acute scrotum, sudden scrotal pain, severe scrotal pain]
        cues: [sudden, suddenly, severe, excruciating, woke, out of nowhere, unbearable, agony, abrupt, intense]
      testicular_pain_gradual:
        name: Gradual testicular pain
        lay: Testicle pain that built up over days
        ask: Did the testicle pain build up slowly, over a day or more?
        help: It began mild and grew.
        rate: 0.35
        phrases: [gradual testicle pain, gradual scrotal pain, testicle pain building over days,
            slowly worsening testicle pain, gradual onset testicular pain]
        cues: [gradual, gradually, slowly, over days, over few days, built up]
      testicular_pain_dull_ache:
        name: Dull testicular ache
        lay: A dull ache or heaviness in a testicle
        ask: Is the testicle pain a dull ache or a heavy feeling?
        help: It drags, and is not sharp.
        rate: 0.35
        phrases: [aching testicle, heavy scrotum, dragging in scrotum, testicle ache, aching balls,
            heaviness in scrotum]
        cues: [dull, ache, dragging, heavy, heaviness]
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
        swollen ball sack]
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
            bump on testicle, testicular nodule, lump on left testicle, lump on right testicle]
        cues: [hard lump, firm lump, pea sized]
      scrotal_swelling_soft_painless:
        name: Soft painless scrotal swelling
        lay: A soft scrotum swelling that does not hurt
        ask: Is the swelling in the scrotum soft and painless?
        help: It may feel like a small water balloon.
        rate: 0.25
        phrases: [painless scrotal swelling, fluid around testicle, transilluminates, fluid filled scrotum,
            painless swollen testicle]
        cues: [soft, painless, fluid, water balloon, squishy, doesn't hurt]
      scrotal_swelling_bag_of_worms:
        name: Dilated scrotal veins
        lay: A scrotum that feels like a bag of worms
        ask: Does the swelling in the scrotum feel like a bag of worms?
        help: Soft, twisted veins that shrink on lying down.
        rate: 0.05
        phrases: [bag of worms, veins in scrotum, enlarged veins above testicle, lumpy veins on testicle,
            twisted veins in scrotum]
        cues: [worms, veins, spaghetti]
      scrotal_swelling_red_hot:
        name: Inflamed scrotum
        lay: A red, hot, swollen scrotum
        ask: Is the swollen scrotum red or hot?
        help: On darker skin it may look darker and shiny.
        rate: 0.1
        phrases: [red scrotum, hot scrotum, scrotal erythema, red swollen testicle, scrotum is red, scrotal redness]
        cues: [red, hot, warm, inflamed]
      scrotal_swelling_separate_lump:
        name: Extratesticular scrotal mass
        lay: A smooth lump apart from the testicle
        ask: Is there a smooth lump that is separate from the testicle?
        help: It sits above or behind it, like a pea or grape.
        rate: 0.12
        phrases: [lump above testicle, lump behind testicle]
        cues: [separate from testicle, above testicle, behind testicle]
  testicle_high:
    name: High-riding testis
    lay: A testicle that has newly pulled up high
    ask: Is one testicle newly sitting higher than usual, or lying sideways?
    help: Compare it with how it normally hangs.
    rate: 0.0002
    applies: {sex: male}
    phrases: [high riding testicle, testicle is higher, testicle pulled up, horizontal lie, testicle lying sideways,
        one testicle higher, elevated testicle, testicle sitting higher]
  testicle_missing:
    name: Impalpable testis
    lay: A testicle that is not in the scrotum
    ask: Is a testicle missing from the scrotum?
    help: Check in a warm bath, when the skin is relaxed.
    rate: 0.0004
    applies: {sex: male}
    phrases: [empty scrotum, only one testicle, can't feel testicle, testicle hasn't dropped, missing testicle,
        testicle not descended]
  penile_discharge:
    name: Urethral discharge
    lay: Fluid or pus from the penis
    ask: Is fluid or pus coming from your penis?
    help: It may be clear, white, yellow or green, and stain underwear.
    rate: 0.0007
    applies: {sex: male}
    combine: [discharge + penis]
    phrases: [penile discharge, discharge from penis, pus from penis, penis discharge, dripping penis,
        penis is leaking, discharge from tip of penis, discharge from urethra, drip from penis]
  penile_soreness:
    name: Penile soreness
    lay: A sore, red or swollen penis
    ask: Is the end of your penis sore, red or swollen?
    help: Look under the foreskin too, if it pulls back with ease.
    rate: 0.001
    applies: {sex: male}
    combine: [pain + penis, red + penis, swelling + penis]
    phrases: [sore penis, penis pain, penile pain, red penis, swollen foreskin, sore foreskin, inflamed glans,
        sore willy, penis hurts, head of penis is red, swollen penis, red foreskin]
  foreskin_tight:
    name: Non-retractile foreskin
    lay: A tight foreskin
    ask: Is your foreskin too tight to pull back?
    help: This is normal in young boys. Never force it.
    rate: 0.001
    applies: {sex: male}
    phrases: [foreskin won't pull back, can't retract foreskin, foreskin too tight, foreskin balloons,
        can't pull foreskin back]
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
        can't pull foreskin forward, foreskin is stuck behind head]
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
        erection lasting hours, priapism]
  erectile_dysfunction:
    name: Erectile difficulty
    lay: Trouble getting or keeping an erection
    ask: Do you have trouble getting or keeping an erection?
    help: It happens often, not just once.
    rate: 0.01
    applies: {sex: male, min_age: 16}
    phrases: [erectile dysfunction, impotence, can't get an erection, can't get hard, can't keep an erection,
        erection problems, weak erections, can't get it up, losing erection, can't maintain erection]
  morning_erections_lost:
    name: Loss of nocturnal erections
    lay: No more morning erections
    ask: Have you stopped getting erections on waking?
    help: Think about the past few months.
    rate: 0.01
    applies: {sex: male, min_age: 18}
    phrases: [loss of morning erections, morning erections have stopped]
  penile_curvature:
    name: Penile curvature
    lay: A new bend in the penis
    ask: Has your penis developed a new bend when erect?
    help: There may be a hard patch under the skin.
    rate: 0.0003
    applies: {sex: male, min_age: 16}
    phrases: [bent penis, curved penis, penis bends, curved erection, plaque in penis]
  penile_lump:
    name: Penile mass or plaque
    lay: A lump, growth or hard patch on the penis
    ask: Is there a lump, growth or hard patch on your penis?
    help: Look under the foreskin too, if there is one.
    rate: 0.001
    applies: {sex: male}
    phrases: [lump on penis, growth on penis, penile plaque, penile lump]
  small_testicles:
    name: Testicular atrophy
    lay: Small or shrinking testicles
    ask: Are your testicles small, or have they shrunk?
    help: Compare them with how they used to be.
    rate: 0.001
    applies: {sex: male, min_age: 14}
    phrases: [shrinking testicles, small testes, testicles have shrunk]
  blood_in_semen:
    name: Haematospermia
    lay: Blood in semen
    ask: Have you seen blood in your semen?
    help: It may look pink, red or brown.
    rate: 0.0002
    applies: {sex: male, min_age: 14}
    phrases: [hematospermia, blood in sperm, bloody semen, blood in ejaculate, blood when i ejaculate, brown semen]
  painful_ejaculation:
    name: Painful ejaculation
    lay: Pain when ejaculating
    ask: Does it hurt when you ejaculate?
    help: Pain as semen comes out, or just after.
    rate: 0.0005
    applies: {sex: male, min_age: 14}
    phrases: [hurts to ejaculate, pain on ejaculation, pain after ejaculation, burning ejaculation, hurts when i cum]
  genital_sores:
    name: Genital ulcers
    lay: Sores or blisters on the genitals
    ask: Do you have sores or blisters on your genitals?
    help: Look on and around the penis or vulva.
    rate: 0.0008
    combine: [ulcer + genitals]
    phrases: [genital sores, sore on penis, sores on vagina, sores on vulva, ulcer on penis, vulval ulcer,
        vulvar ulcer, penile ulcer, sores down there, genital lesions, sores on labia, open sore on genitals]
    details:
      genital_sores_painful:
        name: Painful genital ulcers
        lay: Genital sores that hurt
        ask: Are the genital sores painful?
        help: They may sting when pee touches them.
        rate: 0.45
        phrases: [painful genital sores, painful sores on penis, painful sores on vulva, painful sores down there,
            painful sores on labia]
        cues: [painful, sting, burn, tender, hurt]
      genital_sores_painless:
        name: Painless genital ulcer
        lay: A genital sore that does not hurt
        ask: Is the genital sore painless?
        help: It is often single, round and firm.
        rate: 0.15
        phrases: [chancre, painless sore on penis, painless ulcer on penis, painless genital sore,
            painless vulval ulcer]
        cues: [painless, doesn't hurt, not painful, no pain]
      genital_sores_blisters:
        name: Genital vesicles
        lay: Small blisters on the genitals
        ask: Did the genital sores start as small blisters?
        help: Tiny bumps of fluid, often in a cluster.
        rate: 0.2
        combine: [blister + genitals]
        phrases: [genital blisters, blisters on penis, blisters on vulva, blisters on vagina, blisters down there,
            blisters on labia]
        cues: [blisters, vesicles, cluster, fluid filled]
  genital_warts:
    name: Warty genital growths
    lay: Small growths on the genitals
    ask: Are there small fleshy growths on your genitals?
    help: They may be flat, or rough like a tiny cauliflower.
    rate: 0.0006
    applies: {min_age: 12}
    phrases: [genital warts, warts on penis, warts on vulva, warts down there, bumps on penis, bumps on vulva,
        bumps on genitals, anal warts, condylomata, genital bumps]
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
        itchy fanny, vagina is itchy, vaginal pruritus]
  vulval_soreness:
    name: Vulval soreness
    lay: A sore, red or burning vulva
    ask: Is the skin around your vagina sore, red or burning?
    help: This outer part is called the vulva.
    rate: 0.004
    applies: {sex: female}
    combine: [pain + vulva, pain + vagina, irritated + vulva, irritated + vagina, red + vulva]
    phrases: [sore vagina, sore vulva, vaginal soreness, vaginal burning, vaginal irritation, vulvar pain,
        vulval pain, vaginal pain, red vulva, swollen vulva, swollen labia, sore down there, vulvar burning,
        vulvar irritation, vulvar erythema, vagina hurts, vaginal redness, burning down there]
  vulval_lump:
    name: Vulval lump
    lay: A lump near the opening of the vagina
    ask: Is there a lump near the opening of your vagina?
    help: It may be on one of the lips of skin around it.
    rate: 0.0006
    applies: {sex: female}
    combine: [lump + vulva, lump + vagina, swelling + vulva]
    phrases: [lump on labia, lump on vulva, vulvar lump, labial swelling, lump near vaginal opening, vaginal lump,
        cyst on labia, vulvar mass]
  vulval_white_patches:
    name: White vulval patches
    lay: White patches on the vulva
    ask: Are there white patches on the skin around your vagina?
    help: The skin may look thin, shiny or crinkled.
    rate: 0.0003
    applies: {sex: female}
    phrases: [white skin on vulva, white patches on labia, white vulvar plaques, shiny white skin down there,
        white patches down there]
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
        leucorrhoea, increased discharge, discharge down below, weird discharge, cervical discharge]
    details:
      vaginal_discharge_thick_white:
        name: Curd-like vaginal discharge
        lay: Thick white discharge from the vagina
        ask: Is the discharge thick and white?
        help: It may be lumpy like cottage cheese, with little smell.
        rate: 0.15
        phrases: [cottage cheese discharge, thick white discharge, curdy discharge, clumpy discharge,
            lumpy white discharge, white vaginal discharge, discharge like cottage cheese]
        cues: [thick, white, cottage cheese, curdy, clumpy, lumpy, creamy]
      vaginal_discharge_fishy:
        name: Fishy vaginal discharge
        lay: Thin discharge with a fishy smell
        ask: Does the discharge smell fishy?
        help: It is often thin and grey, and smells more after sex.
        rate: 0.1
        phrases: [fishy discharge, fishy vaginal odour, fishy vaginal odor, fishy smell down there,
            thin grey discharge, thin gray discharge, vaginal odor, vaginal odour, vagina smells fishy, fishy odor]
        cues: [fishy, fish, grey, gray, greyish, grayish, thin]
      vaginal_discharge_yellow_green:
        name: Purulent vaginal discharge
        lay: Yellow or green discharge from the vagina
        ask: Is the discharge yellow or green?
        help: It may be frothy or look like pus.
        rate: 0.12
        phrases: [yellow vaginal discharge, green vaginal discharge, frothy vaginal discharge,
            mucopurulent cervical discharge, pus from vagina]
        cues: [yellow, green, frothy, purulent, pus, yellowish, greenish]
      vaginal_discharge_foul:
        name: Offensive vaginal discharge
        lay: Foul-smelling discharge from the vagina
        ask: Does the discharge smell very bad?
        help: A strong, rotten smell.
        rate: 0.1
        phrases: [smelly vaginal discharge, foul vaginal discharge, malodorous vaginal discharge, offensive lochia,
            foul smelling lochia, bad smell from vagina]
        cues: [foul, smelly, offensive, rotten, bad smell, malodorous, smells bad, unpleasant]
  vaginal_dryness:
    name: Vaginal dryness
    lay: A dry vagina
    ask: Does your vagina feel dry?
    help: It may rub or feel sore, most of all during sex.
    rate: 0.005
    applies: {sex: female, min_age: 16}
    combine: [dry + vagina]
    phrases: [dry down there, vagina is dry, dryness down below, lack of lubrication, vagina feels dry]
  vaginal_tightening:
    name: Involuntary vaginal spasm
    lay: A vagina that tightens when anything enters
    ask: Does your vagina tighten so that nothing can go in?
    help: It can happen with a tampon, sex or an exam.
    rate: 0.002
    applies: {sex: female, min_age: 14}
    phrases: [cannot insert tampon, penetration is impossible, vagina clamps shut]
  object_left_in_vagina:
    name: Retained vaginal foreign body
    lay: A tampon or condom that may be left inside
    ask: Could a tampon or condom have been left inside?
    help: You may not recall taking it out.
    rate: 0.0005
    applies: {sex: female, min_age: 10}
    phrases: [lost tampon, tampon stuck, condom stuck inside]
  vaginal_bulge:
    name: Vaginal bulge
    lay: A bulge coming down in the vagina
    ask: Can you feel a bulge coming down in your vagina?
    help: It is often worse after standing or lifting.
    rate: 0.001
    applies: {sex: female, min_age: 18}
    phrases: [something coming down, bulge in vagina, something falling out of vagina, something coming out of vagina,
        sitting on a ball, vaginal protrusion]
  painful_sex:
    name: Dyspareunia
    lay: Pain during sex
    ask: Does sex hurt?
    help: Pain during sex, or just after it.
    rate: 0.005
    applies: {sex: female, min_age: 16}
    phrases: [painful sex, painful intercourse, sex hurts, pain with intercourse, pain during intercourse,
        hurts to have sex, pain after sex, sex is painful, pain with sex, discomfort during sex, intercourse is painful]
    details:
      painful_sex_deep:
        name: Deep dyspareunia
        lay: Pain deep inside during sex
        ask: Is the pain during sex deep inside?
        help: It is felt low in the belly.
        rate: 0.3
        phrases: [deep pain during sex, pain with deep penetration, deep pain with intercourse,
            pelvic pain during sex, deep pelvic pain with sex]
        cues: [deep, deep inside, thrusting]
      painful_sex_at_entry:
        name: Superficial dyspareunia
        lay: Pain at the opening during sex
        ask: Is the pain during sex at the opening of the vagina?
        help: It may burn or sting, or feel too tight.
        rate: 0.35
        phrases: [pain on penetration, entry pain, painful penetration, burning during sex, introital pain]
        cues: [entry, opening, penetration, superficial, burning, entrance]
  pelvic_pressure:
    name: Pelvic pressure
    lay: A heavy feeling low in the belly
    ask: Do you have a heavy or dragging feeling low in your belly?
    help: It feels like something pressing down.
    rate: 0.004
    applies: {min_age: 10}
    combine: [pressure + pelvis, pressure + vagina]
    phrases: [pelvic heaviness, pressure in pelvis, heaviness in pelvis, dragging in pelvis, bladder pressure,
        pressure in lower abdomen, pelvic fullness, vaginal pressure, suprapubic pressure, lower abdominal pressure]
  vaginal_bleeding:
    name: Abnormal vaginal bleeding
    lay: Vaginal bleeding that is not a normal period
    ask: Do you have bleeding from your vagina that is not a normal period?
    help: Count spotting, and any bleeding in pregnancy or after the menopause.
    rate: 0.005
    applies: {sex: female}
    combine: [blood + vagina]
    phrases: [vaginal bleeding, bleeding from vagina, pv bleeding, pv bleed, bleeding down there, bleeding down below,
        blood from vagina, abnormal uterine bleeding, bleeding vaginally, blood in knickers, blood in panties,
        bloody vaginal discharge, vaginal blood loss, uterine bleeding, bleeding like a period]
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
            blood gushing from vagina, heavy pv bleeding, soaking through pads every hour]
        cues: [heavy, heavily, gushing, pouring, soaking, profuse, haemorrhaging, hemorrhaging]
      vaginal_bleeding_light:
        name: Vaginal spotting
        lay: Light bleeding or spotting from the vagina
        ask: Is the bleeding light, or just spotting?
        help: A few drops or a brown stain, less than a period.
        rate: 0.5
        phrases: [spotting, light vaginal bleeding, brown vaginal discharge, light spotting, pv spotting,
            brown spotting]
        cues: [light, slight, a little, few drops, scant, brown, small amount]
      vaginal_bleeding_between_periods:
        name: Intermenstrual bleeding
        lay: Bleeding between periods
        ask: Does the bleeding come between your periods?
        help: At a time when a period is not due.
        rate: 0.35
        applies: {min_age: 10, max_age: 56}
        phrases: [spotting between periods, breakthrough bleeding, mid cycle bleeding, metrorrhagia, imb,
            bleeding in between periods]
        cues: [between periods, mid cycle, between cycles]
      vaginal_bleeding_after_sex:
        name: Postcoital bleeding
        lay: Bleeding after sex
        ask: Does the bleeding come after sex?
        help: Even a small amount counts.
        rate: 0.1
        applies: {min_age: 16}
        phrases: [bleeding after intercourse, spotting after sex, post coital bleeding, bleed during sex,
            blood after sex, spotting after intercourse]
        cues: [after sex, after intercourse, during sex, postcoital]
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
            postmenopausal spotting]
        cues: [after menopause, postmenopausal, since menopause]
      vaginal_bleeding_with_tissue:
        name: Passage of clots or tissue
        lay: Vaginal bleeding with clots or tissue
        ask: Have you passed clots or bits of tissue with the bleeding?
        help: Tissue may look grey or pink and more solid than blood.
        rate: 0.08
        applies: {min_age: 10}
        phrases: [passing tissue, passed tissue, products of conception, clots from vagina, passed clots and tissue,
            passed a sac]
        cues: [clots, tissue, sac, lumps]
      vaginal_bleeding_painless:
        name: Painless vaginal bleeding
        lay: Vaginal bleeding with no pain
        ask: Is the bleeding free of any pain or cramps?
        help: The belly feels soft and does not hurt.
        rate: 0.35
        phrases: [painless bleeding from vagina]
        cues: [painless]
  heavy_periods:
    name: Menorrhagia
    lay: Heavy periods
    ask: Are your periods very heavy or long?
    help: Changing pads every two hours, passing big clots, or bleeding over a week.
    rate: 0.015
    applies: {sex: female, min_age: 9, max_age: 58}
    phrases: [heavy menstrual bleeding, periods are heavy, heavy flow, long periods, prolonged periods,
        flooding during period, period clots, heavier periods, heavy menses, period won't stop,
        periods have been heavy, periods are very heavy]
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
        period hurts]
  irregular_periods:
    name: Irregular menstruation
    lay: Irregular periods
    ask: Are your periods irregular?
    help: The gap between them keeps changing, or is often over five weeks.
    rate: 0.015
    applies: {sex: female, min_age: 10, max_age: 58}
    phrases: [irregular cycles, periods are irregular, oligomenorrhoea, oligomenorrhea, infrequent periods,
        periods all over the place, erratic periods, irregular menses, skipping periods, unpredictable periods,
        irregular menstrual cycle]
  missed_period:
    name: Missed period
    lay: A late or missed period
    ask: Is your period late, or have you missed one?
    help: A week or more after it was due.
    rate: 0.008
    applies: {sex: female, min_age: 10, max_age: 55}
    phrases: [late period, period is late, missed last period, period hasn't come, overdue period, skipped a period,
        no period this month, last period was 6 weeks ago, last period was 7 weeks ago, last period was 8 weeks ago,
        delayed period, missed menses, period is overdue]
  periods_absent:
    name: Amenorrhoea
    lay: No periods for three months or more
    ask: Have you had no period for three months or more?
    help: Do not count pregnancy, or birth control that stops periods.
    rate: 0.005
    applies: {sex: female, min_age: 13, max_age: 58}
    phrases: [amenorrhea, periods have stopped, periods stopped, no periods, absent periods, lost period,
        haven't had a period in months, never had a period]
  symptoms_before_periods:
    name: Premenstrual pattern
    lay: Symptoms that come before each period
    ask: Do the symptoms come in the days before each period?
    help: They ease soon after the bleeding starts.
    rate: 0.01
    applies: {sex: female, min_age: 10, max_age: 56}
    phrases: [premenstrual, before every period, week before period, before each period, pms, pmt, days before period,
        leading up to period]
  symptoms_mid_cycle:
    name: Mid-cycle pattern
    lay: Symptoms halfway between periods
    ask: Do the symptoms come halfway between your periods?
    help: About two weeks before the next one is due.
    rate: 0.003
    applies: {sex: female, min_age: 10, max_age: 55}
    phrases: [mid cycle, around ovulation, middle of cycle, when i ovulate, two weeks after period, during ovulation]
  infertility:
    name: Subfertility
    lay: Trouble getting pregnant
    ask: Have you been trying for a baby for a year or more without success?
    help: With regular sex and no birth control.
    rate: 0.004
    applies: {min_age: 18, max_age: 55}
    phrases: [infertility, can't get pregnant, trouble conceiving, unable to conceive, difficulty conceiving,
        fertility problems, struggling to conceive, difficulty getting pregnant]
  shoulder_tip_pain:
    name: Shoulder tip pain
    lay: An odd pain at the very tip of the shoulder
    ask: Do you have an odd pain at the very tip of your shoulder?
    help: Moving the arm does not change it. It may be worse lying down.
    rate: 0.0006
    region: arms
    applies: {min_age: 10}
    phrases: [pain in tip of shoulder, kehr sign, referred shoulder pain, tip of shoulder hurts, pain at shoulder tip]
  contractions:
    name: Uterine contractions
    lay: Regular tightenings of the womb
    ask: Are you having regular, painful tightenings of your bump?
    help: The bump goes hard, relaxes, then goes hard again.
    rate: 0.01
    applies: {sex: female, pregnant: true}
    phrases: [contractions, labour pains, labor pains, in labour, in labor, tightenings, bump keeps tightening,
        going into labour, going into labor]
    details:
      contractions_regular:
        name: Regular strengthening contractions
        lay: Tightenings that are regular and getting stronger
        ask: Are the tightenings regular and getting stronger?
        help: They come closer together and do not stop with rest.
        rate: 0.3
        phrases: [regular contractions]
        cues: [regular, closer together, getting stronger, minutes apart]
      contractions_ease_with_rest:
        name: Irregular self-limiting tightenings
        lay: Tightenings that fade with rest
        ask: Do the tightenings fade when you rest or change position?
        help: They are uneven and do not build up.
        rate: 0.3
        phrases: [irregular contractions]
        cues: [irregular, stop with rest, go away]
  mucus_show:
    name: Passage of the mucus plug
    lay: A show of sticky mucus in pregnancy
    ask: Have you passed a blob of sticky mucus from the vagina?
    help: It may be pink or have a streak of blood.
    rate: 0.02
    applies: {sex: female, pregnant: true}
    phrases: [bloody show, mucus plug, had a show]
  bump_larger_than_expected:
    name: Uterus large for dates
    lay: A bump bigger than expected
    ask: Is your bump much bigger than expected for your dates?
    help: A midwife may have said so.
    rate: 0.02
    applies: {sex: female, pregnant: true}
    phrases: [large for dates, measuring big, measuring ahead]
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
        ruptured membranes, srom, water has broken]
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
        baby movements decreased, decreased fetal movements]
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
    phrases: [cord hanging out, cord coming out of vagina, can feel cord in vagina, prolapsed cord, cord is showing]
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
        hard painful bump that won't relax, firm tender uterus, hypertonic uterus]
