region: general
findings:
  injury:
    name: Injury
    lay: A recent injury or accident
    ask: Did this start with an injury or accident?
    help: Such as a fall, a blow, a twist or a crash.
    rate: 0.015
    phrases: [injured, trauma, got hurt, hurt myself, hurt himself, hurt herself, was in an accident,
        after an accident, accident at work, sprained, jarred, landed badly, landed awkwardly, did something to my,
        had a mishap, did myself a mischief, sustained an injury, traumatic injury, banged up, took a knock,
        busted my, buggered my, got injured]
    details:
      head_injury:
        name: Head injury
        lay: A knock to the head
        ask: Did you hit your head?
        help: Any bump or blow to the head in the last few weeks.
        rate: 0.06
        region: head
        combine: [injury + head]
        phrases: [hit my head, banged my head, bumped my head, knocked my head, smacked my head, whacked my head,
            cracked my head, struck my head, bashed my head, injured my head, head trauma, head strike, head knock,
            blow to the head, bump on the head, bump to the head, bang on the head, bang to the head, hit on the head,
            hit in the head, kicked in the head, punched in the head, landed on my head, fell on my head,
            clash of heads, clashed heads, head butted, goose egg, hit the back of my head, hit my forehead,
            bumped my forehead, banged my forehead, hit head on, bonked head, conked head, clonked head, clocked head,
            slammed head, smashed head, thumped head, donked head, knock to the head, whack on the head,
            fell head first, landed head first, head hit the floor, head hit the ground, head hit the pavement,
            headbutt, elbowed in the head, ball to the head, egg on forehead, banged noggin, hit temple,
            dropped on head, closed head injury, head impact, took a hit to the head, cut my head open,
            bump on the head from, knock on the head, bonk on the head, caught head on hard surface,
            head on the hard surface, head hit hard surface, ball to the side of the head,
            swelling on side of head after fall, boggy swelling on head, squishy swelling on head,
            bump on forehead from, ran head first into, headbutted the]
        cues: [head, forehead, skull, temple, scalp, noggin]
        details:
          head_injury_knocked_out:
            name: Head injury with loss of consciousness
            lay: Knocked out by a blow to the head
            ask: Were you knocked out, even for a moment?
            help: Not moving or answering after the blow.
            rate: 0.05
            flag: emergency
            simpler: Did the knock make {you|them} pass out?
            phrases: [knocked out, knocked unconscious, knocked myself out, knocked out cold,
                hit my head and blacked out, hit my head and passed out, knocked senseless, ko'd,
                out cold after hitting head, unconscious after the blow, unconscious after the fall,
                hit head and was out cold, banged head and passed out, banged head and blacked out,
                hit head and unconscious, punched and unconscious, fell off and blacked out,
                fell off bike and blacked out, head and did not come round, hit head and lost consciousness,
                out cold after the fall, was out for a few seconds, sparked out, knocked spark out,
                punched was out for a minute, hit and was out for a minute, out cold for a minute]
            cues: [blacked out, passed out, lost consciousness, loss of consciousness, loc, out cold, unconscious,
                unresponsive, came round, came to, out for a minute, saw nothing until]
          head_injury_amnesia:
            name: Post-traumatic amnesia
            lay: Memory gap after a knock to the head
            ask: Is there a gap in your memory from before or after the knock?
            help: Asking the same question again and again also counts.
            rate: 0.04
            flag: emergency
            simpler: Have you forgotten what happened when you hit your head?
            applies: {min_age: 3}
            phrases: [cant remember the accident, cant remember the fall, doesnt remember the hit,
                no memory of the accident, no memory of the fall, retrograde amnesia, doesnt remember falling,
                can't recall the accident, can't remember the impact, post traumatic amnesia, amnesic for the event,
                no recollection of the fall, can't remember hitting head, can't remember the crash,
                hit head and cannot remember, banged head and cannot remember, not remember the crash,
                not remember the accident, not remember the fall, cannot remember the tackle, not recall being hit,
                not remember being hit, cannot remember before the fall, threw me do not remember,
                fell and do not remember, tackle keeps asking the same question, knock keeps asking the same question,
                not remember the tackle]
            cues: [cant remember, doesnt remember, no memory, amnesia, no recollection, can't recall, blank,
                memory gap, keeps asking what happened, does not know what happened, does not know how he got]
      neck_injury:
        name: Neck injury
        lay: An injury to the neck
        ask: Did you injure your neck?
        help: A blow, a fall, or a sudden jerk of the head.
        rate: 0.03
        region: throat
        combine: [injury + neck]
        phrases: [injured my neck, neck trauma, landed on my neck, jerked my neck, wrenched my neck,
            head snapped back, blow to the neck, neck snapped forward, head whipped back, neck whipped,
            cricked neck in crash, dived into shallow water, neck bent back, cervical spine injury, jolted neck,
            hit my neck, hyperextended neck, hit the bottom of the pool, dove into the pool and hit,
            speared in a tackle, midline neck tenderness]
        cues: [neck]
      back_injury:
        name: Back injury
        lay: An injury to the back
        ask: Did you injure your back in a fall or blow?
        help: Include landing hard on the bottom.
        rate: 0.05
        region: back
        combine: [injury + back]
        phrases: [injured my back, back trauma, landed on my back, fell on my back, hit my back, spinal injury,
            blow to the back, landed flat on back, kicked in the back, jarred my back, fell on tailbone,
            landed on tailbone, banged my back]
        cues: [spine, lower back, upper back]
      chest_injury:
        name: Chest injury
        lay: An injury to the chest or ribs
        ask: Did you injure your chest or ribs?
        help: A blow, a fall or being crushed.
        rate: 0.03
        region: chest
        combine: [injury + chest]
        phrases: [chest trauma, rib injury, hit in the chest, hit my ribs, blow to the chest, kicked in the ribs,
            landed on my ribs, injured my ribs, fell on my chest, hit my chest, banged ribs, punched in the chest,
            elbowed in the ribs, chest hit steering wheel, kicked in the chest, fell on ribs, blow to the ribs,
            knocked ribs, struck in the chest, crushed chest, stabbed in the chest with a knife, seatbelt injury,
            bumped ribs, hit ribs on]
        cues: [chest, ribs]
      abdominal_injury:
        name: Abdominal injury
        lay: A blow to the belly
        ask: Did you take a hard blow to your belly or side?
        help: Such as from a kick, handlebars or a seat belt.
        rate: 0.012
        region: belly
        combine: [injury + belly]
        phrases: [abdominal trauma, hit in the stomach, kicked in the stomach, punched in the stomach,
            blow to the abdomen, handlebar injury, hit in the belly, kicked in the belly, handlebars into belly,
            kneed in the stomach, elbowed in the belly, fell on belly, landed on belly, blow to the flank,
            struck in abdomen, kicked in the side, gut punch, kicked by a horse in the belly,
            kicked by a cow in the belly, handlebar into belly, handlebars in the belly]
        cues: [stomach, belly, abdomen, tummy]
      eye_injury:
        name: Eye injury
        lay: An injury to the eye
        ask: Was your eye itself hit, poked or scratched?
        help: Say no if only the skin near it was hurt.
        rate: 0.015
        flag: today
        simpler: Did something hit your eye?
        region: eyes
        combine: [injury + eye]
        phrases: [poked in the eye, hit in the eye, scratched my eye, eye trauma, injured my eye, punched in the eye,
            blow to the eye, poked my eye, ocular trauma, finger in the eye, branch hit eye, ball hit eye,
            jabbed in the eye, elbowed in the eye, fingernail caught eye, twig in eye, struck in the eye,
            mascara wand in eye, cork hit eye, whacked in the eye, fingernail in the eye, got me in the eye,
            twig in the eye]
        cues: [eyeball]
        details:
          eye_injury_penetrating:
            name: Penetrating eye injury
            lay: Eye cut, pierced or hit at high speed
            ask: Did something pierce your eye, or fly into it at high speed?
            help: Such as metal from a drill, grinder or hammer. Do not press on it or pull it out.
            rate: 0.04
            flag: emergency
            simpler: Did something sharp or fast go into your eye?
            phrases: [pierced my eye, stabbed in the eye, cut my eyeball, punctured eye, globe rupture,
                metal flew into my eye, sticking out of my eye, open globe, glass went into eye, nail shot into eye,
                shard in eye, wire pierced eye, pellet hit eye, eyeball laceration, stick went into eye,
                knife went into eye, nail went into eye, wire went into eye, hook in eye, piece of glass in eye,
                broken glass in eye, eye is punctured, something sticking out of eye, shot in the eye with a gun,
                shot in the eye with a pellet, shard of glass in eye, dart hit eye, something shot into eye,
                grinding and something hit eye, hammering and something hit eye, strimming and something hit eye,
                blood in the coloured part, blood in front of the iris, pupil is misshapen, jelly coming out of eye,
                fluid leaking from eyeball, teardrop pupil, pupil like a teardrop, pupil is pear shaped, peaked pupil,
                pupil no longer round, hammering and something flew in eye, chiselling and something flew in eye]
            cues: [pierced, punctured, high speed, grinding, hammering, penetrating, embedded, nail gun, drilling,
                chiselling, strimming]
            combine: [sharp_object + jammed + eye, sharp_object + flew + eye]
      face_injury:
        name: Facial injury
        lay: An injury to the face
        ask: Did you injure your face or jaw?
        help: A blow to the cheek, mouth or jaw.
        rate: 0.03
        region: head
        combine: [injury + face]
        phrases: [hit in the face, punched in the face, facial trauma, hit my face, fell on my face, hit in the jaw,
            face planted, split lip, hit my chin, hit in the mouth, kicked in the face, elbowed in the face,
            ball to the face, smashed face, blow to the jaw, punched in the jaw, landed on face, busted lip,
            faceplant, banged chin, blow to the cheek, smacked in the face]
        cues: [face, jaw, cheek, chin]
      nose_injury:
        name: Nasal injury
        lay: A blow to the nose
        ask: Did you take a blow to your nose?
        help: It may be swollen, bent or bleeding.
        rate: 0.015
        region: nose
        combine: [injury + nose]
        phrases: [hit in the nose, hit my nose, punched in the nose, banged my nose, nose injury, nasal trauma,
            hit on the nose, smashed nose, elbowed in the nose, ball hit nose, whacked nose, busted nose,
            fell on nose, bumped nose, bashed nose, kicked in the nose, broken nose, broke my nose]
        cues: [nose]
      tooth_knocked_out:
        name: Dental avulsion
        lay: Adult tooth knocked out
        ask: Has an adult tooth been knocked right out?
        help: Say no for a baby tooth or a chip.
        rate: 0.003
        flag: emergency
        simpler: Did a whole adult tooth come out?
        first_aid: tooth
        applies: {min_age: 5}
        region: mouth
        phrases: [tooth knocked out, knocked out a tooth, knocked my tooth out, tooth got knocked out,
            tooth was knocked out, avulsed tooth, knocked out front tooth, dental avulsion, tooth came clean out,
            lost a tooth in a fall, whole tooth came out, tooth flew out, adult tooth came out, tooth smashed out,
            tooth punched out, tooth kicked out, lost teeth in a fight, tooth came out after a fall,
            fell and tooth came out, knocked teeth out]
      injury_twisting:
        name: Twisting injury
        lay: A twist or wrench
        ask: Did you twist or wrench it?
        help: Such as rolling an ankle, or turning on a planted foot.
        rate: 0.2
        phrases: [twisted my ankle, twisted my knee, rolled my ankle, went over on my ankle, turned my ankle,
            twisted my wrist, twisted my foot, inversion injury, wrenched, twisted it, rolled it, ankle rolled,
            ankle turned over, inverted ankle, everted ankle, knee twisted, ankle went under me,
            foot planted and turned, pivoted on knee, twisting injury, rotational injury, stepped off curb wrong,
            landed funny on ankle, cockled ankle, hyperextended knee, rolled my foot, ricked ankle,
            twisted right ankle, twisted left ankle, stepped off a curb wrong]
        cues: [twisted, rolled, pivoting, bent back, pivoted, planted, changing direction, inverted, turned awkwardly]
      injury_direct_blow:
        name: Direct blow
        lay: A direct knock or blow
        ask: Did something hit it, or did you knock it hard?
        help: Such as a kick, a ball or a hard edge.
        rate: 0.25
        phrases: [got hit, hit by a ball, got kicked, banged it, knocked it, blunt trauma, dropped something on,
            bumped into, banged my knee, banged my elbow, punched a wall, collided with, whacked it, bashed it,
            took a blow, direct blow, hit with a bat, walked into a door, banged my shin, knocked my knee, got kneed,
            stamped on, trodden on, direct impact, kicked in the shin, kicked in the leg, hit my thumb with a hammer,
            walked into the table, ran into the door, dropped a tin on, dropped something on my foot,
            dropped something on my toe, walked into the corner, walked into a post, walked into the tow bar,
            walked into furniture, punched a door, punched a locker, kicked a wall, kicked a door, hit with a hammer,
            struck by a ball, ran into a table, ran into a door]
        cues: [hit, kicked, struck, banged, bumped, whacked, bashed, smacked, collision, knocked, kneed]
      injury_fall:
        name: Accidental fall
        lay: A recent fall
        ask: Did you have a fall?
        help: A trip, a slip, or a fall from something.
        rate: 0.3
        phrases: [had a fall, fell over, fell down, fell off, fell from, fell on, fell onto, tripped,
            slipped and fell, slipped on, slipped over, took a tumble, after a fall, rolled off the bed,
            mechanical fall, fell in the shower, fell at home, fell running, fell yesterday, fell today, fell while,
            toppled over, fell last night, fell this morning, took a fall, took a spill, had a tumble, tumbled down,
            lost my footing, went flying, fell backwards, fell flat, stacked it, came off my bike, fell out of bed,
            fell downstairs, fell in the garden, fell in the bathroom, fell in the kitchen, sustained a fall,
            ground level fall, fall from standing, missed a step, slipped in the bath, slipped in the shower,
            wiped out skiing, went arse over tit, witnessed fall, unwitnessed fall, fell awkwardly, came a cropper,
            fell and hit, fell and landed, fall at home, fall in the bathroom, fall in the garden, following a fall,
            fall on stairs, recent fall, a fall, rolled off the changing table, rolled off the sofa,
            rolled off the couch, dropped the baby, came off the monkey bars, came off the climbing frame,
            horse threw me, found on the floor, slid off the bed, slid out of the chair, slid to the floor,
            found on the floor after a fall, fell at school, fell at work, fell while walking, fell while running,
            fell while playing, fell playing, fell skating, fell outside, fell on the playground]
        cues: [fell, slipped, tumbled, tripping]
        details:
          injury_fall_on_outstretched_hand:
            name: Fall on an outstretched hand
            asked_from: 1
            lay: A fall onto an outstretched hand
            ask: Did you land on your hand as you fell?
            help: The arm was out to break the fall.
            rate: 0.15
            region: arms
            phrases: [foosh, outstretched hand, outstretched arm, landed on my hand, landed on my wrist,
                fell on my wrist, fell on my hand, put my hand out to break the fall, broke fall with hand,
                caught myself with hand, put arm out to stop fall, landed on palm, fell on extended wrist,
                hands out to catch myself, outstretched wrist]
            cues: [on my hand, on my wrist, hand out, arm out, on palm, braced]
      injury_high_energy:
        name: High-energy trauma
        lay: A fast crash or a fall from a height
        ask: Was it a high-speed crash, a hit by a vehicle, or a fall from a height?
        help: A height means over 3 metres (10 feet), or twice a child's height.
        rate: 0.008
        flag: ambulance
        simpler: Was it a very bad crash or a long fall?
        first_aid: keep_still
        phrases: [high speed crash, high speed collision, hit by a car, run over by, fell from a height,
            fell off a roof, fell from a window, fell off scaffolding, car rolled over, ejected from the vehicle,
            thrown from a motorbike, head on collision, major trauma, rollover, thrown from vehicle,
            ejected from vehicle, knocked down by a car, struck by a vehicle, pedestrian versus car,
            fell from a balcony, fell out of a tree, fell two storeys, thrown from a horse, car flipped, t boned,
            cut out of the car, fell down a flight of stairs, motorway crash, highway crash, hit by motor vehicle,
            struck by motor vehicle, knocked down by motor vehicle, knocked over by motor vehicle,
            crushed by motor vehicle, been run over, got run over, was run over, fell off high place,
            fell from high place, fell out of high place, fell through high place, fell out of a window, fell 10 feet,
            fell 12 feet, fell 15 feet, fell 20 feet, fell 30 feet, fell down whole staircase,
            fell down all the stairs, came off motorbike at speed, dived into the shallow end,
            dove in the shallow end, dove into shallow water, went through the windscreen, trapped in the car,
            car crash at speed, tractor rolled on, motor vehicle rolled on him, motor vehicle rolled over him,
            trapped under motor vehicle, pinned under motor vehicle, trampled by, quad bike rolled,
            needed extrication, prolonged extrication, extricated from the car, had to be extricated, jaws of life,
            unrestrained driver, unrestrained passenger, unbelted driver, steering wheel bent, starred windshield,
            windshield spidered, passenger compartment intrusion, major intrusion, death in the same vehicle,
            another occupant died, car into a tree, car versus tree, car versus pole, car wrapped around,
            pedestrian struck, auto versus pedestrian, cyclist struck, cyclist versus car, motorcycle versus car,
            thrown from the motorcycle, thrown over the hood, thrown onto the bonnet, atv rollover, atv flipped,
            hit by a train on the tracks, caught in an explosion, pinned against a wall, trench collapse,
            crushed by a forklift, kicked in the belly by a horse, kicked in the chest by a horse,
            kicked in the head by a horse, jumped from a bridge, jumped from a building, seat belt sign,
            seatbelt bruise, polytrauma, tree fell on top of, wall collapsed on, gored by a bull,
            pinned between vehicles, out of a second floor window, off a third floor balcony]
        cues: [high speed, from a height, motorway speed, highway speed, roof, storeys]
      injury_road_accident:
        name: Road traffic collision
        lay: A road accident
        ask: Were you in a road accident?
        help: In a car, on a bike or on foot.
        rate: 0.05
        phrases: [car accident, car crash, rear ended, fender bender, rta, rtc, mva, mvc, motor vehicle accident,
            motorbike accident, motorcycle accident, bike crash, traffic accident, car wreck, motor vehicle crash,
            motor vehicle collision, bicycle accident, motorcycle crash, crashed my car, car smash, prang,
            shunted from behind, road traffic collision, auto accident, hit from behind in car, crashed my bike,
            knocked off bike, scooter accident, pile up, car collision, restrained driver, airbags deployed,
            came off motorbike, after a crash, car bump, minor collision, low speed collision, restrained passenger,
            motorcyclist came off, sideswiped, parking lot collision]
      injury_crush:
        name: Crush injury
        lay: A crushed or trapped body part
        ask: Was part of your body crushed or trapped?
        help: Such as in a door or under something heavy.
        rate: 0.03
        phrases: [crushed my finger, crushed my hand, crushed my foot, slammed in a door, shut in the door,
            trapped my finger, caught in the door, pinned under, squashed my finger, jammed in door,
            caught in machine, trapped under, squished finger, smashed finger in door, crush injury, pinned between,
            shut finger in, hammered thumb, caught in a press, caught in a machine, caught in rollers,
            caught in a conveyor]
        cues: [crushed, trapped, squashed, pinned, squished, mangled]
      injury_pulled_arm:
        name: Traction injury of the arm
        lay: Child pulled or swung by the arm
        ask: Was your arm pulled, or were you swung by the hands?
        help: Often when a child is lifted or held back by one hand.
        rate: 0.03
        applies: {max_age: 8}
        region: arms
        phrases: [pulled by the arm, swung by the arms, yanked arm, lifted by the arm, arm was pulled,
            swinging by the hands, pulled by the hand, tugged on arm, jerked by the hand, picked up by the wrists,
            swung around by hands, pulled up by wrist, grabbed arm to stop, traction on arm]
        cues: [yanked, swung, tugged, jerked, pulled, hoisted]
      injury_during_sport:
        name: Sports injury
        lay: An injury during sport
        ask: Did it happen during sport or exercise?
        help: Include training and the gym.
        rate: 0.2
        applies: {min_age: 3}
        phrases: [sporting injury, football injury, rugby injury, skiing accident, got tackled, injured playing,
            gym injury, soccer injury, basketball injury, was tackled, snowboarding accident, hockey injury,
            netball injury, footy injury]
        cues: [playing football, playing soccer, playing rugby, playing basketball, playing tennis, skiing,
            at the gym, during a game, during a match, tackle, netball, hockey, footy, squash, badminton, volleyball,
            snowboarding, skateboarding, at training, at practice, five a side, gymnastics, wrestling, cricket,
            baseball, trampoline, football, soccer, rugby, basketball, tennis]
      injury_sudden_stretch:
        name: Sudden overstretch injury
        asked_from: 3
        lay: Hurt while sprinting, kicking or stretching
        ask: Did it happen as you sprinted, kicked, jumped or stretched?
        help: Nothing hit {you|them}.
        rate: 0.08
        phrases: [pulled while sprinting, overstretched, pulled up sprinting, pushed off to run]
        cues: [sprinting, lunging, kicking, pushing off, accelerating, overreaching, stretching, jumping, sudden sprint]
      injury_stubbed_or_jammed:
        name: Axial digit injury
        asked_from: 1
        lay: A stubbed toe or jammed finger
        ask: Did you stub a toe, or jam or bend back a finger?
        help: Such as on furniture or a ball.
        rate: 0.05
        phrases: [stubbed toe, jammed finger, finger bent back, ball hit fingertip, stoved finger,
            kicked the table leg, caught toe on, thumb bent back, jammed thumb, bashed toe, whacked my toe,
            whacked my pinky toe, banged my toe, bashed my little toe, kicked the bed, caught my toe on,
            smashed my toe on, hurt catching a ball]
        cues: [stubbed, jammed, bent back, end on, stoved]
      injury_unexplained:
        name: Injury without a fitting explanation
        lay: A child's injury with no clear cause
        ask: Is it unclear how the injury happened?
        help: No one saw it, or the story does not fit what the child can do.
        rate: 0.02
        applies: {max_age: 17}
        phrases: [unexplained injury, inconsistent history, injury doesn't match story, no explanation for injury,
            non accidental injury, mechanism inconsistent, story keeps changing, story does not fit,
            story does not match, inconsistent story, no explanation for the bruises, bruises in different stages,
            patterned bruises, cigarette burns, suspected abuse, non accidental]
        cues: [unexplained, story keeps changing, no explanation, nobody saw, doesn't add up]
  bruising:
    name: Bruising
    lay: A bruise
    ask: Is there a bruise?
    help: A blue, purple or dark mark under the skin.
    rate: 0.008
    region: skin
    phrases: [bruise, bruised, black and blue, contusion, ecchymosis, haematoma, hematoma, black eye, ecchymotic,
        gone black and purple, purple mark where i hit, contused, came up blue, black and purple, big purple mark,
        purple mark where i banged, gone purple and yellow, come up in a bruise]
    details:
      bruising_around_eye:
        name: Periorbital ecchymosis
        lay: Bruising around an eye
        ask: Is there bruising around one or both eyes?
        help: The lids may be puffy and purple.
        rate: 0.04
        phrases: [bruised eye, shiner, raccoon eyes, panda eyes, periorbital ecchymosis, periorbital haematoma,
            purple around eye]
        cues: [around eye, under eye, periorbital]
      bruising_behind_ear:
        name: Mastoid ecchymosis
        lay: Bruising behind an ear
        ask: Is there bruising behind your ear?
        help: Look at the bone just behind it.
        rate: 0.003
        phrases: [battle sign, mastoid ecchymosis, postauricular ecchymosis]
        cues: [behind ear, mastoid]
  wound:
    name: Wound
    lay: A cut, graze or wound
    ask: Do you have a cut, graze or other wound?
    help: Any recent break in the skin.
    rate: 0.006
    region: skin
    phrases: [laceration, lacerated, gash, cut myself, cut himself, cut herself, cut my finger, cut my thumb,
        cut my hand, cut my arm, cut my leg, cut my foot, cut my knee, cut my head, cut my toe, cut on my, got cut,
        have a cut, small cut, minor cut, sliced my finger, sliced my hand, nicked, cut with a knife, skin tear,
        broke the skin, break in the skin, cut it open, split open, sliced open, slashed, cut on glass, knife slipped,
        took the skin off, open cut, cut my lip, cut my chin, cut my forehead, cut my palm, cut my shin, cut my wrist,
        sliced my thumb, gouged, flesh wound, tore the skin, cut while chopping, cut while shaving, cm cut, cm gash,
        cm wound, inch cut, inch gash, gaping cut, cut to the body part, cut over the eyebrow, cut above the eye,
        cut on a can, cut his palm, cut her finger, split his chin, split her chin, split eyebrow, lac to, scalp lac,
        finger lac, chin lac, bleeding controlled]
    details:
      wound_deep:
        name: Deep wound
        lay: A deep or gaping wound
        ask: Is the wound deep or gaping open?
        help: The edges stay apart, or fat, muscle or bone can be seen.
        rate: 0.06
        flag: emergency
        simpler: Is the cut deep or wide open?
        first_aid: bleeding
        phrases: [deep cut, gaping wound, deep gash, deep laceration, needs stitches, can see bone, can see fat,
            cut to the bone, severed finger, cut off my fingertip, edges won't close, can see tendon,
            can see muscle in cut, cut is wide open, flap of skin hanging, amputated fingertip, sliced to the bone,
            chopped finger off, cut finger off, finger hanging off, sliced body part open, cut body part open,
            gashed body part open, forehead split open, split head open, chainsaw went into, see fat in the cut,
            see yellow fat, cut down to the bone, hand cut off, power tool went through body part,
            power tool slipped into body part, cut body part with power tool, caught body part in power tool,
            chunk out of body part, chunk missing from body part, ripped body part open, ripped cheek open,
            torn body part open, lip split right through, wound has burst open, stitches burst open,
            incision has opened up, scar has burst open, cut too deep this time, cut myself too deep and,
            cut deeper than i meant, power tool went into body part]
        cues: [deep, gaping, wide open, to the bone, tendon showing, fat showing, edges apart, won't close, stitches]
      wound_puncture:
        name: Puncture wound
        lay: A wound from something pointed
        ask: Did something pointed go into your skin?
        help: Such as a nail, thorn or needle.
        rate: 0.08
        phrases: [stepped on a nail, stood on a nail, trod on a nail, nail went through, splinter, thorn, needlestick,
            punctured my foot, nail in foot, stepped on a tack, pricked by a needle, fish hook in, stood on a screw,
            stabbed by a thorn, jabbed with a needle, hole in finger, hole in hand, needle stick injury, stepped on glass,
            stood on glass, trod on glass]
        cues: [puncture, nail, pierced, pricked, spike, skewer, tack, went through shoe]
      wound_dirty:
        name: Contaminated wound
        lay: A wound with dirt in it
        ask: Did soil, dung, rust or grit get in the wound?
        help: Say yes if some is still there after washing.
        rate: 0.08
        phrases: [dirty wound, dirty cut, rusty nail, rusty metal, dirt in the cut, gravel in the wound,
            soil in the wound, contaminated wound, mud in the cut, grit in graze, rusty wire, rusty fence]
        cues: [dirty, rusty, soil, gravel, manure, gardening, mud, contaminated, grit, dirt, farm, compost]
      wound_bleeding_heavily:
        name: Major bleeding from a wound
        lay: A wound that spurts or will not stop bleeding
        ask: Is blood spurting, or still flowing after ten minutes of firm pressure?
        help: Press hard on it with a clean cloth.
        rate: 0.015
        flag: ambulance
        simpler: Is the cut bleeding a lot and not stopping?
        first_aid: bleeding
        phrases: [spurting blood, blood is spurting, cut wont stop bleeding, wound wont stop bleeding, arterial bleed,
            blood pumping out, cut is bleeding heavily, can't stop the bleeding, blood squirting,
            bleeding through bandage, soaked through dressing, bleeding despite pressure, pulsatile bleeding,
            blood pouring from cut, uncontrolled bleeding, hit an artery, cut an artery, nicked an artery,
            pool of blood, puddle of blood, blood everywhere, losing blood fast, bled through towels,
            blood soaking through towel, bleeding to death, bleeding badly from body part,
            bleeding heavily from body part, body part will not stop bleeding, bandage soaked through with blood,
            bandage soaked in blood, soaked through tea towels, soaked through 3 towels, soaked through 2 towels,
            towels soaked through with blood, fistula is bleeding, fistula burst, needed a tourniquet,
            put a tourniquet on]
        cues: [spurting, gushing, wont stop bleeding, bleeding heavily, bleeding a lot, pouring, squirting, pumping,
            soaking through, despite pressure, profusely, still bleeding]
        combine: [blood + gushing + body_part, blood + large_amount + wound]
      wound_infected:
        name: Signs of wound infection
        lay: A wound with pus or spreading redness
        ask: Is the wound leaking pus, or getting more red, hot and swollen?
        help: A thin pink edge is part of normal healing.
        rate: 0.06
        flag: today
        simpler: Is there pus or spreading redness at the cut?
        phrases: [infected cut, infected wound, cut looks infected, wound looks infected, pus from the wound,
            wound is oozing pus, pus coming from the cut, cut has gone septic, cut is festering, wound smells,
            wound is weeping, cut turned yellow, red around the cut, purulent wound, wound discharge,
            redness around wound, cut gone manky, redness around incision, cut oozing pus, cut with green pus,
            cut with yellow pus, stitches oozing pus, purulent wound discharge, wound is suppurating, infected tattoo,
            tattoo is infected, c section scar is red, incision is red]
        cues: [infected, pus, smelly, red and swollen, red and hot, festering, septic, oozing, weeping, angry,
            purulent, yellow discharge, spreading redness]
      wound_stab_or_gunshot:
        name: Penetrating trauma
        lay: A stab or gunshot wound
        ask: Were you stabbed or shot?
        help: Leave any object in place and press around it.
        rate: 0.002
        flag: ambulance
        simpler: Did a knife or bullet go into your body?
        first_aid: bleeding
        phrases: [stab wound, gunshot, gunshot wound, been stabbed with a knife, got stabbed, shot with a gun,
            bullet wound, gsw, impaled, knifed, been shot, was shot, got shot, knife wound, penetrating trauma,
            shot in the leg with a gun, knife attack, shotgun wound, shanked, firearm injury, stabbed him,
            stabbed my son, stabbed himself, stabbed with weapon, someone shot him, shot himself, shot herself,
            knife stuck in, knife sticking out, knife still in, slashed with weapon, went right through him,
            he has been stabbed, she has been stabbed, just been stabbed, son has been stabbed,
            brother has been stabbed, friend has been stabbed, someone stabbed, bullet hit, hit by a bullet,
            he's been stabbed, husband been stabbed, wife been stabbed, dad been stabbed, daughter been stabbed,
            jabbed with weapon in chest, stuck weapon in belly, stuck weapon in chest, stuck weapon in back,
            weapon stuck in body part, nail gun fired into, nail gun fired a nail, shot with a nail gun,
            weapon went into belly, weapon went into chest, pulled a knife and cut,
            weapon slipped and stuck in body part, got jabbed with a knife in the ribs,
            i have been stabbed in the body part, been stabbed in the body part with weapon,
            jabbed with a knife in the belly, single gunshot, penetrating injury, penetrating wound, entry wound,
            exit wound, gunshot to the thigh]
      wound_face:
        name: Facial laceration
        lay: A cut on the face
        ask: Is the cut on your face?
        help: The ears and forehead count.
        rate: 0.15
        asked: false
      wound_eyelid_or_lip:
        name: Laceration of the eyelid or through the lip
        lay: A cut on the eyelid or right through the lip
        ask: Is the cut on your eyelid, or right through your lip?
        help: These need careful repair.
        rate: 0.01
        asked: false
      wound_neck:
        name: Neck laceration
        lay: A cut on the neck
        ask: Is the cut on your neck?
        help: A nick from shaving does not count.
        rate: 0.01
        asked: false
      wound_hand:
        name: Hand or wrist laceration
        lay: A cut on the hand or wrist
        ask: Is the cut on your hand or wrist?
        help: Fingers count.
        rate: 0.35
        asked: false
      wound_foot:
        name: Foot laceration
        lay: A cut on the foot
        ask: Is the cut on your foot?
        help: Toes count.
        rate: 0.1
        asked: false
      wound_genitals:
        name: Genital laceration
        lay: A cut on the private parts
        ask: Is the cut on your private parts?
        help: A nick from shaving does not count.
        rate: 0.005
        asked: false
      wound_surgical:
        name: Surgical wound
        lay: A wound from an operation
        ask: Is the wound from an operation?
        help: It may have stitches, staples or glue.
        rate: 0.05
        phrases: [incision, incision site, surgical site, operation wound, c section wound, surgery wound,
            surgical wound, caesarean wound, postoperative wound, suture line, staple line, where they operated,
            port site, episiotomy wound]
        cues: [surgery, operation, staples, post op, sutures, caesarean]
      wound_object_inside:
        name: Retained foreign body in skin
        lay: Something stuck in the skin
        ask: Is something still stuck in the skin?
        help: Such as a splinter, thorn or bit of glass.
        rate: 0.05
        phrases: [splinter in finger, glass in foot, thorn stuck, sliver in finger, glass stuck in skin,
            retained foreign body, something stuck in my foot, hook stuck in finger, bit of wood in hand,
            shard in hand, bit of decking in, sliver of wood, bit of wood in my finger, bit of wood in my foot, spelk,
            skelf, cactus spine in]
        cues: [splinter, still in there, embedded, lodged, can't get it out, broke off, stuck in]
  burn:
    name: Burn or scald
    lay: A burn or scald on the skin
    ask: Have you been burned or scalded?
    help: By heat, hot liquid, steam or a chemical.
    rate: 0.001
    region: skin
    phrases: [scald, scalded, burnt myself, burnt himself, burnt herself, burnt my hand, burnt my finger,
        burnt my arm, burnt my leg, burnt my wrist, got burned, got burnt, small burn, minor burn, thermal burn,
        burn injury, burn from the oven, first degree burn, spilled boiling water, spilled hot coffee,
        spilled hot tea, hot oil splashed, touched a hot pan, touched the stove, touched the iron, steam burn,
        grease burn, burned hand, burnt hand, burned myself, burned arm, burnt arm, burned finger, burnt finger,
        burned leg, burned foot, was burned, boiling water on, kettle spilled on, hot water spilled,
        burnt on the oven, burnt on the stove, burnt on the iron, burnt by straighteners, burnt on exhaust,
        hot fat splashed, flame burn, flash burn, contact burn, friction burn, carpet burn, rope burn,
        grabbed hot pan, pulled hot drink over, burnt thumb, hot soup spilled, superficial burn, hot liquid went over,
        hot liquid went on, hot liquid all over, hot liquid over himself, hot liquid down body part,
        hot liquid over body part, knocked hot liquid over, hot liquid fell on, hot water bottle burst,
        hot water bottle split, hand on hot object, finger on hot object, fell against hot object,
        fell into open flame, fell into the fire, burnt body part, burned body part, body part is burnt, a burn,
        burnt skin, blistered from the iron, grabbed the iron, caught fire, caught alight, boiling bath,
        scalding bath, the burn is, the burn has, burns to body part, burns on body part, burn on body part,
        leaned on hot object, hot exhaust, splash of oil on my hand, oil spat on, fat spat on, curling wand got,
        caught myself with the straighteners, caught myself on the oven, steam got my, oven burn, glue gun got,
        hot glue on my finger]
    combine: [spilling + hot_liquid, skin_burn + hot_liquid, skin_burn + hot_object, skin_burn + open_flame,
        pull + hot_liquid, blister + hot_liquid, blister + hot_object, touch + hot_object, grab + hot_object]
    details:
      burn_blistered:
        name: Blistered burn
        lay: A burn with blisters
        ask: Has the burn blistered?
        help: Do not burst the blisters.
        rate: 0.35
        phrases: [burn has blistered, second degree burn, partial thickness burn, burn blister, blistering burn,
            burn bubbled up, dermal burn]
        cues: [blister, blistered, bubbled, skin peeled, weeping, skin came off, bullae, has blistered,
            came up in blisters]
      burn_large:
        name: Large burn
        lay: A burn bigger than the hand
        ask: Is the burn bigger than your hand?
        help: Use the hand of the person who was burned, fingers included.
        rate: 0.05
        flag: emergency
        simpler: Is the burn bigger than your whole hand?
        first_aid: burn
        phrases: [extensive burns, big burn, major burn, badly burned, widespread burns, covered in burns,
            burns all over, burnt all over, burnt all down, scalded all over, scalded all down, half body burnt,
            body is burnt, went up in flames, clothes on fire, clothes caught alight, set alight, engulfed in flames,
            huge burn, burns covering, dress caught fire, shirt caught fire, clothes caught fire]
        cues: [large, bigger than my hand, extensive, whole arm, whole leg, whole back, whole chest, all down,
            bigger than palm, most of, size of a plate, dinner plate, neck to waist, half body, all over,
            chest and arms, huge, massive, times the size of hand]
      burn_deep:
        name: Full-thickness burn
        lay: A burn that is white, charred or numb
        ask: Is the burned skin white, leathery, charred or numb?
        help: A deep burn may hurt very little.
        rate: 0.03
        flag: emergency
        simpler: Is the burn white or black?
        first_aid: burn
        phrases: [third degree burn, deep burn, charred skin, leathery burn, white waxy burn, full thickness burn,
            blackened skin from burn, skin has melted, skin melted, burn is white, burn gone black,
            burnt through the skin, burnt to the bone, burnt black]
        cues: [charred, leathery, waxy, white, numb, deep, black, painless, can't feel, eschar, like leather, melted,
            right through, cannot feel it]
      burn_face_hands_genitals:
        name: Burn to a special area
        lay: A blistered burn on the face, hands, feet or genitals
        ask: Is there a blistered or raw burn on your face, hands, feet or genitals?
        help: Say no for a red mark or a blister smaller than a coin on a hand or foot.
        rate: 0.06
        flag: emergency
        simpler: Is there a bad burn on your face, hands, feet or private parts?
        first_aid: burn
        phrases: [facial burn, burnt my face, scalded my face, scalded genitals, circumferential burn,
            burnt my genitals, burn around mouth, hot liquid in the face, hot liquid hit face,
            hands burnt and blistered, both hands burnt, palm blistered from the iron, flared up in face,
            blew up in face]
        cues: [face, genitals, groin, whole hand, whole palm, lips, eyelids, perineum, sole, all the way round, lap]
        combine: [hot_liquid + face + spilling, open_flame + face, hot_liquid + lap, hot_liquid + genitals]
      burn_hand:
        name: Burn sited on the hand
        lay: A burn on the hand
        ask: Is the burn on your hand?
        help: Fingers count.
        rate: 0.4
        asked: false
      burn_foot:
        name: Burn sited on the foot
        lay: A burn on the foot
        ask: Is the burn on your foot?
        help: Toes count.
        rate: 0.08
        asked: false
      burn_chemical:
        name: Chemical burn
        lay: A burn from a chemical
        ask: Was the burn caused by a chemical?
        help: Such as acid, drain cleaner or wet cement.
        rate: 0.02
        flag: emergency
        simpler: Did a chemical burn your skin?
        first_aid: burn
        phrases: [acid burn on skin, caustic burn, alkali burn, bleach burn, cement burn, acid attack,
            acid on my skin, lye burn, battery acid on skin, drain cleaner on skin, corrosive burn, threw acid,
            acid thrown, household chemical eating into skin, household chemical on body part and burning,
            household chemical burning skin]
        cues: [chemical, acid, bleach, drain cleaner, oven cleaner, lye, caustic, cement, alkali, corrosive]
        combine: [household_chemical + skin_burn, household_chemical + blister + skin, household_chemical + burning,
            household_chemical + spilling + body_part, acid + spilling, cement + skin_burn]
  sunburn:
    name: Sunburn
    lay: Sunburnt skin
    ask: Is your skin sore or red from the sun?
    help: It shows a few hours after being in the sun.
    rate: 0.001
    region: skin
    phrases: [sunburnt, sunburned, sun burn, burnt in the sun, caught the sun, sunbed burn, too much sun,
        red from the sun, fried in the sun, red as a lobster after sun, burnt at the beach, fell asleep in the sun,
        sun scorched, solar erythema, burnt from sunbathing, fell asleep under the sun, fell asleep while sunbathing,
        fell asleep on the beach, fell asleep for hours under the sun, fell asleep for several hours under the sun,
        erythema after sun exposure, red skin after sunbathing, red as a lobster, lobster red, like a lobster,
        forgot sun cream, forgot my sunblock, pink after the beach, red after the beach,
        pink and stingy after the beach, pink from the sun, overdid the sun, overdid the sunbathing,
        got fried at the beach, burnt to a crisp, burnt my face in the sun, burnt my nose in the sun,
        burnt my shoulders in the sun, burnt my back in the sun, burnt my back sunbathing, burnt my legs in the sun,
        back is pink and sore, shoulders are pink and sore]
  electric_shock:
    name: Electrical injury
    lay: A shock from mains power or lightning
    ask: Did you get a shock from mains power or lightning?
    help: Static shocks do not count. Turn off the power before touching anyone.
    rate: 0.0001
    flag: emergency
    simpler: Did electricity go through your body?
    phrases: [electrocuted, electrocution, got an electric shock, struck by lightning, touched a live wire,
        shock from a socket, shocked by an outlet, electrical burn, zapped by, lightning strike, high voltage,
        electrical injury, shock from a plug, finger in socket, bit an electric cord, shocked by wire,
        touched power line, hit by lightning, fork in socket, key in socket, knife in toaster, live wire, live cable,
        cut through power cable, thrown across the room by mains power, belt off mains power, belt from mains power,
        jolt from mains power, whack off mains power, shocked by a live wire, volt line, bit an electrical cord]
    combine: [shock + mains_power, zap + mains_power, chew + mains_power, drill + mains_power]
  chemical_in_eye:
    name: Chemical eye injury
    lay: A chemical in the eye
    ask: Did a harsh chemical get in your eye?
    help: Such as bleach, cleaner, acid or cement. Soap and shampoo do not count.
    rate: 0.0002
    flag: emergency
    simpler: Did a strong chemical splash in your eye?
    first_aid: eye_rinse
    region: eyes
    phrases: [bleach in my eye, acid in my eye, cleaner in my eye, chemical splash in eye,
        chemical splashed in my eye, cement in my eye, bleach splashed in my eye, oven cleaner in eye,
        detergent in eye, lime in eye, alkali in eye, ammonia in eye, bleach sprayed in eye, superglue in eye,
        pepper spray in eye, ocular chemical exposure, laundry pod burst in eye, battery acid in eye,
        chlorine splashed in eye, eye irritant in eye, eye irritant went in eye, eye irritant got in eye,
        eye irritant popped in eye, eye irritant burst in eye, eye irritant splashed face and eyes,
        eye irritant went into eye, eye irritant into eye, eye irritant in face will not open eyes,
        burst eye irritant in face, eye irritant flicked in eye, eye irritant dripped in eye,
        eye irritant dust in eye, rubbed eye irritant in eye, eye irritant got into eye,
        eye irritant dust got into eye, eye irritant powder in eye, eye irritant powder got into eye,
        drain opener in eye, lye in eye, pool chemical in eye, wet concrete in eye]
    combine: [eye_irritant + eye + spilling]
  something_in_eye:
    name: Foreign body entered the eye
    lay: Dust or grit went into the eye
    ask: Did something go into your eye?
    help: Such as dust, grit, sand or an insect.
    rate: 0.001
    region: eyes
    phrases: [got something in my eye, dust in my eye, something flew into my eye, sawdust in my eye, dirt in my eye,
        something went in my eye, metal in my eye, eyelash in my eye, grit blew into eye, sand blew into eye,
        bug flew into eye, wood chip in eye, debris in eye, speck went in eye, rust in eye, foreign body in eye,
        something blew in eye, something got into eye, dust got into eye, grit got into eye, sand got into eye,
        speck on the iris, speck over the iris, speck on the cornea, speck in eye will not rinse off,
        speck stuck on eye, rust ring]
  object_in_ear_or_nose:
    name: Foreign body in the ear or nose
    lay: Something stuck in the ear or nose
    ask: Is something stuck in your ear or nose?
    help: Such as a bead, food or an insect. Do not poke at it.
    rate: 0.0005
    region: ears
    phrases: [stuck up nose, stuck in my ear, bead in nose, bead up nose, bead in ear, put something up nose,
        bug in my ear, insect in my ear, cotton bud stuck, pea up nose, lego up nose, shoved up nose,
        pushed something in ear, nasal foreign body, foreign body in ear, q tip stuck in ear, earbud stuck in ear,
        toy up nostril, raisin up nose, tissue up nose, moth in ear, crayon up nose, stone in ear, popcorn in ear, cotton
        bud stuck in ear]
  swallowed_object:
    name: Ingested foreign body
    lay: Swallowed an object
    ask: Have you swallowed something that is not food?
    help: Such as a coin, toy, pin or bone.
    rate: 0.0003
    flag: today
    simpler: Did you swallow an object?
    region: throat
    phrases: [swallowed a coin, swallowed a toy, swallowed a marble, swallowed a bead, swallowed a pin,
        swallowed a bone, swallowed lego, swallowed a penny, foreign body ingestion, swallowed glass,
        swallowed a button, swallowed a screw, swallowed a nail, swallowed a ring, swallowed a quarter,
        swallowed plastic, swallowed a toothpick, swallowed an earring, ingested foreign body, ate a coin,
        swallowed a paperclip, swallowed a stone, swallowed denture, swallowed something small,
        swallowed something and is coughing]
    details:
      swallowed_battery_or_magnet:
        name: Battery or magnet ingestion
        lay: Swallowed a battery or magnet
        ask: Could it have been a battery or a magnet?
        help: These can burn the gut within hours, even with no symptoms.
        rate: 0.08
        flag: emergency
        simpler: Was it a battery or magnet?
        phrases: [swallowed a battery, swallowed a magnet, button battery, ate a battery, coin cell,
            swallowed a watch battery, ate magnets, battery ingestion, magnet ingestion, disc battery,
            swallowed magnetic balls, swallowed hearing aid battery, battery is missing, battery has gone missing,
            cannot find the battery, coin battery, round battery, swallowed one of the batteries, ate magnet balls,
            ate misappropriated magnets, swallowed misappropriated magnets]
        cues: [battery, magnet]
        combine: [battery + swallowing_act, battery + mouth, battery + nose]
  insect_bite:
    name: Insect bite or sting
    lay: Bitten or stung by an insect
    ask: Were you bitten or stung by an insect?
    help: Such as a mosquito, flea, ant, bee or wasp.
    rate: 0.004
    region: skin
    phrases: [insect bite, bug bite, mosquito bite, flea bite, midge bite, gnat bite, horsefly bite, ant bite,
        bed bug bites, bedbug bites, mozzie bite, bitten by mosquitoes, bitten by a bug, bitten by an insect,
        something bit me, bitten by something, insect sting, got stung, fire ants, chigger bites,
        eaten alive by mosquitoes, bitten by midges, bitten by fleas, bitten by ants, skeeter bites,
        bitten by horsefly, arthropod bite, bitten by bed bugs, something stung me, mozzies got me, bitten all over,
        fly bite, eaten alive, bitten to death, bitten to pieces, mozzie bites, mosquitoes got me,
        swatting mosquitoes, gnat bites, no see ums, horsefly got me, ant bites, bit by something]
    details:
      bee_sting:
        name: Hymenoptera sting
        lay: A bee or wasp sting
        ask: Was it a bee, wasp or hornet?
        help: The sting hurts sharply at once.
        rate: 0.15
        phrases: [bee sting, wasp sting, hornet sting, stung by a bee, stung by a wasp, stung by a hornet,
            yellow jacket, bee stung me, wasp stung me, stepped on a bee, stinger, stung by yellowjacket,
            hymenoptera sting, bumblebee sting, wasp got me, disturbed wasp nest, swarm of bees, attacked by bees,
            bitten by wasp, bitten by a bee, bitten by hornet, wasp bite, bee bite, wasps nest, bees nest,
            hornets nest, just been stung, stung and itchy, stung itchy, stung itchy all over]
        cues: [bee, wasp, hornet, yellowjacket, bumblebee]
      insect_bite_local_swelling:
        name: Local reaction to a bite or sting
        lay: Swelling around a bite or sting
        ask: Is the skin red or swollen around the bite or sting?
        help: Only at that spot, not elsewhere on the body.
        rate: 0.35
        phrases: [swollen bite, bite is swollen, swelling around the bite, swelling around the sting,
            sting is swollen, swelling at the sting site, bite is red, bite has blown up, welt where i was bitten,
            swollen where stung, large local reaction]
        cues: [swollen, swelling, red, puffy, lump, welt, raised, wheal, hot, hard, ballooned]
  tick_bite:
    name: Tick bite
    lay: A recent tick bite
    ask: Have you had a tick bite in the last month or so?
    help: Ticks are tiny, and cling to the skin for hours or days.
    rate: 0.002
    region: skin
    phrases: [bitten by a tick, found a tick, removed a tick, pulled a tick off, tick attached, deer tick,
        embedded tick, tick exposure, engorged tick, pulled off a tick, tick on me, tick latched on, tick burrowed,
        tick in skin, picked off ticks, took a tick out, bit by a tick, tick removal, had a tick, tick stuck,
        tick on my calf, tick on my leg, tick on my arm, tick on my back, took a tick off, got a tick out,
        tick on my neck]
  animal_bite:
    name: Animal bite
    lay: Bitten by an animal
    ask: Has an animal bitten {you|them} and broken the skin?
    help: Such as a dog, cat or rat. Insects do not count.
    rate: 0.0006
    flag: today
    simpler: Did an animal bite break your skin?
    first_aid: bleeding
    region: skin
    phrases: [dog bite, cat bite, bitten by a dog, bitten by a cat, dog bit me, cat bit me, rat bite, dog attack,
        bit by a dog, bit by a cat, hamster bite, squirrel bite, mauled, dog bit, dog nipped, nipped by a puppy,
        puppy bit, kitten bit, bitten by a rat, bitten by a horse, rabbit bit, dog sank teeth, attacked by a dog,
        ferret bite, mouse bit, dog went for me, bitten by a pet, canine bite, dog bit my hand, dog bit my leg,
        dog bit my arm, cat bit my hand, dog ripped, dog tore, dog savaged, pitbull tore, dog attacked, dog latched on]
    details:
      animal_bite_rabies_risk:
        name: Bite with a risk of rabies
        lay: Bitten by a bat, a wild or stray animal, or abroad
        ask: Was it a bat, a wild or stray animal, or an animal abroad?
        help: These can carry rabies.
        rate: 0.06
        flag: emergency
        simpler: Was the animal wild, a stray, or in another country?
        phrases: [bat bite, bitten by a bat, raccoon bite, monkey bite, bitten by a monkey, fox bite,
            bitten by a stray dog, bitten by a raccoon, rabid animal, skunk bite, bat in bedroom, scratched by a bat,
            bitten by a street dog, bitten by a feral cat, coyote bite, bitten by a wild animal, stray cat bit,
            handled a bat, bat in room, woke up with a bat, bat landed on, found a bat, stray dog went for]
        cues: [bat, stray, wild, raccoon, monkey, abroad, rabies, feral, street dog, fox, skunk, unvaccinated,
            foaming, overseas, tropics, bali, morocco, on holiday in]
        combine: [wild_animal + biting_act, wild_animal + scratch]
  human_bite:
    name: Human bite
    lay: Bitten by a person
    ask: Has a person's bite broken your skin?
    help: Include a knuckle cut on someone's teeth.
    rate: 0.0001
    flag: today
    simpler: Did a person bite through your skin?
    region: skin
    phrases: [bitten by someone, someone bit me, fight bite, bitten by a child, bitten by another child,
        cut my knuckle on a tooth, punched someone in the teeth, clenched fist injury, bitten by a patient,
        bitten in a fight, toddler bit me, bitten by classmate]
  snake_bite:
    name: Snake bite
    lay: Bitten by a snake
    ask: Were you bitten by a snake?
    help: Say yes even if it does not hurt yet.
    rate: 5.0e-05
    flag: ambulance
    simpler: Did a snake bite {you|them}?
    first_aid: snake_bite
    region: skin
    phrases: [snakebite, snake bit me, adder bite, rattlesnake bite, bitten by a rattlesnake, copperhead bite,
        bit by a snake, bitten by an adder, viper bite, cobra bite, snake struck, fang marks, cottonmouth bite,
        snake envenomation, snake got him, snake got me, trod on a snake, stepped on a snake, stood on a snake,
        snake and it bit]
    combine: [snake + biting_act, snake + struck]
  spider_or_scorpion_bite:
    name: Spider bite or scorpion sting
    lay: Bitten by a spider or stung by a scorpion
    ask: Were you bitten by a spider or stung by a scorpion?
    help: Say yes if it was seen or felt at the time.
    rate: 0.0003
    region: skin
    phrases: [spider bite, bitten by a spider, scorpion sting, stung by a scorpion, black widow, brown recluse,
        redback, spider bit me, funnel web, false widow, white tail bite, tarantula bite, bit by a spider]
  marine_sting:
    name: Marine envenomation
    lay: Stung by a sea creature
    ask: Were you stung by something in the sea?
    help: Such as a jellyfish, ray or sea urchin.
    rate: 0.0001
    region: skin
    phrases: [jellyfish sting, stung by a jellyfish, stingray, sea urchin, weever fish, stonefish, man o war,
        bluebottle sting, box jellyfish, stung in the sea, fire coral, lionfish, tentacle marks, irukandji,
        stung while swimming in ocean]
  overdose:
    name: Overdose
    lay: Took too much of a medicine or drug
    ask: Have you taken more of a medicine or drug than is safe?
    help: By accident or on purpose, all at once or over a few days.
    rate: 0.0004
    flag: emergency
    simpler: Did you take too much medicine or drugs?
    first_aid: poisoning
    phrases: [overdosed, took too many pills, took too many tablets, took a bottle of pills, handful of pills,
        took all my pills, took all my tablets, took too much medicine, took too much medication, took an od,
        got into the medicine, whole packet of tablets, whole bottle of pills, swallowed lots of pills,
        took a bunch of pills, empty pill bottles, empty blister packs, double dosed, took more than prescribed,
        exceeded the dose, intentional ingestion, ate grandma's pills, downed pills, supratherapeutic ingestion,
        self poisoning, drank bottle of medicine, took whole bottle of medicine, took whole pack of pills at once,
        took all named drug, swallowed all named drug, ate all named drug, took loads of named drug,
        took too many named drug, too much named drug, swallowed loads of named drug, toddler ate named drug,
        toddler swallowed named drug, baby swallowed named drug, empty named drug packets, empty named drug bottle,
        empty packets, 20 named drug at once, swallowed whole supply, got into named drug, got into iron medicine,
        got into blood pressure medicine, got into heart medicine, got into sleeping medicine,
        got into pregnancy iron medicine, got into grandma's medicine, got into pill box, got into medicine cabinet,
        got into strong opioid, got hold of named drug and ate, medicine thinking they were sweets,
        medicine thinking they were candy, thought the pills were sweets, thought the pills were candy,
        pills are missing from the bottle, swallowed pill pack of named drug, took 2 pill pack of named drug,
        swallowed 2 pill pack, took 3 pill pack, counted the empty strips, empty strips, drank most of the named drug,
        drank half the named drug, drank the named drug bottle, washed down medicine with vodka,
        washed down named drug with alcohol, washed down sleeping medicine with, medicine washed down with whisky,
        wrong insulin, fast insulin instead of, rapid insulin instead of, insulin twice by mistake, 20 tablets a day,
        16 tablets a day, more than the packet says, more than the maximum dose, lost count of how many named drug,
        popping named drug like sweets, popping named drug like candy, toddler drank named drug, ten times the dose,
        10 times too much, pill box open and some missing, pill bottle open and some missing,
        way over the recommended dose, swallowed misappropriated named drug, ate misappropriated named drug,
        chewed misappropriated named drug, swallowed misappropriated medicine, ate misappropriated medicine,
        chewed misappropriated medicine, ate misappropriated blood pressure pills,
        swallowed misappropriated blood pressure pills, ate misappropriated heart pills,
        swallowed misappropriated heart pills, took an unknown amount, took an unknown number, polypharmacy overdose,
        took double the dose of insulin, took the wrong insulin, took someone elses pills]
    combine: [named_drug + whole_supply]
    details:
      overdose_paracetamol:
        name: Paracetamol overdose
        lay: Took too much paracetamol
        ask: Was it paracetamol (acetaminophen), or something that contains it?
        help: Many cold remedies and painkillers contain it.
        rate: 0.25
        phrases: [too much paracetamol, too many paracetamol, too much tylenol, too many tylenol,
            too much acetaminophen, acetaminophen overdose, tylenol overdose, too much calpol, packet of paracetamol,
            bottle of tylenol, bottle of paracetamol, overdose of paracetamol, box of paracetamol, bottle of calpol,
            paracetamol ingestion, acetaminophen ingestion, too many panadol, handful of tylenol,
            handful of paracetamol, lots of paracetamol at once, bottle of acetaminophen,
            multiple paracetamol containing, multiple acetaminophen containing, several paracetamol containing,
            several acetaminophen containing, large dose of paracetamol, large amount of paracetamol,
            large dose of acetaminophen, large amount of acetaminophen, excessive paracetamol,
            excessive acetaminophen, high doses of paracetamol, high doses of acetaminophen, paracetamol toxicity,
            acetaminophen toxicity, more tylenol than recommended, more paracetamol than recommended,
            exceeded the dose of paracetamol, 4 paracetamol at a time, paracetamol 3 or 4 at a time,
            drank most of the paracetamol, swallowed pill pack of paracetamol, took all paracetamol,
            took too many paracetamol, taking 4 paracetamol every 2 hours, taking paracetamol every 2 hours,
            4 extra strength tylenol every, 3 extra strength tylenol every, double the dose of paracetamol,
            double the dose of tylenol, paracetamol every 2 hours, tylenol every 2 hours]
        cues: [paracetamol, acetaminophen, tylenol, calpol, panadol, apap, co codamol]
        combine: [paracetamol + whole_supply]
      overdose_opioid:
        name: Opioid overdose
        lay: Took too much of an opioid
        ask: Was it an opioid, such as heroin, fentanyl, morphine or codeine?
        help: Oxycodone, tramadol and methadone count too.
        rate: 0.1
        flag: ambulance
        simpler: Was it heroin or a very strong painkiller?
        first_aid: opioid
        phrases: [heroin overdose, fentanyl overdose, too much morphine, too much oxycodone, too much codeine,
            too much methadone, too much tramadol, opiate overdose, too much heroin, too many oxys, too many percocet,
            too much fentanyl, too much hydrocodone, given naloxone, given narcan, took all strong opioid,
            swallowed all strong opioid, took a load of strong opioid, too much strong opioid, too many strong opioid,
            drank methadone, toddler drank strong opioid, needle in his arm and blue, found with a needle in arm,
            strong opioid and went over, strong opioid and will not wake, strong opioid and passed out,
            took all opioid name, swallowed all opioid name, gave narcan, gave naloxone, took too many opioid name,
            shot up and now blue, shot up and collapsed, shot up and not waking, needle still in his arm,
            needle in arm and slumped, sipped methadone, swallowed dad's methadone, sipped dad's methadone,
            toddler drank methadone, took too much strong opioid, strong opioid and blue, strong opioid and gurgling,
            strong opioid and slumped, swallowed fentanyl patch, gone over on heroin]
        cues: [heroin, fentanyl, morphine, oxycodone, codeine, methadone, tramadol, opioid, percocet, oxycontin,
            hydrocodone, vicodin, opiate, smack]
        combine: [strong_opioid + whole_supply, opioid_name + whole_supply]
      overdose_sedative:
        name: Sedative overdose
        lay: Took too many sleeping or calming pills
        ask: Was it sleeping pills or calming pills?
        help: Such as diazepam or zopiclone.
        rate: 0.12
        phrases: [too many sleeping pills, too many sleeping tablets, benzodiazepine overdose, too much xanax,
            too much diazepam, too much valium, bottle of sleeping pills, too many benzos, too much zopiclone,
            too many ambien, too much lorazepam, took all sedative name, swallowed all sedative name,
            took too many sedative name]
        cues: [sleeping pills, sleeping tablets, diazepam, valium, xanax, zopiclone, zolpidem, benzos, ambien,
            lorazepam, ativan, alprazolam, clonazepam, temazepam, sedatives, barbiturates]
        combine: [sedative_name + whole_supply]
      overdose_aspirin:
        name: Salicylate overdose
        lay: Took too much aspirin
        ask: Was it aspirin?
        help: Oil of wintergreen counts too.
        rate: 0.04
        phrases: [aspirin overdose, too much aspirin, too many aspirin, bottle of aspirin, salicylate ingestion,
            handful of aspirin, salicylate overdose, packet of aspirin]
        cues: [aspirin, salicylate, wintergreen]
      overdose_iron:
        name: Iron tablet overdose
        lay: Took too many iron tablets
        ask: Was it iron tablets?
        help: Pregnancy vitamins with iron count too.
        rate: 0.02
        phrases: [iron overdose, too many iron tablets, too many iron pills, iron ingestion]
        cues: [iron, ferrous]
      overdose_antidepressant:
        name: Antidepressant overdose
        lay: Took too many antidepressants
        ask: Was it an antidepressant?
        help: Such as amitriptyline, sertraline or venlafaxine.
        rate: 0.1
        phrases: [too many antidepressants, tricyclic overdose, ssri overdose, too much amitriptyline,
            too much sertraline, bottle of antidepressants, too much citalopram, too much fluoxetine,
            took all antidepressant name, swallowed all antidepressant name, took all mum's antidepressant name,
            took too many antidepressant name]
        cues: [antidepressants, amitriptyline, sertraline, citalopram, fluoxetine, venlafaxine, prozac, zoloft,
            nortriptyline, bupropion, mirtazapine, escitalopram, tricyclic]
        combine: [antidepressant_name + whole_supply]
  swallowed_poison:
    name: Poison ingestion
    lay: Swallowed something poisonous
    ask: Have you swallowed something that may be poisonous?
    help: Such as a cleaner, fuel, weedkiller or wild mushroom.
    rate: 0.0002
    flag: emergency
    simpler: Did you eat or drink a poison?
    first_aid: poisoning
    phrases: [drank bleach, swallowed bleach, swallowed poison, drank poison, drank antifreeze, ate rat poison,
        ate a laundry pod, drank cleaning fluid, swallowed detergent, drank weedkiller, swallowed petrol,
        drank vape liquid, ate poisonous berries, toxic ingestion, drank white spirit, drank paraffin, drank kerosene,
        drank methanol, drank screenwash, ate dishwasher tablet, drank hand sanitiser, drank nail polish remover,
        swallowed chemicals, ingested poison, ate slug pellets, drank essential oil, ate mothballs,
        drank disinfectant, drank pesticide, bit into detergent pod, accidental ingestion, suspected poisoning,
        accidental poisoning, possible poisoning, drank chemical, drank cleaner, bit into household chemical,
        baby bit household chemical, toddler bit household chemical, berries from the yew, ate yew, ate foxglove,
        ate deadly nightshade, ate laburnum, mouthful of something from under the sink,
        drank something from under the sink, drank something in the shed, drank something in the garage,
        got into household chemical, got into the cleaning cupboard, chewed a nicotine patch, ate nicotine pouch,
        ate nicotine gum, ate cigarettes, gulps of antifreeze, mouthful of antifreeze, sip of antifreeze,
        swig of antifreeze, bottle and it was antifreeze, bottle and it was bleach, turned out to be antifreeze,
        turned out to be bleach, turned out to be weedkiller, drank coolant, drank brake fluid, drank lamp oil,
        drank lighter fluid, drank gasoline, drank windshield washer fluid, drank drain opener, drank pool chemical]
    combine: [household_chemical + swallowing_act, household_chemical + mouth]
    details:
      wild_mushrooms_eaten:
        name: Wild mushroom ingestion
        lay: Ate wild mushrooms
        ask: Was it wild mushrooms?
        help: Shop-bought ones do not count. Illness can start a day or more later.
        rate: 0.04
        phrases: [wild mushrooms, foraged mushrooms, toadstool, death cap, picked mushrooms, mushrooms from the woods,
            mushroom from the garden, mushroom foraging, amanita]
      swallowed_corrosive:
        name: Corrosive ingestion
        lay: Swallowed something that burns
        ask: Was it something that burns, such as drain or oven cleaner?
        help: Strong bleach, acid and dishwasher tablets count too.
        rate: 0.2
        phrases: [swallowed drain cleaner, drank oven cleaner, swallowed acid, swallowed lye, caustic ingestion,
            drank caustic soda, drank toilet cleaner, drank battery acid]
        cues: [drain cleaner, oven cleaner, caustic, corrosive, lye, acid, alkali, descaler]
  smoke_inhalation:
    name: Smoke inhalation
    lay: Breathed in smoke from a fire
    ask: Did you breathe in thick smoke from a fire?
    help: Such as in a burning room, or with soot in the nose or mouth.
    rate: 0.0001
    flag: emergency
    simpler: Were you in thick smoke from a fire?
    first_aid: fresh_air
    region: chest
    phrases: [inhaled smoke, breathed in smoke, house fire, trapped in a fire, soot in my mouth, singed nose hairs,
        smoke filled room, rescued from fire, sooty sputum, carbonaceous sputum, soot around nose, apartment fire,
        kitchen fire, lungful of smoke, out of a fire, out of the fire, full of smoke, filled with smoke, thick smoke,
        burning car, burning house, house was on fire, went back into the fire, fumes from the fire,
        smoke from the fire, coughing black after fire, shed fire, caught in a fire, was in a fire, structure fire,
        rescued from a fire, inside a burning building]
    combine: [inhale + smoke + large_amount, soot + nose, soot + mouth, soot + face]
  fumes_exposure:
    name: Exposure to fumes
    lay: Near fumes or a faulty heater
    ask: Could you have breathed fumes from a heater, boiler, stove or engine?
    help: Carbon monoxide has no smell. Say yes if an alarm for it went off.
    rate: 0.001
    phrases: [fumes, carbon monoxide, co alarm, co detector, faulty boiler, faulty heater, faulty furnace, gas leak,
        exhaust fumes, generator indoors, gas heater, kerosene heater, blocked chimney, charcoal indoors,
        car running in the garage, smell of gas, wood stove, old boiler, broken furnace, malfunctioning heater,
        space heater, propane heater, paraffin heater, barbecue indoors, blocked flue, unvented heater, gas fire,
        wood burner, generator in garage, camping stove in tent, boiler playing up]
  chemical_exposure:
    name: Chemical exposure
    lay: Contact with a harmful chemical
    ask: Have you touched or breathed in a harmful chemical?
    help: At work, at home or on a farm.
    rate: 0.001
    phrases: [exposed to chemicals, chemical spill, inhaled chemicals, chlorine gas, mixed bleach and ammonia,
        solvent exposure, breathed in bleach, solvent, spilled chemical, splashed with chemical, ammonia fumes,
        chemical leak, toxic gas, paint thinner, mixed cleaning products, chemical fumes, industrial chemicals,
        sprayed with chemicals]
    details:
      pesticide_exposure:
        name: Pesticide exposure
        lay: Contact with a pesticide
        ask: Was it a pesticide or insect spray?
        help: Such as crop spray or sheep dip.
        rate: 0.1
        phrases: [pesticide, insecticide, organophosphate, crop spray, spraying crops, sheep dip, sprayed the fields,
            crop dusting, malathion, parathion, carbamate, herbicide, fumigation, paraquat]
        cues: [weedkiller, bug spray, roundup, farm chemicals]
  heat_exposure:
    name: Heat exposure
    lay: A long time in the heat
    ask: Have you been in a very hot place, or working hard in the heat?
    help: Such as in a heatwave, a hot car or a hot workplace.
    rate: 0.004
    phrases: [heatwave, heat wave, out in the heat, working in the heat, running in the heat, hot car, very hot day,
        overheated, extreme heat, exercising in the heat, all day in the sun, hot sun for hours, scorching day,
        sweltering, baking heat, hot and humid day, no air conditioning, blazing sun, too long in sauna,
        marathon in the heat, boiling hot day, high ambient temperature, working in hot sun, heat all day,
        degree heat, roofing in the sun, 100 out here, 103 out here, 40 degrees out, locked in a hot car,
        left in a hot car]
  cold_exposure:
    name: Cold exposure
    lay: A long time in the cold
    ask: Have you been very cold or wet for a long time?
    help: Outdoors, in water or in an unheated home.
    rate: 0.002
    phrases: [out in the cold, exposed to cold, stuck in the snow, freezing weather, no heating, fell in icy water,
        unheated house, freezing temperatures, subzero, sub zero, outside in freezing, caught in a blizzard,
        fell through ice, found outside in winter, hours in the snow, slept outside in cold, cold water immersion,
        bitter cold, below freezing, on the floor all night freezing, found freezing, lying outside all night,
        found in garden overnight, found outside in the cold, boiler has been off, heating has been off,
        no heating for days, house is freezing]
  near_drowning:
    name: Non-fatal drowning
    lay: Nearly drowned
    ask: Did you nearly drown?
    help: Pulled from the water, and now coughing, sleepy or short of breath.
    rate: 5.0e-05
    flag: ambulance
    simpler: Were you stuck under water?
    first_aid: cpr
    phrases: [near drowning, almost drowned, pulled out of the pool, found underwater, submersion,
        found face down in the pool, went under in the pool, inhaled pool water, rescued from the sea,
        slipped under bath water, nonfatal drowning, rescued by lifeguard, dragged from the river,
        drowning in open water, was drowning, is drowning, has drowned, nearly drowned, pulled him out of open water,
        dragged out of open water, fished out of open water, rescued from open water, face down in open water,
        face down in the paddling pool, face down in water, went under in open water, underwater for a minute,
        lifeguard got her, lifeguard pulled, found floating in open water, found at the bottom of the pool,
        fell in the pool and not moving, fell in the pool and not breathing, pulled from a lake, pulled from the pool,
        pulled from the river]
  assault:
    name: Assault
    lay: Attacked by someone
    ask: Did someone attack or hurt {you|them} on purpose?
    help: It is not your fault, and help is there.
    rate: 0.0008
    phrases: [assaulted, beaten up, was attacked, got attacked, mugged, in a fight, got punched, got jumped,
        someone hit me, roughed up, bashed up, physical altercation, bar fight, got into a fight, kicked and punched,
        glassed, alleged assault]
    details:
      sexual_assault:
        name: Sexual assault
        lay: Forced into sexual contact
        ask: Were you forced into any sexual contact?
        help: You can get care without talking to the police.
        rate: 0.05
        flag: emergency
        simpler: Did someone make {you|them} do something sexual?
        phrases: [raped, rape, sexually assaulted, forced to have sex, sex without consent, molested, sexually abused,
            forced himself on me, nonconsensual sex, date rape, touched me without consent, sexual violence,
            didn't consent to sex, sexually attacked, abused sexually, assaulted sexually, forced himself on her,
            sex with her while passed out, sex while unconscious, touched her privates, touched inappropriately,
            said no and he did it anyway, sex against her will, forced into sex, spiked and someone had sex,
            had sex with me while i was passed out, sex without my consent, spiked and had sex,
            someone had sex with me while asleep]
      strangulation:
        name: Strangulation
        lay: Strangled or squeezed by the neck
        ask: Did anyone squeeze or press on your neck?
        help: This can do hidden harm, even with no marks.
        rate: 0.04
        flag: emergency
        simpler: Did someone squeeze your neck?
        region: throat
        phrases: [strangled, choked me, hands around my neck, hands around my throat, chokehold, throttled,
            grabbed by the throat, squeezed my neck, headlock, cord around neck, ligature marks, pinned by throat,
            tried to choke me, squeezed my throat, hands round throat, hands round neck, choked by partner,
            choked by ex, choked by boyfriend, was choked by, he choked her, grabbed by the neck, held by the throat,
            held by the neck, knelt on neck, belt around neck, belt round neck, cord round neck, wrapped round neck,
            wrapped around neck, blind cord round neck, rope round neck, husband choked her, boyfriend choked her,
            partner choked her, cut down after hanging, near hanging, ligature mark]
  abuse_at_home:
    name: Domestic abuse
    lay: Being hurt or frightened by someone at home
    ask: Does a partner or someone at home hurt, control or frighten {you|them}?
    help: Answer only if it is safe to do so.
    rate: 0.003
    phrases: [domestic violence, abusive partner, abusive relationship, partner hits me, husband hits me,
        boyfriend hit me, wife hits me, not safe at home, scared of my partner, being abused, child abuse,
        elder abuse, intimate partner violence, domestic abuse, he hits me, afraid of my husband, husband beats me,
        partner threatens me, violent partner, dad hits me, afraid to go home, controlling partner,
        girlfriend hits me, carer hits me]
  medicine_run_out:
    name: Out of regular medicine
    lay: Run out of a regular medicine
    ask: Have you run out of a regular medicine, or missed doses?
    help: Any medicine that you are meant to take each day.
    rate: 0.004
    phrases: [ran out of medication, ran out of my tablets, ran out of my pills, out of meds, need a refill,
        repeat prescription, lost my medication, missed my medication, forgot my tablets, prescription ran out,
        tablets ran out, ran out of tablets, out of my medication, no tablets left, no medication left,
        prescription expired, can't get my prescription, inhaler ran out, haven't taken my meds,
        skipped my medication, couldn't afford medication, left my pills at home, nonadherent with medication,
        noncompliant with medication, need more tablets, ran out of meds, script ran out, off my meds,
        forgot to take medication, missed several doses, missed some doses of medication,
        not compliant with medications, poor compliance with medication, not adherent to treatment,
        irregular on medications, not taking medications regularly, off medication, off his meds,
        stopped taking his medication, out of tablets]
    details:
      essential_medicine_missed:
        name: Missed critical medicine
        lay: Missed a medicine that must not be stopped
        ask: Is it insulin, a steroid, or a medicine for seizures, clots or a transplant?
        help: Medicines for the heart or Parkinson's count too.
        rate: 0.15
        flag: today
        simpler: Is it a medicine that you were told never to miss?
        phrases: [ran out of insulin, missed my insulin, out of insulin, skipped insulin, not taking insulin,
            stopped taking insulin, missed my seizure medication, ran out of epilepsy tablets, missed my steroids,
            ran out of hydrocortisone, ran out of warfarin, insulin pump failed, epilepsy tablets ran out,
            ran out of seizure medicine, ran out of steroids, missed insulin, stopped insulin,
            can't keep steroid down, no insulin left, omitted insulin, rationing insulin, forgot insulin,
            haven't had insulin, missed antiepileptic doses, stopped prednisone suddenly, stopped steroids suddenly,
            missed anti rejection tablets, ran out of keppra, missed anticoagulant, noncompliant with insulin,
            lost insulin, insulin pens lost, left insulin at home]
        cues: [insulin, steroids, epilepsy, seizure, warfarin, blood thinner, transplant, prednisolone, prednisone,
            hydrocortisone, levetiracetam, keppra, tacrolimus, apixaban, anticonvulsant]
  high_pressure_injection:
    parent: wound_puncture
    name: High-pressure injection injury
    lay: A wound from a high-pressure spray or jet
    ask: Did a high-pressure spray or jet make the wound?
    help: Such as a paint sprayer, grease gun or hydraulic hose. It counts even if the hole is tiny.
    rate: 0.002
    flag: emergency
    simpler: Did a machine shoot paint, oil or water into your skin?
    phrases: [high pressure injection, injection injury, hole from a paint sprayer, paint gun injury,
        grease gun injury, pressure washer injury, injected paint, injected grease, paint under the skin,
        pressure tool went off against, pressure tool into body part, caught body part with pressure tool,
        caught fingertip with pressure tool, hit body part with pressure tool, shot body part with pressure tool,
        hole in body part from pressure tool, pressure tool broke the skin, pressure tool cut body part,
        hydraulic fluid into body part, pressure tool went off into, pressure tool went off in body part,
        pressure tool fired into, pressure tool shot into]
    cues: [high pressure, paint sprayer, grease gun, pressure washer, hydraulic, airless]
    combine: [pressure_tool + piercing_act]
