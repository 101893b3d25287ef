name: Vomiting, even if it is not the complaint
for: vomiting
always_ask: true
ask: [vomiting_blood]
