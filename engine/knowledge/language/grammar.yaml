# Small words, by the part they play. One word may play several.

# Left out of phrases, and passed over in text.
article: [a, an, the, some, any, this, that, these, those]
possessive: [my, his, her, their, our, your, its]
glue: [i, he, she, it, they, we, you, me, him, them, myself, himself, herself, is, are, am, was, were, be, been, being, has, have, had,
       having, do, does, did, will, can, get, gets, got, gotten, getting, feel, feels, feeling, feelings, felt, seem, seems, seemed, look,
       looks, looked, looking, become, becomes, became, becoming, appear, appears, there, of, in, "on", at, over, to, into, from, for, with, by,
       when, while, whilst, whenever, during, upon, like, also, area, region, quadrant, aspect, located, sensation, as, which]
# Passed over in text, though a phrase that holds one needs it.
filler: [ever, way, mixed, per, discoloration, discolouration, colour, color, coloured, colored, episodes of, involving, affecting, limited,
         worsening, experiencing, noted, complete, full, seem to, in general, edge, stuff, all, so, too, quite, pretty, rather, fairly, bit,
         little, kind, kinda, sort, somewhat, just, still, now, mostly, mainly, primarily, especially, particularly, bad, badly, much, lot,
         lots, more, most, always, sometimes, usually, occasionally, occasional, again, even, keep, keeps, kept, start, starts, started,
         starting, begin, develop, developed, developing, new, acute, acutely, chronic, persistent, significant, significantly, marked,
         obvious, noticeable, noticeably, visibly, small, big, large, huge, tiny, great, strong, deep, side, sides, part, top, bottom, base,
         near, across, along, inside, within, down, recently, recent, currently, lately, strange, weird, odd, funny, nasty, actually,
         definitely, completely, totally, general, generally, localised, localized, turned, turning, gone, go, own, other, further,
         associated, abnormal, unusual, unusually, such, real, sure, only, notice, noticed, bright, first, second, index, ring, heavy,
         vague, gross, frank, profuse, slowly, rapidly, level, levels, focal, known, type, itself, giving, gives]
# Links whose two sides keep their order: "pain when coughing" is not "coughing with pain".
link: [worse, when, while, whilst, whenever, during, upon, with, after, before, by, from]
hedge: [a bit]
particle: [up, out, "off", down, away]
joiner: [and, or, nor, ",", plus, as well as]
alternative: [or, nor]
comma: [","]
# What follows is a new statement.
turn: [but, however, although, though, except, apart from, aside from, other than, besides, because, whereas, despite, yet, instead, due to,
       so i, so he, so she, then, until]
subject: [i, he, she, they, we, it, patient, there]
asking: [where, who, what]
present_time: [right now, this time, now, today, currently]
first_person: [i, me, myself]
own: [my, our]
verb: [is, are, am, was, were, has, have, had, feels, feel, felt, hurts, aches, reports, complains, states, says, presents, admits, endorses,
       got, started, keeps, developed, notes, mentions, describes, positive for]

# Negation
deny: ["no", nil, without, neither, zero, nothing like, not any, no longer, cannot see any, cannot find any]
deny_list: [denies, denied, deny, denying, negative for, free of, free from, absence of, no history of, no signs of,
    no evidence of, not have any of these, not have any of the following, none of the following, not got any of these,
    not had any of these, negatives, no associated, not associated with, not accompanied by, no accompanying,
    fails to reveal, failed to reveal, unaware of any, not aware of any, not complaining of, not complain of]
