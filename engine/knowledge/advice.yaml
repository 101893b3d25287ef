# Wording shared by all results. It is read by the patient or a carer, so it avoids saying whose body it is.
levels:
  ambulance:
    instruction: Call an ambulance now
    deadline: Now. Do not wait to see if it gets better.
    service: Call the emergency number and ask for an ambulance.
    fallback: If the call will not go through, get someone to take you to the nearest emergency department.
    meanwhile:
      - Do not drive yourself.
      - Unlock the door, and keep someone close by if you can.
      - Gather any medicines to show the crew.
    watch: [Call again at once if breathing changes or the person stops responding.]
  emergency:
    instruction: Go to an emergency department now
    deadline: Now. Aim to be there within the hour.
    service: Go to the nearest hospital emergency department.
    fallback: If you cannot get there quickly and safely, call an ambulance.
    meanwhile:
      - Ask someone else to drive.
      - Take any medicines with you, or a list of them.
    watch: ["Call an ambulance for fainting, confusion, a fit or a struggle to breathe."]
  today:
    instruction: Get medical help today
    deadline: Call now, and be seen within 24 hours.
    service: Call your doctor. If they are closed, use the out-of-hours service or an urgent care centre.
    fallback: If no one can see you within 24 hours, go to an emergency department.
    watch: [Go to an emergency department if things get quickly worse.]
  soon:
    instruction: Book an appointment
    deadline: Book today or tomorrow, to be seen within a week.
    service: See your usual doctor or nurse.
    fallback: If you cannot be seen within a week, ask a pharmacist or call a health advice line.
    watch: [Get help the same day if things get worse or new symptoms start.]
  self_care:
    instruction: Look after this at home
    deadline: Get advice if it is no better in a week, or in two days for a young child.
    service: A pharmacist can suggest what helps.
    fallback: If you are worried, call your doctor or a health advice line. You will not be wasting their time.
    watch: [Check again if things get worse or new symptoms start.]

# A service replaces the level's usual one, at these levels only.
services:
  pharmacy: {levels: [self_care, soon], say: "Start with a pharmacist, who can treat this or tell you to see a doctor."}
  dental: {levels: [soon, today], say: "Call a dentist. If they are closed, use the emergency dental service."}
  eye: {levels: [soon, today], say: "Call an optician, an urgent eye clinic or your doctor."}
  maternity:
    levels: [soon, today, emergency]
    say: Call your midwife or maternity unit, day or night. If you have none, use your doctor or an emergency department.
  sexual_health: {levels: [soon, today], say: Go to a sexual health clinic or your doctor. Both are confidential.}
  mental_health: {levels: [soon, today], say: Call your doctor or mental health team. A crisis line answers at any hour.}
  poisons: {levels: [self_care, soon, today], say: Call a poisons line or a health advice line now. Keep the packet.}

