name: Acute diverticulitis
lay: Inflamed pouch in the bowel
aka: [diverticulitis, sigmoid diverticulitis]
icd10: K57.32
about: A small pouch in the wall of the large bowel is inflamed. It usually hurts low on the left of the belly.
incidence: {15: 0, 25: 12, 40: 130, 60: 400, 80: 600}
female: 0.54
risks: {diverticular_history: 12, obesity: 1.6, low_fibre_diet: 1.7, smoker: 1.4, nsaid_use: 1.5, steroid_use: 1.8}
duration: [1d, 7d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [abdominal_pain, fever]
findings:
  always: [abdominal_pain]
  0.92: [abdominal_pain_lower]
  0.85: [abdominal_pain_left_lower, abdominal_pain_tender, raised_crp_or_esr]
  usual: [abdominal_pain_constant]
  0.6: [fever, raised_white_cells]
  common: [nausea, appetite_loss, malaise, bloating, abdominal_pain_worse_movement, abdominal_pain_lower_one_side]
  0.3: [constipation, diarrhoea, abdominal_pain_cramping, chills, abdominal_pain_sharp, abdominal_pain_dull]
  occasional: [abdominal_pain_severe, abdominal_pain_lower_middle, abdominal_pain_recurrent, change_in_bowel_habit,
      abdominal_guarding, rebound_tenderness, fatigue, flatulence, fast_pulse, symptoms_recurrent]
  0.1: [vomiting, urinary_frequency, tenesmus, mucus_in_stool, high_fever, sweating, abdominal_pain_sudden,
      abdominal_swelling, getting_worse_quickly, general_weakness, abdominal_pain_eased_by_stool,
      alternating_bowel_habit]
  rare: [blood_in_stool, dysuria, abdominal_lump, abdominal_pain_right_lower, flank_pain, back_pain, urinary_urgency]
urgency: today
raises:
  - {when: {any: [high_fever, vomiting_persistent, weak_immunity, feels_very_ill]}, to: emergency}
lasts: [1w, 2w]
resources: [labs, scan]
care: [fluids, rest]
advice:
  - Stick to drinks and light food until you have been seen.
  - Ask before taking ibuprofen or codeine, as they can make it worse.
watch:
  - The pain becomes very bad or spreads over the belly.
  - You get a high fever, keep vomiting, or bleed from the bottom.