deny_verb: [not, never, non, nowhere near, none of that, none of it, none of them]
# Words that can stand between "not" and what it denies.
carrier: [thoughts, pmh, pmhx, spread to, spread into, spread down, go to, go into, travel to, radiates, being, exposed, anybody, anyone, associated,
          related, radiating, radiate, radiation, contact, experience, experienced, experiencing, report, reported, reporting, complain,
          complaining, complained, suffer, suffering, suffered, notice, noticed, history, sign, signs, evidence, symptom, symptoms, think,
          believe, recall, remember, aware, seen, see, show, shows, showing, take, takes, taking, use, uses, using, run, running, episode,
          episodes, ever, previous, prior, past, accompanied, bring up, bringing up, come, cause, causes, causing, find, found, really,
          needed, need, required, reveal, reveals, revealed, demonstrate, demonstrates, demonstrated, received, mention, mentioned,
          exhibit, exhibits, elicit, detect, detected, display, undergone, observe, observed, developed, endorse, phx, diagnosed,
          extra, overly, excessively, thinking, thinking about, think about, planning, intending, considering, contemplating,
          personal, exposure, made, make, makes, say, once, point, describe, call]
false_denial: [no better, no improvement, no relief, no idea, no help, no matter, no wonder, no reason, no apparent reason, no obvious
               reason, no clue, no doubt, not only, not just, not sure, not certain, not know, not better, not getting better, not
               improving, not help, not helping, not helped, not relieved, not stop, not stopped, not stopping, not go away, not going away,
               not gone away, not gone down, not gone with, not gone after, not gone since, not gone despite, not gone even, not gone when,
               not gone at, not gone on, not gone in, not gone for, not resolved, without relief, without improvement, without warning, without reason, without trying, without
               stopping, not get rid, not ruled out, not excluded, not to mention, no end, no worse, not worse, not as, not so, not too, not
               that, not very, never had such, never felt so, never been so, never been this, never felt this, never had this much, no
               change to, not rule out, no let up, no letup, no amount of, no stopping, no break from, no respite, no escape, no escaping,
               no sign of stopping, no shortage, no stranger, no cure, no explanation, no joke, no fun, not shake, not shift, not touch, not
               touched, not touching, not ease, not eased, not easing, not cure, not cured, not fix, not fixed, not believe how, not
               understand, not like this, not used to]
# What follows these is there: "no medicine helps my cough".
relief: [helps, helped, stops, relieves, relieved, eases, eased, shifts, touches, cures, fixes, soothes, works]
# "I do not think the rash is improving" denies only this.
mending: [is improving, are improving, is getting better, are getting better, is healing, is clearing, is going away, is settling, is any
          better, is serious, has gone]
# After these, "without" affirms: "cannot walk without pain".
unable: [cannot, can not, could not, unable, not able, hardly, barely, never, not, impossible]
without: [without]
# Said of a symptom that was "never" had, these show that it is here now.
comparison: [like this, this bad, so bad, this severe, as bad, like it, like that, this strong, this much]
# An item that starts with one of these is outside the denial before it.
affirming: [just, only, with, now, still, also, some]
deny_after: [absent, negative, denied, none, nil, "no", not present, free, ruled out, nope, not reported, not noted, not elicited, not
             something i have, not a feature, denies]
# Before a closing denial, these carry it back over a list: "cough and wheeze both absent".
each: [both, all]
plural: [are, were]
# After "no", these open a list that is denied too.
examples: [such as, including, namely, symptoms like, signs like, features like, complaints like]
# This denies only a site: "nothing on my face".
deny_site: [nothing]
nobody: [nobody, no one, noone]
normal: [normally, well, alright, perfect, perfectly, normal, fine, ok, okay, unremarkable, intact, good, unchanged,
    unaffected, unimpaired, preserved, maintained]
# A cue beside one of these, with no symptom, says when all is well.
at_ease: [fine, ok, okay, alright, comfortable, feel nothing]
# A quality soon after one of these is that of a thing.
handling: [carried, carrying, lifted, lifting, moved, moving, pushed, pushing, pulled, bought, wore, wearing, ate, eaten, drank]
# After one of these, "no breathing" or "no urine" is only the start of a longer denial.
complaint_noun: [problem, problems, symptom, symptoms, issue, issues, trouble, troubles, difficulty, difficulties,
    complaint, complaints, change, changes, disturbance, disturbances, abnormality, abnormalities, concerns, infection,
    test, tests, pain, frequency, urgency, incontinence, retention, dysfunction, loss, threatening, illness, condition]

