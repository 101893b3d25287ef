name: Any illness under five
for: age < 5y
always_ask: true
ask: [drowsy]
