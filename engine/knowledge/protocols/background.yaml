name: History that makes any illness riskier
always_ask: true
ask: [weak_immunity, steroid_use, diabetes, pregnant]