# Doubt, fear and what is past
doubt: [maybe, perhaps, possibly, possible, might be, may be, could be, might have, may have, not sure if, not sure whether, unsure if,
        unsure whether, not know if, not know whether, cannot rule out, cannot exclude, cannot tell if, rule out, query, wonder if,
        wondering if, not certain if, questionable, uncertain if, not sure about, unsure about, suspected, could have, unlikely]
guess: [i think, i guess, i suspect, i believe, thinks, could it be, could this be, is it, is this, do i have, am i having, must be,
        sounds like, probably, think it is, says it is, could i have, likely]
fear: [worried, worry, worries, worrying, afraid, scared, frightened, terrified, concerned, fear, fears, anxious, nervous, hope, hoping,
       panicking, dreading, petrified, paranoid, fearful, fretting]
# With a word of fear, these open something that has not happened.
prospect: [might, may, could, will, would, going to, getting, get, catch, catching, develop, developing, having, it is, this is, of]
supposing: [can cause, may cause, turn into, lead to, dread, if, in case, to prevent, to avoid, risk of, watch for, look out for, watch out
            for, read about, heard about, prevention of, vaccine for, screening for, side effects include, not want, will end in, will end
            up, might end up, could end up, will turn to, on the lookout for, keep an eye out for, bracing for, bracing myself for,
            want to end up with, i expect a, i am expecting a]
# These open what is asked about or read of, up to "this" or "my".
foreseeing: [will i get, will i lose, will i develop, will i start, will he get, will he lose, will he develop, will he start, will she get,
             will she lose, will she develop, will she start, will i go, will it give me, will this give me, will it make me, will this make
             me, will it cause, will this cause, could it cause, could i get, might i get, am i going to get, am i going to lose, am i going
             to go, am i going to have, likely i will, likely to get, chance i will, chances of getting, should i develop, read that, heard
             that, warns of, warns about, warned of, warned about, warned me about, leaflet says, leaflet mentions, leaflet lists, could
             this give, could it give, could that give, could this cause, can it give, should i expect, can i expect, do i avoid, can i
             avoid, do i prevent, can i prevent, going to cause, going to give me, going to make me, biggest fear is, my fear is, could
             develop, might develop, will cause, might cause, will give me, might give me]
# In a past history, these mark even a red flag as over.
bygone: [residual, neonatal, previous, prior, old, childhood, in that year]
# Injuries as a past history names them, and what marks one as old.
named_injury: [broke, broken, tore, torn, fractured, dislocated, sprained, cracked]
life_story: [once, history, in college, in high school, at uni, at university, at school age, healed]
# A lump that someone "had" one of these is no longer there.
taken_away: [removed, taken off, taken out, cut out, cut off, frozen off, burnt off, excised, repaired, fixed]
# These point at what is really there.
actual: [this, these, better, rid, over, from, with, for, worse]
# After hearsay, these say that the person has it.
owned: [mine, i have it, i have got it, i have that, i have this]
past: [pmh, pmhx, history of, previous, previously, prior, past, diagnosed, known, had, suffered, survived, treated for, background of, old, suffers from,
       suffer from, ago, known case of, recovered from, admitted for, hospitalised for, hospitalized for, in hospital for, status,
       known to have, labelled as, labeled as]
long_ago: [used to, as a child, as a kid, as a baby, as a teenager, when i was young, when i was younger, when i was a child, when i was
           little, in childhood, in the past, last year, years ago, year ago, last month, months ago, month ago, last winter, last summer,
           last spring, last autumn, long ago, long time ago, years back, as a student, as a newborn, as an infant, as a teen, as a toddler,
           as a boy, as a girl, in my teens, in my youth, in my twenties, when i was a kid, when i was a baby, when i was a teenager, when i
           was at school, back in high school, back in college, in school days, in my school days, decades ago, a decade ago, ages ago, growing up]
