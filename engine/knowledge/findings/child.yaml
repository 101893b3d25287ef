region: general
findings:
  crying_excessively:
    name: Excessive crying
    lay: Baby or child crying much more than usual
    ask: Are you crying much more than usual?
    help: Long spells of crying that are hard to soothe.
    rate: 0.05
    applies: {max_age: 5}
    phrases: [inconsolable, inconsolable crying, crying inconsolably, baby wont stop crying, baby keeps crying,
        baby cries, baby is crying, crying nonstop, crying non stop, constant crying, crying for hours, cries for hours,
        crying more than usual, screaming, wont stop screaming, screaming fits, cant be soothed, cant be consoled,
        cant be comforted, hard to soothe, colicky baby, persistent crying, bouts of crying, won't stop crying,
        cannot be consoled, crying constantly, crying a lot, unconsolable, cannot console, cannot calm baby,
        cannot settle baby, nothing soothes, nothing settles him, nothing calms her, screams the house down, howling,
        wailing, bawling for hours, cries all night, cries all day, excessive crying, difficult to console,
        hard to settle, cannot comfort, hysterical crying, screaming head off, crying episodes, crying, infant colic,
        unsettled baby, baby will not settle, so colicky, cannot settle him, cannot settle her, has been inconsolable,
        cannot be soothed]
    details:
      crying_excessively_evenings:
        name: Evening crying
        lay: Crying mostly in the evenings
        ask: Does the crying come at about the same time each day?
        help: Most often in the late afternoon or evening.
        rate: 0.12
        phrases: [cries every evening, crying in the evening, screams every evening, witching hour,
            cries same time every day]
        cues: [evening, late afternoon, same time each day, same time every day, every night, after dinner, teatime,
            evenings, dusk, end of the day, from 6pm, suppertime]
      crying_excessively_high_pitched:
        name: Abnormal cry
        lay: Weak, moaning or high-pitched cry
        ask: Is the cry weak, moaning or oddly high-pitched?
        help: It sounds quite unlike the usual cry, not just louder.
        rate: 0.015
        flag: emergency
        simpler: Does the cry sound weak or very strange?
        phrases: [high pitched cry, weak cry, moaning cry, shrill cry, strange cry, high pitched scream,
            cry sounds different, feeble cry, piercing cry, cat like cry, whimpering weakly, unusual cry,
            squealing cry, cry does not sound like, cry does not sound right, cry is not normal, moaning not crying,
            weird cry, odd cry]
        cues: [high pitched, shrill, moaning, piercing, feeble, shrieking, whimper]
      drawing_up_legs:
        name: Drawing up the legs
        lay: Pulling the knees up when crying
        ask: Do you pull your knees up to your belly when crying?
        help: The child curls up as if in pain.
        rate: 0.12
        region: belly
        phrases: [draws up legs, draws legs up, pulls legs up, pulling knees to chest, draws knees up, pulls knees up,
            pulls up legs, drawing knees to chest, brings knees up, legs drawn up, knees to tummy, legs to tummy,
            legs to chest, tucks legs up, scrunches legs up, brings legs up, curls legs up, flexes legs to abdomen,
            pulling up knees, knees pulled up, screaming with flexion of hips]
        cues: [legs up, knees up, curls up]
  irritable_child:
    name: Irritable child
    lay: Child more fussy or clingy than usual
    ask: Are you more fussy or clingy than usual?
    help: Grumpy and hard to please, but calmer with a cuddle.
    rate: 0.12
    applies: {max_age: 8}
    phrases: [fussy, fussiness, clingy, grizzly, grizzling, whiny, whingy, cranky, crabby, unsettled, fractious,
        irritable baby, baby is irritable, wants to be held, whingey, whinging, whining, whiney, clingier, fussier,
        fussing, grouchy toddler, irritable child, irritable toddler, will not be put down, wants cuddles constantly,
        clinginess, crankier, crotchety, niggly baby, grumpy baby]
  poor_feeding:
    name: Poor feeding
    lay: Baby or toddler feeding less than usual
    ask: Are you feeding or drinking less than usual?
    help: Shorter feeds, or turning away from the breast, bottle or cup.
    rate: 0.07
    applies: {max_age: 4}
    phrases: [not feeding well, feeding less, feeding poorly, off feeds, off the bottle, reduced feeding,
        decreased feeding, taking less milk, not finishing bottles, not nursing well, difficulty feeding,
        trouble feeding, not feeding, refusing bottle, refusing feeds, wont feed, wont nurse, not interested in feeding,
        off milk, off the breast, refuses breast, refusing milk, refuses to nurse, refuses to feed,
        will not take bottle, will not latch, weak suck, poor suck, half usual feeds, half her bottle, shorter feeds,
        skipping feeds, missed feeds, sleeps through feeds, not waking for feeds, drinking less milk, barely feeding,
        hardly feeding, feeding is down, pushes bottle away, nursing less, breastfeeding less, feeding difficulties,
        reduced feeds, slow to feed, not sucking, half feeds, feeding badly, bad feeding, food refusal, feed refusal,
        feeding problems, not been feeding well, refusing bottles, refusal of feeding, poor suckling, weak suckling,
        poor sucking, refuses breastfeeding, reluctant to feed, takes less milk, sucking poorly,
        not taking milk as usual, not taking milk well, not feeding as usual, not feeding properly, not feeding enough,
        not feeding normally, not feeding as much, reluctant to suck, refuses the breast, has not been feeding well]
    details:
      not_feeding_at_all:
        name: Refusing all feeds
        lay: Taking no feeds or drinks at all
        ask: Have you refused all feeds and drinks for eight hours or more?
        help: For a baby under three months, say yes after two missed feeds in a row.
        rate: 0.025
        flag: emergency
        simpler: Have you stopped drinking completely?
        phrases: [not feeding at all, wont feed at all, refuses all fluids, wont drink anything, stopped feeding,
            unable to feed, too weak to feed, wont take any milk, refuses every feed, refusing all feeds,
            will not take any fluids, refuses to drink anything, unable to suck, unable to breastfeed or drink,
            not fed all day, not fed since, not take any bottle, not drunk anything, not drink a thing,
            refusing everything even water, refusing even water, too sleepy to feed, too tired to feed,
            refused last feeds, will not wake for feeds, nothing to drink all day, not had a drop to drink,
            not had any milk since, not had any milk all day, refuses every bottle]
        cues: [at all, completely, nothing at all, every feed, all feeds]
      sweaty_breathless_feeding:
        name: Breathless with feeds
        lay: Sweaty or breathless during feeds
        ask: Do you get sweaty or out of breath while feeding?
        help: The baby has to stop often to breathe or rest.
        rate: 0.03
        phrases: [sweats when feeding, sweating during feeds, breathless when feeding, tires during feeds,
            out of breath when feeding, diaphoresis with feeds, sweats with bottle, sweaty when nursing,
            pants while feeding, stops feeding to breathe, tires with feeding, exhausted by feeds,
            head sweats during feeds, tires during nursing, perspires during feeding, perspires during nursing,
            interrupted feeding, suck rest suck cycle, sweats during breastfeeding]
        cues: [sweaty, breathless, tires, out of breath, sweats, pants, exhausted, puffing]
  floppy:
    name: Hypotonia
    lay: Floppy like a rag doll
    ask: Have you gone floppy, like a rag doll?
    help: The head, arms and legs hang loose, even when picked up and awake.
    rate: 0.001
    flag: ambulance
    simpler: Is your body limp and floppy?
    applies: {max_age: 10}
    phrases: [floppy, gone floppy, floppy baby, went limp, gone limp, like a rag doll, limp and lifeless, hypotonic,
        limp body, baby is limp, floppiness, ragdoll, low tone, poor tone, low muscle tone, decreased tone,
        poor head control, head lag, cannot hold head up, like a wet noodle, baby lifeless, feels lifeless,
        limp in my arms, just flops, arms and legs dangle, baby has no strength, lifeless in my arms, he is lifeless,
        gone all limp, sleepy and limp, pale and limp, sick and limp, limp and dusky, limp and blue, limp and grey,
        limp and pale, carried in limp, limp in mothers arms, limp baby, limp infant, grey and barely moving,
        flaccid infant, flaccid baby, flaccid month old, flaccid week old]
  less_responsive_child:
    name: Reduced responsiveness in a child
    lay: Child not playing, smiling or responding as usual
    ask: Have you stopped playing, smiling or taking an interest in things?
    help: Say no if the child perks up between spells of fever.
    rate: 0.012
    flag: today
    simpler: Are you much quieter than usual, and not playing at all?
    applies: {max_age: 10}
    phrases: [listless, not smiling, not playing, wont play, less responsive, not interacting, no interest in toys,
        less active than usual, lethargic baby, baby is lethargic, not interested in playing, does not want to play,
        not interested in toys, will not smile, not engaging, less playful, less interactive, less active,
        just wants to lie, lying around all day, unusually quiet, very subdued, not making eye contact today,
        lethargic child, lethargic toddler, decreased activity, stopped playing, not interested in surroundings,
        he is just lying there, she is just lying there, child just lies there, baby just lies there]
  bulging_fontanelle:
    name: Bulging fontanelle
    lay: Bulging soft spot on the head
    ask: Is the soft spot on top of your head bulging?
    help: Check when the baby is calm and held upright.
    rate: 0.0006
    flag: emergency
    simpler: Is the soft spot on your head pushing out?
    applies: {max_age: 2}
    region: head
    phrases: [bulging soft spot, soft spot is bulging, swollen soft spot, bulging fontanel, tense fontanelle,
        full fontanelle, soft spot sticking out, soft spot raised, soft spot puffed out, soft spot tense,
        fontanelle protruding, soft spot pushing out, top of head is bulging, soft part of head is bulging]
    combine: [soft_spot + sticking_up, soft_spot + hard, soft_spot + high]
  sunken_fontanelle:
    name: Sunken fontanelle
    lay: Sunken soft spot on the head
    ask: Is the soft spot on top of your head sunken?
    help: It dips in more than usual.
    rate: 0.003
    applies: {max_age: 2}
    region: head
    phrases: [sunken soft spot, soft spot is sunken, sunken fontanel, depressed fontanelle, soft spot dips in,
        soft spot dipped, soft spot caved in, soft spot hollow, soft spot dented, soft spot depressed]
  grunting:
    name: Expiratory grunting
    lay: Grunting with every breath
    ask: Do you grunt with every breath out?
    help: Grunts while pooing or stirring in sleep do not count.
    rate: 0.0008
    flag: ambulance
    simpler: Does each breath end with a grunt?
    first_aid: breathing
    applies: {max_age: 6}
    region: chest
    phrases: [grunting, grunting breaths, grunts when breathing, grunting noise when breathing, grunting respirations,
        grunts with each breath, expiratory grunt, grunty breathing, grunts breathing out, breathing with a grunt,
        grunt after every breath, grunty noises]
  chest_indrawing:
    name: Chest recession
    lay: Skin sucking in under the ribs with each breath
    ask: Does the skin suck in under or between your ribs with each breath?
    help: Lift the clothes and watch the chest and the base of the neck.
    rate: 0.002
    flag: emergency
    simpler: Does your chest pull in hard with each breath?
    first_aid: breathing
    applies: {max_age: 12}
    region: chest
    phrases: [retractions, intercostal recession, subcostal recession, indrawing, chest indrawing, ribs sucking in,
        chest sucking in, sucking in at the ribs, chest pulling in, ribs pulling in, tummy sucking in, tracheal tug,
        chest caving in, belly breathing, recessions, sternal recession, suprasternal recession,
        skin pulling between ribs, skin sucks between ribs, sucking under ribs, tugging under ribs,
        tugging at throat when breathing, ribs show when breathing, see saw breathing, abdominal breathing,
        chest sinks with each breath, tummy pulls under ribs, skin goes in under ribs, going in under ribs,
        throat dipping in, chest sinking in, ribs going in with breath, ribs caving in, dipping between ribs,
        dent at the bottom of throat, throat sucks in with each breath, neck pulls in with each breath,
        intercostal retraction, subcostal retraction, chest retraction, suprasternal retraction, sternal retraction,
        rib retraction]
    combine: [suck + ribs, tug + ribs]
  nasal_flaring:
    name: Nasal flaring
    lay: Nostrils flaring with each breath
    ask: Do your nostrils widen with each breath?
    help: It shows that breathing is hard work.
    rate: 0.003
    applies: {max_age: 8}
    region: nose
    phrases: [nostrils flaring, flaring nostrils, nose flaring, flared nostrils, nostrils widen, alar flaring,
        nostrils open wide, nostrils going in and out, flaring of nares]
  poor_growth:
    name: Faltering growth
    lay: Not growing or gaining weight as expected
    ask: Are you growing or gaining weight too slowly?
    help: The line on the growth chart is flat or falling.
    rate: 0.008
    applies: {max_age: 18}
    phrases: [failure to thrive, not gaining weight, poor weight gain, not putting on weight, not growing,
        dropping centiles, falling off the growth chart, small for age, short stature, slow growth, poor growth,
        faltering growth, growth faltering, ftt, not thriving, stunted growth, growth delay, growth retardation,
        shortest in class, smaller than peers, crossing centiles, dropped percentiles, falling percentiles,
        below third percentile, weight has plateaued, slow weight gain, underweight for age, not back to birth weight,
        growth failure, stopped growing, fallen off growth curve, not gaining weight well, small for his age,
        small for her age, delayed growth, shorter than peers, below the third percentile, gaining slowly,
        gaining weight slowly, slow to gain, lack of growth, growth deficiency, small stature, weight faltering,
        failing to gain weight, shorter than classmates]
  salty_skin:
    name: Salty sweat
    lay: Skin that tastes very salty
    ask: Does your skin taste very salty?
    help: Parents may notice it when kissing a child.
    rate: 0.0005
    applies: {max_age: 30}
    phrases: [salty skin, tastes salty when kissed, salty sweat, baby tastes salty, salt crystals on skin]
  developmental_delay:
    name: Developmental delay
    lay: Late to sit, walk or talk
    ask: Are you later than other children to sit, walk or talk?
    help: Compare with children of the same age.
    rate: 0.015
    applies: {max_age: 12}
    phrases: [delayed milestones, missing milestones, not walking yet, not talking yet, speech delay, late talker,
        late walker, not sitting yet, behind other children, delayed development, late milestones, behind on milestones,
        not meeting milestones, not crawling yet, no words yet, not babbling, language delay, motor delay, slow to walk,
        slow to talk, late to walk, developmentally behind, global delay, walked late, behind other kids,
        behind his peers, delayed walking, late walking, delayed speech, learning difficulties, slow development,
        not started to walk, not started walking, not yet walking, psychomotor delay, developmental retardation,
        motor retardation, delayed gross motor skills, milestones not achieved, delay in head control, delayed sitting]
  toe_walking:
    name: Toe walking or waddling gait
    lay: Walking on tiptoe or with a waddle
    ask: Do you walk on tiptoe or with a waddle?
    help: It happens most of the time, not just in play.
    rate: 0.005
    region: legs
    applies: {min_age: 1, max_age: 16}
    phrases: [toe walking, walks on tiptoes, waddling gait, waddles, tiptoe walking, walks on tippy toes,
        walks like a duck, toe walker, tiptoeing]
  bowed_legs:
    name: Bowing of the legs
    lay: Bowed legs or knock knees
    ask: Are your legs bowed, or do your knees knock together?
    help: Look at the legs when standing straight.
    rate: 0.004
    region: legs
    phrases: [bow legs, bow legged, bandy legs, genu varum, genu valgum, knock kneed, bowlegged, legs curve outward,
        bowing of legs, knees knock together, tibial bowing]
  large_calves:
    name: Calf pseudohypertrophy
    lay: Unusually big calves in a child
    ask: Do your calves look unusually big?
    help: Both look bulky, though the legs are weak.
    rate: 0.001
    region: legs
    applies: {min_age: 1, max_age: 18}
    phrases: [calf hypertrophy, enlarged calves, bulky calves, calf pseudohypertrophy, pseudohypertrophy,
        oversized calves]
  spasm_clusters_baby:
    name: Clusters of infantile flexor spasms
    lay: Runs of sudden jerks or head nods in a baby
    ask: Do you have runs of sudden jerks or head nods?
    help: The baby folds forward or flings the arms out, many times in a row.
    rate: 0.0005
    applies: {max_age: 3}
    phrases: [salaam attacks, jackknife spasms, clusters of spasms, repeated head drops, clusters of jerks,
        head nodding spells, flexor spasms, repeated crunching forward, arms fling out in clusters]
  loss_of_skills:
    name: Developmental regression
    lay: Losing skills already learned
    ask: Have you lost skills that you had before?
    help: Such as words, walking or using the hands, over weeks or months.
    rate: 0.001
    flag: soon
    simpler: Have you stopped doing things that you had learned?
    applies: {max_age: 16}
    phrases: [regression, regressing, lost skills, losing milestones, lost words he had, lost words she had,
        going backwards in development, stopped using words, loss of milestones, stopped babbling, no longer says words,
        no longer crawls, losing language, losing skills, stopped saying words, psychomotor regression,
        psychomotor deterioration, regression of milestones]
  spitting_up:
    name: Posseting
    lay: Bringing up small amounts of milk
    ask: Do you bring up milk after feeds?
    help: Small amounts come up without effort.
    rate: 0.06
    applies: {max_age: 2}
    region: belly
    phrases: [spitting up, spit up, possetting, posset, brings up milk, milk comes back up, spits up after feeds,
        sicky baby, regurgitates milk, spitty baby, spills after feeds, brings up feeds, dribbles milk back,
        wet burps, happy spitter, regurgitates feeds, milk comes up, sicks up milk, spit ups,
        sicky burps after bottle, mouthful of milk after feeds, brings up a mouthful, bringing up milk,
        brings milk back up, milk dribbles out, little bits of sick after feeds]
  arching_with_feeds:
    name: Back arching with feeds
    lay: Arching or crying with feeds
    ask: Do you arch your back or cry during feeds?
    help: A baby pulls away or seems in pain during or just after milk.
    rate: 0.03
    region: belly
    applies: {max_age: 2}
    phrases: [arches back, arching back, cries after feeds, screams during feeds, fussy after feeding,
        arches during feeds, pulls off the breast crying, cries when feeding, squirms during feeds, back arching,
        fusses at the bottle, screams after bottle, stiffens when feeding]
  hungry_after_vomiting:
    name: Hunger after vomiting
    lay: Hungry again straight after being sick
    ask: Are you hungry again straight after being sick?
    help: The baby wants another feed at once.
    rate: 0.01
    region: belly
    applies: {max_age: 1}
    phrases: [hungry vomiter, wants to feed after vomiting, still hungry after vomiting, hungry straight afterwards,
        eager to feed after vomiting, wants to feed again, hungry right after vomiting, demands to be refed,
        ravenous after vomiting, feeds eagerly afterwards, roots for more, rooting for more,
        wants more straight after, wants another feed straight away, hungry again at once,
        hungry immediately afterwards, feeds hungrily afterwards]
  drooling:
    name: Drooling
    lay: Drooling or dribbling
    ask: Are you drooling more than usual?
    help: Spit runs out of the mouth.
    rate: 0.005
    region: mouth
    phrases: [drool, dribbling saliva, slobbering, excess saliva, hypersalivation, salivating, sialorrhoea, drooly,
        slobbery, ptyalism, saliva running, saliva pooling, too much saliva, spit running down chin,
        dribbling from mouth, increased salivation, soaking bibs, dribbling constantly, dribbling more than usual,
        baby dribbling, dribbling down chin, saliva running out, dribbling buckets, dribbling loads, very dribbly]
    details:
      drooling_cannot_swallow_saliva:
        name: Unable to swallow saliva
        lay: Drooling because spit cannot be swallowed
        ask: Are you drooling because you cannot swallow your own spit?
        help: Say no if you can still drink.
        rate: 0.02
        flag: ambulance
        simpler: Is it impossible to swallow, even spit?
        first_aid: breathing
        phrases: [cant swallow saliva, cant swallow spit, cant swallow own saliva, cant swallow own spit,
            spitting out saliva, not handling secretions, pooling secretions, cannot manage secretions,
            spitting into a cup, too painful to swallow spit, will not swallow saliva, spits rather than swallows,
            sitting with chin forward, chin pushed forward, drooling and cannot swallow, dribbling and cannot swallow,
            cannot swallow and drooling, cannot swallow and dribbling, dribbling and will not swallow,
            cannot get spit down, cannot get own spit down, cannot get saliva down, saliva runs out,
            expectorates saliva, spits out saliva, cannot handle secretions, sitting forward dribbling,
            sitting forward drooling, leaning forward and drooling, sitting forward and drooling]
        cues: [cant swallow, unable to swallow, will not swallow, too sore to swallow]
  teething_signs:
    name: Signs of tooth eruption
    asked_from: 0.25
    lay: Chewing on things, with a tooth coming through
    ask: Are you chewing on things, with a sore gum where a tooth is coming?
    help: The gum may look red, or show a white tip.
    rate: 0.06
    applies: {max_age: 3}
    region: mouth
    phrases: [teething, cutting a tooth, tooth coming through, teeth coming in, chewing on everything,
        gnawing on things, chewing fists, chewing hands, biting everything, rubbing gums, new tooth coming,
        cutting teeth, tooth erupting, tooth breaking through, tooth poking through, gnawing fists, chewing toys,
        gumming everything, molars coming through, chews fingers, gnawing on everything, fists in mouth,
        chomping on everything, gnawing his fingers]
  delayed_meconium:
    name: Delayed passage of meconium
    lay: No poo in the first two days of life
    ask: Did the first poo come more than two days after birth?
    help: The first poo is black and sticky.
    rate: 0.004
    region: mouth
    applies: {max_age: 10}
    phrases: [delayed meconium, failure to pass meconium, first poo was late, not passed meconium, no meconium,
        no poo since birth, late meconium, first stool on the third day, first stool after 48 hours,
        first stool on day 3, meconium after 48 hours]
  ear_pulling:
    name: Ear pulling
    lay: Pulling or rubbing an ear
    ask: Do you keep pulling or rubbing an ear?
    help: Young children do this when an ear hurts, and also when tired.
    rate: 0.025
    applies: {max_age: 5}
    region: ears
    phrases: [pulling at ear, pulling ear, tugging ear, tugging at ear, ear tugging, rubbing ear, grabbing ear,
        holding ear, pulling on ear, tugging on ear, batting at ear, yanking ear, clutching ear, poking ear,
        fiddling with ear, touching ear, digging in ear, swatting ear, pawing at ear, hitting ear, fingers in ear,
        bats at ear, bats at side of head, rubs ear]
  bedwetting:
    name: Nocturnal enuresis
    lay: Wetting the bed
    ask: Do you wet the bed?
    help: It matters most if the nights used to be dry.
    rate: 0.015
    applies: {min_age: 4, max_age: 18}
    region: pelvis
    phrases: [bedwetting, bed wetting, wets the bed, enuresis, wet at night, pees the bed, accidents at night,
        wet the bed, wet sheets in morning, not dry at night, wees the bed, wetting at night, night time wetting,
        wakes up wet]
  screaming_in_sleep:
    name: Sleep terror episodes
    lay: Screaming or walking while still asleep
    ask: Do you scream, thrash or walk about while still asleep?
    help: It is hard to wake or soothe the person. They forget it by morning.
    rate: 0.004
    region: mind
    applies: {min_age: 1}
    phrases: [screams in sleep, sleepwalking, sleep walking, sleepwalks, somnambulism, screams while asleep,
        sits up screaming, walks in sleep]
  soiling:
    name: Encopresis
    lay: Poo in the underwear
    ask: Do you leak poo into your underwear?
    help: This is after toilet training.
    rate: 0.005
    applies: {min_age: 3, max_age: 18}
    region: pelvis
    phrases: [soiling, soiled underwear, soiling pants, poo accidents, poop accidents, pooping in pants, skid marks,
        overflow soiling, poo in pants, poop in underwear, stool in underwear, smears in underwear, dirty underpants]
  stool_withholding:
    name: Retentive toileting behaviour
    lay: Holding poo in
    ask: Do you try to hold your poo in?
    help: A child may stiffen, hide or refuse the toilet.
    rate: 0.01
    region: belly
    applies: {min_age: 1, max_age: 14}
    phrases: [holds poo in, holding in poop, scared to poo, retentive posturing, withholding stool, refuses to poo,
        afraid to poop, crosses legs to hold poo, hides to avoid pooing, clenches to hold poo,
        crosses legs to avoid defecation, afraid to use the toilet]
  umbilical_redness:
    name: Periumbilical redness
    lay: Red or oozing skin around a baby's belly button
    ask: Is the skin around your belly button red, swollen or leaking pus?
    help: A little dried blood on the cord stump is normal.
    rate: 0.003
    flag: today
    simpler: Is the skin by the belly button red or oozing?
    applies: {max_age: 1}
    region: belly
    phrases: [red belly button, belly button is red, cord stump is red, smelly cord stump, pus from belly button,
        infected cord stump, umbilical discharge, redness around the umbilicus, cord stump oozing,
        weeping belly button, belly button smells, periumbilical erythema, cord is smelly, sticky cord stump,
        pus from cord]
  head_growing_fast:
    name: Rapid head growth
    lay: Head growing too fast
    ask: Is your head growing faster than expected?
    help: A nurse may have noticed this on the growth chart.
    rate: 0.001
    applies: {max_age: 3}
    region: head
    phrases: [head getting bigger, big head, macrocephaly, head circumference increasing, enlarging head, large head,
        head crossing centiles, head too big, increasing head size, head growing quickly, head size jumped]
  early_puberty:
    name: Precocious puberty
    lay: Puberty starting early
    ask: Did signs of puberty start very early?
    help: Before age eight in a girl, or nine in a boy.
    rate: 0.002
    applies: {max_age: 10}
    phrases: [early puberty, early breast development, early pubic hair, premature puberty, developing too early,
        precocious puberty, early breast buds, premature thelarche, premature adrenarche, puberty too early,
        premature pubarche, premature breast development]
  delayed_puberty:
    name: Delayed puberty
    lay: Puberty starting late
    ask: Is puberty late to start?
    help: No signs by age 13 in a girl, or 14 in a boy.
    rate: 0.003
    applies: {min_age: 12, max_age: 20}
    phrases: [late puberty, not started puberty, no signs of puberty, hasnt hit puberty, late developer,
        no breast development, no pubic hair yet, voice has not broken, puberty has not begun,
        absent secondary sexual characteristics, pubertal delay, delayed menarche]
  baby_stopped_breathing_episode:
    name: Infant apnoea
    lay: Baby stopped breathing for a while
    ask: Did you stop breathing for 20 seconds, or go blue or limp in a pause?
    help: Pauses of a few seconds, with normal colour, are common in young babies.
    rate: 0.0008
    flag: ambulance
    simpler: Did your breathing stop for a long moment?
    first_aid: cpr
    applies: {max_age: 2}
    region: chest
    phrases: [baby stopped breathing, apnoeic episode, apneic episode, apnoeic spells, brue, alte,
        long pauses in breathing, baby went blue and limp, baby pauses breathing, baby forgets to breathe, apnoeas,
        stopped breathing for seconds, episodes of apnea, newborn stops breathing, baby quit breathing,
        baby gaps between breaths, newborn gaps between breaths, pauses in baby breathing, gaps in baby breathing,
        shake baby to breathe, baby was not breathing for a moment, long gaps between breaths,
        long pauses between breaths, quit breathing for seconds, stops breathing for seconds,
        keeps forgetting to breathe, baby keeps stopping breathing]
  well_between_symptoms:
    name: Well between episodes
    reassuring: true
    lay: Child happy and playing in between
    ask: Are you happy, alert and drinking well in between?
    help: The child plays or smiles as usual for part of the day.
    rate: 0.4
    applies: {max_age: 12}
    phrases: [fine in between, happy in between, still playing, playing normally, playful, happy and alert,
        acting normally, otherwise happy, well in himself, well in herself, content between, normal between episodes,
        running around as usual, still smiling, still playful, bright and alert, alert and playful, happy in himself,
        happy in herself, usual happy self, still running around, active and playful, playing happily,
        well between episodes, behaving normally, still cheerful, perks up after calpol, perks up after medicine,
        happy otherwise, fine between bouts, still active, smiling and playing]
