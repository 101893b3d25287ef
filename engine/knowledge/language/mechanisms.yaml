# Injuries, overdoses and collapses, told by how they happened. Words here match as they are typed, so their tense counts.

# The steps of a rule come in order, in one clause, a few words apart. A step is one of `kinds`, a site of
# terms.yaml, any `site`, or any `medicine`.
rules:
  burn: [spilled + hot_liquid + onto + site, spilled + hot_liquid + onto + person, hot_liquid + splashed + site,
         caught + site + onto + hot_thing, touched + hot_thing_now, burnt + site]
  animal_bite: [animal + bit, bitten_by + animal]
  bee_sting: [stinger + got]
  head_injury: [knocked + head, knocked + forehead]
  injury_direct_blow: [bashed + site]
  injury_twisting: [twisted + joint]
  injury_during_sport: [twisted + joint + playing, bashed + site + playing]
  injury_crush: [trapped + site + trap]
  wound: [sliced + site]
  self_harm: [self_cutting + arm, self_cutting + wrist, self_cutting + leg]
  unresponsive: [nobody_can + wake]
  overdose: [swallowed + too_many + medicine]
# A word of this kind in the clause stops the finding's rules.
unless: {overdose: as_directed, burn: not_hot}
kinds:
  spilled: [spilled, spilt, splashed, tipped, knocked, pulled, poured, dropped, upset, sloshed]
  splashed: [splashed, spat, spilled, spilt, went over, went on, went all over, landed on, tipped over, scalded]
  hot_liquid: [boiling, scalding, hot water, hot oil, hot fat, hot drink, hot milk, hot wax, hot chocolate, tea, coffee, soup, kettle, saucepan,
               gravy, chip pan, cuppa]
  not_hot: [iced, lukewarm, tree, table, bottle]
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
  stinger: [wasp, wasps, bee, bees, hornet, hornets, yellow jacket]
  got: [stung, got me, got him, got her, got my, got his]
  knocked: [banged, bashed, bumped, whacked, smacked, walloped, clonked, knocked my, knocked his, knocked her, cracked my, cracked his, cracked her]
  bashed: [banged, bashed, whacked, walloped, clonked, kicked in, punched in, elbowed in]
  twisted: [twisted, sprained, wrenched, rolled my, rolled his, rolled her, went over on]
  playing: [playing, at football, at soccer, at rugby, at netball, at basketball, at hockey, at tennis, at training, at practice, skiing]
  trapped: [trapped, shut, slammed, caught, jammed]
  trap: [door, drawer, gate, hinge, machine]
  sliced: [sliced, gashed, nicked, grazed, slashed]
  self_cutting: [been cutting, started cutting, keep cutting, keeps cutting, slit my, slit his, slit her]
  nobody_can: [nobody can, no one can, nobody could, no one could]
  wake: [wake, rouse]
  swallowed: [took, taken, swallowed, downed, necked, ate, eaten]
  too_many: [all, too many, too much, whole, entire, handful, handfuls, fistful, bottle of, box of, packet of, pack of, bunch of, load of]
  as_directed: [usual, usually, normal, prescribed, directed, regular, regularly, always, course, antibiotics, on time, every, morning tablets,
                morning pills, day, week, night long, properly, correctly]