# A symptom that someone "had" then is over.
back_then: [in january, in february, in march, in april, in may, in june, in july, in august, in september, in october, in november, in
        december, at christmas, at easter, in the summer, in the spring, in the winter, in the autumn, a while back, a while ago, some time
        ago, once had, previously had, had previously]
# What a year or a past age is read as. Even a red flag of that time is over.
past_year: [in that year]
ongoing: [since, started, start, starting, begin, onset, developed, still, for, over, ever since, noticed, have had, has had, have been,
          has been, appeared, come on, first, continues, ongoing, again, the past, the last, history, lost, gained, worse, worsening,
          during, within]
since: [since]
ended: [went away, resolved, has gone, have gone, is gone, are gone, now gone, had gone, gone away, go away now, cleared up, has cleared,
        has stopped, have stopped, now stopped, has settled, have settled, now settled, disappeared, has passed, all gone, fever broke,
        fever has broken, eased off completely, completely gone, gone completely, is no more, thing of the past, has worn off, have
        worn off, wore off, passed off, has subsided, that is cleared, that cleared, which cleared, that settled, which settled,
        that healed, which healed, has healed, have healed, is all healed, has all healed, pretty much stopped, more or less stopped]
# These end a symptom only straight after it, and with nothing but a time to follow.
finished: [over, cleared, stopped, settled, ended, subsided, healed, gone]
# What "has gone" one of these has not ended.
state: [quiet, quieter, silent, purple, black, blue, dark, darker, hard, bigger, worse, funny, bad, lumpy, crusty]
# After an old symptom, these say that it is here again.
come_back: [is back, are back, has come back, have come back, has returned]
# The symptom after these has ended.
got_over: [am over, got over, gotten over, recovered from, got rid of]
recovered: [now fine, fine now, now ok, ok now, okay now, back to normal, normal now, fully recovered, recovered, resolved, wore off, passed off,
            cleared up, went away]
woke: [come round, come around, wake up, awake now, now awake, regained consciousness]
# After a recovery, these show that it did not last or is not whole.
relapse: [drowsy, sleepy, groggy, confused, floppy, barely,
          again, briefly, for a second, for a moment, not now, drifting, in and out, gone back, go back, back out, not wake, cannot wake]
copula: [is, am, are, was, were]
# What follows is only a likeness.
simile: [like you have been, like he has been, like she has been, hit like a, hits like a, hit me like a,
         like i have been, like i had been, like i was, like i am being, like i got, like being, like getting, like someone, like somebody,
         as if i, as though i, as if someone, felt as though, feels as though, felt as if, feels as if]
# Everyday senses of a word for a symptom.
figurative: [dropped a weight, am i pregnant,
             tired of, sick of, sick and tired, confused about my, confused about which, confused about whether, confused about how,
             confused by, itching to get, itching to get back, itching to go, itching to start, itching to know, itching to try, itching for
             a, chilling, chilled out, football fever, cup fever, cabin fever, baby fever, fever pitch, faint idea, faint hope, dizzy
             heights, it is chilly, it was chilly, chilly outside, chilly day, chilly weather, chilly room, burns unit, burn calories,
             baby blues, wear and tear, wound up, drowning in debt, drowning in work, drowning in paperwork, tendon jerks, knee jerks,
             ankle jerks, wound clinic, fallen to, falls to, falls by, fallen by, weight has fallen off, stone has fallen off, fluid
             drained, was drained, gets drained, poorly responsive to, tears run down, runs down, cries when, cries if, cries with,
             cried when, crying when, crying with, crying about, screams when, screams if, screams with, screamed with, screamed when,
             screaming when, screaming with, his cry, her cry, when i laugh, when i smile, whenever i laugh, going round the bend, go
             round, cannot stand straight, cannot stand up straight, cannot talk through, easier to just not wake up, want to not wake
             up, rather not wake up, slowed down with, it slowed down, bleeding slowed down, a week along with,
    clenches his fists, clenches her fists, shaking hands with, shaking her hand, shaking his hand, shaking my hand,
    shaking her hands, shaking his hands, shaking my hands, shaking the hand, shakes hands, shakes her hand,
    shakes her hands, shakes his hand, shakes his hands, shake her hand, shake her hands, shake my hand,
    shake my hands, shake his hand, shake his hands]
