# Check-ins and home readings. docs/follow-up.md explains each key. The figures are model-authored estimates.
stopping:
  bayes_factor: 100
  usual_items: 8
  clear: 3.5
  max_items: 16
  screen_items: 3
  expected_at_cap: 2
  changed_at_cap: 1.2

after_change:
  always_ask: [injury, breathlessness, chest_pain, abdominal_pain, confusion]
  usual_items: 36
  doubt: 0.03
  sure: 0.9
  max_items: 60

overall:
  ask: [since_last_time, new_since_last_time]
  gone: since_last_time = gone
  better: since_last_time = better
  worse: since_last_time = much_worse
  new: {any: [new_since_last_time = slight, new_since_last_time = something]}
  marked: new_since_last_time = something

# `says` follows the order of each question's options: gone, better, same, a little worse, much worse;
# nothing, slight, something.
paths:
  over:
    keeps: 0.1
    brings: 0
    says: {since_last_time: [0.45, 0.45, 0.07, 0.025, 0.005], new_since_last_time: [0.58, 0.34, 0.08]}
  easing:
    keeps: 0.7
    brings: 0.15
    says: {since_last_time: [0.03, 0.55, 0.29, 0.12, 0.01], new_since_last_time: [0.46, 0.39, 0.15]}
  steady:
    keeps: 0.8
    brings: 0.15
    says: {since_last_time: [0.01, 0.25, 0.45, 0.27, 0.02], new_since_last_time: [0.36, 0.43, 0.21]}
  worsening:
    share: 0.25
    keeps: 0.75
    brings: 0.9
    says: {since_last_time: [0.001, 0.025, 0.144, 0.39, 0.44], new_since_last_time: [0.09, 0.02, 0.89]}
  complication:
    share: 0.25
    keeps: 0.5
    brings: 1
    says: {since_last_time: [0.005, 0.07, 0.17, 0.3, 0.455], new_since_last_time: [0.02, 0.02, 0.96]}
  look_alike:
    share: 0.25
    keeps: 0.75
    brings: 1
    says: {since_last_time: [0.002, 0.02, 0.118, 0.46, 0.4], new_since_last_time: [0.02, 0.02, 0.96]}
  unrelated:
    share: 0.25
    keeps: 0.5
    brings: 1
    says: {since_last_time: [0.005, 0.08, 0.17, 0.33, 0.415], new_since_last_time: [0.02, 0.02, 0.96]}
asked_outright: 2

events: [injury, wound, burn, insect_bite, tick_bite, animal_bite, spider_or_scorpion_bite, marine_sting, overdose,
    swallowed_object, swallowed_poison, fumes_exposure, chemical_exposure, heat_exposure, cold_exposure, assault,
    abuse_at_home, contraception_failed, nettle_contact, swallowed_low_risk_substance]
changeable: [pregnant, could_be_pregnant, postpartum, new_medicine, stopped_medicine, recent_antibiotics, steroid_use,
    nsaid_use, opioid_use, recent_surgery, recent_hospital_stay, immobility]
