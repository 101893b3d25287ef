region: chest
findings:
  breast_lump:
    name: Breast lump
    lay: A lump in the breast
    ask: Have you found a lump in your breast?
    help: A lump or thick patch that feels different from the rest. Anyone can get one.
    rate: 0.002
    flag: soon
    applies: {min_age: 8}
    simpler: Is there a lump in the breast?
    combine: [lump + breast]
    phrases: [breast mass, lump in breast, lump on breast, lump in boob, boob lump, knot in breast, bump in breast,
        breast nodule, thickening in breast, lump behind nipple, lump under nipple, mass in breast,
        lump in left breast, lump in right breast, hard area in breast, lumpy breast, breast cyst,
        breast growth found, pea in breast, marble in breast, breast thickening, thickened breast tissue,
        subareolar mass, retroareolar mass, lump near nipple, found something in breast, breast induration,
        lumpiness in breast, rock in my boob, hard area in my boob]
    details:
      breast_lump_hard_fixed:
        name: Hard, fixed breast lump
        lay: A hard breast lump that does not move
        ask: Is the breast lump hard, or stuck in place?
        help: It feels like a stone, has uneven edges, or does not slide under the fingers.
        rate: 0.1
        phrases: [hard breast lump, hard lump in breast, firm breast mass, fixed breast mass, irregular breast mass,
            stony hard breast mass, immobile breast mass, spiculated mass]
        cues: [hard, fixed, irregular, does not move, immobile, stuck, rock hard, craggy, like a stone, firm, stony,
            tethered, will not move, not moving, non mobile, ill defined, irregular borders, attached to skin, solid,
            knobbly, adherent]
      breast_lump_smooth_mobile:
        name: Smooth, mobile breast lump
        lay: A smooth breast lump that moves
        ask: Is the breast lump smooth and easy to move?
        help: It slides under the fingers like a marble or a grape.
        rate: 0.3
        phrases: [mobile breast lump, rubbery breast lump, smooth breast lump, mobile breast mass, breast mouse]
        cues: [smooth, mobile, moves, rubbery, like a marble, movable, slips away, soft, round, freely mobile,
            well circumscribed, well defined, moves around, slides around, moveable, squishy, rolls under fingers,
            slippery, oval, regular borders, slips under the fingers]
      breast_lump_tender:
        name: Tender breast lump
        lay: A breast lump that hurts
        ask: Does the breast lump hurt when pressed?
        help: Press on it gently with flat fingers.
        rate: 0.3
        phrases: [painful breast lump, sore lump in breast, painful lump in breast, tender lump in breast,
            tender breast mass]
        cues: [tender, painful, sore, hurts, aches, sensitive, throbs, hurts to press]
      breast_lump_changes_with_cycle:
        name: Cyclical breast nodularity
        lay: Breast lumps that change with periods
        ask: Do the lumps grow before a period and shrink after?
        help: The breasts may feel lumpy all over.
        rate: 0.1
        applies: {sex: female}
        phrases: [cyclical nodularity]
        cues: [before period, with cycle, comes and goes, bigger before period, shrinks after period,
            varies with cycle, premenstrual, changes with period, fluctuates]
  breast_pain:
    name: Breast pain
    lay: Sore or tender breasts
    ask: Do you have pain or tenderness in a breast?
    help: An ache, burning or soreness in the breast itself, not deep in the chest.
    rate: 0.008
    applies: {min_age: 8}
    combine: [pain + breast]
    phrases: [mastalgia, sore breasts, tender breasts, breast tenderness, sore boobs, boobs hurt, breast hurts,
        painful breast, pain in breast, aching breasts, boob pain, breast soreness, breasts are sore,
        breast is tender, breast is painful, breast ache, sensitive breasts, breast discomfort, mastodynia,
        tender boobs, tits hurt, sore tits, breasts throb, hurts to wear bra, breast sensitivity]
    details:
      breast_pain_cyclical:
        name: Cyclical breast pain
        lay: Breast pain before each period
        ask: Does the breast pain come before each period?
        help: It builds in the week or two before, then eases when bleeding starts.
        rate: 0.25
        applies: {sex: female, min_age: 9, max_age: 56}
        phrases: [cyclical mastalgia, sore breasts before period, premenstrual breast tenderness, cyclic breast pain,
            sore boobs before period]
        cues: [before period, every month, with cycle, around period, cyclical, monthly, premenstrual, each month,
            time of the month, week before period, with period, better when period starts, luteal phase,
            subsides with menses, related to cycle]
      breast_pain_one_sided:
        name: Unilateral breast pain
        lay: Pain in just one breast
        ask: Is the pain in just one breast?
        help: The other breast feels normal.
        rate: 0.3
        phrases: [left breast pain, right breast pain, one breast hurts, pain in left breast, pain in right breast,
            one sore breast]
        cues: [left, right, one side, only one, unilateral, one breast, just one]
  breast_redness:
    name: Breast redness
    lay: A red or hot patch on the breast
    ask: Is part of your breast red or hot?
    help: On darker skin it may look darker or purple, and feel warm.
    rate: 0.0005
    combine: [red + breast, hot + breast]
    phrases: [red breast, breast is red, hot breast, breast is hot, red patch on breast, inflamed breast,
        breast erythema, red wedge on breast, red area on breast, breast feels warm, red streaks on breast,
        pink patch on breast, angry patch on breast, flushed breast]
  breast_swelling:
    name: Breast swelling
    lay: A swollen breast
    ask: Is a breast swollen, or has it changed in size or shape?
    help: It looks bigger, or feels full and tight.
    rate: 0.002
    applies: {min_age: 8}
    combine: [swelling + breast]
    phrases: [swollen breasts, breast is swollen, breast engorgement, swollen boobs, breast changed shape,
        one breast is bigger, breast fullness, heavy breasts, breasts feel full, breast got bigger, breast is larger,
        breast heaviness, breast asymmetry, breast is rock hard]
    details:
      breast_swelling_both:
        name: Bilateral breast fullness
        lay: Both breasts swollen or hard
        ask: Are both breasts swollen?
        help: They may feel full, tight or hard.
        rate: 0.3
        phrases: [engorged breasts]
        cues: [both, bilateral, engorged, both breasts, both sides]
  nipple_discharge:
    name: Nipple discharge
    lay: Fluid leaking from a nipple
    ask: Is fluid leaking from your nipple?
    help: Do not count milk during pregnancy or breastfeeding.
    rate: 0.0007
    combine: [discharge + nipple, discharge + breast]
    phrases: [leaking nipple, discharge from nipple, fluid from nipple, nipple is leaking, breast discharge,
        pus from nipple, nipple oozing, nipple weeping, fluid leaking from breast, liquid from nipple,
        nipple stains bra, breast leaking, nipple seeping]
    details:
      nipple_discharge_bloody:
        name: Bloody nipple discharge
        lay: Blood from a nipple
        ask: Is there blood in the fluid from the nipple?
        help: It may be red, pink or dark brown, or leave marks on clothes.
        rate: 0.05
        flag: soon
        simpler: Does blood come out of the nipple?
        combine: [blood + nipple]
        phrases: [bleeding from nipple, bloodstained nipple discharge, bloody discharge from nipple,
            blood coming out of nipple, brown nipple discharge, blood in bra, blood stained nipple fluid]
        cues: [bloody, blood, bloodstained, red, brown, rusty, pink, serosanguineous, blood tinged, sanguineous]
      nipple_discharge_milky:
        name: Galactorrhoea
        lay: Milk from the nipples when not breastfeeding
        ask: Does the fluid from the nipple look like milk?
        help: It is white, and often comes from both sides.
        rate: 0.3
        phrases: [galactorrhea, milky nipple discharge, leaking milk, milky discharge from nipples, milk from breasts,
            producing milk not pregnant, breasts making milk, unexpected lactation]
        cues: [milky, white, like milk, milk, lactating]
      nipple_discharge_thick_green:
        name: Thick coloured nipple discharge
        lay: Thick green or brown fluid from the nipple
        ask: Is the fluid thick and green, yellow or brown?
        help: It may be sticky.
        rate: 0.15
        phrases: [green nipple discharge]
        cues: [green, thick, sticky, creamy, pus, cheesy, like toothpaste, smelly, purulent]
  nipple_inversion:
    name: New nipple retraction
    lay: A nipple that has newly turned in
    ask: Has a nipple newly turned inwards?
    help: Do not count a nipple that has always been that way.
    rate: 0.0003
    applies: {min_age: 12}
    phrases: [inverted nipple, nipple inversion, retracted nipple, nipple pulled in, nipple turned in, sunken nipple,
        nipple has gone in, nipple retraction, nipple pulling inwards, nipple points inwards, nipple drawn in,
        nipple flattened, nipple sucked in, nipple going inward, indrawn nipple, indrawing of nipple]
  breast_skin_dimpling:
    name: Breast skin dimpling
    lay: Dimpled or puckered breast skin
    ask: Is the skin of your breast dimpled or puckered?
    help: Look in a mirror with arms raised. It may look like orange peel.
    rate: 0.0002
    flag: soon
    applies: {min_age: 12}
    simpler: Is there a new dent in the skin of the breast?
    phrases: [peau d'orange, orange peel skin, dimple in breast, breast dimpling, puckering of breast, dent in breast,
        skin tethering, skin dimpling, puckered breast, breast like orange peel, pitted breast skin,
        breast indentation, breast skin retraction, breast skin pulled in, puckered skin, breast skin changes]
  nipple_rash:
    name: Nipple rash
    lay: A rash or crust on the nipple
    ask: Is there a rash or crust on your nipple?
    help: The nipple or the ring around it is scaly, itchy or raw.
    rate: 0.0004
    applies: {min_age: 8}
    combine: [rash + nipple, itch + nipple]
    phrases: [rash on nipple, crusty nipple, scaly nipple, nipple eczema, flaky nipple, itchy nipple, rash on areola,
        nipple peeling, scabby nipple, nipple scaling, eczematous nipple, crusted areola, flaky areola, itchy areola,
        nipple erosion, nipple changes, nipple lesion]
  sore_nipples:
    name: Nipple pain
    lay: Sore or cracked nipples
    ask: Are your nipples sore or cracked?
    help: They may sting during feeds or when clothes rub.
    rate: 0.002
    applies: {min_age: 8}
    combine: [pain + nipple]
    phrases: [sore nipples, cracked nipples, nipples hurt, painful nipples, tender nipples, raw nipples,
        painful latch, burning nipples, nipple fissure, split nipples, chapped nipples, hurts to breastfeed,
        painful breastfeeding, hurts when baby latches, chafed nipples]
  male_breast_growth:
    name: Gynaecomastia
    lay: Breast growth in a boy or man
    ask: Have you started to grow breast tissue?
    help: A firm or rubbery swelling under one or both nipples.
    rate: 0.002
    applies: {sex: male, min_age: 8}
    phrases: [gynecomastia, man boobs, moobs, puffy nipples, male breast enlargement, gyno,
        growing breasts like a woman, man breasts, male breast tissue, developed moobs]