# These mean vomiting when counted, timed within a day, or beside a gut symptom.
been_sick: [been sick, was sick, be sick, been violently sick, was violently sick, been physically sick, was physically sick, been actually
            sick]
# What follows a single act.
counted: [times, once, again, everywhere, all over, after eating, after meals, after every, every time, in the night, during the night, in
          the car]
# Acts that are symptoms when done, and not when they cannot be.
effort: [cough, cry, sneeze, burp, vomit, swim]
# A cough or a sneeze after these is what brings a symptom on.
trigger: [no worse, not worse, worse with, worse when, worse on, worse by, worsens with, worsens when, worsens on, worsened by, aggravated by, exacerbated by,
          triggered by, increases with, increased by, increased with, hurts to, when i, when he, when she, if i, pain on, pain when,
          worse after, provoked by, brought on by, induced by, precipitated by, increases on, increased on, increases when]
act: [cough, coughs, coughing, sneeze, sneezes, sneezing, strain, straining, swimming, typing]
# These point back at the symptom under discussion.
# An act after one of these is when a symptom comes, and before one of the next it is what brings it on.
occasion: ["on", upon, when, while, whilst, during]
keeping: [keep, keeps, kept, keeping, go, going, carries, carried, carry, "off", and]
provoking: [increase, increases, worsens, worsen, aggravates, aggravate, exacerbates, exacerbate, triggers, trigger,
    provokes, provoke, makes, make, brings, bring, sets, set, intensifies, reproduces]
alike: [similar, same, such, like this]
in_health: [well, healthy, health, normal, fine, asymptomatic, fit]
# These say when a symptom peaks, and not how bad it is.
peaking: [worst when, worst after, worst at, worst on, worst for the, worst first, worst before, worst during, worst in the, worst with]
anaphor: [it, they, symptoms, symptom, episode, episodes, attack, attacks, this, these, lesion, lesions]
# An illness that is named with one of these is the complaint, not the background.
flare: [playing up, acting up, flare, flares, flared, flaring, flareup, is back, are back, come back, returned, again, attack, bout, worse, bad,
        kicked off, kicking off, out of control, killing me, bothering me, another]
having: [have, has, had, having, got, caught, getting, with, from, of, diagnosed]
still: [have had, has had, still, since]
# With one of these, a named illness is not the patient's.
not_own_illness: [going round, going around, exposed, contact, vaccine, vaccinated, jab, shot, test, tested, what is, information, prevent]
# These open a second complaint.
aside: [also, separately, unrelated, by the way]
also: [too, also, as well, under, above, between, up]
# These give a site the sensation told just before.
likewise: [too, as well, so does, so do, so is, so are, so has, same with, same for, as does, as is]
was: [was, were]

# Sites and sensations
# Words for pain that count as pain only when no other word does.
painlike: [stabbing, stabs, stab, sharp, shooting, niggle, niggling, pang, pangs, tweak, gnawing, searing, griping, smarts, smarting,
           pounding, excruciating, agonising, agonizing, unbearable, murder, giving me gyp, giving me grief, playing up,
    needles, lightning, jabbing, pinching, pricking, annoying me, bothering me, bothers me, troubling me, like a knife, like knives, burns when]
# Nouns that such a word can describe: "a sharp catch".
sensation_noun: [catch, twang, pull, jab, dig, stitch, kind, type]
locating: ["on", in, at, to, into, over, under, underneath, across, around, round, behind, down, along, inside, near, from, between]
hue: [yellow, yellowish, red, green, white]
# A colour before one of these is its colour.
matter: [gunk, goo, goop, gunge, discharge, pus, crust, crusts, crusting, scales, mucus, stuff, fluid, sleep, blood]
# The colour of these is the person's, and the colour of the next is not.
coloured_part: [skin, face, eye, eyes, eyeballs, whites, sclera, sclerae, lip, lips, mouth, tongue, gums, cheeks, body, complexion,
                conjunctivae, palms]
