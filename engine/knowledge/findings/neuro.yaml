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
        clutching head, head discomfort, thick head, having a migraine, got a migraine, ache in head]
    details:
      headache_severe:
        name: Severe headache
        lay: Very bad headache
        ask: Is the headache so bad that you cannot do normal things?
        help: You have to stop work, school or play.
        rate: 0.12
        phrases: [splitting headache, blinding headache, head is splitting, head about to explode,
            excruciating headache, terrible headache, intense headache]
        cues: [severe, very bad, excruciating, unbearable, agonising, terrible, intense, splitting, horrible, disabling]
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
            explosive headache, thunderclap, something burst in my head, sudden excruciating headache]
        cues: [worst ever, worst of my life, sudden and severe, sudden severe, like being hit with a bat,
            like a sledgehammer, peaked within seconds, instantly severe, explosive]
      headache_one_sided:
        name: Unilateral headache
        lay: Headache on one side
        ask: Is the headache on just one side of your head?
        help: It stays on the left or the right during an attack.
        rate: 0.12
        phrases: [one sided headache, half of head hurts, hemicrania, one side of head hurts, left sided headache,
            right sided headache]
        cues: [one side, one sided, unilateral, left side, right side, left sided, right sided, half of head,
            on the left, on the right]
      headache_both_sides:
        name: Bilateral headache
        lay: Headache on both sides
        ask: Is the headache on both sides, or all over your head?
        help: It may be worse on one side, but both sides hurt.
        rate: 0.5
        phrases: [whole head hurts, generalised headache, diffuse headache, headache all over, holocranial headache]
        cues: [both sides, bilateral, all over, whole head, generalised, diffuse, both temples]
      headache_forehead:
        name: Frontal headache
        lay: Headache in the forehead
        ask: Is the headache at the front, in your forehead?
        help: The pain is between the eyebrows and the hairline.
        rate: 0.3
        phrases: [forehead hurts, forehead pain, pain in forehead, pain across forehead, front of head hurts]
        cues: [forehead, frontal, front of head, at the front]
      headache_back_of_head:
        name: Occipital headache
        lay: Headache at the back of the head
        ask: Is the headache at the back of your head?
        help: This includes where the head meets the neck.
        rate: 0.12
        phrases: [back of head hurts, pain at back of head, pain in back of head, pain at base of skull, occipital pain]
        cues: [back of head, occipital, base of skull, at the back, occiput]
      headache_temple:
        name: Temporal headache
        lay: Headache in the temple
        ask: Is the headache in one or both temples?
        help: The temples are the flat parts between the eyes and ears.
        rate: 0.12
        phrases: [temple pain, temples hurt, pain in temple, sore temples, aching temples, temporal pain]
        cues: [temple, temporal, bitemporal, frontotemporal]
      headache_around_eye:
        name: Periorbital headache
        lay: Headache around or behind an eye
        ask: Is the headache around or behind an eye?
        help: The pain is deep in the eye socket, or just above it.
        rate: 0.1
        phrases: [headache behind eye, retro orbital headache, orbital headache, retro orbital pain, pain behind eye]
        cues: [behind eye, around eye, above eye, over eye, periorbital, retro orbital, eye socket, behind left eye,
            behind right eye, around left eye, around right eye, behind one eye, around one eye]
      headache_throbbing:
        name: Pulsating headache
        lay: Throbbing headache
        ask: Does the headache throb or pound?
        help: It beats like a pulse.
        rate: 0.2
        phrases: [pounding headache, head is pounding, head is throbbing, banging headache, thumping headache,
            head is banging, pulsing headache]
        cues: [throbbing, pounding, pulsing, pulsating, pulsatile, thumping, banging, hammering]
      headache_tight_band:
        name: Pressing headache
        lay: Headache like a tight band
        ask: Does the headache feel like pressure or a tight band?
        help: A steady squeeze, like a hat that is too small.
        rate: 0.15
        phrases: [band around head, tight band round head, head in a vice, head in a vise, head being squeezed,
            tightness around head, band like headache]
        cues: [band, band like, tight, pressing, squeezing, vice, vise, pressure, dull, tight hat]
      headache_stabbing:
        name: Stabbing headache
        lay: Sharp, stabbing headache
        ask: Is the headache sharp or stabbing?
        help: It feels like a knife or a drill.
        rate: 0.06
        phrases: [stabbing pain in head, sharp pain in head, shooting pain in head, ice pick headache,
            piercing headache]
        cues: [stabbing, sharp, piercing, boring, like a knife, hot poker, ice pick, drilling, shooting]
      headache_worse_activity:
        name: Headache aggravated by activity
        lay: Headache that is worse on moving about
        ask: Does walking or climbing stairs make the headache worse?
        help: You want to keep still.
        rate: 0.15
        phrases: [head hurts more when I move, headache worse with movement, headache worse with activity,
            have to lie still with headache, moving makes headache worse]
        cues: [worse with movement, worse when I move, worse with activity, climbing stairs, have to lie down,
            lie still, worse walking]
      headache_worse_lying_or_morning:
        name: Morning or recumbent headache
        lay: Headache that is worst on waking or lying down
        ask: Is the headache worst when you wake up or lie flat?
        help: It eases once you have been up for a while.
        rate: 0.06
        phrases: [morning headache, headache every morning, wake up with headaches, headache worse lying down,
            early morning headache]
        cues: [worse in morning, every morning, on waking, worse lying down, when I lie down, lying flat, first thing]
      headache_worse_upright:
        name: Orthostatic headache
        lay: Headache that comes on when upright
        ask: Does the headache start when you sit or stand, and go when you lie flat?
        help: The change comes within minutes of changing position.
        rate: 0.02
        phrases: [postural headache, headache when I stand up, headache goes when lying flat, low pressure headache,
            spinal headache]
        cues: [worse standing, when I stand, sitting up, upright, better lying flat]
      headache_worse_cough_strain:
        name: Headache aggravated by Valsalva
        lay: Headache that is worse on coughing or straining
        ask: Does coughing, sneezing or straining make the headache much worse?
        help: For example when pushing on the toilet.
        rate: 0.06
        phrases: [head hurts when I cough, headache when straining, cough headache, head hurts when I sneeze,
            headache worse with coughing]
        cues: [when I cough, worse with coughing, when I sneeze, straining, valsalva, bearing down]
      headache_worse_bending:
        name: Headache aggravated by bending
        lay: Headache that is worse on bending forward
        ask: Is the headache worse when you bend forward?
        help: For example when tying shoes.
        rate: 0.1
        phrases: [head hurts when I bend over, headache when bending, headache leaning forward,
            head pounds when I bend down, headache on stooping]
        cues: [bending, bend over, bend down, leaning forward, stooping]
      headache_wakes_from_sleep:
        name: Nocturnal headache
        lay: Headache that breaks sleep
        ask: Does the headache wake {you|them} from sleep?
        help: The pain itself breaks your sleep.
        rate: 0.04
        phrases: [headache wakes me up, woken by headache, night time headache, headaches at night,
            headache wakes him, headache wakes her]
        cues: [wakes me, wakes him, wakes her, woke me, middle of night, at night, from sleep]
      headache_recurrent:
        name: Recurrent headache
        lay: Headaches that keep coming back
        ask: Have you had this same kind of headache several times before?
        help: Earlier ones felt much the same, and went away in between.
        rate: 0.15
        phrases: [keep getting headaches, frequent headaches, recurring headaches, episodic headaches,
            headaches on and off, had these headaches before, usual headache]
        cues: [recurrent, recurring, keep getting, on and off, comes and goes, episodes, had before, times a month,
            once a month, every few weeks]
      headache_daily_clusters:
        name: Clustered headache attacks
        lay: Short, severe headaches at the same times each day
        ask: Do short, severe headaches come at about the same times each day?
        help: Each lasts 15 minutes to 3 hours. They come in runs of weeks.
        rate: 0.005
        phrases: [headaches in clusters, headache same time every night, headache same time every day,
            headache attacks several times a day, headaches like clockwork]
        cues: [same time every day, same time each night, same time every night, like clockwork, clusters,
            several times a day]
      headache_most_days:
        name: Chronic daily headache
        lay: Headache on most days for months
        ask: Have you had a headache on most days for three months or more?
        help: That means 15 or more days each month.
        rate: 0.03
        phrases: [daily headaches, chronic headache, headache most days, headache nearly every day,
            headaches almost every day, headache every day for months]
        cues: [most days, nearly every day, almost daily, almost every day, daily, chronic]
      headache_progressive:
        name: Progressive headache
        lay: Headache that gets worse week by week
        ask: Has the headache been getting steadily worse over weeks?
        help: It is stronger or more frequent each week.
        rate: 0.02
        phrases: [headaches getting worse over weeks, progressively worsening headache,
            headaches more and more frequent, headaches getting worse over months, increasingly severe headaches]
        cues: [progressive, progressively worse, steadily worse, worse each week, more and more frequent,
            worse over weeks]
      headache_with_tearing_eye:
        name: Headache with cranial autonomic features
        lay: Headache with a red, watering eye on that side
        ask: Does the eye on the side of the headache water or go red?
        help: The nose may also run or block on that side.
        rate: 0.01
        phrases: [eye waters with headache, eye waters on same side, ipsilateral lacrimation, ipsilateral tearing,
            nose runs on same side]
        cues: [eye waters, eye tears, tearing, lacrimation, eye goes red, eye streams]
      headache_with_periods:
        name: Menstrual headache
        lay: Headaches around periods
        ask: Do the headaches tend to come around your period?
        help: They come from two days before it to three days after it starts.
        rate: 0.03
        applies: {sex: female, min_age: 9, max_age: 56}
        phrases: [period headache, hormonal headache, headache before period, headache during period,
            menstrual migraine]
        cues: [around period, with period, before period, menstrual, time of the month]
      headache_during_exertion_or_sex:
        name: Exertional or coital headache
        lay: Headache that began during hard effort or sex
        ask: Did the headache begin during hard exercise, lifting or sex?
        help: It started at the time, or within minutes.
        rate: 0.01
        applies: {min_age: 13}
        phrases: [exertional headache, coital headache, headache during sex, orgasm headache,
            headache while lifting weights]
        cues: [during sex, orgasm, intercourse, lifting weights, during exercise, at the gym, while running]
      headache_better_away_from_home:
        name: Headache relieved away from a building
        lay: Headache that clears away from home or work
        ask: Does the headache clear when you leave your home or workplace?
        help: It comes back when you return to the building.
        rate: 0.01
        phrases: [headache only at home, headache goes when I leave the house, headache better outside,
            headache clears in fresh air, headache comes back at home]
        cues: [only at home, better outside, leave the house, away from home, better in fresh air]
      headache_from_neck:
        name: Headache provoked by neck movement
        lay: Headache set off by moving the neck
        ask: Does moving or pressing your neck set off the headache?
        help: It starts in the neck and spreads up.
        rate: 0.06
        phrases: [headache starts in neck, headache coming from neck]
        cues: [starts in neck, from neck, turning head, moving neck]
  photophobia:
    name: Photophobia
    lay: Light hurts the eyes
    ask: Does normal light hurt your eyes?
    help: You want to shut the curtains or stay in the dark.
    rate: 0.006
    region: eyes
    phrases: [sensitive to light, light sensitivity, sensitivity to light, light hurts, light bothers me,
        can't stand light, can't stand bright lights, bright light hurts, photophobic, light makes it worse,
        lie in a dark room, dark room helps, light sensitive, dislikes bright light, aversion to light,
        lights are too bright, can't look at light, shielding eyes from light, worse with light,
        worse with bright light, light intolerance, light and sound sensitivity]
  phonophobia:
    name: Phonophobia
    lay: Normal sounds feel too loud
    ask: Do normal sounds feel painfully loud?
    help: Talking or television bothers {you|them}, and you want quiet.
    rate: 0.004
    applies: {min_age: 3}
    phrases: [sensitive to sound, sensitive to noise, noise sensitivity, sound sensitivity, sensitivity to sound,
        sensitivity to noise, noise makes it worse, can't stand noise, hyperacusis, noise bothers me,
        loud noises hurt, sounds hurt, sensitivity to light and sound, sensitive to light and noise]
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
        spots before headache, jagged lines in vision, shimmering vision]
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
        pain brushing hair]
  jaw_claudication:
    name: Jaw claudication
    lay: Jaw ache that builds with chewing and stops with rest
    ask: Does your jaw ache more the longer you chew, and ease when you stop?
    help: It is a tired ache that builds during a meal, rather than pain at the first bite.
    rate: 0.0005
    applies: {min_age: 40}
    region: mouth
    phrases: [jaw gets tired chewing, jaw tires when eating, have to stop chewing, jaw fatigue,
        jaw cramps when chewing, jaw aches after chewing for a while, tongue claudication]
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
        stiff neck and shoulders]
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
            neck is rigid, unable to flex neck]
        cues: [can't bend forward, rigid, can't look down]
  dizziness:
    name: Dizziness
    lay: Feeling dizzy
    ask: Do you feel dizzy?
    help: This can be a spinning feeling, or feeling faint.
    rate: 0.025
    applies: {min_age: 3}
    phrases: [dizzy, dizzy spells, giddy, giddiness, woozy, wooziness, head is swimming, swimmy head, funny turn,
        feel swimmy, whoozy, head feels floaty, swaying feeling, feel like I am on a boat, rocking sensation,
        wobbly head, dizzy turn, dizzy episodes, fuzzy headed, head feels funny]
    details:
      vertigo:
        name: Vertigo
        lay: Spinning feeling
        ask: Does it feel as if you or the room are spinning?
        help: Like just getting off a roundabout.
        rate: 0.12
        phrases: [room is spinning, room spins, everything is spinning, head is spinning, world is spinning,
            spinning sensation, room going round, everything goes round, vertiginous, like a merry go round,
            room is moving, floor is tilting, room spinning around me, rotational dizziness]
        cues: [spinning, whirling, rotating, going round]
        details:
          vertigo_on_head_movement:
            name: Positional vertigo
            lay: Spinning set off by moving the head
            ask: Is the spinning set off by turning in bed, looking up or moving your head?
            help: It starts a moment after the head moves.
            rate: 0.3
            phrases: [dizzy when I roll over, dizzy turning over in bed, dizzy when I look up,
                dizzy when I turn my head, dizzy when I move my head, positional dizziness]
            cues: [roll over, turn over, rolling over in bed, look up, turn head, move head, head movement, lie down,
                bend over, positional, change position, tilting head, turning head, rolling over, looking up,
                turning in bed, changing position, moving head]
          vertigo_brief:
            name: Brief vertigo
            lay: Spinning that lasts under a minute
            ask: Does each spell of spinning stop within a minute or so?
            help: Time the spinning itself, not the sick feeling after it.
            rate: 0.2
            phrases: [brief dizzy spinning, spinning for a few seconds, short bursts of vertigo,
                spinning stops when I keep still, momentary vertigo]
            cues: [seconds, under a minute, less than a minute, about a minute, brief, stops when I keep still,
                lasts seconds, lasts a minute, lasting 30 seconds]
          vertigo_episodes_hours:
            name: Episodic prolonged vertigo
            lay: Attacks of spinning that last 20 minutes to hours
            ask: Does the spinning come in attacks that last from 20 minutes to several hours?
            help: The spinning stops between attacks.
            rate: 0.1
            phrases: [vertigo attacks lasting hours, spinning for hours at a time, vertigo lasts hours,
                attacks of vertigo, hours long vertigo]
            cues: [lasts hours, hours at a time, lasting hours, lasts an hour, lasting several hours, 20 minutes,
                half an hour]
          vertigo_constant:
            name: Continuous vertigo
            lay: Spinning that does not stop
            ask: Is the spinning there all the time, even when you keep still?
            help: It has gone on for many hours or days without a break.
            rate: 0.1
            phrases: [constant vertigo, constant spinning, spinning won't stop, spinning even when lying still,
                persistent vertigo]
            cues: [constant, continuous, all the time, won't stop, even when still, non stop, persistent]
      lightheaded:
        name: Presyncope
        lay: Feeling faint or light-headed
        ask: Do you feel light-headed, as if you might faint?
        help: Your sight may dim, and you want to sit down.
        rate: 0.55
        phrases: [lightheaded, light headed, lightheadedness, light headedness, feel faint, faintness, nearly fainted,
            almost fainted, nearly passed out, almost passed out, about to pass out, going to faint, might pass out,
            going to pass out, near syncope, presyncopal, almost blacked out, nearly collapsed, about to faint,
            feel like fainting, feel like passing out, nearly blacked out]
        cues: [faint]
        details:
          lightheaded_on_standing:
            name: Orthostatic dizziness
            lay: Feeling faint on standing up
            ask: Do you feel faint when you stand up?
            help: It eases when you sit or lie down again.
            rate: 0.3
            phrases: [dizzy when I stand up, dizzy on standing, dizzy when standing, head rush, postural dizziness,
                dizzy getting up, vision goes dark when I stand, dizzy when she stands, dizzy when he stands]
            cues: [stand up, on standing, getting up, get up quickly, when I stand, postural, orthostatic]
      dizziness_on_exertion:
        name: Exertional presyncope
        lay: Dizziness during exercise
        ask: Do you get dizzy during exercise?
        help: It comes while you are making the effort, not after.
        rate: 0.04
        phrases: [exertional dizziness, dizzy when exercising]
        cues: [on exertion, exercising, running, climbing stairs]
  fainting:
    name: Syncope
    lay: Fainting
    ask: Have you fainted or blacked out?
    help: You lost consciousness for a short time, then came round.
    rate: 0.003
    phrases: [fainted, passed out, blacked out, blackout, pass out, lost consciousness, loss of consciousness,
        syncopal episode, collapsed, keeled over, fainting spell, fainting fit, woke up on the floor,
        came round on the floor, went unconscious briefly, brief LOC, TLOC, swooned, flaked out, had a faint,
        dead faint]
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
            collapsed playing football, fainted during sport]
        cues: [while running, during exercise, while exercising, on exertion, playing football, playing basketball,
            while swimming, climbing stairs]
      fainting_without_warning:
        name: Syncope without prodrome
        lay: Fainting with no warning
        ask: Did you black out with no warning at all, or while lying down?
        help: There was no feeling hot, sick or dizzy first.
        rate: 0.06
        flag: emergency
        simpler: Did you feel fine one second and pass out the next?
        phrases: [collapsed without warning, passed out without warning, drop attack, fainted lying down,
            blacked out with no warning]
        cues: [without warning, no warning, out of the blue, no prodrome, while lying down]
      fainting_with_trigger:
        name: Situational or reflex syncope
        lay: Fainting after a clear trigger
        ask: Did you faint after pain, a fright, heat, seeing blood or standing for a long time?
        help: A needle, a hot room or straining on the toilet also counts.
        rate: 0.2
        phrases: [fainted at sight of blood, fainted after injection, fainted in hot room,
            fainted after standing a long time, fainted during blood test]
        cues: [sight of blood, saw blood, needle, injection, blood test, blood draw, hot room, crowded,
            standing for a long time, long standing, prolonged standing, in assembly, in church, queue, on the toilet,
            hot shower]
      fainting_on_standing:
        name: Orthostatic syncope
        lay: Fainting just after standing up
        ask: Did you faint just after getting up?
        help: It happened within a few minutes of leaving a bed or chair.
        rate: 0.2
        phrases: [stood up and fainted, passed out when I stood up, fainted getting out of bed, postural syncope,
            stood up and passed out]
        cues: [stood up, standing up, getting up, got up, getting out of bed]
      fainting_quick_recovery:
        name: Syncope with rapid recovery
        lay: Back to normal soon after fainting
        ask: Were you fully back to normal within a few minutes of fainting?
        help: You knew where you were soon after waking.
        rate: 0.45
        phrases: [came round quickly, came to quickly, only out for a few seconds, regained consciousness quickly,
            came around right away]
        cues: [few seconds, recovered quickly, fine now, fine afterwards, back to normal, less than a minute,
            woke straight away, full recovery]
      fainting_recurrent:
        name: Recurrent syncope
        lay: Fainting more than once
        ask: Have you fainted more than once in the past year?
        help: Count this time too.
        rate: 0.15
        phrases: [keep fainting, keep passing out, repeated blackouts, fainted before, fainted twice]
        cues: [again, twice, several times, recurrent, repeated, happened before]
      fainting_on_startle:
        name: Syncope with startle or swimming
        lay: Fainting after a loud noise or while swimming
        ask: Did you faint after a sudden noise, or while swimming?
        help: Such as an alarm clock or a dive into water.
        rate: 0.01
        phrases: [fainted while swimming]
        cues: [loud noise, alarm, startled, swimming]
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
    phrases: [unresponsive, unconscious, won't wake up, not waking up, can't wake him, can't wake her,
        can't wake them, unrousable, unarousable, comatose, in a coma, not responding to me, not coming round,
        can't be woken, GCS 3, not answering me, not responding, no response to pain, won't respond,
        not responding to voice, not responding to anything, not responding to pain, not responding to us,
        not responding to his name]
  drowsy:
    name: Drowsiness
    lay: Unusually drowsy
    ask: Are you much more drowsy than usual?
    help: Drifting off to sleep at odd times, beyond just being tired.
    rate: 0.006
    region: general
    phrases: [drowsy, very sleepy, unusually sleepy, sleepier than usual, more sleepy than usual, somnolent,
        somnolence, groggy, dopey, keeps drifting off, less alert, sedated, increasingly sleepy, half asleep]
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
            reduced GCS, decreased level of consciousness, only responds to pain]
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
        talking rubbish]
    details:
      confusion_fluctuating:
        name: Fluctuating confusion
        lay: Confusion that comes and goes
        ask: Does the confusion come and go through the day?
        help: There are clear spells and muddled spells, often worse at night.
        rate: 0.25
        phrases: [lucid at times, waxing and waning confusion, confused on and off, more confused at night,
            fluctuating alertness]
        cues: [comes and goes, fluctuating, on and off, worse at night, waxing and waning, intermittent]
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
        arms and legs jerking, postictal, post ictal, seizure activity, shaking and unresponsive, jerking of limbs,
        rhythmic jerking, having fits, started fitting, jerking of all limbs, jerking movements of limbs,
        jerking of arms and legs, whole body jerking]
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
            is fitting now, actively seizing]
        cues: [still going, won't stop, hasn't stopped, over five minutes, more than 5 minutes, right now, prolonged]
      seizure_first:
        name: First seizure
        lay: First ever fit
        ask: Is this the first fit you have ever had?
        help: Answer yes if you know of no earlier one.
        rate: 0.5
        phrases: [never had a seizure before, never had a fit before, new onset seizure, first time seizure, first fit]
        cues: [first, first time, never before, never happened before, new onset]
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
            fits one after another]
        cues: [back to back, one after another, in a row]
      seizure_one_part:
        name: Focal seizure
        lay: A fit in one part of the body
        ask: Did the fit start in, or affect, just one part or side of your body?
        help: For example, only one hand or one side of the face jerked.
        rate: 0.1
        phrases: [partial seizure, focal fit, one arm jerking, jerking on one side, jacksonian march]
        cues: [one arm, one leg, one side, focal, partial]
      seizure_tongue_bite:
        name: Seizure with tongue biting
        lay: Bitten tongue during a fit
        ask: Did you bite your tongue during the fit?
        help: Look for a sore or bleeding patch on the side of the tongue.
        rate: 0.15
        phrases: [lateral tongue bite, bit tongue during seizure, bit tongue during fit, tongue biting,
            woke with bitten tongue]
        cues: [bit tongue, bitten tongue, tongue bite]
      seizure_usual_and_recovered:
        name: Typical seizure with full recovery
        lay: A usual epileptic fit, now fully over
        ask: Do you have epilepsy, and was this one usual, short fit that you have fully recovered from?
        help: Answer no if it lasted over five minutes, or you are hurt or pregnant.
        rate: 0.08
        phrases: [one of my usual seizures, one of his usual seizures, one of her usual seizures,
            usual seizure and back to normal, habitual seizure fully recovered]
        cues: [same as usual and recovered, usual and back to normal]
      seizure_eyes_closed_long:
        name: Prolonged event with eye closure
        lay: Long shaking attack with the eyes shut tight
        ask: Were your eyes shut tight, with shaking that stopped and started for many minutes?
        help: Ask someone who saw it.
        rate: 0.04
        phrases: [eyes closed during seizure, eyes shut during fit, head shaking side to side,
            aware during shaking attack, resisted eye opening]
        cues: [eyes closed, eyes shut, stops and starts, side to side]
  staring_spells:
    name: Staring spells
    lay: Blank staring spells
    ask: Do you have spells of staring blankly and not responding?
    help: They last seconds to minutes, and a touch does not end them.
    rate: 0.0007
    phrases: [blank spells, absence seizure, petit mal, vacant episodes, stares into space, zones out,
        goes blank for a few seconds, staring episodes, blank stare]
    details:
      automatisms:
        name: Automatisms
        lay: Spells of lip smacking or fumbling
        ask: Do you smack your lips, chew or fumble during the spells?
        help: The person does not know they are doing it.
        rate: 0.1
        phrases: [lip smacking, smacks lips, picking at clothes]
  deja_vu_spells:
    name: Experiential or epigastric aura
    lay: Spells of deja vu, odd smells or a rising feeling
    ask: Do you get brief spells of deja vu or odd smells?
    help: There may be a rising feeling in the belly. Each spell is much the same.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [deja vu, epigastric aura, rising feeling in stomach, olfactory aura]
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
        combine: [droop + face, droop + mouth, weak + face, droop + lip]
        phrases: [face drooping, droopy face, face has dropped, face droop, lopsided face, crooked smile,
            uneven smile, lopsided smile, mouth drooping, facial weakness, facial palsy, facial paralysis,
            can't move one side of face, half of face paralysed, face is sagging, facial asymmetry,
            one side of face is drooping, side of face drooping, corner of mouth droops, face looks uneven,
            wonky smile, weakness of face, can't smile on one side, can't move half my face, face has fallen,
            mouth deviation, deviated mouth]
        details:
          face_droop_includes_forehead:
            name: Facial weakness including the forehead
            lay: Face droop with an eyebrow that will not lift
            ask: On the weak side, is it impossible to raise your eyebrow?
            help: Look up in a mirror. The forehead stays smooth on that side.
            rate: 0.08
            phrases: [can't raise eyebrow, can't wrinkle forehead, can't lift eyebrow, unable to raise eyebrow,
                unable to wrinkle forehead, lower motor neuron facial palsy, loss of forehead wrinkles]
            cues: [including forehead, forehead too, eyebrow, upper and lower face]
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
            weakness in left arm and leg, arm went limp, weak down one side]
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
            speech is garbled]
        details:
          slurred_speech:
            name: Dysarthria
            lay: Slurred speech
            ask: Is your speech slurred?
            help: The words are right, but they sound thick or drunk.
            rate: 0.5
            phrases: [slurring, slurring words, speech is slurred, sounds drunk, words are slurred, thick speech,
                dysarthric]
            cues: [slurred, mumbled]
          word_finding_difficulty:
            name: Aphasia
            lay: Suddenly unable to find words
            ask: Are you suddenly unable to find words, or using the wrong ones?
            help: Try naming everyday things, such as a pen or a watch.
            rate: 0.3
            phrases: [dysphasia, can't get words out, words come out wrong, expressive aphasia, receptive aphasia,
                aphasic, words are jumbled, using wrong words]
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
            numb right arm and leg]
        kind_of: numbness
  neuro_symptoms_resolved:
    name: Resolved neurological deficit
    lay: Weakness, or trouble with speech or sight, that has now gone
    ask: Did you have weakness, or trouble with speech or sight, that has now fully gone?
    help: It came on suddenly, lasted minutes or hours, and left no trace.
    rate: 0.001
    phrases: [weakness went away, weakness has resolved, speech came back, speech returned to normal,
        speech is back to normal, strength came back, transient weakness, deficit resolved, droop went away,
        vision came back, temporary weakness, face went back to normal]
  limb_weakness:
    name: Limb weakness
    lay: Weak arm, hand or leg
    ask: Have you lost strength in an arm, hand or leg?
    help: True loss of power, more than feeling tired all over.
    rate: 0.006
    region: general
    combine: [weak + limb]
    phrases: [muscle weakness, weak muscles, weak limbs, loss of power, loss of strength, reduced power, paresis,
        motor weakness, weakness in limbs, weakness in extremities, limb is weak, paralysis]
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
            can't move arm]
        cues: [arm]
      leg_weakness:
        name: Leg weakness
        lay: Weak leg
        ask: Is a leg weak?
        help: It drags, gives way or struggles on stairs.
        rate: 0.4
        region: legs
        combine: [weak + leg]
        phrases: [leg is weak, weakness in leg, leg feels weak, dragging leg, leg gives way, lower limb weakness,
            weakness in right leg, weakness in left leg, lower extremity weakness, can't use leg]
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
                legs are paralysed, legs won't work, bilateral lower limb weakness, bilateral lower extremity weakness]
            cues: [both legs, bilateral]
      grip_weakness:
        name: Reduced grip strength
        lay: Weak grip
        ask: Is your grip weak?
        help: You drop things, or struggle with jars and keys.
        rate: 0.2
        region: arms
        combine: [weak + hand]
        phrases: [dropping things, drop things, can't grip, weak hand, hand weakness, trouble opening jars,
            weak thumb, hand feels weak, grip weakness, difficulty gripping, weakness in hand]
        cues: [grip, hand]
      foot_drop:
        name: Foot drop
        lay: Cannot lift the front of the foot
        ask: Is it hard to lift the front of your foot?
        help: The foot slaps or the toes catch when walking.
        rate: 0.03
        region: legs
        phrases: [drop foot, foot slaps, foot drags, can't lift foot, toes catch when walking, weak dorsiflexion,
            dragging foot]
        cues: [foot]
      wrist_drop:
        name: Wrist drop
        lay: Cannot lift the hand at the wrist
        ask: Does your hand hang down, so that you cannot lift it at the wrist?
        help: Hold the arm out, palm down, and try to raise the hand.
        rate: 0.01
        region: arms
        phrases: [floppy wrist, can't lift wrist, hand hangs limp, can't extend wrist, dropped wrist]
        cues: [wrist]
      proximal_weakness:
        name: Proximal muscle weakness
        lay: Weak thighs and shoulders
        ask: Is it hard to rise from a chair or lift your arms, because they are weak?
        help: You may need to push up with your hands to stand.
        rate: 0.08
        phrases: [hard to get up from chair, trouble rising from chair, too weak to climb stairs,
            too weak to comb hair, weak thighs, proximal myopathy, proximal weakness, gowers sign,
            difficulty combing hair, difficulty rising from chair, difficulty getting up from a chair,
            weakness climbing stairs]
        cues: [thighs, shoulders, proximal, hips]
      weakness_ascending:
        name: Ascending weakness
        lay: Weakness spreading up from the feet
        ask: Is the weakness spreading up from your feet over hours or days?
        help: It began low in both legs and now reaches higher.
        rate: 0.01
        flag: emergency
        simpler: Is the weakness climbing up your body?
        phrases: [weakness moving up legs, ascending paralysis, weakness spreading upwards,
            weakness started in feet and moved up, weakness creeping up]
        cues: [spreading up, moving up, ascending, creeping up, climbing up]
      weakness_fatigable:
        name: Fatigable weakness
        lay: Weakness that grows with use and lifts with rest
        ask: Do your muscles get weaker with use, then recover after a rest?
        help: It is often mild in the morning and worst by evening.
        rate: 0.04
        phrases: [muscles tire quickly, weaker as day goes on, fatigability, weakness worse in evening,
            strength returns after rest, weakness worse at end of day, drooping worse at end of day,
            double vision worse in evening, weakness improves with rest, tires when chewing]
        cues: [end of day, in the evening, better after rest, with repeated use]
      weakness_progressive:
        name: Progressive weakness
        lay: Weakness that is steadily getting worse
        ask: Has the weakness been getting steadily worse?
        help: You can do less than when it began.
        rate: 0.1
        phrases: [getting weaker and weaker, worsening weakness, gradually losing strength, weakness is spreading,
            increasing weakness]
        cues: [progressive, getting worse, worsening, steadily, spreading]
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
        altered sensation, feels dead, buzzing sensation, hypoaesthesia, prickly feeling]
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
            hand goes numb, hand falls asleep, tingling in fingers, numb fingertips, tingling in hands]
        cues: [hand, finger, fingertips, palm]
        details:
          numbness_hands_thumb_side:
            name: Median-distribution paraesthesia
            lay: Numb thumb, index and middle fingers
            ask: Is it mainly in the thumb, index and middle fingers?
            help: The little finger feels normal.
            rate: 0.12
            region: arms
            phrases: [numb thumb, tingling thumb, numb index finger, median nerve distribution,
                first three fingers numb]
            cues: [thumb, index finger, middle finger, first three fingers, spares little finger]
          numbness_hands_little_finger_side:
            name: Ulnar-distribution paraesthesia
            lay: Numb little and ring fingers
            ask: Is it mainly in the little and ring fingers?
            help: The thumb feels normal.
            rate: 0.08
            region: arms
            phrases: [numb little finger, numb pinky, tingling little finger, tingling pinky, ulnar nerve distribution]
            cues: [little finger, pinky, pinkie, ring and little, last two fingers, fourth and fifth]
      numbness_arm:
        name: Arm paraesthesia
        lay: Numb or tingling arm
        ask: Is the numbness or tingling in an arm?
        help: Anywhere from the shoulder to the wrist.
        rate: 0.15
        region: arms
        combine: [numb + arm]
        phrases: [numb arm, arm is numb, tingling arm, dead arm, tingling down arm, pins and needles in arm]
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
            walking on cotton wool, stocking distribution]
        cues: [foot, feet, toes, soles]
      numbness_leg:
        name: Leg paraesthesia
        lay: Numb or tingling leg
        ask: Is the numbness or tingling in a leg?
        help: Anywhere from the hip to the ankle.
        rate: 0.15
        region: legs
        combine: [numb + leg]
        phrases: [numb leg, leg is numb, tingling leg, tingling down leg, pins and needles in leg, can't feel legs]
        cues: [leg, calf, shin]
      numbness_outer_thigh:
        name: Lateral thigh paraesthesia
        lay: Numb patch on the outer thigh
        ask: Is there a numb or tingling patch on the outside of your thigh?
        help: It is about where a trouser pocket lies, and stops above the knee.
        rate: 0.02
        region: legs
        phrases: [numb thigh, outer thigh numb, tingling thigh, burning outer thigh, side of thigh is numb]
        cues: [outer thigh, side of thigh, lateral thigh, thigh]
      numbness_face:
        name: Facial paraesthesia
        lay: Numb or tingling face
        ask: Is the numbness or tingling in your face?
        help: For example a cheek, the chin or the forehead.
        rate: 0.05
        combine: [numb + face]
        phrases: [numb face, face is numb, facial numbness, tingling face, numb cheek, numb chin]
        cues: [face, cheek, chin, facial]
      numbness_around_mouth:
        name: Perioral paraesthesia
        lay: Tingling around the mouth
        ask: Is there tingling around your mouth?
        help: The lips or tongue prickle or feel numb.
        rate: 0.04
        region: mouth
        combine: [numb + lip, numb + mouth, numb + tongue]
        phrases: [tingling lips, numb lips, perioral tingling, perioral numbness, circumoral numbness,
            numb around mouth]
        cues: [lips, around mouth, perioral, tongue]
      numbness_both_sides:
        name: Bilateral paraesthesia
        lay: Numbness or tingling on both sides
        ask: Is the numbness or tingling on both sides of your body?
        help: For example in both feet or both hands.
        rate: 0.3
        phrases: [both feet numb, both hands numb, glove and stocking, symmetrical numbness, bilateral numbness]
        cues: [both, both sides, both feet, both hands, both legs, bilateral, symmetrical, hands and feet]
      numbness_at_night:
        name: Nocturnal paraesthesia
        lay: Numbness or tingling that is worse at night
        ask: Is the numbness or tingling worse at night?
        help: It may break your sleep, or be there when you wake.
        rate: 0.12
        phrases: [wake up with numb hands, tingling wakes me, have to shake hand out, tingling at night, flick sign]
        cues: [at night, wakes me, in bed, on waking, nocturnal, shaking it helps]
      numbness_spreading_up:
        name: Ascending paraesthesia
        lay: Numbness spreading up the body
        ask: Is the numbness spreading upwards?
        help: It began in the toes or fingers and now reaches higher.
        rate: 0.03
        phrases: [numbness moving up legs, tingling spreading up, numbness creeping up, ascending numbness,
            tingling moving upwards]
        cues: [spreading up, moving up, creeping up, ascending, climbing]
      numbness_below_a_level:
        name: Truncal sensory level
        lay: Numbness from the chest or waist down
        ask: Are you numb from a line on your chest or waist down?
        help: It may feel like a tight band around the body.
        rate: 0.005
        phrases: [sensory level, numb from waist down, numb from chest down]
        cues: [waist down, chest down]
      numbness_arms_raised:
        name: Paraesthesia on arm elevation
        lay: Tingling when the arms are raised
        ask: Does the tingling come when you hold your arms up?
        help: Such as when drying hair or reaching a high shelf.
        rate: 0.03
        phrases: [arm goes numb when raised]
        cues: [overhead, arms raised, arms up]
      numbness_back_of_hand:
        name: Dorsal hand numbness
        lay: Numbness on the back of the hand
        ask: Is the back of your hand numb?
        help: Most often between the thumb and first finger.
        rate: 0.02
        phrases: [back of hand is numb]
        cues: [back of hand, dorsum of hand]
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
        can't feel toilet paper, numbness in buttocks]
  burning_nerve_pain:
    name: Neuropathic pain
    lay: Burning or electric pain in the skin or limbs
    ask: Do you have burning or electric-shock pain in your skin, hands or feet?
    help: Even a light touch, such as a bed sheet, may hurt.
    rate: 0.004
    region: general
    applies: {min_age: 5}
    phrases: [nerve pain, burning feet, feet are burning, feet on fire, burning in feet, burning pain in feet,
        burning hands, even bedsheets hurt, neuralgia, burning soles, burning sensation in feet, dysaesthesia]
  pain_from_light_touch:
    name: Allodynia
    lay: Skin that hurts with a light touch
    ask: Does even a light touch on your skin hurt?
    help: Clothes or bed sheets may be hard to bear.
    rate: 0.004
    region: skin
    applies: {min_age: 3}
    phrases: [hyperalgesia, hyperaesthesia, skin hurts to touch, clothes hurt my skin, cannot bear the sheets]
  electric_shock_on_neck_bending:
    name: Lhermitte sign
    lay: Electric feeling down the spine on bending the neck
    ask: Does bending your neck send an electric feeling down your spine?
    help: It lasts a second or two when you look down.
    rate: 0.0002
    region: back
    applies: {min_age: 10}
    phrases: [lhermitte, lhermitte's, electric shock down spine, shock down back when I bend neck, zap down spine,
        electric sensation down spine, buzzing down back when I look down]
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
        walking like a drunk, wide based gait, unstable on feet, disequilibrium, trouble balancing]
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
            keeps falling to one side]
        cues: [sudden, suddenly, can't walk without help]
      shuffling_gait:
        name: Shuffling gait
        lay: Walking with small, shuffling steps
        ask: Do you walk with small, shuffling steps?
        help: The feet barely lift, or seem stuck to the floor.
        rate: 0.05
        region: legs
        phrases: [shuffling, shuffles, small steps, festinating gait, feet stick to floor, freezing when walking,
            magnetic gait, reduced arm swing]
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
        difficulty doing buttons, loss of dexterity, bumping into things, coordination problems, dysmetria]
  tremor:
    name: Tremor
    lay: Shaking or trembling
    ask: Do your hands or other body parts shake?
    help: Shivering from cold or fever does not count.
    rate: 0.006
    region: arms
    phrases: [shaky, shaky hands, hands shake, hands are shaking, trembling, tremulous, the shakes, shakiness,
        jittery, jitters, hand tremor, trembly, quivering, head shakes, tremulousness, shaking hands, shaking in hand]
    details:
      tremor_at_rest:
        name: Resting tremor
        lay: Shaking while the hand is resting
        ask: Is the shaking worst when your hand is resting?
        help: It shows with the hand in your lap, and eases when you reach out.
        rate: 0.08
        phrases: [rest tremor, pill rolling, hand shakes at rest, shakes when sitting still, tremor stops when I use it]
        cues: [at rest, resting, when relaxed, sitting still, in lap, watching tv]
      tremor_on_action:
        name: Action tremor
        lay: Shaking when using the hands
        ask: Is the shaking worst when you hold or do something?
        help: For example when holding a cup or writing.
        rate: 0.4
        phrases: [intention tremor, postural tremor, shakes when holding a cup, shaky handwriting, spill drinks,
            kinetic tremor]
        cues: [holding, writing, reaching, eating, pouring, outstretched, when I use]
      tremor_one_side:
        name: Unilateral tremor
        lay: Shaking on one side
        ask: Is the shaking mainly on one side?
        help: One hand or leg shakes much more than the other.
        rate: 0.08
        phrases: [one hand shakes, right hand shakes, left hand shakes, asymmetric tremor, one sided tremor]
        cues: [one hand, one side, right hand, left hand, right arm, left arm]
      tremor_head_or_voice:
        name: Head or voice tremor
        lay: A shaking head or voice
        ask: Does your head or voice shake?
        help: The head may nod or turn from side to side.
        rate: 0.05
        phrases: [head tremor, voice tremor, shaky voice, titubation]
        cues: [head, voice]
      tremor_eased_by_alcohol:
        name: Alcohol-responsive tremor
        lay: Shaking that eases after alcohol
        ask: Have you noticed that the shaking eases after alcohol?
        help: Do not drink to test this.
        rate: 0.04
        applies: {min_age: 16}
        phrases: [tremor improves with alcohol]
        cues: [better with alcohol, better after a drink, improves with wine]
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
        reduced facial expression]
  muscle_stiffness:
    name: Muscle rigidity
    lay: Stiff muscles
    ask: Do your muscles feel stiff or rigid?
    help: The muscles feel tight and are hard to loosen.
    rate: 0.006
    region: general
    combine: [stiff + muscle]
    phrases: [muscle stiffness, rigid muscles, tight muscles, muscle tension, tense muscles, stiff limbs, spasticity,
        stiff legs, stiff arms, increased tone, muscle tightness, hypertonia]
  muscle_spasms:
    name: Muscle spasms
    lay: Muscles that suddenly tighten
    ask: Do your muscles suddenly tighten in spasms?
    help: A muscle clenches by itself and will not let go.
    rate: 0.005
    region: general
    combine: [spasm + muscle]
    phrases: [spasm, spasming, muscles seize up, back spasm, muscles lock up, hands claw up]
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
            spasms triggered by noise]
        cues: [whole body, all over, generalised]
      hand_foot_spasm:
        name: Carpopedal spasm
        lay: Hands or feet cramping into a claw
        ask: Do your hands or feet cramp into a claw shape?
        help: The fingers go stiff and draw together by themselves.
        rate: 0.04
        region: arms
        phrases: [tetany, hands seized up, trousseau sign]
  eyes_forced_upward:
    name: Oculogyric crisis
    lay: Eyes stuck looking up while awake
    ask: Do your eyes get stuck looking up while you are awake?
    help: You cannot bring them down for minutes or more.
    rate: 0.0002
    region: eyes
    phrases: [oculogyric, eyes stuck upwards, eyes locked upward]
  fear_of_water:
    name: Hydrophobia
    lay: Throat spasms on trying to drink
    ask: Does your throat go into spasm when you try to drink?
    help: Even the sight of water or a draught may set it off.
    rate: 0.0001
    region: throat
    phrases: [fear of water, aerophobia, afraid to drink water]
  muscle_cramps:
    name: Muscle cramps
    lay: Cramp in the muscles
    ask: Do you get painful muscle cramps?
    help: A muscle knots hard for seconds or minutes, often in the calf.
    rate: 0.01
    region: legs
    combine: [cramp + muscle, cramp + leg, cramp + foot]
    phrases: [leg cramps, calf cramps, charley horse, foot cramps, cramp in leg, cramps in legs, hand cramps,
        muscles cramping]
    details:
      muscle_cramps_at_night:
        name: Nocturnal cramps
        lay: Cramps in bed at night
        ask: Do the cramps come in bed at night?
        help: The muscle knots up, and stretching eases it.
        rate: 0.25
        phrases: [night cramps, nocturnal leg cramps]
        cues: [at night, in bed, wake me]
  muscle_twitching:
    name: Fasciculation
    lay: Twitching muscles
    ask: Do your muscles twitch or flicker?
    help: You see or feel small jumps under the skin.
    rate: 0.003
    region: general
    phrases: [twitching, twitches, muscle twitch, muscles flicker, muscle jumping, myoclonus, muscle jerks]
  muscle_wasting:
    name: Muscle atrophy
    lay: Shrinking muscles
    ask: Have any of your muscles become visibly thinner?
    help: Compare the two sides, such as the pads below the thumbs.
    rate: 0.001
    region: general
    phrases: [muscle wasting, muscle loss, wasted muscles, losing muscle, thenar wasting, thenar atrophy,
        muscles wasting away]
  involuntary_movements:
    name: Involuntary movements
    lay: Writhing or jerky movements that cannot be controlled
    ask: Do you make writhing or jerky movements that you cannot control?
    help: They may look like fidgeting, twisting or pulling faces.
    rate: 0.0005
    region: general
    phrases: [chorea, dyskinesia, dystonia, writhing movements, jerky movements, uncontrolled movements,
        uncontrollable movements, grimacing movements, choreiform]
  tics:
    name: Tics
    lay: Repeated blinks, jerks or sounds (tics)
    ask: Do you make the same quick movement or sound over and over?
    help: For example blinking, shrugging or grunting, after an urge to do it.
    rate: 0.001
    phrases: [motor tic, vocal tic, facial tic, nervous tic, keeps blinking, repeated blinking, blurts out words]
  restless_legs:
    name: Restless legs
    lay: Urge to move the legs at rest
    ask: Do you get a strong urge to move your legs when resting?
    help: It is worst in the evening, and moving eases it.
    rate: 0.003
    region: legs
    applies: {min_age: 4}
    phrases: [urge to move legs, can't keep legs still, creepy crawly legs, jumpy legs, fidgety legs,
        crawling feeling in legs, legs are restless, need to move legs]
  small_handwriting:
    name: Micrographia
    lay: Handwriting getting smaller
    ask: Has your handwriting become smaller?
    help: The letters may shrink along the line.
    rate: 0.0003
    applies: {min_age: 25}
    region: arms
    phrases: [small handwriting, tiny handwriting, smaller handwriting, cramped handwriting, writing has got smaller,
        handwriting has become smaller]
  speech_slowly_worsening:
    name: Progressive speech change
    lay: Speech slowly getting quieter or less clear
    ask: Has your speech become quieter or less clear over months?
    help: People often ask {you|them} to repeat things.
    rate: 0.0007
    applies: {min_age: 5}
    phrases: [soft voice, quiet voice, voice getting softer, hypophonia, monotone voice, speech gradually worse,
        progressive dysarthria, progressively slurred speech, nasal speech, voice has become quieter,
        gradually slurring]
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
        forgets words, cognitive impairment, asks same question]
    details:
      memory_loss_progressive:
        name: Progressive memory decline
        lay: Memory getting worse over months
        ask: Has your memory been getting worse over months or years?
        help: Compare with a year ago, or ask someone close.
        rate: 0.15
        phrases: [increasingly forgetful, more and more forgetful, cognitive decline, memory getting worse,
            worsening memory, progressive memory loss]
        cues: [getting worse, progressive, gradual, worsening, over months, over years, declining]
      memory_loss_sudden:
        name: Acute amnesia
        lay: Sudden memory loss
        ask: Did you suddenly become unable to remember what just happened, in the past day or two?
        help: Ordinary forgetfulness, or a gap after heavy drinking, does not count.
        rate: 0.02
        flag: emergency
        simpler: Did your memory suddenly stop working?
        phrases: [suddenly can't remember anything, sudden amnesia, suddenly lost memory, can't form new memories,
            transient amnesia]
        cues: [sudden, suddenly, abrupt]
      memory_loss_affects_daily_life:
        name: Memory loss with functional impairment
        lay: Memory problems that affect daily life
        ask: Do memory problems cause trouble with bills, cooking, medicines or finding your way?
        help: You need help with things that you used to manage alone.
        rate: 0.1
        phrases: [gets lost in familiar places, getting lost, leaves stove on, leaves cooker on, forgets to pay bills,
            can't manage finances, forgets way home, found wandering, left the gas on]
        cues: [bills, stove, cooker, lost, daily tasks]
      memory_loss_repeating_questions:
        name: Repetitive questioning
        lay: Asking the same question again and again
        ask: Do you ask the same question again and again?
        help: The answer is forgotten within minutes.
        rate: 0.15
        phrases: [keeps asking the same question, repeats questions]
        cues: [repeating, same question]
      memory_loss_stepwise:
        name: Stepwise cognitive decline
        lay: Memory that worsens in sudden steps
        ask: Has your memory got worse in sudden steps?
        help: It stays level for a time, then drops again.
        rate: 0.03
        phrases: [stepwise decline, stepwise deterioration]
        cues: [stepwise, in steps]
  personality_change:
    name: Personality change
    lay: Change in personality or behaviour
    ask: Have people noticed a marked change in your personality or behaviour?
    help: For example becoming rude, careless or cold, when that is out of character.
    rate: 0.002
    region: mind
    applies: {min_age: 2}
    phrases: [behaviour change, behavioural changes, acting out of character, like a different person,
        acting strangely, personality has changed, odd behaviour, inappropriate behaviour, behaving oddly]
    details:
      loss_of_inhibition:
        name: Disinhibition
        lay: New rude or tactless behaviour
        ask: Have you begun to say or do rude things that are out of character?
        help: Others tend to notice this first.
        rate: 0.15
        region: mind
        applies: {min_age: 12}
        phrases: [disinhibited, socially inappropriate, lost his filter, lost her filter]
  sudden_sleep_attacks:
    name: Sleep attacks
    lay: Falling asleep suddenly in the day
    ask: Do you fall asleep suddenly, even while talking or eating?
    help: Sleep comes so strongly that you cannot fight it.
    rate: 0.0005
    applies: {min_age: 4}
    phrases: [fall asleep suddenly, fall asleep without warning, falls asleep mid conversation, irresistible sleep,
        fall asleep while eating]
  cataplexy:
    name: Cataplexy
    lay: Going weak with laughter or strong feelings
    ask: Do your muscles suddenly go weak when you laugh or feel strong emotion?
    help: The knees, jaw or head sag for a moment, but you stay awake.
    rate: 0.0001
    applies: {min_age: 4}
    phrases: [knees buckle when I laugh, go weak when laughing, collapse when laughing, jaw drops when laughing,
        go limp with emotion]
  sleep_paralysis:
    name: Sleep paralysis
    lay: Unable to move on waking or falling asleep
    ask: Are you ever briefly unable to move as you wake or fall asleep?
    help: It passes in a minute or two.
    rate: 0.004
    applies: {min_age: 5}
    phrases: [paralysed on waking, frozen when waking up]
  brain_zaps:
    name: Electric sensations in the head
    lay: Brief electric zaps in the head
    ask: Do you get brief electric zaps in your head?
    help: They last a second and may come when the eyes move.
    rate: 0.001
    applies: {min_age: 12}
    phrases: [brain zaps, head zaps, brain shivers]
  acting_out_dreams:
    name: Dream enactment
    lay: Acting out dreams
    ask: Do you shout, punch or kick while dreaming?
    help: Someone who sleeps nearby may have noticed.
    rate: 0.001
    applies: {min_age: 18}
    phrases: [acts out dreams, punches in sleep, thrashing in sleep, shouts in sleep, REM sleep behaviour,
        lashing out in sleep]
  symptoms_worse_in_heat:
    name: Uhthoff phenomenon
    lay: Nerve symptoms that worsen in heat
    ask: Do numbness, weakness or sight problems get worse when you are hot?
    help: For example after a hot bath or exercise. They ease as you cool down.
    rate: 0.001
    region: general
    applies: {min_age: 10}
    phrases: [uhthoff, uhthoff's, weaker in the heat, vision blurs after hot shower, numbness worse in heat,
        symptoms worse after hot bath, symptoms worse after hot shower]
  facial_pain:
    name: Facial pain
    lay: Pain or pressure in the face
    ask: Do you have pain or pressure in your face?
    help: Anywhere from the eyebrows to the chin.
    rate: 0.006
    applies: {min_age: 3}
    combine: [pain + face]
    phrases: [face hurts, face pain, pain in face, facial pressure, face ache, sore face, pressure in face,
        facial tenderness, face is tender, facial fullness, aching face]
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
            pressure around nose]
        cues: [cheeks, forehead, sinus, under eyes, around eyes, maxillary, cheekbones]
      facial_pain_one_sided:
        name: Unilateral facial pain
        lay: Pain on one side of the face
        ask: Is the pain on just one side of your face?
        help: It does not cross the middle of the face.
        rate: 0.35
        phrases: [one side of face hurts, left side of face hurts, right side of face hurts, one sided facial pain,
            pain in one cheek]
        cues: [one side, left side, right side, unilateral, left cheek, right cheek]
      facial_pain_worse_bending:
        name: Facial pain aggravated by bending
        lay: Face pain that is worse on bending forward
        ask: Is the face pain worse when you bend forward?
        help: For example when tying shoes.
        rate: 0.12
        phrases: [face hurts when I bend over, face throbs when leaning forward, sinus pressure when bending,
            cheeks hurt bending down, facial pain on stooping]
        cues: [bending, bend over, leaning forward, bend down, stooping]
      facial_pain_electric:
        name: Lancinating facial pain
        lay: Face pain like electric shocks
        ask: Does the face pain come in brief jolts, like electric shocks?
        help: Each jolt lasts from a second to two minutes.
        rate: 0.03
        phrases: [electric shocks in face, shooting pain in face, stabbing pain in face, jolts of pain in cheek,
            lightning pain in face]
        cues: [electric, shock, shooting, stabbing, jolts, lancinating, lightning]
      facial_pain_triggered_by_touch:
        name: Triggered facial pain
        lay: Face pain set off by light touch
        ask: Does light touch, brushing teeth or a breeze set off the face pain?
        help: Washing, shaving or talking may also do it.
        rate: 0.03
        phrases: [touching face sets off pain, shaving triggers pain, wind on face triggers pain,
            washing face triggers pain, facial trigger zone]
        cues: [light touch, brushing teeth, shaving, breeze, wind, washing face, talking, makeup]