# A line is shown if `when` is known to hold, and hidden if `unless` is.
care:
  pain_relief: &paracetamol
    - say: Paracetamol (acetaminophen) can help. Follow the packet, and take only one product that contains it.
      unless: {any: [age < 16y, liver_disease, heavy_alcohol, overdose, jaundice, chemotherapy]}
    - say: Children's paracetamol (acetaminophen) can help. Follow the dose for their age. Never give a child aspirin.
      when: {all: [age >= 3mo, age < 16y]}
      unless: {any: [liver_disease, overdose, jaundice, chemotherapy]}
    - {say: Give no medicine to a baby this young unless a doctor or nurse tells you to., when: age < 3mo}
    - say: Ask a doctor or pharmacist before taking any painkiller.
      when: {any: [liver_disease, heavy_alcohol, jaundice, chemotherapy]}
  fever_care: *paracetamol
  anti_inflammatory:
    - say: Ask a pharmacist if ibuprofen is safe. It does not suit pregnancy, blood thinners, ulcers, asthma or kidney trouble.
      unless: &no_ibuprofen
        any: [age < 3mo, pregnant, could_be_pregnant, anticoagulant, antiplatelet, ulcer_history, kidney_disease,
              heart_failure_history, liver_disease, bleeding_disorder, lithium, unknown_medicine, chemotherapy,
              organ_transplant, inflammatory_bowel_history, head_injury, reduced_urine, rash_crops, mosquito_exposure]
    - {say: Do not start ibuprofen or aspirin unless a doctor or pharmacist says it is safe., when: *no_ibuprofen}
  fluids: &fluids
    - say: Drink often, enough to keep pee pale.
      unless: {any: [age < 1y, heart_failure_history, kidney_disease]}
    - {say: Offer the usual milk feeds little and often. Watch for wet nappies., when: age < 1y}
    - say: Keep drinking, within any daily limit that a doctor has set.
      when: {all: [age >= 1y, {any: [heart_failure_history, kidney_disease]}]}
  rehydration:
    - {say: Take small sips every few minutes. A rehydration drink from a pharmacy helps., unless: age < 1y}
    - {say: Keep giving the usual milk in small feeds. Do not water it down., when: age < 1y}
    - say: Ask a doctor or pharmacist today about regular medicines. Some need changing during a stomach upset.
      when: {any: [diabetes, diuretic, ace_inhibitor, lithium, steroid_use, kidney_disease, antiepileptic_use]}
  rest:
    - {say: "Rest, and go back to normal things slowly.", unless: age < 1y}
    - {say: "Check on a baby often, at night too. Put them on their back to sleep.", when: age < 1y}
  cough_care:
    - {say: A warm drink with honey can ease a cough., when: age >= 1y}
    - {say: Do not give cough or cold medicines to a young child., when: age < 6y}
    - {say: Never give honey to a baby under one., when: age < 1y}
  blocked_nose_care:
    - say: Salt-water nose drops or spray can clear the nose.
  sore_throat_care:
    - {say: Cool drinks and soft food are easier to swallow., unless: age < 1y}
    - {say: Gargling warm salty water can help., when: age >= 12y}
  antihistamine:
    - say: Ask a pharmacist about an antihistamine that does not cause sleepiness.
      unless: {any: [age < 1y, pregnant, breastfeeding]}
    - {say: Ask a doctor or pharmacist before using any allergy medicine., when: {any: [age < 1y, pregnant, breastfeeding]}}
  antacid:
    - {say: Ask a pharmacist about an antacid. Tell them of any other medicines or a pregnancy., unless: age < 12y}
  fibre:
    - {say: "More water, fruit, vegetables and whole grains keep poo soft.", unless: age < 6mo}
    - {say: Give the usual milk feeds. Make up formula just as the tin says., when: age < 1y}
  moisturiser:
    - say: Use a plain moisturiser often, and avoid soap. Keep creams away from flames.
  sprain_care:
    - say: Rest and raise the sore part. Hold a wrapped cold pack on it for up to 15 minutes at a time.
    - say: With a blood thinner or bleeding condition, get help today if swelling or bruising keeps growing.
      when: &bleeds {any: [anticoagulant, bleeding_disorder]}
  keep_moving:
    - say: Keep gently active. Long rest slows recovery.
  wound_care:
    - say: Rinse the skin with clean water, pat it dry and cover it with a clean dressing.
    - {say: Press on any bleeding for ten minutes. Get help now if it does not stop., when: *bleeds}
  hygiene:
    - say: Wash hands often, and do not share towels or cups.
  no_sex_until_seen:
    - {say: Avoid sex until a doctor or nurse has checked this., when: age >= 16y}
  no_driving:
    - {say: Do not drive or use machines until this has settled or been checked., unless: age < 16y}
  talk_to_someone:
    - say: Tell someone you trust how things are.
  stop_smoking:
    - {say: Stopping smoking will help. A pharmacist or doctor can make it easier., when: smoker}

