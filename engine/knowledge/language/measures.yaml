# How numbers, times and grades are written.

# `units` holds the factor and offset that give the finding's own unit. With no unit, the first of `guess` that
# lands within `usual` is taken. A decimal within `bare` needs no label.
# With `units` and no `guess`, the unit must follow the number, and a label may stand anywhere near it.
numbers:
  temperature:
    labels: [temperature, temp, temps, temperatures, t, tmax, fever, fevers, febrile, pyrexia, thermometer]
    units: {c: [1, 0], celsius: [1, 0], centigrade: [1, 0], f: [0.555556, -17.7778], fahrenheit: [0.555556, -17.7778]}
    guess: [c, f]
    usual: [30, 44]
    bare: [37.5, 42]
    alone: [c, f, celsius, fahrenheit, degrees]
  pulse:
    labels: [pulse, hr, heart rate, heartrate, p, pulse rate, heart beat, heartbeat, tachycardia, tachycardic, bradycardia,
             watch says, watch said, watch shows, watch showed, watch reads, watch is showing, watch is saying, watch has me, fitbit,
             smartwatch, garmin, heart is going, heart going, heart is doing, heart is at, heart is racing at, heart racing at,
             heart is beating, heart beating]
    usual: [20, 300]
    alone: [bpm, beats]
  breathing_rate:
    labels: [rr, respiratory rate, resp rate, resps, resp, respirations, breathing rate]
    usual: [4, 100]
    alone: [breaths]
  oxygen_saturation:
    labels: [spo2, sao2, sp02, sats, sat, saturation, saturations, saturating, o2, oxygen, oximeter, pulse ox, oximetry,
             oxygen clip, finger clip, oxygen monitor, oxygen meter, oxygen probe]
    usual: [50, 100]
  glucose:
    labels: [glucose, sugar, sugars, bm, bg, bgl, cbg, bsl, fingerstick]
    units: {mmol: [1, 0], mg: [0.0555, 0]}
    guess: [mmol, mg]
    usual: [0.5, 34]
  coma_score:
    labels: [gcs, glasgow coma scale, glasgow coma score]
    usual: [3, 15]
  capillary_refill:
    labels: [crt, cap refill, capillary refill, capillary refill time]
    usual: [0.5, 12]
  weight:
    labels: [weighs, weighing, wt, body weight]
    units: {kg: [1, 0], kilos: [1, 0], lb: [0.4536, 0], lbs: [0.4536, 0], pounds: [0.4536, 0]}
    usual: [0.4, 400]
  fall_height:
    labels: [fell, fall, fallen, falling, jumped, plunged]
    units: {m: [1, 0], metres: [1, 0], meters: [1, 0], metre: [1, 0], meter: [1, 0], feet: [0.3048, 0], foot: [0.3048, 0], ft: [0.3048, 0],
            storeys: [3, 0], stories: [3, 0], storey: [3, 0], story: [3, 0], floors: [3, 0]}
    usual: [0.2, 100]
  crash_speed:
    labels: [crash, crashed, collision, collided, struck, hit, mvc, mva, rtc, accident, driver, passenger, motorcyclist, rider, thrown]
    units: {mph: [1.609, 0], kph: [1, 0], kmh: [1, 0]}
    usual: [1, 300]
  burn_area:
    labels: [burn, burns, burned, burnt, scald, scalds, tbsa]
    units: {"%": [1, 0], percent: [1, 0]}
    usual: [0.5, 85]
  potassium:
    labels: [potassium, k]
    usual: [1.5, 10]
  haemoglobin:
    labels: [hb, hgb, haemoglobin, hemoglobin]
    units: {dl: [1, 0], litre: [0.1, 0]}
    guess: [dl, litre]
    usual: [2, 22]
pressure_labels: [bp, sbp, systolic, blood pressure, pressure, cuff]
pressure_units: [mmhg, mm hg]
# Words that can stand between a label and its number.
leads: [is, was, of, at, to, up, about, around, approximately, reading, reads, read, level, levels, has, been, reached, reaching, measured,
        go, as, high, over, above, now, today, currently, only, spiked, spiking, peaked, rate, the, a, his, her, my, low, grade, showed,
        shows, says, said, are, were, dropped, fell, running, hit, yesterday, this, morning, last, night, and, it, that, ranging, between,
        max, ":", climbed, climbing, risen, rose, crept, shot, jumped, soared, gone, hovering, sitting, stayed, staying, come, out, just,
        still, nearly, almost, checked, showing, reported, meter, monitor, machine, saying, sits, keeps, from, anywhere, like, roughly,
        home, came, back, got, irregular, regular, irregularly, fast, slow, racing, weak, thready, very, its]
