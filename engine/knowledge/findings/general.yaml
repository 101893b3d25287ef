region: general
findings:
  feverish:
    kind: group
    name: Feverishness
    rate: 0.05
    details:
      fever:
        name: Fever
        lay: Fever or high temperature
        ask: Do you have a fever?
        help: A temperature of 38 C (100.4 F) or more, or a chest or back that feels hot.
        rate: 0.4
        phrases: [feverish, febrile, pyrexia, pyrexial, high temperature, raised temperature, elevated temperature,
            running a temperature, running a temp, got a temperature, has a temperature, bit of a temperature,
            slight temperature, temperature is up, temperature is high, spiking temperatures, burning up, feel hot, felt hot,
            feel warm, hot forehead, forehead is hot, hot all over, body is hot, boiling hot, low grade fever,
            low grade temp, mild fever, subjective fever, tactile fever, running hot, skin is hot,
            hot to touch all over, been very hot, is very hot, feverishness, running a fever, temperature spiked,
            temperature went up, temperature keeps going up, hot to the touch all over, roasting hot, like a furnace,
            baby is hot, hot little body, pyrexic, hyperthermic, have a temp, with a temperature, and a temperature,
            subfebrile, temperature shot up, is roasting, thermometer reads high, burning hot forehead,
            hotness of body, body hotness, feverish sensation, raised body temperature, elevation of temperature,
            rise of temperature, rise in body temperature, febrile episodes, undocumented fever, felt boiling,
            feels boiling, boiling to touch, running 101, running 102, running 103, running 104,
            is burning hot to touch, felt warm to touch, have a temperature, had a temperature]
        details:
          high_fever:
            name: High fever
            lay: Fever of 39 C (102.2 F) or more
            ask: Has your temperature reached 39 C (102.2 F) or more?
            help: Use the highest reading in this illness.
            rate: 0.2
            phrases: [very high temperature, really high temperature, very high temp, raging fever,
                raging temperature, high grade fever, hyperpyrexia, sky high temperature, spiking fevers,
                soaring temperature, temperature through the roof, scorching fever, high grade temperature,
                spiking fever, spikes of fever, hectic fever]
            cues: [high, very high, really high, raging, sky high, through the roof, soaring, spiking, high grade]
          fever_comes_in_cycles:
            name: Cyclical fever
            lay: Fever that comes in regular attacks
            ask: Does the fever come in attacks every day or two?
            help: Shivering, then heat, then sweats, with a break before the next attack.
            rate: 0.04
            phrases: [periodic fever, cyclic fever, relapsing fever, paroxysmal fever, intermittent fever,
                bouts of fever, tertian fever, quartan fever, undulant fever, fever every other day, fever paroxysms,
                swinging fever, drenching defervescence, paroxysms of fever, quotidian fever, remittent fever]
            cues: [in cycles, every other day, every two days, every three days, every 48 hours, in waves, cyclical,
                every third day, every second day, alternate days, every few days, like clockwork, periodic, tertian,
                in paroxysms, undulating, relapsing, in spikes]
          fever_returned_after_improving:
            name: Biphasic fever
            lay: Fever that went away and came back
            ask: Did the fever go for at least a day, then come back?
            help: Do not count a fever that returns as medicine wears off.
            rate: 0.03
            phrases: [fever came back, fever has returned, temperature came back, second fever, saddleback fever,
                fever is back, fever again, biphasic fever, fever rebounded, recrudescent fever,
                fever broke then returned]
            cues: [back again, biphasic, after getting better, after improving, is back, came back again,
                returned again, has now returned, then came back, then returned, but came back, but returned,
                it came back, it returned, it has come back]
          fever_over_5_days:
            name: Prolonged fever
            lay: Fever for five days or more
            ask: Have you had a fever for five days or more?
            help: Count from the first day of fever, if it has come each day since.
            rate: 0.04
            phrases: [fever for over a week, fever all week, week of fever, fifth day of fever, sixth day of fever,
                day five of fever, day six of fever]
            cues: [for five days, for 5 days, for six days, for 6 days, for seven days, for 7 days, for a week,
                for over a week, for weeks, eight days, nine days, ten days, all week, more than a week]
            details:
              fever_prolonged:
                name: Fever for over two weeks
                lay: Fever for more than two weeks
                ask: Have you had fevers for more than two weeks?
                help: Count it even if the fever comes and goes.
                rate: 0.2
                phrases: [fever for weeks, fever of unknown origin, PUO, FUO, month of fevers, prolonged fever,
                    protracted fever, persistent fever for a month, chronic fever]
                cues: [for weeks, for a month, for months, three weeks, four weeks, six weeks, several weeks,
                    two months]
      chills:
        name: Chills
        lay: Chills or shivers
        ask: Do you have chills or shivers?
        help: Feeling cold and shivery even in a warm room.
        rate: 0.35
        phrases: [shivering, shivery, shivers, chilly, hot and cold, cold chills, goosebumps, goose bumps,
            cant get warm, feel chilled, chilled to the bone, hot then cold, freezing then boiling, cold shivers,
            feel cold, feeling hot and cold, shiver, chilliness, goose pimples, gooseflesh, freezing cold one minute,
            cannot warm up, shivering under blankets, freezing under blankets, hot one minute cold the next,
            sweats and chills, feel freezing, cold to the bone, body is freezing, chilly sensation,
            sensation of coldness, shivering episodes, hot or cold episodes, like in a refrigerator,
            like in a freezer]
        details:
          rigors:
            name: Rigors
            lay: Shivering that shakes the whole body
            ask: Do you shiver so hard that your whole body shakes?
            help: The teeth chatter and the shaking cannot be stopped.
            rate: 0.1
            phrases: [shaking chills, teeth chattering, uncontrollable shivering, shivering uncontrollably,
                violent shivering, shaking with cold, cant stop shivering, shivering and shaking, rigor, rigoring,
                teeth rattling, bed shaking chills, shaking under blankets, shakes and shivers, shuddering with cold,
                whole body shivering, violent shakes, shivering attacks, paroxysms of shaking, ague,
                shaking spells with fever, shaking so hard the bed rattled, bed shaking with shivers,
                shivering so hard the bed shook]
            cues: [shaking, violent, uncontrollable, teeth chatter, whole body, uncontrollably, violently,
                shook the bed]
      sweating:
        name: Sweating
        lay: Sweating more than usual
        ask: Are you sweating more than usual?
        help: Sweating that heat or exercise does not explain.
        rate: 0.35
        phrases: [sweaty, sweats, perspiring, perspiration, diaphoresis, diaphoretic, drenched in sweat,
            dripping with sweat, pouring with sweat, soaked in sweat, sweating buckets, broke out in a sweat,
            sweating profusely, sweat, sweat pouring, sweating like a pig, soaked through shirt, wet with sweat,
            beads of sweat, covered in sweat, sweat dripping, sweatiness, sweating through clothes, bathed in sweat,
            drenching sweats, drenching perspiration]
        details:
          night_sweats:
            name: Night sweats
            lay: Heavy sweats at night
            ask: Do you sweat so much at night that your clothes or sheets get wet?
            help: It happens even when the room is cool.
            rate: 0.2
            phrases: [sweating at night, wake up sweating, wake up drenched, wake up soaked, soaking the sheets,
                nocturnal sweating, sweating in my sleep, soak pyjamas, soak pajamas, sheets are drenched,
                change sheets at night, wake up wet with sweat, wake in a sweat, sweat through sheets, soaked bedding,
                change nightclothes, drenched at night, nocturnal diaphoresis, wake up dripping, pillow soaked,
                pyjamas wringing wet, pillow is damp, pillow is soaked, damp sheets at night, pyjamas are damp,
                wake drenched, sheets are soaked, drenching night sweats, soaks bedclothes]
            cues: [at night, overnight, in bed, while asleep, nocturnal, in my sleep, every night, most nights,
                soak the bed]
          cold_sweat:
            name: Cold sweat
            lay: Cold, clammy sweat
            ask: Is your skin cold and clammy with sweat?
            help: The skin is damp but feels cool.
            rate: 0.08
            phrases: [clammy, cold and clammy, clammy skin, cold and sweaty, pale and sweaty, grey and sweaty,
                cool and clammy, clamminess, cold sweats, cool moist skin, cold damp skin, cold perspiration,
                pale and diaphoretic, cool and diaphoretic, sweat pouring off, grey and sweating, grey and dripping,
                chest and dripping, pale and drenched, drenched in sweat and grey, ashen and sweaty,
                cool and moist skin]
            cues: [clammy, icy]
  run_down:
    kind: group
    name: Feeling run down
    rate: 0.17
    details:
      fatigue:
        name: Fatigue
        lay: Tiredness
        ask: Are you more tired than usual?
        help: Low energy that a normal night of sleep does not fix.
        rate: 0.6
        phrases: [tired, fatigued, exhausted, exhaustion, worn out, wiped out, drained, no energy, low energy,
            lack of energy, lacking energy, zero energy, knackered, shattered, weary, sluggish, tired all the time,
            tatt, always tired, washed out, run down, rundown, tire easily, dog tired, burnt out, burned out,
            decreased energy, less energy, no get up and go, tiredness, lassitude, zonked, pooped out, worn down,
            running on empty, no oomph, energy is gone, energy has dropped, poor energy, loss of energy,
            energy levels are down, flat battery, cream crackered, tuckered out, sapped, dragging myself around,
            drag myself out of bed, easy fatigability, easily fatigued, anergia, anergy, wears me out, tires me out,
            tires quickly, no pep, weariness, out of energy, not much energy, little energy, dead beat, out of steam,
            whacked out, easy tiredness, gets tired easily, lack of stamina, do not have the energy,
            not have much energy, no strength or energy, hardly get out of bed, not been active,
            decreased activity level, fatigability on exertion, loss of vitality, diminished stamina,
            easily exhausted, dead on my feet, collapse into bed, lethargy, asthenia, low stamina, easily fatigable,
            not have the energy, fatigability]
        details:
          fatigue_worse_after_exertion:
            name: Post-exertional malaise
            lay: Tiredness that flares for days after effort
            ask: Does a small effort leave {you|them} much worse for a day or more?
            help: The crash often starts the next day, and rest helps little.
            rate: 0.03
            applies: {min_age: 5}
            phrases: [post exertional fatigue, pem, crash after activity, crash after exercise,
                wiped out for days after, energy crashes, post exertional malaise, payback after activity,
                in bed for days after activity, crash next day, crash for days, boom and bust, floored for days,
                activity leaves her bedridden, activity leaves him bedridden, exhausted for days after activity]
            cues: [for days after, day after exercise, after minimal effort, crash, payback, takes days to recover,
                if I overdo it, small effort, much worse next day, for days after activity, day after exertion]
      malaise:
        name: Malaise
        lay: Feeling generally unwell
        ask: Do you feel generally unwell?
        help: Feeling ill all over, as at the start of flu.
        rate: 0.4
        phrases: [unwell, feel ill, feel poorly, feel rough, feel awful, feel terrible, feel rotten, feel lousy,
            feel crummy, feel rubbish, feel like crap, feel off, under the weather, off colour, off color,
            out of sorts, not feeling well, dont feel well, dont feel good, not feeling right, flu like,
            flu like symptoms, fluey, coming down with something, not myself, not himself, not herself, been ill,
            fell ill, feel crook, feel grotty, feel yucky, feel yuck, feel crappy, feel like garbage, feel ropey,
            feel blah, feel icky, not been well, not been right, not quite right, generally ill, not usual self,
            not normal self, poorly child, below par, flulike, influenza like symptoms, sense of illness,
            feel wretched, feel like rubbish, sick as a dog, not 100 percent, coryzal malaise, taken ill, feel grim,
            feel dreadful, general ill feeling, constitutional upset]
        details:
          feels_very_ill:
            name: Appears seriously unwell
            lay: Feeling far more ill than ever before
            ask: Do you feel or look seriously ill, far worse than with a usual bug?
            help: Too ill to do anything, in a way that is frightening.
            rate: 0.02
            flag: today
            simpler: Are you more ill than you have ever been?
            phrases: [never felt so ill, sickest ive ever been, seriously ill, seriously unwell,
                extremely unwell, looks very ill, looks very unwell, looks really sick, toxic appearing,
                toxic looking, ill appearing, gravely ill, never seen him so ill, never seen her so ill,
                critically ill, acutely ill appearing, appears toxic, desperately ill, deathly ill, never been so ill,
                moribund, never been sicker, sickest I have felt]
      general_weakness:
        name: Generalised weakness
        lay: Feeling weak all over
        ask: Do you feel weak all over?
        help: The whole body lacks strength, not just one arm or leg.
        rate: 0.25
        combine: [weak + body, weak + muscle]
        phrases: [weak, weakness, feel weak, general weakness, generalized weakness, no strength, feeble,
            whole body is weak, body weakness, weak as a kitten, lost my strength, prostration, debility, debilitated,
            no power in body, strength is gone, weak and wobbly, body feels heavy, limbs like lead, like a wet rag,
            lack of strength, frailer, enfeebled, body like jelly, generalized body weakness,
            hardly have enough strength, do not have the strength, generalised debility]
        details:
          cannot_stand:
            name: Unable to stand
            lay: Too weak to stand up
            ask: Are you too weak to stand or walk, when you normally can?
            help: Say no if you can get to the toilet as usual.
            rate: 0.015
            flag: emergency
            simpler: Are you too weak to stand up?
            applies: {min_age: 1.5}
            phrases: [too weak to stand, too weak to walk, too weak to get up, cant get up off the floor,
                unable to get up from the floor, too weak to sit up, off legs, cant stand up at all,
                too weak to get out of bed, cannot hold himself up, cannot hold myself up, crawl to the bathroom,
                too ill to stand, legs will not hold me, so weak I cannot stand, unable to stand unaided,
                too weak to move, cannot get up off the floor, cannot get him off the floor,
                on the floor and cannot get up, on the floor all night, so weak cannot get out of bed,
                too weak to get off, no strength to stand, not the strength to stand, collapses when tries to stand,
                fallen and cannot get up, lying on the floor for hours, on the floor cannot get up,
                cannot get off the floor, cannot get her off the floor, cannot even sit up,
                collapsed and cannot sit up, found on the floor cannot get up, found on floor unable to get up]
  low_temperature:
    name: Low body temperature
    lay: Very low body temperature
    ask: Is your temperature below 35 C (95 F), or is your chest cold to the touch?
    help: For a baby, say yes if it is below 36 C (96.8 F). Cold hands alone do not count.
    rate: 0.0005
    flag: emergency
    simpler: Is your whole body very cold?
    first_aid: warm_up
    phrases: [hypothermia, hypothermic, very low temperature, temperature is very low, abnormally cold,
        body is cold to touch, subnormal temperature, ice cold body, stone cold to touch, cold all over to touch,
        temperature below normal, low core temperature, low body temp, baby cold to touch, baby is stone cold,
        baby is ice cold, icy to touch, baby feels icy, body is icy, icy all over, cold and stopped shivering,
        icy and stopped shivering, found frozen, icy and drowsy, icy and confused]
  body_aches:
    name: Myalgia
    lay: Aching muscles all over
    ask: Do your muscles ache all over?
    help: A general ache in the arms, legs and back, as with flu.
    rate: 0.035
    applies: {min_age: 2}
    combine: [pain + muscle, pain + body]
    phrases: [body aches, body pain, muscle aches, muscle pain, aching muscles, sore muscles, muscle soreness, achy,
        achey, achiness, aching all over, aches and pains, sore all over, everything aches, everything hurts,
        whole body aches, whole body hurts, body hurts, body is sore, muscles hurt, muscles ache, muscles are sore,
        generalised aches, generalized aches, muscular pain, hit by a truck, hit by a ton of bricks, myalgias,
        hurt all over, pain all over, ache everywhere, aching limbs, limbs ache, aching from head to toe,
        every muscle hurts, flu aches, bodyache, bodyaches, general aches, arms and legs ache,
        feel like I got hit by a truck, feel like I have been run over, achy all over, stiff and sore all over,
        can hardly move after the gym, can barely move after the gym, like i have been hit by a bus]
  appetite_loss:
    name: Loss of appetite
    lay: Not feeling hungry
    ask: Have you lost your appetite?
    help: Eating much less than usual, or not wanting food.
    rate: 0.04
    combine: [loss + appetite]
    phrases: [no appetite, poor appetite, lost my appetite, appetite loss, decreased appetite, reduced appetite,
        low appetite, lack of appetite, little appetite, appetite is gone, appetite is poor, appetite is down,
        not hungry, off my food, off food, not eating, not eating much, not eating well, eating less, barely eating,
        hardly eating, wont eat, dont feel like eating, dont want to eat, cant face food, no interest in food,
        picking at food, refusing food, decreased oral intake, poor oral intake, anorexia, anorexic, no desire to eat,
        doesn't feel like eating, can't eat, gone off food, off his dinner, off meals, never hungry, no hunger,
        not fancy food, not fancy eating, cannot face eating, cannot stomach food, force myself to eat,
        barely touched food, hardly touches dinner, not touched food, leaves most of meal, pushes food away,
        refuses to eat, refusing meals, food does not appeal, not interested in eating, not interested in food,
        inappetence, hyporexia, reduced oral intake, poor po intake, decreased po intake, eating very little,
        eating like a bird, appetite has dropped, appetite is off, appetite vanished, off her tucker, eating poorly,
        stopped eating, not much appetite, put off food, zero appetite, reduced food intake, does not crave food,
        no craving for food, no desire for food, loss of desire to eat, lost interest in food, aversion to food,
        eats less than before, not eating like before, diminished desire for food, appetite is not like before,
        reluctant to eat, cannot face breakfast, cannot face dinner, cannot face lunch, poor intake, lack of hunger,
        dislike of food, distaste for food]
  weight_loss:
    name: Unintentional weight loss
    lay: Losing weight without trying
    ask: Have you lost weight without trying?
    help: About 3 kg (half a stone) or more, or clothes have become loose.
    rate: 0.006
    flag: soon
    simpler: Are you getting thinner without trying?
    combine: [loss + weight]
    phrases: [weight loss, losing weight, lost weight, lost some weight, lost a lot of weight, unexplained weight loss,
        weight is dropping, weight has dropped, weight falling off, getting thinner, clothes are loose,
        clothes are getting looser, lost a stone, dropped a dress size, wasting away, cachexia, cachectic, wt loss,
        lost kg, kg lighter, dropped kg, shed kg, dropping weight, shedding weight, lost stone, lost half a stone,
        trousers are loose, jeans are baggy, pants falling off, clothes hang off, clothes too big, tighten my belt,
        belt notches, skin and bone, gaunt, getting skinny, weight keeps falling, weight is down, weight melting off,
        looks thinner, dropped two sizes, clothes are baggy, weight coming off, dropped a stone in weight,
        dropped half a stone, clothes became loose, loosening of clothes, significant loss of body weight,
        lost several kilos, unintended reduction of weight, belt is looser, body became thinner, notches on the belt,
        belt has come in a notch, gone in a notch, had to tighten my belt, clothes are hanging off, become thinner,
        limbs are thinner, progressive emaciation, dwindling weight, become cachectic, loss of flesh,
        dropped a few pounds, inanition, clothes hang loosely, weight went down, became very thin, new holes in belt,
        tighten his belt, dropped 2 sizes, kilos lighter]
    details:
      weight_loss_despite_eating:
        name: Weight loss with preserved appetite
        lay: Losing weight despite eating well
        ask: Are you losing weight even though you eat as much as usual, or more?
        help: The appetite is normal or bigger.
        rate: 0.12
        phrases: [eating more but losing weight, losing weight despite eating, eat a lot but lose weight,
            weight loss despite good appetite, losing weight even though i eat, eating like a horse but losing weight,
            always hungry but losing weight]
        cues: [despite eating, good appetite, eating normally, eating more, even though i eat, increased appetite,
            eating loads, eating well, normal appetite, eating plenty, big appetite, eat like a horse,
            despite appetite, always hungry, eat loads]
  weight_gain:
    name: Weight gain
    lay: Putting on weight
    ask: Have you put on weight without eating more?
    help: Clothes or rings may have become tight.
    rate: 0.02
    phrases: [gaining weight, gained weight, put on weight, piling on weight, weight going up, getting heavier,
        getting fatter, cant lose weight, gained a lot of weight, gained some weight, piling on the pounds, gained kg,
        put on kg, weight creeping up, weight is up, increase in weight, packed on pounds, put on a stone,
        gained a stone, clothes are tight, clothes no longer fit, gone up a dress size, cannot shift weight,
        kg heavier, weight piling on, put on half a stone, wt gain, increasing adiposity, progressive obesity,
        centripetal adiposity, increase in body weight, difficulty losing weight, cannot lose weight]
  increased_appetite:
    name: Increased appetite
    lay: Feeling hungrier than usual
    ask: Are you much hungrier than usual?
    help: Hunger comes back soon after a meal.
    rate: 0.008
    phrases: [always hungry, hungry all the time, very hungry, really hungry, constantly hungry, ravenous, polyphagia,
        hyperphagia, excessive hunger, increased hunger, eating more than usual, bigger appetite, feel hungry, starving,
        hungrier, never full, insatiable appetite, voracious appetite, eating like a horse, huge appetite, famished,
        appetite is up, hunger pangs, constant hunger, excessive appetite, excessive eating]
  thirst:
    name: Excessive thirst
    lay: Feeling very thirsty
    ask: Are you much more thirsty than usual?
    help: Drinking a lot and still wanting more.
    rate: 0.012
    phrases: [thirsty, thirst, always thirsty, polydipsia, increased thirst, parched, cant quench my thirst,
        drinking water all the time, drinking loads of water, constantly drinking water, drinking more than usual,
        cant get enough water, drinking a lot of water, drinking lots of water, thirstier, unquenchable thirst,
        cannot stop drinking water, guzzling water, gulping water, drinking litres, drinking gallons,
        always drinking water, gasping for a drink, keeps asking for water, asking for drinks constantly,
        drinking excessively water, increased fluid intake, up at night to drink, downing water, craving water,
        drinking tons of water, drinking constantly water, drinks nonstop water, craves water, craves cold water,
        craves iced water, drinking constantly, drinks litres, drinks all the time, drinks copiously, asks for water,
        drinking large volumes, drinking large amounts of water, drinking large quantities of water,
        drinks large volumes of fluid, excessive fluid intake, excessive water intake, drinking loads and losing weight,
        increased water consumption, wakes to drink water]
  heat_intolerance:
    name: Heat intolerance
    lay: Always feeling too hot
    ask: Do you feel too hot when other people are comfortable?
    help: It has gone on for weeks, and is not a fever.
    rate: 0.008
    applies: {min_age: 5}
    phrases: [cant stand the heat, cant tolerate heat, always hot, hot all the time, sensitive to heat,
        intolerant of heat, overheat easily, always too warm, always feel hot, feel hot all the time,
        hot when others are cold, cannot cope with heat, cannot handle heat, cannot bear heat, hotter than everyone,
        warmer than others, always overheating, always need a fan, prefers cold weather, heat bothers me,
        heat sensitivity, always boiling, hot while others are comfortable, intolerance to hot weather,
        cannot withstand heat, dislikes hot weather, cannot tolerate hot weather, prefers cold environment,
        keeps the air conditioner on, cannot tolerate warm weather, throws off the covers]
  cold_intolerance:
    name: Cold intolerance
    lay: Always feeling cold
    ask: Do you feel cold when other people are comfortable?
    help: It has gone on for weeks, and you need extra layers.
    rate: 0.012
    applies: {min_age: 5}
    phrases: [cant stand the cold, cant tolerate cold, always cold, cold all the time, sensitivity to cold,
        intolerant of cold, always freezing, always feel cold, feel cold all the time, feel colder than others,
        feels cold when others, colder than everyone, cannot cope with cold weather, cannot bear the cold,
        always chilly, never warm, need extra layers, jumper in summer, sweater in summer, cold even in warm weather,
        heating turned up, freezing all the time, cold when everyone else is warm, cold when others are hot,
        cold when others are warm, cold while others are comfortable, intolerance to cold weather,
        cannot withstand cold, dislikes cold weather, prefers warm weather, wears more clothes than others,
        sensitive to cold weather, more sensitive to the cold, sweater when others are comfortable,
        cold when others are comfortable, wears extra layers, sensitivity to cold weather, wears a sweater when others,
        needs extra blankets, sensitive to low temperatures]
  hot_flushes:
    name: Vasomotor flushes
    lay: Hot flushes
    ask: Do you get sudden waves of heat?
    help: Heat spreads over the face, neck and chest for a few minutes.
    rate: 0.01
    applies: {min_age: 12}
    phrases: [hot flashes, hot flush, waves of heat, sudden heat, vasomotor symptoms, hot spells, rush of heat,
        hot flash, surges of heat, heat rises up, flushes of heat, heat washes over, suddenly boiling,
        menopausal flushes, hot sweats, flashes of heat, episodes of feeling very hot, episodes of feeling hot,
        attacks of hotness, episodes of hotness, bouts of heat, sudden sensation of heat, sudden warmth in face,
        heat waves in body, hot flushing, episodes of intense heat, sudden feeling of warmth, coming over all hot,
        come over all hot, power surges, go red and boiling, go bright red and boiling, tropical moments,
        sudden heat in the face, warmth rising to face, heat rising to face]
  facial_flushing:
    name: Facial flushing
    lay: Red, flushed face
    ask: Does your face go red and hot?
    help: On darker skin it may feel warm more than look red.
    rate: 0.01
    region: head
    combine: [red + face]
    phrases: [flushed, flushing, flushed face, flushed cheeks, face goes red, red in the face, blushing,
        face turns red, face feels hot, rosy cheeks, go beetroot, face flushes, blush easily, face burns up,
        cheeks go hot, red as a tomato, flushed appearance, malar flush, suffusion of face, facial suffusion,
        red flushes]
  ruddy_face:
    name: Facial plethora
    lay: A face that stays deep red
    ask: Does your face stay a deep red or purple colour?
    help: It is there all the time, not in flushes.
    rate: 0.003
    region: head
    applies: {min_age: 12}
    phrases: [ruddy complexion, plethoric, ruddy face, facial plethora, florid complexion, plethora of face,
        ruddy cheeks, ruddiness, plum coloured cheeks, purplish cheeks, plethora]
  salt_craving:
    name: Salt craving
    lay: Craving salty food
    ask: Do you crave salt or salty food?
    help: A strong new urge for salt.
    rate: 0.002
    applies: {min_age: 3}
    phrases: [craving salt, want salty food, cravings for salt, salt hunger, need salty things, crave salty snacks,
        salt on everything, craving pickles, craves salty food, licking salt, desire for salt, drinks brine,
        drinks pickle juice, eats salt by itself, adds salt to everything, eats salt from the shaker,
        predilection for salty food, preference for salty food, appetite for salt]
  pallor:
    name: Pallor
    lay: Looking pale
    ask: Do you look paler than usual?
    help: On darker skin, check the palms, gums and inside the eyelids.
    rate: 0.015
    region: skin
    phrases: [pale, pale skin, paler than usual, pasty, peaky, ashen, white as a sheet, white as a ghost, lost colour,
        looks grey, looks gray, went white, pallid, pale conjunctivae, conjunctival pallor, colour drained, paleness,
        paler, no colour in face, colour gone from face, drained of colour, sallow, wan, ghostly white, deathly white,
        gone grey, went grey, grey in the face, white in the face, chalky white face, pale gums, pale inner eyelids,
        greyish complexion, turned white as chalk, no colour in cheeks, pale looking, looks pale, paleness of face,
        pale conjunctiva, pale complexion, skin pallor, looks so washed out, looking washed out today,
        blanching of face, facial blanching]
  mottled_skin:
    name: Mottled skin
    lay: Cold, blotchy, grey or purple skin
    ask: Has your skin turned cold and blotchy, with grey or purple marbling?
    help: Say yes if this is new and came with feeling ill. A red rash does not count.
    rate: 0.0004
    flag: ambulance
    simpler: Is your skin cold, with grey or purple patches?
    first_aid: shock
    region: skin
    phrases: [mottled, mottling, marbled skin, skin is mottled, blotchy and cold, purple blotchy skin,
        grey and blotchy, marbling of skin, lacy purple skin, cutis marmorata, blotchy purple legs,
        skin looks marbled, blotchy blue skin, dusky blotchy skin, blotchy and purple, purple and blotchy,
        legs like marble, skin like marble, cold and blotchy, purple and marbled, skin is marbled, knees gone purple,
        legs look marbled, blotchy and purple and cold, lacy purple pattern, knees blotchy and cold,
        knees blotchy and hands cold]
    combine: [blotchy + purple, blotchy + blue, blotchy + grey, lacy + purple, patchy + blue + skin]
  cold_hands_feet:
    name: Cold extremities
    lay: Cold hands and feet
    ask: Are your hands and feet unusually cold?
    help: Both sides feel cold, even when the body is warm.
    rate: 0.015
    phrases: [cold hands, cold feet, hands and feet are cold, cool peripheries, cold peripheries, cool extremities,
        icy hands, freezing hands and feet, hands are cold, feet are cold, icy feet, freezing feet, freezing hands,
        feet like ice, hands like ice, cold extremities, cold fingers and toes, cool hands, peripherally cool,
        peripherally shut down, feet cold and white in winter, hands white and cold in winter, acrocyanosis,
        coldness of feet]
  blue_lips:
    name: Central cyanosis
    lay: Blue or grey lips or face
    ask: Have your lips, tongue or face turned blue or grey?
    help: On darker skin, look at the gums and tongue.
    rate: 0.0003
    flag: ambulance
    simpler: Are your lips blue or grey?
    first_aid: breathing
    region: mouth
    phrases: [blue lips, lips are blue, lips turned blue, lips going blue, lips look blue, bluish lips, cyanosis,
        cyanotic, cyanosed, blue around the mouth, blue around the lips, blue in the face, face turned blue,
        grey lips, purple lips, blue tongue, he turned blue, she turned blue, baby turned blue, dusky lips,
        lips tinged blue, bluish around mouth, circumoral cyanosis, perioral cyanosis, bluish face, bluish tongue,
        dusky face, lips greyish, purplish lips, blueish lips, blue spells, baby going blue, child going blue,
        face going blue, blue episode, blue spell, cyanotic episode, dusky episode, son is blue, daughter is blue,
        baby is grey, baby gone blue, baby went blue, going purple in the face, going blue round the mouth,
        gone blue and floppy, going blue and not breathing, going blue in the face, gone a funny blue colour,
        face turning purple, dusky round the mouth, dusky around the mouth, blue round the mouth,
        grey round the mouth, blue and gurgling, person turning blue, face turning blue, face gone blue,
        baby turning blue, blue and not moving, lips are dusky, baby is blue, looks dusky, dusky baby, dusky colour]
    combine: [blue + lip, blue + mouth, blue + face]
  turning_blue_when_upset:
    name: Breath-holding episode
    lay: Holding the breath when crying or hurt
    ask: Do you hold your breath when crying or hurt?
    help: A small child cries, goes silent, then turns pale or blue for under a minute.
    rate: 0.002
    region: mouth
    applies: {max_age: 7}
    phrases: [breath holding, holds breath when crying, holds breath in a tantrum, holds breath until blue,
        holds breath when upset, cries then stops breathing, holds breath when angry, cries and turns blue,
        tet spells, turns blue when crying, squats after playing, becomes blue during feeding]
  jaundice:
    name: Jaundice
    lay: Yellow skin or eyes
    ask: Have your skin or the whites of your eyes turned yellow?
    help: It is easiest to see in the eyes, in daylight.
    rate: 0.0007
    flag: today
    simpler: Are your eyes or skin yellow?
    region: skin
    combine: [yellow + skin, yellow + eye]
    phrases: [jaundiced, yellow skin, yellow eyes, eyes are yellow, skin is yellow, eyes look yellow,
        skin looks yellow, yellowing of the skin, yellowing of the eyes, yellowish skin, yellowish eyes,
        eyes turned yellow, skin turned yellow, baby looks yellow, yellow tinge, icterus, icteric, scleral icterus,
        is yellow all over, yellow sclera, yellow sclerae, yellow complexion, whites of eyes yellow, yellow baby,
        he looks yellow, she looks yellow, I look yellow, newborn looks yellow, day old looks yellow,
        week old looks yellow, yellow face, yellow tint, yellow hue, yellowish discoloration of sclera,
        yellowish discoloration of skin, yellowish tinge, yellowing of sclera, icteric sclera,
        yellow coloration of eyes, lemon tinge, lemon yellow skin, lemon tint, yellowish discoloration,
        yellow down to his feet, yellow down to her feet, yellow down to the legs, eyes lemon coloured,
        lemon tinge to eyes, yellow from head to toe, turned yellow]
    details:
      jaundice_first_day:
        name: Jaundice within 24 hours of birth
        lay: Yellow skin in the first day of life
        ask: Did the yellow colour start in the first day of life?
        help: This means within 24 hours of birth.
        rate: 0.03
        applies: {max_age: 1}
        phrases: [born jaundiced, jaundiced at birth]
        cues: [first day of life, within 24 hours of birth, first 24 hours, hours after birth, day he was born,
            day she was born, since birth, 12 hours old]
      jaundice_comes_and_goes:
        name: Intermittent jaundice
        lay: Mild yellowing that comes and goes
        ask: Does the yellow colour come and go?
        help: It may show with illness, stress or missed meals.
        rate: 0.05
        phrases: [recurrent jaundice, episodes of jaundice, episodic jaundice, recurrent icterus, bouts of jaundice]
        cues: [comes and goes, on and off, when fasting, when run down, when stressed, when ill, skip meals,
            intermittent, episodes, when tired, during exams, during viral illnesses, during illness, episodic]
  swollen_glands:
    name: Lymphadenopathy
    lay: Swollen glands
    ask: Do you have swollen glands?
    help: Lumps like peas or beans in the neck, armpits or groin.
    rate: 0.015
    combine: [swelling + gland, lump + gland]
    phrases: [swollen lymph nodes, enlarged lymph nodes, enlarged glands, glands are up, glands are swollen,
        lymph nodes are swollen, swollen nodes, enlarged nodes, adenopathy, swollen lymph glands, raised glands,
        palpable nodes, lymphadenopathy, big glands, glands sticking out, palpable lymph nodes, shotty nodes,
        prominent nodes, glands like golf balls, glands have come up, lymphadenitis, adenopathies, adenomegaly,
        enlarged lymphatic glands, lymph nodes enlargement, kernels in neck]
    details:
      swollen_glands_neck:
        name: Cervical lymphadenopathy
        lay: Swollen glands in the neck
        ask: Are the swollen glands in your neck?
        help: Feel under the jaw, behind the ears and down the sides of the neck.
        rate: 0.65
        region: throat
        combine: [swelling + gland + neck]
        phrases: [swollen neck glands, neck glands are swollen, cervical adenopathy, cervical nodes,
            swollen lymph nodes in my neck, glands in my neck, neck glands, cervical lymphadenopathy,
            submandibular nodes, submandibular lymphadenopathy, jugulodigastric nodes, glands under jaw,
            throat glands, cervical lymph nodes, neck nodes, cervical lymphadenitis, cervical lad, rubbery neck lumps,
            multiple neck lumps, neck lumps on both sides, nontender cervical lymphadenopathy,
            painless cervical lymphadenopathy, pea under my jaw, tender pea under my jaw, pea sized gland,
            marble under my jaw]
        cues: [neck, under the jaw, throat, behind the ears, cervical, occipital, submandibular, submental,
            under chin, side of neck, jaw]
        kind_of: neck_lump
      swollen_glands_armpit:
        name: Axillary lymphadenopathy
        lay: Swollen glands in the armpit
        ask: Are the swollen glands in your armpit?
        help: Feel high up in each armpit.
        rate: 0.08
        region: arms
        combine: [swelling + gland + armpit, lump + armpit]
        phrases: [axillary nodes, axillary adenopathy, armpit glands, swollen lymph nodes in my armpit,
            glands under my arm, axillary lymphadenopathy, lump under arm, nodes in armpit, underarm glands]
        cues: [armpit, underarm, under the arm, axilla, axillary, under arms]
      swollen_glands_groin:
        name: Inguinal lymphadenopathy
        lay: Swollen glands in the groin
        ask: Are the swollen glands in your groin?
        help: Feel along the crease at the top of each leg.
        rate: 0.08
        region: pelvis
        combine: [swelling + gland + groin]
        phrases: [inguinal nodes, inguinal adenopathy, groin glands, swollen lymph nodes in my groin,
            glands in my groin, inguinal lymphadenopathy, buboes, bubo, nodes in groin]
        cues: [groin, inguinal, top of the leg, femoral, crotch, bikini line]
      swollen_glands_widespread:
        name: Generalised lymphadenopathy
        lay: Swollen glands in several parts of the body
        ask: Are glands swollen in more than one part of your body?
        help: For example, in both the neck and the armpits.
        rate: 0.04
        phrases: [generalized lymphadenopathy, swollen glands everywhere, swollen glands all over,
            diffuse lymphadenopathy, widespread lymphadenopathy, glands in neck and groin, glands in neck and armpits,
            multiple enlarged nodes, lumps in armpits and groins, lumps in neck and armpits]
        cues: [everywhere, all over, several places, widespread, generalised, neck and groin, armpits and groin,
            multiple sites, neck and armpits]
      swollen_glands_tender:
        name: Tender lymphadenopathy
        lay: Swollen glands that are sore to touch
        ask: Are the glands sore to touch?
        help: Press on them gently.
        rate: 0.45
        combine: [pain + gland]
        phrases: [tender glands, sore glands, painful glands, tender lymph nodes, painful lymph nodes, tender nodes,
            glands hurt, tender lymphadenopathy, tender adenopathy, painful lymphadenopathy]
        cues: [tender, sore, painful, hurt, sore to touch, aching, sensitive]
      swollen_glands_hard_fixed:
        name: Hard or fixed lymph nodes
        lay: Swollen glands that are hard or do not move
        ask: Do the glands feel hard, or stuck in place?
        help: They are often painless and keep growing.
        rate: 0.02
        phrases: [hard lymph node, fixed lymph node, matted nodes, rubbery nodes, hard gland,
            painless lymphadenopathy, firm nodes, stony nodes, immobile node]
        cues: [hard, fixed, rubbery, firm, matted, painless, doesnt move, immobile, rock hard, stuck, non mobile,
            stony, non tender]
      swollen_glands_above_collarbone:
        name: Supraclavicular lymphadenopathy
        lay: A swollen gland just above the collarbone
        ask: Is there a swollen gland just above your collarbone?
        help: Feel in the hollow at the base of the neck.
        rate: 0.01
        phrases: [supraclavicular node, lump above collarbone, virchow node, supraclavicular lymphadenopathy,
            gland above collarbone, lump above clavicle, supraclavicular mass, supraclavicular fullness,
            fullness in supraclavicular fossa, lump in supraclavicular fossa, swelling in supraclavicular fossa,
            supraclavicular swelling]
        cues: [collarbone, supraclavicular, clavicle, collar bone]
      swollen_glands_behind_ears:
        name: Postauricular or occipital lymphadenopathy
        lay: Swollen glands behind the ears or back of the head
        ask: Are the glands behind your ears or at the back of your head?
        help: They feel like small peas under the skin.
        rate: 0.06
        phrases: [postauricular nodes, occipital nodes, posterior auricular lymphadenopathy,
            postauricular lymphadenopathy, suboccipital nodes, retroauricular nodes, glands behind ears,
            occipital lymphadenopathy]
        cues: [behind ears, back of head, occipital, postauricular, suboccipital, retroauricular, base of skull]
      swollen_glands_persistent:
        name: Persistent lymphadenopathy
        lay: Glands swollen for over three weeks
        ask: Have the glands been swollen for over three weeks?
        help: They have stayed the same size or grown.
        rate: 0.06
        phrases: [glands will not go down]
        cues: [for weeks, for months, not going down, persistent, for a month, six weeks, two months, not shrinking,
            still there, keeps growing]
  easy_bruising:
    name: Easy bruising
    lay: Bruising for little or no reason
    ask: Do you get bruises for little or no reason?
    help: Many or large bruises, with no knock to explain them.
    rate: 0.005
    region: skin
    phrases: [bruise easily, unexplained bruises, bruises for no reason, random bruises, bruises all over,
        covered in bruises, spontaneous bruising, bruising more than usual, bruises appearing, bruise like a peach,
        bruises from nowhere, bruises I cannot explain, bruises without injury, bruise at slightest touch,
        lots of bruises, multiple bruises, easy bruisability, scattered ecchymoses, bruises keep appearing,
        mystery bruises, bruising without trauma, excessive bruising, bruises without knocking, bruise at a touch,
        big bruises, large bruises, lumpy bruises, spontaneous contusions, unexplained ecchymoses,
        spontaneous ecchymoses, multiple ecchymoses, unexplained contusions, spontaneous haematomas,
        bruising after trivial trauma, bruises readily, bruises with minimal trauma, thin fragile skin,
        bruising tendency, bruises after minor trauma, blue marks without trauma, bruisability, unexplained blue marks]
  bleeding_easily:
    name: Bleeding tendency
    lay: Bleeding easily or for a long time
    ask: Do you bleed more easily or for longer than usual?
    help: Small cuts keep oozing, or there is bleeding from several places.
    rate: 0.002
    phrases: [bleed easily, easy bleeding, prolonged bleeding, unusual bleeding, cuts take ages to stop bleeding,
        bleeding diathesis, bleed for a long time, cuts bleed for ages, slow to clot, blood will not clot,
        bleeding tendency, bled heavily after extraction, oozing from puncture sites, excessive bleeding after dental,
        small cuts bleed a lot, mucosal bleeding, abnormal bleeding, excessive bleeding, prolonged oozing,
        bled for days, blood filled blisters in mouth, wet purpura, haemorrhagic bullae in mouth, protracted oozing,
        persistent oozing, protracted bleeding, bleeding after circumcision, oozing from venepuncture sites,
        haemorrhagic tendency, oozed for days, bled for days after extraction, needed repacking,
        bled heavily after tooth out, bleeds for long after minor cuts, cuts ooze for hours, cuts bleed for a long time,
        persistent bleeding after trauma]
  general_swelling:
    name: Generalised oedema
    lay: Puffy or swollen all over
    ask: Is your body puffy or swollen all over?
    help: Such as the face, hands and legs together.
    rate: 0.002
    combine: [swelling + body]
    phrases: [swollen all over, puffy all over, anasarca, generalized edema, fluid retention, water retention,
        retaining water, whole body is swollen, body swelling, holding water, waterlogged, fluid overload,
        retaining fluid, becoming puffy, whole body swelling, generalized puffiness, swelling of the whole body]
  swollen_neck_veins:
    name: Distended neck and chest wall veins
    lay: Bulging veins on the neck or chest
    ask: Do the veins on your neck or chest bulge?
    help: They stand out even when you sit up and rest.
    rate: 0.001
    region: chest
    phrases: [bulging neck veins, dilated chest veins, veins sticking out on chest, collateral veins on chest,
        neck veins stick out, prominent neck veins, engorged neck veins, prominent veins on chest, neck veins popping]
  daytime_sleepiness:
    name: Daytime sleepiness
    lay: Dozing off in the daytime
    ask: Do you often doze off in the daytime?
    help: It has gone on for weeks, and you wake easily.
    rate: 0.02
    applies: {min_age: 4}
    phrases: [sleepy during the day, falling asleep during the day, nodding off, dozing off, daytime somnolence,
        hypersomnia, always sleepy, sleepy all the time, sleeping too much, falling asleep at work,
        falling asleep at the wheel, need naps, cannot stay awake in day, fall asleep at desk, fall asleep driving,
        fall asleep in meetings, fall asleep in class, fall asleep watching tv, drop off in the day, napping all day,
        naps every afternoon, hypersomnolence, oversleeping, sleep all day, sleeping more than usual,
        cannot keep eyes open at work, daytime drowsiness, doze during day, sleeping a lot, sleepiness,
        excessive sleep, daytime sleepiness, excessive sleepiness, excessive somnolence, tendency to fall asleep,
        tendency to sleep, falls asleep easily, falls asleep while reading, falls asleep sitting,
        sleeps during lectures, sleeps at work, cannot resist sleep, sleepy at daytime, falls asleep in daytime,
        dozes easily, yawning all day, yawning all afternoon, struggles to stay awake in meetings]
  unrefreshing_sleep:
    name: Non-restorative sleep
    lay: Waking unrefreshed
    ask: Do you wake up unrefreshed, even after a full night?
    help: It feels as if you have not slept.
    rate: 0.06
    applies: {min_age: 5}
    phrases: [unrefreshing sleep, wake up tired, wake up exhausted, never feel rested, non restorative sleep,
        nonrestorative sleep, unrefreshed, sleep does not refresh, tired however much I sleep, tired after full night,
        tired despite sleeping, not rested, wake up shattered, tired no matter how much sleep, never feels refreshed]
  snoring:
    name: Snoring
    lay: Loud snoring
    ask: Do you snore loudly?
    help: Someone who sleeps nearby may know best.
    rate: 0.04
    region: throat
    phrases: [snore, snorer, snores loudly, heavy snoring, snorting in sleep, snorts at night, saws logs,
        noisy sleeper, snores like a train, stertor, stertorous breathing, noisy breathing during sleep]
    details:
      breathing_pauses_asleep:
        name: Witnessed sleep apnoeas
        lay: Snoring with pauses in breathing
        ask: Has anyone seen your breathing pause while you snore?
        help: The pause ends with a gasp or snort.
        rate: 0.08
        phrases: [stop breathing in my sleep, stops breathing at night, stops breathing while asleep,
            stops breathing during sleep, witnessed apnoea, witnessed apnea, gasping in my sleep, choking in my sleep,
            apnoeas during sleep, pauses in breathing at night, breathing stops in sleep, holds breath in sleep,
            wake up choking, snort myself awake, nocturnal choking, witnessed apnoeas, gasps at night,
            nocturnal gasping, gasping and snorting, apnoeic spells in sleep, snort and gasp, snore and gasp,
            gasp in my sleep, snorts and chokes, cessation of breathing during sleep, apneic episodes during sleep,
            sleep apnea, pauses in breathing while sleeping]
        cues: [pauses, gasps, stops breathing, stop breathing, chokes, goes quiet, apnoeas]
  reduced_mobility:
    name: Reduced mobility
    lay: Finding it harder to get about
    ask: Is it harder than usual to get about?
    help: Needing more help to walk, wash or dress.
    rate: 0.012
    applies: {min_age: 3}
    phrases: [less mobile, poor mobility, decreased mobility, struggling to get around, trouble getting around,
        functional decline, cant get about, not coping at home, barely getting around,
        unsteady getting about now needs frame, needs help walking, mobility has declined, mobility is worse,
        stuck in chair, not getting about, needs help to transfer, mobility problems, declining mobility,
        difficulty dressing, difficulty with activities of daily living]
  recurrent_falls:
    name: Recurrent falls
    lay: Falling again and again
    ask: Have you fallen more than once in recent months?
    help: Do not count falls during sport or play.
    rate: 0.004
    applies: {min_age: 3}
    phrases: [keep falling, frequent falls, repeated falls, several falls, multiple falls, falling a lot,
        falling more often, keeps falling over, fallen twice, fallen three times, fallen several times, two falls,
        three falls, few falls, falls frequently, another fall, series of falls, keeps tumbling, tendency to fall,
        falls]
  frequent_infections:
    name: Recurrent infections
    lay: Getting one infection after another
    ask: Do you get more infections than usual?
    help: Such as repeated boils, thrush or chest infections.
    rate: 0.008
    phrases: [frequent infections, keep getting infections, repeated infections, always getting sick, keep getting ill,
        catch everything, constant infections, keep getting thrush, recurrent thrush, recurrent yeast infections,
        one infection after another, recurrent infections, always ill, constantly sick with colds, catch every bug,
        back to back infections, recurrent pneumonia, recurrent chest infections, recurrent sinopulmonary infections,
        prone to infections, frequent colds, picks up every bug, repeated courses of antibiotics,
        repeated chest infections, several chest infections, three chest infections, twice treated for pneumonia,
        several episodes of pneumonia, multiple episodes of pneumonia, antibiotics several times a year,
        antibiotics times a year, antibiotics every winter, antibiotics every few months, catches infections easily,
        recurrent respiratory infections, multiple admissions for pneumonia, recurrent candidiasis,
        recurrent bacterial infections, recurrent candida infections, recurrent fungal infections,
        recurrent opportunistic infections, recurrent viral infections, recurrent skin infections,
        recurrent staphylococcal infections]
  slow_healing:
    name: Poor wound healing
    lay: Cuts that are slow to heal
    ask: Do cuts or sores take a long time to heal?
    help: Small cuts are still open after two weeks.
    rate: 0.004
    region: skin
    phrases: [slow healing, slow to heal, cuts dont heal, cuts take ages to heal, wounds heal slowly, delayed healing,
        cuts take longer to heal, slow healing cuts, slow healing wounds, poor wound healing, cuts take weeks to heal,
        scratches take forever to heal, takes ages to heal, heal slowly, impaired wound healing, wounds take forever,
        not healing well, wound does not want to heal, will not heal, delayed wound healing, wounds take long to heal,
        cut is not healing]
  pica:
    name: Pica
    lay: Craving ice or things that are not food
    ask: Do you crave ice, or things that are not food?
    help: Such as soil, chalk or paper.
    rate: 0.001
    applies: {min_age: 1}
    phrases: [craving ice, chewing ice, eating ice cubes, eating dirt, eating soil, eating chalk, eating clay,
        pagophagia, eating paint chips, crunching ice, eats paper constantly, craving dirt, craving chalk,
        craving clay, eating cornstarch, geophagia, eating plaster, eating ice constantly, crunches ice,
        eats ice cubes, crunches ice cubes, craves non food items]
  round_face_central_weight:
    name: Cushingoid appearance
    lay: Rounder face and belly with thin limbs
    ask: Have your face and belly grown rounder while your limbs stay thin?
    help: There may be a pad of fat at the base of the neck.
    rate: 0.001
    phrases: [moon face, moon facies, buffalo hump, cushingoid, face has got rounder, truncal obesity,
        hump on my upper back, central obesity with thin limbs, moon shaped face, dorsocervical fat pad,
        supraclavicular fat pads, centripetal obesity, fat pad on neck, face is fuller, facial rounding,
        face looks rounder, rounded face, face is round and puffy, thin limbs with big abdomen]
  enlarging_hands_feet:
    name: Acral enlargement
    lay: Hands and feet growing bigger
    ask: Have your hands or feet grown bigger as an adult?
    help: Rings or shoes no longer fit, and the jaw may look larger.
    rate: 0.0004
    applies: {min_age: 18}
    phrases: [hands getting bigger, feet getting bigger, shoe size has increased, gone up a shoe size,
        ring size has increased, coarse facial features, jaw getting bigger, need bigger shoes, feet have grown,
        hands have grown, spade like hands, prognathism, frontal bossing, glove size increased, hat size increased,
        features coarsening, ring cut off, shoe size gone up, boots two sizes up, shoes two sizes bigger,
        bigger shoe size, protruding jaw, gaps between teeth widening, gloves no longer fit,
        gloves and shoes no longer fit, ring size increased]
  bone_pain:
    name: Bone pain
    lay: Deep pain in the bones
    ask: Do you have a deep pain in your bones?
    help: It feels deeper than the muscles, and is not in a joint.
    rate: 0.005
    applies: {min_age: 2}
    combine: [pain + bone]
    phrases: [bones ache, aching bones, bones hurt, pain in my bones, bony pain, deep bone ache, sore bones, ostealgia,
        skeletal pain, ache deep in bone, bones feel sore, pain in femur, pain in tibia, pain in humerus]
    details:
      bone_pain_at_night:
        name: Nocturnal bone pain
        lay: Bone pain that is worse at night
        ask: Does the bone pain wake {you|them} at night?
        help: Rest does not ease it.
        rate: 0.12
        phrases: [bone pain at night, bones ache at night, night bone pain, bone pain wakes me, bones hurt at night]
        cues: [at night, wakes me, in bed, at rest, wakes him, wakes her, keeps me awake, from sleep, overnight,
            wakes him at night, wakes her at night]
  getting_worse_quickly:
    name: Rapid deterioration
    lay: Getting worse quickly
    ask: Are you getting worse by the hour?
    help: Clearly worse now than a few hours ago.
    rate: 0.03
    phrases: [getting worse fast, rapidly worsening, worsening rapidly, getting rapidly worse, going downhill fast,
        worse by the hour, worse by the minute, quickly getting worse, rapidly progressing, going downhill,
        rapid deterioration, rapidly deteriorated, worse every hour, worsening fast, escalating quickly,
        progressing fast, declining rapidly, quickly worsened, fulminant course, worse and worse by the hour,
        gone downhill quickly, deteriorating quickly, deteriorating fast]
  symptoms_recurrent:
    name: Recurrent episodes
    lay: The same problem has happened before
    ask: Have you had this same problem before?
    help: It cleared up in between.
    rate: 0.15
    phrases: [had this before, happened before, keeps coming back, keeps happening, similar episodes, previous episodes,
        not the first time, same as last time, flare up, recurring problem, repeated episodes, same thing before,
        same thing happened, similar attacks, prior episodes, previous attacks, third time this year,
        second time this year, happens every few months, happened twice, similar symptoms before, recurrent episodes,
        recurrent attacks, comes back every few, happens again and again, same as before,
        experienced this multiple times, experienced this before, multiple times before, many times before,
        several times before, similar attack, similar complaint before, similar condition before,
        similar symptoms last year, similar episode in the past, same complaint previously, same problem before,
        previous similar attacks, history of similar attacks, frequent attacks, repeated attacks, on and off for years,
        frequency of attacks, frequency of episodes, third episode this year, several episodes over the past year,
        similar but milder episode, relapsing and remitting, has happened several times, third attack, fourth attack,
        second attack, similar attacks before, previous bouts, second such attack, third such attack,
        fourth such attack, second such episode, third such episode]
  symptoms_seasonal:
    name: Seasonal pattern
    lay: Symptoms at the same time each year
    ask: Does this happen at the same time each year?
    help: For example, each spring or each winter.
    rate: 0.02
    applies: {min_age: 2}
    phrases: [every spring, every summer, every winter, every autumn, seasonal, same time every year,
        this time of year, each spring, in the springtime, every fall, each summer, each winter, each autumn,
        pollen season, high pollen, pollen count, every year around, during spring, allergy season, spring and summer,
        same time each year, worse in the winter months]
  symptoms_better_away_from_work:
    name: Work-related symptom pattern
    lay: Symptoms that ease on days away from work
    ask: Do the symptoms ease on days away from work?
    help: Think of weekends and holidays.
    rate: 0.015
    applies: {min_age: 16}
    phrases: [better at weekends, better on holiday, better on vacation, better on days off, better away from work,
        worse at work, clears up on holiday, fine at weekends, worse on workdays, goes away on vacation,
        better when off work, worse during work week]
  symptoms_worse_with_stress:
    name: Stress-related symptom pattern
    lay: Symptoms that get worse with stress
    ask: Do the symptoms get worse when you are stressed?
    help: Such as before a test, or after a row.
    rate: 0.07
    applies: {min_age: 3}
    phrases: [worse with stress, worse when stressed, worse when anxious, brought on by stress, triggered by stress,
        stress makes it worse, flares with stress, stress sets it off, stress related, worse under pressure,
        stress triggers it, worse before exams, flares when stressed, worse when nervous, stress brings it on,
        worse at examination time, worse during exams, worse with emotional upset, worse when upset,
        flares before examinations, worse in exam periods, related to emotional upset]
  symptoms_soon_after_eating:
    name: Immediate postprandial reaction
    lay: Feeling ill within an hour of eating
    ask: Did this start within an hour of eating?
    help: Such as flushing, a rash, sweating or feeling faint.
    rate: 0.015
    phrases: [minutes after eating, shortly after eating, straight after eating, soon after a meal,
        immediately after eating, right after eating, just after eating, within minutes of eating,
        half an hour after eating, as soon as I ate, moments after eating]
  symptoms_eased_by_sugar:
    name: Symptoms relieved by glucose
    lay: Feeling better soon after sugar
    ask: Do you feel better soon after having something sweet?
    help: Shaking, sweating or muddle clears within about 15 minutes.
    rate: 0.005
    phrases: [better after sugar, better after juice, better after something sweet, relieved by glucose,
        better after sweets, better after a snack, better after candy, resolves with glucose, juice helps,
        sugar helps, better after lucozade, better with dextrose, goes after something sugary, biscuits fix it,
        eating fixes it, snack fixes it, settles with a sweet drink]
  symptoms_during_travel:
    name: Motion-provoked symptoms
    asked_from: 2
    lay: Feeling ill in a moving car, boat or plane
    ask: Does it come on while you ride in a car, boat or plane?
    help: It eases once the ride stops.
    rate: 0.004
    phrases: [car sick, carsick, seasick, sea sick, travel sick, airsick, sick in the car, motion sick, sick on boats,
        sick on the ferry, queasy in car, sick on the bus, sick on car journeys, sick on long drives, nauseous in car,
        reading in the car, back seat of the car, on winding roads, on the ferry, on car rides, on long drives,
        windy roads, winding roads]
  symptoms_since_birth:
    name: Congenital onset
    lay: A problem there since birth
    ask: Has this been there since birth or the first weeks of life?
    help: It may have become clearer with time.
    rate: 0.004
    phrases: [from birth, born with it, present at birth, since he was born, since she was born, since I was born,
        noted at birth, there since birth, born that way]
  no_symptoms:
    name: Asymptomatic presentation
    reassuring: true
    asked: false
    lay: Feeling well, with only a reading or test to ask about
    ask: Do you feel well, and only want to ask about a reading or test?
    help: It was found by chance or at a check-up.
    rate: 0.003
    phrases: [asymptomatic, incidental finding, found at a check up, found on routine screening,
        picked up on routine bloods, feel completely well, no symptoms at all, incidentally found,
        routine check found, symptom free, feel perfectly fine, check up, routine check, abnormal blood tests,
        abnormal test result]
  dehydration:
    kind: group
    name: Signs of fluid loss
    rate: 0.025
    details:
      dry_mouth:
        name: Dry mouth
        lay: Dry mouth or tongue
        ask: Is your mouth dry?
        help: The tongue feels sticky and there is little spit.
        rate: 0.6
        region: mouth
        combine: [dry + mouth, dry + tongue]
        phrases: [mouth is dry, mouth feels dry, dry tongue, cotton mouth, cottonmouth, xerostomia,
            dry mucous membranes, sticky mouth, no saliva, dehydrated, dehydration, mouth like sandpaper,
            mouth like a desert, mouth like cotton, parched mouth, tacky mucous membranes, tongue sticks to roof,
            lack of saliva, dry mucosa, dry oral mucosa, dry mm, furry dry tongue, no spit, tacky mouth,
            needs water to swallow dry food, mucous membranes are parched, parched tongue]
      reduced_urine:
        name: Reduced urine output
        lay: Peeing less than usual
        ask: Are you peeing much less than usual?
        help: For a baby, there are fewer wet nappies.
        rate: 0.25
        region: pelvis
        combine: [reduced + urine]
        phrases: [peeing less, weeing less, urinating less, passing less urine, not peeing much, not weeing much,
            hardly peeing, barely peeing, oliguria, low urine output, decreased urine output, decreased urination,
            fewer wet nappies, fewer wet diapers, less wet diapers, less wet nappies, dry nappies, dry diapers,
            very little urine, hardly any urine, barely any wee, not much urine, oliguric, only one wet nappy,
            only two wet nappies, only peed once, only peed twice, nappies are drier, not many wet nappies,
            urine output down, poor urine output, urine output dropped, scanty urine, half the wet nappies,
            weeing less often, not peeing as much, lighter nappies, making less urine, fewer diaper changes,
            decreased number of wet diapers, decreased amount of urine, small amount of urine all day,
            diminished diuresis, scanty concentrated urine, scanty smoky urine, scanty dark urine, scant urine,
            passing little urine, low urine volume]
        details:
          no_urine_12_hours:
            name: Anuria for 12 hours
            lay: No pee for 12 hours
            ask: Has it been 12 hours or more since you last peed?
            help: For a baby, no wet nappy in that time.
            rate: 0.04
            flag: emergency
            simpler: Has there been no pee at all for 12 hours?
            phrases: [anuria, anuric, no urine for 12 hours, havent peed all day, hasnt peed all day,
                not peed since yesterday, hasnt peed since yesterday, no wet nappy all day, no wet diaper all day,
                no wet nappies, no wet diapers, no urine output, not passed urine all day, nappy dry all day,
                dry nappy since last night, no wee since last night, not peed since last night,
                not urinated in 24 hours, no urine all day, no urine since yesterday, not weed all day,
                not peed in 12 hours, stopped making urine, not had a wet nappy all day,
                not had a wet nappy since yesterday, not had a wee since yesterday, not had a pee all day,
                not had a wee all day, not peed for a whole day, not peed in days, not peed for days, not weed once,
                not peed once, not peed today, not weed since, not peed in 18 hours, nappy dry for hours,
                dry nappies since yesterday, not been for a wee all day, not been for a wee since, not weed in a day,
                not peed in a day, no urine for 14 hours, no urine for 16 hours, no urine for 18 hours,
                no urine for 24 hours]
            cues: [for 12 hours, none at all, since yesterday nothing, for 24 hours]
      sunken_eyes:
        name: Sunken eyes
        lay: Eyes that look sunken
        ask: Do your eyes look sunken?
        help: They look hollow and deeper set than usual.
        rate: 0.15
        region: eyes
        phrases: [eyes look sunken, eyes are sunken, hollow eyes, eyes look hollow, eyes sunk in, eyes have sunk,
            eyes sunk back, hollow eyed, deep set hollow eyes]
      no_tears:
        name: Absent tears
        lay: Crying without tears
        ask: Do you cry with few or no tears?
        help: Babies in their first weeks do not make tears yet.
        rate: 0.15
        applies: {max_age: 10}
        region: eyes
        phrases: [no tears, no tears when crying, cries with no tears, few tears, not making tears, tearless crying,
            absent tears, dry crying, no tears come, lack of tears]
  high_blood_sugar:
    name: Hyperglycaemia
    lay: High blood sugar reading
    ask: Has a test shown that your blood sugar is high?
    help: Above 11 mmol/L (200 mg/dL).
    rate: 0.008
    phrases: [high blood sugar, blood sugar is high, sugars are high, high sugars, high glucose, hyperglycemia,
        hyperglycaemic, raised blood sugar, elevated blood sugar, elevated glucose, sugars running high,
        high blood glucose, sugar is up, sugars creeping up, glucose is up, high bgl, high bsl, high bg,
        sugars out of control, sugars spiking, high sugar readings, sugars will not come down]
    details:
      very_high_blood_sugar:
        name: Marked hyperglycaemia
        lay: Very high blood sugar reading
        ask: Is your blood sugar 15 mmol/L (270 mg/dL) or more?
        help: Say yes if the meter just shows HI.
        rate: 0.08
        flag: today
        simpler: Does the meter show a very high sugar?
        phrases: [very high blood sugar, blood sugar is very high, meter reads hi, meter says high,
            sugars through the roof, sugars sky high, severe hyperglycemia, glucometer reads hi, meter shows hi,
            too high for meter, sugar off the scale, meter says hi, meter just says high, meter reads high,
            glucometer reads high, too high to read]
        cues: [very high, sky high, through the roof, off the scale, unreadable, dangerously, off the charts]
  low_blood_sugar:
    name: Low blood glucose
    lay: Low blood sugar reading
    ask: Is your blood sugar below 4 mmol/L (70 mg/dL)?
    help: Use a meter or sensor reading from this episode.
    rate: 0.001
    flag: today
    simpler: Does the meter show a low sugar?
    first_aid: low_sugar
    phrases: [low blood sugar, blood sugar is low, sugars are low, low sugars, low glucose, hypoglycemic,
        hypoglycaemic, having a hypo, blood sugar dropped, sugar crashed, hypos, sugar dipped, glucose dropped,
        low bgl, low bsl, low bg, meter reads lo, sugars keep dropping, sugar plummeted, hypoglycaemia,
        hypoglycaemic episode, meter says lo, insulin then skipped lunch, insulin and skipped a meal,
        insulin and no food, insulin and did not eat, insulin and no tea, bad hypo, severe hypo]
  fruity_breath:
    name: Ketotic breath
    lay: Breath that smells fruity
    ask: Does your breath smell fruity?
    help: Like pear drops or nail polish remover.
    rate: 0.001
    region: mouth
    phrases: [fruity breath, breath smells fruity, sweet smelling breath, breath smells sweet, pear drops,
        acetone breath, breath smells like nail polish remover, ketones on breath, fruity odor, fruity smell,
        ketotic breath, breath smells of acetone, breath like nail varnish, breath like rotten apples, ketone breath,
        sickly sweet breath, nail varnish smell, nail polish smell, smells of nail varnish, smells of acetone,
        smells of pear drops, acetone smell, sweet smell on breath, breath has a sweet smell,
        smells like nail polish remover, smells like nail varnish]
  high_blood_pressure_reading:
    name: Raised blood pressure reading
    lay: High blood pressure reading now
    ask: Has a reading in this illness shown high blood pressure?
    help: 140/90 or more.
    rate: 0.025
    applies: {min_age: 12}
    phrases: [blood pressure is high, blood pressure is up, bp is high, bp is up, high bp reading, elevated bp,
        elevated blood pressure, blood pressure reading was high, blood pressure spiked, bp running high, bp shot up,
        blood pressure gone up, bp has risen, bp creeping up, high readings on bp monitor, refractory hypertension,
        resistant hypertension, hypertension is refractory, blood pressure remains elevated, paroxysmal hypertension,
        labile hypertension, hypertension despite]
    details:
      very_high_blood_pressure:
        name: Severely raised blood pressure
        lay: Very high blood pressure reading
        ask: Is the top number 180 or more, or the bottom number 120 or more?
        help: Rest for five minutes, then check again.
        rate: 0.05
        flag: today
        simpler: Is the top number 180 or more?
        phrases: [very high blood pressure, blood pressure is very high, bp is very high,
            blood pressure through the roof, blood pressure sky high, dangerously high blood pressure,
            bp off the charts, hypertensive crisis, severely hypertensive, extremely high bp]
        cues: [very high, sky high, through the roof, dangerously, off the charts, extremely]
  low_blood_pressure_reading:
    name: Hypotension
    asked_from: 12
    lay: Low blood pressure reading
    ask: Has a reading shown that your blood pressure is low?
    help: The top number is below 90, or far below your usual.
    rate: 0.003
    phrases: [low blood pressure, low bp, blood pressure is low, bp is low, hypotensive, blood pressure dropped,
        bp dropped, bp is down, bp running low, bp plummeted, bp crashed, bp dips, soft blood pressure]
  low_oxygen:
    name: Hypoxaemia
    lay: Low oxygen reading
    ask: Does a finger monitor show your oxygen at 92% or less?
    help: Warm the hand and check again. If it is always low, say yes only if it has dropped.
    rate: 0.001
    flag: emergency
    simpler: Is the oxygen number 92 or less?
    first_aid: breathing
    region: chest
    phrases: [low oxygen, oxygen is low, oxygen levels are low, low sats, sats are low, hypoxia, hypoxic, hypoxemia,
        desaturating, low o2, low spo2, oxygen dropping, desats, desaturation, sats dropping, hypoxaemic,
        low oxygen saturation, oximeter reading low, low pulse ox, sats dipped, oxygen dipped, low saturations,
        oxygen in the 80s, sats in the 80s, oxygen in the 70s, oxygen has fallen, oxygen is down, o2 is down,
        o2 dropping, oxygen thing reads 80, finger monitor in the 80s, sats in the 70s]
  adrenaline_pen_used:
    name: Adrenaline auto-injector used
    lay: Just used an adrenaline pen for an allergy
    ask: Have you just used an adrenaline pen for an allergic reaction?
    help: Such as an EpiPen or Jext. The reaction can come back when it wears off.
    rate: 5.0e-05
    asked: false
    flag: ambulance
    first_aid: anaphylaxis
    simpler: Did you just need your allergy injection?
    phrases: [just used epipen, just used epi pen, just gave epipen, just gave epi pen, had to use epipen,
        given the epipen, gave the epipen, used epipen minutes ago, second epipen, epipen not working,
        epipen not helping, just used jext, just used adrenaline pen, gave adrenaline pen, jabbed with epipen]
  bounding_pulse:
    name: Bounding pulse
    lay: A forceful pulse that throbs in the neck
    ask: Can you see or feel a strong, throbbing pulse in your neck, even at rest?
    help: Each beat feels too forceful, most of all when lying down. The head may nod with it.
    rate: 0.003
    applies: {min_age: 5}
    phrases: [collapsing pulse, water hammer pulse, wide pulse pressure, neck pulsations, head bobbing with heartbeat,
        corrigan pulse, bounding pulses, pulse throbbing in neck, neck visibly pulsing, pounding in neck,
        hyperdynamic pulse]
    region: chest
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
    applies: {sex: female, min_age: 10, max_age: 58}
    phrases: [morning after pill, emergency contraception, emergency contraceptive, need plan b, take plan b, ellaone,
        levonelle, condom split last night, condom broke last night, condom came off last night,
        condom burst last night, condom split yesterday, condom broke yesterday, condom just broke, condom just split,
        forgot to use a condom, unprotected sex last night, unprotected sex yesterday, did not pull out]
  hiv_risk_contact:
    region: pelvis
    name: Possible HIV exposure within 72 hours
    lay: May have been exposed to HIV in the last three days
    ask: In the last three days, could you have been exposed to HIV?
    help: Such as by sex with no condom, or a needle used by someone with HIV.
    rate: 0.0001
    applies: {min_age: 12}
    phrases: [need pep]
  rash_illness_contact_in_pregnancy:
    name: Contact with chickenpox, measles, rubella or parvovirus while pregnant
    lay: Pregnant, and was near someone with chickenpox or measles
    ask: While pregnant, have you been near someone with chickenpox, measles or slapped cheek?
    help: Being in the same room for a quarter of an hour counts.
    rate: 0.0001
    after: pregnant
    applies: {sex: female, min_age: 10, max_age: 58}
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