# What an account remembers, and confirms instead of asking. Each id covers its details.
standing: [diabetes, hypertension, high_cholesterol, heart_disease, rheumatic_fever_history, previous_stroke,
    peripheral_artery_history, previous_clot, known_aneurysm, asthma_history, copd_history, tuberculosis_history,
    other_lung_disease, kidney_disease, liver_disease, cancer_history, skin_cancer_history, weak_immunity,
    sickle_cell, bleeding_disorder, adrenal_insufficiency_history, thyroid_history, epilepsy_history,
    migraine_history, dementia_history, parkinsons_history, multiple_sclerosis_history, spinal_cord_injury_history,
    brain_shunt, mental_illness_history, atopy, severe_allergy_history, psoriasis_history, autoimmune_history,
    inflammatory_bowel_history, ulcer_history, reflux_history, gallstone_history, pancreatitis_history,
    coeliac_history, irritable_bowel_history, kidney_stone_history, diverticular_history, hernia_history,
    previous_uti, recurrent_ear_infections, prostate_history, gout_history, arthritis_history, osteoporosis_history,
    connective_tissue_disorder, inherited_metabolic_disorder, anaemia_history, obesity, frailty, contact_lenses,
    implanted_device, previous_abdominal_surgery, born_premature, postmenopausal, previous_ectopic,
    polycystic_ovary_history, previous_caesarean, intrauterine_device, hysterectomy, has_womb_or_ovaries,
    has_testes_or_prostate, gender_hormones, smoker, ex_smoker, heavy_alcohol, lymph_nodes_removed,
    family_heart_disease, family_sudden_death, family_stroke, family_clot, family_diabetes, family_bowel_cancer,
    family_breast_ovarian_cancer, family_aneurysm, anticoagulant, antiplatelet, steroid_use, inhaled_steroid,
    insulin_or_sulfonylurea, sglt2_inhibitor, metformin, ace_inhibitor, diuretic, beta_blocker, calcium_blocker,
    digoxin, statin, oestrogen_use, progestogen_contraception, antidepressant_use, antipsychotic_use, lithium,
    opioid_use, sedative_use, antiepileptic_use, antithyroid_drug, anticholinergic_use, glp1_agonist,
    acid_suppressant]

held: {ambulance: emergency, emergency: today, today: soon}
seen: {ask: seen_by_clinician, cleared: seen_by_clinician = sent_home}
repeats: {visits: 3, within: 2w}
ceiling: {expected: today, undecided: today, changed: emergency}

check_after:
  self_care: [1d, 1w]
  soon: [2d, 1w]
  today: [1d, 2d]
  emergency: [1d, 1d]
  ambulance: [1d, 1d]
sooner:
  - {when: {all: [age < 1y, {any: [fever, vomiting, diarrhoea, cough]}]}, after: 12h}
  - {when: {all: [{any: [age < 5y, age >= 75y, pregnant, weak_immunity]}, {any: [fever, vomiting, diarrhoea]}]}, after: 1d}
  - {when: {any: [head_injury, suicidal_thoughts, self_harm]}, after: 1d}
  - {when: {any: [age < 5y, fever, abdominal_pain, breathlessness]}, after: 2d}

recent: {temperature: 12h, systolic: 24h, diastolic: 24h, pulse: 6h, oxygen_saturation: 6h, glucose: 6h}
trends:
  - measure: systolic
    when: {all: [{any: [pregnant, postpartum]}, systolic >= 130]}
    change: 20
    within: 4w
    level: today
    reason: Blood pressure is rising. In pregnancy or after a birth, that needs a check today for pre-eclampsia.
      Go to hospital now for a bad headache, changes in sight, pain under the ribs or sudden swelling.
    service: maternity
  - measure: diastolic
    when: {all: [{any: [pregnant, postpartum]}, diastolic >= 80]}
    change: 15
    within: 4w
    level: today
    reason: Blood pressure is rising. In pregnancy or after a birth, that needs a check today for pre-eclampsia.
      Go to hospital now for a bad headache, changes in sight, pain under the ribs or sudden swelling.
    service: maternity
  - measure: systolic
    when: {any: [pregnant, postpartum]}
    each: systolic >= 135
    days: 2
    within: 1w
    level: today
    reason: Blood pressure has been near the limit on more than one day. Tell a midwife or doctor today.
      Go to hospital now for a bad headache, changes in sight, pain under the ribs or sudden swelling.
    service: maternity
  - measure: diastolic
    when: {any: [pregnant, postpartum]}
    each: diastolic >= 85
    days: 2
    within: 1w
    level: today
    reason: Blood pressure has been near the limit on more than one day. Tell a midwife or doctor today.
      Go to hospital now for a bad headache, changes in sight, pain under the ribs or sudden swelling.
    service: maternity
  - measure: systolic
    each: systolic >= 135
    days: 4
    within: 2w
    level: soon
    reason: Blood pressure has been high on several days.
  - measure: diastolic
    each: diastolic >= 85
    days: 4
    within: 2w
    level: soon
    reason: Blood pressure has been high on several days.
  - measure: systolic
    when: {all: [age >= 16y, systolic <= 100]}
    change: -40
    within: 3d
    level: today
    reason: Blood pressure has dropped a long way.
  - measure: oxygen_saturation
    when: oxygen_saturation <= 95
    change: -3
    within: 3d
    level: today
    reason: The oxygen level is falling.
  - measure: temperature
    each: temperature >= 38
    days: 5
    within: 1w
    level: today
    reason: There has been a fever on five days or more.
  - measure: temperature
    when: {any: [age < 5y, age >= 65y]}
    each: temperature >= 38
    days: 3
    within: 5d
    level: today
    reason: There has been a fever on three days or more. At this age, that needs a check.
  - measure: pulse
    when: {all: [age >= 16y, pulse >= 110]}
    change: 30
    within: 3d
    level: today
    reason: The resting pulse is fast, and has been rising.
  - measure: pulse
    when: age >= 16y
    each: pulse > 100
    days: 3
    within: 1w
    level: soon
    reason: The resting pulse has been fast on several days.
  - measure: glucose
    each: glucose >= 11.1
    days: 3
    within: 1w
    level: soon
    reason: Blood sugar has been high on several days.
  - measure: glucose
    when: pregnant
    each: glucose >= 7.8
    days: 3
    within: 1w
    level: soon
    reason: Blood sugar has been above the aim for pregnancy on several days.
    service: maternity

