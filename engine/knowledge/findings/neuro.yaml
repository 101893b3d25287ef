region: head
findings:
  headache:
    name: Headache
    lay: Headache
    ask: Do you have a headache?
    help: Any ache, pain or pressure in the head.
    rate: 0.05
    applies: {min_age: 2}
    combine: [pain + head]
    phrases: [head ache, head hurts, head pain, pain in head, sore head, aching head, head is aching, achy head,
        head is killing me, pressure in head, head pressure, heavy head, head feels heavy, cephalgia, cephalalgia,
        bad head, head is sore, painful head, pain in skull, skull hurts, brain hurts, holding head in pain,
        clutching head, head discomfort, thick head, having a migraine, got a migraine, ache in head, headachy,
        headachey, head is bursting, head is in bits, head is murder, h/a, cranial pain, migraine attack,
        head feels like bursting, head is thick, noggin hurts, migraine coming on, migraine has started,
        one of my migraines, usual migraine coming on]
    details:
      headache_severe:
        name: Severe headache
        lay: Very bad headache
        ask: Is the headache so bad that you cannot do normal things?
        help: You have to stop work, school or play.
        rate: 0.12
        phrases: [splitting headache, blinding headache, head is splitting, head about to explode,
            excruciating headache, terrible headache, intense headache, head is exploding, cracking headache,
            killer headache, crippling headache, raging headache, massive headache, monster headache,
            head splitting open, debilitating headache]
        cues: [severe, very bad, excruciating, unbearable, agonising, terrible, intense, splitting, horrible,
            disabling, blinding, crippling, debilitating, incapacitating, agony, brutal, horrendous]
      headache_thunderclap:
        name: Thunderclap headache
        lay: Sudden, extremely bad headache
        ask: Did the headache hit suddenly and become extremely bad within five minutes?
        help: Like a blow to the head, and unlike any headache before.
        rate: 0.003
        flag: ambulance
        simpler: Did a terrible headache start all at once?
        phrases: [worst headache of my life, worst headache of her life, worst headache of his life,
            worst headache of their life, worst headache ever, worst headache I have ever had, sudden severe headache,
            explosive headache, thunderclap, something burst in my head, sudden excruciating headache,
            headache hit like a hammer, headache like a bolt of lightning, headache peaked within a minute,
            headache maximal at onset, instant severe headache, explosion in head, something popped in head,
            worst head pain ever, worst pain in head of my life, never had a headache this bad,
            headache came on in seconds, massive headache in seconds, pop in head and agony, worst pain ever in head,
            head worst pain ever, sudden massive headache, head exploded, felt like a blow to the head,
            like a blow to the occiput, apoplectic headache, headache 0 to 10 in seconds, headache from 0 to 10,
            headache from nothing to worst, headache hit in seconds, headache peaked in seconds,
            as though kicked in the head, as if kicked in the head, as though hit on the head, as if hit on the head,
            as though struck on the head, as if struck on the head, as though kicked in the back of the head,
            as if kicked in the back of the head, as though hit on the back of the head,
            as if hit on the back of the head]
        cues: [worst ever, worst of my life, sudden and severe, sudden severe, like being hit with a bat,
            like a sledgehammer, peaked within seconds, instantly severe, explosive, like a hammer blow,
            maximal at onset, peaked within a minute, like being kicked, like an explosion, worst I have ever had,
            like a thunderbolt, peak in seconds, as though kicked, as if kicked, like a kick, like being hit,
            came on in seconds, in a split second, in an instant, maximal intensity within 1 minute,
            maximal within seconds, peaked in seconds]
        combine: [headache + explode, head + explode + sudden, headache + sudden + severe, headache + sudden + blinding]
      headache_one_sided:
        name: Unilateral headache
        lay: Headache on one side
        ask: Is the headache on just one side of your head?
        help: It stays on the left or the right during an attack.
        rate: 0.12
        phrases: [one sided headache, half of head hurts, hemicrania, one side of head hurts, left sided headache,
            right sided headache, hemicranial headache, pain down one side of head, hemicranial pain]
        cues: [one side, one sided, unilateral, left side, right side, left sided, right sided, half of head,
            on the left, on the right, hemicranial, one half, left temple, right temple, one temple, same side,
            behind one eye, behind left eye, behind right eye, around left eye, around right eye]
      headache_both_sides:
        name: Bilateral headache
        lay: Headache on both sides
        ask: Is the headache on both sides, or all over your head?
        help: It may be worse on one side, but both sides hurt.
        rate: 0.5
        phrases: [whole head hurts, generalised headache, diffuse headache, headache all over, holocranial headache]
        cues: [both sides, bilateral, all over, whole head, generalised, diffuse, both temples, holocephalic, global,
            all round, around head, bifrontal, bitemporal, entire head, holocranial]
      headache_forehead:
        name: Frontal headache
        lay: Headache in the forehead
        ask: Is the headache at the front, in your forehead?
        help: The pain is between the eyebrows and the hairline.
        rate: 0.3
        phrases: [forehead hurts, forehead pain, pain in forehead, pain across forehead, front of head hurts,
            pressure across forehead, brow ache]
        cues: [forehead, frontal, front of head, at the front, above eyebrows, brow, bifrontal, across the front]
      headache_back_of_head:
        name: Occipital headache
        lay: Headache at the back of the head
        ask: Is the headache at the back of your head?
        help: This includes where the head meets the neck.
        rate: 0.12
        phrases: [back of head hurts, pain at back of head, pain in back of head, pain at base of skull,
            occipital pain, occiput pain, suboccipital pain, pain in occiput]
        cues: [back of head, occipital, base of skull, at the back, occiput, suboccipital, nape, back of skull,
            posterior]
      headache_temple:
        name: Temporal headache
        lay: Headache in the temple
        ask: Is the headache in one or both temples?
        help: The temples are the flat parts between the eyes and ears.
        rate: 0.12
        phrases: [temple pain, temples hurt, pain in temple, sore temples, aching temples, temporal pain]
        cues: [temple, temporal, bitemporal, frontotemporal, temples, side of forehead, temporoparietal]
      headache_around_eye:
        name: Periorbital headache
        lay: Headache around or behind an eye
        ask: Is the headache around or behind an eye?
        help: The pain is deep in the eye socket, or just above it.
        rate: 0.1
        phrases: [headache behind eye, retro orbital headache, orbital headache, retro orbital pain, pain behind eye,
            retroorbital pain, supraorbital pain, pain boring behind eye, retrobulbar ache, retrobulbar headache]
        cues: [behind eye, around eye, above eye, over eye, periorbital, retro orbital, eye socket, behind left eye,
            behind right eye, around left eye, around right eye, behind one eye, around one eye, retroorbital,
            supraorbital, orbital, through eye, back of eye, in one eye]
      headache_throbbing:
        name: Pulsating headache
        lay: Throbbing headache
        ask: Does the headache throb or pound?
        help: It beats like a pulse.
        rate: 0.2
        phrases: [pounding headache, head is pounding, head is throbbing, banging headache, thumping headache,
            head is banging, pulsing headache, head thumping, head is hammering, head pulsing, pounding in head,
            drum in head, temples pounding, pulsatile headache, head is thudding, banging head since, a banging head,
            banging head]
        cues: [throbbing, pounding, pulsing, pulsating, pulsatile, thumping, banging, hammering, beating,
            with heartbeat, like a drum, thudding, with my pulse, throbs]
      headache_tight_band:
        name: Pressing headache
        lay: Headache like a tight band
        ask: Does the headache feel like pressure or a tight band?
        help: A steady squeeze, like a hat that is too small.
        rate: 0.15
        phrases: [band around head, tight band round head, head in a vice, head in a vise, head being squeezed,
            tightness around head, band like headache, tight cap on head, clamp around head, belt around head,
            head in a clamp, squeezing around head, band across forehead, bandlike headache, head feels tight,
            band round my forehead, band around my forehead, band across my forehead, tight hat feeling]
        cues: [band, band like, tight, pressing, squeezing, vice, vise, pressure, tight hat, bandlike, clamp,
            tight cap, headband, constricting, non pulsating, non throbbing, vicelike, viselike, tightening,
            like a helmet, like a hat, hat too small, dull squeeze, like a weight on the head]
      headache_stabbing:
        name: Stabbing headache
        lay: Sharp, stabbing headache
        ask: Is the headache sharp or stabbing?
        help: It feels like a knife or a drill.
        rate: 0.06
        phrases: [stabbing pain in head, sharp pain in head, shooting pain in head, ice pick headache,
            piercing headache, knife in head, jabs in head, needle in head, poker in eye]
        cues: [stabbing, sharp, piercing, boring, like a knife, hot poker, ice pick, drilling, shooting, lancinating,
            jabbing, like a drill, searing, knifelike, like a spike]
      headache_worse_activity:
        name: Headache aggravated by activity
        lay: Headache that is worse on moving about
        ask: Does walking or climbing stairs make the headache worse?
        help: You want to keep still.
        rate: 0.15
        phrases: [head hurts more when I move, headache worse with movement, headache worse with activity,
            have to lie still with headache, moving makes headache worse]
        cues: [worse with movement, worse when I move, worse with activity, climbing stairs, have to lie down,
            lie still, worse walking, worse moving, routine activity, physical activity, moving around, any movement,
            keep still, worse on stairs, worse with exertion]
      headache_worse_lying_or_morning:
        name: Morning or recumbent headache
        lay: Headache that is worst on waking or lying down
        ask: Is the headache worst when you wake up or lie flat?
        help: It eases once you have been up for a while.
        rate: 0.06
        phrases: [morning headache, headache every morning, wake up with headaches, headache worse lying down,
            early morning headache, wake with a headache, headache on waking, headache eases once up]
        cues: [worse in morning, every morning, on waking, worse lying down, when I lie down, lying flat, first thing,
            in the mornings, on awakening, when I wake, supine, recumbent, eases as day goes on, most mornings,
            early morning]
      headache_worse_upright:
        name: Orthostatic headache
        lay: Headache that comes on when upright
        ask: Does the headache start when you sit or stand, and go when you lie flat?
        help: The change comes within minutes of changing position.
        rate: 0.02
        phrases: [postural headache, headache when I stand up, headache goes when lying flat, low pressure headache,
            spinal headache, orthostatic headache, headache better lying down]
        cues: [worse standing, when I stand, sitting up, upright, better lying flat, orthostatic, better lying down,
            goes lying down, on standing, when I get up, relieved supine]
      headache_worse_cough_strain:
        name: Headache aggravated by Valsalva
        lay: Headache that is worse on coughing or straining
        ask: Does coughing, sneezing or straining make the headache much worse?
        help: For example when pushing on the toilet.
        rate: 0.06
        phrases: [head hurts when I cough, headache when straining, cough headache, head hurts when I sneeze,
            headache worse with coughing]
        cues: [when I cough, worse with coughing, when I sneeze, straining, valsalva, bearing down,
            coughing or straining, on the toilet, sneezing, when I strain, worse with valsalva, with coughing]
      headache_worse_bending:
        name: Headache aggravated by bending
        lay: Headache that is worse on bending forward
        ask: Is the headache worse when you bend forward?
        help: For example when tying shoes.
        rate: 0.1
        phrases: [head hurts when I bend over, headache when bending, headache leaning forward,
            head pounds when I bend down, headache on stooping]
        cues: [bending, bend over, bend down, leaning forward, stooping, bend forward, lean over, head down,
            tying shoes, lean down]
      headache_wakes_from_sleep:
        name: Nocturnal headache
        lay: Headache that breaks sleep
        ask: Does the headache wake {you|them} from sleep?
        help: The pain itself breaks your sleep.
        rate: 0.04
        phrases: [headache wakes me up, woken by headache, night time headache, headaches at night,
            headache wakes him, headache wakes her, headache woke me, head pain wakes me]
        cues: [wakes me, wakes him, wakes her, woke me, middle of night, at night, from sleep, awakens, out of sleep,
            early hours, woke him, woke her, 2am, 3am]
      headache_recurrent:
        name: Recurrent headache
        lay: Headaches that keep coming back
        ask: Have you had this same kind of headache several times before?
        help: Earlier ones felt much the same, and went away in between.
        rate: 0.15
        phrases: [keep getting headaches, frequent headaches, recurring headaches, episodic headaches,
            headaches on and off, had these headaches before, usual headache, get headaches a lot, prone to headaches,
            bouts of headache, headache attacks, another one of my headaches, history of similar headaches,
            regular headaches]
        cues: [recurrent, recurring, keep getting, on and off, comes and goes, episodes, had before, times a month,
            once a month, every few weeks, episodic, attacks, twice a month, every month, every week, times a week,
            for years, since my teens, bouts, similar before, keeps happening, several times a month, monthly,
            once a week, every few months]
      headache_daily_clusters:
        name: Clustered headache attacks
        lay: Short, severe headaches at the same times each day
        ask: Do short, severe headaches come at about the same times each day?
        help: Each lasts 15 minutes to 3 hours. They come in runs of weeks.
        rate: 0.005
        phrases: [headaches in clusters, headache same time every night, headache same time every day,
            headache attacks several times a day, headaches like clockwork]
        cues: [same time every day, same time each night, same time every night, like clockwork, clusters,
            several times a day, same time each day, same hour, same time daily, times a night, every night at,
            in clusters, same time nightly]
      headache_most_days:
        name: Chronic daily headache
        lay: Headache on most days for months
        ask: Have you had a headache on most days for three months or more?
        help: That means 15 or more days each month.
        rate: 0.03
        phrases: [daily headaches, chronic headache, headache most days, headache nearly every day,
            headaches almost every day, headache every day for months, everyday headaches, headache 15 days a month]
        cues: [most days, nearly every day, almost daily, almost every day, daily, chronic, every day,
            every single day, 15 days a month, more days than not]
      headache_progressive:
        name: Progressive headache
        lay: Headache that gets worse week by week
        ask: Has the headache been getting steadily worse over weeks?
        help: It is stronger or more frequent each week.
        rate: 0.02
        phrases: [headaches getting worse over weeks, progressively worsening headache,
            headaches more and more frequent, headaches getting worse over months, increasingly severe headaches]
        cues: [progressive, progressively worse, steadily worse, worse each week, more and more frequent,
            worse over weeks, gradually worse, worse and worse, worsening over, increasing in severity,
            increasing in frequency, worse every day, worse over months, building for weeks]
      headache_with_tearing_eye:
        name: Headache with cranial autonomic features
        lay: Headache with a red, watering eye on that side
        ask: Does the eye on the side of the headache water or go red?
        help: The nose may also run or block on that side.
        rate: 0.01
        phrases: [eye waters with headache, eye waters on same side, ipsilateral lacrimation, ipsilateral tearing,
            nose runs on same side, ipsilateral conjunctival injection, eye runs on that side,
            eye waters on that side, nostril blocks on that side, ipsilateral rhinorrhea]
        cues: [eye waters, eye tears, tearing, lacrimation, eye goes red, eye streams, watery eye, eye runs,
            eye weeps, red watery eye, conjunctival injection]
      headache_with_periods:
        name: Menstrual headache
        lay: Headaches around periods
        ask: Do the headaches tend to come around your period?
        help: They come from two days before it to three days after it starts.
        rate: 0.03
        applies: {sex: female, min_age: 9, max_age: 56}
        phrases: [period headache, hormonal headache, headache before period, headache during period,
            menstrual migraine, catamenial headache, premenstrual headache]
        cues: [around period, with period, before period, menstrual, time of the month, premenstrual, perimenstrual,
            catamenial, start of period, with cycle, related to her cycle]
      headache_during_exertion_or_sex:
        name: Exertional or coital headache
        lay: Headache that began during hard effort or sex
        ask: Did the headache begin during hard exercise, lifting or sex?
        help: It started at the time, or within minutes.
        rate: 0.01
        applies: {min_age: 13}
        phrases: [exertional headache, coital headache, headache during sex, orgasm headache,
            headache while lifting weights, postcoital headache, headache at climax]
        cues: [during sex, orgasm, intercourse, lifting weights, during exercise, at the gym, while running, climax,
            weightlifting, working out, deadlift, making love, heavy lifting]
      headache_better_away_from_home:
        name: Headache relieved away from a building
        lay: Headache that clears away from home or work
        ask: Does the headache clear when you leave your home or workplace?
        help: It comes back when you return to the building.
        rate: 0.01
        phrases: [headache only at home, headache goes when I leave the house, headache better outside,
            headache clears in fresh air, headache comes back at home]
        cues: [only at home, better outside, leave the house, away from home, better in fresh air, better at work,
            when I go out, heating is on, goes outdoors, better outdoors, when away, only indoors]
      headache_from_neck:
        name: Headache provoked by neck movement
        lay: Headache set off by moving the neck
        ask: Does moving or pressing your neck set off the headache?
        help: It starts in the neck and spreads up.
        rate: 0.06
        phrases: [headache starts in neck, headache coming from neck, cervicogenic headache,
            pain from neck up over head]
        cues: [starts in neck, from neck, turning head, moving neck, up from neck, neck movement, base of neck,
            neck position]
  photophobia:
    name: Photophobia
    asked_from: 2
    lay: Light hurts the eyes
    ask: Does normal light hurt your eyes?
    help: You want to shut the curtains or stay in the dark.
    rate: 0.006
    region: eyes
    phrases: [sensitive to light, light sensitivity, sensitivity to light, light hurts, light bothers me,
        can't stand light, can't stand bright lights, bright light hurts, photophobic, light makes it worse,
        lie in a dark room, dark room helps, light sensitive, dislikes bright light, aversion to light,
        lights are too bright, can't look at light, shielding eyes from light, worse with light,
        worse with bright light, light intolerance, light and sound sensitivity, light hurts eyes, lights bother,
        cannot bear light, cannot tolerate light, light is painful, light is unbearable, need curtains closed,
        keep curtains drawn, need lights off, need a dark room, darkened room, dark quiet room, lie in the dark,
        sunglasses indoors, squinting at light, hates the light, avoids light, light aversion, glare hurts,
        sunlight hurts eyes, bothered by light, screens hurt eyes, photosensitive eyes, turns away from light,
        brightness hurts, cannot handle light, cannot stand noise or light, turn off the light, eyes covered,
        covers eyes, curtains closed, neck or tolerate light, intolerant of light, prefers dark room,
        worse with noise and light, worse with sound and light, sensitive to noise and light,
        sensitive to sound and light, intolerance to noise and light, light hypersensitivity, photodysphoria]
  phonophobia:
    name: Phonophobia
    lay: Normal sounds feel too loud
    ask: Do normal sounds feel painfully loud?
    help: Talking or television bothers {you|them}, and you want quiet.
    rate: 0.004
    applies: {min_age: 3}
    phrases: [sensitive to sound, sensitive to noise, noise sensitivity, sound sensitivity, sensitivity to sound,
        sensitivity to noise, noise makes it worse, can't stand noise, hyperacusis, noise bothers me,
        loud noises hurt, sounds hurt, sensitivity to light and sound, sensitive to light and noise, sonophobia,
        phonophobic, cannot bear noise, cannot tolerate noise, cannot stand sound, noise hurts, noise is unbearable,
        sounds too loud, everything sounds loud, need silence, bothered by noise, worse with noise, worse with sound,
        noise intolerance, sound bothers me, sound makes it worse, cannot handle noise, cannot stand light or noise,
        silent room, intolerant of noise, sounds seem unduly loud, sounds seem louder, aversion to noise,
        worse with light and noise, worse with light and sound, intolerance to light and noise]
  visual_aura:
    name: Visual aura
    lay: Zigzags or shimmering in the vision that fade
    ask: Have you seen zigzags or shimmering patches that faded within an hour?
    help: They spread slowly, and are there in both eyes.
    rate: 0.002
    applies: {min_age: 4}
    region: eyes
    phrases: [aura, zigzag lines, zig zag lines, zigzags, shimmering lights, scintillating scotoma,
        kaleidoscope vision, flashing lights before headache, sparkles in vision, fortification spectra,
        spots before headache, jagged lines in vision, shimmering vision, zig zags, scintillations, teichopsia,
        shimmering arc, sparkly lights, flickering zigzag, shimmering blind spot, heat haze in vision, jagged lights,
        twinkling lights, wavy lines before headache, lights before headache, blind spot before headache,
        shimmery lines, sparkling lines, kaleidoscope, squiggly lines before headache, sparkling lights]
  scalp_tenderness:
    name: Scalp tenderness
    lay: Scalp or temple is sore to touch
    ask: Is your scalp or temple sore to touch?
    help: For example when brushing hair or lying on a pillow.
    rate: 0.003
    applies: {min_age: 5}
    combine: [pain + scalp, tender + scalp]
    phrases: [tender scalp, sore scalp, scalp hurts, hurts to brush hair, hurts to comb hair, tender temple,
        temple tender to touch, tender temporal artery, temporal tenderness, scalp pain, pain when combing hair,
        pain brushing hair, scalp sensitive, hair hurts, sore to comb hair, hurts to rest head on pillow,
        temple sore to touch, painful to wear hat, sore brushing hair, scalp allodynia, hurts washing hair,
        head hurts on the pillow, sore to rest head on pillow, combing hair is uncomfortable, pain on combing hair,
        pain on brushing hair]
  jaw_claudication:
    name: Jaw claudication
    lay: Jaw ache that builds with chewing and stops with rest
    ask: Does your jaw ache more the longer you chew, and ease when you stop?
    help: It is a tired ache that builds during a meal, rather than pain at the first bite.
    rate: 0.004
    applies: {min_age: 40}
    region: mouth
    phrases: [jaw gets tired chewing, jaw tires when eating, have to stop chewing, jaw fatigue, jaw cramps when chewing,
        jaw aches after chewing for a while, tongue claudication, jaw aches when chewing, jaw tires with chewing,
        jaw gives out chewing, jaw gets heavy chewing, masticatory claudication, jaw pain with prolonged chewing,
        rest jaw while eating, tired jaw, rests while chewing, rest halfway through chewing, stops chewing to rest,
        jaw tires when chewing, chewing fatigue, stops eating to rest the jaw, tiring of mastication,
        jaw tires during mastication, fatigue with chewing, masticatory fatigue, jaw cramps when eating,
        chewing makes jaw ache, jaw fatigue with chewing, has to stop chewing]
  neck_stiffness:
    name: Neck stiffness
    lay: Stiff neck
    ask: Is your neck stiff?
    help: It feels tight, or is hard to turn or bend.
    rate: 0.01
    region: throat
    combine: [stiff + neck]
    phrases: [neck is stiff, neck feels stiff, stiffness in neck, tight neck, neck tightness, hard to turn head,
        can't turn head, can't turn neck, neck seized up, hard to move neck, neck tension, tense neck muscles,
        stiff neck and shoulders, neck is locked, neck will not turn, cannot move neck, limited neck movement,
        reduced neck movement, restricted neck movement, neck locked up, cannot rotate neck, cannot turn neck,
        cannot move head up and down, restricted neck rotation]
    details:
      cannot_bend_neck:
        name: Inability to flex the neck
        lay: Unwell, with a neck too stiff to bend forward
        ask: Do you feel ill, with a neck too stiff to bend your chin towards your chest?
        help: A sore neck that only hurts to turn to one side does not count.
        rate: 0.02
        flag: emergency
        simpler: Do you feel ill, and is your neck too stiff to look down?
        region: throat
        phrases: [can't touch chin to chest, can't put chin on chest, can't bend neck forward, rigid neck,
            neck is rigid, unable to flex neck, cannot get chin down, chin will not reach chest, resists neck flexion,
            cannot flex neck, neck stiff as a board, cannot lower chin, cannot look down at chest, will not bend neck,
            cannot bend neck, cannot lift head from pillow, neck will not bend, cannot get chin to chest,
            neck like a board, screams when bend head forward, screams when bend neck, fever and cannot move neck,
            feverish and cannot move neck]
        cues: [can't bend forward, rigid, can't look down, chin to chest, like a board]
  dizziness:
    name: Dizziness
    lay: Feeling dizzy
    ask: Do you feel dizzy?
    help: This can be a spinning feeling, or feeling faint.
    rate: 0.025
    applies: {min_age: 3}
    phrases: [dizzy, dizzy spells, giddy, giddiness, woozy, wooziness, head is swimming, swimmy head, funny turn,
        feel swimmy, whoozy, head feels floaty, swaying feeling, feel like I am on a boat, rocking sensation,
        wobbly head, dizzy turn, dizzy episodes, fuzzy headed, head feels funny, dizzyness, head swims, swimming head,
        spacey, dizzy feeling, head in a whirl, floaty, feel drunk without drinking, floor is swaying,
        ground is moving, muzzy head, head all over the place, came over funny, feel tipsy, visual disorientation,
        giddy spells, head swirling, head starts swirling, dizzy attacks, still feel like i am on the boat,
        rocking and bobbing, room was swimming, everything is swimming]
    details:
      vertigo:
        name: Vertigo
        lay: Spinning feeling
        ask: Does it feel as if you or the room are spinning?
        help: Like just getting off a roundabout.
        rate: 0.12
        phrases: [room is spinning, room spins, everything is spinning, head is spinning, world is spinning,
            spinning sensation, room going round, everything goes round, vertiginous, like a merry go round,
            room is moving, floor is tilting, room spinning around me, rotational dizziness, room whirls,
            room swirling, ceiling spins, bed is spinning, walls are moving, world turns, everything whirling,
            things spin, spinny, the spins, room tilts, world tilts, like a carousel, like a roundabout, room rotates,
            surroundings spinning, everything is moving, illusion of movement, going round and round, spinning spells,
            spinning attacks, room goes around, I am spinning, sense of rotation, rotatory sensation,
            surroundings are rotating, room is rotating, objects are moving around, whirling sensation,
            as though in a boat, surroundings revolving, illusion of rotation, objects revolving, environment spinning,
            environment is moving, things are turning around, room revolves]
        cues: [spinning, whirling, rotating, going round, spins, swirling, rotatory, rotational, tilting]
        details:
          vertigo_on_head_movement:
            name: Positional vertigo
            lay: Spinning set off by moving the head
            ask: Is the spinning set off by turning in bed, looking up or moving your head?
            help: It starts a moment after the head moves.
            rate: 0.3
            phrases: [dizzy when I roll over, dizzy turning over in bed, dizzy when I look up,
                dizzy when I turn my head, dizzy when I move my head, positional dizziness, spins when I roll over,
                spins when I turn over, spins when I look up, dizzy rolling over, dizzy tipping head back,
                dizzy lying back, positional vertigo]
            cues: [roll over, turn over, rolling over in bed, look up, turn head, move head, head movement, lie down,
                bend over, positional, change position, tilting head, turning head, rolling over, looking up,
                turning in bed, changing position, moving head, roll onto, tip head back, lie back, top shelf,
                head position, turn in bed, getting into bed, sit up in bed, tilt head, look down, roll in bed]
          vertigo_brief:
            name: Brief vertigo
            lay: Spinning that lasts under a minute
            ask: Does each spell of spinning stop within a minute or so?
            help: Time the spinning itself, not the sick feeling after it.
            rate: 0.2
            phrases: [brief dizzy spinning, spinning for a few seconds, short bursts of vertigo,
                spinning stops when I keep still, momentary vertigo]
            cues: [seconds, under a minute, less than a minute, about a minute, brief, stops when I keep still,
                lasts seconds, lasts a minute, lasting 30 seconds, 20 seconds, 30 seconds, half a minute, few moments,
                settles quickly, short bursts, momentary, passes quickly, 10 seconds]
          vertigo_episodes_hours:
            name: Episodic prolonged vertigo
            lay: Attacks of spinning that last 20 minutes to hours
            ask: Does the spinning come in attacks that last from 20 minutes to several hours?
            help: The spinning stops between attacks.
            rate: 0.1
            phrases: [vertigo attacks lasting hours, spinning for hours at a time, vertigo lasts hours,
                attacks of vertigo, hours long vertigo]
            cues: [lasts hours, hours at a time, lasting hours, lasts an hour, lasting several hours, 20 minutes,
                half an hour, few hours, couple of hours, two hours, several hours, 30 minutes, for hours,
                up to an hour]
          vertigo_constant:
            name: Continuous vertigo
            lay: Spinning that does not stop
            ask: Is the spinning there all the time, even when you keep still?
            help: It has gone on for many hours or days without a break.
            rate: 0.1
            phrases: [constant vertigo, constant spinning, spinning won't stop, spinning even when lying still,
                persistent vertigo]
            cues: [constant, continuous, all the time, won't stop, even when still, non stop, persistent, all day,
                for days, even lying still, does not let up, never stops, unremitting, sustained, eyes closed,
                has not stopped]
      lightheaded:
        name: Presyncope
        lay: Feeling faint or light-headed
        ask: Do you feel light-headed, as if you might faint?
        help: Your sight may dim, and you want to sit down.
        rate: 0.55
        phrases: [lightheaded, light headed, lightheadedness, light headedness, feel faint, faintness, nearly fainted,
            almost fainted, nearly passed out, almost passed out, about to pass out, going to faint, might pass out,
            going to pass out, near syncope, presyncopal, almost blacked out, nearly collapsed, about to faint,
            feel like fainting, feel like passing out, nearly blacked out, light in the head, head feels light,
            came over faint, close to fainting, nearly keeled over, about to black out, going to black out,
            could pass out, could faint, might faint, near faint, near fainting, pre syncope, almost collapsed,
            going to keel over, thought I would faint, thought I would pass out, faint spells, greying out,
            about to collapse, feel like blacking out, verge of fainting, light head, presyncopal attack,
            going to fall down when i stand, sense of fainting, blackening of vision on standing, felt faint,
            feeling faint, swimmy, went swimmy, head went fuzzy for a second, room is swimming,
            go grey around the edges, vision going grey at the edges, lipothymia, about to fall, world becomes dark,
            feel like going to fall down]
        cues: [faint]
        details:
          lightheaded_on_standing:
            name: Orthostatic dizziness
            lay: Feeling faint on standing up
            ask: Do you feel faint when you stand up?
            help: It eases when you sit or lie down again.
            rate: 0.3
            phrases: [dizzy when I stand up, dizzy on standing, dizzy when standing, head rush, postural dizziness,
                dizzy getting up, vision goes dark when I stand, dizzy when she stands, dizzy when he stands,
                orthostatic dizziness, woozy when standing, see stars on standing, giddy on standing, dizzy on rising,
                vision greys when standing, dizzy getting out of chair, orthostatic symptoms, dizzy if I stand,
                goes black when I stand, giddy on rising, postural giddiness, giddiness on standing,
                orthostatic giddiness, stood up too fast, stand up too quickly, got up too quickly, got up too fast,
                dizziness on changing posture, dizzy when getting up from a chair, dizzy on getting up,
                dizzy when getting up]
            cues: [stand up, on standing, getting up, get up quickly, when I stand, postural, orthostatic, on rising,
                stand too fast, out of a chair, out of bed, standing quickly, from sitting, if I stand,
                better sitting down, on assuming upright posture]
      dizziness_on_exertion:
        name: Exertional presyncope
        lay: Dizziness during exercise
        ask: Do you get dizzy during exercise?
        help: It comes while you are making the effort, not after.
        rate: 0.04
        phrases: [exertional dizziness, dizzy when exercising]
        cues: [on exertion, exercising, running, climbing stairs, working out, at the gym, uphill, with effort,
            playing sport, on stairs, on effort, during sports]
  fainting:
    name: Syncope
    lay: Fainting
    ask: Have you fainted or blacked out?
    help: You lost consciousness for a short time, then came round.
    rate: 0.003
    phrases: [fainted, passed out, blacked out, blackout, pass out, lost consciousness, loss of consciousness,
        syncopal episode, collapsed, keeled over, fainting spell, fainting fit, came round on the floor,
        went unconscious briefly, brief LOC, TLOC, swooned, had a faint, dead faint, syncope, syncopal, syncopized,
        out cold, fell unconscious, went out like a light, slumped unconscious, everything went black,
        lost awareness and fell, blacking out, fainting episode, transient unconsciousness, briefly unresponsive,
        briefly unconscious, syncopal attack, fainting attack, brief loss of consciousness,
        transient loss of consciousness, lost his consciousness, fell unconscious briefly,
        next thing i was on the floor, next thing i was on the carpet, next thing i knew i was on the ground,
        crumpled on the way, crumpled to the floor]
    details:
      fainting_on_exertion:
        name: Exertional syncope
        lay: Fainting during exercise
        ask: Did you faint in the middle of exercise or hard effort?
        help: Fainting after stopping does not count.
        rate: 0.02
        flag: emergency
        simpler: Did you pass out while running or working hard?
        phrases: [fainted while running, collapsed during exercise, passed out while exercising,
            collapsed playing football, fainted during sport, exertional syncope, effort syncope,
            collapsed on the pitch, collapsed on the field, dropped on the court, dropped on the pitch,
            went down mid race, dropped mid sprint, collapsed mid sprint, collapsed mid game, dropped mid game,
            dropped mid run, keeled over while running, collapsed at training, collapsed at basketball,
            collapsed mid match]
        cues: [while running, during exercise, while exercising, on exertion, playing football, playing basketball,
            while swimming, climbing stairs, at the gym, on the treadmill, mid game, playing soccer, sprinting,
            during training, uphill, lifting weights, playing sport, jogging, during practice, during a match,
            middle of a match, during a race, during a game, in pe, in gym class, on his bike, cycling, shovelling,
            digging, on the pitch, on the court, on a run, working out, playing rugby, playing tennis, while carrying,
            upstairs, walking uphill, while sprinting, mid sprint, mid run, mid match, at basketball, at football,
            at training]
      fainting_without_warning:
        name: Syncope without prodrome
        lay: Fainting with no warning
        ask: Did you black out with no warning at all, or while lying down?
        help: There was no feeling hot, sick or dizzy first.
        rate: 0.06
        flag: emergency
        simpler: Did you feel fine one second and pass out the next?
        phrases: [collapsed without warning, passed out without warning, drop attack, fainted lying down,
            blacked out with no warning, dropped with no warning, went down without warning,
            went down with no warning, next thing on the floor]
        cues: [without warning, no warning, out of the blue, no prodrome, while lying down, out of nowhere,
            no symptoms beforehand, while sitting, while seated, mid sentence, without prodrome, just dropped,
            unheralded, at the wheel, while driving, sitting at the table, in bed, in his chair]
      fainting_with_trigger:
        name: Situational or reflex syncope
        lay: Fainting after a clear trigger
        ask: Did you faint after pain, a fright, heat, seeing blood or standing for a long time?
        help: A needle, a hot room or straining on the toilet also counts.
        rate: 0.2
        phrases: [fainted at sight of blood, fainted after injection, fainted in hot room,
            fainted after standing a long time, fainted during blood test, vasovagal episode, micturition syncope,
            cough syncope]
        cues: [sight of blood, saw blood, needle, injection, blood test, blood draw, hot room, crowded,
            standing for a long time, long standing, prolonged standing, in assembly, in church, queue, on the toilet,
            hot shower, vaccination, jab, giving blood, stuffy room, in the heat, standing in line, after peeing,
            on parade, at a concert, bad news, stood for ages, hot day, venipuncture, piercing, crowded train,
            blood taken, bloods taken, blood drawn, after emotional upset, standing in a queue, on a hot day]
      fainting_on_standing:
        name: Orthostatic syncope
        asked_from: 1
        lay: Fainting just after standing up
        ask: Did you faint just after getting up?
        help: It happened within a few minutes of leaving a bed or chair.
        rate: 0.2
        phrases: [stood up and fainted, passed out when I stood up, fainted getting out of bed, postural syncope,
            stood up and passed out, orthostatic syncope]
        cues: [stood up, standing up, getting up, got up, getting out of bed, on rising, out of a chair,
            stood too fast, on standing, out of the bath]
      fainting_quick_recovery:
        name: Syncope with rapid recovery
        reassuring: true
        lay: Back to normal soon after fainting
        ask: Were you fully back to normal within a few minutes of fainting?
        help: You knew where you were soon after waking.
        rate: 0.45
        phrases: [came round quickly, came to quickly, only out for a few seconds, regained consciousness quickly,
            came around right away, came round within seconds, came to within a minute, rapid spontaneous recovery,
            no postictal confusion, came straight round, woke within seconds, regained consciousness promptly,
            regained consciousness spontaneously, prompt recovery of consciousness]
        cues: [few seconds, recovered quickly, fine now, fine afterwards, back to normal, less than a minute,
            woke straight away, full recovery, came round, came around, quickly recovered, 30 seconds, 20 seconds,
            briefly, recovered fully, alert afterwards, spontaneous recovery, recovered spontaneously,
            with rapid recovery, recovered within a minute, complete recovery]
      fainting_recurrent:
        name: Recurrent syncope
        lay: Fainting more than once
        ask: Have you fainted more than once in the past year?
        help: Count this time too.
        rate: 0.15
        phrases: [keep fainting, keep passing out, repeated blackouts, fainted before, fainted twice,
            recurrent syncope, third faint, several faints]
        cues: [again, twice, several times, recurrent, repeated, happened before, three times, second time,
            third time, few times, multiple, episodes]
      fainting_on_startle:
        name: Syncope with startle or swimming
        lay: Fainting after a loud noise or while swimming
        ask: Did you faint after a sudden noise, or while swimming?
        help: Such as an alarm clock or a dive into water.
        rate: 0.01
        phrases: [fainted while swimming]
        cues: [loud noise, alarm, startled, swimming, doorbell, phone ringing, fright, in the pool, diving]
  unresponsive:
    name: Unresponsiveness
    lay: Unconscious and not waking
    ask: Are you unconscious now, with no response to shouting or shaking?
    help: Shout their name and squeeze a shoulder. Answer yes if nothing happens.
    rate: 0.0002
    flag: ambulance
    simpler: Is it impossible to wake {you|them} up?
    first_aid: recovery_position
    region: general
    phrases: [unresponsive, unconscious, won't wake up, can't wake him, can't wake her, can't wake them, unrousable,
        unarousable, comatose, in a coma, not responding to me, not coming round, can't be woken, GCS 3,
        not answering me, not responding, no response to pain, won't respond, not responding to voice,
        not responding to anything, not responding to pain, not responding to us, not responding to his name,
        cannot rouse, will not come round, not rousable, unrouseable, will not open eyes or respond, still out cold,
        not reacting to anything, found unconscious, will not stir, not regained consciousness, found down, coma,
        cannot get him to wake, cannot be roused, shaking him and nothing, slumped and not moving,
        slumped over and not moving, collapsed and not moving, floor and not moving, passed out and cannot get him up,
        not come round, getting no response, no response from him, dead to the world and cannot wake,
        is not waking up, still not waking, will not wake, is out cold, dropped and is not moving,
        collapsed and is not moving, on the floor and not moving, slumped and not answering, found lifeless,
        lying lifeless, pinching him does nothing, pinching her does nothing, no reaction to pinching,
        shaking him does nothing, shaking her does nothing, nonresponsive, not arousable, cannot be aroused,
        unable to arouse, unable to rouse, does not respond to voice or touch, limp and unresponsive]
  drowsy:
    name: Drowsiness
    lay: Unusually drowsy
    ask: Are you much more drowsy than usual?
    help: Drifting off to sleep at odd times, beyond just being tired.
    rate: 0.006
    region: general
    phrases: [drowsy, very sleepy, unusually sleepy, sleepier than usual, more sleepy than usual, somnolent,
        somnolence, groggy, dopey, keeps drifting off, less alert, sedated, increasingly sleepy, half asleep,
        drowsiness, so sleepy, really sleepy, extra sleepy, sleepier, dozy, keeps falling asleep,
        cannot keep eyes open, cannot stay awake, not fully awake, not as alert, reduced alertness, abnormally sleepy,
        excessively sleepy, keeps dozing, barely awake, zombie like, confused and sleepy, hardly awake]
    details:
      hard_to_wake:
        name: Reduced level of consciousness
        lay: Very hard to wake
        ask: Is it very hard to wake {you|them}, or to keep {you|them} awake for a few words?
        help: Normal deep sleep does not count, if you are alert once woken.
        rate: 0.03
        flag: ambulance
        simpler: Is it very hard to wake {you|them}, even with a shake?
        first_aid: recovery_position
        region: general
        phrases: [hard to wake, difficult to wake, difficult to rouse, hard to rouse, difficult to arouse,
            barely responsive, barely conscious, semi conscious, in and out of consciousness, obtunded, stuporous,
            reduced GCS, decreased level of consciousness, only responds to pain, barely rousable, barely stirs,
            only wakes when shaken, shake him to wake, shake her to wake, wakes only briefly,
            drifts straight back off, rousable only to pain, poorly responsive, minimally responsive, stupor,
            obtundation, semiconscious, altered consciousness, depressed consciousness, impaired consciousness,
            reduced consciousness, hard to keep awake, difficult to awaken, barely responding, hardly responding,
            just groaning, just groans, hard to get awake, cannot keep him awake, keeps losing consciousness,
            slipping in and out, half conscious, will not wake properly, cannot wake properly, took ages to wake,
            mumbles and drifts off, keeps drifting off and mumbling, drifting in and out of consciousness,
            only groans when i shake, just groans when i shake, can barely keep him awake]
        cues: [barely wakes, can barely wake]
  confusion:
    name: Acute confusion
    lay: New confusion
    ask: Have you become newly confused, such as not knowing where you are?
    help: This is a clear change over hours or days. Poor focus or long-term forgetfulness does not count.
    rate: 0.002
    flag: emergency
    simpler: Are you suddenly mixed up about where you are, or who people are?
    applies: {min_age: 2}
    phrases: [confusion, confused, disoriented, disorientated, disorientation, not making sense, talking nonsense,
        muddled, delirious, altered mental status, altered mental state, AMS, doesn't know where he is,
        doesn't know where she is, don't know where I am, doesn't recognise me, doesn't know what day it is,
        incoherent, altered mentation, not oriented, mental status change, more confused than usual, encephalopathic,
        talking rubbish, mixed up about where, muddled up, befuddled, bewildered, away with the fairies,
        making no sense, does not recognise us, does not recognise family, does not know who I am,
        does not know the date, does not know the year, saying strange things, saying odd things,
        talking gobbledygook, altered sensorium, clouded consciousness, acute confusional state, not orientated,
        lost her bearings, not lucid, rambling incoherently, cannot follow simple instructions, all mixed up, addled,
        doolally, delirium, change in mentation, cannot answer where she is, cannot answer where he is,
        cannot tell her name, cannot tell his name, not oriented to time, not oriented to place,
        disturbed consciousness, clouded sensorium, irrelevant talk, talking irrelevantly, does not recognize family,
        sleepy and muddled, drowsy and muddled, no idea where he is, no idea who I am, no idea what day,
        does not know who we are, does not know own name, thinks it is a different year, out of it and rambling,
        acting confused, not know who we are, not know who i am, not recognise us, barely making sense,
        hardly making sense, keeps asking what day it is, not know what day it is, acting drunk and diabetic,
        gliclazide and acting drunk, insulin and acting drunk, freezing and mumbling, mumbling nonsense,
        acting drunk but not had a drink, not making any sense, oriented only to self, oriented to self only,
        oriented to person only, oriented x1, oriented x2, newly confused, new onset confusion,
        acting strangely and disoriented, does not know the month, not acting right at all]
    details:
      confusion_fluctuating:
        name: Fluctuating confusion
        lay: Confusion that comes and goes
        ask: Does the confusion come and go through the day?
        help: There are clear spells and muddled spells, often worse at night.
        rate: 0.25
        phrases: [lucid at times, waxing and waning confusion, confused on and off, more confused at night,
            fluctuating alertness, sundowning, lucid intervals, clear one minute confused the next,
            fluctuating cognition]
        cues: [comes and goes, fluctuating, on and off, worse at night, waxing and waning, intermittent,
            good and bad days, in the evenings, varies, hour to hour, waxes and wanes, at times, fluctuates]
  seizure:
    name: Seizure
    lay: A fit (seizure)
    ask: Have you had a fit (seizure)?
    help: The body goes stiff or jerks out of control, often with a blackout. Shivering does not count.
    rate: 0.0007
    flag: emergency
    simpler: Did your body go stiff or jerk, and you could not stop it?
    first_aid: seizure
    settled_by: {detail: seizure_usual_and_recovered, level: soon}
    phrases: [had a fit, convulsion, convulsing, convulsed, tonic clonic, grand mal, epileptic fit,
        went stiff and jerked, went stiff and started shaking, jerking all over, foaming at mouth,
        arms and legs jerking, seizure activity, shaking and unresponsive, jerking of limbs, rhythmic jerking,
        having fits, started fitting, jerking of all limbs, jerking movements of limbs, jerking of arms and legs,
        whole body jerking, convulsive episode, gtcs, having a fit, is fitting, was fitting,
        eyes rolled back and shook, stiff and jerking, stiffened and shook, fell and started jerking,
        frothing at mouth, shaking all over unconscious, limbs jerking, clonic movements, jerking and unresponsive,
        thrashing and unconscious, twitching all over unresponsive, went rigid and jerked, febrile fit,
        epileptic attack, whole body stiffened, eyes rolled back and jerking, is seizing, was seizing,
        shaking episode, jerking episode, shaking attack, limbs were shaking violently, some kind of fit,
        some sort of fit, eyes rolled back and shaking, shaking with eyes rolled back,
        eyes rolled back and started shaking, eyes rolling and twitching, stiff and twitchy, stiff and twitching,
        jerking and foaming, shaking and foaming, been fitting, he is fitting, shaking on the floor,
        jerking on the floor, having convulsions, all limbs jerked, limbs jerked, went stiff and eyes rolled,
        stiff with eyes rolled up, eyes rolled up and jerked, arms and legs jerked, short fit, brief fit, fit lasting,
        fit with fever, rigid and twitchy, rigid and twitching, stiff and shook, stiff and shaking all over,
        twitchy eyes rolling, typical seizure, breakthrough seizure, uprolling of the eyes,
        jerky movements of all four limbs, generalized shaking with loss of consciousness, stiffening and jerking,
        jerky movements with frothing]
    details:
      seizure_ongoing:
        name: Prolonged or ongoing seizure
        lay: A fit that is still going, or lasted over five minutes
        ask: Is the fit still going on, or did it last more than five minutes?
        help: Count only the stiffness or jerking, not the sleepiness after it.
        rate: 0.04
        flag: ambulance
        simpler: Is the jerking still going, or did it go on over five minutes?
        first_aid: seizure
        phrases: [still fitting, still seizing, having a seizure right now, status epilepticus, seizure won't stop,
            is fitting now, actively seizing, still convulsing, still jerking, fit has not stopped,
            not coming out of seizure, continuous seizure, fitting for minutes, seizing for minutes,
            will not stop fitting, will not stop seizing, will not stop jerking, not coming out of the fit,
            having a seizure now, fit will not stop, fit is still going, fit lasted over five minutes,
            fit lasted more than five minutes, midazolam and it is not stopping, midazolam not working,
            rescue medicine and still fitting, diastat not working, still having a seizure, seizing on arrival,
            arrives seizing, seizing now, begins to seize, starts seizing, continues to seize, convulsing on arrival,
            seizure in progress, active seizure, ongoing seizure activity, currently seizing]
        cues: [still going, won't stop, hasn't stopped, over five minutes, more than 5 minutes, right now, prolonged,
            ten minutes, 15 minutes, 20 minutes, not stopping, ongoing, still happening, still shaking, 6 minutes,
            7 minutes, 8 minutes, 12 minutes, half an hour, despite midazolam, despite lorazepam, despite diazepam,
            still having, on arrival, continuing, in progress]
      seizure_first:
        name: First seizure
        lay: First ever fit
        ask: Is this the first fit you have ever had?
        help: Answer yes if you know of no earlier one.
        rate: 0.5
        phrases: [never had a seizure before, never had a fit before, new onset seizure, first time seizure,
            first fit, no previous seizures, no history of seizures before today, first convulsion]
        cues: [first, first time, never before, never happened before, new onset, never had one, first ever,
            no history of epilepsy, never had this]
      seizure_repeated:
        name: Repeated seizures
        lay: One fit after another
        ask: Have you had one fit after another, without fully waking in between?
        help: Also answer yes for three or more fits in one day.
        rate: 0.05
        flag: ambulance
        simpler: Did another fit start before you woke up from the last?
        first_aid: seizure
        phrases: [back to back seizures, seizure after seizure, cluster of seizures, several seizures today,
            fits one after another, second seizure today, another fit today, multiple seizures, three fits today,
            serial seizures, another seizure, another fit, second fit, third fit, second seizure, third seizure,
            keeps having seizures, keeps having fits, fits keep coming, fitting again, had 2 fits, had 3 fits,
            had 4 fits, 2 seizures today, 3 seizures, 4 seizures, 5 seizures, back to back fits, several seizures,
            several fits]
        cues: [back to back, one after another, in a row, without waking between, twice today, three today,
            without recovering, second one]
      seizure_one_part:
        name: Focal seizure
        lay: A fit in one part of the body
        ask: Did the fit start in, or affect, just one part or side of your body?
        help: For example, only one hand or one side of the face jerked.
        rate: 0.1
        phrases: [partial seizure, focal fit, one arm jerking, jerking on one side, jacksonian march,
            jerking spread up arm, one side of face jerking, focal motor seizure, one leg jerking]
        cues: [one arm, one leg, one side, focal, partial, left arm, right arm, one hand, started in hand, side of face]
      seizure_tongue_bite:
        name: Seizure with tongue biting
        lay: Bitten tongue during a fit
        ask: Did you bite your tongue during the fit?
        help: Look for a sore or bleeding patch on the side of the tongue.
        rate: 0.15
        phrases: [lateral tongue bite, bit tongue during seizure, bit tongue during fit, tongue biting,
            woke with bitten tongue, bit side of tongue, lateral tongue laceration, chewed tongue during fit,
            bitten tongue and wet myself, bit tongue and wet himself]
        cues: [bit tongue, bitten tongue, tongue bite, tongue bleeding, tongue laceration]
      seizure_usual_and_recovered:
        name: Typical seizure with full recovery
        reassuring: true
        lay: A usual epileptic fit, now fully over
        ask: Do you have epilepsy, and was this one usual, short fit that you have fully recovered from?
        help: Answer no if it lasted over five minutes, or you are hurt or pregnant.
        rate: 0.08
        phrases: [one of my usual seizures, one of his usual seizures, one of her usual seizures,
            usual seizure and back to normal, habitual seizure fully recovered, typical seizure now recovered,
            usual fit now back to normal]
        cues: [same as usual and recovered, usual and back to normal, typical and recovered]
      seizure_eyes_closed_long:
        name: Prolonged event with eye closure
        lay: Long shaking attack with the eyes shut tight
        ask: Were your eyes shut tight, with shaking that stopped and started for many minutes?
        help: Ask someone who saw it.
        rate: 0.04
        phrases: [eyes closed during seizure, eyes shut during fit, head shaking side to side,
            aware during shaking attack, resisted eye opening, pelvic thrusting, eyes clenched shut during attack,
            asynchronous limb movements]
        cues: [eyes closed, eyes shut, stops and starts, side to side, eyes tightly closed, waxing and waning,
            crying during]
  staring_spells:
    name: Staring spells
    lay: Blank staring spells
    ask: Do you have spells of staring blankly and not responding?
    help: They last seconds to minutes, and a touch does not end them.
    rate: 0.0007
    phrases: [blank spells, absence seizure, petit mal, vacant episodes, stares into space, zones out,
        goes blank for a few seconds, staring episodes, blank stare, stares blankly, staring into space, blanks out,
        spaces out for seconds, vacant stare, vacant spells, stops mid sentence and stares, glazes over,
        daydreaming spells, behavioural arrest, trance like, freezes and stares, zoning out, goes blank and stares,
        absence spells, absence episodes, daydreaming, stares and smacks lips, brief lapses of awareness,
        stops and stares, stops mid sentence, looks blank for seconds, transient alteration of awareness]
    details:
      automatisms:
        name: Automatisms
        lay: Spells of lip smacking or fumbling
        ask: Do you smack your lips, chew or fumble during the spells?
        help: The person does not know they are doing it.
        rate: 0.1
        phrases: [lip smacking, smacks lips, picking at clothes, chewing movements, fiddling with clothes,
            fumbling movements, plucking at clothes, repetitive swallowing]
        cues: [chewing, fumbles]
  deja_vu_spells:
    name: Experiential or epigastric aura
    lay: Spells of deja vu, odd smells or a rising feeling
    ask: Do you get brief spells of deja vu or odd smells?
    help: There may be a rising feeling in the belly. Each spell is much the same.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [deja vu, epigastric aura, rising feeling in stomach, olfactory aura, jamais vu, smell of burning rubber,
        rising epigastric sensation, sudden familiar feeling, rising sensation from stomach]
  stroke_signs:
    kind: group
    name: Focal neurological deficit
    rate: 0.001
    details:
      face_droop:
        name: Facial droop
        lay: One side of the face has dropped
        ask: Has one side of your face newly dropped or become weak?
        help: Try to smile. See if one side stays down.
        rate: 0.3
        flag: ambulance
        simpler: Is your smile newly lopsided?
        first_aid: stroke
        combine: [droop + face, droop + mouth, weak + face, droop + lip, sagging + face, sagging + mouth,
            sagging + smile]
        phrases: [face drooping, droopy face, face has dropped, face droop, lopsided face, crooked smile,
            uneven smile, lopsided smile, mouth drooping, facial weakness, facial palsy, facial paralysis,
            can't move one side of face, half of face paralysed, face is sagging, facial asymmetry,
            one side of face is drooping, side of face drooping, corner of mouth droops, face looks uneven,
            wonky smile, weakness of face, can't smile on one side, can't move half my face, face has fallen,
            mouth deviation, deviated mouth, mouth dropped, mouth is lopsided, crooked mouth, twisted mouth,
            face is twisted, wonky face, wonky mouth, face slipped, face has slid, mouth sagging,
            mouth pulled to one side, face pulled to one side, smile is off, asymmetric smile, droopy smile,
            flattened nasolabial fold, loss of nasolabial fold, half face frozen, half face not moving,
            one side of face not moving, face paralysed, facial paresis, face is crooked,
            mouth turned down on one side, face looks melted, face is slack, mouth has fallen,
            dribbles from one side of mouth, mouth hanging on one side, side of mouth is hanging,
            mouth down on one side, mouth gone sideways, face collapsed, face hanging, face gone funny on one side,
            dribble from angle of mouth, deviation of angle of mouth, deviation of mouth, cannot whistle,
            food collects in cheek, cannot move half of face, cannot move right half of face,
            cannot move left half of face, cannot move one side of face]
        settled_by: {detail: face_droop_includes_forehead, level: emergency}
        details:
          face_droop_includes_forehead:
            name: Facial weakness including the forehead
            lay: Face droop with an eyebrow that will not lift
            ask: On the weak side, is it impossible to raise your eyebrow?
            help: Look up in a mirror. The forehead stays smooth on that side.
            rate: 0.08
            phrases: [can't raise eyebrow, can't wrinkle forehead, can't lift eyebrow, unable to raise eyebrow,
                unable to wrinkle forehead, lower motor neuron facial palsy, loss of forehead wrinkles,
                eyebrow will not move, eyebrow will not lift, forehead will not wrinkle, cannot frown,
                forehead involved, cannot move eyebrow, cannot furrow brow, forehead is smooth, smooth forehead]
            cues: [including forehead, forehead too, eyebrow, upper and lower face, forehead involvement, whole side,
                brow, wrinkle forehead, raise eyebrow]
      one_sided_weakness:
        name: Hemiparesis
        lay: Sudden weakness on one side
        ask: Has an arm or leg on one side suddenly become weak?
        help: Lift both arms. See if one drifts down. Trouble moving it because of pain does not count.
        rate: 0.35
        flag: ambulance
        simpler: Has one arm or leg suddenly stopped working?
        first_aid: stroke
        region: general
        phrases: [one sided weakness, weak on one side, weakness on one side, left sided weakness,
            right sided weakness, weakness on left side, weakness on right side, hemiplegia, paralysed on one side,
            can't move one side, can't move left side, can't move right side, left side is weak, right side is weak,
            sudden arm weakness, arm suddenly went weak, arm drift, pronator drift, unilateral weakness,
            left arm and leg weak, right arm and leg weak, weakness in right arm and leg,
            weakness in left arm and leg, arm went limp, weak down one side, hemiparesis, hemiparetic, hemiplegic,
            one side gone limp, one side not working, left side not working, right side not working,
            lost use of one side, lost use of left side, lost use of right side, lost use of arm and leg,
            cannot move left arm and leg, cannot move right arm and leg, arm and leg on one side weak,
            left side paralysed, right side paralysed, half body weak, arm went floppy, arm hanging useless,
            arm suddenly useless, suddenly cannot lift arm, one arm drifts down, dragging one side,
            left side went dead, right side went dead, arm and leg went weak, cannot use left side,
            cannot use right side, cannot use one side, lost power down one side, no strength down one side,
            no power in one side, arm just hanging, arm keeps dropping, hand suddenly stopped working,
            arm stopped working, hand quit on me, arm like a lump of lead, arm went heavy and useless,
            suddenly cannot move arm, suddenly cannot move leg, cannot move arm or leg, dragging leg and arm,
            right hand will not do anything, left hand will not do anything, arm will not do anything,
            right hand will not work, left hand will not work, keeps falling out of right hand,
            keeps falling out of left hand, slipping from left hand, slipping from right hand, right side went heavy,
            left side went heavy, one side went heavy, leaning to the left and dragging,
            leaning to the right and dragging, suddenly dragging foot, suddenly dragging leg, slumping to one side,
            slumped to the left, slumped to the right, just had a mini stroke, think i had a mini stroke,
            think i had a stroke, think he had a stroke, arm suddenly will not work, left limbs are flaccid,
            right limbs are flaccid, neglects left side, neglects right side, hemineglect, hemispatial neglect,
            flaccid hemiplegia, heaviness of the right upper and lower limbs,
            heaviness of the left upper and lower limbs, left sided heaviness, right sided heaviness]
        kind_of: limb_weakness
      speech_difficulty:
        name: Acute speech disturbance
        lay: Sudden trouble speaking
        ask: Have you suddenly had trouble speaking or understanding words?
        help: A hoarse voice, a sore throat or being out of breath does not count.
        rate: 0.4
        flag: ambulance
        simpler: Are your words suddenly coming out wrong?
        first_aid: stroke
        applies: {min_age: 2}
        phrases: [trouble speaking, difficulty speaking, trouble talking, difficulty talking, can't speak properly,
            can't talk properly, speech problems, speech is strange, garbled speech, jumbled speech,
            speech disturbance, lost ability to speak, can't understand speech, talking gibberish, speech difficulty,
            speech is garbled, struggling to speak, suddenly cannot speak, suddenly cannot talk, speech went funny,
            talking funny, speech is off, words garbled, speech not making sense, cannot form words,
            cannot form sentences, speech impairment, impaired speech, unintelligible speech, speech is muddled,
            lost speech, speech deficit, nonsensical speech, repeats one word, talk and nothing comes out,
            speak and nothing comes out, speech like mush, words like mush, words came out like mush,
            cannot understand a word he is saying, cannot understand what she is saying, words not making sense,
            speech has gone, speech is scrambled, spell of gibberish, speaking gibberish, came out as scrambled,
            coming out as scrambled, words like porridge, cannot get a sentence out right, words scrambled,
            incomprehensible speech, speech became incomprehensible, unable to express himself, cannot articulate,
            heavy speech, heaviness of tongue in speech]
        details:
          slurred_speech:
            name: Dysarthria
            lay: Slurred speech
            ask: Is your speech slurred?
            help: The words are right, but they sound thick or drunk.
            rate: 0.5
            phrases: [slurring, slurring words, speech is slurred, sounds drunk, words are slurred, thick speech,
                dysarthric, slurry, slurry speech, slurs, slurring of speech, words run together, talking like drunk,
                speech is thick, mumbling words, indistinct speech, speech is unclear, cannot pronounce words,
                thick tongued, nasal quality to speech, speech has nasal quality, hypernasal speech, scanning speech,
                nasal twang, talked as if drunk, sounded drunk, speaks as if drunk, talking like a drunk]
            cues: [slurred, mumbled, slurry, drunk, indistinct]
          word_finding_difficulty:
            name: Aphasia
            lay: Suddenly unable to find words
            ask: Are you suddenly unable to find words, or using the wrong ones?
            help: Try naming everyday things, such as a pen or a watch.
            rate: 0.3
            phrases: [dysphasia, can't get words out, words come out wrong, expressive aphasia, receptive aphasia,
                aphasic, words are jumbled, using wrong words, cannot find words, trouble finding words,
                word finding problems, words will not come, mixing up words, muddling words, cannot name things,
                anomia, paraphasia, nonfluent speech, knows what to say but cannot, searching for words,
                words coming out jumbled, dysphasic, wrong words come out, saying the wrong words,
                words coming out scrambled, words are scrambled, know what i want to say but,
                cannot think of simple words, calling things the wrong name]
            cues: [wrong words, jumbled, can't find words]
      one_sided_numbness:
        name: Hemisensory loss
        lay: Sudden numbness down one side
        ask: Has one side of your body suddenly gone numb?
        help: For example the face and arm, or the arm and leg. A limb you have lain on does not count.
        rate: 0.3
        flag: emergency
        simpler: Have you suddenly lost feeling down one side?
        first_aid: stroke
        region: general
        applies: {min_age: 3}
        phrases: [one sided numbness, numb on one side, numb down one side, left side is numb, right side is numb,
            left sided numbness, right sided numbness, half of body numb, numbness on one side of body,
            hemianaesthesia, face and arm numb, left arm and leg numb, right arm and leg numb, numb left arm and leg,
            numb right arm and leg, hemisensory loss, hemiparesthesia, tingling down one side,
            arm and leg numb on one side, hemibody numbness, cannot feel one side, face arm and leg numb,
            no feeling down one side, arm and leg feel dead, cannot feel half of body, one side feels dead,
            cannot feel left side of body, cannot feel right side of body]
        kind_of: numbness
  neuro_symptoms_resolved:
    name: Resolved neurological deficit
    lay: Weakness, or trouble with speech or sight, that has now gone
    ask: Did you have weakness, or trouble with speech or sight, that has now fully gone?
    help: It came on suddenly, lasted minutes or hours, and left no trace.
    rate: 0.001
    phrases: [weakness went away, weakness has resolved, speech returned to normal, speech is back to normal,
        strength came back, transient weakness, deficit resolved, droop went away, vision came back,
        temporary weakness, face went back to normal, weakness wore off, weakness passed, speech recovered,
        strength returned, sight came back, face is back to normal, could speak again, could move it again,
        transient slurring, transient aphasia, no residual deficit, neurologically back to baseline, slurring cleared,
        arm is back to normal, dysphasia resolved, aphasia resolved, hemiparesis resolved,
        resolved completely within minutes, brief weakness, brief slurred speech, brief speech difficulty,
        episode of weakness that resolved, cleared up completely within minutes, speech is fine now, words came back,
        deficit cleared, deficits resolved, resolved without residual, full neurological recovery,
        transient dysphasia, transient hemiparesis, cleared within minutes, all cleared in minutes,
        recovered fully within minutes, slurred then recovered, weak then recovered, numb then recovered,
        no residual weakness, symptoms lasted minutes and resolved, full power returned,
        back to normal within minutes, then cleared completely, funny turn right as rain now, then speech came back]
  limb_weakness:
    name: Limb weakness
    lay: Weak arm, hand or leg
    ask: Have you lost strength in an arm, hand or leg?
    help: True loss of power, more than feeling tired all over.
    rate: 0.006
    region: general
    combine: [weak + limb]
    phrases: [muscle weakness, weak muscles, weak limbs, loss of power, loss of strength, reduced power, paresis,
        motor weakness, weakness in limbs, weakness in extremities, limb is weak, paralysis, paralysed, flaccid limbs,
        quadriparesis, tetraparesis, motor deficit, decreased strength, reduced strength, limbs will not work,
        limbs feel useless, flaccid paralysis, monoparesis]
    details:
      arm_weakness:
        name: Arm weakness
        lay: Weak arm
        ask: Is an arm weak?
        help: It is hard to lift or carry things with it.
        rate: 0.3
        region: arms
        combine: [weak + arm]
        phrases: [arm is weak, weakness in arm, arm feels weak, no strength in arm, upper limb weakness,
            weakness in right arm, weakness in left arm, upper extremity weakness, can't use arm, can't lift arm,
            can't move arm, no power in arm, arm will not work, arm is useless, lost strength in arm, arm gives out,
            arm feels floppy, arm paralysed, arm will not move, reduced power in arm, decreased strength in arm,
            shoulder weakness, hand became useless, arm became useless, useless arm, monoparesis of arm,
            difficulty moving left arm, difficulty moving right arm]
        cues: [arm, upper limb]
      leg_weakness:
        name: Leg weakness
        lay: Weak leg
        ask: Is a leg weak?
        help: It drags, gives way or struggles on stairs.
        rate: 0.4
        region: legs
        combine: [weak + leg]
        phrases: [leg is weak, weakness in leg, leg feels weak, dragging leg, leg gives way, lower limb weakness,
            weakness in right leg, weakness in left leg, lower extremity weakness, can't use leg, legs like jelly,
            jelly legs, legs give out, no strength in legs, no power in leg, legs like rubber, rubbery legs,
            leg collapses, leg paralysed, lost strength in leg, leg will not move, reduced power in leg,
            legs went from under, wobbly legs, drags leg, dragging of the leg]
        cues: [leg]
        details:
          both_legs_weak:
            name: Paraparesis
            lay: New weakness in both legs
            ask: Have both legs lost power in the past few days, so that walking is hard?
            help: Feeling tired or shaky all over does not count.
            rate: 0.08
            flag: emergency
            simpler: Have both your legs stopped working properly?
            region: legs
            phrases: [both legs are weak, weakness in both legs, bilateral leg weakness, can't move legs,
                legs are paralysed, legs won't work, bilateral lower limb weakness,
                bilateral lower extremity weakness, paraparesis, lost use of legs, both legs give way,
                cannot move either leg, both legs like jelly, neither leg works, legs stopped working,
                cannot feel or move legs, cannot move or feel legs, neither leg will move, cannot feel anything below,
                cannot move from the waist down, suddenly paralysed, both legs are dead, both legs given way,
                both legs gave way, both legs are heavy, both legs feel wooden, both legs like lead,
                both legs giving way, cannot move his legs, cannot move her legs]
            cues: [both legs, bilateral, either leg]
      grip_weakness:
        name: Reduced grip strength
        lay: Weak grip
        ask: Is your grip weak?
        help: You drop things, or struggle with jars and keys.
        rate: 0.2
        region: arms
        combine: [weak + hand]
        phrases: [dropping things, drop things, can't grip, weak hand, hand weakness, trouble opening jars, weak thumb,
            hand feels weak, grip weakness, difficulty gripping, weakness in hand, cannot open jars,
            things slip from hand, keep dropping cups, poor grip, lost grip strength, reduced grip, cannot turn keys,
            cannot hold a pen, no strength in hand, cannot hold a cup, weak pinch, grip is going, hand gives out,
            difficulty holding objects, difficulty turning keys, weakness on holding things, things fall from her hand,
            things start to fall from hand, objects slip from hands, wrist weakness]
        cues: [grip, hand, fingers]
      foot_drop:
        name: Foot drop
        lay: Cannot lift the front of the foot
        ask: Is it hard to lift the front of your foot?
        help: The foot slaps or the toes catch when walking.
        rate: 0.03
        region: legs
        phrases: [drop foot, foot slaps, foot drags, can't lift foot, toes catch when walking, weak dorsiflexion,
            dragging foot, footdrop, steppage gait, high stepping gait, cannot dorsiflex, cannot lift toes, floppy foot,
            scuffing toes, tripping over toes, cannot walk on heels, foot catches, cannot pull foot up, slapping gait,
            foot flops when walking, ankle weakness]
        cues: [foot]
      wrist_drop:
        name: Wrist drop
        lay: Cannot lift the hand at the wrist
        ask: Does your hand hang down, so that you cannot lift it at the wrist?
        help: Hold the arm out, palm down, and try to raise the hand.
        rate: 0.01
        region: arms
        phrases: [floppy wrist, can't lift wrist, hand hangs limp, can't extend wrist, dropped wrist, wristdrop,
            hand flops down, weak wrist extension, cannot cock wrist back, limp wrist, cannot raise hand at wrist]
        cues: [wrist]
      proximal_weakness:
        name: Proximal muscle weakness
        lay: Weak thighs and shoulders
        ask: Is it hard to rise from a chair or lift your arms, because they are weak?
        help: You may need to push up with your hands to stand.
        rate: 0.08
        phrases: [hard to get up from chair, trouble rising from chair, too weak to climb stairs, too weak to comb hair,
            weak thighs, proximal myopathy, proximal weakness, gowers sign, difficulty combing hair,
            difficulty rising from chair, difficulty getting up from a chair, weakness climbing stairs,
            push up from chair, cannot rise from squat, cannot get out of chair, struggle to get off toilet,
            arms tire washing hair, difficulty lifting arms overhead from weakness, hip girdle weakness,
            shoulder girdle weakness, limb girdle weakness, uses hands to stand up, climbs up own legs,
            difficulty standing from sitting, arms too weak to raise, difficulty rising from seated,
            difficulty rising from squat, difficulty rising from squatting, difficulty getting up from floor,
            difficulty rising from seated position, gowers manoeuvre, gowers maneuver, myopathic gait,
            difficulty standing from squatting, difficulty brushing hair, difficulty getting out of a chair,
            difficulty lifting arms above head, difficulty raising arms above head, difficulty rising from a squat]
        cues: [thighs, shoulders, proximal, hips, girdle, upper arms]
      weakness_ascending:
        name: Ascending weakness
        lay: Weakness spreading up from the feet
        ask: Is the weakness spreading up from your feet over hours or days?
        help: It began low in both legs and now reaches higher.
        rate: 0.01
        flag: emergency
        simpler: Is the weakness climbing up your body?
        phrases: [weakness moving up legs, ascending paralysis, weakness spreading upwards,
            weakness started in feet and moved up, weakness creeping up, ascending weakness,
            weakness working its way up, weakness from feet to thighs, weakness climbing, weaker from the feet up,
            weak from the feet up, weakness moving higher, weakness going up, weakness spreading up,
            weakness creeping upwards]
        cues: [spreading up, moving up, ascending, creeping up, climbing up, started in feet, upwards,
            working its way up, now in arms, distal to proximal, going up, moving higher, spread up, began in toes,
            from the feet up, climbed to, then the hands, then the arms, moved upward]
      weakness_fatigable:
        name: Fatigable weakness
        lay: Weakness that grows with use and lifts with rest
        ask: Do your muscles get weaker with use, then recover after a rest?
        help: It is often mild in the morning and worst by evening.
        rate: 0.04
        phrases: [muscles tire quickly, weaker as day goes on, weakness worse in evening,
            strength returns after rest, weakness worse at end of day, drooping worse at end of day,
            double vision worse in evening, weakness improves with rest, tires when chewing, fatigable weakness,
            fatiguable weakness, fatigable ptosis, eyelids droop by evening, voice fades when talking,
            stronger in the morning, weaker with use, weak by evening,
            worsens throughout the day and improves with rest, weakness worsens throughout the day,
            weakness increases with activity, weakness after repeated movements, diurnal variation of weakness,
            fluctuating weakness, difficulty holding head up, cannot hold head up by evening, head drop,
            chewing becomes tiring, voice weakens with talking, muscle fatigability, tires with repetition,
            weakness recovers with rest, voice fades with prolonged conversation, worsens with prolonged conversation,
            weaker as the day progresses, arms tire, arms tire quickly, rest restores strength,
            strength returns with rest, muscles tire with use, eyelids droop toward evening, double toward evening,
            worse as the day goes on and improves with rest, voice fades with talking, weakness with repeated use]
        cues: [end of day, in the evening, better after rest, with repeated use, as day goes on, with repetition,
            later in the day, fatigable, improves with rest, the more I use]
      weakness_progressive:
        name: Progressive weakness
        lay: Weakness that is steadily getting worse
        ask: Has the weakness been getting steadily worse?
        help: You can do less than when it began.
        rate: 0.1
        phrases: [getting weaker and weaker, worsening weakness, gradually losing strength, weakness is spreading,
            increasing weakness, steadily weaker, progressively weaker, weaker each week, weaker every day]
        cues: [progressive, getting worse, worsening, steadily, spreading, gradually, over months, more and more,
            slowly worse]
  numbness:
    name: Numbness or paraesthesia
    lay: Numbness or tingling
    ask: Do you have numbness or pins and needles anywhere?
    help: Part of the body has less feeling, or tingles or prickles.
    rate: 0.015
    region: general
    applies: {min_age: 3}
    phrases: [numb, numbness, tingling, tingly, tingles, pins and needles, paraesthesia, paresthesia, loss of feeling,
        loss of sensation, lost feeling, prickling, reduced sensation, decreased sensation, sensory loss,
        altered sensation, feels dead, buzzing sensation, hypoaesthesia, prickly feeling, fizzing sensation,
        pins n needles, prickles, hypesthesia, sensory deficit, sensory disturbance]
    details:
      numbness_hands:
        name: Hand paraesthesia
        lay: Numb or tingling hands
        ask: Is the numbness or tingling in your hands or fingers?
        help: It can be in one hand or both.
        rate: 0.35
        region: arms
        combine: [numb + hand]
        phrases: [numb hands, numb fingers, tingling hands, tingling fingers, pins and needles in hands,
            hand goes numb, hand falls asleep, tingling in fingers, numb fingertips, tingling in hands,
            cannot feel fingers, cannot feel hand, hands go dead, fingers go dead, hands go to sleep,
            fingers fall asleep, prickling in fingers, fingers buzzing, acroparesthesia,
            numbness in a glove distribution]
        cues: [hand, finger, fingertips, palm, fingertip]
        details:
          numbness_hands_thumb_side:
            name: Median-distribution paraesthesia
            lay: Numb thumb, index and middle fingers
            ask: Is it mainly in the thumb, index and middle fingers?
            help: The little finger feels normal.
            rate: 0.12
            region: arms
            phrases: [numb thumb, tingling thumb, numb index finger, median nerve distribution,
                first three fingers numb, thumb and first two fingers, radial three fingers, median distribution]
            cues: [thumb, index finger, middle finger, first three fingers, spares little finger, pointer finger,
                forefinger, first two fingers, thumb side, not the little finger, lateral three]
          numbness_hands_little_finger_side:
            name: Ulnar-distribution paraesthesia
            lay: Numb little and ring fingers
            ask: Is it mainly in the little and ring fingers?
            help: The thumb feels normal.
            rate: 0.08
            region: arms
            phrases: [numb little finger, numb pinky, tingling little finger, tingling pinky,
                ulnar nerve distribution, ulnar distribution, numb pinkie, numb fifth finger]
            cues: [little finger, pinky, pinkie, ring and little, last two fingers, fourth and fifth, ring finger,
                fifth finger, ulnar, outer two fingers, small finger, 4th and 5th]
      numbness_arm:
        name: Arm paraesthesia
        lay: Numb or tingling arm
        ask: Is the numbness or tingling in an arm?
        help: Anywhere from the shoulder to the wrist.
        rate: 0.15
        region: arms
        combine: [numb + arm]
        phrases: [numb arm, arm is numb, tingling arm, dead arm, tingling down arm, pins and needles in arm,
            arm goes to sleep, arm falls asleep, cannot feel arm, prickling down arm]
        cues: [arm, forearm]
      numbness_feet:
        name: Foot paraesthesia
        lay: Numb or tingling feet
        ask: Is the numbness or tingling in your feet or toes?
        help: It may feel like walking on cotton wool.
        rate: 0.25
        region: legs
        combine: [numb + foot]
        phrases: [numb feet, numb toes, tingling feet, tingling toes, pins and needles in feet, can't feel feet,
            walking on cotton wool, stocking distribution, feet feel dead, walking on pebbles, walking on sponges,
            feet go to sleep, prickling in feet, feet buzzing, cannot feel toes, cannot feel the floor,
            socks bunched up, feet feel wooden, walking on cotton, acral paraesthesia, distal paraesthesia,
            loss of vibration sense, impaired proprioception, slippers slip off without noticing,
            impaired vibration sense, decreased vibratory sense, distal sensory impairment, loss of distal sensation]
        cues: [foot, feet, toes, soles]
      numbness_leg:
        name: Leg paraesthesia
        lay: Numb or tingling leg
        ask: Is the numbness or tingling in a leg?
        help: Anywhere from the hip to the ankle.
        rate: 0.15
        region: legs
        combine: [numb + leg]
        phrases: [numb leg, leg is numb, tingling leg, tingling down leg, pins and needles in leg, can't feel legs,
            leg goes to sleep, leg falls asleep, leg goes dead, prickling down leg]
        cues: [leg, calf, shin]
      numbness_outer_thigh:
        name: Lateral thigh paraesthesia
        lay: Numb patch on the outer thigh
        ask: Is there a numb or tingling patch on the outside of your thigh?
        help: It is about where a trouser pocket lies, and stops above the knee.
        rate: 0.02
        region: legs
        phrases: [numb thigh, outer thigh numb, tingling thigh, burning outer thigh, side of thigh is numb,
            anterolateral thigh numbness, burning patch on thigh]
        cues: [outer thigh, side of thigh, lateral thigh, thigh, anterolateral thigh, outside of thigh]
      numbness_face:
        name: Facial paraesthesia
        lay: Numb or tingling face
        ask: Is the numbness or tingling in your face?
        help: For example a cheek, the chin or the forehead.
        rate: 0.05
        combine: [numb + face]
        phrases: [numb face, face is numb, facial numbness, tingling face, numb cheek, numb chin, cannot feel face,
            face feels frozen, numb jaw, numb forehead]
        cues: [face, cheek, chin, facial, jaw, forehead]
      numbness_around_mouth:
        name: Perioral paraesthesia
        lay: Tingling around the mouth
        ask: Is there tingling around your mouth?
        help: The lips or tongue prickle or feel numb.
        rate: 0.04
        region: mouth
        combine: [numb + lip, numb + mouth, numb + tongue]
        phrases: [tingling lips, numb lips, perioral tingling, perioral numbness, circumoral numbness,
            numb around mouth, lips buzzing, prickling lips, cannot feel lips, lips prickle]
        cues: [lips, around mouth, perioral, tongue, circumoral, mouth]
      numbness_both_sides:
        name: Bilateral paraesthesia
        lay: Numbness or tingling on both sides
        ask: Is the numbness or tingling on both sides of your body?
        help: For example in both feet or both hands.
        rate: 0.3
        phrases: [both feet numb, both hands numb, glove and stocking, symmetrical numbness, bilateral numbness,
            stocking glove, stocking and glove, hands and feet tingle, fingers and toes tingle]
        cues: [both, both sides, both feet, both hands, both legs, bilateral, symmetrical, hands and feet, both arms,
            symmetric, fingers and toes, either side]
      numbness_at_night:
        name: Nocturnal paraesthesia
        lay: Numbness or tingling that is worse at night
        ask: Is the numbness or tingling worse at night?
        help: It may break your sleep, or be there when you wake.
        rate: 0.12
        phrases: [wake up with numb hands, tingling wakes me, have to shake hand out, tingling at night, flick sign,
            shake hands to wake them, wake with dead hands, flick wrists for relief]
        cues: [at night, wakes me, in bed, on waking, nocturnal, shaking it helps, woke me, wakes her, wakes him,
            shake it out, during sleep, overnight, wakes from sleep, better by shaking, shakes her hand, has to shake]
      numbness_spreading_up:
        name: Ascending paraesthesia
        lay: Numbness spreading up the body
        ask: Is the numbness spreading upwards?
        help: It began in the toes or fingers and now reaches higher.
        rate: 0.03
        phrases: [numbness moving up legs, tingling spreading up, numbness creeping up, ascending numbness,
            tingling moving upwards]
        cues: [spreading up, moving up, creeping up, ascending, climbing, upwards, working its way up, up to knees,
            started in toes, rising, progressing proximally]
      numbness_below_a_level:
        name: Truncal sensory level
        lay: Numbness from the chest or waist down
        ask: Are you numb from a line on your chest or waist down?
        help: It may feel like a tight band around the body.
        rate: 0.005
        phrases: [sensory level, numb from waist down, numb from chest down, numb below the waist,
            numb below belly button, numb from ribs down, no feeling below waist, numb up to the ribs,
            numb up to the waist, numb up to the chest, numb from the ribs down]
        cues: [waist down, chest down, below the waist, ribs down, below navel]
      numbness_arms_raised:
        name: Paraesthesia on arm elevation
        lay: Tingling when the arms are raised
        ask: Does the tingling come when you hold your arms up?
        help: Such as when drying hair or reaching a high shelf.
        rate: 0.03
        phrases: [arm goes numb when raised]
        cues: [overhead, arms raised, arms up, above head, reaching up, drying hair, arm elevated]
      numbness_back_of_hand:
        name: Dorsal hand numbness
        lay: Numbness on the back of the hand
        ask: Is the back of your hand numb?
        help: Most often between the thumb and first finger.
        rate: 0.02
        phrases: [back of hand is numb]
        cues: [back of hand, dorsum of hand, top of hand, first web space, back of thumb]
  saddle_numbness:
    name: Saddle anaesthesia
    lay: New numbness around the genitals or bottom
    ask: Have you newly lost feeling around your genitals or bottom?
    help: For example, you cannot feel the toilet paper when you wipe.
    rate: 0.0002
    flag: emergency
    simpler: Is it numb between your legs, where you wipe?
    region: pelvis
    applies: {min_age: 3}
    combine: [numb + perineum, numb + genitals, numb + anus]
    phrases: [saddle numbness, saddle anesthesia, numb between legs, numb genitals, numb groin, numb bum,
        numb around anus, perineal numbness, perianal numbness, can't feel when I wipe, numbness in saddle area,
        numb buttocks, numbness in groin, numbness between legs, numb inner thighs, numb private parts,
        can't feel toilet paper, numbness in buttocks, saddle paresthesia, numb crotch, numb backside,
        cannot feel bottom, numb where I sit, cannot feel between legs, numb undercarriage, wiping feels numb,
        cannot feel myself wipe, cannot feel genitals, numb when wiping, numb bottom, saddle sensory loss,
        numb scrotum, cannot feel it when wipes, cannot feel wiping, cannot feel down below, cannot feel backside,
        cannot feel anus, cannot feel toilet seat, crotch gone dead, lost feeling around bottom,
        lost feeling in bottom, lost feeling between legs, cannot feel crotch, lost feeling in genitals,
        undercarriage is numb, numb where i sit on a bike, lady bits are numb, private bits are numb]
  burning_nerve_pain:
    name: Neuropathic pain
    lay: Burning or electric pain in the skin or limbs
    ask: Do you have burning or electric-shock pain in your skin, hands or feet?
    help: Even a light touch, such as a bed sheet, may hurt.
    rate: 0.004
    region: general
    applies: {min_age: 5}
    phrases: [nerve pain, burning feet, feet are burning, feet on fire, burning in feet, burning pain in feet,
        burning hands, even bedsheets hurt, neuralgia, burning soles, burning sensation in feet, dysaesthesia,
        neuropathic pain, walking on hot coals, walking on broken glass, electric shocks in feet, electric pain,
        burning toes, electric shocks in legs, scalded feeling skin, skin feels sunburnt, causalgia, zapping pain,
        burning and tingling, flashes of pain, lancinating pain, soles burn, feet burn, hyperpathia]
  pain_from_light_touch:
    name: Allodynia
    lay: Skin that hurts with a light touch
    ask: Does even a light touch on your skin hurt?
    help: Clothes or bed sheets may be hard to bear.
    rate: 0.004
    region: skin
    applies: {min_age: 3}
    phrases: [hyperalgesia, hyperaesthesia, skin hurts to touch, clothes hurt my skin, cannot bear the sheets,
        allodynia, light touch hurts, cannot bear clothes touching, slightest touch hurts, even a breeze hurts,
        skin is hypersensitive, shirt hurts skin, skin sensitive to touch, pain worse with light touch,
        intolerance of clothing, cannot bear weight of bedsheet, cutaneous hyperaesthesia, cannot bear the bedsheet,
        even the bed sheet hurts, clothing touching hurts, cannot tolerate the touch of clothes]
  electric_shock_on_neck_bending:
    name: Lhermitte sign
    lay: Electric feeling down the spine on bending the neck
    ask: Does bending your neck send an electric feeling down your spine?
    help: It lasts a second or two when you look down.
    rate: 0.0002
    region: back
    applies: {min_age: 10}
    phrases: [lhermitte, lhermitte's, electric shock down spine, shock down back when I bend neck, zap down spine,
        electric sensation down spine, buzzing down back when I look down, shock down spine looking down,
        jolt down spine, electric feeling with neck flexion, electricity down back, lhermittes, current down the spine]
  unsteady:
    name: Gait unsteadiness
    lay: Unsteady when walking
    ask: Are you unsteady when you walk?
    help: You sway, veer or need to hold on to things.
    rate: 0.006
    region: general
    applies: {min_age: 1}
    phrases: [unsteady, off balance, balance problems, poor balance, loss of balance, losing balance, wobbly on feet,
        staggering, stumbling, ataxia, ataxic, unsteady gait, imbalance, veering to one side, trouble with balance,
        walking like a drunk, wide based gait, unstable on feet, disequilibrium, trouble balancing, unsteadiness,
        balance is off, balance is bad, balance has gone, cannot walk straight, cannot keep balance, hold onto walls,
        hold onto furniture, furniture walking, lurching, swaying when walking, teetering, tottering, wobbly walking,
        off kilter, gait instability, postural instability, gait disturbance, broad based gait, drunken gait,
        impaired balance, listing to one side, veers left, veers right, keep tipping over, doddery, shaky on feet,
        unbalanced, gait imbalance, feel wobbly, walking difficulty, difficulty walking, gait problem, abnormal gait,
        gait change, gait difficulty, gait disorder, cannot stand without falling, cannot walk without falling,
        falls to one side, falling to the left, falling to the right, veering left, veering right, veers to one side,
        lurches to one side, leaning to one side when walking, cannot stand unaided, retropulsion,
        lost sense of balance, loss of equilibrium, sways when walking, holds the walls, wide based walk,
        positive romberg, impaired equilibrium, loss of proprioception]
    details:
      unsteady_sudden:
        name: Acute ataxia
        lay: Suddenly unable to walk without help
        ask: Did you lose your balance suddenly, so that you cannot walk without help?
        help: It came on over minutes or hours, and is new for {you|them}.
        rate: 0.04
        flag: emergency
        simpler: Do you suddenly fall over unless someone holds {you|them} up?
        region: general
        phrases: [sudden loss of balance, suddenly can't walk straight, sudden ataxia, suddenly staggering,
            keeps falling to one side, suddenly cannot stand, cannot walk unaided suddenly, acute ataxia,
            balance has just gone, suddenly cannot stay upright, falling to one side, leaning to one side and falling,
            suddenly walking like a drunk, woke up unable to balance, veered into the wall, suddenly veering]
        cues: [sudden, suddenly, can't walk without help, abruptly, out of nowhere, cannot walk unaided,
            cannot stand without support, just gone, all at once, woke up]
      shuffling_gait:
        name: Shuffling gait
        lay: Walking with small, shuffling steps
        ask: Do you walk with small, shuffling steps?
        help: The feet barely lift, or seem stuck to the floor.
        rate: 0.05
        region: legs
        phrases: [shuffling, shuffles, small steps, festinating gait, feet stick to floor, freezing when walking,
            magnetic gait, reduced arm swing, feet glued to floor, short stepped gait, festination, freezing of gait,
            baby steps, does not swing arm, marche a petits pas, drags feet in small steps, parkinsonian gait,
            loss of arm swing, walks with short steps, feet stuck to the floor, difficulty turning when walking]
        cues: [shuffle, short steps]
  clumsiness:
    name: Incoordination
    lay: New clumsiness
    ask: Have you become clumsy, or found fiddly tasks harder?
    help: For example doing up buttons or using a key.
    rate: 0.003
    region: general
    applies: {min_age: 2}
    phrases: [clumsy, poor coordination, uncoordinated, loss of coordination, fumbling, trouble with buttons,
        difficulty doing buttons, loss of dexterity, bumping into things, coordination problems, dysmetria,
        incoordination, butterfingers, knocking things over, cannot do up buttons, coordination is off,
        fine motor difficulty, hands will not cooperate, clumsier, cack handed, lack of coordination,
        impaired coordination, trouble tying laces, keep tripping, tendency to drop objects, drops objects,
        objects fall from hands, frequently drops things, poor coordination of hands, deterioration of handwriting,
        change in handwriting, past pointing, dysdiadochokinesia, apraxia, poor handwriting,
        deteriorating handwriting, deteriorating penmanship, difficulty with fine movements, difficulty writing]
  tremor:
    name: Tremor
    lay: Shaking or trembling
    ask: Do your hands or other body parts shake?
    help: Shivering from cold or fever does not count.
    rate: 0.006
    region: arms
    phrases: [shaky, shaky hands, hands shake, hands are shaking, trembling, tremulous, the shakes, shakiness,
        jittery, jitters, hand tremor, trembly, quivering, head shakes, tremulousness, shaking hands, shaking in hand,
        tremble, hands tremble, shaking like a leaf, shakey, unsteady hands, hands quiver, fingers tremble,
        cannot hold hands steady, arm shakes, hands wobble, shaky inside, jitteriness, shaking and sweating,
        sweating and shaking, leg trembles, shaking]
    details:
      tremor_at_rest:
        name: Resting tremor
        lay: Shaking while the hand is resting
        ask: Is the shaking worst when your hand is resting?
        help: It shows with the hand in your lap, and eases when you reach out.
        rate: 0.08
        phrases: [rest tremor, pill rolling, hand shakes at rest, shakes when sitting still,
            tremor stops when I use it, resting tremor, thumb rolls against finger]
        cues: [at rest, resting, when relaxed, sitting still, in lap, watching tv, not using it, doing nothing,
            goes when I move, stops with movement, when idle, better with movement]
      tremor_on_action:
        name: Action tremor
        asked_from: 2
        lay: Shaking when using the hands
        ask: Is the shaking worst when you hold or do something?
        help: For example when holding a cup or writing.
        rate: 0.4
        phrases: [intention tremor, postural tremor, shakes when holding a cup, shaky handwriting, spill drinks,
            kinetic tremor, action tremor, cup rattles, spills tea, spills soup, hands shake when writing,
            spills coffee, tremor of outstretched hands, hands oscillate]
        cues: [holding, writing, reaching, eating, pouring, outstretched, when I use, cup, spoon, fork, drinking,
            shaving, threading, with movement, arms out, doing things, pick up, postural, when using utensils,
            with intention]
      tremor_one_side:
        name: Unilateral tremor
        lay: Shaking on one side
        ask: Is the shaking mainly on one side?
        help: One hand or leg shakes much more than the other.
        rate: 0.08
        phrases: [one hand shakes, right hand shakes, left hand shakes, asymmetric tremor, one sided tremor]
        cues: [one hand, one side, right hand, left hand, right arm, left arm, unilateral, asymmetric, one arm,
            on the left, on the right, only one]
      tremor_head_or_voice:
        name: Head or voice tremor
        lay: A shaking head or voice
        ask: Does your head or voice shake?
        help: The head may nod or turn from side to side.
        rate: 0.05
        phrases: [head tremor, voice tremor, shaky voice, titubation, quavering voice, voice wobbles,
            head nodding tremor, voice quivers, head wobbles]
        cues: [head, voice, chin]
      tremor_eased_by_alcohol:
        name: Alcohol-responsive tremor
        lay: Shaking that eases after alcohol
        ask: Have you noticed that the shaking eases after alcohol?
        help: Do not drink to test this.
        rate: 0.04
        applies: {min_age: 16}
        phrases: [tremor improves with alcohol, alcohol steadies hands, wine calms the shaking, drink steadies hands]
        cues: [better with alcohol, better after a drink, improves with wine, glass of wine, alcohol helps,
            after a beer, eases with alcohol, better after alcohol, disappears after drinking alcohol]
  slow_movement:
    name: Bradykinesia
    lay: Slowed movements
    ask: Have your movements become much slower?
    help: Walking, dressing and eating take longer than they did.
    rate: 0.002
    region: general
    applies: {min_age: 5}
    phrases: [moving slowly, slow movements, slowness, slowed down, slowness of movement, takes longer to dress,
        masked face, expressionless face, hypomimia, psychomotor retardation, walking more slowly,
        reduced facial expression, bradykinetic, hypokinesia, akinesia, moves in slow motion, slower walking,
        slow to get going, blank facial expression, mask like face, masked facies, poker face,
        everything takes longer, slower movements, trouble turning in bed, reduced blinking, psychomotor slowing,
        diminished arm swing, difficulty initiating movement]
  muscle_stiffness:
    name: Muscle rigidity
    lay: Stiff muscles
    ask: Do your muscles feel stiff or rigid?
    help: The muscles feel tight and are hard to loosen.
    rate: 0.006
    region: general
    combine: [stiff + muscle]
    phrases: [muscle stiffness, rigid muscles, tight muscles, muscle tension, tense muscles, stiff limbs, spasticity,
        stiff legs, stiff arms, increased tone, muscle tightness, hypertonia, spastic, rigid limbs, limb rigidity,
        muscle rigidity, muscles feel tight, hypertonic, body is stiff, stiff all over, increased muscle tone,
        muscles are knotted, rigidity, scissoring gait, spastic gait, myotonia, delayed muscle relaxation]
  muscle_spasms:
    name: Muscle spasms
    lay: Muscles that suddenly tighten
    ask: Do your muscles suddenly tighten in spasms?
    help: A muscle clenches by itself and will not let go.
    rate: 0.005
    region: general
    combine: [spasm + muscle]
    phrases: [spasm, spasming, muscles seize up, back spasm, muscles lock up, hands claw up, muscles clench,
        muscles contract on their own, muscle seizing, painful contractions of muscles, muscles go into knots,
        involuntary muscle contractions, muscle contractions, tonic contractions]
    details:
      muscle_spasms_whole_body:
        name: Generalised muscle spasms
        lay: Painful spasms of the whole body
        ask: Do painful spasms stiffen your whole body or arch your back?
        help: You stay awake during them. Noise or touch may set them off.
        rate: 0.005
        flag: emergency
        simpler: Does your whole body lock up in pain?
        region: general
        phrases: [whole body spasms, opisthotonus, opisthotonos, body arches in spasm, spasms all over,
            spasms triggered by noise, body goes rigid with noise, back arches with spasms, generalised spasms,
            tetanic spasms, all muscles locking up, every muscle seizing, entire body cramps up, body keeps locking,
            body locking rigid, arches and goes rigid, full body spasms, every muscle in spasm, noise sets off spasms,
            painful arching of back, spasms provoked by noise, reflex spasms, generalised tonic spasms]
        cues: [whole body, all over, generalised, entire body, set off by noise, arching]
      hand_foot_spasm:
        name: Carpopedal spasm
        lay: Hands or feet cramping into a claw
        ask: Do your hands or feet cramp into a claw shape?
        help: The fingers go stiff and draw together by themselves.
        rate: 0.04
        region: arms
        phrases: [tetany, hands seized up, trousseau sign, carpal spasm, fingers curl up, hands cramp into claws,
            fingers locked in claw, hands clawed, hands curling in, hands like a beak, fingers locked together,
            hands locked in spasm, hands locked into a claw, involuntary flexion of wrists, main d'accoucheur,
            clawing of hands]
  eyes_forced_upward:
    name: Oculogyric crisis
    lay: Eyes stuck looking up while awake
    ask: Do your eyes get stuck looking up while you are awake?
    help: You cannot bring them down for minutes or more.
    rate: 0.0002
    region: eyes
    phrases: [oculogyric, eyes stuck upwards, eyes locked upward, eyes fixed upward, forced upward gaze,
        cannot bring eyes down]
  fear_of_water:
    name: Hydrophobia
    lay: Throat spasms on trying to drink
    ask: Does your throat go into spasm when you try to drink?
    help: Even the sight of water or a draught may set it off.
    rate: 0.0001
    region: throat
    phrases: [fear of water, aerophobia, afraid to drink water, throat spasms at water, panics at sight of water,
        gags at sight of water]
  muscle_cramps:
    name: Muscle cramps
    asked_from: 3
    lay: Cramp in the muscles
    ask: Do you get painful muscle cramps?
    help: A muscle knots hard for seconds or minutes, often in the calf.
    rate: 0.01
    region: legs
    combine: [cramp + muscle, cramp + leg, cramp + foot]
    phrases: [leg cramps, calf cramps, charley horse, foot cramps, cramp in leg, cramps in legs, hand cramps,
        muscles cramping, charlie horse, calf seizes up, calves knot up, toes cramp, thigh cramps, calf locks up,
        cramping calves]
    details:
      muscle_cramps_at_night:
        name: Nocturnal cramps
        lay: Cramps in bed at night
        ask: Do the cramps come in bed at night?
        help: The muscle knots up, and stretching eases it.
        rate: 0.25
        phrases: [night cramps, nocturnal leg cramps]
        cues: [at night, in bed, wake me, wakes me, during sleep, overnight, middle of night, jump out of bed]
  muscle_twitching:
    name: Fasciculation
    lay: Twitching muscles
    ask: Do your muscles twitch or flicker?
    help: You see or feel small jumps under the skin.
    rate: 0.003
    region: general
    phrases: [twitching, twitches, muscle twitch, muscles flicker, muscle jumping, myoclonus, muscle jerks,
        fasciculating, twitchy muscles, rippling under skin, muscles quiver, muscles ripple, flickering under skin,
        myoclonic jerks, tongue fasciculations, calf twitches, jumping under skin, flickering of muscles,
        flickering of arm muscles, rippling of muscles]
    details:
      muscle_twitching_eyelid:
        region: eyes
        name: Eyelid myokymia
        lay: A flickering eyelid
        ask: Is the twitch only in an eyelid?
        help: The lid flutters for seconds or minutes, and the rest of the face is still.
        rate: 0.15
        phrases: [twitching eyelid, eyelid keeps twitching, eye keeps twitching, eyelid flutters, eyelid is jumping,
            eyelid flickers, eyelid quivers, eyelid spasm, myokymia, twitchy eye, eyelid twitch, eye twitch,
            eyelid will not stop flickering, eyelid will not stop twitching, eye will not stop twitching,
            eye is jumping, eyelid jumping, eyelid pulsing, blepharospasm]
        cues: [eyelid, lid, eye, under eye]
  muscle_wasting:
    name: Muscle atrophy
    lay: Shrinking muscles
    ask: Have any of your muscles become visibly thinner?
    help: Compare the two sides, such as the pads below the thumbs.
    rate: 0.001
    region: general
    phrases: [muscle wasting, muscle loss, wasted muscles, losing muscle, thenar wasting, thenar atrophy,
        muscles wasting away, muscle atrophy, muscles shrinking, loss of muscle bulk, calf has shrunk,
        thumb muscle flattened, amyotrophy, interosseous wasting, muscles getting smaller, one leg thinner,
        withered muscles, sarcopenia, wasting of hand, thinning of hands, guttering of hands,
        thinning of the thigh muscles, lost its bulk, limbs are thin, thin extremities]
  involuntary_movements:
    name: Involuntary movements
    lay: Writhing or jerky movements that cannot be controlled
    ask: Do you make writhing or jerky movements that you cannot control?
    help: They may look like fidgeting, twisting or pulling faces.
    rate: 0.0005
    region: general
    phrases: [chorea, dyskinesia, dystonia, writhing movements, jerky movements, uncontrolled movements,
        uncontrollable movements, grimacing movements, choreiform, athetosis, choreoathetosis, dance like movements,
        flailing limbs, hemiballismus, limbs move on their own, tongue darting, tongue thrusting, dyskinetic,
        dystonic posturing, twisting movements, purposeless movements, movements cannot control, abnormal movements,
        jerks, unusual movements, grimacing, fidgety movements, dystonic movements, choreic movements,
        hyperkinetic movements]
  tics:
    name: Tics
    lay: Repeated blinks, jerks or sounds (tics)
    ask: Do you make the same quick movement or sound over and over?
    help: For example blinking, shrugging or grunting, after an urge to do it.
    rate: 0.001
    phrases: [motor tic, vocal tic, facial tic, nervous tic, keeps blinking, repeated blinking, blurts out words,
        eye blinking habit, shoulder shrugging, repeated throat noises, involuntary noises, coprolalia,
        involuntary swearing, head jerking habit, facial grimacing habit, excessive blinking, repetitive blinking,
        grunts and sniffs repeatedly, involuntary vocalizations]
  restless_legs:
    name: Restless legs
    lay: Urge to move the legs at rest
    ask: Do you get a strong urge to move your legs when resting?
    help: It is worst in the evening, and moving eases it.
    rate: 0.003
    region: legs
    applies: {min_age: 4}
    phrases: [urge to move legs, can't keep legs still, creepy crawly legs, jumpy legs, fidgety legs,
        crawling feeling in legs, legs are restless, need to move legs, legs will not keep still,
        twitchy legs at night, ants in legs, fizzy legs, legs will not settle, walk around to ease legs, antsy legs,
        creeping in legs, keep moving legs in bed, legs feel crawly, crawly legs, legs fidget,
        legs uncomfortable at rest relieved by walking]
  small_handwriting:
    name: Micrographia
    lay: Handwriting getting smaller
    ask: Has your handwriting become smaller?
    help: The letters may shrink along the line.
    rate: 0.0003
    applies: {min_age: 25}
    region: arms
    phrases: [small handwriting, tiny handwriting, smaller handwriting, cramped handwriting, writing has got smaller,
        handwriting has become smaller, writing shrinks, writing is tiny, handwriting shrinking, writing trails off,
        micrographic]
  speech_slowly_worsening:
    name: Progressive speech change
    lay: Speech slowly getting quieter or less clear
    ask: Has your speech become quieter or less clear over months?
    help: People often ask {you|them} to repeat things.
    rate: 0.0007
    applies: {min_age: 5}
    phrases: [soft voice, quiet voice, voice getting softer, hypophonia, monotone voice, speech gradually worse,
        progressive dysarthria, progressively slurred speech, nasal speech, voice has become quieter,
        gradually slurring, speaks more softly, voice is fading, monotonous speech, hypophonic,
        speech slowly deteriorating, speech slurred for months, mumbles more, softer speech, bulbar speech]
  memory_loss:
    name: Memory impairment
    lay: Memory problems
    ask: Are you having trouble with your memory?
    help: For example forgetting recent talks, or asking the same thing again.
    rate: 0.008
    applies: {min_age: 5}
    combine: [loss + memory]
    phrases: [memory loss, forgetful, forgetfulness, forgetting things, keeps forgetting, poor memory, bad memory,
        can't remember things, losing memory, repeating herself, repeating himself, misplacing things, forgets names,
        short term memory, amnesia, memory lapses, trouble remembering, forgets appointments, forgets conversations,
        forgets words, cognitive impairment, asks same question, memory is going, memory is terrible, memory is shot,
        memory like a sieve, memory slipping, memory failing, memory decline, memory impairment, memory deficits,
        poor recall, keeps losing keys, loses things, absent minded, forget what I was doing, cannot remember names,
        cannot recall recent events, forgets recent events, repeats stories, forgets to take tablets,
        forgets what was said, amnestic, forget everything, memory difficulties, cannot retain information,
        she has been slipping, he has been slipping, handbag in the fridge, keys in the fridge, loses track,
        losing track of things, confabulation, misplaces objects, misplaces belongings, mislays things, repeats himself,
        repeats herself, disturbance of memory, cognitive deficit, cognitive deficits]
    details:
      memory_loss_progressive:
        name: Progressive memory decline
        lay: Memory getting worse over months
        ask: Has your memory been getting worse over months or years?
        help: Compare with a year ago, or ask someone close.
        rate: 0.15
        phrases: [increasingly forgetful, more and more forgetful, cognitive decline, memory getting worse,
            worsening memory, progressive memory loss, memory deteriorating, progressive forgetfulness,
            declining memory]
        cues: [getting worse, progressive, gradual, worsening, over months, over years, declining, slowly, insidious,
            steadily, past year, two years, more and more, deteriorating]
      memory_loss_sudden:
        name: Acute amnesia
        lay: Sudden memory loss
        ask: Did you suddenly become unable to remember what just happened, in the past day or two?
        help: Ordinary forgetfulness, or a gap after heavy drinking, does not count.
        rate: 0.02
        flag: emergency
        simpler: Did your memory suddenly stop working?
        phrases: [suddenly can't remember anything, sudden amnesia, suddenly lost memory, can't form new memories,
            transient amnesia, anterograde amnesia, cannot remember this morning, no memory of today,
            cannot remember last few hours, memory has just gone, memory went blank, no idea what he did this morning,
            forgotten the whole day, cannot remember today, cannot remember anything since]
        cues: [abrupt, out of nowhere, this morning, few hours ago, sudden, suddenly]
      memory_loss_affects_daily_life:
        name: Memory loss with functional impairment
        lay: Memory problems that affect daily life
        ask: Do memory problems cause trouble with bills, cooking, medicines or finding your way?
        help: You need help with things that you used to manage alone.
        rate: 0.1
        phrases: [gets lost in familiar places, getting lost, leaves stove on, leaves cooker on, forgets to pay bills,
            can't manage finances, forgets way home, found wandering, left the gas on, got lost driving,
            lost on way home, leaves oven on, leaves taps running, unpaid bills, cannot manage money, wanders off,
            forgets to eat, cannot follow recipes, burns pans, lost in own neighbourhood,
            needs help with daily activities, misses bills, gets lost on familiar roads, leaves the cooker on,
            needs help with daily tasks because of memory, fails to recognize family members,
            cannot find his way back, cannot find his way home, needs help with dressing because of memory]
        cues: [bills, stove, cooker, lost, daily tasks, finances, oven, driving, shopping, forgets medication,
            forgets to take medication]
      memory_loss_repeating_questions:
        name: Repetitive questioning
        lay: Asking the same question again and again
        ask: Do you ask the same question again and again?
        help: The answer is forgotten within minutes.
        rate: 0.15
        phrases: [keeps asking the same question, repeats questions, repetitive questioning, asks again and again,
            keeps asking where, keeps asking what happened, ask the same thing, asks the same thing,
            tells the same story, same story three times]
        cues: [repeating, same question, over and over, keeps asking]
      memory_loss_stepwise:
        name: Stepwise cognitive decline
        lay: Memory that worsens in sudden steps
        ask: Has your memory got worse in sudden steps?
        help: It stays level for a time, then drops again.
        rate: 0.03
        phrases: [stepwise decline, stepwise deterioration, step like decline]
        cues: [stepwise, in steps, step like, sudden drops, plateaus]
  personality_change:
    name: Personality change
    lay: Change in personality or behaviour
    ask: Have people noticed a marked change in your personality or behaviour?
    help: For example becoming rude, careless or cold, when that is out of character.
    rate: 0.002
    region: mind
    applies: {min_age: 2}
    phrases: [behaviour change, behavioural changes, acting out of character, like a different person, acting strangely,
        personality has changed, odd behaviour, inappropriate behaviour, behaving oddly, not the same person,
        changed person, out of character, behaving strangely, acting weird, acting odd, uncharacteristic behaviour,
        lost empathy, behaving differently, strange behaviour, abnormal behaviour, personality is different,
        become callous, unusual behaviour, irascibility, change in demeanour, change in temperament,
        coarsening of personality, change in character, no longer the same man, no longer the same person,
        no longer the same woman]
    details:
      loss_of_inhibition:
        name: Disinhibition
        lay: New rude or tactless behaviour
        ask: Have you begun to say or do rude things that are out of character?
        help: Others tend to notice this first.
        rate: 0.15
        region: mind
        applies: {min_age: 12}
        phrases: [disinhibited, socially inappropriate, lost his filter, lost her filter, disinhibition,
            inappropriate comments, rude to strangers, crude jokes, sexually inappropriate, tactless,
            undressing in public, no filter, offensive remarks, makes rude remarks, inappropriate jokes,
            loss of empathy]
        cues: [rude, lewd]
  sudden_sleep_attacks:
    name: Sleep attacks
    lay: Falling asleep suddenly in the day
    ask: Do you fall asleep suddenly, even while talking or eating?
    help: Sleep comes so strongly that you cannot fight it.
    rate: 0.0005
    applies: {min_age: 4}
    phrases: [fall asleep suddenly, fall asleep without warning, falls asleep mid conversation, irresistible sleep,
        fall asleep while eating, sleep attacks, falls asleep mid meal, falls asleep mid sentence,
        fall asleep standing, uncontrollable urge to sleep, drop off without warning, fall asleep while talking,
        irresistible urge to sleep, irresistible sleepiness, involuntary sleep episodes,
        falls asleep at inappropriate times, falls asleep anywhere]
  cataplexy:
    name: Cataplexy
    lay: Going weak with laughter or strong feelings
    ask: Do your muscles suddenly go weak when you laugh or feel strong emotion?
    help: The knees, jaw or head sag for a moment, but you stay awake.
    rate: 0.0001
    applies: {min_age: 4}
    phrases: [knees buckle when I laugh, go weak when laughing, collapse when laughing, jaw drops when laughing,
        go limp with emotion, jaw sags when laughing, legs buckle when laughing, head drops when laughing,
        weak when excited, loses muscle tone with emotion, floppy when laughing, knees give way laughing,
        collapse when surprised, collapse triggered by emotions, collapse triggered by laughter,
        collapse with strong emotions, sudden collapse triggered by strong emotions, weakness triggered by laughter,
        weakness triggered by emotions, loss of muscle tone when laughing, sudden loss of muscle tone,
        falls when laughing, drop attacks with laughter, weakness when angry, knees buckle with emotion,
        sudden weakness with laughter, collapses when excited]
  sleep_paralysis:
    name: Sleep paralysis
    lay: Unable to move on waking or falling asleep
    ask: Are you ever briefly unable to move as you wake or fall asleep?
    help: It passes in a minute or two.
    rate: 0.004
    applies: {min_age: 5}
    phrases: [paralysed on waking, frozen when waking up, cannot move on waking, paralysed when falling asleep,
        pinned to bed, wake up paralysed, unable to move upon wakening, unable to move on awakening,
        cannot move when falling asleep, paralysis on awakening, paralysed upon wakening,
        unable to move or speak on waking, temporary paralysis on waking, wake up in bed unable to move]
  brain_zaps:
    name: Electric sensations in the head
    lay: Brief electric zaps in the head
    ask: Do you get brief electric zaps in your head?
    help: They last a second and may come when the eyes move.
    rate: 0.001
    applies: {min_age: 12}
    phrases: [brain zaps, head zaps, brain shivers, electric jolts in head, zaps in head, electric zaps, brain shocks]
  acting_out_dreams:
    name: Dream enactment
    lay: Acting out dreams
    ask: Do you shout, punch or kick while dreaming?
    help: Someone who sleeps nearby may have noticed.
    rate: 0.001
    applies: {min_age: 18}
    phrases: [acts out dreams, punches in sleep, thrashing in sleep, shouts in sleep, REM sleep behaviour,
        lashing out in sleep, dream enactment, kicks in sleep, hits partner in sleep, fights in sleep, yells in sleep,
        leaps out of bed dreaming, flails in sleep, thrashes during dreams]
  symptoms_worse_in_heat:
    name: Uhthoff phenomenon
    lay: Nerve symptoms that worsen in heat
    ask: Do numbness, weakness or sight problems get worse when you are hot?
    help: For example after a hot bath or exercise. They ease as you cool down.
    rate: 0.001
    region: general
    applies: {min_age: 10}
    phrases: [uhthoff, uhthoff's, weaker in the heat, vision blurs after hot shower, numbness worse in heat,
        symptoms worse after hot bath, symptoms worse after hot shower, vision worse in heat, weaker after hot bath,
        tingling worse when hot, blurry when overheated, legs worse in hot weather, deteriorates after hot bath,
        worse after hot bath, worse after hot shower, uhthoff phenomenon]
  facial_pain:
    name: Facial pain
    lay: Pain or pressure in the face
    ask: Do you have pain or pressure in your face?
    help: Anywhere from the eyebrows to the chin.
    rate: 0.006
    applies: {min_age: 3}
    combine: [pain + face]
    phrases: [face hurts, face pain, pain in face, facial pressure, face ache, sore face, pressure in face,
        facial tenderness, face is tender, facial fullness, aching face, face is throbbing, face feels full,
        face feels heavy, prosopalgia, face feels bruised, nasal pain]
    details:
      facial_pain_cheeks_forehead:
        name: Sinus pain
        lay: Pain or pressure in the cheeks or over the sinuses
        ask: Is the pain or pressure in your cheeks, or just above your eyes?
        help: It feels full or heavy, and may be sore when pressed.
        rate: 0.35
        combine: [pain + sinus, pressure + sinus, pressure + face, pain + cheek]
        phrases: [sinus pressure, sinuses hurt, cheek pain, pressure in cheeks, maxillary pain, maxillary tenderness,
            sinus tenderness, sinus headache, pressure behind cheeks, pain under eyes, pain over cheekbones,
            pressure around nose, cheekbones ache, sinus fullness, pressure under eyes, pressure between eyes,
            pain bridge of nose, pain beside nose, frontal sinus tenderness, cheeks feel full, heavy sinuses,
            pressure in forehead and cheeks, pain between eyes, malar fullness, malar pain, malar pressure,
            maxillary fullness, maxillary pressure, infraorbital pain, infraorbital pressure, facial congestion]
        cues: [cheeks, forehead, sinus, under eyes, around eyes, maxillary, cheekbones, between eyes, bridge of nose,
            beside nose, behind cheeks, paranasal]
      facial_pain_one_sided:
        name: Unilateral facial pain
        lay: Pain on one side of the face
        ask: Is the pain on just one side of your face?
        help: It does not cross the middle of the face.
        rate: 0.35
        phrases: [one side of face hurts, left side of face hurts, right side of face hurts, one sided facial pain,
            pain in one cheek, hemifacial pain]
        cues: [one side, left side, right side, unilateral, left cheek, right cheek, on the left, on the right, half,
            one cheek]
      facial_pain_worse_bending:
        name: Facial pain aggravated by bending
        lay: Face pain that is worse on bending forward
        ask: Is the face pain worse when you bend forward?
        help: For example when tying shoes.
        rate: 0.12
        phrases: [face hurts when I bend over, face throbs when leaning forward, sinus pressure when bending,
            cheeks hurt bending down, facial pain on stooping]
        cues: [bending, bend over, leaning forward, bend down, stooping, lean over, head down, bend forward,
            tying shoes, lean down, on stooping, head dependency]
      facial_pain_electric:
        name: Lancinating facial pain
        lay: Face pain like electric shocks
        ask: Does the face pain come in brief jolts, like electric shocks?
        help: Each jolt lasts from a second to two minutes.
        rate: 0.03
        phrases: [electric shocks in face, shooting pain in face, stabbing pain in face, jolts of pain in cheek,
            lightning pain in face, zaps in cheek, shocks in jaw, electric pain in cheek, jolts in face,
            lancinating facial pain, bolts of pain in face, electric pain in jaw, electricity in face,
            bolts through face, electricity through face, lancinating paroxysms, paroxysms of facial pain,
            lancinating jaw pain]
        cues: [electric, shock, shooting, stabbing, jolts, lancinating, lightning, zaps, like lightning, like a bolt,
            paroxysmal, split second, like a taser, paroxysms, lightning like, lasts seconds, jabbing]
      facial_pain_triggered_by_touch:
        name: Triggered facial pain
        lay: Face pain set off by light touch
        ask: Does light touch, brushing teeth or a breeze set off the face pain?
        help: Washing, shaving or talking may also do it.
        rate: 0.03
        phrases: [touching face sets off pain, shaving triggers pain, wind on face triggers pain,
            washing face triggers pain, facial trigger zone, breeze sets off pain, brushing teeth sets off pain,
            trigger points on face, provoked by brushing teeth, triggered by shaving, trigger zone]
        cues: [light touch, brushing teeth, shaving, breeze, wind, washing face, talking, makeup, touching, cold air,
            chewing, smiling, toothbrush, slightest touch, draught, applying makeup, when I shave, when I touch,
            cold breeze]
