region: general
findings:
  diabetes:
    kind: history
    name: Diabetes mellitus
    lay: Diabetes
    ask: Do you have diabetes?
    help: Any type counts, whether treated with diet, tablets or insulin.
    rate: 0.07
    phrases: [diabetic, type 2 diabetes, type two diabetes, type ii diabetes, type 2 diabetic, t2dm, t2d, dm2, niddm,
        sugar diabetes, gestational diabetes, adult onset diabetes, diabetes mellitus, dmii, dm type 2, got type 2,
        have type 2, diet controlled diabetes, poorly controlled sugars, non insulin dependent diabetes,
        diabetic neuropathy, diabetic retinopathy, antidiabetic, on oral hypoglycemic agents]
    details:
      type_1_diabetes:
        name: Type 1 diabetes mellitus
        lay: Type 1 diabetes
        ask: Is your diabetes type 1?
        help: This type always needs insulin. It often starts in young people.
        rate: 0.09
        phrases: [type one diabetes, type i diabetes, type 1 diabetic, type one diabetic, diabetes type 1, t1dm, t1d,
            dm1, iddm, juvenile diabetes, insulin dependent diabetes, have type 1, dm type 1,
            childhood onset diabetes, lada, brittle diabetic, insulin since childhood, insulin since age,
            diabetic since childhood, diabetes since childhood, on insulin since teens]
  hypertension:
    kind: history
    name: Hypertension
    lay: Long-term high blood pressure
    ask: Have you been told you have high blood pressure?
    help: It counts even if tablets keep it normal.
    rate: 0.2
    applies: {min_age: 12}
    phrases: [high blood pressure, htn, hypertensive, high bp, blood pressure tablets, blood pressure pills,
        blood pressure medication, blood pressure medicine, bp meds, history of high blood pressure,
        essential hypertension, antihypertensives, treated for blood pressure, blood pressure runs high,
        raised blood pressure for years, hbp, blood pressure is difficult to control]
  high_cholesterol:
    kind: history
    name: Hyperlipidaemia
    lay: High cholesterol
    ask: Have you been told you have high cholesterol?
    help: This is too much fat in the blood, found by a blood test.
    rate: 0.15
    applies: {min_age: 16}
    phrases: [raised cholesterol, hyperlipidemia, hypercholesterolaemia, hypercholesterolemia, dyslipidaemia,
        dyslipidemia, high triglycerides, high lipids, elevated cholesterol, hld, hyperlipidaemia, bad cholesterol,
        high ldl, hypertriglyceridaemia, hypertriglyceridemia, cholesterol problems, lipid disorder, high chol]
  heart_disease:
    kind: history
    name: Known heart disease
    lay: A heart condition
    ask: Do you have a heart condition?
    help: Such as angina, a past heart attack, heart failure or a heart rhythm problem.
    rate: 0.07
    phrases: [heart disease, heart problems, heart trouble, cardiac history, cardiac disease, bad heart,
        cardiomyopathy, cardiovascular disease, long qt syndrome, wolff parkinson white, previous heart surgery,
        dodgy ticker, dicky heart, dodgy heart, cardiac condition, heart patient, under a cardiologist,
        open heart surgery, enlarged heart, hocm, brugada, wpw, structural heart disease]
    details:
      coronary_disease:
        name: Coronary artery disease
        lay: Angina or a past heart attack
        ask: Have you had angina, a heart attack, a stent or a heart bypass?
        help: These come from narrowed blood vessels in the heart.
        rate: 0.55
        applies: {min_age: 20}
        phrases: [angina, coronary heart disease, coronary disease, ischaemic heart disease, ischemic heart disease,
            cad, ihd, previous heart attack, past heart attack, prior heart attack, history of heart attack,
            heart attack last year, heart attack years ago, had a heart attack before, previous mi, prior mi,
            previous myocardial infarction, history of myocardial infarction, heart stent, coronary stent,
            cardiac stent, heart bypass, triple bypass, cabg, angioplasty, gtn spray, nitroglycerin,
            glyceryl trinitrate, coronary artery disease, blocked heart arteries, narrowed coronary arteries,
            stents in heart, double bypass, quadruple bypass, previous pci, old mi, old infarct,
            triple vessel disease, drug eluting stent, isosorbide, imdur, nicorandil, ranolazine, nitro spray]
      heart_failure_history:
        name: Known heart failure
        lay: Heart failure
        ask: Have you been told you have heart failure?
        help: The heart pumps less well than it should, so fluid can build up.
        rate: 0.2
        phrases: [congestive heart failure, chf, ccf, cardiac failure, weak heart, hfref, hfpef,
            low ejection fraction, reduced ejection fraction, entresto, lv dysfunction, lvsd, systolic dysfunction,
            diastolic dysfunction, failing heart, heart does not pump well, sacubitril, impaired left ventricle,
            pulmonary oedema]
      atrial_fibrillation_history:
        name: Known atrial fibrillation
        lay: Atrial fibrillation
        ask: Have you been told you have atrial fibrillation?
        help: This is an uneven heartbeat, often called AF or AFib.
        rate: 0.3
        applies: {min_age: 16}
        phrases: [afib, a fib, history of af, known af, paroxysmal af, atrial flutter, abnormal heart rhythm, have af,
            in af, for af, chronic af, permanent af, previous cardioversion, amiodarone, flecainide]
      heart_valve_disease:
        name: Valvular heart disease
        lay: A heart valve problem
        ask: Do you have a faulty or replaced heart valve?
        help: A valve may be narrow or leaky, or a surgeon may have mended it.
        rate: 0.15
        phrases: [valve disease, leaky valve, leaky heart valve, valve replacement, artificial heart valve,
            mechanical valve, prosthetic valve, aortic stenosis, mitral regurgitation, mitral stenosis,
            mitral valve prolapse, bicuspid aortic valve, rheumatic heart disease, tavi, tavr, valvular disease,
            valvular heart disease, aortic regurgitation, aortic insufficiency, narrowed valve, faulty heart valve,
            pig valve, tissue valve, metal valve, valve repair, tricuspid regurgitation, previous endocarditis,
            valve prolapse, mitral prolapse, floppy valve]
      congenital_heart_disease:
        name: Congenital heart disease
        lay: A heart problem from birth
        ask: Were you born with a heart problem?
        help: Such as a hole in the heart.
        rate: 0.06
        phrases: [hole in the heart, congenital heart defect, heart defect, born with a heart condition,
            ventricular septal defect, atrial septal defect, vsd, tetralogy of fallot, coarctation, patent ductus,
            patent foramen ovale, pfo, fontan, transposition of great arteries, heart surgery as a baby,
            cyanotic heart disease]
      pacemaker:
        name: Cardiac pacemaker or defibrillator
        lay: A pacemaker
        ask: Do you have a pacemaker or a fitted defibrillator?
        help: This is a small box under the skin that controls the heartbeat.
        rate: 0.08
        phrases: [pace maker, implanted defibrillator, implantable defibrillator,
            implantable cardioverter defibrillator, aicd, icd fitted, ppm fitted, permanent pacemaker,
            biventricular pacer, icd in situ, defibrillator fitted]
  rheumatic_fever_history:
    kind: history
    name: Previous rheumatic fever
    lay: Rheumatic fever in the past
    ask: Have you ever had rheumatic fever?
    help: It is a childhood illness that can harm the heart valves.
    rate: 0.003
    phrases: [history of rheumatic fever, had rheumatic fever, rheumatic fever as a child, childhood rheumatic fever,
        previous rheumatic fever, monthly penicillin injections, monthly penicillin, benzathine prophylaxis]
  previous_stroke:
    kind: history
    name: Previous stroke or TIA
    lay: A past stroke or mini-stroke
    ask: Have you had a stroke or mini-stroke in the past?
    help: Count only one that a doctor confirmed, before this illness.
    rate: 0.02
    applies: {min_age: 16}
    phrases: [previous stroke, past stroke, prior stroke, old stroke, history of stroke, stroke survivor,
        stroke last year, stroke years ago, had a stroke before, previous tia, prior tia, history of tia,
        previous mini stroke, previous cva, history of cva, old cva, prior cva, stroke in the past, since my stroke,
        residual weakness from stroke, post stroke, recovered from stroke, previous brain bleed,
        cerebrovascular disease, had a stroke in the past]
  peripheral_artery_history:
    kind: history
    name: Known peripheral arterial disease
    lay: Narrowed leg arteries
    ask: Have you been told the arteries in your legs are narrowed?
    help: This is sometimes called poor circulation in the legs.
    rate: 0.015
    applies: {min_age: 30}
    phrases: [peripheral artery disease, peripheral arterial disease, peripheral vascular disease, pvd,
        blocked arteries in legs, poor circulation, leg bypass, leg stent, fem pop bypass, femoral stent,
        furred leg arteries, bad circulation in legs, leg angioplasty, hardened leg arteries, atherosclerosis of legs,
        femoral bypass, carotid endarterectomy]
  previous_clot:
    kind: history
    name: Previous venous thromboembolism
    lay: A past blood clot in a leg or lung
    ask: Have you ever had a blood clot in a leg or lung?
    help: Doctors call these DVT and pulmonary embolism.
    rate: 0.015
    applies: {min_age: 12}
    phrases: [previous dvt, prior dvt, past dvt, history of dvt, had a dvt, previous blood clot,
        history of blood clots, blood clot before, previous pulmonary embolism, history of pulmonary embolism,
        previous pe, history of pe, thrombophilia, factor v leiden, antiphospholipid syndrome, previous vte,
        history of vte, prior pe, prior thromboembolism, clot in leg before, clot on lung before,
        protein c deficiency, protein s deficiency, antithrombin deficiency, ivc filter, prothrombin mutation]
  known_aneurysm:
    kind: history
    name: Known aneurysm
    lay: An aneurysm
    ask: Have you been told you have an aneurysm?
    help: This is a bulge in a blood vessel, found on a scan.
    rate: 0.004
    applies: {min_age: 16}
    phrases: [aortic aneurysm, abdominal aortic aneurysm, aaa, brain aneurysm, thoracic aneurysm, enlarged aorta,
        dilated aorta, aneurysm repair, berry aneurysm, cerebral aneurysm, bulge in aorta, dilated aortic root,
        aneurysm surveillance, evar]
  asthma_history:
    kind: history
    name: Known asthma
    lay: Asthma
    ask: Do you have asthma?
    help: It counts if you have been given an inhaler for wheezing.
    rate: 0.1
    applies: {min_age: 1}
    phrases: [asthmatic, history of asthma, childhood asthma, reactive airway disease, asthma inhaler,
        bronchial asthma, brittle asthma, exercise induced asthma, montelukast, singulair, asthma pump, asthma puffer]
  copd_history:
    kind: history
    name: Known chronic obstructive pulmonary disease
    lay: COPD or emphysema
    ask: Do you have COPD or emphysema?
    help: This is long-term lung damage, most often from smoking.
    rate: 0.03
    applies: {min_age: 30}
    phrases: [copd, emphysema, chronic bronchitis, chronic obstructive pulmonary disease,
        chronic obstructive lung disease, coad, smoker's lung, chronic airways disease,
        chronic obstructive airways disease, tiotropium, spiriva, anoro, alpha 1 antitrypsin deficiency]
  tuberculosis_history:
    kind: history
    name: Previous tuberculosis
    lay: TB in the past
    ask: Have you ever had TB?
    help: Count it even if it was treated or caused no symptoms.
    rate: 0.008
    phrases: [history of TB, had TB, latent TB, treated for tuberculosis, previous tuberculosis, old tb,
        treated for tb, tb as a child, past tb]
  other_lung_disease:
    kind: history
    name: Other chronic lung disease
    lay: Another long-term lung condition
    ask: Do you have a long-term lung condition other than asthma or COPD?
    help: Such as cystic fibrosis or scarred lungs.
    rate: 0.01
    phrases: [lung disease, lung condition, cystic fibrosis, bronchiectasis, pulmonary fibrosis,
        interstitial lung disease, sarcoidosis, pulmonary hypertension, home oxygen, bronchopulmonary dysplasia,
        lung scarring, scarred lungs, asbestosis, silicosis, pneumoconiosis, ipf, ild, long term oxygen, ltot,
        oxygen at home, previous pneumothorax, lobectomy]
  kidney_disease:
    kind: history
    name: Chronic kidney disease
    lay: Long-term kidney disease
    ask: Do you have long-term kidney disease?
    help: Blood tests show that the kidneys work less well than they should.
    rate: 0.04
    phrases: [kidney disease, ckd, renal disease, kidney failure, renal failure, renal impairment,
        renal insufficiency, kidney problems, bad kidneys, polycystic kidneys, one kidney, esrd,
        end stage renal disease, chronic renal failure, poor kidney function, nephropathy, kidney damage,
        weak kidneys, solitary kidney, single kidney, nephrectomy, esrf, eskd, kidneys do not work]
    details:
      dialysis:
        name: Renal dialysis
        lay: Dialysis
        ask: Are you on dialysis?
        help: A machine or fluid in the belly cleans the blood.
        rate: 0.02
        phrases: [haemodialysis, hemodialysis, peritoneal dialysis, kidney machine, capd, dialysis fistula, dialysed,
            dialyzed, av fistula, haemofiltration, renal replacement therapy, missed hd]
  liver_disease:
    kind: history
    name: Chronic liver disease
    lay: Long-term liver disease
    ask: Do you have long-term liver disease?
    help: Such as cirrhosis or long-term hepatitis.
    rate: 0.015
    phrases: [liver disease, cirrhosis, liver cirrhosis, liver problems, liver damage, chronic hepatitis, hepatitis b,
        hepatitis c, hep b, hep c, fatty liver, varices, portal hypertension, cirrhotic, scarred liver, bad liver,
        nafld, masld, steatohepatitis, alcoholic liver, primary biliary cholangitis, sclerosing cholangitis, hbv, hcv,
        liver fibrosis, haemochromatosis, hemochromatosis]
  cancer_history:
    kind: history
    name: History of cancer
    lay: Cancer, now or in the past
    ask: Have you ever had cancer?
    help: Leave out small skin cancers that were fully removed.
    rate: 0.05
    phrases: [had cancer, have cancer, cancer survivor, previous cancer, in remission, history of malignancy,
        diagnosed with cancer, treated for cancer, history of breast cancer, had breast cancer, have breast cancer,
        history of prostate cancer, had prostate cancer, have prostate cancer, had bowel cancer, had colon cancer,
        had lung cancer, have lung cancer, history of lung cancer, have leukaemia, have leukemia, have lymphoma,
        have myeloma, mastectomy, beat cancer, cancer years ago, under oncology, my oncologist, lumpectomy,
        tumour removed, known malignancy, tamoxifen, anastrozole, letrozole, exemestane]
    details:
      active_cancer:
        name: Active malignancy
        lay: Cancer that is present or being treated
        ask: Do you have cancer now, or treatment for it in the past six months?
        help: Count any drug treatment or radiotherapy.
        rate: 0.25
        phrases: [active cancer, cancer treatment, cancer patient, being treated for cancer, metastatic cancer,
            metastases, advanced cancer, terminal cancer, stage 4 cancer, cancer has spread, radiotherapy,
            radiation therapy, cancer immunotherapy, pembrolizumab, keytruda, nivolumab, opdivo, ipilimumab,
            metastatic, mets, bone secondaries, liver secondaries, stage iv cancer, palliative cancer,
            battling cancer, fighting cancer, undergoing radiation, inoperable tumour, newly diagnosed cancer,
            cancer has come back, with leukaemia, has leukaemia, being treated for leukaemia,
            being treated for lymphoma, oncology patient, undergoing cancer treatment]
  skin_cancer_history:
    kind: history
    name: Previous skin malignancy
    lay: Skin cancer in the past
    ask: Have you ever had a skin cancer?
    help: Count any that was cut out or frozen.
    rate: 0.03
    applies: {min_age: 18}
    phrases: [history of skin cancer, previous melanoma, previous BCC, melanoma removed, bcc removed, scc removed,
        skin cancer removed, skin cancer cut out, mohs surgery, previous basal cell carcinoma]
  weak_immunity:
    kind: history
    name: Immunocompromise
    lay: A weak immune system
    ask: Do you have a weak immune system?
    help: Count chemotherapy, a transplant, HIV, no spleen and sickle cell. Also count medicines such as methotrexate, clozapine and those for an overactive thyroid.
    rate: 0.025
    phrases: [weakened immune system, immunocompromised, immunosuppressed, immune compromised, immunodeficiency,
        low immunity, weak immunity, poor immune system, compromised immune system, neutropenic, neutropenia,
        immunosuppression, immune deficiency, immune suppressed, suppressed immune system, no immune system,
        low immune system, cvid, hypogammaglobulinaemia, immunodeficient]
    details:
      chemotherapy:
        name: Recent chemotherapy
        lay: Chemotherapy in the past six weeks
        ask: Have you had chemotherapy in the past six weeks?
        help: These are cancer drugs, given by drip or as tablets.
        rate: 0.15
        phrases: [chemotherapy, chemo, cisplatin, carboplatin, oxaliplatin, paclitaxel, taxol, docetaxel, taxotere,
            doxorubicin, epirubicin, cyclophosphamide, capecitabine, xeloda, fluorouracil, gemcitabine, irinotecan,
            etoposide, vincristine, temozolomide, folfox, chemoradiation, chemoradiotherapy, cytotoxic therapy,
            r chop, folfiri, folfirinox, pemetrexed, bleomycin, cytarabine, bortezomib, lenalidomide, bendamustine]
      hiv:
        name: HIV infection
        lay: HIV
        ask: Do you have HIV?
        help: It counts even if it is well controlled.
        rate: 0.1
        phrases: [hiv positive, hiv aids, antiretrovirals, antiretroviral therapy, low cd4, biktarvy, triumeq, dovato,
            dolutegravir, human immunodeficiency virus, living with hiv, haart, plhiv,
            acquired immunodeficiency syndrome, genvoya, atripla, efavirenz, cabenuva]
      organ_transplant:
        name: Transplant recipient
        lay: An organ or bone marrow transplant
        ask: Have you had an organ or bone marrow transplant?
        help: Such as a new kidney, liver, heart or lung.
        rate: 0.04
        phrases: [transplant, organ transplant, kidney transplant, renal transplant, liver transplant,
            heart transplant, lung transplant, pancreas transplant, bone marrow transplant, stem cell transplant,
            anti rejection drugs, anti rejection tablets, anti rejection medication, transplanted kidney,
            donor kidney, donor liver, allograft, transplant recipient, bmt, hsct]
      no_spleen:
        name: Asplenia
        lay: No working spleen
        ask: Has your spleen been removed, or stopped working?
        help: The spleen helps to fight infection.
        rate: 0.04
        phrases: [no spleen, splenectomy, spleen removed, spleen taken out, asplenic, without a spleen, asplenia,
            hyposplenism, splenectomised, spleen out, lost my spleen, autosplenectomy]
      immunosuppressant:
        name: Immunosuppressant therapy
        lay: Medicine that damps down the immune system
        ask: Do you take medicine that damps down the immune system?
        help: One example is methotrexate. These are often given for joint, skin or bowel disease.
        rate: 0.55
        phrases: [immunosuppressive drugs, biologics, methotrexate, metoject, trexall, azathioprine, imuran,
            mercaptopurine, mycophenolate, cellcept, myfortic, tacrolimus, prograf, advagraf, adoport, ciclosporin,
            cyclosporine, neoral, sirolimus, rapamune, everolimus, leflunomide, arava, adalimumab, humira, amgevita,
            infliximab, remicade, etanercept, enbrel, benepali, certolizumab, cimzia, golimumab, rituximab, rituxan,
            mabthera, tocilizumab, actemra, ustekinumab, stelara, secukinumab, cosentyx, abatacept, orencia,
            tofacitinib, xeljanz, baricitinib, olumiant, upadacitinib, rinvoq, ocrelizumab, ocrevus, fingolimod,
            natalizumab, immunosuppressive therapy, immune suppressing drugs, dmards, anti tnf, tnf inhibitor,
            jak inhibitor, vedolizumab, entyvio, skyrizi, risankizumab, tremfya, guselkumab, taltz, ixekizumab,
            anakinra, belimumab, kesimpta, simponi]
  sickle_cell:
    kind: history
    name: Sickle cell disease
    lay: Sickle cell
    ask: Do you have sickle cell disease?
    help: Being only a carrier, called sickle cell trait, does not count.
    rate: 0.001
    phrases: [sickle cell anaemia, sickle cell anemia, sickler, hbss, hbsc, sickle disease, sickle crisis, hb ss,
        sickle thalassaemia, haemoglobin ss, known sickler, hydroxyurea and folic acid, folic acid and hydroxyurea,
        hydroxycarbamide and folic acid, folic acid and hydroxycarbamide, sickling disorder, sickling crises,
        painful crises]
    kind_of: weak_immunity
  bleeding_disorder:
    kind: history
    name: Bleeding disorder
    lay: A condition that stops blood clotting
    ask: Do you have a condition that stops your blood clotting?
    help: Such as haemophilia or very low platelets.
    rate: 0.003
    phrases: [haemophilia, hemophilia, haemophiliac, hemophiliac, von willebrand, von willebrand disease, itp,
        immune thrombocytopenia, coagulopathy, factor viii deficiency, factor ix deficiency, christmas disease, vwd,
        platelet disorder, blood does not clot, clotting factor deficiency]
  adrenal_insufficiency_history:
    kind: history
    name: Known adrenal insufficiency
    lay: Addison's disease or needing steroids to live
    ask: Do you have Addison's disease, or need steroids because your body makes too little?
    help: You may carry a steroid emergency card or injection.
    rate: 0.0006
    phrases: [addison's disease, addisons disease, addisons, addison disease, adrenal insufficiency, adrenal failure,
        steroid dependent, congenital adrenal hyperplasia, hypopituitarism, steroid emergency card,
        adrenal glands removed, fludrocortisone, florinef, hypoadrenalism, adrenal suppression, steroid replacement,
        cortisol deficiency, bilateral adrenalectomy]
    kind_of: steroid_use
  thyroid_history:
    kind: history
    name: Known thyroid disease
    lay: A thyroid condition
    ask: Do you have a thyroid condition?
    help: The thyroid gland in the neck may be too active or not active enough.
    rate: 0.05
    phrases: [thyroid disease, thyroid problems, underactive thyroid, overactive thyroid, hypothyroidism,
        hyperthyroidism, hypothyroid, hashimoto's, graves disease, thyroid tablets, levothyroxine, thyroxine,
        synthroid, levoxyl, eltroxin, euthyrox, liothyronine, low thyroid, sluggish thyroid, hashimoto, hyperthyroid,
        thyroid disorder, thyroid medication, radioactive iodine, radioiodine, armour thyroid, oroxine]
  epilepsy_history:
    kind: history
    name: Known epilepsy
    lay: Epilepsy
    ask: Do you have epilepsy?
    help: This is a condition that causes repeated fits.
    rate: 0.01
    phrases: [epileptic, seizure disorder, history of seizures, history of epilepsy, known seizures,
        suffers from fits, history of fits, previous seizures, usual seizures, dravet, lennox gastaut, my epilepsy]
  migraine_history:
    kind: history
    name: Known migraine
    lay: A history of migraine
    ask: Have you had migraines before?
    help: These are attacks of bad headache, often with sickness or dislike of light.
    rate: 0.12
    applies: {min_age: 4}
    phrases: [get migraines, suffer from migraines, migraine sufferer, previous migraines, usual migraine,
        prone to migraines, migraineur, sumatriptan, imigran, imitrex, rizatriptan, maxalt, zolmitriptan, zomig,
        chronic migraines, lifelong migraines, migraines since, known migraine, naratriptan, eletriptan, nurtec,
        ubrelvy, aimovig, ajovy, emgality, pizotifen]
  dementia_history:
    kind: history
    name: Known dementia
    lay: Dementia
    ask: Have you been told you have dementia?
    help: Such as Alzheimer's disease.
    rate: 0.012
    applies: {min_age: 40}
    phrases: [alzheimer's, alzheimers, alzheimer's disease, vascular dementia, lewy body dementia, donepezil, aricept,
        memantine, namenda, rivastigmine, galantamine, demented, senile, frontotemporal dementia, memory care unit,
        known cognitive impairment, major neurocognitive disorder, exelon]
  parkinsons_history:
    kind: history
    name: Known Parkinson disease
    lay: Parkinson's disease
    ask: Do you have Parkinson's disease?
    help: It causes slow movement, stiffness and shaking.
    rate: 0.003
    applies: {min_age: 30}
    phrases: [parkinson's, parkinsons, parkinsonism, levodopa, sinemet, madopar, co-careldopa, co-beneldopa,
        parkinson disease, carbidopa, stalevo, rasagiline, entacapone, selegiline]
  multiple_sclerosis_history:
    kind: history
    name: Known multiple sclerosis
    lay: Multiple sclerosis
    ask: Do you have multiple sclerosis?
    help: This is a long-term condition of the nerves, also called MS.
    rate: 0.002
    applies: {min_age: 12}
    phrases: [have ms, history of ms, diagnosed with ms, relapsing remitting ms, rrms, known ms, progressive ms,
        ms patient, tecfidera, copaxone, glatiramer]
  spinal_cord_injury_history:
    kind: history
    name: Previous spinal cord injury
    lay: A past spinal cord injury
    ask: Do you have lasting damage to your spinal cord?
    help: It leaves the legs, or all four limbs, weak or paralysed.
    rate: 0.001
    phrases: [spinal cord injury, paraplegic, paraplegia, quadriplegic, quadriplegia, tetraplegic, tetraplegia,
        spina bifida, paralysed from waist down, paralysed from neck down, old cord injury, myelomeningocele]
  brain_shunt:
    kind: history
    name: Cerebrospinal fluid shunt
    lay: A shunt in the brain
    ask: Do you have a shunt that drains fluid from your brain?
    help: This is a thin tube put in by a surgeon.
    rate: 0.0005
    phrases: [vp shunt, ventriculoperitoneal shunt, brain shunt, csf shunt, shunt, hydrocephalus,
        shunted hydrocephalus, va shunt, shunt in head, ventricular shunt]
  mental_illness_history:
    kind: history
    name: Psychiatric history
    lay: A mental health condition, now or in the past
    ask: Have you ever had a mental health condition?
    help: Such as depression, anxiety, bipolar disorder or psychosis.
    rate: 0.2
    applies: {min_age: 8}
    phrases: [mental illness, mental health problems, mental health condition, ptsd, ocd, personality disorder, eupd,
        history of eating disorder, psychiatric history, psychiatric illness, psych history, psychiatric admission,
        been sectioned, under a psychiatrist, borderline personality]
    details:
      depression_history:
        name: History of depressive disorder
        lay: Depression in the past
        ask: Have you been treated for depression before?
        help: Count talking treatment or medicine.
        rate: 0.6
        phrases: [history of depression, previous depression, past depression, diagnosed with depression,
            treated for depression, had depression, major depressive disorder, mdd, suffer from depression,
            recurrent depression, depressive episodes, clinical depression, depressed before, depression years ago]
      anxiety_history:
        name: History of anxiety disorder
        lay: An anxiety condition in the past
        ask: Have you been treated for anxiety or panic before?
        help: Count talking treatment or medicine.
        rate: 0.5
        phrases: [history of anxiety, anxiety disorder, diagnosed with anxiety, treated for anxiety,
            generalised anxiety disorder, generalized anxiety disorder, panic disorder, history of panic attacks,
            suffer from anxiety, known anxiety, longstanding anxiety, chronic anxiety, social anxiety disorder,
            always been anxious]
      bipolar_or_psychosis_history:
        name: History of bipolar or psychotic disorder
        lay: Bipolar disorder or past psychosis
        ask: Have you had bipolar disorder, schizophrenia or psychosis?
        help: These can cause very high moods or losing touch with what is real.
        rate: 0.08
        phrases: [bipolar, bipolar disorder, manic depression, schizophrenia, schizophrenic, schizoaffective disorder,
            history of psychosis, previous psychosis, manic depressive, previous manic episode, previous mania,
            psychotic disorder, bipolar affective disorder, bpad, past psychotic episode]
      previous_self_harm:
        name: Previous self-harm
        lay: Self-harm or a suicide attempt in the past
        ask: Have you ever harmed yourself on purpose, or tried to end your life?
        help: This means before the present problem.
        rate: 0.12
        phrases: [history of self harm, used to self harm, used to cut myself, previous suicide attempt,
            past suicide attempt, prior suicide attempt, previous overdose, attempted suicide years ago,
            overdosed before, tried suicide before, self harmed as a teenager, old self harm scars,
            previous attempts on life, prior overdose]
  atopy:
    kind: history
    name: Atopy
    lay: A tendency to allergies
    ask: Do you tend to get allergies, such as hay fever or eczema?
    help: Allergy to pets, dust or pollen counts too.
    rate: 0.25
    phrases: [atopic, allergies, dust allergy, dust mite allergy, pet allergy, allergic to cats, allergic to dogs,
        allergic to dust, allergic to pets, allergic to mould, environmental allergies, cat allergy, allergy prone,
        allergic to horses, house dust mite, allergic tendency]
    details:
      eczema_history:
        name: Known eczema
        lay: Eczema, now or in the past
        ask: Have you had eczema before?
        help: This is dry, itchy skin that flares up from time to time.
        rate: 0.4
        phrases: [eczema, history of eczema, atopic dermatitis, atopic eczema, childhood eczema, eczema prone,
            infantile eczema, eczema as a baby, dupixent, dupilumab]
      hay_fever_history:
        name: Known allergic rhinitis
        lay: Hay fever
        ask: Do you get hay fever?
        help: Pollen causes sneezing and itchy eyes at the same time each year.
        rate: 0.65
        phrases: [hayfever, seasonal allergies, pollen allergy, allergic to pollen, allergic rhinitis, pollinosis,
            grass allergy, ragweed allergy, spring allergies, allergic to grass, seasonal rhinitis]
  severe_allergy_history:
    kind: history
    name: Previous anaphylaxis or serious allergy
    lay: A serious allergy
    ask: Have you ever had a serious allergic reaction?
    help: You may have been given an adrenaline pen to carry.
    rate: 0.02
    phrases: [severe allergy, previous anaphylaxis, history of anaphylaxis, anaphylaxis before, epipen, epi pen, jext,
        auvi-q, adrenaline pen, nut allergy, peanut allergy, shellfish allergy, food allergy, allergic to nuts,
        allergic to peanuts, allergic to shellfish, allergic to bees, allergic to wasps, allergic to bee stings,
        autoinjector, auto injector, anapen, emerade, anaphylactic to, egg allergy, sesame allergy, bee allergy,
        wasp allergy, latex allergy, allergic to eggs, allergic to sesame, allergic to fish, severely allergic,
        deathly allergic]
  psoriasis_history:
    kind: history
    name: Known psoriasis
    lay: Psoriasis
    ask: Do you have psoriasis?
    help: It causes thick, scaly patches of skin.
    rate: 0.025
    phrases: [history of psoriasis, plaque psoriasis, scalp psoriasis, known psoriasis, calcipotriol, dovobet,
        enstilar, otezla]
  autoimmune_history:
    kind: history
    name: Known autoimmune disease
    lay: An autoimmune condition
    ask: Do you have a condition in which the immune system attacks the body?
    help: Such as lupus, rheumatoid arthritis or coeliac disease.
    rate: 0.04
    phrases: [autoimmune disease, autoimmune disorder, lupus, sle, rheumatoid arthritis, coeliac disease,
        celiac disease, coeliac, celiac, sjogren's, scleroderma, vasculitis, ankylosing spondylitis,
        psoriatic arthritis, myasthenia gravis, polymyalgia rheumatica, vitiligo, systemic lupus, sjogren,
        systemic sclerosis, dermatomyositis, polymyositis, behcet, autoimmune hepatitis,
        mixed connective tissue disease, juvenile arthritis, hydroxychloroquine, plaquenil]
  inflammatory_bowel_history:
    kind: history
    name: Known inflammatory bowel disease
    lay: Crohn's disease or ulcerative colitis
    ask: Do you have Crohn's disease or ulcerative colitis?
    help: These inflame the bowel. Irritable bowel syndrome does not count.
    rate: 0.007
    phrases: [crohn's, crohns, crohn's disease, ulcerative colitis, inflammatory bowel disease, ibd, mesalazine,
        mesalamine, pentasa, asacol, octasa, crohn disease, known uc, have uc, history of colitis,
        ulcerative proctitis, lialda, salofalk, colitis flare, crohns flare, uc flare]
  ulcer_history:
    kind: history
    name: Previous peptic ulcer
    lay: A past stomach ulcer
    ask: Have you ever had a stomach ulcer?
    help: This is a sore in the lining of the stomach or upper gut.
    rate: 0.03
    applies: {min_age: 12}
    phrases: [previous stomach ulcer, history of stomach ulcers, had a stomach ulcer, history of ulcers,
        history of peptic ulcer, peptic ulcer disease, duodenal ulcer, gastric ulcer, h pylori, helicobacter,
        previous bleeding ulcer, prior peptic ulcer, ulcer years ago, previous perforated ulcer]
  reflux_history:
    kind: history
    name: Known gastro-oesophageal reflux disease
    lay: Long-term acid reflux
    ask: Have you been told you have reflux disease?
    help: Stomach acid often rises into the food pipe.
    rate: 0.12
    phrases: [gerd, gord, reflux disease, history of reflux, history of acid reflux, hiatus hernia, hiatal hernia,
        barrett's oesophagus, barrett's esophagus, gastroesophageal reflux, gastro oesophageal reflux, chronic reflux,
        longstanding reflux, fundoplication, known reflux, have barretts]
  gallstone_history:
    kind: history
    name: Known gallstones
    lay: Gallstones found before
    ask: Have you been told you have gallstones?
    help: They are usually found on a scan.
    rate: 0.04
    applies: {min_age: 12}
    phrases: [gallstones, gall stones, history of gallstones, cholelithiasis, previous biliary colic,
        stones in gallbladder, gallbladder stones, gallbladder sludge, gallbladder disease,
        previous gallbladder attack, biliary calculi]
  pancreatitis_history:
    kind: history
    name: Previous pancreatitis
    lay: Past swelling of the pancreas
    ask: Have you ever had pancreatitis?
    help: It causes very bad upper belly pain and is treated in hospital.
    rate: 0.004
    phrases: [history of pancreatitis, had pancreatitis, previous pancreatitis, chronic pancreatitis,
        recurrent pancreatitis, pancreatitis before, creon]
  coeliac_history:
    kind: history
    name: Known coeliac disease
    lay: Diagnosed with coeliac disease
    ask: Have you been told you have coeliac disease?
    help: Gluten harms the gut in this illness.
    rate: 0.008
    phrases: [history of coeliac, history of celiac, known celiac, diagnosed with coeliac, diagnosed with celiac,
        biopsy proven celiac, celiac sprue]
  irritable_bowel_history:
    kind: history
    name: Known irritable bowel syndrome
    lay: Diagnosed with an irritable bowel
    ask: Have you been told you have irritable bowel syndrome?
    help: It is often called IBS.
    rate: 0.07
    phrases: [history of IBS, known IBS, diagnosed with IBS, have ibs, my ibs, suffer from ibs,
        history of irritable bowel, spastic colon, mebeverine, linzess]
  kidney_stone_history:
    kind: history
    name: Previous urinary stones
    lay: Kidney stones in the past
    ask: Have you had a kidney stone before?
    help: Count one that passed by itself or was removed.
    rate: 0.05
    applies: {min_age: 5}
    phrases: [previous kidney stones, history of kidney stones, had kidney stones, kidney stones before,
        prior kidney stone, history of nephrolithiasis, previous renal colic, passed a stone before, stone former,
        lithotripsy, recurrent kidney stones, previous ureteric stone, previous renal calculi, passed renal calculi,
        passed two renal calculi, recurrent renal calculi, passed kidney stones]
  diverticular_history:
    kind: history
    name: Known diverticular disease
    lay: Pouches in the bowel wall
    ask: Have you been told you have diverticular disease?
    help: Small pouches form in the wall of the large bowel.
    rate: 0.04
    applies: {min_age: 25}
    phrases: [diverticular disease, diverticulosis, diverticula, previous diverticulitis, history of diverticulitis,
        had diverticulitis, pouches in colon, pockets in bowel, recurrent diverticulitis, diverticulitis before]
  hernia_history:
    kind: history
    name: Known hernia
    lay: A hernia found before
    ask: Have you been told you have a hernia?
    help: This is a bulge through a weak spot in the belly wall or groin.
    rate: 0.03
    phrases: [have a hernia, history of hernia, previous hernia, inguinal hernia, umbilical hernia, incisional hernia,
        known hernia, my hernia, femoral hernia, ventral hernia, groin hernia, longstanding hernia]
  previous_uti:
    kind: history
    name: Previous urinary tract infection
    lay: Urine infections in the past
    ask: Have you had a urine infection before?
    help: It is also called cystitis or a UTI.
    rate: 0.15
    phrases: [previous uti, prior uti, history of utis, recurrent utis, frequent utis, uti before, recurrent cystitis,
        cystitis before, previous urine infections, prone to utis, recurrent urinary tract infections,
        keep getting utis, get utis, water infections before, recurrent water infections, frequent bladder infections,
        prone to cystitis, recurrent urine infections, previous kidney infection, frequent urinary infections]
  recurrent_ear_infections:
    kind: history
    name: Recurrent otitis history
    lay: Many past ear infections
    ask: Have you had many ear infections, or grommets?
    help: Grommets are tiny tubes put in the eardrum.
    rate: 0.05
    phrases: [grommets, ear tubes, frequent ear infections, repeated ear infections, recurrent otitis,
        tympanostomy tubes, lots of ear infections, keeps getting ear infections, prone to ear infections,
        chronic ear infections, many ear infections]
  prostate_history:
    kind: history
    name: Known prostate enlargement
    lay: A prostate problem
    ask: Have you been told you have a prostate problem?
    help: Most often the gland is enlarged.
    rate: 0.1
    applies: {sex: male, min_age: 30}
    phrases: [enlarged prostate, bph, benign prostatic hyperplasia, benign prostatic hypertrophy, prostate trouble,
        tamsulosin, flomax, alfuzosin, big prostate, prostatic enlargement, turp, prostatism, dutasteride, avodart,
        proscar, previous prostatitis]
  gout_history:
    kind: history
    name: Previous gout
    lay: Gout in the past
    ask: Have you had gout before?
    help: It causes sudden attacks of a hot, painful joint.
    rate: 0.025
    applies: {min_age: 18}
    phrases: [history of gout, had gout, gout before, get gout, suffer from gout, allopurinol, zyloric, zyloprim,
        febuxostat, uloric, previous gout, gout attacks, prone to gout, my gout, recurrent gout, known gout]
  arthritis_history:
    kind: history
    name: Known osteoarthritis
    lay: Arthritis
    ask: Have you been told you have arthritis?
    help: This is long-term wear or swelling in the joints.
    rate: 0.12
    applies: {min_age: 16}
    phrases: [osteoarthritis, history of arthritis, degenerative joint disease, djd, wear and tear arthritis,
        osteoarthrosis, arthritic knees, arthritic hips, worn joints, worn cartilage, spondylosis]
  osteoporosis_history:
    kind: history
    name: Known osteoporosis
    lay: Thin or brittle bones
    ask: Have you been told you have thin bones?
    help: This is called osteoporosis.
    rate: 0.035
    applies: {min_age: 18}
    phrases: [osteoporosis, osteopenia, brittle bones, thin bones, low bone density, alendronate, alendronic acid,
        fosamax, risedronate, actonel, prolia, osteoporotic, fragility fracture, bone thinning, weak bones,
        bisphosphonate, denosumab, zoledronic acid, boniva, ibandronate, reclast]
  connective_tissue_disorder:
    kind: history
    name: Heritable connective tissue disorder
    lay: Marfan or Ehlers-Danlos syndrome
    ask: Do you have Marfan syndrome or Ehlers-Danlos syndrome?
    help: These run in families and make body tissues stretchy or weak.
    rate: 0.001
    phrases: [marfan, marfans, marfan syndrome, ehlers danlos, ehlers danlos syndrome, loeys dietz,
        connective tissue disorder, heds, vascular eds, have eds, osteogenesis imperfecta]
  inherited_metabolic_disorder:
    kind: history
    name: Known inborn error of metabolism
    lay: An inherited metabolic condition
    ask: Were you born with a condition that affects how your body uses food?
    help: Such as MCADD or a urea cycle disorder. You may have a special diet or emergency plan.
    rate: 0.0004
    phrases: [metabolic disorder, inborn error of metabolism, mcadd, mcad deficiency, pku, phenylketonuria,
        urea cycle disorder, otc deficiency, maple syrup urine disease, glycogen storage disease,
        mitochondrial disease, galactosaemia, galactosemia, porphyria, methylmalonic acidaemia,
        fatty acid oxidation disorder, organic acidaemia, homocystinuria, propionic acidaemia, tyrosinaemia, vlcad,
        fabry disease, gaucher]
  anaemia_history:
    kind: history
    name: Previous anaemia
    lay: Anaemia in the past
    ask: Have you been told you have anaemia before?
    help: This means too few red blood cells, often from low iron.
    rate: 0.06
    phrases: [history of anaemia, history of anemia, anaemic before, anemic before, previous anemia,
        pernicious anaemia, pernicious anemia, thalassaemia, thalassemia, known anaemia, chronic anaemia,
        always been anaemic, iron infusions, b12 injections, long history of anemia, known anaemic,
        repeated blood transfusions, regular blood transfusions]
  obesity:
    kind: history
    name: Obesity
    lay: Being very overweight
    ask: Are you very overweight?
    help: For an adult, this means a body mass index of 30 or more.
    rate: 0.25
    applies: {min_age: 3}
    phrases: [obese, overweight, morbidly obese, high bmi, raised bmi, heavy set, very heavy build, elevated bmi,
        excess weight, carrying extra weight, central adiposity, large body habitus, morbid obesity]
  underweight:
    kind: history
    name: Low body mass index
    lay: Very low body weight
    ask: Are you very thin for your height?
    help: For an adult, this is a BMI under 18.5.
    rate: 0.025
    phrases: [underweight, very thin, low BMI, emaciated, painfully thin, stick thin, very skinny]
  tall_thin_build:
    kind: history
    name: Tall asthenic build
    lay: A very tall, thin build
    ask: Are you very tall and thin?
    help: The arms and fingers may be long too.
    rate: 0.03
    applies: {min_age: 10}
    phrases: [tall and thin, marfanoid, lanky, tall and skinny, tall and slim, tall slender, tall lean, long arm span,
        asthenic build, beanpole, tall slim]
  frailty:
    kind: history
    name: Frailty
    lay: Being frail or needing daily care
    ask: Are you frail, or do you need help with daily tasks?
    help: Such as help to wash, dress or move about.
    rate: 0.1
    applies: {min_age: 60}
    phrases: [frail, care home, nursing home, nursing home resident, housebound, assisted living, has carers,
        long term care facility, residential home, aged care, old people's home, rest home, skilled nursing facility,
        carers visit, needs help washing and dressing, dependent for adls, package of care, zimmer frame,
        home health aide]
  short_sighted:
    kind: history
    name: Myopia
    lay: Short sight
    ask: Are you short-sighted?
    help: Without glasses, far things look blurred.
    rate: 0.28
    applies: {min_age: 5}
    phrases: [short sighted, shortsighted, near sighted, nearsighted, myopic, myopia, glasses for distance,
        minus prescription, high myope, nearsightedness]
  long_sighted:
    kind: history
    name: Hypermetropia
    lay: Long-sighted
    ask: Are you long-sighted?
    help: Your glasses make your eyes look bigger.
    rate: 0.1
    phrases: [farsighted, far sighted, hyperopia, hypermetropia, hypermetropic, hyperopic, longsighted, farsightedness]
  dentures:
    kind: history
    name: Denture use
    lay: False teeth
    ask: Do you wear false teeth?
    help: Full or part sets both count.
    rate: 0.1
    applies: {min_age: 18}
    phrases: [dentures, dental plate, denture wearer, partial plate, falsies, edentulous]
  poor_dental_care:
    kind: history
    name: Poor oral hygiene
    lay: Teeth not often brushed or checked
    ask: Do you often miss brushing, or go years without a dentist?
    help: This lets germs build up on the teeth.
    rate: 0.15
    applies: {min_age: 2}
    phrases: [poor dentition, poor dental hygiene, rarely brush teeth, poor oral hygiene, rotten teeth, never floss,
        not seen a dentist in years, does not brush teeth, bad teeth, neglected teeth, carious teeth]
  contact_lenses:
    kind: history
    name: Contact lens wear
    lay: Wearing contact lenses
    ask: Do you wear contact lenses?
    help: Count any use in the past two weeks.
    rate: 0.09
    applies: {min_age: 8}
    phrases: [contact lenses, contact lens, wear contacts, slept in contacts, contact lens wearer, slept in lenses,
        wear lenses, soft lenses, monthly lenses, extended wear lenses, swam in contacts, showered in lenses,
        daily disposables, soft lens wearer]
  urinary_catheter:
    kind: history
    name: Urinary catheter
    lay: A tube to drain urine
    ask: Do you use a tube to drain your urine?
    help: This is called a catheter.
    rate: 0.003
    phrases: [catheter, foley, indwelling catheter, suprapubic catheter, self catheterise, self catheterize,
        nephrostomy, catheterised, catheterized, idc, urine bag, intermittent catheterisation, self cath]
  implanted_device:
    kind: history
    name: Implanted medical device
    lay: A medical device, line or new joint in the body
    ask: Do you have a medical device, line or artificial joint in your body?
    help: Such as a feeding tube, a long-term drip line, a pump or a new hip.
    rate: 0.03
    phrases: [implanted device, picc, picc line, hickman line, portacath, port a cath, feeding tube, peg tube,
        gastrostomy, tracheostomy, joint replacement, hip replacement, knee replacement, artificial joint,
        prosthetic joint, spinal cord stimulator, deep brain stimulator, baclofen pump, cochlear implant, lvad,
        ureteric stent, vascular graft, chemo port, tunnelled line, central venous catheter, permacath, g tube,
        ng tube, metal plate, plates and screws, prosthetic knee, prosthetic hip, artificial hip, artificial knee,
        arthroplasty, surgical mesh, breast implants]
  previous_abdominal_surgery:
    kind: history
    name: Previous abdominal surgery
    lay: A past operation on the belly
    ask: Have you ever had an operation on your belly?
    help: Count keyhole surgery and caesarean births.
    rate: 0.2
    phrases: [abdominal surgery, belly surgery, stomach surgery, bowel surgery, bowel resection, laparotomy,
        laparoscopy, caesarean, cesarean, c section, hernia repair, colectomy, colostomy, ileostomy, stoma, adhesions,
        tummy operation, operation on bowel, hemicolectomy, gastrectomy, whipple, hartmann, abdominal scar,
        midline scar, laparotomy scar, pelvic surgery, myomectomy, keyhole surgery on belly, colon resection]
    details:
      appendix_removed:
        name: Previous appendicectomy
        lay: Appendix removed
        ask: Has your appendix been taken out?
        help: The scar is usually low on the right, or by the belly button.
        rate: 0.35
        phrases: [appendectomy, appendicectomy, appendix out, appendix taken out, appendix was removed, no appendix,
            appy, removed my appendix, lap appendix]
      gallbladder_removed:
        name: Previous cholecystectomy
        lay: Gallbladder removed
        ask: Has your gallbladder been taken out?
        help: This is usually done for gallstones.
        rate: 0.22
        applies: {min_age: 12}
        phrases: [cholecystectomy, gallbladder out, gall bladder removed, gallbladder taken out,
            gallbladder was removed, lap chole, no gallbladder, gall bladder out, postcholecystectomy,
            removed my gallbladder]
      weight_loss_surgery:
        name: Previous bariatric surgery
        lay: Weight-loss surgery
        ask: Have you had weight-loss surgery?
        help: Such as a gastric band, sleeve or bypass.
        rate: 0.03
        applies: {min_age: 16}
        phrases: [bariatric surgery, gastric bypass, gastric band, gastric sleeve, sleeve gastrectomy, lap band,
            roux en y, stomach stapled, stomach stapling, duodenal switch, gastric balloon, rygb]
  born_premature:
    kind: history
    name: Preterm birth
    lay: Born early
    ask: Were you born more than three weeks early?
    help: This means before 37 weeks of pregnancy.
    rate: 0.08
    applies: {max_age: 5}
    phrases: [born premature, born prematurely, premature baby, preterm baby, born preterm, preemie, ex prem,
        born weeks early, ex premature, premmie, prem baby, preterm birth, former preterm, ex preterm,
        arrived weeks early, history of prematurity]
  difficult_birth:
    kind: history
    name: Perinatal complications
    lay: Problems around the time of birth
    ask: Were there problems when you were born?
    help: Such as lack of oxygen, a fever in the mother, or waters that broke early.
    rate: 0.08
    applies: {max_age: 10}
    phrases: [birth asphyxia, group b strep, prolonged rupture of membranes, stay in NICU, traumatic birth,
        forceps delivery, ventouse, low apgar, resuscitated at birth, special care baby unit, scbu, nicu,
        meconium aspiration, chorioamnionitis, gbs positive, shoulder dystocia]
  undescended_testicle_history:
    kind: history
    name: Previous cryptorchidism
    lay: A testicle that came down late or needed surgery
    ask: As a child, did you have a testicle that had not come down?
    help: It may have been fixed by an operation.
    rate: 0.02
    applies: {sex: male}
    phrases: [orchidopexy, orchiopexy, history of undescended testicle, cryptorchidism, testicle brought down,
        undescended testicle as a child]
  unvaccinated:
    kind: history
    name: Incomplete immunisation
    lay: Missed routine vaccines
    ask: Have you missed any routine childhood vaccines?
    help: Such as those for measles, whooping cough or tetanus.
    rate: 0.07
    phrases: [unvaccinated, not vaccinated, never vaccinated, unimmunised, unimmunized, not immunised, not immunized,
        missed vaccinations, behind on vaccines, behind on shots, missed jabs, no vaccinations, vaccines not up to date,
        not had jabs, not had vaccines, not had vaccinations, not had immunisations, not had mmr, no jabs,
        no immunisations, no vaccines, unvaxxed, do not vaccinate, declined vaccines, refused vaccines,
        incomplete immunisations, under immunised, partially vaccinated, not up to date with vaccines,
        immunisations not up to date, missed mmr, overdue vaccines, anti vax, incomplete immunization,
        not received complete immunization, incomplete vaccination, never immunized, immunization is not complete,
        parents refused vaccines, did not receive the vaccine, did not receive the influenza vaccine,
        never received vaccinations, no tetanus booster, not take his vaccines, not receive his vaccines,
        not get any vaccines, not had his jabs, refused immunizations, declined vaccinations,
        parents refused the immunizations, vaccine refusal]
  pregnant:
    kind: history
    name: Pregnancy
    lay: Pregnant
    ask: Are you pregnant?
    help: Say yes if a test or a scan has shown it.
    rate: 0.04
    applies: {sex: female, min_age: 11, max_age: 55}
    phrases: [weeks pregnant, months pregnant, expecting a baby, weeks gestation, weeks of gestation, gravid,
        primigravida, antenatal, preggers, up the duff, multigravida, primip, second trimester, 2nd trimester,
        mum to be, currently expecting, intrauterine pregnancy, preggo, baby moving as usual, baby is kicking,
        baby kicking lots, early scan, dating scan, 12 week scan, 20 week scan, baby is due, got my bfp, got a bfp,
        wks preg, weeks preg, weeks along, first baby and weeks, wks bump, positive test and late, baby due next week,
        baby due any day, finally got our positive, positive after years of trying]
    details:
      pregnancy_early:
        name: Pregnancy under 20 weeks
        lay: Less than 20 weeks pregnant
        ask: Are you less than 20 weeks pregnant?
        help: Count from the first day of your last period.
        rate: 0.48
        phrases: [early pregnancy, first trimester, 1st trimester, newly pregnant, just found out i'm pregnant,
            recently found out pregnant, early gestation, not had first scan, waiting for dating scan]
      pregnancy_over_20_weeks:
        name: Pregnancy of 20 weeks or more
        lay: 20 or more weeks pregnant
        ask: Are you 20 or more weeks pregnant?
        help: This is the second half of pregnancy, from about four and a half months.
        rate: 0.52
        phrases: [third trimester, 3rd trimester, late pregnancy, heavily pregnant, second half of pregnancy,
            last trimester, final trimester, seven months pregnant, eight months pregnant, six months pregnant,
            due next month, late gestation, low placenta, low lying placenta]
        cues: [third trimester]
        details:
          pregnancy_over_37_weeks:
            name: Term pregnancy
            lay: 37 or more weeks pregnant
            ask: Are you 37 or more weeks pregnant?
            help: The baby is due within three weeks, or is overdue.
            rate: 0.15
            phrases: [full term pregnancy, pregnant at term, past my due date, baby is overdue, baby is due any day,
                nine months pregnant, post dates, postdates, term gestation, baby due this week, baby due tomorrow,
                due date has passed]
      pregnancy_multiple:
        name: Multiple gestation
        lay: Expecting twins or more
        ask: Are you expecting twins or more?
        help: A scan shows this.
        rate: 0.02
        phrases: [twin pregnancy, expecting twins, carrying twins, multiple gestation, twin gestation, dichorionic,
            monochorionic]
        cues: [twins, triplets]
  could_be_pregnant:
    kind: history
    name: Possible pregnancy
    lay: A chance of being pregnant
    ask: Is there any chance you could be pregnant?
    help: Say yes if you have had sex since your last normal period and are not sure.
    rate: 0.08
    applies: {sex: female, min_age: 11, max_age: 55}
    phrases: [could be pregnant, might be pregnant, may be pregnant, possibly pregnant, think i'm pregnant,
        think i am pregnant, trying to get pregnant, trying to conceive, chance of pregnancy,
        possibility of pregnancy, maybe pregnant, ttc, not using contraception, no birth control,
        not on contraception, wonder if pregnant, trying for a baby, unprotected si, not on any birth control,
        no contraceptive use, uses condoms inconsistently, uses withdrawal method, stopped her contraception]
  postpartum:
    kind: history
    name: Postpartum period
    lay: Gave birth in the past six weeks
    ask: Have you given birth in the past six weeks?
    help: Count a caesarean birth too.
    rate: 0.008
    applies: {sex: female, min_age: 12, max_age: 55}
    phrases: [postpartum, post partum, postnatal, gave birth, just had a baby, recently had a baby,
        after giving birth, since giving birth, after childbirth, recent delivery, recent childbirth, since the birth,
        puerperium, new mum, new mom, since baby was born, after delivery, post delivery, since delivery, puerperal,
        days post c section, days after caesarean, just delivered, new mother, postnatally, lochia, just given birth,
        had my baby weeks ago, having my baby weeks ago, had the baby on, had her baby last week,
        had a baby last week, had the baby days ago, birth days ago, home birth, after the birth, delivered days ago,
        c section last week, had my son last week, had my daughter last week, had our baby last week,
        days after my section, just had twins]
  breastfeeding:
    kind: history
    name: Lactation
    lay: Breastfeeding
    ask: Are you breastfeeding?
    help: Count pumping milk too.
    rate: 0.02
    applies: {sex: female, min_age: 12, max_age: 55}
    phrases: [breast feeding, lactating, nursing my baby, nursing mother, expressing milk, pumping milk, chestfeeding,
        nursing my son, nursing my daughter, breastfeed, lactation, exclusively pumping, still nursing,
        when baby latches]
  postmenopausal:
    kind: history
    name: Postmenopausal state
    lay: Past the menopause
    ask: Have you been through the menopause?
    help: Periods have stopped for a year or more because of age.
    rate: 0.65
    applies: {sex: female, min_age: 40}
    phrases: [postmenopausal, post menopausal, post menopause, been through the menopause, went through menopause,
        after the menopause, since the menopause, periods stopped years ago, been through the change,
        menopause years ago, finished menopause, menopause at age, last period years ago, gone through menopause,
        periods ended years ago, periods ceased years ago, periods finished years ago,
        no periods for years since menopause, menses ceased years ago, menopause was at, attained menopause,
        years past menopause, reached menopause, menopausal for years]
  previous_ectopic:
    kind: history
    name: Previous ectopic pregnancy or tubal damage
    lay: A past ectopic pregnancy or damaged tubes
    ask: Have you had an ectopic pregnancy, or damage to your tubes?
    help: An ectopic pregnancy grows outside the womb.
    rate: 0.015
    applies: {sex: female, min_age: 14, max_age: 55}
    phrases: [previous ectopic, prior ectopic, history of ectopic pregnancy, had an ectopic, tubal surgery,
        tubal ligation, tubes tied, blocked tubes, salpingectomy, previous tubal pregnancy, tube removed,
        fallopian tube removed, scarred tubes, tubal damage, ectopic before, sterilisation reversal]
  polycystic_ovary_history:
    kind: history
    name: Known polycystic ovaries
    lay: Diagnosed with polycystic ovaries
    ask: Have you been told you have polycystic ovaries?
    help: It is often called PCOS.
    rate: 0.06
    applies: {sex: female, min_age: 12}
    phrases: [history of PCOS, known PCOS, diagnosed with PCOS, have pcos, my pcos, have polycystic ovaries,
        history of polycystic ovary, pcod]
  previous_childbirth:
    kind: history
    name: Parous
    lay: Has given birth before
    ask: Have you ever given birth?
    help: Count births at any time in your life.
    rate: 0.55
    applies: {sex: female, min_age: 14}
    phrases: [multiparous, vaginal deliveries, previous vaginal delivery, had three babies, had four babies,
        had five babies, multip, parous, vaginal births, since having kids, since having children, grand multipara,
        multipara, para 1, para 2, para 3, para 4, para 5, para 6, multiparity, previous deliveries, normal deliveries,
        mother of two, mother of three, has 2 children, has 3 children, has 4 children, has 5 children,
        has 6 children, mother for 2 kids, mother of 4]
  previous_caesarean:
    kind: history
    name: Previous caesarean delivery
    lay: A past caesarean birth
    ask: Have you ever had a caesarean?
    help: The baby is born through a cut in the belly.
    rate: 0.14
    applies: {sex: female, min_age: 14}
    phrases: [previous c section, previous cesarean, prior c section, previous caesarean section, prior caesarean,
        previous lscs, vbac, caesarean scar, c section years ago]
  cervical_screening_missed:
    kind: history
    name: Absent or abnormal cervical screening
    lay: Missed or abnormal smear tests
    ask: Have you missed smear tests, or had an abnormal one?
    help: This is also called a Pap test or HPV test.
    rate: 0.2
    applies: {sex: female, min_age: 25}
    phrases: [abnormal smear, abnormal pap, overdue smear, HPV positive, never had a smear, never had a pap,
        missed smear, no pap smear in years, no smear for years, overdue pap, cervical dysplasia, high risk hpv,
        never had cervical cytology, never had a pap smear, never been screened for cervical]
  fertility_treatment:
    kind: history
    name: Assisted conception
    lay: Fertility treatment
    ask: Have you had fertility treatment in the past three months?
    help: Such as IVF or medicine to help release eggs.
    rate: 0.005
    applies: {sex: female, min_age: 18, max_age: 55}
    phrases: [ivf, icsi, iui, egg collection, egg retrieval, embryo transfer, fertility drugs, fertility injections,
        clomid, clomifene, clomiphene, in vitro fertilisation, in vitro fertilization, assisted reproduction,
        ovulation induction, ovarian stimulation, trigger shot, gonal f, menopur, assisted conception]
  intrauterine_device:
    kind: history
    name: Intrauterine contraceptive device
    lay: A coil (IUD)
    ask: Do you have a coil (IUD) fitted?
    help: This is a small device in the womb that prevents pregnancy.
    rate: 0.1
    applies: {sex: female, min_age: 14, max_age: 58}
    phrases: [iud, ius, iucd, coil, copper coil, intrauterine device, mirena, kyleena, jaydess, skyla, paragard,
        hormonal coil, copper t, intrauterine system, liletta, levosert, intrauterine contraceptive]
  tampon_use:
    kind: history
    name: Tampon use
    lay: Using a tampon or menstrual cup
    ask: Have you used a tampon or menstrual cup in the past few days?
    help: Count one that may have been left in.
    rate: 0.12
    applies: {sex: female, min_age: 10, max_age: 55}
    phrases: [tampon, menstrual cup, mooncup, retained tampon, forgotten tampon, tampax, diva cup, period cup,
        menstrual disc]
  hysterectomy:
    kind: history
    name: Previous hysterectomy
    lay: Womb removed
    ask: Has your womb been removed?
    help: This operation is called a hysterectomy.
    rate: 0.08
    applies: {sex: female, min_age: 18}
    phrases: [hysterectomy, uterus removed, womb taken out, total hysterectomy, womb was removed, no womb, no uterus,
        tah bso, uterus taken out, womb out]
  has_womb_or_ovaries:
    kind: history
    name: Uterus or ovaries present
    lay: Has a womb or ovaries
    ask: Do you have a womb or ovaries?
    help: Some conditions affect only these organs.
    rate: 0.48
    phrases: [have a womb, have a uterus, have ovaries, trans man, transgender man, trans male, transmasculine,
        assigned female at birth, afab, ftm, trans guy, transmasc, born female]
  has_testes_or_prostate:
    kind: history
    name: Testes or prostate present
    lay: Has testicles or a prostate
    ask: Do you have testicles or a prostate?
    help: Some conditions affect only these organs.
    rate: 0.49
    phrases: [have testicles, have testes, still have a prostate, trans woman, transgender woman, trans female,
        transfeminine, assigned male at birth, amab, mtf, trans girl, transfem, born male]
  gender_hormones:
    kind: history
    name: Gender-affirming hormone therapy
    lay: Gender-affirming hormones
    ask: Do you take gender-affirming hormones?
    help: Such as testosterone, oestrogen or hormone blockers.
    rate: 0.003
    applies: {min_age: 12}
    phrases: [cross sex hormones, masculinising hormones, masculinizing hormones, feminising hormones,
        feminizing hormones, puberty blockers, hormones for transition, gender affirming hormone therapy,
        testosterone for transition, oestrogen for transition, gaht]
  smoker:
    kind: history
    name: Current tobacco smoking
    lay: Smoking
    ask: Do you smoke?
    help: Count cigarettes, cigars, pipes and shisha.
    rate: 0.14
    applies: {min_age: 12}
    phrases: [smoker, i smoke, he smokes, she smokes, they smoke, current smoker, heavy smoker, chain smoker,
        smokes cigarettes, cigarettes a day, cigarettes per day, pack a day, packs per day, pack years, tobacco use,
        smokes daily, smoke a pack, fags a day, ciggies, cigs a day, rollies, smoking history, lifelong smoker,
        ppd smoker, smokes heavily, smokes a pipe, smokes cigars, tobacco abuse, nicotine dependence,
        smoke like a chimney, still smokes, uses tobacco, smokes half a pack, smoke 5 a day, smoke 10 a day,
        smoke 15 a day, smoke 20 a day, smoke 25 a day, smoke 30 a day, smoke 40 a day, has smoked for years, shisha,
        hookah, waterpipe, narghile, tobacco user, cigarette consumer, tabagism, smokes roll ups, roll ups a day,
        rollups, cigarette use, smokes socially, socially smoke, smokes occasionally, want to quit smoking, trying to quit
        smoking, want to stop smoking, trying to stop smoking, help to quit smoking]
  stopped_nicotine:
    kind: history
    name: Recent nicotine cessation
    lay: Just stopped smoking or vaping
    ask: Have you stopped smoking or vaping in the past month?
    help: Cutting down a lot counts too.
    rate: 0.01
    applies: {min_age: 12}
    phrases: [just quit smoking, just quit vaping, recently quit smoking, just gave up smoking, just stopped smoking,
        quit smoking days ago, quit smoking last week, stopped vaping, gave up vaping, nicotine withdrawal,
        craving a cigarette]
  chews_tobacco:
    kind: history
    name: Smokeless tobacco or betel use
    lay: Chewing tobacco or betel nut
    ask: Do you chew tobacco or betel nut?
    help: Paan and gutka count.
    rate: 0.015
    applies: {min_age: 12}
    phrases: [betel, paan, gutka, chewing tobacco, areca nut, smokeless tobacco, dips tobacco, snus, snuff user,
        betel quid, supari]
  ex_smoker:
    kind: history
    name: Former tobacco smoking
    lay: Used to smoke
    ask: Did you smoke in the past?
    help: Say yes if you smoked most days for a year or more.
    rate: 0.23
    applies: {min_age: 16}
    phrases: [ex smoker, former smoker, previous smoker, past smoker, quit smoking, gave up smoking, stopped smoking,
        smoked in the past, gave up cigarettes, quit cigarettes, quit tobacco, packed in smoking, reformed smoker,
        formerly smoked, previously smoked, former tobacco use, gave up the fags, smoked until,
        remote smoking history, used to smoke 10 a day, used to smoke 20 a day, used to smoke 30 a day,
        used to smoke 40 a day, used to smoke a pack a day, used to smoke heavily, does not smoke currently,
        no longer smokes, quit smoking recently, ceased smoking, smoking cessation years ago]
  heavy_alcohol:
    kind: history
    name: Heavy alcohol use
    lay: Drinking a lot of alcohol
    ask: Do you drink a lot of alcohol most weeks?
    help: For example, three or more drinks on most days.
    rate: 0.08
    applies: {min_age: 14}
    phrases: [heavy drinker, heavy drinking, drink heavily, alcoholic, alcoholism, alcohol abuse, alcohol misuse,
        alcohol dependence, alcohol use disorder, drink too much, drinking problem, drink problem, etoh abuse,
        bottle of wine a day, bottle of wine every night, bottle of vodka a day, beers a day, beers daily, pints a day,
        excess alcohol, heavy alcohol, chronic alcohol use, daily drinker, big drinker, problem drinker, six pack a day,
        six pack every night, beers every night, pints every night, whisky every day, vodka every day,
        bottle of whisky a day, fifth of vodka, pint of vodka daily, bottles of wine a night, etoh excess,
        alcohol excess, hazardous drinking, harmful drinking, heavy etoh, boozer, high alcohol intake, lot of alcohol,
        drinks a lot of beer, drinks a lot of wine, drinks alcohol every day, drinks spirits every day,
        chronic alcoholic, alcohol abuser, alcohol addict, excessive alcohol intake, heavy alcohol intake,
        heavy alcohol consumption, drinks alcohol daily, regular alcohol consumer, ethanol abuse, pint of spirits,
        bottle of spirits, spirits daily, pint of vodka, pint of whisky, ethanol dependence, six pack daily,
        chronic ethanol use, bottle of wine daily, long history of drinking, regular alcohol intake,
        significant alcohol intake, drinks vodka daily, abusing alcohol, abuses alcohol]
  recent_binge_drinking:
    kind: history
    name: Recent alcohol binge
    lay: A lot of alcohol in the past two days
    ask: Have you drunk a lot of alcohol in the past two days?
    help: This means about five or more drinks in one go.
    rate: 0.06
    applies: {min_age: 12}
    phrases: [binge drinking, drinking binge, alcohol binge, got drunk, was drunk, very drunk, night of drinking,
        drank a lot last night, drank too much last night, too much to drink, heavy night, hungover, hangover, bender,
        blackout drunk, big night out, boozy night, boozy weekend, drinking all night, drinking all weekend, pub crawl,
        stag do, bachelor party, intoxicated with alcohol, few too many, heavy drinking last night, drinking session,
        intoxication, intoxicated, pints last night, beers last night, drinks last night, shots last night,
        cocktails last night, too much wine, too many beers, too many pints, too many drinks, too many cocktails,
        too many shots, bottle of wine last night, bottles of wine last night, hanging after last night,
        overdid it last night, overdid the wine, on the lash, got hammered, got wasted, got smashed last night,
        was plastered, out drinking last night, hen do, bachelorette party, open bar, bottomless brunch,
        morning after the night before, drinks at a wedding, drinks at a party, pints and feel rough,
        downed a bottle of vodka, drank a bottle of vodka, drank a bottle of whisky, downed a bottle of spirits,
        necked a bottle of vodka, drank a lot at a party, weekend of drinking, night of heavy drinking,
        weekend of heavy drinking, bout of heavy drinking, alcoholic binge]
  stopped_alcohol:
    kind: history
    name: Recent alcohol cessation
    lay: Just stopped heavy drinking
    ask: Have you stopped or cut down heavy drinking in the past week?
    help: This applies if you were drinking a lot every day.
    rate: 0.003
    applies: {min_age: 14}
    phrases: [stopped drinking alcohol, quit drinking, gave up drinking, gave up alcohol, stopped alcohol,
        quit alcohol, alcohol detox, since my last drink, coming off alcohol, withdrawing from alcohol,
        last drink days ago, last drink was yesterday, stopped boozing, off the booze, no alcohol since,
        not had alcohol since, drying out, quit the booze, alcohol cessation, abruptly stopped drinking,
        stopped drinking cold turkey, ran out of alcohol, last drink was two days ago]
  cannabis_use:
    kind: history
    name: Cannabis use
    lay: Using cannabis
    ask: Do you use cannabis?
    help: Count smoking, vaping or eating it.
    rate: 0.07
    applies: {min_age: 12}
    phrases: [cannabis, marijuana, smoke weed, smoke pot, use weed, hashish, thc, edibles, spliff, ganja,
        smoke joints, smoked a joint, smoke dope, bong, weed every day, daily weed, weed gummies, stoner, got stoned,
        pot smoker, dab pen, vape weed, cannabinoid, smoked skunk, smokes skunk, strong skunk]
  stimulant_use:
    kind: history
    name: Stimulant drug use
    lay: Using cocaine or other stimulant drugs
    ask: Have you used cocaine, ecstasy or speed in the past few days?
    help: This is asked only to judge what could be wrong.
    rate: 0.015
    applies: {min_age: 12}
    phrases: [cocaine, crack cocaine, snorted coke, amphetamines, methamphetamine, crystal meth, meth, mdma, ecstasy,
        took speed, mephedrone, did coke, lines of coke, smoked crack, took molly, smoked ice, crack pipe,
        stimulant abuse, snorted speed, pingers, cathinones, coke binge, snorted bath salts, smoked bath salts,
        high on bath salts, captagon]
  injecting_drugs:
    kind: history
    name: Injecting drug use
    lay: Injecting street drugs
    ask: Do you inject street drugs?
    help: Count any time in the past year.
    rate: 0.003
    applies: {min_age: 14}
    phrases: [inject drugs, iv drug use, iv drug user, intravenous drug use, ivdu, pwid, inject heroin, share needles,
        shoot up heroin, ivda, track marks, injection drug use, intravenous heroin, iv heroin, inject meth,
        dirty needles, skin popping, intravenous drug abuse, groin injector, intravenous drug, iv drugs,
        iv drug abuser, intravenous drug addict, injectable drugs abuse, needle sharing, drug addict by injection]
  stopped_drugs:
    kind: history
    name: Recent drug cessation
    lay: Just stopped an addictive drug
    ask: Have you stopped a street drug, strong painkiller or sedative in the past week?
    help: This applies if you were taking it most days.
    rate: 0.003
    applies: {min_age: 14}
    phrases: [stopped using drugs, coming off drugs, stopped heroin, quit heroin, coming off heroin, stopped opioids,
        coming off opioids, stopped benzos, cold turkey, dope sick, drug detox, ran out of methadone,
        missed methadone, stopped fentanyl, stopped oxycodone, last used heroin, ran out of oxy, stopped xanax,
        quit cocaine]
  high_caffeine:
    kind: history
    name: High caffeine intake
    lay: A lot of caffeine
    ask: Do you have a lot of coffee or energy drinks?
    help: This means more than four cups or two cans a day.
    rate: 0.12
    applies: {min_age: 10}
    phrases: [lot of coffee, lots of coffee, too much coffee, too much caffeine, energy drinks, red bull,
        caffeine pills, cups of coffee a day, coffees a day, espressos, monster energy, pre workout, caffeine tablets,
        pots of coffee, excess caffeine, high caffeine intake, loads of coffee, live on coffee, heavy coffee drinker,
        lots of cola, several cups of coffee daily, drinks much coffee]
  restricted_diet:
    kind: history
    name: Restricted diet
    lay: A diet that leaves out many foods
    ask: Does your diet leave out whole groups of food?
    help: Such as all meat, or nearly all fruit and vegetables.
    rate: 0.08
    phrases: [vegan, vegetarian, poor diet, limited diet, malnourished, picky eater, fussy eater, crash diet,
        plant based diet, tea and toast diet, do not eat meat, poor nutrition, restrictive diet, elimination diet,
        keto diet, selective eater, no fruit or vegetables, inadequate diet, undernourished, tea and toast,
        subsists on, nutritionally poor diet, monotonous diet, diet lacking vegetables, diet devoid of,
        inadequate nutrition, poor dietary intake, lacks fruits and vegetables, rarely eats meat, eats little meat]
  low_fibre_diet:
    kind: history
    name: Low-fibre diet
    lay: Eating little fibre
    ask: Do you eat little fruit, vegetables or wholegrain food?
    help: These foods give the fibre that keeps poo soft.
    rate: 0.3
    applies: {min_age: 1}
    phrases: [low fibre, low fiber, low fiber diet, not enough fibre, not enough fiber, junk food diet,
        hardly eat vegetables, lots of fast food, mostly processed food, few vegetables, little roughage,
        do not eat vegetables, do not eat veg, live on takeaways, lack of fibre, lack of fiber, eats mostly fast food,
        low residue diet, diet of processed food]
  low_fluid_intake:
    kind: history
    name: Low fluid intake
    lay: Drinking very little
    ask: Have you been drinking much less than you need?
    help: Think about water and other soft drinks.
    rate: 0.06
    phrases: [not drinking enough, poor fluid intake, hardly drink water, do not drink much water, forget to drink,
        barely drink water, inadequate fluid intake, not enough water, not enough fluids, low water intake,
        drinks little water, inadequate water intake, poor hydration, not drinking sufficient fluids,
        rarely drinks water]
  formula_fed:
    kind: history
    name: Cow's milk formula feeding
    lay: Fed on formula or cow's milk
    ask: Do you have formula or cow's milk?
    help: Any amount counts.
    rate: 0.55
    applies: {max_age: 2}
    phrases: [formula fed, bottle fed, started formula, on formula, formula milk, baby formula, switched to formula,
        aptamil, similac, enfamil, takes formula, formula feeds, weaned to formula, cows milk formula,
        artificial feeding, artificially fed, bottle feeding]
  breastfed_baby:
    kind: history
    name: Exclusive breast milk feeding
    lay: Fed only on breast milk
    ask: Do you have only breast milk?
    help: No formula or solid food is given.
    rate: 0.3
    applies: {max_age: 1}
    phrases: [exclusively breastfed, breastfed baby, he is breastfed, she is breastfed, only breast milk,
        fully breastfed, exclusive breastfeeding, breastfed infant, ebf]
  high_juice_or_milk_intake:
    kind: history
    name: Excess juice or milk intake
    lay: A lot of juice, squash or cow's milk
    ask: Do you drink a lot of juice, squash or cow's milk?
    help: More than about three cups a day.
    rate: 0.12
    applies: {min_age: 1, max_age: 10}
    phrases: [lots of juice, lots of squash, drinks a lot of milk, bottles of milk a day, juice all day,
        excessive cow's milk, excessive juice, pints of milk, mostly drinks milk, diet is mostly milk,
        excessive milk intake]
  missed_meals:
    kind: history
    name: Missed meals
    lay: Missing meals or fasting
    ask: Have you missed meals or been fasting?
    help: Think of the day that this began.
    rate: 0.07
    applies: {min_age: 1}
    phrases: [skipped meals, skipped breakfast, skipped lunch, skipped dinner, missed breakfast, missed lunch,
        missed dinner, been fasting, forgot to eat, ramadan, skip meals, not eaten all day, nothing to eat all day,
        no breakfast, did not have breakfast, did not eat lunch, intermittent fasting, not eaten since yesterday,
        missed a meal, went without food]
  new_sexual_partner:
    kind: history
    name: Recent sexual risk
    lay: A new sexual partner or sex without a condom
    ask: Have you had a new sexual partner in the past three months?
    help: Also say yes if a partner may have an infection.
    rate: 0.08
    applies: {min_age: 14}
    phrases: [new partner, new sexual partner, new boyfriend, new girlfriend, unprotected sex,
        unprotected intercourse, sex without a condom, multiple partners, multiple sexual partners, casual sex,
        one night stand, condom broke, condom split, inconsistent condom use, partner has chlamydia,
        partner has an sti, slept with someone new, sex with someone new, hooked up, hookup, did not use a condom,
        do not use condoms, no condom, condomless, without protection, did not use protection, upsi, several partners,
        sex worker, partner cheated, casual partner, rarely uses condoms, no barrier contraception, unsafe sex,
        tinder date, risky sex, new sexual contact, high risk sexual behavior, extramarital sexual contact,
        recent unprotected sexual activity, several sexual partners, sexual contact with a prostitute,
        new female partner, new male partner, sexual encounter without protection, sex without protection, hiv exposure,
        exposed to hiv, sti exposure, std exposure]
  anal_sex:
    kind: history
    name: Receptive anal intercourse
    lay: Anal sex
    ask: Have you had anal sex in the past few months?
    help: This helps to tell which infections to think of.
    rate: 0.04
    applies: {min_age: 16}
    phrases: [receptive anal sex, anal intercourse, anoreceptive, anal penetration]
  blood_exposure:
    kind: history
    name: Blood-borne virus exposure
    lay: Contact with someone else's blood
    ask: Could someone else's blood have got into your body?
    help: Such as by a used needle, or a transfusion long ago or abroad.
    rate: 0.015
    phrases: [blood transfusion, shared razor, sharps injury, splashed with blood, pricked by used needle,
        received blood products, prison tattoo, unsterile tattoo, transfused in the past]
  previous_sti:
    kind: history
    name: Previous sexually transmitted infection
    lay: A past sexually transmitted infection
    ask: Have you had a sexually transmitted infection before?
    help: Such as chlamydia, gonorrhoea or herpes.
    rate: 0.08
    applies: {min_age: 14}
    phrases: [previous sti, previous std, history of sti, history of std, had chlamydia, history of chlamydia,
        had gonorrhoea, had gonorrhea, history of genital herpes, previous pid,
        history of pelvic inflammatory disease, treated for chlamydia, treated for gonorrhoea, treated for syphilis,
        had syphilis, sti before, std before, past sti, had the clap, prior sexually transmitted infection]
  recent_stress:
    kind: history
    name: Psychosocial stress
    lay: A lot of stress lately
    ask: Have you been under a lot of stress lately?
    help: Such as trouble at work, at school, at home or with money.
    rate: 0.25
    applies: {min_age: 5}
    phrases: [stress, stressed, stressed out, stressful, under pressure at work, lost my job, divorce, break up,
        breakup, money worries, being bullied, lot on my plate, under a lot of pressure, stressors, made redundant,
        laid off, got fired, exams coming up, exam pressure, deadlines, financial problems, marital problems,
        relationship problems, rough patch at work, difficult time at home, being evicted, split up with, in debt,
        exams next week, finals week, big deadline, job interview tomorrow, driving test tomorrow, big presentation,
        moving house, work is manic, marital conflict, upcoming exams, family problems, demanding job,
        pressure at work]
  bereavement:
    kind: history
    name: Bereavement
    lay: The recent death of someone close
    ask: Has someone close to {you|them} died in the past year?
    help: Grief can affect both mind and body.
    rate: 0.06
    applies: {min_age: 3}
    phrases: [bereaved, grieving, grief, death in the family, lost my wife, lost my husband, wife died, husband died,
        partner died, recently widowed, mourning, wife passed away, husband passed away, mum just died, dad just died,
        mother recently died, father recently died, death of spouse, death of husband, death of wife,
        lost a loved one, best friend died, son died, daughter died]
  traumatic_event:
    kind: history
    name: Psychological trauma
    lay: A very frightening event in the past
    ask: Have you been through a very frightening or harmful event?
    help: Such as violence, a bad crash or war. You need not say what it was.
    rate: 0.1
    applies: {min_age: 3}
    phrases: [traumatic event, traumatic experience, traumatised, traumatized, combat veteran, childhood trauma,
        emotional trauma, served in iraq, combat deployment, war zone, witnessed a death, abused as a child,
        held at gunpoint, survived a fire, near death experience, psychological trauma, was tortured,
        survived an explosion, returned from military deployment, war veteran, survived an earthquake]
  recent_surgery:
    kind: history
    name: Recent surgery
    lay: An operation in the past six weeks
    ask: Have you had an operation in the past six weeks?
    help: Count keyhole and day surgery.
    rate: 0.015
    phrases: [recent operation, just had surgery, just had an operation, recently had surgery, after surgery,
        after my operation, since my operation, since surgery, post op, postop, postoperative, post operative,
        surgery last week, operation last week, surgery two weeks ago, operation two weeks ago, surgery 2 weeks ago,
        operation 2 weeks ago, surgery three weeks ago, surgery last month, recovering from surgery, postoperatively,
        post surgery, days after operation, just been operated, fresh from surgery, went under the knife,
        after the op, recent op, op last week, recent procedure under anaesthetic, postsurgical,
        days after tonsils out, after having tonsils out, days on from my section]
  recent_eye_procedure:
    kind: history
    name: Recent intraocular procedure
    lay: A recent eye operation or injection
    ask: Have you had an eye operation or injection in the past six weeks?
    help: Cataract surgery counts.
    rate: 0.003
    phrases: [cataract surgery, eye injection, eye surgery, intravitreal injection, cataract operation,
        cataract removed, cataract done, lasik, laser eye, vitrectomy, phacoemulsification, trabeculectomy,
        corneal graft, lens implant]
  previous_neck_surgery:
    kind: history
    name: Previous thyroid or neck surgery
    asked_from: 12
    lay: A past thyroid or neck operation
    ask: Have you had an operation on your thyroid or neck?
    help: At any time in your life.
    rate: 0.008
    phrases: [parathyroidectomy, thyroid surgery, thyroid removed, neck dissection, thyroid taken out,
        hemithyroidectomy, parathyroid surgery, goitre removed, thyroidectomy, total thyroidectomy, goitre operation,
        goitre surgery, thyroid operation, subtotal thyroidectomy]
  lymph_nodes_removed:
    kind: history
    name: Previous lymph node clearance
    lay: Lymph glands removed
    ask: Have you had lymph glands removed?
    help: This is often done in the armpit or groin, for cancer.
    rate: 0.006
    applies: {min_age: 12}
    phrases: [lymph nodes removed, axillary clearance, lymph node dissection, axillary dissection, lymphadenectomy,
        glands taken out, sentinel node biopsy, node clearance]
  recent_hospital_stay:
    kind: history
    name: Recent hospital admission
    lay: A hospital stay in the past three months
    ask: Have you stayed in hospital in the past three months?
    help: Count one night or more.
    rate: 0.03
    phrases: [recently in hospital, recently hospitalised, recently hospitalized, recent hospitalisation,
        recent hospitalization, discharged from hospital, just out of hospital, home from hospital, recent admission,
        recently discharged, hospital stay, came out of hospital, got out of hospital, in hospital last week,
        in hospital last month, recent inpatient, admitted last week, admitted last month, since leaving hospital,
        recent icu stay, currently an inpatient, following discharge, currently hospitalized]
  recent_dental_work:
    kind: history
    name: Recent dental procedure
    lay: Dental work in the past month
    ask: Have you had dental work in the past month?
    help: Such as a filling, or a tooth taken out.
    rate: 0.04
    applies: {min_age: 3}
    phrases: [dental work, dental procedure, dental extraction, tooth taken out, tooth removed, wisdom tooth out,
        root canal, dental surgery, new filling, new crown, teeth cleaned, dental cleaning, scale and polish,
        dental implant, dental treatment, after the dentist, oral surgery, gum surgery]
    details:
      tooth_taken_out:
        name: Recent dental extraction
        lay: A tooth taken out in the past week
        ask: Did you have a tooth taken out in the past week?
        help: Wisdom teeth count.
        rate: 0.2
        phrases: [tooth extraction, tooth pulled, wisdom teeth removed, tooth extracted, extraction site,
            extraction socket, wisdom teeth out]
        cues: [extraction, pulled, extracted, yanked]
  recent_spinal_procedure:
    kind: history
    name: Recent spinal procedure
    lay: A recent needle or operation in the spine
    ask: Have you had a needle or operation in your spine in the past month?
    help: Such as an epidural or a lumbar puncture.
    rate: 0.002
    phrases: [epidural, lumbar puncture, spinal tap, spinal anaesthetic, spinal anesthesia, spinal injection,
        recent back surgery, recent spinal surgery, spinal block, facet injection, recent laminectomy,
        recent discectomy, recent spinal fusion, myelogram, injection in my back, intrathecal injection]
  immobility:
    kind: history
    name: Recent immobility
    lay: Being stuck in bed or in a cast
    ask: Have you been mostly in bed, or had a leg in a cast, lately?
    help: Count three days or more in the past month.
    rate: 0.02
    applies: {min_age: 10}
    phrases: [bedridden, bed bound, bedbound, bed rest, immobile, immobilised, immobilized, leg in a cast,
        leg in plaster, plaster cast, confined to bed, off my feet for weeks, chair bound, wheelchair bound,
        prolonged immobilisation, reduced mobility, immobility, moon boot, walking boot, leg in a brace,
        in bed for weeks, nonambulatory, below knee cast, out of a boot, out of plaster, out of a cast, cast came off,
        cast removed, aircast boot, in a boot for, on crutches for weeks, been lying in bed for days]
  long_journey:
    kind: history
    name: Recent prolonged travel
    lay: A journey of over four hours
    ask: Have you sat through a journey of over four hours in the past month?
    help: Count plane, car, coach or train.
    rate: 0.06
    applies: {min_age: 10}
    phrases: [long journey, long flight, long haul flight, long haul, long drive, long car ride, long car journey,
        long bus ride, long coach trip, long plane ride, hour flight, hour drive, road trip, transatlantic flight,
        driving for hours, hour car ride, hour bus ride, sat in a car for hours, h flight, hr flight,
        overnight flight, hours on a plane, hours on a bus, hours on a coach, hour train journey, hour car journey,
        hour car trip, hour plane ride, cross country drive, cross country flight, drove all day, drove for hours,
        flew from australia, intercontinental flight, long distance travel, long train journey, prolonged travel,
        long car trip, long distance driver, hour airplane ride, hour airplane flight, hour airplane trip,
        hour trip by plane, hours by plane, hours by car, hours by bus, long air travel, prolonged flight,
        long airplane ride, prolonged car ride, travelled a long distance, sitting in a car for days,
        driving in a car for hours, in a car for days, drove cross country, hours in the car, long bus trip]
  recent_travel:
    kind: history
    name: Recent foreign travel
    lay: Recent travel abroad
    ask: Have you been abroad in the past three months?
    help: Also count a trip to the tropics in the past year.
    rate: 0.07
    phrases: [recent travel, travelled abroad, traveled abroad, been abroad, back from abroad, foreign travel,
        overseas travel, international travel, holiday abroad, trip abroad, returned from overseas, backpacking,
        returning traveller, returning traveler, trip to mexico, back from mexico, returned from mexico,
        back from egypt, back from morocco, back from turkey, back from the caribbean, travel to overseas,
        was overseas, out of the country, travelled internationally, gap year, on a cruise, mission trip,
        recent immigrant, recently immigrated, recently emigrated, went abroad, while abroad, on holiday in turkey,
        vacation in cancun, trip to europe, business trip overseas, peace corps]
    details:
      malaria_area_travel:
        name: Travel to a malaria-endemic area
        lay: Travel to a place with malaria
        ask: Have you been to a place with malaria in the past year?
        help: This includes much of Africa, South and South-East Asia, and Central and South America.
        rate: 0.15
        phrases: [malaria area, malaria zone, malarial region, the tropics, tropical country, sub saharan africa,
            west africa, east africa, central africa, southeast asia, south east asia, safari, malaria tablets,
            malaria prophylaxis, antimalarials, malarone, mefloquine, lariam, back from africa, returned from africa,
            trip to africa, travel to africa, visited africa, back from nigeria, returned from nigeria,
            trip to nigeria, travel to nigeria, visited nigeria, back from ghana, returned from ghana, trip to ghana,
            travel to ghana, visited ghana, back from kenya, returned from kenya, trip to kenya, travel to kenya,
            visited kenya, back from uganda, returned from uganda, trip to uganda, travel to uganda, visited uganda,
            back from tanzania, returned from tanzania, trip to tanzania, travel to tanzania, visited tanzania,
            back from gambia, returned from gambia, trip to gambia, travel to gambia, visited gambia,
            back from cameroon, returned from cameroon, trip to cameroon, travel to cameroon, visited cameroon,
            back from malawi, returned from malawi, trip to malawi, travel to malawi, visited malawi,
            back from zambia, returned from zambia, trip to zambia, travel to zambia, visited zambia,
            back from mozambique, returned from mozambique, trip to mozambique, travel to mozambique,
            visited mozambique, back from congo, returned from congo, trip to congo, travel to congo, visited congo,
            back from sudan, returned from sudan, trip to sudan, travel to sudan, visited sudan, back from ethiopia,
            returned from ethiopia, trip to ethiopia, travel to ethiopia, visited ethiopia, back from india,
            returned from india, trip to india, travel to india, visited india, back from pakistan,
            returned from pakistan, trip to pakistan, travel to pakistan, visited pakistan, back from bangladesh,
            returned from bangladesh, trip to bangladesh, travel to bangladesh, visited bangladesh,
            back from thailand, returned from thailand, trip to thailand, travel to thailand, visited thailand,
            back from cambodia, returned from cambodia, trip to cambodia, travel to cambodia, visited cambodia,
            back from indonesia, returned from indonesia, trip to indonesia, travel to indonesia, visited indonesia,
            back from brazil, returned from brazil, trip to brazil, travel to brazil, visited brazil, back from peru,
            returned from peru, trip to peru, travel to peru, visited peru, back from haiti, returned from haiti,
            trip to haiti, travel to haiti, visited haiti, back from sierra leone, returned from sierra leone,
            trip to sierra leone, travel to sierra leone, visited sierra leone, back from papua new guinea,
            returned from papua new guinea, trip to papua new guinea, travel to papua new guinea,
            visited papua new guinea, travel to tropics, lives in tropics, was in tropics, been to tropics,
            malaria endemic, flew back from tropics, arrived from tropics, moved from tropics, worked in tropics,
            volunteering in tropics, home from tropics, visited tropics, went to tropics, family in tropics,
            backpacking in tropics, jungle trek, amazon rainforest, relatives in tropics, back from tropics]
        cues: [malarious]
  high_altitude:
    kind: history
    name: Recent ascent to altitude
    lay: Being high up in the mountains
    ask: Have you gone high into the mountains in the past few days?
    help: This means above about 2,500 metres, or 8,000 feet.
    rate: 0.002
    phrases: [high altitude, mountaineering, mountain climbing, kilimanjaro, everest base camp, cusco, at altitude,
        above sea level, rapid ascent, himalayas, andes, machu picchu, la paz, base camp, mountain trek,
        climbing a mountain, ascended to 4000 meters]
  recent_dive:
    kind: history
    name: Recent compressed-gas dive
    lay: Scuba diving in the past two days
    ask: Have you been scuba diving in the past two days?
    help: Count any dive on which you breathed from a tank.
    rate: 0.001
    applies: {min_age: 8}
    phrases: [scuba, scuba diving, scuba dive, deep sea diving, after a deep dive, after diving, surfaced too fast,
        missed decompression stop, wreck dive, after surfacing, dive trip, commercial diver, diving yesterday,
        came up from a dive, surfaced from a dive]
  recent_flight:
    kind: history
    name: Recent air travel
    lay: A flight in the past few days
    ask: Have you been on a plane in the past few days?
    help: Changes in air pressure can affect the ears and sinuses.
    rate: 0.03
    phrases: [recent flight, after flying, on a plane, plane landed, flew back, flew home, air travel, airplane,
        aeroplane, got off a plane, during the flight, during takeoff, flew in yesterday, since the flight,
        just flown, after the plane, since flying, travelled by plane, plane trip]
  time_zone_or_shift_change:
    kind: history
    name: Circadian disruption
    asked_from: 12
    lay: Night shifts or a change of time zone
    ask: Do you work nights, or have you just crossed time zones?
    help: Your sleep is at odds with your body clock.
    rate: 0.05
    phrases: [night shifts, shift work, crossed time zones, time difference, work nights, rotating shifts,
        graveyard shift, jet lag, jetlagged, changing shifts, swing shifts, red eye flight, jet lagged, jetlag]
  sick_contact:
    kind: history
    name: Contact with an ill person
    lay: Being near someone with a similar illness
    ask: Has anyone close to {you|them} had a similar illness?
    help: Think of home, work or school in the past three weeks.
    rate: 0.15
    phrases: [sick contacts, ill contacts, going around, going round, same symptoms, similar symptoms,
        similar illness, others are sick, family are ill, everyone at home is sick, caught it from, outbreak,
        exposed to chickenpox, exposed to measles, exposed to flu, exposed to strep, contact with sick,
        contact with ill, ill people contact, sick people, sick coworkers, sick colleagues, unwell contacts,
        sick individuals, husband has the same, wife has the same, partner has the same, kids have the same,
        son has the same, daughter has the same, roommate has the same, friends have the same,
        sister has the same thing, brother has the same thing, same bug, doing the rounds, whole house is sick,
        others got sick, came down with it too, similarly affected, similar complaints, classmates are sick,
        household contacts, contact with sick people, contact with ill person, contact with a patient,
        similar illness in the family, similar condition in household, similar cases at school,
        exposure to a person with, friend had similar symptoms, others at daycare are sick,
        family members have the same complaint, contact with a similar case, others who ate are also ill]
    details:
      covid_contact:
        name: COVID-19 contact
        lay: Being near someone with COVID-19
        ask: Have you been near someone with COVID-19?
        help: Think of the past two weeks.
        rate: 0.08
        phrases: [covid contact, covid exposure, exposed to covid, contact with covid, someone with covid,
            exposed to coronavirus, partner has covid, wife has covid, husband has covid, coworker has covid,
            colleague has covid, covid in the house, covid going around, covid outbreak,
            friend tested positive for covid, turned out to be covid positive, contact with covid positive,
            covid positive contact, contact with confirmed covid case, contact with a covid patient,
            colleague tested positive for covid, family member tested positive for covid,
            exposure to confirmed case of covid]
      tb_contact:
        name: Tuberculosis contact
        lay: Being near someone with TB
        ask: Have you spent a lot of time with someone who has TB?
        help: TB is tuberculosis. Contact years ago counts too.
        rate: 0.01
        phrases: [tb contact, tb exposure, exposed to tb, exposed to tuberculosis, contact with tb, someone with tb,
            someone with tuberculosis, lived with someone with tb, household tb, tuberculosis contact,
            tuberculosis exposure, relative has tb, roommate has tb, father has tb, contact with tuberculosis patient,
            contact with a tb case, lives with someone with tuberculosis, exposure to open tb,
            household member with tuberculosis, cellmate with tuberculosis]
  household_itching:
    kind: history
    name: Itching in close contacts
    lay: Others at home are itching
    ask: Is anyone else at home itching too?
    help: Count a partner or close friend.
    rate: 0.015
    phrases: [family itching, partner is itchy too, partner is itching too, everyone is itching, whole family is itchy,
        others are itchy, scabies contact, exposed to scabies, scratching too, itching too, itchy too,
        household members itch, similar itching, same itch, partner is also scratching, family also scratching,
        contacts have pruritus, siblings also scratching, similar itching in the family,
        family members are also itching, children are also itching, roommate also itches, husband is also itching,
        wife is also itching, girlfriend is scratching, partner is scratching, family members are scratching,
        roommate is itching, siblings are itching]
  household_same_headache:
    kind: history
    name: Shared symptoms in one building
    lay: Others in the building have headaches too
    ask: Do others in the same building also have headaches or feel dizzy?
    help: This can be a sign of fumes from a heater or boiler.
    rate: 0.004
    phrases: [everyone has a headache, we all have headaches, we both have headaches, whole family has headaches,
        everyone in the house has headaches, others have headaches too, everyone in the flat has a headache,
        everyone at home has a headache, wife has a headache too, husband has a headache too, kids have headaches too,
        partner has a headache too, all woke with headaches, family members have headaches, housemates have headaches,
        roommates have headaches]
  recent_cold:
    kind: history
    name: Recent upper respiratory infection
    lay: A cold or flu in the past few weeks
    ask: Have you had a cold or flu in the past few weeks?
    help: This means before the present problem began.
    rate: 0.15
    phrases: [recent cold, after a cold, following a cold, getting over a cold, cold last week, cold two weeks ago,
        cold a week ago, recently had a cold, started as a cold, started with a cold, recent flu, after the flu,
        flu last week, recent uri, recent urti, recent viral illness, recent viral infection, after a virus,
        preceding viral illness, after covid, recovering from a cold, after a head cold, after a chest infection,
        post viral, postviral, viral prodrome, antecedent viral illness, preceding uri,
        preceding upper respiratory infection, tail end of a cold, got over the flu, recovering from flu,
        cold cleared up, sniffles last week, coryzal illness, catarrhal illness, viral syndrome, preceded by a cold]
  recent_covid:
    kind: history
    name: Preceding COVID-19
    lay: COVID in the months before this began
    ask: Did this start after you had COVID?
    help: The illness may have been months ago.
    rate: 0.03
    phrases: [since having covid, since covid, post covid, caught covid months ago, recovered from covid,
        never recovered from covid, covid infection months ago]
  previous_shingles:
    kind: history
    name: Previous herpes zoster
    lay: Shingles in the same area before
    ask: Have you had shingles in the same area?
    help: The rash has since healed.
    rate: 0.01
    phrases: [had shingles, after shingles, since shingles, previous zoster, history of shingles, shingles healed,
        shingles cleared, where the shingles was, prior herpes zoster, shingles months ago]
  cold_sore_history:
    kind: history
    name: Previous herpes simplex
    lay: Past cold sores or herpes
    ask: Do you ever get cold sores or herpes?
    help: Close contact with someone who has a cold sore counts too.
    rate: 0.2
    phrases: [history of cold sores, get cold sores, history of herpes, prone to cold sores, recurrent cold sores,
        previous cold sores, recurrent herpes labialis, history of hsv, get fever blisters]
  past_head_injury:
    kind: history
    name: Head injury in recent months
    lay: A blow to the head in the past three months
    ask: Did you hit your head days or weeks before this began?
    help: Even a small bump counts. Think of the past three months.
    rate: 0.01
    phrases: [hit head weeks ago, recent concussion, hit head last month, since the concussion, banged head weeks ago,
        bumped head weeks ago, head injury weeks ago, head injury last month, knock to head weeks ago,
        concussion weeks ago, concussed last month, head trauma weeks ago, hit head months ago]
  previous_joint_injury:
    kind: history
    name: Old limb or joint injury
    lay: An old injury to the same limb or joint
    ask: Have you hurt the same limb or joint in the past?
    help: Such as a break, a bad sprain or an operation.
    rate: 0.08
    phrases: [old injury, previous dislocation, old fracture, injured it years ago, old sports injury,
        old football injury, broke it years ago, sprained it before, dislocated it before, previous acl,
        acl reconstruction, previous meniscectomy, previous sprains, prior knee injury, old knee injury]
  neck_manipulation:
    kind: history
    name: Recent neck manipulation
    lay: The neck was cracked or jerked lately
    ask: Was your neck cracked, jerked or bent far back lately?
    help: Such as by a chiropractor or on a fairground ride.
    rate: 0.004
    phrases: [chiropractor, neck adjustment, roller coaster, chiropractic, neck manipulation, neck cracked by,
        cervical manipulation, rollercoaster, spinal adjustment, osteopath cracked neck, saw an osteopath,
        after the osteopath]
  recent_sore_throat:
    kind: history
    name: Recent pharyngitis
    lay: A throat infection in the past few weeks
    ask: Have you had a throat infection in the past few weeks?
    help: This means one that came before the present problem.
    rate: 0.05
    phrases: [recent sore throat, recent throat infection, recent strep, recent tonsillitis, after strep throat,
        after a sore throat, sore throat two weeks ago, sore throat 2 weeks ago, sore throat three weeks ago,
        strep throat last month, preceding pharyngitis, antecedent pharyngitis, recent streptococcal infection,
        strep a few weeks ago, after tonsillitis, got over strep, post streptococcal]
  recent_gastroenteritis:
    kind: history
    name: Recent gastroenteritis
    lay: A stomach bug in the past few weeks
    ask: Have you had a stomach bug in the past few weeks?
    help: This means diarrhoea or vomiting that came before the present problem.
    rate: 0.03
    phrases: [recent stomach bug, recent tummy bug, after a stomach bug, stomach bug last week,
        stomach bug two weeks ago, after food poisoning, recent food poisoning, recent diarrhoeal illness,
        recent diarrheal illness, after stomach flu, after a tummy bug, since a stomach bug, after gastro,
        recent gastro, got over a stomach bug, preceding diarrhoea, recent campylobacter, after norovirus,
        recent gi illness]
  suspect_food:
    kind: history
    name: Suspect food exposure
    lay: Food that may have been bad
    ask: Did you eat anything that may have been off or badly cooked?
    help: Think of the past three days, and whether others who ate it are ill.
    rate: 0.04
    phrases: [bad food, spoiled food, dodgy food, dodgy takeaway, dodgy curry, something i ate, ate something bad,
        out of date food, expired food, food left out, leftovers, reheated rice, street food, buffet, picnic,
        potato salad, raw oysters, raw shellfish, home canned food, ate at a restaurant, takeaway, barbecue, cookout,
        dodgy kebab, dodgy burger, dodgy chicken, dodgy prawns, dodgy meal, dodgy sushi, bad sushi, bad oysters,
        bad chicken, tasted off, food smelled off, food truck, potluck, ate the same food, ate the same meal, takeout,
        salad bar, egg salad, left unrefrigerated, contaminated food, questionable food, gas station sushi,
        day old rice, wedding reception food, think i have food poisoning, thinks she has food poisoning,
        thinks he has food poisoning, ate from a street vendor, ate at a wedding, ate outside food,
        fast food meal yesterday, eat from the street, ate from the street, ate mouldy food, ate mouldy bread, ate expired
        food, ate out of date food]
    details:
      undercooked_meat_or_eggs:
        name: Undercooked meat or egg exposure
        lay: Undercooked meat or eggs
        ask: Did you eat raw or undercooked meat or eggs?
        help: Such as pink chicken or burgers, in the past week.
        rate: 0.3
        phrases: [undercooked, undercooked chicken, undercooked meat, undercooked burger, undercooked hamburger,
            undercooked beef, undercooked pork, undercooked eggs, raw chicken, raw eggs, raw meat, pink chicken,
            rare burger, underdone chicken, chicken was pink, not cooked through, not cooked properly, runny eggs,
            raw cookie dough, steak tartare, raw pork, raw mince, half cooked, rare meat, homemade mayonnaise,
            rare hamburger, barbecue chicken, poorly cooked poultry]
  fish_or_shellfish_eaten:
    kind: history
    name: Recent seafood meal
    lay: Fish or shellfish just before it began
    ask: Did you eat fish or shellfish in the hours before this began?
    help: Such as tuna, mackerel or oysters.
    rate: 0.03
    phrases: [ate tuna, ate fish, ate mackerel, ate seafood, ate oysters, ate mussels, ate clams, ate sushi,
        ate salmon, ate crab, ate lobster, reef fish, barracuda, mahi mahi, tuna steak, seafood dinner, ate grouper]
  unpasteurised_dairy:
    kind: history
    name: Unpasteurised dairy intake
    lay: Raw milk or soft cheese
    ask: Have you had raw milk or soft, ripened cheese lately?
    help: Raw milk has not been heated to kill germs. Think of the past two months.
    rate: 0.02
    phrases: [raw milk, unpasteurised milk, unpasteurized milk, unpasteurised cheese, unpasteurized cheese,
        soft cheese, unpasteurised dairy, unpasteurized dairy, queso fresco, brie, camembert,
        milk straight from the farm, raw goat milk, unboiled milk, homemade cheese, milk from the farm]
  home_preserved_food:
    kind: history
    name: Home-canned food intake
    lay: Food canned or bottled at home
    ask: Have you eaten food canned or bottled at home this week?
    help: Food from a bulging tin counts, and so does honey for a baby.
    rate: 0.005
    phrases: [home canned, home bottled, bulging can, home fermented, home preserved, homemade preserves,
        home pickled, home cured, home jarred]
  broad_beans_eaten:
    kind: history
    name: Fava bean intake
    lay: Broad beans in the past few days
    ask: Have you eaten broad beans in the past few days?
    help: They are also called fava beans.
    rate: 0.01
    phrases: [fava beans, broad beans, fava, faba beans, ful medames]
  untreated_water:
    kind: history
    name: Untreated water exposure
    lay: Drinking untreated water
    ask: Have you swallowed water from a stream, lake or well?
    help: Count flood water, and tap water where it is not safe.
    rate: 0.015
    phrases: [untreated water, stream water, well water, river water, lake water, drank from a stream,
        contaminated water, dirty water, unfiltered water, flood water, drank from a river, drank from a lake,
        drank from a creek, creek water, unboiled water, unpurified water, borehole water, drank local tap water,
        swallowed pond water, unsafe water, water from streams, bottles from streams, unsafe drinking water,
        drank tap water abroad]
  allergen_exposure:
    kind: history
    name: Recent allergen exposure
    lay: Contact with a possible allergy trigger
    ask: Did this start soon after a food, medicine or sting you may be allergic to?
    help: A reaction usually starts within two hours.
    rate: 0.015
    phrases: [ate peanuts, ate nuts, ate shellfish, ate shrimp, ate prawns, ate peanut butter, after eating nuts,
        after eating seafood, contained nuts, ate something i'm allergic to, exposed to latex, exposed to an allergen,
        ate cashews, ate walnuts, ate almonds, ate sesame, ate kiwi, ate satay, had peanuts in it, traces of nuts,
        first time eating egg, accidental ingestion of peanut, known allergen, contrast dye, after eating peanuts,
        peanut sauce, bite of a brownie, had nuts in it, contained peanuts, after eating strawberries,
        after eating eggs, after a penicillin injection, contained shrimp]
  new_skin_product:
    kind: history
    name: New skin contactant
    lay: Something new on the skin
    ask: Has anything new touched the skin there?
    help: Such as a soap, cream, hair dye, jewellery or plant.
    rate: 0.06
    phrases: [new soap, new detergent, new laundry detergent, new washing powder, new cream, new lotion, new shampoo,
        new makeup, new cosmetics, new perfume, new deodorant, new jewellery, new jewelry, hair dye, nickel,
        latex gloves, new face cream, new moisturiser, new moisturizer, new sunscreen, new body wash, new shower gel,
        new fabric softener, changed detergent, switched detergent, changed washing powder, changed soap,
        new aftershave, new necklace, new earrings, new bracelet, new wipes, new skincare, new foundation, henna,
        dyed my hair, acrylic nails, new serum, new gloves, cheap earrings, cheap jewellery, new watch, watch strap,
        new plasters, belt buckle, new cleaning product, changed her laundry detergent, switched soap,
        nickel earrings, cleaning chemicals]
  outdoor_exposure:
    kind: history
    name: Outdoor exposure
    lay: Time in woods or long grass
    ask: Have you been in woods, long grass or the countryside lately?
    help: Think of the past month.
    rate: 0.15
    phrases: [hiking, camping, in the woods, wooded area, woodland, forest, long grass, tall grass, gardening,
        yard work, hunting, tick area, summer camp, bushwalking, bushwalk, trekking, trail running, campsite,
        tick infested, bracken, moorland, undergrowth, deer country, forestry]
  mosquito_exposure:
    kind: history
    name: Tropical biting insect exposure
    lay: Mosquito or sandfly bites in a hot country
    ask: Were you bitten by mosquitoes or sandflies in a hot country?
    help: Think of the past few months.
    rate: 0.008
    phrases: [sandfly bites, sand fly bites, bitten by mosquitoes abroad, tropical mosquitoes,
        mosquito bites on holiday, mozzie bites abroad, no mosquito net, no bed net, sandflies, tsetse,
        bitten by mosquitoes on multiple occasions, multiple mosquito bites, many mosquito bites,
        exposure to mosquitoes, frequent mosquito bites, no malaria prophylaxis, did not take malaria prophylaxis,
        did not use a bed net, many mosquitoes]
  fresh_water_exposure:
    kind: history
    name: Freshwater or floodwater contact
    lay: Being in a lake, river or flood water
    ask: Have you been in a lake, river or flood water lately?
    help: Wading counts. Think of the past two months.
    rate: 0.015
    phrases: [swam in a lake, swam in a river, floodwater, freshwater swimming, kayaking, wild swimming,
        open water swimming, canoeing, rafting, waded in a river, fell in a canal, swam in a pond, lake malawi,
        paddy fields, wading through floods, sewage worker, paddy field, rice farmer, works in rice fields,
        canal water, waded in flood water, swimming in a river]
  barefoot_exposure:
    kind: history
    name: Barefoot soil or sand contact
    lay: Bare skin on sand or soil in a hot country
    ask: Have you walked barefoot on sand or soil in a hot country?
    help: Lying on the sand counts too.
    rate: 0.008
    phrases: [walked barefoot, barefoot on beach, goes barefoot, barefoot in sand, barefoot on soil, lay on the sand]
  water_mist_exposure:
    kind: history
    name: Water aerosol exposure
    lay: A hot tub, spa or hotel stay lately
    ask: Have you used a hot tub or stayed in a hotel in the past two weeks?
    help: Mist from water systems can carry germs.
    rate: 0.04
    phrases: [hot tub, jacuzzi, spa pool, cooling tower, stayed in a hotel, whirlpool, hotel air conditioning,
        cruise ship, spa day, decorative fountain, stagnant shower, hotel conference]
  mould_exposure:
    kind: history
    name: Mould or organic dust exposure
    lay: Breathing in mould or hay dust
    ask: Are you often around mould, damp hay or compost?
    help: At home or at work.
    rate: 0.04
    phrases: [mouldy hay, moldy hay, black mould, black mold, damp house, mouldy house, moldy basement,
        mould on walls, mold exposure, mould exposure, mildew, grain dust, damp flat, water damaged building]
  bed_bug_signs:
    kind: history
    name: Evidence of bed infestation
    lay: Bugs or small blood spots in the bed
    ask: Have you seen bugs or small dark spots in your bed?
    help: Look along the seams of the mattress.
    rate: 0.003
    phrases: [bugs in bed, bugs in mattress, blood spots on sheets, bedbugs, bed bugs, specks on mattress,
        insects in mattress, black dots on mattress, blood specks on sheets]
  animal_contact:
    kind: history
    name: Animal contact
    lay: Close contact with animals
    ask: Have you been in close contact with animals lately?
    help: Count pets, birds and farm animals.
    rate: 0.35
    phrases: [contact with animals, new puppy, new kitten, new pet, have a cat, have a dog, pet reptile, pet turtle,
        pet snake, pet lizard, pet rabbit, pet hamster, guinea pig, stray dog, stray cat, works with animals,
        veterinarian, animal shelter, zookeeper, bearded dragon, owns cats, animal exposure, pets at home, owns a pet,
        keeps cats, plays with stray animals]
    details:
      cat_scratch:
        name: Cat scratch
        lay: Scratched by a cat
        ask: Has a cat scratched {you|them} in the past two months?
        help: Kittens count too.
        rate: 0.05
        phrases: [scratched by a kitten, kitten scratch, cat scratched me, cat clawed, clawed by a cat, kitten clawed,
            scratches from kitten]
      bird_contact:
        name: Bird contact
        lay: Close contact with birds
        ask: Have you been close to birds or their droppings?
        help: Such as parrots, pigeons or hens.
        rate: 0.04
        phrases: [parrot, pigeons, budgie, parakeet, bird droppings, keep birds, keep chickens, poultry farm,
            cockatiel, cockatoo, pigeon fancier, aviary, pet birds, chicken coop, backyard chickens, macaw, lovebirds,
            poultry worker, pigeon loft, raises chickens, explored a bat cave]
      farm_animal_contact:
        name: Livestock contact
        lay: Contact with farm animals
        ask: Have you been close to farm animals?
        help: Count a visit to a farm or petting zoo.
        rate: 0.05
        phrases: [farm animals, livestock, cattle, sheep, goats, lambing, farmer, farm worker, petting zoo,
            petting farm, abattoir, slaughterhouse, dairy farm, pig farm, lives on a farm, works on a farm, rancher,
            farmhand, calving season, milking cows, shepherd, stockman, visited a farm, animal hides]
      rodent_contact:
        name: Rodent exposure
        lay: Contact with rats or mice
        ask: Have you been near rats, mice or their droppings?
        help: Such as in a shed, a drain or a farm.
        rate: 0.03
        phrases: [rats, mouse droppings, rat urine, rodents, rat droppings, mice infestation, mice in the house,
            sewer worker, rodent droppings, mouse nest]
        cues: [mice, rat, mouse, rodent]
      cat_litter_contact:
        name: Cat faeces exposure
        lay: Handling cat litter
        ask: Do you handle cat litter or soil that cats use?
        help: Think of the past month.
        rate: 0.15
        phrases: [cat litter, litter tray, litter box, kitty litter, cat faeces, cat poo]
        cues: [litter]
  swimming:
    kind: history
    name: Recent swimming
    lay: Swimming lately
    ask: Have you been swimming in the past two weeks?
    help: Count hot tubs too.
    rate: 0.1
    phrases: [swimming, swam, swimmer, swimming pool, surfing, snorkelling, snorkeling, water park, go to the pool,
        at the pool, in the pool, swim lessons, swim team, public pool, water polo, paddling pool, surfer]
  sun_exposure:
    kind: history
    name: Heavy sun exposure
    lay: A lot of time in the sun
    ask: Have you spent a lot of time in strong sun, or on sunbeds?
    help: Count both recent days and many years outdoors.
    rate: 0.15
    phrases: [sun exposure, in the sun, sunbathing, sunbed, tanning bed, tanning salon, day at the beach,
        work outdoors, outdoor worker, sunbaking, lying on the beach, forgot sunscreen, no sunscreen,
        without sunblock, no sun cream, outside all day, working on my tan, solarium, worked under the sun]
  little_sunlight:
    kind: history
    name: Minimal sun exposure
    lay: Very little sun on the skin
    ask: Does your skin get very little sun?
    help: You stay indoors, or cover up when outside.
    rate: 0.1
    phrases: [rarely go outside, lack of sunlight, always indoors, housebound with no sun, never see the sun,
        limited sun exposure, little sun exposure, hardly go outdoors, fully covered clothing, stays indoors,
        wears a veil, minimal sunlight]
  uv_eye_exposure:
    kind: history
    name: Ocular ultraviolet exposure
    lay: Welding, a sunbed or bright snow without goggles
    ask: Were your eyes exposed to welding, a sunbed or bright snow?
    help: Think of the past day, with no goggles on.
    rate: 0.002
    phrases: [welding, welder flash, arc flash, snow glare, welder, arc weld, skiing without goggles, uv lamp,
        no welding mask, germicidal lamp, sunbed without goggles]
  sun_damage_history:
    kind: history
    name: Cumulative ultraviolet damage
    lay: Years of strong sun or many sunburns
    ask: Have you had years of strong sun, or many sunburns?
    help: Outdoor work and regular sunbed use count.
    rate: 0.15
    applies: {min_age: 12}
    phrases: [worked outdoors for years, sun damaged skin, many sunburns, regular sunbed use, blistering sunburns,
        lifetime of sun, chronic sun exposure, photodamage, photodamaged, actinic damage, sun worshipper,
        sunburnt a lot as a child, roofer, lifeguard, history of sunburns]
  fair_skin:
    kind: history
    name: Fair skin phototype
    lay: Fair skin that burns easily
    ask: Do you have fair skin that burns easily?
    help: It often comes with freckles or red hair.
    rate: 0.25
    phrases: [fair skinned, burn easily, fair complexion, fitzpatrick type 1, redhead, ginger hair, never tan,
        always burn, light skinned, light complexion, fitzpatrick type 2, red hair and freckles]
  loud_noise_exposure:
    kind: history
    name: Noise exposure
    lay: Being around loud noise
    ask: Have you been around very loud noise?
    help: Such as concerts, power tools or gunfire.
    rate: 0.1
    applies: {min_age: 3}
    phrases: [loud music, loud concert, rock concert, noisy workplace, noisy job, noisy factory, shooting range,
        noise exposure, loud machinery, loud headphones, loud gig, nightclub, gunfire, no ear protection,
        no hearing protection, jackhammer, plays in a band, next to the speakers, music festival, around loud noise,
        exposed to loud noise, works in loud noise, after loud noise, since the gig, after the gig, after a concert,
        since the concert, after clubbing, by the speakers, after the festival, loud music last night, after a rave,
        attended a concert, rock musician, airport ground worker]
  dust_or_asbestos_work:
    kind: history
    name: Occupational dust exposure
    lay: Work with dust or asbestos
    ask: Have you ever worked with asbestos or in heavy dust?
    help: Such as in mining, building, shipyards or stone cutting.
    rate: 0.05
    applies: {min_age: 18}
    phrases: [dusty job, wood dust, foundry, cotton mill, sawmill, textile factory, cement factory, quarry worker,
        biomass smoke, cooks on wood fire, occupational dust, construction worker, woodcutter, works in a mine]
    details:
      asbestos_work:
        kind: history
        name: Asbestos exposure
        lay: Handled or breathed in asbestos
        ask: Did that work involve asbestos?
        help: It was common in shipyards, pipe lagging, boilers and old buildings.
        rate: 0.3
        phrases: [asbestos, shipyard, insulation worker, pipe lagger, boilermaker, dockyard, shipbuilder,
            shipbuilding, pipefitter, worked with lagging, brake linings, demolition worker, pipe fitter,
            boiler worker, ship builder]
      silica_work:
        kind: history
        name: Silica or coal dust exposure
        lay: Mining, quarrying or cutting stone
        ask: Did that work involve dust from stone, sand or coal?
        help: Such as in a mine, quarry or foundry, or when cutting stone worktops.
        rate: 0.25
        phrases: [silica, coal dust, coal miner, miner, stonemason, sandblasting, quarry, foundry worker, sandblaster,
            stone cutter, cutting stone, coal mine, gold mine, engineered stone, stone dust, quarryman,
            worked down the pit, tunnel worker, ceramics worker]
  lead_or_metal_exposure:
    kind: history
    name: Heavy metal exposure
    lay: Contact with lead or other poisonous metals
    ask: Have you been around lead, mercury or metal fumes?
    help: Such as old paint, battery work or welding.
    rate: 0.004
    phrases: [lead paint, lead exposure, exposed to lead, lead pipes, paint chips, mercury, arsenic, cadmium,
        thallium, heavy metals, battery factory, smelter, smelting, metal fumes, welding fumes, peeling paint,
        sanding old paint, stripping old paint, battery recycling, lead glaze, lead solder, radiator repair, kohl,
        surma]
  radiation_exposure:
    kind: history
    name: Ionising radiation exposure
    lay: Contact with radiation
    ask: Have you been exposed to radioactive material or a radiation leak?
    help: Ordinary X-rays and scans do not count.
    rate: 0.0003
    phrases: [radiation exposure, exposed to radiation, radioactive, radiation leak, radiation accident,
        nuclear accident, ionising radiation, ionizing radiation, gamma source, nuclear plant leak, neck irradiation,
        childhood irradiation]
  repetitive_activity:
    kind: history
    name: Repetitive strain exposure
    lay: Doing the same movement again and again
    ask: Do you repeat the same movement a lot at work or play?
    help: Such as typing, using tools or playing a racket sport.
    rate: 0.2
    applies: {min_age: 6}
    phrases: [repetitive movements, repetitive work, repetitive motion, repetitive strain, overuse, keyboard work,
        computer work, assembly line, play tennis, play golf, knitting, overhead work, power tools, type all day,
        type a lot, typist, data entry, computer mouse, same movement, painting ceilings, production line,
        texting a lot, hairdresser, carpenter, plays guitar, plays piano, crochet, racket sports, pickleball,
        using a screwdriver, vibrating tools, checkout operator, using a hammer all day, typing at work, typing all day,
        secretary, cashier, repetitive hand movements, seamstress, manual work, manual labourer]
  voice_overuse:
    kind: history
    name: Vocal overuse
    asked_from: 3
    lay: Heavy use of the voice
    ask: Have you been shouting, singing or talking a lot?
    help: Such as for work or at a match.
    rate: 0.04
    phrases: [shouting a lot, voice strain, singer, yelling a lot, strained my voice, screaming at a match,
        singing a lot, karaoke, talk all day, overused my voice, vocal overuse, vocal abuse, call centre,
        shouting at the game, choir, cheering at a match, shouting at a match, screaming at a concert, voice abuse]
  long_screen_use:
    kind: history
    name: Prolonged screen use
    lay: Many hours a day at a screen
    ask: Do you spend many hours a day looking at a screen?
    help: About six hours or more.
    rate: 0.3
    applies: {min_age: 3}
    phrases: [screen time, computer all day, staring at screen, computer hours a day, screens all day,
        on my phone all day, laptop all day, gaming for hours, staring at computer, staring at monitor,
        hours at the computer, hours on screens, video calls all day, programmer, long hours on the laptop,
        excessive phone use]
  kneeling_or_leaning:
    kind: history
    name: Prolonged kneeling or elbow pressure
    lay: Long spells kneeling or leaning on the elbows
    ask: Do you often kneel or lean on your elbows for a long time?
    help: Such as when laying floors or at a desk.
    rate: 0.05
    applies: {min_age: 5}
    phrases: [kneeling a lot, carpet fitter, lean on elbows, kneel at work, on my knees all day, kneel all day, tiler,
        laying tiles, laying floors, scrubbing floors, carpet layer, prolonged kneeling, resting on elbows,
        elbows on desk, plumber]
  limb_pressure:
    kind: history
    name: Sustained limb compression
    lay: Long pressure on an arm or leg
    ask: Was the arm or leg pressed on for a long time?
    help: Such as sleeping on it, crossing the legs or wearing a tight cast.
    rate: 0.01
    phrases: [slept on arm, tight cast, tight plaster, legs crossed for hours, arm over a chair, fell asleep on arm,
        lay on arm, tight bandage, tight splint, long lie, habitual leg crossing, tourniquet, leaning on crutches,
        cast is too tight, cast too tight, plaster too tight, cast feels tight]
  running_or_jumping_sport:
    kind: history
    name: Regular impact sport
    lay: Regular running or jumping sport
    ask: Do you do a lot of running or jumping?
    help: Such as distance running, football or dance.
    rate: 0.15
    applies: {min_age: 5}
    phrases: [runner, marathon training, plays basketball, plays football, plays soccer, jogger, run times a week,
        run miles a week, run every day, go running, track athlete, plays volleyball, plays netball, plays rugby,
        gymnast, ballet dancer, triathlete, parkrun, training for a race, long distance running, military recruit,
        go jogging, cross country]
  tight_footwear:
    kind: history
    name: Ill-fitting footwear
    lay: Tight, new or high-heeled shoes
    ask: Do you wear tight, new or high-heeled shoes?
    help: They pinch or rub.
    rate: 0.1
    applies: {min_age: 2}
    phrases: [tight shoes, new shoes, high heels, narrow shoes, new boots, pointed shoes, pointy shoes, stilettos,
        ill fitting shoes, shoes pinch, tight boots, new trainers, new sneakers, narrow toe box, wear heels,
        occlusive footwear]
  awkward_sleep_position:
    kind: history
    name: Awkward posture
    lay: Slept or sat in an awkward position
    ask: Did you sleep or sit in an awkward position before this began?
    help: Such as on a sofa or hunched at a desk.
    rate: 0.04
    phrases: [slept funny, slept awkwardly, slept wrong, poor posture, bad posture, slept at an odd angle,
        slept in an odd position, slept on the sofa, slept on the couch, new pillow, bad pillow, hunched over desk,
        hunched over laptop, slept weird, slept crooked]
  shaving_or_waxing:
    kind: history
    name: Recent hair removal
    lay: Shaving or waxing the area
    ask: Have you shaved or waxed that area lately?
    help: Think of the past week.
    rate: 0.08
    applies: {min_age: 12}
    phrases: [after shaving, after waxing, shaved the area, shaved my legs, bikini wax, brazilian wax, since shaving,
        epilator, shaved my armpits, after a shave, shaves closely, waxed her legs, razor use]
  recent_piercing:
    kind: history
    name: Recent piercing or tattoo
    lay: A new piercing or tattoo
    ask: Have you had a piercing or tattoo in the past six months?
    help: Anywhere on the body counts.
    rate: 0.02
    phrases: [new piercing, new tattoo, ear pierced, just got pierced, got a tattoo, fresh tattoo, cartilage piercing,
        nose pierced, navel piercing, nipple piercing, tongue piercing]
  ear_poking:
    kind: history
    name: Ear canal instrumentation
    lay: Putting cotton buds or other things in the ear
    ask: Have you put a cotton bud or anything else in your ear?
    help: Hearing aids and ear plugs count.
    rate: 0.1
    phrases: [cotton bud, q tip, cotton swab in ear, ear syringing, qtips, cotton tip, hairpin in ear,
        bobby pin in ear, ear candling, cleaning my ears, ear irrigation, earbuds all day, cotton swabs,
        cotton wool buds, uses earplugs, wears hearing aids]
  strenuous_exercise:
    kind: history
    name: Recent strenuous exercise
    lay: Hard or unusual exercise lately
    ask: Have you done much harder exercise or work than usual lately?
    help: Think of the few days before this began.
    rate: 0.1
    applies: {min_age: 5}
    phrases: [strenuous exercise, intense exercise, hard workout, intense workout, heavy workout, after the gym,
        marathon, half marathon, crossfit, spin class, weightlifting, weight training, increased my training,
        increased my mileage, started running, long run, overdid it, vigorous exercise, heavy exercise,
        unaccustomed exercise, boot camp, hiit, ultramarathon, triathlon, lifting weights, new workout,
        back at the gym, overexerted, overtraining, bench press, hard training, pushed myself too hard, heavy squats,
        big gym session, military training, leg day, leg session, after squats, bootcamp, first workout,
        first time at the gym, hiit class, deadlifts, big hike]
  nursery_or_school:
    kind: history
    name: Childcare or school attendance
    lay: Going to nursery or school
    ask: Do you go to nursery or school?
    help: Infections spread easily there.
    rate: 0.7
    applies: {max_age: 18}
    phrases: [nursery, daycare, day care, preschool, kindergarten, creche, playgroup, childminder, attends school,
        classmates, childcare, child care centre, kindy, pre k, playschool, goes to school, started school,
        primary school, elementary school, reception class, schoolmates, day camp, school mates]
  crowded_living:
    kind: history
    name: Congregate living
    lay: Living in crowded or shared housing
    ask: Do you live somewhere crowded, or with many others?
    help: Such as student halls, a hostel, barracks or prison.
    rate: 0.05
    phrases: [dorm, dormitory, student halls, halls of residence, barracks, hostel, homeless, homeless shelter,
        prison, jail, overcrowded housing, refugee camp, boarding school, shared house, university halls,
        college freshman, fraternity house, inmate, sleeping rough, rough sleeper, detention centre, cramped housing,
        group home, poor sanitation, overcrowded house, overcrowding, poor living conditions,
        low socioeconomic status, lives in a slum, lives in a shelter, displaced persons camp, incarcerated,
        lives in a nursing home, army recruit]
  family_heart_disease:
    kind: history
    name: Family history of early coronary disease
    lay: Early heart disease in the family
    ask: Did a parent, brother or sister have heart disease before 60?
    help: Such as a heart attack, stent or bypass.
    rate: 0.15
    applies: {min_age: 16}
    phrases: [family history of heart disease, heart disease runs in the family, family history of heart attack,
        heart attack runs in the family, family history of heart problems, heart problems runs in the family,
        family history of coronary artery disease, coronary artery disease runs in the family, family history of cad,
        cad runs in the family, father died of a heart attack, dad died of a heart attack,
        mother died of a heart attack, premature coronary disease in family, bad hearts in the family,
        cardiac family history, familial hypercholesterolaemia, brother died of a heart attack]
  family_sudden_death:
    kind: history
    name: Family history of sudden cardiac death
    lay: A sudden early death in the family
    ask: Did a close relative die suddenly before 40?
    help: Count a death from the heart, or with no cause found.
    rate: 0.01
    phrases: [family history of sudden death, sudden death runs in the family, family history of cardiomyopathy,
        cardiomyopathy runs in the family, family history of long qt, long qt runs in the family,
        brother died suddenly, sister died suddenly, relative died suddenly, uncle dropped dead, father dropped dead,
        dad dropped dead, brother dropped dead, cousin dropped dead, sister dropped dead, mother dropped dead,
        uncle died suddenly, cousin died suddenly, unexplained death in family, died in his sleep young,
        sudden cardiac death in family, died unexpectedly]
  family_stroke:
    kind: history
    name: Family history of stroke
    lay: Stroke in the family
    ask: Has a parent, brother or sister had a stroke or brain bleed?
    help: Count a burst blood vessel in the brain.
    rate: 0.12
    applies: {min_age: 16}
    phrases: [stroke runs in the family, family history of brain aneurysm, brain aneurysm runs in the family,
        father died of a stroke, mother died of a stroke, strokes in the family, family history of cva]
  family_clot:
    kind: history
    name: Family history of venous thrombosis
    lay: Blood clots in the family
    ask: Has a parent, brother or sister had a clot in a leg or lung?
    help: Doctors call these DVT and pulmonary embolism.
    rate: 0.05
    applies: {min_age: 12}
    phrases: [family history of blood clots, blood clots runs in the family, family history of dvt,
        dvt runs in the family, family history of pulmonary embolism, pulmonary embolism runs in the family,
        family history of thrombosis, thrombosis runs in the family, clots run in the family, family history of vte,
        family history of thrombophilia]
  family_diabetes:
    kind: history
    name: Family history of diabetes
    lay: Diabetes in the family
    ask: Does a parent, brother or sister have diabetes?
    help: Any type counts.
    rate: 0.25
    phrases: [diabetes runs in the family, family history of type 2 diabetes, type 2 diabetes runs in the family,
        family history of type 1 diabetes, type 1 diabetes runs in the family, diabetic parents,
        diabetics in the family]
  family_bowel_cancer:
    kind: history
    name: Family history of colorectal cancer
    lay: Bowel cancer in the family
    ask: Has a parent, brother or sister had bowel cancer?
    help: It is also called colon or rectal cancer.
    rate: 0.06
    applies: {min_age: 16}
    phrases: [family history of bowel cancer, bowel cancer runs in the family, family history of colon cancer,
        colon cancer runs in the family, lynch syndrome, familial polyposis, hnpcc,
        family history of colorectal cancer, familial adenomatous polyposis]
  family_breast_ovarian_cancer:
    kind: history
    name: Family history of breast or ovarian cancer
    lay: Breast or ovarian cancer in the family
    ask: Has a close relative had breast or ovarian cancer?
    help: Count a parent, brother, sister or child.
    rate: 0.1
    applies: {min_age: 16}
    phrases: [family history of breast cancer, breast cancer runs in the family, family history of ovarian cancer,
        ovarian cancer runs in the family, brca, brca1, brca2, breast cancer gene, palb2, hereditary breast cancer]
  family_atopy:
    kind: history
    name: Family history of atopy
    lay: Asthma, eczema or hay fever in the family
    ask: Does a close relative have asthma, eczema or hay fever?
    help: Count a parent, brother or sister.
    rate: 0.35
    phrases: [family history of asthma, asthma runs in the family, family history of eczema,
        eczema runs in the family, family history of hay fever, hay fever runs in the family,
        family history of allergies, allergies runs in the family, atopic family, family history of atopy,
        allergic family]
  family_migraine:
    kind: history
    name: Family history of migraine
    lay: Migraine in the family
    ask: Does a close relative get migraines?
    help: Count a parent, brother or sister.
    rate: 0.2
    applies: {min_age: 3}
    phrases: [migraine runs in the family, mother gets migraines, mum gets migraines, mom gets migraines,
        migraines in the family, family history of migraine]
  family_autoimmune:
    kind: history
    name: Family history of autoimmune disease
    lay: Autoimmune conditions in the family
    ask: Does a close relative have an autoimmune condition?
    help: Such as thyroid disease, lupus, coeliac disease or rheumatoid arthritis.
    rate: 0.12
    phrases: [autoimmune disease runs in the family, family history of lupus, lupus runs in the family,
        family history of rheumatoid arthritis, rheumatoid arthritis runs in the family,
        family history of thyroid disease, thyroid disease runs in the family, family history of coeliac disease,
        coeliac disease runs in the family, family history of celiac disease, celiac disease runs in the family,
        family history of psoriasis, psoriasis runs in the family, family history of crohn's,
        crohn's runs in the family, family history of autoimmune disease, family history of ibd]
  family_mental_illness:
    kind: history
    name: Family history of mental illness
    lay: Mental illness in the family
    ask: Has a close relative had a serious mental health condition?
    help: Such as depression, bipolar disorder or schizophrenia.
    rate: 0.2
    applies: {min_age: 8}
    phrases: [mental illness runs in the family, family history of depression, depression runs in the family,
        family history of anxiety, anxiety runs in the family, family history of bipolar, bipolar runs in the family,
        family history of schizophrenia, schizophrenia runs in the family, family history of suicide,
        suicide runs in the family, family psychiatric history, family history of psychosis]
  family_kidney_disease:
    kind: history
    name: Family history of kidney disease
    lay: Kidney disease in the family
    ask: Does a close relative have kidney disease or kidney stones?
    help: Count a parent, brother or sister.
    rate: 0.06
    phrases: [kidney disease runs in the family, family history of kidney stones, kidney stones runs in the family,
        family history of polycystic kidneys, polycystic kidneys runs in the family, family history of kidney failure,
        kidney failure runs in the family, family history of renal disease, family history of alport,
        father received renal allograft, mother received renal allograft, father had kidney transplant,
        mother had kidney transplant]
  family_blood_disorder:
    kind: history
    name: Family history of a blood disorder
    lay: A blood condition in the family
    ask: Does a blood or bleeding condition run in your family?
    help: Such as sickle cell, thalassaemia or haemophilia.
    rate: 0.02
    phrases: [family history of sickle cell, sickle cell runs in the family, family history of thalassaemia,
        thalassaemia runs in the family, family history of thalassemia, thalassemia runs in the family,
        family history of haemophilia, haemophilia runs in the family, family history of hemophilia,
        hemophilia runs in the family, family history of bleeding disorder, bleeding disorder runs in the family,
        bleeders in the family, family history of g6pd, family history of anaemia, father underwent splenectomy,
        mother underwent splenectomy, father had splenectomy, mother had splenectomy, family history of splenectomy,
        family history of bleeding, inherited anaemia, hereditary anaemia, inherited blood disorder]
  blood_disorder_ancestry:
    kind: history
    name: Ancestry linked to red cell disorders
    lay: African, Mediterranean, Middle Eastern or Asian roots
    ask: Is your family from Africa, the Mediterranean, the Middle East or Asia?
    help: Some blood conditions are more common with these roots. Caribbean roots count too.
    rate: 0.25
    phrases: [mediterranean descent, african descent, south asian descent, middle eastern descent,
        southeast asian descent, african american, afro caribbean, black african, greek descent, italian descent,
        cypriot, indian descent, pakistani descent, african ancestry, mediterranean ancestry, african origin,
        mediterranean origin, consanguineous parents, of greek origin]
  family_same_problem:
    kind: history
    name: Family history of the same complaint
    lay: A blood relative with the same long-term problem
    ask: Has a blood relative had the same long-term problem?
    help: Think of things that run in families, not bugs that are caught.
    rate: 0.06
    phrases: [runs in the family, mother had the same, father had the same, familial tendency,
        relatives have the same, mum had the same, dad had the same, similar problem in family,
        other family members affected, inherited it from, affected relatives, positive family history,
        similar cases in the family, strong family history]
  family_aneurysm:
    kind: history
    name: Family history of aneurysm
    lay: An aneurysm in the family
    ask: Has a parent, brother or sister had an aneurysm or a torn aorta?
    help: An aneurysm is a bulge in a blood vessel.
    rate: 0.03
    phrases: [father had an aneurysm, mother had an aneurysm, family history of aortic dissection,
        aneurysms run in the family, family history of aaa, died of a ruptured aneurysm, brother had an aneurysm,
        aunt had cerebral aneurysm, relative had cerebral aneurysm]
  family_glaucoma:
    kind: history
    name: Family history of glaucoma
    lay: Glaucoma in the family
    ask: Has a parent, brother or sister had glaucoma?
    help: It harms sight, often through high pressure in the eye.
    rate: 0.07
    phrases: [mother has glaucoma, father has glaucoma, glaucoma runs in the family, family history of glaucoma,
        mum has glaucoma, dad has glaucoma, sister has glaucoma, brother has glaucoma]
  family_prostate_cancer:
    kind: history
    name: Family history of prostate cancer
    lay: Prostate cancer in the family
    ask: Has your father or a brother had prostate cancer?
    help: Count only blood relatives.
    rate: 0.07
    applies: {sex: male, min_age: 18}
    phrases: [father had prostate cancer, brother had prostate cancer, prostate cancer runs in the family,
        family history of prostate cancer, dad had prostate cancer]
  family_seizures:
    kind: history
    name: Family history of seizures
    lay: Fits or epilepsy in the family
    ask: Has a parent, brother or sister had fits?
    help: Fits with a fever in childhood count.
    rate: 0.04
    phrases: [family history of epilepsy, family history of febrile seizures, epilepsy runs in the family,
        family history of seizures, brother has epilepsy, sister has epilepsy, mother has epilepsy, father has epilepsy]
  colouring_food_eaten:
    kind: history
    name: Pigmented food intake
    lay: Ate beetroot or strongly coloured food
    ask: In the last two days, have you eaten beetroot or strongly coloured food?
    help: Blackberries, liquorice, dragon fruit and bright icing count too.
    rate: 0.03
    phrases: [blackberries, blueberries, black liquorice, black licorice, dragon fruit, food colouring, food coloring,
        food dye, red velvet cake, blue icing, blue frosting, red jello, hot cheetos, borscht, red slushie,
        coloured icing, ate red jelly, poo after beetroot, poo after eating beets, beetroot salad last night]
  stopped_caffeine:
    kind: history
    name: Recent caffeine cessation
    asked_from: 12
    lay: Cut out coffee or energy drinks this week
    ask: In the last week, have you stopped or cut down coffee, tea or energy drinks?
    rate: 0.01
    phrases: [gave up coffee, quit coffee, cut out coffee, stopped drinking coffee, gave up caffeine, quit caffeine,
        cut out caffeine, switched to decaf, caffeine withdrawal, skipped my coffee, missed my coffee,
        quit energy drinks, gave up energy drinks]
  short_sleep:
    kind: history
    name: Insufficient sleep
    asked_from: 1
    lay: Late or broken nights
    ask: Have late nights, work or caring for someone cut your sleep short?
    help: Most adults need seven hours or more.
    rate: 0.15
    phrases: [sleep deprived, sleep deprivation, late nights, staying up late, all nighter, lack of sleep,
        not getting enough sleep, up all night with the baby, few hours of sleep, only five hours sleep,
        only four hours sleep, burning the candle, stayed up all night, skimping on sleep, short on sleep,
        going to bed late, baby keeps me up]
  poison_ivy_contact:
    kind: history
    name: Toxicodendron contact
    lay: Touched poison ivy, oak or sumac
    ask: In the last two weeks, could you have touched poison ivy, oak or sumac?
    help: These plants grow in North America and East Asia. Their oil also clings to pets and clothes.
    rate: 0.003
    phrases: [poison sumac, touched poison ivy, brushed against poison ivy, exposed to poison ivy, touched poison oak,
        urushiol, clearing brush, pulling weeds, brushed poison oak, walked through poison ivy, cleared vines,
        toxicodendron, poison oak, poison ivy, three leaves, three leaf plant, three leaved vine, pulling vines,
        clearing vines]
  cosmetic_procedure:
    kind: history
    name: Recent cosmetic procedure
    asked_from: 12
    lay: A recent beauty injection or operation
    ask: Have you had a beauty injection or operation in the last month?
    help: Fillers, wrinkle jabs, implants and fat removal all count.
    rate: 0.004
    phrases: [botox, dermal filler, lip filler, liposuction, tummy tuck, butt lift, cosmetic surgery, facelift,
        breast augmentation, boob job, nose job, rhinoplasty, cheek filler, filler injections, chemical peel,
        abdominoplasty]
  novel_drug_use:
    kind: history
    name: Novel psychoactive substance use
    asked_from: 12
    lay: Took a party drug or an unknown street drug
    ask: Have you lately taken a party drug, or a street drug that you did not know?
    help: Laughing gas, ketamine and man-made cannabis count.
    rate: 0.004
    phrases: [synthetic cannabis, synthetic cannabinoid, legal high, laughing gas, nitrous oxide, whippets, ghb,
        ketamine, poppers, kratom, unknown pill, smoked spice, smoked k2, party pills, designer drug, nangs,
        nos balloons, research chemical, synthetic weed, bad trip]