# What an illness can turn into. The numbers are relative weights within an entry.
complications:
  - of: [common_cold, influenza, covid_19, viral_fever, acute_bronchitis, laryngitis]
    to: {pneumonia: 5, acute_sinusitis: 3, acute_otitis_media: 3, bronchiolitis: 2, croup: 1, asthma_attack: 1,
        copd_exacerbation: 1, myocarditis: 0.2, sepsis: 0.3, bacterial_meningitis: 0.1}
  - of: [viral_pharyngitis, acute_tonsillitis, strep_throat, infectious_mononucleosis, scarlet_fever, herpangina]
    to: {peritonsillar_abscess: 4, acute_otitis_media: 2, bacterial_lymphadenitis: 1, dehydration_simple: 1,
        retropharyngeal_abscess: 0.5, epiglottitis: 0.3, rheumatic_fever: 0.2, post_streptococcal_glomerulonephritis: 0.3}
  - of: [acute_sinusitis, chronic_sinusitis, stye, chalazion, dacryocystitis, preseptal_cellulitis]
    to: {preseptal_cellulitis: 4, orbital_cellulitis: 2, bacterial_meningitis: 0.3, cavernous_sinus_thrombosis: 0.2}
  - of: [acute_otitis_media, glue_ear, eustachian_tube_dysfunction, chronic_suppurative_otitis, cholesteatoma]
    to: {perforated_eardrum: 5, mastoiditis: 2, labyrinthitis: 1, bacterial_meningitis: 0.3}
  - of: [otitis_externa, ear_wax, ear_foreign_body]
    to: {perichondritis: 2, cellulitis: 2, necrotising_otitis_externa: 1, perforated_eardrum: 1}
  - of: [pneumonia, atypical_pneumonia, aspiration_pneumonia, legionnaires_disease, pleurisy]
    to: {sepsis: 4, pleural_effusion: 3, empyema: 2, lung_abscess: 1, acute_respiratory_distress_syndrome: 1, delirium: 1}
  - of: [asthma, viral_wheeze, exercise_induced_bronchoconstriction, bronchiolitis, croup, whooping_cough]
    to: {asthma_attack: 5, pneumonia: 3, dehydration_simple: 1, pneumothorax: 0.3}
  - of: [copd, chronic_bronchitis, emphysema, copd_exacerbation, bronchiectasis]
    to: {copd_exacerbation: 5, pneumonia: 3, cor_pulmonale: 1, pneumothorax: 0.5}
  - of: [viral_gastroenteritis, food_poisoning, campylobacter_enteritis, salmonella_enteritis, travellers_diarrhoea,
        shigellosis, e_coli_haemorrhagic_colitis, giardiasis]
    to: {dehydration_simple: 6, acute_kidney_injury: 2, mallory_weiss_tear: 0.5, haemolytic_uraemic_syndrome: 0.5,
        sepsis: 0.5, reactive_arthritis: 0.5}
  - of: [antibiotic_diarrhoea, c_difficile_colitis, ulcerative_colitis, crohns_disease]
    to: {c_difficile_colitis: 3, dehydration_simple: 2, toxic_megacolon: 1, bowel_obstruction: 1, perianal_abscess: 1}
  - of: [gastritis, reflux_disease, functional_dyspepsia, peptic_ulcer, gastric_ulcer, duodenal_ulcer]
    to: {peptic_ulcer: 3, upper_gi_bleed: 3, perforated_viscus: 1, gastric_outlet_obstruction: 0.3}
  - of: [biliary_colic, cholecystitis, bile_duct_stone]
    to: {cholecystitis: 5, acute_pancreatitis: 2, bile_duct_stone: 2, ascending_cholangitis: 1}
  - of: [appendicitis, diverticulitis, diverticular_disease, mesenteric_adenitis, bowel_obstruction]
    to: {peritonitis: 4, perforated_viscus: 2, diverticulitis: 1, sepsis: 1}
  - of: [constipation_functional, faecal_impaction]
    to: {faecal_impaction: 4, anal_fissure: 3, bowel_obstruction: 1, acute_urinary_retention: 0.5}
  - of: [haemorrhoids, anal_fissure, anal_fistula]
    to: {thrombosed_haemorrhoid: 3, perianal_abscess: 2}
  - of: [inguinal_hernia, femoral_hernia, umbilical_hernia, incisional_hernia]
    to: {strangulated_hernia: 3, bowel_obstruction: 1}
  - of: [cystitis, urinary_infection_in_frailty, catheter_infection, pyelonephritis, kidney_stone, acute_prostatitis]
    to: {pyelonephritis: 6, sepsis: 2, acute_kidney_injury: 1, delirium: 1, acute_urinary_retention: 0.5}
  - of: [prostate_enlargement, urethral_stricture, chronic_prostatitis]
    to: {acute_urinary_retention: 3, cystitis: 2, acute_prostatitis: 1}
  - of: [chlamydia, gonorrhoea, cervicitis, urethritis, bacterial_vaginosis, pelvic_inflammatory_disease]
    to: {pelvic_inflammatory_disease: 4, epididymitis: 3, tubo_ovarian_abscess: 1, reactive_arthritis: 0.5}
  - of: [ovarian_cyst, ovulation_pain]
    to: {ruptured_ovarian_cyst: 2, ovarian_torsion: 1}
  - of: [early_pregnancy, morning_sickness, threatened_miscarriage]
    to: {hyperemesis_gravidarum: 3, miscarriage: 3, ectopic_pregnancy: 1}
  - of: [gestational_hypertension, pre_eclampsia]
    to: {pre_eclampsia: 6, hellp_syndrome: 1, eclampsia: 0.5, placental_abruption: 0.5}
  - of: [practice_contractions, round_ligament_pain, pelvic_girdle_pain, prelabour_rupture_of_membranes]
    to: {preterm_labour: 2, term_labour: 2, chorioamnionitis: 0.5}
  - of: [breast_engorgement, mastitis]
    to: {mastitis: 3, breast_abscess: 2, sepsis: 0.3}
  - of: [minor_cut, minor_burn, puncture_wound, mammal_bite, splinter, deep_laceration, blister_from_friction]
    to: {infected_wound: 6, cellulitis: 3, skin_abscess: 1, flexor_sheath_infection: 0.3, tetanus: 0.05}
  - of: [insect_bite_reaction, spider_bite, athletes_foot, ingrown_toenail, paronychia, folliculitis, impetigo,
        epidermoid_cyst, intertrigo, stasis_eczema, venous_leg_ulcer, scabies, olecranon_bursitis, prepatellar_bursitis]
    to: {cellulitis: 3, skin_abscess: 2}
  - of: [cellulitis, erysipelas, skin_abscess, infected_wound, surgical_wound_infection, diabetic_foot_ulcer]
    to: {skin_abscess: 3, sepsis: 3, osteomyelitis: 1, necrotising_fasciitis: 0.5}
  - of: [atopic_eczema, contact_dermatitis, irritant_contact_dermatitis, discoid_eczema]
    to: {impetigo: 4, cellulitis: 2, eczema_herpeticum: 1, erythroderma: 0.3}
  - of: [hives, food_allergy, oral_allergy_syndrome, bee_sting, drug_rash]
    to: {angioedema: 4, anaphylaxis: 2, stevens_johnson_syndrome: 0.3, dress_syndrome: 0.3}
  - of: [tick_bite_uncomplicated]
    to: {lyme_disease: 4, cellulitis: 1}
  - of: [chickenpox, measles, hand_foot_and_mouth, roseola, viral_exanthem]
    to: {dehydration_simple: 3, cellulitis: 2, pneumonia: 2, acute_otitis_media: 2, febrile_seizure: 1, encephalitis: 0.3}
  - of: [shingles]
    to: {postherpetic_neuralgia: 4, cellulitis: 2, ophthalmic_shingles: 1, ramsay_hunt_syndrome: 0.5}
  - of: [viral_conjunctivitis, bacterial_conjunctivitis, corneal_abrasion, eye_foreign_body, blepharitis]
    to: {bacterial_keratitis: 3, preseptal_cellulitis: 2, herpes_keratitis: 1, anterior_uveitis: 1}
  - of: [vitreous_detachment]
    to: {retinal_detachment: 2, vitreous_haemorrhage: 1}
  - of: [dental_caries, pericoronitis, periodontitis, dental_abscess, tooth_injury]
    to: {dental_abscess: 6, cellulitis: 1, ludwigs_angina: 0.5}
  - of: [minor_head_injury, concussion, black_eye]
    to: {concussion: 4, post_concussion_syndrome: 3, intracranial_bleed_after_injury: 1, chronic_subdural_haematoma: 1}
  - of: [low_back_strain, sciatica, lumbar_disc_herniation, degenerative_disc_disease, lumbar_spinal_stenosis]
    to: {sciatica: 5, lumbar_disc_herniation: 3, cauda_equina_syndrome: 1}
  - of: [neck_strain, whiplash, cervical_spondylosis, acute_torticollis]
    to: {cervical_radiculopathy: 5, cervical_myelopathy: 1, cervical_artery_dissection: 0.3}
  - of: [ankle_sprain, calf_strain, knee_ligament_sprain, ankle_fracture, foot_fracture, lower_leg_fracture,
        achilles_tendinopathy, varicose_vein_disease, superficial_thrombophlebitis]
    to: {deep_vein_thrombosis: 4, complex_regional_pain: 1, compartment_syndrome: 0.5, pulmonary_embolism: 0.5}
  - of: [deep_vein_thrombosis, upper_limb_thrombosis]
    to: {pulmonary_embolism: 1}
  - of: [rib_fracture, chest_wall_strain]
    to: {pneumonia: 2, pneumothorax: 1}
  - of: [stable_angina, unstable_angina, vasospastic_angina]
    to: {unstable_angina: 1, heart_attack: 1}
  - of: [heart_failure, atrial_fibrillation, atrial_flutter, dilated_cardiomyopathy, myocarditis]
    to: {acute_pulmonary_oedema: 3, heart_failure: 3, stroke: 1}
  - of: [essential_hypertension, transient_ischaemic_attack, carotid_stenosis]
    to: {stroke: 2, hypertensive_emergency: 1}
  - of: [type_1_diabetes_onset, type_2_diabetes]
    to: {diabetic_ketoacidosis: 2, hyperosmolar_state: 1}
  - of: [heat_exhaustion, dehydration_simple, sunburn_injury]
    to: {heat_stroke: 1, acute_kidney_injury: 2}
  - of: [alcohol_withdrawal, alcohol_dependence]
    to: {alcohol_withdrawal: 3, delirium_tremens: 2, wernickes_encephalopathy: 0.5}
  - of: [depression, postnatal_depression, adjustment_disorder, grief_reaction, burnout, post_traumatic_stress,
        non_suicidal_self_injury]
    to: {depression: 3, suicidal_crisis: 2}
  - of: [baby_blues]
    to: {postnatal_depression: 6, postpartum_psychosis: 1}
