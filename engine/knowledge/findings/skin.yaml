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
        skin changes, heat rash, prickly heat, skin lesions, breaking out, broken out, exanthema, dermatosis,
        skin breakout, come up in spots, come up in blotches, skin flare up, cutaneous lesions, erythroderma,
        eczema flare, eczema has flared, plaques on skin, faint rash, skin eruptions, skin lesions appeared]
    details:
      rash_itchy:
        name: Pruritic rash
        lay: Itchy rash
        ask: Is the rash itchy?
        help: It makes {you|them} want to scratch.
        rate: 0.35
        phrases: [rash itches, itchy spots, itchy patches, itchy bumps, itchy blisters, itchy red patches,
            pruritic eruption, pruritic papules, itchy skin patches, itchy skin lesions, itchy lesions,
            itchy red rash, itchy plaques, itchy red spots, itchy red bumps, itchy hives, itchy scaly patches,
            itchy dry patches, scratching the rash, scratching spots, pruritic vesicles, itchy cracked skin,
            itchy flaky skin, itchy peeling skin, itchy scaly skin]
        cues: [itchy, itches, itching, pruritic, scratching, maddening itch, want to scratch, scratches]
        kind_of: itching
        combine: [itch + rash]
      rash_painful:
        name: Painful rash
        lay: Painful or burning rash
        ask: Is the rash painful?
        help: It burns, stings or is sore to touch.
        rate: 0.1
        combine: [pain + skin]
        phrases: [sore rash, burning rash, rash hurts, tender rash, stinging rash, painful blisters, tender skin,
            sore skin, rash stings, rash is on fire, painful vesicles, tender plaque, painful plaques]
        cues: [painful, sore, burning, stings, tender, hurts, smarts, stinging, sensitive to touch, raw and sore, agony]
      rash_red:
        name: Erythema
        lay: Red rash or red skin
        ask: Is the skin there red or pink?
        help: On dark skin it may look purple or darker than usual.
        rate: 0.55
        combine: [red + skin, red + leg, red + arm, red + hand, red + foot]
        phrases: [red rash, red skin, red patch, red spots, red blotches, skin is red, skin redness, erythematous,
            pink rash, red area, reddened skin, red dots, leg is red, red leg, pink spots, pink patches,
            erythematous plaques, erythematous patches, erythematous base, scarlet rash, red splotches,
            salmon coloured rash, angry rash, red speckles, sunburn like rash, faint erythematous rash, faint red rash]
        cues: [red, pink, redness, angry, inflamed, scarlet, crimson, salmon, fiery, rosy, erythematous]
      rash_flat:
        name: Macular rash
        lay: Flat rash
        ask: Is the rash flat?
        help: You could not feel it with your eyes shut.
        rate: 0.2
        phrases: [macules, flat spots, flat red spots, maculopapular rash, morbilliform rash, measles like rash,
            macular rash, flat patches, flat blotches, erythematous macules, morbilliform, maculopapular]
        cues: [flat, macular, maculopapular, not raised, smooth, level with skin, macules, nonpalpable,
            cannot feel them]
      rash_bumps:
        name: Papular rash
        lay: Rash of small bumps
        ask: Is the rash made of small raised bumps?
        help: They are solid, with no fluid inside.
        rate: 0.25
        phrases: [papules, bumpy rash, red bumps, little bumps, tiny bumps, small bumps, raised spots, pimply rash,
            papular rash, raised bumps, pink bumps, erythematous papules, skin is bumpy, pinhead bumps, papulovesicular,
            flesh coloured bumps, raised rash, streak of bumps, line of bumps, patch of bumps, lots of little bumps,
            small raised lesions, follicular hyperkeratosis]
        cues: [bumps, bumpy, raised, papular, pimply, lumpy, pinhead, papules, little lumps, gooseflesh]
      rash_blisters:
        name: Vesicular rash
        lay: Rash with blisters
        ask: Does the rash have blisters?
        help: Small or large bubbles with fluid inside.
        rate: 0.05
        phrases: [blisters, vesicles, blistering rash, fluid filled blisters, fluid filled bumps, fluid filled spots,
            bullae, water blisters, vesicular eruption, bullous lesions, blistery rash, watery bumps,
            little bubbles on skin, fluid filled lesions, blebs, dew drop on rose petal, spots filled with fluid,
            vesiculobullous, clear fluid bumps, water filled bumps, dew drop lesions]
        cues: [blistering, blistered, fluid filled, vesicular, bullous, pockets of fluid, blister, blistery, bubbles,
            clear fluid, filled with fluid, watery, blebs]
        details:
          rash_blisters_large_tense:
            name: Tense bullae
            lay: Large, firm blisters
            ask: Are the blisters large and firm?
            help: They are wider than a fingertip and do not burst easily.
            rate: 0.05
            phrases: [tense blisters, tense bullae, large bullae, big blisters, huge blisters]
            cues: [tense, large, bullae, big, firm, taut, grape sized, do not burst]
          rash_blisters_fragile:
            name: Flaccid bullae
            lay: Thin blisters that burst and leave raw skin
            ask: Do the blisters burst easily and leave raw skin?
            help: They are soft and loose.
            rate: 0.08
            phrases: [flaccid blisters, flaccid bullae, blisters burst easily, blisters rupture easily,
                fragile blisters]
            cues: [flaccid, fragile, burst easily, rupture easily, pop easily, thin walled, leave raw, erosions, floppy]
          rash_blisters_tiny_deep:
            name: Deep-seated acral vesicles
            lay: Tiny, deep blisters on the fingers, palms or soles
            ask: Are the blisters tiny and deep, on your hands or feet?
            help: They often line the sides of the fingers.
            rate: 0.06
            phrases: [tapioca blisters, pompholyx, deep seated vesicles, tiny blisters on fingers, dyshidrotic]
            cues: [tapioca, sago, sides of fingers, deep seated, frogspawn, under the skin, pinhead]
          rash_blisters_clustered:
            name: Grouped vesicles
            lay: A tight cluster of small blisters
            ask: Are the blisters bunched close together?
            help: They sit on one red patch.
            rate: 0.2
            phrases: [cluster of blisters, grouped vesicles, clustered vesicles, group of blisters, bunch of blisters,
                herpetiform, patch of blisters, grouped papulovesicles, herpetiform vesicles, clustered papulovesicles]
            cues: [cluster, grouped, bunched, group, bunch, clump, clustered, herpetiform]
      rash_pustules:
        name: Pustular rash
        lay: Rash with pus-filled spots
        ask: Does the rash have spots filled with pus?
        help: They have white or yellow heads.
        rate: 0.04
        phrases: [pustules, pus filled spots, pus filled bumps, spots with pus, yellow headed spots, pustular rash,
            pus spots, pus bumps, white headed spots, papulopustular, pus filled blisters, follicular pustules,
            pus pimples, pustular lesions, pus filled lesions]
        cues: [pus, pustular, white heads, pus filled, yellow heads, white tops, purulent]
      rash_scaly:
        name: Scaly rash
        lay: Scaly or flaky rash
        ask: Is the rash scaly or flaky?
        help: Small bits of dry skin come off it.
        rate: 0.12
        phrases: [scaly patches, flaky patches, flaky skin, scaly skin, flaky rash, scaling skin, scaly plaques,
            skin is flaking, scaling patches, scaly lesions, papulosquamous, fine scale, flaking patches, scurfy skin,
            hyperkeratotic plaques, scaly red patches, collarette scale, skin plaques, squamous lesions]
        cues: [scaly, flaky, flaking, scales, scaling, scurfy, flakes, scale, hyperkeratotic, powdery, collarette]
      rash_dry_cracked:
        name: Dry, fissured rash
        lay: Dry, cracked patches of skin
        ask: Is the rash dry, rough or cracked?
        help: The skin may be thick from scratching.
        rate: 0.12
        phrases: [dry patches, cracked skin, dry rash, chapped skin, leathery skin, skin fissures, eczematous rash,
            skin is splitting, dry cracked skin, rough patches, skin cracks, fissuring, dry red patches,
            chapped hands, split skin, eczematous patches, dry itchy patches, cracked fingertips, eczematous plaques]
        cues: [dry, cracked, cracking, chapped, fissured, thickened, lichenified, rough, splits, splitting, fissures,
            eczematous, xerotic]
        kind_of: dry_skin
      rash_silvery_plaques:
        name: Psoriasiform plaques
        lay: Thick patches with silvery scale
        ask: Are there thick, raised patches with silvery scale?
        help: The scale may look white or grey.
        rate: 0.01
        phrases: [silvery scales, silver scales, silvery plaques, silvery patches, thick white scales,
            thick scaly patches, silvery white scale, psoriatic plaques, micaceous scale, auspitz sign,
            silvery flakes, silver flaky patches, thick red plaques, psoriasiform, white scaly plaques,
            salmon plaques, sharply marginated plaques, salmon pink plaques]
        cues: [silvery, silver, thick scale, white scale, silvery white, micaceous, thick plaques, thick flakes]
      rash_weeping:
        name: Exudative rash
        lay: Weeping or oozing rash
        ask: Is the rash wet or oozing?
        help: Fluid leaks out and may dry to a scab.
        rate: 0.05
        phrases: [weeping rash, oozing rash, weepy skin, weeping skin, oozing sores, weeping sores, raw skin,
            crusty rash, rash leaks fluid, skin is oozing, oozing patches, crusted lesions, crusted erosions,
            exudative rash, scabby rash, weeping eczema, scabby sores, wet rash, oozing lesions, scabbed lesions]
        cues: [weeping, weepy, oozing, wet, raw, crusting, crusty, scabbing, leaking, seeping, exudate, moist,
            crusted, scabby, sticky, macerated]
      rash_golden_crust:
        name: Honey-coloured crusting
        lay: Sores with golden crusts
        ask: Does the rash have golden or honey-coloured crusts?
        help: They look like stuck-on cornflakes.
        rate: 0.01
        phrases: [honey coloured crust, honey colored crust, golden crust, yellow crust, yellow scabs,
            honey crusted lesions, yellow crusty sores, honey coloured scabs, golden scabs, honey crust, amber crust,
            yellow brown crust, scabs like cornflakes, golden yellow crusting, impetiginised, honey like crust,
            crust like brown sugar]
        cues: [honey coloured, honey colored, golden, yellow crusty, cornflakes, honey, amber, yellow crust,
            yellow scab, brown sugar, gold]
      rash_hives:
        name: Urticaria
        lay: Raised welts like nettle stings
        ask: Does the rash look like nettle stings, with raised welts?
        help: Smooth, puffy patches of any size.
        rate: 0.04
        phrases: [hives, welts, wheals, weals, nettle rash, urticarial rash, raised welts, broke out in hives,
            urticaria, whelps, raised itchy welts, like stinging nettles, raised red welts, dermatographia,
            dermographism, wheal and flare, urticarial plaques, raised blotches, allergic rash, itchy weals,
            raised itchy lumps that move, welts that come and go, itchy lumps that come and go, like nettle stings,
            itchy welts, evanescent plaques, oedematous plaques, evanescent wheals, migratory plaques,
            dermatographism, stroking the skin raises]
        cues: [urticarial, like nettle stings, like mosquito bites, welts, nettle, wheals, raised with pale centre,
            hives, urticaria, weals]
      rash_comes_and_goes:
        name: Evanescent rash
        lay: Rash that fades and moves within hours
        ask: Do the patches fade within a day, while new ones appear elsewhere?
        help: They leave no mark.
        rate: 0.06
        phrases: [rash comes and goes, rash moves around, migratory rash, fleeting rash, transient rash,
            evanescent rash, welts come and go, hives move around, rash appears and disappears, rash fades within hours]
        cues: [comes and goes, moves around, fades and comes back, disappears, come and go, evanescent, fleeting,
            transient, vanish, pops up elsewhere, different places, gone within hours, changes place, shifts,
            shift location, leave no trace, migratory, fade within hours, each lesion lasts less than a day,
            reappear elsewhere, changes location]
      rash_ring:
        name: Annular rash
        lay: Ring-shaped rash
        ask: Is the rash shaped like a ring?
        help: It has a clear edge and a paler middle.
        rate: 0.025
        phrases: [circular rash, red ring, annular plaque, annular lesion, central clearing, ring shaped patch,
            red circle, annular rash, ring like rash, ring on skin, scaly ring, circular patch, ring shaped lesion,
            active scaly border, annular patch, circular lesion, itchy circle, red circle on my, itchy ring on my]
        cues: [ring, circle, annular, clear in the middle, clear centre, ring shaped, ring like, doughnut,
            paler in middle, central clearing, round patch, circular shape, circular, active border, arcuate]
      rash_target:
        name: Target lesions
        lay: Many small spots like targets
        ask: Are there several small spots that look like targets?
        help: Each has a dark or blistered middle with rings around it.
        rate: 0.004
        phrases: [targetoid lesions, iris lesions, target shaped spots, target like spots, spots with dark centres,
            target lesions, targetoid, concentric rings, little targets, three zone lesions]
        cues: [targetoid, like targets, concentric rings, dartboard, dusky centre, dark centre, iris, target like]
      rash_expanding_bullseye:
        name: Erythema migrans
        lay: One growing patch like a bull's-eye
        ask: Is there a round patch that has grown wider over days?
        help: It is over 5 cm across and may look like a bull's-eye.
        rate: 0.004
        phrases: [bullseye rash, bull's eye rash, bulls eye, expanding red ring, expanding circular rash,
            target shaped rash, erythema migrans, erythema chronicum migrans, bullseye, expanding annular lesion,
            growing red circle, ring around tick bite, expanding red patch with central clearing,
            expanding patch with central clearing, enlarging red patch with central clearing]
        cues: [bullseye, bull's eye, expanding ring, ring is growing, widening circle, target shaped,
            paler in the middle, paler toward the middle, clearing in the middle, pale centre and spreading,
            clear in the centre and growing]
      rash_sandpaper:
        name: Scarlatiniform rash
        lay: Rash that feels like sandpaper
        ask: Does the rash feel like sandpaper?
        help: Very many tiny, rough bumps.
        rate: 0.015
        phrases: [sandpaper rash, sandpapery rash, sandpaper like rash, fine rough rash, rash like goosebumps,
            skin feels like sandpaper, scarlatiniform, rough red rash, pastia lines, sunburn with goose pimples,
            gritty rash, punctate rough erythema, punctate erythema, punctiform rash]
        cues: [sandpaper, sandpapery, goosebumps, sand paper, gritty, rough to touch, goose pimples, scarlatiniform]
      rash_peeling:
        name: Desquamation
        lay: Peeling skin
        ask: Is the skin peeling?
        help: Thin flakes come off, as after sunburn.
        rate: 0.04
        phrases: [skin is peeling, peeling fingers, peeling feet, peeling hands, peeling fingertips, desquamation,
            peeling palms, peeling soles, exfoliation of skin, skin shedding, peeling toes, exfoliative rash,
            exfoliation, dry and peeling]
        cues: [peeling, peels, desquamating, shedding, coming off, exfoliating, slough, sloughing, denuded]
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
            blood spots under skin, nonblanching rash, palpable purpura, does not fade under glass,
            still visible through glass, does not disappear when pressed, purple blotches, purple dots,
            pinprick red spots, pinpoint red dots, do not blanch, non fading rash, ecchymotic rash, purple pinpricks,
            does not go away when pressed, purple flecks, purple specks, purple pinpoint spots,
            does not go when I press, does not go under a glass, spots stayed, rash stays when pressed,
            still see spots through glass, spots through the tumbler, see rash through glass,
            pin pricks that do not fade, rash like bruises, spots like bruises, purple marks with a fever,
            purple marks spreading, pinpoint red macules, pinpoint haemorrhages, punctate haemorrhages,
            glass test failed, failed the glass test, glass test and it failed, glass test and it stays,
            glass test and still there, still there under a glass, still there under a tumbler,
            still see it through the glass, shows through the glass, tumbler test failed, stays under a tumbler,
            petechial, purpuric, petechial lesions, purpuric lesions]
        cues: [non blanching, nonblanching, doesn't fade, does not fade, don't fade, does not blanch, petechial,
            purpuric, stays under glass, visible through glass, will not fade, do not disappear, not blanching,
            does not go when pressed, stays when pressed, stayed under, like little bruises]
        details:
          rash_non_blanching_tiny_spots_legs_well:
            name: Non-blanching rash, afebrile and well
            reassuring: true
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
            erythema and warmth, skin is red and hot, red and warm to touch, hot swollen patch, warm erythematous,
            hot tender skin, red hot patch, skin is hot and tight, hot shiny skin, cellulitic, warm tender erythema,
            indurated plaque, shin is red and hot, arm is red and hot]
        cues: [hot, warm, hot to touch, warm to touch, warmth, indurated, heat, radiating heat, tight and shiny,
            burning hot]
      rash_spreading:
        name: Spreading rash
        lay: Rash or redness that is spreading
        ask: Is the rash or redness spreading?
        help: It covers more skin than it did yesterday.
        rate: 0.2
        phrases: [spreading redness, redness is spreading, rash is spreading, rash has spread,
            red area getting bigger, spreading erythema, redness creeping, redness is growing, rash getting bigger,
            spots are spreading, advancing erythema, redness past the line, redness moving up, sores are spreading,
            expanding erythema]
        cues: [spreading, spread, getting bigger, expanding, growing, enlarging, creeping, advancing, extending,
            moving up, widening, more each day, getting larger, climbing, beyond the line, increasing in size]
      rash_red_streaks:
        name: Lymphangitis
        lay: Red streaks running up from a sore area
        ask: Is a red line running up the limb from the sore area?
        help: It heads towards the armpit or groin. Scratch marks do not count.
        rate: 0.004
        flag: today
        simpler: Is a red line creeping up the arm or leg?
        phrases: [red streaks, red streaking, red line going up arm, red line going up leg, red line tracking,
            lymphangitic streaking, lymphangitis, red line up arm, red line up leg, red line from wound,
            red track up arm, red stripe up arm, red lines spreading, red line running up, streaks up arm,
            streaks up leg, linear erythema tracking, red line from bite]
        cues: [streaking, tracking up, streaks, tracking]
      rash_sharp_edge:
        name: Well-demarcated rash
        lay: Rash with a sharp edge
        ask: Does the rash have a sharp, clear edge?
        help: You could draw round it with a pen.
        rate: 0.12
        phrases: [well demarcated, sharply demarcated, well defined border, raised border, raised edge,
            well defined patches, clearly demarcated, well circumscribed plaque, sharply defined, distinct border,
            clear border, sharp margins, well marginated, defined edge]
        cues: [sharp edge, clear edge, well defined, sharp border, demarcated, circumscribed, distinct edge,
            clear line, crisp edge]
      rash_tender_nodules:
        name: Tender skin nodules
        lay: Tender red lumps under the skin
        ask: Are there several tender red lumps under the skin?
        help: Often on the shins, fading like bruises.
        rate: 0.008
        phrases: [erythema nodosum, tender nodules, painful lumps on shins, red lumps on shins, tender red nodules,
            tender shin nodules, sore red lumps on legs, painful red nodules, pretibial nodules,
            tender subcutaneous nodules, sore bumps on shins, painful leg lumps, painful shin lumps,
            tender lumps on legs, tender nodules over tibiae, nodules over tibiae]
        cues: [nodules, nodular, deep lumps]
      rash_band_one_side:
        name: Dermatomal rash
        lay: Rash in a band on one side
        ask: Is the rash in a band or patch that stops at the middle of your body?
        help: It is on one side only, such as a strip round the ribs.
        rate: 0.015
        phrases: [band of blisters, stripe of blisters, band like rash, strip of rash, rash on one side,
            does not cross midline, dermatomal distribution, one sided rash, unilateral rash, dermatomal rash,
            strip of blisters, line of blisters, belt of blisters, band of rash, stripe of rash, zosteriform,
            stops at midline, single dermatome, blisters on one side, band of spots, rash wraps around]
        cues: [band, stripe, strip, belt, one side, dermatomal, dermatome, wraps around, unilateral, half a belt,
            stops at the middle, only on the left, only on the right, from spine to front, midline]
      rash_widespread:
        name: Generalised rash
        lay: Rash over much of the body
        ask: Is the rash over much of your body?
        help: On the trunk and the limbs too.
        rate: 0.15
        phrases: [rash all over, rash everywhere, widespread rash, generalized rash, full body rash, diffuse rash,
            spots all over, head to toe rash, covered in rash, rash covers body, disseminated rash, covered in blotches]
        cues: [all over, everywhere, widespread, whole body, generalised, generalized, diffuse, head to toe,
            disseminated, extensive, covered, top to toe, entire body, most of body]
      rash_face:
        name: Facial rash
        lay: Rash on the face
        ask: Is the rash on your face?
        help: The forehead, nose, cheeks or chin.
        rate: 0.18
        phrases: [face rash, red patches on face, rash on forehead, rash on chin, rash on nose, sores on face,
            blotchy face, blisters on face, facial eruption, blisters on forehead, papules on face,
            scaly patches on face, centrofacial erythema, centrofacial papules, centrofacial rash]
        cues: [face, facial, forehead, chin, nose, eyelids, eyebrows, jawline, temple, nasolabial]
        combine: [rash + face]
        details:
          rash_cheeks:
            name: Rash of the cheeks
            lay: Rash on the cheeks
            ask: Is the rash on your cheeks?
            help: They may look bright red, as if slapped.
            rate: 0.35
            phrases: [slapped cheek, bright red cheeks, red cheeks, cheek rash, cheeks look slapped, rash on cheeks,
                patches on cheeks, cheeks look smacked, scarlet cheeks, erythematous cheeks]
            cues: [cheeks, cheek]
          rash_around_mouth:
            name: Perioral rash
            lay: Rash around the mouth or nose
            ask: Is the rash around your mouth or nostrils?
            help: On the skin, not inside the mouth.
            rate: 0.2
            phrases: [rash around mouth, sores around mouth, sores around nose, spots around mouth, sores under nose,
                perioral lesions, sores round mouth, scabs round mouth, scabs around mouth, rash round mouth,
                crusts around nose, perioral rash, scabs under nose, bumps around mouth, rash around lips]
            cues: [around mouth, around nose, perioral, under nose, near mouth, round mouth, round nose, around lips,
                beside mouth, by nose, perinasal, upper lip, on the chin]
          rash_butterfly:
            name: Malar rash
            lay: Butterfly-shaped rash on the face
            ask: Does the rash cross your nose and both cheeks, like a butterfly?
            help: It often gets worse in the sun.
            rate: 0.04
            phrases: [butterfly rash, butterfly shaped rash, rash across cheeks and nose, malar erythema,
                rash over bridge of nose, malar rash, sparing nasolabial folds, redness across nose and cheeks,
                butterfly pattern, butterfly distribution]
            cues: [butterfly, malar, across nose and cheeks, bridge of nose, spares nasolabial, cheeks and nose]
      rash_scalp:
        name: Scalp rash
        lay: Rash on the scalp
        ask: Is the rash on your scalp?
        help: Under the hair or along its edge.
        rate: 0.06
        phrases: [scaly scalp, cradle cap, scalp plaques, rash on hairline, scabs on scalp, rash behind ears,
            patches on scalp, crusty scalp, sores on scalp, spots on scalp, red scalp, crusty scales on head,
            yellow crusty scales on head, yellow flakes on head, scaly patches on head]
        cues: [scalp, hairline, behind ears, in hair, crown, top of head]
        combine: [rash + scalp]
      rash_trunk:
        name: Truncal rash
        lay: Rash on the chest, belly or back
        ask: Is the rash on your chest, belly or back?
        help: Anywhere on the trunk.
        rate: 0.3
        phrases: [rash on chest, rash on back, rash on stomach, rash on tummy, rash on belly, rash on torso,
            rash on trunk, rash on abdomen, rash on ribs, truncal rash, spots on chest, spots on tummy, spots on back,
            blisters on ribs, blisters on chest, blisters on back, patches on torso, blisters on trunk,
            rash around waist]
        cues: [chest, on back, stomach, tummy, belly, torso, trunk, abdomen, ribs, waist, flank, truncal, midriff,
            upper back, lower back, thorax, thoracic, waistline]
      rash_arms:
        name: Rash of the arms
        lay: Rash on the arms
        ask: Is the rash on an arm?
        help: Between the shoulder and the wrist.
        rate: 0.28
        phrases: [arm rash, rash on forearm, spots on arms, rash on wrist, red patch on arm, blisters on arm,
            patches on arms, blotches on arms, red rash on wrist, red bumps on wrist, red spots on wrist,
            red rash on shoulder, red spots on shoulder]
        cues: [arm, forearm, wrist, upper limbs, upper arms, forearms]
      rash_hands:
        name: Rash of the hands
        lay: Rash on the hands
        ask: Is the rash on your hands?
        help: The fingers count too.
        rate: 0.14
        phrases: [hand rash, rash on fingers, spots on hands, blisters on hands, cracked hands, patches on hands,
            hand eczema, hand dermatitis, blisters on fingers]
        cues: [hand, fingers, knuckles, backs of hands, thumb, fingertips]
        combine: [rash + hand]
      rash_legs:
        name: Rash of the legs
        lay: Rash on the legs
        ask: Is the rash on a leg?
        help: Between the hip and the ankle.
        rate: 0.28
        phrases: [leg rash, spots on legs, rash on shin, rash on thigh, red patch on leg, rash on calf, rash on ankle,
            blotches on legs, patches on shins, patches on legs, blisters on leg, dots on legs, red rash on ankle,
            red bumps on ankle, red spots on ankle]
        cues: [leg, shin, thigh, calf, ankle, lower limbs, lower legs, pretibial, lower extremities]
      rash_feet:
        name: Rash of the feet
        lay: Rash on the feet
        ask: Is the rash on a foot?
        help: The toes count too.
        rate: 0.1
        phrases: [foot rash, rash on foot, spots on feet, rash on toes, flaky feet, patches on feet, scaly feet]
        cues: [foot, feet, toes, top of foot, instep, heel]
        details:
          rash_between_toes:
            name: Interdigital rash of the feet
            lay: Rash between the toes
            ask: Is the rash between your toes?
            help: The skin may be white, soggy or split.
            rate: 0.1
            phrases: [itchy between toes, itching between toes, peeling between toes, cracked skin between toes,
                soggy skin between toes, athlete's foot, toe web maceration, white skin between toes, rash between toes,
                interdigital maceration, splits between toes, sore between toes, flaky between toes, tinea pedis,
                toe web scaling, soggy toes, soggy between toes, split between toes, split by my little toe,
                white between toes, cracks between toes, macerated web space, web space of foot]
            cues: [between toes, toe webs, interdigital, toe clefts, web of toes]
      rash_palms_soles:
        name: Palmoplantar rash
        lay: Rash on the palms or soles
        ask: Is the rash on your palms or the soles of your feet?
        help: Look for spots, blisters or redness.
        rate: 0.03
        phrases: [rash on palms, rash on soles, spots on palms, spots on soles, blisters on palms,
            spots on hands and feet, palmoplantar rash, blisters on soles, blisters on hands and feet,
            macules on palms, lesions on palms and soles, rash on hands and feet]
        cues: [palms, soles, palmar, plantar, palmoplantar, bottoms of feet, hands and feet, undersides of feet]
      rash_creases:
        name: Flexural rash
        lay: Rash inside the elbows or behind the knees
        ask: Is the rash inside your elbows or behind your knees?
        help: In the creases where they bend.
        rate: 0.05
        phrases: [rash behind knees, rash in elbow creases, rash inside elbows, rash in crook of arm, flexural eczema,
            antecubital rash, flexural rash, flexor surfaces, itchy elbow creases, itchy behind knees,
            patches behind knees, flexural distribution, rash in bends of elbows, skin in bends of elbows,
            itchy in crook of elbow, bends of elbows and behind knees, elbow creases and behind knees,
            involves the flexures, itchy flexures, itchy skin behind knees, itchy skin in front of elbows,
            dry skin behind knees, skin in front of elbows and behind knees, flexural areas, flexor aspects,
            cubital fossa rash, popliteal fossa rash, red patches in elbow creases]
        cues: [creases, behind knees, inside elbows, backs of knees, flexural, flexures, antecubital, popliteal,
            crook of arm, front of elbows, bends of arms, elbow folds, inner elbows, flexor, antecubital fossae,
            back of knees, bends of elbows, crook of elbow, inside of the arms, inside of the elbows]
      rash_elbows_knees:
        name: Extensor rash
        lay: Rash on the points of the elbows or knees
        ask: Is the rash on the points of your elbows or the front of your knees?
        help: On the outside of the bend.
        rate: 0.04
        phrases: [rash on elbows, rash on knees, patches on elbows, patches on knees, plaques on elbows,
            extensor surfaces, plaques on knees, extensor rash, scaly elbows, extensor plaques, extensor distribution,
            red rash on elbows, red rash on knees, red spots on knees, red spots on elbows, red bumps on knees,
            red bumps on elbows]
        cues: [on elbows, on knees, elbows and knees, extensor, outside of elbows, fronts of knees, tips of elbows,
            kneecaps, knees and elbows, over the olecranon]
      rash_groin_folds:
        name: Intertriginous rash
        lay: Rash in the groin or skin folds
        ask: Is the rash in your groin, armpits or other skin folds?
        help: Places where skin rubs on skin.
        rate: 0.06
        phrases: [groin rash, jock itch, rash in groin, armpit rash, rash under breasts, intertrigo,
            rash in skin folds, rash on inner thighs, crotch rash, rash under belly fold, sweat rash in groin,
            red under breasts, rash between thighs, tinea cruris, intertriginous, crotch rot, dhobi itch,
            genital rash, penile rash, vulval rash, scrotal rash, chafed, chafing, thighs chafed, chub rub,
            thighs rubbed raw, raw under my boobs]
        cues: [groin, armpit, under breasts, folds, inner thighs, axilla, crotch, inframammary, skin folds,
            under belly, between thighs, intertriginous]
      rash_nappy_area:
        name: Napkin rash
        lay: Rash in the nappy area
        ask: Is the rash in the nappy area?
        help: The skin that a nappy covers.
        rate: 0.1
        applies: {max_age: 4}
        phrases: [nappy rash, diaper rash, rash in diaper area, red bottom, rash under nappy, red bum,
            sore red bottom, diaper dermatitis, napkin dermatitis, red under nappy, raw bottom, red in nappy area,
            spots in nappy area, sore bottom from nappies, red where the nappy rubs, red bits where the nappy rubs,
            red where the nappy touches, where the nappy touches, red under the nappy, red sore bum, red sore bottom,
            sore where the nappy rubs, pink where the nappy rubs, red where the diaper rubs, pink under the nappy,
            red under the diaper]
        cues: [napkin area, under nappy, nappy area, bum, diaper area, diaper region, under diaper, on her bottom,
            on his bottom, bottom is red, where the diaper covers]
      rash_finger_webs:
        name: Rash of the finger webs
        lay: Rash between the fingers
        ask: Is the rash between your fingers?
        help: There may be tiny, wavy lines in the skin.
        rate: 0.02
        phrases: [burrows, itchy between fingers, bumps between fingers, rash in web spaces, tiny tracks on skin,
            burrow marks, interdigital burrows, spots between fingers, rash between fingers, finger web papules,
            wavy lines between fingers, blisters between fingers]
        cues: [between fingers, finger webs, web spaces, webbing, interdigital spaces, webs of fingers, webs of hands]
      rash_sun_exposed:
        name: Photodistributed rash
        lay: Rash where the sun reaches
        ask: Is the rash only on skin that has been in the sun?
        help: Covered skin is clear.
        rate: 0.025
        phrases: [sun rash, photosensitive rash, rash after sun, sun allergy, rash on sun exposed skin,
            photodistributed, photosensitivity rash, sun brings out rash, rash after sunbathing, rash worse in sun,
            skin reacts to sun, photosensitivity, sun sensitivity, rash after sun exposure, rash in sun exposed areas,
            sensitivity to sunlight]
        cues: [in the sun, sun exposed, after sun, sunlight, sunshine, uncovered skin, exposed areas, v of neck,
            sunny, sunbathing]
      rash_where_touched:
        name: Rash at a site of contact
        lay: Rash just where something touched the skin
        ask: Is the rash just where something touched your skin?
        help: Such as a plant, metal, glove, plaster or cream.
        rate: 0.04
        phrases: [contact rash, rash under watch, rash from necklace, rash from earrings, rash from gloves,
            rash from plaster, nickel rash, rash under ring, rash from bracelet, rash from belt buckle,
            rash where cream was, rash under dressing, rash under strap, rash from bandage, rash at site of contact,
            rash from deodorant, itchy where my watch, itchy under my watch, itchy where my ring, itchy under my ring,
            itchy from earrings, itchy from cheap earrings, red where the plaster was, itchy where the plaster was,
            itchy where my necklace]
        cues: [where it touched, under watch, belt buckle, necklace, under ring, where I applied, brushed against,
            under bandage, exactly where, only where, just where, where I put, where I wore, watch strap, bracelet,
            earrings, area of contact, under plaster, jeans button, where her watch touches, at the site of contact,
            after wearing gloves, touches the skin, under the belt buckle, under the watch strap, site of watch strap,
            under the watch, under belt buckle, under necklace, site of contact, where the gloves]
      rash_began_wrists_ankles:
        name: Centripetal rash
        lay: Rash that began on the wrists and ankles
        ask: Did the rash start on your wrists and ankles?
        help: It then spread in towards the body.
        rate: 0.005
        phrases: [rash started on wrists and ankles, rash started on ankles and wrists,
            rash spread from wrists and ankles, centripetal spread, rash on wrists and ankles, rash spread inwards]
        cues: [started on wrists, began on wrists, wrists and ankles, ankles and wrists, started on ankles,
            centripetal, centripetally, spread inwards]
      rash_began_on_face:
        name: Cephalocaudal rash
        lay: Rash that began on the face and spread down
        ask: Did the rash start on your face and spread down?
        help: It may have begun behind the ears.
        rate: 0.025
        phrases: [rash started on face, rash started behind ears, rash spread from face to body, cephalocaudal spread,
            rash started at hairline, rash started on forehead, rash spread from head down, rash began on head,
            spreading caudally, craniocaudal spread, rash began at hairline, eruption appeared at hairline,
            rash began behind ears]
        cues: [started on face, began on face, started behind ears, spread downwards, started at hairline,
            started on forehead, cephalocaudal, craniocaudal, from face down, from head down, first on face,
            worked its way down]
      rash_began_with_one_patch:
        name: Herald patch
        lay: Rash that began with one larger patch
        ask: Did one larger patch come days before the rest?
        help: It is often oval and scaly.
        rate: 0.02
        phrases: [mother patch, started with one big patch, one large patch came first, began with single patch,
            herald patch, one patch appeared first, single larger patch, started as one patch, solitary scaly plaque,
            solitary patch followed by]
        cues: [started with one patch, one patch first, single patch first, herald, one big patch,
            larger patch before, initial patch, one large patch, one large lesion first]
      rash_crops:
        name: Lesions in crops
        lay: Rash with new and scabbed spots together
        ask: Are there new spots, blisters and scabs all at once?
        help: Fresh batches appear each day.
        rate: 0.02
        phrases: [crops of spots, crops of vesicles, spots at different stages, lesions in various stages,
            new spots keep appearing, successive crops, new blisters keep coming, new spots every day,
            different stages of healing, fresh spots appearing]
        cues: [crops, different stages, various stages, some have scabbed, new ones, keep popping up, some crusted,
            in batches, more keep appearing, varying stages, successive waves, new lesions keep appearing]
      rash_recurrent:
        name: Recurrent rash
        lay: Rash that keeps coming back
        ask: Have you had this same rash before?
        help: It clears, then flares up weeks or months later.
        rate: 0.15
        phrases: [recurring rash, rash keeps coming back, had this rash before, relapsing rash,
            rash flares up every winter, rash flares up, rash is back again, recurrent hives]
        cues: [keeps coming back, recurrent, recurring, flare ups, had it before, every winter, flares, relapsing,
            every summer, on and off for years, returns, same spot each time, waxes and wanes]
      rash_pain_came_first:
        name: Prodromal skin pain
        asked_from: 3
        lay: Pain or tingling before the rash came
        ask: Did that area hurt or tingle before the rash appeared?
        help: Usually one to four days before.
        rate: 0.02
        phrases: [pain before rash, tingling before rash, burning before rash, pain preceded rash,
            hurt before rash appeared, pain followed by rash, pain then rash, burning before blisters,
            pain before blisters, tingling before blisters, prodromal pain, prodromal tingling, rash preceded by pain,
            burning before anything showed, pain started before rash]
        cues: [pain came first, preceded by pain, preceded by tingling, preceded by burning, tingled first,
            before it appeared, before anything showed, before anything appeared, days before the rash, hurt first,
            burned first, prodrome]
      rash_coin_shaped:
        name: Nummular plaques
        lay: Round, coin-shaped patches
        ask: Are the patches round, like coins?
        help: They do not clear in the middle.
        rate: 0.03
        phrases: [coin shaped rash, discoid patches, nummular plaques, disc shaped patches]
        cues: [coin shaped, nummular, discoid, coin sized, like coins, disc shaped]
      rash_small_drops:
        name: Guttate lesions
        lay: Many small, drop-shaped scaly spots
        ask: Are there many small, scaly spots like drops?
        help: Each is smaller than a fingertip.
        rate: 0.015
        phrases: [teardrop spots, guttate lesions, drop shaped spots, raindrop spots]
        cues: [guttate, teardrop, raindrop, drop like, droplets, like paint splashes, drop shaped]
      rash_oval_patches:
        name: Oval patches along skin lines
        lay: Oval patches that follow the ribs
        ask: Are there oval patches that follow the lines of your ribs?
        help: On the back they may look like a fir tree.
        rate: 0.01
        phrases: [christmas tree pattern, fir tree pattern, oval patches, oval plaques, along cleavage lines,
            christmas tree distribution]
        cues: [oval, christmas tree, egg shaped, fir tree, langer lines, cleavage lines, along skin lines]
      rash_purple_flat_bumps:
        name: Violaceous flat-topped papules
        lay: Shiny purple bumps with flat tops
        ask: Are the bumps shiny, purple and flat on top?
        help: They often show on the wrists and ankles.
        rate: 0.005
        phrases: [polygonal papules, violaceous papules, purple shiny bumps, flat topped papules, purple papules,
            flat mauve bumps, shiny purple bumps, flat violet bumps]
        cues: [flat topped, polygonal, violaceous, lacy white lines, mauve]
      rash_thickened:
        name: Lichenification
        lay: Leathery skin from scratching
        ask: Has the skin gone thick and leathery from scratching?
        help: The normal skin lines look deeper.
        rate: 0.04
        phrases: [lichenified, lichenification, skin thickened from scratching, elephant skin,
            accentuated skin markings, exaggerated skin lines, hyperkeratosis]
        cues: [leathery, thickened, like leather, toughened, accentuated skin lines]
      rash_greasy_scale:
        name: Greasy yellow scale
        lay: Greasy yellow flakes on the skin
        ask: Does the rash have greasy, yellow flakes?
        help: Often on the scalp, eyebrows or beside the nose.
        rate: 0.02
        phrases: [greasy scales, yellow scales, greasy flakes, oily scales, waxy scales, oily flakes,
            yellowish flakes in eyebrows, yellow oily scales]
        cues: [greasy, oily, waxy, yellowish scale, yellow flaky]
      rash_around_hairs:
        name: Folliculocentric eruption
        lay: Small bumps around hairs
        ask: Is each bump around a hair?
        help: They may look like goose bumps or small pimples.
        rate: 0.04
        phrases: [chicken skin, razor bumps, follicular papules, shaving rash, bumps around hair follicles,
            perifollicular, ingrown hairs, strawberry legs, shaving bumps, bumps after shaving, bumps after waxing,
            razor bumps on bikini line, bumps on bikini line, razor burn]
        cues: [around hairs, hair follicles, follicular, like goosebumps, hair in the middle, hair in centre,
            at hair roots, in the beard area, pierced by a hair, central hair, centered on hair, perifollicular]
      rash_lines_or_clusters:
        name: Linear grouped papules
        lay: Itchy bumps in rows or small groups
        ask: Are the bumps in rows or small groups?
        help: They may be new on waking.
        rate: 0.04
        phrases: [bites in a row, bites in a line, cluster of bites, row of bites, line of bites, bites in threes,
            row of bumps, breakfast lunch and dinner pattern, streak of blisters, itchy streak, streaky rash]
        cues: [in a row, in a line, groups of three, rows, zigzag, in threes, linear]
      rash_winding_track:
        name: Serpiginous track
        lay: A thin, winding track in the skin
        ask: Is there a thin, winding line in the skin?
        help: It may creep a little further each day.
        rate: 0.003
        phrases: [creeping eruption, serpiginous track, squiggly line under skin, wiggly red line, snaking line,
            winding red line, track under skin]
        cues: [serpiginous, winding, snake like, wavy line, squiggly, wiggly, snaking, worm like]
      rash_punched_out:
        name: Monomorphic punched-out erosions
        lay: Many small, round raw sores that look alike
        ask: Are there many small, round raw sores that all look alike?
        help: They look punched out of the skin.
        rate: 0.004
        phrases: [punched out erosions, monomorphic erosions, punched out lesions, punched out sores]
        cues: [punched out, monomorphic, all look the same, uniform]
      rash_lacy:
        name: Reticular eruption
        lay: A lacy or net-like rash
        ask: Does the rash look like lace or a net?
        help: There is normal skin between the lines.
        rate: 0.01
        phrases: [lace like rash, livedo reticularis, lacy rash, reticulated rash, net pattern on skin, fishnet pattern]
        cues: [lacy, lace like, net like, reticular, reticulated, fishnet, lacelike, mesh]
      rash_eyelids:
        name: Eyelid eruption
        lay: Rash on the eyelids
        ask: Is the rash on your eyelids?
        help: It may be red or purple.
        rate: 0.025
        phrases: [heliotrope rash, purple eyelids, violaceous eyelids, rash around eyes, flaky eyelid skin,
            eyelid eczema, heliotrope discoloration, heliotrope]
        cues: [eyelids, around eyes, heliotrope, periorbital, periocular]
      rash_knuckles:
        name: Eruption over the knuckles
        lay: Rash on the knuckles
        ask: Is the rash over your knuckles?
        help: Look at the backs of the finger joints.
        rate: 0.02
        phrases: [gottron papules, gottron sign, rash on knuckles, red patches on knuckles, purple bumps on knuckles]
        cues: [knuckles, over finger joints]
      rash_neck:
        name: Cervical skin eruption
        lay: Rash on the neck
        ask: Is the rash on your neck?
        help: The front, sides or back all count.
        rate: 0.1
        phrases: [neck rash, spots on neck, blotchy neck, patches on neck, shawl sign]
        cues: [neck, nape, collar, neckline]
      rash_buttocks:
        name: Gluteal eruption
        lay: Rash on the buttocks
        ask: Is the rash on your buttocks?
        help: It may be on the backs of the thighs too.
        rate: 0.05
        phrases: [buttock rash, spots on buttocks, rash on backside]
        cues: [buttocks, gluteal, bum, backside, bum cheeks]
      rash_in_stretch_marks:
        name: Eruption within striae
        lay: Rash that began in stretch marks
        ask: Did the rash start in stretch marks?
        help: The skin around the belly button is often clear.
        rate: 0.004
        applies: {min_age: 12}
        phrases: [itchy stretch marks, rash in stretch marks, papules in striae]
        cues: [stretch marks, striae, within striae]
      rash_after_heat:
        name: Heat-provoked eruption
        lay: Rash after getting hot and sweaty
        ask: Does the rash come after you get hot and sweaty?
        help: It is often under clothes.
        rate: 0.05
        phrases: [sweat rash, miliaria, rash after sweating, rash in hot weather, prickly bumps,
            prickly red bumps after sweating, bumps after getting hot, bumps where sweaty]
        cues: [after sweating, hot weather, when hot, humid, heatwave, overheated, sweaty, in the heat, overdressed,
            after exercise]
      rash_after_fever_ends:
        name: Exanthem on defervescence
        lay: Rash that came as the fever ended
        ask: Did the rash appear just as a fever ended?
        help: The fever lasted a few days first.
        rate: 0.015
        phrases: [rash after fever broke, fever broke then rash, rash as fever settled, rash after defervescence,
            fever went and rash appeared]
        cues: [after fever broke, as fever went, once fever settled, fever stopped, fever subsided, fever resolved,
            defervescence, temperature came down, fever has gone, fever vanished, fever settled, fever broke]
      rash_over_6_weeks:
        name: Chronic eruption
        lay: Rash for more than six weeks
        ask: Have you had the rash for more than six weeks?
        help: Count it if it comes on most days.
        rate: 0.15
        phrases: [chronic rash, longstanding rash]
        cues: [for months, for years, chronic, longstanding, since childhood, several months, over a year]
  itching:
    name: Pruritus
    lay: Itchy skin
    ask: Is your skin itchy?
    help: With or without a rash.
    rate: 0.015
    combine: [itch + skin]
    phrases: [itch, itchy, itchiness, skin itches, scratching, can't stop scratching, keeps scratching,
        itching like crazy, itchy as hell, pruritic, pruritis, scratch marks, excoriations, itchy arms, itchy legs,
        itchy feet, itchy hands, itchy back, urge to scratch, scratched raw, clawing at skin, scratch till I bleed,
        excoriated, dying to scratch, scratchy skin, itchy shins, itchy tummy, prickly itch]
    details:
      itching_all_over:
        name: Generalised pruritus
        lay: Itching all over
        ask: Do you itch all over?
        help: Not just in one or two places.
        rate: 0.15
        phrases: [itchy all over, itchy everywhere, whole body itches, generalized itching, generalized pruritus,
            itch from head to toe, scratching all over, diffuse pruritus, scratching everywhere]
        cues: [all over, everywhere, whole body, generalised, generalized, head to toe, entire body, diffuse,
            widespread, top to toe]
      itching_at_night:
        name: Nocturnal pruritus
        lay: Itching that is worse at night
        ask: Is the itching much worse at night?
        help: It may break your sleep.
        rate: 0.18
        phrases: [itchy at night, scratching at night, itch keeps me awake, scratching all night, itching in bed,
            itch wakes me, cannot sleep for itching, scratches in sleep, nocturnal pruritus]
        cues: [at night, in bed, keeps me awake, nocturnal, bedtime, wakes me, keeps me up, under the covers,
            cannot sleep, evening, prevents sleep]
      itching_palms_soles:
        name: Palmoplantar pruritus
        lay: Itchy palms or soles
        ask: Do your palms or the soles of your feet itch?
        help: There may be nothing to see.
        rate: 0.05
        phrases: [itchy palms, itchy soles, itchy hands and feet, palms itch, soles itch, palmoplantar pruritus,
            bottoms of feet itch, scratching palms]
        cues: [palms, soles, hands and feet, bottoms of feet, palmar, plantar]
      itching_scalp:
        name: Scalp pruritus
        lay: Itchy scalp
        ask: Is your scalp itchy?
        help: The skin under your hair.
        rate: 0.08
        combine: [itch + scalp, itch + head]
        phrases: [itchy head, scalp itches, scratching head, head is itchy, scalp is itchy, scratching scalp]
        cues: [scalp, head, behind ears, nape, in hair]
      itching_after_bath:
        name: Aquagenic pruritus
        asked_from: 3
        lay: Itching after a bath or shower
        ask: Do you itch after a warm bath or shower?
        help: It starts within minutes, often with no rash.
        rate: 0.04
        phrases: [itchy after shower, itchy after bath, aquagenic pruritus, itch after hot water, itch after washing,
            water makes me itch, prickling after shower, prickling after bath, aquagenic itch]
        cues: [after bath, after shower, hot water, bathing, showering, warm water, aquagenic, hot bath, hot shower,
            leaving the shower, contact with water, after bathing]
  dry_skin:
    name: Xerosis
    lay: Dry skin
    ask: Is your skin unusually dry?
    help: It feels rough or tight.
    rate: 0.015
    combine: [dry + skin]
    phrases: [skin is dry, rough skin, ashy skin, xeroderma, coarse skin, skin feels dry, xerosis, xerotic,
        parched skin, skin like paper, dry hands, dry legs, dry elbows, lizard skin, needs constant moisturiser,
        flaky shins, shins are flaky, flaky legs, skin like a lizard, skin feels tight and flaky, ichthyosis]
  cold_damaged_skin:
    name: Cold-induced acral lesions
    lay: Sore, itchy red or purple toes or fingers after cold
    ask: Did sore or itchy patches come on your toes or fingers after cold?
    help: They are red or purple and last for days.
    rate: 0.001
    phrases: [itchy toes after cold, purple patches on toes, burning toes after cold, chilblains, pernio,
        red itchy toes in winter, purple toes after cold, itchy fingers after cold, swollen toes after cold,
        toes burn on warming, purple bumps on toes, discoloured toe, purple toes, blue toes, toe discolouration,
        toes itchy after the cold, toes red and itchy after being out in the cold, itchy toes in winter,
        itchy purple toes, toes burn when they warm up]
  frozen_skin:
    name: Frozen tissue
    lay: Hard, white, numb skin after cold
    ask: Has any skin gone hard, white and numb in the cold?
    help: It may look waxy, and blister as it warms.
    rate: 0.0002
    phrases: [waxy white fingers, frozen fingers, frozen toes, frostnip, frostbitten, hard white toes,
        waxy skin after cold, fingers like wood, skin frozen hard, white numb after snow, toes hard and white,
        frozen ears]
  skin_peeling_sheets:
    name: Epidermal detachment
    lay: Skin coming off in sheets
    ask: Is your skin coming off in sheets, leaving raw areas?
    help: It looks like a bad scald. Dry flakes after sunburn do not count.
    rate: 0.0001
    flag: ambulance
    simpler: Are big pieces of skin coming off and leaving it raw?
    phrases: [skin peeling off in sheets, skin sloughing, skin is falling off, skin sliding off, skin detachment,
        widespread blistering and peeling, epidermal detachment, skin coming away, sheets of skin, skin slips off,
        denuded skin, epidermal sloughing, skin looks scalded, skin rubs off, sheet like desquamation,
        skin peels away when touch, skin peeling like a burn, skin blistering and falling away, skin in strips,
        skin lifted off, skin falling away, skin coming off all over, skin coming off in big pieces]
  skin_turning_black:
    name: Skin necrosis
    lay: Skin turning black or dusky purple
    ask: Is a sore area of skin, or a toe, turning black or dusky purple?
    help: Say no for a bruise, a scab or a mole.
    rate: 0.0001
    flag: emergency
    simpler: Is the flesh going black, and not from a bruise?
    phrases: [gangrene, necrotic skin, skin going black, toe turning black, toe has gone black, dusky skin patch,
        haemorrhagic bullae, hemorrhagic bullae, skin turning purple, dead skin tissue, gangrenous, skin necrosis,
        black toes, blackened skin, wound turning black, finger turning black, foot going black, necrotic tissue,
        purple black skin, blackened toe, necrotic patch, violaceous bullae, foot turning black, heel gone black,
        leg going black, fingertips are black, wound going black, wound gone black, black patch spreading,
        flesh looks dead, flesh is rotting, rotten flesh, skin gone black, red area gone dark purple,
        skin turning black, foot gone black, black dead skin, toes turned dead colour, toes look dead colour,
        skin gone dead colour, foot going dead colour, scrotum with a black patch, scrotum swollen with a black patch,
        black patch on scrotum]
  acne_spots:
    name: Acne
    lay: Pimples on the face, chest or back
    ask: Do you have pimples on your face, chest or back?
    help: Red or pus-filled spots, often on oily skin.
    rate: 0.008
    phrases: [pimples, zits, breakouts, acne spots, spotty face, spotty skin, cystic acne, bacne,
        face keeps breaking out, oily skin, greasy skin, blemishes, acne scars, hormonal spots, acne, pimply face,
        spots on chin, spots on jawline, plooks, acneiform, teenage spots, spots on forehead, breakout on chin,
        nodulocystic, spotty back, face full of spots, inflammatory papules and pustules, breaking out on my chin,
        breaking out all over my chin, breaking out all over my face, face is breaking out, skin keeps breaking out,
        spotty chin, papulopustular lesions on the face]
    details:
      blackheads:
        name: Comedones
        lay: Blackheads or whiteheads
        ask: Do you have blackheads or whiteheads?
        help: Tiny blocked pores.
        rate: 0.35
        phrases: [blackheads, whiteheads, clogged pores, blocked pores, comedonal acne, comedones, comedo,
            open comedones, plugged pores, black dots on nose]
        cues: [comedonal]
  dandruff:
    name: Scalp scaling
    lay: Dandruff
    ask: Do you have dandruff?
    help: White or greasy flakes from the scalp.
    rate: 0.006
    region: head
    phrases: [flaky scalp, flakes in hair, dry scalp, white flakes on shoulders, scalp is flaking, scurf,
        flakes on collar, scalp flakes, flakes from scalp, scalp shedding flakes, snow on shoulders, head is snowing,
        flakes on my collar, flakes in my hair, white flakes on shirt, white flakes on clothes, flakes on shoulders,
        white flakes scalp]
  lice_seen:
    name: Visible lice or nits
    lay: Lice or nits in the hair
    ask: Have you seen lice or their eggs in your hair?
    help: The eggs are tiny and stick firmly to the hair.
    rate: 0.0004
    region: head
    phrases: [nits, head lice, lice, bugs in hair, eggs in hair, pubic lice, louse, headlice, insects in hair,
        something crawling in hair, white specks stuck to hair, nit comb, eggs on hair shafts, cooties,
        critters in hair, eggs stuck to hair, eggs behind the ears, live crawlers, crawling things in hair,
        things crawling in hair, creepy crawlies in hair, nit letter, crawling in hair]
    details:
      lice_seen_pubic:
        name: Lice in pubic hair
        asked_from: 12
        lay: Lice or eggs in the pubic hair
        ask: Are the lice or eggs in your pubic hair?
        help: They can be in other coarse body hair too.
        rate: 0.04
        phrases: [nits in pubic hair, bugs in pubic hair, crab lice, eggs in pubic hair, bugs in pubes,
            crawling in pubic hair]
        cues: [pubic, groin, pubes, crotch, genital]
  excessive_sweating:
    name: Hyperhidrosis
    lay: Long-term heavy sweating of hands, feet or armpits
    ask: Do your hands, feet or armpits often drip with sweat?
    help: Even when you are cool and resting.
    rate: 0.003
    phrases: [always sweaty hands, sweat through shirts, hands drip with sweat, hyperhidrosis, sweat patches,
        sweat stains, antiperspirant does not work, sweat soaks socks, sweaty since teens, pit stains, body odour,
        sweat more than other people, sweat way more than, always sweaty]
    details:
      excessive_sweating_palms_armpits:
        name: Focal sweating
        lay: Sweating mainly of the palms, soles or armpits
        ask: Is the sweating mainly on your palms, soles or armpits?
        help: It tends to stop in sleep.
        rate: 0.25
        phrases: [sweaty palms, sweaty armpits, sweaty feet, palmar hyperhidrosis, axillary hyperhidrosis,
            dripping armpits, palms drip, sweaty pits, moist palms]
        cues: [palms, hands, armpits, feet, soles, underarms, palmar]
  skin_darkening:
    name: Diffuse hyperpigmentation
    lay: Skin getting darker all over
    ask: Has your skin become darker without sun?
    help: Look at scars, the gums and the lines of the palms.
    rate: 0.0005
    phrases: [hyperpigmentation, bronze skin, tanned without sun, skin getting darker, dark palmar creases, dark gums,
        skin darkening, bronzed skin, unexplained tan, look tanned, permanent tan, skin has darkened,
        increased pigmentation, darkened scars, dark knuckles, pigmented creases, buccal pigmentation,
        slate grey skin, tan that will not fade, scars have darkened, scars turned brown, knuckles turned brown,
        dark skin creases, brown patches on gums, dark patches on gums, tan without sun, palmar creases have darkened,
        buccal mucosa darkened, darkening of palmar creases, darkening of gums, mucosal pigmentation,
        slate grey complexion, bronze complexion, darkening complexion, skin has become tanned, darkened knuckles,
        pigmented gums]
  pale_patches:
    name: Hypopigmented patches
    lay: Pale or white patches of skin
    ask: Do you have patches of skin that have lost their colour?
    help: They are paler than the skin around them.
    rate: 0.002
    phrases: [white patches on skin, light patches, loss of pigment, patches that don't tan, white spots on skin,
        hypopigmentation, hypopigmented patches, hypopigmented macules, skin losing colour, lighter patches of skin,
        pale spots on skin, bleached patches, white patches on hands, white patches on back, white patches on face,
        white patches, white skin patches, pigment loss, pale patches, spots that did not tan,
        patches that will not tan, pale blotches, light coloured spots]
    details:
      pale_patches_milk_white:
        name: Depigmented macules
        lay: Smooth, milk-white patches of skin
        ask: Are the patches milk white and smooth?
        help: They have no flakes. Hair in them may turn white.
        rate: 0.2
        phrases: [depigmentation, depigmented patches, depigmented macules, milky white patches of skin,
            chalky white patches, chalk white areas, chalk white patches, ivory patches, chalky white macules,
            ivory white macules]
        cues: [milk white, chalk white, pure white, depigmented, milky, ivory, paper white, completely white, porcelain]
      pale_patches_fine_scale:
        name: Finely scaling hypopigmentation
        lay: Pale patches with fine flakes
        ask: Do the pale patches flake when you scratch them?
        help: They often show on the chest or back after sun.
        rate: 0.2
        cues: [flaky, scaly, fine scale, powdery, dusty, flake when scratched, fine flakes]
        phrases: [scaly hypopigmented patches, flaky pale patches]
  dark_patches:
    name: Hyperpigmented patches
    lay: Dark patches of skin
    ask: Do you have patches of darker skin?
    help: Such as on the face, neck, armpits or shins.
    rate: 0.003
    phrases: [brown patches, melasma, dark velvety skin, dark skin on neck, brown staining, hyperpigmented patches,
        hyperpigmented macules, darker patches of skin, brown blotches, pigmentation patches, patchy pigmentation,
        cafe au lait, skin discolouration, pigmentation, pigment change, brown macules, dark spots on my skin]
    details:
      dark_patches_face:
        name: Facial hyperpigmentation
        lay: Brown patches on the face
        ask: Are the dark patches on your face?
        help: Often on both cheeks, the forehead or upper lip.
        rate: 0.25
        phrases: [mask of pregnancy, chloasma, brown patches on cheeks, brown patches on forehead,
            facial pigmentation, dark patches on cheeks]
        cues: [face, cheeks, forehead, upper lip, nose, malar, temples]
      dark_patches_velvety_folds:
        name: Acanthosis nigricans
        lay: Dark, velvety skin on the neck or armpits
        ask: Is the dark skin velvety, on your neck or in your armpits?
        help: It does not wash off.
        rate: 0.12
        phrases: [acanthosis, dark armpits, acanthosis nigricans, dirty looking neck, dark ring around neck,
            velvety patches, dark neck folds, velvety hyperpigmentation]
        cues: [velvety, armpits, back of neck, nape, skin folds, groin, will not wash off]
  purple_stretch_marks:
    name: Violaceous striae
    asked_from: 3
    lay: Wide purple stretch marks
    ask: Do you have new, wide, purple stretch marks?
    help: Often on the belly or thighs.
    rate: 0.0008
    phrases: [purple striae, purple stretch marks, red stretch marks, abdominal striae, stretch marks,
        violaceous striae, wide striae, purple lines on belly, purple streaks on belly, livid striae, pink striae,
        purple marks on belly]
  skin_tightening:
    name: Sclerodactyly
    lay: Thick, tight skin on the fingers or face
    ask: Has the skin of your fingers or face become thick and tight?
    help: It looks shiny and is hard to pinch.
    rate: 0.0003
    phrases: [skin thickening on fingers, tight skin on fingers, hardening skin, tight skin around mouth,
        skin tightening, sclerodactyly, shiny tight fingers, taut skin, cannot pinch skin, hidebound skin,
        microstomia, skin on hands is tight, tight facial skin, sclerotic skin, skin thickening, skin hardening]
  visible_small_vessels:
    name: Telangiectasia
    lay: Tiny visible blood vessels
    ask: Can you see tiny red blood vessels in your skin?
    help: Often on the cheeks, nose or chest.
    rate: 0.003
    phrases: [spider veins, thread veins, broken capillaries, spider naevi, spider nevi, spider angiomas,
        broken blood vessels on face, telangiectasia, telangiectasias, telangiectatic, tiny red veins, broken veins,
        small blood vessels on cheeks, spidery veins, visible capillaries, red veins on nose, arborising vessels,
        dilated vessels on cheeks]
  skin_spot:
    name: Skin lesion
    lay: A mole, mark or growth on the skin
    ask: Is there a mole, mark or small growth that worries {you|them}?
    help: One spot or a few, not a rash.
    rate: 0.005
    phrases: [skin growth, growth on skin, mark on skin, spot on skin, new spot, strange spot, odd spot,
        suspicious spot, weird mark, lesion on skin, age spot, sun spot, birthmark, skin lesion on back,
        growth on face, growth on nose, growth on ear, growth on arm, growth on hand, growth on scalp, liver spot,
        lentigo, solitary lesion, single papule, funny looking spot, cutaneous horn, scalp lesion, facial lesion,
        nasal lesion, ear lesion, leg lesion, arm lesion, hand lesion, back lesion, spot on nose, spot on ear]
    details:
      skin_spot_mole:
        name: Pigmented lesion
        lay: Mole or dark spot
        ask: Is the spot a mole, or brown or black?
        help: It may be flat or raised.
        rate: 0.35
        phrases: [mole, freckle, dark spot, brown spot, black spot, naevus, nevus, beauty mark, pigmented lesion,
            pigmented macule, melanocytic lesion, beauty spot, nevi, naevi, black mark on skin, pigmented papule,
            brown growth]
        cues: [brown, black, dark, pigmented, dark brown, blue black]
      skin_spot_changing:
        name: Changing skin lesion
        lay: Mole or spot that is changing
        ask: Has the spot changed in size, shape or colour?
        help: Over weeks or months.
        rate: 0.1
        flag: soon
        simpler: Does the spot look different from a few months ago?
        phrases: [changing mole, mole has changed, mole getting bigger, mole has grown, mole getting darker,
            evolving lesion, mole changed colour, mole changed shape, mole looks different, mole is growing,
            mole has darkened, mole increased in size, mole is spreading, mole has become raised, freckle has changed,
            enlarging mole, mole turned black, mole has gone darker, mole has doubled, mole has got darker]
        cues: [changed, changing, bigger, grown, growing, darker, enlarging, evolving, different, darkened, larger,
            increased in size, new colour, altered, become raised, wider, doubled in size, grown larger, become darker]
      skin_spot_irregular:
        name: Irregular skin lesion
        lay: Spot with an uneven edge or mixed colours
        ask: Does the spot have an uneven edge or more than one colour?
        help: One half may not match the other.
        rate: 0.07
        phrases: [irregular mole, asymmetric mole, irregular borders, uneven mole, multicoloured mole,
            variegated pigmentation, jagged edges, ragged edges, uneven borders, notched border, mole has two colours,
            colour variegation, mole is lopsided, patchy colour mole, irregular pigmentation, blurry edged mole]
        cues: [irregular, uneven, asymmetric, asymmetrical, jagged, ragged, different colours, different colors,
            lopsided, variegated, notched, two tone, several colours, multiple colours, shades, wonky, odd shape,
            scalloped, mixed colours, two colours, multicoloured]
      skin_spot_bleeding_crusting:
        name: Bleeding or crusting lesion
        lay: Spot that bleeds or scabs and does not heal
        ask: Does the spot bleed or scab without healing?
        help: It has done so for weeks.
        rate: 0.07
        phrases: [bleeding mole, mole bleeds, crusty mole, spot won't heal, spot keeps scabbing, non healing lesion,
            scab that never heals, scab keeps coming back, keeps scabbing over, mole is oozing, scabby mole,
            pimple that will not heal, bleeds and scabs, heals and reopens, ulcerated nodule,
            scabby patch that never heals, scab that keeps coming back, scabby patch on my nose,
            spot that keeps scabbing, nonhealing sore, non healing sore, sore that scabs, scabs and breaks down,
            nonhealing lesion, lesion that will not heal, recurrent crusting lesion, scabs and never heals,
            scabs over and comes back, crusted lump]
        cues: [bleeds, bleeding, scabs, crusts, won't heal, never heals, ulcerated, scabbing over, oozes, weeps,
            reopens, not healing, does not heal, crusting]
      skin_spot_pearly:
        name: Pearly papule
        lay: Shiny, pearly bump
        ask: Is the spot shiny or pearly?
        help: It may have a rolled edge and tiny blood vessels.
        rate: 0.04
        phrases: [pearly nodule, pearly bump, shiny bump, rolled edges, waxy bump, translucent papule, pearly papule,
            pearl like bump, rolled border, shiny nodule, glassy bump, pearlescent, pearly lump, shiny pink bump,
            translucent nodule, rolled translucent edge, rolled edge, waxy papule, shiny sore, shiny little bump]
        cues: [pearly, shiny, translucent, rolled, pearl like, glassy, see through, glossy, waxy sheen]
      skin_spot_rough_scaly:
        name: Keratotic lesion
        lay: Rough, scaly spot
        ask: Is the spot rough or scaly?
        help: It may be easier to feel than see.
        rate: 0.15
        phrases: [rough spot, scaly spot, crusty spot, actinic keratosis, solar keratosis, keratotic papule,
            hyperkeratotic papule, keratotic lesion, sandpapery spot, crusty growth, scaly growth, horny growth,
            rough patch on bald head, keratotic macule, keratotic papule on scalp, gritty macule]
        cues: [rough, scaly, crusty, flaky, keratotic, hyperkeratotic, gritty, horny, like sandpaper, sandpaper like]
      skin_spot_warty:
        name: Verrucous lesion
        lay: Wart-like growth
        ask: Does the spot look like a wart?
        help: Firm and rough, like a tiny cauliflower.
        rate: 0.12
        phrases: [wart, warty growth, cauliflower like growth, verrucous papule, wart on finger, verrucous,
            filiform growth, cauliflower bump, rough bump on finger, wart like bump, papillomatous]
        cues: [warty, cauliflower, black dots, verrucous, wart like, grainy, bumpy surface, verruca]
      skin_spot_stuck_on:
        name: Stuck-on lesion
        lay: Waxy spot that looks stuck on
        ask: Does the spot look waxy and stuck on?
        help: As if it could be picked off.
        rate: 0.06
        phrases: [stuck on appearance, seborrhoeic keratosis, seborrheic keratosis, waxy brown growth, looks stuck on,
            pasted on appearance, like a barnacle, waxy plaque, could pick it off, like candle wax, horn cysts]
        cues: [stuck on, waxy, greasy, pasted on, glued on, barnacle]
      skin_spot_dimpled:
        name: Umbilicated papule
        lay: Small bumps with a dimple
        ask: Does each bump have a tiny dimple in the middle?
        help: They are smooth, firm and dome-shaped.
        rate: 0.025
        phrases: [molluscum, dimpled bumps, central umbilication, bumps with dent in middle, central dimple,
            umbilicated papules, dome shaped papules, bumps with a dimple, dimple in the middle,
            bumps with pit in centre, water warts, pearly bumps with a dimple, bumps with a dent in the middle,
            pearly domes, each has a dimple, dimple in the centre]
        cues: [dimple, dimpled, umbilicated, dent, central pit, indented, dip in the middle, belly button like]
      skin_spot_fast_growing:
        name: Rapidly growing lesion
        lay: Spot that has grown fast
        ask: Has the spot grown quickly, over a few weeks?
        help: It is clearly bigger each week or two.
        rate: 0.04
        phrases: [fast growing spot, rapidly growing nodule, mole growing quickly, spot doubled in size,
            rapidly enlarging lesion, spot grew quickly, mole doubled in size, growth shot up, rapidly growing lesion]
        cues: [growing fast, growing quickly, rapidly, doubled, grew fast, quickly, within weeks, shot up, tripled]
      skin_spot_red:
        name: Red skin lesion
        lay: Red or pink growth
        ask: Is the spot red or pink?
        help: Some are bright cherry red.
        rate: 0.15
        phrases: [cherry angioma, strawberry mark, red mole, red growth, pink growth, haemangioma, red papule,
            blood spot mole, campbell de morgan, angioma, raspberry like growth, strawberry naevus, red nodule on skin]
        cues: [red, pink, cherry, raspberry, strawberry, ruby, bright red]
      skin_spot_on_sole:
        name: Plantar lesion
        lay: Spot on the sole of the foot
        ask: Is the spot on the sole of your foot?
        help: It may hurt to walk on.
        rate: 0.05
        phrases: [verruca, verrucae, plantar wart, wart on foot, growth on sole, wart on sole, wart on heel,
            hard spot on sole, mole on sole]
        cues: [sole, bottom of foot, heel, ball of foot, plantar, under foot, underside of foot]
      skin_spot_tag:
        name: Acrochordon
        lay: Skin tag
        ask: Is it a soft flap of skin on a stalk?
        help: Often on the neck or in the armpit.
        rate: 0.05
        phrases: [flap of skin, dangling skin growth, growth on stalk, pedunculated lesion, fibroepithelial polyp,
            acrochordon, skin tags, dangly bit of skin, tags of skin, hanging bit of skin, soft fleshy tag,
            soft hanging growth]
        cues: [stalk, dangling, hanging, pedunculated, dangly, floppy, on a stem, catches on clothes]
      skin_spot_black_dots:
        name: Thrombosed capillary dots
        lay: A hard spot with tiny black dots
        ask: Does the spot have tiny black dots in it?
        help: They look like seeds.
        rate: 0.03
        phrases: [wart with black dots, thrombosed capillaries, black pinpoints, verruca with black dots]
        cues: [black dots, black specks, black seeds, dark dots, pepper]
      skin_spot_unchanged:
        name: Stable skin lesion
        reassuring: true
        lay: A spot that has looked the same for years
        ask: Has the spot looked the same for a year or more?
        help: Its size, shape and colour have not changed.
        rate: 0.3
        phrases: [had this mole for years, mole has not changed, mole since birth, mole since childhood]
        cues: [unchanged, same for years, always had it, since birth, since childhood, stable, not changed,
            looks the same, had it all my life, there all my life]
      skin_spot_bleeds_easily:
        name: Friable vascular papule
        lay: A moist red bump that bleeds at a touch
        ask: Does the spot bleed a lot after the smallest knock?
        help: It may look like a raspberry.
        rate: 0.02
        phrases: [friable nodule, friable papule, bump bleeds easily, bleeds at slightest touch]
        cues: [bleeds easily, friable, bleeds a lot, bleeds when touched, bleeds profusely, contact bleeding]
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
        skin nodule, soft tissue mass, cyst on back, cyst on scalp, cyst on face, pea under skin, marble under skin,
        ball under skin, soft tissue lump, dermal nodule, subcutaneous swelling, lump on forehead,
        soft tissue swelling, hand lump, foot lump, chest lump, ear lump, ankle lump, scalp lump, finger lump,
        shoulder lump, facial lump, forehead lump, cyst behind my ear, cyst on my back, cyst on my neck,
        cyst on my scalp, cyst on my face, cyst under the skin, skin swelling, back swelling, swelling on the back,
        squishy swelling, boggy swelling, small bump on forehead, little bump on forehead, tiny bump on forehead,
        scalp swelling, chest wall swelling, chest wall lump]
    details:
      skin_lump_painful_red:
        name: Inflamed skin lump
        lay: Red, painful lump
        ask: Is the lump red, warm and painful?
        help: It may throb.
        rate: 0.15
        phrases: [furuncle, carbuncle, skin abscess, painful red lump, tender red lump, painful red bump,
            infected cyst, infected ingrown hair, angry lump, red sore lump, inflamed cyst, cutaneous abscess,
            blind pimple, tender erythematous nodule, angry red boil, abscess on buttock, abscess on thigh, big boil,
            painful boil, boil, painful indurated swelling]
        cues: [red, painful, tender, hot, throbbing, sore, inflamed, angry, warm, erythematous, infected, hurts]
      skin_lump_pus:
        name: Fluctuant or draining lump
        lay: Lump with pus in it
        ask: Does the lump have pus in it, or leak pus?
        help: It may feel squashy or have a yellow head.
        rate: 0.07
        phrases: [pus filled lump, lump draining pus, lump oozing pus, fluctuant mass, fluctuance, come to a head,
            boil has burst, boil leaking pus, lump leaking pus, boil draining, pus from lump, fluctuant swelling,
            pointing abscess, boil with a head, lump full of pus, cyst burst, abscess, axillary discharge,
            draining sinus, nodules that suppurate, suppurating nodules, sore that exudes pus]
        cues: [pus, draining, oozing, fluctuant, yellow head, white head, burst, leaking pus, purulent, pointing,
            popped, yellow stuff, discharge, weeping]
      skin_lump_soft_mobile:
        name: Soft, mobile lump
        lay: Soft lump that moves under the skin
        ask: Is the lump soft, and does it slide under your finger?
        help: It feels doughy and does not hurt.
        rate: 0.25
        phrases: [lipoma, fatty lump, soft movable lump, squishy lump, doughy lump, lump moves under skin,
            lump slides under fingers, soft rubbery lump under skin, squidgy lump, slip sign]
        cues: [soft, squishy, moves, mobile, movable, doughy, rubbery, squidgy, slides, slips, moveable, rolls,
            spongy, compressible, wiggles, lobulated]
      skin_lump_central_pore:
        name: Lump with a punctum
        lay: Lump with a tiny hole on top
        ask: Does the lump have a tiny dark hole on top?
        help: Thick, smelly paste may come out.
        rate: 0.1
        phrases: [sebaceous cyst, epidermoid cyst, central punctum, lump with blackhead, cheesy material from lump,
            epidermal inclusion cyst, pilar cyst, lump with black dot, smelly white stuff from lump,
            cheesy discharge from cyst]
        cues: [punctum, pore, tiny hole, cheesy, black dot, small opening, blackhead, toothpaste, pinhole]
      skin_lump_growing:
        name: Enlarging lump
        lay: Lump that is getting bigger
        ask: Is the lump getting bigger?
        help: Compared with when you first found it.
        rate: 0.2
        phrases: [growing lump, lump is growing, lump getting bigger, lump has grown, lump doubled in size,
            lump increasing in size, cyst getting bigger]
        cues: [growing, bigger, enlarging, grown, larger, increasing in size, doubled, expanding, grew]
      skin_lump_recurrent_in_folds:
        name: Recurrent flexural boils
        lay: Boils that keep coming in the armpits or groin
        ask: Do sore lumps keep coming back in your armpits or groin?
        help: They may leak and leave scars.
        rate: 0.025
        phrases: [hidradenitis, recurrent boils in armpits, recurring boils in groin, keep getting boils,
            sinus tracts, boils keep coming back, recurrent abscesses, recurrent boils, tunnels under skin,
            boils under breasts, recurrent axillary nodules]
        cues: [keep coming back, recurrent, recurring, again and again, tunnels, keep getting]
      skin_lump_hard_deep:
        name: Deep fixed soft-tissue mass
        lay: A hard, deep lump that does not move
        ask: Is the lump hard, deep and fixed in place?
        help: It seems to be in the muscle or on the bone.
        rate: 0.04
        phrases: [bony lump, lump in muscle, lump fixed to muscle, deep seated mass, mass deep to fascia,
            bone swelling, bony swelling, bony mass]
        cues: [fixed, deep, rock hard, immobile, does not move, stuck down, hard as bone, tethered, stony,
            firm and fixed]
      skin_lump_large:
        name: Mass over 5 cm
        lay: A lump bigger than a golf ball
        ask: Is the lump bigger than a golf ball?
        help: That is about 5 cm, or 2 inches, across.
        rate: 0.05
        phrases: [lump size of an orange, lump size of a grapefruit, lump size of a tennis ball]
        cues: [tennis ball, size of an egg, size of a fist, grapefruit, orange, lemon, apple, baseball, plum]
  skin_ulcer:
    name: Skin ulcer
    lay: Open sore on the skin
    ask: Do you have an open sore on your skin that is slow to heal?
    help: The top layer of skin is missing.
    rate: 0.001
    combine: [ulcer + skin]
    phrases: [open sore, sore that won't heal, skin ulceration, skin breakdown, ulcer on skin,
        wound that will not heal, non healing wound, chronic wound, crater in skin, open wound not healing,
        ulcerated skin, skin has broken down, sloughy wound, weeping ulcer, skin sores, open sores, breast ulcer]
    details:
      skin_ulcer_leg:
        name: Leg ulcer
        lay: Open sore on the lower leg
        ask: Is the sore on your lower leg?
        help: Often just above the ankle.
        rate: 0.35
        combine: [ulcer + leg, ulcer + ankle]
        phrases: [ulcer on leg, venous ulcer, ulcer on ankle, open sore on leg, ulcer on shin, ulcer above ankle,
            gaiter ulcer, ulcer over medial malleolus, stasis ulcer, arterial ulcer, wound on shin not healing,
            sore on leg will not heal, open sore on shin, open sore on ankle]
        cues: [leg, shin, ankle, calf, gaiter, malleolus, lower leg, above ankle]
      skin_ulcer_foot:
        name: Foot ulcer
        lay: Open sore on the foot
        ask: Is the sore on your foot or toe?
        help: Check the sole and between the toes.
        rate: 0.2
        combine: [ulcer + foot]
        phrases: [ulcer on foot, ulcer on toe, open sore on foot, plantar ulcer, hole in foot, diabetic foot ulcer,
            heel ulcer, sore on foot will not heal, wound on foot not healing, open sore on toe, hole in sole,
            mal perforans, hole in foot that is weeping, sore on foot is weeping, open spot under toe,
            foot wound not healing, sore under my foot, sore on the bottom of my foot, weeping sore on foot]
        cues: [foot, toe, sole, heel, metatarsal head, ball of foot, plantar]
      skin_ulcer_pressure_area:
        name: Pressure ulcer
        lay: Sore where the body presses on a bed or chair
        ask: Is the sore where your body presses on a bed or chair?
        help: Such as the base of the spine, a hip or a heel.
        rate: 0.1
        phrases: [bedsore, bed sore, decubitus ulcer, sacral ulcer, pressure ulcer, pressure injury, sacral sore, sacral wound, skin breakdown on sacrum, pressure area breakdown, pressure sore,
            sore over the sacrum]
        cues: [sacrum, tailbone, buttock, hip, heel, sacral, ischial, from lying, from wheelchair, trochanter,
            on my bottom, bum, tail bone]
      skin_ulcer_painful:
        name: Painful skin ulcer
        lay: Open sore that hurts
        ask: Does the open sore hurt?
        help: Even when nothing touches it.
        rate: 0.4
        phrases: [painful open sore, painful leg ulcer, painful foot ulcer, tender skin ulcer, open sore hurts]
        cues: [painful, hurts, tender, agony, stings, throbs, excruciating]
      skin_ulcer_painless:
        name: Painless skin ulcer
        lay: Open sore with no pain
        ask: Is the open sore painless?
        help: You may hardly feel it.
        rate: 0.2
        phrases: [painless open sore, painless foot ulcer, painless leg ulcer, neuropathic ulcer,
            open sore doesn't hurt]
        cues: [painless, doesn't hurt, can't feel it, no pain, not painful, insensate, nontender, did not notice]
      skin_ulcer_purple_edge:
        name: Violaceous undermined ulcer
        lay: A fast-growing open sore with a purple edge
        ask: Is the sore growing fast, with a purple edge?
        help: It may have started as a small spot or cut.
        rate: 0.02
        phrases: [undermined edge, violaceous border, undermined border, purple edged ulcer, pathergy, gunmetal border]
        cues: [purple edge, purple border, undermined, violaceous, dusky edge, overhanging]
      skin_ulcer_not_healing:
        name: Chronic skin ulcer
        lay: An open sore that has lasted over two weeks
        ask: Has the sore been open for more than two weeks?
        help: It shows little sign of closing.
        rate: 0.35
        phrases: [non healing ulcer, ulcer will not heal, chronic ulcer, ulcer not healing, longstanding ulcer]
        cues: [for weeks, for months, not healing, chronic, will not heal, never heals, will not close, slow to heal,
            several weeks]
  black_scab:
    name: Eschar
    lay: Sore with a black scab
    ask: Is there a sore with a thick black scab?
    help: It may be where something bit {you|them}.
    rate: 0.0002
    phrases: [black scab, black crust, black eschar, sore with black centre, tache noire, eschar, necrotic eschar,
        necrotic centre, scab like cigarette burn, dark crusted sore]
  friction_blister:
    name: Friction blister
    lay: Blister from rubbing
    ask: Do you have a blister where something rubbed?
    help: Such as a shoe or a tool.
    rate: 0.001
    phrases: [blister on heel, blister from shoes, blister from walking, shoes rubbed, blister from new boots,
        blister from rubbing, blister from running, blister from hiking, blister from rowing, blister from digging,
        boots rubbed, rubbed a blister, blister from sandals, shoe blister, rubbed my heel raw, shoes have rubbed,
        bubble on my toe, bubble on my heel, blisters from raking, blisters from digging, blisters from rowing,
        blisters on palms from raking, blister from new shoes]
  hard_skin:
    name: Callus
    lay: Patch of hard, thick skin
    ask: Do you have a patch of hard, thick skin?
    help: Often on a foot, where it is pressed or rubbed.
    rate: 0.002
    phrases: [hard skin, corn on toe, corn on foot, callous, calluses, cracked heels, callus, callosity,
        thick skin on heel, thick skin on sole, calloused, hardened skin on foot, heloma, tough skin on foot,
        corns on feet, thick yellow skin, hard yellow skin, thickened yellow skin, thick skin on my foot,
        hard patch on my foot, dead skin on my heels, hyperkeratosis of heel]
  raised_scar:
    name: Overgrown scar
    lay: A raised scar that keeps growing
    ask: Do you have a raised scar that has outgrown the wound?
    help: It is firm and shiny, and may itch.
    rate: 0.001
    phrases: [raised scar, thick scar, lumpy scar, hypertrophic scar, keloid, scar keeps growing, overgrown scar,
        scar bigger than wound, rubbery scar, scar is getting bigger]
  hair_loss:
    name: Alopecia
    lay: Hair loss
    ask: Are you losing more hair than usual?
    help: Or has it become thin or patchy?
    rate: 0.005
    region: head
    combine: [loss + hair]
    phrases: [losing hair, hair falling out, hair is falling out, thinning hair, hair thinning, going bald, balding,
        hair coming out, brittle hair, hairs on pillow, alopecia, hair falls out, hair is getting thin,
        hair breaking off, sparse hair, thinner ponytail, hair is dropping out, hair fall, hair is falling,
        falling hair, falling of hair, hair in my comb, hair on my pillow, hair shortage, losing hairs,
        coarse dry hair]
    details:
      hair_loss_patchy:
        name: Patchy alopecia
        lay: Bald patches
        ask: Is the hair loss in patches?
        help: The hair around them looks normal.
        rate: 0.15
        phrases: [bald spot, alopecia areata, patchy hair loss, round bald patch, patches of hair missing, bald patches,
            exclamation mark hairs, circles of hair loss, hairless patch, patch of alopecia, bald circle, gap in beard,
            smooth bald area, moth eaten alopecia, moth eaten hair loss, coin sized bald spots, coin sized bald patch,
            gap in the beard, patchy baldness]
        cues: [patches, patchy, coin sized, round, circular, circles, spots, oval, smooth patch]
      hair_loss_diffuse:
        name: Diffuse alopecia
        lay: Hair shedding all over the head
        ask: Is the hair shedding from all over your head?
        help: You may see a lot in the brush or the shower.
        rate: 0.4
        phrases: [hair shedding, diffuse hair loss, hair coming out in handfuls, hair in shower drain,
            telogen effluvium, clumps of hair, hairbrush full of hair, hair clogging drain, positive hair pull test,
            hair all over pillow, diffuse thinning, hair falling out in handfuls, excessive hair fall,
            hair on the pillow]
        cues: [all over, handfuls, clumps, shedding, diffuse, in the shower, when brushing, plughole, evenly,
            everywhere]
      hair_loss_pattern:
        name: Androgenetic alopecia
        lay: Receding hairline or thinning crown
        ask: Is the hair thinning at the temples, crown or parting?
        help: It happens slowly, over years.
        rate: 0.25
        applies: {min_age: 15}
        phrases: [receding hairline, male pattern baldness, thinning on top, widening parting, thinning crown,
            hairline moving back, bald on top, androgenetic alopecia, wider part, bitemporal recession,
            vertex thinning, thinning at temples, female pattern hair loss, frontal balding,
            hairline is creeping back, hairline is going, thinning at the crown, bald spot on my crown,
            frontal baldness]
        cues: [receding, crown, temples, on top, parting, vertex, hairline, part line, m shaped]
      hair_loss_scaly_scalp:
        name: Alopecia with scale
        lay: Hair loss with a flaky or sore scalp
        ask: Is the scalp flaky or sore where the hair is gone?
        help: The hairs may be broken off short.
        rate: 0.06
        phrases: [scaly bald patch, kerion, flaky bald patch, broken off hairs, crusty bald patch]
        cues: [scaly, flaky, broken hairs, black dots, crusty, boggy, scaling, stubble, inflamed]
      hair_loss_body:
        name: Loss of body hair
        lay: Less body, beard or eyebrow hair
        ask: Are you losing body, beard or eyebrow hair?
        help: You may need to shave less often.
        rate: 0.05
        phrases: [losing body hair, thinning eyebrows, shaving less often, loss of outer eyebrows,
            lateral eyebrow loss, loss of pubic hair, loss of armpit hair, eyelashes falling out,
            eyebrows falling out, sparse body hair, reduced beard growth, madarosis, underarm hair has disappeared,
            armpit hair has gone, pubic hair has gone, loss of axillary and pubic hair, sparse pubic hair,
            sparse axillary hair, scanty body hair]
        cues: [eyebrows, body, pubic, beard, eyelashes, armpit, axillary]
  excess_hair:
    name: Hirsutism
    lay: Extra hair on the face or body
    ask: Do you have more thick, dark hair on your face or body than before?
    help: Such as on the chin, chest or belly.
    rate: 0.003
    applies: {sex: female}
    phrases: [excess hair, excess facial hair, unwanted hair, chin hair, facial hair growth, increased body hair,
        hirsutism, hirsute, hair growing on chin, hair on upper lip, hairy chin, growing a moustache,
        coarse facial hair, dark hairs on chest, plucking chin, male pattern hair growth, hypertrichosis,
        getting hairier, more facial hair, shave my chin, facial hair, hair growth, virilization, masculinization,
        excessive hairiness]
  nail_change:
    name: Nail dystrophy
    lay: Change in the nails
    ask: Have your nails changed?
    help: In colour, thickness or shape.
    rate: 0.005
    combine: [change + nail]
    phrases: [nail changes, ridged nails, spoon shaped nails, nails look odd, nail dystrophy, dystrophic nails,
        deformed nails, ridges in nails, beau lines, grooves in nails, manky nails, white marks on nails, leukonychia,
        misshapen nails, onychodystrophy, longitudinal ridging, irregular nails]
    details:
      nail_thick_discoloured:
        name: Thickened, discoloured nail
        lay: Thick, yellow or crumbly nail
        ask: Is a nail thick, yellow or crumbly?
        help: Most often a toenail.
        rate: 0.3
        combine: [yellow + nail]
        phrases: [yellow toenail, thick toenail, fungal nail, nail fungus, crumbly nail, discoloured nail,
            discolored toenail, yellow nails, thickened nails, onychomycosis, subungual hyperkeratosis,
            subungual debris, crumbling nails, brown toenail, chalky nail, nail hard to cut]
        cues: [thick, yellow, crumbly, discoloured, discolored, thickened, crumbling, chalky, brown, flaky, debris]
      nail_pitting:
        name: Nail pitting
        lay: Tiny dents in the nails
        ask: Are there tiny dents in your nails?
        help: Like the surface of a thimble.
        rate: 0.06
        phrases: [pitted nails, pits in nails, dents in nails, dimpled nails, pinprick holes in nails, nail pits,
            little holes in nails, nails like a thimble, tiny dimples in nails, tiny depressions in nails,
            small depressions in nails]
        cues: [pits, pitted, dents, thimble, pinpricks, dimples, pitting]
      nail_dark_streak:
        name: Melanonychia
        lay: Dark stripe in a nail
        ask: Is there a new dark stripe along a nail?
        help: It runs from the base to the tip, with no knock to explain it.
        rate: 0.025
        phrases: [black line on nail, dark line under nail, brown streak on nail, dark streak in nail,
            black stripe on nail, melanonychia, pigmented nail band, brown line on nail, dark band on nail,
            brown stripe in nail]
        cues: [dark line, black line, streak, stripe, band, brown line, pigmented, longitudinal]
      nail_blood_under:
        name: Blood beneath the nail
        lay: A dark bruise under a nail
        ask: Is there blood trapped under the nail?
        help: It looks red, purple or black, and may throb.
        rate: 0.06
        phrases: [blood under nail, bruised nail, black toenail, black fingernail, subungual haematoma,
            nail turned black, purple nail, blood trapped under nail, nail went blue, nail is going black,
            nail has gone black, nail turning black, nail is going purple, nail turned blue]
        cues: [bruised, blood under, purple, black and blue, haematoma]
      nail_lifting:
        name: Onycholysis
        lay: A nail lifting from its bed
        ask: Is the nail lifting away from the skin under it?
        help: The lifted part looks white or yellow.
        rate: 0.12
        phrases: [nail lifting, nail coming away, onycholysis, nail falling off, nail separating, loose nail,
            nail detaching, nail peeling away]
        cues: [lifting, separating, coming off, detached, loose, falling off]
      nail_brittle_spooned:
        name: Brittle nails or koilonychia
        lay: Brittle or spoon-shaped nails
        ask: Are your nails brittle, or dipped like a spoon?
        help: They may split easily.
        rate: 0.15
        phrases: [koilonychia, brittle nails, spoon nails, nails break easily, nails splitting, concave nails,
            weak nails, nails curve upwards, flaking nails, nails snap, fragile nails]
        cues: [brittle, spoon shaped, splitting, concave, break easily, scooped, fragile]
      nail_splinter_lines:
        name: Splinter haemorrhages
        lay: Tiny red-brown lines under the nails
        ask: Are there tiny red-brown lines under several nails?
        help: They look like splinters, but there was no injury.
        rate: 0.01
        phrases: [splinter hemorrhages, splinter haemorrhages, red lines under nails, splinters under nails,
            subungual splinters, linear haemorrhages under nails, subungual linear haemorrhages]
        cues: [like splinters, thin red lines]
  nail_fold_swelling:
    name: Paronychia
    lay: Red, swollen skin beside a nail
    ask: Is the skin beside a nail red, swollen and sore?
    help: There may be pus under it.
    rate: 0.001
    combine: [swelling + nail, red + nail]
    phrases: [infected cuticle, swollen cuticle, pus around nail, infected hangnail, swelling around nail,
        red around nail, whitlow, paronychia, periungual swelling, periungual erythema, sore cuticle, pus beside nail,
        infected nail fold, nail fold is swollen, infection next to nail, red cuticle, pus by nail, infected nail,
        hangnail, hang nail, swollen skin next to nail, sore skin next to nail, puffy next to nail,
        red around my nail, pus beside my nail, pus alongside the fingernail, pus beside the nail,
        pus next to the nail, pus at the edge of the nail, nail pain, infected finger, infected toe]
  ingrown_nail:
    name: Onychocryptosis
    lay: Ingrown toenail
    ask: Is the edge of a toenail digging into the skin?
    help: Most often on the big toe.
    rate: 0.0008
    region: legs
    phrases: [ingrowing toenail, ingrown nail, nail digging into skin, nail growing into skin,
        toenail cutting into toe, onychocryptosis, ingrowing nail, nail digging in, nail edge digging,
        nail embedded in skin, skin growing over nail, corner of nail digs, nail growing into toe,
        flesh growing over the nail, embedded toenail, pain at the side of the toenail]
