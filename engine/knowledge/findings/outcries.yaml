# Emergencies that a caller names outright. They are never asked, and most are read by language/outcries.yaml.
region: general
findings:
  suspected_heart_attack:
    name: Caller suspects a heart attack
    lay: Seems to be having a heart attack
    ask: Do you think that this is a heart attack, happening now?
    help: Signs include a tight or heavy chest, sweating and feeling sick.
    simpler: Is this a heart attack?
    rate: 5.0e-05
    asked: false
    flag: ambulance
    first_aid: heart_attack
  suspected_stroke:
    name: Caller suspects a stroke
    lay: Seems to be having a stroke
    ask: Do you think that this is a stroke, happening now?
    help: Signs include a drooping face, a weak arm and muddled speech.
    simpler: Is this a stroke?
    rate: 5.0e-05
    asked: false
    flag: ambulance
    first_aid: stroke
  suspected_anaphylaxis:
    name: Caller suspects anaphylaxis
    lay: Seems to be having a dangerous allergic reaction
    ask: Do you think that this is a dangerous allergic reaction?
    help: Signs include a swollen throat, hard breathing and feeling faint.
    simpler: Is this a very bad allergic reaction?
    rate: 5.0e-05
    asked: false
    flag: ambulance
    first_aid: anaphylaxis
  suspected_time_critical_illness:
    name: Caller suspects a time-critical illness
    lay: Suspects an illness that cannot wait
    ask: Do you think that this is an illness that cannot wait?
    help: Such as sepsis, meningitis, heat stroke or a clot on the lung.
    simpler: Do you think that this is a dangerous illness?
    rate: 5.0e-05
    asked: false
    flag: emergency
  seems_to_be_dying:
    name: Caller fears imminent death
    lay: Seems close to death
    ask: Does it seem that your life is in danger right now?
    help: This means a sudden change, and not an expected death.
    simpler: Is your life in danger now?
    rate: 5.0e-05
    asked: false
    flag: ambulance
  asks_for_ambulance:
    name: Caller asks for an ambulance
    lay: Thinks that an ambulance is needed
    ask: Do you think that an ambulance is needed now?
    help: Signpost cannot send one. You must call.
    simpler: Do you need an ambulance?
    rate: 5.0e-05
    asked: false
    flag: ambulance
  heavy_bleeding:
    name: Major haemorrhage, source unstated
    lay: Major blood loss
    ask: Are you losing a lot of blood right now?
    help: It pours, spurts or soaks through cloths.
    simpler: Is a lot of blood coming out?
    rate: 5.0e-05
    asked: false
    flag: ambulance
    first_aid: bleeding
  baby_shaken_or_crushed:
    name: Infant shaken, overlain or dropped head first
    lay: Baby was shaken, lain on or dropped head first
    ask: Was the baby shaken, lain on or dropped head first?
    help: A baby can be badly hurt with no mark to show for it.
    simpler: Was the baby shaken, squashed or dropped?
    rate: 5.0e-05
    asked: false
    flag: emergency
  threat_to_life:
    name: Threat to life from another person
    lay: Someone threatens deadly violence
    ask: Is someone threatening your life?
    help: If so, get to a safe place and call the police.
    simpler: Is your life in danger from someone?
    rate: 5.0e-05
    asked: false
    flag: emergency
  very_high_ketones:
    name: Ketones of 3 mmol/L or more
    lay: Dangerous ketone reading
    ask: Is your ketone reading 3 or more?
    help: This is on a blood meter, or 3+ on a urine strip.
    simpler: Does the ketone test show 3 or more?
    rate: 5.0e-05
    asked: false
    flag: emergency
  low_blood_sugar_severe:
    name: Severe or persisting hypoglycaemia
    lay: Low blood sugar that is severe or will not come up
    parent: low_blood_sugar
    ask: Is the low sugar severe, or still low after something sweet?
    help: Severe means that someone else has to help.
    simpler: Is the sugar still low after a sweet drink?
    rate: 0.02
    asked: false
    flag: emergency
    first_aid: low_sugar
  known_allergen_eaten:
    name: Has just swallowed a known allergen
    lay: Has just had a food or medicine despite an allergy to it
    ask: Have you just had a food or medicine that you are allergic to?
    help: This means one that can cause a serious reaction, such as nuts, shellfish or penicillin.
    simpler: Did you just swallow something that you are allergic to?
    rate: 5.0e-05
    asked: false
    flag: emergency
  breathing_tube_problem:
    name: Blocked or displaced tracheostomy, or ventilator failure
    lay: A breathing tube or machine has failed
    ask: Is a breathing tube blocked or out, or has a breathing machine stopped?
    help: This means a tube in the neck, or a machine that is needed to breathe.
    simpler: Has the breathing tube or machine stopped working?
    rate: 5.0e-05
    asked: false
    flag: ambulance
  sudden_alarming_change:
    name: Alarming change, nature unclear
    lay: Something seems badly wrong
    parent: malaise
    ask: Does something seem badly wrong?
    help: This means a change that frightens you.
    simpler: Is something very wrong?
    rate: 0.02
    asked: false
    flag: today
  suspected_clot:
    name: Caller suspects a blood clot
    lay: Worried about a blood clot
    ask: Do you think that you have a blood clot in a vein?
    help: A clot often makes one leg swell and ache.
    simpler: Could this be a blood clot?
    rate: 0.0002
    asked: false
    flag: today
  cannot_go_on:
    name: Despair that may hint at suicide
    lay: Feeling unable to go on
    parent: low_mood
    ask: Do you feel that you cannot go on?
    help: It is safe to say so. Help is there at any hour.
    rate: 0.05
    region: mind
    asked: false
  overdose_at_once:
    name: Many tablets taken at once
    lay: Took many tablets in one go
    parent: overdose
    ask: Did you take many tablets in one go?
    help: Say yes whatever the reason was.
    rate: 0.4
    asked: false
  extra_dose:
    name: Single dosing error
    lay: Took an extra dose or the wrong medicine by mistake
    ask: Did you take one extra dose, or the wrong medicine, by mistake?
    help: This means a single slip, such as taking the morning tablets twice.
    rate: 0.0002
    details:
      extra_dose_risky:
        name: Dosing error with a high-risk medicine
        lay: The extra dose was of a high-risk medicine
        ask: Was it insulin, a tablet that can cause low sugar, or a painkiller as strong as morphine?
        help: Say yes for gliclazide or methadone. Say yes as well for a drug that treats cancer or the beat of the heart. So too for methotrexate, colchicine or clozapine.
        simpler: Was it insulin or another very strong medicine?
        rate: 0.08
        flag: emergency
        first_aid: poisoning
      extra_dose_large:
        name: Dosing error of more than double, or repeated
        lay: More than twice the usual dose, or more than once
        ask: Was it more than twice the usual dose, or did it happen more than once?
        help: Count all that was taken in the past day.
        simpler: Was it more than two doses?
        rate: 0.05
        flag: emergency
        first_aid: poisoning
