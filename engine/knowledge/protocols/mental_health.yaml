name: Mental health
for:
  any: [low_mood, hopelessness, loss_of_interest, guilt_worthlessness, suicidal_thoughts, self_harm, suicide_attempt,
         thoughts_of_harming_others, hallucinations, delusions, elevated_mood, not_bonding_with_baby]
always_ask: true
ask: [suicidal_thoughts, self_harm]
rules:
  - when: {any: [suicidal_thoughts, self_harm]}
    level: today
    reason: Thoughts of suicide or self-harm deserve support today, and help is there right now.
    ask: false
    crisis: true
    service: mental_health
  - when: cannot_go_on
    level: today
    reason: Feeling unable to go on deserves support today, and help is there right now.
    ask: false
    crisis: true
    service: mental_health
  - when: {all: [suicidal_thoughts, suicide_plan]}
    level: emergency
    reason: A plan for suicide means it is time to get help now.
    crisis: true
  - when: {all: [suicidal_thoughts, {any: [hearing_voices, delusions, self_harm, recent_binge_drinking, age < 13y]}]}
    level: emergency
    reason: These thoughts can be harder to resist at a time like this, so get help now.
    ask: false
    crisis: true
  - when: {any: [suicide_attempt, {all: [overdose, {any: [suicidal_thoughts, self_harm]}]}]}
    level: ambulance
    reason: After a suicide attempt, the body needs care at once, even if it feels fine.
    ask: false
    crisis: true
  - when: {any: [overdose, swallowed_poison, thoughts_of_harming_others]}
    level: emergency
    reason: Urgent help can keep everyone safe.
    ask: false
    crisis: true
  - when: {any: [{all: [elevated_mood, {any: [reduced_need_for_sleep, reckless_behaviour]}]}, self_neglect]}
    level: today
    reason: This change in mood or self-care needs a mental health check today.
    ask: false
    service: mental_health
  - when: {any: [low_mood_most_days_two_weeks, hopelessness, not_bonding_with_baby]}
    level: soon
    reason: Feeling like this is common and can be treated, so book a time to talk.
    ask: false
  - when: {all: [{any: [delusions, hallucinations, elevated_mood]}, postpartum]}
    level: emergency
    reason: These changes soon after giving birth can get worse within hours.
  - when: {all: [suicide_plan, recent_binge_drinking]}
    level: ambulance
    reason: Alcohol makes it much more likely that someone acts on a plan.
    crisis: true
    ask: false