coloured_thing: [snot, phlegm, sputum, vomit, sick, patch, patches, spot, spots, flakes, flaky, crusty, scab, scabs, coating, bruise, bruises,
                 lump, lumps, bump, bumps, head, liquid, stain, rash, mole, turbinates, objects, colours, colors,
    things]
mark: [patch, patches, oval, ring, rings, circle, spot, spots, mark, marks, rash, dots, bumps, blotches, plaque, plaques]
small_part: [finger, fingers, fingertip, thumb, toe, toes, nail, knee, ankle, heel, shin, thigh, calf, wrist, elbow, nose, ear, scar,
    forefoot, sole, knuckle, fingertips, ankles, knees]
ordinal: [first, second, third, fourth, fifth, index, middle, ring, little]
partly: [well, properly, as usual, as normal, as before, as much, like before, normally, enough, far, fast, long distances]
meal: [food, foods, meal, meals]
habitual: [get, gets, go, turn, often, always, whenever, sometimes, winter]
# After these, "back" is no part of the body.
returning: [is, are, was, go, goes, going, went, gone, come, comes, coming, came, push, pushed, pop, pops, popped, slips, it, get, got, straight]
reflexive: [myself, himself, herself, themselves, themself, yourself, self, meself]
# A phrase of only these words needs its small words too: "not been for days".
plain: [go, come, stand, just, and, since, than, same, before, this, time, good, right, so, well, up, out, fell, air]
# A site after these is only a measure.
likeness: [size of, as big as, width of, length of, bigger than, smaller than]
# Terms that pair as sites do, but are no part of the body.
function: [weight, appetite, vision, sight, eyesight, hearing, hear, heard, smell, smells, smelled, taste, tastes, voice, speech, memory, hair,
           urine, pee, peeing, wee, weeing, stool, stools, poo, poop, pooing, pooping, body]
site_or_verb: [back, head, face, hand, handed, nail, lid, butt, shoulder]
# Before "my" or "the", this is a preposition and no shape.
two_faced: [round]
# Parts and events of one sex, which no one names by accident.
sexed: [vagina, vaginal, vulva, labia, penis, foreskin, testicle, testicles, testicular, scrotum, periods, womb, cervix, ovary, prostate]
# "At 8 weeks" after one of these is a pregnancy.
obstetric: [spotting, bleeding, cramping, cramps, contractions, tightenings, morning sickness]

# People
# These mean the writer's own relative with no "my".
pet_name: [mum, mom, mummy, mommy, dad, daddy, grandma, granny, gran, nan, nana, grandpa, grandad, granddad, hubby]
relative: [mother, mum, mom, mummy, mommy, father, dad, daddy, parent, parents, brother, brothers, sister, sisters, sibling, siblings, son, sons,
           daughter, daughters, grandmother, grandma, granny, gran, nan, nana, grandfather, grandpa, grandad, granddad, grandparents, aunt,
           uncle, cousin, niece, nephew, grandson, granddaughter, family member, family members, relative, relatives, twin]
companion: [hubby, mate, buddy, fiance, fiancee, wife, husband, partner, boyfriend, girlfriend, spouse, friend, friends, colleague,
            colleagues, coworker, coworkers, classmate, classmates, roommate, flatmate, housemate, neighbour, neighbor, children, kids,
            schoolmate, school mates, everyone, someone, others, boss, other people, roommates, flatmates, schoolmates, playmates, peers,
            workmate, workmates, teacher, manager, tutor, landlord, landlady, lodger, teammate, guy at work, man at work, woman at work,
            lady at work, girl at work, people at work, customer, stepdad, stepmum, stepmom, stepfather, stepmother, stepson, stepdaughter,
            stepbrother, stepsister, other half, missus, the office, whole family, boy at school, girl at school, boy in my class, girl in
            my class, child at nursery, kid at school, stranger, passenger, passengers, woman on the bus, man on the bus, woman on the train,
            man on the train, person next to me]