out_of_ten: [out of 10, on 10]
# Each test's labels, and the findings that a result above or below a threshold shows. The first `scales` entry that
# a result exceeds divides it, which brings other units into line.
tests:
  - {labels: [wbc, wcc, white cell count, white count, white blood cell count, leukocytes], scales: {500: 1000},
     above: {raised_white_cells: 11}, below: {low_white_cells: 4}}
  - {labels: [hb, hgb, haemoglobin, hemoglobin], scales: {25: 10}, below: {low_haemoglobin: 12}}
  - {labels: [platelets, platelet count, plt], scales: {2000: 1000}, below: {low_platelets: 150}}
  - {labels: [crp, c reactive protein], above: {raised_crp_or_esr: 10}}
  - {labels: [esr, sedimentation rate, sed rate], above: {raised_crp_or_esr: 30}}
  - {labels: [sodium, na], below: {low_sodium: 135}}
  - {labels: [potassium, k], above: {high_potassium: 5.4}, below: {low_potassium: 3.5}}
  - {labels: [creatinine], scales: {25: 88.4}, above: {raised_creatinine: 1.3}}
  - {labels: [lactate], above: {raised_lactate: 2}}
  - {labels: [inr], above: {raised_inr: 1.5, very_high_inr: 5}}
  - {labels: [tsh], above: {high_tsh: 4.5}, below: {low_tsh: 0.4}}
  - {labels: [alt, ast], above: {raised_liver_enzymes: 60}}
  - {labels: [lipase, amylase], above: {raised_lipase: 300}}
  - {labels: [ferritin], below: {low_ferritin: 30}}
  - {labels: [hba1c, a1c], scales: {20: 7.4}, above: {raised_hba1c: 6.4}}
  - {labels: [bmi, body mass index], above: {obesity: 29.9}}
  - {labels: [ketones, ketone], scales: {9: 15}, above: {urine_ketones: 0.5, very_high_ketones: 2.9}}

# Taking this many tablets is an overdose.
overdose: {finding: overdose, least: 10}
swallowing: [take, swallowed, ingested, eat]
tablets: [tablets, pills, capsules, paracetamol, tylenol, aspirin, ibuprofen]
# A last period this many days ago is a missed one.
late_period: {finding: missed_period, least: 36}
last_period: [lmp, last period, last menstrual period, last menses, last menstruation]

time_units:
  min: [minute, minutes, min, mins]
  h: [hour, hours, hr, hrs, h]
  d: [day, days, d, night, nights]
  w: [week, weeks, wk, wks, w]
  mo: [month, months, mo, mos, mth, mths]
  y: [year, years, yr, yrs, y]
# Clinicians' shorthand: 3/7 is three days.
fractions: {24: h, 7: d, 52: w, 12: mo}
counts: {a: 1, an: 1, half an: 0.5, half: 0.5, half a: 0.5, a couple of: 2, a couple: 2, couple of: 2, couple: 2, a few: 3, few: 3, several: 4, some: 3,
         many: 6, a number of: 4, the last: 1, the past: 1, past: 1}
# A plural with no count: "for weeks".
bare_count: 3
times: {yesterday: 1d, last night: 12h, this morning: 5h, today: 6h, tonight: 3h, this afternoon: 3h, this evening: 2h, overnight: 10h,
        earlier today: 5h, just now: 10min, all day: 10h, all night: 10h, all week: 6d, last week: 1w, this week: 4d, the weekend: 3d,
        last weekend: 5d, last month: 1mo, last year: 1y, a fortnight: 2w, day before yesterday: 2d, the other day: 3d, monday: 3d,
        tuesday: 3d, wednesday: 3d, thursday: 3d, friday: 3d, saturday: 3d, sunday: 3d, breakfast: 5h, lunch: 4h, dinner: 4h, childhood: 10y}
# Used for the duration only when no time is given.
vague_times: {long term: 1y, chronic: 6mo, long standing: 1y, longstanding: 1y, long time: 6mo, for ages: 3mo, for a while: 3w}
recently: [recent, recently, just, after, following, since, post, earlier]
# Around a length of time, these show that it is not how long the problem has gone on.
not_duration_before: [takes, takes over, takes about, i get, only get, every, per, each, lasting, lasts, last about,
    last for, last around, lasted, lasting for, lasts for, lasting about, lasts about, last less than, last only, after,
    within, aged, age, times, times a, times in, once, next, until, sleep, sleeps, sleeping, slept for, late by, lmp,
    in, up to, episodes of, cigarettes, packs, pack, units, drinks, takes her, takes him, takes me, takes them,
    lasts around, lasts up to, lasts from, lasting around, lasts only]
