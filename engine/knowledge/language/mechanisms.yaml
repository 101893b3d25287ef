# Injuries, overdoses and collapses, told by how they happened. Words here match as they are typed, so their tense counts.

# The steps of a rule come in order, in one clause, a few words apart. A step is one of `kinds`, a site of
# terms.yaml, any `site`, or any `medicine`.
rules:
  burn: [spilled + hot_liquid + onto + site, spilled + hot_liquid + onto + person, hot_liquid + splashed + site,
         caught + site + onto + hot_thing, touched + hot_thing_now, burnt + site]
  animal_bite: [animal + bit, bitten_by + animal]
  bee_sting: [stinger + got]
  head_injury: [knocked + head, knocked + forehead]
  injury: [broke + limb_part, jarred + limb_part, limb_part + is_broken, tore + ligament]
  low_blood_sugar_severe: [sugar_stays_low + sugar_given]
  chest_injury: [broke + ribs, ribs + is_broken, bruised + ribs]
  # A limb has no finding for an injury of its own, so its pain gives the site.
  hand_pain: [harmed + hand, hand + is_broken]
  wrist_pain: [harmed + wrist, wrist + is_broken]
  elbow_pain: [harmed + elbow, elbow + is_broken]
  arm_pain: [broke + arm, arm + is_broken]
  shoulder_pain: [harmed + shoulder]
  collarbone_pain: [broke + collarbone, collarbone + is_broken]
  hip_pain: [harmed + hip, hip + is_broken]
  knee_pain: [harmed + knee, tore + knee_ligament]
  leg_pain: [broke + leg, leg + is_broken, harmed + shin]
  ankle_pain: [harmed + ankle, ankle + is_broken]
  foot_pain: [harmed + foot, foot + is_broken, let_fall + onto + foot]
  injury_direct_blow: [bashed + site, let_fall + onto + foot, let_fall + onto + toe]
  injury_twisting: [twisted + joint]
  injury_during_sport: [twisted + joint + playing, bashed + site + playing]
  injury_crush: [trapped + site + trap]
  wound: [sliced + site]
  wound_stab_or_gunshot: [was_stabbed, thrust + blade + trunk, blade + went_in + trunk]
  floppy: [is_limp]
  self_harm: [self_cutting + arm, self_cutting + wrist, self_cutting + leg]
  swallowed_battery_or_magnet: [eaten + magnet]
  injury_fall_on_outstretched_hand: [fell + onto + open_hand]
  unresponsive: [nobody_can + wake]
  overdose: [swallowed + too_many + medicine]
  chemical_in_eye: [corrosive + onto_or_in + eye, corrosive + splashed + eye]
  medicine_run_out: [short_of + medicine, mislaid + medicine + away]
  suture_removal: [stitches + taken_out]
  neck_injury: [dived + shallows]
  headache_thunderclap: [as_if_someone + struck + head]
# These hold only for a small child.
of_children:
  overdose: [got_at + medicine, got_at + pills, found + holding + medicine, found + holding + pills,
             found + little_one + holding + pills, found + little_one + holding + medicine, pills + missing]
  swallowed_poison: [got_at + household_poison, found + holding + household_poison]
  swallowed_battery_or_magnet: [battery + missing, magnet + missing, got_at + battery, found + holding + battery, searched + battery]