# These name someone else only as a subject with "the" or "a": not in "restrained passenger" or "passenger seat".
role: [teacher, manager, tutor, landlord, landlady, customer, passenger, relative]
# Before an age, these part the patient from whoever came with them.
escorting: [arrive with, arrives with, arriving with, arrived with, presents with, present with, comes in with, come in with, walks in with,
            runs in with, rushes in with, carrying, carries, carry, carried in, brings, bring, bringing, brought]
# With these, "I" only watches or tends the patient.
observing: [notice, noticed, see, saw, seen, found, find, think, thought, reckon, hear, heard, spotted, checked, check, looked, press,
            pressed, touch, touched, give, tried, try, put, lift, pick, picked, change, changed, wipe, wake, counted, measured, know,
            worried, scared, swear, smell, tell, ask, asked, said]
# These explain why two people have the same symptom.
infection: [a cold, colds, flu, covid, virus, bug]
# The person after these is the patient.
proxy: [behalf of, asking about]
# Their illnesses are no one's symptoms.
animal: [dog, dogs, cat, cats, puppy, kitten, pet, rabbit, hamster, horse, parrot]
child: [son, daughter, baby, child, kid, toddler, infant, boy, girl, little one, newborn, old]
infant: [baby, toddler, infant, little one]
# Someone else only after "my".
dependant: [baby, child, kid, toddler, infant, boy, girl, little one, little boy, little girl, little guy, lad, newborn, year old, month old, week old, teenager]
reporting: [says, said, say, reports, report, reported, states, state, stated, notes, noted, notice, noticed, notices, spotted, pointed out, reckons, thinks, think, tells, told,
            mentions, mentioned, brings, bring, describes, called, calls, complains about, found, saw, observed, witnessed, concerned, worried,
            denies, deny, explains, adds, claims, recalls, insisted, made me, hit me, hits me, asked, wants, give,
            find him, finds him, find her, finds her]
died: [died, dead, passed away, committed, death]
preposition: [with, by, to, from, for, at, of, per, than, like, near]
in_family: [fh, fhx, runs in the family, runs in my family, run in the family, run in my family, runs in our family, in the family, in my family,
            family history]
female: [female, woman, lady, girl, daughter, mother, mum, mom, wife, sister, girlfriend, grandmother, grandma, granny, gran, nan, aunt, niece,
         granddaughter]
male: [hubby, male, man, gentleman, boy, guy, son, father, dad, husband, brother, boyfriend, grandfather, grandpa, grandad, uncle, nephew, grandson]
she: [she, her]
he: [he, his, him]

# An illness named straight after these is not one that the person has.
only_named: [worried about, worried re, worried of, concerned about, concerned re, concerns about, concern for, afraid of, scared of, fear of,
             anxious about, test for, tests for, tested for, testing for, screened for, screen for, checked for, check for, workup for,
             investigated for, evaluated for, vaccinated against, vaccinated for, immunised against, immunized against, utd with,
             up to date with, jab for, vaccine against, prophylaxis for, prophylaxis against]
# And so is one before these.
only_named_by: [screen, screening, vaccine, vaccination, jab, prophylaxis, prevention]
# The learned pass leaves out a remark with one of these, unless it is denied.
reassuring: [normal, oriented, orientated, alert, maintained, preserved, stable, intact, unremarkable, remembers, recalls,
    unaffected, unimpaired]
# The learned pass reads a sign or a test only beside one of these.
result: [positive, raised, elevated, high, low, increased, decreased, reduced, abnormal, shows, showed, reveals, revealed, confirmed,
         confirms, demonstrates, demonstrated, present, heard, found, seen, noted, examination, exam, auscultation, palpation, notable]

# Headings of a clinical note
history_heading: [past history, past medical history, medical history, pmh, pmhx, psh, pshx, surgical history, past surgical history, background,
                  comorbidities, social history, sh, shx, personal history, phx, mhx, previous history, past illnesses, risk factors,
                  medical background, past medical and surgical history, obstetric history, habits]
