# What an ambulance crew or a nurse sees in the sickest patients. None of it is asked in an interview.
region: general
findings:
  airway_supported:
    kind: sign
    name: Airway or ventilation being supported
    lay: Needs help to breathe
    flag: ambulance
    simpler: Is someone having to breathe for {you|them}?
    rate: 0.0002
    asked: false
    phrases: [arrives intubated, presents intubated, intubated in the field, intubated at the scene,
        intubated on scene, intubated by paramedics, intubated by ems, intubated by the crew, intubated en route,
        intubated and ventilated, intubated and sedated, intubated prehospital, being bagged, being ventilated,
        bagging him, bagging her, bagging the patient, bag valve mask, bag mask ventilation, bvm, ambu bag,
        assisted ventilation, assisting ventilations, assisting respirations, assisting his breathing,
        assisting her breathing, ventilations assisted, supraglottic airway, laryngeal mask, igel, king airway,
        king tube, combitube, endotracheal tube, et tube, oropharyngeal airway, oral airway in place,
        nasopharyngeal airway, guedel airway, cricothyrotomy, needle decompression, needs intubation,
        cpap by paramedics, cpap by ems, cpap en route, arrives on cpap, arrives on bipap, started on bipap,
        placed on bipap, crew ventilating, medics ventilating, ventilating with a bag, bagged by medics,
        bagged by ems, bagged en route, requires bagging, manually ventilated, tubed in the field, lma in place,
        on cpap from the crew, despite bipap]
  intubated:
    kind: history
    name: Intubated, now or before
    lay: Has needed a breathing tube
    ask: Have you ever needed a breathing tube?
    rate: 0.002
    asked: false
    phrases: [intubated, intubation, intubations, ventilated in icu, icu admission, icu admissions,
        admitted to intensive care, been on a ventilator]
  resuscitated:
    kind: sign
    name: Cardiac arrest, or just resuscitated
    lay: The heart stopped and needed restarting
    flag: ambulance
    simpler: Did anyone have to restart your heart?
    rate: 0.0002
    asked: false
    phrases: [cpr in progress, cpr ongoing, bystander cpr, cpr started, started cpr, cpr was given, performing cpr,
        receiving cpr, compressions in progress, rosc, return of spontaneous circulation, regained a pulse,
        post arrest, post cardiac arrest, aed delivered, ventricular fibrillation, vfib, v fib, vf arrest, asystole,
        asystolic, pulseless electrical activity, pea arrest, traumatic arrest, code blue, peri arrest, lucas device,
        no palpable carotid pulse, compressions under way, compressions underway, doing compressions, rounds of cpr,
        minutes of cpr, cpr was performed, arrested en route, arrested in the ambulance,
        was defibrillated by paramedics, defibrillated once, defibrillated twice, shockable rhythm,
        without a pulse and not breathing, no carotid pulse, doing chest compressions, started chest compressions,
        receiving chest compressions]
  circulation_failing:
    kind: sign
    name: Signs of shock
    lay: A very weak pulse, or signs of shock
    flag: ambulance
    simpler: Is your pulse so weak that it is hard to feel?
    rate: 0.0002
    asked: false
    phrases: [thready pulse, thready, barely palpable pulse, weak central pulses, faint carotid pulse,
        only a carotid pulse, unrecordable blood pressure, bp unrecordable, bp unobtainable,
        blood pressure unobtainable, unable to obtain a blood pressure, profoundly hypotensive,
        haemodynamically unstable, septic shock, cardiogenic shock, haemorrhagic shock, hypovolaemic shock,
        exsanguinating, on vasopressors, on pressors, norepinephrine drip, dopamine drip, noradrenaline infusion,
        massive transfusion, external pacing, transcutaneous pacing, being paced externally, intraosseous line,
        no radial pulse, no radial pulses, radial pulse absent, no peripheral pulses, no palpable blood pressure,
        weak thready, in profound shock, in hypovolemic shock]
  airway_at_risk:
    kind: sign
    name: Airway not protected
    lay: Cannot keep the airway clear
    flag: ambulance
    simpler: Is blood, sick or swelling blocking your breathing?
    rate: 0.0002
    asked: false
    phrases: [airway compromise, compromised airway, unable to protect airway, not protecting airway,
        unable to maintain airway, not maintaining airway, gurgling respirations, gurgling on blood,
        snoring respirations, sonorous respirations, blood in the airway, vomit in the airway, choking on blood,
        absent gag reflex, tongue fills the mouth, tongue filling mouth, expanding neck haematoma, trach came out,
        trach dislodged, trach is blocked, trach plugged, tracheostomy came out, tracheostomy dislodged,
        tracheostomy blocked, tracheostomy tube fell out, pulled out tracheostomy, bleeding from tracheostomy,
        vomit in his mouth and gurgling, gurgling and unresponsive, cannot clear secretions,
        airway filling with blood, airway is closing, needs constant suction]
  breathing_failing:
    kind: sign
    name: Exhausted or ineffective breathing
    lay: Too worn out to breathe well
    flag: ambulance
    simpler: Is your breathing getting weak, slow or shallow?
    rate: 0.0002
    asked: false
    phrases: [apnoeic, apneic, agonal respirations, gasping respirations, slow shallow respirations,
        slow and shallow breathing, poor respiratory effort, minimal respiratory effort, ineffective respirations,
        visibly tiring, severe respiratory distress, extreme respiratory distress, impending respiratory failure,
        in respiratory failure, minimal air movement, barely moving air, moving very little air, no air movement,
        almost no air entry, barely any air entry, chest is silent, chest is nearly silent, head bobbing,
        unable to speak for breathlessness, hardly any breath sounds, barely audible breath sounds,
        no breath sounds either side, too exhausted to breathe, guppy breathing, ineffective breathing,
        shallow infrequent breaths]
  laboured_breathing:
    kind: sign
    name: Laboured breathing
    lay: Working hard to breathe
    parent: breathlessness
    rate: 0.02
    asked: false
    phrases: [respirations laboured, working hard at breathing, work of breathing increased, marked work of breathing,
        moderate respiratory distress, mild respiratory distress, speaking in phrases, short sentences,
        three word sentences, four word sentences, sitting forward to breathe, leaning forward to breathe,
        non rebreather, nonrebreather, nrb]
  chest_wall_unstable:
    kind: sign
    name: Flail, open or tension chest
    lay: The chest is not moving as it should
    flag: ambulance
    simpler: Is there a hole in your chest, or a part that sinks in?
    rate: 0.0002
    asked: false
    phrases: [flail chest, flail segment, paradoxical chest movement, sucking chest wound, tracheal deviation,
        trachea deviated, trachea shifted, tension pneumothorax, chest seal]
  dangerous_rhythm:
    kind: sign
    name: Dangerous heart rhythm
    lay: A dangerous rhythm on a heart monitor
    flag: ambulance
    simpler: Does a heart monitor show a dangerous rhythm?
    rate: 0.0002
    asked: false
    phrases: [vtach, v tach, monitor shows ventricular tachycardia, in ventricular tachycardia, third degree block,
        third degree heart block, in complete heart block, shows complete heart block]
  brain_herniating:
    kind: sign
    name: Posturing or a blown pupil
    lay: Stiff posturing, or one wide fixed pupil
    flag: ambulance
    simpler: Are your limbs locked stiff while you cannot be woken?
    rate: 0.0002
    asked: false
    phrases: [decerebrate, decorticate, extensor posturing, flexor posturing, abnormal posturing, pupil is blown,
        cushings triad]
  responds_to_pain_only:
    kind: sign
    name: Responds only to pain
    lay: Stirs only when pinched
    parent: hard_to_wake
    rate: 0.02
    asked: false
    phrases: [responds only to painful stimuli, only to painful stimuli, responsive to painful stimuli,
        responds to painful stimuli, only to sternal rub, only to a sternal rub, responds to sternal rub,
        moans to sternal rub, groans to sternal rub, rouses only to pain, arousable only to pain,
        no response to sternal rub, p on avpu, avpu p, only to noxious stimuli, does not respond to painful stimuli,
        does not respond to verbal or painful stimuli, no response to painful stimuli, withdraws from painful stimuli,
        localises to painful stimuli, only to noxious stimuli]
  listless:
    kind: sign
    name: Lethargic on examination
    lay: Listless and slow to respond
    parent: drowsy
    rate: 0.02
    asked: false
    phrases: [appears lethargic, looks lethargic, very lethargic, increasingly lethargic, newly lethargic,
        pale and lethargic, awake but lethargic, responds to voice, rouses to voice, arousable to voice,
        opens eyes to voice, slumped in the chair, slumped in the wheelchair, nodding off in triage,
        listless and pale, lethargic and pale, is lethargic and slumped, lethargic on arrival, profoundly lethargic,
        lethargic in triage, sluggish responses, dazed and slow, slow to follow commands, only wakes to voice,
        wakes to loud voice, glassy eyed, glazed stare, not following commands, only groans when moved]
  naloxone_given:
    kind: history
    name: Naloxone given
    lay: Was given the antidote to opioids
    ask: Have you been given naloxone?
    rate: 0.002
    asked: false
    phrases: [naloxone, narcan]
  severe_distress:
    kind: sign
    name: In severe distress
    lay: In great distress
    parent: malaise
    rate: 0.02
    asked: false
    phrases: [writhing, screaming in pain, moaning in pain, crying in pain, tearful with pain, doubled over,
        severe distress, significant distress, obvious distress, extreme distress, marked distress,
        visibly distressed, very distressed, unable to find a comfortable position, rolling around in pain,
        in extremis, looks sick, appears ill, looks awful, looks terrible, screaming with pain, sobbing in pain,
        crying out in pain, in agony, cannot sit still from pain, pacing in pain, rocking in pain, curled up in pain]
  violent_behaviour:
    kind: sign
    name: Violent or threatening behaviour
    lay: Violent or threatening
    parent: agitation
    rate: 0.02
    asked: false
    phrases: [hostile, physically aggressive, verbally aggressive, verbally abusive, threatening staff,
        threatening the nurse, threatening his family, threatening her family, yelling at staff, shouting at staff,
        screaming at staff, throwing chairs, throwing furniture, punching walls, smashing things, in restraints,
        restrained by police, needed restraining, in handcuffs, handcuffed, tasered, tased, extremely agitated,
        severely agitated, highly agitated, excited delirium, running in traffic, running naked,
        punching the wall and shouting, pacing and shouting, pacing and yelling, screaming and threatening,
        shouting and swearing, cursing at staff, clenching fists, clenched fists, assaulted staff,
        attacked his mother, attacked a carer, trying to hit, trying to bite staff, kicking and screaming at police,
        held down by, four point restraints, brandishing, destroying property, trashed the house, violent behaviour,
        violent towards staff, violent outburst, violent with police]
  detained_for_safety:
    kind: history
    name: Detained for mental health assessment
    lay: Held for a mental health check
    ask: Are you being held for a mental health check?
    rate: 0.002
    asked: false
    phrases: [psychiatric hold, psych hold, involuntary hold, involuntary commitment, mental health hold,
        emergency petition, section 136, sectioned, baker act, '5150', danger to self, danger to himself,
        danger to herself, gravely disabled, suicide watch]
  limb_circulation_lost:
    kind: sign
    name: Limb with poor blood or nerve supply
    lay: A limb with no pulse
    flag: emergency
    simpler: Is a hand or foot cold and pale, with no pulse?
    rate: 0.0002
    asked: false
    phrases: [neurovascular compromise, neurovascular deficit, pulseless foot, pulseless leg, pulseless hand,
        pulseless arm, pulseless extremity, no pulse in the foot, no pulse in the leg, no pulse in the hand,
        no pulse in the wrist, no distal pulse, no pedal pulse, no dorsalis pedis, absent radial pulse,
        weak distal pulse, weak pedal pulse, faint pedal pulse, unable to palpate a pulse in the foot,
        unable to palpate pedal pulse, cannot feel a pulse in the foot, cannot find a pulse in the foot,
        foot is dusky, hand is dusky, dusky fingers, dusky toes, tense compartment, compartments are tense,
        pain with passive extension, cold and pulseless, pale and pulseless, cannot find a radial pulse,
        cannot feel a radial pulse]
  just_born:
    kind: history
    name: Born in the last minutes or hours
    lay: Has only just been born
    ask: Has the baby only just been born?
    rate: 0.002
    asked: false
    phrases: [just delivered in the car, born in the car, born in the ambulance, born en route,
        delivered in the parking lot, delivered in the car park, precipitous delivery, born minutes ago,
        delivered minutes ago]
  postictal:
    kind: sign
    name: Post-ictal
    lay: Not yet recovered from a fit
    parent: seizure
    rate: 0.02
    asked: false
    phrases: [postictal, post ictal, still drowsy after the seizure, not back to baseline after the seizure]
  lethargic:
    kind: sign
    name: Described as lethargic
    lay: Called lethargic
    parent: fatigue
    rate: 0.02
    asked: false
    phrases: [lethargic]
  attacked_with_weapon:
    kind: history
    name: Attacked with a weapon
    lay: Was attacked with a weapon
    ask: Were you attacked with a weapon?
    rate: 0.002
    asked: false
    phrases: [at knifepoint, at gunpoint, pistol whipped, beaten with a bat, beaten with a pipe, hit with a crowbar,
        stomped on, drink was spiked, drugged and assaulted, thinks she was drugged, date rape drug]
