# Details of an injury that decide its acuity. None of it is asked in an interview.
region: general
findings:
  wound_graze:
    kind: symptom
    name: Graze or superficial cut
    lay: A graze or shallow cut
    parent: wound
    ask: Is it only a graze or a shallow cut?
    help: Only the top of the skin is broken, and the edges do not gape.
    rate: 0.3
    asked: false
    phrases: [road burn, rug burn, turf burn, superficial cut, superficial laceration, superficial wound,
        superficial scratch, superficial abrasion, scrape, tiny cut, small scratch, graze, grazed, abrasion, scraped,
        skinned my knee, shallow cut, paper cut, road rash, gravel rash, scuffed knee, scraped knee, skinned elbow]
    cues: [superficial, shallow, well approximated, edges together, not gaping]
  trunk_penetrated:
    kind: sign
    name: Penetrating wound of the head, neck or trunk
    lay: Stabbed or shot in the head, neck or body
    parent: wound_stab_or_gunshot
    rate: 0.02
    asked: false
    phrases: [evisceration, eviscerated, throat slashed, gunshot to the chest, gunshot to the abdomen,
        gunshot to the head, gunshot to the neck]
    cues: [chest, abdomen, belly, neck, head, torso, flank, groin, thorax, face, upper quadrant]
  limb_amputated:
    kind: sign
    name: Amputated or mangled limb
    lay: An arm or leg is cut off or crushed
    parent: injury
    flag: ambulance
    simpler: Has an arm, hand, leg or foot been cut off?
    rate: 0.02
    asked: false
    phrases: [traumatic amputation, amputated at the scene, mangled leg, mangled arm, mangled hand, mangled foot,
        degloving, degloved, tourniquet in place, arm caught in an auger, arm caught in machinery,
        leg caught in machinery, amputated below the knee at the scene, arm torn off, leg torn off, hand torn off,
        foot torn off]
  digit_amputated:
    kind: sign
    name: Amputated finger or toe
    lay: A finger or toe is cut off
    parent: wound_deep
    rate: 0.02
    asked: false
    phrases: [amputated finger, amputated thumb, finger amputation, thumb amputation, partial amputation,
        partially amputated, near amputation, cut thumb off, finger in a bag, fingers in a bag, amputated part,
        cut off two fingers, cut off three fingers, two fingers cut off, fingers amputated, thumb hanging by,
        digit amputation]
  open_fracture:
    kind: sign
    name: Open fracture
    lay: A broken bone through the skin
    parent: limb_deformity
    rate: 0.02
    asked: false
    phrases: [open fracture, compound fracture, open tib fib, bone protruding, bone is visible, exposed bone,
        skin is tented over the bone]
  pelvis_or_femur_injury:
    kind: sign
    name: Suspected broken pelvis or thigh
    lay: The pelvis or thigh may be broken
    parent: injury
    flag: ambulance
    simpler: Could your pelvis or thigh bone be broken?
    rate: 0.02
    asked: false
    phrases: [pelvic binder, traction splint, deformed thigh, thigh deformity, femur deformity]
  spine_precautions:
    kind: history
    name: Spinal precautions taken
    lay: Neck held in a collar
    ask: Has your neck been put in a collar?
    rate: 0.002
    asked: false
    phrases: [cervical collar, c collar, backboard, spinal board, long board, boarded and collared,
        spinal precautions, spinal immobilisation, c spine precautions, scoop stretcher]
  airway_burn:
    kind: sign
    name: Signs of an airway burn
    lay: Soot or burns in the nose or mouth
    parent: smoke_inhalation
    rate: 0.02
    asked: false
    phrases: [singed nasal hairs, singed eyebrows, singed facial hair, soot in the mouth, soot in the nose,
        soot around the mouth, soot around the nose, soot in the nostrils]
  ring_stuck:
    kind: history
    name: Ring, hook or splinter stuck
    lay: A ring, hook or splinter is stuck
    ask: Is a ring, hook or splinter stuck?
    rate: 0.002
    asked: false
    phrases: [splinter under the nail, splinter buried, embedded splinter, ring stuck, cannot remove ring,
        ring is too tight, fish hook, fishhook, fishing hook, embedded earring, earring stuck, earring back embedded,
        earring is embedded, stuck in a zipper, caught in zipper, hair tourniquet, hair wrapped around toe]
  pills_unaccounted:
    kind: history
    name: Possible swallowing of medicines
    lay: May have swallowed someone's medicine
    ask: Could you have swallowed medicine that was not yours?
    rate: 0.002
    asked: false
    phrases: [found eating pills, found eating tablets, found chewing pills, found playing with pills,
        tablets missing, pills missing, pills are missing, pills unaccounted for, unknown number missing,
        unknown number of pills, unknown number of tablets, unknown amount of medicine, unknown quantity of pills,
        open pill bottle, open bottle of pills, open bottle of tablets, bottle open, found with an open bottle,
        pill bottle was empty, empty bottle beside, pill organiser, pill box open, pill fragments, pills scattered,
        pills in his mouth, pills in her mouth, poison control, poison centre, body packer, swallowed bags of,
        swallowed a baggie]
  needlestick:
    kind: history
    name: Needlestick or body fluid exposure
    lay: Pricked by a used needle
    ask: Were you pricked by a used needle?
    rate: 0.002
    asked: false
    phrases: [needle stick, stuck with a used needle, stuck herself with a needle, stuck himself with a needle,
        stuck by a needle, contaminated needle, blood splashed in eye, post exposure prophylaxis, hiv pep]
  needs_sedation:
    kind: history
    name: Repair that needs sedation or a specialist
    lay: A repair that needs sedation
    ask: Were you told that the repair needs sedation or a specialist?
    rate: 0.002
    asked: false
    phrases: [will need sedation, needs sedation, procedural sedation, conscious sedation, vermilion border,
        through the lip border, through and through lip, eyelid margin, complex laceration, plastic surgeon,
        tendon laceration, tendon is cut, tendon injury, nail bed laceration, through the ear cartilage]
  xray_request:
    kind: history
    name: For an X-ray
    lay: Sent for an X-ray
    ask: Were you sent for an X-ray?
    rate: 0.002
    asked: false
    phrases: [for an x ray, for a chest x ray, needs an x ray, wants an x ray, requests an x ray, for xrays,
        for an ecg, for an ekg]
  eye_hazard_work:
    kind: history
    name: Work that throws lime or metal at the eye
    lay: Was working with cement, or striking metal
    ask: Were you working with cement, or striking metal?
    rate: 0.002
    asked: false
    phrases: [drilling concrete, cutting concrete, mixing concrete, mixing cement, mixing plaster, concrete dust,
        cement dust, hammering metal, metal on metal, chiselling, using a nail gun]
