region: general
findings:
  reduced_urine:
    name: Oliguria
    lay: Peeing much less than usual
    ask: Are you peeing much less than usual?
    help: Less than two cups in a whole day.
    region: pelvis
    rate: 0.01
    phrases: [peeing less, passing less urine, low urine output, hardly peeing, barely peeing, not peeing much,
              very little urine, peeing very little, oliguric, acute kidney failure, acute renal failure,
              acute kidney injury, aki]
    combine: [reduced + urine]
    details:
      anuria:
        name: Anuria
        lay: No pee at all for a day
        ask: Has there been no pee at all for a day?
        help: A few drops count as none.
        rate: 0.04
        phrases: [anuric, no urine output, stopped peeing]
  weak_stream:
    name: Symptoms of bladder obstruction
    lay: A weak stream, or straining to pee
    ask: Before this, was your stream weak, or did you strain to pee?
    help: Think of the past few months.
    region: pelvis
    rate: 0.05
    phrases: [weak stream, poor stream, straining to pee, hesitancy]
  burning_urine:
    name: Dysuria
    lay: Burning when peeing
    ask: Does it burn when you pee?
    help: Stinging counts too.
    region: pelvis
    rate: 0.03
    phrases: [burns when I pee, stinging urine]
  purple_spots:
    name: Purpura
    lay: Raised purple spots on the skin
    ask: Do you have raised purple spots on your skin?
    help: They are most often on the legs.
    region: skin
    rate: 0.01
    phrases: [purple spots, purpuric rash]
  blue_toes:
    name: Ischaemic toes
    lay: Blue or painful toes
    ask: Have any of your toes turned blue or painful?
    help: The skin of the legs may look blotchy too.
    region: legs
    rate: 0.01
    phrases: [blue toes, livedo]
  prolonged_shock:
    kind: history
    name: Prolonged hypotension
    lay: Hours of very low blood pressure
    ask: Was your blood pressure very low for some hours before this?
    rate: 0.06
    phrases: [was in shock]
  fluid_loss:
    kind: history
    name: Large fluid loss
    lay: Lost a lot of fluid or blood
    ask: Did you lose a lot of fluid or blood before this?
    rate: 0.08
    phrases: [fluid loss, blood loss, dehydrated]
  kidney_toxin:
    kind: history
    name: Nephrotoxic drug
    lay: A medicine that can harm the kidneys
    ask: Have you had a medicine that can harm the kidneys?
    rate: 0.08
    phrases: [gentamicin, cisplatin, contrast dye]
  artery_procedure:
    kind: history
    name: Recent arterial catheter or aortic surgery
    lay: A recent tube or operation in an artery
    ask: Have you had a tube put into an artery in the past month?
    rate: 0.02
    phrases: [angiogram, cardiac catheterisation]
  birth_complication:
    kind: history
    name: Recent obstetric haemorrhage or sepsis
    lay: Heavy bleeding or infection around a birth
    ask: Have you just had heavy bleeding or an infection around a birth?
    rate: 0.005
    applies: {sex: female, min_age: 12, max_age: 55}
    phrases: [placental abruption, postpartum haemorrhage]
  past_proteinuria:
    kind: history
    name: Earlier proteinuria
    lay: Protein found in pee in the past
    ask: Has protein been found in your pee in the past?
    rate: 0.04
    phrases: [nephrotic syndrome]
