region: eyes
findings:
  red_eye:
    name: Red eye
    lay: Red or pink eye
    ask: Is the white of your eye red or pink?
    help: Look in a mirror. It can be one eye or both.
    rate: 0.008
    combine: [red + eye]
    phrases: [red eye, pink eye, pinkeye, bloodshot, bloodshot eye, eye is red, eyes are red, eye is pink,
        eyes are pink, eye has gone red, eye turned red, eye looks red, eye redness, redness in eye, redness of eye,
        inflamed eye, eye infection, conjunctivitis, conjunctival injection, injected conjunctiva,
        conjunctival redness, conjunctival hyperaemia, conjunctival erythema, ocular redness, red watery eyes,
        red itchy eyes, blood shot, whites of eyes are red, white of eye is pink, pinkish eye, angry looking eye,
        injected eye, injected sclera, scleral injection, red conjunctiva, hyperaemic conjunctiva,
        conjunctival suffusion, red veins in eye, conjunctival congestion, eye like a tomato, eye is injected,
        congested conjunctiva]
    details:
      red_eye_one:
        name: Unilateral red eye
        lay: Only one eye is red
        ask: Is only one eye red?
        help: The other eye looks as white as usual.
        rate: 0.15
        phrases: [one red eye, red left eye, red right eye, left eye is red, right eye is red, one eye is red,
            left eye bloodshot, right eye bloodshot, left eye is pink, right eye is pink]
        cues: [one eye, left, right, one side, unilateral, other eye is fine, just the one]
      red_eye_both:
        name: Bilateral red eyes
        lay: Both eyes are red
        ask: Are both eyes red?
        help: It counts if it began in one eye and spread.
        rate: 0.25
        phrases: [both eyes are red, redness in both eyes, bilateral conjunctivitis, both eyes bloodshot,
            bilateral conjunctival injection, conjunctivae are suffused, suffused conjunctivae,
            spread to the other eye]
        cues: [both, bilateral, spread to other eye, each eye, now the other, in the two eyes, either eye,
            then the other eye]
      red_eye_bright_patch:
        name: Subconjunctival blood
        lay: A patch of blood on the white of the eye
        ask: Is there a solid, bright red patch on the white of the eye?
        help: It looks like a spot of blood, with clear edges.
        rate: 0.02
        phrases: [burst blood vessel in eye, blood in white of eye, blood spot in eye, red patch on eye,
            red spot on white of eye, popped blood vessel in eye, subconjunctival haemorrhage,
            broken blood vessel in eye, bleed in white of eye, red blotch on eyeball, burst vein in eye,
            blood red patch on sclera, white of eye is blood red, eye is full of blood,
            red patch on the white of the eye, solid red patch on eye]
        cues: [patch, blood spot, bright red, blotch, splotch, solid red, blood red, well demarcated]
      red_eye_around_iris:
        name: Ciliary flush
        lay: A red ring round the coloured part of the eye
        ask: Is the redness strongest in a ring round the coloured part of the eye?
        help: The rest of the white is less red than this ring.
        rate: 0.02
        phrases: [red ring around iris, redness around iris, circumcorneal injection, perilimbal injection,
            ciliary injection, limbal flush, limbal injection, circumlimbal redness, redness around cornea]
        cues: [around iris, ring, around coloured part, limbus, around cornea, around pupil]
      red_eye_one_section:
        name: Sectoral ocular injection
        lay: Pink veins in just one part of the eye
        ask: Is only one part of the white of the eye pink?
        help: You can see small veins there, not a solid patch of blood.
        rate: 0.05
        phrases: [sectoral redness, sectoral injection]
        cues: [sectoral, one section, one corner, wedge, one part, one area, segment, triangle, localised]
  eye_pain:
    name: Eye pain
    lay: Pain in the eye
    ask: Do you have pain in your eye?
    help: An ache or sharp pain in the eye itself, more than an itch.
    rate: 0.005
    applies: {min_age: 2}
    combine: [pain + eye]
    phrases: [eye hurts, eyes hurt, painful eye, sore eye, eye is sore, eyes are sore, eye ache, aching eye,
        eyeball hurts, eyeball pain, pain in left eye, pain in right eye, ocular pain, eye is painful, throbbing eye,
        stabbing pain in eye, pressure in eye, painful red eye, eye soreness, eye discomfort, ophthalmalgia,
        stabbing in eye, eye socket hurts, globe tenderness]
    details:
      eye_pain_severe:
        name: Severe eye pain
        lay: Very bad eye pain
        ask: Is the eye pain so bad that you cannot do anything else?
        help: Not just grittiness or stinging.
        rate: 0.02
        flag: emergency
        simpler: Is the pain in the eye too bad to bear?
        phrases: [excruciating eye pain, intense eye pain, unbearable eye pain, terrible eye pain, eye is killing me,
            eye is killing him, eye is killing her, screaming with eye pain, crying with eye pain,
            crying from pain in eye, eye is excruciating, eye is unbearable]
        cues: [severe, excruciating, unbearable, intense, agonising, agony, worst, 9/10, 10/10, can't sleep,
            crippling, screaming]
      eye_pain_on_movement:
        name: Pain on eye movement
        lay: Eye pain when moving the eye
        ask: Does it hurt more when you move your eye?
        help: Keep your head still and look from side to side.
        rate: 0.06
        phrases: [hurts to move eye, painful eye movements, pain with eye movement, hurts to look around,
            pain when moving eyes, hurts to roll eyes, pain on extraocular movements, pain on gaze,
            cries when looks sideways, hurts to look sideways]
        cues: [on movement, when moving, looking around, looking sideways, look up, look to the side, glancing,
            rolling eyes, moving it, eye movement, on looking to the side, on gaze, lateral gaze, on looking up,
            ocular movement]
      eye_pain_deep_ache:
        name: Deep boring ocular pain
        lay: A deep, boring ache in the eye
        ask: Is the eye pain a deep ache?
        help: It may spread to the brow and wake {you|them} at night.
        rate: 0.12
        phrases: [boring eye pain, deep eye ache]
        cues: [deep, boring, dull ache, drilling, gnawing, wakes me, deep inside, penetrating]
  gritty_eye:
    name: Gritty or burning eyes
    lay: Gritty or stinging eyes
    ask: Do your eyes feel gritty, or do they sting?
    help: It can feel like sand in the eyes.
    rate: 0.01
    applies: {min_age: 3}
    combine: [irritated + eye, burning + eye, stinging + eye]
    phrases: [gritty eye, eyes feel gritty, burning eyes, eyes burn, stinging eyes, eyes sting, scratchy eye,
        sandy eyes, feels like sand in eye, irritated eyes, eye irritation, eye is irritated, grittiness,
        sandpaper eyes, eyes smart, eyes feel rough, prickly eyes, grainy eyes, sand in eyes feeling, eyes feel raw,
        gravel in eyes feeling, eyes full of sand, eyes full of grit, grit in both eyes, like grit in eyes,
        like sand in eyes, scratchy eyes]
  itchy_eyes:
    name: Ocular itch
    lay: Itchy eyes
    ask: Are your eyes itchy?
    help: A young child may keep rubbing them.
    rate: 0.012
    combine: [itch + eye]
    phrases: [eyes itch, eye is itchy, eyes are itchy, itching eyes, eye itching, rubbing eyes, itchy eyelids,
        ocular pruritus, itchy watery eyes, itchy and watery eyes, itchy red eyes, want to claw eyes out, tickly eyes,
        can't stop rubbing eyes, itchy streaming eyes, scratch my eyes out, claw my eyes out, keep rubbing my eyes]
  watery_eyes:
    name: Epiphora
    lay: Watery eyes
    ask: Are your eyes watering more than usual?
    help: Clear tears run without crying.
    rate: 0.012
    combine: [watery + eye]
    phrases: [watering eye, eye is watering, eyes water, eyes are watery, eye keeps watering, streaming eyes,
        runny eyes, teary eyes, weepy eye, eye tearing, tearing up, excessive tearing, lacrimation,
        watery eye discharge, watery discharge from eye, watery itchy eyes, tears running down face, eyes running,
        eyes leaking, tears streaming, eye won't stop tearing, increased tearing, eyes keep welling, tearing of eye,
        overflow of tears, eyes pouring, eye weeps, eye overflows, tears overflow, excessive lachrymation,
        lachrymation, excessive lacrimation, eye itching and tearing]
  dry_eyes:
    name: Ocular dryness
    lay: Dry eyes
    ask: Do your eyes feel dry?
    help: You may blink a lot or want eye drops.
    rate: 0.015
    applies: {min_age: 5}
    combine: [dry + eye]
    phrases: [eyes feel dry, eyes are dry, eye dryness, dryness of eyes, xerophthalmia, need artificial tears,
        parched eyes, eyes dried out, not enough tears, use lubricating drops, eyes lack moisture, sicca symptoms,
        sicca complex, uses artificial tears, decreased lacrimation, decreased tear secretion, reduced tear production,
        hypolacrimia, alacrima]
  eye_discharge:
    name: Eye discharge
    lay: Sticky or gunky eye
    ask: Is anything sticky coming from your eye?
    help: Not just tears.
    rate: 0.003
    combine: [discharge + eye]
    phrases: [discharge from eye, sticky eye, gunky eye, goopy eye, gooey eye, crusty eye, gunk in eye, goop in eye,
        eye gunk, eye boogers, eye drainage, drainage from eye, oozing eye, mucus in eye, ocular discharge,
        eyes are sticky, eyes are crusty, crusty eyes, gummy eyes, mucky eye, eye goo, gloopy eye, eye crusts,
        sleep in eyes, mattery eye, eye mattering, conjunctival discharge, stringy mucus in eye, gungy eye,
        crud in eye, manky eye, eye snot, eye watery and sticky, sleep in eyes is yellow, eye is pink and crusty,
        eye crusted over]
    details:
      eye_discharge_pus:
        name: Purulent eye discharge
        lay: Yellow or green pus from the eye
        ask: Is the discharge from the eye thick and yellow or green?
        help: It comes back soon after it is wiped away.
        rate: 0.1
        phrases: [pus from eye, pus in eye, yellow eye discharge, green eye discharge, yellow discharge from eye,
            green gunk in eye, yellow goo in eye, green goo in eye, yellow crust on eye, pussy eye,
            yellow stuff in eye, green stuff in eye]
        cues: [yellow, green, thick, pus, purulent, mucopurulent, yellowish, creamy, gloopy, custard]
      lids_stuck_together:
        name: Matted eyelids
        lay: Eyelids stuck together on waking
        ask: Are your eyelids stuck together when you wake?
        help: They may need wiping before they will open.
        rate: 0.1
        phrases: [eye stuck shut, eyes glued shut, eye crusted shut, eyelids stuck together, lashes stuck together,
            eyes matted, eyes stuck together, eyes stuck shut, eyelids stuck, eyes gummed shut, eyes sealed shut,
            eyes gummed up, lashes matted, lids glued together, have to prise eyes open,
            can't open eyes in the morning, eyes crusted together, eye pasted shut, lashes glued shut,
            lashes stuck shut, lids glued shut, stuck shut in the morning, glued in the morning,
            eyelids sticking in the morning, sticky eyelids, morning matting, eyelashes are matted,
            lids stick together]
        cues: [stuck, glued, matted, crusted shut, sealed, gummed, won't open, bathe open]
  foreign_body_sensation_eye:
    name: Ocular foreign body sensation
    lay: Feeling of something in the eye
    ask: Does it feel as if something is stuck in your eye?
    help: Like an eyelash or grit, often worse on blinking.
    rate: 0.003
    applies: {min_age: 3}
    phrases: [feels like something in eye, feels like something is in eye, feels like something stuck in eye,
        feels like eyelash in eye, foreign body sensation, scratches when I blink, hurts to blink,
        something under eyelid, something scratching eye, something rubbing on eye, speck in eye feeling,
        something poking eye, catches when i blink, something entered his eye, contact lens stuck, contact stuck in eye]
  vision_change:
    name: Visual disturbance
    lay: A change in eyesight
    ask: Has your eyesight changed?
    help: Such as blurring, seeing double, or missing part of what you see.
    rate: 0.012
    applies: {min_age: 3}
    combine: [change + vision]
    phrases: [vision changes, visual changes, change in vision, vision problems, problems with vision, trouble seeing,
        difficulty seeing, eyesight problems, can't see properly, can't see well, vision is off, funny vision,
        vision is weird, visual symptoms, poor vision, bad eyesight, impaired vision, vision disturbance,
        eyes playing up, eyes gone funny, vision isn't right, sight is strange, vision went wonky, visual impairment,
        visual complaints, vision messed up, not seeing well, can't see right, eyesight is dodgy, vision acting up,
        eye problem, vision is affected]
    details:
      blurred_vision:
        name: Blurred vision
        lay: Blurry sight
        ask: Is your sight blurred?
        help: Things look fuzzy, even with your usual glasses.
        rate: 0.45
        combine: [blurred + vision, blurred + eye]
        phrases: [blurry vision, vision is blurry, vision is blurred, blurring of vision, fuzzy vision, hazy vision,
            cloudy vision, foggy vision, misty vision, everything is blurry, things look blurry, blurry eyes,
            out of focus, can't see clearly, vision went blurry, blurry, blurred eyesight, eyes won't focus,
            can't focus eyes, trouble focusing eyes, bleary vision, everything is fuzzy, things look hazy,
            looking through fog, looking through frosted glass, film over eye, smeary vision, vision not sharp,
            words blur, unclear vision, vision swims, looking through vaseline, smudged vision, steamy vision,
            filmy vision, dirty window vision, clouding of vision, cloudy eyes, letters are fuzzy,
            everything looks smoky, smoky vision, hazy sight, blurring of sight, cannot see clear,
            fluctuating visual acuity, fluctuating vision, frequent changes of spectacles, frequent change of glasses,
            difficulty reading, difficulty reading small print, see fog]
        cues: [blurred, fuzzy, hazy, cloudy, misty, foggy, bleary, smeared, unfocused]
        details:
          blurred_vision_near_or_far:
            name: Distance-dependent blur
            lay: Blur only up close or only far away
            ask: Is your sight blurred only up close, or only far away?
            help: Squinting or moving the page may clear it.
            rate: 0.2
            phrases: [cannot see the board, hold books further away, trouble reading small print,
                can't read road signs, hold phone at arm's length, squint to see the board, sits close to tv,
                distant things blur, can't see far, can't see close up, need to hold menu away, squints to see,
                difficulty seeing distant objects, holds books close, sits close to the television]
            cues: [distance, far away, up close, when reading, near, close up, small print, road signs, whiteboard,
                arm's length]
          blurred_vision_clears_on_blinking:
            name: Blur clearing with blinking
            lay: Blur that clears with a blink
            ask: Does the blur clear when you blink?
            help: It may come back after a few seconds.
            rate: 0.1
            phrases: [vision clears when I blink, blinking clears it, blink to clear vision]
            cues: [clears with blinking, better after blinking, when i blink, clears with drops, after wiping]
      vision_loss:
        name: Visual loss
        lay: Loss of sight
        ask: Have you lost some or all of your sight?
        help: Part of what you see is dark or missing, or has become much dimmer.
        rate: 0.04
        combine: [loss + vision]
        phrases: [vision loss, loss of vision, lost vision, losing vision, losing sight, lost sight, sight loss,
            going blind, blindness, decreased vision, reduced vision, reduced visual acuity, decreased visual acuity,
            blind spot, went blind, sight has gone, vision has gone, vision is dim, dimming of vision,
            missing part of vision, patch missing in vision, scotoma, field loss, can only see light,
            can only count fingers, vision went dark in eye, black patch in vision, visual deficit, drop in vision,
            diminution of vision, drop of vision, deterioration of vision, impairment of vision, amaurosis]
        cues: [lost, gone, missing, blind, dark, dim]
        details:
          vision_loss_sudden:
            name: Sudden visual loss
            lay: Sudden loss of sight
            ask: Did you lose the sight suddenly, over minutes or hours?
            help: It counts if you woke up with it.
            rate: 0.04
            flag: emergency
            simpler: Did the sight go all at once?
            phrases: [sudden vision loss, sudden loss of vision, suddenly can't see, suddenly went blind,
                sudden blindness, woke up blind, eye went black, vision cut out, sight went in seconds,
                lost sight overnight, gone blind, sight just went, vision disappeared, everything went black in eye,
                black in one eye, just lost sight, vision went black, sight vanished, sight has just gone,
                cannot see anything suddenly, sight switched off, vision switched off, eye switched off,
                vision shut off, sight blacked out in one eye, lights went out in one eye, eye went blank]
            cues: [sudden, suddenly, abrupt, overnight, all at once, instantly, in seconds, like a switch, woke up,
                within minutes, acute onset, just now, minutes ago, an hour ago, this morning, switched off, shut off,
                like a light]
          vision_loss_gradual:
            name: Gradual visual loss
            lay: Sight slowly getting worse
            ask: Has your sight faded slowly, over weeks or longer?
            help: There was no one day when it happened.
            rate: 0.25
            phrases: [gradual vision loss, eyesight getting worse, vision getting worse, failing eyesight,
                deteriorating vision, progressive vision loss, sight fading, declining vision, sight not what it was]
            cues: [gradual, gradually, slowly, progressive, over months, over years, insidious, little by little,
                crept up, steadily]
          vision_loss_one_eye:
            name: Monocular visual loss
            lay: Loss of sight in one eye
            ask: Is the loss of sight in one eye only?
            help: Cover each eye in turn.
            rate: 0.15
            phrases: [blind in one eye, can't see out of one eye, can't see out of left eye,
                can't see out of right eye, unilateral vision loss, blind in left eye, blind in right eye,
                left eye went dark, right eye went dark, monocular blindness, can't see from one eye]
            cues: [one eye, left eye, right eye, monocular, unilateral, that eye, affected eye, left, right]
          vision_loss_central:
            name: Central scotoma
            lay: A blank patch in the middle of sight
            ask: Is the middle of what you see dark or missing?
            help: Faces and words are hard to see, but the edges are clear.
            rate: 0.05
            phrases: [central vision loss, dark spot in centre of vision, blind spot in middle of vision,
                loss of central vision, blurry spot in centre of vision, smudge in middle of vision,
                hole in middle of vision, can't see faces, grey patch in centre of vision,
                can't see what i look straight at, middle of vision missing, words missing when reading,
                blank patch in middle of vision, blank spot in centre, blank patch in the middle, letters go missing,
                missing letters when reading, fails to recognize faces, cannot recognise faces,
                difficulty recognising faces, blurred central vision, dark spot in center of vision,
                spot in the center of whatever, blind spot in the middle, center of vision is missing,
                smudge in center of vision]
            cues: [central, centre, center, middle, straight ahead, where i look, faces]
          vision_loss_side:
            name: Peripheral field loss
            lay: Loss of side vision
            ask: Is the side or edge of what you see missing?
            help: You may bump into things on that side.
            rate: 0.05
            phrases: [tunnel vision, peripheral vision loss, loss of peripheral vision, hemianopia,
                half of vision missing, can't see to side, hemianopsia, quadrantanopia, bitemporal field loss,
                constricted visual fields, looking through a tube, edges of vision gone, only see half,
                narrowing field of vision, bump into things on one side, poor peripheral vision, poor side vision,
                side vision loss, visual field defect, bumps into people, bumps into door frames, field is obscured,
                inferonasal field, superotemporal field, field cut, altitudinal defect,
                bumps into things at the sides]
            cues: [peripheral, side, edges, half, outer, periphery, temporal, corners]
          vision_loss_temporary:
            name: Transient visual loss
            lay: Sight went, then came back
            ask: Did the sight in an eye go completely, then come back?
            help: Not a brief greying when you stand up, or your usual migraine.
            rate: 0.03
            flag: emergency
            simpler: Did an eye go blind for a while?
            phrases: [amaurosis fugax, temporary vision loss, temporary blindness, transient vision loss,
                lost vision for few minutes, sight went then returned, vision came back after minutes,
                fleeting blindness, transient monocular blindness, eye went dark, sight went and came back,
                vision blacked out in eye, blind for a minute, lost sight for a bit, could not see for minutes,
                sight keeps going dim, vision keeps going black in one eye, sight keeps cutting out,
                fleeting obscurations]
            cues: [temporary, transient, came back, for few minutes, resolved, returned, briefly, cleared,
                lasted minutes, for a minute, for a bit, for a while, for seconds]
          curtain_over_vision:
            name: Curtain-like field loss
            lay: A dark curtain or shadow over sight
            ask: Is a dark curtain or shadow moving across your sight?
            help: It blocks part of the view, and does not drift like a speck.
            rate: 0.02
            flag: emergency
            simpler: Is a dark shadow blocking part of what you see?
            phrases: [curtain over vision, curtain over eye, curtain coming down, dark curtain, shadow over vision,
                shadow in vision, shadow across vision, veil over eye, curtain across vision, shade pulled over eye,
                blind coming down over eye, shutter over eye, black veil, shadow creeping across eye,
                shadow in corner of eye, descending curtain, dark shadow in eye, shade coming down, curtain drawn,
                blind pulled down over eye, dark patch across vision, dark patch spreading across vision,
                sees a shadow, shade creeping, shadow creeping, shadow moving in from the side, shade over corner,
                shade over part of, shadow spreading over eye, dark area growing in eye, blind pulled across vision,
                blind pulled across eye, shadow coming across right eye, shadow coming across left eye,
                shadow moving across eye]
            cues: [curtain, shadow, veil, shade, shutter, drape]
            combine: [curtain + eye, curtain + vision, veil + vision, shadow + vision, shade + vision]
      double_vision:
        name: Diplopia
        lay: Double vision
        ask: Are you seeing two of things, when you did not before?
        help: Two separate images, not just a blur.
        rate: 0.02
        flag: today
        simpler: When you look at one thing, do you see two?
        phrases: [seeing double, see two of everything, vision is double, doubled vision, double images,
            see two of things, images overlap, ghost images, everything is doubled, images side by side,
            cover one eye to see, things split in two, saw double, sees double, there are 2 of me, sees 2 images,
            2 images of 1 object, images are doubled, objects appear double]
        cues: [double]
      halos:
        name: Halos around lights
        lay: Rings around lights
        ask: Do you see rings or rainbows around lights?
        help: They are easiest to see at night.
        rate: 0.02
        phrases: [rainbows around lights, coloured rings around lights, circles around lights, glow around lights,
            rainbow rings, rings around streetlights, rings around headlights, auras around lights,
            haloes around lights, seeing haloes, sees halos, coloured haloes, rainbow haloes, halos in vision,
            blurred vision and halos, blurred vision with halos, coloured rings around lamps, rings around lamps,
            iridescent vision, haloes around lamps]
      glare:
        name: Glare
        lay: Being dazzled by lights
        ask: Do headlights or bright lights dazzle {you|them} more than before?
        help: Light seems to spread out and hide what is near it.
        rate: 0.04
        phrases: [dazzled by headlights, glare from headlights, glare at night, lights dazzle,
            starbursts around lights, headlights blind me, oncoming lights dazzle, troubled by glare,
            glare when driving, lights scatter, glare sensitivity, dazzled by sun, dazzle from headlamps,
            dazzled by headlamps, dazzle, disabling glare, hemeralopia, bothered by oncoming headlights]
      distorted_vision:
        name: Metamorphopsia
        lay: Straight lines look wavy
        ask: Do straight lines look wavy or bent?
        help: Look at a door frame with each eye in turn.
        rate: 0.015
        phrases: [distorted vision, lines look wavy, lines look bent, lines look crooked, warped vision,
            things look distorted, wavy door frames, straight lines are curved, lines look wonky, kinked lines,
            objects look smaller, micropsia, amsler grid distortion, bendy lines, faces look warped,
            straight edges look bent, door frames appear bowed, lines appear bowed, lines appear bent, macropsia,
            door frames look crooked, objects look distorted]
        cues: [distorted, warped]
      colours_faded:
        name: Reduced colour vision
        lay: Colours look faded
        ask: Do colours look faded or washed out?
        help: Look at something red with each eye in turn.
        rate: 0.02
        phrases: [colours look washed out, colors look faded, colours look dull, colors look washed out,
            red desaturation, dyschromatopsia, loss of colour vision, colours less vivid, reds look dull,
            colours look grey, colour desaturation, colours look muted, impaired colour vision, colours not as bright,
            red looks washed out, red looks brown, red looks dull, colours look brownish, red objects look pale,
            colour vision changes, colour vision deficiency, colour vision defect, abnormal colour vision]
      poor_night_vision:
        name: Nyctalopia
        lay: Poor sight at night
        ask: Is it harder than before to see in dim light?
        help: Such as at dusk or when driving at night.
        rate: 0.05
        phrases: [night blindness, poor night vision, can't see at night, trouble seeing at night,
            trouble driving at night, can't see in dark, can't see in dim light, difficulty seeing in low light,
            slow dark adaptation, blind at dusk, eyes slow to adjust to dark, abandoned night driving,
            stopped driving at night, difficulty with night driving, nyctalopia]
        cues: [at night, in dim light, in dark, dusk, low light, night driving]
      vision_greys_out_seconds:
        name: Transient visual obscurations
        lay: Sight that greys out for a few seconds
        ask: Does your sight grey out for a few seconds at a time?
        help: It may happen when you bend, strain or stand up.
        rate: 0.02
        phrases: [visual obscurations, vision greys out, vision blacks out for seconds, vision dims when bending,
            sight dims for seconds, blackouts of vision, brief blackouts of vision, visual blackouts]
        cues: [greys out, for a few seconds, momentary, when i bend, when straining]
      vision_yellow_tinge:
        name: Xanthopsia
        lay: A yellow or green tinge to sight
        ask: Do things look tinged with yellow or green?
        help: White things may look yellow.
        rate: 0.003
        phrases: [yellow vision, everything looks yellow, yellow green vision, xanthopsia, yellow halos,
            things look yellow green]
        cues: [yellow tinge, yellow tint]
  floaters:
    name: Vitreous floaters
    lay: New floating spots in sight
    ask: Do you see new spots or threads that drift across your sight?
    help: They move when the eye moves. Ones you have had for years do not count.
    rate: 0.004
    applies: {min_age: 5}
    phrases: [floaters, eye floaters, black spots in vision, dark spots in vision, specks in vision, cobwebs in vision,
        floating spots, black dots in vision, seeing spots, spots in front of eyes, shower of floaters,
        squiggles in vision, things floating in eye, threads in vision, flies in vision, dots drifting across vision,
        black specks floating, spider web in vision, strings in vision, soot in vision, gnats in vision, blobs floating,
        swarm of dots, muscae volitantes, tadpoles in vision, bits floating in vision, specks drifting, spots drifting,
        dots floating, ink in the eye, dark streaks in vision, like ink in water, like soot, pepper in vision,
        pepper into eye, cobwebs in eye, shower of cobwebs, myodesopsia, flies in front of the eye, moving black spots,
        spots in vision]
  flashes_of_light:
    name: Photopsia
    lay: New flashes of light in an eye
    ask: Do you see new, brief flashes of light in one eye?
    help: Like lightning at the edge of your sight. Not the zigzags of your usual migraine.
    rate: 0.001
    applies: {min_age: 5}
    flag: soon
    simpler: Do you see flashes in one eye that are not really there?
    phrases: [flashes of light, light flashes, flashes in eye, flashes in vision, seeing flashes, flashes and floaters,
        lightning streaks in vision, sparks in vision, flashing lights in one eye, flashing in corner of eye,
        camera flashes, arcs of light, flickers at edge of vision, lightning in eye, flashes in peripheral vision,
        sparks in eye, bursts of light, floaters and flashes, lightning streaks, sparkly bits in vision,
        sparkly bits at the edge of vision, seeing flashes, sees sparks, sees lightning, sees flickers of light]
  eye_strain:
    name: Asthenopia
    lay: Tired, strained eyes
    ask: Do your eyes get tired when you read or use a screen?
    help: They ache or feel heavy, and rest helps.
    rate: 0.025
    applies: {min_age: 5}
    phrases: [eye strain, eyestrain, tired eyes, eyes feel tired, eye fatigue, strained eyes, eyes feel heavy,
        squinting to read, asthenopia, eyes tire, eyes feel overworked, weary eyes, eyes tired from screen,
        tired sore eyes, eyes ache from screens, eyes feel strained, square eyes]
  eyelid_swelling:
    name: Eyelid swelling
    lay: Swelling of an eyelid or round the eye
    ask: Is there any swelling or lump on an eyelid or round your eye?
    help: Compare the two sides in a mirror.
    rate: 0.004
    combine: [swelling + eyelid, swelling + eye]
    phrases: [swollen eyelid, eyelid is swollen, swollen eye, eye is swollen, eyes are swollen, puffy eyelid,
        eye swelling, swelling around eye, lid swelling, eyelid oedema, eyelid edema, periorbital swelling,
        eye swollen shut, red eyelid, sore eyelid, eye puffed shut, palpebral oedema, swollen under eye,
        eye nearly closed with swelling, fat eyelid, eyelid blew up, chemosis]
    details:
      eyelid_lump:
        name: Eyelid nodule
        lay: A lump on the eyelid
        ask: Is there a small lump on the eyelid?
        help: One lump, from the size of a pinhead to a pea.
        rate: 0.04
        combine: [lump + eyelid]
        phrases: [eyelid lump, bump on eyelid, eyelid bump, lump on lid, chalazion, cyst on eyelid, spot on eyelid,
            lump on upper eyelid, lump on lower eyelid, bump on upper eyelid, bump on lower eyelid, pea in eyelid,
            bead in eyelid, growth on eyelid, lump on lash line, bump on lash line, ball in eyelid, eyelid lesion,
            eyelid growth]
        cues: [lump, bump, nodule, pea sized]
        details:
          eyelid_lump_painful:
            name: Tender eyelid nodule
            lay: A sore, red lump on the eyelid
            ask: Is the eyelid lump red and sore to touch?
            help: It may have a yellow head, like a spot.
            rate: 0.15
            phrases: [stye, sty, hordeolum, pimple on eyelid, painful lump on eyelid, painful bump on eyelid,
                boil on eyelid, whitehead on eyelid, zit on eyelid, pimple on lash line, pustule on lid margin,
                localized eyelid tenderness, tender spot on eyelid, tender nodule on eyelid, painful eyelid nodule,
                localized swelling of eyelid, pimple at root of eyelash, pimple by my eyelashes, spot on my lash line,
                spot at base of eyelash, pimple on edge of eyelid, painful swollen eyelid, tender eyelid,
                tender swelling at the lid margin]
            cues: [painful, sore, tender, red, hurts, pus, throbbing, yellow head, angry, pimple]
      swelling_around_eye_red:
        name: Periorbital erythema and swelling
        lay: Hot, red swelling all round one eye
        ask: Is the skin all round one eye hot, red and swollen?
        help: More than a small lump. On dark skin it may look darker, not red.
        rate: 0.02
        flag: today
        simpler: Is the skin right round one eye puffed up and hot?
        phrases: [red and swollen around eye, periorbital erythema, periorbital cellulitis,
            skin around eye is red and swollen, hot swollen eyelid, red hot skin around eye,
            redness spreading around eye, red around eye socket, swollen almost shut and red,
            swollen almost shut and purple, eye swollen shut and red]
        cues: [hot, red and hot, spreading redness, warm, shiny, tense, angry]
      puffy_eyes_both:
        name: Bilateral periorbital oedema
        lay: Puffiness round both eyes
        ask: Are both eyes puffy?
        help: It is often worst in the morning.
        rate: 0.2
        phrases: [puffy eyes, eyes are puffy, puffiness around eyes, periorbital oedema, periorbital edema,
            both eyelids swollen, wake with puffy eyes, periorbital puffiness, bags under eyes swollen,
            morning eyelid puffiness]
        cues: [both, bilateral, in morning, on waking, each eye]
  eyelid_crusting:
    name: Lid margin crusting
    lay: Crusty, flaky eyelid edges
    ask: Are the edges of your eyelids crusty or flaky?
    help: It looks like dandruff at the roots of the lashes.
    rate: 0.003
    phrases: [crusty eyelids, flaky eyelids, crusty eyelashes, crust on lashes, dandruff in eyelashes, scaly eyelids,
        blepharitis, flakes on eyelashes, scales on lid margins, collarettes, debris on lashes, greasy lashes,
        crusted lid margins, eyelid dandruff, eyelid forming crusts, crusts on eyelid, crusts on lashes,
        scales at the base of lashes]
  eyelid_edges_sore:
    name: Lid margin inflammation
    lay: Red, sore or itchy eyelid edges
    ask: Are the edges of your eyelids red, sore or itchy?
    help: Look where the lashes grow.
    rate: 0.004
    phrases: [red lid margins, inflamed eyelids, red rimmed eyes, sore lash line, itchy lash line,
        rims of eyes are red, irritated lid margins, eyelid margins burn, raw eyelid edges, pain at edge of eyelid,
        tender lid margin, red lid margin, pain at lid margin]
  droopy_eyelid:
    name: Ptosis
    lay: A drooping eyelid
    ask: Has an eyelid started to droop?
    help: The top lid hangs lower than before. An old photo can help.
    rate: 0.001
    combine: [droop + eyelid, droop + eye]
    phrases: [droopy eyelid, droopy eye, eyelid droops, eyelid is drooping, sagging eyelid, eyelid droop,
        eyelid hangs low, eyelid won't stay up, can't lift eyelid, eye half closed, ptotic, blepharoptosis,
        eyelid has dropped, lazy eyelid, eyelid sits lower, heavy eyelids, cannot keep eyelids open, upper lids fall,
        eyelids fall, eyelids drop, eyelids sag, lids become heavy]
  bulging_eye:
    name: Proptosis
    lay: A bulging eye
    ask: Does one eye, or both, bulge forward more than before?
    help: More of the white may show. An old photo can help.
    rate: 0.0004
    phrases: [exophthalmos, eyes are bulging, protruding eyes, eyes stick out, eye pushed forward, prominent eyes,
        staring eyes, eyes popping out, bug eyed, proptotic, goggle eyed, eye bulge, pop eyed, eyes look bigger,
        startled stare, staring gaze, staring appearance, lid retraction, lid lag, protuberant eyes, eye protrusion,
        protrusion of eye, globe is displaced forward, forward displacement of globe, eyes became wide]
  eye_movement_limited:
    name: Ophthalmoplegia
    lay: An eye that cannot move fully
    ask: Is one eye unable to move in every direction?
    help: Ask someone to watch as you look up, down and to each side.
    rate: 0.0005
    phrases: [restricted eye movements, limited eye movement, eye down and out, cannot move eye, ophthalmoplegia,
        eye won't move, eye doesn't follow, gaze palsy, can't abduct eye, restricted gaze,
        impaired extraocular movements, can't look sideways, ocular movements are restricted,
        restricted ocular motility, oculomotor palsy, oculomotor nerve palsy, eye muscle paralysis,
        cannot move eye outward]
  unequal_pupils:
    name: Anisocoria
    lay: Pupils of different sizes
    ask: Is one pupil newly bigger than the other?
    help: The pupil is the black circle in the middle of the eye.
    rate: 0.0005
    phrases: [unequal pupils, uneven pupils, one pupil bigger, one pupil larger, one pupil smaller,
        pupils are different sizes, one dilated pupil, pupils don't match, asymmetric pupils, pupils not equal,
        left pupil bigger, right pupil bigger, left pupil larger, right pupil larger, pupils not same size,
        black bits in eyes bigger than the other, black bit of one eye is bigger, one pupil much bigger]
  pinpoint_pupils:
    name: Miosis
    lay: Tiny pupils
    ask: Are both pupils tiny, even in dim light?
    help: The pupil is the black circle in the middle of the eye.
    rate: 0.0004
    phrases: [pinpoint pupils, pin point pupils, small pupils, constricted pupils, pinned pupils, pupils are tiny,
        pupils are pinpoint, miotic pupils, pupils like pinpricks, pupils like dots, pinprick pupils,
        pupillary constriction, pupils tiny, pupils like pins, pupils are pinned]
  large_pupils:
    name: Mydriasis
    lay: Very large pupils
    ask: Are both pupils very large, even in bright light?
    help: The pupil is the black circle in the middle of the eye.
    rate: 0.0006
    phrases: [dilated pupils, big pupils, large pupils, huge pupils, pupils are dilated, wide pupils, enlarged pupils,
        pupils like saucers, mydriatic pupils, massive pupils, pupillary dilation, saucer eyes]
  white_pupil:
    name: Leukocoria
    lay: A white pupil
    ask: Does the black centre of the eye look white?
    help: It may show as a white glow in flash photos.
    rate: 0.0001
    flag: today
    simpler: Is the middle of the eye white, not black?
    phrases: [white glow in eye, pupil looks white, white reflex, absent red reflex, white eye in photos,
        white spot in pupil, cat's eye reflex, pupil glows, milky pupil, pupil white in flash, cloudy pupil,
        no red reflex]
  squint:
    name: Strabismus
    lay: An eye that turns in or out
    ask: Does one eye point a different way from the other?
    help: It may turn in, out, up or down.
    rate: 0.001
    phrases: [crossed eyes, cross eyed, lazy eye, eye turns in, eye turns out, wandering eye, has a squint,
        misaligned eyes, esotropia, eyes point different directions, boss eyed, turn in eye, exotropia,
        eyes not aligned, wall eyed, eye deviates, eyes don't line up, wonky eye, eye drifts outward, eye drifts inward,
        eye deviates outward, eye deviates inward]
  cannot_close_eye:
    name: Lagophthalmos
    lay: An eye that will not close
    ask: Are you unable to close one eye fully?
    help: A gap stays open when you try to shut it.
    rate: 0.0003
    phrases: [can't close eye, eye won't close, eye won't shut, can't shut eye, can't blink, unable to close eye,
        can't close left eye, can't close right eye, difficulty closing eye, lagophthalmos, incomplete eye closure,
        eye stays open, eyelid won't close, eye doesn't shut fully, can't wink, weak eye closure, eye won't blink,
        eye remains open]
  growth_on_eye:
    name: Conjunctival growth
    lay: A growth on the white of the eye
    ask: Is there a fleshy or yellow growth on the white of your eye?
    help: It is a raised patch, usually on the side near the nose.
    rate: 0.0005
    phrases: [growth on eye, bump on eyeball, yellow bump on white of eye, fleshy growth on eye, pterygium, pinguecula,
        tissue growing over eye, yellow patch on eyeball, wedge growing on eye, film growing onto cornea,
        conjunctival growth, bump on white of eye, wing shaped growth on conjunctiva, tissue growing over the cornea,
        tissue creeping onto cornea, fleshy triangular tissue, wedge of tissue on eye, growth encroaching on cornea]
  white_spot_on_eye:
    name: Corneal opacity
    lay: A white or cloudy spot on the front of the eye
    ask: Is there a white or cloudy spot on the clear front of your eye?
    help: Look over the coloured part, in good light.
    rate: 0.0005
    phrases: [corneal infiltrate, cloudy cornea, hazy cornea, white spot on cornea, hypopyon, corneal opacity,
        white dot on iris, grey spot on eye, white patch on coloured part of eye, corneal haze, steamy cornea,
        white speck on eye]
  inner_eye_corner_swelling:
    name: Lacrimal sac swelling
    lay: Swelling between the eye and nose
    ask: Is there a swelling at the inner corner of your eye, beside the nose?
    help: It sits just below the corner, where tears drain away.
    rate: 0.0004
    phrases: [swollen tear duct, lump in corner of eye, swelling at inner corner of eye, lump between eye and nose,
        medial canthal swelling, swelling over lacrimal sac, lump by tear duct, swollen corner of eye,
        red bump beside nose near eye, between inner corner and nose, lump at inner corner, swelling near tear duct,
        swelling beside the nose and eye, swelling at the medial canthus]
