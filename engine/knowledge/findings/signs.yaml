region: general
findings:
  abdominal_guarding:
    kind: sign
    name: Abdominal guarding
    lay: Belly muscles tense when pressed
    region: belly
    rate: 0.003
    phrases: [guarding, voluntary guarding, involuntary guarding, guarded abdomen, localised guarding]
  rebound_tenderness:
    kind: sign
    name: Rebound tenderness
    lay: Belly hurts more when pressure is let go
    region: belly
    rate: 0.002
    phrases: [positive rebound, peritonism, peritoneal signs, percussion tenderness, blumberg sign, hurts more when
        I let go]
  murphy_sign:
    kind: sign
    name: Murphy sign
    lay: Pain on breathing in while the gallbladder is pressed
    region: belly
    rate: 0.002
    phrases: [murphy's sign, positive murphy, murphy's positive, murphy positive, inspiratory arrest on palpation]
  mcburney_tenderness:
    kind: sign
    name: McBurney point tenderness
    lay: Tender over the appendix
    region: belly
    rate: 0.002
    phrases: [mcburney's point, mcburney, right iliac fossa tenderness, right lower quadrant tenderness, rovsing sign,
              psoas sign]
  renal_angle_tenderness:
    kind: sign
    name: Costovertebral angle tenderness
    lay: Tender over a kidney
    region: back
    rate: 0.003
    phrases: [CVA tenderness, renal angle tenderness, flank tenderness, loin tenderness, CVAT, kidney punch positive]
  hepatomegaly:
    kind: sign
    name: Hepatomegaly
    lay: Enlarged liver
    region: belly
    rate: 0.004
    phrases: [liver is enlarged, palpable liver, liver edge palpable, big liver, swollen liver]
  splenomegaly:
    kind: sign
    name: Splenomegaly
    lay: Enlarged spleen
    region: belly
    rate: 0.002
    phrases: [spleen is enlarged, palpable spleen, spleen tip palpable, big spleen, swollen spleen, hepatosplenomegaly]
  ascites:
    kind: sign
    name: Ascites
    lay: Fluid in the belly
    region: belly
    rate: 0.001
    phrases: [shifting dullness, fluid thrill, fluid wave, ascitic fluid, fluid in abdomen]
  bowel_sounds_abnormal:
    kind: sign
    name: Abnormal bowel sounds
    lay: Absent or tinkling bowel sounds
    region: belly
    rate: 0.004
    phrases: [absent bowel sounds, tinkling bowel sounds, high pitched bowel sounds, hypoactive bowel sounds, reduced
        bowel sounds, no bowel sounds, decreased bowel sounds]
  palpable_bladder:
    kind: sign
    name: Palpable bladder
    lay: Overfull bladder on examination
    region: pelvis
    rate: 0.001
    phrases: [distended bladder, bladder is palpable, high post void residual, bladder distension, suprapubic dullness]
  cervical_motion_tenderness:
    kind: sign
    name: Cervical motion tenderness
    lay: Pain when the cervix is moved
    region: pelvis
    rate: 0.002
    applies: {sex: female, min_age: 12}
    phrases: [cervical excitation, CMT, chandelier sign, adnexal tenderness, tender cervix]
  adnexal_mass:
    kind: sign
    name: Adnexal mass
    lay: Lump beside the womb
    region: pelvis
    rate: 0.003
    applies: {sex: female}
    phrases: [ovarian mass, adnexal fullness, pelvic mass, enlarged ovary, mass on ovary]
  enlarged_uterus:
    kind: sign
    name: Enlarged uterus
    lay: Enlarged womb
    region: pelvis
    rate: 0.01
    applies: {sex: female, min_age: 12}
    phrases: [bulky uterus, uterus is enlarged, uterine enlargement, irregular uterus, boggy uterus]
  prostate_tender:
    kind: sign
    name: Tender prostate
    lay: Prostate is sore when examined
    region: pelvis
    rate: 0.002
    applies: {sex: male, min_age: 16}
    phrases: [boggy prostate, prostate is tender, prostatic tenderness, prostate tenderness, tender on DRE]
  prostate_enlarged:
    kind: sign
    name: Enlarged prostate on examination
    lay: Prostate feels large when examined
    region: pelvis
    rate: 0.05
    applies: {sex: male, min_age: 35}
    phrases: [smoothly enlarged prostate, prostatomegaly, prostate enlarged on DRE, symmetrically enlarged prostate,
      smooth large prostate]
  prostate_hard:
    kind: sign
    name: Hard or nodular prostate
    lay: Prostate feels hard or lumpy
    region: pelvis
    rate: 0.003
    applies: {sex: male, min_age: 35}
    phrases: [hard prostate, nodular prostate, prostate nodule, craggy prostate, irregular prostate]
  absent_cremasteric_reflex:
    kind: sign
    name: Absent cremasteric reflex
    lay: Testicle does not lift when the thigh is stroked
    region: pelvis
    rate: 0.005
    applies: {sex: male}
    phrases: [no cremasteric reflex, cremasteric reflex absent, loss of cremasteric reflex, negative cremasteric
        reflex, cremasteric reflex lost]
  crackles:
    kind: sign
    name: Lung crackles
    lay: Crackles heard in the lungs
    region: chest
    rate: 0.008
    phrases: [crackles, rales, crepitations, creps, coarse crackles, fine crackles]
    details:
      crackles_focal:
        name: Focal crackles
        lay: Crackles in one part of a lung
        region: chest
        rate: 0.3
        cues: [right base, left base, lower lobe, one side, focal, right lower, left lower]
        phrases: [right basal crackles, left basal crackles, unilateral crackles, localised crackles, bronchial
            breathing, egophony]
      crackles_both_bases:
        name: Bibasal crackles
        lay: Crackles at the bottom of both lungs
        region: chest
        rate: 0.4
        cues: [both bases, bilateral, bibasal, bibasilar, both lungs]
        phrases: [bibasilar crackles, bilateral crackles, bibasilar rales, bibasal creps, bilateral rales]
  wheeze_on_auscultation:
    kind: sign
    name: Wheeze on auscultation
    lay: Wheeze heard with a stethoscope
    region: chest
    rate: 0.008
    phrases: [expiratory wheeze, polyphonic wheeze, rhonchi, prolonged expiration, diffuse wheezes, scattered wheezes]
  reduced_breath_sounds:
    kind: sign
    name: Reduced breath sounds
    lay: Quiet breathing over part of a lung
    region: chest
    rate: 0.005
    phrases: [decreased breath sounds, diminished breath sounds, reduced air entry, absent breath sounds, decreased
        air entry, poor air entry]
  dull_percussion:
    kind: sign
    name: Dullness to percussion
    lay: Chest sounds dull when tapped
    region: chest
    rate: 0.002
    phrases: [stony dull, dull to percussion, dull percussion note, percussion dullness, dull at the base]
  hyperresonance:
    kind: sign
    name: Hyperresonance
    lay: Chest sounds hollow when tapped
    region: chest
    rate: 0.001
    phrases: [hyperresonant, hyper resonant, tympanic chest, hyperinflated chest, barrel chest]
  accessory_muscle_use:
    kind: sign
    name: Accessory muscle use
    lay: Neck muscles strain with each breath
    region: chest
    rate: 0.002
    phrases: [using accessory muscles, increased work of breathing, tripod position, tripoding, pursed lip breathing]
  heart_murmur:
    kind: sign
    name: Heart murmur
    lay: Extra whooshing sound from the heart
    region: chest
    rate: 0.02
    phrases: [murmur, systolic murmur, ejection murmur]
    details:
      heart_murmur_ejection_systolic:
        name: Ejection systolic murmur
        lay: A harsh murmur as the heart pumps out
        rate: 0.3
        phrases: [crescendo decrescendo murmur, murmur radiating to carotids]
        cues: [ejection, right upper sternal border]
      heart_murmur_pansystolic:
        name: Pansystolic murmur
        lay: A murmur that lasts through each beat
        rate: 0.15
        phrases: [holosystolic murmur, murmur radiating to axilla]
        cues: [holosystolic, pansystolic]
      heart_murmur_diastolic:
        name: Diastolic murmur
        lay: A murmur between beats
        rate: 0.04
        phrases: [diastolic rumble, opening snap]
        cues: [diastolic]
  raised_jvp:
    kind: sign
    name: Raised jugular venous pressure
    lay: Swollen neck veins
    region: chest
    rate: 0.002
    phrases: [raised JVP, elevated JVP, JVD, jugular venous distension, distended neck veins, elevated jugular venous
        pressure]
  third_heart_sound:
    kind: sign
    name: Third heart sound
    lay: Galloping heart sound
    region: chest
    rate: 0.002
    phrases: [S3, gallop rhythm, S3 gallop, ventricular gallop, summation gallop]
  pericardial_rub:
    kind: sign
    name: Pericardial rub
    lay: Rubbing sound over the heart
    region: chest
    rate: 0.0003
    phrases: [pericardial friction rub, friction rub, scratchy heart sound, triphasic rub, precordial rub]
  systolic_click:
    kind: sign
    name: Mid-systolic click
    lay: A click heard in the heartbeat
    rate: 0.001
    region: chest
    phrases: [midsystolic click]
  muffled_heart_sounds:
    kind: sign
    name: Muffled heart sounds
    lay: A heartbeat that sounds faint
    rate: 0.0005
    region: chest
    phrases: [distant heart sounds, quiet heart sounds]
  pulsus_paradoxus:
    kind: sign
    name: Pulsus paradoxus
    lay: A pulse that weakens on breathing in
    rate: 0.0005
    region: chest
    phrases: [paradoxical pulse]
  pleural_rub:
    kind: sign
    name: Pleural friction rub
    lay: A creak heard with each breath
    rate: 0.0005
    region: chest
    phrases: [pleural rub]
  irregular_pulse:
    kind: sign
    name: Irregular pulse
    lay: Pulse feels uneven when checked
    region: chest
    rate: 0.01
    phrases: [irregularly irregular, pulse is irregular, irregular rhythm, uneven pulse, irregular radial pulse]
  pulse_deficit:
    kind: sign
    name: Pulse or pressure difference between limbs
    lay: Pulse or blood pressure differs between the arms
    region: chest
    rate: 0.002
    phrases: [pulse deficit, unequal pulses, radio radial delay, radio femoral delay, blood pressure different in
        each arm, asymmetric pulses]
  arterial_bruit:
    kind: sign
    name: Arterial bruit
    lay: A whoosh heard over an artery
    rate: 0.003
    region: chest
    phrases: [carotid bruit, abdominal bruit, subclavian bruit, femoral bruit]
  absent_foot_pulses:
    kind: sign
    name: Absent foot pulses
    lay: Weak or missing pulses in the feet
    region: legs
    rate: 0.008
    phrases: [absent pedal pulses, no foot pulses, diminished pedal pulses, absent dorsalis pedis, weak foot pulses,
              low ABPI, reduced ankle brachial index, unable to palpate pulse in foot, no pulse in foot]
  postural_drop:
    kind: sign
    name: Postural blood pressure drop
    lay: Blood pressure falls on standing
    rate: 0.01
    phrases: [postural drop, orthostatic drop, positive orthostatics, BP drops on standing, lying standing BP drop]
  slow_capillary_refill:
    kind: sign
    name: Prolonged capillary refill
    lay: Colour is slow to return to pressed skin
    rate: 0.002
    phrases: [delayed capillary refill, slow cap refill, prolonged CRT, poor perfusion, poorly perfused, delayed
        cap refill]
  reduced_skin_turgor:
    kind: sign
    name: Reduced skin turgor
    lay: Pinched skin stays up
    rate: 0.004
    phrases: [poor skin turgor, skin tenting, decreased skin turgor, skin pinch goes back slowly, loss of turgor]
  meningism:
    kind: sign
    name: Meningism
    lay: Signs of an irritated brain lining
    region: head
    rate: 0.0005
    phrases: [nuchal rigidity, kernig sign, brudzinski sign, meningismus, meningeal signs, kernig's, brudzinski's]
  papilloedema:
    kind: sign
    name: Papilloedema
    lay: Swollen nerve at the back of the eye
    region: eyes
    rate: 0.0003
    phrases: [papilledema, swollen optic disc, optic disc swelling, blurred disc margins, disc oedema]
  nystagmus:
    kind: sign
    name: Nystagmus
    lay: Flickering eye movements
    region: eyes
    rate: 0.002
    phrases: [eyes flicker, eyes jerk side to side, eyes darting, beating eye movements, jerky eye movements]
  dix_hallpike_positive:
    kind: sign
    name: Positive Dix-Hallpike test
    lay: Head-tilt test brings on spinning
    region: head
    rate: 0.002
    phrases: [dix hallpike, hallpike positive, positive hallpike, dix hallpike positive, positional nystagmus]
  brisk_reflexes:
    kind: sign
    name: Hyperreflexia
    lay: Overactive reflexes
    rate: 0.005
    phrases: [brisk reflexes, increased reflexes, upgoing plantar, babinski sign, extensor plantar, upper motor
        neuron signs, exaggerated reflexes]
  absent_reflexes:
    kind: sign
    name: Reduced or absent reflexes
    lay: Weak or missing reflexes
    rate: 0.01
    phrases: [areflexia, hyporeflexia, absent reflexes, absent ankle jerks, reduced reflexes, diminished reflexes,
      absent ankle reflexes, absent deep tendon reflexes]
  cogwheel_rigidity:
    kind: sign
    name: Cogwheel rigidity
    lay: Limb moves in stiff jerks when examined
    region: arms
    rate: 0.001
    phrases: [cogwheeling, cog wheel rigidity, lead pipe rigidity, ratchety tone, extrapyramidal rigidity]
  clonus:
    kind: sign
    name: Clonus
    lay: Foot beats by itself when pushed up
    region: legs
    rate: 0.0005
    phrases: [ankle clonus, sustained clonus, inducible clonus, ocular clonus, beats of clonus]
  asterixis:
    kind: sign
    name: Asterixis
    lay: Flapping of the outstretched hands
    region: arms
    rate: 0.0003
    phrases: [liver flap, flapping tremor, hepatic flap, CO2 flap, metabolic flap]
  straight_leg_raise_positive:
    kind: sign
    name: Positive straight leg raise
    lay: Lifting the straight leg sends pain down it
    region: legs
    rate: 0.005
    phrases: [straight leg raise, SLR positive, positive SLR, lasegue sign, positive slump test]
  tinel_phalen_positive:
    kind: sign
    name: Positive Tinel or Phalen test
    lay: Tapping or bending the wrist brings on tingling
    region: arms
    rate: 0.01
    phrases: [tinel sign, phalen sign, tinel's, phalen's, positive phalen, positive tinel, durkan test]
  joint_effusion:
    kind: sign
    name: Joint effusion
    lay: Fluid in a joint
    region: legs
    rate: 0.004
    phrases: [knee effusion, patellar tap, ballottable patella, bulge sign, haemarthrosis, fluid on the knee]
  ligament_laxity:
    kind: sign
    name: Ligament laxity
    lay: Joint is loose when tested
    region: legs
    rate: 0.003
    phrases: [positive lachman, anterior drawer, lachman test, valgus laxity, varus laxity, pivot shift, joint laxity]
  eardrum_bulging:
    kind: sign
    name: Bulging eardrum
    lay: Red, bulging eardrum
    region: ears
    rate: 0.003
    phrases: [bulging tympanic membrane, bulging TM, red eardrum, erythematous tympanic membrane, inflamed eardrum,
      tympanic membrane is bulging]
  eardrum_dull:
    kind: sign
    name: Dull or retracted eardrum
    lay: Fluid behind the eardrum
    region: ears
    rate: 0.008
    phrases: [dull tympanic membrane, retracted eardrum, middle ear effusion, dull TM, loss of light reflex, flat
        tympanogram, retracted tympanic membrane]
  eardrum_perforated:
    kind: sign
    name: Eardrum perforation seen
    lay: Hole seen in the eardrum
    region: ears
    rate: 0.001
    phrases: [perforated tympanic membrane, TM perforation, hole in eardrum, tympanic perforation, perforation on
        otoscopy]
  ear_canal_swollen:
    kind: sign
    name: Swollen ear canal
    lay: Red, swollen ear canal
    region: ears
    rate: 0.002
    phrases: [canal oedema, ear canal is swollen, erythematous ear canal, debris in ear canal, inflamed ear canal,
      red ear canal]
  ear_wax_seen:
    kind: sign
    name: Occluding cerumen
    lay: Wax seen blocking the ear
    region: ears
    rate: 0.02
    phrases: [cerumen, wax in ear canal, wax plug, ear full of wax, canal blocked by wax]
  red_throat:
    kind: sign
    name: Pharyngeal erythema
    lay: Red throat
    region: throat
    rate: 0.02
    combine: [red + throat, red + tonsil]
    phrases: [throat is red, erythematous pharynx, injected pharynx, inflamed throat, throat looks red, red tonsils,
      erythematous oropharynx]
  uvula_deviated:
    kind: sign
    name: Uvular deviation
    lay: Uvula pushed to one side
    region: throat
    rate: 0.0003
    phrases: [deviated uvula, uvula is deviated, uvula displaced, peritonsillar swelling, bulging soft palate]
  nasal_polyps_seen:
    kind: sign
    name: Nasal polyps on examination
    lay: Soft growths seen in the nose
    region: nose
    rate: 0.004
    phrases: [polyps seen in nose, polyps on rhinoscopy, grape like swelling in nose, polyps on nasal endoscopy,
      visible nasal polyps]
  koplik_spots:
    kind: sign
    name: Koplik spots
    lay: Tiny white spots inside the cheeks
    region: mouth
    rate: 0.0001
    phrases: [koplik, koplik's spots, spots like grains of salt, bluish white spots on buccal mucosa, white spots
        on buccal mucosa]
  goitre:
    kind: sign
    name: Goitre
    lay: Enlarged thyroid gland
    region: throat
    rate: 0.008
    phrases: [goiter, enlarged thyroid, thyromegaly, swollen thyroid, thyroid enlargement, thyroid is enlarged]
  corneal_staining:
    kind: sign
    name: Corneal fluorescein uptake
    lay: Dye shows damage on the front of the eye
    region: eyes
    rate: 0.001
    phrases: [fluorescein uptake, corneal staining, dendritic ulcer, epithelial defect, stains with fluorescein]
  raised_eye_pressure:
    kind: sign
    name: Raised intraocular pressure
    lay: High pressure in the eye
    region: eyes
    rate: 0.005
    phrases: [raised IOP, elevated IOP, elevated intraocular pressure, high eye pressure, hard eyeball, eye feels
        hard]
  fixed_pupil:
    kind: sign
    name: Fixed pupil
    lay: Pupil does not react to light
    region: eyes
    rate: 0.0005
    phrases: [unreactive pupil, non reactive pupil, mid dilated pupil, fixed dilated pupil, blown pupil, sluggish
        pupil]
  afferent_pupil_defect:
    kind: sign
    name: Relative afferent pupillary defect
    lay: One pupil reacts less to light
    rate: 0.0005
    region: eyes
    phrases: [RAPD, marcus gunn pupil]
  retinal_haemorrhages:
    kind: sign
    name: Retinal haemorrhages
    lay: Bleeding seen at the back of the eye
    rate: 0.001
    region: eyes
    phrases: [retinal hemorrhages, flame haemorrhages, dot and blot haemorrhages]
  kayser_fleischer_rings:
    kind: sign
    name: Kayser-Fleischer rings
    lay: A copper ring around the coloured part of the eye
    rate: 0.0001
    region: eyes
    phrases: [KF rings]
  nikolsky_sign:
    kind: sign
    name: Nikolsky sign
    lay: Skin slides off when rubbed
    region: skin
    rate: 0.0001
    phrases: [nikolsky, positive nikolsky, nikolsky's sign, skin shears off, epidermis slips with pressure]
  skin_crepitus:
    kind: sign
    name: Subcutaneous crepitus
    lay: Crackling under the skin
    region: skin
    rate: 0.0001
    phrases: [subcutaneous emphysema, surgical emphysema, skin crackles when pressed, gas in soft tissue, bubble
        wrap under skin]
  urine_nitrites_or_leukocytes:
    kind: test
    name: Urine nitrites or leukocytes
    lay: Urine test shows signs of infection
    region: pelvis
    rate: 0.04
    phrases: [nitrites, leukocyte esterase, pyuria, leukocytes in urine, nitrite positive, white cells in urine,
      bacteriuria, positive urine culture]
  urine_blood:
    kind: test
    name: Blood on urinalysis
    lay: Urine test shows blood
    region: pelvis
    rate: 0.03
    phrases: [microscopic haematuria, microscopic hematuria, dipstick positive for blood, non visible haematuria,
      red cells in urine, red cell casts]
  urine_protein:
    kind: test
    name: Proteinuria
    lay: Urine test shows protein
    region: pelvis
    rate: 0.03
    phrases: [protein in urine, albuminuria, dipstick positive for protein, raised ACR, urine protein]
  urine_ketones:
    kind: test
    name: Ketonuria or ketonaemia
    lay: Test shows ketones
    rate: 0.02
    phrases: [ketones, ketonuria, ketones in urine, high ketones, raised ketones, ketonaemia]
  pregnancy_test_positive:
    kind: test
    name: Positive pregnancy test
    lay: Pregnancy test is positive
    region: pelvis
    rate: 0.01
    applies: {sex: female, min_age: 10, max_age: 56}
    phrases: [positive hCG, hCG positive, raised beta hCG, two lines on pregnancy test, pregnancy test came back
        positive]
  raised_white_cells:
    kind: test
    name: Leukocytosis
    lay: High white cell count
    rate: 0.05
    phrases: [raised WCC, elevated WBC, high WBC, raised white cells, neutrophilia, leucocytosis, elevated white
        blood cell count, left shift]
  low_white_cells:
    kind: test
    name: Leukopenia
    lay: Low white cell count
    rate: 0.01
    phrases: [low WBC, low WCC, leucopenia, lymphopenia, low neutrophils]
  low_haemoglobin:
    kind: test
    name: Low haemoglobin
    lay: Blood test shows anaemia
    rate: 0.05
    phrases: [low Hb, low hemoglobin, low hgb, low haematocrit, low hematocrit, low blood count, haemoglobin is
        low]
  high_haemoglobin:
    kind: test
    name: Raised haemoglobin or haematocrit
    lay: Too many red blood cells
    rate: 0.001
    phrases: [high hemoglobin, high haemoglobin, elevated hematocrit, erythrocytosis]
  large_red_cells:
    kind: test
    name: Macrocytosis
    lay: Red blood cells larger than normal
    rate: 0.003
    phrases: [high MCV, raised MCV, macrocytic]
  low_platelets:
    kind: test
    name: Thrombocytopenia
    lay: Low platelet count
    rate: 0.01
    phrases: [low platelets, platelets are low, thrombocytopenic, reduced platelets, falling platelets]
  raised_eosinophils:
    kind: test
    name: Eosinophilia
    lay: High eosinophil count
    rate: 0.02
    phrases: [raised eosinophils, high eosinophils, elevated eosinophils, hypereosinophilia, eosinophils are high]
  raised_crp_or_esr:
    kind: test
    name: Raised CRP or ESR
    lay: Blood test shows inflammation
    rate: 0.07
    phrases: [raised CRP, elevated CRP, high CRP, raised ESR, elevated ESR, high ESR, raised inflammatory markers,
      high sed rate, elevated sedimentation rate, elevated inflammatory markers]
  raised_troponin:
    kind: test
    name: Raised troponin
    lay: Blood test shows heart damage
    region: chest
    rate: 0.008
    phrases: [elevated troponin, positive troponin, high troponin, troponin rise, raised cardiac enzymes, trop positive]
  raised_d_dimer:
    kind: test
    name: Raised D-dimer
    lay: Clot blood test is high
    rate: 0.08
    phrases: [elevated d dimer, positive d dimer, high d dimer, d dimer is raised, d dimer positive]
  raised_bnp:
    kind: test
    name: Raised natriuretic peptide
    lay: Blood test shows heart strain
    region: chest
    rate: 0.02
    phrases: [raised BNP, elevated BNP, high BNP, raised NT proBNP, elevated NT proBNP]
  raised_creatinine:
    kind: test
    name: Raised creatinine
    lay: Blood test shows poor kidney function
    rate: 0.03
    phrases: [elevated creatinine, high creatinine, low eGFR, raised urea, elevated BUN, azotaemia, reduced GFR,
      deranged renal function]
  raised_liver_enzymes:
    kind: test
    name: Raised liver enzymes
    lay: Liver blood tests are high
    region: belly
    rate: 0.04
    phrases: [elevated liver enzymes, raised ALT, elevated AST, elevated ALT, abnormal LFTs, deranged LFTs,
              transaminitis, elevated transaminases, raised GGT]
  raised_alkaline_phosphatase:
    kind: test
    name: Raised alkaline phosphatase
    lay: A high bile duct or bone enzyme
    rate: 0.003
    region: belly
    phrases: [high ALP, raised ALP, elevated alkaline phosphatase]
  raised_bilirubin:
    kind: test
    name: Hyperbilirubinaemia
    lay: High bilirubin
    region: belly
    rate: 0.015
    phrases: [raised bilirubin, elevated bilirubin, hyperbilirubinemia, bilirubin is high, high bili]
  raised_lipase:
    kind: test
    name: Raised lipase or amylase
    lay: Pancreas blood test is high
    region: belly
    rate: 0.005
    phrases: [raised lipase, elevated lipase, raised amylase, elevated amylase, high lipase, high amylase]
  raised_lactate:
    kind: test
    name: Raised lactate
    lay: High lactate in the blood
    rate: 0.01
    phrases: [elevated lactate, high lactate, lactic acidosis, hyperlactataemia, elevated lactic acid]
  raised_ck:
    kind: test
    name: Raised creatine kinase
    lay: Blood test shows muscle damage
    rate: 0.015
    phrases: [raised CK, elevated CK, high CK, elevated CPK, elevated creatine kinase]
  raised_inr:
    kind: test
    name: Raised INR
    lay: Blood is slow to clot on testing
    rate: 0.01
    phrases: [high INR, elevated INR, prolonged PT, prolonged prothrombin time, deranged clotting]
  low_sodium:
    kind: test
    name: Hyponatraemia on testing
    lay: Low sodium
    rate: 0.02
    phrases: [sodium is low, low Na, low serum sodium, hyponatraemic, hyponatraemia, hyponatremia]
  high_potassium:
    kind: test
    name: Hyperkalaemia on testing
    lay: High potassium
    rate: 0.008
    phrases: [raised potassium, elevated potassium, potassium is high, hyperkalaemia, hyperkalemia]
  low_potassium:
    kind: test
    name: Hypokalaemia on testing
    lay: Low potassium
    rate: 0.015
    phrases: [potassium is low, low serum potassium, hypokalaemic, hypokalaemia, hypokalemia]
  high_calcium:
    kind: test
    name: Hypercalcaemia on testing
    lay: High calcium
    rate: 0.005
    phrases: [raised calcium, elevated calcium, calcium is high, hypercalcaemia, hypercalcemia]
  low_calcium:
    kind: test
    name: Hypocalcaemia on testing
    lay: Low calcium
    rate: 0.008
    phrases: [calcium is low, low serum calcium, hypocalcaemic, hypocalcaemia, hypocalcemia]
  low_tsh:
    kind: test
    name: Suppressed TSH
    lay: Blood test shows an overactive thyroid
    rate: 0.01
    phrases: [low TSH, TSH is low, undetectable TSH, raised free T4, elevated T4, high T4]
  high_tsh:
    kind: test
    name: Raised TSH
    lay: Blood test shows an underactive thyroid
    rate: 0.03
    phrases: [high TSH, elevated TSH, TSH is high, low free T4, low T4]
  low_ferritin:
    kind: test
    name: Low ferritin
    lay: Low iron stores
    rate: 0.05
    phrases: [ferritin is low, low iron, low serum iron, microcytosis, low MCV, low transferrin saturation]
  high_ferritin:
    kind: test
    name: Raised ferritin or transferrin saturation
    lay: High iron stores
    rate: 0.003
    phrases: [high ferritin, elevated ferritin, high transferrin saturation]
  low_folate:
    kind: test
    name: Low serum folate
    lay: Low folic acid in the blood
    rate: 0.002
    phrases: [low folate]
  low_vitamin_d:
    kind: test
    name: Low 25-hydroxyvitamin D
    lay: Low vitamin D in the blood
    rate: 0.015
    phrases: [low vitamin d]
  low_b12:
    kind: test
    name: Low vitamin B12
    lay: Blood test shows low vitamin B12
    rate: 0.02
    phrases: [low B12, B12 is low, low cobalamin, raised methylmalonic acid, low serum B12]
  raised_urate:
    kind: test
    name: Hyperuricaemia
    lay: High uric acid
    rate: 0.06
    phrases: [raised urate, elevated uric acid, hyperuricemia, raised uric acid, high urate]
  raised_psa:
    kind: test
    name: Raised prostate-specific antigen
    lay: A high prostate blood test
    rate: 0.004
    applies: {sex: male}
    phrases: [high PSA, raised PSA, elevated PSA]
  autoantibodies_positive:
    kind: test
    name: Positive autoantibodies
    lay: A blood test showing the body attacks itself
    rate: 0.004
    phrases: [positive ANA, ANA positive, ANCA positive, rheumatoid factor positive, anti CCP positive]
  raised_hba1c:
    kind: test
    name: Raised HbA1c
    lay: Long-term blood sugar test is high
    rate: 0.06
    phrases: [high HbA1c, elevated HbA1c, high A1c, elevated A1c, raised glycated haemoglobin]
  metabolic_acidosis:
    kind: test
    name: Metabolic acidosis
    lay: Blood is too acid on testing
    rate: 0.004
    phrases: [low bicarbonate, high anion gap, acidotic, low blood pH, base deficit, anion gap acidosis]
  ecg_st_elevation:
    kind: test
    name: ST elevation on ECG
    lay: Heart tracing shows ST elevation
    region: chest
    rate: 0.002
    phrases: [ST elevation, ST segment elevation, elevated ST segments, tombstoning, new left bundle branch block]
  ecg_ischaemia:
    kind: test
    name: Ischaemic ECG changes
    lay: Heart tracing shows poor blood flow
    region: chest
    rate: 0.01
    phrases: [ST depression, T wave inversion, inverted T waves, ischaemic changes, ischemic changes, ST segment
        depression]
  ecg_atrial_fibrillation:
    kind: test
    name: Atrial fibrillation on ECG
    lay: Heart tracing shows atrial fibrillation
    region: chest
    rate: 0.01
    phrases: [ECG shows AF, EKG shows afib, absent P waves, fibrillatory waves, flutter waves, AF on ECG]
  ecg_other_arrhythmia:
    kind: test
    name: Other arrhythmia on ECG
    lay: Heart tracing shows another rhythm problem
    region: chest
    rate: 0.01
    phrases: [narrow complex tachycardia, broad complex tachycardia, wide complex tachycardia, heart block on ECG,
              prolonged QT, AV block, ectopics on ECG]
  ecg_long_qt:
    kind: test
    name: Prolonged QT interval
    lay: A heart trace showing slow recharging
    rate: 0.001
    region: chest
    phrases: [prolonged QTc, QT prolongation]
  ecg_delta_wave:
    kind: test
    name: Ventricular pre-excitation
    lay: A heart trace showing an extra pathway
    rate: 0.0003
    region: chest
    phrases: [delta wave, short PR interval]
  xray_consolidation:
    kind: test
    name: Consolidation on chest X-ray
    lay: X-ray shows a patch of lung infection
    region: chest
    rate: 0.005
    phrases: [consolidation, lobar consolidation, infiltrate on chest x ray, pulmonary infiltrate, air bronchograms,
      lobar opacity]
  xray_pneumothorax:
    kind: test
    name: Pneumothorax on X-ray
    lay: X-ray shows a collapsed lung
    region: chest
    rate: 0.0003
    phrases: [visible pleural line, absent lung markings, x ray shows pneumothorax, pneumothorax on CXR, absent
        lung sliding]
  xray_effusion:
    kind: test
    name: Pleural effusion on X-ray
    lay: X-ray shows fluid around a lung
    region: chest
    rate: 0.004
    phrases: [blunted costophrenic angle, costophrenic blunting, meniscus sign, effusion on CXR, x ray shows effusion]
  xray_lung_mass:
    kind: test
    name: Lung mass on imaging
    lay: X-ray shows a lump in a lung
    region: chest
    rate: 0.002
    phrases: [lung mass, shadow on lung, lung nodule, hilar mass, coin lesion, spot on lung]
  xray_interstitial:
    kind: test
    name: Interstitial lung shadowing
    lay: Fine shadows through both lungs on a scan
    rate: 0.001
    region: chest
    phrases: [ground glass, honeycombing, interstitial infiltrates, reticular opacities]
  xray_cavity:
    kind: test
    name: Pulmonary cavitation
    lay: A hollow in the lung on a scan
    rate: 0.0003
    region: chest
    phrases: [cavitary lesion, cavitating lesion]
  xray_hilar_nodes:
    kind: test
    name: Hilar lymphadenopathy
    lay: Large glands in the chest on a scan
    rate: 0.0005
    region: chest
    phrases: [hilar adenopathy, bilateral hilar lymphadenopathy]
  xray_fracture:
    kind: test
    name: Fracture on X-ray
    lay: X-ray shows a broken bone
    rate: 0.002
    phrases: [x ray shows fracture, fracture line, cortical break, fracture seen on imaging, x ray confirmed a break]
  low_peak_flow:
    kind: test
    name: Reduced peak flow
    lay: Low reading on a blowing test
    region: chest
    rate: 0.015
    phrases: [low peak flow, peak flow is down, reduced PEFR, low FEV1, obstructive spirometry, reduced FEV1]
  strep_test_positive:
    kind: test
    name: Positive strep test
    lay: Throat swab shows strep
    region: throat
    rate: 0.02
    phrases: [rapid strep positive, positive rapid strep, tested positive for strep, strep test positive, positive
        throat culture]
  covid_test_positive:
    kind: test
    name: Positive COVID-19 test
    lay: COVID test is positive
    rate: 0.005
    phrases: [tested positive for covid, covid positive, positive covid test, positive lateral flow, SARS CoV 2
        positive]
  flu_test_positive:
    kind: test
    name: Positive influenza test
    lay: Flu test is positive
    rate: 0.003
    phrases: [tested positive for flu, positive flu test, flu swab positive, influenza A positive, influenza B positive]
  monospot_positive:
    kind: test
    name: Positive Monospot
    lay: Glandular fever test is positive
    rate: 0.003
    phrases: [monospot positive, positive heterophile antibodies, positive mono test, atypical lymphocytes, EBV
        IgM positive]
  malaria_test_positive:
    kind: test
    name: Positive malaria test
    lay: Malaria test is positive
    rate: 0.0003
    phrases: [parasites on blood film, malaria RDT positive, tested positive for malaria, positive thick smear,
      ring forms on smear]
  stool_test_positive:
    kind: test
    name: Positive stool pathogen test
    lay: Stool test shows an infection
    region: belly
    rate: 0.005
    phrases: [positive stool culture, stool culture positive, c diff toxin positive, ova and parasites seen, stool
        PCR positive]
  sti_test_positive:
    kind: test
    name: Positive STI test
    lay: Test shows a sexually transmitted infection
    region: pelvis
    rate: 0.008
    applies: {min_age: 12}
    phrases: [tested positive for chlamydia, tested positive for gonorrhoea, chlamydia positive, positive STD test,
      NAAT positive, positive syphilis serology]
