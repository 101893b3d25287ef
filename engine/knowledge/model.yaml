# Global constants. docs/model.md says what each does.
bands: {always: 0.97, usual: 0.75, common: 0.45, occasional: 0.2, rare: 0.05}

reporting:
  false_no: 0.7
  false_no_detail: 0.75
  false_no_history: 0.3
  false_no_flag: 0.4
  salience: 0.85
  crowding: 0.3
  false_yes: 0.0005
  against: 0.2
  required: 0.995

inference:
  prior_exponent: 0.55
  warning_weight: 0.3
  borrowing: 0.2
  stray_details: 1
  tempering: 0.95
  opening_minor: 0.15
  opening_unexplained: 0.02
  pair_penalty: 0.6
  choice_weights: [1, 0.7, 0.5]
  choice_unlisted: 0.15
  duration_outliers: 0.1

interview:
  confident: 0.95
  screen_cost: 0.012
  item_cost: 0.009
  patience: 100
  items_a_yes: 15
  fruitless_patience: 20
  follow_up_worth: 1
  level_worth: 1
  attention: {self_care: 1, soon: 1, today: 2, emergency: 5, ambulance: 6}
  haste: {self_care: 1, soon: 1, today: 1, emergency: 1.25, ambulance: 1.5}
  max_items: 84

alerts:
  warning: 0.15
  unexplained: 0.5
  fit: {opening: 1.3, denials: 0.55, everything: 0.25, history: 0.45, prior: 0.3, each_symptom: -0.18,
      each_complaint: -0.24, least: 3.4}
  unread_weight: 2

# Rows are the level that was needed; columns are the level advised.
loss:
  ambulance: {ambulance: 0, emergency: 24, today: 70, soon: 110, self_care: 130}
  emergency: {ambulance: 3, emergency: 0, today: 25, soon: 45, self_care: 100}
  today: {ambulance: 9, emergency: 5, today: 0, soon: 3, self_care: 7}
  soon: {ambulance: 11, emergency: 5, today: 2.5, soon: 0, self_care: 1.8}
  self_care: {ambulance: 13, emergency: 6, today: 3.5, soon: 2, self_care: 0}

# Someone who reports one of these is assessed for the conditions of both sexes.
sex_overridden_by: [has_womb_or_ovaries, has_testes_or_prostate, gender_hormones]