# The steps of a scene come in any order, up to 40 words apart. The last marks the place.
scenes:
  known_allergen_eaten: [nut_allergy + ate_nut, shellfish_allergy + ate_shellfish, sesame_allergy + ate_sesame,
                         severely_allergic + ate_by_mistake, nut_allergy + ate_by_mistake, shellfish_allergy + ate_by_mistake,
                         penicillin_allergic + took_penicillin]
  low_blood_sugar_severe: [sugar_given + sugar_stays_low]
  seizure_ongoing: [fits + still_jerking]
  seizure_repeated: [fits + jerking_again]
  fumes_exposure: [heater + soot, heater + better_away]
  burn: [hot_liquid + tipped + scald_signs]
  bleeding_after_throat_surgery: [tonsil_operation + lately + in_mouth + spitting_blood]
  kidney_stone_history: [stone_setting + stone]
  groin_lump_stuck_painful: [hernia + hard_or_sick + will_not_return]
  breathlessness_severe: [chest_trouble + few_words]
  hearing_loss_sudden: [abruptly + ear_gone]
  vaginal_bleeding_after_menopause: [periods_over + light_bleeding]
  reduced_fetal_movement: [unborn_moving + barely_felt]
  pain_out_of_proportion: [in_plaster + soaring_pain]
  prolonged_erection: [erect + stays_up]
  limb_deformity: [accident + misshapen]
  curtain_over_vision: [sight + dark_shadow]
  drowsy: [head_blow + sleepy]
  both_legs_weak: [accident + legs_gone, dived + legs_gone]
  testicular_pain_sudden_severe: [in_agony + swollen_testicle]
  back_pain: [lost_control + disc]
# Kinds that are made of steps, in order as in a rule.
sequences:
  harmed: [broke, bashed, twisted, jarred, fell + onto]
  ate_nut: [ate + nut]
  ate_shellfish: [ate + shellfish]
  ate_sesame: [ate + sesame]
  sugar_stays_low: [blood_sugar + not_rising]
# A word of this kind in the clause stops the finding's rules.
unless: {known_allergen_eaten: not_now, low_blood_sugar_severe: not_now, injury: no_fresh_injury, chest_injury: no_fresh_injury,
         hand_pain: no_fresh_injury, wrist_pain: no_fresh_injury, elbow_pain: no_fresh_injury, arm_pain: no_fresh_injury,
         shoulder_pain: no_fresh_injury, collarbone_pain: no_fresh_injury, hip_pain: no_fresh_injury, knee_pain: no_fresh_injury,
         leg_pain: no_fresh_injury, ankle_pain: no_fresh_injury, foot_pain: no_fresh_injury,
         overdose: as_directed, burn: not_hot, wound_stab_or_gunshot: not_attack, floppy: one_part,
         suture_removal: too_soon, headache_thunderclap: long_past, groin_lump_stuck_painful: lingers,
         bleeding_after_throat_surgery: other_blood, testicular_pain_sudden_severe: of_foot, drowsy: long_past}