medicine_heading: [medications, medication, medicines, current medications, drug history, dh, dhx, rx, medication history,
                   regular medications, home medications, current medicines]
family_heading: [family history, fh, fhx, fmh, fmhx, family medical history]
ignored_heading: [plan, imp, impression, differential, ddx, ice, allergies, allergy, advice, safety net, management, pln, plans, mx,
                  safety netting, follow up, differentials, differential diagnosis, recommendations, treatment plan, management plan]
# What follows these is not given to the learned pass.
plan_heading: [plan, plans, pln, mx, imp, impression, ddx, differential, differentials, advice, safety net, safety netting, management,
               follow up, recommendations, treatment plan]
# These need no colon at the start of a line, and the next need none on a line of their own.
bare_heading: [pmh, pmhx, psh, pshx, phx, dh, dhx, fh, fhx, fmh, fmhx, shx, hpc, hpi, ddx, imp, pln, past medical history]
lone_heading: [plan, impression, management, past history, medical history, family history, social history, drug history, medications,
               examination, history, pc, ros]
# After a plan, a sentence that opens with one of these is more of it.
planning: [to, for, if, may, might, needs, need, will, should, please, advise, advised, consider, recommend, recommended, refer, review,
           arrange, book, check, start, continue, avoid, try, prescribe, prescribed, request, seek, return, call, contact, ring, thereafter,
           expect, explained, discussed, likely, most likely, no need, patient to, you will, you may, we will, rule out, exclude, monitor]
# The rest of the statement is what someone was told to watch for.
warning: [safety net, safety netted, safety netting, worsening advice, return precautions, red flags discussed, red flags explained,
          discussed red flags, explained red flags, red flag advice, warned re, warned regarding, counselled re, counselled on,
          counseled on, advised re, side effects warned, side effects discussed, side effects explained, to return if, to call if,
          to call back if, to ring if, to ring back if, to come back if, to contact us if, to attend if, to seek help if, review if,
          seek medical advice if, seek medical attention if, seek urgent help if, 999 if, 911 if, 111 if, to assess for, to check for]
# With one of these, such a statement may tell of what has happened.
has_now: [which, started, since, ago, it is, it has, is back, has had, has got, developed, has since, presents, complains, and has, and is]
present_heading: [hpc, hpi, pc, presenting complaint, chief complaint, complaint, examination, exam, vitals, vital signs, obs, observations,
                  symptoms, ros, ex, oe, review of systems, history of present illness, history of presenting complaint, labs, investigations, history, physical examination]

# Medicines
taking: [take, takes, taking, prescribed, started on, am on, is on, put on, currently on, dose of, injected]
allergic: [allergic to, allergy to, allergies to, intolerant of, intolerant to, reaction to]
# Beside a medicine and a recent time, these say that it is new.
newly: [started, commenced, begin, initiated, prescribed, put on, added, switched to, changed to]
stopped: [stopped, quit, give up, given up, discontinued, come off, used to take, ex, former, give it up]
strength: [mg, mcg, milligrams, ml, units, different]
routine: [as usual, as normal, as always, as prescribed, as directed, on time, like normal, like i should]
regularly: [a day, a week, daily, every, per, each, a month]
dose: [mg, mcg, tablets, tablet, pills, capsules, injections]

# Near these, degrees are not a body temperature.
weather: [outside, weather, heat, outdoors, room, water, angle, flexion, sun]
# A decimal after one of these may be a temperature.
measuring: [measured, read, reads, recorded, underarm, armpit, under the arm, under his arm, under her arm, felt hot, feels hot,
    is hot, burning up]
# An opinion that all is well says nothing of the symptoms.
dismissal: [thinks it is nothing, think it is nothing, says it is nothing, said it was nothing, reckons it is nothing,
            probably nothing, sure it is nothing, hope it is nothing, nothing to worry about, nothing serious,
            overreacting, making a fuss, being dramatic, hypochondriac]
