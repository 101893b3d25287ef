region: chest
findings:
  chest_pain:
    name: Chest pain
    lay: Pain or discomfort in the chest
    ask: Do you have pain or discomfort in your chest?
    help: Any ache, pressure, burning or stabbing between the neck and the bottom of the ribs.
    rate: 0.01
    applies: {min_age: 3}
    combine: [pain + chest]
    phrases: [chest hurts, pain in chest, chest ache, aching chest, sore chest, chest is sore, chest discomfort,
        discomfort in chest, painful chest, heart hurts, heart pain, pain in heart, pain over heart,
        pain across chest, thoracic pain, precordial pain, rib pain, ribs hurt, sore ribs, pain in ribs, lungs hurt,
        lung pain, chest soreness, ache in chest, chest is killing me, rib cage pain, cp, clutching chest,
        grabbing chest, clutched at heart, ache around heart, anginal pain, hemithorax pain, parasternal pain,
        pectoral pain, pec pain, pain under left breast, chest pangs, uncomfortable chest, stitch in chest,
        thoracalgia, precordialgia, needle through my heart, pain over the heart, pain radiates from my chest]
    details:
      chest_pain_severe:
        name: Severe chest pain
        lay: Very bad chest pain
        ask: Is the chest pain very bad?
        help: Seven or more out of ten.
        rate: 0.05
        phrases: [excruciating chest pain, intense chest pain, terrible chest pain, unbearable chest pain,
            worst chest pain]
        cues: [severe, excruciating, unbearable, intense, agony, worst, terrible, worst ever, horrendous, really bad,
            doubled over, crippling]
      chest_pain_central:
        name: Central chest pain
        lay: Pain in the middle of the chest
        ask: Is the pain in the middle of your chest?
        help: On or behind the breastbone.
        rate: 0.25
        combine: [pain + breastbone]
        phrases: [retrosternal pain, substernal pain, pain behind breastbone, pain in centre of chest,
            pain in center of chest, sternal pain, mid chest pain, breastbone pain, parasternal discomfort,
            pain between breasts]
        cues: [central, middle, centre, center, retrosternal, substernal, breastbone, sternum, midline, mid chest,
            between breasts, behind breastbone, dead centre, parasternal]
      chest_pain_one_sided:
        name: Unilateral chest pain
        lay: Chest pain on one side
        ask: Is the pain on one side of your chest?
        help: Clearly to the left or right of the breastbone.
        rate: 0.2
        phrases: [left sided chest pain, right sided chest pain, pain in left side of chest,
            pain in right side of chest, left chest pain, right chest pain, hemithorax discomfort, pain in hemithorax,
            hemithoracic pain, apical chest pain]
        cues: [one side, left sided, right sided, left side, right side, unilateral, on the left, on the right,
            under left breast, under right breast, lateral, left lower ribs, right lower ribs]
      chest_pain_pressure:
        name: Pressure-like chest pain
        lay: Heavy, pressing or squeezing chest pain
        ask: Does the pain feel heavy, pressing or squeezing?
        help: Like a weight on the chest or a tight band round it.
        rate: 0.07
        combine: [pressure + chest]
        phrases: [chest pressure, pressure in chest, pressure on chest, crushing chest pain, heavy chest,
            chest heaviness, chest feels heavy, elephant on chest, elephant sitting on chest, weight on chest,
            squeezing in chest, someone sitting on chest, heaviness in chest, tight chest pain, chest being crushed,
            chest being squeezed, vice around chest, vise around chest, brick on chest, something sitting on chest,
            standing on chest, gripping in chest, chest in a clamp, fist in chest, levine sign, bricks on chest,
            pressing on my chest like a weight, substernal heaviness, oppressive chest pain, truck on chest,
            parked on chest, someone standing on chest, chest in a vice, belt round chest, band round chest,
            motor vehicle on chest, parked a car on chest, horse on chest, concrete on chest, bear hug round chest,
            like my last heart attack, same as when i had my heart attack, same as my heart attack,
            crushing sensation on my heart, squeezing in my heart, crushing sensation in chest]
        cues: [crushing, pressure, squeezing, heavy, tight, pressing, vice, vise, gripping, constricting, like band,
            heaviness, elephant, like a weight, oppressive, clamp, crushed, squeezed, pressure like, constrictive,
            tightness, ton of bricks, someone sitting, clenching, compressing, compressive]
      chest_pain_sharp:
        name: Sharp chest pain
        lay: Sharp or stabbing chest pain
        ask: Is the chest pain sharp or stabbing?
        help: Like a knife or needle, not a dull ache.
        rate: 0.2
        phrases: [stabbing chest pain, sharp pain in chest, stabbing pain in chest, knife in chest,
            shooting chest pain, needles in chest, chest stabs]
        cues: [sharp, stabbing, knife like, shooting, piercing, like a knife, knifelike, stab, jabbing, like a needle,
            pricking, lancinating, catching, pinching]
      chest_pain_burning:
        name: Burning chest pain
        lay: Burning pain in the chest
        ask: Is it a burning pain in the chest?
        help: It feels hot or raw.
        rate: 0.08
        combine: [burning + chest]
        phrases: [chest burns, burning in chest, chest is burning, chest on fire, burning sensation in chest,
            fire in chest, searing chest pain, chest feels raw]
        cues: [burning, burns, raw, searing, fiery, scalding]
      chest_pain_tearing:
        name: Tearing chest pain
        lay: Sudden tearing or ripping chest pain
        ask: Is it a sudden, very bad pain that feels like tearing or ripping?
        help: It is at its worst from the very start.
        rate: 0.004
        flag: ambulance
        simpler: Does it feel as if something is ripping inside the chest?
        phrases: [ripping chest pain, tearing pain in chest, ripping pain in chest, chest being torn apart,
            tearing sensation in chest, something ripped in chest, something tore in chest, chest ripping open,
            something tear in chest, ripped in half from chest, split in 2 from chest, chest being ripped apart,
            chest being torn open, chest splitting open]
        cues: [tearing, ripping, torn, ripped, tore, shearing, splitting apart, being ripped, being torn, torn apart]
        combine: [ripping + chest, ripping + between + shoulder_blade]
      chest_pain_sudden:
        name: Abrupt chest pain
        lay: Chest pain that began all at once
        ask: Did the chest pain start all at once, within seconds?
        help: You could say just what you were doing when it began.
        rate: 0.1
        phrases: [sudden chest pain, sudden pain in chest, sudden onset chest pain, chest pain out of nowhere,
            acute onset chest pain, knife through chest suddenly]
        cues: [sudden, suddenly, abrupt, out of nowhere, out of blue, instantly, without warning, in an instant,
            maximal at onset, acute onset, like a bolt]
      chest_pain_to_arm_or_jaw:
        name: Chest pain radiating to arm or jaw
        lay: Chest pain spreading to an arm, the neck or the jaw
        ask: Does the pain spread to your arm, shoulder, neck or jaw?
        help: Either side counts. It may feel like an ache or heaviness.
        rate: 0.03
        phrases: [radiating to left arm, radiating to jaw, spreading to left arm, spreading to jaw,
            radiates down left arm, chest pain going down arm, radiating to both arms, chest and left arm pain,
            chest and jaw pain, radiates to right arm, radiates to jaw and neck, goes up into jaw, moving up to jaw,
            goes down left arm, chest pain into left shoulder, chest pain up into neck, spreading up to jaw]
        cues: [to arm, down arm, into arm, left arm, right arm, both arms, jaw, to neck, into neck, to shoulder,
            left shoulder, to jaw, up to jaw, to teeth, to throat, up neck, radiates to arm, radiates to neck,
            radiates to shoulder, radiates to jaw, to both shoulders, to elbow, down both arms, arm feels heavy]
      chest_pain_to_back:
        name: Chest pain radiating to the back
        lay: Chest pain going through to the back
        ask: Does the chest pain go through to your back?
        help: It is often felt between the shoulder blades.
        rate: 0.05
        phrases: [chest pain through to back, chest pain spreading to back, chest pain into back,
            chest pain between shoulder blades, chest and back pain, chest pain radiating to back,
            chest pain boring through to back]
        cues: [to back, into back, through to back, between shoulder blades, interscapular, radiates to back,
            to shoulder blade, to upper back, straight through, to spine, radiates to shoulder blade, round to back]
      chest_pain_on_exertion:
        name: Exertional chest pain
        lay: Chest pain brought on by effort
        ask: Does walking fast, climbing stairs or other effort bring on the pain?
        help: It starts during the effort, not hours later.
        rate: 0.05
        phrases: [chest pain on exertion, chest pain when walking, chest pain with exercise,
            chest pain climbing stairs, effort angina, exertional angina, chest tight on hills,
            chest tightens when walking, chest tightness on exertion]
        cues: [exertion, exertional, exercise, walking, stairs, uphill, running, effort, physical activity, hills,
            hurrying, rushing, climbing, mowing, shovelling, shoveling, gardening, jogging, cycling,
            carrying shopping, working out, at the gym, treadmill, brisk walk, incline, yard work, upstairs,
            few blocks, climbing inclines, walking uphill, on inclines, brisk walking, walking against the wind,
            climbing hills, shovelling snow, with physical work, when carrying groceries, during sports]
      chest_pain_eased_by_rest:
        name: Chest pain relieved by rest
        lay: Chest pain that stops with rest
        ask: Does the pain go within a few minutes when you rest?
        help: Or when you use an angina spray.
        rate: 0.07
        phrases: [chest pain goes with rest, chest pain better with rest, relieved by gtn, relieved by nitroglycerin,
            chest pain eases when I stop, eases with gtn spray, resolves with nitroglycerin, relieved by nitrates,
            goes with gtn, responds to nitro, better with nitro]
        cues: [relieved by rest, better with rest, goes away with rest, eases with rest, when I stop,
            resolves with rest, goes away when I rest, settles with rest, stops with rest, stops when I rest,
            passes with rest, goes with rest, settles when I sit, better when I stop, after resting, once I stop,
            when I sit down, rest helps, fades with rest, disappears with rest, when he stops, when she stops,
            if I stop, slow down, abates on stopping, minutes of stopping, abates with rest, remits with rest,
            forces him to stop, forces her to stop, responds to nitrates, resolves after stopping,
            goes away after a few minutes of rest, has to stop, better with nitrates, responds to nitroglycerin,
            nitroglycerin helps, better on stopping, sublingual nitrates]
      chest_pain_at_rest:
        name: Chest pain at rest
        lay: Chest pain while resting
        ask: Does the chest pain come even when you are resting?
        help: Such as when sitting still or lying in bed.
        rate: 0.35
        phrases: [chest pain when sitting, chest pain woke me, rest angina, chest pain lying still,
            resting chest pain, angina at rest]
        cues: [at rest, while resting, sitting, woke me, watching tv, not relieved by rest, doing nothing,
            on the sofa, on the couch, watching television, sitting still, even resting, without exertion, at my desk,
            relaxing, while sleeping]
      chest_pain_over_15_minutes:
        name: Prolonged chest pain
        lay: Chest pain lasting over 15 minutes
        ask: Has the chest pain lasted more than 15 minutes without a break?
        help: Count the longest spell, even if it has now stopped.
        rate: 0.25
        phrases: [constant chest pain, chest pain won't go away, persistent chest pain, ongoing chest pain,
            continuous chest pain]
        cues: [constant, won't go away, not going away, persistent, continuous, 20 minutes, 30 minutes, 45 minutes,
            half an hour, for an hour, for hours, not easing, not letting up, has not stopped, has not eased,
            unremitting, 40 minutes, 25 minutes, an hour ago, 2 hours, 3 hours, all morning, all night, still there,
            sustained, prolonged, not settling]
      chest_pain_pleuritic:
        name: Pleuritic chest pain
        lay: Chest pain on breathing in
        ask: Is the pain worse when you breathe in deeply or cough?
        help: Take one slow, deep breath to check.
        rate: 0.1
        phrases: [hurts to breathe, hurts when I breathe, pain when breathing, pain on inspiration, pleuritic pain,
            pleurisy, painful breathing, hurts to take deep breath, pain on deep breath, chest hurts when I cough,
            pleuritic, catches when I breathe, stabs when I breathe, pain with every breath, breathing hurts,
            respirophasic pain, pain worse with inspiration, too painful to breathe deeply, inspiratory chest pain,
            sharp when I inhale, inspiratory pain, stitch when breathing in, stitch on breathing,
            catch on breathing in, stab on breathing in, pain in side when breathing in, catching pain on inspiration]
        cues: [pleuritic, breathe in, breathing in, deep breath, inspiration, when I breathe, when I cough,
            with coughing, inhale, with breathing, respirophasic, every breath, each breath, big breath, inspiratory,
            when I sneeze, when I laugh, worse with coughing, worse on breathing, catches, full breath,
            increases with respiration, related to respiration, related to breathing, catching, arrests inspiration,
            worse on sneezing, stitching]
      chest_pain_tender:
        name: Chest wall tenderness
        lay: Chest is sore to press
        ask: Does pressing on the spot bring on the same pain?
        help: Press firmly with two fingers. It must be the same pain.
        rate: 0.08
        combine: [tender + chest]
        phrases: [tender chest, chest hurts to touch, tender ribs, reproducible chest pain, chest tender to touch,
            costochondral tenderness, chest sore to press, chest sore to touch, ribs hurt to press,
            reproduced by palpation, costosternal tenderness, chest hurts to push, sternum sore to press,
            costochondral pain]
        cues: [tender, when I press, to touch, palpation, reproducible, pressing on it, press, push on it, poke, prod,
            touch it, reproduced, pushing, worse on touching]
      chest_pain_worse_movement:
        name: Chest pain on movement
        lay: Chest pain on twisting or moving
        ask: Is the chest pain worse when you twist or move your arms?
        help: Such as turning over in bed or reaching up.
        rate: 0.1
        phrases: [chest hurts when I move, chest hurts when I twist, chest pain on twisting,
            chest pain when lifting arms, movement related chest pain]
        cues: [movement, moving, twisting, turning, stretching, reaching, twist, bending, rolling over, raising arm,
            lifting, moving arm, change position, trunk rotation, sitting up from lying]
      chest_pain_worse_lying:
        name: Chest pain worse supine
        lay: Chest pain worse lying down
        ask: Is the chest pain worse when you lie flat?
        help: It gets worse soon after lying on your back.
        rate: 0.06
        phrases: [chest hurts when I lie down, chest pain lying flat, chest pain when lying down,
            chest pain when laying down, chest pain lying on back]
        cues: [lying down, lying flat, lie down, laying down, supine, lie flat, lie back, recumbent, reclining,
            on my back, recumbency, in bed, supine position, decubitus]
      chest_pain_better_leaning_forward:
        name: Chest pain eased by sitting forward
        lay: Chest pain eased by leaning forward
        ask: Does sitting up and leaning forward ease the chest pain?
        help: Sit with your elbows on your knees to check.
        rate: 0.02
        phrases: [chest pain better leaning forward, chest pain better sitting up,
            chest pain relieved by sitting forward, leaning forward helps chest, chest pain eases sitting forward,
            relieved by sitting forward, relieved by leaning forward, better sitting up and leaning forward]
        cues: [leaning forward, lean forward, sitting forward, sit forward, better sitting up, bending forward helps,
            hunching forward, better upright, better bending forward, sitting up helps, hunched over]
      chest_pain_after_meals:
        name: Postprandial chest pain
        lay: Chest pain after eating
        ask: Does the chest pain come after you eat?
        help: It starts within an hour or so of a meal.
        rate: 0.05
        phrases: [chest pain after meals, chest hurts after eating, chest pain after food, chest pain when eating,
            chest pain after spicy food]
        cues: [after eating, after meals, after food, after dinner, spicy food, postprandial, big meal, heavy meal,
            after lunch, fatty food, after supper, after curry, after coffee]
      chest_pain_fleeting:
        name: Fleeting chest pain
        lay: Chest pain lasting only seconds
        ask: Does each chest pain last only a few seconds?
        help: A quick jab that is gone almost at once.
        rate: 0.08
        phrases: [brief chest pain, momentary chest pain, jabs in chest]
        cues: [few seconds, fleeting, split second, momentary, lasts seconds, couple of seconds, second or two, brief,
            gone in seconds, comes in flashes, an instant]
      chest_pain_more_frequent:
        name: Crescendo chest pain
        lay: Chest pain coming more often or more easily
        ask: Is the chest pain coming more often, or with less effort, than before?
        help: Compare the last few days with the weeks before.
        rate: 0.03
        phrases: [crescendo angina, worsening angina, angina getting worse, using gtn more, chest pain more often,
            accelerating angina, needing more nitro, more angina than usual, needing spray more,
            progressively less effort, progressively less exertion, crescendo pattern]
        cues: [more often, more frequent, less effort, less exertion, crescendo, increasing frequency, more easily,
            shorter distances, lasting longer, minimal exertion, more and more, less and less effort, accelerating,
            lower threshold, increasing in frequency]
      chest_pain_dull:
        name: Dull chest ache
        lay: A dull ache in the chest
        ask: Is the chest pain a dull ache?
        help: It is sore or nagging, not sharp or crushing.
        rate: 0.2
        phrases: [dull chest pain]
        cues: [dull, nagging, gnawing, niggling, dull ache, aching pain, achy pain, aching in nature,
            aching in character, aching type]
      chest_pain_at_night:
        name: Nocturnal chest pain
        lay: Chest pain that wakes from sleep
        ask: Does the chest pain wake {you|them} at night or near dawn?
        help: It starts while you are asleep.
        rate: 0.07
        phrases: [woken by chest pain]
        cues: [at night, wakes me, early morning, early hours, woke me, wakes him, wakes her, from sleep,
            middle of the night, overnight]
      chest_pain_on_swallowing:
        name: Chest pain on swallowing
        lay: Chest pain as food or drink goes down
        ask: Does swallowing bring on the chest pain?
        help: Very hot or cold drinks may set it off.
        rate: 0.02
        phrases: [chest hurts when I swallow]
        cues: [swallowing, cold drinks, hot drinks, when I swallow, food goes down, as I swallow, iced drinks]
      chest_pain_after_vomiting:
        name: Post-emetic chest pain
        lay: Chest pain that began with hard vomiting
        ask: Did the chest pain start right after hard vomiting?
        help: It began during or just after retching.
        rate: 0.005
        phrases: [chest pain after retching]
        cues: [after vomiting, after retching, after throwing up, after being sick, forceful vomiting,
            violent vomiting, after heaving, since vomiting]
  chest_tightness:
    name: Chest tightness
    lay: Tight chest
    ask: Does your chest feel tight?
    help: As if the chest cannot open fully when you breathe in.
    rate: 0.01
    applies: {min_age: 3}
    combine: [tight + chest]
    phrases: [chest feels tight, chest is tight, tightness in chest, tightness across chest, tight chested,
        chest tightening, chest gets tight, chest constriction, tight feeling in chest, band around chest,
        tightness of chest, chest closing up, chest feels restricted, constricted chest, belt around chest,
        lungs feel tight, chest seizes up, chest clamps up, strap around chest, squeezing my lungs, lungs feel heavy,
        chest oppression, sense of chest compression, chest fullness]
  breathlessness:
    name: Dyspnoea
    lay: Shortness of breath
    ask: Are you more short of breath than usual?
    help: Breathing feels hard, or you cannot get enough air.
    rate: 0.015
    phrases: [short of breath, breathless, breathlessness, out of breath, sob, dyspnea, dyspnoeic,
        difficulty breathing, trouble breathing, hard to breathe, breathing difficulty, breathing problems,
        can't catch breath, can't breathe properly, can't breathe well, can't get enough air, winded, puffed out,
        out of puff, laboured breathing, labored breathing, hard time breathing, air hunger, can't take deep breath,
        difficulty in breathing, dib, not breathing properly, not breathing well, difficult to breathe,
        feel like I can't breathe, heavy breathing, puffing and panting, huffing and puffing, short winded,
        shortness of breathe, short of air, short of puff, lose my breath, run out of breath, run out of air,
        not getting enough air, starved of air, hungry for air, breathing is hard, breathing is worse,
        breathing heavily, working hard to breathe, increased respiratory effort, respiratory difficulty,
        stop for breath, stop to catch breath, trouble catching breath, cannot fill lungs, feel suffocated,
        suffocating, smothering, shob, dyspneic, breathing is laboured, cannot breathe right, hard to get air,
        takes my breath away, cannot get full breath, breath is short, increased wob, gassed easily, get puffed,
        feel puffed, difficulty of breathing, shortness in breath, shortness of breathing, breathing difficulties,
        lack of air, hunger for air, no air passing to my lungs, trouble breathing when walking, suffocation feeling,
        breathing is difficult, feels like I cannot breathe, cannot breathe properly, cannot breathe well,
        cannot breathe deeply, cannot breathe when I walk, harder to catch my breath, harder to breathe,
        cannot take a full breath, cannot take full breath, laboured respirations, platypnoea, trepopnoea, bendopnoea,
        cannot take my breath, sense of suffocation, shortage of breath, difficulty taking breath, dib today,
        tightness of breath, feeling of suffocation]
    details:
      breathlessness_severe:
        name: Severe respiratory distress
        lay: Too breathless to speak
        ask: Are you so short of breath that you cannot say a full sentence?
        help: Gasping, or fighting for each breath.
        rate: 0.015
        flag: ambulance
        simpler: Are you fighting for every breath?
        first_aid: breathing
        phrases: [can't breathe, gasping for air, gasping for breath, fighting for breath, struggling to breathe,
            can barely breathe, can hardly breathe, can't speak in full sentences, unable to complete sentences,
            can't finish sentence, respiratory distress, speaking in single words, unable to breathe,
            can't speak in sentences, can't talk in sentences, can't complete sentences, too breathless to talk,
            too breathless to speak, too breathless to eat, only manage a few words, one word at a time,
            speaking in short phrases, gasping between words, fighting for air, fighting to breathe,
            struggling for air, struggling for breath, cannot get a sentence out, two word sentences,
            unable to speak full sentences, cannot breathe at all, problems speaking in full sentences,
            difficulty speaking in full sentences, difficulty completing sentences, cannot get any air,
            is suffocating, so out of breath cannot talk, so breathless cannot speak, cannot catch breath to speak,
            words between breaths, gulping for air, not getting any air, cannot speak for breathlessness,
            really struggling with breathing, struggling to get air, he is gasping, she is gasping,
            gasping and cannot talk, cannot get enough air to speak, too breathless to say, keeps gasping,
            words per breath, few words at a time, two words at a time, three words at a time,
            pauses for breath between words, too puffed to finish a sentence, too puffed to talk, too puffed to speak,
            fighting for every breath, fighting for each breath, suddenly gasping, wheeze has gone quiet,
            silent chest, empty and gasping, wheezing and gasping, blue and gasping, one word answers,
            one word sentences, two word answers, speaks one word, barely able to speak for breath,
            unable to speak more than a word, only nods to questions, air hungry and tripoding, is gasping,
            arrives gasping]
        cues: [severe, extreme, can't talk, can't speak, few words, cannot finish sentences, barely talk, barely speak]
      breathlessness_at_rest:
        name: Dyspnoea at rest
        lay: Short of breath while sitting still
        ask: Is it hard to breathe right now, even when sitting still?
        help: Not just a blocked nose, or during a fit of coughing.
        rate: 0.04
        flag: emergency
        simpler: Is it hard to breathe when you are not moving at all?
        first_aid: breathing
        phrases: [breathless at rest, short of breath at rest, dyspnea at rest, sob at rest, breathless sitting still,
            resting dyspnea, puffed at rest, winded at rest, panting at rest, puffing just sitting, panting in bed]
        cues: [at rest, sitting still, while resting, doing nothing, when sitting, even at rest, when resting,
            in a chair, just sitting, on the sofa, on the couch, watching tv, without moving, lying still,
            even sitting, not moving, without doing anything, sitting down, sat down, just sat, sat still, lying in bed]
      breathlessness_on_exertion:
        name: Exertional dyspnoea
        asked_from: 1
        lay: Short of breath with effort
        ask: Do you get short of breath with effort that used to be easy?
        help: Such as walking or climbing stairs.
        rate: 0.5
        phrases: [dyspnea on exertion, exertional dyspnea, breathless on exertion, soboe, breathless on stairs,
            out of breath walking, get winded easily, out of breath easily, trouble walking up stairs, doe,
            puffed on stairs, winded on stairs, puffed walking, stop for breath on stairs,
            stop for breath when walking, effort dyspnea, easily winded, easily puffed,
            effort intolerance with dyspnea, dyspnea on effort, exertional shortness of breath,
            cannot breathe when I run, cannot breathe when I exercise, cannot breathe on the stairs,
            cannot keep pace with peers, cannot keep up with peers]
        cues: [exertion, exertional, walking, stairs, exercise, uphill, activity, running, when walking, when playing,
            when running, on exertion, with exercise, hills, climbing, hurrying, getting dressed, housework,
            short distance, few steps, one flight, few blocks, upstairs, carrying shopping, moving around, chores,
            sport, incline, mailbox, slightest effort, gardening, jogging, on minimal effort, on mild effort,
            on ordinary activity, daily activities, simple activities, walking short distance, walking around,
            climbing one flight, going upstairs, household chores, can walk only one block, when dressing,
            has to stop to catch his breath, house work, after one flight, 1 flight, 2 flights, has to pause,
            walking 100 meters, walking a block, shopping]
      breathlessness_sudden:
        name: Sudden dyspnoea
        lay: Breathlessness that began suddenly
        ask: Did the breathlessness start suddenly, within minutes?
        help: Your breathing was normal just before.
        rate: 0.06
        phrases: [sudden shortness of breath, suddenly short of breath, sudden breathlessness, suddenly breathless,
            acute dyspnea, suddenly puffed, suddenly winded, suddenly short of puff]
        cues: [sudden, suddenly, abrupt, out of nowhere, without warning, acute onset, instantly, came on fast]
      breathlessness_lying_flat:
        name: Orthopnoea
        lay: Short of breath lying flat
        ask: Is it harder to breathe when you lie flat?
        help: You may need extra pillows.
        rate: 0.05
        phrases: [orthopnea, can't lie flat, sleep propped up, need extra pillows, sleep sitting up,
            can't breathe lying down, sleeps on three pillows, sleep in recliner, pillow orthopnea, sleep in a chair,
            sleep upright, prop myself up, propped on pillows, three pillows, four pillows, two pillows to breathe,
            sit up to breathe, drowning when lying down, more pillows, sleeps in armchair, extra pillows,
            cannot breathe lying flat, cannot breathe when flat, sleeps on several pillows, needs many pillows,
            sleeps in sitting position, cannot lie supine, needs several pillows]
        cues: [lying flat, lying down, lie down, laying down, lie flat, supine, recumbent, on my back, reclining,
            lie back, when flat, better sitting up, in supine position, in recumbent position, on lying supine,
            lying down on the bed, lying down in bed]
      breathlessness_waking_at_night:
        name: Paroxysmal nocturnal dyspnoea
        lay: Waking at night short of breath
        ask: Do you wake at night short of breath and have to sit up?
        help: It eases after some minutes of sitting or standing.
        rate: 0.04
        phrases: [paroxysmal nocturnal dyspnea, wake up breathless, wake up short of breath, wake up gasping for air,
            wake up gasping, pnd, wake gasping, wake fighting for breath, wake unable to breathe, wake suffocating,
            open window for air, woken by breathlessness, wakes short of breath, wake struggling to breathe]
        cues: [at night, wakes me, waking, nocturnal, from sleep, middle of the night, wakes him, wakes her, woke me]
      breathlessness_progressive:
        name: Progressive dyspnoea
        lay: Breathlessness getting worse over weeks
        ask: Has your breathing got steadily worse over weeks or months?
        help: You can do less now than a month or two ago.
        rate: 0.1
        phrases: [progressive dyspnea, progressive shortness of breath, increasingly breathless,
            more and more breathless, breathing gradually getting worse]
        cues: [progressive, progressively, gradually, over months, over weeks, steadily worse, slowly worse,
            more and more, creeping up, insidious, increasing, worsening over, over the past year, each week,
            year on year, month by month, distance shrinking, distance decreasing, less and less, lesser effort]
      breathlessness_episodic:
        name: Episodic dyspnoea
        lay: Breathlessness that comes in attacks
        ask: Does the breathlessness come in attacks, with normal breathing between?
        help: An attack may last minutes or hours.
        rate: 0.12
        phrases: [episodes of shortness of breath, attacks of breathlessness, bouts of breathlessness,
            intermittent dyspnea, episodes of breathlessness]
        cues: [comes and goes, episodes, attacks, intermittent, on and off, bouts, spells, episodic, paroxysmal,
            flare ups, recurrent, now and then, from time to time]
      breathlessness_air_hunger:
        name: Sighing dyspnoea
        lay: A feeling that no breath is deep enough
        ask: Do you keep sighing or yawning to get a full breath?
        help: It feels as if the breath will not go all the way in.
        rate: 0.1
        applies: {min_age: 5}
        phrases: [cannot get a satisfying breath, keep sighing, breath never deep enough,
            cannot get deep enough breath, yawn to get a breath, frequent sighing, unsatisfying breaths,
            breaths feel incomplete]
        cues: [sighing, yawning, satisfying breath]
      breathlessness_breathing_in:
        name: Inspiratory difficulty
        lay: Harder to breathe in than out
        ask: Is it harder to breathe in than to breathe out?
        help: The block seems to be in the throat.
        rate: 0.06
        applies: {min_age: 5}
        phrases: [harder to breathe in, inspiratory dyspnea, trouble getting air in not out]
        cues: [on breathing in, inspiratory, getting air in, inhaling]
  fast_breathing:
    name: Tachypnoea
    lay: Fast breathing
    ask: Are you breathing much faster than usual while resting?
    help: Count for a minute. Fast is over 20 for an adult, 40 for a young child or 50 for a baby.
    rate: 0.004
    phrases: [tachypnea, tachypnoeic, tachypneic, breathing fast, rapid breathing, breathing quickly,
        breathing rapidly, panting, hyperventilating, hyperventilation, quick breaths, breathing is fast,
        rapid shallow breathing, raised respiratory rate, overbreathing, breathing faster, quick breathing,
        short quick breaths, rapid breaths, rapid respirations, fast respiratory rate, rapid respiratory rate,
        increased respiratory rate, breathing speeds up, shallow fast breaths, pants like a dog, chest going fast,
        polypnea, breathing deeply and fast, deep fast breathing, deep rapid breathing, big sighing breaths,
        deep sighing breaths, deep sighing breathing, deep heavy breaths, deep sighing respirations,
        deep rapid respirations, hyperpnoea, air hunger breathing, huge deep breaths, breathing deep and heavy,
        breathing deep and fast, breathing like she ran a race, breathing like he ran a race]
  wheeze:
    name: Wheeze
    lay: Whistling sound when breathing
    ask: Is there a whistling sound from your chest when you breathe?
    help: It is usually loudest on breathing out.
    rate: 0.008
    phrases: [wheezing, wheezy, wheezy chest, whistling in chest, whistling breathing, chest whistles,
        whistle when I breathe, squeaky chest, whistling when breathing out, audible wheeze, noisy breathing,
        bronchospasm, wheezes, whistly chest, whistly breathing, breath whistles, whistling noise breathing,
        whistling sound from chest, squeaking when breathing, whistle on exhale, whistling lungs, musical breathing,
        high pitched sound breathing out, wheeziness, squeaky breathing, wheezier, whistly, musical sounds in chest,
        noisy chest, sibilance]
    details:
      wheeze_recurrent:
        name: Recurrent wheeze
        lay: Wheeze that keeps coming back
        ask: Have you had several spells of wheezing before?
        help: Three or more separate times.
        rate: 0.15
        phrases: [episodes of wheezing, wheezing attacks, often wheezy, episodic wheeze, keeps wheezing]
        cues: [recurrent, episodes, comes and goes, on and off, intermittent, often, every time, attacks, bouts,
            with every cold, repeated, episodic, from time to time, frequently, spells, most nights]
      wheeze_with_exercise:
        name: Exertional wheeze
        asked_from: 1
        lay: Wheezing with exercise
        ask: Does exercise bring on the wheeze?
        help: It starts during or soon after hard effort.
        rate: 0.15
        phrases: [exercise induced wheeze]
        cues: [exercise, running, sport, exertion, football, soccer, playing, gym, swimming, jogging, training, pe]
  inhaler_not_helping:
    name: Poor response to reliever inhaler
    lay: Reliever inhaler is not helping
    ask: Have you used a reliever inhaler and still found it hard to breathe?
    help: Also say yes if it wears off within four hours. Say no if you have no inhaler.
    rate: 0.0005
    flag: emergency
    simpler: Is breathing still hard after using the rescue inhaler?
    first_aid: asthma
    phrases: [inhaler not helping, inhaler isn't helping, inhaler not working, inhaler isn't working,
        inhaler doesn't help, inhaler didn't help, no relief from inhaler, ventolin not working,
        albuterol not helping, salbutamol not helping, despite inhaler, not responding to inhaler,
        nebuliser not helping, puffer not working, inhaler with no relief, reliever not helping, reliever not working,
        puffer not helping, ventolin not helping, albuterol not working, salbutamol not working, inhaler does nothing,
        inhaler made no difference, inhaler barely helps, inhaler wears off quickly, inhaler not lasting,
        inhaler not touching it, no better after inhaler, no improvement with albuterol,
        no improvement with salbutamol, despite albuterol, despite salbutamol, despite nebulisers, despite reliever,
        pump not helping, unresponsive to inhaler, unresponsive to bronchodilators, no relief from albuterol,
        puffs not helping, inhaler hardly helps, puffer not doing anything, inhaler not doing anything,
        inhaler not doing much, reliever not doing anything, no significant relief from inhaler,
        did not receive relief from inhaler, not receive significant relief from rescue inhaler,
        not relieved by inhaler, not responding to bronchodilators, poor response to inhaler, puffs and no better,
        puffs and still wheezing, puffs have not worked, puffs did nothing, inhaler stopped working,
        inhaler and it did not help, inhaler useless, inhaler and no better, pump not working,
        pump and still wheezing, inhaler and still wheezing, asthma spray not touching it,
        asthma spray stopped working, asthma spray and it did not help, asthma spray useless,
        asthma spray and no better, asthma spray made no difference, asthma spray not helping,
        asthma spray not working, asthma spray not doing anything, asthma spray and it is not working,
        inhaler and it is not working, pump doing nothing, inhaler only lasts minutes, inhaler wears off in minutes,
        needing inhaler every hour, inhaler every few minutes, pump not touching it, reliever not touching it,
        reliever every hour, inhaler every hour, asthma spray every hour, inhaler every 2 hours,
        asthma spray every 2 hours, reliever every 2 hours, puffs every hour, 10 puffs and still,
        10 puffs of asthma spray, 10 puffs of inhaler]
  inhaler_helps:
    name: Bronchodilator response
    lay: Breathing eased by a reliever inhaler
    ask: Does a reliever inhaler ease your breathing?
    help: Say no if you have not used one.
    rate: 0.008
    phrases: [inhaler helps, better with inhaler, relieved by salbutamol, relieved by albuterol, inhaler works,
        ventolin helps, albuterol helps, puffer helps, reliever helps, responds to bronchodilator,
        better with bronchodilator, settles with inhaler, better after ventolin, better with puffer,
        relieved by bronchodilator, responds to salbutamol, responds to albuterol, reliever works, puffer works,
        relieved by nebulizer, good response to salbutamol]
  not_breathing:
    name: Respiratory arrest
    lay: Not breathing
    ask: Has breathing stopped, or is it only rare gasps?
    help: Watch the chest and listen at the mouth for up to 10 seconds.
    rate: 5.0e-05
    flag: ambulance
    simpler: Has the breathing stopped?
    first_aid: cpr
    phrases: [isn't breathing, has stopped breathing, no pulse, cardiac arrest, agonal breathing, no signs of life,
        barely breathing, heart has stopped, respiratory arrest, pulseless, no heartbeat, cannot find a pulse,
        chest is not moving, doing cpr, agonal gasps, not think he is breathing, cannot feel a pulse,
        cannot see him breathing, cannot hear him breathing, cannot tell if he is breathing,
        cannot tell if she is breathing, not sure he is breathing, not sure if she is breathing,
        chest not going up and down, chest not rising, quit breathing, hardly breathing, breathing very slow,
        breaths are far apart, think he might be dead, not taking any breaths, death rattle, breath every 15 seconds,
        breath every 20 seconds, breath every 30 seconds, breathing 4 times a minute, breathing 5 times a minute,
        breathing 6 times a minute, only the odd gasp, occasional gasps]
  choking:
    name: Airway obstruction by a foreign body
    lay: Choking now
    ask: Are you choking on something right now?
    help: Something blocks the airway, so it is hard to speak, cough or breathe.
    rate: 0.0001
    flag: ambulance
    simpler: Is something stuck that stops air getting in?
    first_aid: choking
    phrases: [is choking, am choking, choking on food, choking on something, something stuck in windpipe,
        airway is blocked, choking on toy, choking right now, airway obstructed, food stuck in windpipe,
        clutching throat cannot breathe, choking and cannot cough, needs heimlich, choking help, back blows, heimlich,
        abdominal thrusts, stuck and cannot cough, stuck and cannot breathe, cannot cough or speak,
        cannot cough or cry, cannot make a sound, blocking windpipe, choked and going blue, choked on a coin,
        choked on a grape, choked on a sweet, choked on a toy, daughter choking, son choking, baby choking,
        toddler choking, choked and cannot speak, choked on solid food and cannot, swallowed something and cannot cry,
        cannot cry or cough, cannot talk or cough, cannot breathe or cough, cannot cough or breathe, back slaps,
        gagging and turning purple, gagging on small object, choking on small object,
        small object stuck and going blue, went down wrong and no sound, down wrong and not making any sound,
        down the wrong way and cannot breathe, choking and silent, choking and no sound,
        small object stuck in throat and cannot breathe, down wrong and not making sound,
        small object down wrong and silent, small object went down wrong and not making, cannot speak or cough]
    combine: [jammed + windpipe]
  cough:
    name: Cough
    lay: Coughing
    ask: Do you have a cough?
    help: Count a new cough, or an old one that is troubling {you|them}.
    rate: 0.04
    phrases: [coughs, coughed, bad cough, nasty cough, keep coughing, coughing a lot, persistent cough,
        constant cough, nagging cough, annoying cough, slight cough, mild cough, lingering cough, can't stop coughing,
        cough won't go away, coughing my head off, coughing up a lung, hacking, deep cough, harsh cough, tussis,
        hacking away, coughy, coughing and spluttering, tickle in chest, annoying tickle, keep barking,
        barking all night, tickle that will not go, tickle on my chest, cough is hanging around, cough has not gone,
        chest is playing up]
    details:
      cough_dry:
        name: Non-productive cough
        lay: Dry cough
        ask: Is the cough dry, with no phlegm?
        help: It may feel like a tickle, and nothing comes up.
        rate: 0.4
        phrases: [tickly cough, nonproductive cough, unproductive cough, hacking cough, cough is dry,
            irritating cough, ticklish cough, dry hack, cough without phlegm, cough with no phlegm,
            cough brings nothing up, irritative cough, cough without sputum, dry tickle, lingering tickle,
            left with a tickle]
        cues: [dry, tickly, non productive, nonproductive, nothing comes up, hacking, unproductive, irritating,
            ticklish, nothing coming up, no phlegm, no mucus, tickle]
      cough_productive:
        name: Productive cough
        lay: Coughing up phlegm
        ask: Are you coughing up phlegm?
        help: Phlegm is the slime that comes up from the chest.
        rate: 0.25
        phrases: [wet cough, chesty cough, phlegm, sputum, phlegmy cough, coughing up mucus, bringing up phlegm,
            loose cough, rattly cough, mucus cough, cough with mucus, chest congestion, congested chest,
            coughing stuff up, moist cough, expectoration, flem, coughing up gunk, hacking up mucus, hawking up mucus,
            bringing up mucus, fruity cough, junky cough, gunky cough, mucusy cough, rattling cough, phlegmy, chesty,
            mucus on chest, coughing up muck, coughing up crud, loogies, expectorating, coughing up slime,
            cough with expectoration, brings out sputum, brings up secretions]
        cues: [wet, chesty, productive, mucus, loose, rattly, phlegmy, moist, rattling, bringing stuff up, brings up,
            junky, gunky, mucky]
        details:
          sputum_coloured:
            name: Purulent sputum
            lay: Yellow or green phlegm
            ask: Is the phlegm yellow or green?
            help: Look at it on a white tissue.
            rate: 0.25
            phrases: [green phlegm, yellow phlegm, green sputum, yellow sputum, coughing up green, coughing up yellow,
                mucopurulent sputum, discoloured sputum, greenish phlegm, yellowish phlegm, coughing up green mucus,
                coughing up yellow mucus, cough with green mucus, cough with yellow mucus, bringing up green,
                bringing up yellow, pus like sputum, phlegm changed colour, sputum purulence, coughing up pus,
                dirty phlegm, coughing up green gunk, purulent cough, cough becoming purulent,
                mucopurulent expectoration, purulent expectoration, yellowish expectoration, greenish expectoration]
            cues: [green, yellow, purulent, greenish, yellowish, discoloured, mucopurulent, pus, mucky, darker, khaki]
          sputum_clear:
            name: Mucoid sputum
            lay: Clear or white phlegm
            ask: Is the phlegm clear or white?
            help: It has no yellow, green or brown in it.
            rate: 0.4
            phrases: [clear phlegm, white phlegm, clear sputum, white sputum, coughing up clear mucus,
                colourless phlegm, coughing up white mucus, mucoid sputum]
            cues: [clear, white, mucoid, grey, colourless, whitish, transparent, gray]
          sputum_rusty:
            name: Rust-coloured sputum
            lay: Rusty brown phlegm
            ask: Is the phlegm rusty brown?
            help: It is the colour of rust or brick.
            rate: 0.015
            phrases: [rusty sputum, rusty phlegm, brown phlegm, brown sputum, rust colored sputum,
                rust coloured phlegm, currant jelly sputum, coughing up brown, reddish brown sputum, orange phlegm,
                coughing up rusty]
            cues: [rusty, rust, brown, brownish, rust coloured, reddish brown, brick red, orange]
          sputum_frothy_pink:
            name: Pink frothy sputum
            lay: Coughing up pink froth
            ask: Are you coughing up pink froth?
            help: It is bubbly like foam, not thick phlegm with streaks.
            rate: 0.002
            flag: ambulance
            simpler: Is pink foam coming up from the chest?
            first_aid: breathing
            phrases: [pink frothy phlegm, frothy pink sputum, pink foam, pink froth, foamy pink mucus,
                frothy pink phlegm, pink bubbly phlegm, foamy pink sputum, frothy blood tinged sputum, pinkish froth,
                pink and frothy, frothy and pink, bloody froth]
            cues: [pink frothy, frothy pink, pink and foamy, pink and frothy, pink bubbles, pinkish foam]
            combine: [pink + frothy]
          sputum_foul:
            name: Foul sputum
            lay: Foul-smelling phlegm
            ask: Does the phlegm smell or taste rotten?
            help: Other people may notice the smell.
            rate: 0.015
            phrases: [foul smelling sputum, smelly phlegm, putrid sputum, foul tasting phlegm, fetid sputum,
                phlegm stinks, phlegm tastes rotten, malodorous sputum, offensive sputum, phlegm smells bad]
            cues: [foul, smelly, putrid, rotten, stinks, offensive, malodorous, fetid, tastes awful]
          sputum_increased:
            name: Increased sputum volume
            lay: More phlegm than on a usual day
            ask: Do you usually cough up phlegm, and is there now more of it?
            help: Say no if you have no phlegm when you are well.
            rate: 0.06
            phrases: [more phlegm than usual, increased sputum, more sputum, more mucus than usual, increased phlegm,
                sputum volume increased, extra phlegm, phlegm is thicker, bringing up more than usual,
                bringing up more junk, more gunk than usual, copious sputum, large amounts of sputum]
            cues: [more than usual, increased, thicker than usual, increased volume, more than normal, increasing]
          sputum_daily:
            name: Chronic sputum production
            lay: Phlegm most days for months
            ask: Have you coughed up phlegm on most days for months?
            help: It is often worst first thing in the morning.
            rate: 0.04
            phrases: [smoker's cough, phlegm every morning, daily sputum, chronic productive cough, phlegm every day,
                morning phlegm, phlegm for years, cupfuls of sputum, always bringing up phlegm,
                chronic sputum production, morning cough with sputum]
            cues: [every morning, every day, daily, most days, for years, each morning, most mornings, every winter,
                for months]
      cough_barking:
        name: Barking cough
        lay: Cough like a seal's bark
        ask: Does the cough sound like a barking seal?
        help: It is loud, harsh and hollow.
        rate: 0.01
        phrases: [barky cough, croupy cough, seal like cough, sounds like seal, croup, barks like seal, brassy cough,
            cough like a dog, cough like a sea lion, honking cough, barking like a seal, seal bark, barking like a dog]
        cues: [barking, barky, bark, seal, croupy, sea lion, like a dog, honking, brassy]
      cough_fits:
        name: Paroxysmal cough
        lay: Long fits of coughing
        ask: Does the cough come in long fits that you cannot stop?
        help: Many coughs in a row, with no time to breathe between.
        rate: 0.08
        phrases: [coughing fits, coughing spells, coughing attacks, bouts of coughing, coughing spasms,
            violent coughing, fits of coughing, paroxysmal cough, cough paroxysms, coughing jags, spasmodic cough,
            staccato cough, bursts of coughing, runs of coughing, uncontrollable coughing, coughs until red,
            coughs until blue, coughing bouts]
        cues: [fits, spells, bouts, paroxysms, spasms, violent, paroxysmal, attacks, bursts, uncontrollable, jags,
            spasmodic, staccato, spasms of coughing]
        details:
          cough_whoop:
            name: Inspiratory whoop
            lay: A whoop after coughing
            ask: Is there a whoop or loud gasp at the end of a coughing fit?
            help: It is a high sound made on breathing in.
            rate: 0.04
            phrases: [whoop, whooping, whooping cough, whooping sound, gasps after coughing, inspiratory whoop,
                gasp at end of cough, crowing after coughing, gulps air after coughing, gasps in with a noise,
                noisy gasp after coughing]
            cues: [gasp, crowing, gasping noise, gasps in, noisy gasp, high pitched gasp, inspiratory gasp,
                inspiratory noise, crowing sound, gasping inspiration]
          cough_then_vomit:
            name: Post-tussive vomiting
            lay: Being sick after coughing
            ask: Do you cough until you are sick?
            help: Retching at the end of a coughing fit counts too.
            rate: 0.08
            phrases: [cough until I vomit, vomiting after coughing, coughs until sick, posttussive emesis,
                throws up after coughing, cough makes me vomit, cough so hard I throw up, post tussive vomiting,
                post tussive emesis, posttussive vomiting, coughs until he throws up, coughing makes him sick,
                cough till I vomit, cough till sick, cough until I gag, cough until retching, cough ends in vomiting,
                cough ending in retching, cough ending in vomiting, posttussive retching, post tussive gagging,
                cough followed by vomiting]
            cues: [until I vomit, until sick, makes me gag, until he vomits, makes me sick, till sick,
                ending in vomiting, retch, so bad she throws up, so hard he vomits, followed by vomiting,
                ends in vomiting, ending with emesis, until vomiting, vomits afterwards]
      cough_at_night:
        name: Nocturnal cough
        lay: Cough that is worse at night
        ask: Is the cough worse at night or early in the morning?
        help: It may break your sleep.
        rate: 0.2
        phrases: [night cough, coughing at night, nighttime cough, cough keeps me awake, coughing all night,
            cough wakes me, cough disturbs sleep, cough keeps me up, up all night coughing, cannot sleep for coughing,
            bedtime cough]
        cues: [at night, nocturnal, nighttime, early morning, keeps me awake, overnight, bedtime, keeps me up,
            wakes him, wakes her, all night, disturbs sleep, early hours, keeps him up, small hours,
            interferes with sleep, disrupts sleep]
      cough_with_exercise_or_cold:
        name: Cough triggered by exercise or cold air
        asked_from: 1
        lay: Cough set off by exercise or cold air
        ask: Does exercise or cold air set off the cough?
        help: Such as running, or going out on a cold day.
        rate: 0.07
        phrases: [cough after exercise, cough when running, cough in cold air, exercise induced cough,
            cough when laughing]
        cues: [exercise, running, cold air, sport, laughing, cold weather, runs around, playing, football, soccer,
            gym, jogging, chilly air, frosty, outside in the cold, exertion]
      cough_after_eating:
        name: Postprandial cough
        lay: Cough during or after meals
        ask: Do you cough during or after eating or drinking?
        help: It may feel as if something went down the wrong way.
        rate: 0.03
        phrases: [cough after eating, cough after meals, cough when drinking, cough when eating, coughs during feeds,
            splutters when drinking, coughs on liquids, coughs at mealtimes, postprandial cough, choked on tea,
            chokes on tea, drinks go down the wrong way]
        cues: [after eating, after meals, when drinking, with feeds, mealtimes, with liquids, when swallowing,
            postprandial, during meals]
      cough_over_3_weeks:
        name: Cough for over three weeks
        lay: A cough lasting more than three weeks
        ask: Have you had the cough for more than three weeks?
        help: On most days, with no clear break.
        rate: 0.05
        flag: soon
        simpler: Has the cough gone on for over three weeks?
        phrases: [chronic cough, cough for months, long standing cough, cough for a month, long term cough,
            cough for years, longstanding cough, cough for ages]
        cues: [chronic, for months, for a month, for years, four weeks, six weeks, several weeks, two months,
            three months, six months, eight weeks, five weeks, over a month, for ages, longstanding, for a year]
      cough_after_choking:
        name: Cough following a choking episode
        lay: A cough that began with choking on something
        ask: Did the cough start after choking on food or an object?
        help: It may have been days or weeks ago.
        rate: 0.004
        phrases: [coughing since choking, cough after choking episode, coughing since inhaling peanut,
            inhaled a small object, inhaled a piece of small object, breathed in a small object,
            coughing fit on small object, coughing since eating small object, small object went down the wrong way]
        cues: [after choking, since choking, went down the wrong way, choked on, after inhaling, aspirated,
            choking episode, while eating peanuts, while eating nuts, while eating seeds, while eating popcorn,
            while playing with small toys, while playing with beads]
      cough_worse_lying:
        name: Recumbent cough
        lay: A cough that is worse lying down
        ask: Is the cough worse when you lie down?
        help: It eases when you sit up.
        rate: 0.15
        phrases: [cough when lying down]
        cues: [lying down, lying flat, supine, lie back, recumbent, on my back, head hits the pillow]
  coughing_blood:
    name: Haemoptysis
    lay: Coughing up blood
    ask: Have you coughed up any blood?
    help: From the chest, not from a nosebleed or the gums.
    rate: 0.0005
    flag: emergency
    simpler: Did blood come up when you coughed?
    settled_by: {detail: coughing_blood_streaks_only, level: today}
    phrases: [hemoptysis, coughing blood, coughed up blood, blood in phlegm, blood in sputum, bloody sputum,
        bloody phlegm, blood when I cough, bloody cough, coughing up bloody mucus, cough with blood,
        spitting up blood, hacking up blood, blood in mucus I cough, coughed up red, red in phlegm,
        blood on tissue after coughing, expectorating blood, blood in what I cough up, cough brings up blood,
        sputum mixed with blood, coughed and blood came, coughed up a clot, blood comes up when coughs,
        blood comes out when coughs, hacking blood, coughing and there is blood, bringing up blood when coughs,
        spitting bright red blood, tonsils out and bleeding, bleeding after tonsillectomy, bleeding after tonsils out,
        tonsils out and spitting blood, spitting blood, spitting out blood]
    details:
      coughing_blood_streaks_only:
        name: Blood-streaked sputum
        lay: Only streaks of blood in the phlegm
        ask: Was it only a few small spots or streaks in the phlegm?
        help: Less than a teaspoon of blood in all.
        rate: 0.6
        phrases: [blood tinged sputum, streaks of blood in phlegm, specks of blood in phlegm, blood streaked phlegm,
            flecks of blood in sputum, blood stained sputum, blood flecked sputum, traces of blood in phlegm,
            spots of blood in phlegm, pink tinged sputum, red streaks in phlegm, threads of blood in phlegm,
            scant hemoptysis, coughing streaks of blood, cough with streaks of blood, blood tinged phlegm,
            phlegm is blood tinged]
        cues: [streaks, specks, flecks, tinged, spots, small amount, tiny bit, little, streaked, trace, scant,
            threads, smear, flecked, tinge]
      coughing_blood_large:
        name: Large haemoptysis
        lay: Coughing up a lot of blood
        ask: Have you coughed up more than a few spoonfuls of blood?
        help: Or it keeps coming up as fresh blood or clots.
        rate: 0.02
        flag: ambulance
        simpler: Did a lot of blood come up?
        phrases: [massive haemoptysis, massive hemoptysis, coughing up lots of blood, coughing up blood clots,
            coughing up mouthfuls of blood, frank hemoptysis, coughing up pure blood, coughing up cup of blood,
            large volume hemoptysis, coughing up clots of blood, huge amount of blood when coughed]
        cues: [a lot, lots, cupful, mouthfuls, clots, massive, large amount, tablespoons, half a cup, pure blood,
            profuse, copious, loads, pouring, everywhere, so much, soaked a towel, filled the sink]
        combine: [cough + blood + large_amount]
  palpitations:
    name: Palpitations
    lay: Racing, pounding or fluttering heartbeat
    ask: Can you feel your heart racing, pounding or fluttering?
    help: You notice the beat in your chest or neck when you normally would not.
    rate: 0.012
    applies: {min_age: 4}
    phrases: [heart racing, racing heart, heart is racing, heart pounding, pounding heart, heart is pounding,
        heart fluttering, fluttering in chest, heart flutters, heart thumping, thumping heart, heart beating fast,
        heart is beating fast, heart beating out of chest, heart hammering, racing heartbeat, pounding in chest,
        heart beating hard, aware of heartbeat, heart going crazy, heart palpitations, heart races,
        heart starts racing, funny heartbeat, heart takes off, heart going fast, heart going a mile a minute,
        heart going like the clappers, heart galloping, heart banging, heart thudding, heart speeds up, heart jumping,
        heart leaping, heart quivering, butterflies in chest, flutter in chest, chest thumping, chest pounding,
        heart beating quickly, heart beats rapidly, heart going mad, heart going nuts, heart going haywire,
        forceful heartbeat, pounding heartbeat, thumping heartbeat, fluttery heart, fluttery chest, palps,
        pulse pounding, heart pumping fast, heart jumping out of chest, awareness of heartbeat,
        heart doing somersaults, fish flopping in chest, racing in chest, heart revving, awareness of heart beats,
        heart is going to explode, rapid heart beats, forceful heart beats, strong heartbeats, heart flopping,
        heart flopping around, heart like a fish, heart jumping about, feels his heart beats, heart beats strongly,
        accelerated heartbeat]
    details:
      palpitations_irregular:
        name: Irregular palpitations
        lay: Uneven heartbeat
        ask: Is the heartbeat uneven, with no steady pattern?
        help: Try tapping it out with a finger.
        rate: 0.08
        phrases: [irregular heartbeat, irregular heart beat, erratic heartbeat, heart out of rhythm,
            heart beating irregularly, irregular heart rhythm, heartbeat all over place, heartbeat is irregular,
            heart all over the place, uneven heartbeat, heart beating unevenly, heart out of sync,
            heart beating erratically, chaotic heartbeat, heart rhythm is off, jumpy heartbeat,
            pulse all over the place, heart out of whack, watch says irregular, watch says afib,
            watch shows irregular rhythm]
        cues: [irregular, irregularly, uneven, erratic, chaotic, all over place, no rhythm, no pattern, unevenly,
            erratically, out of sync, random, haphazard, without any rhythm, out of rhythm, disordered]
      palpitations_sudden_start_stop:
        name: Paroxysmal palpitations
        lay: Racing heart that starts and stops suddenly
        ask: Does the racing start and stop suddenly, like a switch?
        help: It goes from normal to very fast in one beat.
        rate: 0.08
        phrases: [heart suddenly races, sudden racing heart, sudden palpitations, starts and stops suddenly,
            heart suddenly started racing, paroxysmal palpitations, abrupt onset and termination,
            switches on and off like a switch, paroxysms of palpitations, paroxysms of pounding, terminate abruptly,
            terminated by valsalva, terminated by vagal manoeuvres]
        cues: [sudden, suddenly, abruptly, like switch, out of nowhere, stops suddenly, ends abruptly,
            just as suddenly, flick of a switch, paroxysmal, stops when I bear down, without warning, just as quickly,
            paroxysms, on bearing down, carotid massage, abrupt termination, stops with valsalva,
            stops by holding breath]
      palpitations_skipped_beats:
        name: Ectopic beats
        lay: Skipped or extra heartbeats
        ask: Does it feel like single skipped or extra beats?
        help: There is a pause or a thud, and then the beat is steady again.
        rate: 0.15
        phrases: [skipped beats, heart skips beat, heart skipping, missed beats, extra beats, heart flip flops,
            heart misses beat, skipping beats, dropped beats, heart flips, heart stumbles, heart pauses,
            heart stops for a second, ectopic beats, extra heartbeat, missed heartbeat, skipped heartbeat,
            heart stutters, heart lurches, premature beats, flip flop in chest, heart missing beats, thud in my chest,
            thump in my chest, heart gives a thud, heart does a flip, hiccup in my heart, extra heart beat,
            extrasystoles, ventricular ectopics]
        cues: [skipping, skips, missed, flip flop, thud, pause, extra beat, flips, lurch, stutter, jolt, with pauses,
            pauses]
      palpitations_ongoing:
        name: Ongoing palpitations
        lay: Heart racing or uneven right now
        ask: Is your heart racing or uneven right now, even at rest?
        help: Sit still for five minutes, then check.
        rate: 0.15
        phrases: [heart won't slow down, heart won't stop racing, heart still racing, sustained palpitations,
            constant palpitations, heart not slowing, heart still pounding, heart will not settle,
            heart will not calm down]
        cues: [right now, won't stop, still, constant, ongoing, won't slow down, not settling, not slowing,
            has not stopped, at the moment, for hours]
      palpitations_on_standing:
        name: Orthostatic palpitations
        lay: A racing heart on standing up
        ask: Does your heart race when you stand up?
        help: It settles when you lie down.
        rate: 0.06
        phrases: [heart races when I stand, orthostatic tachycardia, pulse jumps on standing,
            heart rate shoots up standing, postural tachycardia, heart rate spikes when standing]
        cues: [on standing, stand up, upright, getting up, when I stand, standing]
      palpitations_on_exertion:
        name: Exertional palpitations
        lay: Odd heartbeats set off by exercise
        ask: Does exercise set off the odd heartbeat?
        help: It is not just the usual faster beat of effort.
        rate: 0.08
        phrases: [palpitations during exercise]
        cues: [exercise, exertion, running, sport, stairs, gym, training, working out, walking]
      palpitations_at_rest:
        name: Resting palpitations
        lay: Odd heartbeats noticed mainly at rest
        ask: Do you notice the odd heartbeat mainly at rest?
        help: It fades when you get up and move.
        rate: 0.25
        phrases: [palpitations in bed]
        cues: [at rest, in bed, sitting quietly, lying down, relaxing, watching tv, falling asleep, lying quietly,
            at night]
  fast_pulse:
    name: Tachycardia
    lay: Fast pulse
    ask: Is your pulse fast while you are resting?
    help: For an adult, over 100 beats a minute. Children's hearts beat faster.
    rate: 0.01
    phrases: [tachycardic, fast heart rate, rapid pulse, rapid heart rate, high heart rate, high pulse,
        fast heartbeat, rapid heartbeat, elevated heart rate, pulse is fast, racing pulse, heart rate is high,
        increased heart rate, tachy, quick pulse, heart rate is up, pulse is up, pulse racing, heart rate racing,
        accelerated heart rate, sinus tach, fast hr, high hr, heart rate spiking]
    details:
      very_fast_pulse:
        name: Marked tachycardia
        lay: Very fast pulse at rest
        ask: Is your resting pulse very fast right now?
        help: Over 130 a minute for an adult, 160 for a child or 180 for a baby.
        rate: 0.02
        flag: emergency
        simpler: Is the heart beating almost too fast to count, even when still?
        phrases: [pulse too fast to count, extremely fast heart rate, very high heart rate, very rapid pulse,
            severe tachycardia, heart rate through the roof, pulse sky high, heart too fast to count,
            so fast cannot count, too fast to count, cannot count pulse, pulse insanely fast, heart beating 200,
            heart beating 180, heart going 200, heart going 180, heart going 170, heart going 160, gadget reads 190,
            watch reads 180, watch reads 190, watch reads 200]
        cues: [too fast to count, extremely]
  slow_pulse:
    name: Bradycardia
    lay: Slow pulse
    ask: Is your pulse slower than 50 beats a minute?
    help: Count the beats at your wrist for a full minute.
    rate: 0.0015
    phrases: [bradycardic, slow heart rate, low heart rate, slow heartbeat, low pulse, heart beating slowly,
        pulse is slow, sluggish pulse, heart rate dropped, heart rate dips, sinus brady, pulse dropped,
        heart slowed down, heart feels slow, heart is slow]
  reduced_exercise_tolerance:
    name: Reduced exercise tolerance
    lay: Less able to walk or exercise
    ask: Do you have to stop sooner than before when you walk or exercise?
    help: Compare with what you could do a few months ago.
    rate: 0.02
    applies: {min_age: 3}
    phrases: [exercise intolerance, can't walk as far, poor stamina, less stamina, decreased exercise tolerance,
        can't keep up, have to stop and rest, lost fitness, no stamina, reduced stamina, poor endurance,
        reduced endurance, reduced exercise capacity, effort intolerance, poor exercise tolerance,
        cannot manage stairs anymore, need frequent rests, cannot walk far, lags behind friends,
        tires before other children, less fit than before, keep stopping to rest, limited exercise tolerance,
        curtailed his walks, curtailed her walks, declining functional capacity, reduced functional capacity,
        limitation of physical activity, shrinking exercise tolerance, declining exercise tolerance,
        falling exercise tolerance, dwindling stamina, less able to exercise]
  hiccups:
    name: Singultus
    lay: Hiccups
    ask: Do you have hiccups that keep going?
    help: For hours or days, not just a few minutes.
    rate: 0.001
    phrases: [hiccoughs, hiccuping, hiccupping, can't stop hiccuping, persistent hiccups, singultus, hiccoughing,
        hic ups]
    details:
      hiccups_over_2_days:
        name: Hiccups beyond 48 hours
        lay: Hiccups for more than two days
        ask: Have the hiccups gone on for more than two days?
        help: They may carry on in sleep.
        rate: 0.05
        phrases: [intractable hiccups, hiccups will not stop]
        cues: [for days, for weeks, nonstop, three days, four days, all week, for a week, persistent, intractable]
  finger_clubbing:
    name: Digital clubbing
    lay: Swollen fingertips with curved nails
    ask: Have your fingertips become rounder, with nails that curve over them?
    help: The ends of the fingers look like drumsticks.
    rate: 0.0005
    phrases: [clubbing, finger clubbing, clubbed fingers, nail clubbing, clubbed nails, drumstick fingers,
        bulbous fingertips, digital clubbing, nails curving down, rounded fingertips, fingertips like drumsticks,
        clubbed digits, bulbous fingers, fingertips are rounded, watch glass nails]
  defibrillator_shock:
    name: Implanted defibrillator discharge
    lay: A shock from an implanted defibrillator
    ask: Has an implanted defibrillator given {you|them} a shock?
    help: This is a device under the skin of the chest, also called an ICD.
    rate: 5.0e-05
    asked: false
    flag: emergency
    simpler: Did the device in your chest shock your heart?
    phrases: [icd went off, icd fired, icd shock, icd keeps firing, defibrillator shocked, defibrillator went off,
        defibrillator fired, defib shocked, defib went off, defib fired, shock from defibrillator, shock from icd,
        pacemaker shocked me, defibrillator gave me a shock, defibrillator gave him a shock,
        implanted defibrillator fired, internal defibrillator fired, implanted defibrillator went off,
        implanted defibrillator shocked, internal defibrillator shocked, aicd fired, aicd shock, icd discharged,
        defibrillator discharged, shocked by his defibrillator]
  angina_spray_not_helping:
    parent: chest_pain
    name: Chest pain unrelieved by nitrate
    lay: Chest pain that angina spray does not ease
    ask: Is the chest pain still there after two doses of angina spray?
    help: The spray or tablet goes under the tongue. It is also called GTN or nitro.
    rate: 0.002
    asked: false
    flag: ambulance
    first_aid: heart_attack
    simpler: Does your chest still hurt after your heart spray?
    phrases: [gtn not working, gtn not helping, gtn spray not working, gtn spray not helping, gtn not touching it,
        gtn did nothing, nitro not working, nitro not helping, nitro did nothing, no relief from gtn,
        no relief from nitro, not relieved by gtn, not relieved by nitroglycerin, angina spray not working,
        angina spray not helping, gtn and pain still, gtn spray and pain still, gtn spray times and pain still,
        nitro and pain still, nitros and still hurts, gtn and no better, angina will not go away,
        angina will not stop, goes of the spray and still there, puffs of gtn and still there,
        angina spray and still there, sprays under tongue and still, spray under tongue not helping,
        nitro tablets and still there, not respond to sublingual nitrate, refractory to nitrates,
        not relieved by nitrates, not responding to nitroglycerin, no relief with nitroglycerin,
        unrelieved by nitroglycerin]