not_duration_after: [old, of age, pregnant, gestation, of gestation, of pregnancy, late, overdue, later, after, before, post, postpartum, apart,
                     a day, a week, per, each, at a time, flight, drive, journey, trip, course, shift, car, plane, airplane, bus, prior,
                     smoking, pack, of sleep, a night, into, from abroad, from overseas, from holiday, from a trip]
# A time after these is still to come.
planned: [appointment, appt, booked, scheduled, due, waiting list, not until, not till, cannot see me, cannot get in, cannot be seen]
# Under a day and after "for", a time is the length of one of these acts, or of one attack among many.
activity: [walking, walks, standing, stands, sitting, sits, resting, rests, sleeping, sleeps, driving, exercising, running,
           reading, lying, stopping, continues, persists]
each_time: [each, usually, typically, in which, attacks, episodes, spells, bouts]
# Beside one of these, a time runs up to now.
so_far: [past, since, history, duration, ago, now, previous, the last]
ago: [ago, back]
# These mean "ago" at the end of a statement, or before a word of `visit`.
earlier: [earlier, prior, previously, before, prior to]
visit: [presentation, presenting, admission, arrival, visit, consultation]
after: [after]
lasted: [for, since, x, past, last, over]
began: [occurring, happening, present, persisted, ongoing, felt this way, like this, suffering, started, start, starts,
    starting, begin, onset, developed, developing, come on, appeared, noticed, since, history, duration, going on,
    been there, presents, presented, wake up with, wake with, had it, had this, had these, has had, have had,
    dates back, date back, complaining, complained, troubled]
old: [old, of age]
aged: [age, aged, i am, he is, she is, who is, baby is, son is, daughter is]
newborn: {newborn: 1w, neonate: 1w}
gestation: [pregnant, gestation, of gestation, of pregnancy, gestational, along, into pregnancy, into her pregnancy, into my pregnancy]
# These can follow weeks of pregnancy that are given bare: "I am 34 weeks with my second".
after_gestation: [with, today, tomorrow, now, gone, preg, preggo, preggers]
born: [born, prem, premature, preterm, preemie, delivered, birth, miscarried, miscarriage]
roughly: [about, around, nearly, almost, roughly, approximately, maybe, like, just, only, now, currently, over, or so, going on]
gestation_before: [pregnant, pregnant at, gestation, gestational age, pregnancy at, primigravida at, multigravida at,
                   primipara at, multipara at, nullipara at, primip at, multip at, gravida at, g1p0 at, g2p0 at, g2p1 at,
                   g3p0 at, g3p1 at, g3p2 at, g4p0 at, g4p1 at, g4p2 at, g4p3 at, g5p0 at, g5p1 at, g5p2 at, g5p3 at,
                   g5p4 at, g6p0 at, g6p1 at, g6p2 at, g6p3 at, g6p4 at, g6p5 at, waters broke at, water broke at, waters went at, waters just went at,
                   waters just broke at, water just broke at, waters gone at, contractions at, tightenings at, labour at, labor at]

choices:
  onset:
    sudden: [out of a sudden, sudden, suddenly, abrupt, abruptly, out of nowhere, out of the blue, all at once, within minutes, within seconds, instantly]
    hours: [acute onset, acutely, over a few hours, over hours, over several hours, rapid onset, come on quickly, started quickly,
            come on fast, within hours, rapidly developed]
    days: [over a few days, over days, over several days, over a couple of days]
    gradual: [gradual, gradually, slowly progressive, come on slowly, started slowly, slowly getting, slowly worsening, insidious, insidiously, over months, over weeks, crept up, slow onset]
  severity:
    severe: [severe, severely, excruciating, unbearable, agony, agonising, agonizing, intense, terrible, horrible, horrendous, extreme,
             really bad, very bad, so bad, worst, killing me, intolerable, very painful, extremely painful, really painful, hurts a lot,
             hurts so much, hurting badly, hurts badly, really hurts]
    moderate: [moderate, moderately, quite bad, pretty bad, fairly bad]
    mild: [mild, mildly, slight, slightly, minor, not too bad, not that bad, not very bad, not severe, a bit of, a little]
# The lowest pain score of each grade.
pain_grades: {mild: 1, moderate: 4, severe: 8}
# "Gradual" said of an illness shorter than these means the option named.
gradual_within: {hours: 1.5d, days: 2w}
