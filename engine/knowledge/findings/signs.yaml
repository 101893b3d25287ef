region: general
findings:
  abdominal_guarding:
    kind: sign
    name: Abdominal guarding
    lay: Belly muscles tense when pressed
    region: belly
    rate: 0.003
    phrases: [guarding, voluntary guarding, involuntary guarding, guarded abdomen, localised guarding,
        guards on palpation, tenses when pressed, muscle guarding, abdomen is guarded]
  rebound_tenderness:
    kind: sign
    name: Rebound tenderness
    lay: Belly hurts more when pressure is let go
    region: belly
    rate: 0.002
    phrases: [positive rebound, peritonism, peritoneal signs, percussion tenderness, blumberg sign,
        hurts more when I let go, rebound and guarding, guarding and rebound, guarding or rebound,
        rebound or guarding, with rebound, rebound pain, peritoneal irritation, worse on letting go, hurts on release]
  murphy_sign:
    kind: sign
    name: Murphy sign
    lay: Pain on breathing in while the gallbladder is pressed
    region: belly
    rate: 0.002
    phrases: [murphy's sign, positive murphy, murphy's positive, murphy positive, inspiratory arrest on palpation,
        murphys, sonographic murphy, arrest of inspiration, catches breath on palpation]
  mcburney_tenderness:
    kind: sign
    name: McBurney point tenderness
    lay: Tender over the appendix
    region: belly
    rate: 0.002
    phrases: [mcburney's point, mcburney, right iliac fossa tenderness, right lower quadrant tenderness, rovsing sign,
        psoas sign, rovsing positive, obturator sign, mcburneys]
  renal_angle_tenderness:
    kind: sign
    name: Costovertebral angle tenderness
    lay: Tender over a kidney
    region: back
    rate: 0.003
    phrases: [CVA tenderness, renal angle tenderness, flank tenderness, loin tenderness, CVAT, kidney punch positive,
        costovertebral angle tenderness, tender renal angle, kidney percussion tenderness, renal punch]
  hepatomegaly:
    kind: sign
    name: Hepatomegaly
    lay: Enlarged liver
    region: belly
    rate: 0.004
    phrases: [liver is enlarged, palpable liver, liver edge palpable, big liver, swollen liver, liver span increased,
        liver below costal margin, liver enlargement, hepatic enlargement]
  splenomegaly:
    kind: sign
    name: Splenomegaly
    lay: Enlarged spleen
    region: belly
    rate: 0.002
    phrases: [spleen is enlarged, palpable spleen, spleen tip palpable, big spleen, swollen spleen,
        hepatosplenomegaly, spleen below costal margin, splenic enlargement, spleen tip]
  ascites:
    kind: sign
    name: Ascites
    lay: Fluid in the belly
    region: belly
    rate: 0.001
    phrases: [shifting dullness, fluid thrill, fluid wave, ascitic fluid, fluid in abdomen, flank dullness,
        bulging flanks, free abdominal fluid, ascitic]
  bowel_sounds_abnormal:
    kind: sign
    name: Abnormal bowel sounds
    lay: Absent or tinkling bowel sounds
    region: belly
    rate: 0.004
    phrases: [absent bowel sounds, tinkling bowel sounds, high pitched bowel sounds, hypoactive bowel sounds,
        reduced bowel sounds, no bowel sounds, decreased bowel sounds, silent abdomen, hyperactive bowel sounds,
        sluggish bowel sounds, quiet bowel sounds, tinkling bs, absent bs, increased bowel sounds]
  palpable_bladder:
    kind: sign
    name: Palpable bladder
    lay: Overfull bladder on examination
    region: pelvis
    rate: 0.001
    phrases: [distended bladder, bladder is palpable, high post void residual, bladder distension,
        suprapubic dullness, bladder up to umbilicus, large residual on bladder scan, percussible bladder]
  cervical_motion_tenderness:
    kind: sign
    name: Cervical motion tenderness
    lay: Pain when the cervix is moved
    region: pelvis
    rate: 0.002
    applies: {sex: female, min_age: 12}
    phrases: [cervical excitation, CMT, chandelier sign, adnexal tenderness, tender cervix, cervical motion pain,
        pain on moving cervix, tender adnexa, uterine tenderness]
  adnexal_mass:
    kind: sign
    name: Adnexal mass
    lay: Lump beside the womb
    region: pelvis
    rate: 0.003
    applies: {sex: female}
    phrases: [ovarian mass, adnexal fullness, pelvic mass, enlarged ovary, mass on ovary, palpable ovary,
        adnexal swelling, mass in adnexa, ovarian cyst on ultrasound]
  enlarged_uterus:
    kind: sign
    name: Enlarged uterus
    lay: Enlarged womb
    region: pelvis
    rate: 0.01
    applies: {sex: female, min_age: 12}
    phrases: [bulky uterus, uterus is enlarged, uterine enlargement, irregular uterus, boggy uterus, fibroid uterus,
        globular uterus, uterus large for dates, bulky womb]
  prostate_tender:
    kind: sign
    name: Tender prostate
    lay: Prostate is sore when examined
    region: pelvis
    rate: 0.002
    applies: {sex: male, min_age: 16}
    phrases: [boggy prostate, prostate is tender, prostatic tenderness, prostate tenderness, tender on DRE,
        exquisitely tender prostate, warm prostate, tender on rectal exam]
  prostate_enlarged:
    kind: sign
    name: Enlarged prostate on examination
    lay: Prostate feels large when examined
    region: pelvis
    rate: 0.05
    applies: {sex: male, min_age: 35}
    phrases: [smoothly enlarged prostate, prostatomegaly, prostate enlarged on DRE, symmetrically enlarged prostate,
        smooth large prostate, diffusely enlarged prostate, rubbery prostate, benign feeling prostate]
  prostate_hard:
    kind: sign
    name: Hard or nodular prostate
    lay: Prostate feels hard or lumpy
    region: pelvis
    rate: 0.003
    applies: {sex: male, min_age: 35}
    phrases: [hard prostate, nodular prostate, prostate nodule, craggy prostate, irregular prostate,
        indurated prostate, firm prostate nodule, asymmetric prostate, stony prostate]
  absent_cremasteric_reflex:
    kind: sign
    name: Absent cremasteric reflex
    lay: Testicle does not lift when the thigh is stroked
    region: pelvis
    rate: 0.005
    applies: {sex: male}
    phrases: [no cremasteric reflex, cremasteric reflex absent, loss of cremasteric reflex,
        negative cremasteric reflex, cremasteric reflex lost, absent cremaster, cremasteric not elicited]
  crackles:
    kind: sign
    name: Lung crackles
    lay: Crackles heard in the lungs
    region: chest
    rate: 0.008
    phrases: [crackles, rales, crepitations, creps, coarse crackles, fine crackles, crackly chest on auscultation,
        crepitant rales, inspiratory crackles, velcro crackles, moist sounds]
    details:
      crackles_focal:
        name: Focal crackles
        lay: Crackles in one part of a lung
        region: chest
        rate: 0.3
        cues: [right base, left base, lower lobe, one side, focal, right lower, left lower, rll, lll, rml, upper lobe,
            middle lobe, right lung, left lung, mid zone, lower zone, right sided, left sided]
        phrases: [right basal crackles, left basal crackles, unilateral crackles, localised crackles,
            bronchial breathing, egophony, bronchial breath sounds, increased tactile fremitus,
            whispered pectoriloquy, aegophony, increased vocal resonance]
      crackles_both_bases:
        name: Bibasal crackles
        lay: Crackles at the bottom of both lungs
        region: chest
        rate: 0.4
        cues: [both bases, bilateral, bibasal, bibasilar, both lungs, lung bases, both lower lobes, both lung fields]
        phrases: [bibasilar crackles, bilateral crackles, bibasilar rales, bibasal creps, bilateral rales,
            crackles at lung bases, bibasal crackles, basilar crackles bilaterally]
  wheeze_on_auscultation:
    kind: sign
    name: Wheeze on auscultation
    lay: Wheeze heard with a stethoscope
    region: chest
    rate: 0.008
    phrases: [expiratory wheeze, polyphonic wheeze, rhonchi, prolonged expiration, diffuse wheezes, scattered wheezes,
        wheeze on auscultation, wheezes throughout, bilateral wheezes, prolonged expiratory phase,
        wheeze in all lung fields, end expiratory wheezes, widespread wheeze]
  reduced_breath_sounds:
    kind: sign
    name: Reduced breath sounds
    lay: Quiet breathing over part of a lung
    region: chest
    rate: 0.005
    phrases: [decreased breath sounds, diminished breath sounds, reduced air entry, absent breath sounds,
        decreased air entry, poor air entry, reduced ae, decreased ae, no air entry, no breath sounds,
        distant breath sounds, quiet breath sounds, poor air movement, breath sounds inaudible]
  dull_percussion:
    kind: sign
    name: Dullness to percussion
    lay: Chest sounds dull when tapped
    region: chest
    rate: 0.002
    phrases: [stony dull, dull to percussion, dull percussion note, percussion dullness, dull at the base,
        dullness on percussion, basal dullness, stony dullness, flat to percussion]
  hyperresonance:
    kind: sign
    name: Hyperresonance
    lay: Chest sounds hollow when tapped
    region: chest
    rate: 0.001
    phrases: [hyperresonant, hyper resonant, tympanic chest, hyperinflated chest, barrel chest, hyperresonance,
        tympanitic chest, increased resonance, hyperinflation, hyperexpanded chest]
  accessory_muscle_use:
    kind: sign
    name: Accessory muscle use
    lay: Neck muscles strain with each breath
    region: chest
    rate: 0.002
    phrases: [using accessory muscles, increased work of breathing, tripod position, tripoding, pursed lip breathing,
        accessory muscles, sternocleidomastoid use, scalene contraction, tripod posture, tripod, sitting in tripod,
        sniffing position, supraclavicular retractions, using neck muscles to breathe]
  heart_murmur:
    kind: sign
    name: Heart murmur
    lay: Extra whooshing sound from the heart
    region: chest
    rate: 0.02
    phrases: [murmur, systolic murmur, ejection murmur, cardiac murmur, flow murmur, new murmur, machinery murmur]
    details:
      heart_murmur_ejection_systolic:
        name: Ejection systolic murmur
        lay: A harsh murmur as the heart pumps out
        rate: 0.3
        phrases: [crescendo decrescendo murmur, murmur radiating to carotids, ejection systolic murmur, esm,
            systolic ejection murmur, aortic area murmur]
        cues: [ejection, right upper sternal border, crescendo decrescendo, radiating to carotids, aortic area,
            radiating to neck]
      heart_murmur_pansystolic:
        name: Pansystolic murmur
        lay: A murmur that lasts through each beat
        rate: 0.15
        phrases: [holosystolic murmur, murmur radiating to axilla, pansystolic murmur, psm, blowing apical murmur]
        cues: [holosystolic, pansystolic, radiating to axilla, pan systolic]
      heart_murmur_diastolic:
        name: Diastolic murmur
        lay: A murmur between beats
        rate: 0.04
        phrases: [diastolic rumble, opening snap, early diastolic murmur, mid diastolic murmur, austin flint]
        cues: [diastolic, rumbling, mid diastolic]
  raised_jvp:
    kind: sign
    name: Raised jugular venous pressure
    lay: Swollen neck veins
    region: chest
    rate: 0.002
    phrases: [raised JVP, elevated JVP, JVD, jugular venous distension, distended neck veins,
        elevated jugular venous pressure, jugular venous distention, jvp up, hepatojugular reflux, kussmaul sign,
        distended jugular veins]
  third_heart_sound:
    kind: sign
    name: Third heart sound
    lay: Galloping heart sound
    region: chest
    rate: 0.002
    phrases: [S3, gallop rhythm, S3 gallop, ventricular gallop, summation gallop, 3rd heart sound,
        gallop on auscultation, protodiastolic gallop]
  pericardial_rub:
    kind: sign
    name: Pericardial rub
    lay: Rubbing sound over the heart
    region: chest
    rate: 0.0003
    phrases: [pericardial friction rub, friction rub, scratchy heart sound, triphasic rub, precordial friction rub,
        cardiac rub, scratching sound over heart, rub at left sternal border]
  systolic_click:
    kind: sign
    name: Mid-systolic click
    lay: A click heard in the heartbeat
    rate: 0.001
    region: chest
    phrases: [midsystolic click, mid systolic click, ejection click, late systolic click]
  muffled_heart_sounds:
    kind: sign
    name: Muffled heart sounds
    lay: A heartbeat that sounds faint
    rate: 0.0005
    region: chest
    phrases: [distant heart sounds, quiet heart sounds, faint heart sounds, soft heart sounds, diminished heart sounds]
  pulsus_paradoxus:
    kind: sign
    name: Pulsus paradoxus
    lay: A pulse that weakens on breathing in
    rate: 0.0005
    region: chest
    phrases: [paradoxical pulse, systolic drop on inspiration]
  pleural_rub:
    kind: sign
    name: Pleural friction rub
    lay: A creak heard with each breath
    rate: 0.0005
    region: chest
    phrases: [pleural rub, pleural friction rub, pleuritic rub, creaking on auscultation]
  irregular_pulse:
    kind: sign
    name: Irregular pulse
    lay: Pulse feels uneven when checked
    region: chest
    rate: 0.01
    phrases: [irregularly irregular, pulse is irregular, irregular rhythm, uneven pulse, irregular radial pulse,
        irreg irreg, pulse irreg, erratic pulse, irregular heart rate on exam, irregular apical pulse]
  pulse_deficit:
    kind: sign
    name: Pulse or pressure difference between limbs
    lay: Pulse or blood pressure differs between the arms
    region: chest
    rate: 0.015
    phrases: [pulse deficit, unequal pulses, radio radial delay, radio femoral delay,
        blood pressure different in each arm, asymmetric pulses, interarm difference, blood pressure differential,
        unequal blood pressures, weak radial pulse on one side, delayed femoral pulses, blood pressure discrepancy]
  arterial_bruit:
    kind: sign
    name: Arterial bruit
    lay: A whoosh heard over an artery
    rate: 0.003
    region: chest
    phrases: [carotid bruit, abdominal bruit, subclavian bruit, femoral bruit, bruit, renal bruit, epigastric bruit,
        flank bruit]
  absent_foot_pulses:
    kind: sign
    name: Absent foot pulses
    lay: Weak or missing pulses in the feet
    region: legs
    rate: 0.008
    phrases: [absent pedal pulses, no foot pulses, diminished pedal pulses, absent dorsalis pedis, weak foot pulses,
        low ABPI, reduced ankle brachial index, unable to palpate pulse in foot, no pulse in foot,
        impalpable foot pulses, nonpalpable pedal pulses, absent distal pulses, diminished distal pulses,
        absent posterior tibial, diminished dorsalis pedis, pedal pulses not palpable, weak peripheral pulses,
        low abi, absent popliteal pulse, no doppler signal, pulses not dopplerable]
  postural_drop:
    kind: sign
    name: Postural blood pressure drop
    lay: Blood pressure falls on standing
    rate: 0.01
    phrases: [postural drop, orthostatic drop, positive orthostatics, BP drops on standing, lying standing BP drop,
        orthostatic hypotension, postural hypotension, orthostatic vitals positive, orthostasis,
        systolic falls on standing]
  slow_capillary_refill:
    kind: sign
    name: Prolonged capillary refill
    lay: Colour is slow to return to pressed skin
    rate: 0.002
    phrases: [delayed capillary refill, slow cap refill, prolonged CRT, poor perfusion, poorly perfused,
        delayed cap refill, prolonged capillary refill, sluggish capillary refill, crt 4s, crt 5s, crt 4 seconds,
        crt 5 seconds, capillary refill 4 seconds, capillary refill 5 seconds, cap refill 4, cap refill 5,
        delayed crt, capillary refill delayed, cap refill delayed, cap refill sluggish, capillary refill prolonged]
  reduced_skin_turgor:
    kind: sign
    name: Reduced skin turgor
    lay: Pinched skin stays up
    rate: 0.004
    phrases: [poor skin turgor, skin tenting, decreased skin turgor, skin pinch goes back slowly, loss of turgor,
        tenting of skin, skin stays pinched, doughy skin, poor turgor, reduced turgor, skin does not spring back]
  meningism:
    kind: sign
    name: Meningism
    lay: Signs of an irritated brain lining
    region: head
    rate: 0.0005
    phrases: [nuchal rigidity, kernig sign, brudzinski sign, meningismus, meningeal signs, kernig's, brudzinski's,
        meningeal irritation, kernig positive, brudzinski positive, jolt accentuation, resistance to neck flexion]
  papilloedema:
    kind: sign
    name: Papilloedema
    lay: Swollen nerve at the back of the eye
    region: eyes
    rate: 0.0003
    phrases: [papilledema, swollen optic disc, optic disc swelling, blurred disc margins, disc oedema,
        optic disc oedema, swollen discs, blurred optic discs, optic nerve swelling, choked disc]
  nystagmus:
    kind: sign
    name: Nystagmus
    lay: Flickering eye movements
    region: eyes
    rate: 0.002
    phrases: [eyes flicker, eyes jerk side to side, eyes darting, beating eye movements, jerky eye movements,
        eyes beating, oscillating eyes, eyes flick back and forth, oscillopsia]
  dix_hallpike_positive:
    kind: sign
    name: Positive Dix-Hallpike test
    lay: Head-tilt test brings on spinning
    region: head
    rate: 0.002
    phrases: [dix hallpike, hallpike positive, positive hallpike, dix hallpike positive, positional nystagmus,
        hallpike manoeuvre reproduces, hallpike provokes, torsional nystagmus on positioning, positive roll test]
  brisk_reflexes:
    kind: sign
    name: Hyperreflexia
    lay: Overactive reflexes
    rate: 0.005
    phrases: [brisk reflexes, increased reflexes, upgoing plantar, babinski sign, extensor plantar,
        upper motor neuron signs, exaggerated reflexes, hyperreflexia, hyperreflexic, hyperactive reflexes,
        positive babinski, upgoing toes, hoffmann sign, umn signs, increased deep tendon reflexes,
        brisk deep tendon reflexes, hyperactive deep tendon reflexes]
  absent_reflexes:
    kind: sign
    name: Reduced or absent reflexes
    lay: Weak or missing reflexes
    rate: 0.01
    phrases: [areflexia, hyporeflexia, absent reflexes, absent ankle jerks, reduced reflexes, diminished reflexes,
        absent ankle reflexes, absent deep tendon reflexes, areflexic, hyporeflexic, depressed reflexes,
        loss of reflexes, absent knee jerks, reduced ankle jerk, absent achilles reflex, diminished patellar reflex,
        hypoactive reflexes, absent dtrs, absent tendon reflexes, diminished deep tendon reflexes,
        depressed tendon reflexes]
  cogwheel_rigidity:
    kind: sign
    name: Cogwheel rigidity
    lay: Limb moves in stiff jerks when examined
    region: arms
    rate: 0.001
    phrases: [cogwheeling, cog wheel rigidity, lead pipe rigidity, ratchety tone, extrapyramidal rigidity, cogwheel,
        parkinsonian rigidity, ratchet like resistance]
  clonus:
    kind: sign
    name: Clonus
    lay: Foot beats by itself when pushed up
    region: legs
    rate: 0.0005
    phrases: [ankle clonus, sustained clonus, inducible clonus, ocular clonus, beats of clonus, patellar clonus,
        spontaneous clonus]
  asterixis:
    kind: sign
    name: Asterixis
    lay: Flapping of the outstretched hands
    region: arms
    rate: 0.0003
    phrases: [liver flap, flapping tremor, hepatic flap, CO2 flap, metabolic flap, uraemic flap, negative myoclonus]
  straight_leg_raise_positive:
    kind: sign
    name: Positive straight leg raise
    lay: Lifting the straight leg sends pain down it
    region: legs
    rate: 0.005
    phrases: [straight leg raise, SLR positive, positive SLR, lasegue sign, positive slump test, straight leg raising,
        crossed slr, sciatic stretch test, lasegue positive]
  tinel_phalen_positive:
    kind: sign
    name: Positive Tinel or Phalen test
    lay: Tapping or bending the wrist brings on tingling
    region: arms
    rate: 0.01
    phrases: [tinel sign, phalen sign, tinel's, phalen's, positive phalen, positive tinel, durkan test, tinels,
        phalens, phalen manoeuvre, carpal compression test]
  joint_effusion:
    kind: sign
    name: Joint effusion
    lay: Fluid in a joint
    region: legs
    rate: 0.004
    phrases: [knee effusion, patellar tap, ballottable patella, bulge sign, haemarthrosis, fluid on the knee,
        ballottement of patella, suprapatellar effusion, effusion of joint, positive sweep test, hemarthrosis,
        ankle effusion]
  ligament_laxity:
    kind: sign
    name: Ligament laxity
    lay: Joint is loose when tested
    region: legs
    rate: 0.003
    phrases: [positive lachman, anterior drawer, lachman test, valgus laxity, varus laxity, pivot shift, joint laxity,
        posterior drawer, lachmans, talar tilt, positive valgus stress, positive varus stress, no firm end point,
        ligamentous laxity]
  eardrum_bulging:
    kind: sign
    name: Bulging eardrum
    lay: Red, bulging eardrum
    region: ears
    rate: 0.003
    phrases: [bulging tympanic membrane, bulging TM, red eardrum, erythematous tympanic membrane, inflamed eardrum,
        tympanic membrane is bulging, bulging drum, red tm, injected tm, erythematous tm, bulging ear drum,
        red ear drum, hyperaemic tympanic membrane]
  eardrum_dull:
    kind: sign
    name: Dull or retracted eardrum
    lay: Fluid behind the eardrum
    region: ears
    rate: 0.008
    phrases: [dull tympanic membrane, retracted eardrum, middle ear effusion, dull TM, loss of light reflex,
        flat tympanogram, retracted tympanic membrane, air fluid level behind tm, bubbles behind eardrum,
        immobile tympanic membrane, amber tympanic membrane, opaque tympanic membrane, fluid behind tm]
  eardrum_perforated:
    kind: sign
    name: Eardrum perforation seen
    lay: Hole seen in the eardrum
    region: ears
    rate: 0.001
    phrases: [perforated tympanic membrane, TM perforation, hole in eardrum, tympanic perforation,
        perforation on otoscopy, perforated eardrum on exam, ruptured tympanic membrane, perforated tm,
        central perforation, attic perforation]
  ear_canal_swollen:
    kind: sign
    name: Swollen ear canal
    lay: Red, swollen ear canal
    region: ears
    rate: 0.002
    phrases: [canal oedema, ear canal is swollen, erythematous ear canal, debris in ear canal, inflamed ear canal,
        red ear canal, oedematous ear canal, narrowed ear canal, swollen external auditory canal,
        erythematous external auditory canal, macerated canal]
  ear_wax_seen:
    kind: sign
    name: Occluding cerumen
    lay: Wax seen blocking the ear
    region: ears
    rate: 0.02
    phrases: [cerumen, wax in ear canal, wax plug, ear full of wax, canal blocked by wax, impacted wax,
        wax occluding canal, wax on otoscopy, wax obscuring drum]
  red_throat:
    kind: sign
    name: Pharyngeal erythema
    lay: Red throat
    region: throat
    rate: 0.02
    combine: [red + throat, red + tonsil]
    phrases: [throat is red, erythematous pharynx, injected pharynx, inflamed throat, throat looks red, red tonsils,
        erythematous oropharynx, pharyngeal injection, hyperaemic pharynx, beefy red throat, angry looking throat,
        injected tonsils, congested pharynx, palatal petechiae, soft palate petechiae, petechiae on the palate]
  uvula_deviated:
    kind: sign
    name: Uvular deviation
    lay: Uvula pushed to one side
    region: throat
    rate: 0.0003
    phrases: [deviated uvula, uvula is deviated, uvula displaced, peritonsillar swelling, bulging soft palate,
        uvular deviation, uvula off centre, uvula shifted, tonsil pushed to midline, peritonsillar bulge,
        peritonsillar fullness]
  nasal_polyps_seen:
    kind: sign
    name: Nasal polyps on examination
    lay: Soft growths seen in the nose
    region: nose
    rate: 0.004
    phrases: [polyps seen in nose, polyps on rhinoscopy, grape like swelling in nose, polyps on nasal endoscopy,
        visible nasal polyps, polypoid mucosa, pale masses in nose, polyps in middle meatus]
  koplik_spots:
    kind: sign
    name: Koplik spots
    lay: Tiny white spots inside the cheeks
    region: mouth
    rate: 0.0001
    phrases: [koplik, koplik's spots, spots like grains of salt, bluish white spots on buccal mucosa,
        white spots on buccal mucosa, grains of sand inside cheek, grey spots opposite molars]
  goitre:
    kind: sign
    name: Goitre
    lay: Enlarged thyroid gland
    region: throat
    rate: 0.008
    phrases: [goiter, enlarged thyroid, thyromegaly, swollen thyroid, thyroid enlargement, thyroid is enlarged,
        multinodular thyroid, diffusely enlarged thyroid, palpable thyroid, thyroid fullness, bulky thyroid]
  corneal_staining:
    kind: sign
    name: Corneal fluorescein uptake
    lay: Dye shows damage on the front of the eye
    region: eyes
    rate: 0.001
    phrases: [fluorescein uptake, corneal staining, dendritic ulcer, epithelial defect, stains with fluorescein,
        fluorescein staining, dendritic lesion, branching corneal lesion, punctate staining, fluorescein positive]
  raised_eye_pressure:
    kind: sign
    name: Raised intraocular pressure
    lay: High pressure in the eye
    region: eyes
    rate: 0.005
    phrases: [raised IOP, elevated IOP, elevated intraocular pressure, high eye pressure, hard eyeball,
        eye feels hard, ocular hypertension, rock hard eye, firm globe, high tonometry, increased intraocular pressure]
  fixed_pupil:
    kind: sign
    name: Fixed pupil
    lay: Pupil does not react to light
    region: eyes
    rate: 0.0005
    phrases: [unreactive pupil, non reactive pupil, mid dilated pupil, fixed dilated pupil, blown pupil,
        sluggish pupil, pupil fixed, pupil unresponsive, nonreactive pupil, poorly reactive pupil, pupil not reacting]
  afferent_pupil_defect:
    kind: sign
    name: Relative afferent pupillary defect
    lay: One pupil reacts less to light
    rate: 0.0005
    region: eyes
    phrases: [RAPD, marcus gunn pupil, relative afferent pupillary defect, afferent pupillary defect,
        positive swinging light test]
  retinal_haemorrhages:
    kind: sign
    name: Retinal haemorrhages
    lay: Bleeding seen at the back of the eye
    rate: 0.001
    region: eyes
    phrases: [retinal hemorrhages, flame haemorrhages, dot and blot haemorrhages, roth spots, blot hemorrhages,
        flame shaped hemorrhages, fundal haemorrhages, blood and thunder fundus]
  kayser_fleischer_rings:
    kind: sign
    name: Kayser-Fleischer rings
    lay: A copper ring around the coloured part of the eye
    rate: 0.0001
    region: eyes
    phrases: [KF rings, kayser fleischer, brown ring around cornea, golden corneal ring]
  nikolsky_sign:
    kind: sign
    name: Nikolsky sign
    lay: Skin slides off when rubbed
    region: skin
    rate: 0.0001
    phrases: [nikolsky, positive nikolsky, nikolsky's sign, skin shears off, epidermis slips with pressure,
        skin sloughs with pressure, epidermis separates with rubbing]
  skin_crepitus:
    kind: sign
    name: Subcutaneous crepitus
    lay: Crackling under the skin
    region: skin
    rate: 0.0001
    phrases: [subcutaneous emphysema, surgical emphysema, skin crackles when pressed, gas in soft tissue,
        bubble wrap under skin, subcutaneous crepitus, soft tissue crepitus, subcutaneous air,
        rice krispies under skin, crepitus over neck, chest wall crepitus]
  urine_nitrites_or_leukocytes:
    kind: test
    name: Urine nitrites or leukocytes
    lay: Urine test shows signs of infection
    region: pelvis
    rate: 0.04
    phrases: [nitrites, leukocyte esterase, pyuria, leukocytes in urine, nitrite positive, white cells in urine,
        bacteriuria, positive urine culture, leucocytes on dip, leuks positive, leuks on dip, leucocyte esterase,
        wbc in urine, white cell casts, bacteria in urine, dip positive for leukocytes, urine grew, pus cells in urine]
  urine_blood:
    kind: test
    name: Blood on urinalysis
    lay: Urine test shows blood
    region: pelvis
    rate: 0.03
    phrases: [microscopic haematuria, microscopic hematuria, dipstick positive for blood, non visible haematuria,
        red cells in urine, red cell casts, dip pos for blood, dip positive for blood, blood on dip,
        blood on dipstick, blood on urinalysis, rbc in urine, rbc casts, dysmorphic red cells, microhaematuria,
        urinalysis shows blood]
  urine_protein:
    kind: test
    name: Proteinuria
    lay: Urine test shows protein
    region: pelvis
    rate: 0.03
    phrases: [protein in urine, albuminuria, dipstick positive for protein, raised ACR, urine protein, proteinuria,
        protein on dip, protein on dipstick, protein on urinalysis, microalbuminuria, urinalysis shows protein,
        dip pos for protein, nephrotic range, protein + on dip, protein ++ on dip, protein +++ on dip]
  urine_ketones:
    kind: test
    name: Ketonuria or ketonaemia
    lay: Test shows ketones
    rate: 0.02
    phrases: [ketones, ketonuria, ketones in urine, high ketones, raised ketones, ketonaemia, ketotic, ketones on dip,
        ketonemia, beta hydroxybutyrate, ketone strip positive, ketosis]
  pregnancy_test_positive:
    kind: test
    name: Positive pregnancy test
    lay: Pregnancy test is positive
    region: pelvis
    rate: 0.01
    applies: {sex: female, min_age: 10, max_age: 56}
    phrases: [positive hCG, hCG positive, raised beta hCG, two lines on pregnancy test,
        pregnancy test came back positive, hcg pos, bhcg positive, upt positive, elevated hcg,
        positive home test for pregnancy, clearblue positive, bfp]
  raised_white_cells:
    kind: test
    name: Leukocytosis
    lay: High white cell count
    rate: 0.05
    phrases: [raised WCC, elevated WBC, high WBC, raised white cells, neutrophilia, leucocytosis,
        elevated white blood cell count, left shift, leukocytosis, high white count, elevated leukocyte count,
        bandemia, neutrophilic leukocytosis, wcc up, lymphocytosis]
  low_white_cells:
    kind: test
    name: Leukopenia
    lay: Low white cell count
    rate: 0.01
    phrases: [low WBC, low WCC, leucopenia, lymphopenia, low neutrophils, leukopenia, low white count, low anc,
        agranulocytosis, lymphocytopenia]
  low_haemoglobin:
    kind: test
    name: Low haemoglobin
    lay: Blood test shows anaemia
    rate: 0.05
    phrases: [low Hb, low hemoglobin, low hgb, low haematocrit, low hematocrit, low blood count, haemoglobin is low,
        hb dropped, falling haemoglobin, bloods show anaemia, labs show anemia, normocytic anaemia, low red cell count]
  high_haemoglobin:
    kind: test
    name: Raised haemoglobin or haematocrit
    lay: Too many red blood cells
    rate: 0.001
    phrases: [high hemoglobin, high haemoglobin, elevated hematocrit, erythrocytosis, polycythaemia, polycythemia,
        raised haematocrit, high hb, high red cell count]
  large_red_cells:
    kind: test
    name: Macrocytosis
    lay: Red blood cells larger than normal
    rate: 0.003
    phrases: [high MCV, raised MCV, macrocytic, macrocytosis, megaloblastic, hypersegmented neutrophils,
        macro ovalocytes]
  low_platelets:
    kind: test
    name: Thrombocytopenia
    lay: Low platelet count
    rate: 0.01
    phrases: [low platelets, platelets are low, thrombocytopenic, reduced platelets, falling platelets,
        thrombocytopenia, thrombocytopaenia, low plt, platelets dropped]
  raised_eosinophils:
    kind: test
    name: Eosinophilia
    lay: High eosinophil count
    rate: 0.02
    phrases: [raised eosinophils, high eosinophils, elevated eosinophils, hypereosinophilia, eosinophils are high,
        eosinophilia, increased eosinophils]
  raised_crp_or_esr:
    kind: test
    name: Raised CRP or ESR
    lay: Blood test shows inflammation
    rate: 0.07
    phrases: [raised CRP, elevated CRP, high CRP, raised ESR, elevated ESR, high ESR, raised inflammatory markers,
        high sed rate, elevated sedimentation rate, elevated inflammatory markers, elevated c reactive protein,
        elevated erythrocyte sedimentation rate, crp up, raised acute phase reactants, raised plasma viscosity]
  raised_troponin:
    kind: test
    name: Raised troponin
    lay: Blood test shows heart damage
    region: chest
    rate: 0.008
    phrases: [elevated troponin, positive troponin, high troponin, troponin rise, raised cardiac enzymes,
        trop positive, troponin leak, raised trop, elevated ck mb, elevated cardiac biomarkers, trop pos]
  raised_d_dimer:
    kind: test
    name: Raised D-dimer
    lay: Clot blood test is high
    rate: 0.08
    phrases: [elevated d dimer, positive d dimer, high d dimer, d dimer is raised, d dimer positive, dimer positive,
        raised dimer, high ddimer]
  raised_bnp:
    kind: test
    name: Raised natriuretic peptide
    lay: Blood test shows heart strain
    region: chest
    rate: 0.02
    phrases: [raised BNP, elevated BNP, high BNP, raised NT proBNP, elevated NT proBNP, elevated natriuretic peptide,
        high probnp]
  raised_creatinine:
    kind: test
    name: Raised creatinine
    lay: Blood test shows poor kidney function
    rate: 0.03
    phrases: [elevated creatinine, high creatinine, low eGFR, raised urea, elevated BUN, azotaemia, reduced GFR,
        deranged renal function, azotemia, creatinine rising, creatinine doubled, uraemia, uremia, deranged u and e,
        elevated blood urea nitrogen, worsening renal function]
  raised_liver_enzymes:
    kind: test
    name: Raised liver enzymes
    lay: Liver blood tests are high
    region: belly
    rate: 0.04
    phrases: [elevated liver enzymes, raised ALT, elevated AST, elevated ALT, abnormal LFTs, deranged LFTs,
        transaminitis, elevated transaminases, raised GGT, elevated aminotransferases, abnormal liver function tests,
        raised lfts, hepatitic picture, abnormal liver tests, elevated gamma gt]
  raised_alkaline_phosphatase:
    kind: test
    name: Raised alkaline phosphatase
    lay: A high bile duct or bone enzyme
    rate: 0.003
    region: belly
    phrases: [high ALP, raised ALP, elevated alkaline phosphatase, high alk phos, cholestatic lfts, cholestatic pattern]
  raised_bilirubin:
    kind: test
    name: Hyperbilirubinaemia
    lay: High bilirubin
    region: belly
    rate: 0.015
    phrases: [raised bilirubin, elevated bilirubin, hyperbilirubinemia, bilirubin is high, high bili,
        hyperbilirubinaemia, high sbr, bilirubinuria]
  raised_lipase:
    kind: test
    name: Raised lipase or amylase
    lay: Pancreas blood test is high
    region: belly
    rate: 0.005
    phrases: [raised lipase, elevated lipase, raised amylase, elevated amylase, high lipase, high amylase,
        elevated pancreatic enzymes, hyperamylasaemia, lipase three times normal]
  raised_lactate:
    kind: test
    name: Raised lactate
    lay: High lactate in the blood
    rate: 0.01
    phrases: [elevated lactate, high lactate, lactic acidosis, hyperlactataemia, elevated lactic acid, lactate rising,
        hyperlactatemia]
  raised_ck:
    kind: test
    name: Raised creatine kinase
    lay: Blood test shows muscle damage
    rate: 0.015
    phrases: [raised CK, elevated CK, high CK, elevated CPK, elevated creatine kinase, high creatine phosphokinase,
        elevated muscle enzymes, myoglobinuria, raised aldolase]
  raised_inr:
    kind: test
    name: Raised INR
    lay: Blood is slow to clot on testing
    rate: 0.01
    phrases: [high INR, elevated INR, prolonged PT, prolonged prothrombin time, deranged clotting,
        supratherapeutic inr, prolonged aptt, prolonged ptt, abnormal coagulation screen]
  very_high_inr:
    kind: test
    name: INR over 5
    lay: Blood is far too slow to clot on testing
    rate: 0.001
  low_sodium:
    kind: test
    name: Hyponatraemia on testing
    lay: Low sodium
    rate: 0.02
    phrases: [sodium is low, low Na, low serum sodium, hyponatraemic, hyponatraemia, hyponatremia, hyponatremic,
        low salt level, sodium dropped]
  high_potassium:
    kind: test
    name: Hyperkalaemia on testing
    lay: High potassium
    rate: 0.008
    phrases: [raised potassium, elevated potassium, potassium is high, hyperkalaemia, hyperkalemia, hyperkalaemic,
        hyperkalemic]
  low_potassium:
    kind: test
    name: Hypokalaemia on testing
    lay: Low potassium
    rate: 0.015
    phrases: [potassium is low, low serum potassium, hypokalaemic, hypokalaemia, hypokalemia, hypokalemic,
        potassium dropped]
  high_calcium:
    kind: test
    name: Hypercalcaemia on testing
    lay: High calcium
    rate: 0.005
    phrases: [raised calcium, elevated calcium, calcium is high, hypercalcaemia, hypercalcemia, hypercalcaemic,
        hypercalcemic, raised corrected calcium]
  low_calcium:
    kind: test
    name: Hypocalcaemia on testing
    lay: Low calcium
    rate: 0.008
    phrases: [calcium is low, low serum calcium, hypocalcaemic, hypocalcaemia, hypocalcemia, hypocalcemic,
        low ionised calcium, low corrected calcium]
  low_tsh:
    kind: test
    name: Suppressed TSH
    lay: Blood test shows an overactive thyroid
    rate: 0.01
    phrases: [low TSH, TSH is low, undetectable TSH, raised free T4, elevated T4, high T4, suppressed tsh, high ft4,
        elevated t3, raised thyroxine level, low thyroid stimulating hormone]
  high_tsh:
    kind: test
    name: Raised TSH
    lay: Blood test shows an underactive thyroid
    rate: 0.03
    phrases: [high TSH, elevated TSH, TSH is high, low free T4, low T4, low ft4, elevated thyroid stimulating hormone,
        low thyroxine level]
  low_ferritin:
    kind: test
    name: Low ferritin
    lay: Low iron stores
    rate: 0.05
    phrases: [ferritin is low, low iron, low serum iron, microcytosis, low MCV, low transferrin saturation,
        microcytic, hypochromic, iron deficient, high tibc, depleted iron]
  high_ferritin:
    kind: test
    name: Raised ferritin or transferrin saturation
    lay: High iron stores
    rate: 0.003
    phrases: [high ferritin, elevated ferritin, high transferrin saturation, iron overload, hyperferritinaemia,
        high iron levels]
  low_folate:
    kind: test
    name: Low serum folate
    lay: Low folic acid in the blood
    rate: 0.002
    phrases: [low folate, folate deficient, folate deficiency, low folic acid]
  low_vitamin_d:
    kind: test
    name: Low 25-hydroxyvitamin D
    lay: Low vitamin D in the blood
    rate: 0.015
    phrases: [low vitamin d, vitamin d deficient, low vit d, low 25 hydroxyvitamin d]
  low_b12:
    kind: test
    name: Low vitamin B12
    lay: Blood test shows low vitamin B12
    rate: 0.02
    phrases: [low B12, B12 is low, low cobalamin, raised methylmalonic acid, low serum B12, b12 deficient,
        low vitamin b12, intrinsic factor antibodies]
  raised_urate:
    kind: test
    name: Hyperuricaemia
    lay: High uric acid
    rate: 0.06
    phrases: [raised urate, elevated uric acid, hyperuricemia, raised uric acid, high urate, hyperuricaemia,
        urate crystals, negatively birefringent crystals]
  raised_psa:
    kind: test
    name: Raised prostate-specific antigen
    lay: A high prostate blood test
    rate: 0.004
    applies: {sex: male}
    phrases: [high PSA, raised PSA, elevated PSA, rising psa, elevated prostate specific antigen, abnormal psa]
  autoantibodies_positive:
    kind: test
    name: Positive autoantibodies
    lay: A blood test showing the body attacks itself
    rate: 0.004
    phrases: [positive ANA, ANA positive, ANCA positive, rheumatoid factor positive, anti CCP positive,
        antinuclear antibodies, anti dsdna, rf positive, positive autoantibodies, anti smith, anti ro, anti tpo,
        anti ttg]
  raised_hba1c:
    kind: test
    name: Raised HbA1c
    lay: Long-term blood sugar test is high
    rate: 0.06
    phrases: [high HbA1c, elevated HbA1c, high A1c, elevated A1c, raised glycated haemoglobin,
        elevated hemoglobin a1c, high glycosylated hemoglobin, a1c above target]
  metabolic_acidosis:
    kind: test
    name: Metabolic acidosis
    lay: Blood is too acid on testing
    rate: 0.004
    phrases: [low bicarbonate, high anion gap, acidotic, low blood pH, base deficit, anion gap acidosis, low hco3,
        acidaemia, acidemia, wide anion gap, negative base excess, acidosis on gas]
  ecg_st_elevation:
    kind: test
    name: ST elevation on ECG
    lay: Heart tracing shows ST elevation
    region: chest
    rate: 0.002
    phrases: [ST elevation, ST segment elevation, elevated ST segments, tombstoning, new left bundle branch block,
        ste in leads, stemi on ecg, new lbbb, hyperacute t waves, saddle shaped st, elevation on the 12 lead]
  ecg_ischaemia:
    kind: test
    name: Ischaemic ECG changes
    lay: Heart tracing shows poor blood flow
    region: chest
    rate: 0.01
    phrases: [ST depression, T wave inversion, inverted T waves, ischaemic changes, ischemic changes,
        ST segment depression, twi, pathological q waves, dynamic ecg changes, depressed st segments, wellens]
  ecg_atrial_fibrillation:
    kind: test
    name: Atrial fibrillation on ECG
    lay: Heart tracing shows atrial fibrillation
    region: chest
    rate: 0.01
    phrases: [ECG shows AF, EKG shows afib, absent P waves, fibrillatory waves, flutter waves, AF on ECG, ecg af,
        ekg af, ecg shows atrial fibrillation, no p waves, fast af, af with rvr, sawtooth pattern]
  ecg_other_arrhythmia:
    kind: test
    name: Other arrhythmia on ECG
    lay: Heart tracing shows another rhythm problem
    region: chest
    rate: 0.01
    phrases: [narrow complex tachycardia, broad complex tachycardia, wide complex tachycardia, heart block on ECG,
        prolonged QT, AV block, ectopics on ECG, svt on ecg, vt on ecg, complete heart block, mobitz, wenckebach,
        premature ventricular complexes, bigeminy, torsades, sinus pauses]
  ecg_long_qt:
    kind: test
    name: Prolonged QT interval
    lay: A heart trace showing slow recharging
    rate: 0.001
    region: chest
    phrases: [prolonged QTc, QT prolongation, long qtc, long qt interval, prolonged qt interval]
  ecg_delta_wave:
    kind: test
    name: Ventricular pre-excitation
    lay: A heart trace showing an extra pathway
    rate: 0.0003
    region: chest
    phrases: [delta wave, short PR interval, pre excitation, preexcitation, slurred qrs upstroke]
  xray_consolidation:
    kind: test
    name: Consolidation on chest X-ray
    lay: X-ray shows a patch of lung infection
    region: chest
    rate: 0.005
    phrases: [consolidation, lobar consolidation, infiltrate on chest x ray, pulmonary infiltrate, air bronchograms,
        lobar opacity, lobe infiltrate, airspace opacity, patchy infiltrates, focal infiltrate, lobe opacity,
        pneumonia on x ray, cxr shows pneumonia, airspace shadowing]
  xray_pneumothorax:
    kind: test
    name: Pneumothorax on X-ray
    lay: X-ray shows a collapsed lung
    region: chest
    rate: 0.0003
    phrases: [visible pleural line, absent lung markings, x ray shows pneumothorax, pneumothorax on CXR,
        absent lung sliding, cxr shows pneumothorax, visceral pleural edge, collapsed lung on x ray, deep sulcus sign]
  xray_effusion:
    kind: test
    name: Pleural effusion on X-ray
    lay: X-ray shows fluid around a lung
    region: chest
    rate: 0.004
    phrases: [blunted costophrenic angle, costophrenic blunting, meniscus sign, effusion on CXR, x ray shows effusion,
        pleural effusion, pleural fluid, fluid on lung on x ray, blunting of angle]
  xray_lung_mass:
    kind: test
    name: Lung mass on imaging
    lay: X-ray shows a lump in a lung
    region: chest
    rate: 0.002
    phrases: [lung mass, shadow on lung, lung nodule, hilar mass, coin lesion, spot on lung, pulmonary nodule,
        pulmonary mass, upper lobe mass, apical mass]
  xray_interstitial:
    kind: test
    name: Interstitial lung shadowing
    lay: Fine shadows through both lungs on a scan
    rate: 0.001
    region: chest
    phrases: [ground glass, honeycombing, interstitial infiltrates, reticular opacities, reticulonodular,
        interstitial markings, interstitial opacities, subpleural reticulation, miliary pattern]
  xray_cavity:
    kind: test
    name: Pulmonary cavitation
    lay: A hollow in the lung on a scan
    rate: 0.0003
    region: chest
    phrases: [cavitary lesion, cavitating lesion, cavitation, lung cavity, upper lobe cavity, apical cavity]
  xray_hilar_nodes:
    kind: test
    name: Hilar lymphadenopathy
    lay: Large glands in the chest on a scan
    rate: 0.0005
    region: chest
    phrases: [hilar adenopathy, bilateral hilar lymphadenopathy, mediastinal lymphadenopathy, enlarged hilar nodes,
        hilar enlargement, bhl]
  xray_fracture:
    kind: test
    name: Fracture on X-ray
    lay: X-ray shows a broken bone
    rate: 0.002
    phrases: [x ray shows fracture, fracture line, cortical break, fracture seen on imaging, x ray confirmed a break,
        radiograph shows fracture, fracture on x ray, displaced fracture, x ray showed broken, fat pad sign]
  low_peak_flow:
    kind: test
    name: Reduced peak flow
    lay: Low reading on a blowing test
    region: chest
    rate: 0.015
    phrases: [low peak flow, peak flow is down, reduced PEFR, low FEV1, obstructive spirometry, reduced FEV1,
        peak flow dropped, poor peak flow, obstructive pattern, reduced peak expiratory flow, airflow obstruction]
  strep_test_positive:
    kind: test
    name: Positive strep test
    lay: Throat swab shows strep
    region: throat
    rate: 0.02
    phrases: [rapid strep positive, positive rapid strep, tested positive for strep, strep test positive,
        positive throat culture, strep swab positive, swab grew strep, group a strep positive, radt positive,
        raised aso titre]
  covid_test_positive:
    kind: test
    name: Positive COVID-19 test
    lay: COVID test is positive
    rate: 0.005
    phrases: [tested positive for covid, covid positive, positive covid test, positive lateral flow,
        SARS CoV 2 positive, covid pcr positive, covid swab positive, two lines on covid test, covid antigen positive]
  flu_test_positive:
    kind: test
    name: Positive influenza test
    lay: Flu test is positive
    rate: 0.003
    phrases: [tested positive for flu, positive flu test, flu swab positive, influenza A positive,
        influenza B positive, influenza pcr positive, rapid flu positive, flu a positive, tested positive for influenza]
  monospot_positive:
    kind: test
    name: Positive Monospot
    lay: Glandular fever test is positive
    rate: 0.003
    phrases: [monospot positive, positive heterophile antibodies, positive mono test, atypical lymphocytes,
        EBV IgM positive, paul bunnell positive, heterophile positive, tested positive for mono, reactive lymphocytes]
  malaria_test_positive:
    kind: test
    name: Positive malaria test
    lay: Malaria test is positive
    rate: 0.0003
    phrases: [parasites on blood film, malaria RDT positive, tested positive for malaria, positive thick smear,
        ring forms on smear, plasmodium seen, trophozoites, falciparum on film, malaria smear positive, parasitaemia]
  stool_test_positive:
    kind: test
    name: Positive stool pathogen test
    lay: Stool test shows an infection
    region: belly
    rate: 0.005
    phrases: [positive stool culture, stool culture positive, c diff toxin positive, ova and parasites seen,
        stool PCR positive, stool grew, c diff positive, giardia antigen positive, salmonella in stool,
        campylobacter in stool, cysts in stool]
  sti_test_positive:
    kind: test
    name: Positive STI test
    lay: Test shows a sexually transmitted infection
    region: pelvis
    rate: 0.008
    applies: {min_age: 12}
    phrases: [tested positive for chlamydia, tested positive for gonorrhoea, chlamydia positive, positive STD test,
        NAAT positive, positive syphilis serology, gonorrhea positive, rpr positive, vdrl positive,
        gram negative diplococci, trichomonads, positive sti screen, tested positive for syphilis]