kinds:
  # In "may have broken", the break is in doubt but the injury is not.
  broke: [may have broken, might have broken, could have broken, may have fractured, might have fractured,
      broke my, broke his, broke her, broke a, broken, fractured, cracked my, cracked his, cracked her, cracked a,
      cracked rib]
  is_broken: [is broken, are broken, be broken, looks broken, feels broken, is fractured, be fractured]
  limb_part: [finger, fingers, thumb, pinky, hand, knuckle, wrist, arm, elbow, shoulder, collarbone, collar bone, hip,
      leg, knee, kneecap, ankle, foot, toe, toes, bone]
  jarred: [hit my, hit his, hit her, smashed my, smashed his, smashed her, stubbed, jammed my, jammed his, jammed her,
      crushed my, crushed his, crushed her, shut my, shut his, shut her, slammed my, slammed his, slammed her, injured my,
      injured his, injured her]
  bruised: [bruised]
  collarbone: [collarbone, collar bone, clavicle]
  tore: [tore, torn]
  ligament: [acl, mcl, meniscus, ligament, tendon, cartilage]
  knee_ligament: [acl, mcl, meniscus]
  no_fresh_injury: [years ago, year ago, previously, previous, history, as a child, as a kid, healed, painless, broken skin,
      skin is broken, vein, veins, vessel, vessels, capillaries, broken nail, blister, blisters, broken out, cracked my
      knuckles, with my, with his, with her]
  penicillin_allergic: [allergic to penicillin, allergic to amoxicillin, penicillin allergy, allergy to penicillin]
  took_penicillin: [took penicillin, took amoxicillin, took augmentin, took flucloxacillin,
      took some penicillin, took some amoxicillin, took some augmentin, took some flucloxacillin,
      taken penicillin, taken amoxicillin, taken augmentin, taken flucloxacillin,
      was given penicillin, was given amoxicillin, was given augmentin, was given flucloxacillin]
  nut_allergy: [nut allergy, nut allergies, peanut allergy, cashew allergy, walnut allergy, allergic to nuts, allergic to
      peanuts, allergic to tree nuts, allergic to cashews, allergic to walnuts, allergy to nuts, allergy to peanuts]
  shellfish_allergy: [shellfish allergy, seafood allergy, shrimp allergy, prawn allergy, allergic to shellfish, allergic
      to seafood, allergic to shrimp, allergic to prawns]
  sesame_allergy: [sesame allergy, allergic to sesame]
  severely_allergic: [severe allergy, severely allergic, anaphylactic to, epipen, epi pen, adrenaline pen]
  ate: [ate, eaten, swallowed, just had, accidentally had, bit into]
  nut: [nut, nuts, peanut, peanuts, cashew, cashews, walnut, walnuts, almond, almonds, pecan, pecans, pistachio,
      pistachios, hazelnut, hazelnuts, satay, nutella, praline, marzipan]
  shellfish: [shellfish, seafood, shrimp, prawn, prawns, crab, lobster, mussels, oysters, scallops]
  sesame: [sesame, tahini, hummus]
  ate_by_mistake: [ate some by mistake, ate some by accident, accidentally ate some, accidentally eaten some, accidentally
      ate one, just ate one, just eaten one, just swallowed one, ate one by mistake, ate one by accident]
  not_now: [yesterday, days ago, weeks ago, months ago, years ago, last week, last month, last year, whenever, nut free,
      peanut free]
  blood_sugar: [sugar, sugars, glucose, bg, bgl, hypo]
  not_rising: ["won't come up", wont come up, will not come up, "won't go up", wont go up, will not go up, not coming up,
      not going up, "isn't coming up", isnt coming up, "isn't going up", not rising, "won't rise", still low, still
      dropping, still falling, keeps dropping, keeps falling, staying low]
  sugar_given: [juice, glucose tablets, glucose tabs, gel, glucagon, dextrose, sweets, candy, jelly babies, coke, soda,
      lucozade, treated, treating, treatment]
  head_blow: [hit his head, hit her head, hit my head, banged his head, banged her head, banged my head, bumped his head, bumped her head]
  sleepy: [sleepy, dopey, groggy]
  legs_gone: ["can't feel my legs", "can't feel his legs", "can't feel her legs", cant feel my legs, cant feel his legs, cant feel her legs]
  in_agony: [agony, screaming, doubled over, writhing]
  swollen_testicle: [swollen ball, swollen testicle, ball is swollen, testicle is swollen, balls are swollen]
  of_foot: [foot, feet, toe, thumb, eye]
  lost_control: [lost control, wet myself, soiled myself, incontinent]
  disc: [slipped disc, herniated disc, prolapsed disc, bulging disc]
  in_plaster: [cast, in plaster, plaster cast, splint]
  soaring_pain: [through the roof, way worse, much worse, far worse, unbearable, going to burst, about to burst]
  erect: [erection, hard on, boner]
  stays_up: [not gone down, "hasn't gone down", hasnt gone down, "won't go down", wont go down, will not go down, not going down]
  accident: [fell, slipped, tripped, went over, landed, came off, tackled]
  misshapen: [peculiar shape, funny shape, odd shape, weird shape, wrong shape, strange shape, funny angle, odd angle, weird angle, wrong angle]
  sight: [vision, sight, floaters, specks]
  dark_shadow: [dark shadow, black shadow, grey shadow, gray shadow, grey blind, dark veil]
  lingers: [go away, go down]
  other_blood: [pressure, test, tests, sugar, thinner, thinners, period, poo, stool, urine]
  dived: [dived, dove, diving]
  shallows: [shallow, shallows, sandbank, sandbar]
  as_if_someone: [like someone, like somebody, as if someone, as if somebody, like being, like getting]
  struck: [hit, whacked, smacked, kicked, clubbed, smashed, hit the back, whacked the back, smacked the back, kicked the back]
  long_past: [always, usually, often, every, keeps, years]
  got_at: [got into, gotten into, got hold of, got at, got his hands on, got her hands on, helped himself to, helped herself to, playing with]
  found: [found, caught]
  little_one: [old, toddler, son, daughter, baby, boy, girl]
  holding: [with, holding, chewing, eating, sucking, drinking]
  pills: [tablets, pills, capsules, gummies, vitamins, blister pack, pill box, iron tablets, nicotine gum]
  household_poison: [bleach, laundry pod, laundry pods, dishwasher tablet, dishwasher tablets, drain cleaner, oven cleaner, white spirit,
                     antifreeze, weedkiller, rat poison, vape liquid, vape juice, lamp oil, slug pellets]
  battery: [battery, batteries]
  missing: [missing, is gone, are gone, has gone, have gone, vanished, disappeared, unaccounted, nowhere]
  searched: ["can't find", cant find, cannot find, "couldn't find"]
  fits: [epilepsy, epileptic, a fit, the fit, his fit, her fit, fits, seizure, seizures, convulsion, convulsing, fitting]
  still_jerking: [still jerking, still twitching, without waking, without him waking, without her waking, without coming round]
  jerking_again: [jerking again, convulsing again, seizing again]
  heater: [boiler, heater, heating, furnace, gas fire, stove, flue]
  soot: [soot, sooty, yellow flame, orange flame, lazy flame]
  better_away: [clears at work, better at work, fine at work, clears outside, better outside, better outdoors, better when we go out,
                better when i go out, better away from home, only at home]
  tipped: [spilled, spilt, splashed, tipped, knocked, pulled, poured]
  scald_signs: [blistering, blistered, blisters, skin has slid, skin is peeling, skin came off, skin has come off]
  tonsil_operation: [tonsillectomy, adenoidectomy, tonsils out, tonsils removed, tonsils taken out, tonsil surgery, tonsil operation,
                     adenoids out, tonsils and adenoids]
  lately: [day, days, week, yesterday, today, tonight, this morning, last night]
  in_mouth: [spit, spits, spitting, spat, taste, tasting, throat, mouth, coughed, coughing, swallowing, vomited, threw, pillow]
  spitting_blood: [blood, bleeding, bled, clot, clots]
  stone_setting: [ct, scan, ultrasound, mm, ureter, urology, urologist, flomax, tamsulosin]
  stone: [kidney stone, mm stone, ureteric stone, ureteral stone, stone stuck, stone in my kidney, stone in my ureter]
  hernia: [hernia, rupture]
  hard_or_sick: [hard, painful, agony, sick, vomiting, vomited, tender]
  will_not_return: ["won't go", wont go, will not go, "won't budge", stuck out, "can't push", cant push, cannot push]
  chest_trouble: [asthma, inhaler, puffs, wheeze, copd, breathless]
  few_words: [words at a time, words out, word at a time]
  abruptly: [woke, suddenly, sudden, overnight, switched]
  ear_gone: [ear had just gone, ear has just gone, ear just went dead, gone deaf, went deaf, nothing out of my left ear,
             nothing out of my right ear]
  periods_over: [periods finished, periods stopped years, periods ended, menopause, postmenopausal]
  light_bleeding: [light bleeding, spotting, bleeding down below]
  unborn_moving: [wriggly, kicks, kicking, kick, movements, doppler]
  barely_felt: [faint nudge, one nudge, one kick, couple of kicks, barely a kick, hardly a kick, hardly any kicks, barely any kicks]
  corrosive: [bleach, acid, lye, alkali, ammonia, chemical, chemicals, cleaner, drain opener, degreaser, solvent, caustic]
  onto_or_in: [in, into, onto]
  short_of: [ran out of, run out of, is out of, am out of, out of his, out of her, out of my, refill of, refill on, refill for, refill his,
             refill her, refill my]
  mislaid: [left, forgot]
  away: [at home, behind, in the hotel, on the plane]
  stitches: [stitches, sutures, staples]
  taken_out: [out, removed, removal]
  spilled: [spilled, spilt, splashed, tipped, knocked, pulled, poured, dropped, upset, sloshed]
  splashed: [splashed, spat, spilled, spilt, went over, went on, went all over, landed on, tipped over, scalded]
  hot_liquid: [boiling, scalding, hot water, hot oil, hot fat, hot drink, hot milk, hot wax, hot chocolate, tea, coffee, soup, kettle, saucepan,
               gravy, chip pan, cuppa]
  too_soon: [came, coming, fell, popped, pulled, ripped, tore, burst, sticking, pus, leaking, oozing]
  not_hot: [iced, lukewarm, tree, table, bottle]
  not_attack: [like, feels, felt, pain, pencil, pen, needle, pin, fork, thorn]
  one_part: [arm, hand, wrist, leg, foot, hair, penis]
  onto: ["on", onto, over, down, against, across]
  person: [me, myself, him, himself, her, herself, themselves, lap]
  caught: [caught, touched, brushed, put, rested]
  touched: [touched, grabbed, picked up, leant on, leaned on, stepped on, stood on]
  hot_thing: [oven, stove, hob, grill, iron, straighteners, curling iron, exhaust, barbecue, bbq, hotplate, burner, wood burner, hot pan]
  hot_thing_now: [hot pan, hot tray, hot iron, hot stove, hot oven, hot coal, hot coals, hot exhaust, hot handle, straighteners, hob]
  burnt: [burnt my, burned my, burnt his, burned his, burnt her, burned her, scalded, scorched, singed]
  animal: [dog, dogs, "dog's", puppy, cat, cats, "cat's", kitten, rat, mouse, hamster, rabbit, squirrel, ferret, horse, fox, monkey, bat, raccoon]
  bit: [bit me, bit my, bit him, bit his, bit her, bit through, bit into, bitten, nipped, mauled, sank its teeth, sank his teeth]
  bitten_by: [bitten, bit by, nipped by, mauled by, bite from]
  let_fall: [dropped]
  stinger: [wasp, wasps, bee, bees, hornet, hornets, yellow jacket]
  got: [stung, got me, got him, got her, got my, got his]
  knocked: [banged, banging my, banging his, banging her, bashed, bumped, whacked, smacked, walloped, clonked, knocked my, knocked his, knocked her, cracked my, cracked his, cracked her]
  bashed: [banged, bashed, whacked, walloped, clonked, kicked in, punched in, elbowed in]
  twisted: [twisted, sprained, wrenched, rolled my, rolled his, rolled her, went over on]
  playing: [playing, at football, at soccer, at rugby, at netball, at basketball, at hockey, at tennis, at training, at practice, skiing]
  trapped: [trapped, shut, slammed, caught, jammed]
  trap: [door, drawer, gate, hinge, machine]
  sliced: [sliced, gashed, nicked, grazed, slashed]
  was_stabbed: [was stabbed, been stabbed, got stabbed, stabbed me, stabbed him, stabbed her]
  thrust: [jabbed, stuck, poked, pierced, slashed, attacked, stabbed]
  blade: [knife, blade, machete, screwdriver, dagger, broken bottle]
  went_in: [went in, went into, went through]
  trunk: [chest, ribs, belly, stomach, tummy, abdomen, neck, throat, back, side, groin]
  is_limp: [is limp, gone limp, went limp, all limp]
  self_cutting: [been cutting, started cutting, keep cutting, keeps cutting, slit my, slit his, slit her]
  nobody_can: [nobody can, no one can, nobody could, no one could]
  wake: [wake, rouse]
  swallowed: [took, taken, swallowed, downed, necked, ate, eaten]
  eaten: [swallowed, ate, eaten, chewed, got into]
  magnet: [magnet, magnets, magnetic]
  fell: [fell, fallen, came off, tripped, slipped, landed]
  open_hand: [palm, palms, open hand, outstretched]
  too_many: [all, too many, too much, whole, entire, handful, handfuls, fistful, bottle of, box of, packet of, pack of, bunch of, load of]
  as_directed: [usual, usually, normal, prescribed, directed, regular, regularly, always, course, antibiotics, on time, every, morning tablets,
                morning pills, day, week, night long, properly, correctly]