first_aid:
  cpr:
    - If they are not breathing normally, start CPR now. The call handler will guide you.
    - Push hard and fast on the middle of the chest, twice a second. Send someone for a defibrillator.
    - For a baby or child, or after drowning, give five rescue breaths first.
  recovery_position:
    - If they are breathing but will not wake, roll them on their side and tilt the head back a little.
    - If they stop breathing normally, start CPR.
  heart_attack:
    - Sit down and stay still. Use any angina spray that was prescribed.
    - Ask the call handler whether to chew an aspirin.
  stroke:
    - Note the time it began, and tell the call handler.
    - Give nothing to eat or drink, and no aspirin.
  anaphylaxis:
    - If there is an adrenaline (epinephrine) pen, use it in the outer thigh now. Use a second after five minutes if no better.
    - Lie down with legs raised, or sit up if breathing is hard. Do not stand or walk.
  asthma:
    - Sit upright. Take one puff of the reliever inhaler every 30 to 60 seconds, up to 10 puffs, or follow the asthma plan.
  breathing:
    - Sit upright and loosen tight clothes. Use any reliever inhaler that was prescribed.
  choking:
    - If they can cough, tell them to keep coughing. If not, give five firm blows between the shoulder blades.
    - Then give five thrusts to the upper belly. For a baby or in pregnancy, push on the chest instead. Repeat.
  seizure:
    - Move hard things away and cushion the head. Do not hold them down or put anything in the mouth.
    - Time the fit. When it stops, roll them on their side.
  bleeding:
    - Press hard on any wound with a clean cloth, and keep pressing. Do not pull out anything stuck in it.
  nosebleed:
    - Sit, lean forward and pinch the soft part of the nose for 15 minutes without letting go.
  burn:
    - Cool the burn under running water for 20 minutes. Take off rings and any clothes that are not stuck.
    - Cover it loosely with cling film. Use no ice or cream. Keep the rest of the body warm.
  eye_rinse:
    - Rinse the open eye with plenty of clean water for 20 minutes, starting now.
  poisoning:
    - Do not try to cause vomiting. Keep the packet or container to show the staff.
    - Rinse any chemical off the skin with plenty of water.
  opioid:
    - Give naloxone if there is any. Roll them on their side and stay with them.
  low_sugar:
    - If they are awake and can swallow, give a sugary drink or sweets now. If not, give nothing by mouth.
  shock:
    - Lie down with legs raised and keep warm. Have nothing to eat or drink.
    - In late pregnancy, lie on the left side instead.
  keep_still:
    - Keep the injured part still, as it lies. Move the person only if they are in danger.
  cool_down:
    - Move somewhere cool and take off outer clothes. Cool the skin with water and a fan.
  warm_up:
    - Get indoors, take off wet clothes and wrap up in blankets. Do not rub the skin or use direct heat.
  fresh_air:
    - Get everyone into fresh air now. Do not go back inside.
  snake_bite:
    - Keep still and take off rings and watches. Do not cut or suck the bite, or tie a cord round the limb.
  steroid_crisis:
    - If an emergency steroid injection was prescribed, give it now. Tell the crew about the steroids.
  tooth:
    - Hold an adult tooth by its crown and put it back in its socket, or keep it in milk. Never put back a baby tooth.
  labour:
    - Lie on the left side. If the cord can be seen, kneel with the chest down and hips up, and do not push it back.

crisis:
  - You do not have to face this alone. Call a crisis line now. They answer day and night.
  - If a life is in danger, call the emergency number.
  - Stay with someone you trust, and put away anything that could be used for harm.

safeguarding:
  - If someone may have been hurt by another person, it is not their fault, and help is there.
  - Tell a doctor or nurse what happened. You can ask to speak to them alone.
  - Any injury to a baby who cannot yet crawl needs a doctor to check it today, however it happened.
  - If anyone is in danger now, call the emergency number.

danger_signs:
  Anyone:
    - Will not wake up, or is suddenly confused
    - Is struggling to breathe, choking, or has blue or grey lips
    - Has chest pain that is heavy or tight, or spreads to the arm or jaw
    - Has a drooping face, a weak arm or slurred speech
    - Has a sudden, very bad headache
    - Is having a first fit, or one that will not stop
    - Is bleeding heavily or is badly injured
    - Has a swollen tongue or throat
    - Has a rash that does not fade under a glass, and is unwell
    - Has tried to end their life, or is about to
  A baby or young child:
    - Is floppy, or hard to wake
    - Is grunting, or sucking in under the ribs with each breath
    - Has blotchy, grey or very pale skin
    - Has a weak or high cry that will not stop
  In pregnancy:
    - Has heavy bleeding, or belly pain that is severe and constant
    - Has a fit

regions:
  uk: {name: United Kingdom, emergency: "999", advice: "111", advice_name: NHS 111, crisis: 116 123, crisis_name: Samaritans}
  us: {name: United States, emergency: "911", crisis: "988", crisis_name: 988 Suicide and Crisis Lifeline}
  ca: {name: Canada, emergency: "911", advice: "811", advice_name: Nurse advice line in most provinces, crisis: "988", crisis_name: 9-8-8 Suicide Crisis Helpline}
  ie: {name: Ireland, emergency: "112", crisis: 116 123, crisis_name: Samaritans}
  au: {name: Australia, emergency: "000", advice: 1800 022 222, advice_name: Healthdirect, crisis: 13 11 14, crisis_name: Lifeline}
  nz: {name: New Zealand, emergency: "111", advice: 0800 611 116, advice_name: Healthline, crisis: "1737", crisis_name: Need to Talk}
  eu: {name: European Union, emergency: "112", crisis: 116 123, crisis_name: Emotional support line in many countries}
