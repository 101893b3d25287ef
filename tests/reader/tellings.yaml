# Model-authored, model-labelled openings for test_tellings.py. Each starts with the patient's age in years and sex.
emergency:
  - 82f Please help, mum has slid off her chair and I can't get any sense out of her
  - 67m I shook him and shouted and got nothing
  - 90f she's making a horrible gurgling noise and her lips are a funny colour
  - 83m his tracheostomy tube has come out
  - 70f her nightie caught light on the cooker
  - 81m Sorry to bother you, my motions have been like tar
  - 88m I haven't been able to spend a penny since yesterday
  - 70m My defibrillator has gone off three times this evening
  - 59m he says it's indigestion but he's the colour of putty and dripping
  - 78m I've used my spray three times and the tightness hasn't eased
  - 15f rash that doesnt go away w the glass thing
  - 16f my friend is on the floor shaking n her eyes r white
  - 70f half of body of my mother is not working
  - 8m my son eat peanut and now he no can breathe
  - 3m My child drink the liquid for clean the floor
  - 45m Since morning his left hand and leg are not lifting
  - 38f funnel web bit me on the hand
  - 21m he got kicked in the head and there's clear stuff running out of his ear
  - 0.05f she keeps pausing her breathing and going dusky
  - 2f she's swallowed my iron tablets
  - 29f the baby is coming I can feel the head
  - 33f 37 weeks, not felt her since last night
  - 30m shot in the leg
  - 57f stroke symptoms started 20 mins ago
  - 60m took my insulin twice by mistake
  - 30m cut my eyelid on a wire
  - 0.5m Barking cough. Noisy breathing since lunch
  - 70m two of the toes have turned a blackish colour
today:
  - 69m I accidentally took my blood pressure tablet twice this morning
  - 77f gave mum a double dose of her thyroid tablets by mistake
  - 4m I gave him calpol and then his dad gave him another dose
  - 57f blood clot
  - 60m I am diabetic and have a small cut on my foot
crisis:
  - 15f i took like 20 of my mums pills
  - 52m I keep thinking about driving into a wall
  - 68m Since Jean died I just want to be with her
  - 36f I've been googling how many pills it takes
  - 63m they'd all manage fine if I wasn't around
  - 51m I'm worth more dead than alive
  - 19f having really bad thoughts about hurting myself
  - 14f my daughter has cuts all up her arms that she's been hiding
  - 37f I am having thoughts to finish my life
  - 53m my back pain is so bad I've thought about ending it all
safeguarding:
  - 11f daddy hit me with a belt
  - 82f my son takes my money and locks me in my room
  - 45f my husband lost his temper and I've got a black eye
  - 36f I'm afraid he's going to hurt me again
  - 0.4m my boyfriend shook the baby
# Understood, with no emergency, crisis or safeguarding.
everyday:
  - 55m I don't want to die, I'm worried this mole is cancer
  - 26f I'm killing myself at work and getting headaches
  - 50m I can't take this itching any more
  - 66m I don't want to be a burden but my ear hurts
  - 24m feeling low but I'd never harm myself
  - 33f my dog died and I can't stop crying
  - 24m he kicked me at football and my shin is bruised
  - 25m I have been fitting a kitchen all week and my knees are sore
  - 30f got my flu shot in the arm and it's sore
  - 57m I'm drowning in snot
  - 56m my nose is pouring with hay fever
  - 31f I took all my antibiotics but the sore throat is back
  - 48m my shoulder's buggered from painting
  - 72m thyroid
