region: belly
findings:
  abdominal_pain:
    name: Abdominal pain
    lay: Belly pain
    ask: Do you have pain in your belly?
    help: Any ache, cramp or pain between the ribs and the groin.
    rate: 0.03
    combine: [pain + belly]
    phrases: [tummy ache, stomachache, stomach ache, bellyache, belly ache, abdo pain, abd pain,
        stomach is killing me, gut ache, stomach pain, tummy pain, sore tummy, sore stomach, sore belly,
        stomach hurts, tummy hurts, belly hurts, pain in stomach, pain in abdomen, pain in belly, pain in tummy,
        abdominal discomfort, stomach discomfort, gut pain, abdominal ache, poorly tummy, clutching stomach,
        holding tummy, tummyache, abdomen hurts, belly discomfort, guts hurt, belly is in knots, holding belly,
        clutches belly, grabbing belly, belly giving me grief, belly is murder, crook in the guts, collywobbles,
        ouchie tummy, owie in tummy, gastralgia, pain in midsection, pain in midriff, complains of tummy,
        tummy is bothering, stabbing in belly, gutache, pain in side of belly, pain in right side of belly,
        pain in left side of belly, horrible feeling in my stomach, bowel pain, abdominal distress]
    details:
      abdominal_pain_severe:
        name: Severe abdominal pain
        lay: Belly pain too bad to do anything
        ask: Is the belly pain so bad that you cannot do anything else?
        help: It stops normal walking, talking or sleep. Say no if it is bearable or passes in moments.
        rate: 0.02
        flag: emergency
        simpler: Is the belly pain very, very bad?
        phrases: [severe stomach pain, excruciating abdominal pain, agonising stomach pain, unbearable stomach pain,
            severe belly pain, worst stomach pain ever, severe tummy pain, severe abdo pain, acute abdomen,
            doubled up with belly pain, screaming with belly pain, crying with belly pain,
            rolling around with belly pain, doubled over cannot straighten, doubled over with belly pain,
            pop in belly and cannot move, something went pop in belly, something burst in belly, doubled over in agony]
        cues: [severe, excruciating, agonising, agonizing, unbearable, agony, worst ever, doubled over, 10/10, 9/10,
            8/10, screaming in pain, writhing, doubled up, bent double, curled up in a ball, crippling,
            can't stand up straight, worst of my life, out of proportion, fetal position, can't straighten up,
            rolling on floor, screaming with, screaming from, cannot move for the pain, crying with pain]
      abdominal_pain_upper_middle:
        name: Epigastric pain
        asked_from: 3
        lay: Pain in the upper middle of the belly
        ask: Is the belly pain high up, in the middle?
        help: Between the belly button and the bottom of the breastbone.
        rate: 0.15
        combine: [pain + epigastrium]
        phrases: [upper abdominal pain, upper stomach pain, upper belly pain, pain in pit of stomach,
            epigastric discomfort, pain in upper abdomen, pain at top of stomach, epigastric tenderness,
            pain below breastbone, upper tummy pain, midepigastric pain, pain in solar plexus, epigastralgia,
            subxiphoid pain, pain above navel, epigastric distress, upper belly ache, pain between ribs and navel]
        cues: [upper, epigastric, epigastrium, top, high up, upper middle, below breastbone, under breastbone,
            above belly button, above navel, pit, solar plexus, subxiphoid, xiphoid, where ribs meet, between ribs,
            upper central, upper half, just under sternum, supraumbilical]
      abdominal_pain_right_upper:
        name: Right upper quadrant pain
        asked_from: 3
        lay: Belly pain under the right ribs
        ask: Is the belly pain under your right ribs?
        help: High up on the right side of the belly.
        rate: 0.04
        combine: [pain + right + upper + belly]
        phrases: [ruq pain, right upper abdominal pain, pain under right ribs, pain under right rib cage,
            upper right abdominal pain, liver pain, gallbladder pain, right hypochondrial pain, ruq tenderness,
            pain below right ribs, upper right stomach pain, right subcostal pain, pain over liver,
            pain under ribs on right, pain under right costal margin, right upper quadrant pain,
            right upper quadrant discomfort, ache under right ribs, biliary pain, pain right side under ribs,
            pain in right hypochondrium, heaviness under right costal margin, heaviness in right hypochondrium,
            subcostal pain on right, tender right hypochondrium, pressure over right hypochondrium,
            right upper quadrant heaviness, right upper quadrant fullness, dragging in right hypochondrium,
            fullness in right hypochondrium, right hypochondrium discomfort]
        cues: [right upper, upper right, ruq, under right ribs, top right, right upper quadrant, right hypochondrium,
            below right ribs, right subcostal, under ribs on right, right costal margin, over liver,
            right side under ribs, high on right, up on right, right rib margin, hepatic area, liver area]
      abdominal_pain_left_upper:
        name: Left upper quadrant pain
        asked_from: 3
        lay: Belly pain under the left ribs
        ask: Is the belly pain under your left ribs?
        help: High up on the left side of the belly.
        rate: 0.04
        combine: [pain + left + upper + belly]
        phrases: [luq pain, left upper abdominal pain, pain under left ribs, upper left abdominal pain, spleen pain,
            pain below left ribs, pain under left rib cage, left subcostal pain, left hypochondrial pain,
            pain under ribs on left, pain over spleen, left upper quadrant pain, luq tenderness,
            pain left side under ribs, pain in left hypochondrium, heaviness under left costal margin,
            pain under left costal margin, dragging in left hypochondrium, fullness in left hypochondrium,
            fullness in left upper quadrant, dragging under left ribs, heaviness under left ribs,
            fullness under left ribs, dragging in left upper abdomen, left upper quadrant fullness,
            left upper quadrant heaviness]
        cues: [left upper, upper left, luq, under left ribs, top left, left upper quadrant, below left ribs,
            left subcostal, left hypochondrium, under ribs on left, left costal margin, over spleen,
            left side under ribs, high on left, splenic area]
      abdominal_pain_central:
        name: Periumbilical pain
        asked_from: 3
        lay: Pain around the belly button
        ask: Is the belly pain around your belly button?
        help: In the very middle of the belly.
        rate: 0.2
        combine: [pain + navel]
        phrases: [central abdominal pain, pain around navel, pain near belly button, umbilical pain,
            mid abdominal pain, belly button pain, pain in middle of stomach, paraumbilical pain, midabdominal pain,
            points to navel, midabdominal ache]
        cues: [around belly button, near belly button, around navel, periumbilical, central, middle, centre, center,
            umbilicus, paraumbilical, midabdomen, by navel, behind navel, at navel, mid abdomen, navel]
      abdominal_pain_lower:
        name: Lower abdominal pain
        asked_from: 2
        lay: Pain low in the belly
        ask: Is the belly pain low down, below your belly button?
        help: Anywhere between the belly button and the groin.
        rate: 0.25
        combine: [pain + pelvis, pain + lower + belly]
        phrases: [pelvic pain, lower belly pain, lower stomach pain, lower tummy pain, pain in lower abdomen,
            pain in pelvis, low abdominal pain, lower abdo pain, pelvic ache, pelvic discomfort,
            lower abdominal discomfort, pain below belly button, pelvic cramps, pain under navel, infraumbilical pain,
            pain low down in belly, pain at bottom of belly, pain along bikini line, pain below waistband]
        cues: [lower, low down, low, below belly button, below navel, bottom of, pelvic, pelvis, infraumbilical,
            bikini line, lower half, lower quadrants, under waistband, down low, below belt]
        details:
          abdominal_pain_right_lower:
            name: Right lower quadrant pain
            asked_from: 2
            lay: Pain low on the right of the belly
            ask: Is the belly pain low down on the right?
            help: Between the belly button and the right hip bone.
            rate: 0.1
            combine: [pain + right + lower + belly]
            phrases: [rlq pain, rif pain, right iliac fossa pain, right lower abdominal pain,
                lower right abdominal pain, lower right stomach pain, right sided pelvic pain,
                pain in lower right side, appendix pain, rlq tenderness, lower right belly pain,
                right lower quadrant pain, right iliac pain, pain in right pelvis, pain near appendix,
                pain low on right side, right adnexal pain, right ovary pain, pain bottom right of belly,
                rif tenderness, stabbing low on the right, pain way down on the right, pain low down on the right,
                cramps low on the right, right lower quadrant colic, right iliac fossa colic]
            cues: [right, lower right, right lower, rlq, rif, bottom right, right iliac fossa, right lower quadrant,
                low on right, down on right, near right hip, above right hip, right iliac, right groin, near appendix,
                mcburney]
          abdominal_pain_left_lower:
            name: Left lower quadrant pain
            asked_from: 3
            lay: Pain low on the left of the belly
            ask: Is the belly pain low down on the left?
            help: Between the belly button and the left hip bone.
            rate: 0.12
            combine: [pain + left + lower + belly]
            phrases: [llq pain, lif pain, left iliac fossa pain, left lower abdominal pain, lower left abdominal pain,
                lower left stomach pain, left sided pelvic pain, pain in lower left side, llq tenderness,
                lower left belly pain, left lower quadrant pain, left iliac pain, pain in left pelvis,
                pain low on left side, left adnexal pain, left ovary pain, pain bottom left of belly, lif tenderness,
                stabbing low on the left, pain way down on the left, pain low down on the left, cramps low on the left]
            cues: [left, lower left, left lower, llq, lif, bottom left, left iliac fossa, left lower quadrant,
                low on left, down on left, near left hip, above left hip, left iliac, left groin]
          abdominal_pain_lower_middle:
            name: Suprapubic pain
            asked_from: 3
            lay: Pain low in the middle of the belly
            ask: Is the belly pain low down in the middle?
            help: Just above the pubic bone, where the bladder or womb is.
            rate: 0.3
            combine: [pain + bladder]
            phrases: [bladder pain, suprapubic discomfort, suprapubic tenderness, pain above pubic bone,
                pain over bladder, womb pain, uterine pain, bladder hurts, hypogastric pain, bladder spasms,
                suprapubic ache, pain behind pubic bone, uterine cramps, pain in uterus, pain in hypogastrium,
                cramps like period pain, period like cramps, suprapubic heaviness]
            cues: [suprapubic, above pubic bone, over bladder, lower middle, midline, womb, hypogastric, hypogastrium,
                behind pubic bone, bladder, uterus, above pubis, low in middle, lower central]
          abdominal_pain_lower_one_side:
            name: Unilateral pelvic pain
            asked_from: 3
            lay: Low belly pain on one side only
            ask: Is the low belly pain on one side only?
            help: Clearly on the left or the right, not across the middle.
            rate: 0.2
            phrases: [one sided pelvic pain, ovary pain, ovarian pain, adnexal pain, iliac fossa pain,
                pain on one side of pelvis, ovary hurts, pain near ovary, unilateral pelvic pain, twinge in ovary,
                pain on one side and spotting, spotting and pain on one side, pregnant and pain on one side,
                sharp pain one side with spotting, stabbing low on one side, pain low on one side,
                pregnant with stabbing pain on one side, pregnant with sharp pain on one side]
            cues: [one side, one sided, unilateral, to one side, ovary, adnexal, only one side, off to the side]
      abdominal_pain_all_over:
        name: Generalised abdominal pain
        asked_from: 3
        lay: Pain all over the belly
        ask: Is the pain all over your belly?
        help: It is hard to point to one place.
        rate: 0.2
        phrases: [diffuse abdominal pain, generalized abdominal pain, whole stomach hurts, whole belly hurts,
            stomach hurts all over, diffuse abdominal tenderness]
        cues: [all over, everywhere, diffuse, generalised, generalized, whole, entire, can't pinpoint,
            poorly localised, all quadrants, across whole, not in one spot, all around, nonlocalized]
      abdominal_pain_cramping:
        name: Colicky abdominal pain
        lay: Belly pain that cramps or comes in waves
        ask: Does the belly pain cramp or come in waves?
        help: It builds up, eases off, then builds again.
        rate: 0.2
        combine: [cramp + belly, spasm + belly]
        phrases: [stomach cramps, abdominal cramping, abdominal cramps, tummy cramps, belly cramps, stomach cramping,
            gut cramps, stomach spasms, griping pain, abdo cramps, cramps in stomach, belly gripes, intestinal colic,
            abdominal colic, belly is twisting, gripey tummy, colicky belly]
        cues: [crampy, cramping, cramps, colicky, in waves, comes and goes, griping, intermittent, spasms, on and off,
            gripey, gripping, clenching, wavelike, waxing and waning, waxes and wanes, spasmodic, in bursts,
            in surges, builds then eases, like contractions, paroxysmal, squeezing]
      abdominal_pain_burning:
        name: Burning abdominal pain
        asked_from: 3
        lay: Burning or gnawing belly pain
        ask: Does the belly pain burn or gnaw?
        help: It feels hot and raw, or like strong hunger.
        rate: 0.06
        combine: [burning + belly]
        phrases: [burning in stomach, stomach burns, gnawing stomach pain, epigastric burning, stomach is on fire,
            burning stomach pain, gnawing in belly, fire in belly, gnawing in epigastrium]
        cues: [burning, gnawing, burns, on fire, acidic, searing, raw, like acid, fiery, eating away, like a hot coal]
      abdominal_pain_constant:
        name: Constant abdominal pain
        lay: Belly pain that does not let up
        ask: Is the belly pain there all the time?
        help: It stays for hours without a break.
        rate: 0.2
        phrases: [constant stomach pain, steady abdominal pain, continuous abdominal pain, unrelenting abdominal pain,
            constant belly pain]
        cues: [constant, steady, continuous, all the time, does not let up, nonstop, unrelenting, won't go away,
            unremitting, relentless, never stops, never goes away, never lets up, hasn't eased, no let up, persistent,
            day and night, always there, not going away, unabating, sustained]
      abdominal_pain_sudden:
        name: Sudden abdominal pain
        lay: Belly pain that came on all at once
        ask: Did the belly pain come on all at once?
        help: It went from nothing to its worst within a few minutes.
        rate: 0.05
        phrases: [sudden stomach pain, sudden onset abdominal pain, abrupt abdominal pain, sudden belly pain,
            sudden tummy pain]
        cues: [sudden, suddenly, abrupt, out of nowhere, all at once, out of the blue, instantly, in seconds,
            within minutes, without warning, hit me, like a bolt, acute onset, came on fast, from nowhere]
      abdominal_pain_moved_to_right_lower:
        name: Pain migrating to the right lower quadrant
        asked_from: 3
        lay: Belly pain that moved to the lower right
        ask: Did the belly pain start in the middle, then move low down on the right?
        help: The move usually takes from a few hours to a day.
        rate: 0.005
        phrases: [pain moved to lower right, pain migrated to rlq, migratory right iliac fossa pain,
            pain shifted to lower right, pain moved to right lower quadrant, pain moved down to right side,
            pain travelled to lower right, pain settled in right lower quadrant,
            pain migrated to right lower quadrant, pain moved to right iliac fossa,
            pain migrated to right iliac fossa, pain localised to rlq after migrating, migratory abdominal pain,
            settled in right iliac fossa, localised to right iliac fossa, shifted to right iliac fossa,
            settled in right lower quadrant, shifted to right lower quadrant]
        cues: [moved to lower right, moved to right, migrated to right, shifted to right, now in lower right,
            settled in lower right, localised to right, moved down to right, migrated to rif, moved to rlq,
            moved to rif, migrated to rlq, shifted to rlq, migrated to lower right, shifted to lower right,
            travelled to right, now on right, settled on right, ended up on right, moved over to right,
            gone to lower right]
        kind_of: abdominal_pain_right_lower
      abdominal_pain_to_back:
        name: Abdominal pain radiating to the back
        asked_from: 3
        lay: Belly pain that goes through to the back
        ask: Does the belly pain go through to your back?
        help: It feels like one pain that bores through or wraps around.
        rate: 0.04
        phrases: [stomach pain radiating to back, stomach pain going to back, epigastric pain radiating to back,
            belly pain spreading to back, stomach pain through to back, pain under ribs through to back,
            pain under ribs straight through to back, boring through to my back]
        cues: [to back, through to back, into back, radiates to back, around to back, boring, like a belt,
            straight through to back, bores into back, wraps around to back, round to back, band like,
            penetrates to back, through to spine, felt in back too, radiates posteriorly, to mid back,
            penetrates posterior, radiates posterior, bores through, through to the spine, band like radiation]
      abdominal_pain_to_shoulder:
        name: Abdominal pain radiating to the shoulder
        asked_from: 3
        lay: Belly pain that spreads to a shoulder
        ask: Does the belly pain spread to your shoulder or shoulder blade?
        help: It is most often the right one.
        rate: 0.01
        phrases: [stomach pain radiating to shoulder, pain radiating to right scapula,
            pain radiating to right shoulder blade, belly pain going to shoulder, pain spreads to right shoulder blade]
        cues: [to shoulder, to right shoulder, to shoulder blade, to scapula, into shoulder, to right shoulder blade,
            to left shoulder, up to shoulder, radiates to shoulder, between shoulder blades,
            under right shoulder blade, subscapular, infrascapular, round to shoulder blade, to right scapula]
      abdominal_pain_after_meals:
        name: Postprandial abdominal pain
        lay: Belly pain after eating
        ask: Does the belly pain come on or get worse after eating?
        help: Within an hour or two of a meal.
        rate: 0.12
        phrases: [stomach hurts after eating, postprandial pain, stomach pain after meals, stomach ache after eating,
            tummy ache after food, eating makes belly hurt, belly hurts when i eat, post prandial pain,
            food brings on belly pain, sitophobia, intestinal angina, food fear]
        cues: [after eating, after meals, after food, when i eat, postprandial, worse with food, after dinner,
            after lunch, worse if eats, worse after eating, worse with eating, spicy, after i eat, after breakfast,
            after supper, post prandial, eating makes it worse, food makes it worse, with meals, triggered by food,
            hour after eating, soon after eating, after big meal, after tea, afraid to eat, related to meals,
            following ingestion of food]
      abdominal_pain_after_fatty_food:
        name: Abdominal pain after fatty food
        lay: Belly pain after fatty food
        ask: Does fatty or rich food bring on the belly pain?
        help: Such as fried food, cream, pizza or a big meal.
        rate: 0.03
        phrases: [pain after fatty food, pain after greasy food, fatty food intolerance, pain after fried food,
            pain after fatty meal, pain after rich food, pain after oily food, can't tolerate fatty food,
            fat intolerance]
        cues: [fatty food, fatty meal, greasy food, greasy meal, fried food, rich meal, heavy meal, fast food,
            rich food, fatty, greasy, fried, oily food, fish and chips, fry up, cheeseburger, burger, pizza,
            fried chicken, high fat, creamy food]
      abdominal_pain_empty_stomach:
        name: Fasting abdominal pain
        asked_from: 3
        lay: Belly pain on an empty stomach
        ask: Is the belly pain worse when your stomach is empty?
        help: It comes between meals or when hungry.
        rate: 0.03
        phrases: [hunger pains, pain on empty stomach, stomach hurts when hungry, pain between meals,
            pain when stomach is empty, pain before meals, pain when hungry]
        cues: [empty stomach, when hungry, between meals, before meals, fasting, skip meals, if i don't eat,
            haven't eaten, miss a meal, before eating, before breakfast, several hours after meals, long gaps,
            not eaten, have not eaten]
      abdominal_pain_eased_by_food_or_antacid:
        name: Abdominal pain relieved by food or antacid
        asked_from: 3
        lay: Belly pain eased by food or antacids
        ask: Does food, milk or an antacid ease the belly pain?
        help: Antacids are chalky tablets or liquids for indigestion.
        rate: 0.04
        phrases: [pain relieved by eating, stomach pain relieved by antacids, pain better after eating,
            eating eases pain, milk eases pain, food settles the pain, eating relieves pain, antacids relieve pain,
            pain goes away when i eat]
        cues: [better after eating, relieved by food, relieved by eating, antacids help, relieved by antacids,
            better with food, eating helps, tums help, gaviscon helps, milk helps, better with milk, better when eating,
            better with antacid, alleviating factors include eating, eased by antacids, improves with eating,
            goes away when i eat, food helps, snack helps, settles with food, better with tums, better with gaviscon,
            better with rennies, rennies help, better with omeprazole, maalox helps, mylanta helps,
            responds to antacids, better with ppi]
      abdominal_pain_eased_by_stool:
        name: Abdominal pain relieved by defecation
        lay: Belly pain eased by a poo
        ask: Does the belly pain ease after a poo or passing wind?
        help: It gets better, at least for a while.
        rate: 0.1
        phrases: [pain relieved by defecation, pain better after bowel movement, pain goes after pooping,
            pain eases after poo, pain relieved by opening bowels, pooing relieves pain,
            pain settles after opening bowels, feel better after a poo, cramps settle after poo,
            cramps ease after poo, cramps better after bowel movement, relieved by evacuation,
            cramps relieved by opening bowels, cramps ease after a poo, cramps better after opening bowels]
        cues: [better after poo, better after pooping, after bowel movement, relieved by defecation,
            relieved by passing gas, better after toilet, opening bowels, passing wind helps,
            relieved by bowel movement, better with stool, goes away after poo, settles after poo, pooing helps,
            better once i go, better after going to bathroom, better after the loo, better after opening bowels,
            better after number two, better when i poo, related to defecation, better after passing motion,
            better once opens bowel, better opening bowel]
      abdominal_pain_worse_movement:
        name: Abdominal pain worse with movement
        lay: Belly pain that is worse on moving
        ask: Does moving, coughing or a bump make the belly pain much worse?
        help: Lying very still is the only way to be comfortable.
        rate: 0.06
        phrases: [stomach hurts to move, stomach hurts when walking, pain over speed bumps, belly hurts when coughing,
            tummy hurts when jumping, belly hurts going over bumps, every bump in the road hurts,
            walks bent over holding belly, bumps in the road hurt, pain on jarring]
        cues: [worse with movement, when moving, hurts to move, when walking, when coughing, bumps, jumping,
            lying still, hurts to walk, any movement, moving makes it worse, worse when coughing, worse on walking,
            jolts, car ride, potholes, hopping, have to lie still, lies motionless, reluctant to move, jarring,
            car journey, jolting, worse with coughing]
      abdominal_pain_better_leaning_forward:
        name: Abdominal pain relieved by leaning forward
        asked_from: 3
        lay: Belly pain eased by leaning forward
        ask: Does sitting up and leaning forward ease the belly pain?
        help: Lying flat makes it worse.
        rate: 0.02
        phrases: [stomach pain better leaning forward, belly pain better sitting forward,
            stomach pain worse lying flat, abdominal pain eased by sitting up,
            epigastric pain relieved by sitting forward, only leaning forward helps]
        cues: [leaning forward, sitting forward, lean forward, worse lying flat, hunched over, bending forward helps,
            better bending forward, better sitting up, better curled up, knees to chest, worse supine,
            worse lying on back, leaning over helps, trunk flexed, knee chest position, stooping forward,
            worse when lying supine, curled up, curling up, fetal position, drawing knees up]
      abdominal_pain_at_night:
        name: Nocturnal abdominal pain
        lay: Belly pain that breaks sleep
        ask: Does the belly pain wake {you|them} at night?
        help: It is bad enough to break sleep.
        rate: 0.08
        phrases: [stomach pain at night, woken by stomach pain, stomach pain wakes me, night time stomach pain,
            tummy ache at night]
        cues: [at night, wakes me, woke me, nocturnal, wakes from sleep, middle of night, wakes me up, keeps me awake,
            early hours, awakens, disturbs sleep, woken from sleep, keeps me up, small hours]
      abdominal_pain_recurrent:
        name: Recurrent abdominal pain
        lay: Belly pain that keeps coming back
        ask: Has this same belly pain kept coming back over weeks or months?
        help: There are separate bouts, with better days between.
        rate: 0.15
        phrases: [chronic abdominal pain, recurring stomach pain, frequent stomach aches, episodes of abdominal pain,
            keep getting stomach aches, bouts of belly pain, attacks of belly pain, belly pain keeps returning]
        cues: [recurrent, recurring, keeps coming back, for months, for years, similar episodes, had it before,
            chronic, previous episodes, bouts, attacks, happened before, prior episodes, every few weeks, flares,
            flare ups, episodic, not the first time, several episodes]
      abdominal_pain_tender:
        name: Abdominal tenderness
        lay: A belly that hurts when pressed
        ask: Does it hurt more when you press on your belly?
        help: Press gently with flat fingers where it is sore.
        rate: 0.2
        combine: [tender + belly]
        phrases: [tender abdomen, tender belly, tender stomach, stomach is tender, stomach hurts to touch,
            belly sore to touch, abdomen is tender, tender tummy, belly hurts when pressed, hurts to press on belly,
            won't let me touch belly, can't bear belly touched, belly sensitive to touch, belly tender to palpation]
        cues: [tender, to touch, when pressed, when i press, on palpation, when i push, tenderness, to press,
            if i press, pressing on it, pushing on it, when touched, poke, prod, to palpation]
      abdominal_pain_dull:
        name: Dull abdominal ache
        asked_from: 3
        lay: A dull ache in the belly
        ask: Is the belly pain a dull ache?
        help: It nags or drags, and is not sharp.
        rate: 0.25
        phrases: [dull stomach ache]
        cues: [dull, nagging, dragging, low grade ache, heavy ache, niggling, grumbling]
      abdominal_pain_sharp:
        name: Sharp abdominal pain
        asked_from: 3
        lay: Sharp or stabbing belly pain
        ask: Is the belly pain sharp or stabbing?
        help: It feels like a knife or a stitch.
        rate: 0.2
        phrases: [stabbing stomach pain]
        cues: [sharp, stabbing, knife like, like a knife, piercing, jabbing, like being stabbed, lancinating]
      abdominal_pain_on_tensing:
        name: Abdominal wall pain on tensing
        asked_from: 3
        lay: Belly pain on tensing the muscles
        ask: Is the pain worse when you tense your belly muscles?
        help: Such as when you sit up from lying flat.
        rate: 0.05
        phrases: [carnett sign]
        cues: [sit ups, twisting, crunches, tense muscles, sitting up from lying, lifting head, using abs,
            when tensing, tensing muscles]
      abdominal_pain_eased_by_wind:
        name: Abdominal pain relieved by flatus
        lay: Belly pain eased by passing wind
        ask: Does the pain ease when you pass wind or burp?
        help: The relief comes straight away.
        rate: 0.1
        phrases: [better after passing gas, pain relieved by flatus, farting relieves pain]
        cues: [passing wind, passing gas, farting, burping, breaking wind, relieved by flatus, belching helps,
            after a fart]
      abdominal_pain_during_exercise:
        region: belly
        name: Exercise-related abdominal pain
        lay: Pain in the side only while exercising
        ask: Does the pain come only while you exercise, and go within minutes of stopping?
        help: Runners call this a stitch.
        rate: 0.01
        phrases: [side stitch, stitch in my side, stitch when running, stitch when exercising, runner's stitch,
            side cramp when running]
        cues: [when running, while running, when i run, while jogging, during exercise, when cycling, when swimming,
            during sport]
  rigid_abdomen:
    name: Abdominal rigidity
    lay: A rock-hard belly, too sore to touch
    ask: Is your belly hard like a board and too painful to touch?
    help: The muscles stay tight and cannot relax. Say no if it is just bloated.
    rate: 0.0002
    flag: ambulance
    simpler: Is the belly very hard and very sore to touch?
    phrases: [rigid abdomen, board like abdomen, abdomen is rigid, belly hard as a board, stomach hard as a board,
        rigid belly, boardlike rigidity, peritonitic, stomach is rigid, rock hard belly, belly hard as a rock,
        belly stiff as a board, board hard abdomen, abdominal rigidity, belly hard like wood, belly rock solid,
        belly hard and too sore to touch, belly is stiff and hard, belly hard and agony, belly is rock hard,
        belly is hard and very painful, belly is solid, belly gone solid, belly has gone hard and screams,
        belly hard and cannot bear touch, hard stiff belly, belly hard as wood, belly like wood, belly hard as a plank]
    combine: [rock_hard + belly]
  sick:
    kind: group
    name: Nausea or vomiting
    rate: 0.04
    details:
      nausea:
        name: Nausea
        asked_from: 3
        lay: Feeling sick, as if about to vomit
        ask: Do you feel sick, as if you might vomit?
        help: A queasy feeling in the stomach or throat.
        rate: 0.6
        phrases: [nauseous, nauseated, queasy, feel sick, feeling sick, sick to stomach, feel like throwing up,
            feel like vomiting, want to throw up, want to vomit, going to be sick, feel like puking, queasiness,
            stomach is churning, stomach turning, urge to vomit, about to throw up, feel like being sick,
            sickly feeling, nauseas, upset stomach, upset tummy, unsettled stomach, retching, dry heaving,
            feel like i could vomit, feel like i might vomit, going to vomit, gonna throw up, need to vomit,
            nearly vomited, almost threw up, feel pukey, waves of sickness, green around the gills,
            green at the gills, turns my stomach, dry heaves, dry retching, feel bilious, want to be sick,
            want to hurl, qualmish, tummy feels yucky, tummy feels icky, verge of vomiting, nauseating,
            close to vomiting, wanting to gag, feel a bit green, gagging at smells, smells make me gag, get carsick,
            goes green in the face]
      vomiting:
        name: Vomiting
        lay: Being sick (vomiting)
        ask: Have you been vomiting?
        help: Throwing up food or fluid. Do not count a baby's small spit-ups.
        rate: 0.3
        phrases: [vomit, vomited, throwing up, threw up, thrown up, throw up, being sick, been sick twice, puking,
            puked, puke, barfing, barfed, emesis, spewing, chucking up, hurling, upchucking, bringing up food,
            brought up dinner, sicked up, chundering, was sick once, keep being sick, been sick several times,
            episodes of emesis, vom, spewed, chucked up, hurled, threw back up, brought it all up, brought up breakfast,
            brought up lunch, lost my lunch, tossed my cookies, yakking, ralphed, blowing chunks, vommed, vomming,
            vomitus, been sick three times, was sick twice, sick all over the bed, sick in the toilet, sick in a bucket,
            throwing it up, throwing everything up, heaving up, sicking up, been sick 3 times, been sick 4 times,
            vomiting bile, bouts of vomiting, attacks of vomiting, throwing out food]
        details:
          vomiting_persistent:
            name: Persistent vomiting
            lay: Vomiting so much that no drink stays down
            ask: Are you vomiting so much that even sips of water will not stay down?
            help: Every drink has come back up for many hours. Say no if some stays down.
            rate: 0.06
            flag: today
            simpler: Does every drink come back up?
            phrases: [can't keep anything down, can't keep fluids down, can't keep water down, can't stop vomiting,
                can't stop throwing up, intractable vomiting, unable to tolerate fluids, nothing stays down,
                vomiting everything, unable to keep anything down, not keeping anything down, can't keep liquids down,
                can't hold anything down, can't hold down fluids, can't hold water down, can't keep food down,
                can't keep a thing down, can't keep sips down, everything comes back up, water comes back up,
                comes straight back up, not tolerating oral intake, unable to tolerate oral intake,
                unable to tolerate po, not tolerating fluids, can't keep drinks down, nothing will stay down,
                won't stay down, hasn't kept anything down, can't stop being sick, unable to retain fluids,
                struggling to keep fluids down, even sips come back, vomits every sip, cannot keep sips down,
                not holding down fluid, cannot tolerate oral intake, vomits everything, unable to retain food,
                cannot retain anything, incessant retching, sick 6 times a day, sick 7 times a day,
                sick 8 times a day, sick 10 times a day, sick 6 or 7 times a day, vomit 6 times a day,
                vomit 8 times a day, vomit 10 times a day, cannot hold down liquids]
            cues: [nonstop, persistent, constantly, intractable, continuous, relentless, uncontrollable, incessant,
                every sip, every hour, even water, over and over, protracted, lost count, all day and night, profuse]
          vomiting_green:
            name: Bilious vomiting
            lay: Dark green vomit
            ask: Is the vomit dark green, or does it smell like poo?
            help: Green like spinach. Yellow vomit does not count.
            rate: 0.01
            flag: emergency
            simpler: Is the sick dark green?
            phrases: [green vomit, bilious emesis, vomiting green fluid, throwing up green, faeculent vomiting,
                feculent vomiting, vomit smells like poo, green sick, bile stained vomit, vomiting faeces,
                spinach green vomit, bright green vomit, stercoraceous vomiting, sick and it is green, spat up green,
                spitting up green, spewing green, brought up green liquid, bringing up green fluid, sicked up green,
                vomit like pesto, sick smells of poo, sick is dark green, sick is bright green, brought up green bile,
                green bile]
            cues: [green, bilious, dark green, faeculent, feculent, smells like poo, bile stained, like spinach,
                grass green, smells of faeces, like pesto, like pea soup]
          vomiting_projectile:
            name: Projectile vomiting
            lay: Vomit that shoots out with force
            ask: Does the vomit shoot out with great force?
            help: It lands some way from the body.
            rate: 0.04
            phrases: [forceful vomiting, projectile emesis, vomit shoots across room, projectile vomit,
                vomits forcefully, vomit hits the wall, vomit like a fountain, vomit flies out, explosive vomiting,
                sick shoots out, sick shoots across room, milk shoots across room, brings up feeds with force,
                increasingly forceful vomiting, vomit clears the cot, vomit lands feet away,
                forceful non bilious vomiting, jet like vomiting]
            cues: [projectile, forceful, forcefully, shoots out, across room, like a fountain, hits wall, flies out,
                with force, several feet, like a hose, sprays, increasing force, far side of, across the floor,
                spurts, gushes]
          vomiting_morning:
            name: Morning vomiting
            lay: Vomiting in the mornings
            ask: Is the vomiting mostly in the mornings?
            help: On several days, soon after waking.
            rate: 0.05
            phrases: [morning sickness, sick every morning, early morning vomiting, throwing up every morning,
                vomiting on waking, wakes up vomiting, vomits before breakfast]
            cues: [mornings, every morning, on waking, first thing, early morning, when i wake, on awakening,
                before breakfast, most mornings, after getting up, early in the day]
          vomiting_after_meals:
            name: Postprandial vomiting
            lay: Vomiting after meals or feeds
            ask: Does the vomiting come soon after meals or feeds?
            help: It happens after most meals or feeds.
            rate: 0.15
            phrases: [throwing up after eating, vomits after every feed, sick after feeds, vomiting after eating,
                postprandial emesis, brings up every feed, vomits whatever i eat, eating makes me vomit]
            cues: [after eating, after meals, after feeds, after every feed, after feeding, whenever i eat,
                postprandial, after bottle, after each feed, after nursing, after breastfeeding, straight after food,
                post feed, when i eat]
          vomiting_recurrent_bouts:
            name: Cyclical vomiting
            lay: Bouts of vomiting that keep coming back
            ask: Do you get bouts of vomiting, with well weeks between?
            help: Each bout is much like the last.
            rate: 0.03
            phrases: [cyclic vomiting, recurring bouts of vomiting, episodic vomiting, vomiting every few weeks,
                vomiting attacks, vomiting in cycles, stereotyped vomiting episodes]
            cues: [every few weeks, every month, cyclical, cyclic, well in between, every few months, in cycles,
                same pattern, similar episodes]
          vomiting_eased_by_hot_shower:
            name: Vomiting relieved by hot bathing
            asked_from: 12
            lay: Vomiting eased by a hot shower
            ask: Does a hot shower or bath ease the vomiting?
            help: Some people take many a day for relief.
            rate: 0.005
            phrases: [compulsive hot showers, hot showers help nausea, nausea relieved by hot showers,
                compulsive bathing, hot baths stop vomiting, only hot showers help, long hot showers give relief]
            cues: [hot shower, hot bath, hot water, scalding shower, hot tub, showering]
          vomiting_blood:
            name: Haematemesis
            lay: Vomiting blood
            ask: Have you vomited blood, or something like coffee grounds?
            help: It may be red, or dark brown and grainy.
            rate: 0.005
            flag: emergency
            simpler: Is there blood in the sick?
            settled_by: {detail: vomiting_blood_streaks_only, level: today}
            phrases: [hematemesis, blood in vomit, throwing up blood, threw up blood, coffee ground vomit,
                coffee ground emesis, bloody vomit, puking blood, blood in sick, vomit like coffee grounds, black vomit,
                coffee grounds, blood in my spew, spewing blood, sicked up blood, vomit is red, red vomit,
                vomit like coffee granules, coffee grind vomit, vomiting black stuff, being sick with blood,
                blood came up when i vomited, vomit contained blood, sick and there was blood,
                sick and it is full of blood, sick with blood, sick is bloody, bringing up blood, brought up blood,
                blood coming out of mouth, retching blood, heaving up blood, sick was bright red,
                blood all through sick, sick was dark brown with bits, sick like soil, brought up bright red blood,
                vomit like soil, material resembling coffee, vomit resembling coffee, coffee colored vomitus,
                coffee ground material]
            cues: [blood, bloody, like coffee grounds, coffee granules, coffee grinds, black, bright red, like soil]
            details:
              vomiting_blood_streaks_only:
                name: Blood-streaked vomit
                lay: Only a few streaks of blood in vomit
                ask: Was it only a few streaks of blood, and do you feel well otherwise?
                help: Small red streaks after hard retching, now stopped. Say no if faint, or if poo is black.
                rate: 0.5
                phrases: [streaks of blood in vomit, flecks of blood in vomit, specks of blood in vomit,
                    vomit streaked with blood, blood tinged vomit]
                cues: [streaks, flecks, specks, tinged, tiny bit, trace, streaked, few drops, spots, small amount,
                    smear, threads]
              vomiting_blood_large:
                name: Large haematemesis
                lay: Vomiting a lot of blood
                ask: Have you vomited a lot of blood?
                help: More than a mouthful, or clots, or blood more than once.
                rate: 0.08
                flag: ambulance
                simpler: Is there a lot of blood in the sick?
                first_aid: shock
                phrases: [vomiting lots of blood, massive haematemesis, massive hematemesis, vomiting blood clots,
                    vomited cupful of blood, vomiting large amounts of blood, vomiting pints of blood,
                    bowl full of blood, vomited blood all over, vomited huge amount of blood,
                    brought up a pint of blood, brought up about a pint of blood,
                    brought up a pint of bright red blood, vomited a pint of blood,
                    pint of bright red blood into the sink, sink full of blood, brought up a bowl of blood,
                    vomited a bowl of blood]
                cues: [a lot, lots, large amount, cupful, clots, massive, bowlful, copious, pint, mouthfuls, loads,
                    large volume, cups, sink full, profuse, filled the sink, filled the bowl, filled the toilet,
                    everywhere, so much, bucket]
                combine: [vomit + blood + large_amount, vomit + blood + gushing]
              vomiting_blood_after_retching:
                name: Haematemesis after retching
                lay: Blood that came only after hard retching
                ask: Did the blood come only after you had vomited several times?
                help: The first vomit had no blood in it.
                rate: 0.2
                phrases: [blood after retching, retched then saw blood]
                cues: [after retching, after forceful vomiting, after repeated vomiting, after heaving,
                    after dry heaving, after violent vomiting, after several vomits, last vomit,
                    after bouts of vomiting, after several episodes of vomiting, initially food]
          vomiting_old_food:
            name: Vomiting of retained food
            lay: Vomiting food eaten many hours before
            ask: Do you vomit food that you ate many hours before?
            help: You can still tell what the food was.
            rate: 0.02
            phrases: [vomiting undigested food, vomiting yesterday's food, vomiting food from the day before,
                vomiting stale food]
            cues: [undigested, hours earlier, old food, day before, stale, partially digested, eaten hours before]
  diarrhoea:
    name: Diarrhoea
    lay: Loose or runny poo (diarrhoea)
    ask: Do you have diarrhoea?
    help: Loose or runny poo, more often than usual.
    rate: 0.02
    phrases: [diarrhea, loose stools, runny poo, runny poop, loose motions, loose bowels, loose bowel movements, trots,
        squits, shits, runny stools, loose poo, loose poop, liquid stool, frequent stools, diarrea, diarhea, diahrea,
        dire rear, runny tummy, runny nappies, mushy stools, sloppy poo, loose bm, frequent bowel movements,
        stools are loose, pooping a lot, poo is runny, the skitters, the squirts, the scoots, loose movements,
        soft and loose stools, unformed stools, soupy stools, sloppy stools, liquid poo, loose nappies, looser stools,
        bowels are loose, runny bowels, runny bum, runny bottom, poonami, blowout diapers, delhi belly, bali belly,
        montezuma's revenge, semi formed stools, semiliquid stools, increased stool frequency, pooing more often,
        opening bowels more often, explosive stools, porridge like stool, bristol type 6, diarrhoeal,
        diarrhoeal illness, stools not solid, no solid poo, frequent loose stools,
        increased frequency of bowel movements, frequency of bowel movements, liquid stools, stool frequency,
        bowel frequency, with the runs, runs and vomiting, on the toilet all day, on the loo all night,
        cannot get off the toilet, running to the toilet with my bowels, out both ends, from both ends,
        going straight through me, poo is looser, bowels are looser, upset bowels, d and v, d n v,
        stools are much looser, coming out at both ends, hyperdefecation, increased number of stools,
        increased bowel movements, the runs]
    details:
      diarrhoea_watery:
        name: Watery diarrhoea
        lay: Poo like water
        ask: Is the diarrhoea like water?
        help: It is liquid, with few or no solid bits.
        rate: 0.35
        combine: [watery + stool]
        phrases: [watery diarrhea, watery stools, watery poo, watery poop, pooping water, watery bowel movements,
            peeing out of my bum, peeing out of my butt, poo like brown water, stool is pure liquid, bristol type 7,
            water from back passage, watery motions]
        cues: [watery, like water, liquid, explosive, pure water, brown water, like a tap, pours out]
        details:
          diarrhoea_rice_water:
            name: Rice-water stool
            lay: Diarrhoea like cloudy rice water
            ask: Does the diarrhoea look like cloudy rice water?
            help: It is pale and watery with white flecks.
            rate: 0.002
            phrases: [rice water diarrhoea]
            cues: [rice water, cloudy water, milky water, flecked white]
      diarrhoea_profuse:
        name: Profuse diarrhoea
        lay: Diarrhoea six or more times a day
        ask: Have you had diarrhoea six or more times in a day?
        help: Count the last 24 hours.
        rate: 0.1
        phrases: [profuse diarrhea, severe diarrhoea, severe diarrhea, nonstop diarrhoea, constant diarrhea,
            can't get off toilet, living on the toilet, glued to the toilet, on the toilet every hour,
            voluminous diarrhoea, stools 6 times a day, stools 8 times a day, stools 10 times a day]
        cues: [profuse, every hour, nonstop, constant, severe, ten times, 10 times, 8 times, eight times, six times,
            6 times, copious, 7 times, seven times, 9 times, nine times, 12 times, twelve times, dozen times,
            15 times, 20 times, every half hour, hourly, lost count, voluminous, large volume, 10 episodes, 8 episodes]
      diarrhoea_at_night:
        name: Nocturnal diarrhoea
        lay: Diarrhoea that breaks sleep
        ask: Does the diarrhoea wake {you|them} at night?
        help: It means getting out of bed to poo.
        rate: 0.08
        phrases: [nocturnal diarrhea, diarrhoea at night, diarrhea at night, waking at night to poo, nocturnal stools,
            up at night to open bowels, woken by need to poo, nocturnal bowel movements, nocturnal calls to stool,
            nocturnal defecation]
        cues: [at night, wakes me, nocturnal, overnight, through the night, gets me out of bed, from sleep,
            middle of night]
      diarrhoea_greasy:
        name: Steatorrhoea
        lay: Greasy poo that floats
        ask: Is the poo greasy, very smelly and hard to flush?
        help: It may float or leave oil in the water.
        rate: 0.03
        phrases: [steatorrhea, greasy stools, oily stools, floating stools, fatty stools, poo won't flush, oily poo,
            bulky foul smelling stools, poo floats, oil in toilet, oil droplets in stool, oily film in toilet,
            stool hard to flush, stools difficult to flush, bulky stools, frothy stools, fat in stool,
            shiny greasy poo, bulky malodorous stools, bulky offensive stools, stool sticks to the toilet]
        cues: [greasy, oily, floats, fatty, hard to flush, foul smelling, bulky, won't flush, oil slick, frothy,
            floating]
      diarrhoea_after_dairy:
        name: Diarrhoea after dairy
        lay: Diarrhoea after milk
        ask: Does the diarrhoea come after milk or dairy foods?
        help: Within a few hours of milk, ice cream or soft cheese.
        rate: 0.04
        phrases: [diarrhea after milk, diarrhea after dairy, milk upsets stomach, dairy upsets stomach,
            can't tolerate dairy, milk gives me the runs, dairy gives me diarrhoea, ice cream upsets stomach,
            milk goes straight through me]
        cues: [after milk, dairy, ice cream, cheese, lactose, drink milk, milkshake, latte, yoghurt, milk products,
            cream, after consuming milk]
      diarrhoea_after_wheat:
        name: Diarrhoea after gluten
        lay: Diarrhoea after bread or pasta
        ask: Does the diarrhoea come after bread, pasta or other wheat?
        help: It may ease when these foods are left out.
        rate: 0.03
        phrases: [diarrhea after bread, diarrhea after gluten, gluten upsets stomach, bread upsets stomach,
            can't tolerate gluten, bread gives me the runs, wheat upsets stomach, pasta upsets stomach]
        cues: [gluten, wheat, bread, pasta, cereal, barley, rye, flour, better on gluten free diet]
      diarrhoea_over_4_weeks:
        name: Chronic diarrhoea
        lay: Diarrhoea for over four weeks
        ask: Has the diarrhoea gone on for more than four weeks?
        help: Count it even if it comes and goes.
        rate: 0.06
        phrases: [chronic diarrhea, diarrhoea for months, diarrhea for months, long term diarrhoea,
            longstanding diarrhea]
        cues: [for months, chronic, over a month, for years, several months, six weeks, two months, three months,
            six months, 2 months, 3 months, 6 months, 5 weeks, 6 weeks, 8 weeks, five weeks, eight weeks,
            longstanding, for a year]
      diarrhoea_undigested_food:
        name: Undigested food in stool
        lay: Diarrhoea with bits of food in it
        ask: Can you see bits of food in the diarrhoea?
        help: Such as peas or carrots.
        rate: 0.05
        phrases: [undigested food in poo, food in stool, food comes out undigested, pieces of food in nappy, lientery]
        cues: [undigested, bits of food, peas and carrots, whole food, pieces of vegetable, sweetcorn]
      diarrhoea_after_meals:
        name: Postprandial diarrhoea
        lay: Diarrhoea soon after meals
        ask: Does the diarrhoea come soon after meals?
        help: Most often within an hour of eating.
        rate: 0.12
        phrases: [food goes straight through me, food runs right through me, everything goes straight through,
            have to poo right after eating]
        cues: [after meals, after eating, postprandial, as soon as i eat, when i eat, after food]
  constipation:
    name: Constipation
    lay: Trouble pooing (constipation)
    ask: Are you constipated?
    help: Pooing less often than usual, or finding it hard to go.
    rate: 0.025
    phrases: [constipated, can't poo, can't poop, not pooping, hasn't pooed, haven't pooped, backed up,
        trouble pooping, hard to poo, hard to poop, difficulty passing stool, infrequent bowel movements,
        no bowel movement, bowels not opened, haven't had a bowel movement, not opened bowels, struggling to poo,
        infrequent stools, haven't had a poo, unable to poop, sluggish bowels, holding in poo, stool withholding,
        difficult bowel movements, not had a poo, blocked up bowels, can't open bowels, bowels haven't moved,
        bowels won't move, not moved bowels, can't go number two, haven't done a poo, hasn't done a poo,
        not passed stool, no poo for days, poo won't come out, poo is stuck, costive, bowels not open, bno,
        pooing less often, reduced stool frequency, poos once a week, poos twice a week, trouble moving bowels,
        difficulty opening bowels, faecal loading, bowels have slowed, can't take a dump, need laxatives to go,
        not been for a poo, withholding poo, not had a proper poo, no proper bowel movement, bowels bunged up,
        bunged up tummy, cannot go to the loo properly, only been twice this week, havent been for days,
        not been to the toilet for days, nothing comes when i sit on the toilet, blocked up since starting iron,
        all blocked up down there, two bowel movements per week, opens bowels once a week, decreased bowel movements]
    details:
      hard_stools:
        name: Hard stools
        lay: Hard, dry poo
        ask: Is the poo hard and dry?
        help: Like pellets, or large and lumpy.
        rate: 0.5
        phrases: [hard poo, hard poop, pellet stools, rabbit droppings, lumpy stools, stools are hard, poo is hard,
            hard bowel movements, poo like pebbles, poo like rocks, rock hard poo, poo like marbles,
            poo like little balls, rabbit pellets, rabbit poo, sheep droppings, dry stools, pebbly stools,
            scybalous stools, bristol type 1, hard motions, pellet like stools, like pebbles, like rabbit droppings,
            like maltesers, like little rocks, scybala, firm stools]
        cues: [hard, pellets, dry, lumpy, pebbles, like rocks, marbles, nuggets, like stones, little balls]
      straining:
        name: Straining at stool
        lay: Straining to poo
        ask: Do you have to push hard to poo?
        help: It takes a long time or a lot of effort.
        rate: 0.45
        phrases: [straining to poop, straining on toilet, strain to pass stool, straining with bowel movements,
            push hard to poo, straining to defecate, straining at stool, straining on the loo, pushing hard on toilet,
            bear down hard to poo, force poo out, strain to open bowels, strain on the loo, strains to pass stool,
            strains for hours, difficult defecation, difficulty passing hard stools, excessive straining]
        cues: [strain, straining, push hard, pushing, bear down, force it out]
      no_stool_or_wind:
        name: Absolute constipation
        lay: No poo and no wind at all, with a swollen or sore belly
        ask: Have you stopped passing both poo and wind, with a swollen or painful belly?
        help: Not even a fart for most of a day. Say no if wind still comes out.
        rate: 0.01
        flag: emergency
        simpler: Have both poos and farts stopped, with a sore or big belly?
        phrases: [obstipation, can't pass gas, can't pass wind, not passing flatus, unable to pass gas,
            not passing wind, not passing gas, can't fart, no flatus, haven't passed gas, not passed wind,
            can't pass stool or gas, no stool or gas, not passed flatus, not passed stool or flatus, not passed gas,
            absolute constipation, can't break wind, not broken wind, haven't farted, not even passing wind,
            can't even fart, no passage of flatus, failure to pass flatus, absence of flatus, stopped passing gas,
            stopped passing wind, no gas coming out, neither stool nor flatus, can't even pass gas,
            no bowel movement or flatus, can't poo or fart, no poo or wind, not pooed or farted,
            not pooped or passed gas, not pooed or passed wind, not even gas, not even wind, not able to pass gas,
            not able to pass wind, not been able to fart, no poo no wind, no poo and no wind, cannot poo or pass gas,
            cannot poo or pass wind, or broken wind, not farting, no gas or poo, no wind or poo]
        cues: [or gas, or wind, or flatus]
  alternating_bowel_habit:
    name: Alternating bowel habit
    lay: Switching between diarrhoea and constipation
    ask: Do you switch between diarrhoea and constipation?
    help: Some days it is loose, and other days it is hard.
    rate: 0.006
    phrases: [alternating diarrhoea and constipation, alternating constipation and diarrhea,
        alternating diarrhea and constipation, alternating constipation and diarrhoea,
        sometimes constipated sometimes diarrhea, erratic bowels, alternate between constipation and diarrhea,
        alternate between diarrhoea and constipation, irregular bowel movements, diarrhoea alternating constipation,
        constipation alternating diarrhoea, swing between constipation and diarrhoea,
        switch between diarrhoea and constipation, flip between constipation and diarrhoea,
        back and forth between diarrhoea and constipation, either constipated or diarrhoea, alternating bowel habit,
        alternating loose and hard stools, bowels all over the place, unpredictable bowels,
        some days loose some days hard, between constipation and diarrhoea, between diarrhoea and constipation,
        between the runs and constipation, interspersed with looseness, interspersed with diarrhoea,
        interspersed with constipation, erratic bowel habit, stool is sometimes hard and sometimes loose,
        stool is sometimes loose and sometimes hard, sometimes constipated and sometimes diarrhoea]
  change_in_bowel_habit:
    name: Change in bowel habit
    lay: A lasting change in pooing
    ask: Has the way you poo changed for three weeks or more?
    help: Looser, harder, thinner or more often than used to be normal.
    rate: 0.006
    applies: {min_age: 5}
    phrases: [altered bowel habit, bowel habits have changed, change in bowel movements, thin stools,
        change in stool calibre, bowel changes, change in stool, bowel pattern has changed, bowels have changed,
        bowels are different, toilet habits have changed, bowel routine changed, bowels not normal for me, cibh,
        poo is different, change in bowels, bowel trouble, going more often than i used to,
        used to be regular as clockwork]
    details:
      narrow_stools:
        name: Reduced stool calibre
        lay: Thin, ribbon-like poo
        ask: Has your poo become thin, like a pencil or ribbon?
        help: It is like this most times you go.
        rate: 0.08
        phrases: [pencil thin stools, narrow stools, ribbon stools, thin poo, skinny poo, stools like a pencil,
            stringy stools, flat stools, narrower stools, thinner stools, reduced stool calibre,
            decreased stool caliber, ribbon like stools]
  blood_in_stool:
    name: Rectal bleeding
    lay: Blood in poo or from the bottom
    ask: Have you seen blood in your poo or from your bottom?
    help: Look in the toilet and on the paper.
    rate: 0.003
    combine: [blood + stool, blood + anus]
    phrases: [blood in stool, blood in poo, blood in poop, bloody stool, bloody poo, bloody poop, pooping blood,
        bleeding from bottom, bleeding from anus, bleeding from rectum, bleeding from bum, bleeding from back passage,
        pr bleeding, pr bleed, haematochezia, hematochezia, blood in faeces, blood in feces, blood when i poo,
        blood when i poop, anal bleeding, blood with bowel movements, blood in toilet bowl, blood per rectum, brbpr,
        butt is bleeding, blood from my bottom, blood in the toilet after a poo, blood in the pan, blood in motions,
        blood when opening bowels, blood with number two, red streaks in poo, blood streaked stool,
        blood stained stool, passing blood from back passage, shitting blood, bleeding from my butt,
        blood from backside, bleeding piles, bleeding haemorrhoids, lower gi bleed, stool contains blood,
        blood after a poo, poo is red, red poo, purply red poo]
    details:
      blood_in_stool_on_paper:
        name: Outlet rectal bleeding
        lay: Bright red blood on the toilet paper
        ask: Is it bright red blood on the paper or on the outside of the poo?
        help: A smear or a few drops, not mixed in.
        rate: 0.5
        phrases: [blood on toilet paper, blood on toilet tissue, blood when wiping bottom, blood on loo roll,
            blood on surface of stool, blood coating stool, blood on the paper, blood when I wipe,
            blood on wiping bum, blood on loo paper, red on toilet paper, blood on toilet roll, blood on the wipe,
            blood on outside of stool, blood drips into toilet, spots of fresh blood on stool,
            spots of blood on stool, streaks of fresh blood on stool, blood coating the stool,
            drops of blood after defecation, bright red when i wipe, red when i wipe my bum, bright red on the paper,
            streak of red on the paper, streak of bright red on the paper, red streak on the paper,
            red smear on the paper, bright red on the tissue, spots of red on the paper, blood drips into pan,
            blood splashes in pan]
        cues: [on paper, when i wipe, on wiping, bright red, on tissue, on outside, streaks, few drops, after wiping,
            fresh, smear, spots, coating, separate from stool, dripping, loo roll, toilet paper]
      blood_in_stool_mixed:
        name: Blood mixed with stool
        lay: Blood mixed into the poo
        ask: Is the blood dark red, or mixed into the poo?
        help: It is inside the poo, not just on the paper.
        rate: 0.12
        phrases: [blood mixed in stool, dark red blood in stool, maroon stools, blood mixed with poo,
            dark blood in poo, blood throughout stool, burgundy stool, plum coloured stool, blood admixed with stool]
        cues: [mixed, mixed in, dark red, maroon, dark, admixed, mixed through, stirred in, burgundy, within stool]
      blood_in_stool_heavy:
        name: Heavy rectal bleeding
        lay: A lot of blood from the bottom
        ask: Is there a lot of blood from your bottom, or large clots?
        help: It keeps coming, or turns the toilet water deep red. A few drops do not count.
        rate: 0.02
        flag: emergency
        simpler: Is a lot of blood coming from the bottom?
        phrases: [massive rectal bleeding, toilet full of blood, blood clots from bottom, blood pouring from bottom,
            large pr bleed, passing clots from rectum, toilet bowl full of blood, blood gushing from anus,
            torrential rectal bleeding, pan full of blood, bleeding heavily from anus, bleeding heavily from bottom,
            lots of blood from bottom, loads of blood from bottom, lots of blood from rear end,
            blood gushing from bottom, clots from anus, pooing clots, filled the toilet with blood,
            passing clots when poos, blood running out of bottom, passing dark maroon, maroon from anus,
            passing pure blood, nothing but blood from anus, large bloody bowel movements,
            passing clots from the rectum]
        cues: [heavy, a lot, lots, clots, pouring, gushing, large amount, won't stop, profuse, cupful,
            filled the bowl, large volume, loads, massive, copious, running down legs, heavily, pure blood]
        combine: [blood + anus + gushing, blood + anus + large_amount, blood + stool + large_amount]
      blood_in_stool_jelly:
        name: Redcurrant jelly stool
        lay: Poo like red jelly
        ask: Does the poo look like red jelly?
        help: Dark red slime, with little or no normal poo.
        rate: 0.005
        flag: emergency
        applies: {max_age: 12}
        simpler: Is the poo like red jam?
        phrases: [currant jelly stool, red jelly poo, red currant jelly stool, jelly like blood in nappy,
            jelly like bloody stool, red jelly in diaper, redcurrant jelly in nappy, poo like jam, jam like stool,
            strawberry jam poo, red jelly like mucus, red jelly in nappy, jelly like stool, jelly like blood,
            redcurrant jelly, currant jelly, poo like raspberry jam, poo red and jelly, jam in nappy,
            nappy like red jam, stool like red jam, nappy like red jelly, mucosanguineous stool]
        cues: [jelly, like jam, redcurrant, currant jelly, gelatinous]
        combine: [jelly + nappy, jelly + stool + red, jelly + stool + blood]
      bloody_diarrhoea:
        name: Bloody diarrhoea
        lay: Diarrhoea with blood in it
        ask: Is the blood mixed with diarrhoea?
        help: Runny poo with blood through it, not just on the paper.
        rate: 0.06
        flag: today
        simpler: Is there blood in runny poo?
        phrases: [bloody diarrhea, blood in diarrhoea, blood in diarrhea, dysentery, diarrhea with blood,
            diarrhoea with blood, bloody loose stools, diarrhoea is bloody, diarrhea is bloody,
            diarrhoea turned bloody, blood streaked diarrhoea, blood stained diarrhoea, bloody runs,
            loose stools with blood, runny poo with blood, diarrhoea containing blood, dysenteric stools]
        cues: [diarrhoea, diarrhea, runny, loose, watery]
        kind_of: diarrhoea
  black_stool:
    name: Melaena
    lay: Black, sticky poo like tar
    ask: Is your poo black and sticky, like tar?
    help: It is jet black and smells very bad. Dark brown does not count.
    rate: 0.0006
    flag: emergency
    simpler: Is the poo black like tar?
    settled_by: {detail: black_stool_from_iron_or_bismuth, level: soon}
    phrases: [melena, black stool, black poo, black poop, tarry stools, black tarry stools, stool is black,
        poo is black, poop is black, tar like stool, black bowel movements, black diarrhoea, black diarrhea,
        stools like tar, dark tarry stool, black faeces, jet black poo, poo like tar, tar coloured stool,
        melaenic stool, melanotic stool, pitch black stool, black motions, black sticky poo, poo like coal,
        poo like treacle, inky stools, blackish stools, poo like coffee grounds, tarry motions,
        black sticky stuff from bottom, number twos are black, tar in toilet, toilet looks like tar,
        passing black tar, passed tar]
    combine: [black + stool, tar + stool]
    details:
      black_stool_from_iron_or_bismuth:
        name: Dark formed stool on iron or bismuth
        lay: Dark but solid poo since taking iron or bismuth
        ask: Is the poo solid, dark only since taking iron or bismuth, and do you feel well?
        help: Bismuth is in Pepto-Bismol. Say no if the poo is sticky, or with belly pain, faintness or breathlessness.
        rate: 0.4
        phrases: [dark formed stool on iron, solid dark poo since iron tablets, formed black stool since pepto bismol,
            formed dark stools since bismuth, solid black poo since starting iron]
  mucus_in_stool:
    name: Mucus in stool
    lay: Slime in the poo
    ask: Is there slime in your poo?
    help: Clear, white or yellow jelly.
    rate: 0.003
    phrases: [mucus in poo, mucus in poop, slimy stools, slimy poo, mucousy stools, passing mucus, mucoid stools,
        rectal mucus, diarrhea with mucus, diarrhoea with mucus, stool with blood and mucus, slime in poo,
        slime from bottom, mucus from anus, snot like stuff in poo, mucusy poo, stool coated in mucus, mucus in nappy,
        mucoid diarrhoea, slimy diarrhoea, mucus when i wipe, mucus per rectum, clear jelly in poo, blood and slime,
        slime in diarrhoea, mucus in diarrhoea, passage of mucus]
  pale_stool:
    name: Pale stool
    lay: Very pale poo
    ask: Is your poo very pale, like clay or putty?
    help: Grey, cream or chalky white.
    rate: 0.0008
    phrases: [clay coloured stools, clay colored stools, pale poo, pale poop, white poo, grey stools, gray stools,
        light colored stools, acholic stools, chalky stools, stools are pale, putty coloured stools, clay stools,
        putty stools, poo like putty, light stools, lighter stools, cream coloured poo, beige poo, chalk white poo,
        pale motions, pale nappies, poo lost its colour, sand coloured stool, putty coloured, putty motions,
        pale greasy stools, pale floating stools, stools colour of chalk, stools like chalk, stools colour of clay,
        stools colour of putty, stools colour of cream, cream coloured stools, off white stools, colourless stools,
        pale frothy stools]
  bowel_urgency:
    name: Faecal urgency
    lay: Having to rush to poo
    ask: Do you have to rush to the toilet to poo?
    help: The need comes on fast and is hard to hold.
    rate: 0.006
    applies: {min_age: 3}
    phrases: [bowel urgency, fecal urgency, urgent need to poo, urgent need to poop, rush to poo,
        urgent bowel movements, sudden urge to poop, run to the toilet to poo, can't hold poo, desperate to poo,
        faecal urgency, urgency to defecate, dash to the loo to poo, urgency of stool, rectal urgency,
        urgency to open bowels, urgent diarrhoea]
  tenesmus:
    name: Tenesmus
    lay: Still needing to poo after going
    ask: Do you still feel the need to poo just after going?
    help: It feels as if the bowel never empties.
    rate: 0.004
    applies: {min_age: 4}
    phrases: [incomplete evacuation, bowel doesn't feel empty, constant urge to poop, constant urge to poo,
        incomplete bowel movements, rectal fullness, rectal pressure, can't empty bowels,
        still need to poo after going, never feel finished after poo, bowels never feel empty,
        urge to poo but nothing comes, incomplete defecation, incomplete bowel emptying, not fully emptying bowels,
        always feel i need to poo, rectum feels full, sense of incomplete defecation,
        feeling of incomplete evacuation, feeling i have not quite finished, never feel finished after a poo,
        ineffective urge to defecate]
  bowel_incontinence:
    name: Faecal incontinence
    lay: Leaking poo
    ask: Have you been leaking poo or losing control of your bowels?
    help: Poo comes out without meaning to.
    rate: 0.001
    applies: {min_age: 4}
    phrases: [fecal incontinence, bowel incontinence, lost control of bowels, loss of bowel control, pooped myself,
        pooed myself, leaking stool, can't control bowels, incontinent of stool, bowel accidents, soiled myself,
        crapped myself, shat myself, messed myself, encopresis, anal incontinence, stool seepage, can't control poo,
        doubly incontinent, stool incontinence, no bowel control, poo leaks out, faecal seepage, fecal soiling,
        leakage of stool, accidents with stool, faecal smearing, faecal leakage]
  worms_in_stool:
    name: Worms in stool
    lay: Worms in the poo or around the bottom
    ask: Have you seen worms in your poo or around your bottom?
    help: They may look like short white threads.
    rate: 0.0002
    phrases: [worms in poo, worms in poop, white threads in poo, worms around anus, little white worms,
        tiny white worms, passed a worm, tapeworm segments, worms in bottom, wriggling things in poo,
        threads around bottom, worms in nappy, saw worms, worms in toilet, moving threads in stool,
        worms on toilet paper, worm came out, wriggly white things, white wriggly things, worms round her bum,
        little worms, threads moving in poo, like bits of cotton in poo, thread like worms, white segments in stool,
        parasites in stool]
    details:
      worms_in_stool_flat_pieces:
        name: Proglottids in stool
        lay: Flat worm pieces in poo
        ask: Are the worms flat pieces, like rice or bits of tape?
        help: They are wider than a thread.
        rate: 0.05
        phrases: [proglottids, worm segments, flat white pieces in poo, rice grains in stool]
        cues: [flat, segments, like rice, ribbon, like noodles, tape like]
  dyspepsia:
    kind: group
    name: Dyspepsia symptoms
    rate: 0.04
    details:
      heartburn:
        name: Heartburn
        lay: Heartburn, a burning that rises behind the breastbone
        ask: Do you have heartburn?
        help: A burning feeling that rises from the stomach towards the throat, often after food.
        rate: 0.4
        applies: {min_age: 4}
        phrases: [heart burn, pyrosis, acid reflux, reflux, acid indigestion, acidity, burning behind breastbone,
            retrosternal burning, burning up into throat, burning rising from stomach, burning in oesophagus,
            burning in esophagus, burning in gullet, acid burn, acid stomach, too much acid, burning in food pipe,
            reflux symptoms, hyperacidity, acid in chest, acid rising, acid up my chest, burning up my gullet,
            burning in chest after eating, burning in chest after meals, acid feeling in chest, agita, gastric reflux,
            burning from stomach to throat, rising burning, acid burning throat, acidy chest, reflux burn,
            acid attacks after food, living on tums, popping tums, living on gaviscon, living on rennies,
            need antacids, gone with gaviscon, gaviscon helps, tums help, rennies help, burning up my chest,
            burning up my throat, burning up into my throat, get acid, acid after eating, bad acid]
        details:
          heartburn_worse_lying:
            name: Postural heartburn
            lay: Heartburn that is worse lying down
            ask: Is the heartburn worse when you lie down or bend over?
            help: It is often worst in bed after a late meal.
            rate: 0.3
            phrases: [heartburn at night, night time reflux, reflux when lying down, nocturnal heartburn,
                heartburn in bed, acid wakes me up, acid when i lie down]
            cues: [lying down, lie down, at night, in bed, bending over, lying flat, stooping, recumbent, supine,
                when i bend, reclining, bedtime, wakes me, prop myself up, lay down]
      acid_regurgitation:
        name: Acid regurgitation
        lay: Sour fluid coming up into the mouth
        ask: Does sour fluid come up into your throat or mouth?
        help: It leaves a sour or bitter taste.
        rate: 0.2
        applies: {min_age: 3}
        phrases: [sour taste in mouth, acid taste, acid in throat, acid coming up, acid in mouth, waterbrash,
            water brash, sour taste, acidic taste, sour burps, bitter fluid in throat, acid comes up,
            sour fluid comes up, sour liquid in mouth, sour stuff in throat, acid backs up, bile in my throat,
            bile in mouth, bitter liquid comes up, acid burps, acid brash, regurgitating acid, sour regurgitation,
            stomach acid in mouth, sick in my mouth, bitter taste in back of throat, sour stuff comes up,
            bitter stuff comes up, food repeating on me after meals, repeating on me, keeps repeating on me,
            sicky burps, sick burps, sour belching, sour eructation]
      indigestion:
        name: Indigestion
        lay: Indigestion after eating
        ask: Do you have indigestion?
        help: An uneasy, heavy or too-full feeling high in the belly after food.
        rate: 0.4
        applies: {min_age: 4}
        phrases: [dyspepsia, dyspeptic, sour stomach, food sits heavy, heavy stomach after eating, uncomfortably full,
            poor digestion, postprandial fullness, food not digesting, food sits in stomach, food lies heavy,
            food sits like a brick, food sits like a rock, brick in stomach, overfull after meals, stomach heaviness,
            epigastric fullness, trouble digesting, slow digestion, heavy after meals, uncomfortable after meals,
            postprandial distress, maldigestion]
      belching:
        name: Belching
        lay: Burping a lot
        ask: Are you burping more than usual?
        help: Wind keeps coming up from the stomach.
        rate: 0.25
        phrases: [burping, burps, belch, eructation, bringing up wind, keep burping, burpy, excessive burping, belchy,
            repeating wind, wind coming up]
        details:
          belching_eggy:
            name: Sulphurous eructation
            lay: Burps that smell of rotten eggs
            ask: Do your burps smell of rotten eggs?
            help: Others may notice the smell.
            rate: 0.05
            phrases: [eggy burps, sulphur burps, sulfur burps, rotten egg burps, burps taste of egg, sulfurous belching]
            cues: [eggy, rotten egg, sulphur, sulfur, foul, egg]
  food_regurgitation:
    name: Food regurgitation
    lay: Food coming back up without retching
    ask: Does food come back into your mouth without retching?
    help: It looks much as it did when swallowed.
    rate: 0.002
    applies: {min_age: 2}
    phrases: [regurgitating food, undigested food comes up, food comes back up, regurgitation of undigested food,
        regurgitation, food coming back up, regurgitates, food returns to mouth, food on pillow,
        brings up undigested food, food backs up, effortless regurgitation, chewed food comes up]
  early_fullness:
    name: Early satiety
    lay: Feeling full after a few bites
    ask: Do you feel full after only a few bites?
    help: It is hard to finish a normal meal.
    rate: 0.005
    applies: {min_age: 4}
    phrases: [full quickly, get full fast, feel full quickly, full after small meals, can't finish meals,
        full very quickly, get full easily, early fullness, full after few mouthfuls, full after two bites,
        fill up quickly, fill up fast, full after a little, full straight away, full sooner, stuffed after few bites,
        can only eat small portions, can only manage few bites, full after half a meal, satiated quickly,
        full almost immediately, full so soon, fullness feeling, sensation of fullness after eating,
        feels full after small amount, rapid satiety, quick satiety, cannot finish meals, full after half a plate,
        full after half portion, only manage half a plate, full after few forkfuls, full after a snack,
        cannot finish a meal, cannot finish a normal sized meal, cannot complete a meal,
        full after small amounts of food]
  bloating:
    name: Bloating
    lay: A bloated belly
    ask: Does your belly feel bloated?
    help: It feels full, tight or blown up with wind.
    rate: 0.025
    phrases: [bloated, bloat, bloated stomach, bloated tummy, abdominal bloating, stomach feels tight, feel blown up,
        belly feels full, abdominal fullness, stomach like a balloon, puffy stomach, gassy belly, trapped wind,
        trapped gas, full of gas, full of wind, stomach feels full, belly bloat, bloatedness, tight tummy,
        belly blows up, blown up like a balloon, belly feels inflated, food baby, belly like a drum,
        gaseous distension, belly about to burst, full of air, belly feels stretched, bloaty, meteorism,
        swallowed a balloon, blown out belly, look pregnant]
    details:
      bloating_persistent:
        name: Persistent bloating
        lay: Bloating on most days for three weeks or more
        ask: Have you been bloated on most days for three weeks or more?
        help: It stays, and does not just come and go with meals.
        rate: 0.1
        phrases: [constant bloating, always bloated, constantly bloated, bloated all the time,
            bloating that won't go away]
        cues: [constant, persistent, all the time, every day, won't go away, most days, daily, never goes down,
            for months, for weeks, permanently, nearly every day, doesn't settle]
  flatulence:
    name: Flatulence
    lay: Passing a lot of wind
    ask: Are you passing more wind than usual?
    help: Farting more often, or it smells worse.
    rate: 0.015
    phrases: [farting, farts, gassy, excess gas, lots of gas, lots of wind, excessive wind, flatulent, smelly gas,
        passing a lot of gas, gassiness, excessive gas, breaking wind a lot, excess flatus, increased flatus,
        excess wind, more gas than usual, more wind than usual, smelly wind, foul wind, trumping, tooting, farty,
        keep passing wind, keep passing gas, terrible wind, passing wind, borborygmi, feel windy tummy, windy baby,
        windy tummy, passes a lot of gases, gases, passing gas frequently, rumbling stomach, abdominal gurgling]
  abdominal_swelling:
    name: Abdominal distension
    lay: A belly that looks swollen
    ask: Does your belly look swollen or much bigger than usual?
    help: Others can see it, or clothes no longer fit at the waist.
    rate: 0.004
    combine: [swelling + belly, distended + belly]
    phrases: [abdominal distention, distended abdomen, swollen belly, swollen stomach, swollen tummy, swollen abdomen,
        distended belly, belly is swollen, stomach is swollen, abdomen is distended, belly getting bigger,
        increasing abdominal girth, abdominal swelling, distended stomach, tummy is swollen, protuberant abdomen,
        pot belly, belly sticks out, belly has grown, expanding waistline, waist getting bigger, increased girth,
        trousers tight around waist, can't button trousers, pants tight at waist, big tight belly, bulging belly,
        fluid in belly, belly getting larger, increased abdominal size, abdominal enlargement,
        increase in abdominal size, increased abdominal girth, enlarged abdomen, abdomen getting bigger,
        skirts no longer fasten, trousers no longer fasten, increasing girth, tympanitic abdomen,
        waist size has increased, abdomen is getting bigger, tympanites, increasing waist size, abdomen growing]
  abdominal_lump:
    name: Abdominal mass
    lay: A lump in the belly
    ask: Can you feel a lump in your belly?
    help: A firm lump deep inside, not a spot on the skin.
    rate: 0.0007
    combine: [lump + belly]
    phrases: [lump in stomach, lump in abdomen, lump in tummy, mass in abdomen, abdominal lump, belly lump,
        palpable abdominal mass, mass in belly, sausage shaped mass, growth in belly, mass in right lower quadrant,
        ball in belly, olive shaped mass, flank mass, loin mass, ballotable mass, kidney mass, renal mass,
        suprapubic mass]
    details:
      abdominal_lump_pulsating:
        name: Pulsatile abdominal mass
        lay: A belly lump that beats like a heart
        ask: Does the lump in the belly beat like a heart?
        help: It swells with each heartbeat. Do not press hard.
        rate: 0.02
        flag: emergency
        applies: {min_age: 18}
        simpler: Does the lump go thump, thump?
        phrases: [pulsating mass in abdomen, pulsating lump in stomach, pulsatile mass, expansile mass,
            throbbing lump in belly, pulsating abdominal mass, heartbeat in belly, pulse in belly, pulsing near navel,
            abdominal pulsation, belly throbbing like a heartbeat, beating lump in belly, beating lump above navel,
            swelling in belly that beats, pulsation in abdomen]
        cues: [pulsating, pulsatile, pulsing, beats, expansile, heartbeat, throbs, thumping]
        combine: [pulsing + belly, pulsing + lump + belly, pulsing + swelling + belly, pulsing + bulge + belly]
  navel_bulge:
    name: Umbilical bulge
    lay: A bulge at the belly button
    ask: Is there a bulge at your belly button?
    help: It may stick out more with crying, coughing or straining.
    rate: 0.001
    combine: [lump + navel, swelling + navel]
    phrases: [belly button sticks out, lump at belly button, bulging navel, umbilical swelling, belly button bulge,
        lump near navel, protruding belly button, umbilical lump, navel pops out, navel pokes out,
        outie getting bigger, paraumbilical lump, bulge above navel, navel protrusion, paraumbilical swelling]
  scar_bulge:
    name: Bulge at a surgical scar
    lay: A bulge under an old belly scar
    ask: Is there a bulge at a scar from a belly operation?
    help: It may grow when you cough or stand.
    rate: 0.001
    phrases: [bulge at scar, lump under surgical scar, bulge at incision, scar bulges, swelling under old scar,
        lump at operation scar, incisional bulge, bulge by c section scar, incisional swelling]
  groin_lump:
    name: Groin lump
    lay: A lump or bulge in the groin
    ask: Is there a lump or bulge in your groin?
    help: The groin is the crease where the leg meets the belly.
    rate: 0.001
    region: pelvis
    combine: [lump + groin, swelling + groin]
    phrases: [bulge in groin, lump in groin, groin bulge, groin swelling, inguinal swelling, inguinal mass,
        inguinal bulge, swelling in groin, lump in right groin, lump in left groin, bulge in right groin,
        bulge in left groin, bulge near pubic bone, something pops out in groin, something sticking out of groin,
        egg in groin, groin protrusion, bulge at crease of leg, lump where leg meets body, inguinoscrotal swelling,
        bulge above scrotum]
    details:
      groin_lump_reducible:
        name: Reducible groin lump
        reassuring: true
        lay: A groin lump that comes and goes
        ask: Does the groin lump go away when you lie down?
        help: It comes out with standing, coughing or lifting, and slips back in.
        rate: 0.1
        phrases: [reducible hernia, cough impulse, bulge goes away when lying down, bulge can be pushed back in,
            bulge when coughing, can push the lump back, lump pops back in, lump disappears when lying down,
            bulge on straining, disappears on recumbency]
        cues: [reducible, push back in, pushed back, goes away lying down, when coughing, when standing, when lifting,
            comes and goes, disappears, goes back in, when straining, pops out, flattens, slips back, vanishes,
            reduces, when crying, valsalva, goes away when i lie, end of day, press it back, enlarges with coughing,
            cough impulse, expansile, goes back when lying]
      groin_lump_stuck_painful:
        name: Irreducible painful groin lump
        lay: A very painful groin lump that will not go back
        ask: Is the groin lump hard, very painful and stuck out?
        help: It does not go back in on lying down. Do not force it.
        rate: 0.02
        flag: emergency
        simpler: Is the lump stuck out and very sore?
        phrases: [irreducible hernia, hernia won't go back in, hernia is stuck, can't push hernia back,
            hard painful hernia, bulge won't go back in, can't push bulge back, can't push lump back in,
            irreducible groin lump, hernia can't be reduced, hernia will not go in, hernia will not go back,
            hernia out and will not go, hernia popped out and will not go, hernia come out and will not go,
            hernia not going back, cannot get hernia back, cannot get hernia to go back, cannot get hernia in,
            hernia out and stuck, hernia out and purple, hernia out and hard, hernia will not push in,
            hernia will not budge, hernia and vomiting, rupture will not go back, hernia hard and painful,
            strangulated hernia, incarcerated hernia, hernia gone red, hernia will not pop back,
            hernia out and will not go back, hernia popped out and will not go back,
            hernia come out and will not go back, hernia out and cannot push, hernia out and not going back,
            hernia hurts and will not go back, rupture is hard and sore, hernia hard and sore, hernia hard and tender,
            rupture will not push back, rupture stuck out and hard, rupture stuck and sore]
        cues: [irreducible, won't go back, can't push back, stuck, non reducible, no longer goes back, incarcerated,
            trapped, can't be reduced, won't push in, stays out, will not go in, not going back, will not budge,
            cannot push it in, rock hard, will not push back, will not pop back]
        combine: [hernia + jammed, hernia + rock_hard, hernia + agony, hernia + purple, hernia + severe + pain,
            hernia + very + pain, hernia + cannot + push, hernia + hard]
      groin_lump_below_crease:
        name: Lump below the inguinal ligament
        lay: A groin lump at the top of the thigh
        ask: Is the lump just below the groin crease?
        help: It sits at the top of the inner thigh.
        rate: 0.1
        phrases: [lump at top of thigh, femoral lump, lump below inguinal ligament]
        cues: [below crease, top of thigh, upper thigh, below inguinal ligament, inner thigh, femoral]
  groin_pain:
    name: Groin pain
    lay: Pain in the groin
    ask: Do you have pain in your groin?
    help: The groin is the crease where the leg meets the belly.
    rate: 0.004
    region: pelvis
    applies: {min_age: 3}
    combine: [pain + groin]
    phrases: [groin hurts, groin ache, sore groin, inguinal pain, groin discomfort, dragging in groin, ache in groin,
        heaviness in groin, pain in right groin, pain in left groin, pulling in groin, pain in crease of leg,
        pain where leg meets body, pain in crotch, pulled groin, tugging in groin, stabbing in groin,
        tweaked my groin, pulled my groin, felt my groin go, strained my groin]
  anal_pain:
    name: Anal pain
    lay: Pain in or around the back passage
    ask: Do you have pain in or around your back passage?
    help: The back passage, or anus, is where poo comes out.
    rate: 0.003
    region: pelvis
    combine: [pain + anus]
    phrases: [rectal pain, sore anus, anus hurts, pain in anus, pain in rectum, pain in back passage, sore bum hole,
        butthole hurts, perianal pain, anal soreness, anal discomfort, burning anus, sore back passage,
        rectal discomfort, pain around anus, bum hole hurts, proctalgia, pain up my bum, pain inside bottom,
        arsehole hurts, asshole hurts, sore ring, ring sting, pain up backside, pain inside my butt, painful piles,
        painful haemorrhoids, bottom hole hurts]
    details:
      anal_pain_on_passing_stool:
        name: Pain on defecation
        lay: Pain in the bottom when pooing
        ask: Does it hurt most when you poo?
        help: It may feel sharp, like a cut, then burn for a while.
        rate: 0.35
        phrases: [hurts to poo, hurts to poop, painful bowel movements, painful defecation, pain when pooping,
            pain when passing stool, like passing glass, dyschezia, pain during bowel movements, cries when pooing,
            hurts when i poo, hurts when i poop, pooing razor blades, pooping glass, pain opening bowels,
            stings when i poo, burns when i poo, screams when pooing, tearing when i poo, hurts to go number two,
            painful to pass motions, pain on defecation, tore something passing stool,
            tore something passing a hard stool, feels torn when i poo, split when i pooed, passing broken glass,
            passing razor blades, defers defecation because of pain]
        cues: [when pooping, when i poo, passing stool, bowel movement, defecation, like glass, tearing,
            opening bowels, razor blades, after a poo, on the toilet, number two, broken glass]
      anal_pain_constant_throbbing:
        name: Constant throbbing anal pain
        lay: Constant, throbbing pain by the back passage
        ask: Is the pain in your bottom constant and throbbing?
        help: It is there between poos and makes sitting hard.
        rate: 0.1
        phrases: [throbbing anal pain, throbbing pain near anus, constant rectal pain, throbbing rectal pain,
            constant anal pain]
        cues: [throbbing, constant, can't sit, all the time, when sitting, pulsing, hurts to sit, keeps me awake,
            unrelenting, day and night, sitting down]
      anal_pain_brief_spasms:
        name: Fleeting rectal spasm
        lay: Short spasms of pain in the back passage
        ask: Does the pain in your bottom come in short, sudden spasms?
        help: They last seconds or minutes, then go fully.
        rate: 0.08
        phrases: [rectal spasms, anal spasms, shooting pain in rectum, cramp in rectum, stabbing pain up bottom,
            lightning pain in rectum, jolt in anus]
        cues: [spasms, seconds, shooting, fleeting, cramp, few minutes, like a knife, brief, jolts, stabbing]
  anal_itch:
    name: Pruritus ani
    asked_from: 1
    lay: An itchy bottom
    ask: Is it itchy around your back passage?
    help: A child may keep scratching their bottom.
    rate: 0.003
    region: pelvis
    combine: [itch + anus]
    phrases: [itchy anus, anal itching, itchy bum, itchy butt, itchy butthole, itching around anus, perianal itching,
        rectal itching, scratching bottom, itchy back passage, bottom itches, anus itches, scratching bum,
        scratches backside, itchy backside, itchy arse, itchy ring, itchy bottom hole, itchy ass, digging at bottom,
        scratching butt, itchy bumhole, itchy bottom, itchy haemorrhoids, haemorrhoids itching]
    details:
      anal_itch_at_night:
        name: Nocturnal anal itch
        lay: An itchy bottom at night
        ask: Is the itchy bottom worse at night?
        help: It may break sleep.
        rate: 0.2
        phrases: [itchy bum at night, anal itching at night, scratching bottom at night, nocturnal perianal itching,
            itchy anus at night, itchy bottom at night, anal itching worse at night]
        cues: [at night, in bed, nocturnal, bedtime, wakes up scratching, evenings, keeps awake, during sleep,
            overnight]
  anal_lump:
    name: Anal lump
    lay: A lump at the back passage
    ask: Is there a lump at your back passage?
    help: It may be felt when wiping or washing.
    rate: 0.002
    region: pelvis
    combine: [lump + anus, swelling + anus]
    phrases: [lump near anus, lump on anus, lump around anus, bump on anus, perianal lump, perianal swelling,
        swelling around anus, lump by bum hole, bump near butthole, anal swelling, anal skin tag, rectal lump,
        grape at anus, pea at anus, bulge at anus, swollen vein at anus, boil near anus, flap of skin at anus,
        lump when wiping bottom, lump at bottom hole, grape by my anus, grape like thing by my anus,
        something sticking out of my bum, bobble by my anus, haemorrhoids are playing up,
        lump at the opening of my bum, my piles, got piles, have piles]
    details:
      anal_lump_painful:
        name: Painful anal lump
        lay: A painful lump at the back passage
        ask: Is the lump at the back passage painful?
        help: It hurts to touch or to sit on.
        rate: 0.25
        phrases: [painful lump near anus, tender perianal lump, painful lump on anus, sore lump by anus,
            tender perianal swelling]
        cues: [painful, tender, sore, hurts, throbbing, can't sit, hot, purple, agony, exquisitely]
      anal_lump_prolapsing:
        name: Prolapsing anal lump
        lay: A lump that comes out when pooing
        ask: Does the lump come out of your bottom when you poo?
        help: It may go back by itself or need a gentle push.
        rate: 0.2
        phrases: [something coming out of anus, lump comes out when pooping, prolapsing piles,
            tissue sticking out of anus, something hanging out of bottom, piles come out, piles pop out,
            something drops out of back passage, rectum comes out, tissue protrudes from anus, have to push piles back,
            rectal prolapse, anal prolapse, replaces manually, requires manual reduction, needs digital reduction,
            rectum protrudes, protrudes through anus, mass protruding from anus]
        cues: [comes out, pops out, push back, prolapses, sticks out, protrudes, drops down, hangs out, slips out,
            goes back in, on straining, bulges out]
      anal_lump_hard_growing:
        name: Indurated anal mass
        lay: A hard or growing lump at the anus
        ask: Is the lump hard, and growing over weeks?
        help: It may bleed or have a sore on it.
        rate: 0.02
        phrases: [anal mass]
        cues: [growing, getting bigger, ulcerated, hard, enlarging, firm, irregular, won't heal]
  anal_discharge:
    name: Anal discharge
    lay: Pus or fluid leaking from the bottom
    ask: Is pus or fluid leaking from around your back passage?
    help: It may stain underwear.
    rate: 0.0006
    region: pelvis
    combine: [discharge + anus]
    phrases: [rectal discharge, pus from anus, discharge from anus, perianal discharge, anal leakage, pus near anus,
        oozing from bottom, pus from bottom, pus from back passage, anus is weeping, oozing near anus,
        wet around anus, fluid leaking near anus, perianal seepage, stains underwear with pus]
  anal_skin_opening:
    name: Perianal sinus opening
    lay: A small leaking hole near the anus
    ask: Is there a small hole in the skin near your anus?
    help: It may leak, heal and then open again.
    rate: 0.0005
    region: pelvis
    phrases: [hole near anus, perianal sinus, opening next to anus, small opening by anus, draining tract near anus,
        external opening near anus, pinhole near anus]
  buttock_cleft_swelling:
    name: Natal cleft swelling
    lay: A lump at the top of the buttock crease
    ask: Is there a sore lump or small hole at the top of your buttock crease?
    help: It is over the tailbone and may leak pus.
    rate: 0.0003
    region: pelvis
    applies: {min_age: 10}
    phrases: [lump at top of butt crack, lump at top of bum crack, lump on tailbone, swelling near tailbone,
        lump between buttocks, boil on tailbone, pus from tailbone, lump near tailbone, natal cleft swelling,
        lump in natal cleft, gluteal cleft swelling, sacrococcygeal swelling, abscess above butt crack,
        boil at top of bum crack, lump at base of spine, cyst on tailbone, pit in natal cleft,
        lump above buttock crease, sinus in the natal cleft, swelling at the top of the buttocks,
        intergluteal swelling, discharge from natal cleft, swelling over the coccyx, sacrococcygeal discharge,
        lump in gluteal cleft]
