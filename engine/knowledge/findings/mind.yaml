region: mind
findings:
  depressed:
    kind: group
    name: Depressive symptoms
    rate: 0.04
    details:
      low_mood:
        name: Low mood
        lay: Feeling low or sad
        ask: Have you been feeling low, sad or depressed?
        help: You may feel down, empty or flat.
        rate: 0.6
        applies: {min_age: 4}
        phrases: [depressed, feel down, feeling low, sad, sadness, unhappy, miserable, feeling blue,
            down in the dumps, depressed mood, feel empty, emotionally numb, feel numb inside, feel flat, gloomy,
            mood is low, dysphoria, in a dark place, despondent, low spirits, can't feel happy, black cloud over me,
            bummed out, melancholy, feel depressed, really down lately, in a funk, feel hollow, empty inside,
            dead inside, heavy hearted, glum, dejected, downhearted, morose, mood has dropped, mood is down,
            flat mood, dysphoric, in a black hole, in a slump, everything feels grey, fed up with life, poor mood,
            feel low in mood, downcast, flat affect, felt down, depression, feels hollow, feels empty inside,
            mood problems, nothing can cheer me up, emotionally crushed, lower mood, mental suffering, feels gloomy,
            emotional pain, emotionally hurt, heartbroken]
        details:
          low_mood_most_days_two_weeks:
            name: Persistent low mood
            lay: Feeling low most days for two weeks or more
            ask: Have you felt low on most days for two weeks or more?
            help: The feeling is there for most of the day.
            rate: 0.25
            phrases: [depressed for weeks, depressed for months, sad all the time, always sad, low for months,
                down for weeks, sad every day, persistent sadness, persistent low mood, pervasive low mood]
            cues: [most days, every day, all the time, for weeks, for months, persistent, constantly,
                nearly every day, for a month, for ages, most of the day, several weeks, three weeks, six weeks,
                will not lift, two months]
      loss_of_interest:
        name: Anhedonia
        lay: Loss of interest or pleasure
        ask: Have you lost interest in things that you used to enjoy?
        help: Hobbies, friends or food no longer give pleasure.
        rate: 0.35
        applies: {min_age: 4}
        phrases: [lost interest, loss of interest, no interest in anything, don't enjoy anything, nothing is fun,
            no motivation, unmotivated, can't be bothered, no pleasure, apathy, apathetic, no longer enjoy,
            stopped enjoying, gave up hobbies, lack of motivation, don't care about anything, nothing makes me happy,
            no joy, lack of interest, anhedonic, nothing interests me, nothing excites me, do not enjoy things,
            not enjoying hobbies, lost my spark, lost motivation, no enjoyment, loss of enjoyment, loss of pleasure,
            nothing brings joy, nothing gives pleasure, do not want to do anything, no enthusiasm, cannot enjoy,
            stopped doing hobbies, things I used to enjoy, things I used to love, amotivation, avolition,
            disinterested, nothing appeals, no drive, lack of pleasure, stopped doing things she enjoyed]
      hopelessness:
        name: Hopelessness
        lay: Feeling hopeless
        ask: Do you feel hopeless about the future?
        help: It seems that things will never get better.
        rate: 0.18
        applies: {min_age: 8}
        phrases: [hopeless, no hope, despair, everything is pointless, things will never get better, no future,
            can't see a way out, feel trapped, lost all hope, feel helpless, don't see the point,
            no point in anything, no way out, future looks bleak, no light at the end, feels pointless,
            nothing to look forward to, despairing, helplessness, given up hope, feel defeated, cannot see a future,
            cannot see things getting better, cannot see things improving, cannot see the point, cannot see any point,
            pessimistic about the future]
      guilt_worthlessness:
        name: Guilt or worthlessness
        lay: Feeling worthless or guilty
        ask: Do you feel worthless, or blame yourself a lot?
        help: You may feel like a failure or a burden.
        rate: 0.2
        applies: {min_age: 6}
        phrases: [worthless, feel guilty, guilt, worthlessness, feel like a failure, hate myself, feel useless,
            low self esteem, blame myself, I am a burden, feel like a burden, letting everyone down, self loathing,
            not good enough, good for nothing, waste of space, feel ashamed, self blame, all my fault,
            let my family down, feel inadequate, self hatred, no self worth, low self worth, I am useless,
            such a failure, useless mother, bad mother, feels a failure, self reproach, feelings of inadequacy]
      tearfulness:
        name: Tearfulness
        lay: Often tearful
        ask: Are you tearful much more than usual?
        help: You cry easily, or for no clear reason.
        rate: 0.3
        applies: {min_age: 8}
        phrases: [tearful, weepy, crying spells, burst into tears, I cry all the time, I keep crying,
            cry myself to sleep, I cry for no reason, close to tears, cry easily, cries often, cries easily, teary,
            in tears, cry at everything, crying over nothing, cry at the drop of a hat, welling up, floods of tears,
            verge of tears, I cry every day, I cry a lot, break down crying, weeping spells, crying jags,
            crying for no reason, I have been crying, I am crying, I started crying, I end up crying,
            cry most of the day, cry all the time, crying every day, weeping episodes]
      social_withdrawal:
        name: Social withdrawal
        lay: Pulling away from people
        ask: Have you been pulling away from friends and family?
        help: You turn down plans, or stay alone much more than before.
        rate: 0.25
        applies: {min_age: 4}
        phrases: [withdrawn, isolating myself, avoiding friends, stopped seeing friends, don't want to see anyone,
            stays in room all day, shutting people out, socially isolated, stopped going out, keeps to himself,
            keeps to herself, avoiding people, avoiding everyone, cancelling plans, stopped socialising,
            shuts himself away, reclusive, hermit, ignoring friends, not seeing friends, withdrawing from friends,
            isolates herself, isolates himself, social isolation, never leaves room, hiding away,
            pulled away from family, ignores messages, avoids company, feels detached from others,
            emotionally distant, stays in her room, avoids social gatherings, self isolation, cut off from everyone,
            cut off from friends, cut off from people]
  work_exhaustion:
    name: Occupational exhaustion
    lay: Feeling drained by work or caring
    ask: Do you feel drained by work, study or caring for someone?
    help: You may dread it, or have stopped caring about it.
    rate: 0.03
    applies: {min_age: 12}
    phrases: [dread going to work, overworked, burnout, burnt out at work, burned out at work, job is draining,
        cynical about work, caregiver fatigue, carer strain, drained by job, dread work, compassion fatigue]
  suicidal_thoughts:
    name: Suicidal ideation
    lay: Thoughts of suicide
    ask: Have you had thoughts of ending your life, or that you would be better off dead?
    help: It is safe to say so. Help is there at any hour.
    rate: 0.002
    flag: today
    simpler: Have you thought about killing yourself?
    applies: {min_age: 6}
    phrases: [suicidal, suicide, suicidal thoughts, thinking about suicide, kill myself, kill himself, kill herself,
        kill themselves, kill themself, killing myself, end my life, end his life, end her life, end their life,
        take my own life, take his own life, take her own life, take their own life, end it all, want to end it,
        thinking of ending it, thinking of ending things, want to die, wants to die, wanna die, wish I was dead,
        wish I were dead, wishes he was dead, wishes she was dead, better off dead, better off without me,
        better off without him, better off without her, don't want to live, doesn't want to live,
        don't want to be alive, doesn't want to be alive, don't want to be here anymore,
        doesn't want to be here anymore, don't want to exist, don't want to wake up, wish I wouldn't wake up,
        go to sleep and never wake up, go to sleep and not wake up, hope I don't wake up, no reason to live,
        nothing to live for, no point in living, no point living, no point going on, no point in going on,
        can't see the point of living, life isn't worth living, not worth living, can't go on anymore,
        can't go on living, can't go on like this, tired of living, tired of being alive, sick of living,
        done with life, had enough of life, given up on life, lost the will to live, want to disappear forever,
        wish I had never been born, wish I could disappear, nobody would miss me, no one would miss me,
        no one would care if I died, won't be around much longer, thoughts of death, thoughts of dying,
        rather be dead, ready to die, deserve to die, unalive myself, unalive, wanna kms, want to kms, top myself,
        want to off myself, do myself in, sewerslide, death wish, passive SI, active SI, want it all to end,
        want my life to be over, world would be better without me, hang myself, shoot myself, jump off a bridge,
        throw myself under a train, jump in front of a train, thinking of overdosing, want to overdose,
        thinking of dying, want to be dead, wish to die, wishing I was dead, do not want to carry on living,
        do not want to go on, life is not worth it, ending my own life, not want to be around anymore,
        thoughts of ending life, better if I was gone, better if I was not here, everyone happier without me,
        want to stop existing, never wake up again, talks about dying, think about killing myself,
        thinking of killing myself, thoughts of killing myself, want to drive into a tree, want to drive off a bridge,
        want to slit my wrists, thinking of slitting my wrists, do not think i can keep myself safe,
        not able to keep myself safe, easier if I was dead, easier if I were dead, easier to be dead,
        better if I was dead, thoughts of being dead, thinking about ending it, thoughts of ending it]
    details:
      suicide_plan:
        name: Suicidal plan or intent
        lay: A plan or intent to end life
        ask: Have you made a plan to end your life, or do you feel you might act on these thoughts?
        help: For example, you have thought about when, or do not feel able to stay safe.
        rate: 0.1
        flag: emergency
        simpler: Do you think you might try to kill yourself soon?
        phrases: [plan to kill myself, going to kill myself, going to kill himself, going to kill herself,
            going to end my life, planning suicide, suicide plan, suicide note, goodbye letters, goodbye note,
            stockpiling pills, saving up pills, suicidal intent, going to end it tonight, made a noose,
            can't keep myself safe, decided to end my life, giving away possessions, about to kill myself,
            plan to end my life, threatening suicide, going to hang myself, going to overdose,
            written a suicide letter, bought a rope, picked a date to die, worked out how to die, hoarding tablets,
            intend to kill myself, intends to die, researching ways to die, said my goodbyes, going to jump off,
            threatening to jump, note saying goodbye, texted saying goodbye, text saying goodbye,
            message saying goodbye, has a rope and says, saving tablets to end it, planning to take own life,
            planning to take her life, planning to kill herself, going to take his life, gun and wants to die,
            will kill himself, will kill herself, going to shoot himself, standing on a bridge, on the railway tracks,
            about to jump off, planning to end it all, end it tonight, goodbye message, plan to end it,
            plans to end things, going to end it all, ready to end it all, not think i can keep myself safe,
            not sure i can keep myself safe, not keep myself safe, cannot stay safe tonight,
            not trust myself to stay alive, pills lined up in front, tablets laid out in front,
            pills counted out in front, written the letters and tonight, wrote my goodbyes, written my goodbyes,
            left a note for the kids, left a note for my family, left a note for my wife, left a note for my husband,
            left a note saying sorry, wrote a note to my family, will not be alive tomorrow, last night alive,
            last day alive, tonight is the night i die, this is goodbye, waiting for a train to jump, gun loaded,
            gun to my head, gun in my mouth, standing on the edge of the roof, on the edge of the car park,
            edge of the high place and jump, on the bridge and want to jump, wrong side of the railing,
            ready to jump off, rope is ready, tied a noose, have a noose, going to take all my pills,
            going to drive into a wall, going to step in front of motor vehicle, going to unalive myself,
            going to top myself, going to end it, ready to end it, decided to end it,
            sorry i will not be here tomorrow, note and will not be here tomorrow,
            know how and when i am going to do it, standing on the ledge, sitting on the train tracks,
            standing on the train tracks, lying on the train tracks, texted goodbye and says,
            texted goodbye and not answering, gonna kms tonight, bridge and going to jump, bridge and not coming home,
            bridge and do not think i can go home, left a note and going to do it, need to end it,
            want to end it tonight, have the means to end it, im about to jump off, texted goodbye, messaged goodbye]
        cues: [plan, planned, tonight, intent, know how I would do it, have the pills, have a rope, have a gun,
            set a date, wrote a note, going to do it, method, picked a date, worked out how, have the means,
            stockpiled, letters written]
  self_harm:
    name: Self-harm
    lay: Self-harm, or urges to self-harm
    ask: Have you hurt yourself on purpose lately, or felt a strong urge to?
    help: Any injury done on purpose counts, however small. You will not be judged.
    rate: 0.001
    flag: today
    simpler: Have you hurt yourself on purpose, or wanted to?
    applies: {min_age: 6}
    phrases: [self harm, self harming, cutting myself, cutting herself, cutting himself, cut myself on purpose,
        hurt myself on purpose, harm myself, harming myself, harming herself, harming himself, want to hurt myself,
        thoughts of hurting myself, burning myself on purpose, self injury, self inflicted, urge to cut,
        deliberate self harm, NSSI, cutting my wrists, cutting my arms, cutting my thighs, self mutilation,
        self injurious behaviour, hurting herself on purpose, hurting himself on purpose, hit myself on purpose,
        scratch myself on purpose, dsh, started cutting again, deliberately cut, deliberately burned,
        thinking about hurting herself, thinking about hurting himself, thoughts of hurting herself,
        thoughts of hurting himself, wants to hurt herself, wants to hurt himself, might hurt herself,
        might hurt himself, going to hurt myself, afraid she will hurt herself, afraid he will hurt himself,
        cannot keep herself safe, cannot keep himself safe, cannot contract for safety]
  suicide_attempt:
    name: Suicide attempt
    lay: A suicide attempt just now
    ask: Have you done anything to try to end your life in the past day or two?
    help: Answer yes even if you feel well now. Some harm shows only later.
    rate: 0.0001
    flag: ambulance
    simpler: Have you just tried to kill yourself?
    applies: {min_age: 6}
    phrases: [tried to kill myself, tried to kill himself, tried to kill herself, attempted suicide,
        tried to end my life, tried to end his life, tried to end her life, tried to hang myself,
        tried to hang himself, tried to hang herself, took pills to die, tried to take my own life,
        tried to commit suicide, found hanging, tried to end it, intentional overdose, attempt on own life,
        deliberate overdose, overdosed on purpose, tried to die, tried to drown myself, tried to gas himself,
        attempted hanging, tried to strangle herself, tried to top himself, took overdose to die,
        took tablets to end my life, overdose to end my life, intending to end life, overdose with suicidal intent,
        slashed wrists, tried to take his life, took pills to kill herself, took pills to kill himself,
        took pills to kill myself, jumped in front of motor vehicle, hanged himself, hung himself, hanged herself,
        hung herself, garage with the engine running, from a noose, cut his own throat, has slit her wrists,
        cut wrists to die, found son hanging, found daughter hanging, found husband hanging,
        tied something round her neck, tied something around his neck, cord round her neck and tightened, ligature,
        tried to suffocate myself, tried to unalive myself, tried to end things, hose from the exhaust,
        jumped off high place to die, meant to end it, did it to end my life, cut myself to die, meant to kill myself]
  thoughts_of_harming_others:
    name: Homicidal or violent ideation
    lay: Urges to seriously hurt someone
    ask: Do you feel that you might seriously hurt someone else?
    help: Unwanted thoughts that you know you would never act on do not count.
    rate: 0.0002
    flag: emergency
    simpler: Might you hurt someone?
    applies: {min_age: 8}
    phrases: [want to hurt someone, want to kill someone, homicidal, thoughts of harming others,
        going to hurt someone, threatening to kill, might hurt my baby, want to hurt my baby, violent urges,
        voices telling me to hurt people, danger to others, homicidal ideation, urge to kill, want to stab someone,
        urge to attack someone, plans to hurt others, threatened to stab, thoughts of killing someone,
        urges to hurt people, want to shake the baby, going to kill us, going to kill someone, going to kill people,
        threatened to kill, talking about hurting the baby, talking about killing people, threatening people,
        threatening with weapon, telling him to kill, wants to murder, going to murder, smother the baby,
        planning to shoot, going to stab, will stab someone, wants to kill people, going to hurt somebody,
        talking about killing someone, voices telling me to stab, voices telling me to kill,
        voices telling me to hurt, voices say to kill, says he will kill us, threatening us with weapon,
        threatening me with weapon, going to stab someone]
  anxiety:
    name: Anxiety
    lay: Feeling anxious
    ask: Have you been feeling anxious or nervous?
    help: You feel tense, worried or afraid more than is usual for {you|them}.
    rate: 0.04
    applies: {min_age: 3}
    phrases: [anxious, nervous, nervousness, panicky, uneasy, apprehensive, bag of nerves, nervous wreck,
        nerves are bad, feel tense, fearful, angst, fretful, overwhelmed, anxiousness, feel on the verge of panic,
        full of nerves, scared all the time, anxieties, on tenterhooks, butterflies with nerves, highly strung,
        nerves are shot, nervy, riddled with nerves, feel panicked, panicking, in a panic, apprehension,
        feel frightened all the time, frazzled, tense and worried, fretting, knot of dread, stressing out, worry,
        nervous tension, so stressed, feeling overwhelmed, exam nerves, stomach in knots, stomach is in knots,
        butterflies in my stomach, doing my head in]
    details:
      constant_worry:
        name: Excessive worry
        lay: Worry that is hard to stop
        ask: Do you worry about many things on most days, and find it hard to stop?
        help: The worry moves from one subject to the next.
        rate: 0.2
        phrases: [worry all the time, can't stop worrying, worry about everything, constantly worried, constant worry,
            overthinking, always worrying, uncontrollable worry, expect the worst, worrying constantly, worries a lot,
            worry too much, worrier, worrywart, worry about little things, catastrophising, worst case scenarios,
            cannot control worry, excessive worry, worried about everything, worry nonstop, ruminating, rumination,
            endless worry, worry over nothing, cannot switch off worry, mind never switches off,
            worries about everything, constant what ifs, full of what ifs, preoccupied with worries]
        cues: [all the time, constant, about everything, most days, every day, uncontrollable, excessive, for months,
            cannot control]
      panic_attacks:
        name: Panic attacks
        lay: Sudden attacks of intense fear
        ask: Do you get sudden waves of intense fear that peak within minutes?
        help: Your heart may pound, and you may shake or feel short of air.
        rate: 0.1
        phrases: [anxiety attack, sudden panic, waves of panic, sudden intense fear, episodes of panic, sudden terror,
            fear of losing control, feel like I am going crazy, panic episode, overwhelming fear, attacks of fear,
            surges of fear, rush of panic, sudden dread, episodes of intense fear, wave of terror, bouts of panic,
            blind panic, sheer panic, attacks of terror, attacks of panic, pure panic, panic]
        cues: [attacks, sudden, out of nowhere, out of the blue, waves, episodes, surges, peaks within minutes, bouts]
      social_fear:
        name: Social anxiety
        lay: Fear of being judged by others
        ask: Do you dread social events because people may judge {you|them}?
        help: For example speaking, eating or meeting people in public.
        rate: 0.08
        phrases: [afraid of being judged, scared of social situations, fear of public speaking, anxious around people,
            fear of embarrassment, extremely shy, socially anxious, dread social events, fear of scrutiny,
            fear of humiliation, afraid of embarrassing myself, terrified of presentations, painfully shy,
            dread speaking in class, people are judging me, fear of being laughed at, scared to talk to people,
            they will judge me, terrified of speaking to people, fear of being judged, avoids speaking in class,
            afraid of being scrutinized]
        cues: [social situations, around people, meeting people, parties, public speaking, being judged,
            presentations, strangers, speaking up, embarrass, in groups, phone calls]
      specific_fear:
        name: Specific phobia
        lay: Intense fear of one thing
        ask: Do you have an intense fear of one thing, such as heights or needles?
        help: You go out of your way to avoid it.
        rate: 0.04
        phrases: [phobia, fear of flying, fear of heights, fear of needles, terrified of spiders, claustrophobia,
            terrified of dogs, phobic, scared of flying, scared of heights, scared of needles, fear of spiders,
            fear of enclosed spaces, fear of dogs, fear of snakes, claustrophobic, terrified of flying,
            afraid of flying, terrified of needles, fear of closed spaces]
        cues: [flying, heights, needles, spiders, lifts, snakes, elevators, enclosed spaces, injections, dentist]
      health_worry:
        name: Health anxiety
        lay: Constant worry about being ill
        ask: Do you keep fearing that you are seriously ill, even after normal checks?
        help: You may check your body or look up symptoms again and again.
        rate: 0.06
        phrases: [hypochondria, hypochondriac, keep googling symptoms, always think I am ill,
            constantly checking my body, obsessed with my health, convinced I have cancer, keep seeking reassurance,
            keep checking for lumps, preoccupied with illness, illness anxiety,
            convinced something is wrong despite tests, hypochondriacal, fear of illness, fear of cancer,
            fear of disease, worried about health, health fears, seeks reassurance, googles symptoms, not reassured by normal results, checks her body for signs of disease,
            convinced she has a serious illness]
        cues: [about health, about illness, about cancer, about disease]
      fear_of_going_out:
        name: Agoraphobia
        lay: Fear of going out or of crowds
        ask: Does fear stop {you|them} going out, or into crowds?
        help: You fear being trapped, or unable to get help.
        rate: 0.04
        phrases: [afraid to leave house, scared to go out, can't face crowds, scared to leave home,
            avoid crowded places, agoraphobic, afraid of public transport, too anxious to go out, panic in crowds,
            fear of open spaces, cannot leave the house alone, avoid supermarkets, afraid of crowds,
            terrified of leaving home, fear of being trapped, avoids public transport, avoids shopping malls,
            avoids malls, avoids buses, avoids crowded places, afraid to leave home alone,
            places where escape is difficult]
        cues: [crowds, leaving house, going out, public transport, supermarket, buses, trains, shops, queues,
            open spaces, malls]
  sense_of_doom:
    name: Sense of impending doom
    lay: Feeling that something terrible is about to happen
    ask: Do you have a strong feeling that you are about to die?
    help: It is a sudden dread, much stronger than ordinary worry.
    rate: 0.001
    applies: {min_age: 6}
    phrases: [impending doom, sense of doom, feel like I am going to die, thought I was going to die,
        thought I was dying, feeling of dread, fear of dying, sense of dread, felt like I was dying, think I am dying,
        feel like I am dying, something terrible will happen, something awful is about to happen, angor animi,
        convinced I was dying, feeling of doom, sure I was going to die, foreboding, feel like I might die,
        about to die, feeling of impending death, fear of going crazy, feels she will die, feels he is dying]
  insomnia:
    name: Insomnia
    lay: Trouble sleeping
    ask: Do you have trouble getting to sleep or staying asleep?
    help: This happens even when you have the time and quiet to sleep.
    rate: 0.06
    phrases: [can't sleep, cannot get to sleep, difficulty sleeping, poor sleep, not sleeping, sleeping badly,
        sleepless, sleeplessness, lie awake, awake all night, tossing and turning, trouble falling asleep,
        can't fall asleep, difficulty falling asleep, trouble staying asleep, can't stay asleep, keep waking up,
        broken sleep, disturbed sleep, sleep problems, sleep disturbance, restless sleep, barely sleep, hardly sleeping,
        takes hours to fall asleep, haven't slept, not sleeping well, unable to sleep, cannot drop off, cannot nod off,
        cannot drift off, wide awake at night, awake for hours, up half the night, sleeping poorly, sleep is terrible,
        sleep is awful, not slept a wink, toss and turn, frequent awakenings, wake several times a night,
        waking through the night, fitful sleep, fragmented sleep, interrupted sleep, sleep onset difficulty,
        difficulty initiating sleep, difficulty maintaining sleep, staring at the ceiling, takes ages to fall asleep,
        cannot get any sleep, insomniac, sleep is bad, no sleep for days, disrupted sleep, night waking,
        frequent waking, takes hours to drop off, sleeping restlessly, difficulty to fall asleep,
        cannot switch off at night, body clock is wrecked, body clock is off, cannot get back off,
        reversal of sleep pattern, sleep wake reversal, inverted sleep pattern, wide awake at 3am,
        wide awake in the small hours, difficulty initiating and maintaining sleep, difficulty staying asleep,
        difficulty staying or falling asleep]
    details:
      early_waking:
        name: Early morning waking
        lay: Waking much too early
        ask: Do you wake much too early and stay awake?
        help: You wake two hours or more before you mean to.
        rate: 0.15
        applies: {min_age: 5}
        phrases: [wake up too early, waking early, early morning awakening, wake at 4am, wake at 3am,
            can't get back to sleep, terminal insomnia, wakes early, waking up early, awake at 4am, awake at 5am,
            wake at 5am, wake before dawn, wake before alarm, wake in early hours, wake hours too early,
            cannot fall back asleep]
        cues: [too early, early hours, before dawn, 4am, 3am, 5am, before the alarm]
  poor_concentration:
    name: Impaired concentration
    lay: Trouble concentrating
    ask: Do you find it hard to concentrate?
    help: It is hard to follow a book, a programme or a talk.
    rate: 0.025
    applies: {min_age: 4}
    phrases: [can't concentrate, poor concentration, difficulty concentrating, can't focus, trouble focusing,
        brain fog, foggy, foggy head, can't think straight, easily distracted, inattentive, inattention,
        short attention span, mind goes blank, hard to focus, slow thinking, indecisive, can't pay attention,
        difficulty focusing, hard to concentrate, mind wanders, cannot keep mind on, lose focus, lack of focus,
        lack of concentration, concentration is shot, concentration has gone, impaired concentration,
        reduced concentration, fuzzy thinking, mental fog, cloudy thinking, cannot think clearly,
        cannot make decisions, scatterbrained, distractible, reread same page, lose train of thought,
        cotton wool head, woolly headed, unfocused, cannot follow conversations, fibro fog, poor attention,
        poor focus, school difficulties, school problems, poor school performance, falling grades, attention problems,
        distractibility, finishes nothing, decline in school performance, deteriorating school performance,
        decreased work performance, difficulty in concentration, declining grades]
  irritability:
    name: Irritability
    lay: Being short-tempered
    ask: Are you more short-tempered than usual?
    help: Small things make {you|them} cross.
    rate: 0.025
    applies: {min_age: 4}
    phrases: [irritable, short tempered, snappy, snapping at people, easily annoyed, grumpy, angry outbursts,
        short fuse, losing temper, anger, easily irritated, bad tempered, snap at everyone, snap at kids,
        snap at family, quick tempered, ratty, tetchy, touchy, grouchy, fly off the handle, bite people's heads off,
        no patience, everything annoys me, quick to anger, angry all the time, temper outbursts, rages, stroppy,
        lose my rag, short with everyone, easily frustrated, tantrums, anger outbursts, anger problems,
        low frustration tolerance]
  agitation:
    name: Agitation
    lay: Very restless or agitated
    ask: Are you so restless or worked up that you cannot settle?
    help: You may pace, rock or be unable to stay seated.
    rate: 0.005
    phrases: [agitated, restless, restlessness, pacing, can't settle down, combative, aggressive, worked up,
        akathisia, pulling at lines, pacing around, pacing up and down, cannot keep still, climbing the walls,
        thrashing around, wringing hands, psychomotor agitation, belligerent, lashing out, frantic, antsy,
        crawling out of my skin, pacing the room, aggression]
  mood_swings:
    name: Mood lability
    lay: Mood swings
    ask: Does your mood swing quickly up and down?
    help: You go from fine to upset or angry within hours.
    rate: 0.012
    applies: {min_age: 5}
    phrases: [moody, moodiness, emotional rollercoaster, mood changes, mood up and down, labile mood,
        emotional lability, very emotional, moods all over the place, emotions all over the place, highs and lows,
        ups and downs in mood, mood shifts, mood fluctuations, unstable mood, happy then sad, laughing then crying,
        volatile mood, mood flips, affective instability, emotionally labile, inappropriate laughing and crying,
        pseudobulbar affect, emotional incontinence, mood instability, emotional instability]
  elevated_mood:
    name: Elevated mood
    lay: Unusually high mood or energy
    ask: Have you felt unusually high, excited or full of energy for days?
    help: It is far beyond a normal good mood, and others notice.
    rate: 0.0007
    applies: {min_age: 10}
    phrases: [manic, mania, hypomanic, euphoric, euphoria, elated, on top of the world, feel invincible, grandiose,
        boundless energy, unusually energetic, expansive mood, inflated self esteem, grandiosity, high as a kite,
        buzzing with energy, feel unstoppable, bursting with energy, overly cheerful, abnormally happy,
        full of big ideas, endless energy, elation, increased energy and confidence]
    details:
      reduced_need_for_sleep:
        name: Decreased need for sleep
        lay: High energy on very little sleep
        ask: Do you feel full of energy on very little sleep?
        help: You sleep only a few hours and do not feel tired.
        rate: 0.3
        phrases: [don't need sleep, doesn't need sleep, no need for sleep, barely sleeping but not tired,
            full of energy without sleep, reduced need for sleep, decreased need for sleep, needs little sleep,
            not slept and not tired, rested after two hours, up all night on projects, only needs three hours sleep,
            not sleeping but not tired, barely slept but not tired, feels rested after 3 hours,
            awake for days with energy, sleeps little without feeling tired, hours a night without feeling tired,
            barely sleeps yet energetic]
        cues: [without sleep, little sleep, not tired, barely sleeping, no sleep, hardly sleeps]
  racing_thoughts:
    name: Racing thoughts
    lay: Thoughts that race
    ask: Are your thoughts racing too fast to keep up with?
    help: Your mind jumps from one idea to the next and will not slow down.
    rate: 0.005
    applies: {min_age: 8}
    phrases: [mind is racing, racing mind, can't switch off, flight of ideas, pressured speech, talking very fast,
        mind won't stop, thoughts are racing, brain won't shut off, mind going a mile a minute,
        thoughts going too fast, talking nonstop, talks a mile a minute, jumping between ideas,
        jumps from topic to topic, brain in overdrive, mind in overdrive, thoughts whirling, rapid speech,
        more talkative, head full of thoughts, talkativeness]
  reckless_behaviour:
    name: Impulsive or reckless behaviour
    lay: Taking unusual risks
    ask: Have you been taking risks or acting on impulse far more than usual?
    help: For example with money, driving, sex or drugs.
    rate: 0.001
    applies: {min_age: 6}
    phrases: [reckless, impulsive, spending sprees, risky behaviour, overspending, driving recklessly, impulsivity,
        maxed out credit cards, shopping sprees, spending wildly, gambling away, spent life savings, blowing money,
        promiscuous, sexual indiscretions, risk taking, rash decisions, excessive spending, hypersexual,
        blown savings, blew savings, spends money excessively]
  hallucinations:
    name: Hallucinations
    lay: Seeing or hearing things that are not there
    ask: Have you been seeing or hearing things that other people cannot?
    help: Dreams, and things noticed while falling asleep, do not count.
    rate: 0.0007
    flag: today
    simpler: Do you see or hear things that are not real?
    applies: {min_age: 3}
    phrases: [hallucinating, things that aren't there, feel bugs crawling on skin, responding to unseen stimuli,
        responding to internal stimuli, formication, talking to people who aren't there, hallucinate,
        perceptual disturbances, bugs under skin, insects crawling on skin, talks to empty room, internally preoccupied]
    details:
      hearing_voices:
        name: Auditory hallucinations
        lay: Hearing voices
        ask: Do you hear voices that other people cannot?
        help: They sound real, and may talk to {you|them} or about {you|them}.
        rate: 0.4
        phrases: [voices in my head, voices telling me, voices tell him, voices tell her,
            hearing things that are not there, hear people talking about me, command hallucinations, hears voices,
            voices commenting, voice in his head, hears whispers, hears people who are not there, voices arguing,
            voices nobody else hears, voices are ordering, voices ordering him, voices commanding,
            voices are telling him, voices are telling her, running commentary]
        cues: [voices, auditory, whispers]
      seeing_things:
        name: Visual hallucinations
        lay: Seeing things that are not there
        ask: Do you see things that other people cannot?
        help: For example people, animals or insects, while you are awake.
        rate: 0.5
        phrases: [seeing people who aren't there, sees insects on walls, seeing things that aren't there,
            sees animals in room, seeing shadowy figures, sees spiders, sees bugs, sees dead relatives,
            sees children in house, sees little people, sees strangers in room, sees figures, sees snakes,
            sees people in house, sees things, visual hallucination, seeing people in the room]
        cues: [visual, visions]
  delusions:
    name: Delusions
    lay: Fixed beliefs that others find strange
    ask: Do you hold strong new beliefs that people close to {you|them} say cannot be true?
    help: For example, being spied on, controlled or given special powers.
    rate: 0.0005
    flag: today
    simpler: Do people say that things you are sure of are not real?
    applies: {min_age: 10}
    phrases: [delusional, strange beliefs, bizarre beliefs, special powers, messages from the tv,
        thoughts are being controlled, lost touch with reality, thinks he is god, reading my thoughts,
        thought insertion, psychotic, chip in my brain, false beliefs, fixed beliefs, believes he is jesus,
        chosen one, on a special mission, thought broadcasting, ideas of reference, tv talks to him, secret messages,
        aliens controlling, implanted a chip, can read minds, out of touch with reality, thoughts put in head,
        psychosis, psychotic symptoms, odd beliefs, sending her instructions, sending him messages through,
        tv is sending messages, baby is possessed, thinks baby is the devil, thinks baby has been swapped]
    details:
      paranoia:
        name: Persecutory delusions
        lay: Belief of being watched or plotted against
        ask: Do you believe that people are watching {you|them} or plotting harm?
        help: You feel sure of it, though others see no sign.
        rate: 0.5
        phrases: [very paranoid, increasingly paranoid, become paranoid, paranoid thoughts, paranoia,
            people are out to get me, being spied on, spying on him, spying on her, spying on me,
            people are following me, plotting against, thinks food is poisoned, thinks he is being watched,
            thinks she is being watched, government is watching, persecutory delusions, persecutory ideas,
            paranoid ideation, neighbours are spying, phone is tapped, house is bugged, hidden cameras,
            thinks being followed, accuses us of stealing, trying to poison him, trying to poison her,
            conspiring against, suspicious of everyone, fbi is after, suspiciousness, believes he is being followed,
            thinks people are plotting, believes food is being poisoned, accuses neighbours, accuses family of stealing,
            believes food is poisoned, accuses of poisoning, ideas of persecution]
        cues: [watched, followed, persecuted, poisoned]
  disorganised_behaviour:
    name: Disorganised speech or behaviour
    lay: Odd, jumbled talk or behaviour
    ask: Do people say that your talk or behaviour has become very odd or hard to follow?
    help: Ideas do not link up, or actions seem to have no purpose.
    rate: 0.0005
    applies: {min_age: 10}
    phrases: [bizarre behaviour, disorganised speech, disorganised thinking, thought disorder, word salad,
        erratic behaviour, rambling, laughing to himself, tangential, loose associations, loosening of associations,
        derailment, muttering to himself, muttering to herself, inappropriate giggling, neologisms, illogical speech,
        catatonic, acting bizarrely, disorganised thoughts, wandering in traffic, naked in the street,
        acutely psychotic, floridly psychotic, strange and inexplicable behaviour]
  self_neglect:
    name: Self-neglect
    lay: Not washing, eating or keeping up self-care
    ask: Have you stopped washing, eating properly or looking after yourself?
    help: This is a clear change from your usual habits.
    rate: 0.002
    applies: {min_age: 12}
    phrases: [not washing, stopped showering, poor hygiene, unkempt, dishevelled, not looking after myself,
        not looking after herself, not looking after himself, neglecting hygiene, stopped bathing, not showering,
        not showered for days, same clothes for days, stopped washing, not brushing teeth, poor grooming,
        poor self care, neglecting appearance, living in squalor, not bathing, neglecting herself,
        poor personal hygiene, low level of personal hygiene]
  obsessions:
    name: Obsessions
    lay: Unwanted thoughts that keep coming back
    ask: Do unwanted, upsetting thoughts keep pushing into your mind?
    help: For example about germs, harm or things being out of order.
    rate: 0.002
    applies: {min_age: 5}
    phrases: [intrusive thoughts, obsessive thoughts, unwanted thoughts, fear of germs, fear of contamination,
        obsessing, can't get thought out of head, thoughts I cannot get rid of, disturbing thoughts keep coming,
        intrusive images, obsessed with germs, constant doubts, thoughts stuck in head, obsessional thoughts,
        horrible thoughts pop, worried about contamination, need for symmetry, horrible thoughts keep coming,
        thoughts barge in, awful thoughts intrude, distressing thoughts, repetitive thoughts,
        persistent doubts about locking, preoccupied with cleanliness]
  compulsions:
    name: Compulsions
    lay: Having to check, wash or count again and again
    ask: Do you feel you must check, wash or count things again and again?
    help: You feel very anxious if you try to stop.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [rituals, compulsive checking, keep checking locks, washing hands over and over, excessive hand washing,
        have to count things, compulsive cleaning, check things repeatedly, checks the stove repeatedly,
        keep checking the door, wash hands dozens of times, wash hands until raw, repeated handwashing,
        counting rituals, must count, arrange things perfectly, compulsive behaviour, keep checking the oven,
        wash hands constantly, check locks over and over, wash hands till raw, repeated checking, rechecking,
        checking rituals, excessive handwashing, washes hands many times, checks the locks repeatedly,
        repeated hand washing, checks the stove many times, arranges things in order repeatedly, excessive cleaning,
        counts and rearranges, rearranges objects, until it feels right, repeatedly verifies, ordering rituals]
  flashbacks:
    name: Flashbacks
    lay: Reliving a frightening event
    ask: Do you relive a frightening event as if it were happening again?
    help: Pictures, sounds or feelings from it come back without warning.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [reliving it, reliving the trauma, intrusive memories, keep seeing the accident, re experiencing,
        keep replaying what happened, relive the crash, keep reliving, replays in my head, memories flood back,
        images of the attack, traumatic memories, keep seeing the crash, reexperiencing, puts me right back,
        puts her right back, puts him right back, as if it is happening again, like it is happening again,
        feels like I am back there, transported back, relives it, unwanted memories, images keep coming back]
  nightmares:
    name: Nightmares
    lay: Bad dreams
    ask: Do you often have bad dreams?
    help: They are frightening enough to break your sleep.
    rate: 0.005
    applies: {min_age: 2}
    phrases: [night terrors, frightening dreams, wake up screaming, disturbing dreams, vivid dreams, scary dreams,
        horrible dreams, terrifying dreams, awful dreams, dreams about the accident, distressing dreams,
        upsetting dreams, violent dreams, wakes screaming, wakes shouting, wakes in terror,
        recurrent dreams of the accident]
  avoidance:
    name: Avoidance behaviour
    lay: Avoiding places or reminders out of fear
    ask: Do you avoid places, people or reminders because they make {you|them} afraid?
    help: You change your plans or routes to stay away from them.
    rate: 0.004
    applies: {min_age: 5}
    phrases: [avoid reminders, avoiding places, avoid situations, avoid driving, avoid talking about it,
        avoid anything that reminds me, avoid the place, avoidant behaviour, avoid thinking about it,
        will not drive since, steer clear of reminders, avoids the road, cannot go near where, avoids triggers,
        takes detours, long detours, goes out of way to avoid, cannot face going back, avoids crowds, avoids the news]
  on_edge:
    name: Hypervigilance
    lay: Feeling on edge or jumpy
    ask: Do you feel on edge, or jump at small things?
    help: It is hard to relax, as if danger were near.
    rate: 0.012
    applies: {min_age: 5}
    phrases: [on edge, jumpy, easily startled, can't relax, keyed up, always on guard, hypervigilant, edgy,
        unable to relax, on high alert, trouble relaxing, hypervigilance, hyperarousal, exaggerated startle,
        jump at every noise, startle easily, cannot unwind, tightly wound, constantly tense, nerves on end,
        jump out of my skin, wired and tense, feeling stressed, jumps at noises, jumps at sounds,
        jumps at the slightest, flinches at noises, always on the lookout, scanning for danger, sits facing the door]
  feeling_unreal:
    name: Derealisation or depersonalisation
    lay: Feeling unreal or detached
    ask: Do you feel unreal, or cut off from what is around {you|them}?
    help: It is like being in a dream, or watching from outside your body.
    rate: 0.003
    applies: {min_age: 8}
    phrases: [derealisation, depersonalisation, dissociating, dissociation, feel detached, nothing feels real,
        out of body, like being in a dream, things feel unreal, spaced out, outside my body,
        watching myself from outside, world seems fake, not feel real, disconnected from reality,
        disconnected from my body, behind glass, dreamlike, like a robot, detached from myself, living in a movie,
        unreality]
  restricting_food:
    name: Dietary restriction
    lay: Eating very little on purpose
    ask: Do you eat very little on purpose, to control your weight?
    help: You skip meals or follow strict food rules, even when hungry.
    rate: 0.002
    applies: {min_age: 8}
    phrases: [starving myself, starving herself, starving himself, restricting food, restricting calories,
        obsessive calorie counting, extreme dieting, skipping meals to lose weight, severe dieting,
        counting every calorie, cutting out meals, eats only salad, caloric restriction, restrictive eating,
        fasting to lose weight, hiding food, limits food intake, strict dieting, refuses to eat to stay thin,
        barely lets herself eat, will not let herself eat, counts calories, restricts her intake]
  fear_of_weight_gain:
    name: Fear of weight gain
    lay: Strong fear of gaining weight
    ask: Are you very afraid of gaining weight?
    help: You may feel too big even when others say you are thin.
    rate: 0.003
    applies: {min_age: 8}
    phrases: [afraid of getting fat, terrified of gaining weight, thinks she is fat, thinks he is fat, feel fat,
        distorted body image, obsessed with weight, scared to gain weight, preoccupied with weight, sees herself as fat,
        sees himself as fat, believes she is overweight, weighs herself constantly, fear of being fat,
        body image disturbance, hate my body, insists she is fat, desperate to be thin, fear of fatness,
        afraid of becoming fat, concerned about body shape, insists she is too heavy, thinks she is too heavy,
        sees herself as overweight, sees himself as overweight, believes she is fat]
  binge_eating:
    name: Binge eating
    lay: Eating large amounts without control
    ask: Do you have times when you eat a huge amount and cannot stop?
    help: You eat far more than a meal in a short time, and feel bad after.
    rate: 0.002
    applies: {min_age: 8}
    phrases: [bingeing on food, food binges, binge eat, can't stop eating, compulsive eating, eating out of control,
        eating in secret, eat until painfully full, lose control around food, gorging, eat huge amounts,
        binging on food, raid the fridge, uncontrollable eating, empties the cupboards, raids the fridge,
        raids the cupboards, eats in a trance, eats until it hurts, eating large amounts of food,
        episodes of overeating, loss of control over eating]
  purging:
    name: Purging
    lay: Vomiting or using laxatives to control weight
    ask: Do you make yourself sick, or use laxatives, to control your weight?
    help: This is often done after eating, and in secret.
    rate: 0.0007
    applies: {min_age: 8}
    phrases: [make myself sick, making herself sick, make myself throw up, self induced vomiting, laxative abuse,
        makes herself vomit, laxatives to lose weight, make myself vomit, makes himself sick, fingers down throat,
        induces vomiting, vomit on purpose, purges, misusing laxatives, diuretics to lose weight,
        force myself to vomit, russell sign, throws up on purpose, induces vomiting after eating,
        self induced vomiting after meals]
  hyperactivity:
    name: Hyperactivity
    lay: Always on the go
    ask: Have you always been fidgety and on the go, more than others your age?
    help: It shows in more than one place, such as home and school.
    rate: 0.004
    applies: {min_age: 3}
    phrases: [hyperactive, can't sit still, fidgety, always fidgeting, driven by a motor, bouncing off walls,
        interrupts constantly, can't wait turn, never sits still, cannot stay seated, constantly fidgets,
        squirms in seat, climbs on everything, blurts out answers, overactive child, out of his seat,
        never stops moving, fidgeting, behaviour problems, behavioural difficulties, disruptive behaviour,
        disruptive in class, blurts answers, cannot wait his turn, interrupts others, runs and climbs excessively]
  inattention_since_childhood:
    name: Lifelong inattention
    lay: Easily distracted since childhood
    ask: Have you been easily distracted since you were small?
    help: It shows in more than one place, such as home and school.
    rate: 0.015
    applies: {min_age: 4}
    phrases: [always been distractible, always been disorganised, inattentive at school, daydreamer at school,
        always lost homework, never could focus, school reports said distracted, careless mistakes at school,
        lifelong disorganisation, trouble focusing since childhood, never finishes tasks, makes careless mistakes,
        does not finish homework, loses school things, does not seem to listen, fails to complete tasks,
        forgets assignments]
  sensory_sensitivity:
    name: Sensory hypersensitivity
    lay: Easily upset by textures, noise or busy places
    ask: Have textures, noise or busy places always been hard for {you|them}?
    help: Such as clothes labels, some foods or crowds.
    rate: 0.01
    applies: {min_age: 1}
    phrases: [sensory overload, sensory issues, hates certain textures, hates clothing labels, covers ears at noise,
        overwhelmed by noise, fussy about textures, sensory seeking, bothered by seams, sensory aversion]
  social_communication_difficulty:
    name: Social communication difficulty
    lay: Lifelong trouble with eye contact or social cues
    ask: Have you always found eye contact or reading other people hard?
    help: It has been so since early childhood.
    rate: 0.002
    applies: {min_age: 1}
    phrases: [poor eye contact, avoids eye contact, doesn't respond to name, misses social cues, plays alone,
        trouble making friends, doesn't point, takes things literally, little eye contact, limited eye contact,
        prefers playing alone, no pretend play, in his own world, in her own world, cannot read people,
        struggles with small talk, no interest in other children, lack of social reciprocity, no joint attention,
        not make eye contact, reduced eye contact, impaired social reciprocity, autistic behaviour]
  repetitive_behaviour:
    name: Restricted, repetitive behaviour
    lay: Repeated movements or a strong need for routine
    ask: Do you repeat the same movements, or get very upset when routines change?
    help: For example rocking, flapping hands or lining things up.
    rate: 0.002
    applies: {min_age: 1}
    phrases: [hand flapping, lines up toys, stimming, rocking back and forth, rigid routines, upset by change,
        echolalia, narrow interests, flaps hands, lines up cars, spins wheels, insists on routine,
        meltdown if routine changes, repeats phrases, restricted interests, stereotyped movements,
        insistence on sameness, stereotypies, needs sameness, stereotyped behaviour, repetitive behaviour,
        repetitive mannerisms]
  unstable_relationships:
    name: Unstable relationships
    lay: Stormy relationships and fear of being left
    ask: Are your close relationships often stormy, with a strong fear of being left?
    help: Feelings about people swing between very close and very angry.
    rate: 0.002
    applies: {min_age: 14}
    phrases: [fear of abandonment, stormy relationships, intense relationships, push people away,
        chaotic relationships, volatile relationships, terrified of being left, scared people will leave,
        turbulent relationships, love then hate people, idealisation and devaluation, abandonment issues,
        relationships always blow up, rocky relationships, chronic emptiness]
  craving_substance:
    name: Substance craving
    lay: Strong craving for alcohol or drugs
    ask: Do you have strong cravings for alcohol or a drug?
    help: The urge makes it hard to think of anything else.
    rate: 0.003
    applies: {min_age: 12}
    phrases: [craving alcohol, need a drink, craving drugs, need a fix, drink first thing in morning,
        urge to drink, drug cravings, urge to use, craving heroin, craving cocaine, craving opioids, craving nicotine,
        need alcohol to function, morning drinking, thinking about next drink, need a hit, strong desire to drink]
  cannot_cut_down:
    name: Impaired control of substance use
    lay: Unable to cut down on alcohol or drugs
    ask: Have you tried and failed to cut down on alcohol or a drug?
    help: You use more, or for longer, than you mean to.
    rate: 0.004
    applies: {min_age: 12}
    phrases: [can't stop drinking, can't cut down, can't stop using, addicted, addiction, hooked on,
        drinking is out of control, can't quit, drinking more than I mean to, tried to quit drinking, keep relapsing,
        cannot control my drinking, dependent on alcohol, cannot give up, need more to get same effect,
        cannot stay sober, cannot stop at one, alcohol problem, drug problem, substance misuse, hides bottles,
        hides the drink, drink at breakfast, needs a morning drink, drink to steady hands, tried cutting down on drink,
        tried to cut back on alcohol, failed to cut down drinking, drinks more than intended,
        failed attempts to quit drinking, unsuccessful attempts to quit, failed attempts to stop drinking,
        needs an eye opener, drug abuse]
  not_bonding_with_baby:
    name: Impaired bonding
    lay: Not feeling close to a new baby
    ask: Have you had a baby lately, and found it hard to feel close to them?
    help: You may feel numb or distant. This is common and is not your fault.
    rate: 0.0005
    applies: {min_age: 14, max_age: 55}
    phrases: [not bonding, can't bond with baby, feel nothing for baby, don't love my baby, detached from baby,
        feel like a bad mother, trouble bonding, no connection with baby, not connecting with baby,
        baby does not feel like mine, no love for baby, resent my baby, distant from baby, no interest in baby,
        poor bonding, terrible mother, no rush of love, feels nothing for the baby, feel nothing when i look at him,
        feel nothing when i look at her]
  low_libido:
    name: Reduced libido
    lay: Low sex drive
    ask: Have you lost interest in sex?
    help: You want sex much less than is usual for {you|them}.
    rate: 0.01
    applies: {min_age: 18}
    phrases: [low libido, no sex drive, lost interest in sex, loss of libido, decreased libido, no interest in sex,
        reduced sex drive, gone off sex, no sexual desire, reduced sexual desire, sex drive has gone, do not want sex,
        lost my mojo, poor libido, not interested in sex, lack of libido, decreased sexual drive, no desire for sex]
