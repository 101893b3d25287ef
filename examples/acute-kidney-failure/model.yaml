# Only what differs from the shipped model.yaml.
# A clinician looks for each finding, so little is missed.
reporting: {false_no: 0.03, false_no_detail: 0.03, false_no_history: 0.03, crowding: 0}
# Plain Bayes over exactly one cause.
inference: {prior_exponent: 1, tempering: 1, borrowing: 0, pair_penalty: 0, opening_minor: 1}
# Questions are cheap, so they go on until one cause passes `confident` or nothing useful is left.
interview: {confident: 0.95, screen_cost: 0.0001, item_cost: 0.004, fruitless_patience: null}
# The test of overall fit was tuned for the shipped model.
alerts: {fit: null}
