region: legs
findings:
  back_pain:
    name: Back pain
    asked_from: 3
    lay: Back pain
    ask: Do you have pain in your back?
    help: Any ache or pain between the neck and the buttocks.
    rate: 0.05
    region: back
    combine: [pain + back, spasm + back]
    phrases: [backache, back ache, sore back, bad back, back hurts, back is killing me, aching back, achy back,
        painful back, pain in back, back is sore, back in spasm, spine pain, spinal pain, spine hurts, dorsalgia,
        back discomfort, back trouble, put back out, threw back out, back has gone out, twinge in back,
        back is aching, did my back in, done my back in, back playing up, back giving me grief, crook back,
        dodgy back, ricked my back, cricked my back, back is murder, back niggle, dorsal pain, vertebral pain,
        back strain, back sprain, disc prolapse, prolapsed disc, breaking my back, back is breaking,
        pains up and down my back, rachialgia, tweaked something in my back, pulled something in my back,
        pulled a muscle in my back, back has locked up, my back went when]
    details:
      back_pain_lower:
        name: Low back pain
        lay: Pain in the lower back
        ask: Is the pain in your lower back?
        help: Between the bottom of the ribs and the buttocks.
        rate: 0.55
        combine: [pain + lumbar, pain + lower + back]
        phrases: [lower back pain, lumbago, lumbar pain, LBP, lower backache, low backache, lower back hurts,
            pain in lower back, sore lower back, lumbosacral pain, pain in small of back, lumbar strain,
            lower back strain, done my lower back in, lower back spasm, lumbalgia, sacral pain, pain at base of spine,
            pain in bottom of back, lower back trouble, lower back seized, tweaked lower back, pulled lower back,
            pain across belt line]
        cues: [lower, low down, lumbar, base of spine, small of back, belt line, low, sacrum, above buttocks,
            bottom of spine, waistband, above hips]
      back_pain_upper:
        name: Thoracic back pain
        lay: Pain in the upper or middle back
        ask: Is the pain in your upper or middle back?
        help: Behind the chest, or between the shoulder blades.
        rate: 0.15
        combine: [pain + upper + back, pain + shoulder_blade, pain + middle + back]
        phrases: [upper back pain, mid back pain, middle back pain, pain between shoulder blades, interscapular pain,
            shoulder blade pain, upper back hurts, thoracic spine pain, thoracic back pain, midthoracic pain,
            periscapular pain, pain at bra line, dorsal spine pain, pain in thoracic spine]
        cues: [upper, middle, thoracic, between shoulder blades, high up, bra strap, bra line, midthoracic,
            halfway up, shoulder blade]
      back_pain_severe:
        name: Severe back pain
        lay: Very bad back pain
        ask: Is the back pain very bad?
        help: So bad that you can do little else.
        rate: 0.08
        phrases: [excruciating back pain, unbearable back pain, terrible back pain, intense back pain,
            agonising back pain, crippling back pain, worst back pain, back pain is crippling]
        cues: [severe, excruciating, unbearable, agony, terrible, intense, worst ever, crippling, debilitating,
            in tears, incapacitating, screaming]
      back_pain_worse_movement:
        name: Mechanical back pain
        lay: Back pain that is worse on moving
        ask: Is the back pain worse when you move?
        help: Bending, twisting or getting up hurts, and keeping still helps.
        rate: 0.3
        phrases: [back hurts when I bend, back hurts to move, back pain on bending, back hurts when I twist,
            back pain with movement, mechanical back pain, back hurts to bend, back pain on flexion,
            back pain on twisting]
        cues: [worse with movement, when I move, bending, bend over, twisting, getting up, better with rest,
            better lying down, with activity, stooping, flexion, turning over, rolling over, tying shoes,
            putting socks on, any movement, leaning forward, better lying still, standing up straight, mechanical]
      back_pain_worse_rest_better_activity:
        name: Inflammatory back pain
        lay: Back pain that eases with exercise, not rest
        ask: Does the back pain ease with exercise and get worse with rest?
        help: It is worst after lying still, and much better once you get going.
        rate: 0.04
        phrases: [back pain improves with exercise, back pain worse with rest, back loosens up with exercise,
            back pain better with activity, back pain worse after inactivity, inflammatory back pain,
            back better with movement, back pain eases with walking]
        cues: [better with exercise, improves with activity, worse with rest, worse after resting, better when moving,
            eases once I get going, loosens with exercise, loosens up, when I rest, better with movement,
            worse with inactivity, better with stretching, worse lying still, wears off with activity, exercise helps,
            moving helps, rest makes it worse, not better with rest, worse in the morning, worse early in the morning,
            worse on awakening, fades as the day progresses, better as the day goes on, better during the day,
            better throughout the day, better by walking, better on moving around, worse after prolonged rest,
            worse after inactivity]
      back_pain_at_night:
        name: Nocturnal back pain
        lay: Back pain that breaks sleep
        ask: Does the back pain wake {you|them} at night, however you lie?
        help: Changing position does not ease it.
        rate: 0.06
        phrases: [back pain at night, back pain wakes me, back pain keeps me awake, night time back pain,
            back hurts all night, woken by back pain, back pain disturbs sleep, cannot sleep for back pain]
        cues: [at night, wakes me, keeps me awake, nocturnal, not relieved by rest, woken, awakens, disturbs sleep,
            early hours, second half of night, stops me sleeping, cannot sleep, keeps me up, disturbing sleep,
            interferes with sleep]
      back_pain_after_lifting:
        name: Back pain after mechanical strain
        lay: Back pain that began with lifting or bending
        ask: Did the back pain start after lifting, bending or heavy work?
        help: It began at the time, or by the next day.
        rate: 0.1
        phrases: [hurt back lifting, strained back, tweaked back, wrenched back, pulled muscle in back,
            back pain after lifting, back went lifting, injured back lifting, back pain after bending,
            strained back lifting]
        cues: [after lifting, lifted, heavy lifting, moving furniture, moving boxes, shovelling, gardening, deadlift,
            picking up, shoveling, digging, lifting, picked up, carrying, hauling, moving house, moved furniture,
            bent to pick, bent down, heavy box, heavy load, yard work, weightlifting, unloading, moving a sofa,
            after carrying, carry heavy things, carrying heavy objects, after shoveling, after moving furniture,
            after heavy work]
      back_pain_down_leg:
        name: Radicular leg pain
        lay: Back pain that spreads down a leg
        ask: Does the pain spread from your back down a leg?
        help: It often shoots or burns, and may reach below the knee.
        rate: 0.06
        phrases: [sciatica, sciatic pain, shooting pain down leg, pain radiating down leg, pain going down leg,
            pain down back of leg, pain shoots down leg, pain from buttock to foot, pain down left leg,
            pain down right leg, lumbar radiculopathy, radicular leg pain, pain radiates to leg,
            pain radiates to foot, buttock pain radiates to leg, electric shock down leg, pain goes down leg,
            nerve pain down leg, sciatic nerve]
        cues: [down leg, into leg, radiates to leg, down left leg, down right leg, down to foot, below knee,
            down back of thigh, radiates to thigh, radiates to calf, radiates to foot, radiates to toes,
            goes down leg, down thigh, down to toes, down to ankle, past knee, radicular,
            radiating to the buttock and thigh]
        details:
          back_pain_down_both_legs:
            name: Bilateral sciatica
            lay: Back pain that shoots down both legs
            ask: Does the pain shoot down both legs?
            help: Both legs at the same time, reaching the knees or below.
            rate: 0.03
            flag: today
            simpler: Does the pain go down the left leg and the right leg?
            phrases: [sciatica in both legs, shooting pain down both legs, pain radiating down both legs,
                bilateral radicular pain, sciatica on both sides, bilateral sciatica, pain radiates to both legs,
                pain down both legs]
            cues: [both legs, down both, bilateral, each leg, both thighs, both feet]
      back_pain_worse_cough:
        name: Back pain worse on coughing
        lay: Back pain that is worse on coughing or sneezing
        ask: Is the back pain worse when you cough or sneeze?
        help: Straining on the toilet may do the same.
        rate: 0.06
        phrases: [back hurts when I cough, back hurts when I sneeze, back pain on sneezing, back pain with Valsalva,
            back pain on straining, coughing hurts my back, sneezing hurts my back]
        cues: [when I cough, when I sneeze, with coughing, with sneezing, on straining, valsalva, worse when I cough,
            worse when I sneeze, worse with straining, bearing down, cough impulse, coughing and sneezing,
            coughing or sneezing, cough and sneeze, worse by coughing, worse by sneezing, worse by straining, sneezing,
            coughing]
      back_pain_spine_tender:
        name: Midline spinal tenderness
        lay: One very tender spot on the spine
        ask: Is one spot on the bones of your spine very sore to press?
        help: Right in the middle, not the muscles at the side.
        rate: 0.04
        phrases: [spinal tenderness, vertebral tenderness, spine tender to touch, tender over spine,
            spinous process tenderness, midline tenderness, tender vertebra, spinal percussion tenderness,
            tenderness over spinous processes, point tenderness over spine, spine hurts to press,
            tender lumbar vertebrae]
        cues: [over the spine, on the bone, point tenderness, tender to percussion, one spot, pinpoint,
            spinous process, when tapped, midline tender]
      back_pain_sudden:
        name: Sudden back pain
        lay: Back pain that came on all at once
        ask: Did the back pain come on all at once?
        help: It reached its worst within a few minutes.
        rate: 0.1
        phrases: [sudden onset back pain, abrupt back pain, back suddenly went, back pain out of nowhere,
            back pain came on suddenly, back went suddenly, back pain hit suddenly]
        cues: [sudden, suddenly, abrupt, out of nowhere, all at once, instantly, in an instant, like lightning,
            straight away, immediately]
      back_pain_worse_sitting:
        name: Flexion-related back pain
        lay: Back pain that is worse sitting
        ask: Is the back pain worse when you sit for a while?
        help: Getting up and walking may ease it.
        rate: 0.25
        phrases: [back hurts when sitting, cannot sit for back pain]
        cues: [sitting, driving, at desk, seated, in a chair, in the car, sat, better standing,
            sitting for long periods, prolonged sitting, long sitting, sitting for a long time]
      back_pain_worse_arching:
        name: Extension-related back pain
        lay: Back pain on leaning backwards
        ask: Is the back pain worse when you lean backwards?
        help: Standing for a long time may hurt too.
        rate: 0.12
        phrases: [back hurts when arching, back pain on extension]
        cues: [leaning back, arching, extension, bending backwards, leaning backwards, hyperextension, backbend]
      back_pain_over_3_months:
        name: Chronic back pain
        lay: Back pain for over three months
        ask: Have you had the back pain for over three months?
        help: It is there on most days.
        rate: 0.2
        phrases: [long term back pain, chronic back pain, longstanding back pain, years of back pain]
        cues: [for years, for months, chronic, long standing, longstanding, several years, many years, six months,
            over a year]
  back_stiffness:
    name: Back stiffness
    lay: Stiff back
    ask: Is your back stiff?
    help: It is hard to bend or straighten up.
    rate: 0.02
    region: back
    combine: [stiff + back]
    phrases: [back is stiff, tight back, back seized up, back locked up, can't straighten up, stiff spine,
        stiff lower back, reduced lumbar flexion, back seizes up, back locks up, rigid back, reduced spinal mobility,
        limited lumbar movement, limited spinal flexion, schober test positive, restricted back movement,
        cannot stand up straight, cannot bend forward at the waist, cannot bend down]
  leg_pain_eased_bending_forward:
    name: Neurogenic claudication
    lay: Leg ache that eases on leaning forward
    ask: Do your legs ache on walking, then ease when you lean forward or sit?
    help: Leaning on a shopping trolley often helps.
    rate: 0.001
    applies: {min_age: 16}
    phrases: [better leaning on shopping trolley, better leaning on shopping cart, shopping cart sign,
        pseudoclaudication, leg pain relieved by bending forward, leg pain relieved by sitting,
        neurogenic claudication, spinal claudication, lean on trolley, lean on shopping cart, better pushing trolley,
        better pushing cart, leg pain better leaning forward, leg pain better with flexion, easier walking uphill,
        legs better stooping, stooping over shopping cart, relief by stooping, can cycle freely,
        bent over the trolley, leaning on the trolley, leaning on a shopping cart, uphill easier than downhill]
  tailbone_pain:
    name: Coccydynia
    asked_from: 3
    lay: Tailbone pain
    ask: Does your tailbone hurt?
    help: The very bottom of the spine, often worse on sitting.
    rate: 0.002
    region: back
    combine: [pain + tailbone]
    phrases: [coccyx pain, sore tailbone, tail bone hurts, tailbone hurts, pain in coccyx, sore coccyx, coccydynia,
        coccygodynia, coccygeal pain, bruised tailbone, sacrococcygeal pain, coccygeal tenderness]
  buttock_pain:
    name: Gluteal pain
    asked_from: 3
    lay: Buttock pain
    ask: Do you have pain in a buttock?
    help: Deep in the cheek of the bottom.
    rate: 0.005
    region: back
    combine: [pain + buttock]
    phrases: [pain in buttock, sore buttock, butt cheek hurts, bum cheek hurts, glute pain, buttock ache,
        sacroiliac pain, bum cheek pain, sore backside, pain in backside, sit bone pain, ischial pain,
        piriformis pain, si joint pain, sacroiliac tenderness, arse cheek hurts, ass cheek hurts]
    details:
      buttock_pain_worse_sitting:
        name: Buttock pain on sitting
        lay: A buttock that hurts more when seated
        ask: Is the buttock pain worse when you sit?
        help: A hard seat or a long drive may bring it on.
        rate: 0.3
        phrases: [buttock hurts when sitting]
        cues: [sitting, driving, seated, in a chair, hard chair, in the car]
  height_loss:
    name: Loss of height
    lay: Getting shorter
    ask: Have you become shorter?
    help: By more than about 3 cm, or an inch.
    rate: 0.003
    region: back
    applies: {min_age: 40}
    phrases: [lost height, height loss, shrinking in height, shorter than I used to be, become shorter,
        lost inches in height, inches shorter, inch shorter, cm shorter, centimetres shorter, shrunk an inch,
        shrunk inches, not as tall, loss of stature]
  spine_curve:
    name: Spinal deformity
    lay: Curved or stooped back
    ask: Has your back become curved or stooped?
    help: One shoulder may sit higher, or the upper back may be rounded.
    rate: 0.002
    region: back
    phrases: [scoliosis, kyphosis, curved spine, crooked spine, hunched back, stooped posture, uneven shoulders,
        dowager's hump, hunchback, hump on back, rib hump, kyphotic, kyphoscoliosis, curvature of spine,
        one shoulder higher, rounded upper back, s shaped spine, shoulder blade sticks out, bent spine,
        back deformity, spinal deformity, back asymmetry, curved back]
  neck_pain:
    name: Neck pain
    asked_from: 3
    lay: Neck pain
    ask: Do you have pain in your neck?
    help: An ache in the neck itself, not a sore throat.
    rate: 0.02
    region: back
    combine: [pain + neck]
    phrases: [neck ache, neckache, sore neck, neck hurts, painful neck, aching neck, pain in neck, crick in neck,
        cricked neck, cervicalgia, neck is killing me, neck is sore, neck spasm, pulled neck, tweaked neck,
        kink in neck, neck discomfort, cervical spine pain, pain in back of neck, trapezius pain, ricked neck,
        strained neck, neck strain, neck playing up, nuchal pain, nape hurts, c spine tenderness, crook neck,
        did my neck in, neck trouble, cervical spine tenderness, neck in knots, neck and shoulders in knots,
        knot in neck muscle, knots in my neck, tweaked my neck, cricked my neck, ricked my neck, tech neck,
        pain in trapezius, pain in traps, pressure on the sides of neck]
    details:
      neck_pain_down_arm:
        name: Cervical radicular pain
        lay: Neck pain that spreads down an arm
        ask: Does the pain spread from your neck down an arm?
        help: It may shoot or burn as far as the hand.
        rate: 0.07
        phrases: [neck pain radiating to arm, pain from neck down arm, trapped nerve in neck, pinched nerve in neck,
            brachialgia, cervical radiculopathy, spurling test positive, positive spurling,
            pain shoots from neck to arm, radicular arm pain]
        cues: [down arm, into arm, radiates to arm, into fingers, down to hand, radiates to hand, radiates to fingers,
            goes down arm, down to fingers, down to elbow, radiates to forearm, radiates to thumb,
            radiating to the shoulder and arm]
      neck_pain_worse_movement:
        name: Mechanical neck pain
        lay: Neck pain that is worse on turning the head
        ask: Is the neck pain worse when you turn your head?
        help: Such as when you look over your shoulder.
        rate: 0.3
        phrases: [hurts to turn head, hurts to turn neck, hurts to move neck, pain on turning head,
            pain on neck rotation, neck hurts when I turn, neck hurts to move, neck pain on movement,
            hurts to look over shoulder, painful neck movement, hurts to turn my head, hurts to look over my shoulder,
            cannot look over my shoulder]
        cues: [turning head, turn my head, when I move, with movement, looking over shoulder, turn, turning, rotation,
            twisting, looking up, looking down, looking sideways, tilting, checking blind spot]
      neck_pain_one_sided:
        name: Unilateral neck pain
        lay: Pain on one side of the neck
        ask: Is the neck pain on just one side?
        help: The other side feels normal.
        rate: 0.25
        phrases: [left sided neck pain, right sided neck pain, pain in side of neck, side of neck hurts,
            one sided neck pain]
        cues: [one side, left, right, unilateral, one side only, down one side, lateral]
      neck_pain_front:
        name: Anterior neck pain
        lay: Pain at the front of the neck
        ask: Is the pain at the front of your neck?
        help: Around or below the voice box.
        rate: 0.05
        region: throat
        phrases: [tender thyroid, thyroid pain, painful thyroid, front of neck hurts, anterior neck tenderness,
            anterior neck pain, thyroid is tender, tender goitre, pain over windpipe, adam's apple hurts]
        cues: [front, anterior, adam's apple, thyroid, windpipe, voice box]
  neck_twisted:
    name: Torticollis
    lay: Head stuck to one side
    ask: Is your head stuck tilted or turned to one side?
    help: You cannot bring it back to the middle easily.
    rate: 0.001
    region: back
    phrases: [wry neck, head tilted to one side, head tilt, neck stuck to one side, neck locked to one side,
        torticollis, cannot straighten neck, cannot straighten head, head cocked to one side, head pulled to one side,
        neck twisted to one side, holds head to one side, head stuck sideways, neck is stuck, cervical dystonia]
  shoulder_pain:
    name: Shoulder pain
    asked_from: 2
    lay: Shoulder pain
    ask: Do you have pain in a shoulder?
    help: In or around the shoulder joint.
    rate: 0.015
    region: arms
    combine: [pain + shoulder]
    phrases: [sore shoulder, shoulder hurts, shoulder ache, aching shoulder, painful shoulder, pain in shoulder,
        bad shoulder, shoulder is killing me, shoulder is sore, shoulder discomfort, tender shoulder, hurt shoulder,
        rotator cuff pain, deltoid pain, pain in left shoulder, pain in right shoulder, dodgy shoulder,
        shoulder playing up, shoulder trouble, pulled shoulder, strained shoulder, wrenched shoulder,
        tweaked shoulder, subacromial pain, glenohumeral pain, crook shoulder, did my shoulder in, shoulder niggle,
        omalgia, shoulder injury, injured shoulder, landed on shoulder]
    kind_of: joint_pain
    details:
      shoulder_pain_on_raising_arm:
        name: Painful arc
        lay: Shoulder pain on lifting the arm
        ask: Does the shoulder hurt when you lift your arm?
        help: Such as reaching a shelf or brushing your hair.
        rate: 0.25
        phrases: [hurts to lift arm, hurts to raise arm, pain reaching overhead, pain with overhead activity,
            pain on shoulder abduction, pain when raising arm, painful arc, impingement sign, positive hawkins,
            positive neer, hurts to reach up, hurts to reach overhead, pain lifting arm, hurts to reach shelf]
        cues: [lifting arm, raising arm, raise my arm, overhead, reaching up, brushing hair, reaching behind,
            abduction, above my head, lift it, raise it, reach, high shelf, combing hair, washing hair,
            putting on coat, hanging washing, above shoulder height, elevation, throwing, serving, when dressing]
      shoulder_pain_at_night:
        name: Nocturnal shoulder pain
        lay: Shoulder pain at night
        ask: Does the shoulder hurt at night, or when you lie on it?
        help: It may break your sleep.
        rate: 0.2
        phrases: [can't sleep on shoulder, can't lie on shoulder, shoulder pain wakes me, shoulder keeps me awake,
            hurts to lie on shoulder, cannot roll onto shoulder, shoulder pain disturbs sleep]
        cues: [at night, lying on it, sleep on it, lie on that side, wakes me, roll onto it, in bed, keeps me awake,
            sleeping on that side, lie on it, disturbs sleep, disturbing sleep, interferes with sleep,
            lying on the affected side, sleeping on that shoulder, wakes her up, cannot sleep on that side]
      shoulder_pain_top:
        name: Acromioclavicular pain
        lay: Pain on top of the shoulder
        ask: Is the pain on the bones at the top of your shoulder?
        help: Along the collarbone, or at its outer end.
        rate: 0.1
        phrases: [collar bone hurts, AC joint pain, tender clavicle, acromioclavicular pain,
            acromioclavicular tenderness, scarf test positive]
        cues: [on top, collarbone, clavicle, acromioclavicular, ac joint, reaching across]
      shoulder_pain_front:
        name: Anterior shoulder pain
        lay: Pain at the front of the shoulder
        ask: Is the pain at the front of your shoulder?
        help: It may run down the front of the upper arm.
        rate: 0.2
        phrases: [bicipital groove tenderness, biceps tendon pain, anterior shoulder pain]
        cues: [front, anterior, bicipital, biceps tendon]
  shoulder_stiffness:
    name: Restricted shoulder movement
    lay: Stiff shoulder
    ask: Is your shoulder so stiff that it will not move fully?
    help: It stops short even if someone else moves the arm.
    rate: 0.004
    region: arms
    combine: [stiff + shoulder]
    phrases: [frozen shoulder, shoulder is stiff, shoulder stiffness, limited shoulder movement,
        can't reach behind back, reduced shoulder range of motion, limited range of motion of shoulder,
        reduced shoulder movement, shoulder seized up, shoulder has frozen, cannot do up bra, cannot fasten bra,
        cannot reach back pocket, restricted shoulder movement, loss of external rotation, limited external rotation,
        shoulder will not rotate, lost movement in shoulder, cannot fasten brassiere, shoulder motion is restricted,
        restricted shoulder motion, restricted passive shoulder motion, loss of external rotation of shoulder,
        shoulder motion is globally restricted, restricted external rotation, loss of shoulder mobility,
        active and passive movements are restricted, loss of passive range of shoulder, global restriction of shoulder,
        cannot fasten her bra, cannot reach behind back]
    kind_of: joint_stiffness
  cannot_lift_arm:
    name: Loss of active shoulder abduction
    asked_from: 2
    lay: Unable to lift the arm out to the side
    ask: Are you unable to lift your arm out to the side because of your shoulder?
    help: It may go up if the other hand lifts it.
    rate: 0.002
    region: arms
    phrases: [drop arm sign, drop arm test positive, cannot abduct shoulder, cannot raise arm sideways,
        cannot lift arm sideways, loss of active abduction, weak shoulder abduction, positive empty can test,
        positive drop arm, pseudoparalysis of shoulder, cannot raise the arm]
  collarbone_pain:
    name: Clavicular pain
    lay: Pain or a bump over the collarbone
    ask: Do you have pain or a new bump over your collarbone?
    help: It runs from the base of the neck to the shoulder.
    rate: 0.001
    region: arms
    phrases: [collarbone pain, collar bone pain, clavicle pain, collarbone hurts, bump on collarbone,
        lump on collarbone, swollen collarbone, clavicular pain, clavicular tenderness, clavicle deformity,
        swelling over clavicle, step in collarbone, bump on collar bone]
  arm_pain:
    name: Arm pain
    lay: Arm pain
    ask: Do you have pain in an arm?
    help: In the upper arm or the forearm.
    rate: 0.01
    region: arms
    combine: [pain + arm]
    phrases: [sore arm, arm hurts, arm ache, aching arm, painful arm, pain in arm, forearm pain, forearm hurts,
        sore forearm, upper arm pain, bicep pain, hurt arm, tender arm, arm is sore, arm is killing me,
        upper limb pain, pulled bicep, strained arm, arm playing up, pulled muscle in arm, brachial pain,
        humeral pain, sore biceps, dead arm from the booster, dead arm from the covid booster, dead arm after my jab,
        achy where i had the vaccine, sore where i had the jab, sore injection site, sore where the needle went,
        arms are dead after the gym, arms like jelly after]
    details:
      arm_pain_with_use_eased_by_rest:
        name: Upper limb claudication
        lay: An arm that aches with use and eases with rest
        ask: Does your arm ache and tire with use, then ease in minutes?
        help: Such as when brushing hair.
        rate: 0.05
        phrases: [arm claudication, arm tires with use, arm cramps with use]
        cues: [claudication, tires quickly, better with rest, stops with rest, goes when I stop]
  arm_swelling:
    name: Arm swelling
    lay: Swollen arm
    ask: Is your arm swollen?
    help: Compare it with the other arm.
    rate: 0.001
    region: arms
    combine: [swelling + arm]
    phrases: [arm is swollen, puffy arm, swollen forearm, arm oedema, arm edema, swelling in arm, arm swelled up,
        one arm bigger, arm is bigger than other, arm has blown up, arm puffed, fat arm, sleeve is tight,
        arm twice the size, arm lymphoedema]
  elbow_pain:
    name: Elbow pain
    asked_from: 2
    lay: Elbow pain
    ask: Do you have pain in an elbow?
    help: In or around the joint.
    rate: 0.004
    region: arms
    combine: [pain + elbow]
    phrases: [sore elbow, elbow hurts, painful elbow, aching elbow, pain in elbow, elbow ache, hurt elbow,
        tender elbow, dodgy elbow, bad elbow, elbow playing up, elbow trouble, strained elbow, epicondyle pain,
        olecranon pain]
    kind_of: joint_pain
    details:
      elbow_pain_outer:
        name: Lateral elbow pain
        lay: Pain on the outside of the elbow
        ask: Is the pain on the outside of your elbow?
        help: The bony bump away from your body when your palm faces forward.
        rate: 0.2
        phrases: [tennis elbow, lateral epicondyle tenderness, outer elbow pain, outside of elbow hurts,
            tender lateral epicondyle, lateral epicondyle pain, lateral elbow pain, positive cozen,
            outside of my elbow hurts lifting, sore on outside of elbow]
        cues: [outside, outer, lateral, lateral epicondyle, outer bump, thumb side, outer bone]
      elbow_pain_inner:
        name: Medial elbow pain
        lay: Pain on the inside of the elbow
        ask: Is the pain on the inside of your elbow?
        help: The bony bump nearest your body.
        rate: 0.12
        phrases: [golfer's elbow, medial epicondyle tenderness, inner elbow pain, inside of elbow hurts,
            tender medial epicondyle, medial epicondyle pain, medial elbow pain]
        cues: [inside, inner, medial, medial epicondyle, inner bump, funny bone, inner bone]
  elbow_swelling:
    name: Elbow swelling
    lay: Swollen elbow
    ask: Is your elbow swollen?
    help: There may be a soft lump on its point.
    rate: 0.001
    region: arms
    combine: [swelling + elbow]
    phrases: [elbow is swollen, lump on elbow, puffy elbow, fluid on elbow, elbow has blown up, elbow puffed,
        elbow effusion, bump on elbow]
    kind_of: joint_swelling
    details:
      elbow_swelling_tip:
        name: Olecranon swelling
        lay: A soft swelling on the tip of the elbow
        ask: Is the swelling right on the tip of your elbow?
        help: It may look like an egg or a golf ball.
        rate: 0.2
        phrases: [lump on tip of elbow, olecranon swelling, swollen olecranon bursa, student's elbow, popeye elbow,
            egg on elbow, golf ball on elbow, fluid sac on elbow]
        cues: [tip, point, golf ball, olecranon, egg, squishy, sac, bursa, water balloon, back of]
  pain_on_gripping:
    name: Pain on gripping
    lay: Arm or hand pain on gripping
    ask: Does gripping or twisting something bring on the pain?
    help: Such as opening a jar or lifting a kettle.
    rate: 0.008
    region: arms
    applies: {min_age: 3}
    phrases: [pain opening jars, pain lifting a kettle, hurts to shake hands, hurts to open jars, pain turning doorknob,
        pain turning door handle, pain turning key, pain holding cup, pain holding mug, pain wringing, hurts to pinch,
        hurts to make a fist, painful grip, pain with grasping, painful handshake, hurts to lift kettle,
        pain when lifting a cup, worse with wringing, worse with pinching, worse when holding objects,
        pain on shaking hands, pain turning a screwdriver, pain wringing clothes, pain turning a doorknob,
        wrings clothes, turns a screwdriver, pain when shaking hands]
  wrist_pain:
    name: Wrist pain
    asked_from: 2
    lay: Wrist pain
    ask: Do you have pain in a wrist?
    help: Where the hand joins the arm.
    rate: 0.006
    region: arms
    combine: [pain + wrist]
    phrases: [sore wrist, wrist hurts, painful wrist, aching wrist, pain in wrist, wrist ache, hurt wrist,
        tender wrist, wrist is sore, wrist discomfort, bad wrist, dodgy wrist, wrist playing up, wrist trouble,
        strained wrist, tweaked wrist, carpal pain, ulnar sided pain]
    kind_of: joint_pain
    details:
      wrist_pain_thumb_side:
        name: Radial wrist pain
        lay: Pain on the thumb side of the wrist
        ask: Is the pain on the thumb side of your wrist?
        help: Just above the base of the thumb.
        rate: 0.15
        phrases: [snuffbox tenderness, snuff box pain, radial sided wrist pain, radial styloid tenderness,
            positive Finkelstein test, anatomical snuffbox, scaphoid tenderness, finkelstein positive,
            radial styloid pain, tender snuff box, first dorsal compartment, hurts by my thumb when i pick up,
            mummy thumb, mommy thumb, mothers wrist, texting thumb, pain radial side of wrist, pain over radial styloid]
        cues: [thumb side, radial, near thumb, below thumb, snuffbox, base of thumb, by thumb, moving thumb, scaphoid,
            lifting baby, radial side, radial aspect, picks up baby]
  wrist_swelling:
    name: Wrist swelling
    lay: Swollen wrist
    ask: Is your wrist swollen?
    help: Compare it with the other wrist.
    rate: 0.001
    region: arms
    combine: [swelling + wrist]
    phrases: [wrist is swollen, puffy wrist, swelling in wrist, wrist swelled up, wrist has ballooned,
        wrist has blown up, wrist puffed, fat wrist, wrist synovitis, wrist twice the size]
    kind_of: joint_swelling
  wrist_lump:
    name: Wrist mass
    lay: Lump on the wrist
    ask: Is there a smooth lump on your wrist?
    help: It may change size from week to week.
    rate: 0.001
    region: arms
    combine: [lump + wrist]
    phrases: [ganglion, bump on wrist, cyst on wrist, wrist lump, knot on wrist, wrist cyst, bulge on wrist,
        dorsal wrist mass, bible cyst, marble on wrist]
  hand_pain:
    name: Hand pain
    asked_from: 2
    lay: Hand or finger pain
    ask: Do you have pain in a hand or finger?
    help: Anywhere beyond the wrist.
    rate: 0.008
    region: arms
    combine: [pain + hand]
    phrases: [sore hand, hand hurts, painful hand, aching hands, pain in hand, finger pain, sore finger, finger hurts,
        painful finger, thumb pain, sore thumb, thumb hurts, hands ache, hurt finger, hurt hand, palm pain,
        pain in fingers, pinky hurts, sore pinkie, metacarpal pain, metacarpal tenderness, hands playing up,
        digital pain]
    details:
      finger_joint_pain:
        name: Small joint pain of the hand
        lay: Pain in the knuckles or finger joints
        ask: Is the pain in your knuckles or finger joints?
        help: The places where the fingers bend.
        rate: 0.2
        combine: [pain + knuckle, pain + finger + joint]
        phrases: [knuckle pain, sore knuckles, finger joints hurt, finger joint pain, aching knuckles, MCP joint pain,
            PIP joint pain, pain in small joints of hands, metacarpophalangeal, proximal interphalangeal,
            dip joint pain, interphalangeal joint pain, hand joints ache, sore joints in hands, tender mcp,
            tender pip joints, small joint pain, arthritic fingers, arthritic hands, thumb knuckle hurts,
            arthralgia of hands]
        cues: [knuckles, joints, MCP, PIP, metacarpophalangeal, interphalangeal, dip joints, small joints, end joints,
            middle joints]
        kind_of: joint_pain
      thumb_base_pain:
        name: First carpometacarpal pain
        lay: Pain at the base of the thumb
        ask: Is the pain at the base of your thumb?
        help: It often hurts to pinch or open a jar.
        rate: 0.1
        phrases: [base of thumb hurts, basal thumb pain, CMC joint pain, thumb joint pain, sore thumb base,
            carpometacarpal pain, thenar pain, pain where thumb meets wrist, positive grind test, first cmc tenderness]
        cues: [base of thumb, bottom of thumb, carpometacarpal, thenar, root of thumb, meets wrist]
        kind_of: joint_pain
      fingertip_pain:
        name: Fingertip pain
        lay: Painful fingertip
        ask: Is the pain in the tip of a finger?
        help: In the pad or around the nail.
        rate: 0.07
        phrases: [sore fingertip, throbbing fingertip, tip of finger hurts, finger pad pain, end of finger hurts,
            finger pulp pain, tender finger pulp, distal phalanx pain, finger tip pain, thumb tip hurts]
        cues: [tip, fingertip, pad, around nail, pulp, end of finger, distal phalanx, beside nail]
  hand_swelling:
    name: Hand swelling
    lay: Swollen hand or fingers
    ask: Is your hand, or a finger, swollen?
    help: Rings may feel tight.
    rate: 0.003
    region: arms
    combine: [swelling + hand]
    phrases: [swollen hand, puffy hands, hand is swollen, hand oedema, hand edema, swelling in hands, hand swelled up,
        hand has blown up, hand like a boxing glove, fat hands, hands puffed, hand twice the size]
    details:
      finger_swelling:
        name: Digital swelling
        lay: Swollen finger
        ask: Is the swelling in a finger or thumb?
        help: One finger or several.
        rate: 0.4
        combine: [swelling + finger]
        phrases: [finger is swollen, swollen thumb, puffy fingers, swollen knuckles, rings are tight, finger swelling,
            cannot get ring off, rings do not fit, rings no longer fit, fat finger, swollen pinky,
            finger has blown up, swollen fingertip, rings will not come off]
        cues: [finger, thumb, knuckle]
        details:
          finger_swelling_whole_finger:
            name: Dactylitis
            lay: A whole finger swollen like a sausage
            ask: Is the whole finger swollen, like a sausage?
            help: The swelling is not just at one joint.
            rate: 0.1
            phrases: [sausage finger, sausage digit, fusiform swelling, dactylitis, finger like a sausage,
                fingers like sausages, sausage shaped toe, swollen like a sausage, toe like a sausage,
                sausage shaped digit]
            cues: [sausage, whole finger, entire length, fusiform, chipolata, like a sausage]
  finger_locking:
    name: Triggering of a digit
    lay: Finger that catches or locks
    ask: Does a finger catch or lock when you bend it?
    help: It may straighten with a click.
    rate: 0.001
    region: arms
    phrases: [trigger finger, trigger thumb, finger locks, finger gets stuck, finger catches, finger clicks,
        finger sticks, thumb locks, thumb catches, thumb clicks, finger snaps straight, finger triggering,
        finger stuck bent, pull finger straight, finger pops straight, thumb gets stuck]
  finger_pain_on_straightening:
    name: Pain on passive finger extension
    lay: Bad pain when a bent finger is straightened
    ask: Is it very painful when the finger is gently straightened?
    help: The finger is held a little bent.
    rate: 0.0005
    region: arms
    phrases: [kanavel signs, hurts to straighten finger, pain on passive finger extension, pain extending finger,
        finger held in flexion, tender flexor sheath, agony to straighten finger, straightening finger is agony,
        straightening finger is murder, bent and straightening hurts, bent and straightening is murder,
        bent and straightening is agony, screams when finger straightened]
  finger_joint_knobs:
    name: Heberden or Bouchard nodes
    lay: Hard knobs on the finger joints
    ask: Do you have hard knobs on your finger joints?
    help: They grow over years and feel like bone.
    rate: 0.008
    region: arms
    applies: {min_age: 25}
    phrases: [heberden nodes, bouchard nodes, knobbly fingers, bony lumps on fingers, knobbly knuckles,
        knobby fingers, gnarled fingers, bumps on finger joints, nodules on finger joints, lumpy knuckles,
        bony enlargement of finger joints, bony swelling of dip, knobby knuckles, bony swellings of the fingers]
  palm_lump:
    name: Palmar nodule or cord
    asked_from: 12
    lay: A firm lump or cord in the palm
    ask: Is there a firm lump or cord in your palm?
    help: The skin over it may pucker.
    rate: 0.002
    region: arms
    phrases: [lump in palm, cord in palm, palmar nodule, thickening in palm, palmar cord, thick band in palm,
        puckered palm, palmar thickening, dupuytren, pitting of palm, bump in palm]
  finger_bent_fixed:
    name: Fixed flexion of a digit
    lay: Finger that will not straighten
    ask: Is a finger stuck in a bent position?
    help: You cannot lay your hand flat on a table.
    rate: 0.001
    region: arms
    phrases: [can't straighten finger, finger curling into palm, finger contracture, drooping fingertip,
        mallet finger, finger will not straighten, finger bent towards palm, fingers curling in, cannot lay hand flat,
        cannot extend finger, flexion contracture of finger, fingertip droops, finger permanently bent,
        fingers pulling into palm, cannot flatten hand, bent fingers, curled fingers, hand contracture,
        finger stays bent]
  fingers_change_colour:
    name: Raynaud phenomenon
    asked_from: 3
    lay: Fingers that turn white or blue in the cold
    ask: Do your fingers or toes turn white or blue in the cold?
    help: They often go red and tingle as they warm up.
    rate: 0.003
    region: arms
    phrases: [raynaud's, fingers go white, fingers turn white, fingers turn blue in cold, toes go white,
        fingers change colour, fingers change color, raynaud phenomenon, raynauds, fingers blanch,
        white fingers in cold, fingers go purple in cold, fingertips turn white, toes turn blue in cold,
        triphasic colour change, digital pallor, fingers white then blue, hands go white in cold,
        hands turn blue in cold, blue fingers, white fingers, discoloured fingers, finger discolouration,
        purple fingers]
  hip_pain:
    name: Hip pain
    asked_from: 2
    lay: Hip pain
    ask: Do you have pain in a hip?
    help: At the side of the hip, or deep at the top of the leg.
    rate: 0.008
    combine: [pain + hip]
    phrases: [sore hip, hip hurts, painful hip, aching hip, pain in hip, hip ache, bad hip, hurt hip, tender hip,
        hip is sore, hip discomfort, hip is killing me, dodgy hip, hip playing up, hip trouble, coxalgia, gammy hip,
        crook hip, hip giving me grief, hip niggle, screams when hip is moved, screams when I move the hip,
        cries when hip is moved]
    kind_of: joint_pain
    details:
      hip_pain_groin:
        name: Anterior hip pain
        lay: Hip pain felt in the groin
        ask: Is the hip pain felt deep in the groin?
        help: In the crease at the top of the leg.
        rate: 0.2
        phrases: [hip pain radiating to groin, front of hip hurts, pain deep in hip joint, hip crease pain,
            pain on hip rotation, anterior hip pain, positive fadir, pain on internal rotation of hip,
            groin pain on hip movement]
        cues: [groin, front, crease, deep, inguinal, internal rotation, top of thigh]
      hip_pain_outer:
        name: Lateral hip pain
        lay: Pain on the outside of the hip
        ask: Is the pain on the outside of your hip?
        help: It often hurts to lie on that side.
        rate: 0.25
        phrases: [outer hip pain, trochanteric pain, tender greater trochanter, side of hip hurts, can't lie on hip,
            lateral hip pain, trochanteric tenderness, outside of hip hurts, pain over hip bone]
        cues: [outside, outer, lateral, lying on it, lie on that side, trochanter, bony point, side of hip, outer thigh]
      hip_pain_lying_on_side:
        name: Hip pain on side-lying
        lay: Hip pain when lying on that side
        ask: Does the hip hurt when you lie on that side?
        help: It may wake {you|them} when you roll over.
        rate: 0.2
        phrases: [hurts to lie on hip, cannot sleep on hip, hurts to sleep on hip]
        cues: [lying on it, lying on side, sleeping on side, sleep on it, roll onto it, lie on that side,
            sleep on that side]
  hip_stiffness:
    name: Restricted hip movement
    lay: Stiff hip
    ask: Is your hip stiff?
    help: It may be hard to put on socks or turn the leg inwards.
    rate: 0.005
    phrases: [hip is stiff, trouble putting on socks, limited internal rotation of hip, reduced hip movement,
        difficulty putting on shoes, difficulty tying shoelaces, cannot reach to put socks on,
        restricted hip rotation, limited hip movement, hip seizes up, reduced hip range of motion,
        limited hip abduction, difficulty cutting toenails, difficulty donning socks, difficulty donning shoes,
        restricted internal rotation of hip, difficulty tying shoes because of hip, limited hip rotation]
    combine: [stiff + hip]
  knee_pain:
    name: Knee pain
    asked_from: 2
    lay: Knee pain
    ask: Do you have pain in a knee?
    help: In or around the joint.
    rate: 0.015
    combine: [pain + knee]
    phrases: [sore knee, knee hurts, painful knee, aching knee, achy knees, pain in knee, knee ache, bad knee,
        dodgy knee, hurt knee, tender knee, knee is killing me, knee is sore, knee discomfort, gonalgia, knee trouble,
        knee playing up, throbbing knee, pain in left knee, pain in right knee, gammy knee, crook knee, bung knee,
        bum knee, tweaked knee, did my knee in, knee giving me grief, knee niggle, knee problem,
        joint line tenderness, knees are shot, both knees hurt, niggly knee, tweaked my knee, knee is grumbling]
    kind_of: joint_pain
    details:
      knee_pain_front:
        name: Anterior knee pain
        lay: Pain at the front of the knee
        ask: Is the pain at the front of your knee?
        help: Around or behind the kneecap.
        rate: 0.25
        combine: [pain + kneecap]
        phrases: [kneecap pain, kneecap hurts, pain behind kneecap, pain around kneecap, patellar pain,
            patellofemoral pain, anterior knee pain, retropatellar pain, peripatellar pain, runner's knee,
            front of knee hurts, patellar grind positive]
        cues: [front, kneecap, anterior, patella, around kneecap, behind kneecap, retropatellar, peripatellar]
      knee_pain_inner:
        name: Medial knee pain
        lay: Pain on the inner side of the knee
        ask: Is the pain on the inner side of your knee?
        help: The side nearest your other knee.
        rate: 0.15
        phrases: [inner knee pain, inside of knee hurts, medial joint line tenderness, pain on inside of knee,
            medial joint line pain, medial knee pain, pes anserine tenderness, tender mcl]
        cues: [inner, inside, medial, inner side, medial joint line, inside edge]
      knee_pain_outer:
        name: Lateral knee pain
        lay: Pain on the outer side of the knee
        ask: Is the pain on the outer side of your knee?
        help: The side away from your other knee.
        rate: 0.1
        phrases: [outer knee pain, outside of knee hurts, lateral joint line tenderness, pain on outside of knee,
            IT band pain, lateral knee pain, iliotibial band pain, itb pain]
        cues: [outer, outside, lateral, outer side, lateral joint line, outside edge]
      knee_pain_back:
        name: Posterior knee pain
        lay: Pain behind the knee
        ask: Is the pain behind your knee?
        help: In the hollow at the back.
        rate: 0.08
        phrases: [popliteal pain, back of knee hurts, pain in back of knee, sore behind knee, popliteal tenderness,
            posterior knee pain, pain in crook of knee]
        cues: [behind, back of, popliteal, posterior, crease, hollow]
      knee_pain_below_kneecap:
        name: Infrapatellar pain
        lay: Pain just below the kneecap
        ask: Is the pain just below your kneecap?
        help: There may be a sore bump at the top of the shin.
        rate: 0.06
        phrases: [tibial tuberosity tenderness, tender tibial tubercle, painful bump below knee, patellar tendon pain,
            pain below kneecap, jumper's knee, infrapatellar pain, tibial tubercle pain, sore lump under kneecap,
            tender patellar tendon, inferior pole of patella, pain over the tibial tuberosity]
        cues: [below kneecap, under kneecap, top of shin, tibial tuberosity, tibial tubercle, infrapatellar,
            just below knee, patellar tendon]
      knee_pain_on_stairs:
        name: Knee pain on loading
        lay: Knee pain on stairs or squatting
        ask: Is the knee pain worse on stairs or when you squat?
        help: Getting up from a low chair may hurt too.
        rate: 0.3
        phrases: [knee hurts on stairs, knee hurts going downstairs, knee hurts going upstairs,
            knee hurts when squatting, knee pain climbing stairs, stairs hurt my knees, knee pain descending stairs,
            knee pain on kneeling, knee pain crouching]
        cues: [stairs, downstairs, upstairs, squatting, kneeling, steps, crouching, lunges, squats, downhill,
            climbing, up and down stairs, staircase, after prolonged sitting, when rising from a chair]
  knee_swelling:
    name: Knee swelling
    lay: Swollen knee
    ask: Is your knee swollen?
    help: Compare it with the other knee.
    rate: 0.003
    combine: [swelling + knee]
    phrases: [knee is swollen, puffy knee, water on knee, knee swelled up, swelling in knee, knee has ballooned,
        knee blew up, knee has blown up, fat knee, knee puffed, knee twice the size, knee size of a grapefruit,
        boggy knee, knee like a melon, effusion of knee]
    kind_of: joint_swelling
    details:
      knee_swelling_front:
        name: Prepatellar swelling
        lay: Swelling over the kneecap
        ask: Is the swelling a soft lump right over your kneecap?
        help: The rest of the knee looks normal.
        rate: 0.1
        phrases: [housemaid's knee, lump on kneecap, swollen kneecap, egg on kneecap, fluid over kneecap,
            prepatellar swelling, carpet layer's knee, sac on kneecap, swollen prepatellar bursa]
        cues: [over kneecap, on kneecap, front, prepatellar, kneecap, egg]
      knee_swelling_behind:
        name: Popliteal swelling
        lay: Swelling behind the knee
        ask: Is the swelling behind your knee?
        help: It may feel tight when you bend the leg.
        rate: 0.06
        phrases: [lump behind knee, baker's cyst, popliteal mass, bulge behind knee, lump at back of knee,
            popliteal cyst, popliteal swelling, popliteal fullness, fullness behind knee, bakers cyst]
        cues: [behind, back of, popliteal, posterior, crease]
      knee_swelling_within_hours:
        name: Rapid post-traumatic knee effusion
        lay: A knee that swelled within two hours of an injury
        ask: Did the knee swell up within two hours of being hurt?
        help: It ballooned quickly, not overnight.
        rate: 0.08
        phrases: [knee swelled immediately, knee haemarthrosis, knee blew up straight away, immediate knee swelling,
            rapid knee effusion, swelled up immediately]
        cues: [immediately, straight away, within an hour, right away, within minutes, instantly, at once,
            within two hours, rapidly]
  knee_locking:
    name: Locking of the knee
    asked_from: 3
    lay: Knee that locks or catches
    ask: Does your knee lock or catch?
    help: It gets stuck and will not straighten for a while.
    rate: 0.001
    phrases: [knee locks, locked knee, knee catches, knee gets stuck, can't straighten knee, knee jams, knee sticks,
        knee will not straighten, cannot fully extend knee, knee locks up, catching in knee, block to knee extension,
        have to unlock knee, knee seizes up, locking and catching, catching and locking]
  knee_giving_way:
    name: Knee instability
    asked_from: 3
    lay: Knee that gives way
    ask: Does your knee give way?
    help: It buckles when you put weight on it.
    rate: 0.002
    phrases: [knee gives way, knee gave way, knee buckles, knee gives out, knee gave out, unstable knee, wobbly knee,
        knee instability, knee collapses, knee goes from under me, knee feels loose, cannot trust knee, trick knee,
        knee shifts, knee wobbles, knee keeps going out, feels unstable and gives way, giving way, gives way,
        gave way]
  joint_slipped_out:
    name: Joint dislocation or subluxation
    lay: A joint or kneecap that slipped out of place
    ask: Did a joint or kneecap slip out of place?
    help: It may have gone back by itself.
    rate: 0.001
    phrases: [kneecap popped out, shoulder popped out, popped out of socket, joints dislocate, kneecap slipped,
        kneecap dislocated, kneecap slid sideways, shoulder slipped out, shoulder subluxation, patellar subluxation,
        joint subluxes, slipped out of joint, popped out of place, recurrent dislocations, shoulder out of socket,
        felt shoulder clunk out, shoulder came out of place, joint popped out]
  leg_pain:
    name: Leg pain
    lay: Leg pain
    ask: Do you have pain in a leg?
    help: In the thigh, shin or calf.
    rate: 0.015
    combine: [pain + leg, pain + limb]
    phrases: [sore leg, leg hurts, painful leg, aching legs, achy legs, pain in leg, leg ache, legs are killing me,
        tender leg, hurt leg, leg is sore, leg discomfort, lower limb pain, lower extremity pain, lower leg pain,
        throbbing leg, heavy legs, legs feel heavy, gammy leg, leg playing up, legs like lead, strained leg,
        heaviness in legs, pulled leg muscle]
    details:
      calf_pain:
        name: Calf pain
        lay: Calf pain
        ask: Is the pain in your calf?
        help: The muscle at the back of the lower leg.
        rate: 0.2
        combine: [pain + calf]
        phrases: [sore calf, calf hurts, painful calf, tender calf, calf tenderness, pain in calf, calves hurt,
            aching calves, tight calf, pulled calf, calf ache, calf strain, tore calf, gastrocnemius pain,
            gastrocnemius tenderness, homans sign, back of lower leg hurts, calf tightness, tweaked calf,
            cramp in both calves, both calves hurt, felt my calf go, tweaked my calf, pinged my calf, twanged my calf]
        cues: [calf, calves, back of lower leg]
      thigh_pain:
        name: Thigh pain
        lay: Thigh pain
        ask: Is the pain in your thigh?
        help: Between the hip and the knee.
        rate: 0.2
        combine: [pain + thigh]
        phrases: [sore thigh, thigh hurts, pain in thigh, pulled hamstring, quad pain, upper leg pain, sore quads,
            quadriceps pain, pulled quad, strained thigh, femoral pain, top of leg hurts, femur pain,
            quads are wrecked, quads are sore, quads ache, quads are killing me, thighs are wrecked, pulled my quad,
            thighs are stiff, legs are wrecked, cannot walk properly after leg day, can barely walk after leg day]
        cues: [thigh, hamstring, upper leg]
        details:
          thigh_pain_back:
            name: Posterior thigh pain
            lay: Pain at the back of the thigh
            ask: Is the pain at the back of your thigh?
            help: Between the buttock and the knee.
            rate: 0.25
            phrases: [hamstring pain, hamstring strain, tweaked hammy, sore hammy, tore hamstring,
                posterior thigh pain, pulled my hammy, tweaked my hamstring, hammy is sore, felt my hamstring go,
                tight hammy, twanged my hamstring]
            cues: [back, posterior, hamstring, behind, rear]
          thigh_pain_inner:
            name: Medial thigh pain
            lay: Pain in the inner thigh
            ask: Is the pain on the inside of your thigh?
            help: Squeezing the knees together may hurt.
            rate: 0.15
            phrases: [adductor pain, adductor strain, adductor tenderness, inside of thigh hurts]
            cues: [inner, inside, medial, adductor, squeezing legs together]
      shin_pain:
        name: Shin pain
        lay: Shin pain
        ask: Is the pain in your shin?
        help: The front of the lower leg.
        rate: 0.1
        combine: [pain + shin]
        phrases: [shin splints, sore shins, shin hurts, pain in shin, tibial pain, tender shin, tibial tenderness,
            shinbone hurts, pain along tibia, front of lower leg hurts, pretibial pain]
        cues: [shin, front of lower leg, tibia, shinbone, pretibial]
      leg_pain_one_sided:
        name: Unilateral leg pain
        lay: Pain in just one leg
        ask: Is the pain in just one leg?
        help: The other leg feels normal.
        rate: 0.35
        phrases: [left leg pain, right leg pain, left leg hurts, right leg hurts, pain in one leg, pain in left leg,
            pain in right leg, unilateral leg pain, one calf hurts]
        cues: [left, right, one leg, one side, unilateral, only one, just one, one calf]
      leg_pain_on_walking_eased_by_rest:
        name: Intermittent claudication
        lay: Leg pain on walking that stops with rest
        ask: Does the leg pain start after a set distance, then go when you stand still?
        help: It goes within ten minutes, and returns when you walk on.
        rate: 0.04
        applies: {min_age: 16}
        phrases: [claudication, calves cramp when walking, leg pain after walking a block,
            calf pain when walking relieved by rest, have to stop walking because of leg pain,
            intermittent claudication, exertional calf pain, exertional leg pain, calves ache walking uphill,
            calf pain makes me stop, claudication distance]
        cues: [relieved by rest, goes when I stop, after walking a distance, walking uphill, stops when I rest,
            settles with rest, resolves with rest, better when I stop, goes away with rest, have to stop,
            after a few blocks, after yards, after metres, same distance, goes when I stand still,
            disappears with rest, after two blocks, after one block, resolves on standing still, fixed distance]
      leg_pain_at_night:
        name: Nocturnal leg pain
        lay: Leg pain at night
        ask: Does the leg pain come mostly at night?
        help: It may break your sleep.
        rate: 0.12
        phrases: [legs ache at night, leg pain wakes me, growing pains, legs hurt in bed, night time leg pain,
            wakes with sore legs, wakes crying with leg pain, leg pain keeps me awake]
        cues: [at night, in bed, wakes me, at bedtime, middle of night, keeps me awake, woken, overnight]
      leg_pain_aching_on_standing:
        name: Venous ache
        lay: Legs that ache after standing
        ask: Do your legs ache or feel heavy after standing a long time?
        help: Putting your feet up helps.
        rate: 0.1
        applies: {min_age: 12}
        phrases: [legs ache after standing, legs heavy at end of day, legs better when elevated, legs ache by evening,
            legs ache after being on feet, legs throb after standing, legs tired after standing,
            legs better with feet up, leg heaviness, heaviness after prolonged standing, heaviness in the legs,
            legs with heaviness, aching and heaviness of both legs, heaviness and aching in both legs]
        cues: [after standing, end of day, feet up, better with elevation, prolonged standing, on my feet all day,
            standing all day, after a shift, by evening, legs raised, legs up, long standing]
      leg_pain_both:
        name: Bilateral leg pain
        lay: Pain in both legs
        ask: Is the pain in both legs?
        help: One may be worse than the other.
        rate: 0.3
        phrases: [both legs hurt, both legs ache, bilateral leg pain, both thighs ache]
        cues: [both, bilateral, each leg, both calves, both thighs, both shins, symmetrical, both legs]
  leg_swelling:
    name: Lower limb oedema
    lay: Swollen leg or ankle
    ask: Is your leg or ankle swollen?
    help: Socks may leave deep marks, or shoes may feel tight.
    rate: 0.008
    combine: [swelling + leg, swelling + limb]
    phrases: [swollen leg, leg swelling, leg is swollen, puffy legs, swelling in leg, leg oedema, leg edema,
        peripheral oedema, peripheral edema, lower extremity edema, lower extremity swelling, fluid in legs,
        water in legs, leg swelled up, leg has ballooned, swollen lower leg, swollen shin, swollen thigh,
        legs like tree trunks, legs filling with fluid, fluid retention in legs, waterlogged legs, legs puff up,
        leg has blown up, dependent oedema, pretibial oedema, elephant legs, oedema, shoes no longer fit,
        shoes feel tight, socks leave indentations]
    details:
      leg_swelling_one_sided:
        name: Unilateral leg swelling
        lay: One calf or thigh more swollen than the other
        ask: Is one calf or thigh clearly more swollen than the other?
        help: Say no if only the ankle, foot or knee is swollen.
        rate: 0.12
        flag: today
        simpler: Is one leg fatter than the other, above the ankle?
        settled_by: {detail: leg_swelling_one_sided_at_bite_or_knock, level: self_care}
        phrases: [swollen calf, calf swelling, calf is swollen, one leg is swollen, one swollen leg, swollen left leg,
            swollen right leg, left leg is swollen, right leg is swollen, left leg swelling, right leg swelling,
            one leg bigger than other, one calf bigger than other, asymmetric leg swelling, unilateral leg oedema,
            calf circumference increased, calf is larger than other, one leg fatter, one calf fatter,
            left calf bigger, right calf bigger, leg twice the size, calf asymmetry, one leg larger,
            calf has blown up, calf is larger than the other, increased calf circumference, increased calf girth]
        cues: [one leg, left leg, right leg, left calf, right calf, unilateral, one calf, only one, asymmetric,
            bigger than the other]
        details:
          leg_swelling_one_sided_at_bite_or_knock:
            name: Local swelling at a bite or bruise
            lay: Leg swelling only at a bite, sting or fresh knock
            ask: Is the swelling only around an insect bite, a sting or a fresh knock?
            help: Say no if the whole calf is swollen, tight or very painful.
            rate: 0.05
            phrases: [leg swollen only around bite, leg swollen only around sting, leg swollen where I knocked it,
                leg swollen where I was stung, leg swollen where I was bitten]
            cues: [just around the bite, just around the sting, where I was stung, where I knocked it,
                where I banged it]
      leg_swelling_both:
        name: Bilateral leg oedema
        lay: Swelling of both legs or ankles
        ask: Are both legs or ankles swollen?
        help: About the same on each side.
        rate: 0.45
        phrases: [both legs swollen, both ankles swollen, both legs are swollen, legs are swollen,
            bilateral leg swelling, bilateral edema, bilateral oedema, bilateral ankle swelling, cankles,
            bipedal oedema, bilateral pedal oedema, both feet swollen, bilateral pitting oedema, both legs puff up,
            bilateral lower extremity edema]
        cues: [both, bilateral, both sides, both legs, both ankles, symmetrical, each leg]
      ankle_swelling:
        name: Ankle swelling
        lay: Swollen ankle
        ask: Is the swelling at the ankle?
        help: The ankle bones may be hard to see.
        rate: 0.55
        combine: [swelling + ankle]
        phrases: [ankle is swollen, puffy ankle, ankle oedema, ankle edema, ankle swelled up, ankle has ballooned,
            swelling around ankle, fat ankle, ankles puff up, ankle blew up, ankle has blown up, ankle twice the size,
            malleolar swelling, fluid in ankles, egg on ankle, ankle size of a tennis ball,
            ankles puff up in hot weather, ankles swell in hot weather, ankles swell in the heat]
        cues: [ankle]
      leg_swelling_pitting:
        name: Pitting oedema
        lay: Leg swelling that keeps a dent when pressed
        ask: Does pressing the swelling leave a dent?
        help: Press with a thumb for five seconds.
        rate: 0.4
        phrases: [pitting edema, socks leave marks, sock marks, socks leave dents, socks dig in, finger leaves a dent,
            thumb leaves a dent, dent stays when pressed, leaves an indentation, pits on pressure,
            dent remains after pressing]
        cues: [pitting, leaves a dent, indent, indentation, dent, thumbprint, leaves a pit, imprint]
      leg_swelling_worse_evening:
        name: Dependent leg swelling
        lay: Leg swelling that goes down overnight
        ask: Does the swelling build up by evening and go down overnight?
        help: Putting the feet up helps.
        rate: 0.3
        phrases: [ankles swell by evening, ankles go down overnight]
        cues: [end of day, by evening, better in morning, after standing, goes down overnight, gone by morning,
            as the day goes on, after work, with feet up, evening, by night]
  limb_swelling_firm:
    name: Non-pitting limb oedema
    lay: Firm, lasting swelling of an arm or leg
    ask: Is an arm or leg always swollen, with firm, thick skin?
    help: It does not go down overnight.
    rate: 0.001
    phrases: [non pitting oedema, non pitting edema, stemmer sign, brawny oedema, lymphoedema, lymphedema,
        woody swelling, swelling does not pit, nonpitting edema, brawny swelling]
  ankle_pain:
    name: Ankle pain
    asked_from: 2
    lay: Ankle pain
    ask: Do you have pain in an ankle?
    help: In or around the joint, or the cord behind it.
    rate: 0.005
    combine: [pain + ankle]
    phrases: [sore ankle, ankle hurts, painful ankle, aching ankle, pain in ankle, ankle ache, hurt ankle,
        tender ankle, ankle is sore, ankle is killing me, throbbing ankle, bad ankle, ankle discomfort,
        lateral ankle tenderness, dodgy ankle, ankle playing up, ankle trouble, gammy ankle, crook ankle,
        malleolar pain, ankle niggle, ankle injury]
    kind_of: joint_pain
    details:
      achilles_pain:
        name: Achilles tendon pain
        lay: Pain in the cord above the heel
        ask: Is the pain in the cord just above your heel?
        help: This is the Achilles tendon.
        rate: 0.08
        phrases: [achilles pain, sore achilles, achilles hurts, tender achilles, back of ankle hurts, heel cord pain,
            achilles tendon pain, pain above heel, tendon behind ankle hurts, back of heel hurts, posterior heel pain,
            tight achilles, stiff achilles, calcaneal tendon pain, thickened achilles, pain at back of heel,
            swelling at back of heel, swelling in the back of heel, pain behind the heel,
            pain at posterior aspect of heel, pain in posterior ankle, retrocalcaneal pain, pain along achilles,
            swollen achilles, pain at tendon insertion on heel, tendo achilles pain]
        cues: [achilles, back of ankle, above heel, tendon, heel cord, back of heel]
      ankle_pain_outer:
        name: Lateral ankle pain
        lay: Pain on the outside of the ankle
        ask: Is the pain on the outer side of your ankle?
        help: This is the same side as the little toe.
        rate: 0.35
        phrases: [lateral malleolus pain, outside of ankle hurts, atfl tenderness, anterior talofibular tenderness]
        cues: [outer, outside, lateral, outer bone, lateral malleolus, outer side, lateral ligament]
  foot_pain:
    name: Foot pain
    asked_from: 2
    lay: Foot or toe pain
    ask: Do you have pain in a foot or toe?
    help: Anywhere below the ankle.
    rate: 0.01
    combine: [pain + foot]
    phrases: [sore foot, sore feet, foot hurts, feet hurt, painful foot, painful feet, aching feet, pain in foot,
        pain in feet, foot ache, hurt foot, tender foot, feet are killing me, pain in arch of foot,
        sole of foot hurts, bottom of foot hurts, plantar pain, throbbing foot, footsore, feet playing up, dodgy foot,
        gammy foot, stabbing in foot]
    details:
      heel_pain:
        name: Heel pain
        lay: Heel pain
        ask: Is the pain in your heel?
        help: Under the heel or at its edge.
        rate: 0.15
        combine: [pain + heel]
        phrases: [sore heel, heel hurts, painful heel, pain in heel, tender heel, pain under heel, calcaneal pain,
            heel spur, stabbing in heel, stabbing under heel, bruised heel, calcaneal tenderness, plantar fascia pain,
            plantar fascia tenderness, tender calcaneus, policeman's heel, heel kills, heel is murder, under my heel,
            treading on a lego, stepping on a lego under heel, like stepping on a nail under my heel,
            like a pebble in my heel, talalgia, calcaneodynia]
        cues: [heel, calcaneus, calcaneal]
        details:
          heel_pain_first_steps:
            name: First-step heel pain
            lay: Heel pain with the first steps of the day
            ask: Is the heel pain worst with your first steps after rest?
            help: It eases once you have walked a little.
            rate: 0.15
            phrases: [heel hurts getting out of bed, heel pain in morning, painful first steps,
                first steps in morning hurt, pain with first steps, post static dyskinesia, first step pain,
                heel hurts first thing, first steps out of bed, first few steps out of bed,
                first few steps in the morning, first steps in the morning, heel kills first thing, hobble out of bed]
            cues: [first steps, in the morning, getting out of bed, after sitting, first thing, first few steps,
                out of bed, on waking, after resting, on getting up, initial steps, foot hits the floor,
                first weight bearing, on first standing, after periods of rest, better after walking a while]
      forefoot_pain:
        name: Metatarsalgia
        lay: Pain in the ball of the foot
        ask: Is the pain in the ball of your foot?
        help: It may feel like walking on a pebble.
        rate: 0.15
        phrases: [ball of foot hurts, forefoot pain, like walking on pebble, like stone in shoe, metatarsal pain,
            metatarsalgia, metatarsal head tenderness, pain at base of toes, front of foot hurts, pain under toes,
            pain between third and fourth toes, pain under metatarsal heads]
        cues: [ball of foot, forefoot, metatarsal, metatarsal heads, base of toes, between toes, pad of foot]
        details:
          forefoot_pain_pebble:
            name: Pebble sensation in the forefoot
            lay: A feeling of walking on a pebble
            ask: Does it feel like walking on a pebble?
            help: Tight shoes make it worse, and it may shoot into the toes.
            rate: 0.15
            phrases: [stone in my shoe, walking on a marble, mulder click, sock is bunched up, rock in my shoe,
                fold in my sock]
            cues: [pebble, marble, stone, bunched sock, gravel]
      big_toe_pain:
        name: First metatarsophalangeal pain
        lay: Big toe pain
        ask: Is the pain in your big toe?
        help: Often at the joint where it meets the foot.
        rate: 0.1
        combine: [pain + big_toe]
        phrases: [sore big toe, big toe hurts, painful big toe, pain in big toe, great toe pain, podagra,
            first MTP pain, throbbing big toe, hallux pain, big toe is agonising, big toe is excruciating,
            big toe is killing, gouty toe]
        cues: [big toe, great toe, first MTP, hallux, first metatarsophalangeal, first toe]
        kind_of: joint_pain
      toe_pain:
        name: Toe pain
        lay: Pain in a toe
        ask: Is the pain in one of your toes?
        help: Any toe, or around its nail.
        rate: 0.15
        combine: [pain + toe]
        phrases: [sore toe, toe hurts, painful toe, throbbing toe, little toe pain, hurt toe, pinky toe hurts,
            toe is agonising]
        cues: [toe, little toe, second toe]
      foot_pain_midfoot:
        name: Midfoot pain
        lay: Pain in the arch or middle of the foot
        ask: Is the pain in the middle of your foot?
        help: It can be in the arch, on top or on the outer edge.
        rate: 0.2
        phrases: [arch pain, pain on top of foot, midfoot pain, instep pain, dorsal foot pain, navicular tenderness,
            sore arches, lisfranc tenderness]
        cues: [arch, top, middle, outer edge, instep, midfoot, dorsum, navicular]
      foot_pain_eased_hanging_down:
        name: Ischaemic rest pain
        lay: Night foot pain eased by hanging the leg down
        ask: Does the foot hurt in bed, and ease when you hang it down?
        help: Some people sleep in a chair to ease it.
        rate: 0.01
        applies: {min_age: 18}
        phrases: [hang foot out of bed, ischemic rest pain, dangle foot over bed, dangle leg over bed,
            hang leg off bed, foot pain better with dependency, ischaemic rest pain, relieved by hanging the foot,
            rest pain relieved by dependency, sleeps with leg hanging]
        cues: [dangling, hanging down, hang it down, over side of bed, dependency, worse when raised, sleep in a chair]
  foot_swelling:
    name: Foot swelling
    lay: Swollen foot or toe
    ask: Is your foot, or a toe, swollen?
    help: Your shoe may feel tight.
    rate: 0.004
    combine: [swelling + foot]
    phrases: [swollen foot, swollen feet, puffy feet, foot is swollen, feet are swollen, swollen toe, swollen big toe,
        toe is swollen, pedal oedema, pedal edema, shoes don't fit, shoes are too tight now, feet puff up,
        foot has blown up, fat feet, sausage toe, feet bulge out of shoes]
  cannot_stand_on_tiptoe:
    name: Loss of plantar flexion power
    lay: Unable to push off or rise on tiptoe
    ask: Are you unable to push off with one foot when you walk?
    help: The foot feels flat and weak. Do not force it.
    rate: 0.001
    applies: {min_age: 3}
    phrases: [cannot stand on tiptoes, thompson test positive, simmonds test positive, cannot push off,
        cannot go up on toes, cannot stand on toes, cannot do heel raise, weak plantar flexion, gap in achilles,
        positive calf squeeze, cannot tiptoe, cannot rise on toes, cannot plantarflex]
  bunion:
    name: Hallux valgus
    lay: Bony bump beside the big toe
    ask: Is there a bony bump at the base of your big toe?
    help: The toe leans towards the others.
    rate: 0.003
    applies: {min_age: 10}
    phrases: [bunion, big toe points inwards, bump on side of big toe, big toe leaning, bony lump on side of foot,
        hallux valgus, big toe drifting, big toe bends towards others, crooked big toe, bony bump at base of big toe,
        big toe crossing over, big toe deviation, foot deformity, toe deformity, prominence of first metatarsal head]
  varicose_veins:
    name: Varicose veins
    lay: Bulging leg veins
    ask: Do you have bulging, twisted veins on your legs?
    help: They show most when you stand.
    rate: 0.01
    applies: {min_age: 12}
    phrases: [varicosities, ropey veins, twisted veins, bulging veins, lumpy veins, swollen veins in leg, varicose,
        knotted veins, ropy veins, veins stick out, prominent leg veins, tortuous veins, dilated superficial veins,
        veins like worms, big blue veins, gnarled veins, raised veins on legs, knobbly veins, bumpy veins,
        wormy veins, veins bulge, visible veins on the legs]
  leg_skin_staining:
    name: Haemosiderin staining
    lay: Brown staining around the ankles
    ask: Is the skin above your ankles stained brown?
    help: It may also feel hard or tight.
    rate: 0.005
    applies: {min_age: 18}
    phrases: [brown skin on ankles, hemosiderin, lipodermatosclerosis, brown discolouration of lower legs,
        haemosiderin staining, brown shins, brown ankles, stasis pigmentation, rusty skin on legs,
        ankle hyperpigmentation, venous staining, brown staining on legs, stasis changes, darkened skin on ankles,
        leg discoloration, brownish discoloration around the ankles, dark skin around the ankles,
        hyperpigmentation of the lower legs]
  one_limb_colour_change:
    name: Unilateral vasomotor change
    lay: One sore limb that changes colour, warmth or sweat
    ask: Does the sore limb keep changing in colour or warmth?
    help: It may look shiny or sweat more than the other.
    rate: 0.001
    applies: {min_age: 5}
    phrases: [sudomotor changes, limb changes colour, vasomotor changes, hand changes colour and temperature,
        foot changes colour and temperature, temperature asymmetry, shiny mottled hand, trophic changes,
        foot discoloration]
  tender_vein:
    name: Superficial venous cord
    lay: Hard, sore vein
    ask: Is there a hard, sore vein just under your skin?
    help: It feels like a cord, and the skin over it may be red.
    rate: 0.0005
    phrases: [phlebitis, palpable cord, tender vein, painful vein, hard vein, inflamed vein, red sore vein,
        cord like vein, thrombosed vein, vein like a rope, hard cord under skin, red line along vein, tender cord,
        indurated vein, vein is hot, thrombophlebitis, hard string under skin, sore hard cord, hard cord along leg,
        hard cord along calf, tender string, rope like lump, firm cord, painful cord along vein, cord along vein,
        vein has gone hard, vein feels hard, hardened vein, redness along vein, lump along vein]
  cold_pale_limb:
    name: Acutely ischaemic limb
    lay: One limb suddenly cold, pale and painful
    ask: Has one arm or leg suddenly turned cold, pale or blue, and painful or numb?
    help: It is clearly different from the other side, and does not warm up.
    rate: 0.0002
    flag: ambulance
    simpler: Has one arm or leg suddenly gone cold and lost its colour?
    phrases: [cold pale leg, cold white leg, cold pale foot, leg has gone cold and white, leg is cold and pale,
        foot is cold and pale, cold pulseless leg, pulseless limb, foot has gone blue, arm is cold and pale,
        one leg is cold, one foot is cold, cold mottled leg, cold mottled foot, cold white foot, cold blue leg,
        cold pale hand, cold white arm, pale pulseless foot, pale pulseless leg, cool pale extremity,
        one hand cold and white, leg is icy and pale, poikilothermia, leg colder than the other,
        foot colder than the other, white and icy, marble white, icy compared with the other,
        colder than the other leg, leg white and cold, leg pale and cold, leg cold and blue, leg blue and cold,
        foot white and cold, foot blue and cold, foot freezing and blue, foot cold and purple, arm white and cold,
        arm cold and blue, arm dead white, leg dead white, leg is icy, one foot icy, no pulse in leg,
        cannot find a pulse in foot, foot like marble, hand went cold and purple, leg cold and numb,
        foot went cold and numb, leg cold and white, leg cold and pale, foot cold and white, arm pale and cold,
        foot white and agony, hand gone white and cold suddenly, leg is weak and cold, leg is cold and pulseless]
  joint_pain:
    name: Arthralgia
    lay: Joint pain
    ask: Do you have pain in any joint?
    help: Such as a knee, hip, ankle, wrist, finger or toe.
    rate: 0.03
    region: general
    combine: [pain + joint]
    phrases: [sore joints, aching joints, achy joints, joints hurt, painful joints, joint ache, pain in joints,
        tender joints, joint tenderness, joints are sore, arthritic pain, rheumatism, joint discomfort,
        joints are killing me, throbbing joint, articular pain, arthralgia, joints playing up, bad joints,
        joint trouble, joints flare, arthritis is playing up, joint pains, something jabbed into joints]
    details:
      joint_pain_several:
        name: Polyarthralgia
        lay: Pain in several joints
        ask: Do several joints hurt?
        help: Three or more.
        rate: 0.25
        phrases: [polyarthritis, multiple joint pains, all my joints hurt, pain in many joints,
            pain in multiple joints, every joint hurts, polyarthralgia, polyarticular pain, oligoarthritis,
            joints ache all over, several joints hurt, lots of joints hurt, multiple joints pain,
            pain in large joints, pain in small joints, pain in different joints, pain in several joints]
        cues: [several, multiple, many, polyarticular, various, different joints, numerous, widespread,
            most of my joints, lots of joints]
      joint_pain_symmetrical:
        name: Symmetrical arthralgia
        lay: Pain in the same joints on both sides
        ask: Do the same joints hurt on both sides?
        help: Such as both wrists, or the knuckles of both hands.
        rate: 0.15
        phrases: [symmetrical joint pain, symmetric polyarthritis, both wrists hurt, both hands hurt,
            bilateral joint pain, symmetric arthritis, bilateral wrist pain, same joints on each side]
        cues: [both sides, symmetrical, symmetric, bilateral, both hands, both wrists, both knees, both feet,
            both ankles, symmetrically, each side]
      joint_pain_migrating:
        name: Migratory arthralgia
        lay: Pain that moves from joint to joint
        ask: Does the pain move from joint to joint?
        help: One joint gets better as another starts.
        rate: 0.03
        phrases: [migratory joint pain, migratory arthritis, flitting joint pain, wandering joint pain,
            migratory polyarthritis, migratory arthralgia, joint pain moves around, pain jumps between joints,
            fleeting joint pains, one joint to another, pain moved to another joint, pain shifted to other joint,
            one joint improves and another, knee improved but elbow, knee improved but ankle, ankle improved but knee,
            moved from knee to ankle, moved from knee to elbow, moved from ankle to knee, moved from knee to wrist,
            shifting joint pain, migrating arthralgia, fleeting arthritis, joints affected one after another,
            travelling joint pain, flitting arthritis]
        cues: [moves around, migratory, flitting, wandering, joint to joint, jumps, shifts, migrates, travels,
            different joint each day]
  joint_swelling:
    name: Joint swelling
    lay: Swollen joint
    ask: Is any joint swollen?
    help: It looks bigger or puffier than usual.
    rate: 0.005
    region: general
    combine: [swelling + joint, swelling + big_toe, swelling + knuckle]
    phrases: [joint is swollen, puffy joints, swelling in joints, synovitis, inflamed joints, joints swell up,
        boggy joints, joints puff up, swollen finger joints, swollen mcp joints, swollen pip joints,
        articular swelling, joint has blown up]
    details:
      joint_swelling_several:
        name: Polyarticular swelling
        lay: Several swollen joints
        ask: Are several joints swollen?
        help: Three or more, counting each knuckle.
        rate: 0.12
        phrases: [multiple swollen joints, many swollen joints, swelling in several joints,
            swelling of multiple joints, symmetrical joint swelling, polysynovitis, polyarticular swelling,
            lots of swollen joints]
        cues: [several, multiple, many, both hands, symmetrical, both wrists, both knees, polyarticular, bilateral,
            various]
  joint_nodules:
    name: Periarticular nodules or tophi
    lay: Firm lumps under the skin near joints
    ask: Do you have firm lumps under the skin near your joints?
    help: Often at the elbows or fingers. Some look chalky.
    rate: 0.001
    region: general
    phrases: [tophi, tophus, rheumatoid nodules, subcutaneous nodules, chalky lumps, gouty deposits,
        nodules on elbows, nodules over extensor surfaces, white lumps on fingers, tophaceous, firm lumps near joints,
        chalky white lumps, chalky deposits, lumps over joints]
  joint_hot_red:
    name: Hot, inflamed joint
    lay: Hot, red, swollen joint
    ask: Is a joint hot, red and swollen?
    help: It is clearly hotter than the other side. Redness can be harder to see on dark skin.
    rate: 0.0008
    region: general
    flag: today
    simpler: Is a joint puffed up and hot to touch?
    combine: [hot + joint, red + joint, red + big_toe, hot + big_toe]
    phrases: [hot joint, red joint, hot swollen joint, hot swollen knee, red hot knee, knee is hot,
        knee is red and hot, red swollen knee, warm swollen knee, red hot toe, red swollen big toe, big toe is red,
        toe is red and hot, hot swollen ankle, hot swollen wrist, hot swollen elbow, joint is warm,
        erythematous joint, monoarthritis, warmth over joint, heat coming off knee, angry joint, joint is burning hot,
        red shiny toe, fiery red toe, calor and rubor, hot knuckles, joint radiates heat]
  joint_stiffness:
    name: Joint stiffness
    lay: Stiff joints
    ask: Are any of your joints stiff?
    help: They are hard to get moving.
    rate: 0.015
    region: general
    combine: [stiff + joint, stiff + hand, stiff + foot]
    phrases: [joints are stiff, stiff knee, stiff fingers, stiff hands, stiff ankle, stiff wrist, stiff elbow,
        knee stiffness, hip stiffness, hand stiffness, morning stiffness, stiff in morning, joints seize up,
        reduced range of motion, limited range of motion, stiff first thing, stiff on waking, wake up stiff,
        creaky and stiff, rusty joints, seize up after sitting, restricted range of movement, decreased rom,
        limited rom, joints lock up, takes time to loosen up, stiffness, knee does not bend, cannot bend knee fully,
        limitation of joint movement, restricted joint movement, decreased range of motion,
        not have full range of motion, difficulty making a fist, knee does not want to bend]
    details:
      morning_stiffness_long:
        name: Prolonged morning stiffness
        lay: Morning stiffness for over half an hour
        ask: Are you stiff for more than half an hour each morning?
        help: It often takes an hour or more to loosen up.
        rate: 0.08
        phrases: [morning stiffness lasting over an hour, morning stiffness for hours, stiff all morning,
            takes hours to loosen up, stiff for an hour in morning, prolonged morning stiffness, stiff till lunchtime,
            stiff until midday, stiff until noon, hours of morning stiffness, hour to loosen up,
            stiffness lasts more than 1 hour, stiffness lasting more than an hour, stiffness lasts for hours,
            stiffness more than 30 minutes, early morning stiffness for an hour, until noon to loosen,
            hours to loosen, hours to limber up]
        cues: [over an hour, more than an hour, for an hour, for hours, more than 30 minutes, 45 minutes, two hours,
            all morning, till lunch, until noon, till midday, three hours, 90 minutes, 60 minutes, several hours,
            couple of hours, most of the morning, prolonged, over half an hour, more than 1 hour, over 1 hour,
            about an hour, more than half an hour, 1 hour]
      morning_stiffness_brief:
        name: Brief morning stiffness
        lay: Stiffness that wears off within half an hour
        ask: Does the stiffness wear off within half an hour of moving?
        help: It comes after sleep or after sitting.
        rate: 0.35
        phrases: [stiff after sitting, gelling, start up stiffness, stiff for few minutes in morning,
            morning stiffness less than 30 minutes, brief morning stiffness, stiff after resting,
            loosens up in minutes, inactivity stiffness]
        cues: [few minutes, less than 30 minutes, 10 minutes, 15 minutes, 20 minutes, wears off quickly,
            after sitting, five minutes, ten minutes, fifteen minutes, twenty minutes, under half an hour, brief,
            short lived, soon loosens, eases quickly, couple of minutes]
  joint_grinding:
    name: Joint crepitus
    asked_from: 3
    lay: Grinding or creaking joint
    ask: Does a joint grind or creak when you move it?
    help: You may feel it more than hear it.
    rate: 0.006
    region: general
    phrases: [creaky knees, knee grinds, knee clicks, crunchy knee, knee crepitus, clicking shoulder, grating joint,
        joints crack, bone on bone, knees crunch, knees creak, knees crackle, knees grate, joints click, joints creak,
        joints grind, joints crunch, hip clicks, hip grinds, shoulder grinds, shoulder crunches, joint crepitus,
        crepitus on movement, patellofemoral crepitus, crepitus on flexion, neck grinds, cracking sounds at the joints,
        cracking sound in knee, crackling joint, clicking sound in joint, joint crepitations, creaking of joints,
        crepitus, crackling sound on movement, grating sensation in the joint, creak on bending, grating sensation,
        crunching sound in knee]
  joint_cannot_move:
    name: Loss of joint movement
    lay: Joint that can barely be moved
    ask: Is a joint so painful or stuck that you can barely move it?
    help: Even a small bend is too much.
    rate: 0.001
    region: general
    phrases: [can't move joint, can't bend knee, can't move knee, can't move wrist, can't move shoulder,
        can't bend elbow, can't move ankle, can't move hip, pain on passive movement, too painful to bend,
        knee will not bend, cannot flex knee, cannot straighten elbow, cannot bend wrist, cannot bend ankle,
        resists passive movement, pain with any joint movement, will not let anyone move it,
        severely limited range of motion, too sore to bend, can barely bend knee, cannot bend it,
        cannot straighten it, will not bend it, slightest movement is agony, agony to bend, screams if it is moved,
        cannot bear it being moved, any movement of the joint hurts, holds the joint still]
  pain_worse_with_use:
    name: Activity-related limb pain
    asked_from: 1
    lay: Limb or joint pain that is worse with use
    ask: Is there pain in a limb or joint that gets worse the more you use it?
    help: It settles with rest.
    rate: 0.015
    region: general
    phrases: [worse with use, worse when I use it, hurts to use, hurts to grip, worse with gripping,
        worse when typing, hurts when typing, worse with weight bearing, hurts to walk on, worse after running,
        hurts when I run, pain with resisted movement, worse after walking, worse with activity, worse with movement,
        worse the more I use, worse with walking, worse when running, worse after sport, worse with lifting,
        activity related pain, pain on weight bearing, hurts to put weight, worse after being on feet,
        load related pain, flares after activity, worse after training, worse on usage, mechanical pain,
        worse with prolonged standing, worse after long walks, worse with running,
        worse at the end of the day and better with rest, increases with activity, worse after prolonged standing,
        worse with sports, worse when climbing]
  pain_starts_overnight:
    name: Nocturnal onset of joint pain
    lay: Joint pain that flared up overnight
    ask: Did a joint go from normal to very painful overnight?
    help: It reached its worst within a day.
    rate: 0.002
    region: general
    phrases: [flared up overnight, woke up with painful toe, woke up with swollen joint, woken by toe pain,
        woke up with swollen toe, joint pain came on overnight, woke with swollen knee, woke with painful knee,
        woke with painful foot, woke with swollen ankle, woken by foot pain, began during the night,
        started overnight]
  limb_pain_severe:
    name: Severe limb pain
    lay: Very bad pain in a limb or joint
    ask: Do you have very bad pain in an arm, leg or joint?
    help: So bad that you can do little else.
    rate: 0.003
    region: general
    phrases: [can't bear bedsheet touching it, exquisitely tender joint, cannot bear sheet on it,
        even the sheet hurts, weight of the sheet, cannot bear a sock, cannot tolerate bedsheet, even the duvet hurts,
        even a blanket hurts, severe limb pain, exquisitely painful, cannot bear the slightest touch,
        cannot tolerate touching it, cannot put on a shoe, cast pain unbearable]
  pain_out_of_proportion:
    name: Pain out of proportion
    lay: Extreme, rising pain far worse than the area looks
    ask: Is there extreme pain in a muscle or patch of skin, far worse than it looks?
    help: It grows by the hour and painkillers do not touch it. Say no for pain just in a joint.
    rate: 0.0002
    region: general
    flag: emergency
    simpler: Is the pain in the flesh unbearable and growing, though there is little to see?
    phrases: [pain out of proportion to examination, disproportionate pain, pain far worse than it looks,
        hurts much more than it looks, pain on passive stretch, pain beyond the redness, pain out of proportion,
        pain disproportionate to findings, pain exceeds findings, pain with passive dorsiflexion, pain despite morphine,
        far more painful than it looks, tenderness beyond erythema, pain worse than it looks,
        pain way worse than it looks, morphine not touching the pain, under the cast is unbearable,
        agony under the cast, screams if I move toes, small scratch but agony, tiny cut but agony,
        scratch but the pain is insane, small cut but the pain is severe, hurts far more than it looks,
        cast too tight toes numb, cast too tight fingers numb, toes blue under the cast, fingers blue under the cast,
        morphine does not touch it, morphine not helping the pain, screams if toes are bent,
        screams when toes are moved, agony when toes are stretched, screams if fingers are straightened,
        bursting pain under the plaster, pain getting worse under the cast, pain getting worse under the plaster,
        greater than the appearance, pain exceeds the findings]
  shoulder_hip_girdle_ache:
    name: Limb girdle pain
    lay: Aching, stiff shoulders and hips on both sides
    ask: Are both shoulders, or both hips, aching and stiff?
    help: It is hard to get out of bed or raise your arms in the morning.
    rate: 0.002
    region: general
    applies: {min_age: 16}
    phrases: [shoulder and hip stiffness, shoulders and hips ache, shoulder girdle pain, pelvic girdle stiffness,
        both shoulders ache, stiff shoulders and hips, bilateral shoulder pain, proximal stiffness,
        proximal muscle pain, hip girdle pain, shoulders and thighs ache, stiff shoulders and thighs,
        limb girdle stiffness, shoulder girdle stiffness, both shoulders stiff, proximal myalgia]
  widespread_pain:
    name: Chronic widespread pain
    lay: Long-lasting pain all over the body
    ask: Have you had pain all over your body for months?
    help: On both sides, above and below the waist.
    rate: 0.003
    region: general
    applies: {min_age: 5}
    phrases: [widespread pain, pain everywhere for months, chronic pain all over, diffuse musculoskeletal pain, chronic widespread pain, multiple tender points,
        hurt everywhere for years, pain all over for years, aching all over for months,
        pain in all four quadrants of body, tender all over body, multiple trigger points,
        pain on both sides above and below the waist, tender points all over]
  limp:
    name: Limp
    lay: Limping
    ask: Are you limping?
    help: You can walk, but you favour one leg.
    rate: 0.004
    applies: {min_age: 1}
    phrases: [hobbling, antalgic gait, walking with limp, favouring one leg, favoring one leg, can hobble, antalgic,
        limps around, walks lopsided, hopping on one leg, hirpling, limping gait, trendelenburg gait,
        favours one side walking, reluctant to ambulate, cannot walk properly, cannot walk well, cannot walk normally]
  cannot_bear_weight:
    name: Inability to bear weight
    lay: Cannot put weight on a leg
    ask: Is one leg too painful to take four steps on?
    help: Say no if you can limp on it.
    rate: 0.001
    applies: {min_age: 1}
    flag: today
    simpler: Is one leg too sore to walk on at all?
    phrases: [can't bear weight, unable to bear weight, can't weight bear, unable to weight bear, non weight bearing,
        can't put weight on it, can't put any weight on, can't walk on it, can't stand on it, can't walk on foot,
        can't walk on ankle, refuses to walk, won't walk, refusing to bear weight, unable to wb, cannot wb, nwb,
        not weight bearing, cannot take any weight, will not take my weight, will not put weight,
        will not stand on leg, cannot put foot down, cannot take a step, cannot walk on leg, cannot walk on knee,
        had to be carried off, cannot put pressure on foot, cannot take four steps, will not bear weight,
        cannot stand on leg, cannot stand on foot, cannot stand on ankle, refuses to stand up,
        struggling to bear weight, inability to weight bear, refuses to bear weight, unable to step on foot,
        cannot put foot to floor, cannot put foot to the ground, cannot put foot on the floor,
        cannot bend or bear weight, cannot walk or bear weight, declines to put foot to ground,
        will not put foot to ground, refuses to ambulate, cannot ambulate, will not put leg to the floor,
        will not put foot to the floor, will not put foot down, refuses to put leg down]
  not_using_limb:
    name: Pseudoparalysis
    lay: Not using an arm or leg because of pain
    ask: Have you stopped using an arm or leg altogether because it hurts?
    help: A child may hold it still and cry when it is moved.
    rate: 0.0008
    region: general
    flag: today
    simpler: Is an arm or leg too sore to use at all?
    phrases: [won't use arm, won't move arm, not using arm, refuses to move arm, refusing to use arm,
        holding arm still, won't move leg, arm hanging by side, too painful to use arm, stopped using arm,
        will not lift arm, will not use hand, guarding arm, cradling arm, holds arm against body, arm dangling,
        pseudoparalysis, reluctant to move arm, reluctant to use arm, will not use leg, will not reach with arm,
        cries when arm is moved]
  limb_deformity:
    name: Acute limb deformity
    lay: Limb newly bent or out of shape
    ask: Is a limb or joint newly bent, twisted or out of place?
    help: It is the wrong shape, not just swollen.
    rate: 0.0003
    region: general
    flag: emergency
    simpler: Does an arm or leg look broken or out of place?
    first_aid: keep_still
    phrases: [obvious deformity, visible deformity, looks deformed, bone sticking out, bent at odd angle,
        at a funny angle, dislocated, out of socket, bent the wrong way, shortened and externally rotated,
        leg looks shorter and turned out, dinner fork deformity, wrist is deformed, ankle is deformed, deformity,
        deformed, angulated, angulation, crooked arm, finger pointing sideways, foot pointing wrong way, wrong angle,
        weird angle, misshapen wrist, misshapen ankle, bent like a banana, bone poking out, squared off shoulder,
        wonky wrist, bone coming through, bone through the skin, can see the bone sticking, facing backwards,
        facing the wrong way, pointing the wrong way, arm has snapped, leg has snapped, ankle hanging off,
        foot hanging off, bent like a fork, bent out of shape, bent where it should not, looks squared off,
        arm is bent funny, at a horrible angle, at an odd angle, at a strange angle, unnatural angle,
        arm bent in the middle, leg bent in the middle, arm or leg snapped in half, bend in arm or leg where,
        extra elbow, one leg looks shorter, leg shorter and turned out, kneecap round the side,
        kneecap stuck out to the side, arm or leg is zigzag, arm or leg flopping about,
        bend in it where there should not, extra bend in arm or leg, kneecap stuck on the side, shoulder looks square,
        shoulder squared off, shoulder looks dropped, hollow under the shoulder, leg is shortened and rotated,
        externally rotated leg, shortened and internally rotated]
    combine: [arm_or_leg + wrong + shape, arm_or_leg + funny + shape]
  bony_tenderness:
    name: Focal bony tenderness
    lay: One very sore spot on a bone
    ask: Is one spot very sore when you press right on the bone?
    help: The bone itself, not the soft part beside it.
    rate: 0.002
    region: general
    phrases: [bony tenderness, bone tenderness, tender over bone, bone hurts to press, malleolar tenderness,
        tender over malleolus, tender distal radius, ankle bone is tender, point tenderness over bone,
        pinpoint bone pain, tender fifth metatarsal, focal tibial tenderness, tender radial head,
        tender distal fibula, sore spot on bone, metaphyseal tenderness, tender over growth plate,
        point tenderness over tibia, tenderness over proximal tibia, tenderness over distal femur]
  pop_at_onset:
    name: Pop at onset
    lay: A pop or snap when the pain began
    ask: Did you feel or hear a pop, snap or crack when the pain began?
    help: In a limb or joint.
    rate: 0.001
    region: general
    applies: {min_age: 3}
    phrases: [heard a pop, felt a pop, heard a snap, felt a snap, heard a crack, felt something tear,
        something snapped, popping sound, like being kicked in calf, audible pop, audible snap, audible crack,
        something popped, something gave, felt it go, felt a rip, something ripped, loud pop, loud snap, went ping,
        felt a twang, kicked in back of leg, heard it crack, heard a crack during, felt a crack during,
        snap during sex, crack during sex, pop during sex]
  flexible_joints:
    name: Joint hypermobility
    lay: Very bendy joints
    ask: Do your joints bend much further than most people's?
    help: Such as bending a thumb back to the forearm.
    rate: 0.005
    region: general
    phrases: [double jointed, hypermobile, hypermobility, loose joints, lax joints, bendy joints, very flexible,
        hyperextensible joints, hyperflexible, beighton score, joints bend backwards, thumb touches forearm,
        joints hyperextend, joint instability, joint hyperlaxity, increased joint mobility, flexible joints]
