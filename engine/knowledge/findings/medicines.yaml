region: general
findings:
  anticoagulant:
    kind: history
    name: Anticoagulant therapy
    lay: Blood-thinning medicine
    ask: Do you take a blood thinner?
    help: Such as warfarin, apixaban, rivaroxaban or heparin injections. Aspirin does not count here.
    rate: 0.03
    phrases: [blood thinner, blood thinning tablets, anticoagulant, anticoagulation, anticoagulated, doac, noac,
        warfarin, coumadin, jantoven, marevan, acenocoumarol, sinthrome, apixaban, eliquis, rivaroxaban, xarelto,
        edoxaban, lixiana, savaysa, dabigatran, pradaxa, heparin, lmwh, enoxaparin, clexane, lovenox, inhixa,
        dalteparin, fragmin, tinzaparin, innohep, fondaparinux, arixtra, tablets to thin blood, thin my blood,
        anticoag, vitamin k antagonist, factor xa inhibitor, phenindione, blood thinning injections, inr clinic,
        anti clotting medicine]
  antiplatelet:
    kind: history
    name: Antiplatelet therapy
    lay: Daily aspirin or a similar medicine
    ask: Do you take daily aspirin, clopidogrel or a similar medicine?
    help: These help to prevent heart attacks and strokes.
    rate: 0.07
    applies: {min_age: 12}
    phrases: [antiplatelet, aspirin, baby aspirin, low dose aspirin, daily aspirin, ecotrin, clopidogrel, plavix,
        ticagrelor, brilinta, brilique, prasugrel, effient, efient, dipyridamole, persantin, aggrenox, cilostazol,
        dapt, dual antiplatelet, acetylsalicylic acid, asa 81, cartia, disprin, astrix, ticlopidine]
  nsaid_use:
    kind: history
    name: NSAID use
    lay: Anti-inflammatory painkillers
    ask: Have you been taking anti-inflammatory painkillers?
    help: Such as ibuprofen, naproxen or diclofenac.
    rate: 0.14
    phrases: [nsaid, anti inflammatories, anti inflammatory tablets, ibuprofen, nurofen, brufen, advil, motrin,
        calprofen, naproxen, naprosyn, aleve, diclofenac, voltarol, voltaren, celecoxib, celebrex, etoricoxib,
        arcoxia, meloxicam, mobic, indomethacin, indometacin, ketorolac, toradol, mefenamic acid, ponstan, piroxicam,
        etodolac, nabumetone, ketoprofen, non steroidal, aceclofenac, dexketoprofen, flurbiprofen, sulindac, feldene,
        lodine, relafen, arthrotec, vimovo, anaprox, naprogesic, feminax ultra, bc powder, goody's powder,
        cox 2 inhibitor, indocin, cataflam, profen]
  steroid_use:
    kind: history
    name: Systemic corticosteroid therapy
    lay: Steroid tablets
    ask: Have you been taking steroid tablets for three weeks or more?
    help: Such as prednisolone. Count a long course that has just ended, but not creams or inhalers.
    rate: 0.012
    phrases: [steroids, oral steroids, long term steroids, corticosteroids, glucocorticoids, steroid pills,
        prednisolone, prednisone, deltasone, deltacortril, dexamethasone, decadron, methylprednisolone, medrol,
        medrone, hydrocortisone tablets, oral hydrocortisone, cortef, plenadren, deflazacort, pred, steroid course,
        steroid taper, steroid burst, systemic steroids, high dose steroids, cortisone tablets, solumedrol,
        solu medrol, orapred, betamethasone tablets, medrol dosepak]
  inhaled_steroid:
    kind: history
    name: Inhaled corticosteroid
    lay: A steroid inhaler
    ask: Do you use a steroid inhaler?
    help: It is often called a preventer.
    rate: 0.06
    phrases: [preventer inhaler, clenil, qvar, symbicort, seretide, advair, fostair, flovent, brown inhaler,
        inhaled corticosteroid, beclometasone inhaler, beclomethasone inhaler, fluticasone inhaler,
        budesonide inhaler, pulmicort, flixotide, relvar, breo, trelegy, trimbow, dulera, alvesco, asmanex, wixela,
        controller inhaler]
  steroid_cream:
    kind: history
    name: Topical corticosteroid
    lay: Steroid cream on the area
    ask: Have you been using a steroid cream on that area?
    help: Such as hydrocortisone or betamethasone cream.
    rate: 0.03
    phrases: [steroid cream, hydrocortisone cream, betnovate, eumovate, dermovate, clobetasol, topical steroid,
        topical corticosteroid, cortisone cream, steroid ointment, triamcinolone cream, mometasone cream, elocon,
        betamethasone cream, fucibet, daktacort, fluocinonide, used hydrocortisone]
  anabolic_steroid_use:
    kind: history
    name: Anabolic steroid use
    lay: Body-building steroids
    ask: Have you used steroids to build muscle?
    help: Tablets and injections both count.
    rate: 0.005
    applies: {min_age: 14}
    phrases: [anabolic steroids, roids, trenbolone, dianabol, nandrolone, deca durabolin, anavar, oxandrolone,
        winstrol, stanozolol, sustanon, sarms, steroids for bodybuilding, steroid cycle]
  insulin_or_sulfonylurea:
    kind: history
    name: Insulin or sulfonylurea therapy
    lay: Insulin or tablets that can cause low sugar
    ask: Do you take insulin, or a diabetes tablet such as gliclazide?
    help: These can make blood sugar drop too low.
    rate: 0.025
    phrases: [insulin, insulin pump, insulin injections, lantus, glargine, basaglar, toujeo, levemir, detemir,
        tresiba, degludec, novorapid, novolog, novomix, fiasp, humalog, lispro, apidra, humulin, novolin, insulatard,
        actrapid, sulfonylurea, sulphonylurea, gliclazide, diamicron, glipizide, glucotrol, glimepiride, amaryl,
        glyburide, glibenclamide, tolbutamide, repaglinide, insulin pen, basal bolus, aspart, isophane, nph insulin,
        mixtard, lyumjev, admelog, semglee, abasaglar, glulisine, nateglinide, daonil, diabeta, zicron]
  sglt2_inhibitor:
    kind: history
    name: SGLT2 inhibitor therapy
    lay: A gliflozin tablet
    ask: Do you take a tablet whose name ends in gliflozin?
    help: Such as dapagliflozin or empagliflozin, for diabetes, the heart or the kidneys.
    rate: 0.015
    applies: {min_age: 10}
    phrases: [sglt2, sglt2 inhibitor, gliflozin, dapagliflozin, forxiga, farxiga, xigduo, empagliflozin, jardiance,
        synjardy, canagliflozin, invokana, ertugliflozin, steglatro, sglt 2, flozin, glyxambi, invokamet,
        sotagliflozin, bexagliflozin]
  metformin:
    kind: history
    name: Metformin therapy
    lay: Metformin
    ask: Do you take metformin?
    help: This is a common tablet for type 2 diabetes.
    rate: 0.05
    applies: {min_age: 10}
    phrases: [glucophage, glumetza, fortamet, sukkarto, janumet, diabex, diaformin, riomet, biguanide, jentadueto,
        eucreas]
  ace_inhibitor:
    kind: history
    name: ACE inhibitor therapy
    lay: A blood pressure tablet ending in pril
    ask: Do you take a tablet whose name ends in pril?
    help: Such as ramipril or lisinopril, for blood pressure or the heart.
    rate: 0.1
    applies: {min_age: 12}
    phrases: [ace inhibitor, acei, ramipril, tritace, altace, lisinopril, zestril, prinivil, zestoretic, enalapril,
        vasotec, innovace, perindopril, coversyl, captopril, benazepril, lotensin, quinapril, accupril, fosinopril,
        trandolapril, angiotensin converting enzyme inhibitor, moexipril, imidapril, cilazapril, lotrel, aceon,
        monopril]
  diuretic:
    kind: history
    name: Diuretic therapy
    lay: Water tablets
    ask: Do you take water tablets?
    help: These make the body pass more urine. Furosemide and indapamide are examples.
    rate: 0.07
    applies: {min_age: 12}
    phrases: [diuretic, water pills, furosemide, frusemide, lasix, bumetanide, bumex, torasemide, torsemide, thiazide,
        bendroflumethiazide, hydrochlorothiazide, hctz, indapamide, natrilix, chlorthalidone, chlortalidone,
        metolazone, spironolactone, aldactone, eplerenone, amiloride, co-amilofruse, triamterene, dyazide,
        fluid tablets, fluid pills, loop diuretic, water tabs, demadex, burinex, bendrofluazide, microzide, maxzide,
        moduretic, acetazolamide, diamox]
  beta_blocker:
    kind: history
    name: Beta blocker therapy
    lay: A beta blocker
    ask: Do you take a beta blocker?
    help: Their names end in lol, such as bisoprolol or propranolol.
    rate: 0.07
    applies: {min_age: 12}
    phrases: [betablocker, bisoprolol, cardicor, atenolol, tenormin, metoprolol, lopressor, toprol, propranolol,
        inderal, carvedilol, coreg, nebivolol, bystolic, labetalol, sotalol, nadolol, b blocker, beta blockade,
        acebutolol, pindolol, betaloc, trandate, zebeta, corgard, betapace, timolol]
  calcium_blocker:
    kind: history
    name: Calcium channel blocker therapy
    lay: Amlodipine or a similar tablet
    ask: Do you take amlodipine or a similar blood pressure tablet?
    help: Others are nifedipine, felodipine, diltiazem and verapamil.
    rate: 0.08
    applies: {min_age: 16}
    phrases: [calcium channel blocker, calcium blocker, amlodipine, norvasc, istin, nifedipine, adalat, procardia,
        felodipine, plendil, lercanidipine, zanidip, lacidipine, diltiazem, cardizem, tildiem, adizem, verapamil,
        securon, calan, ccb, nicardipine, isradipine, nisoldipine, cartia xt, tiazac, isoptin, coracten, exforge]
  digoxin:
    kind: history
    name: Digoxin therapy
    lay: Digoxin
    ask: Do you take digoxin?
    help: This tablet slows and steadies the heartbeat.
    rate: 0.004
    applies: {min_age: 16}
    phrases: [lanoxin, digitalis, digitek, digitoxin, cardiac glycoside, digox, sigmaxin]
  statin:
    kind: history
    name: Statin therapy
    lay: A statin
    ask: Do you take a statin?
    help: These tablets lower cholesterol.
    rate: 0.13
    applies: {min_age: 16}
    phrases: [cholesterol tablets, cholesterol pills, cholesterol medication, atorvastatin, lipitor, simvastatin,
        zocor, rosuvastatin, crestor, pravastatin, pravachol, lovastatin, fluvastatin, pitavastatin, livalo,
        cholesterol lowering drug, lipid lowering therapy, cholesterol meds, vytorin, inegy, mevacor, lescol, lipostat]
  oestrogen_use:
    kind: history
    name: Oestrogen therapy
    lay: The combined pill or HRT
    ask: Do you take the combined pill, HRT or another form of oestrogen?
    help: Count the contraceptive patch and ring too.
    rate: 0.07
    applies: {min_age: 12}
    phrases: [on the pill, combined pill, contraceptive pill, birth control pills, oral contraceptives, ocp, cocp,
        contraceptive patch, hrt, hormone replacement therapy, oestrogen, estrogen, estradiol, oestradiol,
        ethinylestradiol, microgynon, rigevidon, yasmin pill, yaz, marvelon, gedarel, cilique, dianette, loestrin,
        sprintec, junel, ortho tri-cyclen, nuvaring, xulane, evra, premarin, evorel, oestrogel, elleste, femoston,
        estrace, combined oral contraceptive, hormonal contraception, hormonal birth control, vaginal ring,
        birth control patch, hormone patches, menopause hormones, levlen, ovranette, lucette, femodene, estradot,
        sandrena, lenzetto, prempro, climara, tibolone, lo loestrin, apri, aviane, hormone replacement]
  progestogen_contraception:
    kind: history
    name: Progestogen-only contraception
    lay: The mini pill, implant or birth control injection
    ask: Do you use the mini pill, an implant or a birth control injection?
    help: These have no oestrogen in them.
    rate: 0.1
    applies: {sex: female, min_age: 12}
    phrases: [mini pill, nexplanon, implanon, depo provera, desogestrel, cerazette, contraceptive implant,
        progesterone only pill, progestin only pill, depo shot, depo injection, contraceptive injection,
        birth control shot, birth control implant, arm implant, sayana press, cerelle, micronor, norethisterone,
        norethindrone, slynd, medroxyprogesterone]
  missed_contraceptive_pill:
    kind: history
    name: Missed contraceptive dose
    lay: Missed birth control pills
    ask: Have you missed or been late with birth control pills?
    help: Think of the past month.
    rate: 0.02
    applies: {sex: female, min_age: 12}
    phrases: [missed a pill, forgot my pill, missed my birth control, forgot birth control, skipped birth control,
        late taking the pill, missed contraceptive, late for depo]
  antidepressant_use:
    kind: history
    name: Antidepressant therapy
    lay: Antidepressants
    ask: Do you take an antidepressant?
    help: Such as sertraline, citalopram or amitriptyline, for any reason.
    rate: 0.12
    applies: {min_age: 8}
    phrases: [anti depressants, ssri, snri, maoi, tricyclic, sertraline, zoloft, lustral, fluoxetine, prozac,
        citalopram, celexa, cipramil, escitalopram, lexapro, cipralex, paroxetine, paxil, seroxat, fluvoxamine,
        venlafaxine, effexor, efexor, desvenlafaxine, pristiq, duloxetine, cymbalta, mirtazapine, remeron, trazodone,
        bupropion, wellbutrin, vortioxetine, trintellix, amitriptyline, elavil, nortriptyline, imipramine,
        clomipramine, dosulepin, phenelzine, nardil, moclobemide, depression tablets, depression medication,
        happy pills, vilazodone, viibryd, doxepin, desipramine, lofepramine, tranylcypromine, agomelatine, zispin,
        luvox, endep, lovan, aropax, serotonin reuptake inhibitor]
  antipsychotic_use:
    kind: history
    name: Antipsychotic therapy
    lay: Antipsychotic medicine
    ask: Do you take an antipsychotic medicine?
    help: Such as olanzapine, quetiapine, risperidone or clozapine.
    rate: 0.015
    applies: {min_age: 6}
    phrases: [antipsychotic, neuroleptic, olanzapine, zyprexa, quetiapine, seroquel, risperidone, risperdal,
        aripiprazole, abilify, haloperidol, haldol, chlorpromazine, thorazine, amisulpride, paliperidone, invega,
        lurasidone, latuda, ziprasidone, geodon, cariprazine, vraylar, flupentixol, depixol, zuclopenthixol, clopixol,
        fluphenazine, anti psychotic, brexpiprazole, rexulti, asenapine, perphenazine, trifluoperazine, sulpiride,
        pimozide, largactil, lumateperone, depot antipsychotic]
  antisickness_medicine:
    kind: history
    name: Dopamine-blocking antiemetic
    lay: An anti-sickness medicine
    ask: Have you taken a medicine to stop sickness in the past few days?
    help: Such as metoclopramide or prochlorperazine.
    rate: 0.01
    phrases: [metoclopramide, maxolon, reglan, prochlorperazine, stemetil, compazine, buccastem, antiemetic,
        anti emetic, anti sickness tablets, anti nausea medicine, domperidone, motilium, droperidol]
  lithium:
    kind: history
    name: Lithium therapy
    lay: Lithium
    ask: Do you take lithium?
    help: It steadies mood, most often in bipolar disorder.
    rate: 0.002
    applies: {min_age: 12}
    phrases: [lithium carbonate, priadel, camcolit, liskonum, lithobid, eskalith, lithium citrate, lithicarb,
        quilonum, li liquid]
  opioid_use:
    kind: history
    name: Opioid use
    lay: Strong painkillers such as codeine or morphine
    ask: Do you take codeine, morphine or another opioid?
    help: Count tramadol, oxycodone, fentanyl, methadone and heroin.
    rate: 0.04
    phrases: [opioids, opiates, codeine, co-codamol, cocodamol, solpadol, zapain, dihydrocodeine, co-dydramol,
        tramadol, ultram, zydol, morphine, oramorph, zomorph, ms contin, oxycodone, oxycontin, oxynorm, percocet,
        hydrocodone, vicodin, norco, hydromorphone, dilaudid, fentanyl, durogesic, duragesic, buprenorphine, butrans,
        subutex, suboxone, methadone, tapentadol, palexia, pethidine, heroin, narcotics, narcotic painkillers, endone,
        targin, panadeine forte, tylenol 3, lortab, roxicodone, oxymorphone, meperidine, demerol, nucynta, sevredol,
        longtec, shortec, kapake, diamorphine, mst continus]
  sedative_use:
    kind: history
    name: Sedative use
    lay: Sleeping tablets or tranquillisers
    ask: Do you take sleeping tablets or tranquillisers?
    help: Such as diazepam, lorazepam or zopiclone.
    rate: 0.035
    applies: {min_age: 10}
    phrases: [sleeping tablets, sleeping pills, sedatives, tranquillisers, tranquilizers, benzodiazepines, benzos,
        diazepam, valium, lorazepam, ativan, alprazolam, xanax, clonazepam, klonopin, temazepam, restoril, nitrazepam,
        oxazepam, chlordiazepoxide, librium, zopiclone, zimovane, zolpidem, ambien, eszopiclone, lunesta, sleep aid,
        sleep medication, hypnotics, z drugs, stilnox, imovane, zaleplon, midazolam, bromazepam, triazolam, serepax,
        rivotril, barbiturates, nerve pills, etizolam]
  antiepileptic_use:
    kind: history
    name: Antiseizure medicine use
    lay: Epilepsy medicine
    ask: Do you take a medicine of the kind used for epilepsy?
    help: One example is lamotrigine. Count it even if it is not taken for fits.
    rate: 0.025
    phrases: [antiepileptic, anticonvulsant, epilepsy tablets, epilepsy medication, seizure medication,
        seizure medicine, levetiracetam, keppra, lamotrigine, lamictal, sodium valproate, valproate, valproic acid,
        epilim, depakote, divalproex, carbamazepine, tegretol, oxcarbazepine, trileptal, phenytoin, dilantin,
        epanutin, topiramate, topamax, lacosamide, vimpat, zonisamide, phenobarbital, ethosuximide, clobazam,
        brivaracetam, primidone, anti seizure drugs, antiseizure, anti epileptic, seizure meds, fit tablets,
        perampanel, fycompa, eslicarbazepine, vigabatrin, cenobamate, depakene, briviact, phenobarbitone]
  antithyroid_drug:
    kind: history
    name: Antithyroid drug therapy
    lay: Tablets for an overactive thyroid
    ask: Do you take carbimazole or a similar tablet for an overactive thyroid?
    help: Others are methimazole and propylthiouracil.
    rate: 0.002
    phrases: [antithyroid drugs, carbimazole, neomercazole, methimazole, thiamazole, tapazole, propylthiouracil, ptu,
        anti thyroid, thionamide, neo mercazole, thyroid blocker]
    kind_of: weak_immunity
  anticholinergic_use:
    kind: history
    name: Anticholinergic medicine use
    lay: Bladder, travel sickness or drowsy allergy tablets
    ask: Do you take tablets for bladder control or travel sickness, or drowsy antihistamines?
    help: Such as oxybutynin, hyoscine or diphenhydramine.
    rate: 0.04
    phrases: [anticholinergic, oxybutynin, ditropan, solifenacin, vesicare, tolterodine, detrol, detrusitol,
        fesoterodine, trospium, hyoscine, scopolamine, buscopan, kwells, dicyclomine, dicycloverine, bentyl,
        diphenhydramine, nytol, promethazine, phenergan, chlorphenamine, chlorpheniramine, piriton, hydroxyzine,
        atarax, doxylamine, dimenhydrinate, dramamine, procyclidine, benztropine, trihexyphenidyl, antimuscarinic,
        benadryl, unisom, meclizine, antivert, cyclizine, glycopyrrolate, darifenacin, toviaz, hyoscyamine,
        orphenadrine, cogentin, sedating antihistamine, overactive bladder tablets]
  glp1_agonist:
    kind: history
    name: GLP-1 receptor agonist therapy
    lay: Weight-loss or diabetes injections such as Ozempic
    ask: Do you use a medicine such as Ozempic, Wegovy or Mounjaro?
    help: These are for diabetes or weight loss, and are usually injected.
    rate: 0.025
    applies: {min_age: 12}
    phrases: [glp1, glp-1, weight loss injections, weight loss jab, semaglutide, ozempic, wegovy, rybelsus,
        tirzepatide, mounjaro, zepbound, liraglutide, victoza, saxenda, dulaglutide, trulicity, exenatide, byetta,
        bydureon, skinny jab, slimming injections, weight loss shots, weight loss pen, lixisenatide, incretin]
  acid_suppressant:
    kind: history
    name: Acid suppressant therapy
    lay: Tablets that cut stomach acid
    ask: Do you take tablets that cut stomach acid?
    help: Such as omeprazole, lansoprazole or famotidine.
    rate: 0.12
    phrases: [ppi, proton pump inhibitor, h2 blocker, omeprazole, losec, prilosec, lansoprazole, zoton, prevacid,
        esomeprazole, nexium, pantoprazole, protonix, rabeprazole, pariet, aciphex, dexlansoprazole, dexilant,
        famotidine, pepcid, ranitidine, zantac, cimetidine, tagamet, nizatidine, acid blocker, acid reducer,
        stomach protector, acid tablets, reflux tablets, reflux medication, somac, zegerid, vonoprazan,
        acid suppression, h2 antagonists]
  iron_tablets:
    kind: history
    name: Oral iron or bismuth use
    lay: Iron tablets or bismuth
    ask: Do you take iron tablets or bismuth?
    help: Both can turn poo dark. Pepto-Bismol holds bismuth.
    rate: 0.04
    phrases: [iron tablets, iron pills, iron supplements, taking iron, ferrous sulfate, ferrous sulphate,
        ferrous fumarate, ferrous gluconate, feroglobin, ferrograd, sytron, feosol, bismuth, pepto bismol, oral iron,
        iron syrup, iron drops, ferrous, maltofer, spatone, floradix, slow fe, galfer, kaopectate]
  herbal_supplement_use:
    kind: history
    name: Herbal or dietary supplement use
    lay: Herbal remedies or strong supplements
    ask: Do you take herbal remedies or strong supplements?
    help: Slimming and body-building products count.
    rate: 0.08
    phrases: [herbal remedy, herbal medicine, green tea extract, ayurvedic, diet pills, herbal supplements,
        chinese herbs, traditional remedy, st john's wort, kava, ashwagandha, turmeric supplements, black cohosh,
        bodybuilding supplements, ephedra, detox tea, ginkgo, traditional medicine, herbal tea for slimming]
  laxative_use:
    kind: history
    name: Regular laxative use
    lay: Laxatives on most days
    ask: Do you often take laxatives?
    help: These are medicines that help poo to pass.
    rate: 0.03
    phrases: [laxatives, senna, bisacodyl, dulcolax, senokot, ex lax, miralax, movicol, laxido, lactulose,
        picosulfate, purgatives, milk of magnesia]
  erection_medicine:
    kind: history
    name: Erectile dysfunction therapy
    lay: Medicine for erections
    ask: Have you used a medicine for erections in the past two days?
    help: Tablets and injections both count.
    rate: 0.02
    applies: {sex: male, min_age: 18}
    phrases: [viagra, sildenafil, cialis, tadalafil, alprostadil, vardenafil, levitra, avanafil, little blue pill,
        pde5 inhibitor, caverject, trimix, kamagra, erection pills]
  decongestant_spray_use:
    kind: history
    name: Prolonged nasal decongestant use
    lay: Using a decongestant nose spray for over a week
    ask: Have you used a decongestant nose spray for over a week?
    help: Such as Otrivine or Afrin. Steroid and salt-water sprays do not count.
    rate: 0.015
    applies: {min_age: 6}
    phrases: [decongestant spray, decongestant nasal spray, nasal decongestant, oxymetazoline, xylometazoline, afrin,
        otrivine, otrivin, sinex, sudafed spray, drixine, dristan, neo synephrine, unblocking spray,
        phenylephrine spray, hooked on nasal spray, uses decongestant drops daily]
  frequent_painkillers:
    kind: history
    name: Frequent analgesic use
    lay: Painkillers on many days each month
    ask: Do you take painkillers on ten or more days a month?
    help: Count any kind, including migraine tablets.
    rate: 0.06
    applies: {min_age: 8}
    phrases: [painkillers every day, painkillers most days, daily painkillers, lots of painkillers,
        pain pills every day, paracetamol every day, tylenol every day, triptans most days, analgesic overuse,
        medication overuse, painkillers constantly, living on painkillers, popping painkillers,
        painkillers like sweets, excedrin every day, paracetamol most days, acetaminophen daily,
        regular analgesic use, overusing painkillers, headache tablets every day, painkillers several times a week,
        takes tylenol all the time, takes paracetamol all the time, takes acetaminophen all the time,
        consistently taking pain medications, chronic use of analgesics, frequent use of analgesics,
        chronic analgesic use, analgesic abuse, chronic acetaminophen, chronic tylenol, chronic paracetamol,
        regularly takes painkillers, takes analgesics daily, daily paracetamol, takes triptans frequently]
  recent_antibiotics:
    kind: history
    name: Recent antibiotic use
    lay: Antibiotics in the past two months
    ask: Have you taken antibiotics in the past two months?
    help: Count a course that you are still taking.
    rate: 0.08
    phrases: [antibiotics, course of antibiotics, abx, amoxicillin, amoxil, co-amoxiclav, augmentin, penicillin v,
        taking penicillin, phenoxymethylpenicillin, ampicillin, flucloxacillin, dicloxacillin, cefalexin, cephalexin,
        keflex, cefuroxime, cefdinir, ceftriaxone, doxycycline, lymecycline, minocycline, tetracycline, azithromycin,
        zithromax, z-pack, clarithromycin, erythromycin, clindamycin, trimethoprim, co-trimoxazole, bactrim, septra,
        septrin, sulfamethoxazole, nitrofurantoin, macrobid, metronidazole, flagyl, vancomycin, fosfomycin,
        pivmecillinam, antibiotic course, antimicrobials, amox, fluclox, co amox, cefaclor, cefixime, cefazolin,
        cefpodoxime, cefepime, cephalosporin, rocephin, omnicef, zpak, z pak, doxy, tazocin, zosyn, piperacillin,
        meropenem, gentamicin, linezolid, roxithromycin, macrodantin, tmp smx, cleocin, biaxin]
    details:
      quinolone_use:
        name: Fluoroquinolone therapy
        lay: Ciprofloxacin or a similar antibiotic
        ask: Was the antibiotic one with a name ending in floxacin?
        help: Check the name on the box.
        rate: 0.06
        phrases: [ciprofloxacin, cipro, levofloxacin, moxifloxacin, ofloxacin, levaquin, fluoroquinolone, quinolone,
            norfloxacin, avelox, ciproxin, tavanic]
        cues: [floxacin]
  new_medicine:
    kind: history
    name: Recent medicine change
    lay: A new medicine or a changed dose
    ask: Have you started a new medicine, or changed a dose, in the past two months?
    help: Count shop-bought and herbal remedies too.
    rate: 0.08
    phrases: [new medicine, new medication, new meds, new tablets, new pills, new prescription, started a new drug,
        recently started taking, just started taking, dose increased, dose was increased, increased my dose,
        dose change, changed medication, switched medication, recently prescribed, newly prescribed,
        just been prescribed, upped my dose, doubled the dose, dose went up, medication change, changed my tablets,
        new drug, uptitrated, since I was put on, since starting the tablets, recently started on a medication,
        after starting treatment, since starting the drug]
  stopped_medicine:
    kind: history
    name: Recent medicine cessation
    lay: Recently stopped a regular medicine
    ask: Have you stopped a regular medicine in the past few weeks?
    help: Count cutting the dose down quickly.
    rate: 0.02
    phrases: [stopped taking, stopped my medication, stopped my medicine, stopped my tablets, stopped my meds,
        came off my tablets, came off my medication, quit my meds, discontinued medication, weaning off,
        went off my meds, discontinued abruptly, self discontinued, gave up my tablets, taken off medication,
        stopped antidepressants, came off antidepressants, stopped steroids, withdrawal of medication,
        tapering off medication, non compliant, poor adherence, non adherent, abruptly stopped treatment,
        noncompliance, stopped my antidepressants]
  recent_vaccination:
    kind: history
    name: Recent vaccination
    lay: A vaccine in the past few days
    ask: Have you had a vaccine in the past three days?
    help: Count the measles vaccine for up to two weeks.
    rate: 0.015
    phrases: [recent vaccine, just vaccinated, recently vaccinated, after vaccination, after the vaccine, after jabs,
        after shots, after immunisations, after immunizations, jabs yesterday, shots yesterday, vaccine yesterday,
        vaccinated yesterday, jabs today, vaccinated today, flu jab yesterday, flu shot yesterday, after flu jab,
        after flu shot, after covid vaccine, after booster, had jabs this morning, just had shots, just had jabs,
        just immunised, post vaccination, post immunisation, since the jab, since the vaccine, had mmr last week,
        baby jabs, injections yesterday, tetanus shot yesterday, after tetanus shot, after my jab, after my shots,
        where the injection went, had the vaccine, covid booster]
  unknown_medicine:
    kind: history
    name: Unrecognised medicine
    asked: false
    lay: A medicine that Signpost does not know
    ask: Do you take a medicine that Signpost does not know?
    help: A pharmacist can check whether it could cause this problem.
    rate: 0.02
  clozapine:
    parent: antipsychotic_use
    kind: history
    kind_of: weak_immunity
    name: Clozapine therapy
    lay: Clozapine
    ask: Do you take clozapine?
    help: It is a medicine for psychosis that needs regular blood tests.
    rate: 0.04
    phrases: [clozaril, denzapine, zaponex]
