region: skin
findings:
  rash:
    name: Rash
    lay: Rash or patch of changed skin
    ask: Do you have a rash, or a patch of skin that has changed?
    help: Any spots, blisters, or red, hot or flaky skin.
    rate: 0.015
    phrases: [skin rash, skin eruption, eruption, exanthem, spots, come out in spots, broken out in rash,
        covered in spots, blotches, blotchy skin, splotches, patches on skin, skin patches, skin irritation,
        irritated skin, inflamed skin, dermatitis, skin reaction, skin problem, skin flare, skin has flared up,
        skin changes, heat rash, prickly heat, skin lesions, breaking out, broken out]
    details:
      rash_itchy:
        name: Pruritic rash
        lay: Itchy rash
        ask: Is the rash itchy?
        help: It makes {you|them} want to scratch.
        rate: 0.35
        phrases: [rash itches, itchy spots, itchy patches, itchy bumps, itchy blisters, itchy red patches,
            pruritic eruption, itchy welts, pruritic papules, itchy skin patches, itchy skin lesions, itchy lesions]
        cues: [itchy, itches, itching, pruritic, scratching]
        kind_of: itching
      rash_painful:
        name: Painful rash
        lay: Painful or burning rash
        ask: Is the rash painful?
        help: It burns, stings or is sore to touch.
        rate: 0.1
        combine: [pain + skin]
        phrases: [sore rash, burning rash, rash hurts, tender rash, stinging rash, painful blisters, tender skin,
            sore skin]
        cues: [painful, sore, burning, stings, tender, hurts]
      rash_red:
        name: Erythema
        lay: Red rash or red skin
        ask: Is the skin there red or pink?
        help: On dark skin it may look purple or darker than usual.
        rate: 0.55
        combine: [red + skin, red + leg, red + arm, red + hand, red + foot]
        phrases: [red rash, red skin, red patch, red spots, red blotches, skin is red, skin redness, erythematous,
            pink rash, red area, red marks, reddened skin, red dots, leg is red, red leg]
        cues: [red, pink, redness, angry, inflamed]
      rash_flat:
        name: Macular rash
        lay: Flat rash
        ask: Is the rash flat?
        help: You could not feel it with your eyes shut.
        rate: 0.2
        phrases: [macules, flat spots, flat red spots, maculopapular rash, morbilliform rash, measles like rash]
        cues: [flat, macular, maculopapular, not raised]
      rash_bumps:
        name: Papular rash
        lay: Rash of small bumps
        ask: Is the rash made of small raised bumps?
        help: They are solid, with no fluid inside.
        rate: 0.25
        phrases: [papules, bumpy rash, red bumps, little bumps, tiny bumps, small bumps, raised spots, pimply rash]
        cues: [bumps, bumpy, raised, papular, pimply]
      rash_blisters:
        name: Vesicular rash
        lay: Rash with blisters
        ask: Does the rash have blisters?
        help: Small or large bubbles with fluid inside.
        rate: 0.05
        phrases: [blisters, vesicles, blistering rash, fluid filled blisters, fluid filled bumps, fluid filled spots,
            bullae, water blisters, vesicular eruption]
        cues: [blistering, blistered, fluid filled, vesicular, bullous, pockets of fluid, blister]
        details:
          rash_blisters_large_tense:
            name: Tense bullae
            lay: Large, firm blisters
            ask: Are the blisters large and firm?
            help: They are wider than a fingertip and do not burst easily.
            rate: 0.05
            phrases: [tense blisters]
            cues: [tense, large, bullae]
          rash_blisters_fragile:
            name: Flaccid bullae
            lay: Thin blisters that burst and leave raw skin
            ask: Do the blisters burst easily and leave raw skin?
            help: They are soft and loose.
            rate: 0.08
            phrases: [flaccid blisters]
            cues: [flaccid, fragile, burst easily]
          rash_blisters_tiny_deep:
            name: Deep-seated acral vesicles
            lay: Tiny, deep blisters on the fingers, palms or soles
            ask: Are the blisters tiny and deep, on your hands or feet?
            help: They often line the sides of the fingers.
            rate: 0.06
            phrases: [tapioca blisters]
            cues: [tapioca, sago, sides of fingers]
          rash_blisters_clustered:
            name: Grouped vesicles
            lay: A tight cluster of small blisters
            ask: Are the blisters bunched close together?
            help: They sit on one red patch.
            rate: 0.2
            phrases: [cluster of blisters]
            cues: [cluster, grouped, bunched]
      rash_pustules:
        name: Pustular rash
        lay: Rash with pus-filled spots
        ask: Does the rash have spots filled with pus?
        help: They have white or yellow heads.
        rate: 0.04
        phrases: [pustules, pus filled spots, pus filled bumps, spots with pus, yellow headed spots]
        cues: [pus, pustular, white heads]
      rash_scaly:
        name: Scaly rash
        lay: Scaly or flaky rash
        ask: Is the rash scaly or flaky?
        help: Small bits of dry skin come off it.
        rate: 0.12
        phrases: [scaly patches, flaky patches, flaky skin, scaly skin, flaky rash, scaling skin, scaly plaques]
        cues: [scaly, flaky, flaking, scales, scaling]
      rash_dry_cracked:
        name: Dry, fissured rash
        lay: Dry, cracked patches of skin
        ask: Is the rash dry, rough or cracked?
        help: The skin may be thick from scratching.
        rate: 0.12
        phrases: [dry patches, cracked skin, dry rash, chapped skin, leathery skin, skin fissures, eczematous rash,
            skin is splitting]
        cues: [dry, cracked, cracking, chapped, fissured, thickened, lichenified]
        kind_of: dry_skin
      rash_silvery_plaques:
        name: Psoriasiform plaques
        lay: Thick patches with silvery scale
        ask: Are there thick, raised patches with silvery scale?
        help: The scale may look white or grey.
        rate: 0.01
        phrases: [silvery scales, silver scales, silvery plaques, silvery patches, thick white scales,
            thick scaly patches, silvery white scale]
        cues: [silvery, silver, thick scale, white scale]
      rash_weeping:
        name: Exudative rash
        lay: Weeping or oozing rash
        ask: Is the rash wet or oozing?
        help: Fluid leaks out and may dry to a scab.
        rate: 0.05
        phrases: [weeping rash, oozing rash, weepy skin, weeping skin, oozing sores, weeping sores, raw skin,
            crusty rash]
        cues: [weeping, weepy, oozing, wet, raw, crusting, crusty, scabbing]
      rash_golden_crust:
        name: Honey-coloured crusting
        lay: Sores with golden crusts
        ask: Does the rash have golden or honey-coloured crusts?
        help: They look like stuck-on cornflakes.
        rate: 0.01
        phrases: [honey coloured crust, honey colored crust, golden crust, yellow crust, yellow scabs,
            honey crusted lesions, yellow crusty sores]
        cues: [honey coloured, honey colored, golden, yellow crusty, cornflakes]
      rash_hives:
        name: Urticaria
        lay: Raised welts like nettle stings
        ask: Does the rash look like nettle stings, with raised welts?
        help: Smooth, puffy patches of any size.
        rate: 0.04
        phrases: [hives, welts, wheals, weals, nettle rash, urticarial rash, raised welts, broke out in hives]
        cues: [urticarial, like nettle stings, like mosquito bites]
      rash_comes_and_goes:
        name: Evanescent rash
        lay: Rash that fades and moves within hours
        ask: Do the patches fade within a day, while new ones appear elsewhere?
        help: They leave no mark.
        rate: 0.06
        phrases: [rash comes and goes, rash moves around, migratory rash, fleeting rash, transient rash]
        cues: [comes and goes, moves around, fades and comes back, disappears, come and go]
      rash_ring:
        name: Annular rash
        lay: Ring-shaped rash
        ask: Is the rash shaped like a ring?
        help: It has a clear edge and a paler middle.
        rate: 0.025
        phrases: [circular rash, round rash, red ring, annular plaque, annular lesion, central clearing,
            ring shaped patch, circular patch, red circle]
        cues: [ring, circular, circle, annular, round, clear in the middle, clear centre]
      rash_target:
        name: Target lesions
        lay: Many small spots like targets
        ask: Are there several small spots that look like targets?
        help: Each has a dark or blistered middle with rings around it.
        rate: 0.004
        phrases: [targetoid lesions, iris lesions, target shaped spots, target like spots, spots with dark centres]
        cues: [targetoid, like targets, concentric rings]
      rash_expanding_bullseye:
        name: Erythema migrans
        lay: One growing patch like a bull's-eye
        ask: Is there a round patch that has grown wider over days?
        help: It is over 5 cm across and may look like a bull's-eye.
        rate: 0.004
        phrases: [bullseye rash, bull's eye rash, bulls eye, expanding red ring, expanding circular rash,
            target shaped rash]
        cues: [bullseye, bull's eye, expanding ring]
      rash_sandpaper:
        name: Scarlatiniform rash
        lay: Rash that feels like sandpaper
        ask: Does the rash feel like sandpaper?
        help: Very many tiny, rough bumps.
        rate: 0.015
        phrases: [sandpaper rash, sandpapery rash, sandpaper like rash, fine rough rash, rash like goosebumps]
        cues: [sandpaper, sandpapery, goosebumps]
      rash_peeling:
        name: Desquamation
        lay: Peeling skin
        ask: Is the skin peeling?
        help: Thin flakes come off, as after sunburn.
        rate: 0.04
        phrases: [skin is peeling, peeling fingers, peeling feet, peeling hands, peeling fingertips]
        cues: [peeling, peels, desquamating]
      rash_non_blanching:
        name: Non-blanching rash
        lay: Red or purple spots that do not fade when pressed
        ask: Are there red or purple spots that do not fade under a pressed glass?
        help: Press the side of a clear glass on them. On dark skin, check paler areas such as the soles.
        rate: 0.008
        flag: ambulance
        simpler: Press a clear glass on the spots. Can they still be seen through it?
        settled_by: {detail: rash_non_blanching_tiny_spots_legs_well, level: today}
        phrases: [petechiae, purpura, petechial rash, purpuric rash, rash doesn't fade, rash does not blanch,
            spots don't fade, failed glass test, failed tumbler test, purple rash, purple spots, bruise like rash,
            blood spots under skin, nonblanching rash]
        cues: [non blanching, nonblanching, doesn't fade, does not fade, don't fade, does not blanch, petechial,
            purpuric]
        details:
          rash_non_blanching_tiny_spots_legs_well:
            name: Non-blanching rash, afebrile and well
            lay: Spots that do not fade, with no fever and feeling well
            ask: Apart from the spots, do you feel well, with no fever?
            help: Say no if the spots are spreading fast, or you are drowsy or ill.
            rate: 0.3
            phrases: [petechiae but otherwise well, purpura but otherwise well, well child with petechiae,
                afebrile and well with petechiae, afebrile and well with purpura]
      rash_hot_swollen_area:
        name: Warm, swollen erythema
        lay: Hot, swollen area of skin
        ask: Is an area of skin hot and swollen?
        help: It feels warmer than the skin around it, and may look tight or shiny.
        rate: 0.03
        phrases: [red hot skin, hot red patch, hot red area, red hot and swollen, red warm and swollen,
            red swollen and warm, red swollen and hot, leg is red and hot, hot red leg, warm red skin,
            erythema and warmth, skin is red and hot, red and warm to touch, induration]
        cues: [hot, warm, hot to touch, warm to touch, warmth, indurated]
      rash_spreading:
        name: Spreading rash
        lay: Rash or redness that is spreading
        ask: Is the rash or redness spreading?
        help: It covers more skin than it did yesterday.
        rate: 0.2
        phrases: [spreading redness, redness is spreading, rash is spreading, rash has spread,
            red area getting bigger, spreading erythema]
        cues: [spreading, spread, getting bigger, expanding, growing, enlarging]
      rash_red_streaks:
        name: Lymphangitis
        lay: Red streaks running up from a sore area
        ask: Is a red line running up the limb from the sore area?
        help: It heads towards the armpit or groin. Scratch marks do not count.
        rate: 0.004
        flag: today
        simpler: Is a red line creeping up the arm or leg?
        phrases: [red streaks, red streaking, red line going up arm, red line going up leg, red line tracking,
            lymphangitic streaking]
        cues: [streaking, tracking up]
      rash_sharp_edge:
        name: Well-demarcated rash
        lay: Rash with a sharp edge
        ask: Does the rash have a sharp, clear edge?
        help: You could draw round it with a pen.
        rate: 0.12
        phrases: [well demarcated, sharply demarcated, well defined border, raised border, raised edge,
            well defined patches]
        cues: [sharp edge, clear edge, well defined, sharp border]
      rash_tender_nodules:
        name: Tender skin nodules
        lay: Tender red lumps under the skin
        ask: Are there several tender red lumps under the skin?
        help: Often on the shins, fading like bruises.
        rate: 0.008
        phrases: [erythema nodosum, tender nodules, painful lumps on shins, red lumps on shins, tender red nodules]
        cues: [nodules, nodular]
      rash_band_one_side:
        name: Dermatomal rash
        lay: Rash in a band on one side
        ask: Is the rash in a band or patch that stops at the middle of your body?
        help: It is on one side only, such as a strip round the ribs.
        rate: 0.015
        phrases: [band of blisters, stripe of blisters, band like rash, strip of rash, rash on one side,
            does not cross midline, dermatomal distribution, one sided rash, unilateral rash]
        cues: [band, stripe, strip, belt, one side, dermatomal, dermatome, wraps around, unilateral]
      rash_widespread:
        name: Generalised rash
        lay: Rash over much of the body
        ask: Is the rash over much of your body?
        help: On the trunk and the limbs too.
        rate: 0.15
        phrases: [rash all over, rash everywhere, widespread rash, generalized rash, full body rash, diffuse rash,
            spots all over, head to toe rash]
        cues: [all over, everywhere, widespread, whole body, generalised, generalized, diffuse, head to toe]
      rash_face:
        name: Facial rash
        lay: Rash on the face
        ask: Is the rash on your face?
        help: The forehead, nose, cheeks or chin.
        rate: 0.18
        phrases: [face rash, red patches on face, rash on forehead, rash on chin, rash on nose, sores on face]
        cues: [face, facial, forehead, chin, nose, eyelids]
        details:
          rash_cheeks:
            name: Rash of the cheeks
            lay: Rash on the cheeks
            ask: Is the rash on your cheeks?
            help: They may look bright red, as if slapped.
            rate: 0.35
            phrases: [slapped cheek, bright red cheeks, red cheeks, cheek rash, cheeks look slapped]
            cues: [cheeks]
          rash_around_mouth:
            name: Perioral rash
            lay: Rash around the mouth or nose
            ask: Is the rash around your mouth or nostrils?
            help: On the skin, not inside the mouth.
            rate: 0.2
            phrases: [rash around mouth, sores around mouth, sores around nose, spots around mouth, sores under nose,
                perioral lesions]
            cues: [around mouth, around nose, perioral, under nose, near mouth]
          rash_butterfly:
            name: Malar rash
            lay: Butterfly-shaped rash on the face
            ask: Does the rash cross your nose and both cheeks, like a butterfly?
            help: It often gets worse in the sun.
            rate: 0.04
            phrases: [butterfly rash, butterfly shaped rash, rash across cheeks and nose, malar erythema,
                rash over bridge of nose]
            cues: [butterfly, malar, across nose and cheeks]
      rash_scalp:
        name: Scalp rash
        lay: Rash on the scalp
        ask: Is the rash on your scalp?
        help: Under the hair or along its edge.
        rate: 0.06
        phrases: [scaly scalp, cradle cap, scalp plaques, rash on hairline, scabs on scalp, rash behind ears]
        cues: [scalp, hairline, behind ears]
      rash_trunk:
        name: Truncal rash
        lay: Rash on the chest, belly or back
        ask: Is the rash on your chest, belly or back?
        help: Anywhere on the trunk.
        rate: 0.3
        phrases: [rash on chest, rash on back, rash on stomach, rash on tummy, rash on belly, rash on torso,
            rash on trunk, rash on abdomen, rash on ribs]
        cues: [chest, on back, stomach, tummy, belly, torso, trunk, abdomen, ribs, waist, flank]
      rash_arms:
        name: Rash of the arms
        lay: Rash on the arms
        ask: Is the rash on an arm?
        help: Between the shoulder and the wrist.
        rate: 0.28
        phrases: [arm rash, rash on forearm, spots on arms, rash on wrist, red patch on arm]
        cues: [arm, forearm, wrist, upper limbs]
      rash_hands:
        name: Rash of the hands
        lay: Rash on the hands
        ask: Is the rash on your hands?
        help: The fingers count too.
        rate: 0.14
        phrases: [hand rash, rash on fingers, spots on hands, blisters on hands, cracked hands]
        cues: [hand, fingers, knuckles]
      rash_legs:
        name: Rash of the legs
        lay: Rash on the legs
        ask: Is the rash on a leg?
        help: Between the hip and the ankle.
        rate: 0.28
        phrases: [leg rash, spots on legs, rash on shin, rash on thigh, red patch on leg, rash on calf, rash on ankle]
        cues: [leg, shin, thigh, calf, ankle, lower limbs]
      rash_feet:
        name: Rash of the feet
        lay: Rash on the feet
        ask: Is the rash on a foot?
        help: The toes count too.
        rate: 0.1
        phrases: [foot rash, rash on foot, spots on feet, rash on toes, flaky feet]
        cues: [foot, feet, toes]
        details:
          rash_between_toes:
            name: Interdigital rash of the feet
            lay: Rash between the toes
            ask: Is the rash between your toes?
            help: The skin may be white, soggy or split.
            rate: 0.1
            phrases: [itchy between toes, itching between toes, peeling between toes, cracked skin between toes,
                soggy skin between toes, athlete's foot, toe web maceration]
            cues: [between toes, toe webs]
      rash_palms_soles:
        name: Palmoplantar rash
        lay: Rash on the palms or soles
        ask: Is the rash on your palms or the soles of your feet?
        help: Look for spots, blisters or redness.
        rate: 0.03
        phrases: [rash on palms, rash on soles, spots on palms, spots on soles, blisters on palms,
            spots on hands and feet]
        cues: [palms, soles, palmar, plantar]
      rash_creases:
        name: Flexural rash
        lay: Rash inside the elbows or behind the knees
        ask: Is the rash inside your elbows or behind your knees?
        help: In the creases where they bend.
        rate: 0.05
        phrases: [rash behind knees, rash in elbow creases, rash inside elbows, rash in crook of arm, flexural eczema,
            antecubital rash]
        cues: [creases, behind knees, inside elbows, backs of knees, flexural, flexures, antecubital, popliteal,
            crook of arm, front of elbows]
      rash_elbows_knees:
        name: Extensor rash
        lay: Rash on the points of the elbows or knees
        ask: Is the rash on the points of your elbows or the front of your knees?
        help: On the outside of the bend.
        rate: 0.04
        phrases: [rash on elbows, rash on knees, patches on elbows, patches on knees, plaques on elbows,
            extensor surfaces]
        cues: [on elbows, on knees, elbows and knees, extensor]
      rash_groin_folds:
        name: Intertriginous rash
        lay: Rash in the groin or skin folds
        ask: Is the rash in your groin, armpits or other skin folds?
        help: Places where skin rubs on skin.
        rate: 0.06
        phrases: [groin rash, jock itch, rash in groin, armpit rash, rash under breasts, intertrigo,
            rash in skin folds, rash on inner thighs]
        cues: [groin, armpit, under breasts, folds, inner thighs, axilla]
      rash_nappy_area:
        name: Napkin rash
        lay: Rash in the nappy area
        ask: Is the rash in the nappy area?
        help: The skin that a nappy covers.
        rate: 0.1
        applies: {max_age: 4}
        phrases: [nappy rash, diaper rash, rash in diaper area, red bottom, rash under nappy]
        cues: [nappy, diaper, bottom]
      rash_finger_webs:
        name: Rash of the finger webs
        lay: Rash between the fingers
        ask: Is the rash between your fingers?
        help: There may be tiny, wavy lines in the skin.
        rate: 0.02
        phrases: [burrows, itchy between fingers, bumps between fingers, rash in web spaces, tiny tracks on skin,
            burrow marks]
        cues: [between fingers, finger webs, web spaces, webbing]
      rash_sun_exposed:
        name: Photodistributed rash
        lay: Rash where the sun reaches
        ask: Is the rash only on skin that has been in the sun?
        help: Covered skin is clear.
        rate: 0.025
        phrases: [sun rash, photosensitive rash, rash after sun, sun allergy, rash on sun exposed skin]
        cues: [in the sun, sun exposed, after sun, sunlight]
      rash_where_touched:
        name: Rash at a site of contact
        lay: Rash just where something touched the skin
        ask: Is the rash just where something touched your skin?
        help: Such as a plant, metal, glove, plaster or cream.
        rate: 0.04
        phrases: [contact rash, rash under watch, rash from necklace, rash from earrings, rash from gloves,
            rash from plaster, nickel rash]
        cues: [where it touched, under watch, belt buckle, necklace, under ring, where I applied, brushed against,
            under bandage]
      rash_began_wrists_ankles:
        name: Centripetal rash
        lay: Rash that began on the wrists and ankles
        ask: Did the rash start on your wrists and ankles?
        help: It then spread in towards the body.
        rate: 0.005
        phrases: [rash started on wrists and ankles, rash started on ankles and wrists,
            rash spread from wrists and ankles, centripetal spread, rash on wrists and ankles]
        cues: [started on wrists, began on wrists, wrists and ankles, ankles and wrists]
      rash_began_on_face:
        name: Cephalocaudal rash
        lay: Rash that began on the face and spread down
        ask: Did the rash start on your face and spread down?
        help: It may have begun behind the ears.
        rate: 0.025
        phrases: [rash started on face, rash started behind ears, rash spread from face to body, cephalocaudal spread,
            rash started at hairline]
        cues: [started on face, began on face, started behind ears, spread downwards]
      rash_began_with_one_patch:
        name: Herald patch
        lay: Rash that began with one larger patch
        ask: Did one larger patch come days before the rest?
        help: It is often oval and scaly.
        rate: 0.02
        phrases: [mother patch, started with one big patch, one large patch came first, began with single patch]
        cues: [started with one patch, one patch first, single patch first]
      rash_crops:
        name: Lesions in crops
        lay: Rash with new and scabbed spots together
        ask: Are there new spots, blisters and scabs all at once?
        help: Fresh batches appear each day.
        rate: 0.02
        phrases: [crops of spots, crops of vesicles, spots at different stages, lesions in various stages,
            new spots keep appearing]
        cues: [crops, different stages, various stages, some have scabbed]
      rash_recurrent:
        name: Recurrent rash
        lay: Rash that keeps coming back
        ask: Have you had this same rash before?
        help: It clears, then flares up weeks or months later.
        rate: 0.15
        phrases: [recurring rash, rash keeps coming back, had this rash before, relapsing rash,
            rash flares up every winter]
        cues: [keeps coming back, recurrent, recurring, flare ups, had it before, every winter]
      rash_pain_came_first:
        name: Prodromal skin pain
        lay: Pain or tingling before the rash came
        ask: Did that area hurt or tingle before the rash appeared?
        help: Usually one to four days before.
        rate: 0.02
        phrases: [pain before rash, tingling before rash, burning before rash, pain preceded rash,
            hurt before rash appeared, pain followed by rash, pain then rash]
        cues: [pain came first, preceded by pain, preceded by tingling, preceded by burning, tingled first]
      rash_coin_shaped:
        name: Nummular plaques
        lay: Round, coin-shaped patches
        ask: Are the patches round, like coins?
        help: They do not clear in the middle.
        rate: 0.03
        phrases: [coin shaped rash]
        cues: [coin shaped, nummular, discoid]
      rash_small_drops:
        name: Guttate lesions
        lay: Many small, drop-shaped scaly spots
        ask: Are there many small, scaly spots like drops?
        help: Each is smaller than a fingertip.
        rate: 0.015
        phrases: [teardrop spots]
        cues: [guttate, teardrop, raindrop, drop like]
      rash_oval_patches:
        name: Oval patches along skin lines
        lay: Oval patches that follow the ribs
        ask: Are there oval patches that follow the lines of your ribs?
        help: On the back they may look like a fir tree.
        rate: 0.01
        phrases: [christmas tree pattern, fir tree pattern]
        cues: [oval, christmas tree]
      rash_purple_flat_bumps:
        name: Violaceous flat-topped papules
        lay: Shiny purple bumps with flat tops
        ask: Are the bumps shiny, purple and flat on top?
        help: They often show on the wrists and ankles.
        rate: 0.005
        phrases: [polygonal papules, violaceous papules]
        cues: [flat topped, polygonal]
      rash_thickened:
        name: Lichenification
        lay: Leathery skin from scratching
        ask: Has the skin gone thick and leathery from scratching?
        help: The normal skin lines look deeper.
        rate: 0.04
        phrases: [lichenified]
        cues: [leathery, thickened]
      rash_greasy_scale:
        name: Greasy yellow scale
        lay: Greasy yellow flakes on the skin
        ask: Does the rash have greasy, yellow flakes?
        help: Often on the scalp, eyebrows or beside the nose.
        rate: 0.02
        phrases: [greasy scales, yellow scales]
        cues: [greasy, oily, waxy]
      rash_around_hairs:
        name: Folliculocentric eruption
        lay: Small bumps around hairs
        ask: Is each bump around a hair?
        help: They may look like goose bumps or small pimples.
        rate: 0.04
        phrases: [chicken skin, razor bumps]
        cues: [around hairs, hair follicles, follicular, like goosebumps]
      rash_lines_or_clusters:
        name: Linear grouped papules
        lay: Itchy bumps in rows or small groups
        ask: Are the bumps in rows or small groups?
        help: They may be new on waking.
        rate: 0.04
        phrases: [bites in a row, bites in a line]
        cues: [in a row, in a line, groups of three]
      rash_winding_track:
        name: Serpiginous track
        lay: A thin, winding track in the skin
        ask: Is there a thin, winding line in the skin?
        help: It may creep a little further each day.
        rate: 0.003
        phrases: [creeping eruption]
        cues: [serpiginous, winding, snake like, wavy line]
      rash_punched_out:
        name: Monomorphic punched-out erosions
        lay: Many small, round raw sores that look alike
        ask: Are there many small, round raw sores that all look alike?
        help: They look punched out of the skin.
        rate: 0.004
        phrases: [punched out erosions]
        cues: [punched out, monomorphic]
      rash_lacy:
        name: Reticular eruption
        lay: A lacy or net-like rash
        ask: Does the rash look like lace or a net?
        help: There is normal skin between the lines.
        rate: 0.01
        phrases: [lace like rash, livedo reticularis]
        cues: [lacy, lace like, net like, reticular]
      rash_eyelids:
        name: Eyelid eruption
        lay: Rash on the eyelids
        ask: Is the rash on your eyelids?
        help: It may be red or purple.
        rate: 0.025
        phrases: [heliotrope rash]
        cues: [eyelids, around eyes, heliotrope]
      rash_knuckles:
        name: Eruption over the knuckles
        lay: Rash on the knuckles
        ask: Is the rash over your knuckles?
        help: Look at the backs of the finger joints.
        rate: 0.02
        phrases: [gottron papules]
        cues: [knuckles]
      rash_neck:
        name: Cervical skin eruption
        lay: Rash on the neck
        ask: Is the rash on your neck?
        help: The front, sides or back all count.
        rate: 0.1
        phrases: [neck rash]
        cues: [neck, nape]
      rash_buttocks:
        name: Gluteal eruption
        lay: Rash on the buttocks
        ask: Is the rash on your buttocks?
        help: It may be on the backs of the thighs too.
        rate: 0.05
        phrases: [buttock rash]
        cues: [buttocks, gluteal]
      rash_in_stretch_marks:
        name: Eruption within striae
        lay: Rash that began in stretch marks
        ask: Did the rash start in stretch marks?
        help: The skin around the belly button is often clear.
        rate: 0.004
        applies: {min_age: 12}
        phrases: [itchy stretch marks]
        cues: [stretch marks, striae]
      rash_after_heat:
        name: Heat-provoked eruption
        lay: Rash after getting hot and sweaty
        ask: Does the rash come after you get hot and sweaty?
        help: It is often under clothes.
        rate: 0.05
        phrases: [sweat rash]
        cues: [after sweating, hot weather, when hot]
      rash_after_fever_ends:
        name: Exanthem on defervescence
        lay: Rash that came as the fever ended
        ask: Did the rash appear just as a fever ended?
        help: The fever lasted a few days first.
        rate: 0.015
        phrases: [rash after fever broke]
        cues: [after fever broke, as fever went, once fever settled]
      rash_over_6_weeks:
        name: Chronic eruption
        lay: Rash for more than six weeks
        ask: Have you had the rash for more than six weeks?
        help: Count it if it comes on most days.
        rate: 0.15
        phrases: [chronic rash]
        cues: [for months, for years, chronic]
  itching:
    name: Pruritus
    lay: Itchy skin
    ask: Is your skin itchy?
    help: With or without a rash.
    rate: 0.015
    combine: [itch + skin]
    phrases: [itch, itchy, itchiness, skin itches, scratching, can't stop scratching, keeps scratching,
        itching like crazy, itchy as hell, pruritic, pruritis, scratch marks, excoriations, itchy arms, itchy legs,
        itchy feet, itchy hands, itchy back, urge to scratch, scratched raw]
    details:
      itching_all_over:
        name: Generalised pruritus
        lay: Itching all over
        ask: Do you itch all over?
        help: Not just in one or two places.
        rate: 0.15
        phrases: [itchy all over, itchy everywhere, whole body itches, generalized itching, generalized pruritus]
        cues: [all over, everywhere, whole body, generalised, generalized]
      itching_at_night:
        name: Nocturnal pruritus
        lay: Itching that is worse at night
        ask: Is the itching much worse at night?
        help: It may break your sleep.
        rate: 0.18
        phrases: [itchy at night, scratching at night, itch keeps me awake, scratching all night, itching in bed]
        cues: [at night, in bed, keeps me awake, nocturnal]
      itching_palms_soles:
        name: Palmoplantar pruritus
        lay: Itchy palms or soles
        ask: Do your palms or the soles of your feet itch?
        help: There may be nothing to see.
        rate: 0.05
        phrases: [itchy palms, itchy soles, itchy hands and feet, palms itch, soles itch]
        cues: [palms, soles, hands and feet]
      itching_scalp:
        name: Scalp pruritus
        lay: Itchy scalp
        ask: Is your scalp itchy?
        help: The skin under your hair.
        rate: 0.08
        combine: [itch + scalp, itch + head]
        phrases: [itchy head, scalp itches, scratching head, head is itchy, scalp is itchy]
        cues: [scalp, head]
      itching_after_bath:
        name: Aquagenic pruritus
        lay: Itching after a bath or shower
        ask: Do you itch after a warm bath or shower?
        help: It starts within minutes, often with no rash.
        rate: 0.04
        phrases: [itchy after shower, itchy after bath]
        cues: [after bath, after shower, hot water]
  dry_skin:
    name: Xerosis
    lay: Dry skin
    ask: Is your skin unusually dry?
    help: It feels rough or tight.
    rate: 0.015
    combine: [dry + skin]
    phrases: [skin is dry, rough skin, ashy skin, xeroderma, coarse skin, skin feels dry]
  cold_damaged_skin:
    name: Cold-induced acral lesions
    lay: Sore, itchy red or purple toes or fingers after cold
    ask: Did sore or itchy patches come on your toes or fingers after cold?
    help: They are red or purple and last for days.
    rate: 0.001
    phrases: [itchy toes after cold, purple patches on toes, burning toes after cold]
  frozen_skin:
    name: Frozen tissue
    lay: Hard, white, numb skin after cold
    ask: Has any skin gone hard, white and numb in the cold?
    help: It may look waxy, and blister as it warms.
    rate: 0.0002
    phrases: [waxy white fingers, frozen fingers, frozen toes, frostnip]
  skin_peeling_sheets:
    name: Epidermal detachment
    lay: Skin coming off in sheets
    ask: Is your skin coming off in sheets, leaving raw areas?
    help: It looks like a bad scald. Dry flakes after sunburn do not count.
    rate: 0.0001
    flag: ambulance
    simpler: Are big pieces of skin coming off and leaving it raw?
    phrases: [skin peeling off in sheets, skin sloughing, skin is falling off, skin sliding off, skin detachment,
        widespread blistering and peeling]
  skin_turning_black:
    name: Skin necrosis
    lay: Skin turning black or dusky purple
    ask: Is a sore area of skin, or a toe, turning black or dusky purple?
    help: Say no for a bruise, a scab or a mole.
    rate: 0.0001
    flag: emergency
    simpler: Is the flesh going black, and not from a bruise?
    phrases: [gangrene, necrotic skin, skin going black, toe turning black, toe has gone black, dusky skin patch,
        haemorrhagic bullae, hemorrhagic bullae, skin turning purple, dead skin tissue]
  acne_spots:
    name: Acne
    lay: Pimples on the face, chest or back
    ask: Do you have pimples on your face, chest or back?
    help: Red or pus-filled spots, often on oily skin.
    rate: 0.008
    phrases: [pimples, zits, breakouts, acne spots, spotty face, spotty skin, cystic acne, bacne,
        face keeps breaking out, oily skin, greasy skin, blemishes, acne scars, hormonal spots]
    details:
      blackheads:
        name: Comedones
        lay: Blackheads or whiteheads
        ask: Do you have blackheads or whiteheads?
        help: Tiny blocked pores.
        rate: 0.35
        phrases: [blackheads, whiteheads, clogged pores, blocked pores, comedonal acne]
  dandruff:
    name: Scalp scaling
    lay: Dandruff
    ask: Do you have dandruff?
    help: White or greasy flakes from the scalp.
    rate: 0.006
    region: head
    phrases: [flaky scalp, flakes in hair, dry scalp, white flakes on shoulders, scalp is flaking]
  lice_seen:
    name: Visible lice or nits
    lay: Lice or nits in the hair
    ask: Have you seen lice or their eggs in your hair?
    help: The eggs are tiny and stick firmly to the hair.
    rate: 0.0004
    region: head
    phrases: [nits, head lice, lice, bugs in hair, eggs in hair, pubic lice]
    details:
      lice_seen_pubic:
        name: Lice in pubic hair
        lay: Lice or eggs in the pubic hair
        ask: Are the lice or eggs in your pubic hair?
        help: They can be in other coarse body hair too.
        rate: 0.04
        phrases: [nits in pubic hair, bugs in pubic hair]
        cues: [pubic, groin]
  excessive_sweating:
    name: Hyperhidrosis
    lay: Long-term heavy sweating of hands, feet or armpits
    ask: Do your hands, feet or armpits often drip with sweat?
    help: Even when you are cool and resting.
    rate: 0.003
    phrases: [always sweaty hands, sweat through shirts, hands drip with sweat]
    details:
      excessive_sweating_palms_armpits:
        name: Focal sweating
        lay: Sweating mainly of the palms, soles or armpits
        ask: Is the sweating mainly on your palms, soles or armpits?
        help: It tends to stop in sleep.
        rate: 0.25
        phrases: [sweaty palms, sweaty armpits, sweaty feet]
        cues: [palms, hands, armpits, feet]
  skin_darkening:
    name: Diffuse hyperpigmentation
    lay: Skin getting darker all over
    ask: Has your skin become darker without sun?
    help: Look at scars, the gums and the lines of the palms.
    rate: 0.0005
    phrases: [hyperpigmentation, bronze skin, tanned without sun, skin getting darker, dark palmar creases, dark gums,
        skin darkening]
  pale_patches:
    name: Hypopigmented patches
    lay: Pale or white patches of skin
    ask: Do you have patches of skin that have lost their colour?
    help: They are paler than the skin around them.
    rate: 0.002
    phrases: [white patches on skin, light patches, loss of pigment, patches that don't tan, white spots on skin]
    details:
      pale_patches_milk_white:
        name: Depigmented macules
        lay: Smooth, milk-white patches of skin
        ask: Are the patches milk white and smooth?
        help: They have no flakes. Hair in them may turn white.
        rate: 0.2
        phrases: [depigmentation]
        cues: [milk white, chalk white, pure white, depigmented]
      pale_patches_fine_scale:
        name: Finely scaling hypopigmentation
        lay: Pale patches with fine flakes
        ask: Do the pale patches flake when you scratch them?
        help: They often show on the chest or back after sun.
        rate: 0.2
        cues: [flaky, scaly, fine scale]
  dark_patches:
    name: Hyperpigmented patches
    lay: Dark patches of skin
    ask: Do you have patches of darker skin?
    help: Such as on the face, neck, armpits or shins.
    rate: 0.003
    phrases: [brown patches, melasma, dark velvety skin, dark skin on neck, brown staining, dark marks]
    details:
      dark_patches_face:
        name: Facial hyperpigmentation
        lay: Brown patches on the face
        ask: Are the dark patches on your face?
        help: Often on both cheeks, the forehead or upper lip.
        rate: 0.25
        phrases: [mask of pregnancy]
        cues: [face, cheeks, forehead, upper lip]
      dark_patches_velvety_folds:
        name: Acanthosis nigricans
        lay: Dark, velvety skin on the neck or armpits
        ask: Is the dark skin velvety, on your neck or in your armpits?
        help: It does not wash off.
        rate: 0.12
        phrases: [acanthosis, dark armpits]
        cues: [velvety, armpits, back of neck]
  purple_stretch_marks:
    name: Violaceous striae
    lay: Wide purple stretch marks
    ask: Do you have new, wide, purple stretch marks?
    help: Often on the belly or thighs.
    rate: 0.0008
    phrases: [purple striae, purple stretch marks, red stretch marks, abdominal striae, stretch marks]
  skin_tightening:
    name: Sclerodactyly
    lay: Thick, tight skin on the fingers or face
    ask: Has the skin of your fingers or face become thick and tight?
    help: It looks shiny and is hard to pinch.
    rate: 0.0003
    phrases: [skin thickening on fingers, tight skin on fingers, hardening skin, tight skin around mouth,
        skin tightening]
  visible_small_vessels:
    name: Telangiectasia
    lay: Tiny visible blood vessels
    ask: Can you see tiny red blood vessels in your skin?
    help: Often on the cheeks, nose or chest.
    rate: 0.003
    phrases: [spider veins, thread veins, broken capillaries, spider naevi, spider nevi, spider angiomas,
        broken blood vessels on face]
  skin_spot:
    name: Skin lesion
    lay: A mole, mark or growth on the skin
    ask: Is there a mole, mark or small growth that worries {you|them}?
    help: One spot or a few, not a rash.
    rate: 0.005
    phrases: [skin growth, growth on skin, mark on skin, spot on skin, new spot, strange spot, odd spot,
        suspicious spot, weird mark, lesion on skin, age spot, sun spot, birthmark]
    details:
      skin_spot_mole:
        name: Pigmented lesion
        lay: Mole or dark spot
        ask: Is the spot a mole, or brown or black?
        help: It may be flat or raised.
        rate: 0.35
        phrases: [mole, freckle, dark spot, brown spot, black spot, naevus, nevus, beauty mark]
        cues: [brown, black, dark, pigmented]
      skin_spot_changing:
        name: Changing skin lesion
        lay: Mole or spot that is changing
        ask: Has the spot changed in size, shape or colour?
        help: Over weeks or months.
        rate: 0.1
        flag: soon
        simpler: Does the spot look different from a few months ago?
        phrases: [changing mole, mole has changed, mole getting bigger, mole has grown, mole getting darker,
            evolving lesion, mole changed colour, mole changed shape]
        cues: [changed, changing, bigger, grown, growing, darker, enlarging, evolving]
      skin_spot_irregular:
        name: Irregular skin lesion
        lay: Spot with an uneven edge or mixed colours
        ask: Does the spot have an uneven edge or more than one colour?
        help: One half may not match the other.
        rate: 0.07
        phrases: [irregular mole, asymmetric mole, irregular borders, uneven mole, multicoloured mole,
            variegated pigmentation]
        cues: [irregular, uneven, asymmetric, asymmetrical, jagged, ragged, different colours, different colors,
            lopsided]
      skin_spot_bleeding_crusting:
        name: Bleeding or crusting lesion
        lay: Spot that bleeds or scabs and does not heal
        ask: Does the spot bleed or scab without healing?
        help: It has done so for weeks.
        rate: 0.07
        phrases: [bleeding mole, mole bleeds, crusty mole, spot won't heal, spot keeps scabbing, non healing lesion]
        cues: [bleeds, bleeding, scabs, crusts, won't heal, never heals, ulcerated]
      skin_spot_pearly:
        name: Pearly papule
        lay: Shiny, pearly bump
        ask: Is the spot shiny or pearly?
        help: It may have a rolled edge and tiny blood vessels.
        rate: 0.04
        phrases: [pearly nodule, pearly bump, shiny bump, rolled edges, waxy bump, translucent papule]
        cues: [pearly, shiny, translucent, rolled]
      skin_spot_rough_scaly:
        name: Keratotic lesion
        lay: Rough, scaly spot
        ask: Is the spot rough or scaly?
        help: It may be easier to feel than see.
        rate: 0.15
        phrases: [rough spot, scaly spot, crusty spot, actinic keratosis, solar keratosis]
        cues: [rough, scaly, crusty, flaky]
      skin_spot_warty:
        name: Verrucous lesion
        lay: Wart-like growth
        ask: Does the spot look like a wart?
        help: Firm and rough, like a tiny cauliflower.
        rate: 0.12
        phrases: [wart, warty growth, cauliflower like growth, verrucous papule, wart on finger]
        cues: [warty, cauliflower, black dots]
      skin_spot_stuck_on:
        name: Stuck-on lesion
        lay: Waxy spot that looks stuck on
        ask: Does the spot look waxy and stuck on?
        help: As if it could be picked off.
        rate: 0.06
        phrases: [stuck on appearance, seborrhoeic keratosis, seborrheic keratosis, waxy brown growth, looks stuck on]
        cues: [stuck on, waxy, greasy]
      skin_spot_dimpled:
        name: Umbilicated papule
        lay: Small bumps with a dimple
        ask: Does each bump have a tiny dimple in the middle?
        help: They are smooth, firm and dome-shaped.
        rate: 0.025
        phrases: [molluscum, dimpled bumps, central umbilication, bumps with dent in middle, central dimple]
        cues: [dimple, dimpled, umbilicated, dent]
      skin_spot_fast_growing:
        name: Rapidly growing lesion
        lay: Spot that has grown fast
        ask: Has the spot grown quickly, over a few weeks?
        help: It is clearly bigger each week or two.
        rate: 0.04
        phrases: [fast growing spot, rapidly growing nodule, mole growing quickly, spot doubled in size,
            rapidly enlarging lesion]
        cues: [growing fast, growing quickly, rapidly, doubled]
      skin_spot_red:
        name: Red skin lesion
        lay: Red or pink growth
        ask: Is the spot red or pink?
        help: Some are bright cherry red.
        rate: 0.15
        phrases: [cherry angioma, strawberry mark, red mole, red growth, pink growth, haemangioma]
        cues: [red, pink, cherry]
      skin_spot_on_sole:
        name: Plantar lesion
        lay: Spot on the sole of the foot
        ask: Is the spot on the sole of your foot?
        help: It may hurt to walk on.
        rate: 0.05
        phrases: [verruca, verrucae, plantar wart, wart on foot, growth on sole]
        cues: [sole, bottom of foot, heel, ball of foot]
      skin_spot_tag:
        name: Acrochordon
        lay: Skin tag
        ask: Is it a soft flap of skin on a stalk?
        help: Often on the neck or in the armpit.
        rate: 0.05
        phrases: [flap of skin, dangling skin growth, growth on stalk, pedunculated lesion, fibroepithelial polyp]
        cues: [stalk, dangling, hanging, pedunculated]
      skin_spot_black_dots:
        name: Thrombosed capillary dots
        lay: A hard spot with tiny black dots
        ask: Does the spot have tiny black dots in it?
        help: They look like seeds.
        rate: 0.03
        phrases: [wart with black dots]
        cues: [black dots, black specks]
      skin_spot_unchanged:
        name: Stable skin lesion
        lay: A spot that has looked the same for years
        ask: Has the spot looked the same for a year or more?
        help: Its size, shape and colour have not changed.
        rate: 0.3
        phrases: [had this mole for years]
        cues: [unchanged, same for years, always had it]
      skin_spot_bleeds_easily:
        name: Friable vascular papule
        lay: A moist red bump that bleeds at a touch
        ask: Does the spot bleed a lot after the smallest knock?
        help: It may look like a raspberry.
        rate: 0.02
        phrases: [friable nodule]
        cues: [bleeds easily, friable]
  skin_lump:
    name: Subcutaneous lump
    lay: Lump in or under the skin
    ask: Do you have a lump in or under your skin?
    help: Pea-sized or bigger.
    rate: 0.004
    combine: [lump + skin, lump + back, lump + arm, lump + leg, lump + scalp, lump + shoulder, lump + face,
        lump + buttock]
    phrases: [lump under skin, bump under skin, skin lump, skin cyst, lump on back, lump on arm, lump on leg,
        lump on thigh, lump on shoulder, lump on buttock, lump on scalp, subcutaneous mass, knot under skin,
        skin nodule, soft tissue mass]
    details:
      skin_lump_painful_red:
        name: Inflamed skin lump
        lay: Red, painful lump
        ask: Is the lump red, warm and painful?
        help: It may throb.
        rate: 0.15
        phrases: [boil, furuncle, carbuncle, skin abscess, painful red lump, tender red lump, painful red bump,
            infected cyst, infected ingrown hair]
        cues: [red, painful, tender, hot, throbbing, sore, inflamed]
      skin_lump_pus:
        name: Fluctuant or draining lump
        lay: Lump with pus in it
        ask: Does the lump have pus in it, or leak pus?
        help: It may feel squashy or have a yellow head.
        rate: 0.07
        phrases: [pus filled lump, lump draining pus, lump oozing pus, fluctuant mass, fluctuance, come to a head]
        cues: [pus, draining, oozing, fluctuant, yellow head, white head, burst]
      skin_lump_soft_mobile:
        name: Soft, mobile lump
        lay: Soft lump that moves under the skin
        ask: Is the lump soft, and does it slide under your finger?
        help: It feels doughy and does not hurt.
        rate: 0.25
        phrases: [lipoma, fatty lump, soft movable lump, squishy lump, doughy lump]
        cues: [soft, squishy, moves, mobile, movable, doughy, rubbery]
      skin_lump_central_pore:
        name: Lump with a punctum
        lay: Lump with a tiny hole on top
        ask: Does the lump have a tiny dark hole on top?
        help: Thick, smelly paste may come out.
        rate: 0.1
        phrases: [sebaceous cyst, epidermoid cyst, central punctum, lump with blackhead, cheesy material from lump]
        cues: [punctum, pore, tiny hole, cheesy]
      skin_lump_growing:
        name: Enlarging lump
        lay: Lump that is getting bigger
        ask: Is the lump getting bigger?
        help: Compared with when you first found it.
        rate: 0.2
        phrases: [growing lump, lump is growing, lump getting bigger, enlarging mass, lump has grown]
        cues: [growing, bigger, enlarging, grown, larger]
      skin_lump_recurrent_in_folds:
        name: Recurrent flexural boils
        lay: Boils that keep coming in the armpits or groin
        ask: Do sore lumps keep coming back in your armpits or groin?
        help: They may leak and leave scars.
        rate: 0.025
        phrases: [hidradenitis, recurrent boils in armpits, recurring boils in groin, keep getting boils, sinus tracts]
        cues: [keep coming back, recurrent, recurring]
      skin_lump_hard_deep:
        name: Deep fixed soft-tissue mass
        lay: A hard, deep lump that does not move
        ask: Is the lump hard, deep and fixed in place?
        help: It seems to be in the muscle or on the bone.
        rate: 0.04
        phrases: [bony lump, lump in muscle]
        cues: [fixed, deep, rock hard, immobile]
      skin_lump_large:
        name: Mass over 5 cm
        lay: A lump bigger than a golf ball
        ask: Is the lump bigger than a golf ball?
        help: That is about 5 cm, or 2 inches, across.
        rate: 0.05
        phrases: [lump size of an orange]
        cues: [tennis ball, size of an egg, size of a fist]
  skin_ulcer:
    name: Skin ulcer
    lay: Open sore on the skin
    ask: Do you have an open sore on your skin that is slow to heal?
    help: The top layer of skin is missing.
    rate: 0.001
    combine: [ulcer + skin]
    phrases: [open sore, sore that won't heal, skin ulceration, skin breakdown, ulcer on skin]
    details:
      skin_ulcer_leg:
        name: Leg ulcer
        lay: Open sore on the lower leg
        ask: Is the sore on your lower leg?
        help: Often just above the ankle.
        rate: 0.35
        combine: [ulcer + leg, ulcer + ankle]
        phrases: [ulcer on leg, venous ulcer, ulcer on ankle, open sore on leg, ulcer on shin]
        cues: [leg, shin, ankle, calf]
      skin_ulcer_foot:
        name: Foot ulcer
        lay: Open sore on the foot
        ask: Is the sore on your foot or toe?
        help: Check the sole and between the toes.
        rate: 0.2
        combine: [ulcer + foot]
        phrases: [ulcer on foot, ulcer on toe, open sore on foot, plantar ulcer, hole in foot]
        cues: [foot, toe, sole]
      skin_ulcer_pressure_area:
        name: Pressure ulcer
        lay: Sore where the body presses on a bed or chair
        ask: Is the sore where your body presses on a bed or chair?
        help: Such as the base of the spine, a hip or a heel.
        rate: 0.1
        phrases: [bedsore, bed sore, pressure sore, decubitus ulcer, sacral ulcer]
        cues: [sacrum, tailbone, buttock, hip, heel]
      skin_ulcer_painful:
        name: Painful skin ulcer
        lay: Open sore that hurts
        ask: Does the open sore hurt?
        help: Even when nothing touches it.
        rate: 0.4
        phrases: [painful open sore, painful leg ulcer, painful foot ulcer, tender skin ulcer, open sore hurts]
        cues: [painful, hurts, tender]
      skin_ulcer_painless:
        name: Painless skin ulcer
        lay: Open sore with no pain
        ask: Is the open sore painless?
        help: You may hardly feel it.
        rate: 0.2
        phrases: [painless open sore, painless foot ulcer, painless leg ulcer, neuropathic ulcer,
            open sore doesn't hurt]
        cues: [painless, doesn't hurt, can't feel it]
      skin_ulcer_purple_edge:
        name: Violaceous undermined ulcer
        lay: A fast-growing open sore with a purple edge
        ask: Is the sore growing fast, with a purple edge?
        help: It may have started as a small spot or cut.
        rate: 0.02
        phrases: [undermined edge, violaceous border]
        cues: [purple edge, purple border, undermined]
      skin_ulcer_not_healing:
        name: Chronic skin ulcer
        lay: An open sore that has lasted over two weeks
        ask: Has the sore been open for more than two weeks?
        help: It shows little sign of closing.
        rate: 0.35
        phrases: [non healing ulcer]
        cues: [for weeks, for months, not healing, chronic]
  black_scab:
    name: Eschar
    lay: Sore with a black scab
    ask: Is there a sore with a thick black scab?
    help: It may be where something bit {you|them}.
    rate: 0.0002
    phrases: [black scab, black crust, black eschar, sore with black centre, tache noire]
  friction_blister:
    name: Friction blister
    lay: Blister from rubbing
    ask: Do you have a blister where something rubbed?
    help: Such as a shoe or a tool.
    rate: 0.001
    phrases: [blister on heel, blister from shoes, blister from walking, shoes rubbed, blister from new boots]
  hard_skin:
    name: Callus
    lay: Patch of hard, thick skin
    ask: Do you have a patch of hard, thick skin?
    help: Often on a foot, where it is pressed or rubbed.
    rate: 0.002
    phrases: [hard skin, corn on toe, corn on foot, callous, calluses, cracked heels]
  raised_scar:
    name: Overgrown scar
    lay: A raised scar that keeps growing
    ask: Do you have a raised scar that has outgrown the wound?
    help: It is firm and shiny, and may itch.
    rate: 0.001
    phrases: [raised scar, thick scar, lumpy scar, hypertrophic scar]
  hair_loss:
    name: Alopecia
    lay: Hair loss
    ask: Are you losing more hair than usual?
    help: Or has it become thin or patchy?
    rate: 0.005
    region: head
    combine: [loss + hair]
    phrases: [losing hair, hair falling out, hair is falling out, thinning hair, hair thinning, going bald, balding,
        hair coming out, brittle hair, hairs on pillow]
    details:
      hair_loss_patchy:
        name: Patchy alopecia
        lay: Bald patches
        ask: Is the hair loss in patches?
        help: The hair around them looks normal.
        rate: 0.15
        phrases: [bald spot, alopecia areata, patchy hair loss, round bald patch, patches of hair missing]
        cues: [patches, patchy, coin sized, round]
      hair_loss_diffuse:
        name: Diffuse alopecia
        lay: Hair shedding all over the head
        ask: Is the hair shedding from all over your head?
        help: You may see a lot in the brush or the shower.
        rate: 0.4
        phrases: [hair shedding, diffuse hair loss, hair coming out in handfuls, hair in shower drain,
            telogen effluvium]
        cues: [all over, handfuls, clumps, shedding, diffuse]
      hair_loss_pattern:
        name: Androgenetic alopecia
        lay: Receding hairline or thinning crown
        ask: Is the hair thinning at the temples, crown or parting?
        help: It happens slowly, over years.
        rate: 0.25
        applies: {min_age: 15}
        phrases: [receding hairline, male pattern baldness, thinning on top, widening parting, thinning crown]
        cues: [receding, crown, temples, on top, parting]
      hair_loss_scaly_scalp:
        name: Alopecia with scale
        lay: Hair loss with a flaky or sore scalp
        ask: Is the scalp flaky or sore where the hair is gone?
        help: The hairs may be broken off short.
        rate: 0.06
        phrases: [scaly bald patch]
        cues: [scaly, flaky, broken hairs, black dots]
      hair_loss_body:
        name: Loss of body hair
        lay: Less body, beard or eyebrow hair
        ask: Are you losing body, beard or eyebrow hair?
        help: You may need to shave less often.
        rate: 0.05
        phrases: [losing body hair, thinning eyebrows, shaving less often]
        cues: [eyebrows, body, pubic, beard]
  excess_hair:
    name: Hirsutism
    lay: Extra hair on the face or body
    ask: Do you have more thick, dark hair on your face or body than before?
    help: Such as on the chin, chest or belly.
    rate: 0.003
    applies: {sex: female}
    phrases: [excess hair, excess facial hair, unwanted hair, chin hair, facial hair growth, increased body hair]
  nail_change:
    name: Nail dystrophy
    lay: Change in the nails
    ask: Have your nails changed?
    help: In colour, thickness or shape.
    rate: 0.005
    combine: [change + nail]
    phrases: [nail changes, ridged nails, spoon shaped nails, nails look odd]
    details:
      nail_thick_discoloured:
        name: Thickened, discoloured nail
        lay: Thick, yellow or crumbly nail
        ask: Is a nail thick, yellow or crumbly?
        help: Most often a toenail.
        rate: 0.3
        combine: [yellow + nail]
        phrases: [yellow toenail, thick toenail, fungal nail, nail fungus, crumbly nail, discoloured nail,
            discolored toenail, yellow nails]
        cues: [thick, yellow, crumbly, discoloured, discolored]
      nail_pitting:
        name: Nail pitting
        lay: Tiny dents in the nails
        ask: Are there tiny dents in your nails?
        help: Like the surface of a thimble.
        rate: 0.06
        phrases: [pitted nails, pits in nails, dents in nails, dimpled nails, pinprick holes in nails]
        cues: [pits, pitted, dents]
      nail_dark_streak:
        name: Melanonychia
        lay: Dark stripe in a nail
        ask: Is there a new dark stripe along a nail?
        help: It runs from the base to the tip, with no knock to explain it.
        rate: 0.025
        phrases: [black line on nail, dark line under nail, brown streak on nail, dark streak in nail,
            black stripe on nail]
        cues: [dark line, black line, streak, stripe]
      nail_blood_under:
        name: Blood beneath the nail
        lay: A dark bruise under a nail
        ask: Is there blood trapped under the nail?
        help: It looks red, purple or black, and may throb.
        rate: 0.06
        phrases: [blood under nail, bruised nail, black toenail, black fingernail]
        cues: [bruised, blood under]
      nail_lifting:
        name: Onycholysis
        lay: A nail lifting from its bed
        ask: Is the nail lifting away from the skin under it?
        help: The lifted part looks white or yellow.
        rate: 0.12
        phrases: [nail lifting, nail coming away]
        cues: [lifting, separating, coming off]
      nail_brittle_spooned:
        name: Brittle nails or koilonychia
        lay: Brittle or spoon-shaped nails
        ask: Are your nails brittle, or dipped like a spoon?
        help: They may split easily.
        rate: 0.15
        phrases: [koilonychia, brittle nails, spoon nails]
        cues: [brittle, spoon shaped, splitting]
      nail_splinter_lines:
        name: Splinter haemorrhages
        lay: Tiny red-brown lines under the nails
        ask: Are there tiny red-brown lines under several nails?
        help: They look like splinters, but there was no injury.
        rate: 0.01
        phrases: [splinter hemorrhages]
        cues: [like splinters]
  nail_fold_swelling:
    name: Paronychia
    lay: Red, swollen skin beside a nail
    ask: Is the skin beside a nail red, swollen and sore?
    help: There may be pus under it.
    rate: 0.001
    combine: [swelling + nail, red + nail]
    phrases: [infected cuticle, swollen cuticle, pus around nail, infected hangnail, swelling around nail,
        red around nail, whitlow]
  ingrown_nail:
    name: Onychocryptosis
    lay: Ingrown toenail
    ask: Is the edge of a toenail digging into the skin?
    help: Most often on the big toe.
    rate: 0.0008
    region: legs
    phrases: [ingrowing toenail, ingrown nail, nail digging into skin, nail growing into skin, toenail cutting into toe]
