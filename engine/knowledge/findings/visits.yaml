# Reasons for coming to an emergency department that are not symptoms. None of it is asked in an interview.
region: general
findings:
  suture_removal:
    kind: history
    name: For removal of stitches or staples
    lay: Stitches need taking out
    ask: Do you have stitches that are due to come out?
    rate: 0.002
    asked: false
    phrases: [suture removal, staple removal, stitch removal, removal of sutures, removal of stitches,
        removal of staples, sutures removed, stitches removed, staples removed, stitches out, sutures out,
        staples out, stitches taken out, sutures taken out, staples taken out, remove stitches, remove sutures,
        remove staples, take out stitches, stitches due to come out, stitches need to come out, get stitches out,
        have stitches out, have sutures out, for removal of stitches, stitches ready to come out,
        sutures ready to come out, staples ready to come out, sutures due out, ros sutures]
  wound_check:
    kind: history
    name: For a planned recheck or dressing
    lay: Back for a check or a new dressing
    ask: Were you told to come back for a check or a dressing?
    rate: 0.002
    asked: false
    phrases: [wound check, wound recheck, wound review, dressing change, dressing changed, change of dressing,
        new dressing, bandage changed, redressing, packing removal, packing removed, packing changed, packing change,
        repacking, boil checked, abscess checked, wound checked, burn checked, burn check, incision checked,
        stitches checked, told to come back, told to return, scheduled return, planned review, follow up visit,
        healing well, healing nicely, healing ok, well healed, for a recheck, recheck of, needs a recheck,
        returns as instructed, returns as directed, back as instructed, follow up of wound, follow up of burn,
        drain removal, wound looked at again, cast check, splint check, clean and dry incision, wound is clean and dry]
  refill_request:
    kind: history
    name: For a prescription
    lay: Needs a prescription
    ask: Have you come for a prescription?
    rate: 0.002
    asked: false
    phrases: [wants a refill, requests a refill, requesting a refill, asking for a refill, for refills,
        refill request, refilled, medication refill, prescription refill, prescription renewal, renew prescription,
        needs a prescription, requests a prescription, asking for a prescription, replacement prescription,
        replacement inhaler, needs a new inhaler, lost inhaler, lost prescription, lost the script, needs a script,
        left medication at home, forgot to pack, emergency supply, out of test strips, out of supplies,
        expired epipen, epipen expired, replacement epipen, inhaler renewed, pills renewed, medicine renewed,
        prescription renewed, prescription rewritten, needs a supply, needs a weeks supply, few days supply,
        bridge supply, needs more pills, needs more medicine, wants more medicine, wants more painkillers,
        wants more named drug, out of pills, out of birth control, out of inhaler, medication was stolen,
        luggage was lost, pills in lost luggage, no refills left, needs medication replaced, wants a prescription,
        write me a prescription, need antibiotics]
  paperwork_request:
    kind: history
    name: For a note, form or check-up
    lay: Needs a note or a form
    ask: Have you come for a note or a form?
    rate: 0.002
    asked: false
    phrases: [work note, note for work, sick note, fit note, doctors note, note for school, school note,
        note for daycare, work excuse, return to work, back to work note, medical certificate, clearance to return,
        cleared to return, form signed, form filled, form completed, paperwork, sports physical, school physical,
        employment physical, camp physical, blood pressure check, blood pressure checked, bp check, tb test read,
        ppd read, needs a referral, wants a referral, wants reassurance, new crutches, replacement splint,
        replacement sling, note to go back to work, note to return to work, note to return to school, needs a note,
        wants a note, requesting a note, letter for work, letter for employer, employer requires, school requires,
        fit to work, fitness certificate, wants him checked, wants her checked, wants child checked,
        wants baby checked, wants blood pressure taken, needs glasses, hearing aid battery, toenails cut,
        cannot cut toenails, nails trimmed]
  vaccine_request:
    kind: history
    name: For a vaccine
    lay: Needs a vaccine
    ask: Have you come for a vaccine?
    rate: 0.002
    asked: false
    phrases: [tetanus booster, needs a tetanus shot, wants a tetanus shot, for a tetanus shot, need a tetanus jab,
        asking about a tetanus shot, next rabies shot, rabies series, second rabies, third rabies, wants a flu shot,
        needs a tetanus booster]
  test_request:
    kind: history
    name: For a laboratory test
    lay: Wants a test
    ask: Have you come for a test?
    rate: 0.002
    asked: false
    phrases: [wants to be tested, wants testing, requests testing, asking to be tested, sti test, std test, sti check,
        std check, sti screen, std screen, checked for stds, checked for stis, wants an hiv test,
        wants a pregnancy test, requests a pregnancy test, asking for a pregnancy test,
        wants to know if she is pregnant, partner has gonorrhoea, partner tested positive, needs a blood test,
        repeat blood test, inr check, inr checked, level checked, repeat hcg, drug screen, wants a strep test,
        throat swab, throat culture, checked for strep, tested for strep, strep swab, wants a test, requests a test,
        inr drawn, needs inr, labs drawn, needs labs, lab check, level drawn, repeat labs, routine labs,
        wants a covid test, wants a flu test, urine test requested, exposed to chlamydia, exposed to gonorrhoea,
        partner treated for, tested for stis, tested for stds, might be pregnant and wants, redraw, repeat potassium]
  referred_for_tests:
    kind: history
    name: Sent in by a clinician
    lay: Sent in by a doctor or nurse
    ask: Did a doctor or nurse send {you|them} in?
    rate: 0.002
    asked: false
    phrases: [sent by doctor, sent in by doctor, sent by gp, sent in by gp, sent by pcp, sent by primary care,
        sent by pediatrician, sent from clinic, sent from urgent care, sent from the office, sent over from,
        sent in for, sent here for, sent to the emergency department, sent to the ed, doctor sent me, gp sent me,
        referred by, referred from, referred for, referred to the emergency department, transferred from,
        told me to come to the emergency department, told to go to the emergency department, told to come to the ed,
        told to go to the er, for admission, to be admitted, for iv antibiotics, for iv fluids, for a ct,
        for an ultrasound, for a workup, for further evaluation, for a transfusion, needs a transfusion,
        failed oral antibiotics, worse despite antibiotics, not improving on antibiotics,
        spreading despite antibiotics, sent by nursing home, sent by oncologist, sent by cardiologist,
        sent by surgeon, sent by specialist, sent by dentist, sent by midwife, sent by obstetrician, sent for low,
        sent for abnormal, doctor wants admitted, direct admission, called back for abnormal, abnormal labs]
  critical_result:
    kind: history
    name: Sent with a critical test result
    lay: A test result needs action now
    ask: Were you told that a test result needs action now?
    rate: 0.002
    asked: false
    phrases: [critical result, critical value, critical lab, dangerously high potassium, panic value,
        positive blood culture, blood cultures positive, blood cultures grew, peaked t waves, ct showed a bleed,
        scan showed a bleed, scan showed a clot in the lung, stroke alert, code stroke, sepsis alert, code sepsis,
        stemi alert, pre alert, rule out ectopic, suspected ectopic, possible ectopic, rule out torsion,
        rule out meningitis]
  dialysis_missed:
    kind: history
    name: Missed dialysis
    lay: Has missed dialysis
    parent: dialysis
    ask: Have you missed a session of dialysis?
    rate: 0.02
    asked: false
    phrases: [missed dialysis, skipped dialysis, did not go to dialysis, missed haemodialysis, not had dialysis,
        no dialysis for, overdue for dialysis, missed dialysis sessions, missed last two dialysis,
        not been to dialysis, has not been dialysed]
    cues: [missed, skipped, overdue]
  tube_problem:
    kind: history
    name: Blocked or displaced tube, catheter or line
    lay: A tube or line is blocked or has come out
    ask: Is a tube or line blocked, or has it come out?
    rate: 0.002
    asked: false
    phrases: [catheter fell out, catheter came out, catheter leaking, catheter clogged, catheter bypassing,
        pulled out catheter, foley not draining, foley blocked, foley clogged, foley fell out, foley came out,
        foley leaking, foley change, pulled out foley, tube fell out, tube came out, tube dislodged, tube blocked,
        tube clogged, tube replacement, pulled out feeding tube, pulled out g tube, pulled out peg, peg fell out,
        peg came out, picc blocked, picc will not flush, line will not flush, picc came out, drain fell out,
        drain blocked, stoma bag leaking, tube has come out, tube was pulled out, tube will not flush,
        tube is leaking, button fell out, catheter dislodged, catheter was pulled out, catheter due for change,
        needs a new catheter, no urine in the bag, line dislodged, tube draining poorly, tube not draining,
        tube stopped draining]
  heart_device_problem:
    kind: history
    name: Heart pump or pacemaker fault
    lay: A heart device is not working
    ask: Is a heart pump or pacemaker not working?
    rate: 0.002
    asked: false
    phrases: [lvad alarm, lvad alarming, vad alarm, low flow alarm, heart pump alarm, pacemaker malfunction,
        pacemaker not capturing, failure to capture, pacemaker not working, pacemaker failure, ventilator alarm,
        ventilator failure]
  cast_in_place:
    kind: history
    name: Limb in a cast
    lay: Has a plaster cast on
    ask: Is the limb in a cast?
    rate: 0.002
    asked: false
    phrases: [in a cast, arm cast, leg cast, cast applied, cast put on, cast placed, casted, under the cast, new cast,
        in plaster, fiberglass cast]
  cast_tight:
    kind: history
    name: Tight cast
    lay: A cast feels too tight
    parent: cast_in_place
    ask: Does the cast feel too tight?
    rate: 0.02
    asked: false
    cues: [tight, too tight]
  cast_damaged:
    kind: history
    name: Wet or broken cast
    lay: A cast is wet or broken
    parent: cast_in_place
    ask: Is the cast wet or broken?
    rate: 0.02
    asked: false
    phrases: [cast got wet, wet cast, cast cracked, cast is broken, cast is loose, cast is soggy, splint got wet,
        splint came off]
  detox_request:
    kind: history
    name: Asking for help with drink or drugs
    lay: Wants help to stop drink or drugs
    ask: Do you want help to stop drink or drugs?
    rate: 0.002
    asked: false
    phrases: [detox, detoxification, wants rehab, get into rehab, help to stop drinking,
        help to stop using, help with addiction, start suboxone, start buprenorphine, start methadone]
  psychiatric_review_request:
    kind: history
    name: Asking for a mental health review
    lay: Wants to see a mental health worker
    ask: Do you want to see a mental health worker?
    rate: 0.002
    asked: false
    phrases: [psychiatric evaluation, psych eval, mental health evaluation, mental health assessment,
        see a psychiatrist, talk to a counsellor, see a counsellor, crisis worker, medical clearance]
  social_need:
    kind: history
    name: Needs shelter or food
    lay: Needs somewhere to stay, or food
    ask: Do you need somewhere to stay, or food?
    rate: 0.002
    asked: false
    phrases: [place to sleep, somewhere to sleep, place to stay, nowhere to stay, shelter bed, wants a sandwich,
        asking for food, asking for a meal, dry socks, get out of the cold]
  intoxicated:
    kind: history
    name: Appears intoxicated
    lay: Seems drunk or high
    ask: Are you drunk or high now?
    rate: 0.002
    asked: false
    phrases: [alcohol on breath, smells of alcohol, smelling of alcohol, smell of alcohol, odour of alcohol,
        reeks of alcohol, etoh on board, inebriated, under the influence]
  throat_surgery:
    kind: history
    name: Recent tonsil or throat surgery
    lay: Recent operation on the tonsils or throat
    ask: Have you just had an operation on your tonsils or throat?
    rate: 0.002
    asked: false
    phrases: [post tonsillectomy, after tonsillectomy, tonsillectomy days ago, tonsillectomy last week,
        tonsils out last week, tonsils out days ago, tonsils removed days ago, tonsil bed, recent tonsillectomy,
        had tonsils out days, tonsillectomy on monday, post op tonsillectomy, days after tonsil surgery]
  looks_well:
    kind: history
    name: Looks well
    lay: Looks well and is acting as usual
    ask: Do you look well, and are you acting as usual?
    rate: 0.002
    asked: false
    phrases: [well appearing, appears well, looks well, looks comfortable, appears comfortable, sitting comfortably,
        resting comfortably, no acute distress, no distress, not in any distress, no apparent distress, nad,
        non toxic, running around, giggling, cooing, chatting, texting, eating chips, eating crisps, eating a snack,
        eating a sandwich, active and alert, alert and active, happy and active, interactive, acting like himself,
        acting like herself, feels much better, feels fine, otherwise well, walking well, walks in unaided,
        eating normally, happy and playful, consolable, is smiling, smiling and happy]
  mental_state_usual:
    kind: history
    name: Mental state at baseline
    lay: Is back to their usual self
    ask: Are you back to your usual self?
    rate: 0.002
    asked: false
    phrases: [at baseline, back to baseline, baseline mental status, baseline confusion, at her baseline,
        at his baseline, usual self, normal self, back to himself, back to herself, fully recovered,
        now alert and oriented, now awake and alert, pleasantly confused]
