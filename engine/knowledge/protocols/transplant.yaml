name: Illness after a transplant
for: organ_transplant
rules:
  - when:
      any: [fever, chills, breathlessness, jaundice, reduced_urine, vomiting_persistent, chest_pain, feels_very_ill]
    level: emergency
    reason: After a transplant, this can mean infection or a problem with the new organ.
    ask: false
  - when:
      any: [fatigue, malaise, appetite_loss, nausea, vomiting, diarrhoea, cough, abdominal_pain, headache, rash,
             leg_swelling, dysuria, sore_throat, itching, medicine_run_out, new_medicine]
    level: today
    reason: After a transplant, even mild illness should be reported to the transplant team today.
    ask: false
