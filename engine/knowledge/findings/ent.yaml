region: throat
findings:
  bleeding_after_throat_surgery:
    name: Bleeding after tonsil or throat surgery
    lay: Bleeding after an operation on the tonsils or throat
    ask: Are you spitting or swallowing fresh blood after an operation on your tonsils or throat?
    help: Even a small bleed counts, and so does one that has stopped.
    rate: 0.0001
    asked: false
    flag: emergency
    simpler: Is there fresh blood in your mouth since your throat operation?
    phrases: [post tonsillectomy haemorrhage, post tonsillectomy bleed, tonsil bed is bleeding]
  ear_pain:
    name: Otalgia
    lay: Earache
    ask: Do you have pain in your ear?
    help: Any ache or sharp pain in one ear or both. A young child may hold the ear and cry.
    rate: 0.012
    region: ears
    combine: [pain + ear]
    phrases: [ear pain, ear ache, ear hurts, ears hurt, sore ear, ear is sore, painful ear, ear is painful,
        pain in ear, pain in left ear, pain in right ear, pain in both ears, aching ear, throbbing ear,
        ear is throbbing, stabbing pain in ear, ear infection, pain inside ear, ear discomfort, ear soreness,
        pain going to ear, pain radiating to ear, ear is bothering, holding ear and crying, ouchie ear, sore lug,
        lughole hurts, stabbing in ear, shooting in ear, ear canal hurts, eardrum hurts, complains of ear,
        ice pick in ear, auricular pain, retroauricular pain, postauricular pain, ear is ouchy, ear ouchie,
        ear is owie, ear is playing up]
    details:
      ear_pain_on_touching:
        name: Tragal or pinna tenderness
        lay: Ear hurts when touched or pulled
        ask: Does it hurt more when you press or gently pull the outer ear?
        help: Try the earlobe, and the small flap in front of the ear hole.
        rate: 0.07
        region: ears
        phrases: [tragal tenderness, ear hurts to touch, ear tender to touch, hurts to pull ear, pain on moving pinna,
            hurts to lie on ear, tender ear, hurts to tug earlobe, pain on pinna traction, tender tragus,
            tender pinna, can't sleep on that ear, earbuds hurt, hurts to pull my earlobe,
            hurts when i pull my earlobe, hurts to tug my ear, hurts to lie on that ear, pain on pulling the pinna,
            pain on moving the ear, pain when pressing the tragus, tender auricle]
        cues: [touch, touched, pull, tug, press, tender, lie on it, wiggle, traction, tragus, earlobe, lying on it,
            manipulation, yelps if I touch, screams if I touch, cannot bear it touched]
      ear_pain_severe:
        name: Severe otalgia
        lay: Very bad earache
        ask: Is the ear pain so bad that you cannot sleep or do usual things?
        help: Seven or more out of ten.
        rate: 0.07
        region: ears
        phrases: [severe ear pain, severe earache, terrible earache, ear is killing me, excruciating ear pain]
        cues: [severe, excruciating, unbearable, intense, agony, terrible, screaming, can't sleep, worst, 9/10, 10/10,
            in tears]
  ear_discharge:
    name: Otorrhoea
    lay: Fluid or pus from the ear
    ask: Is fluid or pus coming out of your ear?
    help: Not just wax.
    rate: 0.002
    region: ears
    combine: [discharge + ear, blood + ear]
    phrases: [ear discharge, discharge from ear, pus from ear, ear drainage, drainage from ear, ear is leaking,
        leaking ear, runny ear, oozing ear, ear is draining, otorrhea, fluid coming out of ear, pus coming out of ear,
        smelly ear, weeping ear, gunk coming out of ear, fluid from ear, liquid from ear, ear is running, wet ear,
        goo from ear, muck from ear, pus in ear canal, yellow stuff from ear, crust in ear, ear leaks onto pillow,
        mucky ear, ear seeping, gunky ear]
    details:
      ear_discharge_long_lasting:
        name: Chronic otorrhoea
        lay: An ear that has leaked for weeks
        ask: Has the ear been leaking for weeks, or again and again?
        help: The fluid may smell bad.
        rate: 0.1
        phrases: [chronic ear discharge, persistent otorrhoea]
        cues: [for weeks, for months, keeps coming back, persistent, for years, chronic, never dries, recurrent,
            on and off]
      ear_discharge_bloody:
        name: Bloody otorrhoea
        lay: Blood from the ear
        ask: Is there blood coming from your ear?
        help: It may be mixed with pus or clear fluid.
        rate: 0.08
        phrases: [bleeding from ear, ear is bleeding, blood coming out of ear, otorrhagia, blood in ear canal]
        cues: [bloody, blood stained, blood tinged, red, pink]
  ear_itch:
    name: Aural itch
    lay: Itchy ear
    ask: Is the inside of your ear itchy?
    help: You want to scratch inside the ear hole.
    rate: 0.005
    region: ears
    applies: {min_age: 2}
    combine: [itch + ear]
    phrases: [ear itches, ear is itchy, ears are itchy, itching in ear, ear itching, itchy ear canal,
        itchy inside ear, scratching inside ear, tickle in ear, ear canal itches]
  ear_fullness:
    name: Aural fullness
    lay: Blocked or full ear
    ask: Does your ear feel blocked or full?
    help: Like pressure on a plane, or water in the ear.
    rate: 0.012
    region: ears
    applies: {min_age: 3}
    combine: [blocked + ear, pressure + ear]
    phrases: [blocked ear, ear is blocked, ear feels blocked, ears feel blocked, clogged ear, ear feels clogged,
        plugged ear, ear feels plugged, ear feels full, ear fullness, fullness in ear, ear pressure, pressure in ear,
        ears won't pop, stuffy ear, feels like water in ear, ear congestion, crackling in ear, ear bunged up,
        cotton wool in ear, ear needs to pop, water trapped in ear, ear feels underwater, can't equalise ears,
        can't clear ears, ear feels stuffed, ear blockage, ear feels waterlogged, can't pop ears, ear fills up,
        water stuck in my ear, water trapped in my ear, water in my ear, autophony, heaviness in the ear,
        fluid behind the eardrum]
  ear_popping:
    name: Aural popping or crackling
    lay: Popping or crackling in the ear
    ask: Does your ear pop or crackle?
    help: You may hear it when you swallow or yawn.
    rate: 0.008
    region: ears
    applies: {min_age: 3}
    phrases: [ears popping, ear crackling, clicking in ear, ear clicks, squelching in ear, bubbling in ear,
        rice krispies in ear, crunching in ear]
  ear_blisters:
    name: Auricular vesicles
    lay: Blisters in or on the ear
    ask: Are there small blisters in or on your ear?
    help: Look at the outer ear and the ear hole.
    rate: 0.0003
    region: ears
    phrases: [vesicles in ear canal, rash in ear, blisters on ear, vesicles on pinna, blisters around ear,
        vesicles in auditory canal, vesicles on auricle, sores in ear]
  hearing_loss:
    name: Hearing loss
    lay: Trouble hearing
    ask: Is your hearing worse than usual?
    help: Sounds may seem quiet or muffled.
    rate: 0.008
    region: ears
    combine: [loss + hearing, change + hearing]
    phrases: [can't hear, can't hear well, can't hear properly, hard of hearing, deaf, deafness, going deaf,
        muffled hearing, hearing is muffled, sounds are muffled, reduced hearing, decreased hearing, loss of hearing,
        difficulty hearing, hearing problems, poor hearing, dull hearing, hearing impairment, turning up tv,
        lost hearing, hearing is down, hearing is off, hearing has dropped, hearing is worse, hearing is dulled,
        hypoacusis, ask people to repeat, keep saying pardon, tv too loud, turns volume up, everything sounds muted,
        sounds like underwater, cloth eared, mishearing, hearing is bad, hearing has gone, muffled ear,
        impaired hearing, can't hear on the phone, doesn't hear well, hearing deficit, auditory loss,
        sounds seem distant, voices sound muffled, voices sound tinny, do not hear as well, does not hear well,
        diminution of hearing, decreased hearing acuity, turns the tv up, turn the telly up, tv blaring, telly blaring,
        tv very loud, volume right up, keeps saying what, keeps saying pardon, asking us to repeat,
        asks people to repeat, not hearing properly, not hearing well, does not hear me, not hearing her,
        not hearing us, poor speech discrimination, diminishing auditory acuity, reduced auditory acuity,
        ear has gone muffled, everything is muffled, raise the volume of the television,
        difficulty following conversations, increases tv volume, hearing is affected, hearing defect]
    details:
      hearing_loss_sudden:
        name: Sudden hearing loss
        lay: Hearing that went suddenly
        ask: Did you lose much of your hearing suddenly, within three days?
        help: Not the mild muffling of a cold or wax.
        rate: 0.03
        region: ears
        flag: today
        simpler: Did an ear go deaf all at once?
        phrases: [sudden deafness, suddenly went deaf, woke up deaf, suddenly can't hear, sudden loss of hearing,
            hearing went overnight, hearing cut out, ear went dead, ear has gone dead, ear is totally dead, dead ear,
            woke with no hearing]
        cues: [sudden, suddenly, overnight, abrupt, all at once, woke up, instantly, within hours, like a switch,
            on waking, woke with, perfect the day before, normal the day before]
      hearing_loss_one_side:
        name: Unilateral hearing loss
        lay: Poor hearing in one ear
        ask: Is the hearing worse in one ear only?
        help: Cover each ear in turn and listen.
        rate: 0.15
        region: ears
        phrases: [deaf in one ear, can't hear out of one ear, can't hear out of left ear, can't hear out of right ear,
            one sided hearing loss, asymmetric hearing loss, deaf in left ear, deaf in right ear,
            can't hear on one side, switched telephone to other ear, asymmetrical hearing]
        cues: [one ear, left, right, one side, unilateral, that ear, asymmetric, same ear, affected ear, left ear,
            right ear, that side]
      hearing_loss_gradual:
        name: Gradual hearing loss
        lay: Hearing slowly getting worse
        ask: Has your hearing faded slowly, over weeks or longer?
        help: Other people may have noticed first.
        rate: 0.25
        region: ears
        phrases: [hearing getting worse, progressive hearing loss, slowly going deaf, hearing has declined,
            losing hearing, hearing fading, hearing deteriorating, hearing not what it was,
            ears slowly getting duller, hearing getting duller]
        cues: [gradual, gradually, slowly, progressive, over years, over months, little by little, insidious,
            crept up, with age, for years]
      hearing_loss_fluctuating:
        name: Fluctuating hearing loss
        asked_from: 3
        lay: Hearing that comes and goes
        ask: Does your hearing dip and then come back?
        help: It may dip for hours or days at a time.
        rate: 0.08
        phrases: [fluctuating hearing]
        cues: [fluctuating, comes and goes, on and off, varies, during attacks, dips, episodic, intermittent]
      hearing_loss_in_noise:
        name: Poor speech discrimination in noise
        asked_from: 3
        lay: Trouble following talk in noisy places
        ask: Is it hardest to follow talk in noisy places?
        help: People may seem to mumble.
        rate: 0.2
        phrases: [people seem to mumble, cannot follow conversation in crowds, everyone mumbles,
            can't follow conversation in restaurants, trouble with speech in noise, miss words in groups,
            difficulty understanding speech in noisy environments]
        cues: [background noise, noisy places, restaurants, crowds, parties, pub, groups, busy room, noisy room]
  tinnitus:
    name: Tinnitus
    lay: Ringing or buzzing in the ears
    ask: Do you hear ringing or buzzing that others cannot hear?
    help: It can also be a hum or hiss, and is clearest in a quiet room.
    rate: 0.012
    region: ears
    applies: {min_age: 5}
    phrases: [ringing in ears, ears ringing, ears are ringing, buzzing in ear, humming in ear, hissing in ear,
        roaring in ear, noise in ear, whistling in ear, high pitched sound in ear, ringing in left ear,
        ringing in right ear, ear buzzing, whine in ear, ears singing, static in ear, tone in ear, ringing in head,
        ringing noise, buzzing sound in ear, hear ringing, hear buzzing, crickets in ear, rushing in ear,
        droning in ear, beeping in ear, ocean sound in ear, hear a hum, high pitched ringing,
        ear sounds like seashell, constant ringing, ear roars, roaring and pressure in ear, hears a high pitched tone]
    details:
      tinnitus_one_side:
        name: Unilateral tinnitus
        lay: Ringing in one ear only
        ask: Is the noise in one ear only?
        help: The other ear is quiet.
        rate: 0.12
        region: ears
        phrases: [ringing in one ear, buzzing in one ear, one sided tinnitus, noise in one ear, one ear ringing]
        cues: [one ear, left, right, one side, unilateral, that ear, same ear, affected ear, asymmetric]
      tinnitus_pulsing:
        name: Pulsatile tinnitus
        lay: Ear noise in time with the heartbeat
        ask: Does the noise beat in time with your pulse?
        help: Feel the pulse at your wrist while you listen.
        rate: 0.03
        region: ears
        phrases: [hear heartbeat in ear, whooshing in ear, pulsing in ear, thumping in ear, hear pulse in ear,
            swooshing in ear, drumming in ear, hear blood rushing, ear noise in time with pulse,
            noise synchronous with pulse, whooshing noise]
        cues: [pulsing, pulsatile, whooshing, heartbeat, in time with pulse, rhythmic, beating, swishing,
            pulse synchronous, synchronous with pulse, in time with heartbeat]
  swelling_behind_ear:
    name: Mastoid swelling
    lay: Red, sore swelling of the bone behind the ear
    ask: Is the bone behind your ear swollen, red and sore?
    help: The ear may be pushed forward. A small lump that moves does not count.
    rate: 0.0003
    region: ears
    flag: emergency
    simpler: Is there a hot, sore swelling behind the ear that pushes it out?
    combine: [swelling + behind + ear]
    phrases: [swelling behind ear, swollen behind ear, red behind ear, redness behind ear, ear pushed forward,
        mastoid tenderness, postauricular swelling, tender mastoid, ear sticking out, protruding ear, pinna displaced,
        bone behind ear is sore, boggy mastoid, mastoid swelling, retroauricular swelling, postauricular erythema,
        tender behind ear, protruding auricle, ear pushed out, ear pushed outwards, auricle is displaced,
        pinna is displaced, displaced auricle, proptosis of auricle, obliterated postauricular crease]
  outer_ear_swelling:
    name: Pinna swelling
    lay: Red or swollen outer ear
    ask: Is the outside of your ear red or swollen?
    help: Compare it with the other ear.
    rate: 0.001
    region: ears
    combine: [swelling + ear, red + ear]
    phrases: [swollen ear, ear is swollen, red ear, ear is red, swollen earlobe, ear swelling, hot red ear,
        swollen pinna, red pinna, auricular swelling, ear canal swollen, ear cartilage swollen, swollen auricle,
        red earlobe, ear canal swollen shut]
  cold_symptoms:
    kind: group
    name: Nasal symptoms
    rate: 0.06
    details:
      runny_nose:
        name: Rhinorrhoea
        lay: Runny nose
        ask: Do you have a runny nose?
        help: You need to wipe, sniff or blow it more than usual.
        rate: 0.55
        region: nose
        combine: [discharge + nose, watery + nose]
        phrases: [nose is running, running nose, nose running, nose is runny, nose keeps running,
            nose won't stop running, drippy nose, dripping nose, streaming nose, snotty, snotty nose, snot, sniffles,
            sniffly, sniffling, rhinorrhea, nasal discharge, nasal drainage, coryza, coryzal, blowing nose,
            mucus from nose, discharge from nose, head cold, cold symptoms, cold like symptoms, runny and stuffy nose,
            runny stuffy nose, nose like a tap, nose like a faucet, leaky nose, nose leaking, keep wiping nose,
            snuffles, sniffy, boogers, nose dribbling, nasal mucus, rhinorrhoea, nose won't stop dripping,
            runny schnoz, nose is gushing mucus, nasal catarrh, sniffing all the time, fluid from nose, caught a cold,
            caught the office cold, got a stinking cold, streaming cold, rotten cold, going through boxes of tissues,
            blowing my nose constantly, keep blowing my nose, man flu, cough and cold, cold and cough]
        details:
          runny_nose_clear:
            name: Clear rhinorrhoea
            lay: Clear, watery runny nose
            ask: Is what comes from your nose clear and watery?
            help: It is thin and has no colour.
            rate: 0.4
            region: nose
            phrases: [clear nasal discharge, clear snot, watery nose, clear rhinorrhea, watery nasal discharge,
                clear mucus from nose, nose running like water, water dripping from nose, thin snot,
                clear fluid from nose]
            cues: [clear, watery, thin, like water, colourless, like a tap, serous]
          runny_nose_thick_coloured:
            name: Purulent nasal discharge
            lay: Thick yellow or green snot
            ask: Is what comes from your nose thick and yellow or green?
            help: Look at the tissue after blowing.
            rate: 0.12
            region: nose
            phrases: [green snot, yellow snot, thick snot, green nasal discharge, yellow nasal discharge,
                thick nasal discharge, green mucus from nose, yellow mucus from nose, purulent rhinorrhea,
                green boogers, blowing out green, blowing out yellow, pus from nose, mucopurulent nasal discharge,
                green gunk from nose, discoloured nasal mucus, yellow gunk from nose, mucopurulent nasal secretions,
                mucopurulent postnasal discharge, mucopurulent rhinorrhoea]
            cues: [green, yellow, thick, purulent, discoloured, greenish, yellowish, mucopurulent, gloopy, pus,
                brownish]
          runny_nose_one_side_foul:
            name: Unilateral foul nasal discharge
            lay: Smelly discharge from one nostril
            ask: Is there a bad-smelling discharge from just one nostril?
            help: The other nostril is clear.
            rate: 0.005
            region: nose
            phrases: [smelly nose, foul nasal discharge, bad smell from nose, discharge from one nostril,
                foul smelling nasal discharge, stinky nostril, unilateral foul rhinorrhoea, one nostril smells]
            cues: [foul, smelly, one nostril, stinks, one side, unilateral, malodorous, offensive, rotten,
                right nostril, left nostril, stench]
      blocked_nose:
        name: Nasal congestion
        lay: Blocked nose
        ask: Is your nose blocked or stuffy?
        help: It is hard to breathe through it with the mouth shut.
        rate: 0.55
        region: nose
        combine: [blocked + nose, blocked + sinus, blocked + head]
        phrases: [stuffy nose, stuffed up, stuffed nose, bunged up nose, nose is bunged up, nose is blocked,
            nose is stuffy, nose feels blocked, congested, congestion, congested nose, clogged nose, plugged nose,
            can't breathe through nose, can't breathe out of nose, trouble breathing through nose, nasal obstruction,
            nasal blockage, nasal stuffiness, sinus congestion, blocked sinuses, snuffly, stuffiness, head congestion,
            all bunged up in head, nose is stopped up, stopped up head, no air through nose, sound nasal,
            nose is shut, nasal airway obstruction, stuffy head, sinuses are full, can't get air through nostrils,
            nose blockage, bunged up sinuses, cannot breathe through it, cannot breathe through nose,
            cannot breathe out of nose, all bunged up, bunged up with cold, head full of cold, head feels stuffed,
            head full of concrete, hyponasal speech, hyponasal voice, hyponasal, rhinolalia clausa, nasal mass,
            nose is closed, nasal fullness, nasal voice]
        details:
          blocked_nose_one_side:
            name: Unilateral nasal obstruction
            lay: Nose always blocked on one side
            ask: Is it always the same side of your nose that is blocked?
            help: Say no if it swaps from side to side.
            rate: 0.04
            region: nose
            phrases: [one nostril blocked, blocked nostril, left nostril blocked, right nostril blocked,
                one side of nose blocked, can't breathe through one nostril, can't breathe through left nostril,
                can't breathe through right nostril]
            cues: [one side, one nostril, left, right, unilateral, same side, same nostril]
          blocked_nose_over_3_months:
            name: Chronic nasal obstruction
            lay: A nose blocked for months
            ask: Has your nose been blocked for three months or more?
            help: It is blocked on most days.
            rate: 0.04
            phrases: [chronic nasal congestion, nose always blocked]
            cues: [for months, for years, all year, chronic, year round, permanently, longstanding, six months,
                perennial, as long as i can remember]
      sneezing:
        name: Sternutation
        lay: Sneezing
        ask: Are you sneezing more than usual?
        help: Several times a day, or in bursts.
        rate: 0.35
        region: nose
        phrases: [sneeze, sneezy, sneezing fits, keep sneezing, can't stop sneezing, sneezing attacks, sneezing a lot,
            achoo, sternutation, bouts of sneezing, sneezing my head off, paroxysms of sneezing, pollen is killing me,
            hay fever is awful, hay fever is bad, hay fever is terrible, hay fever has started,
            allergies are acting up, allergies are killing me, allergies are bad]
  itchy_nose:
    name: Nasal itch
    lay: Itchy nose
    ask: Is your nose itchy?
    help: A child may keep rubbing it upwards.
    rate: 0.008
    region: nose
    combine: [itch + nose]
    phrases: [nose itches, nose is itchy, nasal itching, tickly nose, rubbing nose, nasal pruritus, itching in nose,
        itchy eyes and nose, tickle in nose, allergic salute, nose tickles, scratching nose, twitchy itchy nose]
  postnasal_drip:
    name: Postnasal drip
    lay: Mucus dripping down the throat
    ask: Does mucus drip down the back of your throat?
    help: You may keep swallowing or clearing it, most of all when lying down.
    rate: 0.015
    region: nose
    applies: {min_age: 4}
    phrases: [post nasal drip, catarrh, drip down back of throat, mucus in throat, phlegm in throat,
        postnasal drainage, sinus drainage, mucus running down throat, drainage down throat, snot down throat,
        mucus down back of throat, swallowing mucus, dripping into throat, gunk in throat, trickle down throat,
        retronasal drip, drip at back of nose, posterior nasal drainage, mucus at back of throat, phlegmy throat,
        nose drains into throat, sinus drip]
  nasal_crusting:
    name: Nasal crusting
    lay: Crusts or sores inside the nose
    ask: Do you keep getting crusts or sores inside your nose?
    help: They may be bloody.
    rate: 0.003
    region: nose
    phrases: [crusty nose, scabs in nose, bloody crusts in nose, nasal crusts, sores in nose, scabby nostrils,
        nasal ulcers, dried crusts in nostrils]
  nose_misshapen:
    name: Nasal deformity
    lay: A crooked or sunken nose
    ask: Is your nose crooked, or has its bridge sunk?
    help: Compare it with an old photo.
    rate: 0.002
    region: nose
    phrases: [crooked nose, bent nose, saddle nose, nose out of shape, nose pushed to one side, wonky nose,
        nose is flattened, nasal deformity, bridge of nose collapsed, nose off centre, deviated nose, nose is squint]
  mouth_breathing:
    name: Habitual mouth breathing
    lay: Always breathing through the mouth
    ask: Do you mostly breathe through your mouth?
    help: The mouth hangs open by day and in sleep.
    rate: 0.01
    region: nose
    phrases: [mouth breather, sleeps with mouth open, breathes through mouth, mouth always open, mouth hangs open,
        open mouth breathing, open mouth posture]
  smell_loss:
    name: Anosmia or hyposmia
    lay: Loss of smell
    ask: Is your sense of smell weaker or gone?
    help: Try smelling soap or coffee.
    rate: 0.004
    region: nose
    applies: {min_age: 4}
    combine: [loss + smell, change + smell]
    phrases: [anosmia, hyposmia, can't smell, lost sense of smell, loss of sense of smell, no sense of smell,
        reduced sense of smell, lost smell, loss of taste and smell, loss of smell and taste, can't taste or smell,
        can't smell or taste, lost sense of taste and smell, decreased sense of smell, can't smell anything,
        smell has gone, poor sense of smell, can't smell coffee, can't smell perfume, olfactory loss,
        olfactory dysfunction, impaired smell, parosmia, nothing smells of anything, smell is dulled, anosmic,
        things smell different, no smell or taste, cacosmia, dysosmia, inability to perceive odors]
  taste_change:
    name: Dysgeusia
    lay: Lost or odd sense of taste
    ask: Has your sense of taste gone or changed?
    help: Food may taste of nothing, or there may be a bad or metal taste.
    rate: 0.006
    region: mouth
    applies: {min_age: 4}
    combine: [loss + taste, change + taste]
    phrases: [loss of taste, can't taste, lost sense of taste, lost taste, metallic taste, bad taste in mouth,
        foul taste, food tastes funny, food tastes different, altered taste, ageusia, strange taste, no sense of taste,
        food tastes bland, everything tastes like cardboard, food is tasteless, food has no flavour, taste has gone,
        everything tastes off, tastes of metal, taste of pennies, dysgeusia, hypogeusia, nothing tastes right,
        can't taste food, taste buds are off, horrible taste in mouth, food tastes of nothing, coppery taste,
        taste is dulled, can't taste anything, no taste, altered taste sensation, bitter taste, abnormal taste,
        distorted taste, parageusia]
  nosebleed:
    name: Epistaxis
    lay: Nosebleed
    ask: Have you had a nosebleed?
    help: Blood from one nostril or both, now or in the last few days.
    rate: 0.003
    region: nose
    combine: [blood + nose]
    phrases: [nose bleed, bloody nose, bleeding nose, nose is bleeding, nose bleeding, blood from nose,
        bleeding from nose, blood coming out of nose, nose started bleeding, bleeding from nostril,
        blood when blowing nose, nose bled, blood nose, blood dripping from nose, blood running from nose,
        nose gushing blood, nasal haemorrhage, blood in snot, bloody snot, bloody nasal discharge,
        blood stained nasal mucus, blood trickling from nostril, blood all over pillow, blood on pillow from nose,
        blood stained postnasal discharge, blood tinged nasal discharge, blood stained nasal discharge,
        sanguineous nasal discharge, nosebleed earlier]
    details:
      nosebleed_wont_stop:
        name: Persistent epistaxis
        lay: A nosebleed that will not stop
        ask: Is your nose still bleeding after 15 minutes of firm pinching?
        help: Pinch the soft part, lean forward, and do not let go.
        rate: 0.02
        region: nose
        flag: emergency
        simpler: Is blood still running from the nose, even after pinching it for a long time?
        first_aid: nosebleed
        phrases: [nosebleed won't stop, nose won't stop bleeding, can't stop nosebleed, uncontrolled epistaxis,
            nose pouring blood, nose still bleeding, nosebleed despite pinching, cannot stop nose bleeding,
            nose bleeding for hours, nose keeps bleeding with pinching, nose pouring for 30 mins,
            nose pouring for 45 mins, nose pouring for an hour, nose pouring blood for, nose still pouring,
            nose will not stop pouring]
        cues: [won't stop, not stopping, can't stop, still bleeding, pouring, uncontrolled, despite pressure,
            despite pinching, half an hour, 30 minutes, over an hour, keeps going, hasn't stopped, for an hour,
            for hours, for ages, gushing, soaked a towel, even with pinching, 40 minutes, 45 minutes,
            in spite of pinching, in spite of pressure, 50 minutes, 35 minutes, 25 minutes, pinching not working]
        combine: [blood + nose + gushing]
      nosebleed_recurrent:
        name: Recurrent epistaxis
        lay: Nosebleeds that keep coming back
        ask: Do you keep getting nosebleeds?
        help: Several in the last few weeks or months.
        rate: 0.2
        region: nose
        phrases: [frequent nosebleeds, keep getting nosebleeds, recurrent nosebleeds, repeated nosebleeds,
            lots of nosebleeds]
        cues: [frequent, recurrent, keep getting, often, repeated, every day, every week, several times, most days,
            again and again, prone to, keeps happening, on and off]
      nosebleed_down_throat:
        name: Posterior flow of epistaxis
        lay: A nosebleed that runs down the throat
        ask: Does blood run down your throat even when you lean forward?
        help: It keeps on while you pinch the nose.
        rate: 0.05
        phrases: [blood running down throat, swallowing blood from nose, posterior epistaxis,
            blood trickling down throat]
        cues: [down throat, back of throat, both nostrils, swallowing blood, into mouth, spitting blood,
            going down throat, running down throat]
  worse_after_improving:
    name: Double sickening
    lay: A cold that got better, then worse
    ask: Did you start to get over a cold, then get worse again?
    help: You felt better for a day or more before it came back.
    rate: 0.006
    region: nose
    phrases: [got better then worse, was getting better then got worse, improved then worsened, double worsening,
        started to improve then got worse, felt better then got worse, again after getting better, better then worse,
        double sickening, on the mend then worse, seemed to be recovering then, initially improved then,
        took a turn after improving, cold cleared then came back, biphasic illness,
        worsened after initial improvement, nearly better then]
  allergy_triggered:
    name: Allergen-triggered symptoms
    lay: Symptoms set off by pollen, dust or pets
    ask: Do pollen, dust or animals set off your symptoms?
    help: For example, they start outdoors, when cleaning or near a pet.
    rate: 0.012
    region: nose
    phrases: [worse around cats, worse around dogs, worse around pets, triggered by pollen, triggered by dust,
        high pollen count, pollen count is high, worse outdoors, worse outside, allergies acting up,
        allergies playing up, after cutting grass, after mowing lawn, around pollen, around dust, every pollen season,
        hay fever season, during ragweed season, near cats, set off by cats, set off by pollen, when dusting,
        when vacuuming, cat dander, pet dander, grass pollen, tree pollen, around horses, dusty room, around animals,
        worse in spring, seasonal pattern, cut grass, mowing the lawn sets it off, after exposure to dust,
        triggered by animal dander, when mowing grass, exposure to pollens]
  irritant_triggered:
    name: Irritant-provoked symptoms
    lay: Symptoms set off by smells, smoke or weather
    ask: Do strong smells, smoke or changes in weather set it off?
    help: Such as perfume, sprays or going from warm to cold.
    rate: 0.01
    region: nose
    phrases: [triggered by perfume, triggered by strong smells, set off by smoke, triggered by weather changes,
        set off by perfume, around cigarette smoke, triggered by temperature changes, set off by cleaning sprays,
        around air freshener]
  clear_fluid_nose_or_ear:
    name: Possible cerebrospinal fluid leak
    lay: Watery fluid from the nose or ear after a blow
    ask: Has fluid like water dripped from your nose or ear since a head injury?
    help: Say no if you have not hurt your head.
    rate: 0.0002
    region: nose
    phrases: [csf leak, csf rhinorrhoea, csf otorrhoea, clear fluid from ear, clear fluid leaking from nose,
        clear fluid leaking from ear, clear fluid coming from ear, cerebrospinal fluid leak,
        straw coloured fluid from ear, watery fluid from ear after injury, brain fluid leaking, halo sign]
  sore_throat:
    name: Pharyngeal pain
    lay: Sore throat
    ask: Do you have a sore throat?
    help: It may feel painful, raw or scratchy.
    rate: 0.03
    applies: {min_age: 2}
    combine: [pain + throat, pain + tonsil, irritated + throat]
    phrases: [throat hurts, throat pain, throat is sore, throat feels sore, painful throat, pain in throat,
        scratchy throat, throat is scratchy, raw throat, throat feels raw, throat ache, irritated throat,
        throat irritation, burning throat, throat burns, bad throat, throat infection, pharyngitis, tonsillitis,
        sore tonsils, throat soreness, throat discomfort, swollen throat, dry throat, sorethroat,
        throat like sandpaper, sandpaper throat, rough throat, throat is prickly, pharyngalgia, throat is bothering,
        poorly throat, ouchie throat, throat is angry, throat scratchiness, raspy throat, throat is shredded,
        scratch in throat, crook throat]
    details:
      sore_throat_severe:
        name: Severe sore throat
        lay: Very bad sore throat
        ask: Is your throat so sore that it is hard to eat or drink?
        help: Seven or more out of ten.
        rate: 0.06
        phrases: [severe throat pain, throat is killing me, like swallowing razor blades, like swallowing glass,
            worst sore throat, throat on fire, razor blades in throat, glass in throat, knives in throat,
            swallowing knives, barbed wire in throat]
        cues: [severe, excruciating, unbearable, terrible, intense, agony, worst, like razors, like knives, 9/10,
            10/10, can barely talk]
      sore_throat_one_sided:
        name: Unilateral sore throat
        lay: Sore throat on one side
        ask: Is your throat much more sore on one side?
        help: You can point to the side that hurts.
        rate: 0.04
        phrases: [one sided sore throat, one side of throat hurts, pain on one side of throat,
            left side of throat hurts, right side of throat hurts, left tonsil hurts, right tonsil hurts,
            one tonsil hurts, throat worse on one side]
        cues: [one side, left, right, unilateral, one sided, worse on left, worse on right, only one side]
  tonsils_swollen:
    name: Tonsillar enlargement
    lay: Swollen tonsils
    ask: Are your tonsils red and swollen?
    help: They are the two lumps at the back of the throat, one on each side.
    rate: 0.004
    combine: [swelling + tonsil]
    phrases: [enlarged tonsils, big tonsils, tonsils are swollen, inflamed tonsils, tonsillar swelling,
        tonsillar hypertrophy, huge tonsils, tonsils are red, tonsils are enlarged, tonsils like golf balls,
        tonsils touching, kissing tonsils, massive tonsils, tonsils are up, large tonsils, hypertrophied tonsils,
        angry tonsils, one tonsil bigger]
  tonsil_pus:
    name: Tonsillar exudate
    lay: White spots on the tonsils
    ask: Are there white spots or pus on your tonsils?
    help: Look at the back of the throat with a torch.
    rate: 0.002
    phrases: [pus on tonsils, white patches on tonsils, white spots in throat, white patches in throat,
        white spots on back of throat, white patches at back of throat, pharyngeal exudate, exudative tonsillitis,
        exudate on tonsils, white stuff on tonsils, coated tonsils, white in throat, white spots on throat,
        pus in throat, white bits on tonsils, white dots on tonsils, yellow spots on tonsils,
        white streaks on tonsils, white coating on tonsils, pus pockets, purulent tonsils, white gunk on tonsils,
        white blobs on tonsils, white film on tonsils, yellow patches on tonsils, white specks on tonsils,
        exudative pharyngitis, spotty tonsils, white spots on tonsils, throat exudates, white dots in the throat]
  tonsil_lumps:
    name: Tonsillar concretions
    lay: Small, smelly white lumps from the tonsils
    ask: Do small, smelly white lumps come out of your tonsils?
    help: They look like grains of rice or grit.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [tonsilloliths, coughing up white lumps, white chunks in tonsils, smelly white balls from throat,
        tonsil debris, cheesy bits from tonsils, stinky chunks from throat, smelly white chunk, smelly white lump,
        smelly white bits, white bits stuck in tonsils, white stones in throat]
  grey_throat_membrane:
    name: Pharyngeal pseudomembrane
    lay: A thick grey coating across the throat
    ask: Is there a thick grey coating across the back of your throat?
    help: It spreads beyond the tonsils. Do not try to scrape it.
    rate: 0.0002
    phrases: [grey membrane, gray membrane, pseudomembrane, grey coating on tonsils, grey film in throat,
        adherent membrane on tonsils, greyish membrane, leathery coating in throat]
  painful_swallowing:
    name: Odynophagia
    lay: Pain on swallowing
    ask: Does it hurt to swallow?
    help: The pain can be in the throat or lower down, in the chest.
    rate: 0.008
    applies: {min_age: 2}
    phrases: [hurts to swallow, painful swallowing, painful to swallow, pain when swallowing, hurts when I swallow,
        pain with swallowing, sore to swallow, swallowing hurts, swallowing is painful, pain when I swallow,
        winces when swallowing, cries when swallowing, every swallow hurts, agony to swallow, burns when i swallow,
        hurts to gulp, stings to swallow, discomfort on swallowing, hurts to eat or drink, painful deglutition,
        pain on deglutition, worse on deglutition]
  difficulty_swallowing:
    name: Dysphagia
    lay: Trouble swallowing
    ask: Is it hard to get food or drink to go down?
    help: It sticks, or goes down the wrong way. Pain alone does not count.
    rate: 0.004
    phrases: [difficulty swallowing, hard to swallow, can't swallow, difficult to swallow, problems swallowing,
        swallowing problems, swallowing difficulty, struggling to swallow, unable to swallow, can barely swallow,
        hard time swallowing, food won't go down, food goes down wrong way, trouble getting food down,
        hard to get food down, can't get food down, swallowing is an effort, impaired swallowing,
        swallow several times, chokes when eating, choking on meals, trouble swallowing pills, dysphagic,
        poor swallow, swallowing isn't right, things go down wrong way, difficult deglutition,
        difficulty in deglutition, food does not go down, solids hang up, bolus arrests, food arrests behind sternum,
        food sticks behind sternum, hold up of food, bolus sticks, food lodges behind sternum,
        needs water to push food down]
    details:
      difficulty_swallowing_solids:
        name: Dysphagia to solids
        lay: Solid food sticks on the way down
        ask: Does solid food stick on the way down?
        help: Such as bread or meat.
        rate: 0.15
        phrases: [food sticks, food gets stuck, food sticking, trouble swallowing solids,
            difficulty swallowing solids, food catches in throat, food hangs up, food lodges in chest,
            bread gets stuck, meat gets stuck, wash food down with water, food catches, food stuck behind breastbone,
            dysphagia to solids, food stops halfway down, food goes down slowly, food holds up]
        cues: [solids, solid food, bread, meat, steak, toast, dry food, rice, chicken, pills, cut food in small pieces,
            wash it down]
      difficulty_swallowing_liquids:
        name: Dysphagia to liquids
        lay: Drinks are hard to swallow
        ask: Are drinks hard to swallow too?
        help: They may stick, come back or make {you|them} cough.
        rate: 0.05
        phrases: [trouble swallowing liquids, difficulty swallowing liquids, hard to swallow water,
            drinks go down wrong way, chokes on drinks, splutters on drinks, liquids come out of nose,
            nasal regurgitation, dysphagia to liquids, liquids stick, chokes on water, choking on liquids,
            choking on fluids, coughs on thin liquids]
        cues: [liquids, fluids, drinks, water, tea, soup, thin fluids, drinking, both fluids and solids,
            solids and liquids alike]
      difficulty_swallowing_progressive:
        name: Progressive dysphagia
        lay: Swallowing getting worse over weeks
        ask: Has swallowing got steadily harder over weeks?
        help: You may have had to change to softer food.
        rate: 0.04
        phrases: [swallowing getting worse, worsening dysphagia, first solids now liquids, can only manage soft food,
            increasing difficulty swallowing, now only manage soup, can only manage liquids, solids then liquids,
            have to puree food, moved to purees, can only manage purees, switched to liquid diet]
        cues: [progressive, progressively, worsening over weeks, gradually worse, getting harder, now liquids,
            now even soft, steadily worse, increasingly]
      cannot_swallow_fluids:
        name: Inability to swallow fluids
        lay: Cannot swallow even water
        ask: Are you unable to swallow even sips of water?
        help: Say no if it hurts but still goes down.
        rate: 0.015
        flag: emergency
        simpler: Is it impossible to get any water down?
        phrases: [can't swallow water, can't swallow liquids, can't swallow anything, unable to swallow fluids,
            can't even swallow water, can't swallow at all, unable to handle secretions, can't get water down,
            complete dysphagia, aphagia, can't swallow sips, not even water will go down, liquids will not go down,
            water will not go down, cannot swallow a thing, cannot swallow drinks, cannot swallow a drop,
            water comes straight back when swallow, throat too sore to drink]
        cues: [even water, at all, own spit, even sips, even saliva, own saliva]
      food_stuck_now:
        name: Food bolus obstruction
        lay: Food stuck in the gullet now
        ask: Is a piece of food stuck on the way down right now?
        help: You can feel it in the throat or chest, and drinks may come back up.
        rate: 0.01
        flag: emergency
        simpler: Is food stuck now, and it will not go down?
        phrases: [food bolus, food impaction, steak stuck in throat, meat stuck in throat, bone stuck in throat,
            food is stuck in throat, chicken stuck in throat, fishbone in throat, food lodged in oesophagus,
            meat lodged in throat, food wedged in gullet, piece of steak stuck, stuck and will not go down,
            swallowed solid food and stuck, something wedged in throat, stuck in food pipe, stuck in gullet,
            bone caught in throat, stuck halfway down]
        cues: [stuck now, still stuck, lodged, wedged, won't go up or down, impacted]
        combine: [solid_food + jammed + gullet, solid_food + jammed + chest, bone + jammed + gullet]
      difficulty_swallowing_intermittent:
        name: Intermittent dysphagia
        lay: Food that sticks only now and then
        ask: Does food stick only now and then?
        help: Swallowing is normal in between.
        rate: 0.15
        phrases: [food sometimes sticks, episodic dysphagia]
        cues: [sometimes, intermittent, now and then, occasionally, from time to time, once in a while, episodic,
            on and off, every so often]
  hoarse_voice:
    name: Dysphonia
    lay: Hoarse voice
    ask: Is your voice hoarse, or have you lost it?
    help: It sounds rough, croaky or weak.
    rate: 0.008
    combine: [loss + voice, change + voice]
    phrases: [hoarse, hoarseness, lost voice, losing voice, loss of voice, voice has gone, voice is gone, croaky,
        croaky voice, raspy voice, husky voice, rough voice, voice is raspy, gravelly voice, scratchy voice,
        voice change, change in voice, can only whisper, aphonia, laryngitis, hoarse cry, weak voice,
        voice is cracking, voice keeps going, sound like a frog, sound croaky, gruff voice, breathy voice,
        voice gives out, voice is shot, voice is a whisper, dysphonic, huskiness, voice is squeaky, throaty voice,
        voice sounds different, deepened voice, voice cuts out, raspiness, has no voice left, voice problem,
        voice keeps cutting out, voice is wrecked, can barely talk above a whisper, no voice left, vocal fatigue,
        coarse voice, harsh voice]
    details:
      hoarse_voice_over_3_weeks:
        name: Persistent dysphonia
        lay: Hoarse for more than three weeks
        ask: Have you been hoarse for more than three weeks?
        help: The voice has not gone back to normal in that time.
        rate: 0.06
        phrases: [persistent hoarseness, chronic hoarseness]
        cues: [for months, for a month, persistent, over three weeks, four weeks, six weeks, 4 weeks, 6 weeks,
            two months, 2 months, 3 months, three months, won't go away]
  muffled_voice:
    name: Hot potato voice
    lay: Thick, muffled voice
    ask: Does your voice sound thick, as if your mouth were full of hot food?
    help: This is not the same as a hoarse voice or a blocked nose.
    rate: 0.0004
    flag: emergency
    simpler: Does it sound like talking with a full mouth?
    phrases: [muffled voice, voice is muffled, voice sounds muffled, muffled speech, thick voice, plummy voice,
        hot potato, potato in mouth voice, talks like mouth is full, marbles in mouth, voice sounds thick,
        muffled cry, as if mouth is full, speaks with a mouthful, voice has gone thick, voice is strange and muffled,
        talking through cotton wool]
  stridor:
    name: Stridor
    lay: Harsh, high noise when breathing in
    ask: Is there a harsh, high noise from your throat with each breath in, even when calm?
    help: Not a wheeze on breathing out, or a snuffly nose.
    rate: 0.0004
    flag: ambulance
    simpler: Does every breath in make a loud, harsh noise?
    first_aid: breathing
    phrases: [high pitched noise breathing in, high pitched sound when breathing in, harsh noise when breathing in,
        squeaky noise breathing in, crowing noise, inspiratory stridor, stridulous, rasping sound when breathing in,
        noisy inspiration, noisy breathing on inspiration, squeak when breathing in, high pitched inspiration,
        crowing breathing, harsh inspiratory sound, squeal when inhaling, high pitched whistle breathing in,
        harsh breathing in, rasping on inhaling, high pitched inspiratory noise, honking when breathing in,
        snoring sound when breathing in, snoring sound with each breath in, harsh sound with each breath in,
        breathing sounds like crowing, whistling from throat, noise from throat when breathing,
        harsh noise with every breath, harsh noise with each breath, harsh sound with every breath,
        rasping noise with every breath]
    combine: [harsh_noise + inhale]
  throat_tightness:
    name: Throat closing
    lay: Throat swelling shut
    ask: Does your throat feel as if it is swelling shut, making it hard to breathe?
    help: Not just soreness, or a lump feeling that comes and goes.
    rate: 0.0005
    flag: ambulance
    simpler: Is the throat closing so that air cannot get in?
    first_aid: anaphylaxis
    combine: [tight + throat, swelling + windpipe, tight + windpipe]
    phrases: [throat is closing, throat closing up, throat is swelling, throat swelling up, throat tightness,
        throat feels tight, throat is tight, throat tightening, airway closing, airway swelling,
        throat feels like it's closing, throat constricting, throat narrowing, throat shutting, throat swelling shut,
        windpipe closing, throat constriction, laryngeal oedema, throat getting smaller, throat seizing up,
        throat closure, airway feels narrow, throat blocking up, throat feels small, throat feels narrow,
        throat is closing over, going into anaphylactic shock, going into anaphylaxis, collar tighter and tighter,
        throat getting tighter, like hands round my throat]
  lump_in_throat_feeling:
    name: Globus sensation
    lay: Feeling of a lump in the throat
    ask: Does it feel as if there is a lump in your throat?
    help: The feeling is inside, and food still goes down.
    rate: 0.005
    applies: {min_age: 5}
    phrases: [lump in throat, globus, feels like something stuck in throat, feels like something in throat,
        ball in throat, something caught in throat, golf ball in throat, pill stuck in throat feeling,
        something sitting in throat, foreign body sensation in throat, hair in throat, marble in throat,
        fullness in throat, something lodged in throat feeling, choking sensation]
  throat_clearing:
    name: Throat clearing
    lay: Often clearing the throat
    ask: Do you keep needing to clear your throat?
    help: Many times a day, as if something were there.
    rate: 0.01
    applies: {min_age: 3}
    phrases: [clearing throat, clear my throat, frog in throat, keep clearing throat, constant throat clearing,
        hawking, ahem, hemming, need to clear throat, harrumphing]
  neck_gurgling:
    name: Cervical borborygmi
    lay: Gurgling in the neck on swallowing
    ask: Does your neck gurgle when you swallow?
    help: Others may hear it too.
    rate: 0.0005
    applies: {min_age: 12}
    phrases: [gurgling in throat, throat gurgles, neck gurgles, gurgling when swallowing, bubbling in neck,
        glugging in throat]
  itchy_throat:
    name: Palatal or throat itch
    lay: Itchy throat
    ask: Is your throat or the roof of your mouth itchy?
    help: It is a tickle more than a pain.
    rate: 0.006
    applies: {min_age: 3}
    combine: [itch + throat]
    phrases: [throat itches, throat is itchy, tickly throat, tickle in throat, itchy palate, itchy roof of mouth,
        itchy mouth, throat tickle, ticklish throat, palatal itching, tickle at back of throat, feather in throat,
        itching of roof of mouth]
  bad_breath:
    name: Halitosis
    asked_from: 1
    lay: Bad breath
    ask: Does your breath smell worse than usual?
    help: It stays after brushing your teeth.
    rate: 0.01
    region: mouth
    phrases: [smelly breath, breath smells, breath stinks, foul breath, stinky breath, foul smelling breath,
        fetor oris, breath reeks, rotten breath, malodorous breath, oral malodour, offensive breath, dog breath,
        mouth smells, breath pongs, foetid breath, mouth odour, breath foul, fetor, breath is rank, breath is foul,
        breath is gross, morning breath]
  neck_lump:
    name: Neck mass
    lay: A lump in the neck
    ask: Is there a lump or swelling in your neck?
    help: One that you can see or feel from the outside.
    rate: 0.003
    combine: [lump + neck, swelling + neck]
    phrases: [neck lump, lump on neck, bump on neck, neck swelling, swollen neck, swelling in neck, mass in neck,
        lump on side of neck, neck is swollen, bulge in neck, growth on neck, cervical swelling, egg on neck,
        ball in neck, pea in neck, neck looks thicker, neck fullness, collar getting tight, marble in neck,
        enlarging neck mass, enlarging mass on side of neck, mass on side of neck, swelling on side of neck,
        lateral neck mass, cervical mass, neck nodule, lump in front of neck, palpable neck mass]
    details:
      neck_lump_front_moves_on_swallowing:
        name: Thyroid swelling
        lay: A front neck lump that moves on swallowing
        ask: Is the lump at the front, and does it rise when you swallow?
        help: Watch in a mirror while you sip water.
        rate: 0.05
        phrases: [thyroid lump, thyroid nodule, lump at front of neck, swelling at front of neck,
            lump near adam's apple, thyroid swelling, thyroid mass, lump below voice box, swelling at base of neck]
        cues: [front, moves when I swallow, moves on swallowing, midline, moves up and down, rises on swallowing,
            adam's apple, moves with deglutition, bobs, base of throat]
      neck_lump_painful:
        name: Tender neck mass
        lay: A painful neck lump
        ask: Is the neck lump sore to touch?
        help: Press it gently with a finger.
        rate: 0.2
        phrases: [painful lump in neck, tender lump in neck, sore lump on neck, painful neck swelling, tender neck lump]
        cues: [painful, tender, sore, hurts, throbbing, sore to touch, inflamed]
      neck_lump_hard_growing:
        name: Hard enlarging neck mass
        lay: A hard or growing neck lump
        ask: Is the neck lump hard, or has it grown for weeks?
        help: It may feel like a stone, and not slide under the skin.
        rate: 0.03
        phrases: [hard lump in neck, growing lump in neck, neck lump getting bigger, firm neck mass, fixed neck mass]
        cues: [hard, growing, getting bigger, fixed, firm, enlarging, stony, doesn't move, immobile, rock hard,
            increasing in size, doubled in size, matted, progressively enlarging, growing in size]
      neck_lump_moves_with_tongue:
        name: Neck mass rising on tongue protrusion
        lay: A neck lump that rises when the tongue is stuck out
        ask: Does the lump move up when you stick out your tongue?
        help: Watch the middle of the neck in a mirror.
        rate: 0.02
        phrases: [moves on tongue protrusion, rises when sticking out tongue]
        cues: [sticking out tongue, tongue protrusion, poke tongue out, moves with tongue]
  neck_swelling_under_jaw:
    name: Submandibular swelling
    lay: Firm swelling under the jaw
    ask: Is there a firm, spreading swelling under your jaw or tongue?
    help: More than a small, tender gland.
    rate: 0.0005
    phrases: [swelling under jaw, swelling under chin, swollen under jaw, swelling under tongue,
        floor of mouth swelling, bull neck, swollen under chin, submandibular swelling, submental swelling,
        tongue pushed up, woody neck, brawny neck swelling, raised floor of mouth, hard under chin, sublingual swelling]
  salivary_swelling:
    name: Salivary gland swelling
    lay: Swelling in front of the ear or at the jaw angle
    ask: Is there swelling just in front of or below your ear?
    help: The spit glands are here. Swelling can look like hamster cheeks.
    rate: 0.0006
    region: mouth
    phrases: [swollen salivary gland, parotid swelling, swollen parotid, parotitis, hamster cheeks, chipmunk cheeks,
        swelling in front of ear, swelling below ear, preauricular swelling, swelling at angle of jaw,
        lump in front of ear, parotid mass, parotid lump, swollen spit gland, lump at angle of jaw,
        swelling under earlobe, swelling below the ear lobe, parotid enlargement, ear lobe pushed outward]
    details:
      salivary_swelling_with_meals:
        name: Mealtime salivary swelling
        lay: Jaw gland swells at meals
        ask: Does the swelling grow or hurt when you eat?
        help: It often goes down again in an hour or two.
        rate: 0.08
        region: mouth
        phrases: [gland swells when eating, jaw swells when I eat, swelling at mealtimes, cheek swells when eating,
            swells up when I eat, lump under jaw swells with food, mealtime swelling]
        cues: [when eating, with meals, mealtimes, sour food, thinking of food, lemon, goes down after meals,
            before meals, chewing]
  face_swelling:
    name: Facial swelling
    lay: Swollen face
    ask: Is your face swollen?
    help: It looks puffier than usual in a mirror.
    rate: 0.002
    region: head
    combine: [swelling + face, swelling + jaw]
    phrases: [face is swollen, face swelling, puffy face, face is puffy, facial oedema, facial edema, face swelled up,
        swelling of face, swelling in face, facial puffiness, face has swollen, face blew up, bloated face,
        face like a balloon, face like a football, facial angioedema, face blown up, angioedema, nasal swelling]
    details:
      face_swelling_one_side:
        name: Unilateral facial swelling
        lay: One side of the face is swollen
        ask: Is the swelling on one side of your face only?
        help: Compare the two cheeks and the two sides of the jaw.
        rate: 0.15
        region: head
        phrases: [swollen cheek, cheek is swollen, cheek swelling, swollen jaw, jaw is swollen, jaw swelling,
            one side of face swollen, cheek blown up, fat cheek, golf ball in cheek, buccal swelling,
            half of face swollen]
        cues: [one side, left, right, cheek, unilateral, half, that side, lopsided]
  lip_swelling:
    name: Lip oedema
    lay: Swollen lips
    ask: Are your lips swollen?
    help: One lip or both look bigger than usual.
    rate: 0.001
    region: mouth
    combine: [swelling + lip]
    phrases: [lip swelling, lip is swollen, lips are swollen, puffy lips, lips swelled up, lips swelling up, fat lip,
        swelling of lips, lip angioedema, swollen face and lips, lips blew up, lips doubled in size,
        lips like sausages, lips are huge, duck lips, lips getting bigger, lips twice the size, perioral swelling,
        swollen around mouth, lips blowing up, lips are massive]
    kind_of: face_swelling
  tongue_swelling:
    name: Tongue oedema
    lay: Suddenly swollen tongue
    ask: Has your tongue swollen up quickly?
    help: It feels too big for your mouth. Not just a sore spot.
    rate: 0.0003
    region: mouth
    flag: ambulance
    simpler: Has the tongue suddenly got much bigger?
    first_aid: anaphylaxis
    combine: [swelling + tongue]
    phrases: [swollen tongue, tongue swelling, tongue is swollen, tongue is swelling, swelling of tongue,
        tongue angioedema, swollen lips and tongue, swelling of lips and tongue, lips and tongue are swollen,
        tongue feels thick, tongue too big for mouth, tongue feels huge, fat tongue, tongue getting bigger,
        lingual oedema, tongue blew up, tongue fills mouth, tongue is raised, tongue twice the size,
        tongue double the size, tongue blowing up, tongue will not fit in mouth, tongue is massive, tongue is enormous]
  mouth_ulcers:
    name: Oral ulceration
    lay: Mouth ulcers
    ask: Do you have ulcers or sores inside your mouth?
    help: They are painful spots, often white or yellow with a red edge.
    rate: 0.005
    region: mouth
    combine: [ulcer + mouth, ulcer + tongue, ulcer + gum, blister + mouth]
    phrases: [canker sore, mouth sores, sores in mouth, ulcer in mouth, ulcer on tongue, tongue ulcer, sore on tongue,
        ulcer on gum, sore inside cheek, ulcer inside cheek, sore inside lip, ulcer inside lip, oral ulcers,
        aphthous ulcer, aphthae, blisters in mouth, mouth blisters, oral lesions, sores inside mouth, cankers,
        oral ulceration, oral erosions, buccal ulcers, raw spots in mouth, ulcers on palate, oral sores,
        mucosal ulcers, oral vesicles, blisters on tongue, white sore in mouth, sores on roof of mouth,
        crater in mouth, stomatitis, blisters on gums, blisters inside cheeks, ulcers in buccal mucosa,
        ulcers on inner cheek, oral aphthae, bit my cheek, bitten my cheek, bit the inside of my cheek,
        sore inside my cheek, white sore inside cheek, buccal erosions, gingival erosions, palatal erosions,
        palatal ulcers, mucosal erosions, haemorrhagic crusting of lips, erosive stomatitis, oral mucositis]
    details:
      mouth_ulcers_recurrent:
        name: Recurrent oral ulcers
        lay: Mouth ulcers that keep coming back
        ask: Do the mouth ulcers heal and then come back?
        help: You have had several bouts in the past year.
        rate: 0.15
        region: mouth
        phrases: [recurrent mouth ulcers, keep getting mouth ulcers, frequent mouth ulcers, recurring canker sores,
            keep getting canker sores]
        cues: [recurrent, recurring, keep getting, come back, frequent, had before, every month, every few weeks,
            prone to, crops, again and again, several times a year, on and off]
      mouth_ulcers_multiple:
        name: Multiple oral ulcers
        lay: Many mouth ulcers at once
        ask: Are there more than three ulcers at once?
        help: Check the tongue, gums, cheeks and inside the lips.
        rate: 0.12
        region: mouth
        phrases: [multiple mouth ulcers, lots of mouth ulcers, mouth full of ulcers, several mouth ulcers,
            ulcers all over mouth]
        cues: [many, multiple, several, lots, all over, numerous, covered, loads, clusters, dozens, a bunch,
            three or four]
      mouth_ulcers_not_healing:
        name: Non-healing oral ulcer
        lay: A mouth ulcer lasting over three weeks
        ask: Has the same ulcer been there for more than three weeks?
        help: Say no if old ones heal and new ones appear.
        rate: 0.02
        region: mouth
        flag: soon
        simpler: Has one sore in the mouth stayed for over three weeks?
        phrases: [mouth ulcer won't heal, non healing mouth ulcer, persistent mouth ulcer, mouth sore won't heal,
            mouth ulcer not healing, tongue ulcer won't heal]
        cues: [won't heal, not healing, won't go away, for months, non healing, hasn't healed, for a month, six weeks,
            6 weeks, 4 weeks, two months, persistent, still there]
      mouth_ulcers_back_of_mouth:
        name: Posterior oral ulcers
        lay: Sores at the back of the mouth
        ask: Are the sores mainly at the back of your mouth?
        help: Look at the soft roof of the mouth and near the tonsils.
        rate: 0.08
        phrases: [ulcers on soft palate, blisters at back of throat, ulcers in throat, vesicles on soft palate,
            sores on uvula, ulcers on tonsils]
        cues: [soft palate, back of throat, back of mouth, uvula, tonsillar pillars, posterior pharynx]
  mouth_pain:
    name: Oral pain
    lay: Sore mouth
    ask: Is the inside of your mouth sore?
    help: It may sting or burn when you eat.
    rate: 0.005
    region: mouth
    combine: [pain + mouth]
    phrases: [mouth pain, mouth hurts, mouth is sore, painful mouth, pain in mouth, burning mouth, mouth burns,
        mouth stings, roof of mouth hurts, mouth soreness, oral pain, mouth is raw, oral soreness, oral discomfort,
        sore palate, inside of cheek hurts, sore gob, burnt the roof of my mouth, burnt my tongue,
        burned the roof of my mouth, burned my tongue, bit my tongue]
  white_patches_mouth:
    name: White oral plaques
    lay: White patches in the mouth
    ask: Are there white patches on your tongue or inside your cheeks?
    help: Look with a torch, after rinsing with water.
    rate: 0.0015
    region: mouth
    phrases: [white patches on tongue, white tongue, white coating on tongue, white spots in mouth,
        white patches inside cheeks, coated tongue, leukoplakia, white spots on tongue, white stuff in mouth,
        white plaques in mouth, white plaques on tongue, furry tongue, white film on tongue,
        white plaques on buccal mucosa, white patches on palate, white patches on gums, white coating in mouth,
        oral white plaques, furred tongue, creamy plaques in the mouth, white lesions on buccal mucosa,
        plaques on tongue, creamy plaques, curdy plaques]
    details:
      white_patches_mouth_wipe_off:
        name: Removable oral plaques
        lay: White mouth patches that wipe off
        ask: Do the patches wipe off and leave a red area?
        help: Try gently with a clean, damp cloth.
        rate: 0.15
        region: mouth
        phrases: [oral thrush, thrush in mouth, patches scrape off, patches wipe off, curd like patches in mouth,
            milk curds in mouth, scrapable white plaques, baby has thrush, plaques scraped off, patches scraped off]
        cues: [wipe off, scrape off, rub off, cottage cheese, creamy, scraped, comes off, raw underneath,
            bleed when scraped, curd like, brush off, scraped off, can be scraped, removable]
      white_patches_mouth_lacy:
        name: Reticular oral striae
        lay: Lacy white lines inside the cheeks
        ask: Do the white patches look like lace?
        help: They are fine lines that do not wipe off.
        rate: 0.05
        phrases: [wickham striae, white lines inside cheeks, white web inside cheek, white lacy pattern,
            lacy pattern inside cheeks, white streaks inside cheeks, reticulated white striae,
            white striae on buccal mucosa, reticular white lesions]
        cues: [lacy, lace like, reticular, web like, net like, streaks, striae]
  sore_tongue:
    name: Glossitis or tongue pain
    lay: Sore tongue
    ask: Is your tongue sore, or smooth and red?
    help: It may sting with hot or spicy food.
    rate: 0.002
    region: mouth
    combine: [pain + tongue]
    phrases: [glossitis, tongue hurts, tongue is sore, tongue pain, painful tongue, burning tongue, smooth tongue,
        beefy red tongue, raw tongue, atrophic tongue, shiny tongue, inflamed tongue, glossy tongue,
        depapillated tongue, beefy tongue, magenta tongue]
    kind_of: mouth_pain
  tongue_map_patches:
    name: Migratory tongue patches
    lay: Map-like patches on the tongue
    ask: Does your tongue have smooth red patches that move from day to day?
    help: They often have a white edge, like a map.
    rate: 0.0005
    region: mouth
    phrases: [map like tongue, bald patches on tongue, migratory glossitis, patches move around tongue,
        tongue looks like a map, smooth patches with white borders on tongue]
  mouth_burning:
    name: Oral burning
    lay: A burning or scalded feeling in the mouth
    ask: Does your mouth or tongue feel burnt or scalded?
    help: It may look quite normal.
    rate: 0.002
    region: mouth
    applies: {min_age: 3}
    phrases: [mouth feels scalded, mouth is burning, glossodynia, tongue feels scalded, tongue feels burnt,
        stomatodynia, oral burning]
  mouth_lump:
    name: Oral mass or erythroplakia
    lay: A lump or lasting red patch in the mouth
    ask: Is there a lump or a lasting red patch in your mouth?
    help: Look at the tongue, under it, and inside the cheeks.
    rate: 0.001
    region: mouth
    phrases: [lump in mouth, lump on tongue, lump under tongue, red patch in mouth, erythroplakia, growth in mouth,
        lump inside cheek, lump on palate, lump on roof of mouth, oral mass, bubble inside lip, red patch on tongue,
        growth on tongue, lump inside lip, tongue lesion, tongue lump, lip lesion, lip lump, mouth lesion,
        palate lump, tongue mass]
  strawberry_tongue:
    name: Strawberry tongue
    lay: Bright red, bumpy tongue
    ask: Is your tongue bright red and bumpy, like a strawberry?
    help: It may have had a white coat first.
    rate: 0.0003
    region: mouth
    phrases: [red bumpy tongue, tongue looks like strawberry, bright red tongue, raspberry tongue,
        red tongue with bumps, tongue like a raspberry, red tongue with prominent papillae, red spotty tongue,
        red dotted tongue]
  lip_blisters:
    name: Labial vesicles
    lay: Blisters on the lip
    ask: Do you have small blisters or a scab on or beside your lip?
    help: The spot often tingles first.
    rate: 0.002
    region: mouth
    combine: [blister + lip]
    phrases: [cold sore, coldsore, fever blister, lip blister, scab on lip, herpes labialis, blisters around mouth,
        blisters on upper lip, blisters on lower lip, blisters on edge of lip, bumps on lip, oral herpes,
        vesicles on vermilion border, crusted sore on lip, cluster of bumps by lip, perioral vesicles, bubbles on lip,
        blister at corner of mouth, sores on lip, a cold sore on lip, tingle on my lip, tingly spot on lip,
        tingling patch on lip, scab on my lip, crusty sore on lip, herpes on lip]
  cracked_lips:
    name: Cheilitis
    lay: Dry, cracked lips
    ask: Are your lips dry, red or cracked?
    help: They may peel, split or bleed.
    rate: 0.006
    region: mouth
    combine: [dry + lip]
    phrases: [cracked lips, chapped lips, dry lips, peeling lips, lips are cracked, red cracked lips, fissured lips,
        lips are dry, split dry lips, flaky lips, parched lips, cheilitis, lips splitting, lip fissures]
  mouth_corner_cracks:
    name: Angular cheilitis
    lay: Cracks at the corners of the mouth
    ask: Are there sore cracks at the corners of your mouth?
    help: They may split when you open wide.
    rate: 0.0015
    region: mouth
    phrases: [angular stomatitis, corners of mouth cracked, sores at corners of mouth, split corners of mouth,
        cracks in corners of mouth, cheilosis, perleche, cuts at corners of mouth, fissures at angles of mouth,
        corners of lips split, sides of mouth cracked, cracks at lip corners, split lip corners,
        fissures at oral commissures, fissured commissures, cracks at angles of mouth, sores at angles of mouth,
        cracks either side of mouth, cracks at sides of mouth, splits at sides of mouth, cracks at edges of mouth]
  toothache:
    name: Dental pain
    lay: Toothache
    ask: Do you have toothache?
    help: Any ache or sharp pain in one tooth or several.
    rate: 0.006
    region: mouth
    applies: {min_age: 2}
    combine: [pain + tooth]
    phrases: [tooth ache, tooth pain, tooth hurts, teeth hurt, sore tooth, painful tooth, aching tooth, teeth ache,
        pain in tooth, pain in teeth, teeth pain, bad tooth, molar hurts, molar pain, wisdom tooth pain,
        tooth is killing me, odontalgia, tooth infection, infected tooth, tooth abscess, upper teeth hurt,
        pain in upper teeth, tooth playing up, tooth is acting up, tooth is bothering, dentalgia,
        tooth giving me grief, tooth giving me gyp, nerve pain in tooth, shooting in tooth, incisor hurts,
        premolar hurts, jolt in tooth, abscessed tooth, bad wisdom tooth]
    kind_of: mouth_pain
    details:
      toothache_hot_cold:
        name: Thermal tooth sensitivity
        lay: Tooth hurts with hot, cold or sweet things
        ask: Do hot, cold or sweet things set off the tooth pain?
        help: Such as tea, ice cream or sweets.
        rate: 0.15
        region: mouth
        phrases: [sensitive teeth, tooth sensitivity, sensitive to hot and cold, tooth is sensitive,
            tooth hurts with cold drinks, tooth zings with cold, cold water hurts tooth, sweets hurt tooth,
            thermal sensitivity of tooth, teeth twinge with ice, tooth zings, teeth sensitive to cold,
            tooth sensitive to sweet, teeth sensitive to hot, tooth twinges with cold, ice cream hurts my tooth,
            teeth are really sensitive to cold, teeth very sensitive to the cold, tooth is sensitive to the cold]
        cues: [hot, cold, sweet, sensitive, ice cream, ice, coffee, tea, sugar, sweets, cold air, hot drinks,
            cold drinks, with hot tea]
      toothache_on_biting:
        name: Tooth tender to bite
        lay: Tooth hurts on biting
        ask: Does the tooth hurt when you bite on it or tap it?
        help: You may be chewing on the other side to avoid it.
        rate: 0.12
        region: mouth
        phrases: [hurts to bite, pain on biting, pain when biting down, tooth tender to percussion,
            can't chew on that side, can't bite down, tooth hurts when tapped, tooth feels high]
        cues: [biting, bite, chewing, chew, tapping, percussion, pressure, clench, eating on it]
      toothache_throbbing:
        name: Throbbing dental pain
        lay: Constant, throbbing toothache
        ask: Is the toothache a constant throb?
        help: It may stop {you|them} sleeping.
        rate: 0.1
        region: mouth
        phrases: [throbbing tooth, throbbing toothache, tooth is throbbing, pulsing tooth pain, constant toothache]
        cues: [throbbing, constant, pounding, keeps me awake, severe, pulsing, pulsating, wakes me, all night,
            relentless, nonstop, can't sleep]
  broken_tooth:
    name: Damaged tooth
    lay: A broken or decayed tooth
    ask: Do you have a broken tooth, a hole in a tooth or a lost filling?
    help: You may feel a rough edge or see a dark patch.
    rate: 0.006
    region: mouth
    phrases: [broken tooth, chipped tooth, cracked tooth, lost filling, filling fell out, hole in tooth, rotten tooth,
        decayed tooth, tooth decay, dental caries, broke tooth, crown fell off, cavity in tooth, tooth snapped,
        tooth crumbled, piece of tooth came off, fractured tooth, carious tooth, black tooth, dental cavities,
        filling came out, tooth split, crown came off, rotting teeth, veneer came off]
  loose_tooth:
    name: Tooth mobility
    lay: A loose adult tooth
    ask: Is an adult tooth loose?
    help: It moves when you press it or bite.
    rate: 0.002
    region: mouth
    applies: {min_age: 6}
    phrases: [loose teeth, loose tooth, wobbly tooth, tooth moves, tooth wiggles, tooth mobility, teeth shifting,
        wiggly tooth]
  gum_bleeding:
    name: Gingival bleeding
    lay: Bleeding gums
    ask: Do your gums bleed?
    help: By themselves, or when you brush or eat.
    rate: 0.006
    region: mouth
    combine: [blood + gum]
    phrases: [gums bleed, gums are bleeding, gum bleeding, blood when brushing teeth, bleeding when flossing,
        bleeding from gums, spit blood when brushing, blood on toothbrush, pink toothbrush, gums ooze, blood on floss,
        bleed when i brush, friable gums, friable gingivae, pink in the sink, blood in the sink when i brush,
        pink when i brush, pink toothpaste spit, gingival oozing, oozing gums]
  gum_swelling:
    name: Gingival swelling
    lay: Swollen gums
    ask: Are your gums swollen, or is there a lump on them?
    help: They may look red and puffy round one tooth or many.
    rate: 0.003
    region: mouth
    combine: [swelling + gum]
    phrases: [gum swelling, gum is swollen, gums are swollen, puffy gums, red gums, inflamed gums, gum boil,
        lump on gum, pus from gum, bump on gum, swelling around tooth, pimple on gum, abscess on gum, gum overgrowth,
        gingival hyperplasia, spongy gums, bubble on gum, angry gums, gingival hypertrophy, boggy gums,
        hypertrophied gingivae, gingival overgrowth]
  gum_pain:
    name: Gingival pain
    lay: Sore gums
    ask: Are your gums sore?
    help: The gums are the pink skin round the teeth.
    rate: 0.003
    region: mouth
    combine: [pain + gum]
    phrases: [gum pain, gums hurt, painful gums, tender gums, gums are sore, aching gums, raw gums, sensitive gums,
        irritated gums]
    kind_of: mouth_pain
    details:
      gum_pain_behind_back_tooth:
        name: Pain around a third molar
        lay: Sore gum around a wisdom tooth
        ask: Is the sore gum around or behind your very last tooth?
        help: A flap of gum may cover part of it.
        rate: 0.1
        applies: {min_age: 14}
        phrases: [wisdom tooth coming through, flap over wisdom tooth, erupting wisdom tooth]
        cues: [wisdom tooth, back tooth, third molar, last tooth, very back]
  receding_gums:
    name: Gingival recession
    lay: Gums pulling back from the teeth
    ask: Are your gums pulling back from your teeth?
    help: The teeth look longer than they did.
    rate: 0.01
    region: mouth
    applies: {min_age: 12}
    phrases: [receding gums, gum recession, shrinking gums, teeth look longer, gums pulling away, exposed tooth roots,
        gum line dropping]
  jaw_pain:
    name: Mandibular pain
    lay: Jaw pain
    ask: Do you have pain in your jaw?
    help: Anywhere from in front of the ear to the chin.
    rate: 0.004
    region: mouth
    applies: {min_age: 3}
    combine: [pain + jaw]
    phrases: [jaw hurts, jaw ache, aching jaw, sore jaw, pain in jaw, jaw is sore, tmj pain, painful jaw,
        jaw discomfort, jaw joint pain, temporomandibular pain, pain in jaw hinge, jawbone hurts, jawline pain,
        tmj tenderness, masseter pain]
    details:
      jaw_pain_on_chewing:
        name: Jaw pain on movement
        lay: Jaw hurts to chew or open wide
        ask: Does your jaw hurt more when you chew or yawn?
        help: The pain comes as soon as the jaw moves.
        rate: 0.15
        region: mouth
        phrases: [hurts to chew, pain when chewing, painful chewing, hurts to open mouth, jaw hurts when yawning,
            pain on mastication, hurts to yawn, pain opening mouth wide, difficulty chewing, difficult mastication,
            painful mastication]
        cues: [chewing, chew, yawning, eating, opening mouth, mastication, biting, talking, open wide, chewy food,
            worse by chewing, with mastication, on mastication]
  jaw_clicking:
    name: Jaw joint clicking
    lay: Clicking jaw
    ask: Does your jaw click or pop when it moves?
    help: You hear or feel it just in front of the ear.
    rate: 0.005
    region: mouth
    applies: {min_age: 5}
    phrases: [jaw clicks, jaw pops, jaw popping, clicking in jaw, jaw cracks, tmj clicking, jaw clunks, jaw grates,
        jaw crunches, jaw crepitus, click when i chew, click when opening mouth, jaw snaps,
        clicking sound on mouth opening, clicking in front of the ear]
  bite_changed:
    name: Acute malocclusion
    lay: Teeth that no longer meet properly
    ask: Do your teeth no longer meet properly?
    help: The bite feels wrong when you close your mouth.
    rate: 0.0005
    region: mouth
    applies: {min_age: 3}
    phrases: [malocclusion, teeth do not line up, bite feels off, teeth don't fit together, teeth don't meet,
        bite is different, bite misaligned, can't close teeth together, uneven bite]
  jaw_stiffness:
    name: Jaw stiffness
    lay: Stiff jaw
    ask: Is your jaw stiff or hard to open?
    help: It does not open as wide or as easily as usual.
    rate: 0.0015
    region: mouth
    combine: [stiff + jaw, tight + jaw, spasm + jaw]
    phrases: [jaw is stiff, tight jaw, jaw tightness, jaw feels tight, jaw locks, hard to open mouth,
        difficulty opening mouth, trouble opening mouth, jaw spasm, limited mouth opening, restricted mouth opening,
        jaw gets stuck, jaw seizes up, reduced mouth opening, can't open mouth wide, jaw catches, tense jaw,
        masseter tightness, masseter spasm, masseter rigidity, fixed grin, sardonic smile]
    details:
      cannot_open_mouth:
        name: Trismus
        lay: Can barely open the mouth
        ask: Are you unable to open your mouth wider than two fingers?
        help: Try to fit two fingers, one above the other, between your front teeth.
        rate: 0.04
        region: mouth
        flag: emergency
        simpler: Is the mouth stuck almost shut?
        phrases: [can't open mouth, lockjaw, unable to open mouth, jaw locked shut, mouth won't open,
            can hardly open mouth, jaw clamped shut, jaw won't open, can't open jaw, can't get a finger between teeth,
            open mouth two fingers, mouth opens only a little, jaw stuck shut, jaw locked closed, mouth hardly opens,
            mouth barely opens, only open mouth a crack, cannot get mouth open, teeth clamped shut,
            can barely get teeth apart, cannot get teeth apart]
        cues: [locked shut, can't open, clamped, won't open]
  teeth_grinding:
    name: Bruxism
    lay: Grinding or clenching the teeth
    ask: Do you grind or clench your teeth?
    help: Someone may have heard it while you sleep.
    rate: 0.015
    region: mouth
    applies: {min_age: 3}
    phrases: [teeth grinding, grind teeth, clench teeth, jaw clenching, clench jaw, teeth clenching, gnashing teeth,
        gritting teeth, grinds in sleep, nocturnal grinding, teeth worn down]
